# Every key of the drama manager, over both kinds of mind.
format: 1
title: The Audition
turns: round_robin
forces: {propositions: [Energy], themes: [Personal]}
world:
  lights: {start: true}
director:
  kind: ddm
  user: Jo
  measure: distress - joy
  arc: [[0, 0], [8, 4], {step: 20, level: -3}]
  shortlist: 2
  horizon: 2
  tolerance: 0.5
  use_happenings: true
places: {stage: {backdrop: hall}}
characters:
  Ada:
    mind: affect
    reactions: [{action: sing, praiseworthiness: -4}]
    tendencies: [{action: jeer, emotion: reproach, rest: 0}]
    goals:
      light: {succeed: world.lights, importance: {success: 4}, rest: 0}
  Jo:
    mind: affect
    dispositions: {default: {half_life: 4}}
    reactions:
      - {action: jeer, desirability: -3}
      - {action: clap, desirability: 2}
      - {tags: [mishap], desirability: -4, fear: 2}
  Bram: {mind: forces, ideals: {Personal: {Energy: 1}}}
actions:
  sing: {roles: [agent], only: Jo, urge: 1, label: Sing, text: <agent> sings.}
  bow: {roles: [agent, recipient], only: Jo, expects: [clap, yawn], label: Bow to <recipient>}
  clap: {roles: [agent, recipient], do: [agent.Energy += 0.1]}
  yawn: {roles: [agent, recipient], urge: 0.5}
  jeer: {roles: [agent, recipient], only: [Ada, Bram], do: [{chance: 0.5, do: [agent.Energy += 0.1]}]}
  mend: {roles: [agent], only: Ada, do: [world.lights = true]}
happenings:
  blackout: {label: The lights fail, tags: [mishap], cooldown: 3, when: [world.lights], do: [world.lights = false], text: Dark.}
episodes:
  first: {place: stage, cast: [Ada, Jo, Bram], steps: 8}
  second: {place: stage, cast: [Ada, Jo, Bram], steps: 6, when: played() == 1, target: {measure: [fear, negative], level: 6}}
  third: {place: stage, cast: [Bram, Jo], steps: 6, when: played() == 2, target: {slope: low}}
endings:
  done: {when: played() == 3, text: Next.}
