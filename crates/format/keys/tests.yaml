# What a story says should hold of it. README.md says how an entry is written.

test:
  title: A test
  help: >-
    An entry of `tests`. It tells the story from each of its seeds, and counts the runs that have an outcome. It has one of
    `always`, `never`, `sometimes` and `share`.
  at: story.tests.someone cries
  keys:
    seeds:
      type: word
      default: 0..99
      label: Seeds
      help: One seed, or the first and the last, which both count.
      example: 0..19
    always:
      type: outcome
      label: In every run
      help: An outcome that every run has to have.
      example: {until: step >= 2}
      beside: {sometimes: ~}
      form: {without: [never, sometimes, share]}
    never:
      type: outcome
      label: In no run
      help: An outcome that no run may have. For a rule about every step, write its opposite under `until`.
      example: {until: Ada.purse > 90}
      beside: {sometimes: ~}
      form: {without: [always, sometimes, share]}
    sometimes:
      type: outcome
      label: In some run
      help: An outcome that at least one run has to have.
      example: {until: happened(cry)}
      form: {without: [always, never, share]}
    share:
      type: share
      label: In a share of the runs
      help: An outcome, with the share of the runs that should have it.
      example: {until: happened(cry), at_least: 0.3}
      beside: {sometimes: ~}
      form: {without: [always, never, sometimes]}
    set:
      type: map of value
      most: MAX_STATE_ENTRIES
      label: Settings
      help: Changes to the story for this test alone, each by a path as `--set` takes it.
      example: {Ada.purse: 10}
      form: {fold: "Settings, length and moves", by: Path}
    steps:
      type: whole
      range: [1, MAX_STEPS]
      label: Steps
      help: The most steps in a run. Without it a run goes as far as `run` would take it.
      example: 40
      form: {fold: "Settings, length and moves"}
    player:
      type: word or player
      words: [own, random, contrary, $policies, $advice]
      label: Simulated player
      help: Who makes a person's moves when there is no input, as `player.policy` does for the whole story.
      example: random
      form: {fold: "Settings, length and moves"}
    inputs:
      type: list of input
      most: MAX_STEPS
      label: Inputs
      help: What a person does in every run. A run in which one of them is refused fails the test.
      example: [{step: 1, action: cry, roles: {agent: Jo}}]
      form: {fold: "Settings, length and moves", new: {step: 1, pass: true}}

outcome:
  title: An outcome
  help: What a test looks for in a run. It has one of these keys.
  at: story.tests.someone cries.sometimes
  keys:
    ending:
      type: word
      words: [$endings]
      label: The ending
      help: The story ends in this way.
      example: done
      beside: {until: ~}
      form: {without: [pattern, until]}
    pattern:
      type: word
      words: [$patterns]
      label: The pattern
      help: The sifter finds this pattern.
      example: revenge
      beside: {until: ~}
      form: {without: [ending, until]}
    until:
      type: condition
      label: The condition
      help: This holds after some step.
      example: world.told
      form: {without: [ending, pattern]}

share:
  title: A share of the runs
  help: An outcome, with `at_least`, `at_most` or both.
  like: [outcome]
  at: story.tests.it is often told.share
  keys:
    at_least:
      type: number
      range: [0, 1]
      label: At least
      help: The least share of the runs that should have the outcome.
      example: 0.3
      form: {last: true}
    at_most:
      type: number
      range: [0, 1]
      label: At most
      help: The greatest share of the runs that may have it.
      example: 0.9
      form: {last: true}

input:
  title: An input
  help: An entry of a test's `inputs`. It has the keys of a line in a file of inputs.
  at: story.tests.it is often told.inputs.0
  keys:
    step:
      type: whole
      required: true
      label: Step
      help: The step that it applies to, from 1.
      example: 2
    action:
      type: word
      words: [$actions]
      label: Action
      help: An action, which takes the step's turn.
      example: cry
    roles:
      type: map of value or claim
      label: Holders
      help: Who or what holds each of the action's roles.
      example: {agent: Jo}
      form: {by: Role}
    advice:
      type: word
      words: [$advice]
      label: Advice
      help: The kind of advice that is given in a talk.
      example: tell_adult
    pass:
      type: flag
      default: false
      label: Pass
      help: Whether the turn goes by.
      example: false
    set:
      type: map of value
      label: New values
      help: Values of state that are set at the start of the step.
      example: {Ada.purse: 5}
      form: {fold: Other inputs, by: Path}
    control:
      type: map of word
      label: Control
      help: Who moves for each of some characters from this step on, such as `person` or `own`.
      example: {Jo: person}
      form: {fold: Other inputs, by: Name}
    happening:
      type: word
      label: Happening
      help: One of the story's `happenings`, which comes at the start of the step.
      example: blackout
      form: {fold: Other inputs}
    visit:
      type: map of value
      label: Visit
      help: In a town, the `host` of a visit that begins, and perhaps its `kind`.
      example: {host: Ada}
      form: {fold: Other inputs, by: Key}

claim:
  title: A claim in an input
  help: That an action was done, with these holders.
  at: story.tests.it is often told.inputs.1.roles.tale
  keys:
    action:
      type: word
      words: [$actions]
      required: true
      label: Action
      help: What is said to have been done.
      example: steal
    roles:
      type: map of value or claim
      required: true
      label: Holders
      help: Who is said to have held each of its roles.
      example: {agent: Ada}
      form: {by: Role}
