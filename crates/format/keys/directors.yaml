# Directors, and what they can do. README.md says how an entry is written.

director:
  title: The director
  help: Every key is allowed under every `kind`, so the same file can be tried under each.
  at: story.director
  keys:
    kind:
      type: word
      default: none
      words: [$director]
      label: Kind
      help: >-
        With `none`, everyone does what they like best. With `double_appraisal`, they do whichever of their wishes would stir
        the others most. With `ddm`, a drama manager picks who acts, so that the player's character follows an arc. With `plot`,
        a director keeps a `plot` on time.
      example: ddm
    user:
      type: word
      words: [$characters]
      label: The player’s character
      help: >-
        The character whom a person plays. Left out, it is the first with `mind: player`.
      example: Jo
    mode:
      type: word
      default: predictive
      words: [$mode]
      label: Mode
      help: >-
        When the `plot` director steps in. With `watch` it never does, and with `reactive` it does once a window is missed. With
        `predictive` it also does when a window looks unlikely to be met, and with `blind` it also does by lot.
      example: reactive
      form: {only: {kind: plot}}
    lead:
      type: whole
      default: 4
      range: [0, MAX_FORECAST_TURNS]
      label: Turns of warning
      help: In `predictive` mode, how many turns before a window closes the director may step in.
      example: 6
      form: {only: {kind: plot}}
    rate:
      type: number
      default: 0.2
      range: [0, 1]
      label: Chance of stepping in
      help: In `blind` mode, the chance that the director steps in after each turn.
      example: 0.5
      form: {only: {mode: blind}}
    measure:
      type: list of amount
      label: What is steered
      help: >-
        What the drama manager steers, or several things to add up. Here `self` is the player's character, and an emotion's
        name, `negative`, `positive`, `mood` and `conflict` are theirs. Left out, it is `negative - positive`, or `conflict` for
        a `forces` mind.
      example: distress - joy
      form: {only: {kind: [none, double_appraisal, ddm]}}
    arc:
      type: list of arc_point or pair
      most: MAX_ARC_POINTS
      label: Arc
      help: >-
        The levels that the measure should pass through, each a step and a level, in order. The line is flat before its first
        point and after its last.
      example: [[0, 0], [12, 3], [24, -2]]
      form: {control: arc, only: {kind: [none, double_appraisal, ddm]}, new: [0, 0]}
    slope:
      type: number or word
      words: [low, medium, high]
      label: Slope, in place of a level
      help: In place of an `arc`, the change that is wanted in each step. The words stand for 1, 3 and 6.
      example: low
      beside: {arc: ~}
      form: {fold: "Slope, shortlist and tolerance"}
    horizon:
      type: whole
      default: 1
      range: [1, MAX_STEPS]
      label: Steps to close a gap in
      help: The most steps over which a gap from the arc is closed.
      example: 3
      form: {fold: "Slope, shortlist and tolerance"}
    shortlist:
      type: whole
      default: 3
      range: [1, MAX_SHORTLIST]
      label: Offers on a shortlist
      help: How many of their possible actions each character proposes.
      example: 5
      form: {fold: "Slope, shortlist and tolerance"}
    proposers:
      type: whole
      range: [1, MAX_CHARACTERS]
      label: Characters to follow up
      help: The most characters whose offers the drama manager follows up in a step. It takes those whose offers come nearest to the target. Left out, it follows up everyone's, which is slow in a large cast.
      example: 6
      form: {fold: "Slope, shortlist and tolerance"}
    in_a_row:
      type: whole
      range: [1, MAX_STEPS]
      label: The most turns running for one character
      help: The most turns running that the drama manager gives one character. Replies do not count. Left out, there is no such cap.
      example: 2
      form: {fold: "Slope, shortlist and tolerance"}
    tolerance:
      type: number
      range: [0, MAX_NUMBER]
      label: Tolerance
      help: How far from what is wanted an action can be and still suit. Left out, it is a fifth of the arc's height, or else 0.5.
      example: 1
      form: {fold: "Slope, shortlist and tolerance"}
    use_happenings:
      type: flag
      default: true
      label: Use happenings
      help: Whether the drama manager may call for `happenings`.
      example: false
      form: {fold: "Slope, shortlist and tolerance"}

