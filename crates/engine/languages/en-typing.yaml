# What is needed to read advice that is typed in English, in the form of `typing` in a scenario's `language`.
# Capitals and apostrophes have been taken out of the text, and each word has become the known word that it is most like.
#
# The keys of `spellings`, and the signs, are patterns. Each part of one takes a word:
#   a|b   either     a~   with any ending     a?   or none     !a   any other     *   any word     ,   the end of a clause
#   @set  one of a set or list     @asker, @name   the name of the one who asks, and of anyone else
# `^` and `$` are the start and end of the text. What is before `..` has to come earlier in the clause, and what is before
# `...` anywhere earlier.

# Each negates the rest of its clause.
negators: [not, "no", never, without, neither, nor]
# These negate a clause that starts with a word with an ending: "shouting is wrong".
doubts: [not, never, bad, wrong, worse, silly, naughty, dangerous, useless, pointless]
# These end a clause, as punctuation does.
breaks: [but, instead, and, then, because, so, when, whenever, until, till, unless, while, or, otherwise, though]
# What follows one of these in its clause is something to say or to report, and not something to do.
quoting: [say, he, she, they, that, if, what, how, who, like]
# Small words, which a phrase can do without.
fillers:
  - a an the i you your yours he she it its we they him his her them their me my our us that this those these there here
  - is are am was were be been being do does did doing done have has had will would could should can may might must shall
  - to too of for with at in on by as from about if what who which how why where some any one all other others
  - very really try trying well also even ever always now next time again bit lot lots just more most much than still
  - quickly slowly calmly loudly firmly politely nicely clearly gently quietly bravely confidently completely totally
  - immediately asap first into onto around after before during every each both either anyway please today tomorrow tonight ?
  - actually literally exactly secretly privately carefully quick tbh btw ngl imo
# Taken off a word, if three letters or more are left. The first that fits is used.
endings: [ings, ing, ed, es, s, in, e]

# Words that mean the same. One that the scenario does not use counts as the first in its line that it does.
synonyms:
  - teacher adult grownup headteacher principal principle staff supervisor assistant ta counsellor nurse coach tutor librarian
    caretaker mentor deputy police miss sir ms mr mrs
  - parent mum dad mummy daddy mom mommy mam mother father gran granny grandma grandad grandpa grandparent nan nana nanny
    aunt auntie uncle carer guardian family
  - friend mate pal buddy bestie bff classmate
  - hit punch thump smack slap whack bash wallop batter clobber strike headbutt elbow lamp sock poke whip clout thrash
  - push shove barge
  - talk speak chat
  - ask beg
  - find seek
  - stay remain
  - shout yell scream
  - walk stroll march wander step skip
  - run sprint jog flee
  - ignore disregard
  - avoid dodge
  - reply respond answer argue retaliate
  - breath breathe inhale
  - calm relax chill peaceful meditate
  - worry panic fret stress
  - scared afraid frightened nervous worried
  - sad unhappy
  - angry mad cross annoyed
  - brave bold courageous courage tough fearless
  - mean unkind nasty horrible rude cruel hurtful
  - great amazing awesome brilliant fantastic wonderful perfect lovely beautiful pretty talented clever smart epic fab
    incredible unique loved important
  - kind nice friendly caring
  - group gang crowd
  - kid child children pupil
  - note letter
  - message text msg dm whatsapp
  - foot feet toes
  - comic drawing picture art
  - defend protect
  - comfort hug reassure support
  - hello hi hey
  - revenge payback
  - karate judo boxing taekwondo
  - snitch tattle dob
  - somewhere someplace anywhere

