format: 1
title: "Conformance: small"
turns: round_robin
forces:
  propositions: [Severity, Energy, Aggressive]
  themes: [Personal, Elite, Populace]
  friction: 0.05
  witness: 0.7
  choice: forces
characters:
  Ada:
    mind: forces
    ideals:
      Personal: { Severity: 0.7, Energy: 1, Aggressive: 0.7 }
      Elite: { Severity: 0.7, Energy: 0.7, Aggressive: 0.9 }
      Populace: { Energy: 0.9, Aggressive: 0.5 }
    start: { Severity: 0.2, Energy: 0.2, Aggressive: 0.2 }
  Bram:
    mind: forces
    ideals:
      Personal: { Severity: 0.1, Energy: 0.9, Aggressive: 0 }
      Elite: { Severity: 0, Energy: 0.9, Aggressive: 0 }
      Populace: { Severity: 0.1, Energy: 0.9, Aggressive: 0 }
    start: { Severity: 0.5, Energy: 0.2, Aggressive: 0.5 }
  Cleo:
    mind: forces
    ideals:
      Personal: { Severity: 0.5, Energy: 0, Aggressive: 0.2 }
      Elite: { Severity: 0.7, Energy: 0, Aggressive: 0 }
      Populace: { Severity: 0.9, Energy: 0, Aggressive: 0 }
    start: { Severity: 0.2, Energy: 0.2, Aggressive: 0.5 }
  Dov:
    mind: forces
    ideals:
      Personal: { Severity: 0.9, Energy: 0.1, Aggressive: 1 }
      Elite: { Severity: 0.9, Aggressive: 1 }
      Populace: { Energy: 0.1, Aggressive: 0.8 }
    start: { Severity: 0.2, Energy: 0.2, Aggressive: 0.2 }
actions:
  move_0:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.4, recipient.Severity = 0]
    text: <agent.name> makes move 0.
  move_1:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.2, recipient.Aggressive -= 0.2]
    text: <agent.name> makes move 1.
  move_2:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.1]
    text: <agent.name> makes move 2.
    when: [agent.Severity < 0.6669]
  move_3:
    roles: [agent, recipient]
    do: [agent.Severity += 0.05, recipient.Severity += 0.05, agent.Energy -= 0.3]
    text: <agent.name> makes move 3.
  move_4:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.05, recipient.Aggressive += 0.05]
    text: <agent.name> makes move 4.
  move_5:
    roles: [agent, recipient]
    do: [agent.Severity += 0.05, recipient.Severity = 0]
    text: <agent.name> makes move 5.
    when: [agent.Severity > 0.3331]
  move_6:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.4]
    text: <agent.name> makes move 6.
  move_7:
    roles: [agent, recipient]
    do: [agent.Energy += 0.05, recipient.Energy += 0.05, agent.Severity += 0.05, recipient.Severity = 1]
    text: <agent.name> makes move 7.
  move_8:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.05]
    text: <agent.name> makes move 8.
  move_9:
    roles: [agent]
    do: [agent.Aggressive -= 0.05]
    text: <agent.name> makes move 9.
    when: [agent.Severity < 0.3331]
  move_10:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.2, recipient.Aggressive -= 0.2]
    text: <agent.name> makes move 10.
  move_11:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.4, recipient.Aggressive = 1]
    text: <agent.name> makes move 11.
    when: [recipient.Energy < 0.6669]
