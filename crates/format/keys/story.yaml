# The top of a file, and the parts that are about the whole story. README.md says how an entry is written.

story:
  title: The story
  help: A story is one YAML file, and these are the keys at the top of it.
  at: story
  keys:
    format:
      type: whole
      required: true
      range: [1, 1]
      label: Version of the file format
      help: The version of the file format, which is 1.
      example: 1
      form: {page: Story, fold: Format and packs}
    title:
      type: text
      required: true
      label: Title
      help: The story's name.
      example: The Tavern
      form: {page: Story}
    about:
      type: note
      label: About
      help: A sentence or two that introduce the story on Home.
      example: Two old friends, and one unpaid bill.
      form: {page: Story}
    opening:
      type: narration
      label: Opening
      help: The narrator's first words, told at the start of step 1. Nobody acts in them, so they name characters directly.
      example: It is Sunday, and <Ada> has made tea.
      form: {page: Story}
    turns:
      type: word
      default: random
      words: [random, round_robin, calendar]
      label: Order of turns
      help: >-
        Who acts in each step. With `random` it is drawn by lot, and with `round_robin` it goes in the order of `characters`.
        With `calendar` the story is a town, in which a step is a slice of a year.
      example: round_robin
      form: {page: Story}
    stage:
      type: stage
      label: Stage
      help: How the Play view is dressed. In a town, each visit has its own backdrop.
      example: {backdrop: room, table: true}
      form: {page: Story, fold: Stage}
    include:
      type: list of word or pack_part or story
      words: [$packs]
      label: Packs that it includes
      help: >-
        The packs that this file is laid over. A pack is another story file: a bundled story's name, a path from this file's
        folder on the command line, or a story written out in place. A later pack overrides an earlier one, and this file
        overrides them all. Maps are merged key by key, `~` removes a key, and anything else replaces what was there.
      example: lift
      at: includer
      form: {page: Story, fold: Format and packs}
    needs:
      type: story
      label: What it needs as a pack
      help: >-
        What a story has to supply if it includes this file, with a sample of each thing. The samples let the pack be checked
        and run by itself. Characters here are stand-ins, so a story needs as many of its own, under any names.
      example: {grammar: {prize: the cup}}
      form: {page: Story, fold: Format and packs}
    language:
      type: word or language
      default: en
      label: Language
      help: >-
        The language of the story's text: a tag such as `fr`, or a description of the language. English is built in. In another
        language, speech is written as `Ruth: “Enough.”` unless you supply the words.
      example: fr
      form: {page: Language}
    translations:
      type: map of map of text
      label: Translations
      help: >-
        For each language, by its tag, the translation of each line by its id. The editor writes these when it imports a PO file.
      example: {fr: {title-0a1b2c3d: La Taverne}}
      form: {page: Story, fold: Translations and saves, control: translations}
    told_in:
      type: word
      label: The language that it is told in
      help: One of the `translations`, in which the story is told. Without it, the story is told as it was written.
      example: fr
      beside: {translations: {fr: {}}}
      form: {page: Story, fold: Translations and saves}
    renamed:
      type: map of word
      label: Old names
      help: >-
        For anything that has been renamed since a game was saved, its old name and its new one. A save then carries it over. The
        story's title can be among them.
      example: {wallet: purse}
      form: {page: Story, fold: Translations and saves, by: Old name, new: its_new_name}
    characters:
      type: map of character
      most: MAX_CHARACTERS
      label: Characters
      help: >-
        The cast, by name. A name may be in any script, and may have spaces, hyphens, apostrophes and full stops in it. There
        has to be at least one, unless the story has `archetypes`.
      example: {Ada: {mind: affect}}
      at: small
      form: {sort: character, one: Character, add: Add a character, stem: New character, new: {mind: $mind}, always: true}
    actions:
      type: map of action
      required: true
      most: MAX_ACTIONS
      label: Actions
      help: What the characters can do, by name.
      example: {wave: {roles: [agent], urge: 1, text: <agent> waves.}}
      at: small
      form: {sort: action, one: Action, add: Add an action, stem: action, new: {roles: [agent, recipient]}, always: true}
    endings:
      type: map of ending
      most: MAX_ENDINGS
      label: Endings
      help: >-
        The ways in which the story can end, by name. After each step, unless a question is waiting for its reply, the first
        whose conditions hold is told and the story stops. In a story with `episodes` they are tested only when an episode ends.
      example: {late: {when: step >= 20, text: The clock strikes.}}
      form: {sort: ending, one: Ending, add: Add an ending, stem: ending, new: {when: [step >= 20], text: And that is that.}}
    forces:
      type: forces
      label: Forces
      help: The settings for characters with a `forces` mind, who are pulled towards their ideals and repay those who push them.
      example: {propositions: [Energy], themes: [Personal]}
      form: {page: Forces}
    affect:
      type: affect
      label: Feelings
      help: The settings for characters with an `affect` mind, who feel, plan and cope.
      example: {mood_influence: 0.1}
      form: {page: Feelings}
    news:
      type: news
      label: News
      help: How tales are believed and forgotten, in a story whose characters gossip, keep secrets or lie.
      example: {credence: 0.6, keep: 20}
      form: {page: News}
    traits:
      type: map of character
      most: MAX_TRAITS
      label: Traits
      help: >-
        Parts of a character that many can share, by name. Each has any of a character's keys, and a character takes them on by
        listing the name under their own `traits`. Every character has the one that is called `everyone`.
      example: {rich: {start: {purse: 90}}, shy: {}}
      form: {sort: trait, one: Trait, add: Add a trait, stem: trait, new: {mind: $mind}}
    goals:
      type: map of standard_goal
      most: MAX_TRAITS
      label: Standard goals
      help: >-
        Goals that any character can have, by name. One who wants such a thing needs only its name and whom it is about, as in
        `goals: {charm: Ada}`.
      example: {charm: {roles: [other], succeed: "trust(other, self) >= 5", importance: {success: 6}}}
      form: {sort: goal, one: Standard goal, add: Add a standard goal, stem: goal, new: {succeed: self.present, importance: {success: 5}}}
    attributes:
      type: map of attribute
      most: MAX_STATE_ENTRIES
      label: Attributes
      help: >-
        State that each character has, read as `agent.purse`. Everyone also has `present`, which is whether they are in the
        story now, and a `place` if there are `places`.
      example: {purse: {range: [0, 100], start: 20}}
      at: small
      form: {sort: attribute, one: Attribute, add: Add an attribute, stem: attribute, new: {range: [0, 10]}}
    relations:
      type: map of relation
      most: MAX_STATE_ENTRIES
      label: Relations
      help: State that one character has towards another, read as `trust(agent, recipient)`.
      example: {trust: {range: [-10, 10]}}
      at: small
      form: {sort: relation, one: Relation, add: Add a relation, stem: relation, new: {range: [0, 10]}}
    world:
      type: map of state
      most: MAX_STATE_ENTRIES
      label: World
      help: State that belongs to nobody, read as `world.secret_out`.
      example: {secret_out: {start: false}}
      at: small
      form: {sort: global, one: Fact about the world, add: Add a fact about the world, stem: fact, new: {start: false}}
    grammar:
      type: map of variants
      label: Grammar
      help: >-
        Rules that vary the text. Where a line has a rule's name in square brackets, one of its variants is used. Rules may use
        other rules and themselves, but one that can never finish is refused.
      example: {oath: [Good grief, Honestly]}
      form: {sort: rule, one: Rule, add: Add a grammar rule, stem: rule, new: something, each: Variants}
    behaviours:
      type: map of effects
      most: MAX_KINDS
      label: Behaviours
      help: >-
        Lists of effects that have names, so that several actions can `use` them. A behaviour reads the roles of the action that
        uses it.
      example: {sulk: ["trust(recipient, agent) -= 1"]}
      form: {sort: behaviour, one: Behaviour, add: Add a behaviour, stem: behaviour, new: [], each: Effects}
    curves:
      type: map of map of number
      most: MAX_KINDS
      label: Curves
      help: Functions of your own. Each is a line through some points, and is used as `mortality(agent.age)`.
      example: {mortality: {0: 0.06, 10: 0.002, 85: 0.2}}
      form: {sort: curve, one: Curve, add: Add a curve, stem: curve, new: {0: 0, 10: 1}, each: Points, by: A number}
    places:
      type: map of place
      most: MAX_WORDS
      label: Places
      help: >-
        Where characters can be, by name. Everyone starts in the first. Only those who are present in the actor's place can take
        part in an action or see it. A town has no `places`, as it makes its own.
      example: {yard: {backdrop: playground}}
      at: small
      form: {sort: word, one: Place, add: Add a place, stem: place, new: {backdrop: room}}
    objects:
      type: map of object
      most: MAX_WORDS
      label: Objects
      help: Things that lie in places or are carried, by name.
      example: {diary: {start: {place: study}}}
      form: {sort: word, one: Object, add: Add an object, stem: thing, new: {start: {place: $places}}}
    properties:
      type: map of state
      most: MAX_STATE_ENTRIES
      label: Properties
      help: >-
        State that every place and object has, read as `diary.locked`. An object's `place` and `holder` and a place's `light`
        are built in.
      example: {locked: {start: false}}
      form: {sort: property, one: Property of places and objects, add: Add a property, stem: property, new: {start: false}}
    facts:
      type: map of fact
      most: MAX_WORDS
      label: Things to learn
      help: Things that a character can come to know, by name. A condition asks with `knows(agent, will)`.
      example: {will: {text: There is a second will.}}
      form: {sort: word, one: Thing to learn, add: Add a thing to learn, stem: secret, new: {text: Something is not as it seems.}}
    director:
      type: director
      label: Director
      help: Who steers the story, and towards what.
      example: {kind: ddm, arc: [[0, 0], [20, 5]]}
      form: {page: Director}
    variables:
      type: map of word
      most: MAX_PLOT_VARIABLES
      words: [character, place, object, fact]
      label: Variables
      help: >-
        Names for whoever or whatever a `plot` turns out to be about. The first plot point to be performed with one in its
        conditions decides it for good. Outside `plot` it is read as `world.room`.
      example: {room: place, guest: character}
      form: {page: Director, fold: Plot variables, new: character}
    happenings:
      type: map of happening
      most: MAX_HAPPENINGS
      label: Happenings
      help: Events with no actor, which the drama manager calls for when nobody has anything suitable to offer.
      example: {blackout: {once: true, text: The lights go out.}}
      form: {sort: action, one: Happening, add: Add a happening, stem: happening, new: {text: Something happens.}}
    plot:
      type: map of plot_point
      most: MAX_PLOT_ENTRIES
      label: Plot
      help: The moments that have to happen to a player, by name. The story needs a player.
      example: {arrival: {when: Sam.place == study, text: The door swings shut.}}
      form: {sort: point, one: Plot point, add: Add a plot point, stem: point, new: {text: Something happens.}}
    directions:
      type: map of direction
      most: MAX_PLOT_ENTRIES
      label: Directions
      help: What the `plot` director may do to bring a plot point about, by name.
      example: {clock: {class: proximity, obtrusiveness: 1, at: where, sound: A clock chimes.}}
      form: {sort: direction, one: Direction, add: Add a direction, stem: direction, new: {class: proximity, obtrusiveness: 1, at: where, sound: Something creaks.}}
    triggers:
      type: map of trigger
      most: MAX_PLOT_ENTRIES
      label: Triggers
      help: >-
        Answers to a player who is idle, stuck or reckless, by name. They work under any director, and the story needs a player.
      example: {prompt: {on: idle, text: Everyone is waiting for <self>.}}
      form: {sort: trigger, one: Trigger, add: Add a trigger, stem: prompt, new: {on: idle, text: Everyone is waiting for <self>.}}
    episodes:
      type: map of episode
      most: MAX_EPISODES
      label: Episodes
      help: >-
        Scenes, by name, of which one that fits is drawn whenever the last has ended. The story then needs `endings`. A town has
        no episodes.
      example: {morning: {place: hall, cast: [Jo]}}
      form: {sort: episode, one: Episode, add: Add an episode, stem: episode, new: {place: $places, cast: [$characters]}}
    talk:
      type: talk
      label: Talk
      help: After each episode, one character asks the audience for `advice`.
      example: {with: Jo, ask: "What should I do?"}
      form: {page: Talk}
    advice:
      type: map of advice
      most: MAX_ADVICE
      label: Advice
      help: The kinds of advice that can be given in a `talk`, by name.
      example: {tell_adult: {label: Tell a grown-up, accept: I'll try.}}
      form: {sort: advice, one: Advice, add: Add a kind of advice, stem: advice, new: {label: Try something, accept: I'll try.}}
    lesson:
      type: lesson
      label: Lesson
      help: What a teacher reads and sets.
      example: {adult: your teacher}
      form: {page: Lesson}
    player:
      type: player
      label: Who moves for a person
      help: Who makes a person's moves when there is no input, as in a run on the command line.
      example: {policy: random}
      form: {page: Stand-in for a player}
    policies:
      type: map of policy
      most: MAX_PLOT_ENTRIES
      label: Simulated players
      help: Players of your own design, by name, who draw each move by weight. `player.policy` names the one to use.
      example: {restless: {pass: 0.5, prefers: [{action: greet, weight: 3}]}}
      form: {sort: policy, one: Simulated player, add: Add a simulated player, stem: player, new: {pass: 1}}
    measures:
      type: map of expression
      most: MAX_STATE_ENTRIES
      label: Measures
      help: Expressions with names, for `--measure` and the Lab. Each is a number, or true (1) or false (0).
      example: {helped: world.told}
      form: {sort: measure, one: Measure, add: Add a measure, stem: measure, new: step, each: Formula}
    tests:
      type: map of test
      most: MAX_TESTS
      label: Tests
      help: >-
        What should hold of the story over many seeds, each under a few words that say so. They change nothing in a run, and a
        story does not take on the tests of its packs.
      example: {someone cries: {seeds: 0..19, sometimes: {until: happened(cry)}}}
      form: {sort: test, one: Test, add: Add a test, stem: test, new: {seeds: 0..19, sometimes: {until: step >= 5}}}
    patterns:
      type: map of pattern
      most: MAX_PATTERNS
      label: Patterns
      help: Stories to look for in a run, by name. Each is a few events that share characters.
      example: {teasing: {events: [{action: tease, roles: {agent: bully}}]}}
      form: {sort: pattern, one: Pattern, add: Add a pattern, stem: pattern, new: {events: [{action: $actions, roles: {$roles: a}}]}}
    calendar:
      type: calendar
      label: Calendar
      help: A town's years.
      example: {start: 1840, years: 140}
      at: town
      form: {page: Town}
    town:
      type: town
      label: Town
      help: A town's name, and what its people inherit and care for.
      example: {name: Millbrook, values: [pleasure, faith]}
      at: town
      form: {page: Town}
    archetypes:
      type: map of archetype
      most: MAX_KINDS
      label: Archetypes
      help: >-
        The kinds of people and places that a story can make as it goes, by name. A town has to have them, and any other story
        may.
      example: {guest: {mind: resident, name: A stranger}}
      at: small
      form: {sort: word, one: Archetype, add: Add an archetype, stem: kind, new: {inherits: $archetypes}}
    occupations:
      type: map of occupation
      most: MAX_KINDS
      label: Occupations
      help: The jobs that people can have, by name. The places of `archetypes` offer them.
      example: {baker: {hours: [4, 12]}, clerk: {level: 2}}
      at: town
      form: {sort: word, one: Occupation, add: Add an occupation, stem: job, new: {level: 1}}
    activities:
      type: map of map of number
      range: [-1, 1]
      most: MAX_KINDS
      label: Activities
      help: What a town's places offer, by name, each with how much it appeals to each of the town's `values`.
      example: {drinking: {pleasure: 1, faith: -0.4}}
      at: town
      form: {sort: activity, one: Activity, add: Add an activity, stem: activity, new: {}, each: Its appeal to each value, named: $values}
    scenes:
      type: map of scene
      most: MAX_KINDS
      label: Scenes
      help: Stories in which a few of a town's residents can be cast, by name.
      example: {supper: {story: {title: Supper, forces: {propositions: [Warmth], themes: [Personal]}, actions: {eat: {roles: [agent]}}}}}
      at: town
      form: {sort: scene, one: Scene, add: Add a scene, stem: scene, new: {story: {title: A meeting, forces: {propositions: [Warmth], themes: [Personal]}, actions: {nod: {roles: [agent], text: <agent> nods.}}}}}
    visits:
      type: map of visit
      most: MAX_KINDS
      label: Visits
      help: The occasions on which someone can drop in on a town, by name.
      example: {evening: {guests: self.age >= 18}}
      at: town
      form: {sort: visit, one: Visit, add: Add a visit, stem: visit, new: {size: 6}}

pack_part:
  title: Part of a pack
  help: >-
    An entry of `include` that takes only some of a pack. A word here is the name or a tag of an action, an ending or the like,
    or a key at the top of the pack, such as `characters`. Whatever else in the pack relied on what is left out goes with it.
  at: includer.include.0
  keys:
    pack:
      type: word or story
      required: true
      words: [$packs]
      label: Pack
      help: >-
        The pack: its name or path, or a story written out in place.
      example: lift
      form: {short: Take only part of it…}
    only:
      type: list of word
      label: Only these
      help: >-
        What to keep. Each section that has one of these keeps nothing else, and the other sections stay whole. An action keeps
        its replies.
      example: [harm]
    without:
      type: list of word
      label: Without these
      help: What to leave out. An action takes its replies with it, unless another action expects them.
      example: [opening, patterns]

state:
  title: A piece of state
  help: >-
    An entry of `world` or `properties`. It is a number if it has a `range`, a word if it has `one_of`, and someone or something
    if it has a `kind`. With only `start: true` or `start: false`, it is true or false.
  at: story.world.servings
  keys:
    range:
      type: pair
      label: Lowest and highest
      help: The least and the most that the number can be. It is held to these after every effect.
      example: [0, 100]
      form: {chosen: true, control: ends}
    one_of:
      type: list of word
      most: MAX_WORDS
      label: Words, with commas between
      help: The words that it can be.
      example: [empty, full]
      beside: {range: ~}
      at: story.world.spare
      form: {chosen: true}
    kind:
      type: word
      words: [character, place, object, fact]
      label: One of the story’s
      help: What it holds one of. It starts as `nobody`, `nowhere` or `nothing`.
      example: place
      beside: {range: ~}
      at: story.world.spare
      form: {chosen: true}
    start:
      type: value
      label: At the start
      help: >-
        Its value at the start. Left out, a number is 0 or as near to 0 as its range allows, and a word is the first of its
        list.
      example: 2
      form: {control: value}

attribute:
  title: An attribute
  help: An entry of `attributes`.
  at: story.attributes.hurt
  like: [state]
  keys:
    visible:
      type: flag
      default: false
      label: It can be seen
      help: Whether anyone in the same place sees its value. Otherwise they know only the changes that they have witnessed.
      example: true
      form: {last: true}

relation:
  title: A relation
  help: >-
    An entry of `relations`. Only one that has `start: false` can take `mutual`, `tags` and `bonus`.
  at: story.relations.married
  like: [state]
  keys:
    mutual:
      type: flag
      default: false
      label: It is mutual
      help: Whether setting it one way sets it the other way too.
      example: true
      form: {only: {start: false}, last: true}
    tags:
      type: list of word
      label: Tags
      help: Words that group relations. `close(a, b)` then asks whether any with that tag holds.
      example: [close]
      form: {only: {start: false}, last: true}
    bonus:
      type: map of number
      named: [$relations]
      label: Bonus to other relations
      help: What it adds to other relations for as long as it holds.
      example: {trust: 5}
      form: {only: {start: false}, last: true, new: 1}
    same_as:
      type: word
      words: [$relations]
      label: It is another relation
      help: >-
        Another relation, which expressions can then read and change under this name too, so that two packs share it. A number is
        scaled, so that the tops of the two ranges agree.
      example: married
      at: story.relations.wed
      beside: {start: false}
      form: {last: true}

ending:
  title: An ending
  help: An entry of `endings`. Nobody acts in it, so it names characters directly.
  at: story.endings.done
  like: [feeling]
  keys:
    when:
      type: conditions
      required: true
      label: Only when
      help: When the story ends in this way.
      example: [world.told, step > 10]
    text:
      type: variants
      required: true
      label: Narration
      help: The story's last words.
      example: The tea goes cold.
    label:
      type: text
      label: Label
      help: What to call it in lists. Left out, its name is used.
      example: Out in the open

feeling:
  title: Making an event felt
  help: >-
    Every event has witnesses, who learn what it changed. If it is also felt, those with an `affect` mind react to it. Actions
    and happenings are felt unless they say otherwise, and any other event takes these keys.
  at: story.endings.done
  keys:
    felt:
      type: flag
      default: false
      label: Its witnesses feel it
      help: Whether its witnesses react to it. An event that has a name then has that as a tag too.
      example: true
      form: {fold: Whether it is felt}
    tags:
      type: list of word
      label: Tags
      help: Words by which reactions, patterns and `happened` know an event that is felt.
      example: [sad]
      beside: {felt: true}
      form: {fold: Whether it is felt}
    cues:
      type: map of value
      label: Cues for a game
      help: Anything that a game should know when it happens, such as a sound or an animation. Its event carries them as they are.
      example: {sound: door_slam, shake: 0.4}
      form: {fold: Cues for a game, by: Kind of cue, new: something}

stage:
  title: The stage
  help: How the Play view is dressed. It draws any story without these.
  at: story.stage
  keys:
    backdrop:
      type: word
      default: plain
      words: [$backdrop]
      label: Backdrop
      help: The picture behind the characters.
      example: room
    table:
      type: flag
      default: false
      label: They sit at a table
      help: Whether there is a table.
      example: true
    sitting:
      type: condition
      label: Who is sitting
      help: >-
        A condition on `self`. Left out, a character sits if one of their attributes is the word `sitting` or, when none can be,
        if there is a table.
      example: self.posture == sitting
    props:
      type: list of prop
      label: Props
      help: Things in view.
      example: [{shape: jug}]
      form: {new: {shape: dish}}

prop:
  title: A prop
  help: Something in view on the stage.
  at: story.stage.props.0
  keys:
    shape:
      type: word
      required: true
      words: [$shape]
      label: Shape
      help: What it looks like.
      example: dish
    held_by:
      type: condition
      label: Held by
      help: A condition on `self`, for who has it.
      example: self.purse > 0
    amount:
      type: amount
      default: 1
      label: How full, from 0 to 1
      help: How full it is, from 0 to 1.
      example: world.servings / 4

player:
  title: The stand-in for a player
  help: Who makes a person's moves when there is no input. With nobody, the person passes.
  at: story.player
  keys:
    policy:
      type: word
      words: [own, random, contrary, $policies, $advice]
      label: Simulated player
      help: >-
        With `own` the character's mind chooses, with `random` a move is drawn by lot, and with `contrary` it is the one that
        leads furthest from the director's target. It can also be one of `policies`, or a kind of advice that is then always
        given.
      example: own

policy:
  title: A simulated player
  help: >-
    An entry of `policies`. An option is an action with its roles filled, and one is drawn by weight. Conditions and weights
    read what the player believes, and can use `self`.
  at: story.policies.restless
  keys:
    pass:
      type: amount
      default: 0
      label: Weight of doing nothing
      help: The weight of letting the turn go by.
      example: 0.5
    prefers:
      type: list of preference
      most: MAX_PLOT_ENTRIES
      label: What they prefer
      help: An option's weight is the sum of the entries here that fit it.
      example: [{action: greet, weight: 3}]
      form: {new: {action: $actions}}

preference:
  title: A preference
  help: An entry of a simulated player's `prefers`.
  at: story.policies.restless.prefers.0
  keys:
    action:
      type: word
      words: [$actions]
      label: Action
      help: The action that it is about. Left out, it fits them all.
      example: greet
    when:
      type: conditions
      label: Only when
      help: When it fits. These can read the action's roles.
      example: self.posture == standing
    weight:
      type: amount
      default: 1
      label: Weight
      help: What it adds to the weight of an option that it fits.
      example: 3