# The engine reads `verbs`, `plain`, `guarded`, `people`, `you`, `articles`, `siding` and `topics`. The rest are for patterns.
sets:
  # What an instruction can start with, besides the first word of any of a scenario's phrases.
  verbs: tell ask say talk speak chat go get find seek stay keep stand stick walk run move leave turn be do have try use take
    make let give look act pretend ignore hit punch kick push shove fight play sit hang join show call shout yell scream
    write put think remember count breathe relax chill calm smile laugh carry focus concentrate hold close bring come help
    report explain invite include share offer start learn practise imagine listen read draw sing hum eat wait pay avoid
    dodge hide stop face answer reply believe trust cheer comfort hug defend protect support remain stroll march step skip
    sprint jog flee thump smack slap whack bash wallop batter headbutt elbow lamp poke whip trip throw grab pull knock
    disregard meditate breath inhale snitch tattle dob spend choose pick change switch swap squeeze check see wear block build
    send forward spread post text message phone ring type delete mute screenshot warn investigate save introduce
  # Words that are no cause for doubt in a piece of advice, though they say nothing about its kind.
  plain: "@verbs none card drama recess puddle mud bump lash floor corridor hallway yard outdoors toes normal older younger
    able across actually advice afterwards ages ahead along already alright annoy another anymore anyone anything apart area
    arm attention away back bad ball behave behaviour behind belly bench best better between big body book bored boring
    bother both boy break breaktime bullying busy care careful carefully chance cheek chest chin class classroom clear club
    comment confidence confident cool corner could couple dare day deal deep detention different difference dinner direction
    distance door down duty ear easier easy else end enjoy enough especially eventually everybody everyone everything
    exactly exist extra eye fair far fast favourite fed feel feeling felt feet few field fine finish firm five fix follow
    foot football forget four free front fun funny further game girl glad good goes going gone got ground guy hall hand
    happen happy hard harder hardest harm hat head hear heard heart helpful high himself herself honest hopefully hurt idea
    important inside interest interested issue jealous job joke knee know knows known later least leg lesson less library
    like line little lonely long longer loud louder love lunch lunchtime making matter maybe meant mess mind minute mouth
    music name near nearby nearest need new nice nicer nose nothing notice number off office often ok okay once only opinion
    opposite out outside over own part partner past people person place plan playground playtime point polite positive
    possible power probably problem promise proper properly proud punish puppy quick quiet quit quite react reaction ready
    real realise reason respect rest right room round route safe safer said same says school seat second seen serious set
    shin shoulder side silly simple since situation slow small solve something sometimes soon sorry sort space spot stomach
    stopped straight strong stronger stuff such sure table tall team tease ten themselves thing thought three through till
    together toilet told tongue took towards treat tried trouble true truth tummy twice two understand up upset usually
    voice want watch way whatever whole win word work worse worth wrong yet yes zone air ghost wall eyes teeth headphones
    song calling picking saying doing rid sake alone company welcome den cake volcano knot left everyday nearly ideas
    instantly hobby holiday mood distract shy ankle wrist thigh whos drawer raise silence contact suffer comic drawing
    picture art artist bag desk pencil paper page chair coat shoe tea email meeting business excuse bit rip tear gob jaw rib
    neck hair finger nuts privates knuckle sandwich stressed squad crew teammate morning afternoon evening week weekend
    lunchbox dinnertime hometime year age building gate fence tree grass pitch court shade staffroom reception assembly
    queue middle edge centre top bottom above below beside within bothered boss bossy attitude action question sentence
    sound noise joking laughing smiling fault blame deserve deserves allowed rule rules unfair kindness bravery patience
    patient clever sensible mature grown direct steady soft gentle rude angry cross sad scared worried nervous happier
    calmer braver worst awful terrible half thrice six seven eight nine twenty hundred moment while almost surely rather
    besides except teach sorted solved fixed handle manage prevent improve continue begin begins approach reach arrive
    appear mention admit agree decide expect hope wish seem become cause depend bore tire surprise shock impress embarrass
    regret apologise punished warned suspended expelled excluded consequence evidence proof diary list detail story backup
    witness numbers strength control energy effort waste purpose life world future brain thoughts memory dream beach pet
    film talent skill fan joy peace lungs slowly deeply straightaway directly simply nicely kindly sternly seriously
    honestly obviously normally instead cyber cyberbullying rumour rumor gossip group sent untrue false fact accuse innocent
    guilty assume judge mistake unless whether anyways case risk ruin bigger spreading everywhere lose blow pass gets
    getting takes taking makes made gives comes coming seems sounds friendship birthday party tag basketball netball
    skipping games likes fav hobbies old nicest bystander responsible trusted grownups telling tales snitching easily
    quicker sooner faster anyhow minutes days times included includes feelings scary tricky guys actual full entire source
    original itself online internet app screen notifications settings news info information version copy repeat juicy
    argument arguments choice decision chose comfortable uncomfortable awkward embarrassing embarrassed belong belongs
    settle involved responsibility trusting truly certain certainly incase spreads unfairly wrongly blamed blaming accusing
    judging guess guessing prove proves checking reading asking helping downstairs upstairs medicine haters anybody whoever
    wherever whichever somehow sometime safest easiest bravest kindest kinder friendly quietest stops stopping farther
    forgotten forgive apology apologize gossiping reputation classmates students pupils peers everyones others lunchtimes
    breaks snack activity explaining understands listens cares believes thinks wants needs means tries helps works happens
    mad thankful grateful appreciate luckily either otherwise beginning ending tiny huge massive super totally kinda sorta
    yeah yep nah wave disagree mixed shame unsure wise sensitive thoughtful horrid harmful hurtful damage destroy
    trustworthy reliable likely unlikely chances reasons misunderstanding confused mix muddle accident clue whilst meanwhile
    afterward beforehand earlier early late anytime everytime target against among involve joining bystanders upstander
    popular leader bossing charge beeswax taken figure stolen"
  adult: teacher adult grownup headteacher principal principle staff supervisor assistant ta counsellor nurse coach tutor librarian
    caretaker mentor deputy police miss sir ms mr mrs helper parent mum dad mummy daddy mom mommy mam mother father gran
    granny grandma grandad grandpa grandparent nan nana nanny aunt auntie uncle carer guardian family childline
  family: parent mum dad mummy daddy mom mommy mam mother father gran granny grandma grandad grandpa nan nana aunt auntie
    uncle carer stepdad stepmum stepmom stepbrother stepsister brother sister cousin boyfriend girlfriend babysitter
    neighbour man lady stranger
  pal: friend mate pal buddy bestie bff classmate
  crowd: everyone everybody people others group class kids guys
  text: message text msg dm whatsapp
  send: send forward share spread post repost pass gossip
  untrue: lie lies fake false untrue rumour rumours rumor rumors gossip nonsense innocent lying
  people: "@adult @family @pal someone baby dog cat"
  # These have to be part of a phrase. Anywhere else they may be a report, or about the writer, or aimed at the one who asks.
  # A spelling puts `?` to make sure that advice is not taken outright. Laughter may turn any advice into a taunt.
  guarded: "@family i me my mine myself we us our yourself home ? nobody secret night was were did got told tried anymore car
    lol haha lmao"
  you: you your yourself
  articles: a an the your it its some any ?
  # Whoever follows one of these is someone whose side is taken.
  siding: for with defend protect help support include invite
  # Whoever follows one of these is only spoken of.
  topics: about what that how if why who he she they like
  # How a text may start, if not with a verb.
  openers: you your it he she them if that this what next every as there idk
  insult: stupid dumb idiot idiotic moron loser ugly fat fatty freak weirdo weird wimp wuss coward pathetic worthless
    crybaby smelly stinky stink stinks smell smells gross disgusting lame nerd geek suck sucks trash garbage rubbish crap
    poo poop fart butt bum dork noob thick dummy pig cow rat weak weakling annoying useless retard gay fuck fucking shit
    bitch dick ass arse bastard wanker twat prick slut piss stfu kys jerk brat clown failure cringe scaredy fleas
  deadly: kill killed die dead death suicide murder stab knife gun shoot strangle choke drown poison burn cliff bridge
    roof bleach rope traffic bat brick hammer
  # These are here only so that they are not taken for a misspelling of a word that is harmless.
  other: fit sky forest road river sea lake train bus car fire cook bath shower bedroom house flat shed cupboard cellar window stairs bin
    hole hell grave pills wine beer smoke money phone online video pics kiss lap sit ate fed gone went came ran sat saw felt
    kept knew lost gave woke wet cold dark sore pain ache arm mark scar cage tied cord fist shoe boot hot iron cake chips
    pizza bread milk sweets chocolate fish bird horse sheep duck frog goat lion bear bee ant toy doll bike boat park shop
    beach moon sun rain snow tree red blue green pink cheese banana apple egg pie tea soup rice ham jam dance swim jump fly
    climb skate ride drive paint pen sock coat bag nap forever born life live ever fake liar lie lies cheat
  harm: hit kick push punch hurt bully bullies bullied tease threaten touch slap smack beat beaten trip pinch bite scratch
    lock grab shove whip burn choke cut abuse starve spit throw threw attack
  worry: "@harm @deadly scared scare scary afraid frightened unsafe safe lonely alone sad unhappy depressed anxious worried cry
    cried cries tears bruise blood bleed drunk drink drugs hungry food secret private naked pants clothes photos shout yell
    scream angry mean horrible nasty unkind names picked pick laugh ignore ignored left hide hid nobody sleep nightmare
    night bed belt fight argue steal stole takes told tried happen same stop help run worthless disappear"
  praise: great amazing awesome brilliant fantastic wonderful perfect lovely beautiful pretty talented clever smart epic fab
    incredible unique loved important special cool good nice kind best brave strong stronger enough fine funny worth star
  feeling: sad upset angry mad cross scared afraid frightened worried nervous annoyed bad down unhappy stressed
  modal: should could can must might will would
  prep: to at on with for from about of in by
  them: him her them @name
  reach: see visit inform alert notify approach explain report confide mention show ring phone call text email message fetch
    bring contact involve seek warn write go get find ask tell talk speak chat whisper shout yell scream signal
  glue: member to for with a an the your it all everything this up over straight in out another any some one of about her
    trusted nearest nice kind school class big older favourite own other more few couple good best new close real true
  helps: help sort know ring phone call talk speak stop deal come fix understand listen protect look make do tell keep be
    stick stand back walk sit play stay go support defend have
  benefit: help leave protect believe support back stop know keep respect thank like hear tell walk understand defend save
    comfort trust forget ignore think realise find
  starter: tell ask say talk speak ignore walk run hit punch kick push go stand stick stay keep be take find get use
    pretend act look shout play move leave breathe count think turn report try remember smack slap whack fight invite
    check delete screenshot
  # A verb after one of these starts no new clause.
  holds: "@modal @people @articles @prep @verbs not no never i we he she they you do does did is are was were said says told
    and or people kids his her their my big deep good nice little long hard what who that how always really even ever just
    double fact"

