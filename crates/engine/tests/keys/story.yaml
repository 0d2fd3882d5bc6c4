# The table of keys tries its examples here, so this has one of nearly every kind of map.
format: 1
title: Examples
language:
  pronouns: {xe: {they: xe, them: xem, their: xyr, theirs: xyrs, themself: xemself}}
  speech: {says: "says {speaker}"}
opening: {text: It begins., felt: true}
stage: {props: [{shape: dish}]}
forces: {propositions: {Energy: {more: livelier, less: calmer}}, themes: [Personal]}
attributes:
  purse: {range: [0, 100]}
  hurt: {start: false}
  posture: {one_of: [standing, sitting]}
relations:
  trust: {range: [-10, 10]}
  married: {start: false}
world:
  told: {start: false}
  servings: {range: [0, 4]}
  spare: {range: [0, 4]}
properties:
  locked: {start: false}
places:
  hall: {ways: [study]}
  study: {}
objects:
  diary: {start: {place: study}}
facts:
  will: {}
news: {keep: 32}
traits:
  shy: {}
goals:
  charm: {roles: [other], succeed: "trust(other, self) >= 5", importance: {success: 6}}
characters:
  Ada: {mind: forces, ideals: {Personal: {Energy: {at_least: 0.2}}}, past: [{action: steal, to: Jo}]}
  Sam: {mind: player}
  Jo:
    mind: affect
    dispositions: {fear: {}}
    reactions: [{action: tease, desirability: -2}]
    tendencies: [{action: cry, emotion: distress}]
    counts_on: [{action: greet}]
    goals:
      get_help: {succeed: world.told, importance: {success: 5}}
      charm: {for: Ada}
behaviours:
  sulk: [agent.posture = sitting]
grammar:
  oath: [{text: Bother}]
actions:
  greet:
    roles: [agent, recipient]
    tags: [kind]
    do: [{chance: 0.5, do: world.told = true}, {use: sulk}, {first_of: [agent.purse += 1]}]
  tease: {roles: [agent, recipient], tags: [harm]}
  cry: {roles: [agent]}
  ask:
    roles: [agent, recipient]
    pick: {topic: [{word: work}]}
    expects: [shrug]
    lines: [{say: Well?}]
  shrug: {roles: [agent, recipient], suggests: [{action: steal}]}
  steal: {roles: [agent, recipient], news: 5, believed: ["trust(self, agent) -= 1"]}
  whisper: {roles: [agent, recipient], with: {tale: news}, passes: tale}
happenings:
  blackout: {text: The lights go out.}
director: {arc: [{step: 1, level: 0}, [20, 5]]}
plot:
  arrival:
    scene: [{speaker: Ada, say: Hello.}]
    goals: [{for: Jo, goal: get_help}]
    act: {action: cry, roles: {agent: Jo}}
  alone:
    when: [{that: Ada.hurt, class: nerve}]
directions:
  clock: {class: proximity, obtrusiveness: 1}
triggers:
  prompt: {on: idle}
episodes:
  morning: {place: hall, cast: [Jo, Ada, Sam], cues: [{text: A bell rings.}], target: {level: 3}}
talk: {with: Jo, ask: "What now?"}
advice:
  tell_adult: {label: Tell someone, accept: I will., refuse: [{when: self.hurt, say: I can't.}]}
  keep_quiet: {label: Say nothing, accept: All right.}
lesson:
  timing: [{minutes: 5, activity: Begin.}]
  switches: {teasing: {tags: [harm]}}
policies:
  restless: {prefers: [{action: greet}]}
endings:
  done: {when: world.told, text: The end.}
patterns:
  revenge:
    events:
      - {action: tease, roles: {agent: bully, recipient: victim}, tale: {action: steal}}
      - {action: tease, roles: {agent: victim, recipient: bully}}
    unless: [{between: [1, 2]}]
tests:
  someone cries: {sometimes: {until: happened(cry)}}
  it is often told:
    share: {until: world.told, at_least: 0, at_most: 1}
    inputs:
      - {step: 1}
      - {step: 2, action: whisper, roles: {agent: Jo, recipient: Ada, tale: {action: steal, roles: {agent: Sam}}}}
