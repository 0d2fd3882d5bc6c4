format: 1
title: The Party
turns: round_robin
forces: {propositions: [Noise], themes: [Personal]}
director: {kind: plot, mode: predictive, arc: [[0, 0], [20, 3]]}
places: {hall: {ways: porch}, porch: {}}
objects: {tray: {start: {place: hall}}}
facts: {secret: {text: The cake was bought.}}
world: {served: {range: [0, 9]}, star: {kind: character}}
curves: {thirst: {0: 0.1, 20: 0.5}}
relations: {pal: {start: false, mutual: true, tags: close}}
archetypes:
  waiter: {mind: resident, given: [Gus, Ivy, Lev], family: Moss, refuses: {dance: step < 6}}
  kiosk: {name: the kiosk}
characters:
  Pat: {mind: player}
  Ada: {mind: forces, pronouns: she, ideals: {Personal: {Noise: 0}}, relations: {pal: Jo}}
  Jo:
    mind: affect
    reactions: [{tags: grim, desirability: -5, praiseworthiness: -3}, {action: serve, desirability: 3, like: 4}]
    tendencies: [{action: thank, emotion: love}]
    goals: {carry: {succeed: tray.holder == Jo, importance: {success: 4}}}
behaviours: {pour: {first_of: [{when: world.served < 3, do: world.served += 1}, world.star = agent]}}
opening: {text: The lights flicker., felt: true, tags: grim}
actions:
  ring: {roles: [agent, help], urge: 2, cooldown: 9, cast: {help: {new: waiter}}, text: <agent> rings for <help>.}
  build: {roles: stall, founding: 1, quiet: true, cast: {stall: {new: kiosk}}}
  serve: {roles: [agent, other], rate: thirst(step), with: {thing: object}, cast: {agent: {from: waiter}, other: {from: here}}, do: [{use: pour}, agent.Noise += 0.1], text: <agent> serves <other>.}
  spill: {roles: agent, after: serve, delay: [0, 2], chance: 0.5, tags: grim, teaches: secret, sound: {text: A crash., felt: true, tags: grim}, text: <agent> drops a glass.}
  dance: {roles: [agent, other], urge: 0.5, cast: {other: {from: residents}, friend: {is: pal(agent)}}, do: [other.Noise += 0.2, "pal(agent, other) = true"], text: <agent> dances with <other>.}
  shrug: {roles: agent, instead_of: dance, felt: false, text: <agent> shrugs.}
  thank: {roles: [agent, other], expects: nod, text: <agent> thanks <other>.}
  nod: {roles: [agent, other], text: <agent> nods.}
  take: {roles: agent, with: {thing: object}, do: thing.holder = agent, text: <agent> picks up the tray.}
  go: {roles: agent, with: {to: way}, do: agent.place = to, text: <agent> goes to the <to>.}
variables: {teller: character}
plot:
  toast: {window: 3, when: ["is_a(teller, waiter)", teller.place == Pat.place], felt: true, tags: grim, scene: [{speaker: teller, say: To absent friends., felt: true, tags: grim}]}
directions:
  fetch: {class: proximity, obtrusiveness: 1, do: who.place = hall, act: {action: thank, roles: {agent: Ada, other: who}}}
triggers: {nudge: {on: idle, with: {guest: character}, text: <guest> coughs.}}
