# A story with claims in its inputs, and with tests of its own.
format: 1
title: The Purse
news: {credence: "trust(listener, teller)"}
relations:
  trust: {range: [0, 1], start: 0.8}
  regard: {range: [-10, 10], start: 0}
characters: {Ann: {mind: player, pronouns: she}, Bo: {mind: player}, Cy: {mind: player}, Di: {mind: player}, Tom: {mind: player}}
actions:
  steal:
    roles: [agent, recipient]
    news: 8
    seen: "if(self == Bo, 1, 0)"
    hidden_from: [recipient]
    believed: ["regard(self, agent) -= 4"]
    recalled: stole <recipient>'s purse
  whisper: {roles: [agent, recipient], with: {tale: news}, passes: tale, seen: 0, news: 1, recalled: told <recipient> that <tale>, say: "Listen: <tale>."}
  slander:
    roles: [agent, recipient]
    with: {tale: lie}
    passes: tale
    looks_like: whisper
    seen: 0
    news: 6
    recalled: lied to <recipient> that <tale>
    say: "Listen: <tale>."
    aside: It is a lie.
  vouch: {roles: [agent, recipient], with: {tale: doubted}, denies: tale, seen: 0, say: It is not true that <tale>.}
  miss: {roles: [agent], suggests: [{action: steal, roles: {recipient: agent}, weight: 0.9}]}
  flaunt: {roles: [agent], suggests: [{action: steal, roles: {agent: agent, recipient: Ann}, when: "believes(self, steal, someone, Ann) > 0.5"}]}
endings: {known: {when: "believes(Ann, steal, Tom, Ann) > 0.5", text: Ann knows.}}
tests:
  nobody steals unasked: {seeds: 0..3, steps: 6, never: {until: happened(steal)}}
  trust is set: {seeds: 2..4, steps: 4, set: {news.credence: 1}, share: {ending: known, at_most: 0.5}}
