# A pack laid over another. It adds a long-lived people with an attribute and a life event of their own, and changes only
# what has to differ. Maps are merged with the town's, anything else replaces what was there, and `~` removes it.
format: 1
include: town
title: A Town with Elves
about: The same river and the same wagons, but somebody was living in the woods already, and will be for centuries.

town:
  name: "[Elder|Star|Thorn|Moon|Wyrd][mere|holt|ford|hollow]"
  inherited_looks: [skin, hair, build, ears]

curves:
  elven_mortality: {0: 0.01, 5: 0.001, 200: 0.002, 300: 0.01, 400: 0.05, 500: 0.5}

activities:
  stargazing: {learning: 0.6, faith: 0.5, money: -0.5}

archetypes:
  elf:
    inherits: person
    weight: 0.25 # One newcomer in five. A child is of their mother's kind.
    hours: [4, 24]
    attributes:
      sorrow: {range: [0, 10]} # It grows with each friend whom they outlive.
    given: "[Ae|Cae|Eli|Fae|Ily|Lue|Nae|Ori|Sy|Thae][l|r|n|v|th][elf_ending]"
    family: [{when: self.named_for != nobody, text: <self.named_for.family>}, {otherwise: true, text: "[Ash|Dawn|Fern|Mist|Rowan|Star|Thistle|Wren][bough|brook|fall|mantle|song|whisper]"}]
    looks:
      - {ears: pointed, build: slim, skin: [pale, olive, brown, dark], hair: [black, auburn, blond, white], hairstyle: [long, braids, ponytail], hat: [none, none, circlet, hood]}
      - {when: self.age < 20, age: teen}
      - {when: self.age < 13, age: young}
      - {when: self.age >= 300, age: old}
    refuses: {retire: true, hand_down: true, brawl: true}
    unaware: [gamble_away] # It is only a game to an elf, and nothing comes of it for them.
  grove: {inherits: civic, population: 25, name: "the [Silver|Singing|Old] Grove", hours: [18, 24], activities: [stargazing, strolling], jobs: {grove_keeper: 1}}
  apothecary: {inherits: business, population: 60, name: "<self.family>'s Simples", activities: shopping, services: medicine, owner: herbalist, jobs: {apprentice: 1}}

occupations:
  grove_keeper: {level: 2, hours: [18, 24], when: ["is_a(self, elf)", self.age >= 30]}
  herbalist: {level: 3, when: "is_a(self, elf)"}

actions:
  death:
    rate: if(is_a(agent, elf), elven_mortality(agent.age), mortality(agent.age))
  plant_a_tree:
    roles: [agent]
    tags: [mourning]
    after: death
    cast: {late: {was: agent}, agent: {from: close, of: late, every: true}}
    when: ["is_a(agent, elf)", "not is_a(late, elf)", late.age >= 50]
    do: agent.sorrow += 1
    text:
      - <agent> planted [tree] for <late>, and sang to it until morning.
      - <agent> planted [tree] on <late>'s grave. It had been such a short visit.
      - {when: agent.sorrow >= 3, text: "<agent> planted [tree] for <late>, at the end of a row that was getting long."}
  go_west:
    roles: [agent]
    tags: [departure]
    rate: 0.1
    cast: {agent: {from: elf}}
    when: [agent.sorrow >= 4, not agent.expecting]
    do: agent.present = false
    text: ["<agent> could not bear to learn any more names, and walked into the west.", <agent> left the door open and the kettle warm and went into the west.]

patterns:
  long_goodbye:
    label: A long goodbye
    interest: 1.5
    title: "The trees of <mourner>"
    events:
      - {action: plant_a_tree, roles: {agent: mourner}, when: mourner.sorrow == 1, text: "The first was in <date>.", quote: true}
      - {action: plant_a_tree, roles: {agent: mourner}, when: mourner.sorrow == 4, text: "By <date> there were four.", quote: true}
      - {action: go_west, roles: {agent: mourner}}
    closing: The trees are there still.

grammar:
  elf_ending: [{when: self.sex == female, text: [a, iel, wen, ys]}, {otherwise: true, text: [ion, or, as, ael]}]
  tree: [a rowan, a linden, an oak, a white birch]

tests:
  elves outlive those whom they love: {seeds: 0..2, sometimes: {pattern: long_goodbye}}
  trees are planted: {seeds: 0..2, sometimes: {until: happened(plant_a_tree)}}
