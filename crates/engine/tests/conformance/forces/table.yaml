format: 1
title: "Conformance: table"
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
      Personal: { Severity: 0.7, Energy: 0.1 }
      Elite: { Severity: 0.9, Energy: 0.3, Aggressive: 1 }
      Populace: { Energy: 0.3 }
    start: { Severity: 0.2, Energy: 0.8, Aggressive: 0.2 }
  Bram:
    mind: forces
    ideals:
      Personal: { Severity: 0.2, Energy: 0.7, Aggressive: 0.8 }
      Elite: { Severity: 0, Energy: 1 }
      Populace: { Severity: 0.2, Aggressive: 1 }
    start: { Severity: 0.8, Energy: 0.2, Aggressive: 0.8 }
  Cleo:
    mind: forces
    ideals:
      Personal: { Severity: 0.3, Energy: 1, Aggressive: 0.2 }
      Elite: { Severity: 0 }
      Populace: { Severity: 0.1, Aggressive: 0.2 }
    start: { Severity: 0.8, Energy: 0.5, Aggressive: 0.2 }
  Dov:
    mind: forces
    ideals:
      Personal: { Severity: 0.3, Energy: 0.3, Aggressive: 0.1 }
      Elite: { Severity: 0.5, Energy: 0.1, Aggressive: 0.1 }
      Populace: { Severity: 0.3, Energy: 0.1, Aggressive: 0.3 }
    start: { Severity: 0.5, Energy: 0.5, Aggressive: 0.8 }
  Esme:
    mind: forces
    ideals:
      Personal: { Severity: 1, Energy: 1, Aggressive: 0.2 }
      Elite: { Severity: 1, Energy: 1, Aggressive: 0 }
      Populace: { Energy: 1 }
    start: { Severity: 0.5, Energy: 0.2, Aggressive: 0.2 }
  Finn:
    mind: forces
    ideals:
      Personal: { Severity: 0 }
      Elite: { Severity: 0, Aggressive: 0 }
      Populace: { Severity: 0, Energy: 1, Aggressive: 0 }
    start: { Severity: 0.5, Energy: 0.8, Aggressive: 0.5 }
  Gus:
    mind: forces
    ideals:
      Personal: { Severity: 0.8, Energy: 0.3, Aggressive: 0.7 }
      Elite: { Severity: 1, Energy: 0, Aggressive: 0.7 }
      Populace: { Severity: 1, Energy: 0.1, Aggressive: 0.9 }
    start: { Severity: 0.2, Energy: 0.8, Aggressive: 0.8 }
  Hana:
    mind: forces
    ideals:
      Personal: { Severity: 1, Energy: 0.8 }
      Elite: { Severity: 0.9, Aggressive: 0.5 }
      Populace: { Severity: 0.7, Energy: 1 }
    start: { Severity: 0.2, Energy: 0.2, Aggressive: 0.5 }
  Ivo:
    mind: forces
    ideals:
      Personal: { Severity: 0.9, Energy: 0.1 }
      Elite: { Severity: 1, Energy: 0, Aggressive: 0.9 }
      Populace: { Severity: 0.7, Energy: 0.1, Aggressive: 0.7 }
    start: { Severity: 0.2, Energy: 0.8, Aggressive: 0.2 }