arc_point:
  title: A point of an arc
  help: The longer way to write `[20, 5]`.
  at: story.director.arc.0
  keys:
    step:
      type: whole
      required: true
      range: [0, MAX_STEPS]
      label: Step
      help: The step.
      example: 0
    level:
      type: number
      required: true
      label: Level
      help: What the measure should be then.
      example: 5

target:
  title: An episode’s target
  help: What the drama manager aims at in one episode. It needs a `level` or a `slope`.
  at: story.episodes.morning.target
  keys:
    level:
      type: number
      label: Level to reach
      help: What the measure should be by the episode's last step.
      example: 6
    slope:
      type: number or word
      words: [low, medium, high]
      label: Slope, in place of a level
      help: The change that is wanted in each step. The words stand for 1, 3 and 6.
      example: low
      beside: {level: ~}
    measure:
      type: list of amount
      label: What is steered
      help: What is steered in this episode, if not the director's own `measure`.
      example: fear

happening:
  title: A happening
  help: >-
    An entry of `happenings`. It comes in place of anyone's action, when none is within the `tolerance` and it is nearer than
    any. It never comes in place of a reply. A game can also fire one. Nobody acts in it, so it names characters directly.
  at: story.happenings.blackout
  keys:
    text:
      type: variants
      required: true
      label: Narration
      help: What the narrator says.
      example: The lights go out.
    label:
      type: text
      label: Label
      help: Its name in Backstage.
      example: A power cut
    tags:
      type: list of word
      label: Tags
      help: >-
        Words by which reactions, `happened` and a lesson's switches know it, as they do by its name. Only a reaction that reads
        no role can match it.
      example: [mishap]
    when:
      type: conditions
      label: Only when
      help: When it may come.
      example: step > 5
    do:
      type: effects
      label: Effects
      help: What it changes.
      example: [hall.light = dark]
    once:
      type: flag
      default: false
      label: It happens only once
      help: Whether it happens at most once in the story.
      example: true
    cooldown:
      type: whole
      range: [0, 999999999]
      label: Steps before it can happen again
      help: The steps after it in which it cannot come again.
      example: 10
    felt:
      type: flag
      default: true
      label: Its witnesses feel it
      help: With `false`, nobody reacts to it.
      example: false
    cues:
      type: map of value
      label: Cues for a game
      help: Anything that a game should know when it happens, such as a sound or an animation. Its event carries them as they are.
      example: {sound: door_slam, shake: 0.4}
      form: {fold: Cues for a game, by: Kind of cue, new: something}

plot_point:
  title: A plot point
  help: >-
    An entry of `plot`. It is active once those that it comes after are done. It is performed at the end of the first step in
    which its window has opened and its conditions hold, even if that is late. One point is performed in a step.
  at: story.plot.alone
  like: [response, feeling]
  keys:
    label:
      type: text
      label: Label
      help: Its name in Backstage.
      example: Alone at last
    after:
      type: list of word
      words: [$points]
      label: Comes after
      help: The points that have to be done first.
      example: [arrival]
    window:
      type: span
      range: [0, MAX_STEPS]
      label: Window, in the player’s turns
      help: >-
        The last of the player's turns that is on time, or the first and the last, counted from the latest point that it comes
        after. With no window it is never directed.
      example: [2, 10]
    when:
      type: list of condition or classed_condition
      most: MAX_PLOT_ENTRIES
      label: Only when
      help: >-
        Its conditions, which can use the story's `variables`. Variables of one kind have different holders, and the player is
        never one.
      example: [Sam.place == study]

