# Towns, and the people and places that a story makes. README.md says how an entry is written.

calendar:
  title: The calendar
  help: A town's years.
  at: town.calendar
  keys:
    start:
      type: whole
      default: 1
      range: [-MAX_YEARS, MAX_YEARS]
      label: First year
      help: The first year.
      example: 1840
    years:
      type: whole
      default: 100
      range: [1, MAX_YEARS]
      label: Years
      help: The years in a run.
      example: 140
    steps:
      type: whole
      default: 12
      range: [12, 8760]
      label: Steps in a year
      help: The steps in a year. Each samples one hour of the residents' week.
      example: 52
    turns:
      type: number
      range: [0.01, 8760]
      label: A played resident’s turns in a year
      help: How often in a year the town stops, so that a played resident can start something. Left out, it stops at every step.
      example: 2

town:
  title: The town
  help: What holds for the whole of a town.
  at: town.town
  keys:
    name:
      type: variants
      label: The town’s name
      help: Its name, which a line inserts as `<town.name>`.
      example: "[Mill|Ash][brook|ford]"
    values:
      type: list of word
      most: MAX_VALUES
      label: What people can care for
      help: What people can care for. Each becomes an attribute from −1 to 1, and draws them to some `activities`.
      example: [pleasure, faith, learning]
    heredity:
      type: number
      default: 0.5
      range: [0, 1]
      label: Chance that a value is inherited
      help: The chance that each of a child's values comes from a parent.
      example: 0.8
    inherited_looks:
      type: list of word
      words: [$feature]
      label: Looks that are inherited
      help: The features that a child takes from a parent.
      example: [skin, hair]
    liking:
      type: word
      words: [$relations]
      label: The relation that lists friends
      help: The relation, a number, by which a resident's friends and rivals are listed.
      example: friendship
    partners:
      type: list of word
      words: [$relations]
      label: The relations that make couples
      help: The true-or-false relations that make couples in a family tree. The first is drawn with a solid line.
      example: [spouse]
    newcomer:
      type: word
      words: [$actions]
      label: The action by which a player arrives
      help: The life event that makes someone for a person to play, when they choose to arrive as a newcomer.
      example: arrive
    traits:
      type: map of conditions
      named: [$traits]
      label: Which residents have each trait
      help: >-
        By trait, the conditions on `self` under which a resident has it. On a visit it gives them its `start`, `reactions`,
        `tendencies`, `counts_on` and `dispositions`.
      example: {devout: self.faith > 0.5}
      form: {fold: On a visit, new: false}
    goals:
      type: map of conditions
      named: [$goals]
      label: Which guests have each goal
      help: By standard goal, the conditions on `self` and its roles under which a guest has it. Other guests hold those roles.
      example: {win_over: "friendship(self, other) > 10"}
      form: {fold: On a visit, new: false}

visit:
  title: A visit
  help: >-
    An entry of `visits`. The calendar waits while a few residents take turns, with `affect` minds and the story's ordinary actions.
    Its expressions and text read `host`, which is the place or the person that is visited.
  at: town.visits.evening
  keys:
    label:
      type: variants
      label: Label
      help: What to call it on a button.
      example: An evening at <host>
    when:
      type: conditions
      label: Only when
      help: Conditions on the host.
      example: is_a(host, shop)
    guests:
      type: conditions
      label: Who can be a guest
      help: Conditions on `self`, who might be a guest.
      example: self.age >= 18
    invited:
      type: amount
      label: Who is asked
      help: >-
        How likely `self` is to come, where 0 or less is never. Left out, it is 1 for those who live or work at the host or spend
        their free time there.
      example: friendship(host, self) / 50
    size:
      type: whole
      default: 6
      range: [2, MAX_SCENE_CAST]
      label: Most guests
      help: The most guests.
      example: 4
    steps:
      type: whole
      default: 50
      range: [1, MAX_STEPS]
      label: Steps
      help: How many steps it lasts.
      example: 30
    backdrop:
      type: word
      default: room
      words: [$backdrop]
      label: Backdrop
      help: The set behind the guests.
      example: hall
    opening:
      type: variants
      label: Opening
      help: Its first line.
      example: <list(true)> are at <host>.
    closing:
      type: variants
      label: Closing
      help: Its last line.
      example: They go home.

