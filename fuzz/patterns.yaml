# Patterns that read the times and causes of a fuzzed log.
patterns:
  soon:
    within: 5
    events:
      - { action: rob, roles: { agent: a, recipient: b } }
      - { tags: [harm], roles: { agent: b }, caused_by: 1 }
  late:
    lasting: 2
    events:
      - { tags: [friendly], roles: { agent: a } }
      - { tags: [harm], roles: { agent: a } }
    unless: { between: [1, 2], action: leave, roles: { agent: a } }
