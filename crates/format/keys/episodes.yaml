# Places, episodes, talks and lessons. README.md says how an entry is written.

place:
  title: A place
  help: An entry of `places`. If any place has `ways`, or there are `objects`, a player perceives only what is near.
  at: story.places.study
  like: [thing]
  keys:
    backdrop:
      type: word
      default: plain
      words: [$backdrop]
      label: Backdrop
      help: The picture behind those who are there.
      example: library
    ways:
      type: list of word
      words: [$places]
      label: Ways to other places
      help: The places next to it. A way goes both ways.
      example: [hall]
    grid:
      type: pair
      range: [0, MAX_WORDS]
      label: Column and row on the map
      help: Its column and row on the map, from 0. Left out, places fill rows of four.
      example: [2, 0]
    start:
      type: map of value
      named: [$properties]
      label: Starting values
      help: >-
        Its own starting values of `properties`, and its `light`, which is `dark`, `lit` or `bright`. In the dark no object can
        be seen or used.
      example: {light: dark}
      form: {control: start, last: true}

object:
  title: An object
  help: An entry of `objects`.
  at: story.objects.diary
  like: [thing]
  keys:
    start:
      type: map of value
      named: [$properties]
      label: Starting values
      help: >-
        Its own starting values of `properties`, and either the `place` where it lies or its `holder`. With neither it is
        `nowhere`, until an effect brings it in.
      example: {holder: Ada, locked: true}
      form: {control: start, last: true}

fact:
  title: A fact
  help: An entry of `facts`.
  at: story.facts.will
  like: [thing]
  keys:
    text:
      type: note
      label: Its entry in the notebook
      help: Its entry in the player's notebook.
      example: There is a second will.
      form: {last: true}

thing:
  title: The names of a thing
  help: What a place, an object or a fact is called. Left out, each is made from its key.
  at: story.places.study
  keys:
    label:
      type: text
      label: Label
      help: Its name on a map or in a list.
      example: The study
    name:
      type: text
      label: What the story calls it
      help: Its name in a line.
      example: the study

episode:
  title: An episode
  help: >-
    An entry of `episodes`. Its opening takes a step, moves everyone to its place, and makes only its cast present. Nobody acts
    in its own text and effects, so they name characters directly. Feelings and memories carry over to the next.
  at: story.episodes.morning
  keys:
    title:
      type: text
      label: Title
      help: Its name for the audience. Left out, it is made from its key.
      example: A cold morning
    place:
      type: word
      required: true
      words: [$places]
      label: Place
      help: Where it is.
      example: hall
    cast:
      type: list of word
      required: true
      words: [$characters]
      label: Who is there at the start
      help: Who is there at the start. If turns go round, the first of these begins.
      example: [Jo, Ada]
    opening:
      type: narration
      label: Opening
      help: The narrator's first words, told after the effects of `do`.
      example: <Jo> has no coat.
    when:
      type: conditions
      label: Only when
      help: When it may be chosen.
      example: not world.told
    until:
      type: conditions
      label: It ends when
      help: Conditions that end it, once no question is waiting. It also ends after three steps in which nothing happens.
      example: world.told
    steps:
      type: whole
      default: 20
      range: [1, MAX_STEPS]
      label: Steps at most
      help: The steps after which it ends anyway.
      example: 5
    closing:
      type: narration
      label: Closing
      help: The narrator's last words, told after the effects of `then`.
      example: The bell rings.
    target:
      type: target
      label: Its own target for the director
      help: >-
        How the drama manager should have the player's character feel in it. This replaces the story's `arc` or `slope` until
        the next episode opens.
      example: {level: 6}
      form: {fold: Its own target for the director}
    do:
      type: effects
      label: Effects at its start
      help: Effects that set it up. Everyone knows of them.
      example: [Jo.purse = 0]
      form: {fold: "Setting up, cues and odds"}
    cues:
      type: list of cue
      most: MAX_CUES
      label: Cues
      help: Small events, such as an entrance or a bell. They are tested after each step, and each happens once in an episode.
      example: [{when: elapsed() >= 2, do: Ada.present = true, text: <Ada> comes in.}]
      form: {fold: "Setting up, cues and odds", new: {when: elapsed() >= 3, text: …}}
    then:
      type: effects
      label: Effects at its end
      help: Effects at its end.
      example: [Jo.hurt = false]
      form: {fold: "Setting up, cues and odds"}
    times:
      type: whole
      default: 1
      range: [1, MAX_STEPS]
      label: Times it can be played
      help: How often it may be played.
      example: 3
      form: {fold: "Setting up, cues and odds"}
    priority:
      type: amount
      default: 0
      label: Priority
      help: Of the episodes that fit, only those with the highest priority are in the draw.
      example: 1
      form: {fold: "Setting up, cues and odds"}
    weight:
      type: amount
      default: 1
      label: Weight
      help: Its share of the draw.
      example: 2
      form: {fold: "Setting up, cues and odds"}
    pause:
      type: whole
      default: 0
      range: [0, MAX_STEPS]
      label: Steps that pass before it
      help: The steps' worth of time that pass before it, in which feelings fade.
      example: 30
      form: {fold: "Setting up, cues and odds"}
    talk:
      type: flag
      default: true
      label: A talk follows
      help: Whether the story's `talk` follows it.
      example: false
      form: {fold: "Setting up, cues and odds"}
    tags:
      type: list of word
      label: Tags
      help: Words by which a lesson's switch turns it off.
      example: [physical]
      form: {fold: "Setting up, cues and odds"}

