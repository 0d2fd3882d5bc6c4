format: 1
title: The Last Train
about: Four strangers wait on a platform, and the train is late.
forces:
  propositions:
    Bustle: {more: busier, less: stiller}
    Cheer: {more: jollier, less: gloomier}
  themes: [Personal]
  subject: the platform
characters:
  Imogen: {mind: forces, pronouns: she, ideals: {Personal: {Bustle: 0.9, Cheer: 0.8}}}
  Kwame: {mind: forces, pronouns: he, ideals: {Personal: {Bustle: 0.1, Cheer: 0.7}}}
  Percival: {mind: forces, pronouns: he, ideals: {Personal: {Bustle: 0.8, Cheer: 0.1}}}
  Yuki: {mind: forces, ideals: {Personal: {Bustle: 0.2, Cheer: 0.2}}}
actions:
  pace:
    roles: [agent]
    do: [agent.Bustle += 0.2]
    text: <agent> walks to the end of the platform and back.
  yawn:
    roles: [agent]
    do: [agent.Bustle -= 0.2]
    text: <agent> yawns until <agent.their> jaw clicks.
  whistle:
    roles: [agent]
    do: [agent.Cheer += 0.2, agent.Bustle += 0.1]
    text: <agent> whistles something with no tune in it.
  sigh:
    roles: [agent]
    do: [agent.Cheer -= 0.2]
    text: <agent> reads the timetable like a letter from a solicitor.
  share:
    roles: [agent, recipient]
    do: [agent.Cheer += 0.1, recipient.Cheer += 0.3]
    say: Have half my sandwich, <recipient>. It's only egg.
  grumble:
    roles: [agent, recipient]
    do: [agent.Cheer -= 0.1, recipient.Cheer -= 0.3]
    say: They've cancelled it, you know. They just haven't said.
  jostle:
    roles: [agent, recipient]
    do: [recipient.Bustle += 0.3, recipient.Cheer -= 0.1]
    text: <agent> wheels a suitcase over <recipient>'s foot.
  soothe:
    roles: [agent, recipient]
    do: [agent.Bustle -= 0.1, recipient.Bustle -= 0.3]
    say: Sit down, <recipient>. It won't come any faster.
  joke:
    roles: [agent, recipient]
    do: [agent.Cheer += 0.2, recipient.Cheer += 0.2]
    say: I was a child when I bought this ticket.
  quiz:
    roles: [agent, recipient]
    do: [agent.Bustle += 0.2, recipient.Bustle += 0.2]
    say: Is this the right side for Crewe? Are you sure?
  glare:
    roles: [agent, recipient]
    when: ["rivals(agent, recipient)"]
    do: [recipient.Cheer -= 0.2, recipient.Bustle -= 0.2]
    text: <agent> glares at <recipient> over a newspaper.
  huddle:
    roles: [agent, recipient]
    when: ["friends(agent, recipient)"]
    do: [agent.Cheer += 0.1, recipient.Bustle -= 0.1]
    text: <agent> makes room for <recipient> under the umbrella.
