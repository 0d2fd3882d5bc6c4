# Every key of a plot, in a house of five rooms: attic - porch - lobby - lounge - study.
format: 1
title: Haunt
turns: round_robin
director: { kind: plot, mode: predictive, lead: 4, rate: 0.3 }
attributes:
  thirst: { range: [0, 10] }
  pale: { start: false, visible: true }
  guest: { start: false }
properties:
  clue: { kind: fact }
  burnt: { start: false }
places:
  lobby: { label: Lobby, name: the lobby, grid: [2, 0], ways: [porch, lounge] }
  porch: { name: the porch, grid: [1, 0], ways: attic }
  attic: { name: the attic, grid: [0, 0], start: { light: dark } }
  lounge: { name: the lounge, grid: [3, 0], ways: [study] }
  study: { name: the study, grid: [4, 0] }
objects:
  book: { label: Old book, name: the book, start: { place: lobby, clue: secret } }
  copy: { name: the copy, start: { clue: secret } }
  pen: { start: { holder: Sally } }
facts:
  gossip: { label: Gossip, text: A guest has gone missing. }
  secret: { text: There is a second will. }
characters:
  Ghost: { mind: player, knows: [lobby] }
  Innkeeper:
    mind: affect
    start: { place: lounge }
    goals:
      drink: { when: self.thirst > 5, succeed: self.thirst < 1, importance: { success: 5 } }
  Sally:
    mind: affect
    start: { place: lounge, guest: true }
    goals:
      retire: { when: false, succeed: self.place == study, importance: { success: 2 } }
actions:
  go:
    roles: [agent]
    with: { to: way }
    label: Go to <to>
    do: [agent.place = to]
    text: <agent> goes to <to>.
  listen: { roles: [agent], with: { to: way }, only: Ghost, do: [agent.listening = to] }
  read:
    roles: [agent]
    with: { thing: object }
    only: Ghost
    do: ["knows(agent, thing.clue) = true"]
    text: <agent> reads <thing>.
  burn: { roles: [agent], with: { thing: object }, only: Ghost, tags: [harm], do: [thing.place = nowhere, thing.burnt = true] }
  drink: { roles: [agent], only: Innkeeper, when: agent.place == porch, do: [agent.thirst = 0] }
  shriek: { roles: [agent], only: Sally, teaches: gossip, say: He is gone!, sound: A shriek., carries: 1, do: [agent.pale = true] }
variables: { room: place, guest: character }
plot:
  small_talk:
    window: 8
    when: [Innkeeper.place == room, guest.place == room, guest.guest, "hears(Ghost, room)"]
    at: room
    text: Two people are talking in <room>.
    scene:
      - { speaker: guest, say: Where is he?, gesture: shrug }
      - { speaker: Innkeeper, say: Missing., teaches: gossip }
  reading:
    after: small_talk
    window: [1, 10]
    when: ["knows(Ghost, secret)"]
  showdown:
    label: The showdown
    after: [reading]
    window: [2, 12]
    when: [Ghost.place == room, { that: guest.pale, class: nerve }]
    text: Back in <room>, <guest> faints.
directions:
  clock: { label: The clock, class: proximity, obtrusiveness: 1, when: who == Ghost, at: where, sound: A clock chimes in <where>. }
  blackout: { class: proximity, obtrusiveness: 4, when: who == Ghost, do: [who.place.light = dark], text: The lights fail. }
  thirst: { class: proximity, obtrusiveness: 2, when: [where == porch], do: [who.thirst = 10] }
  tiredness: { class: proximity, obtrusiveness: 2, when: [where == study], goals: [{ for: who, goal: retire }] }
  fright: { class: nerve, obtrusiveness: 3, cooldown: 1, act: { action: shriek, roles: { agent: who } } }
  replace:
    class: knowledge
    repair: true
    obtrusiveness: 2
    with: { spare: object, spot: place }
    when: [spare.clue == fact, not spare.burnt, spare.place == nowhere, spot.light != dark]
    prefer: 0 - distance(who, spot)
    do: [spare.place = spot]
triggers:
  warning: { on: reckless, actions: harm, after: 2, times: 1, hasten: true, text: Careful. }
policies:
  curious:
    pass: 1
    prefers:
      - { action: go, when: "to == towards(self, heard(self))", weight: 1000 }
      - { action: read, when: "not knows(self, secret)", weight: 1 + turns() }
endings:
  over: { when: done(showdown), text: <world.guest> wakes. }
