format: 1
title: "Conformance: greedy"
turns: round_robin
forces:
  propositions: [Severity, Energy, Aggressive]
  themes: [Personal, Elite, Populace]
  friction: 0.05
  witness: 0
  choice: greedy
characters:
  Ada:
    mind: forces
    ideals:
      Personal: { Energy: 0.3, Aggressive: 1 }
      Elite: { Severity: 0.3, Energy: 0.3, Aggressive: 0.8 }
      Populace: { Severity: 0.1, Aggressive: 0.8 }
    start: { Severity: 0.5, Energy: 0.5, Aggressive: 0.8 }
  Bram:
    mind: forces
    ideals:
      Personal: { Severity: 0.7, Energy: 0.3, Aggressive: 0.5 }
      Elite: { Severity: 0.5, Energy: 0.1, Aggressive: 0.3 }
      Populace: { Severity: 0.9, Energy: 0.1, Aggressive: 0.3 }
    start: { Severity: 0.5, Energy: 0.5, Aggressive: 0.5 }
  Cleo:
    mind: forces
    ideals:
      Personal: { Severity: 0.3, Energy: 0.9, Aggressive: 0.3 }
      Elite: { Severity: 0.3, Energy: 1, Aggressive: 0.5 }
      Populace: { Energy: 0.9, Aggressive: 0.5 }
    start: { Severity: 0.8, Energy: 0.5, Aggressive: 0.2 }
  Dov:
    mind: forces
    ideals:
      Personal: { Severity: 1, Energy: 0.7, Aggressive: 1 }
      Elite: { Energy: 0.7, Aggressive: 1 }
      Populace: { Severity: 0.8, Energy: 0.5, Aggressive: 1 }
    start: { Severity: 0.2, Energy: 0.5, Aggressive: 0.2 }
  Esme:
    mind: forces
    ideals:
      Personal: { Severity: 0.1, Energy: 1, Aggressive: 0.7 }
      Elite: { Energy: 0.8, Aggressive: 0.9 }
      Populace: { Energy: 1 }
    start: { Severity: 0.8, Energy: 0.8, Aggressive: 0.8 }
actions:
  move_0:
    roles: [agent]
    do: [agent.Aggressive = 0.5]
    text: <agent.name> makes move 0.
    when: [agent.Severity < 0.6669]
  move_1:
    roles: [agent]
    do: [agent.Aggressive += 0.1]
    text: <agent.name> makes move 1.
  move_2:
    roles: [agent, recipient]
    do: [agent.Energy += 0.4, recipient.Energy += 0.4]
    text: <agent.name> makes move 2.
    when: [recipient.Energy < 0.6669]
  move_3:
    roles: [agent, recipient]
    do: [agent.Severity += 0.05, recipient.Severity += 0.05]
    text: <agent.name> makes move 3.
    when: [recipient.Aggressive > 0.6669]
  move_4:
    roles: [agent]
    do: [agent.Aggressive += 0.3]
    text: <agent.name> makes move 4.
    when: [agent.Severity < 0.6669]
  move_5:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.05, recipient.Energy -= 0.05, agent.Aggressive = 1, recipient.Aggressive -= 0.4]
    text: <agent.name> makes move 5.
    when: [agent.Aggressive < 0.3331]
  move_6:
    roles: [agent, recipient]
    do: [agent.Severity = 0.5, agent.Aggressive += 0.1, recipient.Aggressive += 0.1]
    text: <agent.name> makes move 6.
  move_7:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.3]
    text: <agent.name> makes move 7.
    when: [agent.Aggressive > 0.6669]
  move_8:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.2, recipient.Aggressive = 1]
    text: <agent.name> makes move 8.
    when: [recipient.Severity > 0.6669]
  move_9:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.05, recipient.Aggressive += 0.05, agent.Energy -= 0.3, recipient.Energy -= 0.3]
    text: <agent.name> makes move 9.
  move_10:
    roles: [agent, recipient]
    do: [agent.Energy += 0.2, recipient.Energy += 0.2]
    text: <agent.name> makes move 10.
  move_11:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.3, recipient.Energy -= 0.3]
    text: <agent.name> makes move 11.
  move_12:
    roles: [agent, recipient]
    do: [agent.Energy += 0.05, recipient.Energy += 0.05, agent.Severity += 0.05]
    text: <agent.name> makes move 12.
  move_13:
    roles: [agent, recipient]
    do: [agent.Severity += 0.3, recipient.Severity += 0.3, agent.Aggressive -= 0.1, recipient.Aggressive = 1]
    text: <agent.name> makes move 13.
  move_14:
    roles: [agent, recipient]
    do: [agent.Energy += 0.05, recipient.Energy = 0.5]
    text: <agent.name> makes move 14.
  move_15:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.4, recipient.Severity = 0.5, agent.Aggressive -= 0.1]
    text: <agent.name> makes move 15.
  move_16:
    roles: [agent, recipient, third]
    do: [agent.Aggressive += 0.2, recipient.Aggressive += 0.2, third.Aggressive = 1]
    text: <agent.name> makes move 16.
    when: [third.Aggressive < 0.6669]
  move_17:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.4, recipient.Aggressive = 0.5]
    text: <agent.name> makes move 17.
  move_18:
    roles: [agent, recipient]
    do: [agent.Energy += 0.05, recipient.Energy = 0.5]
    text: <agent.name> makes move 18.
  move_19:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.3, recipient.Aggressive -= 0.3]
    text: <agent.name> makes move 19.
    when: [agent.Severity < 0.6669]
