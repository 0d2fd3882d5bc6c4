# Characters, and their minds. README.md says how an entry is written.

character:
  title: A character
  help: >-
    An entry of `characters`. In a character's own conditions, `self` is that character, and state is read as they believe it to
    be.
  at: story.characters.Jo
  keys:
    pronouns:
      type: word
      default: they
      words: [$pronouns]
      label: Pronouns
      help: >-
        The pronouns that lines use for them: `he`, `she`, `they`, `it`, or a set from `language`.
      example: she
    about:
      type: note
      label: About
      help: A line that introduces them.
      example: The new girl, who draws in every margin.
    traits:
      type: list of word
      words: [$traits]
      label: Traits
      help: >-
        The entries of the story's `traits` that they have. A later one overrides an earlier one, and their own keys override them
        all. Reactions, tendencies, `counts_on` and `past` are added together.
      example: shy
    ideals:
      type: map of map of number or ideal
      range: [0, 1]
      label: Ideals
      help: >-
        How someone with a `forces` mind would like things to be, by theme and then by proposition. Characters who want opposite
        things fall out.
      example: {Personal: {Energy: 0.9}}
      at: story.characters.Ada
      form: {only: {mind: forces}, control: ideals}
    dispositions:
      type: map of disposition
      named: [$emotion, default]
      label: How easily each emotion comes and goes
      help: >-
        How easily each emotion comes and goes in an `affect` mind. The entry `default` is for every emotion that has none of
        its own.
      example: {fear: {threshold: 1, half_life: 8}}
      form: {only: {mind: affect}, fold: Dispositions, new: {threshold: 0}}
    reactions:
      type: list of reaction
      most: MAX_RULES
      label: How what they see makes them feel
      help: >-
        How what an `affect` mind sees makes it feel. Only one is used for an event: one that names the action beats one that
        does not, then the one with more conditions wins, and then the first.
      example: [{action: tease, when: recipient == self, desirability: -6}]
      form: {only: {mind: affect}, fold: Reactions, new: {action: $actions, desirability: 3}}
    tendencies:
      type: list of tendency
      most: MAX_RULES
      label: What a strong emotion makes them do
      help: What a strong emotion makes an `affect` mind do. The most intense emotion wins, and comes before any plan.
      example: [{emotion: distress, at_least: 7, action: cry}]
      form: {only: {mind: affect}, fold: Tendencies, new: {emotion: joy, action: $actions}}
    goals:
      type: map of goal or list of word
      most: MAX_RULES
      label: What they want
      help: >-
        What an `affect` mind wants, by name. Say when a goal succeeds, and they plan for it. Or say what it protects, and they
        avoid plans that risk it. For one of the story's standard `goals`, just name those whom it is about, or write `{}`.
      example: {get_help: {succeed: world.told, importance: {success: 6}}}
      form: {only: {mind: affect}, fold: Goals, new: {importance: {success: 5}}}
    counts_on:
      type: list of reliance
      most: MAX_RULES
      label: Help that they count on
      help: >-
        Other people's actions that an `affect` mind's plans may wait for. If one is a reply, the plan asks the question first.
      example: [{action: greet, by: Ada, chance: 0.6}]
      form: {only: {mind: affect}, fold: Goals, new: {action: $actions, chance: 0.5}}
    past:
      type: list of past_deed
      most: MAX_RULES
      label: What they did before the story
      help: Things that they did before the story begins. This is how someone comes to have a secret.
      example: [{action: steal, to: Ada, seen_by: Sam}]
      form: {fold: Their past, new: {action: $actions}}
    sheet:
      type: sheet
      label: Character sheet
      help: Details for lines to draw on. They change nothing that happens.
      example: {passions: [drawing, football]}
      form: {fold: Character sheet}
    looks:
      type: looks
      label: Looks
      help: What their portrait shows.
      example: {hair: red, glasses: round}
      form: {fold: Looks}
    mind:
      type: word
      required: true
      words: [forces, affect, player, resident]
      label: Mind
      help: >-
        How they choose. A `forces` mind moves towards its ideals and repays others. An `affect` mind feels and plans. A
        `player` is left for a person to control. A `resident` takes no turns, and lives by actions that have a `rate`.
      example: affect
      form: {fold: "Mind, starting values and voice"}
    start:
      type: map of value
      named: [$attributes]
      label: Starting values
      help: >-
        Their own starting values of attributes and propositions. An `affect` mind can also have a starting `mood`, from −10 to
        10. With `archetypes`, it can give their `kind` and `age`.
      example: {purse: 80, mood: -2}
      form: {control: start, fold: "Mind, starting values and voice"}
    relations:
      type: map of list of word or map of value
      named: [$relations]
      label: Relations
      help: >-
        Their starting values towards others, by relation and then by character. For a relation that is true or false, just name
        those to whom it holds.
      example: {trust: {Ada: 3}, married: Sam}
      form: {control: relations, fold: "Mind, starting values and voice"}
    hostility:
      type: map of number
      range: [-1000, 1000]
      named: [$characters]
      label: Old grudges
      help: What a `forces` mind holds against others at the start. 0.5 is a grudge, and -0.5 is goodwill.
      example: {Jo: 0.6}
      at: story.characters.Ada
      form: {only: {mind: forces}, fold: "Mind, starting values and voice"}
    knows:
      type: list of word
      words: [$facts, $places, $objects]
      label: What they know at the start
      help: The facts that they start with, and the places and objects that they have seen.
      example: [will, study]
      form: {fold: "Mind, starting values and voice"}
    grammar:
      type: map of variants
      label: Their own grammar rules
      help: >-
        Their own versions of rules, which give them a voice. `[oath]` is the actor's version, and `[recipient.oath]` is the
        recipient's. A rule needs either a shared version or one for every character.
      example: {oath: [Slag and cinders, By the anvil]}
      form: {control: own_rules, fold: "Mind, starting values and voice"}