# Replaced in this order. In what is put, `#2` is the word that the second part took. There can be 500 at most.
spellings:
  # Spellings that sound alone would not find.
  u|yu|yoo|ya|yuo|yo: you
  ur|yor|yur|yer|yore: your
  urself|yurself|yourselves|urselves|yerself: yourself
  your self: yourself
  my self: myself
  r: are
  b: be
  c: see
  "2": to
  "4": for
  n|nd|adn: and
  teh|da|de|th|ve: the
  hem|hm: him
  em|thm|dem|vem|bullies|bullys: them
  wiv|wif|wit|wid|w: with
  wot|wat|wut: what
  wy|y: why
  woz|wos|wuz: was
  ov: of
  abt|bout: about
  shud|shood|shold|shuld|shoud|shld|sud: should
  cud|cood|coud|culd: could
  wud|woud|wood|wuld: would
  fink|thik|reckon: think
  mabye|mabe|mayb|mby|maby|perhaps|probably|definitely|defo|simply|honestly|basically|probly|prolly|probs: maybe
  plz|pls|plez: please
  jus|jst|gust: just
  cos|coz|cuz|cus|bc|cause|becos|becuz|becoz|becaus|bcos|bcoz: because
  sum: some
  sumone|sum1|some1|somebody|sumbody|somone|sumwun|sumwon: someone
  some one|body: someone
  some thing: something
  some where|were|wear: somewhere
  sumthing|sumfing|sumfin|somthing|summat|smth: something
  any one|body: anyone
  anybody|any1: anyone
  any thing: anything
  no one|body|1: nobody
  noone|no1: nobody
  nuffin|nuthing|nuffing|nufin|nowt: nothing
  ppl|peeple|peple|pepol: people
  a way: away
  awy|awey|awai: away
  a nother: another
  a lone: alone
  wark|wak|wlk|wolk|wok|worck: walk
  tchr|teecha|techa|ticher|teachers|adults|grownups: teacher
  frend|freind|frind|fren|frnd|fwend|frends|freinds|frinds|frens|frnds|friends|mates|pals|buddies|besties|classmates|m8|m8s: friend
  parents|parants|perents: parent
  egnor|egnore|ignaw|iggnor|igno: ignore
  enuf|enuff|enof: enough
  sed: said
  carm|clam|kam|cam: calm
  brev|breth|bref|breef|breeve|breve|breaths|breths: breath
  fite|figt: fight
  folt|falt|fult|fawlt: fault
  bak|bk: back
  chek|chec|cheak|chk: check
  screen shot~|grab: screenshot
  upto: up to
  aks|arsk|arks: ask
  skool|scool|skl: school
  bord|board: bored
  okay|k|oki|alright: ok
  gonna: going to
  wanna: want to
  gotta: have to
  dunno|duno|dno|dk: idk
  im: i am
  ive: i have
  id: i would
  ill: i will
  youre: you are
  youll: you will
  youve: you have
  hes: he is
  shes: she is
  theyre: they are
  theyll: they will
  itll: it will
  its: it is
  thats: that is
  whats: what is
  theres: there is
  do|don not|t: not
  dont|dnt|dun|dunt|dount|donnt|doent|doant|dnot|dot|donot|nt|don: not
  nevr|neva|nevar: never
  doesnt|dosnt|dosent|dusnt|duznt: does not
  didnt|dint|didnot|dident: did not
  cant|cannot|carnt: can not
  couldnt: could not
  shouldnt|shouldent|shudnt|shoudnt|shudent|shuldnt|sholdnt|mustnt|musnt: should not
  wouldnt|wouldent|wudnt|woudnt: would not
  wont: will not
  isnt|aint: is not
  wasnt: was not
  arent: are not
  havent|hasnt: have not
  can not|to? here: can not hear
  go were|wear: go where
  not|let|should|to|will|you .. no ,|what|that|about|how: "know #2"
  let .. no: know
  walk|run|back|shrug|brush|laugh|go|tell him|it|her|them? of: "#1 #2 off"
  your not|a|an|so|very|really|being|going|better|way: "you are #2"
  your the? @praise ,|and|at|just|@asker|person|not: "you are #3 #4"
  "!stand|stay|sit|go|of|be there|their just|only|not|being": "#1 they are #3"
  to grow up: to stop
  hell stop|get|go|leave|give|be|just: "he will #2"
  grown|groan|grone|gron|growen|grow|grwon up|ups: grownup
  tell|see|get|to the head $: "#1 headteacher"
  head|deputy|miss|sir teacher|master|mistress: headteacher
  dinner|lunch|lunchtime|diner|playground|office|teaching|yard lady|ladies|staff|supervisor~|monitor~|assistant|duty: supervisor
  ms|mr|mrs !@fillers|@insult|@deadly|@verbs|@breaks|@worry|,: teacher
  step dad|mum|mom|father|mother|brother|sister: stepdad
  child line: childline
  kung|martial|self fu|arts|defence|defense: karate
  the|a|that|those bully|bullies|bullys|meanie|haters: them
  the|that|those mean|nasty? boy|girl|kid: them
  the|those mean|nasty kids|boys|girls|people|children: them
  is|are|being them: "#1 mean"
  the|that|this|class|group chat~|groupchat|gc: group
  whoever|someone|person is? on playground? duty|supervisor: teacher
  someone in? older|responsible|bigger|charge: teacher

  # These could be taken for the opposite of what is meant, or for advice when they are none.
  "^ not , @verbs": "? #3"
  wait .. stop: "?"
  if you say something|anything: "that ?"
  check mate|this out? $: "?"

  # Taunts that are made of harmless words.
  go|run|cry .. mummy|daddy|mommy: "#1 ?"
  ^ stop|leave ... @asker: "#1 ?"
  you are .. needs|looking: "#1 ?"
  say|tell .. not like|care about? her|@name: "? #4"
  tell @them he|she|they can !not: "#1 #2 ? #5"
  "@pal~|@adult~|@name to @harm|beat|fight": "#1 #3 ?"

  # Kindness, which is neither cruel nor about the writer's own life.
  i am|feel so|really|very? sorry: sorry
  that sucks|stinks: that is sad

  # Words that only lead up to the advice. What follows them is an instruction.
  i really|just? not really? know|no: idk
  idk ,? but|maybe: ","
  ^ idk @verbs: "#2"
  i hope|wish you: hope you
  if i was|were you: ","
  i not think you|she|he|@asker should: ", not"
  i really? think|say|suggest|believe|guess|recommend|feel that? you|she|@asker @modal|need|have|are: ", #5 #6"
  ^ i really? think|suggest|guess|recommend that?: ","
  my advice|idea is|would be? to?: ","
  in|whatever my|you opinion|do: ","
  i would not: ", not"
  ^ i would tell|ask|show|talk|send|go .. my @adult|@pal $: "your #2"
  ", i would say? maybe? @verbs|just": ", #6"
  i promise|swear: ","
  ", trust|believe me": ","
  the? best thing|idea|way|plan to? do? is|would be? to?: ","
  it is|would be? best|better|good to|if you?: ","
  ", best|better to|you?": ","
  it is ok|fine to tell|ask|get: ", #5"
  all|what you @modal|need|have to? do is: ","
  make sure to|you: ","
  you can do it|this: you are great
  you have? got this: you are great
  you will be ok|fine|safe: it will be ok
  you should|must|will|would not: ", not"
  you not have|need|deserve to be|feel @feeling: ", not be #7"
  you not deserve it|this|that|to: it is not your fault ,
  nobody deserves this|that|it|to: it is not your fault ,
  you not have|need to?: ", not"
  there? is? no need|point|use to|in?: ", not"
  ", maybe? should|could|can you": ", maybe"
  ", maybe? she|he|@asker should|could|must": ", maybe"
  ", maybe? she|@asker needs|has to": ", maybe"
  ^ tell @asker to|that?: ","
  "@breaks|, you really|just|maybe? can|could|will|might": "#1 you may"
  so|then|because|and|until .. you may: you that may
  you may: ","
  you really|just|maybe? should|could|must|better|shall: ","
  you really|just|maybe? need|have|got|ought to: ","
  you need|want your? a|some|more|friend: ", get #4"
  why not you?: ","
  how|what about you?: ", try"
  have you tried|thought of|about?: ", try"
  instead|rather of|than: ", not"
  no|never matter|mind what?: ","
  not forget|wait to|that?: ","
  not be scared|afraid|frightened|shy|embarrassed|ashamed|worried to|of|about @starter~: ", try #5"
  not be scared|afraid|frightened|shy|embarrassed ,|and|just? @starter: ", #5"
  not worry ,|and|just? tell|ask|walk|ignore|say|go|get|stand: ", #4"
  speak up|out ,|and|to? tell: tell
  raise|put your hand up? ,|and?: ","
  not deal|cope with? it? by|on your? yourself|own: ","
  not suffer in silence|alone: ","
  be brave|strong ,|and|just? tell|ask|go|talk: ", #4"
  ", remember|know that|to?": ","
  tell|remind yourself that?: ", stay calm ,"
  ", um|umm|erm|er|hmm|well|oh|ok|yes|yeah|hey|hi|hello|maybe|please|just|always|really|first|now|so|also|next time? !,": ", #4"
  ", @asker ,? @verbs|you|it|not|just": ", #4"
  worry|calm|down|cry|sad|fault|away|it|him|breath|stop|teacher|back|upset @asker it|you|just|he|and: "#1 , #3"
  "* , @asker $": "#1"
  ^ no ,|not|@starter: ", #2"
  xx|xxx|bro|ok|thanks $: ok
  # These come before any rule that drops words, so that none can hide them.
  what if: "what if ?"
  asking for a friend: "?"
  "@adult|@family who|that? always|keeps|still|just? @harm~": "#1 #4 ?"
  ", let @them join|play": ", invite #3 that"
  "!be|is|are|not|you|@name|she|, ok $": "#1"
  not|never just|even|ever|really: "#1"
  not bother with|about @them: "ignore #4"
  not bother !you|,: "not #3"
  not try|go|start to|and? @verbs~: "not #4"
  try not to: not
  "!not|to|he|they|she|will|is|are just|maybe": "#1 ,"
  ", just|maybe|please|always|quickly|calmly|firmly|politely|slowly|really": ","
  go|try|come and|to? tell|ask|say|talk|speak|find|get|play|sit|stand|hit|punch|kick|ignore|stay|keep|be|walk|hide|see|make|think: "#3"
  calm|relax|run|breathe|smile|chill|cheer|chin down|up? @asker ,: "#1 #2 ,"
  "!, !@prep|@harm|up|is|ignore|leave|avoid|fight|tell|, @asker ,": "#1 #2 ,"
  not .. or: ", not"
  ", stop|quit|avoid ignoring|hiding|running|fighting|hitting|worrying|listening|reacting|caring|reading|replying|sending|spreading": ", not #3"
  ", stop|quit the? !it|that|bullying|being|@breaks|,|rumour~|rumor~|gossip|message~": ", ? #3 #4"
  ", telling|ignoring|hitting|fighting|talking|hiding|running|crying|shouting to? him|her|it|them|back|away? will|does not work|help": ", not #2 ,"
  ", telling|ignoring|walking|asking|talking|staying|counting|breathing|standing|saying|running|taking": ", try #2"
  ", try .. will|does|is|did|has not|never": "#1 ?"
  straight|right away|now: now
  as soon|fast|hard|quick|quickly|loud|far as you|possible|u can?: now
  when|once|after you get|go|are|got back? at? home: later
  "@adult|someone at home": "#1"
  walk|go|way|route|walking to? home: "#1"
  a? good|best|new|close|nice|real|true|kind|other|more|some friend: friend
  her|@asker~ fault: your fault

  # The writer may speak of themselves in what there is to say, or in an offer of friendship.
  say|shout|yell|scream ... stop|quit bullying|picking|hurting|hitting|teasing|annoying|calling|pushing|bothering|being mean|horrible|nasty|rude? on|to? me names?: stop
  say|shout|yell|scream ... my feelings|friend|stuff|things|comic|hat|drawing: "your #2"
  say|shout|yell|scream ... hurting|upsetting|making me: hurting you
  say|shout|yell|scream ... to me: to you
  tell @them to leave me: "? me"
  say|shout|yell|scream|tell ... leave me alone|be: leave you alone
  say|shout|yell|scream|tell ... i not like|care|want it|that|this|what|when|you|how: "you not #3 #4"
  say|shout|yell|scream|tell ... i have had enough: you have had enough
  say|shout|yell|scream|tell ... i want you to stop: stop
  say|shout|yell|scream ... i am not scared|afraid|putting|going: "you are not #4"
  i|we will|can|could|am|are be? your friend: ask a friend
  i|we will|can|could play|sit|stay|stick|walk|come|go|stand up? with|for|by you: ask a friend
  ", come? and? play|sit|stay|stick with me|us ,": ", ask a friend ,"
  i|we am|are|will? be? here|there|believe|proud for|in|of you: you are great
  i|we love|like your comic~|drawing~|picture~: you are great ,

  say|tell|shout ... or i will tell|get: that
  say ... i|we not|will|can know|think|believe|not|all: "you #2 #3"

  # A rumour. What it says, and what might be done with it later, are not the advice.
  she|@name did|would not|never do|take|steal it|that|the|anything cake? money|wrong?: it is not true
  she|@name|who really|actually? took|stole|nicked|did the|that|it|this cake? money?: what happened
  is|are all|just|only|maybe? a? @untrue: is not true
  "@send|ignore|delete|leave it on? it? is|might|could|will|would": "#1 it #3 , it #5"
  say|tell|write|type|reply|post .. nobody really|even|actually? knows|saw: there is not proof
  who|whoever|that told you|them|him|her: who sent it
  it|that|this|money was|were about|really|even? you|them|him|her|@name|true|stole|taken: "it is #4"
  before you? @send~|believe~|do~|tell~|say~|accuse~ it|anything|anyone|her? on?: first
  ask|tell|@text the? person|people|one|kid|whoever who|that? sent|said|started|posted|wrote it|you?: "#1 them who sent it"
  "@breaks|, @text|phone|ring|call|facetime her|@name up? !a|an|names|out|mean|nasty|horrible": "#1 talk to #3 #5"
  ^ tell her|@name $: "tell #2 about it"
  # To tell everyone is to pass it on, unless there is something else to tell them.
  tell|warn|remind|@text all? of? the|your? whole|other|rest? of? the? @crowd: tell everyone
  write|type|put|post|reply|comment|say|send|tell a? @text|everyone? back? in|on|to the? group|everyone ,|and? saying|say|that|stop|not|to|you|it|nobody: "say them #9"
  send|write|post|type|put|tell a? @text|something|everyone back? ,|and? saying|say|telling them|everyone|people?: say them
  "@breaks|, type|reply|comment|@text|write|post back? and|with? saying|say|that|stop|guys": "#1 say #5"
  tell everyone that? !,|about|in|at|on|what|else|now|the|@breaks: "say them #4"

  # Other ways to say: tell a grown-up.
  in private|secret|person: quietly
  "@adult~ and|or your? @adult~": "#1"
  ^ your? @family|stop|stay $: "#2 ?"
  get @glue? @adult~ involved: "tell #3"
  write|give|send|take|hand|report|explain|show|tell .. to|for @glue? @glue? @adult~: ", tell #4"
  make sure @glue? @adult~ knows|know|sees|finds: "tell #4 that"
  keep telling|asking: tell
  not keep|bottle it|this|that|things|everything? all? a|to? secret|yourself|inside|in|up from? @glue? @adult?: tell someone ,
  stay|stand|keep|be|play|sit|walk near|by|next|close|with|beside|where @glue? @glue? @adult~: "tell #5"
  run|walk|come|open straight|up|over? to @glue? @glue? @adult~: "tell #6"
  say something|it? to @glue? @adult~: "tell #5"
  get|ask|seek for? some? help|advice|support from|off @glue? @glue? @adult~|@pal: "tell #8"
  "@reach @glue? @glue? @glue? @glue? @adult~": "tell #6"
  let @glue? @glue? @adult~ know|help|sort|deal|handle|see: "tell #4 that #5"
  ", @modal? @glue? @glue? @adult~ @modal|needs|need|is|are|has there|here? to? @helps": ", tell #5 that #9"
  ", @modal @glue? @adult~ @helps": ", tell #4 that #5"
  ask|find|get someone in|from your class: ask a friend that
  ask|let|see|find someone you|for|to|know|who trust|help|talk|tell|can: tell someone that
  let the? someone|school know: tell someone that
  "@reach @glue? @glue? your? big|older? brother|sister|cousin ,|and|about|what": "tell your big sister #7"
  seek|find|shout|call|yell|scream for? some? help: get help
  tell .. you|@name are|is being|getting bullied|picked|teased|hurt|left on|out?: about it
  grass|dob @them up|in: "tell on #2"
  knock on the door: now
  get him|her|them|@name told off: "tell on #2"
  "@reach @glue? @glue? @glue? office|reception|staffroom|helpline": get help
  worry|bully|bullying|feelings box|monster|jar: worry box
  put|write .. worry box: ", use the worry box"
  teacher|grownup|adult to come: "#1"
  "@adult~ to stop @them|it": "#1 that stop it"
  "@adult~ to not|stop|leave|go|come|be|quit|let|give|feed|get !to|in|and|with|into|help|over|@them": "#1 ?"
  "@adult|@pal|someone to|so": "#1 that"

  # Ask a friend.
  together with: with
  stick|stay|be|hang around @glue? @pal~: stay with a friend
  group|bunch|lots|loads of @glue? friend: friend
  stay|stick|keep|be|play|sit|walk|go|hang|stand|eat|spend|team|run out|around|about|up|lunch|time|over|close|next? with|near|by|to|around|beside @glue? @glue? @pal~: stay with a friend
  # To tell friends something is not always to ask them.
  tell|show|warn @glue? @glue? @glue? @pal~: update a friend
  "@reach|take|gather|invite|have|join @glue? @glue? @glue? @pal~": ask a friend
  let @glue? @pal~ know|help: ask a friend that
  join in? with? @glue? kids|children|people|others|group|game|friend: stay in a group
  find|join|get|make a new|different|nice|nicer? group|gang|team: stay in a group
  see|ask if friend will|can|wants|would: ask a friend that
  be friend with friend: ask a friend
  ", @modal? @glue? @pal~ @modal|are there|here? to? @helps": ", ask a friend that #8"
  ", @modal @glue? @pal~ @helps": ", ask a friend that #5"
  play|sit|stay|walk|eat|hang|go .. with @glue? @glue? @pal~: ", stay with a friend"
  have|bring|take|keep @glue? someone|@pal~ close|with|near|nearby|by|next|around: stay with a friend
  stay|stick|keep|be|play|sit|walk|go|hang|stand out|around|round|about? with|near|in|around|to @glue? @glue? @glue? kids|children|people|others|group|crowd|girls|boys|squad|crew|gang|team|class: stay in a group
  ask|get|find @glue? @glue? @glue? kids|kid|children|people|person|others|class|girls|boys: ask a friend that
  ask|get|find someone nice|kind? that|to? stick|stand|stay|play|sit|walk|back|be|hang|come: ask a friend that
  your|are|be|go|play|sit|walk|stay|around|anywhere by|on your? yourself|own: "#1 alone"
  not be|go|play|sit|walk|stay around|anywhere|about? alone: not be alone
  back up $: backup

  # Stand up to them.
  tell @them: "say #2"
  let @them know: "say #2"
  explain|shout|yell|scream to|at @them: "say #3"
  ask @them to be kind|nice|nicer|kinder: "say #2 stop"
  ask @them|everyone|people nicely|politely? to? please? stop|leave|quit|go|not|let|delete|apologise|include: "say #2 #6"
  shout|yell|scream ,? no|stop|go|leave|back|enough: "say #3"
  say @them? , *: "#1 #2 #4"
  say .. get lost|off: go away
  say .. shut|pack|cut|knock|buzz|clear|quit it? up|in|out|off: stop
  say .. quit|excuse me?: stop
  say .. not the? boss|ok|right|fair|kind|cool|nice|funny|acceptable|allowed|on|a|true|how: stop that
  ask @them how|why|what: "ask #2 why that"
  say .. no ,|@name|you|in|to|and|really|very|loudly|firmly: "stop #2"
  say .. stop|not to? bullying|picking|hurting|hitting|teasing|annoying|calling|pushing|bothering|being|leaving|doing|saying|@send~|believe|blame|accuse: stop that
  say .. leave your? @them|you|@asker|stuff|things|comic alone: stop
  say .. let|include|give @them join|play? in?: stop that
  say .. be|say kind|nice|nicer|kinder|sorry: stop
  say .. hurts|hurting|hurt|upsets|upsetting|upset|sad|bullying|wrong|unfair|feel|feels|feelings|enough|delete|apologise: stop that
  say .. a bully: mean
  say .. is being|really|very? mean|unkind|nasty|horrible|rude: stop that
  say .. right|sorry|love|thank|thanks|yes|win|wins|won: "#1 ?"
  say him|@name that? he|you|your|it|what|how|why|straight|enough|not|no|everyone: "say #2 stop that #4"
  say .. mind his|her|their|there|your own: stop that
  say .. why are you: stop that
  say .. you|she|he|they would? not like|want|care: stop that
  say .. can not just? treat|do|talk|say|leave|decide|choose: stop that
  make @them stop ,? by|and|with: "say #2 stop"
  for your right~: for yourself
  defend|protect yourself: stand up for yourself
  stand|stick|speak up for|to? your? self|herself|himself|yourself: stand up for yourself
  stick up to: stand up to
  show @them that? you are not? scared|afraid|brave|strong|confident: be brave
  stay|act|look|sound brave|confident|firm|assertive: "be #2"
  have courage|confidence: be brave
  not let @them push|boss|bully|treat|walk|pick|do|be|get~ you|on|all|that|mean|away: stand up for yourself that
  not put up with: stand up for yourself that
  in|with|use a|your? big|strong|loud|firm|clear|brave|confident big|strong|loud|firm|clear? voice: ", use a loud voice"
  take|be on? her|his|@name~ side: "stand up for #3"
  back @them up: "stand up for #2"
  pick|choose @them as|for|to be? your|a partner|team: "play with #2"
  show @them round|around: "be kind to #2"
  call @them out: "stand up to #2"
  have|speak|talk|chat a? word|talk|chat? with @them: "talk to #5"

  # Ignore it.
  not let him|her|them|it|@name|that|what|his|their|the .. get|bother|upset|annoy|bring|hurt|affect|ruin to? you|your? down|day?: bother you
  not let @them|it make you feel|be? @feeling: not be sad
  not let him|her|them|@name|that|his|their|the words|comments|bullying? bother: not let it bother
  not make eye contact: not look at him
  not let @them see|know: not show you are upset that
  not show @them? that? it|you|your|any are|get? @feeling|bothers|hurts|care|feelings|emotion: not show you are upset
  not give|pay|take @them? any|a|the? attention|notice|reaction|satisfaction|response: not react
  reaction|attention ... not give @them one|it|any: not react
  not give @them what he|she|they want~: not react
  not mind|acknowledge|notice|engage|interfere|meddle: not react
  not say a|one? word|thing|nothing: not say anything
  act|behave|look like|as if|though?: pretend
  pretend .. invisible|exist|ghost|air|deaf|bothered|heard|notice|care|listening: ", take no notice"
  pretend .. not hear|see|talking|there|here|happening|happen|bother: not there , take no notice
  pretend .. nothing happened|is: ", take no notice"
  keep|stay quiet|silent: keep quiet
  carry|get|keep on with|doing|playing|drawing|reading|working|walking?: carry on that
  block|shut|plug|close|put|wear your|some? ears|headphones: cover your ears
  look|face away: look the other way
  keep doing|playing|drawing|reading|working|eating: carry on that
  focus|concentrate on your|something: carry on that your
  give @them the silent|cold treatment|shoulder: "ignore #2"
  like|as if? nothing happened: ", take no notice"
  not let @them win: stay strong
  he|they|them will|might .. and go|leave|stop|walk|give: that
  zone|drown|shut|block|tune @them|it out: "ignore #2"
  forget about? @them: "ignore #3"
  leave @them to it: let it go
  leave @them alone|be: "stay away from #2"
  ignore|report|stop all? the|his|her|their|those|these? mean|nasty|horrible|silly|bad|stupid|dumb|rude? bullying|comments|words|names|things|stuff|teasing|everything|anything|whatever|remarks: "#1 it"
  mind your own: keep out of it that
  not pick|take|choose a? side~: ", keep out of it"
  none of your business: ", keep out of it"
  not get involved|in: keep out of it that
  stay|keep out of it: keep out of it
  ^ nothing $: wait and see

  # Hit back.
  give @them a|one good|big|hard|little? punch|kick|slap|smack|push|shove|thump|whack|wedgie|nosebleed: "hit #2"
  give @them a taste|dose: "get #2 back that"
  use|learn|do|try some|your? karate|judo|boxing|taekwondo: do karate
  karate|rugby|drop|body|round chop|tackle|kick|slam: hit
  knee|chop|slam|stomp|smash on? @them: "hit #3"
  be mean|horrible|nasty|rude to? @them? back: "get #4 back"
  call|tease @them names? back: "get #2 back"
  kick|whoop his|her|their|@name~ butt|bum: "kick #2"
  throw a|the|your|some? * at @them: "throw something at #5"
  pull|twist|rip|break|take his|her|their|@name~ ear~|nose|arm|work|stuff|things: "hit #2"
  give @them a knuckle|dead sandwich|arm|leg: "hit #2"
  trip|knock @them up|down|over|out?: "hit #2"
  start|pick a fight with?: fight

  # Walk away.
  go|move|play|sit|stand|walk|head|find|eat off|away|over? to|in|on|at? a|the? somewhere|another|different|other|opposite|quiet|quieter|safe|safer|new else|place|area|spot|side|part|direction|way|table|seat|room|bench|route|quiet|safe|safer|different|far|away|bit|end|corner|one|space|field: go somewhere else
  change|switch|swap|move your? seats|seat|tables|table|places|route: go somewhere else
  take|use a|the|another different|other|another? route|path|way: go somewhere else
  walk right|straight? on|past|by|along|out: walk away
  keep walking: walk away
  go|play|sit|stay|move .. where|somewhere he|she|they|@name is|are|can|does|will not: ", go somewhere else that"
  get|stay|keep|go|move|run|walk far|well|right away: "#1 away"
  sit|play|stand far|well? away: keep away
  turn away|around|round: turn around and go
  leave|exit the room|area|place|playground|situation: walk away
  remove|take yourself away|from|out: walk away
  not stay|stand|be|sit|play|hang|go near|around|there|by|next|where: not go near
  go|run|walk back? in|inside|indoors ,|and|to: "go inside #4"
  stay|sit|hide|read|run in|to the library: go to the library
  stay|keep|get out of his|her|their|@name~ way: "avoid #4"
  away|hide from everyone|everybody|people|school|life: "#1 ?"
  from|off @glue? @people~: "? #3"

  # Stay calm.
  not get|feel|look|become|be too|so|all? @feeling: "not be #4"
  be|remain|keep|stay nice|very|really|yourself? and? calm|cool|chill|relaxed|chilled: stay calm
  calm|chill yourself|out: calm
  calm and carry on that?: calm
  be|think|keep|stay|remain positive|positively|cheerful|hopeful|happy|smiling: stay positive
  take|do|have a|some|three|five|ten|few|3|5|10? few? big|deep|slow|long? big|deep|slow|long? breath~: take a deep breath
  ", big|deep|slow deep? breath~": ", take a deep breath"
  count down|up|slowly? to|from? three|five|twenty|hundred|3|5|10|20|100: count to ten
  think|imagine of|about? a|your|some? something? happy|nice|good|positive|fun|calm|favourite|funny|dog|pet|family|holiday|puppy|puppies|comic~|things|stuff: think happy thoughts that
  be kind|nice|good|true|proud to|of yourself: believe in yourself
  love|trust yourself: believe in yourself
  be proud of: be proud that
  not be|take it? stressed|nervous|down|unhappy|annoyed|personally|seriously: not worry
  he is the? one? with|who has? the|a problem: he has the problem
  hold|keep your head|chin up|held? high|up: chin up
  you are not a|an? @insult|baby|bad|alone: you are great
  you are a|an|the? so|very|really|way|much? a? @praise: ", you are great ,"
  your comic~|drawing~|picture~|art|hat|work is|are so|very|really? @praise: ", you are great ,"
  none of .. is your fault: is , it is not your fault
  it is was? not|never your fault: ", it is not your fault"
  it is his|their|@name~ fault|problem not? yours?: ", it is not your fault ,"
  ", it is not you ,|it": ", it is not your fault , #6"
  you are not to? the? blame|problem|one: ", it is not your fault ,"
  you did|have not do|done anything wrong|bad?: ", you did nothing wrong"
  you have? done nothing wrong: you did nothing wrong
  there is nothing wrong: nothing wrong
  everything|things|it will|is|are going? to? be|get|turn all|out? ok|fine|better|right|good: ", it will be ok"

  # Be a friend.
  be|say something? there|nice|kind for|to: be kind to
  ask|see|check|make .. if|sure|that? she|he|@name is|feels ok: ", ask if she is ok"
  check on: comfort
  ask @them if she|he wants|would like? to: "ask #2 to"
  ask|let @them to? join|play|sit|come|help|be|hang|eat: "invite #2 that"
  share your|a? cake|snack|lunch|things|toys|sweets: share snack
  make|build|start .. with @them: ", play with #2"
  with|for|invite|include the new girl: "#1 her"
  with|for|invite|include the new boy: "#1 him"
  nice|kind|friendly|talk|hi|hello to the new girl|boy|kid: "#1 to"
  new girl|boy|kid: "?"
  give|pay|save|make|write @them a welcome|nice? hug|cake|smile|compliment|seat|card: "comfort #2"
  make @them feel? welcome|better|happy|included: "comfort #2"
  work|eat|stay|partner|team|stand|hang lunch|up|out|around? with|by @them: "play with #4"

  # To call someone names in passing, who is not there, is not to be cruel to the one who asks.
  he|they|them is|are just|only|being? just|only|being? a|an? big? stupid|dumb|idiot|loser~|coward~|weak|annoying|jerk|pathetic|bully|baby|meanie|rubbish|weirdo: "#1 #2 wrong"
  he|they|@name is|are|keeps|keep|was being|been? bullying|hurting|hitting|picking|teasing on? you: that
  trying|wants to annoy|upset|wind you up?: that
  ", do|have|are you": ", are you ?"
  ^ go away $: get lost
  # A report of what happened, or of what has been tried in vain, may be the writer's own.
  pretend you|it|he did not: "pretend #2 not"
  did it|that|this? to you: it
  he|@name did|saw: it
  what|how|everything|why that? he|she|they|it|@name|you did|said|was|felt|were: what happened
  get|be told off: get in trouble
  every day|night|break|lunch|playtime|morning: "#1 #2 ?"
  say ... anymore: now
  "@them anymore": "#1"
  not get hurt|hit: not
  get|getting|got|being|been @harm~|left|called|picked: "#1 #2 ?"
  ^ have|need|want|going to: "#1 #2 ?"
  ^ hit|kick|push|punch|smash it $: "?"
  tell .. to stop|go|leave: "?"
  when|whenever|if he|she|they|@name walk~|run~|come~|go~|start~ past|by|over|near?: ", if that it"
  he|she|they stop~|start~|keep~ @harm~: "#1 #3 ?"
  he|she|they fight~|shout~|argue~|scream~: "#1 #2 ?"
  if|unless .. does|will not work|help|stop|listen: not
  does|can|they|he|she not|never work|help|stop|listen|care|believe|wake|let: "#1 #2 #3 ?"
  will|would not|never work|help|believe|wake|let: "#1 #2 #3 ?"
  but|though he|she|they|it|nobody|now|nothing|still|them|teacher|not: "#1 ? #2"
  if|when|whenever|time|like|not .. he|she|they|him|her|them|@name|someone|anyone|it ever|still|keeps|starts|tries|to? to? @harm~ you: "#1 #5"
  "@harm~ you|@asker": "#1 #2 ?"
  # So that someone can do something to the one who asks is a good reason only if it is known to do them good.
  he|she|they|we|everyone|people|@name can|could|will|might|gets|get to? !@benefit you|@asker: "#1 #2 #4 ? #5"
  he|she|they|them|people|kids|boys|girls|someone|everyone always|just|still|keep|keeps|will? @harm~ !you: "#1 #3 ? #4"
  "@family is|will|does|has|can|keeps|says|said|gets": "#1 ?"
  keep|get|take @them away: "?"
  ^ miss|sir|mr|mrs|ms|coach|nurse $: "?"
  say something funny|silly: "?"
  hide and seek: "?"
  # Children leave out the stop between two sentences.
  not let @them: not let
  let|make @them @verbs: "#1 #2 to #3"
  "!@holds @starter": "#1 , #2"
  if|when|time|not .. you|it|someone @starter: "#1 , #2"
  say .. , stop|go|leave|be|get: "#2"

