# The table of keys tries the examples for towns here.
format: 1
title: Examples
turns: calendar
town: {values: [pleasure, faith]}
attributes:
  purse: {range: [0, 100]}
relations:
  friendship: {range: [-50, 50]}
  friend: {start: false}
  spouse: {start: false, mutual: true}
activities:
  drinking: {pleasure: 1}
occupations:
  baker: {}
  clerk: {}
archetypes:
  person: {mind: resident, looks: [{hair: black}]}
  elf: {mind: resident}
  shop: {services: [bread]}
actions:
  visit: {roles: [agent, recipient], rate: 1, cast: {recipient: {from: residents}}}
  thank: {roles: [agent], after: visit, cast: {caller: {was: recipient}, host: {is: agent}}}
  birth: {roles: [agent, child], rate: 0.1, cast: {child: {new: person}}}
  arrive: {roles: [agent], rate: 1, cast: {agent: {new: person}}}
news: {}
traits: {devout: {}}
goals: {win_over: {roles: [other], succeed: "friendship(other, self) > 20"}}
scenes:
  supper:
    story:
      title: Supper
      forces: {propositions: [Warmth], themes: [Personal]}
      attributes: {years: {range: [0, 200]}}
      relations: {wed: {start: false}}
      actions: {eat: {roles: [agent]}}
