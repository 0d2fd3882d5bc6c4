format: 1
title: Tavern
turns: round_robin
forces: {propositions: [Energy], themes: [Personal]}
attributes: {purse: {range: [0, 100], start: 60}}
characters:
  Ada: {mind: forces, pronouns: she, ideals: {Personal: {Energy: 1}}}
  Aunt May: {mind: forces, pronouns: she, ideals: {Personal: {Energy: 0}}}
actions:
  pay:
    roles: [agent, recipient]
    tags: [trade]
    when: agent.purse > 0
    do: [agent.purse -= 20, recipient.Energy += 0.1]
    text: <agent> pays <recipient>.
    say: Keep the change.
    urge: 2
endings:
  broke: {when: Ada.purse == 0, text: Ada has nothing left.}
patterns:
  repaid:
    events: [{action: pay, roles: {agent: a, recipient: b}}, {action: pay, roles: {agent: b, recipient: a}}]
