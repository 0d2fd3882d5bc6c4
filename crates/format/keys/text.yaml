# Lines, and the language that they are in. README.md says how an entry is written.

words:
  title: Narration and speech
  help: >-
    What is told of an event. Text never changes what happens, and reads the state as it was just before. Straight quotation
    marks and apostrophes are curled.
  at: story.actions.tease
  keys:
    text:
      type: variants
      label: Narration
      help: What the narrator says.
      example: <agent> puts down <agent.their> fork.
      form: {without: lines, short: Add speech…}
    say:
      type: variants
      label: Speech
      help: What the actor says, without quotation marks. The stage puts it in a bubble, and prose adds the marks and the speaker.
      example: Enough, <recipient>.
      form: {without: lines}
    lines:
      type: list of line or paired_line
      label: Lines, each a narration with its speech
      help: In place of `text` and `say`, which are drawn separately, variants that keep a narration with its speech.
      example: [{text: <agent> raises one finger., say: Hush.}, {say: "Must you?"}]
      beside: {text: ~, say: ~}
      form: {without: [text, say], new: {say: ""}}

guards:
  title: When a variant is used
  help: >-
    Variants are dealt like cards: those not yet used come first, and none comes twice running while another fits. If none fits,
    there is no text.
  at: story.grammar.oath.0
  keys:
    when:
      type: conditions
      label: Only when
      help: When it fits.
      example: agent.purse < 5
      form: {fold: When it is used}
    by:
      type: list of word
      words: [$characters]
      label: Only said by
      help: The actors for whom it fits.
      example: [Ada]
      form: {fold: When it is used}
    weight:
      type: number
      range: [0.0001, 10000]
      label: Weight
      help: How likely it is, where the others count as 1. If any that fits has a weight, they are drawn by weight and not dealt.
      example: 3
      form: {fold: When it is used}
    otherwise:
      type: flag
      default: false
      label: Only when no other fits
      help: Whether it is used only when nothing else in its list fits.
      example: true
      form: {fold: When it is used}

variant:
  title: A variant
  help: One way to word something, with conditions or a weight.
  at: story.grammar.oath.0
  like: [guards]
  keys:
    text:
      type: variants
      required: true
      label: Wording
      help: A line, or a list of variants that share the other keys.
      example: [Bother, Blast]
      form: {short: When…}

paired_line:
  title: An entry of lines
  help: A narration with its speech, or a group of them.
  at: story.actions.ask.lines.0
  like: [words, guards]
  keys: {}

felt_text:
  title: Narration that is felt
  help: An opening, a closing or a sound that its witnesses react to.
  at: story.opening
  like: [feeling]
  keys:
    text:
      type: variants
      required: true
      label: Narration
      help: What the narrator says.
      example: The lights go out.
      form: {short: Have it felt…}

