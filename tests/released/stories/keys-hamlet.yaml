format: 1
title: Hamlet
turns: calendar
include: [{world: {luck: {range: [0, 9], start: 1}}}]
calendar: {start: 1900, years: 3, steps: 12}
town: {name: "[Upper|Lower] Ham", values: [thrift, cheer], heredity: 1, inherited_looks: [hair], liking: liking, partners: wed}
curves: {hazard: {40: 0, 80: 0.5}}
activities: {drinking: {cheer: 1}}
relations:
  liking: {range: [-50, 50]}
  wed: {start: false, mutual: true, tags: close, bonus: {liking: 10}}
  foe: {start: false, tags: close, bonus: {liking: -40}}
archetypes:
  person:
    mind: resident
    attributes: {purse: {range: [0, 9]}, idol: {kind: character}}
    start: {purse: [1, 5]}
    given: [Al, Bea, Cy, Di]
    family: Moss
    pronouns: {she: self.cheer > 0, he: true}
    looks: [{hair: [red, black]}, {when: self.age < 13, age: young}]
  hermit: {inherits: person, weight: 0.2, refuses: {social: self.age > 1}, unaware: tax}
  hut: {dwelling: true, capacity: 3, name: "<town.name> hut"}
  inn: {era: [1900, 1901], serves: 50, capacity: 4, hours: [10, 23], activities: drinking, services: beds, admits: self.age > 17, owner: host, jobs: {cook: 1}}
occupations: {host: {level: 2, hours: [12, 22], days: [fri, sat]}, cook: {when: self.age >= 16}}
characters:
  Ada Vale: {mind: resident, pronouns: she, start: {age: 30}, relations: {foe: Bram}}
  Bram: {mind: resident, start: {age: 70, kind: person}}
behaviours: {warm: ["liking(agent, other) += 5 * affinity(agent, other) + chemistry(agent, other)"]}
actions:
  arrive: {roles: [agent, place], founding: 3, rate: 1, cast: {agent: {new: person, age: [20, 40]}, place: {new: hut}}, do: agent.home = place, text: <agent> came to <place>.}
  open: {roles: [agent, place], rate: 1, cast: {place: {new: inn, owner: agent}}, text: <agent> opened <place> as <agent.job>.}
  hire: {roles: [agent, place], rate: 2, cast: {place: {is: provider(beds)}}, when: ["opening(place, agent) != none", level(agent.job) == 0], do: [agent.work = place, "agent.job = opening(place, agent)"]}
  shut: {roles: place, rate: always, cast: {place: {from: inn}}, when: outdated(place), do: place.present = false}
  meet: {roles: [agent, other], quiet: true, rate: 6, cast: {other: {from: here}}, do: {use: warm}}
  marry:
    roles: [agent, other]
    tags: social
    rate: 1
    pick: {gift: [ring, goat]}
    cast: {other: {from: residents, when: wed(other) == nobody, best: "liking(agent, other)"}}
    when: [wed(agent) == nobody, "kinship(agent, other) > 4", "not close(agent, other)", min(agent.age, other.age) > 17]
    refuses: {other: other.thrift > 0.8 and month < 4}
    do: ["wed(agent, other) = true", other.idol = agent]
    text: <agent> gave <other> a <gift>, and <agent.they> wed <other>.
  sulk: {roles: agent, instead_of: marry, chance: 0.5}
  birth: {roles: [agent, child], after: marry, delay: [0.75, 1], cast: {other: {was: other}, child: {new: person, like: agent, parents: [agent, other], set_up: child.home = agent.home}}}
  tax: {roles: agent, rate: 1 + world.luck / population, do: {first_of: [{when: agent.purse > 3, do: agent.purse -= 2, text: It hurt.}, agent.purse -= 1]}}
  death: {roles: agent, rate: hazard(agent.age), do: agent.present = false}
  mourn: {roles: agent, after: death, cast: {late: {was: agent}, agent: {from: neighbours, of: late, every: true}}, text: <agent> missed <late.given>.}
measures: {inns: count(inn)}
patterns:
  family:
    title: The house of <one>
    within: 5
    events:
      - {action: marry, roles: {agent: one, other: two}, when: one.age > 18, text: "In <date>, [soon].", quote: true}
      - {action: birth, roles: {agent: one, child: baby}, caused_by: 1, text: <baby> came <gap> on.}
    unless: {between: [1, 2], tags: social, roles: {agent: two}}
    when: child_of(baby, two)
    closing: That took <span>.
grammar: {soon: [at last, {when: gap > 1, text: later}]}
scenes:
  supper:
    size: [2, 3]
    when: self.age > 17
    introduction: <self> is <self.age>.
    ideals: {Personal: {Noise: 0.5 + self.cheer}}
    hostility: -liking(self, other) / 50
    start: {host: seat == 1}
    relations: {wed: "wed(self, other)"}
    story:
      title: Supper
      forces: {propositions: Noise, themes: Personal}
      attributes: {host: {start: false}}
      relations: {wed: {start: false}}
      actions: {glare: {roles: [agent, other], when: "hostility(agent, other) > 0.5", urge: 1, text: <agent> glares.}}
