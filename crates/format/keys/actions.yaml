# Actions, and what they change. README.md says how an entry is written.

action:
  title: An action
  help: >-
    An entry of `actions`. A character does it on their turn, unless it has a `rate`, `founding`, `after` or `instead_of`. With
    one of those it is a life event, which happens by itself.
  at: story.actions.tease
  like: [words]
  keys:
    roles:
      type: list of word
      required: true
      label: Who takes part
      help: Names for those who take part. The first acts, the second is the one addressed, and no character holds two.
      example: [agent, recipient]
      form: {control: roles}
    do:
      type: effects
      label: Effects
      help: >-
        What it changes, in order. A `forces` mind takes an action whose effects move it towards its ideals or repay someone,
        and an `affect` mind plans with them.
      example: [recipient.hurt = true, agent.purse += 1]
    when:
      type: conditions
      label: Only when
      help: Conditions, which all have to hold. A plan tries to bring them about.
      example: [agent.purse > 0, not recipient.hurt]
    gesture:
      type: word
      words: [$gesture]
      label: Gesture on stage
      help: What the actor is seen to do on the stage.
      example: point
      form: {last: true}
    label:
      type: variants
      label: Label
      help: The action as a choice, on a button or in a list. Left out, its name is used.
      example: Hush <recipient>
      form: {fold: "Replies, limits and labels"}
    recalled:
      type: variants
      label: As a memory
      help: The action as a memory, in words that finish “Mabel, who…”. Left out, “Why?” quotes the label.
      example: hushed <recipient>
      form: {fold: "Replies, limits and labels"}
    urge:
      type: amount
      label: Urge
      help: >-
        A reason to do it for its own sake. A `forces` mind adds this to its score. An `affect` mind with no feeling or plan to
        act on does the action with the highest urge, if that is above 0.
      example: 0.3
      form: {fold: "Replies, limits and labels"}
    once:
      type: flag
      default: false
      label: It happens only once
      help: Whether it happens at most once in the story.
      example: true
      form: {fold: "Replies, limits and labels"}
    cooldown:
      type: whole
      range: [0, 999999999]
      label: Steps before it can happen again
      help: After it is done, nobody does it for this many steps. A town counts years.
      example: 10
      form: {fold: "Replies, limits and labels"}
    only:
      type: list of word
      words: [$characters]
      label: Only these can do it
      help: The characters who can be its actor. Left out, anyone can.
      example: [Ada, Sam]
      form: {fold: "Replies, limits and labels"}
    expects:
      type: list of word
      words: [$actions]
      label: Replies
      help: >-
        Its replies. The one addressed takes the next turn with one of these, and the asker holds its second role. An action
        that is named here is used only as a reply. If none of them is possible, the question lapses.
      example: [shrug]
      form: {fold: "Replies, limits and labels"}
    pick:
      type: map of list of word or picked_word
      most: MAX_WORDS
      label: Subjects
      help: >-
        Subjects, by name. One word is drawn from each list, those least used first, and is handed on to the reply. Conditions,
        effects and text read it by that name. If no word fits, the action is not offered.
      example: {topic: [work, money]}
      form: {fold: "Replies, limits and labels", new: work}
    tags:
      type: list of word
      label: Tags
      help: Words that group actions, for reactions, patterns, `happened` and a lesson's switches.
      example: [harm]
      form: {fold: "Replies, limits and labels"}
    provided:
      type: conditions
      label: Provided that
      help: >-
        More conditions, like `when`. List here those that a plan cannot bring about and has to wait for, and the checker will
        not warn of them.
      example: "feels(agent, fear) < 8"
      form: {fold: "Plans, places and witnesses"}
    tells:
      type: list of expression
      label: What its witnesses learn
      help: Pieces of state whose true values its witnesses learn.
      example: [world.told, agent.hurt]
      form: {fold: "Plans, places and witnesses"}
    fails:
      type: variants
      label: Narration for a failed attempt
      help: What is told when the actor only believed that it was possible.
      example: <agent> tries, but the words will not come.
      form: {fold: "Plans, places and witnesses"}
    with:
      type: map of word
      words: [way, object, place, news, lie, doubted]
      label: Places, objects and tales in it
      help: >-
        More roles, which things hold. A `way` is a place next to the actor's, an `object` is one that they can see, and a
        `place` is any at all. One role can be held by a claim: `news` is one that the actor believes, `doubted` is one that they
        have heard and do not believe, and a `lie` is any that they do not believe. A claim is handed on to the reply.
      example: {thing: object}
      form: {fold: "Plans, places and witnesses", new: object}
    teaches:
      type: list of expression
      words: [$facts]
      label: What those in earshot learn
      help: The `facts` that everyone in earshot learns.
      example: will
      form: {fold: "Plans, places and witnesses"}
    sound:
      type: narration
      label: Caption of a sound
      help: The caption of a sound that it makes, which is heard in other places as an event of its own.
      example: Someone shouts.
      form: {fold: "Plans, places and witnesses"}
    carries:
      type: whole
      default: 3
      range: [0, MAX_WORDS]
      label: Ways that a sound carries
      help: How many ways off its `sound` is heard.
      example: 1
      beside: {sound: Someone shouts.}
      form: {fold: "Plans, places and witnesses"}
    felt:
      type: flag
      default: true
      label: Its witnesses feel it
      help: With `false`, nobody reacts to it or bears a grudge for it. Its witnesses still see what it changed.
      example: false
      form: {fold: "Plans, places and witnesses"}
    cues:
      type: map of value
      label: Cues for a game
      help: Anything that a game should know when it happens, such as a sound or an animation. Its event carries them as they are.
      example: {sound: door_slam, shake: 0.4}
      form: {fold: Cues for a game, by: Kind of cue, new: something}
    news:
      type: number
      default: 0
      range: [0, 10]
      label: How much it is worth telling
      help: How much it is worth telling. Above 0, it leaves a claim with those who notice it, which `recalled` puts into words.
      example: 8
      form: {fold: "News, secrets and lies"}
    believed:
      type: effects
      label: Effects on whoever believes it
      help: >-
        Effects for each `self` who sees it or comes to believe it, other than its actor. If they stop believing, what `+=` and
        `-=` did is undone.
      example: ["trust(self, agent) -= 4"]
      at: story.actions.steal
      form: {fold: "News, secrets and lies"}
    seen:
      type: amount
      default: 1
      label: Chance that a bystander notices
      help: The chance that each bystander, as `self`, notices it. One who overhears a question overhears its reply as well.
      example: 0.2
      form: {fold: "News, secrets and lies"}
    hidden_from:
      type: list of word
      words: [$roles]
      label: Holders who do not notice
      help: The roles whose holders do not notice it.
      example: [recipient]
      form: {fold: "News, secrets and lies"}
    passes:
      type: word
      words: [$roles]
      label: The claim that it tells
      help: The role whose claim is heard by all who notice it.
      example: tale
      at: story.actions.whisper
      form: {fold: "News, secrets and lies"}
    denies:
      type: word
      words: [$roles]
      label: The claim that it denies
      help: The role whose claim is denied to all who notice it.
      example: tale
      beside: {passes: ~}
      at: story.actions.whisper
      form: {fold: "News, secrets and lies"}
    suggests:
      type: list of suggestion
      most: MAX_ROLES
      label: What it is evidence of
      help: The claims that it is evidence for, to those who notice it.
      example: [{action: steal, roles: {agent: someone, recipient: agent}, weight: 0.9}]
      form: {fold: "News, secrets and lies", new: {action: $actions}}
    looks_like:
      type: word
      words: [$actions]
      label: Others take it for
      help: >-
        The action that everyone but its actor takes it for, as a lie is taken for gossip. The two need the same roles. It is that
        action's claim that they hold, and its reactions that they have.
      example: greet
      form: {fold: "News, secrets and lies"}
    aside:
      type: variants
      label: Words for the audience alone
      help: Words that end its line for the audience, and that a player sees only if they are its actor.
      example: It is a lie. <motive>
      form: {fold: "News, secrets and lies"}
    rate:
      type: amount
      label: Times a year, for each person
      help: >-
        How often a year it comes up for each who could be cast first, or for the whole town if the first is `new`. With
        `always` it comes up in every step. Outside a town it counts steps in place of years.
      example: 0.2
      at: town.actions.visit
      form: {fold: As a life event}
    chance:
      type: amount
      label: Chance
      help: The chance, from 0 to 1, that it goes ahead once it is cast. On a turn, one that does not is told as a failed attempt.
      example: 0.5
      at: town.actions.visit
      form: {fold: As a life event}
    founding:
      type: amount
      label: Times at the founding
      help: How many times it is tried in the first step.
      example: 5
      at: town.actions.visit
      form: {fold: As a life event}
    after:
      type: list of word
      words: [$actions, $tags]
      label: Follows these actions or tags
      help: >-
        It is tried whenever one of these actions, or one with one of these tags, has happened. Its roles go to those who held
        the roles of the same names.
      example: visit
      at: town.actions.thank
      form: {fold: As a life event}
    delay:
      type: span
      range: [0, MAX_YEARS]
      label: Years after that
      help: How long after that it is tried, in years in a town and otherwise in steps. It is rounded to whole steps.
      example: [1, 2]
      at: town.actions.thank
      form: {fold: As a life event}
    instead_of:
      type: list of word
      words: [$actions, $tags]
      label: Comes when these are refused
      help: It is tried whenever one of these actions, or one with one of these tags, is refused.
      example: visit
      beside: {after: ~}
      at: town.actions.thank
      form: {fold: As a life event}
    cast:
      type: map of cast_from or cast_is or cast_was or cast_new
      label: Where each role is cast from
      help: >-
        Where the holder of each role comes from. Roles that it leaves out are cast first, and then its entries in order. An
        entry that is not a role is an extra, who can be read and named but takes no part, and may be gone or be `nobody`. A
        plan never uses an action that has this key.
      example: {recipient: {from: neighbours}}
      at: town.actions.visit
      form: {fold: As a life event, new: {from: residents}}
    refuses:
      type: map of conditions
      named: [$roles]
      label: When the holder of a role refuses
      help: By role, the conditions on which its holder refuses. It happens only if everyone agrees.
      example: {recipient: recipient.age > 80}
      at: town.actions.visit
      form: {fold: As a life event, new: false}
    asks:
      type: map of variants
      named: [$roles]
      label: What a played resident is asked
      help: >-
        By role, the question that a played resident is asked before a life event. In any other role they are not asked, and they can
        start it only if they are asked in the first. Left out, every role is asked.
      example: {recipient: <agent> is at the door. Will you answer it?}
      at: town.actions.visit
      form: {fold: As a life event, new: "Will you?"}
    quiet:
      type: flag
      default: false
      label: It leaves no event
      help: Whether a life event only changes state, with no line and no witnesses.
      example: true
      at: town.actions.visit
      form: {fold: As a life event}