language:
  title: A language
  help: >-
    How the story's language joins its words. Whatever is left out is as it is in English, except that another language has no
    `speech`, `possessive`, `attempt`, `numbers`, `plurals`, `me` or `you` until you give them.
  at: story.language
  keys:
    code:
      type: word
      default: en
      label: Language tag
      help: The language's tag, such as `fr` or `pt-BR`.
      example: fr
      form: {short: Describe the language…}
    direction:
      type: word
      words: [ltr, rtl]
      label: Direction
      help: Whether it is written from left to right, or from right to left. Left out, it follows from the tag.
      example: rtl
    quotes:
      type: list of text
      label: Quotation marks
      help: The opening and the closing quotation mark, with any spaces that go inside them.
      example: ["« ", " »"]
    pronouns:
      type: map of pronouns
      label: Sets of pronouns
      help: Sets of pronouns, by name, which are added to the English ones.
      example: {elle: {they: elle, them: la, their: son, theirs: le sien, themself: elle-même}}
      form: {new: {they: they, them: them, their: their, theirs: theirs, themself: themself}}
    speech:
      type: speech
      label: Speech tags
      help: The words that say who speaks.
      example: {says: "dit {speaker}"}
      form: {fold: Speech tags}
    article:
      type: article
      label: A and an
      help: What `<a>` becomes.
      example: {before: [herb]}
      form: {fold: A and an}
    abbreviations:
      type: list of word
      most: MAX_WORDS
      label: Abbreviations
      help: More words whose full stop does not end a sentence, as that of Dr does not.
      example: [Sra]
      form: {fold: Other words}
    possessive:
      type: text
      label: Possessive ending
      help: The ending by which `recalled` knows to write “his” and not “him”.
      example: "'s"
      form: {fold: Other words}
    nobody:
      type: text
      label: Word for nobody
      help: What a line says in place of a character when there is none.
      example: personne
      form: {fold: Other words}
    someone:
      type: text
      label: Word for someone
      help: What a tale says in place of a holder who is not known.
      example: quelqu’un
      form: {fold: Other words}
    and:
      type: text
      label: Word for “and”
      help: The word before the last item of a list.
      example: et
      form: {fold: Other words}
    numbers:
      type: list of word
      most: MAX_WORDS
      label: Numbers in words
      help: The words for 0, 1, 2 and so on. Any other number is written in figures.
      example: [zéro, un, deux, trois]
      form: {fold: Other words}
    plurals:
      type: map of text
      most: MAX_WORDS
      label: Plurals
      help: >-
        For each ending of a word, what it becomes in the plural. The longest that fits is used, and `_` is added to any other
        word.
      example: {_: s, al: aux}
      form: {fold: Other words, by: An ending, new: s}
    me:
      type: pronouns
      label: The speaker, in a tale
      help: What a tale calls the one who speaks it.
      example: {they: je, them: moi, their: mon, theirs: le mien, themself: moi-même}
      form: {fold: I and you}
    you:
      type: pronouns
      label: The listener, in a tale
      help: What a tale calls the one who is addressed.
      example: {they: tu, them: toi, their: ton, theirs: le tien, themself: toi-même}
      form: {fold: I and you}
    attempt:
      type: text
      label: Line for a failed attempt
      help: The line for a failed attempt at an action that has no `fails`, with `{actor}` in it.
      example: "{actor} essaie, en vain."
      form: {fold: Other words}
    accept:
      type: text
      label: The answer that agrees
      help: The choice by which a played resident agrees to a life event.
      example: Oui
      form: {fold: Other words}
    decline:
      type: text
      label: The answer that refuses
      help: The choice by which they refuse it.
      example: Non
      form: {fold: Other words}
    go_on:
      type: text
      label: The choice of an heir
      help: The choice to play an heir, with `{name}` in it.
      example: "Continuer avec {name}"
      form: {fold: Other words}
    typing:
      type: typing
      label: Typed advice
      help: The words with which typed advice is read.
      example: {negators: [ne, pas]}
      form: {fold: Typed advice}

pronouns:
  title: A set of pronouns
  help: Each key is the form of “they” that it stands for, as in `<agent.their>`.
  at: story.language.pronouns.xe
  keys:
    they:
      type: text
      required: true
      label: In place of “they”
      help: The subject of a sentence.
      example: elle
    them:
      type: text
      required: true
      label: In place of “them”
      help: The object.
      example: la
    their:
      type: text
      required: true
      label: In place of “their”
      help: The possessive before a noun.
      example: son
    theirs:
      type: text
      required: true
      label: In place of “theirs”
      help: The possessive by itself.
      example: le sien
    themself:
      type: text
      required: true
      label: In place of “themself”
      help: The reflexive.
      example: elle-même
    plural:
      type: flag
      default: false
      label: Verbs are plural
      help: Whether `<agent.walks/walk>` takes its second form after it, as for a group.
      example: true

speech:
  title: Speech tags
  help: The words that prose puts beside speech, with `{speaker}` and `{listener}` in them.
  at: story.language.speech
  keys:
    says:
      type: text
      required: true
      label: Says
      help: The tag for a statement. Begin every tag with a comma to put commas and full stops outside the quotation marks, as Spanish does.
      example: "dit {speaker}"
    asks:
      type: text
      label: Asks
      help: The tag for a question. Left out, it is `says`.
      example: "demande {speaker}"
    says_to:
      type: text
      label: Says to someone
      help: The tag for a statement that does not name the one addressed. Left out, it is `says`.
      example: "dit {speaker} à {listener}"
    asks_to:
      type: text
      label: Asks someone
      help: The same for a question. Left out, it is `asks`.
      example: "demande {speaker} à {listener}"

