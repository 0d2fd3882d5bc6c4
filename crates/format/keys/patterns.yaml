# Stories to look for in a run. README.md says how an entry is written.

pattern:
  title: A pattern
  help: >-
    An entry of `patterns`. A match is one event for each entry of its `events`, in order. Its text can use its variables and
    three numbers: `date`, the event's year or step; `gap`, the time since the event before; and `span`, the time since the
    first.
  at: story.patterns.revenge
  keys:
    label:
      type: text
      label: Label
      help: Its name for a reader.
      example: Getting even
    title:
      type: variants
      label: Title
      help: The heading of a find.
      example: <victim> gets even
    events:
      type: list of pattern_event
      required: true
      most: MAX_PATTERN_EVENTS
      label: Its events, in order
      help: The events to look for. An event of the run may serve in many matches.
      example: [{tags: [harm], roles: {agent: bully, recipient: victim}}, {action: cry, roles: {agent: victim}}]
      form: {new: {action: $actions, roles: {$roles: a}}}
    unless:
      type: list of exception
      most: MAX_PATTERN_EVENTS
      label: Unless this comes between
      help: Events that spoil a match if they lie between two of its own.
      example: [{between: [1, 2], action: greet}]
      form: {new: {between: [1, 2], action: $actions}}
    within:
      type: number
      range: [0, MAX_NUMBER]
      label: Within, in years or steps
      help: >-
        The most time from its first event to its last: whole years if events have a year, and otherwise steps.
      example: 50
      form: {fold: "Time, interest and conditions"}
    lasting:
      type: number
      range: [0, MAX_NUMBER]
      label: Lasting at least
      help: The least time from its first event to its last.
      example: 5
      form: {fold: "Time, interest and conditions"}
    interest:
      type: number
      default: 1
      range: [0, MAX_NUMBER]
      label: Interest
      help: What the rank of its finds is multiplied by.
      example: 1.5
      form: {fold: "Time, interest and conditions"}
    when:
      type: conditions
      label: Only when
      help: Conditions on its variables, at the point to which the story has been run.
      example: victim.hurt
      form: {fold: "Time, interest and conditions"}
    closing:
      type: variants
      label: Closing
      help: The last words of a find.
      example: They have not spoken since.
    distinct:
      type: flag
      default: true
      label: Its variables are different people
      help: With `false`, different variables may be the same character.
      example: false
      form: {fold: "Time, interest and conditions"}

event_filter:
  title: The events that fit
  help: What an entry of a pattern's `events` or `unless` asks of an event.
  at: story.patterns.revenge.events.0
  keys:
    action:
      type: list of word
      words: [$actions]
      label: Actions
      help: Its action, or one of a list.
      example: [tease, greet]
    tags:
      type: list of word
      words: [$tags]
      label: With all these tags
      help: Tags that it has to have.
      example: [harm]
    not_tags:
      type: list of word
      words: [$tags]
      label: With none of these tags
      help: Tags that it cannot have.
      example: [kind]
    roles:
      type: map of word
      most: MAX_ROLES
      named: [$roles]
      label: Who holds each role
      help: >-
        A variable for each role, which is the same character all through the pattern. The name of one of the story's characters
        asks for that one.
      example: {agent: bully, recipient: victim}
      form: {new: a}
    tale:
      type: tale_filter
      label: The tale that it tells or denies
      help: What the claim that it tells or denies has to be like.
      example: {is_true: false}
      form: {fold: Its tale}

tale_filter:
  title: The tales that fit
  help: What an entry of a pattern asks of the claim that an event tells or denies.
  at: story.patterns.revenge.events.0.tale
  keys:
    is_true:
      type: word
      words: ["true", "false"]
      label: It is true
      help: Whether what it claims has happened.
      example: "false"
    origin:
      type: word
      words: [did, saw, invented, inferred, mistook]
      label: How it began
      help: How the tale began, if it is followed back from teller to teller.
      example: invented
    began_by:
      type: word
      label: Who began it
      help: A variable for the one with whom it began.
      example: liar
    called:
      type: word
      label: A name for the tale
      help: A variable for the tale itself, so that other entries can ask for the same one. Text and conditions cannot read it.
      example: story
    action:
      type: word
      words: [$actions]
      label: Action
      help: The action that it claims was done.
      example: steal
    roles:
      type: map of word
      most: MAX_ROLES
      named: [$roles]
      label: Who holds each role
      help: A variable for each of the claim's roles.
      example: {agent: victim}
      form: {new: a}

pattern_event:
  title: An event of a pattern
  help: An entry of a pattern's `events`.
  at: story.patterns.revenge.events.1
  like: [event_filter]
  keys:
    text:
      type: variants
      label: Retold as
      help: What a find says of it, in place of its own line.
      example: <victim> waited <gap> steps.
    caused_by:
      type: whole
      label: Caused by event number
      help: The number, from 1, of an earlier entry whose event has to be among its causes.
      example: 1
      form: {fold: Causes and conditions}
    when:
      type: conditions
      label: Only when
      help: Conditions on its own variables, at the end of its step.
      example: victim.hurt
      form: {fold: Causes and conditions}
    quote:
      type: flag
      default: false
      label: Quote the event’s own line too
      help: Whether its own line follows the `text`.
      example: true
      form: {fold: Causes and conditions}

exception:
  title: What spoils a match
  help: >-
    An entry of `unless`. It is judged with the finished match's variables, and a variable that appears only here is anyone at
    all.
  at: story.patterns.revenge.unless.0
  like: [event_filter]
  keys:
    between:
      type: pair
      required: true
      label: Between these two events
      help: The numbers, from 1, of the two events that it has to lie between.
      example: [1, 2]