archetype:
  title: An archetype
  help: >-
    An entry of `archetypes`: a kind of person or place. Its conditions and text are about `self`. A name is unique within a
    run, and is kept for life.
  at: town.archetypes.person
  keys:
    inherits:
      type: word
      words: [$archetypes]
      label: Inherits from
      help: Another archetype, which this one is laid over as a file is over a pack. Its `weight` is not inherited.
      example: person
      at: town.archetypes.elf
    mind:
      type: word
      words: [resident]
      label: Mind
      help: With `resident` it is a kind of person, and without it a kind of place.
      example: resident
    weight:
      type: number
      default: 1
      range: [0, MAX_NUMBER]
      label: Weight
      help: How often it is drawn when a new one of its kind, or of a kind that it inherits from, is made. With 0 it never is.
      example: 0.2
    population:
      type: number
      default: 0
      range: [0, MAX_NUMBER]
      label: Population at which the first one opens
      help: The residents that there have to be before the first can be made.
      example: 25
      at: town.archetypes.shop
      form: {fold: When one can be made}
    serves:
      type: number
      default: 0
      range: [0, MAX_NUMBER]
      label: Residents that each one serves
      help: The further residents that each one more needs.
      example: 80
      at: town.archetypes.shop
      form: {fold: When one can be made}
    era:
      type: span
      label: Era, from and to
      help: The first and last years in which one can be made.
      example: [1850, 1920]
      at: town.archetypes.shop
      form: {fold: When one can be made}
    hours:
      type: pair
      default: [7, 22]
      range: [0, 24]
      label: Hours, from and to
      help: When a person is awake, or a place is open.
      example: [4, 24]
    name:
      type: variants
      label: Name
      help: Its name. Left out, a person's is their `given` and `family` names.
      example: The [Blue|Old] Door
      at: town.archetypes.shop
    attributes:
      type: map of state
      label: Attributes
      help: State that only this kind has.
      example: {hoard: {range: [0, 99]}}
      form: {new: {range: [0, 10]}}
    start:
      type: map of list of value
      named: [$attributes]
      label: Starting values
      help: Starting values of attributes. Two numbers are a range to draw from, and any other list is drawn from as it is.
      example: {purse: [5, 50]}
      form: {new: 0}
    given:
      type: variants
      label: Given name
      help: A person's given name, which a line inserts as `<agent.given>`.
      example: "[Gr|Sn][ib|ag]"
      form: {fold: For a person}
    family:
      type: variants
      label: Family name
      help: A person's family name, which a line inserts as `<agent.family>`.
      example: [Ingalls, Okafor]
      form: {fold: For a person}
    pronouns:
      type: map of conditions
      named: [$pronouns]
      label: Pronouns, and when
      help: Sets of pronouns, each with its conditions. The first that holds is used.
      example: {she: self.purse > 10, he: true}
      form: {fold: For a person, new: true}
    looks:
      type: list of drawn_looks
      label: Looks
      help: What their portraits show. A later entry overrides an earlier one.
      example: [{hair: [black, brown]}, {when: self.age > 60, hair: grey}]
      form: {fold: For a person, new: {hair: [black, brown]}}
    refuses:
      type: map of conditions
      named: [$actions, $tags]
      label: Actions or tags that they refuse, and when
      help: By action or tag, the conditions on which they refuse to take part. An action's name outranks its tags.
      example: {visit: self.age > 90}
      form: {fold: For a person, new: true}
    unaware:
      type: list of word
      words: [$actions, $tags]
      label: Actions that leave them unchanged
      help: Actions or tags that can still involve them, but change nothing of theirs.
      example: [visit]
      form: {fold: For a person}
    capacity:
      type: whole
      default: 10000
      range: [0, MAX_CHARACTERS]
      label: Capacity
      help: How many can be in the place, or live in it.
      example: 6
      at: town.archetypes.shop
      form: {fold: For a place}
    owner:
      type: word
      words: [$occupations]
      label: The owner’s job
      help: The occupation of its owner.
      example: baker
      at: town.archetypes.shop
      form: {fold: For a place}
    dwelling:
      type: flag
      default: false
      label: People can live in it
      help: Whether anyone can live in it.
      example: true
      at: town.archetypes.shop
      form: {fold: For a place}
    jobs:
      type: map of whole
      range: [0, MAX_CHARACTERS]
      most: MAX_JOBS
      named: [$occupations]
      label: Jobs, each with its number of posts
      help: Its other occupations, the best first, each with its number of posts.
      example: {clerk: 2}
      at: town.archetypes.shop
      form: {fold: For a place, new: 1}
    activities:
      type: list of word
      words: [$activities]
      label: Activities
      help: The town's `activities` that draw visitors to it.
      example: [drinking]
      at: town.archetypes.shop
      form: {fold: For a place}
    services:
      type: list of word
      label: Services
      help: Words by which `provider` finds it.
      example: [bread, weddings]
      at: town.archetypes.shop
      form: {fold: For a place}
    admits:
      type: conditions
      label: Lets people in only when
      help: Conditions on a visitor.
      example: self.age >= 18
      at: town.archetypes.shop
      form: {fold: For a place}