article:
  title: The article
  help: >-
    The two forms of `<a>`, and when each is used. In English the lists come before the built-in rules, and the forms can be
    left out.
  at: story.language.article
  keys:
    usual:
      type: text
      label: Usual form
      help: The usual form.
      example: a
    other:
      type: text
      label: Other form
      help: The form before words that start with one of `before`.
      example: an
    before:
      type: list of word
      most: MAX_WORDS
      label: Other form before
      help: The starts of the words that take the other form.
      example: [herb]
    except:
      type: list of word
      most: MAX_WORDS
      label: Except before
      help: Longer starts that take the usual form after all.
      example: [herbert]

typing:
  title: Words for typed advice
  help: >-
    These are added to the language's own. Only English has any, and `crates/engine/languages/en-typing.yaml` explains how a
    sign or a spelling is written. Another language takes only the author's phrases outright, and knows no signs of cruelty or
    of the writer's own life until you list some.
  at: story.language.typing
  keys:
    replies:
      type: map of text
      most: MAX_WORDS
      named: [$reply]
      label: Replies
      help: >-
        The wording of each reply to words that are not taken as advice. `tell` has to have `{adult}` in it, and `helpline` has
        to have `{helpline}`.
      example: {unsure: That's all right. Have a guess.}
      form: {new: …}
    negators:
      type: list of word
      most: MAX_WORDS
      label: Words that negate
      help: Words that negate the rest of their clause.
      example: [ne, pas]
    doubts:
      type: list of word
      most: MAX_WORDS
      label: Words of doubt
      help: Words that negate a clause which starts with a word with an ending, as in “shouting is wrong”.
      example: [daft]
    breaks:
      type: list of word
      most: MAX_WORDS
      label: Words that end a clause
      help: Words that end a clause, as punctuation does.
      example: [mais]
    quoting:
      type: list of word
      most: MAX_WORDS
      label: Words that quote
      help: What follows one of these in its clause is something to say or report, and not something to do.
      example: [dis]
    fillers:
      type: list of word
      most: MAX_WORDS
      label: Small words
      help: Small words, which a phrase can do without.
      example: [le, la]
    endings:
      type: list of word
      most: MAX_WORDS
      label: Endings of words
      help: Endings that are taken off a word, if three letters or more are left. The first that fits is used.
      example: [ez]
    synonyms:
      type: list of word
      most: MAX_WORDS
      label: Synonyms
      help: Each entry is some words that mean the same, with spaces between.
      example: [prof teacher]
    sets:
      type: map of text
      most: MAX_WORDS
      label: Sets of words
      help: Named sets of words, which include the harmless ones that advice may have in it.
      example: {plain: alors}
      form: {new: …}
    spellings:
      type: map of text
      most: MAX_WORDS
      label: Spellings
      help: Other ways to type a thing, each with what is put in its place, in order.
      example: {skool: school}
      form: {new: …}
    sounds:
      type: map of text
      most: MAX_WORDS
      label: Sounds
      help: Letters inside a word, each with the sound that is put in their place, which cannot be longer.
      example: {eau: o}
      form: {new: …}
    own_life:
      type: list of word
      most: MAX_WORDS
      label: Signs of a child’s own life
      help: Signs that someone is writing about their own life.
      example: [chez moi]
    cruel:
      type: list of word
      most: MAX_WORDS
      label: Signs of cruelty
      help: Signs that words are meant to hurt. One that is negated does not count.
      example: [nul]
    unsure:
      type: list of word
      most: MAX_WORDS
      label: Signs of being unsure
      help: Signs that the writer has no advice to give.
      example: [bof]
    friendly:
      type: list of word
      most: MAX_WORDS
      label: Signs of kindness
      help: Signs of kindness that is not advice.
      example: [courage]
    remarking:
      type: list of word
      most: MAX_WORDS
      label: Starts of a remark
      help: A text that starts in one of these ways is a remark or a question, unless it has one of the `advising` words.
      example: [pourquoi]
    advising:
      type: list of word
      most: MAX_WORDS
      label: Signs of advice
      help: Words that show a text to be advice, however it starts.
      example: [tu]
