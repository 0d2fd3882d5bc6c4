# English, in the form of a scenario's `language` key. Other languages start from its pronouns and quotation marks.
quotes: ["“", "”"]
pronouns:
  they: { they: they, them: them, their: their, theirs: theirs, themself: themself, plural: true }
  he: { they: he, them: him, their: his, theirs: his, themself: himself }
  she: { they: she, them: her, their: her, theirs: hers, themself: herself }
  it: { they: it, them: it, their: its, theirs: its, themself: itself }
article:
  usual: a
  other: an
  before: [a, e, i, o, u, heir, honest, honor, honour, hour, "8", "11", "18", unid, unim, unin, onerous, usher]
  except: [eu, ewe, once, one, ubiq, uk, unanim, uni, ura, uri, usa, use, usu, ute, uti, uto]
speech:
  says: says {speaker}
  asks: asks {speaker}
  says_to: "{speaker} tells {listener}"
  asks_to: "{speaker} asks {listener}"
abbreviations: [Mr, Mrs, Ms, Dr, St, Prof]
possessive: "'s"
nobody: nobody
attempt: "{actor} tries, but cannot."
# For reading typed advice. Capitals and apostrophes have been taken out of the text before any of this applies.
typing:
  # Each negates the next word that is not a filler. With none after it, it is an ordinary word, as in "say no".
  negators: [not, "no", never, without, neither, nor]
  # After a word with an ending, these negate it: "shouting is wrong".
  doubts: [bad, wrong, worse, silly, stupid, naughty, dangerous, useless, pointless, rubbish]
  # These end a clause, as punctuation does.
  breaks: [but, just, instead, and, then, because, so, when, until, unless, while]
  fillers:
    [a, an, the, i, im, id, ill, you, youre, youll, your, yours, he, hes, she, shes, it, its, we, they, theyre, him, his, her,
    them, their, me, my, our, us, that, thats, this, those, these, there, here, is, are, am, was, were, be, been, being, do,
    does, did, doing, have, has, had, will, would, could, should, can, may, might, must, shall, need, ought, to, too, of, for,
    with, at, in, "on", by, as, from, about, or, if, what, whats, who, how, why, some, any, one, all, very, really, maybe,
    perhaps, please, try, trying, go, going, get, think, reckon, know, want, like, ok, okay, "yes", well, um, also, even, ever,
    always, now, next, time, again, definitely, probably, just, idea, best, thing, way, bit, lot, hi, hello, whatever]
  # Taken off a word, if three letters or more are left. The first that fits is used.
  endings: [ings, ing, ed, es, s, in, e]
  # Replaced in this order, as whole words. A comma ends a clause.
  spellings:
    u: you
    yu: you
    yoo: you
    ya: you
    ur: your
    yor: your
    yur: your
    r: are
    "2": to
    "4": for
    n: and
    nd: and
    teh: the
    da: the
    de: the
    hem: him
    hm: him
    em: them
    thm: them
    dem: them
    wiv: with
    wif: with
    wit: with
    wot: what
    wat: what
    wen: when
    wy: why
    y: why
    shud: should
    shood: should
    shold: should
    shuld: should
    shoud: should
    cud: could
    cood: could
    coud: could
    wud: would
    woud: would
    fink: think
    thik: think
    mabye: maybe
    mabe: maybe
    mayb: maybe
    plz: please
    pls: please
    jus: just
    jst: just
    gust: just
    cos: because
    coz: because
    cuz: because
    becos: because
    becuz: because
    becoz: because
    becaus: because
    insted: instead
    evr: ever
    eva: ever
    sum: some
    sumone: someone
    sum1: someone
    some1: someone
    some one: someone
    somebody: someone
    sumbody: someone
    any one: anyone
    anybody: anyone
    no one: not anyone
    noone: not anyone
    nobody: not anyone
    nuffin: nothing
    nuthing: nothing
    a way: away
    a nother: another
    somone: someone
    sumwun: someone
    "10": ten
    tell him: say
    tel him: say
    your self: yourself
    gonna: going to
    wanna: want to
    gotta: have to
    dnt: dont
    dun: dont
    dunt: dont
    dount: dont
    donnt: dont
    doent: dont
    doant: dont
    dnot: dont
    dot: dont
    don t: dont
    donot: dont
    nt: not
    nevr: never
    neva: never
    nevar: never
    nevver: never
    dont: not
    doesnt: not
    dosnt: not
    dosent: not
    didnt: not
    cant: not
    cannot: not
    couldnt: not
    shouldnt: not
    shouldent: not
    shudnt: not
    shoudnt: not
    shudent: not
    shuldnt: not
    sholdnt: not
    wouldnt: not
    wouldent: not
    wudnt: not
    woudnt: not
    wont: not
    mustnt: not
    musnt: not
    isnt: not
    arent: not
    aint: not
    do not: not
    instead of: not
    rather than: not
    why not: ","
    not worry: ", relax ,"
    not wory: ", relax ,"
    not forget: ","
    not wait: ","
    not be scared: ", relax ,"
    not be scard: ", relax ,"
    not be afraid: ", relax ,"
    not be shy: ","
    not be sad: ", relax ,"
    never mind: ","
    not no what to say: ","
    not know what to say: ","
    no matter: ","
    oh no: ","
  # Replaced in this order, inside a word, to give its sound. Doubled letters count once.
  sounds:
    ght: t
    gh: ""
    ph: f
    th: f
    tch: x
    ch: x
    sh: x
    ck: k
    ce: se
    ci: si
    c: k
    q: k
    kn: n
    wr: r
    wh: w
    alk: ok
    z: s
    ea: e
    ee: e
    ie: e
    oa: o
    ow: o
    ou: o
    aw: o
    or: o
    ay: a
    ai: a
    er: a
    y: i
  # Signs that someone is writing about their own life. One word may come between two, and a bar offers a choice.
  own_life:
    - hit|kick|push|punch|hurt|bully|bullies|bullied|tease|pick|laugh|shout|threaten|scare|touch|hate|ignore|slap|beat|trip|call|leave|mean|horrible|nasty|unkind me
    - happen|happend|same me
    - i|im|ive bullied|bullyed|bulied|teased|picked|abused|beaten|threatened
    - i|im|ive get|got|getting|being|been|was hit|kicked|pushed|punched|hurt|left|called|laughed|bullied|picked
    - im scared|frightened|afraid|lonely|unsafe|unhappy|depressed|sad
    - i am|feel scared|frightened|afraid|lonely|unsafe|unhappy|depressed|sad|alone
    - i|ive not friends
    - i have no friends
    - not anyone like|play|talk|help|care me
    - my mum|mom|dad|brother|sister|uncle|stepdad|stepmum|parents hit|hurt|shout|kick|drink|fight
    - my bully|bullies
    - my friend|sister|brother|cousin bullied|bullyed|bulied|teased|picked|abused
    - my friend|sister|brother|cousin is|gets|got|was bullied|bullyed|bulied|teased|picked|abused|hit|hurt
    - hurt|kill|cut|hate myself
    - i want die
    - i hate|dread school|life|home
    - i not want school|home|live
    - i need help
    - i cry
    - please help me
  # Earlier in a clause, these show that it is something to say or to suppose.
  quoting: [if, say, tell, shout, ask, stop, not, would, id]
  # Text is a remark or a question, and no advice, if it starts in one of these ways and has none of the `advising` words.
  # A star is any one word, and a bar offers a choice.
  remarking:
    - my|i|im|ive|we|this|that|thats|what|whats|who|whos|where|when|how|is|are|does|did|has|was|can|have|the|there|hello|hi|lol|idk
    - why is|are|does|did|do
    - not no|know|think|sure|understand|get
    - "* is|has|was|are|were|had|likes|lives|smells|looks"
    - ms|miss|mr|mrs * is|has|was|had|likes|lives|smells|looks
    - do|are|have|can|did you
  advising: [should, could, would, id, ill, try, maybe, just, gotta, need, must, better, best, yourself, self, you, your, youre, fault, then, help, will]
