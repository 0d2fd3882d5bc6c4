# Maki and Thompson's (1973) rumour. The study adds the rest of the thousand, each as `{mind: resident}`.
format: 1
title: The Rumour
news: {credence: 1, fresh_for: 10000}
attributes: {spreading: {start: false}}
world: {spreaders: {range: [0, 1000], start: 1}}
endings: {quiet: {when: world.spreaders == 0, text: Nobody is telling it any more.}}
actions:
  marvel: {roles: [agent], news: 5, rate: 0, recalled: saw a comet}
  meet:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    seen: 0
    rate: 1
    when: agent.spreading
    do:
      - first_of:
          - {when: "knows(recipient, tale)", do: [agent.spreading = false, world.spreaders -= 1]}
          - {do: [recipient.spreading = true, world.spreaders += 1]}
characters:
  P0: {mind: resident, start: {spreading: true}, past: [{action: marvel}]}