classed_condition:
  title: A condition with a class
  help: >-
    A plot point's condition that says which `directions` can help with it. One about a place, knowledge or an object has its
    class already.
  at: story.plot.alone.when.0
  keys:
    that:
      type: condition
      required: true
      label: Only when
      help: The condition.
      example: Ada.hurt
      form: {short: Class…}
    class:
      type: word
      required: true
      label: Class of condition
      help: A word of your own, which a direction's `class` can name.
      example: nerve

direction:
  title: A direction
  help: >-
    An entry of `directions`. It is written once for a class of condition, and is told what the unmet condition is about as
    `who`, `where`, `fact` and `thing`. It is never given if the player could catch it out.
  at: story.directions.clock
  like: [response, feeling]
  keys:
    label:
      type: text
      label: Label
      help: Its name in “See the strings”.
      example: The clock
    class:
      type: word
      required: true
      words: [$class, $classes]
      label: Class of condition
      help: >-
        The conditions that it helps with: being somewhere, knowing something, having something, or a class of your own.
      example: knowledge
    obtrusiveness:
      type: number
      required: true
      range: [0, 10]
      label: Obtrusiveness, 0 to 10
      help: How much it shows the director's hand. The least obtrusive is tried first.
      example: 4
    when:
      type: conditions
      label: Only when
      help: When it may be given. `left` is the player's turns until the window closes, and is below 0 once it has.
      example: [who == Sam, left <= 0]
    with:
      type: map of word
      most: MAX_ROLES
      words: [character, place, object, fact]
      label: Variables
      help: Variables of its own, for which the director finds holders.
      example: {helper: character}
      form: {fold: "Variables, preference and repair", new: character}
    prefer:
      type: amount
      label: Prefer the casting with the highest
      help: A score for the holders of its variables. The two best castings are tried.
      example: "-distance(helper, who)"
      beside: {with: {helper: character}}
      form: {fold: "Variables, preference and repair"}
    cooldown:
      type: whole
      default: 3
      range: [0, MAX_STEPS]
      label: Turns before it can be given again
      help: The player's turns before it can be given again.
      example: 5
      form: {fold: "Variables, preference and repair"}
    repair:
      type: flag
      default: false
      label: It repairs the impossible
      help: Whether it is for a point that has become impossible, and not only unlikely.
      example: true
      form: {fold: "Variables, preference and repair"}

trigger:
  title: A trigger
  help: >-
    An entry of `triggers`, after Table 2 of Louchart and others (2005). It counts some of the player's turns, and then answers
    them. In it, `self` is the player.
  at: story.triggers.prompt
  like: [response, feeling]
  keys:
    on:
      type: word
      required: true
      words: [$on]
      label: When the player is
      help: >-
        The turns that it counts. An `idle` player passes when they could act. A `reckless` or `out_of_role` one does one of the
        `actions`. A `stuck` one does not know the `fact`. One with a `wrong_goal` meets the conditions, or does one of the
        `actions`.
      example: idle
    after:
      type: whole
      range: [1, MAX_STEPS]
      label: After this many turns
      help: >-
        How many such turns it waits for. With `actions` they add up, and it is 1 if left out. Otherwise they have to be in a
        row, and it is 3.
      example: 2
    times:
      type: whole
      range: [1, MAX_STEPS]
      label: Times it can be played
      help: How often it can fire. Left out, there is no limit.
      example: 3
    fact:
      type: word
      words: [$facts]
      label: Thing to learn
      help: The fact that a `stuck` player does not know.
      example: will
      beside: {on: stuck}
      form: {only: {on: stuck}}
    actions:
      type: list of word
      words: [$actions, $tags]
      label: Actions
      help: The actions that it counts, by name or by tag.
      example: [harm]
      beside: {on: reckless}
      form: {only: {on: [reckless, out_of_role, wrong_goal]}}
    when:
      type: conditions
      label: Only when
      help: Conditions without which a turn does not count.
      example: self.place == hall
    with:
      type: map of word
      most: MAX_ROLES
      words: [character, place, object, fact]
      label: Variables
      help: Variables of its own, for which holders are found.
      example: {helper: character}
      form: {fold: Variables and label, new: character}
    label:
      type: text
      label: Label
      help: Its name in Backstage.
      example: A gentle nudge
      form: {fold: Variables and label}