picked_word:
  title: A subject with conditions
  help: An entry of a `pick` that does not always fit.
  at: story.actions.ask.pick.topic.0
  keys:
    word:
      type: list of word
      required: true
      label: Words
      help: The word, or several that share the conditions.
      example: the_house
      form: {short: When…}
    when:
      type: conditions
      label: Only when
      help: When it can be drawn. These can read the action's roles.
      example: recipient == Ada

block:
  title: A block of effects
  help: Effects that apply only sometimes. It needs `do` or `text`.
  at: story.actions.greet.do.0
  keys:
    chance:
      type: amount
      label: Chance
      help: The chance, from 0 to 1, that it applies.
      example: 0.3
    when:
      type: conditions
      label: Only when
      help: Conditions, which are read after the effects that come before it.
      example: agent.purse > 50
    do:
      type: effects
      label: Effects
      help: Its effects.
      example: [recipient.posture = standing]
    text:
      type: variants
      label: Narration
      help: Words that are added to the line if it applies. They read the state as it is after the action.
      example: Ouch.

use:
  title: Using a behaviour
  help: An effect that stands for a list of effects with a name.
  at: story.actions.greet.do.1
  keys:
    use:
      type: word
      words: [$behaviours]
      label: Uses the behaviour
      help: The entry of `behaviours` that it stands for.
      example: sulk

