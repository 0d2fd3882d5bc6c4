# A story in which fuzzed expressions and lines take the place of its own.
format: 1
title: Setting
turns: round_robin
forces: { propositions: [Energy, Spite], themes: [Personal] }
attributes:
  purse: { range: [0, 100], start: 20 }
  posture: { one_of: [standing, sitting], start: sitting }
relations:
  trust: { range: [-10, 10], start: 0 }
  mother: { start: false }
world:
  servings: { range: [0, 4], start: 4 }
  secret_out: { start: false }
opening: It is dawn.
characters:
  Ada: { mind: forces, pronouns: she, ideals: { Personal: { Energy: 1 } }, grammar: { oath: Drat } }
  Aunt May: { mind: forces, relations: { mother: Ada } }
  You: { mind: player }
actions:
  ask:
    roles: [agent, recipient]
    tags: [harm]
    pick: { topic: [work, the_house] }
    when:
      - agent.purse > 0
    urge: 0.75
    do:
      - agent.Energy += 0.1
    label: Ask <recipient>
    text: <agent> asks about <topic>.
    say: What of it?
grammar:
  weather: [Rain., Sun.]
  oath: Honestly
  adjective:
    - odd
    - very [adjective]
endings:
  gone:
    when:
      - world.secret_out
    text: "[Oath], what <a> [adjective] day. [weather]"