cue:
  title: A cue
  help: An entry of an episode's `cues`. It needs `do` or `text`.
  at: story.episodes.morning.cues.0
  like: [feeling]
  keys:
    when:
      type: conditions
      label: Only when
      help: When it happens.
      example: elapsed() >= 2
    chance:
      type: amount
      label: Chance
      help: The chance, from 0 to 1, that it happens in a step in which it could.
      example: 0.5
    do:
      type: effects
      label: Effects
      help: What it changes. Setting `present` makes an entrance or an exit.
      example: [Ada.present = true]
    text:
      type: variants
      label: Narration
      help: What the narrator says.
      example: <Ada> comes in.

talk:
  title: The talk
  help: >-
    After an episode, one character is alone with the audience. They greet them, say how the last advice went, and ask for more.
    In its speech, `self` is the one who asks.
  at: story.talk
  like: [feeling]
  keys:
    with:
      type: word
      required: true
      words: [$characters]
      label: Who asks for advice
      help: Who asks. They need an `affect` mind.
      example: Jo
    place:
      type: word
      words: [$places]
      label: Place
      help: Where it is. Left out, it is in the episode's place.
      example: study
    when:
      type: conditions
      label: Only when
      help: Conditions without which there is no talk.
      example: not world.told
    greet:
      type: variants
      label: Greeting
      help: What they say first.
      example: Hello again.
    ask:
      type: variants
      required: true
      label: Asking
      help: How they ask.
      example: "What should I do?"
    ask_again:
      type: variants
      label: Asking again
      help: How they ask after they have refused some advice.
      example: "Have you got another idea?"
    leave:
      type: variants
      label: Leaving without advice
      help: What they say if no advice is given, or they have refused the last kind.
      example: See you later.
    do_you_mean:
      type: variants
      label: When unsure of typed words
      help: What is shown when typed words might be one of a few kinds of advice.
      example: "Do you mean this?"
      form: {fold: Typed advice}
    not_understood:
      type: variants
      label: When typed words are not understood
      help: What is shown when typed words are not understood.
      example: "Can you say it another way?"
      form: {fold: Typed advice}
    about_themselves:
      type: variants
      label: When a child writes about their own life
      help: What is shown when typed words seem to be about the writer's own life. Whom to tell is added, unless this names them.
      example: No person reads this. Please talk to <lesson.adult>.
      form: {fold: Typed advice}
    synonyms:
      type: list of list of word
      most: MAX_WORDS
      label: Words that mean the same
      help: Lists of words that can stand for each other in typed advice.
      example: [[teacher, adult, grown up]]
      form: {fold: Typed advice}