drawn_looks:
  title: Looks to draw from
  help: An entry of an archetype's `looks`. Each feature is a word, or a list from which one is drawn.
  at: town.archetypes.person.looks.0
  keys:
    when:
      type: conditions
      label: Only when
      help: Whom it is for.
      example: self.age > 60
    skin:
      type: list of word
      words: [$skin]
      label: Skin
      help: The colour of their skin.
      example: [brown]
    hair:
      type: list of word
      words: [$hair]
      label: Hair
      help: The colour of their hair.
      example: [red]
    hairstyle:
      type: list of word
      words: [$hairstyle]
      label: Hairstyle
      help: How they wear their hair.
      example: [braids]
    beard:
      type: list of word
      words: [$beard]
      label: Beard
      help: Their beard.
      example: [stubble]
    ears:
      type: list of word
      words: [$ears]
      label: Ears
      help: The shape of their ears.
      example: [pointed]
    build:
      type: list of word
      words: [$build]
      label: Build
      help: Their build.
      example: [slim]
    age:
      type: list of word
      words: [$age]
      label: Age
      help: How old they look.
      example: [teen]
    hat:
      type: list of word
      words: [$hat]
      label: Hat
      help: What is on their head.
      example: [cap]
    glasses:
      type: list of word
      words: [$glasses]
      label: Glasses
      help: Their glasses.
      example: [round]
    form:
      type: list of word
      words: [$form]
      label: Person or ghost
      help: Whether they are solid, or can be seen through.
      example: [ghost]

occupation:
  title: An occupation
  help: An entry of `occupations`.
  at: town.occupations.baker
  keys:
    level:
      type: number
      default: 1
      label: Level
      help: How good a job it is, which `level` reads.
      example: 3
    hours:
      type: pair
      default: [8, 17]
      range: [0, 24]
      label: Hours, from and to
      help: When the day's work starts and ends.
      example: [4, 12]
    days:
      type: list of word
      default: [mon, tue, wed, thu, fri]
      words: [$day]
      label: Days
      help: The days of work.
      example: [fri, sat]
    when:
      type: conditions
      label: Only when
      help: Conditions on `self`, for who is fit for it.
      example: self.age >= 16

scene:
  title: A scene for residents
  help: >-
    An entry of `scenes`. Casting it turns a few residents into the `forces` characters of a new story. Its expressions read the
    town, with `self`, `other`, and `seat`, which is their place in the order of choosing.
  at: town.scenes.supper
  keys:
    label:
      type: text
      label: Label
      help: Its name in the list of scenes.
      example: A family supper
    about:
      type: note
      label: About
      help: What happens in it.
      example: Old grudges come to the table.
    size:
      type: span
      default: [2, 12]
      range: [1, MAX_SCENE_CAST]
      label: Fewest and most residents
      help: The fewest and the most residents that it takes.
      example: [3, 5]
    when:
      type: conditions
      label: Only when
      help: Conditions on each resident.
      example: self.age >= 12
    introduction:
      type: variants
      label: Introduction
      help: The line that introduces each character.
      example: <self> is <self.age>.
    ideals:
      type: map of map of amount
      label: Ideals
      help: Each character's ideals, by theme and then by proposition. Each is held to between 0 and 1.
      example: {Personal: {Warmth: 0.5 + self.pleasure / 2}}
      form: {new: {}, by: Quality}
    hostility:
      type: amount
      label: Old grudges
      help: What `self` holds against `other` at the start.
      example: "-friendship(self, other) / 50"
      form: {fold: "Grudges, starting values and relations"}
    start:
      type: map of expression
      label: Starting values
      help: Starting values for the attributes of its story.
      example: {years: self.age}
      form: {new: 0, fold: "Grudges, starting values and relations"}
    relations:
      type: map of expression
      label: Relations
      help: Starting values for the relations of its story.
      example: {wed: "spouse(self, other)"}
      form: {new: 0, fold: "Grudges, starting values and relations"}
    story:
      type: story
      required: true
      label: Its story
      help: The story, with `forces` and `actions` but no `characters`.
      example: {title: Supper, forces: {propositions: [Warmth], themes: [Personal]}, actions: {eat: {roles: [agent]}}}