first_of:
  title: A choice of effects
  help: An effect that applies only one of several.
  at: story.actions.greet.do.2
  keys:
    first_of:
      type: effects
      label: The first of these that applies
      help: It stops at the first of these that applies.
      example: [{when: agent.hurt, text: Ow.}, {text: Ha!}]

cast_from:
  title: Casting from a group
  help: An entry of `cast` that searches for someone.
  at: town.actions.visit.cast.recipient
  keys:
    from:
      type: word
      words: [residents, here, parents, children, siblings, dwellers, staff, neighbours, $relations, $archetypes]
      label: From
      help: >-
        Where to look: one of these groups, or a relation, a tag of relations or an archetype.
      example: friend
      form: {control: figure}
    of:
      type: expression
      label: Of
      help: Whose they are. Left out, they are those of whoever was cast first.
      example: agent
    when:
      type: conditions
      label: Only when
      help: Conditions on the candidate, and on those who have been cast.
      example: recipient.age >= 18
    best:
      type: amount
      label: With the highest
      help: A score for each candidate, in place of the luck of the draw.
      example: "affinity(agent, recipient)"
    every:
      type: flag
      default: false
      label: Each who fits
      help: Whether there is an event with each who fits. Only a life event can have it.
      example: true

cast_is:
  title: Casting one person
  help: An entry of `cast` that names someone.
  at: town.actions.thank.cast.host
  keys:
    is:
      type: expression
      label: Is
      help: Who it is.
      example: friend(agent)

cast_was:
  title: Casting from an earlier action
  help: An entry of `cast` in an action that follows another.
  at: town.actions.thank.cast.caller
  keys:
    was:
      type: word
      words: [$roles]
      label: Was
      help: Whoever had this name in the action that it follows.
      example: agent

cast_new:
  title: Casting a newcomer
  help: >-
    An entry of `cast` that makes a person or a place. They are made only if the event happens, so its conditions cannot read
    them.
  at: town.actions.birth.cast.child
  keys:
    new:
      type: word
      words: [$archetypes]
      label: A new
      help: The archetype to make one of. Those that inherit from it are in the draw too.
      example: person
    age:
      type: span
      range: [0, MAX_YEARS]
      label: Aged
      help: Their age, which is 0 if it is left out.
      example: [18, 40]
    parents:
      type: list of expression
      label: Parents
      help: Up to two parents.
      example: [agent]
    like:
      type: expression
      label: Of the same kind as
      help: Someone whose archetype they take.
      example: agent
    owner:
      type: expression
      label: Owner
      help: For a place, someone who has to be fit for its owner's job.
      example: agent
    set_up:
      type: effects
      label: Effects before it is named
      help: Effects that are applied before they are given a name.
      example: [child.home = agent.home]