response:
  title: What a director does
  help: The keys that plot points, directions and triggers share. They take effect in this order.
  at: story.plot.alone
  keys:
    at:
      type: expression
      label: Where it happens
      help: Where its text, sound and scene happen. Left out, it is where the player is.
      example: study
      form: {fold: Place and sound}
    text:
      type: variants
      label: Narration
      help: What the narrator says.
      example: The door swings shut.
    do:
      type: effects
      label: Effects
      help: What it changes.
      example: [study.light = dark]
    teaches:
      type: list of expression
      words: [$facts]
      label: What those in earshot learn
      help: The `facts` that everyone in earshot learns.
      example: will
      form: {fold: "Facts, goals and timing"}
    goals:
      type: list of given_goal
      most: MAX_PLOT_ENTRIES
      label: Goals that it gives
      help: Goals of their own that `affect` minds take up at once, whatever their `when`, and put first.
      example: [{for: Jo, goal: get_help}]
      form: {fold: "Facts, goals and timing", new: {for: $characters, goal: $goals}}
    act:
      type: order
      label: An action that it orders
      help: An action that is done on its actor's next turn, if its conditions hold then.
      example: {action: cry, roles: {agent: Jo}}
      form: {fold: An action that it orders}
    hasten:
      type: flag
      default: false
      label: It opens the plot’s windows at once
      help: Whether the windows of the active plot points open now.
      example: true
      form: {fold: "Facts, goals and timing"}
    sound:
      type: narration
      label: Caption of a sound
      help: The caption of a sound, which is heard in other places as an event of its own.
      example: A clock chimes.
      form: {fold: Place and sound}
    carries:
      type: whole
      default: 3
      range: [0, MAX_WORDS]
      label: Ways that a sound carries
      help: How many ways off its `sound` is heard.
      example: 1
      beside: {sound: A clock chimes.}
      form: {fold: Place and sound}
    scene:
      type: list of scene_line
      most: MAX_PLOT_ENTRIES
      label: Its lines, in order
      help: A short scene, which is told whole in one step.
      example: [{speaker: Ada, say: He never came down to supper.}]
      form: {fold: Scene, new: {text: …}}

scene_line:
  title: A line of a scene
  help: An entry of a `scene`. Each line that is to be felt needs its own `felt`.
  at: story.plot.arrival.scene.0
  like: [words, feeling]
  keys:
    speaker:
      type: expression
      label: Speaker
      help: Who speaks. A line with `say` needs one.
      example: Ada
    gesture:
      type: word
      words: [$gesture]
      label: Gesture on stage
      help: What the speaker is seen to do.
      example: whisper
      form: {fold: "Gesture, facts and conditions"}
    teaches:
      type: list of expression
      words: [$facts]
      label: What those in earshot learn
      help: The `facts` that everyone in earshot learns.
      example: will
      form: {fold: "Gesture, facts and conditions"}
    when:
      type: conditions
      label: Only when
      help: Conditions without which the line is left out.
      example: Jo.present
      form: {fold: "Gesture, facts and conditions"}

given_goal:
  title: A goal that is given
  help: An entry of a director's `goals`.
  at: story.plot.arrival.goals.0
  keys:
    for:
      type: expression
      required: true
      label: To
      help: Who takes it up.
      example: Jo
    goal:
      type: word
      required: true
      words: [$goals]
      label: Goal
      help: One of their own goals.
      example: get_help

order:
  title: An action that is ordered
  help: What `act` holds.
  at: story.plot.arrival.act
  keys:
    action:
      type: word
      required: true
      words: [$actions]
      label: Action
      help: The action.
      example: cry
    roles:
      type: map of expression
      required: true
      named: [$roles]
      label: Who holds each role
      help: The holder of each of its roles.
      example: {agent: Jo}
      form: {new: $characters}