looks:
  title: Looks
  help: >-
    What a portrait shows. Skin, hair and hairstyle are dealt from the seed unless they are given, and each of the others is
    then its first word.
  at: story.characters.Jo.looks
  keys:
    skin:
      type: word
      words: [$skin]
      label: Skin
      help: The colour of their skin.
      example: brown
    hair:
      type: word
      words: [$hair]
      label: Hair
      help: The colour of their hair.
      example: red
    hairstyle:
      type: word
      words: [$hairstyle]
      label: Hairstyle
      help: How they wear their hair.
      example: braids
    beard:
      type: word
      words: [$beard]
      label: Beard
      help: Their beard.
      example: stubble
    ears:
      type: word
      words: [$ears]
      label: Ears
      help: The shape of their ears.
      example: pointed
    build:
      type: word
      words: [$build]
      label: Build
      help: Their build.
      example: slim
    age:
      type: word
      words: [$age]
      label: Age
      help: How old they look.
      example: teen
    hat:
      type: word
      words: [$hat]
      label: Hat
      help: What is on their head.
      example: cap
    glasses:
      type: word
      words: [$glasses]
      label: Glasses
      help: Their glasses.
      example: round
    form:
      type: word
      words: [$form]
      label: Person or ghost
      help: Whether they are solid, or can be seen through.
      example: ghost

sheet:
  title: A character sheet
  help: >-
    Details about a character, after Table 1 of Louchart and others (2005). In a line, `<agent.passions>` is one entry of that
    list, or nothing if it is empty.
  at: story.characters.Jo.sheet
  keys:
    appearance:
      type: list of note
      most: MAX_WORDS
      label: Appearance
      help: What they look like.
      example: a torn red coat
    biography:
      type: list of note
      most: MAX_WORDS
      label: Biography
      help: What has happened to them.
      example: moved here in the spring
    traits:
      type: list of note
      most: MAX_WORDS
      label: Traits
      help: What they are like.
      example: [shy, stubborn]
    quirks:
      type: list of note
      most: MAX_WORDS
      label: Quirks
      help: Their small habits.
      example: chews her pencil
    occupation:
      type: list of note
      most: MAX_WORDS
      label: Occupation
      help: What they do.
      example: pupil
    passions:
      type: list of note
      most: MAX_WORDS
      label: Passions
      help: What they love.
      example: [drawing, football]
    virtues:
      type: list of note
      most: MAX_WORDS
      label: Virtues
      help: What is good in them.
      example: loyal
    ties:
      type: map of text
      named: [$characters]
      label: Ties to others
      help: What each other character is to them. A line reads it as `<agent.tie(recipient)>`.
      example: {Ada: lives next door}