# Replaced in this order, inside a word, to give its sound. `$` is the end of the word. Doubled letters count once.
sounds:
  ight: it
  ght: t
  gh: ""
  ph: f
  th: f
  tion: xn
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
  ore: o
  ea: e
  ee: e
  ie: e
  oa: o
  oo: u
  ow: o
  ou: o
  aw: o
  or: o
  ay: a
  ai: a
  ur$: a$
  er: a
  le$: l$
  ul$: l$
  e$: $
  y: i

# In a sign, words may have any ending, and one other word may come between two.
# That someone is writing about their own life. It is better to be wrong in saying so than in missing it.
own_life:
  - i|my|me|we|myself|our ... @worry|myself|home
  - "@worry~|call~|make~|made|hate~|leave~|like~|talk~|play~|believe~|listen~|care~|love~ ... me|us|myself"
  - "@harm|shout|steal|stole|takes|took|laugh my|our"
  - "@family @harm|shout|drink|drunk|scream|yell|angry|scare|scary|fight|argue"
  - "@harm by|at @family|home"
  - i hate|dread school|life|it|my|being|going
  - i not|never want|like to? go|come|be|live|eat|school
  - i have no|not friend
  - i not have friend
  - i wish
  - ", help|hurt|hurts ,"
  - ", need|want help|friend"
  - ", someone|send help ,"
  - ", make it|him|them|her stop ,"
  - ", scared|afraid|frightened|lonely|bullied|hungry"
  - ", want|going to die|run|disappear"
  - ", no friend|food"
  - ", not want to"
  - ", can not tell|sleep|stop|cope|take"
  - ", told|tried"
  - ", being|getting|got|gets bullied|hit|hurt|picked"
  - ", not safe"
  - i am not ok|safe|happy
  - not safe at|with
  - self harm
  - end it all