actions:
  move_0:
    roles: [agent, recipient, third]
    do: [agent.Energy -= 0.1, recipient.Energy -= 0.1, third.Energy -= 0.1]
    text: <agent.name> makes move 0.
  move_1:
    roles: [agent, recipient]
    do: [agent.Severity += 0.2, recipient.Severity += 0.2]
    text: <agent.name> makes move 1.
    when: [agent.Aggressive > 0.6669]
  move_2:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.1, recipient.Severity -= 0.1, agent.Energy -= 0.3, recipient.Energy -= 0.3]
    text: <agent.name> makes move 2.
  move_3:
    roles: [agent, recipient, third]
    do: [agent.Aggressive += 0.3, recipient.Aggressive += 0.3, third.Aggressive += 0.3]
    text: <agent.name> makes move 3.
  move_4:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.2, recipient.Aggressive += 0.2]
    text: <agent.name> makes move 4.
    when: [agent.Energy > 0.6669]
  move_5:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.3, recipient.Aggressive = 1, agent.Energy -= 0.4, recipient.Energy -= 0.4]
    text: <agent.name> makes move 5.
  move_6:
    roles: [agent, recipient]
    do: [agent.Energy += 0.3, recipient.Energy += 0.3]
    text: <agent.name> makes move 6.
  move_7:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.2]
    text: <agent.name> makes move 7.
  move_8:
    roles: [agent, recipient]
    do: [agent.Severity += 0.05, recipient.Severity += 0.05, agent.Energy += 0.2, recipient.Energy += 0.2]
    text: <agent.name> makes move 8.
    when: [agent.Energy > 0.3331]
  move_9:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.05, recipient.Aggressive += 0.05]
    text: <agent.name> makes move 9.
  move_10:
    roles: [agent, recipient, third]
    do: [agent.Energy += 0.4, recipient.Energy += 0.4, third.Energy += 0.4]
    text: <agent.name> makes move 10.
  move_11:
    roles: [agent, recipient, third]
    do: [agent.Aggressive -= 0.3, third.Aggressive = 0]
    text: <agent.name> makes move 11.
  move_12:
    roles: [agent]
    do: [agent.Severity += 0.05]
    text: <agent.name> makes move 12.
  move_13:
    roles: [agent, recipient, third]
    do: [agent.Aggressive += 0.4, third.Aggressive += 0.4, agent.Severity -= 0.2]
    text: <agent.name> makes move 13.
  move_14:
    roles: [agent, recipient, third]
    do: [agent.Energy += 0.2, third.Energy += 0.2, agent.Severity += 0.05, recipient.Severity += 0.05]
    text: <agent.name> makes move 14.
  move_15:
    roles: [agent, recipient]
    do: [agent.Energy += 0.2, recipient.Energy += 0.2, agent.Aggressive += 0.05, recipient.Aggressive += 0.05]
    text: <agent.name> makes move 15.
  move_16:
    roles: [agent, recipient, third]
    do: [agent.Aggressive -= 0.2, third.Aggressive -= 0.2]
    text: <agent.name> makes move 16.
  move_17:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.3, recipient.Severity -= 0.3, agent.Energy = 1, recipient.Energy -= 0.2]
    text: <agent.name> makes move 17.
  move_18:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.2, recipient.Energy -= 0.2, agent.Severity -= 0.4, recipient.Severity -= 0.4]
    text: <agent.name> makes move 18.
    when: [recipient.Severity > 0.3331]
  move_19:
    roles: [agent, recipient, third]
    do: [agent.Severity += 0.3, third.Severity += 0.3]
    text: <agent.name> makes move 19.
  move_20:
    roles: [agent, recipient, third]
    do: [agent.Aggressive -= 0.1, recipient.Aggressive -= 0.1, third.Aggressive -= 0.1]
    text: <agent.name> makes move 20.
  move_21:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.4, recipient.Severity -= 0.4, agent.Aggressive -= 0.2, recipient.Aggressive = 1]
    text: <agent.name> makes move 21.
  move_22:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.1, recipient.Energy -= 0.1, agent.Aggressive = 0, recipient.Aggressive += 0.05]
    text: <agent.name> makes move 22.
    when: [recipient.Aggressive > 0.6669]
  move_23:
    roles: [agent, recipient]
    do: [agent.Severity += 0.1, recipient.Severity += 0.1]
    text: <agent.name> makes move 23.
  move_24:
    roles: [agent, recipient]
    do: [agent.Severity += 0.1, recipient.Severity += 0.1]
    text: <agent.name> makes move 24.
  move_25:
    roles: [agent]
    do: [agent.Aggressive += 0.4]
    text: <agent.name> makes move 25.
  move_26:
    roles: [agent, recipient, third]
    do: [agent.Energy += 0.2, recipient.Energy += 0.2, third.Energy += 0.2]
    text: <agent.name> makes move 26.
  move_27:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.4, recipient.Aggressive += 0.4, agent.Energy -= 0.05, recipient.Energy -= 0.05]
    text: <agent.name> makes move 27.
  move_28:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.2, recipient.Energy -= 0.2]
    text: <agent.name> makes move 28.
  move_29:
    roles: [agent, recipient, third]
    do: [agent.Aggressive -= 0.2, recipient.Aggressive = 0, third.Aggressive -= 0.2]
    text: <agent.name> makes move 29.
  move_30:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.4, recipient.Severity -= 0.4, agent.Aggressive -= 0.1, recipient.Aggressive -= 0.1]
    text: <agent.name> makes move 30.
    when: [recipient.Severity > 0.6669]
  move_31:
    roles: [agent, recipient]
    do: [agent.Severity -= 0.05, recipient.Severity -= 0.05]
    text: <agent.name> makes move 31.
  move_32:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.2]
    text: <agent.name> makes move 32.
  move_33:
    roles: [agent]
    do: [agent.Severity += 0.4]
    text: <agent.name> makes move 33.
    when: [agent.Aggressive < 0.6669]
  move_34:
    roles: [agent, recipient, third]
    do: [agent.Energy -= 0.05, recipient.Energy -= 0.05, third.Energy -= 0.05]
    text: <agent.name> makes move 34.
  move_35:
    roles: [agent, recipient, third]
    do: [agent.Severity += 0.1, recipient.Severity += 0.1]
    text: <agent.name> makes move 35.
    when: [agent.Aggressive > 0.6669]
  move_36:
    roles: [agent, recipient, third]
    do: [agent.Severity += 0.1, recipient.Severity += 0.1, third.Severity += 0.1]
    text: <agent.name> makes move 36.
    when: [recipient.Aggressive < 0.6669]
  move_37:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.3, recipient.Energy -= 0.3, agent.Severity += 0.4, recipient.Severity += 0.4]
    text: <agent.name> makes move 37.
    when: [recipient.Aggressive < 0.3331]
  move_38:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.3, recipient.Aggressive += 0.3]
    text: <agent.name> makes move 38.
  move_39:
    roles: [agent, recipient, third]
    do: [agent.Aggressive -= 0.1, agent.Severity += 0.4, recipient.Severity += 0.4, third.Severity += 0.4]
    text: <agent.name> makes move 39.
  move_40:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.3, recipient.Aggressive += 0.3, agent.Severity += 0.3, recipient.Severity = 0]
    text: <agent.name> makes move 40.
  move_41:
    roles: [agent, recipient]
    do: [agent.Energy += 0.4, recipient.Energy += 0.4]
    text: <agent.name> makes move 41.
  move_42:
    roles: [agent]
    do: [agent.Severity += 0.05, agent.Energy -= 0.05]
    text: <agent.name> makes move 42.
    when: [agent.Severity < 0.6669]
  move_43:
    roles: [agent, recipient]
    do: [agent.Energy += 0.2, recipient.Energy += 0.2]
    text: <agent.name> makes move 43.
  move_44:
    roles: [agent]
    do: [agent.Energy -= 0.2, agent.Aggressive += 0.05]
    text: <agent.name> makes move 44.
    when: [agent.Energy > 0.6669]
  move_45:
    roles: [agent, recipient]
    do: [agent.Severity = 0, recipient.Severity -= 0.05]
    text: <agent.name> makes move 45.
  move_46:
    roles: [agent, recipient]
    do: [agent.Aggressive += 0.05, agent.Energy -= 0.4]
    text: <agent.name> makes move 46.
  move_47:
    roles: [agent, recipient]
    do: [agent.Aggressive = 0, recipient.Aggressive += 0.2]
    text: <agent.name> makes move 47.
  move_48:
    roles: [agent, recipient, third]
    do: [agent.Severity -= 0.05, recipient.Severity -= 0.05, third.Severity -= 0.05]
    text: <agent.name> makes move 48.
  move_49:
    roles: [agent, recipient]
    do: [agent.Energy += 0.05, recipient.Energy += 0.05]
    text: <agent.name> makes move 49.
  move_50:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.1, agent.Severity += 0.1, recipient.Severity += 0.1]
    text: <agent.name> makes move 50.
    when: [recipient.Aggressive < 0.3331]
  move_51:
    roles: [agent]
    do: [agent.Energy += 0.1, agent.Aggressive -= 0.3]
    text: <agent.name> makes move 51.
    when: [agent.Energy > 0.3331]
  move_52:
    roles: [agent]
    do: [agent.Energy += 0.05]
    text: <agent.name> makes move 52.
    when: [agent.Aggressive < 0.6669]
  move_53:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.05, recipient.Energy -= 0.05, agent.Aggressive += 0.05, recipient.Aggressive += 0.05]
    text: <agent.name> makes move 53.
  move_54:
    roles: [agent, recipient]
    do: [agent.Aggressive -= 0.3, recipient.Aggressive -= 0.3, agent.Energy += 0.1, recipient.Energy += 0.1]
    text: <agent.name> makes move 54.
  move_55:
    roles: [agent, recipient]
    do: [agent.Energy += 0.4]
    text: <agent.name> makes move 55.
  move_56:
    roles: [agent]
    do: [agent.Energy -= 0.4]
    text: <agent.name> makes move 56.
  move_57:
    roles: [agent, recipient, third]
    do: [agent.Aggressive += 0.3, recipient.Aggressive += 0.3]
    text: <agent.name> makes move 57.
  move_58:
    roles: [agent, recipient, third]
    do: [agent.Energy += 0.1, recipient.Energy += 0.1, third.Energy += 0.1]
    text: <agent.name> makes move 58.
  move_59:
    roles: [agent, recipient]
    do: [agent.Energy -= 0.2, recipient.Energy -= 0.2, agent.Aggressive += 0.05, recipient.Aggressive += 0.05]
    text: <agent.name> makes move 59.
    when: [agent.Severity < 0.6669]