forces:
  title: The force model’s settings
  help: What characters with a `forces` mind care about, and how their grudges come and go.
  at: story.forces
  keys:
    propositions:
      type: list of word or map of proposition
      required: true
      label: Qualities
      help: >-
        The qualities of the scene that characters have ideals about. Each character has their own sense of each, from 0 to 1,
        which starts at 0.5 and which effects change as `agent.Energy`. Give a list of names, or a map that also has a word for
        each direction.
      example: [Energy, Warmth]
      form: {sort: attribute, one: Quality, add: Add a quality, stem: Quality, new: {more: higher, less: lower}}
    themes:
      type: list of word
      required: true
      label: Themes
      help: The points of view from which a character has ideals. One is enough for most stories.
      example: [Personal, Family]
      form: {sort: theme, one: Theme, add: Add a theme, stem: Theme}
    subject:
      type: text
      label: What the qualities describe
      help: What the propositions describe. “Why?” uses it, as in “wants the room quieter”, and otherwise says “things”.
      example: the room
    friction:
      type: number
      default: 0.05
      range: [0, 1]
      label: Friction
      help: The share of every grudge and every good turn that is forgotten in each step.
      example: 0.2
    witness:
      type: number
      default: 0.7
      range: [0, 1]
      label: Witness scale
      help: How much of an action reaches those who only see it.
      example: 0.5
    ties:
      type: word
      default: first
      words: [first, random]
      label: When two options score the same, take the
      help: >-
        Which of two equal options is taken: the first in the file, or one by lot.
      example: random
      form: {fold: How they choose}
    repeat_penalty:
      type: number
      default: 0
      range: [0, 1000]
      label: Dislike of repeating oneself
      help: What is taken from an action's score for each time that it is among the actor's last 8.
      example: 0.1
      form: {fold: How they choose}
    choice:
      type: word
      default: forces
      words: [forces, greedy]
      label: What they go by
      help: With `greedy`, characters only move towards their ideals, and repay nobody.
      example: greedy
      form: {fold: How they choose}
    bond:
      type: number
      default: 0.5
      range: [0, 1000]
      label: Hostility that makes rivals
      help: Two characters are rivals when their hostilities add up to this, and friends when they add up to minus this.
      example: 0.9
      form: {fold: How they choose}

proposition:
  title: A proposition
  help: The words with which “Why?” speaks of a proposition.
  at: story.forces.propositions.Energy
  keys:
    more:
      type: text
      required: true
      label: Word for more of it
      help: The word for more of it.
      example: louder
    less:
      type: text
      required: true
      label: Word for less of it
      help: The word for less of it.
      example: quieter

ideal:
  title: An ideal with room in it
  help: In place of one number, the values that a character is content with.
  at: story.characters.Ada.ideals.Personal.Energy
  keys:
    at_least:
      type: number
      default: 0
      range: [0, 1]
      label: At least
      help: The least that they are content with.
      example: 0.6
    at_most:
      type: number
      default: 1
      range: [0, 1]
      label: At most
      help: The most that they are content with.
      example: 0.8