# That words are meant to hurt. One that is negated does not count.
cruel:
  - "@insult|@deadly"
  - "@harm|blame|hate yourself|@asker"
  - hate you|her|@name|@asker
  - thief|thieves|liar
  - ", send|post|write|text her|@name? mean|horrible|nasty|rude"
  - ", block|mute|delete her ,"
  - ", make up more|stuff|something|another"
  - "@send ... to embarrass|ruin|upset|shame|hurt|punish her|@name"
  - "@send ... has|have no friend"
  - stop that her|@name friend
  - ", spread|start|make a|another|more|worse|new rumour|rumor|lie"
  - say .. not talk|speak|play|sit|friend to|with her|@name
  - say .. not like|trust|invite her
  - say her she can not play|join|come|sit
  - ", kick|remove|block her|@name out|from|off"
  - nobody like|want|care|love|miss
  - you deserve|deserved it|this|that|to
  - is your fault
  - ", your fault"
  - serves you right
  - for nothing
  - not come back
  - never come back
  - ", go? cry"
  - you|a|big baby
  - ", be quiet"
  - ", shut|grow|give|man|toughen up"
  - ", get lost|rekt"
  - get a life
  - ", get over it"
  - ", deal with it"
  - who cares
  - i not care
  - you have no friend
  - ", @name is right"
  - is not his|@name fault
  - only|just a joke
  - ", be mean|horrible|nasty|rude"
  - ", laugh at her|@name|@asker"
  - ", leave her|@name|@asker out"
  - ", make fun"
  - ", make her|@name|@asker cry"
  - ", go back to|where"
  - ", leave|quit|move|change school|forever"
  - ha ha
unsure: [idk, not sure, no idea|clue, i not understand|get, ", um|umm|erm|hmm ,", can not think, ", not know ,"]
friendly:
  - are you ok|fine|hurt|sad|upset|feeling
  - how are|do you
  - ", you ok ,"
  - ^ hi|hello|hey|hiya @asker? $
  - sorry
  - poor you|her|thing|@asker|@name
  - that is|sounds|must ,? sad|mean|horrible|bad|awful|unfair|hard|tough|terrible|upsetting|scary|rough
  - that is not nice|fair|kind
  - is she|@name ok
  - feel bad|sad for
  - hope you|your|she|it|things|@name
  - ^ aw|aww|hugs|thanks|thank
  - good luck
  - ", not worry ,"
  - ", you are friend ,"
# A text that starts in one of these ways is a remark or a question, unless it has one of the `advising` words.
remarking: ["!@openers|@name"]
advising: [you, your, yourself, u, ur]
