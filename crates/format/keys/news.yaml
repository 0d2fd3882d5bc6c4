# News, secrets and lies. README.md says how an entry is written.

news:
  title: The settings for news
  help: >-
    How claims are believed and forgotten. A claim says that an action was done, with certain holders. Someone believes one if
    their credence in it is 0.5 or more.
  at: story.news
  keys:
    credence:
      type: amount
      default: 0.7
      label: The weight of someone’s word
      help: The weight, from 0 to 1, that a `listener` gives to the word of a `teller` about a `tale`.
      example: 0.5 + trust(listener, teller) / 20
    keep:
      type: whole
      default: 32
      range: [1, MAX_BELIEFS]
      label: Claims that each person keeps
      help: How many claims each character keeps. The least salient is forgotten first, and their own deeds and inventions last.
      example: 20
    mistakes:
      type: number
      default: 0
      range: [0, 1]
      label: Chance of a mistake
      help: The chance that a bystander or a listener gets one holder wrong. Someone who is asked for a reply never does.
      example: 0.05
    fresh_for:
      type: number
      default: 100
      range: [0.01, MAX_STEPS]
      label: Rounds for which a tale is fresh
      help: >-
        How long a tale is worth telling after it began: in years in a town, and otherwise in rounds of as many steps as there are
        characters. Its salience halves four times in that while.
      example: 30
    matters:
      type: amount
      label: How near a tale touches someone
      help: What the worth of a `tale` is multiplied by for `self`. Left out, it is 2 if they have a part in it, and otherwise 1.
      example: if(married(self, tale.agent), 3, 1)
    disbelieved:
      type: effects
      label: Effects of no longer believing
      help: Effects for when `self` stops believing a `tale`. The `teller` is whoever first told it to them.
      example: ["trust(self, teller) -= 3"]

suggestion:
  title: A piece of evidence
  help: >-
    An entry of `suggests`. Each `self` who notices the action reads it through their own beliefs, and it counts once, as a teller
    does. So does its actor, unless a condition such as `self != agent` says that they know better.
  at: story.actions.shrug.suggests.0
  keys:
    action:
      type: word
      required: true
      words: [$actions]
      label: Action
      help: The action that seems to have been done. It has to have `news`.
      example: steal
    roles:
      type: map of expression
      named: [$roles]
      label: Who seems to have held each role
      help: Who seems to have held each of its roles. A character who is left out is `someone`.
      example: {agent: recipient, recipient: agent}
      form: {new: agent}
    weight:
      type: amount
      default: 0.7
      label: Weight
      help: How much it counts for, from 0 to 1.
      example: 0.4
    when:
      type: conditions
      label: Only when
      help: Conditions on `self` and the roles of the action that is noticed.
      example: self != recipient

past_deed:
  title: A deed in the past
  help: An entry of a character's `past`. Its effects have been applied, and its witnesses know of it, when the story begins.
  at: story.characters.Ada.past.0
  keys:
    action:
      type: word
      required: true
      words: [$actions]
      label: Action
      help: What they did. It has to have `news`, and only characters in its roles.
      example: steal
    to:
      type: list of word
      words: [$characters]
      label: To
      help: Those who held its other roles, in order. They know of it, unless it is hidden from them.
      example: Jo
    seen_by:
      type: list of word
      words: [$characters]
      label: Seen by
      help: Those who saw it without being seen.
      example: Sam
    text:
      type: variants
      label: What the audience is told
      help: What the audience is told of it, after the opening. Left out, it is the claim.
      example: Last week <agent> went through <recipient>'s coat.