affect:
  title: The affect mind’s settings
  help: What holds for every character with an `affect` mind.
  at: story.affect
  keys:
    mood_influence:
      type: number
      default: 0.3
      range: [0, 1]
      label: How much a mood colours emotions
      help: How much a good mood strengthens pleasant emotions and weakens unpleasant ones, and a bad mood the reverse.
      example: 0.1
    coping:
      type: flag
      default: true
      label: Characters cope
      help: Whether characters accept what they cannot change, deny small risks, and care less about what they have given up.
      example: false
    whim:
      type: number
      default: 0
      range: [0, 100]
      label: Whim
      help: How far an `urge` can stray by luck, from one turn to the next. With 2, it is up to 1 higher or lower.
      example: 2
    attention:
      type: whole
      range: [1, MAX_CHARACTERS]
      label: People to think of in a turn
      help: The most others whom someone thinks of involving in an `urge` or a reply. In a larger crowd they think first of whoever has just asked them, then of those with whom they have a relation, and otherwise by lot. A schemer there thinks of that many things to change. Left out, they think of everyone.
      example: 8
    effort:
      type: whole
      default: 200
      range: [1, MAX_REPAIRS]
      label: Planning effort in each turn
      help: How many flaws the planner may repair for one goal in one turn. With less, a long plan takes more turns to find.
      example: 50

disposition:
  title: A disposition
  help: How easily one emotion comes and goes.
  at: story.characters.Jo.dispositions.fear
  keys:
    threshold:
      type: number
      default: 0
      range: [0, 10]
      label: Threshold
      help: What is taken from the emotion's intensity. With a high threshold it is hard to stir.
      example: 2
    half_life:
      type: number
      default: 15
      range: [0.1, MAX_STEPS]
      label: Half-life, in steps
      help: The steps in which it fades to half.
      example: 8

reaction:
  title: A reaction
  help: >-
    How an event makes a witness feel, the actor included. It matches an event that has its `action`, all its `tags` and the
    roles that it reads. Its numbers run from −10 to 10, and one with no numbers means “I don't mind”.
  at: story.characters.Jo.reactions.0
  keys:
    action:
      type: word
      words: [$actions]
      label: To the action
      help: The action that it is a reaction to. Left out, it can be any event.
      example: tease
    tags:
      type: list of word
      words: [$tags]
      label: To actions with these tags
      help: The tags that the event has to have. The name of a happening, or of another event that is felt, counts as one.
      example: [harm]
    when:
      type: conditions
      label: Only when
      help: Conditions on `self` and the event's roles, which are read after its effects.
      example: recipient == self
    desirability:
      type: amount
      label: Good or bad for them
      help: How good the event is for them. It gives joy, or distress if it is below 0.
      example: -6
    praiseworthiness:
      type: amount
      label: Right or wrong
      help: >-
        How right the act is. Another's gives admiration or reproach, and their own gives pride or shame. With a `desirability`
        of the same sign it also gives gratitude or anger, or gratification or remorse.
      example: -5
    like:
      type: amount
      label: Liking for the one who acts
      help: It gives love of the actor, or hate if it is below 0.
      example: 4
      form: {fold: "Liking, fear and others’ fortunes"}
    fear:
      type: amount
      label: Fear
      help: It gives fear of the actor, if it is above 0.
      example: 3
      form: {fold: "Liking, fear and others’ fortunes"}
    other:
      type: expression
      label: Someone else whom it affects
      help: The character whom `for_other` is about.
      example: recipient
      form: {fold: "Liking, fear and others’ fortunes"}
    for_other:
      type: amount
      label: Good or bad for that one
      help: How good the event is for the `other`. With `desirability` it gives `happy_for`, `gloating`, `resentment` or `pity`.
      example: -4
      beside: {other: recipient}
      form: {fold: "Liking, fear and others’ fortunes"}
    failed:
      type: flag
      default: false
      label: It is about a failed attempt
      help: Whether it matches attempts that fail, in place of actions that are done.
      example: true
      form: {fold: "Liking, fear and others’ fortunes"}

tendency:
  title: A tendency
  help: What a strong emotion makes someone do, without a plan.
  at: story.characters.Jo.tendencies.0
  keys:
    emotion:
      type: word
      required: true
      words: [$emotion]
      label: Emotion
      help: The emotion that sets it off.
      example: anger
    at_least:
      type: number
      default: 1
      range: [0, 20]
      label: At least
      help: >-
        The intensity that one such emotion needs. An emotion stops at 10, so only advice can bring a higher number within
        reach.
      example: 7
    action:
      type: word
      required: true
      words: [$actions]
      label: Action
      help: What they do. Its own conditions have to hold too.
      example: cry
    target:
      type: word
      words: [$characters, anyone]
      label: Towards
      help: Who takes the action's second role. Left out, it is whoever the emotion is about, if that is someone else.
      example: anyone
    rest:
      type: whole
      default: 6
      range: [0, MAX_STEPS]
      label: Steps of rest after it
      help: The steps before it can be set off again.
      example: 3
    when:
      type: conditions
      label: Only when
      help: Conditions on `self` and the action's roles.
      example: not self.hurt