advice:
  title: A kind of advice
  help: >-
    An entry of `advice`. Advice sways a character, and never commands them. It holds until another kind is accepted, and adds
    up if the same kind is.
  at: story.advice.tell_adult
  keys:
    label:
      type: text
      required: true
      label: Words on its button
      help: The words on its button.
      example: Tell a grown-up
    phrases:
      type: list of word
      most: MAX_WORDS
      label: Ways to type it
      help: >-
        Ways to type it. List short phrases with different key words, and write a name as `<Ada>` so that it follows a renaming.
      example: [tell a teacher, ask for help]
    goals:
      type: list of word
      words: [$goals]
      label: Goals that it makes matter more
      help: The goals that it raises. Accepting it adds 2 to both their importances.
      example: [get_help]
    text:
      type: variants
      label: Narration
      help: What the narrator says before the answer.
      example: You tell <self> to find a grown-up.
    accept:
      type: variants
      required: true
      label: Accepting it
      help: What they say when they accept it.
      example: OK. I'll try.
    refuse:
      type: list of refusal
      label: Refusing it
      help: When they refuse it. The first that holds is used, and that kind is no longer on offer in the talk.
      example: [{when: "feels(self, fear) > 7", say: I'm too scared.}]
      form: {new: {when: "feels(self, fear) > 7", say: I can't.}}
    report:
      type: report
      label: Saying how it went
      help: What they say of it at the next talk.
      example: {worked: I did it!}
      form: {fold: Saying how it went}
    when:
      type: conditions
      label: Only when
      help: When it is on offer.
      example: not world.told
      form: {fold: "Conditions, effects and tags"}
    do:
      type: effects
      label: Effects
      help: What accepting it changes.
      example: [self.posture = standing]
      form: {fold: "Conditions, effects and tags"}
    worked:
      type: conditions
      label: It has worked when
      help: How to tell, at the end of an episode, that it has worked. Left out, it has if one of its goals succeeded.
      example: world.told
      form: {fold: "Conditions, effects and tags"}
    tendencies:
      type: list of word
      words: [$actions]
      label: Tendencies that it eases
      help: The actions whose tendencies it eases. Accepting it lowers by 2 the intensity that they need.
      example: [cry]
      form: {fold: "Conditions, effects and tags"}
    negated:
      type: word
      words: [$advice]
      label: The advice that “don’t do this” means
      help: The kind of advice to ask about when “don't” is typed before one of its phrases.
      example: keep_quiet
      form: {fold: "Conditions, effects and tags"}
    tags:
      type: list of word
      label: Tags
      help: Words by which a lesson's switch turns it off and, if it is `felt`, by which reactions know it.
      example: [physical]
      form: {fold: "Conditions, effects and tags"}
    felt:
      type: flag
      default: false
      label: The one who asks feels it
      help: Whether the one who asks reacts to it, as to an event with its name and tags.
      example: true
      form: {fold: "Conditions, effects and tags"}

refusal:
  title: A refusal
  help: An entry of `refuse`.
  at: story.advice.tell_adult.refuse.0
  keys:
    when:
      type: conditions
      required: true
      label: Only when
      help: When they refuse.
      example: "feels(self, fear) > 7"
    say:
      type: variants
      required: true
      label: Speech
      help: What they say.
      example: I'm too scared.

report:
  title: A report on advice
  help: What is said of advice at the next talk. It has been tried if they acted on one of its goals or tendencies.
  at: story.advice.tell_adult.report
  keys:
    worked:
      type: variants
      label: It worked
      help: What they say if it worked.
      example: I did it!
    failed:
      type: variants
      label: It did not work
      help: What they say if they tried it, and it did not work.
      example: It didn't work.
    untried:
      type: variants
      label: It was not tried
      help: What they say if they did not try it.
      example: I didn't get the chance.

lesson:
  title: A lesson
  help: What a teacher reads and sets. A story that has this gets a teacher's guide and a pupil's view.
  at: story.lesson
  keys:
    adult:
      type: text
      label: Whom a child should tell
      help: Whom a child should go to. A line inserts it as `<lesson.adult>`.
      example: your teacher
    helpline:
      type: text
      label: A helpline, if you want one named
      help: A helpline. A line inserts it as `<lesson.helpline>`, and in a condition `lesson.helpline` is whether there is one.
      example: the number on the classroom door
    aims:
      type: list of note
      most: MAX_WORDS
      label: Aims
      help: What the lesson is for.
      example: [Know whom to ask for help.]
    timing:
      type: list of lesson_part
      label: Timing
      help: The parts of the lesson, in order.
      example: [{minutes: 5, activity: Introduce the story.}]
      form: {new: {minutes: 5, activity: …}}
    short:
      type: list of lesson_part
      label: A shorter version
      help: The parts of the lesson when there is little time.
      example: [{minutes: 15, activity: Play the story as a class.}]
      form: {new: {minutes: 5, activity: …}}
    worksheet:
      type: list of note
      most: MAX_WORDS
      label: Worksheet
      help: The tasks on a pupil's worksheet. Each is printed with room to answer.
      example: [Write down what you would say.]
    exit:
      type: list of note
      most: MAX_WORDS
      label: Exit questions
      help: What each pupil answers at the foot of the worksheet.
      example: ["Whom could you tell?"]
    letter:
      type: list of note
      most: MAX_WORDS
      label: Letter home
      help: The paragraphs of a letter to families.
      example: [This week our class is learning about teasing.]
    questions:
      type: list of note
      most: MAX_WORDS
      label: Questions for discussion
      help: What to discuss.
      example: ["Who could have helped?"]
    disclosure:
      type: list of note
      most: MAX_WORDS
      label: If a child confides in you
      help: What a teacher should do if a child confides in them.
      example: [Listen, and follow your school's policy.]
    typing:
      type: flag
      default: true
      label: Advice can be typed
      help: With `false`, advice is given only by buttons.
      example: false
    switches:
      type: map of switch
      most: MAX_WORDS
      label: What a teacher can turn off
      help: What a teacher can turn off, by name. In a condition, `lesson.physical` is whether that one is on.
      example: {teasing: {label: Teasing, tags: [harm]}}
      form: {new: {tags: $tags}}

lesson_part:
  title: A part of a lesson
  help: An entry of `timing` or `short`.
  at: story.lesson.timing.0
  keys:
    minutes:
      type: whole
      required: true
      range: [0, 1440]
      label: Minutes
      help: How long it takes.
      example: 10
    activity:
      type: note
      required: true
      label: Activity
      help: What is done in it.
      example: Watch the first scene together.

switch:
  title: A switch
  help: >-
    When it is off, it takes away every action, happening, episode and kind of advice that has one of its tags. The teacher's
    guide then leaves out their lines.
  at: story.lesson.switches.teasing
  keys:
    label:
      type: text
      label: Label
      help: What the teacher sees. Left out, it is made from its name.
      example: Name-calling
    tags:
      type: list of word
      required: true
      words: [$tags]
      label: Tags
      help: The tags of what it takes away.
      example: [harm]
    on:
      type: flag
      default: true
      label: It is on
      help: Whether it is on, until a teacher chooses.
      example: false