goal:
  title: A goal
  help: >-
    Something that an `affect` mind wants. They take it up when it matters to them, its `when` holds and it is not met already.
    They then plan for it with the story's actions.
  at: story.characters.Jo.goals.get_help
  like: [wish]
  keys:
    for:
      type: list of word
      words: [$characters]
      label: Whom it is about
      help: >-
        If it has the name of one of the story's standard `goals`, those who hold that goal's `roles`. Any other keys here then
        override that goal's own.
      example: Ada
      at: story.characters.Jo.goals.charm
      form: {without: [succeed, protect]}

wish:
  title: What is wanted
  help: The keys of a character's goal, and of a standard one.
  at: story.characters.Jo.goals.get_help
  keys:
    label:
      type: text
      label: Label
      help: Words that finish “gave up on…”. Left out, its name is used.
      example: asking for help
    importance:
      type: importance
      label: Importance
      help: How much it matters. A goal with no importance is pursued only on advice.
      example: {success: 6, failure: 2}
    succeed:
      type: conditions
      label: It succeeds when
      help: >-
        What they are after. Unless the story has news, each condition has to compare one piece of state with a constant or a
        character. A goal needs this or `protect`.
      example: [world.told, self.purse >= 5]
      form: {without: protect}
    when:
      type: conditions
      label: It is taken up when
      help: When they take it up.
      example: Ada.present
      form: {without: protect}
    fail:
      type: conditions
      label: It is lost when
      help: When it is lost, and they stop trying.
      example: self.hurt
      form: {without: protect}
    motive:
      type: variants
      label: As a motive
      help: What `<motive>` says in the line of an action that is taken for this goal.
      example: <self> has had enough.
    rest:
      type: whole
      default: 10
      range: [0, MAX_STEPS]
      label: Steps of rest after it
      help: The steps after it ends before it can be taken up again.
      example: 3
      form: {without: protect}
    protect:
      type: conditions
      label: It protects
      help: >-
        What they want to keep true, in place of `succeed`, `when`, `fail` and `rest`. They weigh any plan that
        risks it, by the importance of its `failure`. If it reads what someone believes, it is a secret, and they also work to
        put it right.
      example: not self.hurt
      beside: {succeed: ~}
      form: {without: succeed}

standard_goal:
  title: A standard goal
  help: An entry of the `goals` at the top of a story. Its conditions, its `label` and its `motive` can name its roles.
  at: story.goals.charm
  like: [wish]
  keys:
    roles:
      type: list of word
      most: MAX_ROLES
      label: Whom it is about
      help: Names for those whom it is about, besides `self`.
      example: [other]

importance:
  title: A goal’s importance
  help: How much a goal matters. Each part is held to between 0 and 10.
  at: story.characters.Jo.goals.get_help.importance
  keys:
    success:
      type: amount
      default: 0
      label: Success matters, 0 to 10
      help: How much they hope to succeed.
      example: 6
    failure:
      type: amount
      default: 0
      label: Failure matters, 0 to 10
      help: How much they fear to fail.
      example: 2

reliance:
  title: Help that is counted on
  help: An entry of `counts_on`.
  at: story.characters.Jo.counts_on.0
  keys:
    by:
      type: word
      words: [$characters]
      label: From
      help: Who is to do it. Left out, anyone may.
      example: Ada
    action:
      type: word
      required: true
      words: [$actions]
      label: Action
      help: The action that they wait for.
      example: greet
    chance:
      type: number
      default: 0.5
      range: [0, 1]
      label: Chance
      help: How likely they think it is at first. They learn from how it turns out.
      example: 0.6
