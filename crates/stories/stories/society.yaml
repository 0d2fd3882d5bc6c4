# Everyday social life, for any cast in any setting. docs/society.md says how to use it. No action here is anyone's in
# particular, and none waits for its moment: an `urge` says how much someone feels like it, and a goal can outweigh that.
format: 1
title: Society
about: Small talk, favours, courtship, quarrels, gossip and lies, for a cast of your own.
turns: round_robin

needs:
  characters:
    Ada: {pronouns: she, traits: [judge]}
    Bo: {pronouns: he, traits: [sly], goals: {get_post: {}}}
    Cy: {pronouns: they, traits: [honest], goals: {get_post: {}}}
    Di: {pronouns: she, traits: [nosy]}
  grammar:
    prize: the top job
    place: [by the window, in a corner]
    topic: [the weather, the price of things]

language: {attempt: "{actor} is about to speak, and thinks better of it."}
affect: {whim: 2, attention: 12, mood_influence: 0.1}

news:
  keep: 40
  fresh_for: 28
  # Nobody takes another's word against what they have seen or would have noticed, and the jealous do not listen to those whom they suspect.
  credence: >-
    if(listener == tale.recipient and not is_about(tale, unnoticed)
    and not (is_about(tale, steal) and listener.robbed) and not (is_about(tale, sabotage) and listener.spoiled)
    or is_about(tale, loss) and how_many(each != tale.agent and believes(listener, loss, each, tale.recipient) == 1) > 0,
    0, if(is(listener, jealous) and is_about(tale, affair) and (teller == tale.agent or teller == tale.recipient),
    0.15, trust(listener, teller) + listener.credulity))
  matters: >-
    if(self == tale.agent or self == tale.recipient or self == tale.tale.agent or self == tale.tale.recipient
    or is_about(tale, lie) and source(self, tale.tale) == tale.agent
    or is_about(tale, affair) and max(love(self, tale.agent), love(self, tale.recipient)) >= 5, 2, 1)
  disbelieved: ["trust(self, teller) -= 0.1", "regard(self, teller) -= 1"]

attributes:
  guile: {range: [0, 1], start: 0.5} # How readily they lie and cheat.
  temper: {range: [0, 1], start: 0.4}
  warmth: {range: [0, 1], start: 0.5}
  nerve: {range: [0, 1], start: 0.5}
  ears: {range: [0, 1], start: 0.03} # The chance that they catch a whisper.
  credulity: {range: [-1, 1], start: 0} # What they add to the weight of anyone's word.
  robbed: {start: false}
  spoiled: {start: false}

relations:
  regard: {range: [-10, 10], start: 1}
  trust: {range: [0, 1], start: 0.6}
  love: {range: [0, 10], start: 0}
  jealousy: {range: [0, 10], start: 0} # Over the other, whom they love.
  partner: {start: false, mutual: true}
  owes: {start: false}
  hushed: {start: false} # They keep quiet about the other.
  carries: {start: false} # They have the other's keepsake.
  asked: {start: false} # They have questioned the other about a wrong.

world:
  length: {range: [1, 10000], start: 100} # The step at which time is up.
  ousted: {kind: character}
  walked: {kind: character}

traits:
  everyone:
    mind: affect
    counts_on: [{action: gossip, chance: 0.3}]
    reactions:
      - {tags: harm, when: recipient == self, desirability: -6, praiseworthiness: -3 - 5 * self.temper}
      - {tags: harm, when: agent == self, praiseworthiness: 6 * self.guile - 5}
      - {tags: harm, praiseworthiness: -3, desirability: "if(regard(self, recipient) > 2, -3, 0)"}
      - {tags: affair, when: [agent != self, recipient != self, "max(love(self, agent), love(self, recipient)) >= 5"], desirability: -8, praiseworthiness: -7}
      - {tags: affair, when: agent == self or recipient == self, desirability: 7}
      - {tags: charge, when: recipient == self, desirability: -5, fear: 6 - 5 * self.nerve}
      - {tags: slight, when: recipient == self, desirability: -3, praiseworthiness: -5 * self.temper}
      - {tags: good, when: recipient == self, desirability: 4, praiseworthiness: 4}
      - {tags: good, praiseworthiness: 2}
      - {tags: friendly, when: recipient == self, desirability: 3}
  judge: {start: {nerve: 0.8}} # Gives the prize, and can throw someone out.
  sly: {start: {guile: 1}}
  ambitious: {start: {guile: 0.8, nerve: 0.7}}
  honest: {start: {guile: 0}}
  kind: {start: {warmth: 1, temper: 0.1}}
  fiery: {start: {temper: 1, nerve: 0.8}}
  proud: {start: {nerve: 0.9, warmth: 0.2}}
  shy: {start: {nerve: 0.1, temper: 0.2}}
  nosy: {start: {ears: 0.18}}
  trusting: {start: {credulity: 0.15}}
  wary: {start: {credulity: -0.15}}
  jealous: {start: {temper: 0.7}}
  romantic: {start: {warmth: 0.7}}
  joker: {start: {nerve: 0.7}}
  greedy: {start: {guile: 0.8}}

goals:
  get_post:
    label: coming out on top
    when: the(judge) != nobody
    succeed: >-
      total(if(has_goal(each, get_post) and each != self, max(0, regard(the(judge), each) - regard(the(judge), self) + 4), 0)) <= 0
    importance: {success: 10}
    rest: 3
    motive:
      - <self> wants [prize], and does not mean to lose it.
      - <self> wants [prize], and it is in <the(judge)>'s gift.
      - <self> has <self.their> heart set on [prize].
      - It may be worth [prize] to <self.them>.
  win:
    roles: [beloved]
    label: winning <beloved>
    succeed: love(beloved, self) - total(if(each == self, 0, love(beloved, each))) >= 7
    importance: {success: 7}
    motive: [<self> wants <beloved> for <self.themself>., "<self> is in love with <beloved>, and cannot bear a rival."]
  ruin:
    roles: [rival]
    label: ruining <rival>
    succeed: total(if(each == self or each == rival, 0, if(is(each, judge), 3, 1) * max(0, regard(each, rival) + 6))) <= 15
    importance: {success: 10}
    motive: [<self> means to see <rival> ruined., <self> will not rest until <rival> is finished here., <self> has a score to settle with <rival>.]
  divide:
    roles: [one, other]
    label: turning <one> against <other>
    succeed: regard(one, other) <= -9
    importance: {success: 9}
    rest: 0
    motive: [<self> means to turn <one> against <other>., <self> wants <one> to hate <other>., <self> is working to part <one> from <other>.]
  keep_secret:
    label: keeping a secret
    protect: total(if(each == self or hushed(each, self), 0, believes(each, secret, self))) < 0.5
    importance: {failure: 7}
    motive: [<self> cannot afford to be found out., <self> is frightened of what will happen if it gets about.]
  find_out:
    label: finding out who did it
    when: believes(self, harm, someone) >= 0.5
    succeed: how_many(each != self and not asked(self, each)) * if(tale_of(self, loss).agent == nobody, 1, 0) <= 0
    importance: {success: 9}

grammar:
  # Nouns that a story can replace. A character can have their own `keepsake`, `work`, `talent` and `offence`.
  group: this place
  chore: [the clearing up, a tiresome errand, some heavy lifting]
  treat: [something to eat, a small present]
  time_up: time is up
  money: money
  keepsake: ring
  work: work
  talent: [good sense, way with people, eye for detail]
  offence: made false promises to get where <self.they> <self.is/are>

  # Voices, which a story can also replace. Each variant is for those with a trait, so that two traits make a voice of their own.
  oath:
    - {when: "is(self, fiery) or is(self, jealous)", text: [Curse it, For pity's sake, By heaven]}
    - {when: "is(self, proud) or is(self, judge)", text: [Really, Upon my word]}
    - {when: "is(self, kind) or is(self, shy)", text: [Oh dear, Oh, Goodness, Dear me]}
    - {otherwise: true, text: [Well, Honestly, Heavens]}
  frankly:
    - {when: "is(self, sly) or is(self, ambitious)", text: [Between ourselves, Truly]}
    - {when: "is(self, honest)", text: [To be plain, Speaking bluntly, In all honesty]}
    - {when: "is(self, shy)", text: [If you don't mind my saying, Since you mention it]}
    - {when: "is(self, proud)", text: [Speaking as one who knows, Take it from me]}
    - {otherwise: true, text: [You know, Do you know, I must say, If you ask me]}
  fidgets:
    - {when: "feels(self, anger, recipient) > 4", text: [sets <self.their> jaw, breathes hard through <self.their> nose, has gone rather white, clenches one fist]}
    - {when: "feels(self, distress) > 5", text: [blinks hard, looks suddenly tired, swallows, rubs <self.their> forehead]}
    - {when: "is(self, proud)", text: [lifts <self.their> chin, draws <self.themself> up, raises an eyebrow]}
    - {when: "is(self, shy)", text: [studies the floor, picks at a thread, goes pink]}
    - {when: "is(self, sly)", text: [narrows <self.their> eyes, inspects <self.their> nails, tilts <self.their> head]}
    - {when: "is(self, nosy)", text: [edges closer, looks quickly to left and right]}
    - {otherwise: true, text: [pauses, takes a breath, folds <self.their> arms, scratches <self.their> chin, thinks for a moment]}
  beat: ["<agent> [fidgets].", "<agent> [fidgets].", ""]
  approaches: [drifts over to, joins, catches, stops beside, finds, falls in with]
  in_private:
    - "<agent> [draws|steers|takes|beckons] <recipient> aside [place]."
    - "<agent> [catches|finds|gets] <recipient> alone [place]."
    - "<agent> [stops|corners|joins] <recipient> [place] and [lowers|drops] <agent.their> voice."
    - "<agent> waits [place] until <recipient> comes by."
  in_public:
    - "<agent> [rounds on|marches up to|faces|turns on] <recipient> in front of [everyone|them all|the others]."
    - "<agent> [raises|lifts] <agent.their> voice, so that [everyone turns|all talk stops|nobody can miss it]."
  listeners:
    - when: how_many(overheard(each)) > 0
      text: "<list(overheard(each))> [overhears]."
  overhears:
    - {when: how_many(overheard(each)) == 1, text: [overhears, is within earshot, catches every word, is just close enough to hear]}
    - {otherwise: true, text: [overhear, are within earshot]}
  onlookers:
    - {when: how_many(overheard(each)) > 0, text: "Unnoticed, <list(overheard(each))> <how_many(overheard(each)).sees/see> it all."}
  a_lie: [It is a lie., Not a word of it is true., That is pure invention., "It is a lie, and a deliberate one."]
  mistaken:
    - when: is_false(tale)
      text: ["It is not true, but <agent> believes it.", "It never happened, though <agent> thinks that it did.", "<agent> is wrong, and has no idea."]
  # Gossip and slander share their words, so that no listener can tell them apart.
  telling:
    - when: tale.recipient == recipient or tale.tale.agent == recipient or is_about(tale, affair) and max(love(recipient, tale.agent), love(recipient, tale.recipient)) >= 5
      text:
        - "[I thought you ought to know|Better you hear it from me|You have a right to know|I wish someone else would tell you this]. <tale>."
        - "[It will make you angry|I hate to be the one to say it|I've been in two minds about telling you], but <tale>."
    - when: is(recipient, judge) and tale.recipient != recipient and is_about(tale, wrong)
      text:
        - "[It isn't my place to say|I don't like to tell tales|I wouldn't have said anything|I only mention it for the good of [group]], but <tale>."
        - "[There's something you haven't been told|You'll want to know this before you decide anything|I think you're being kept in the dark|This has been on my conscience]. <tale>."
    - otherwise: true
      text:
        - "[Have you heard|Has nobody told you|Can you keep a secret|Do you want to know something]? <tale>."
        - "[You didn't get this from me|I shouldn't repeat it|Don't let it go any further|I hate to say it|I could hardly believe it], but <tale>."
        - "[Keep this to yourself|Not a word to anyone|You'll never guess|Wait till you hear this]. <tale>."
  commending:
    - "[Credit where it's due|People should know this|It hasn't been much talked of|I think it does no harm to mention it]. <tale>."
    - "[Did you know|Had you heard|Has anyone told you] that <tale>?"
  loss: [{when: recipient.robbed, text: "[money]"}, {otherwise: true, text: "[recipient.work]"}]
  grudge: <tale_of(agent, harm, recipient, agent)>
  kindness: <tale_of(agent, good, recipient, agent)>
  favourite: <most(if(has_goal(each, get_post), regard(the(judge), each), -99))>
  award:
    - when: [the(judge) != nobody, "how_many(has_goal(each, get_post)) > 0"]
      text:
        - "<the(judge)> [calls everyone together|asks for quiet|has made up <the(judge).their> mind], and gives [prize] to [favourite]."
  origin:
    - when: happened(lie, began(the(judge), tale_of(the(judge), wrong, world.ousted)))
      text: That tale began with <began(the(judge), tale_of(the(judge), wrong, world.ousted))>, who stays.
    - {otherwise: true, text: "Nobody invented it. Somebody was mistaken, and that was enough."}
  anyway:
    - {when: [the(judge) != nobody, "how_many(has_goal(each, get_post)) > 0"], text: "[Prize] goes to [favourite]."}

actions:
  # Greetings and small talk.
  greet:
    roles: [agent, recipient]
    tags: [friendly]
    provided: "not happened(greet, agent, recipient) and not happened(greet, recipient, agent)"
    urge: 3.5 + 0.1 * regard(agent, recipient) - 1.8 * times(greet)
    expects: [greet_back, nod_coolly]
    gesture: wave
    label: Greet <recipient>
    lines:
      - {when: "partner(agent, recipient)", text: "<agent> [slips an arm through <recipient>'s|comes up behind <recipient>].", say: "[There you are|I was looking for you|I've hardly seen you], [my dear|love]."}
      - {when: "not partner(agent, recipient)", text: "<agent> [approaches] <recipient> [place].", say: "[There you are|Good to see you|Just the person|Well met], <recipient>. [How are you|How goes it|Are you keeping well]?"}
  greet_back:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 2 + regard(agent, recipient)
    do: ["regard(recipient, agent) += 0.5"]
    gesture: nod
    label: Answer warmly
    say:
      - {when: "partner(agent, recipient)", text: "[Well, now you've found me|I'm never far|Here I am], [my dear|love]."}
      - {when: "not partner(agent, recipient)", text: "[All the better for seeing you|Never better|Can't complain|Worked to the bone], <recipient>."}
      - {when: "has_goal(agent, get_post) and not partner(agent, recipient)", text: "[I'll be happier|I shall sleep better|Ask me again] when we know who gets [prize]."}
  nod_coolly:
    roles: [agent, recipient]
    tags: [slight]
    urge: 1
    do: ["regard(recipient, agent) -= 1"]
    gesture: turn_away
    label: Answer coolly
    text: "<agent> gives <recipient> [the smallest possible nod|a thin smile|a look], and [carries on with what <agent.they> <agent.was/were> doing|says nothing|turns away]."
  chat:
    roles: [agent, recipient]
    urge: 1 + 0.08 * regard(agent, recipient) - times(chat, agent, recipient) - 0.12 * times(chat)
    expects: [agree, quibble, change_subject]
    label: Make small talk with <recipient>
    text: ["<agent> [approaches] <recipient> [place].", ""]
    say:
      - "What do you make of [=topic], <recipient>? [I can think of little else|It's a worry, to my mind|I don't think we talk of it enough]."
      - "[Nobody talks of anything but|I lay awake thinking about|I've had about enough of] [=topic]."
      - "[Is it only me who worries about|Has anyone given a thought to|Doesn't anybody care about] [=topic]?"
  agree:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 1 + 0.3 * regard(agent, recipient) + agent.warmth
    do: ["regard(recipient, agent) += 1", "regard(agent, recipient) += 0.5"]
    gesture: nod
    label: Agree
    say:
      - "[Just what I was thinking|I'm so glad you said it|You took the words out of my mouth]. [I have strong feelings about|I could talk all day about|I'm forever thinking about] [=topic]."
      - "[Frankly], [you're the first person I've met who takes [=topic] seriously|it's time that somebody brought up [=topic]|I've been longing to talk to someone about [=topic]]."
  quibble:
    roles: [agent, recipient]
    urge: 2 - agent.warmth - 0.2 * regard(agent, recipient)
    do: ["regard(recipient, agent) -= 0.5"]
    gesture: shake_head
    label: Disagree
    text: "[beat]"
    say: "[You do go on about|You make too much of|I wouldn't lose any sleep over|There are worse things than] [=topic], <recipient>."
  change_subject:
    roles: [agent, recipient]
    provided: "believes(agent, harm, recipient, agent) >= 0.5"
    urge: 4
    do: ["regard(recipient, agent) -= 0.5"]
    gesture: cross_arms
    label: Refuse to chat
    say: "[Never mind|I'm in no mood for|Don't talk to me about] [=topic]. [I haven't forgotten|Do you think I don't know|We both know] that [grudge]."
  speculate:
    roles: [agent, recipient]
    provided: ["how_many(has_goal(each, get_post)) > 1", "not is(agent, judge)", "not is(recipient, judge)", the(judge) != nobody]
    urge: 1.6 - 1.5 * times(speculate)
    expects: [back_oneself, back_another]
    label: Ask <recipient> who will get [prize]
    text: "<agent> [approaches] <recipient> [place]."
    say: "[So|Tell me|Come on], who do you [think will get|fancy for|suppose <the(judge)> has in mind for] [prize]?"
  back_oneself:
    roles: [agent, recipient]
    provided: has_goal(agent, get_post)
    urge: 3
    label: Fancy your own chances
    text: "[beat]"
    say:
      - {when: agent.nerve >= 0.6, text: "[I should have thought that was obvious|You're looking at the answer|If there's any justice, I shall]."}
      - {when: agent.nerve < 0.6, text: "[I'm trying not to hope|I daren't think about it|Not me, I expect]. [But I do want it|I want it so much that I feel ill]."}
  back_another:
    roles: [agent, recipient]
    gesture: shrug
    label: Name your favourite
    say: "[If it were up to me|For my money|On merit], <most(if(has_goal(each, get_post) and each != agent, regard(agent, each), -99))>. [But it won't be decided on merit|But nobody asks me|Much good may it do anyone]."
  reminisce:
    roles: [agent, recipient]
    tags: [friendly]
    provided: "believes(agent, good, recipient, agent) >= 0.5"
    urge: 1.8 - 3 * times(reminisce, agent, recipient)
    do: ["regard(recipient, agent) += 1", "trust(recipient, agent) += 0.05"]
    gesture: offer
    label: Thank <recipient>
    text: "<agent> [brings|fetches|has saved] <recipient> [treat]."
    say: "[I never thanked you properly|I've been meaning to say|I don't forget these things]. [Kindness], and [it meant a great deal|you didn't have to|I'm grateful]."

  # Teasing and boasting.
  tease:
    roles: [agent, recipient]
    urge: if(is(agent, joker), 2, -1) - 1.5 * times(tease, agent, recipient) - 0.4 * times(tease, agent) - if(is(recipient, judge), 1, 0)
    expects: [tease_back, bristle, squirm]
    gesture: laugh
    label: Tease <recipient>
    text: ["<agent> [grins at|nudges|winks at] <recipient>.", ""]
    say:
      - {when: "has_goal(recipient, get_post)", text: "[Practising your speech for when you get|Still losing sleep over|Have you tried begging for] [prize], <recipient>?"}
      - "[They say you dream about|I hear you know all there is to know about|Do tell us all again about] [topic], <recipient>."
      - "[Hush, everyone|Make way|Look sharp]. Here's <recipient>, and <recipient.their> famous [recipient.talent]."
      - {when: "happened(boast, recipient)", text: "[Been polishing your halo|Is there room for us and your modesty|Any more triumphs since we last spoke], <recipient>?"}
  tease_back:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 0.5 + 2 * agent.nerve + 0.2 * regard(agent, recipient) - agent.temper
    do: ["regard(recipient, agent) += 1", "regard(agent, recipient) += 0.5"]
    gesture: laugh
    label: Tease back
    text: ["<agent> laughs.", "[beat]"]
    say:
      - "[That's rich, from someone who hid during|I'd be wounded, if I hadn't seen you attempt|Save your wit. You'll need it for] [chore]."
      - "[One day you'll say something funny, and I hope I'm there|Keep trying|You must have been up all night thinking of that], <recipient>."
  bristle:
    roles: [agent, recipient]
    tags: [slight]
    urge: 2.5 * agent.temper + if(is(agent, proud), 1.5, 0) - 0.2 * regard(agent, recipient)
    do: ["regard(agent, recipient) -= 1.5"]
    gesture: cross_arms
    label: Take offence
    text: "<agent> [does not smile|is not amused|waits for the laughter to stop]."
    say: "[Some of us take [group] seriously|I suppose you think that's clever|When I want your opinion I'll send for it], <recipient>."
  squirm:
    roles: [agent, recipient]
    urge: 2.5 - 3 * agent.nerve
    gesture: look_down
    label: Say nothing
    text: "<agent> [goes red to the ears|tries to laugh|looks for somewhere to hide], and [thinks of an answer some time later|cannot think of a thing to say|mumbles something]."
  boast:
    roles: [agent, recipient]
    urge: if(is(agent, proud), 1.5, -4) - 2.5 * times(boast, agent)
    expects: [admire, deflate]
    gesture: hands_up
    label: Boast to <recipient>
    text: "<agent> [buttonholes|holds forth to|has cornered] <recipient> [place]."
    say:
      - "[People are always remarking on|I've been told I was born with|Better judges than any here have praised] my [talent]. [One doesn't like to mention it|It's a burden, really|I can't help it]."
      - "[I hate to think where [group] would be without|I sometimes wonder whether [group] deserves] my [talent]."
  admire:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 0.5 + 0.3 * regard(agent, recipient) + agent.warmth + 3 * agent.credulity
    do: ["regard(agent, recipient) += 1", "regard(recipient, agent) += 1"]
    gesture: nod
    label: Be impressed
    say: "[I've often thought so|It's no more than the truth|I can quite believe it], <recipient>. [We're lucky to have you|I wish I had half of it|It does show]."
  deflate:
    roles: [agent, recipient]
    tags: [slight]
    urge: 0.5 + 2 * agent.nerve - agent.warmth
    do: ["regard(recipient, agent) -= 1.5", "regard(agent, recipient) -= 0.5"]
    gesture: shrug
    label: Take <recipient> down a peg
    text: "[beat]"
    say: "[How well you hide it|You must show us some time|So you keep telling us|And so modest with it], <recipient>."
  flatter:
    roles: [agent, recipient]
    urge: 3 * agent.guile - 3.5 - 2 * times(flatter, agent, recipient)
    expects: [preen, see_through]
    gesture: lean_in
    label: Flatter <recipient>
    text: "<agent> [attaches <agent.themself> to|hovers beside|just happens to meet] <recipient> [place]."
    say:
      - "[Frankly], [I've never known anyone with|we should be lost without|I've learned so much from] your [recipient.talent]."
      - "[I keep thinking of what you said about|I did admire what you said about] [topic]. [You see further than the rest of us|The others don't appreciate you]."
    aside: <motive>
  preen:
    roles: [agent, recipient]
    urge: 2 + 5 * agent.credulity + if(is(agent, proud), 1, 0) + 0.2 * regard(agent, recipient) - times(flatter, recipient, agent)
    do: ["regard(agent, recipient) += 1"]
    gesture: nod
    label: Enjoy it
    text: "<agent> [tries not to look pleased|waves this away, though not very far|grows about an inch]."
    say: "[One does one's best|It's good of you to notice|You're very perceptive], <recipient>."
  see_through:
    roles: [agent, recipient]
    tags: [slight]
    urge: 0.5
    do: ["trust(agent, recipient) -= 0.05", "regard(agent, recipient) -= 0.5"]
    gesture: cross_arms
    label: See through it
    say:
      - "[That's laid on rather thick|Very pretty|How kind], <recipient>. [What do you want|What is it you're after]?"
      - {when: "is(agent, judge) and has_goal(recipient, get_post)", text: "[Butter|Sweet talk|That sort of thing] won't get you [prize], <recipient>."}
  show_off:
    roles: [agent, recipient]
    provided: is(recipient, judge)
    urge: -0.9 - 0.9 * times(show_off, agent)
    expects: [approve, find_fault]
    gesture: offer
    label: Show <recipient> what you can do
    text: "<agent> [asks for a moment of <recipient>'s time|plucks up the courage to go to <recipient>|stops <recipient> [place]], and [makes <agent.their> case|shows what <agent.they> can do|holds nothing back]."
    say: "[I've worked hard for|All I ask is a fair chance at|I know I could do justice to] [prize]. [Judge me on that|Tell me what you think|Be honest with me]."
  approve:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 1.2 + 0.4 * regard(agent, recipient)
    do: ["regard(agent, recipient) += 1.5"]
    gesture: nod
    label: Approve
    text: "[beat]"
    say: "[That's not at all bad|Better than I expected|Now that is more like it], <recipient>. [I'd forgotten about|There's no denying|I do like] your [recipient.talent]."
  find_fault:
    roles: [agent, recipient]
    tags: [slight]
    urge: 1
    gesture: shake_head
    label: Find fault
    say:
      - {when: "believes(agent, wrong, recipient) >= 0.5", text: "[It isn't your [recipient.talent] that worries me|I might think better of it if I'd heard less about you], <recipient>."}
      - {otherwise: true, text: "[It needs work|I've seen you do better|You're trying too hard], <recipient>. [I promise nothing|We shall see|Come back when you mean it]."}

  # Favours and debts.
  ask_favour:
    roles: [agent, recipient]
    urge: 0.8 + 0.08 * regard(agent, recipient) - times(ask_favour, agent) - 0.2 * times(ask_favour) - if(is(recipient, judge), 2, 0)
    expects: [oblige, refuse_favour]
    label: Ask <recipient> a favour
    text: ["<agent> [approaches] <recipient> [place].", ""]
    say: "[Could you give me a hand with|I don't suppose you'd help me with|Can you spare a moment for] [=chore], <recipient>? [I'm at my wits' end|I'd do the same for you|I'll owe you]."
  oblige:
    roles: [agent, recipient]
    tags: [good]
    news: 3
    urge: 2 * agent.warmth + 0.3 * regard(agent, recipient)
    do: ["owes(recipient, agent) = true", "regard(recipient, agent) += 1.5", "trust(recipient, agent) += 0.1"]
    believed: ["regard(self, agent) += 0.5"]
    gesture: nod
    label: Say yes
    recalled: did <recipient> a good turn
    text: ["<agent> rolls up <agent.their> sleeves.", "[beat]"]
    say: "[Of course|Go on, then|You only had to ask]. [Leave [=chore] to me|I've nothing better to do|It won't take the two of us long]."
  refuse_favour:
    roles: [agent, recipient]
    tags: [slight]
    urge: 1.3
    do: ["regard(recipient, agent) -= 1.5"]
    gesture: shake_head
    label: Say no
    say:
      - {when: "believes(agent, harm, recipient, agent) >= 0.5", text: "[You have a nerve|You can't be serious]! [Grudge]."}
      - {otherwise: true, text: "[I've no time to spare for|I have better things to think about than|You'll have to find someone else for] [=chore], <recipient>."}
  help:
    roles: [agent, recipient]
    tags: [good]
    news: 4
    seen: 0.3
    urge: 2.5 * agent.warmth - 1.5 + 0.05 * regard(agent, recipient) - 2 * times(help, agent) - 0.6 * times(help)
    do: ["owes(recipient, agent) = true", "regard(recipient, agent) += 0.5", "trust(recipient, agent) += 0.1", "love(recipient, agent) += 0.3"]
    believed: ["regard(self, agent) += 1"]
    gesture: offer
    label: Lend <recipient> a hand
    recalled: went out of <agent.their> way to help <recipient>
    text: "<agent> [finds|sees|notices] <recipient> [struggling with|landed with|making heavy weather of] [chore], and [quietly takes over|pitches in|does the worst half]."
    say: ["[Two of us will be quicker|You look worn out|Here, let me].", ""]
  call_in_debt:
    roles: [agent, recipient]
    when: owes(recipient, agent)
    provided: [the(judge) != nobody, "not is(recipient, judge)", "not is(agent, judge)"]
    seen: self.ears
    urge: agent.guile - 2 - 1.5 * times(call_in_debt, agent)
    expects: [put_in_word, welsh]
    gesture: whisper
    label: Call in <recipient>'s debt
    text: "[in_private]"
    say: "[You owe me a good turn|One good turn deserves another|I've never asked for anything back], <recipient>. [Put in a word for me with|Say something nice about me to] <the(judge)>."
    aside: <motive>
  put_in_word:
    roles: [agent, recipient]
    seen: self.ears
    urge: 2 + 0.4 * regard(agent, recipient) - if(has_goal(agent, get_post), 2, 0)
    do: ["owes(agent, recipient) = false", "regard(the(judge), recipient) += 1.5"]
    gesture: nod
    label: Put in a word
    text: "<agent> [nods|sighs|agrees], and [is soon telling <the(judge)> all about|goes off to remind <the(judge)> of] <recipient>'s [recipient.talent]."
  welsh:
    roles: [agent, recipient]
    tags: [slight]
    seen: self.ears
    urge: 1
    do: ["owes(agent, recipient) = false", "regard(recipient, agent) -= 2.5", "trust(recipient, agent) -= 0.15"]
    gesture: shrug
    label: Deny the debt
    say: "[I didn't know you were keeping accounts|So that's what it was for|I don't remember signing anything]. [No|Ask someone else], <recipient>."

  # Courtship and jealousy.
  compliment:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 0.2 * love(agent, recipient) + 2 * agent.warmth - 1.3 - 3 * times(compliment, agent, recipient) - 0.4 * times(compliment)
    expects: [glow, brush_off]
    label: Pay <recipient> a compliment
    text: ["<agent> [approaches] <recipient> [place].", ""]
    say: "[I've always admired|I wish I had|I don't know what we'd do without] your [recipient.talent], <recipient>. [I mean it|I just wanted to say so|It isn't said often enough]."
  glow:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 1.5 + 0.4 * regard(agent, recipient)
    do: ["regard(agent, recipient) += 1", {when: "love(recipient, agent) >= 4", do: ["love(agent, recipient) += 1"]}]
    label: Be pleased
    text: "<agent> [lights up|smiles for the first time in a while|looks quite touched]."
    say: "[That's the nicest thing anyone has said all day|I needed that|What a kind thing to say]."
  brush_off:
    roles: [agent, recipient]
    urge: 0.5
    gesture: shrug
    label: Brush it off
    say: "[If you say so|I dare say|There's no need for that], <recipient>."
  flirt:
    roles: [agent, recipient]
    seen: 3 * self.ears
    provided: not partner(agent, recipient)
    urge: >-
      0.35 * love(agent, recipient) + agent.nerve + if(is(agent, romantic), 1, 0) - 1.9
      - 2.5 * times(rebuff, recipient, agent) - 5 * times(let_down, recipient, agent) - 0.7 * times(flirt, agent, recipient) - if(love(agent, recipient) < 2, 9, 0)
    expects: [flirt_back, rebuff]
    gesture: lean_in
    label: Flirt with <recipient>
    text: "<agent> [lingers beside|finds a reason to be with|keeps bumping into] <recipient> [place]."
    say:
      - "[I only put up with [topic] because of you|I can't think straight when you're about|It's a duller place when you're not in it], <recipient>."
      - {when: "happened(flirt_back, recipient, agent)", text: "[I haven't stopped thinking about what you said|We must stop meeting like this|People will start to talk], <recipient>."}
  flirt_back:
    roles: [agent, recipient]
    tags: [friendly]
    seen: 3 * self.ears
    urge: >-
      0.3 * love(agent, recipient) + 0.25 * regard(agent, recipient) + if(is(agent, romantic), 1, 0)
      - 0.3 * total(if(each == recipient, 0, love(agent, each)))
    do: ["love(agent, recipient) += 2", "love(recipient, agent) += 1", "regard(agent, recipient) += 1"]
    gesture: laugh
    label: Flirt back
    text: "<agent> [does not move away|holds <recipient>'s eye|smiles, slowly]."
    say: "[I wondered when you'd notice me|Do go on|You might tell me that again some time|I was rather hoping you'd say that]."
  rebuff:
    roles: [agent, recipient]
    tags: [slight]
    seen: 3 * self.ears
    urge: 0.6
    do: ["love(recipient, agent) -= 0.5"]
    gesture: turn_away
    label: Discourage <recipient>
    text: "<agent> [steps back|becomes very busy|pretends not to understand]."
    say:
      - {when: "how_many(partner(agent, each)) > 0", text: "[I'm spoken for, as you well know|I don't think <most(love(agent, each))> would care for that], <recipient>."}
      - {otherwise: true, text: "[Let's not spoil things|I have rather a lot on my mind|Don't be silly], <recipient>."}
  declare_love:
    roles: [agent, recipient]
    seen: 3 * self.ears
    provided: ["not partner(agent, recipient)", "not happened(declare_love, agent, recipient)"]
    urge: 0.5 * love(agent, recipient) + 0.3 * love(recipient, agent) + agent.nerve - 4.6
    expects: [kiss, let_down]
    gesture: offer
    label: Tell <recipient> that you love <recipient.them>
    text: "[in_private]"
    say: "[I can't go on not saying it|I had a speech ready, and it's gone|Laugh if you like]. [I love you|I'm in love with you], <recipient>."
  kiss:
    roles: [agent, recipient]
    tags: [affair, secret]
    news: 7
    seen: 3 * self.ears
    urge: love(agent, recipient) - total(if(partner(agent, each), love(agent, each) / 2, 0))
    do: ["love(agent, recipient) += 3", "love(recipient, agent) += 2", "hushed(agent, recipient) = true", "hushed(recipient, agent) = true"]
    believed:
      - when: [self != recipient, "love(self, agent) >= 5"]
        do: ["regard(self, agent) -= 5", "regard(self, recipient) -= 5", "trust(self, agent) -= 0.3", "jealousy(self, agent) += 4", "love(self, agent) -= 1"]
      - when: [self != recipient, "love(self, recipient) >= 5"]
        do: ["regard(self, recipient) -= 5", "regard(self, agent) -= 5", "trust(self, recipient) -= 0.3", "jealousy(self, recipient) += 4", "love(self, recipient) -= 1"]
      - when: [self != recipient, "how_many(partner(agent, each) and each != recipient) > 0"]
        do: ["regard(self, agent) -= 2"]
    gesture: comfort
    label: Kiss <recipient>
    recalled: kissed <recipient>
    text: "<agent> [looks at <recipient> for a long moment|says nothing at all|makes sure that nobody is coming], and then kisses <recipient.them>."
    aside: "[onlookers]"
  let_down:
    roles: [agent, recipient]
    tags: [slight]
    seen: 3 * self.ears
    urge: 3
    do: ["love(recipient, agent) -= 2"]
    gesture: shake_head
    label: Let <recipient> down
    text: "[beat]"
    say: "[Oh, <recipient>|I was afraid of this]. [I'm fond of you, but not like that|I wish you hadn't said it|I can't, and I'm sorry]."
  propose:
    roles: [agent, recipient]
    provided: ["happened(kiss, agent, recipient) or happened(kiss, recipient, agent)", "how_many(partner(agent, each)) == 0", "not happened(propose, agent, recipient)"]
    urge: 0.4 * love(agent, recipient) + 0.2 * regard(agent, recipient)
    expects: [say_yes, ask_for_time]
    gesture: offer
    label: Ask <recipient> to be yours
    text: "<agent> takes <recipient>'s hand in front of everyone."
    say: "[I'm tired of creeping about|I don't care who knows it]. [Will you have me|Shall we make a go of it], <recipient>?"
  say_yes:
    roles: [agent, recipient]
    tags: [friendly]
    provided: how_many(partner(agent, each)) == 0
    urge: 0.5 * love(agent, recipient) + 0.3 * regard(agent, recipient)
    do: ["partner(agent, recipient) = true", "love(agent, recipient) += 2"]
    gesture: comfort
    label: Say yes
    say: "[Yes|Of course I will|I thought you'd never ask]. [Let them stare|Now everybody can stop guessing]."
  ask_for_time:
    roles: [agent, recipient]
    tags: [slight]
    urge: 2.5
    do: ["love(recipient, agent) -= 1"]
    gesture: look_down
    label: Ask for time
    text: <agent> takes the hand back.
    say: "[Not here|Not like this|It's too soon], <recipient>. [Give me time|I have to think]."
  give_token:
    roles: [agent, recipient]
    tags: [affair, secret]
    news: 6
    seen: 3 * self.ears
    provided: ["how_many(carries(each, agent)) == 0", "not partner(agent, recipient)"]
    urge: 0.4 * love(agent, recipient) + 0.2 * love(recipient, agent) - 2.9 - if(love(agent, recipient) < 4, 9, 0)
    do: ["carries(recipient, agent) = true", "love(recipient, agent) += 1.5", "hushed(recipient, agent) = true"]
    believed:
      - when: [self != recipient, "love(self, agent) >= 5"]
        do: ["regard(self, agent) -= 4", "regard(self, recipient) -= 3", "trust(self, agent) -= 0.2", "jealousy(self, agent) += 3"]
    gesture: offer
    label: Give <recipient> your [keepsake]
    recalled: gave <recipient> <agent.their> [agent.keepsake] as a love token
    text: "<agent> finds <recipient> [place], and presses <agent.their> [keepsake] into <recipient.their> hand."
    say: "[Keep it|I want you to have it|Don't say anything]. [It will remind you of me|You know why]."
    fails: <agent> feels for <agent.their> [keepsake], meaning to give it to <recipient>, and finds that it has gone.
    aside: "[onlookers]"
  cherish:
    roles: [agent, recipient]
    tags: [friendly]
    provided: partner(agent, recipient)
    urge: 1 + 0.1 * regard(agent, recipient) - jealousy(agent, recipient) - 1.2 * times(cherish, agent, recipient)
    expects: [melt, pull_away]
    gesture: comfort
    label: Be tender with <recipient>
    text: "<agent> [straightens <recipient>'s collar|brings <recipient> [treat]|rests a hand on <recipient>'s shoulder]."
    say: "[You've been doing too much|I don't tell you often enough how glad I am of you|I'd be lost without you], [my dear|love]."
  melt:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 2 + 0.3 * regard(agent, recipient)
    do: ["regard(agent, recipient) += 1", "trust(agent, recipient) += 0.05"]
    label: Be glad of it
    text: "<agent> [leans against <recipient> for a moment|covers <recipient>'s hand with <agent.their> own|softens]."
    say: ["[I don't deserve you|I'm the lucky one|You always know].", ""]
  pull_away:
    roles: [agent, recipient]
    tags: [slight]
    urge: jealousy(agent, recipient)
    gesture: turn_away
    label: Pull away
    text: "<agent> [stiffens|pulls away|looks at <recipient> as if at a stranger]."
    say: "[Is that what you say to all of them|Do you practise that|Who taught you to be so loving]?"
  brood:
    roles: [agent, recipient]
    provided: ["jealousy(agent, recipient) >= 3", "believes(agent, affair, anyone, recipient) + believes(agent, affair, recipient) >= 0.5"]
    seen: 0
    urge: 0.3 * jealousy(agent, recipient) + if(is(agent, jealous), 1.5, 0) - 1.5 * times(brood, agent)
    do: ["regard(agent, recipient) -= 1"]
    hidden_from: [recipient]
    gesture: look_down
    label: Brood over <recipient>
    text: "<agent> [watches <recipient> from a distance|stands alone [place], thinking about <recipient>|cannot take <agent.their> eyes off <recipient>]. [Every smile looks like a signal now|Each small thing seems to prove it|It will not leave <agent.them> alone]."
  warn_off:
    roles: [agent, recipient, beloved]
    tags: [slight]
    hidden_from: [beloved]
    seen: self.ears
    provided: ["love(agent, beloved) >= 5", "happened(flirt, recipient, beloved) or believes(agent, affair, beloved, recipient) >= 0.5"]
    urge: 1.5 + 2 * agent.temper - 4 * times(warn_off, agent, recipient)
    do: ["regard(recipient, agent) -= 2"]
    gesture: point
    label: Warn <recipient> off <beloved>
    text: "[in_private]"
    say: "[Keep away from|I know what's going on between you and|I shan't warn you twice about] <beloved>."
  break_up:
    roles: [agent, recipient]
    tags: [harm]
    news: 6
    provided: ["partner(agent, recipient)", "regard(agent, recipient) <= -3"]
    urge: -0.5 * regard(agent, recipient) - if(is(agent, jealous), 9, 0)
    do: ["partner(agent, recipient) = false", "love(agent, recipient) -= 4"]
    gesture: turn_away
    label: Break with <recipient>
    recalled: broke with <recipient>
    text: "[in_public]"
    say: "[It's over between us|We're finished|I've been a fool long enough], <recipient>."

  # Quarrels, sides and apologies.
  insult:
    roles: [agent, recipient]
    tags: [harm]
    news: 3
    urge: >-
      2 * agent.temper - 0.3 * regard(agent, recipient) + 0.15 * feels(agent, anger, recipient) - 1.2
      - 2.5 * times(insult, agent, recipient) - if(is(recipient, judge), 2, 0)
    do: ["regard(recipient, agent) -= 1.5"]
    believed: ["regard(self, agent) -= 1"]
    expects: [retort, wince, rise_above]
    gesture: point
    label: Insult <recipient>
    recalled: insulted <recipient> to <recipient.their> face
    text: "<agent> [looks <recipient> up and down|turns on <recipient>|has had enough of <recipient>]."
    say:
      - "[I've seen more life in a wet sock than in|I can't think who told you to be proud of|We're all very tired of hearing about] your [recipient.talent], <recipient>."
      - "[Group] [was a happier place before you came|would get on very well without you|has carried you for long enough], <recipient>."
      - {when: "has_goal(recipient, get_post)", text: "[You, with [prize]|And you think you're fit for [prize]], <recipient>? [Don't make me laugh|I wouldn't trust you with [chore]]."}
  retort:
    roles: [agent, recipient]
    tags: [slight]
    urge: 2 * agent.temper + 2 * agent.nerve
    do: ["regard(recipient, agent) -= 1.5"]
    expects: [strike, seethe]
    gesture: point
    label: Give as good as you get
    say:
      - {when: "believes(agent, harm, recipient, agent) >= 0.5 and not is_about(tale_of(agent, harm, recipient, agent), insult)", text: "[You're a fine one to talk|How dare you]. [Grudge]."}
      - "[Oath], <recipient>. [At least nobody groans when I come in|If I cared what you thought, I'd be as sour as you are|It must be tiring, being so bitter with so little cause]."
      - "[Coming from you|From someone with your record|Considering the source], <recipient>, [that's almost a compliment|I shall take that as praise]."
  strike:
    roles: [agent, recipient]
    tags: [harm]
    news: 7
    urge: 2.5 * agent.temper + 0.1 * feels(agent, anger, recipient) - 3 * times(strike)
    do: ["regard(recipient, agent) -= 2"]
    believed: ["regard(self, agent) -= 3"]
    gesture: push
    label: Strike <recipient>
    recalled: struck <recipient>
    text: "<agent> [slaps <recipient> across the face|lashes out at <recipient>]. [Nobody moves|The sound seems to go on for a long time|There is a dreadful silence]."
  seethe:
    roles: [agent, recipient]
    urge: 3
    gesture: turn_away
    label: Let it go, for now
    text: "<agent> [opens <agent.their> mouth, and shuts it again|turns on <agent.their> heel|gives <recipient> a long look]."
    say: ["[I shan't forget that|We'll see|This isn't over].", ""]
  wince:
    roles: [agent, recipient]
    urge: 3 - 3 * agent.nerve
    gesture: cower
    label: Take it to heart
    text: "<agent> [flinches|looks as if <agent.they> had been slapped|stands very still]."
    say: "[What have I ever done to you|Is that what everyone thinks|Why would you say that], <recipient>?"
  rise_above:
    roles: [agent, recipient]
    urge: 1 + 1.5 * agent.warmth
    do: ["regard(the(judge), agent) += 0.5"]
    gesture: shrug
    label: Rise above it
    say: "[I'm sorry you feel like that|You're tired, and I'll forget you said it|I won't quarrel with you], <recipient>."
  take_side:
    roles: [agent, recipient, victim]
    tags: [slight]
    provided: ["believes(agent, insult, recipient, victim) + believes(agent, strike, recipient, victim) >= 0.5", "regard(agent, victim) >= 0"]
    urge: >-
      0.3 * (regard(agent, victim) - regard(agent, recipient)) + agent.nerve + if(last.actor == victim and last.target == recipient or last.actor == recipient and last.target == victim, 1.5, -6)
      - 4 * times(take_side, anyone, recipient)
    do: ["regard(victim, agent) += 2", "trust(victim, agent) += 0.1", "love(victim, agent) += 0.5", "regard(recipient, agent) -= 1.5"]
    gesture: point
    label: Stand up to <recipient> for <victim>
    text: "<agent> [has been watching <recipient> and <victim>, and now speaks up|goes over to <recipient>, still angry on <victim>'s account]."
    say: "[You had no call to treat <victim> like that|<victim> is worth ten of you|If you've a quarrel with <victim>, you've one with me], <recipient>."
  make_peace:
    roles: [agent, recipient, other]
    provided: "happened(insult, recipient, other)"
    urge: 3 * agent.warmth + if(is(agent, judge), 1, 0) - 1 - 4 * times(make_peace, anyone, recipient)
    do: ["regard(recipient, other) += 1", "regard(other, recipient) += 1"]
    gesture: hands_up
    label: Make peace between <recipient> and <other>
    text: "<agent> [gets <recipient> and <other> to stand in the same place|goes back and forth between <recipient> and <other>]."
    say: "[We have enough trouble with [topic], without you two at war|You used to be civil, you two|For the sake of [group], shake hands]."
  comfort:
    roles: [agent, recipient]
    tags: [good]
    news: 2
    seen: 3 * self.ears
    provided: ["happened(insult, anyone, recipient) or happened(accuse, anyone, recipient) or happened(alarm, recipient)", "not happened(harm, agent, recipient)", "not happened(charge, agent, recipient)", "believes(agent, wrong, recipient) < 0.5"]
    urge: 2 * agent.warmth + 0.2 * regard(agent, recipient) + 0.1 * love(agent, recipient) - 0.6 - 3 * times(comfort, anyone, recipient)
    do: ["regard(recipient, agent) += 1.5", "trust(recipient, agent) += 0.1", "love(recipient, agent) += 0.7"]
    gesture: comfort
    label: Comfort <recipient>
    recalled: stood by <recipient>
    text: "<agent> [finds|goes after] <recipient> [place], and [sits with <recipient.them> for a while|offers <recipient.them> [treat]]."
    say:
      - {when: "happened(insult, anyone, recipient)", text: "[Take no notice of what <tale_of(agent, insult, anyone, recipient).agent> said|You didn't deserve to be spoken to like that]. [Some of us are on your side|Don't let them see you mind]."}
      - {when: "happened(accuse, anyone, recipient)", text: "[It's a horrible thing to be accused like that|They shouldn't have said it in front of everyone]. [Some of us are on your side|It will blow over]."}
      - {when: "happened(alarm, recipient)", text: "[I'm so sorry about|It was a cruel thing, about] your [loss]. [It'll come out who did it|It isn't your fault]."}
  cold_shoulder:
    roles: [agent, recipient]
    tags: [slight]
    provided: "believes(agent, wrong, recipient) >= 0.5"
    urge: 0.6 - 0.25 * regard(agent, recipient) - 3 * times(cold_shoulder, agent, recipient) - 2 * times(charge, agent, recipient)
    expects: [ask_why, shrug_off]
    gesture: turn_away
    label: Snub <recipient>
    text: "<agent> [sees <recipient> coming, and pointedly goes the other way|looks straight through <recipient>|moves <agent.their> things away from <recipient>'s]."
  ask_why:
    roles: [agent, recipient]
    urge: 1 + 2 * agent.nerve
    expects: [explain, stonewall]
    gesture: hands_up
    label: Ask what you have done
    say: "[Have I done something|What's the matter with you|What am I supposed to have done], <recipient>?"
  shrug_off:
    roles: [agent, recipient]
    urge: 1.3
    do: ["regard(agent, recipient) -= 1"]
    gesture: look_down
    label: Let it pass
    text: "<agent> [stares after <recipient>|notices, and pretends not to|is left with a greeting half made]."
  explain:
    roles: [agent, recipient]
    with: {tale: news}
    pick: {manner: [quiet]}
    tags: [charge]
    provided: tale.agent == recipient and is_about(tale, wrong)
    passes: tale
    seen: self.ears
    urge: 1 + 2 * agent.nerve + 0.05 * salience(agent, tale) - 3 * times(charge, agent, recipient)
    expects: &answers [deny, admit, defy, pass_blame]
    gesture: point
    label: Say why
    say: "[You know perfectly well|As if you didn't know|Very well, since you ask]. <tale>."
    aside: "[listeners]"
  stonewall:
    roles: [agent, recipient]
    urge: 1.5
    do: ["regard(recipient, agent) -= 1"]
    gesture: cross_arms
    label: Refuse to say
    say: "[If you don't know, I'm not going to tell you|Ask your conscience|I think you know]."
  apologise:
    roles: [agent, recipient]
    provided: "believes(agent, insult, agent, recipient) + believes(agent, strike, agent, recipient) >= 0.5"
    urge: 1.2 + 2 * agent.warmth - agent.guile + 0.05 * regard(agent, recipient) + 0.3 * feels(agent, shame) - 6 * times(apologise, agent, recipient)
    expects: [pardon, withhold_pardon]
    gesture: look_down
    label: Apologise to <recipient>
    text: "<agent> [hangs about near <recipient> for some time|comes up to <recipient> [place]]."
    say: "<if(happened(strike, agent, recipient), tale_of(agent, strike, agent, recipient), tale_of(agent, insult, agent, recipient))>, and [I'm ashamed of it|I had no right|I'm sorry]."
  pardon:
    roles: [agent, recipient]
    tags: [friendly]
    urge: 1 + 3 * agent.warmth + 0.2 * regard(agent, recipient)
    do: ["regard(agent, recipient) += 3", "regard(recipient, agent) += 2"]
    gesture: offer
    label: Forgive <recipient>
    text: "<agent> [holds out a hand|lets out a long breath|takes a while to answer]."
    say: "[It took something to say that|We've all been under a strain|I've done worse myself]. [Let's say no more about it|It's forgotten]."
  withhold_pardon:
    roles: [agent, recipient]
    tags: [slight]
    urge: 1 + 2 * agent.temper
    do: ["regard(recipient, agent) -= 1"]
    gesture: turn_away
    label: Refuse to forgive
    say: "[It's a little late for that|Sorry costs nothing|You should have thought of that before], <recipient>."

  # Deeds that are meant to go unseen.
  steal:
    roles: [agent, recipient]
    tags: [harm, secret, wrong, loss]
    news: 8
    seen: 0.1 + self.ears
    hidden_from: [recipient]
    provided: not recipient.robbed
    urge: if(is(agent, greedy), 2, -5) - 2 * times(steal, agent)
    do: [recipient.robbed = true]
    believed: ["regard(self, agent) -= 3.5", "trust(self, agent) -= 0.15", "love(self, agent) -= 2", {when: self == recipient, do: ["regard(self, agent) -= 2"]}]
    gesture: grab
    label: Steal from <recipient>
    recalled: stole [money] from <recipient>
    text: "<agent> [waits until <recipient>'s back is turned|finds <recipient>'s things unattended [place]], and helps <agent.themself> to <recipient.their> [money]."
    aside: "[onlookers]"
  sabotage:
    roles: [agent, recipient]
    tags: [harm, secret, wrong, loss]
    news: 7
    seen: 0.1 + self.ears
    hidden_from: [recipient]
    provided: [not recipient.spoiled, "not is(recipient, judge) and not partner(recipient, the(judge))"]
    urge: 8 * agent.guile - if(is(agent, honest), 30, 9) - 2 * times(sabotage, agent)
    do: [recipient.spoiled = true, "regard(the(judge), recipient) -= 2.5"]
    believed: ["regard(self, agent) -= 3.5", "trust(self, agent) -= 0.15", "love(self, agent) -= 1", {when: self == recipient, do: ["regard(self, agent) -= 2"]}]
    gesture: grab
    label: Spoil <recipient>'s [recipient.work]
    recalled: ruined <recipient>'s [recipient.work] on purpose
    text: "<agent> [slips away|waits until the coast is clear|picks <agent.their> moment], and quietly ruins <recipient>'s [recipient.work]. [It will make <recipient> look careless|<recipient> will cut a poor figure without it]."
    fails: <agent> goes to ruin <recipient>'s [recipient.work], and finds that somebody has already done so.
    aside: "<motive> [onlookers]"
  mock:
    roles: [agent, recipient]
    tags: [harm, secret, wrong, unnoticed]
    news: 5
    seen: 0.2 + self.ears
    hidden_from: [recipient]
    urge: if(is(agent, joker), 1.2, -0.6) - 0.25 * regard(agent, recipient) - 2 * times(mock, agent)
    believed: ["regard(self, agent) -= 0.5", {when: self == recipient, do: ["regard(self, agent) -= 3", "love(self, agent) -= 2"]}]
    gesture: laugh
    label: Make fun of <recipient> in secret
    recalled: made fun of <recipient> behind <recipient.their> back
    text: "<agent>, thinking <agent.themself> alone [place], does a [cruel|wicked|merciless] imitation of <recipient>."
    aside: "[onlookers]"
  offend:
    roles: [agent]
    tags: [secret, wrong]
    news: 6
    seen: 0.1 + self.ears
    urge: -6
    believed: ["regard(self, agent) -= 3", "trust(self, agent) -= 0.1"]
    label: Give in to temptation
    recalled: "[agent.offence]"
    text: "<agent> gives in to temptation, and now has something to hide: <agent.they> [offence]."
    aside: "[onlookers]"
  pilfer:
    roles: [agent, recipient]
    tags: [harm, secret, wrong, unnoticed]
    news: 5
    seen: 0.05 + self.ears
    hidden_from: [recipient]
    provided: how_many(carries(each, recipient)) == 0
    urge: 8 * agent.guile - if(is(agent, honest), 30, 9.3) - 4 * times(pilfer, agent)
    do: ["carries(agent, recipient) = true"]
    believed:
      - regard(self, agent) -= 3
      - trust(self, agent) -= 0.25
    gesture: grab
    label: Take <recipient>'s [recipient.keepsake]
    recalled: took <recipient>'s [recipient.keepsake]
    text: "<agent> [sees <recipient>'s [recipient.keepsake] lying [place]|notices that <recipient> has put down <recipient.their> [recipient.keepsake]], and pockets it. [It may be useful, found in the wrong hands|It could be made to look bad for somebody]."
    fails: <agent> hunts for <recipient>'s [recipient.keepsake], but it is not in its usual place.
    aside: "<motive> [onlookers]"
  plant:
    roles: [agent, recipient, owner]
    tags: [harm, secret, wrong, unnoticed]
    news: 8
    seen: 0.05 + self.ears
    hidden_from: [recipient, owner]
    when: carries(agent, owner)
    urge: min(-1, 20 * agent.guile - 17)
    do: ["carries(agent, owner) = false", "carries(recipient, owner) = true"]
    believed: ["regard(self, agent) -= 4", "trust(self, agent) -= 0.35"]
    gesture: offer
    label: Plant <owner>'s [owner.keepsake] on <recipient>
    recalled: planted <owner>'s [owner.keepsake] on <recipient>
    text: "<agent> [slips|tucks] <owner>'s [owner.keepsake] in among <recipient>'s things."
    aside: "[It only has to be noticed now.|It will do its own work there.] [onlookers]"
  point_out:
    roles: [agent, recipient, holder, owner]
    seen: self.ears
    hidden_from: [holder, owner]
    when: carries(holder, owner)
    provided: "happened(plant, agent, holder) or happened(give_token, owner, holder) or not carries(holder, owner)"
    urge: -1 - 4 * times(point_out, agent, recipient) - times(point_out, agent)
    suggests:
      - {action: give_token, roles: {agent: owner, recipient: holder}, weight: 0.9, when: [self != agent, "love(self, owner) >= 5", "believes(self, plant, agent) + believes(self, pilfer, agent) < 0.5"]}
      - {action: kiss, roles: {agent: owner, recipient: holder}, weight: 0.55, when: [self != agent, "love(self, owner) >= 5", "believes(self, plant, agent) + believes(self, pilfer, agent) < 0.5"]}
      - {action: pilfer, roles: {agent: holder, recipient: owner}, weight: 0.8, when: [self != agent, "love(self, owner) < 5", "believes(self, plant, agent) + believes(self, pilfer, agent) < 0.5"]}
    expects: [take_it_in]
    gesture: point
    label: Show <recipient> that <holder> has <owner>'s [owner.keepsake]
    text: "<agent> touches <recipient>'s arm, and nods towards <holder>'s things."
    say: "[Isn't that|Surely that can't be|Correct me, but is that not] <owner>'s [owner.keepsake]? [I wonder how <holder> came by it|I'm sure there's some innocent reason]."
    aside: [{when: "happened(plant, agent, holder)", text: "<agent> put it there. <motive>"}]
  take_it_in:
    roles: [agent, recipient]
    seen: self.ears
    label: Take a good look
    text:
      - {when: "believes(agent, plant, recipient) + believes(agent, pilfer, recipient) >= 0.5", text: "<agent> looks, and then looks very hard at <recipient>."}
      - {otherwise: true, text: "<agent> [looks|stares|follows the glance], and [can think of only one explanation|draws <agent.their> own conclusions|<agent.their> face changes]."}
  report_theft:
    roles: [agent]
    tags: [alarm]
    provided: [agent.robbed, "believes(agent, steal, anyone, agent) < 0.5"]
    urge: 8 - 12 * times(report_theft, agent)
    suggests: [{action: steal, roles: {recipient: agent}, weight: 0.95}]
    tells: [agent.robbed]
    gesture: hands_up
    label: Say that your [money] has gone
    text: "<agent> [goes through <agent.their> things twice|comes back white in the face]."
    say: "[My [money] has gone|Somebody has been at my [money]]. [It was one of us|I had it only a little while ago]."
  report_damage:
    roles: [agent]
    tags: [alarm]
    provided: [agent.spoiled, "believes(agent, sabotage, anyone, agent) < 0.5"]
    urge: 8 - 12 * times(report_damage, agent)
    suggests: [{action: sabotage, roles: {recipient: agent}, weight: 0.95}]
    tells: [agent.spoiled]
    gesture: hands_up
    label: Show everyone your [work]
    text: "<agent> [lets out a cry that brings everyone running|comes back white in the face]."
    say: "[Look at my [work]|My [work]]! [That was no accident|Somebody did this on purpose]."
  question:
    roles: [agent, recipient]
    seen: self.ears
    provided: ["believes(agent, loss, someone) >= 0.5", "tale_of(agent, loss).agent == nobody", "not asked(agent, recipient)", "recipient != tale_of(agent, loss).recipient"]
    urge: if(tale_of(agent, loss).recipient == agent or is(agent, judge), 2.6, 0) - 0.9 * times(question, agent)
    do: ["asked(agent, recipient) = true"]
    expects: [know_nothing, inform]
    label: Ask <recipient> who did it
    text: "[in_private]"
    say:
      - {when: "times(question, agent) == 0", text: "<tale_of(agent, loss)>, and I mean to find out who. [Did you see anything|What do you know about it]?"}
      - when: times(question, agent) > 0
        text:
          - "I've asked <list(asked(agent, each))>, and now I'm asking you. Who [was it that|do you think] <tale_of(agent, loss).deed>?"
          - "[Where were you|Whom did you see about] when <tale_of(agent, loss)>?"
          - "[It keeps me awake|I can't let it rest|Nobody will talk about it], <recipient>. <tale_of(agent, loss)>. [Have you any idea who|Surely you noticed something]?"
  know_nothing:
    roles: [agent, recipient]
    seen: self.ears
    urge: 1
    gesture: shrug
    label: Say that you know nothing
    say: "[I wish I could help|I saw nothing|I was nowhere near]. [I had my hands full with [chore]|I can't think who would|You might ask the others]."
    aside: [{when: "happened(loss, agent)", text: "<agent> knows very well."}]
  inform:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    news: 2
    seen: self.ears
    provided:
      - is_about(tale, loss) and believes(agent, loss, someone, tale.recipient) >= 0.5
      - tale.agent != nobody and tale.agent != agent and tale.agent != recipient and tale.agent != tale.recipient
    urge: 3 - if(hushed(agent, tale.agent), 5, 0) - 0.2 * regard(agent, tale.agent)
    expects: &hearing [gasp, doubt, contradict, knew_it]
    gesture: whisper
    label: "Say: <tale>"
    recalled: told <recipient> that <tale>
    say: "[I didn't like to say|I hoped you wouldn't ask|You won't like it]. <tale>."
    aside: "[mistaken] [listeners]"

  # Gossip and slander.
  gossip:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    news: 2
    seen: self.ears
    provided: ["tale.agent != agent and tale.agent != nobody and not is_about(tale, good)", tale.agent != recipient]
    urge: >-
      0.25 * min(salience(agent, tale), 9) + 9 * agent.ears - 0.1 * regard(agent, tale.agent) + 0.1 * regard(agent, recipient)
      - 0.5 - 0.4 * times(gossip, agent) - 0.06 * times(gossip)
      + if(recipient == tale.recipient or recipient == tale.tale.agent or is(recipient, judge) and is_about(tale, wrong), 0.8, if(is_about(tale, lie), -1, 0))
      - if(knows(recipient, tale) or hushed(agent, tale.agent) or not is_about(tale, secret), 9, 0)
      - if(recipient == tale.recipient and not is_about(tale, unnoticed) and not is_about(tale, loss), 9, 0)
      - if(is_about(tale, affair) and happened(say_yes, tale.agent) or is_about(tale, affair) and happened(say_yes, tale.recipient), 9, 0)
    expects: *hearing
    gesture: whisper
    label: "Tell <recipient>: <tale>"
    recalled: told <recipient> that <tale>
    text: "[in_private]"
    say: "[telling]"
    aside: "[mistaken] [listeners]"
  slander:
    roles: [agent, recipient]
    with: {tale: lie}
    passes: tale
    looks_like: gossip
    tags: [lie, harm, secret, wrong, unnoticed]
    news: 8
    seen: self.ears
    provided:
      - is_about(tale, secret) and not is_about(tale, plant) and tale.agent != agent and tale.agent != nobody
      - not (is_about(tale, affair) and (tale.recipient == agent or partner(tale.agent, tale.recipient)))
      - tale.agent != recipient and not (is_about(tale, kiss) and believes(recipient, kiss, tale.recipient, tale.agent) > 0)
    urge: 8 * agent.guile - if(is(agent, honest), 30, 9) - 0.3 * times(slander, agent)
    believed: ["regard(self, agent) -= 4", "trust(self, agent) -= 0.3", "love(self, agent) -= 2", {when: self == tale.agent, do: ["regard(self, agent) -= 2"]}]
    expects: *hearing
    gesture: whisper
    label: "Lie to <recipient>: <tale>"
    recalled: &lied
      - {when: recipient == nobody, text: made up the story that <tale>}
      - {otherwise: true, text: lied when <agent.they> told <recipient> that <tale>}
    text: "[in_private]"
    say: "[telling]"
    aside: "[A_lie] <motive> [listeners]"
  sound_out:
    roles: [agent, recipient]
    seen: self.ears
    urge: 8 * agent.ears - 0.3 - 1.5 * times(sound_out, agent) - 3 * times(sound_out, agent, recipient)
    expects: [unburden, keep_counsel]
    gesture: lean_in
    label: Ask what <recipient> has heard
    text: "[in_private]"
    say: "[You look as if you know something|You've something on your mind|I never hear anything], <recipient>. [What's going on|What have you heard|Won't you tell me]?"
  unburden:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    seen: self.ears
    provided: ["is_about(tale, secret) and not hushed(agent, tale.agent)", tale.agent != agent and tale.agent != recipient and tale.agent != nobody]
    urge: 0.2 * min(salience(agent, tale), 14) + 0.2 * regard(agent, recipient) - if(knows(recipient, tale) or recipient == tale.recipient, 9, 0)
    expects: *hearing
    gesture: whisper
    label: "Say: <tale>"
    text: "[beat]"
    say: "[I suppose you'll hear it sooner or later|I can think of nothing else|Since you ask]. <tale>."
    aside: "[mistaken] [listeners]"
  keep_counsel:
    roles: [agent, recipient]
    seen: self.ears
    urge: 0.5
    gesture: shrug
    label: Give nothing away
    say: "[Nothing worth repeating|Nobody tells me anything|I mind my own business], <recipient>."
  gasp:
    roles: [agent, recipient]
    seen: self.ears
    provided: believes(agent, tale) >= 0.5
    urge: 2
    gesture: hands_up
    label: Be shocked
    text: "[beat]"
    say:
      - when: is_about(tale, affair) and max(jealousy(agent, tale.agent), jealousy(agent, tale.recipient)) >= 3
        text: "[<tale.agent> and <tale.recipient>, and I never saw it|And all this time they've smiled at me|It can't be true, and yet it would explain so much]. [What a fool I've been|I feel sick|Leave me alone, <recipient>]."
      - when: is_about(tale, loss) and how_many(believes(agent, loss, each, tale.recipient) >= 0.5) > 1
        text: "And there I was, blaming <most(if(each == tale.agent, 0, believes(agent, loss, each, tale.recipient)))> for <tale.recipient>'s troubles. [I don't know what to think now|Perhaps they were in it together]."
        weight: 1000
      - when: not is_about(tale, affair) and (tale.recipient == agent or tale.tale.agent == agent)
        text: "[<tale.agent> did that to me, of all people|I might have known that <tale.agent> was no friend of mine|So that is what <tale.agent> is capable of]. [Thank you for telling me|I'm glad somebody is honest with me|Well, now I know]."
      - when: is(agent, judge) and not is_about(tale, affair) and tale.recipient != agent
        text: "[That is a serious matter|I'm sorry to hear it|You were right to come to me]. [I had thought better of|I shall keep an eye on|That puts a different light on] <tale.agent>."
      - otherwise: true
        text:
          - "[Oath]. [<tale.agent>, of all people|I'd never have thought it of <tale.agent>|You never can tell with people like <tale.agent>]."
          - "[No! <tale.agent>|Not <tale.agent>, surely|<tale.agent> did]? [Well, that explains a good deal|And looking so innocent, too|I shan't know where to look]."
  knew_it:
    roles: [agent, recipient]
    seen: self.ears
    provided: ["believes(agent, tale) >= 0.5", "source(agent, tale) != recipient"]
    urge: 5
    gesture: nod
    label: Say that you knew
    say:
      - {when: "source(agent, tale) != nobody", text: "[So <source(agent, tale)> was right|That's just what <source(agent, tale)> told me|I had the same from <source(agent, tale)>]. [It must be true, then|You can't both be wrong]."}
      - {when: "source(agent, tale) == nobody and believes(agent, tale) == 1", text: "[I know|You needn't tell me|That's no news to me]. [I have eyes|I've known for some time]."}
      - {otherwise: true, text: "[I had begun to wonder|I was afraid of that|I'd half guessed]. [That settles it|Now I'm sure]."}
  doubt:
    roles: [agent, recipient]
    seen: self.ears
    urge: if(believes(agent, tale) < 0.5, 2, -2)
    gesture: shake_head
    label: Doubt it
    text: "[beat]"
    say:
      - {when: "began(agent, tale) == agent and happened(wrong, agent)", text: "[How dreadful|I was afraid of something of the kind|Who would have thought it], <recipient>."}
      - {when: "believes(agent, lie, recipient) >= 0.5", text: "[I've heard about your stories|You've lied before|I know what your word is worth], <recipient>."}
      - {otherwise: true, text: "[That doesn't sound like <tale.agent>|I'd want more than your word for that|People say all sorts of things], <recipient>."}
    aside: [{when: "began(agent, tale) == agent and happened(wrong, agent)", text: <agent> knows exactly where that tale began.}]
  contradict:
    roles: [agent, recipient]
    denies: tale
    seen: self.ears
    provided:
      - believes(agent, tale) == 0 and tale.recipient == agent and began(agent, tale) != agent
      - not is_about(tale, unnoticed) and not (is_about(tale, loss) and (agent.robbed or agent.spoiled))
    urge: 5
    gesture: shake_head
    label: Say that it is not so
    text: "<agent> [stares|almost laughs|frowns]."
    say: "[I think I'd have noticed|Nothing of the kind happened, and I should know|That's news to me], <recipient>."
  commend:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    news: 1
    seen: self.ears
    provided: &to_their_credit ["is_about(tale, good) and tale.agent != nobody", tale.agent != recipient and tale.recipient != recipient]
    urge: >-
      0.2 * regard(agent, tale.agent) + if(is(recipient, judge) and has_goal(tale.agent, get_post), 1, -0.8) - 1.2 * times(commend, anyone, recipient)
      - if(knows(recipient, tale), 9, 0) - if(has_goal(agent, get_post), 2.5, 0)
    expects: [take_note]
    label: "Tell <recipient>: <tale>"
    recalled: told <recipient> that <tale>
    text: "<agent> [approaches] <recipient> [place]."
    say: "[commending]"
  take_credit:
    roles: [agent, recipient]
    with: {tale: lie}
    passes: tale
    looks_like: commend
    tags: [lie, secret, wrong, unnoticed]
    news: 5
    seen: self.ears
    provided: *to_their_credit
    urge: 8 * agent.guile - if(is(agent, honest), 30, 9) - 2 * times(take_credit, agent)
    believed: ["regard(self, agent) -= 2", "trust(self, agent) -= 0.2"]
    expects: [take_note]
    label: "Lie to <recipient>: <tale>"
    recalled: *lied
    text: "<agent> [approaches] <recipient> [place]."
    say: "[commending]"
    aside: "[A_lie] <motive>"
  take_note:
    roles: [agent, recipient]
    seen: self.ears
    gesture: nod
    label: Take note
    say:
      - {when: "believes(agent, tale) >= 0.5", text: "[That was well done|That's good to hear|I like that sort of thing]. [I shan't forget it|It isn't everyone who would|I'll bear it in mind]."}
      - {otherwise: true, text: "[Is that so|Indeed|Really]? [How very convenient|I wonder|It's the first I've heard of it]."}
  vouch:
    roles: [agent, recipient]
    with: {tale: doubted}
    denies: tale
    seen: self.ears
    provided: [tale.agent != recipient and tale.agent != nobody]
    urge: >-
      0.2 * min(salience(agent, tale), 12) + 0.2 * regard(agent, tale.agent) + if(is(recipient, judge), 1, 0) - 0.5
      - if(believes(recipient, tale) < 0.5 or began(agent, tale) == agent or believes(agent, tale) > 0.35 or recipient == source(agent, tale), 9, 0)
      - if(believes(agent, tale) > 0 and regard(agent, tale.agent) < 3, 9, 0) - 2 * times(vouch, agent, recipient)
    expects: &heeding [come_round, hold_firm]
    gesture: shake_head
    label: "Tell <recipient> it is false that <tale>"
    text: "[in_private]"
    say: "[Whatever you've been told,|I don't know who started it, but|Think what you like of me, but] it isn't true that <tale>."
    aside: "[listeners]"
  cover_up:
    roles: [agent, recipient]
    with: {tale: news}
    denies: tale
    seen: self.ears
    provided: [tale.agent != recipient and tale.agent != nobody, "is_about(tale, secret)"]
    urge: 6 * agent.guile - 7 - 2 * times(cover_up, agent, recipient)
    expects: *heeding
    gesture: shake_head
    label: "Pretend to <recipient> it is false that <tale>"
    text: "[in_private]"
    say: "[Whatever you've been told,|I don't know who started it, but|Think what you like of me, but] it isn't true that <tale>."
    aside: "[But it is, and <agent> knows it.|<agent> is lying.] <motive>"
  come_round:
    roles: [agent, recipient]
    seen: self.ears
    urge: if(believes(agent, tale) < 0.5, 3, -3)
    gesture: nod
    label: Accept it
    text: "[beat]"
    say: "[I did wonder|I'm glad to hear you say so|That's a weight off my mind]. [One shouldn't listen to talk|Somebody has been making mischief|I'll think no more of it]."
  hold_firm:
    roles: [agent, recipient]
    seen: self.ears
    gesture: cross_arms
    label: Stick to what you heard
    say: "[You won't talk me out of it|I know what I know|I wish I could believe you], <recipient>."

  # Accusing, denying, and tracing a tale back.
  confront:
    roles: [agent, recipient]
    with: {tale: news}
    pick: {manner: [quiet]}
    tags: [charge]
    passes: tale
    seen: self.ears
    provided: &their_doing
      - is_about(tale, wrong) or is_about(tale, affair) and max(love(agent, tale.agent), love(agent, tale.recipient)) >= 5
      - tale.agent != agent and not (is_about(tale, affair) and tale.recipient == agent)
      - recipient == tale.agent or is_about(tale, kiss) and recipient == tale.recipient
    urge: >-
      0.25 * min(salience(agent, tale), 14) + agent.nerve - 0.3 + if(is(agent, judge), 0.5, 0)
      - 3.5 * times(charge, agent, recipient) - 1.5 * times(accuse, anyone, recipient) - if(hushed(agent, recipient), 9, 0)
    expects: *answers
    gesture: point
    label: "Put it to <recipient> quietly: <tale>"
    text: "[in_private]"
    say:
      - "[I'm going to ask you once|I want the truth|Look at me], <recipient>. [Is it true that|Do you deny that] <tale>?"
      - "[I know all about it|It's no use pretending|I've been putting this off], <recipient>. <tale>."
    aside: "[listeners]"
  accuse:
    roles: [agent, recipient]
    with: {tale: news}
    pick: {manner: [loud]}
    tags: [charge]
    passes: tale
    provided: *their_doing
    urge: >-
      0.3 * min(salience(agent, tale), 12) + 2 * agent.temper + agent.nerve - 2 - if(is_about(tale, affair), 0, 0.25 * max(0, regard(agent, recipient)))
      - 3.5 * times(charge, agent, recipient) - 2 * times(accuse, anyone, recipient) - if(hushed(agent, recipient), 9, 0)
    do: ["regard(recipient, agent) -= 1"]
    expects: *answers
    gesture: point
    label: "Accuse <recipient> before everyone: <tale>"
    text: "[in_public]"
    say:
      - "[Let them all hear it|I won't keep quiet any longer|It's time this was said], <recipient>. <tale>[!|.]"
      - "[Oath], <recipient>, [did you think I wouldn't find out|how can you stand there|have you no shame]? <tale>!"
    aside: "[mistaken]"
  deny:
    roles: [agent, recipient]
    denies: tale
    seen: &as_it_began if(manner == loud, 1, self.ears)
    urge: if(is_false(tale), 9, 5 * agent.guile + if(has_goal(agent, keep_secret), 1.5, 0) - if(happened(pay_up, agent, recipient), 9, 0))
    expects: [take_it_back, name_source, insist]
    gesture: shake_head
    label: Deny it
    text: "<agent> [stares|goes scarlet|looks astonished|takes a step back|[fidgets]]."
    say:
      - "[That is simply not true|Nothing of the sort|Never in my life|It's a wicked lie]. [Who has been saying so|Where did you get such an idea|Who put that in your head]?"
      - "[Oath], <recipient>, [you can't believe that of me|you know me better than that]. [It never happened|There isn't a word of truth in it]."
    aside: [{when: not is_false(tale), text: "[But it is perfectly true.|It is true, all the same.|<agent> is lying, and lying well.]"}]
  admit:
    roles: [agent, recipient]
    passes: tale
    seen: *as_it_began
    provided: not is_false(tale)
    urge: 3.5 - 2 * agent.guile
    do: ["trust(recipient, agent) += 0.1"]
    expects: [pardon, withhold_pardon]
    gesture: look_down
    label: Admit it
    text: "<agent> [cannot meet <recipient>'s eye|seems to shrink|is quiet for a long time]."
    say: "[It's true|Yes|I won't deny it]. [I've hated myself ever since|I don't know what came over me|I'm so sorry]."
  defy:
    roles: [agent, recipient]
    passes: tale
    tags: [slight]
    seen: *as_it_began
    provided: not is_false(tale)
    urge: 2 * agent.nerve + 2 * agent.temper
    do: ["regard(recipient, agent) -= 1"]
    gesture: cross_arms
    label: Admit it, and be damned
    text: "[beat]"
    say: "[And what if I did|What of it|Yes, and what do you propose to do about it]? [I'd do it again|I don't answer to you], <recipient>."
  pass_blame:
    roles: [agent, recipient, teller]
    denies: tale
    seen: *as_it_began
    provided: ["is_about(tale, lie) and is_false(tale)", "teller == source(agent, tale.tale)"]
    urge: 12
    suggests:
      - {action: slander, roles: {agent: teller, tale: tale.tale}, weight: "trust(self, agent) + 0.25", when: [self != teller, "believes(self, tale.tale) < 0.5"]}
    hidden_from: [teller]
    gesture: hands_up
    label: Say that you had it from <teller>
    say: "[I made nothing up|I only repeated what I was told|Don't look at me]. [I had it from|It came from|Go and ask] <teller>."
  take_it_back:
    roles: [agent, recipient]
    seen: *as_it_began
    urge: if(believes(agent, tale) < 0.5, 2, -3)
    do: ["regard(recipient, agent) += 1"]
    gesture: look_down
    label: Take it back
    text: "<agent> [falters|searches <recipient>'s face|begins to look foolish]."
    say: "[I believe you|I've made a dreadful mistake|I should have known better]. [Forgive me|Forget I spoke|I'm sorry]."
  name_source:
    roles: [agent, recipient, teller]
    seen: *as_it_began
    provided: teller == source(agent, tale)
    urge: 2.2 + if(believes(agent, tale) < 0.5, 1, 0) - 3 * agent.credulity - if(hushed(agent, teller), 9, 0) - 0.2 * regard(agent, teller) - if(is(agent, jealous), 0.8, 0)
    suggests:
      - {action: slander, roles: {agent: teller, tale: tale}, weight: "if(self == recipient, 0.8, 0.4 - self.credulity)", when: [self != teller, "is_false(tale)"]}
    hidden_from: [teller]
    expects: [see_it_all]
    gesture: point
    label: Say that <teller> told you
    text: "[beat]"
    say:
      - {when: "believes(agent, tale) < 0.5", text: "[Then why would <teller> tell me so?|But I had it from <teller>, as a fact.|Then <teller> has some explaining to do.]"}
      - {otherwise: true, text: "[<teller> says otherwise|I have it from <teller>|<teller> told me everything], [and I know whom I believe|so you can save your breath]."}
  see_it_all:
    roles: [agent, recipient]
    seen: *as_it_began
    label: Take that in
    text: "<agent> [goes very quiet|nods slowly|[fidgets]]."
    say: "[<source(recipient, tale)>|So it was <source(recipient, tale)>]. [I might have known|I see|Well, well|I shall remember that]."
  insist:
    roles: [agent, recipient]
    tags: [slight]
    seen: *as_it_began
    urge: if(believes(agent, tale) >= 0.5, 2, -2)
    do: ["regard(recipient, agent) -= 1"]
    gesture: point
    label: Refuse to believe <recipient>
    say:
      - {when: "believes(agent, tale) == 1 and source(agent, tale) == nobody", text: "[I saw you|I was there|I have it from my own eyes and ears], <recipient>."}
      - {otherwise: true, text: "[I don't believe you|You'd say that either way|You lie very prettily], <recipient>. [Never mind how I know|I know what I know]."}
  challenge:
    roles: [agent, recipient]
    with: {tale: doubted}
    tags: [charge]
    denies: tale
    provided: recipient == source(agent, tale)
    urge: if(believes(agent, tale) == 0 and not is_about(tale, lie), 1 + 2 * agent.nerve, -3) - 4 * times(charge, agent, recipient) - 3 * times(deny, agent, recipient)
    expects: [bluster, cite]
    gesture: point
    label: "Call <recipient> a liar for saying that <tale>"
    text: "[in_public]"
    say: "<recipient>, you have been saying that <tale>. [It's false, and I think you knew it|That was a lie|There isn't a word of truth in it]."
  cite:
    roles: [agent, recipient, teller]
    provided: teller == source(agent, tale)
    urge: 5
    suggests:
      - {action: slander, roles: {agent: teller, tale: tale}, weight: "if(self == recipient, 0.8, 0.4)", when: [self != teller, "believes(self, tale) < 0.5"]}
    gesture: hands_up
    label: Say that you had it from <teller>
    say: "[I made nothing up|I only repeated what I was told|Don't look at me]. [I had it from|It came from|Go and ask] <teller>."
  bluster:
    roles: [agent, recipient]
    suggests:
      - {action: slander, roles: {agent: agent, tale: tale}, weight: "if(self == recipient, 0.9, 0.55)", when: [self != agent, "believes(self, tale) < 0.5"]}
    gesture: hands_up
    label: Bluster
    text: "<agent> [fidgets], and cannot say where the story came from."
    say: "[I said what I believed|I may have been mistaken|You've twisted my words], <recipient>. [There's no need for a scene|I meant it for the best]."

  # Confiding and confessing.
  confide:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    seen: self.ears
    provided: ["tale.agent == agent and is_about(tale, wrong)", tale.recipient != recipient]
    urge: >-
      0.3 * regard(agent, recipient) + 3 * trust(agent, recipient) - 3 * agent.guile - 0.5 - 3 * times(confide, agent)
      - if(knows(recipient, tale) or is(recipient, judge), 9, 0)
    do: ["trust(recipient, agent) += 0.2"]
    expects: [promise_silence, recoil]
    gesture: whisper
    label: "Confide in <recipient>: <tale>"
    text: "[in_private]"
    say: "[I have to tell someone|You're the only one I can trust|Promise you won't hate me]. <tale>."
    aside: "[listeners]"
  promise_silence:
    roles: [agent, recipient]
    tags: [friendly]
    seen: self.ears
    urge: 2 + 2 * agent.warmth + 0.3 * regard(agent, recipient) - 6 * agent.ears
    do: ["hushed(agent, recipient) = true", "regard(agent, recipient) += 2"]
    gesture: comfort
    label: Promise to keep it quiet
    say: "[Oath], <recipient>. [Nobody will hear it from me|It's safe with me|I shan't tell a soul]."
  recoil:
    roles: [agent, recipient]
    tags: [slight]
    seen: self.ears
    urge: 1.5
    gesture: turn_away
    label: Be appalled
    text: "[beat]"
    say: "[I wish you hadn't told me|I can't promise to keep that to myself|And you expect me to be sorry for you], <recipient>."
  confide_feelings:
    roles: [agent, recipient, beloved]
    hidden_from: [beloved]
    seen: self.ears
    provided: ["love(agent, beloved) >= 5", "not partner(agent, beloved)"]
    urge: 1.6 + 0.2 * regard(agent, recipient) - agent.nerve - 4 * times(confide_feelings, agent) - 2 * times(declare_love, agent)
    do: ["trust(recipient, agent) += 0.1"]
    expects: [encourage, caution]
    gesture: sigh
    label: Tell <recipient> how you feel about <beloved>
    text: "[in_private]"
    say: "[Is it very obvious how I feel about|Do you think I have any chance with|What am I to do about] <beloved>?"
  encourage:
    roles: [agent, recipient]
    tags: [friendly]
    seen: self.ears
    urge: 1 + 2 * agent.warmth
    do: ["recipient.nerve += 0.3", "regard(recipient, agent) += 1"]
    label: Encourage <recipient>
    say: "[Everyone can see it but the one who should|Faint heart never won anything|You'll never know until you speak]. [Say something|Go on, before somebody else does]."
  caution:
    roles: [agent, recipient]
    seen: self.ears
    urge: 1.8
    do: ["recipient.nerve -= 0.1"]
    label: Advise caution
    say: "[I shouldn't get your hopes up|It'll end in tears|I'd keep it to myself, if I were you], <recipient>."
  confess:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    seen: self.ears
    provided: ["tale.agent == agent and is_about(tale, wrong)", "tale.recipient == recipient or is(recipient, judge)"]
    urge: 3 - 6 * agent.guile + 0.3 * feels(agent, shame) - if(knows(recipient, tale), 9, 0) - 4 * times(confess, agent)
    do: ["trust(recipient, agent) += 0.3"]
    expects: [pardon, withhold_pardon]
    gesture: look_down
    label: "Confess to <recipient>: <tale>"
    text: "[in_private]"
    say: "[I can't carry this any longer|I'd rather you heard it from me|You'll think the worse of me]. <tale>. [I'm sorry|There's no excuse]."
    aside: "[listeners]"

  # Bribes and threats.
  bribe:
    roles: [agent, recipient]
    tags: [secret, wrong]
    news: 6
    seen: self.ears
    provided: ["believes(recipient, wrong, agent) >= 0.5", "not hushed(recipient, agent)"]
    urge: 4 * agent.guile - 5 - 4 * times(bribe, agent, recipient)
    believed: [{when: self != recipient, do: ["regard(self, agent) -= 2.5", "trust(self, agent) -= 0.1"]}]
    expects: [take_bribe, refuse_bribe]
    gesture: offer
    label: Bribe <recipient> to keep quiet
    recalled: offered <recipient> [money] to keep quiet
    text: "<agent> finds <recipient> [place], and holds out some [money]."
    say: "[What you know about me needn't go any further|I'm sure we can come to an understanding|Call it a present, for your discretion]."
    aside: "<motive> [onlookers]"
  take_bribe:
    roles: [agent, recipient]
    seen: self.ears
    urge: 5 * agent.guile
    do: ["hushed(agent, recipient) = true"]
    gesture: grab
    label: Take the [money]
    text: "<agent> [looks round|counts it|hesitates], and takes it."
    say: "[I have a shocking memory|I never heard a thing|I forget what we were talking about]."
  refuse_bribe:
    roles: [agent, recipient]
    tags: [slight]
    seen: self.ears
    urge: 2
    do: ["regard(agent, recipient) -= 2"]
    gesture: push
    label: Refuse the [money]
    say: "[Put that away|What do you take me for|You've just made it worse], <recipient>."
  threaten:
    roles: [agent, recipient]
    tags: [harm, secret, wrong]
    news: 6
    seen: self.ears
    provided: ["believes(recipient, wrong, agent) >= 0.5", "not hushed(recipient, agent)", "not is(recipient, judge)"]
    urge: 2 * agent.temper + 2 * agent.guile - 5 - 4 * times(threaten, agent, recipient)
    believed: ["regard(self, agent) -= 2.5"]
    expects: [cower, stand_firm]
    gesture: point
    label: Threaten <recipient>
    recalled: threatened <recipient>
    text: "[in_private]"
    say: "[Breathe one more word about me|Repeat what you know|Go on talking about me], <recipient>, and [I'll make you sorry you ever came here|you'll find out what I can say about you]."
    aside: "<motive> [listeners]"
  cower:
    roles: [agent, recipient]
    seen: self.ears
    urge: 4 - 4 * agent.nerve
    do: ["hushed(agent, recipient) = true"]
    gesture: cower
    label: Give in
    text: "<agent> [shrinks back|nods quickly|has gone grey]."
    say: "[I won't say anything|It's none of my business|I don't want any trouble]."
  stand_firm:
    roles: [agent, recipient]
    seen: self.ears
    urge: 1.8
    gesture: cross_arms
    label: Stand firm
    text: "[beat]"
    say: "[You don't frighten me|Do your worst|I'll say what I please], <recipient>."
  blackmail:
    roles: [agent, recipient]
    tags: [harm, secret, wrong]
    news: 7
    seen: self.ears
    provided: ["believes(agent, wrong, recipient) >= 0.5", "not is(recipient, judge)", "not happened(accuse, anyone, recipient)", "not hushed(agent, recipient)"]
    urge: 6 * agent.guile - 4.5 - 5 * times(blackmail, agent)
    believed: ["regard(self, agent) -= 3", "trust(self, agent) -= 0.1"]
    expects: [pay_up, stand_firm]
    gesture: lean_in
    label: Blackmail <recipient>
    recalled: blackmailed <recipient>
    text: "[in_private]"
    say: "[I happen to know|It would be a pity if it got about] that <tale_of(agent, wrong, recipient)>. [I can be discreet, for a friend who owes me something|My silence isn't expensive]."
    aside: "[listeners]"
  pay_up:
    roles: [agent, recipient]
    seen: self.ears
    provided: believes(agent, wrong, agent) >= 0.5
    urge: 3.5 - 2 * agent.nerve
    do: ["owes(agent, recipient) = true", "hushed(recipient, agent) = true", "hushed(agent, recipient) = true"]
    gesture: look_down
    label: Give in
    text: "[beat]"
    say: "[All right|You win|Very well]. [I'm in your debt. Only keep your voice down|Whatever you want, when you want it]."

  # The last resorts.
  reprimand:
    roles: [agent, recipient]
    tags: [slight]
    provided: ["is(agent, judge)", "believes(agent, wrong, recipient) + believes(agent, harm, recipient) >= 0.5", "not happened(reprimand, agent, recipient)", "not partner(agent, recipient)"]
    urge: -0.7 * regard(agent, recipient)
    expects: [hang_head, protest]
    gesture: point
    label: Give <recipient> a warning
    text: "<agent> [calls <recipient> over|stops everything, and turns to <recipient>]."
    say: "[I don't like what I know of you|I've had my eye on you|I am not blind], <recipient>. [One thing more, and you're out|This is your last warning]."
  hang_head:
    roles: [agent, recipient]
    urge: 2.5 - 2 * agent.nerve
    gesture: look_down
    label: Take it quietly
    text: "<agent> [nods, with burning ears|studies the floor|does not trust <agent.themself> to speak]."
  protest:
    roles: [agent, recipient]
    urge: 1.3
    gesture: hands_up
    label: Protest
    say: "[That isn't fair|After all I've done for [group]|Somebody has been poisoning you against me], <recipient>."
  throw_out:
    roles: [agent, recipient]
    provided: ["is(agent, judge)", "happened(reprimand, agent, recipient)", "believes(agent, wrong, recipient) >= 0.5", "not partner(agent, recipient)"]
    urge: -1.2 * regard(agent, recipient) - 5
    do: [world.ousted = recipient, recipient.present = false]
    gesture: point
    label: Throw <recipient> out
    text: "[in_public]"
    say: "I warned you, <recipient>. <tale_of(agent, wrong, recipient)>, and [there is no room for that in|I won't have it in] [group]. [Get your things|Go]."
  walk_out:
    roles: [agent]
    provided: ["not is(agent, judge)", "happened(charge, anyone, agent) or happened(reprimand, anyone, agent)"]
    urge: 1.2 * times(charge, anyone, agent) + times(insult, anyone, agent) + times(reprimand, anyone, agent) + 0.2 * feels(agent, distress) + 2 * agent.temper - 6
    do: [world.walked = agent, agent.present = false]
    gesture: stomp
    label: Walk out for good
    text: "<agent> [looks round at them all|gathers up <agent.their> things]."
    say: "[I've had enough of [group], and of every one of you|I won't stay to be spoken of like this|You can all manage without me]. Goodbye."

# The first that fits is told. Take one away with `~`, as in `endings: {walkout: ~}`.
endings:
  scapegoat:
    label: The wrong one goes
    when: [world.ousted != nobody, "is_false(tale_of(the(judge), wrong, world.ousted))"]
    text: >-
      <world.ousted> goes, still not understanding how it came to this. It was never true that <tale_of(the(judge), wrong, world.ousted)>.
      [Origin] [anyway]
  found_out:
    label: Found out
    when: world.ousted != nobody
    text: "<world.ousted> goes, and [nobody holds the door|nobody says a word to stop it|the others find that they have nothing to say]. [Group] [feels larger, and rather quiet|will be talking about it for years]. [anyway]"
  walkout:
    label: A walkout
    when: world.walked != nobody
    text: "<world.walked> does not come back. [The others avoid one another's eyes|Everyone agrees that it was somebody else's fault]. [anyway]"
  hollow_prize:
    label: A hollow victory
    when:
      - step >= world.length and the(judge) != nobody and how_many(has_goal(each, get_post)) > 0
      - happened(lie, most(if(has_goal(each, get_post), regard(the(judge), each), -99)))
      - happened(charge, anyone, most(if(has_goal(each, get_post), regard(the(judge), each), -99)))
      - believes(the(judge), wrong, most(if(has_goal(each, get_post), regard(the(judge), each), -99))) >= 0.5
    text: "[Time_up]. [award] [Nobody cheers|It is said without warmth]. [favourite] lied to get it, and is trusted by nobody much, least of all by <the(judge)>."
  stolen_prize:
    label: The liar wins
    when:
      - step >= world.length and the(judge) != nobody and how_many(has_goal(each, get_post)) > 0
      - happened(lie, most(if(has_goal(each, get_post), regard(the(judge), each), -99)))
    text: "[Time_up]. [award] [It was won with lies, and [favourite] accepts it very graciously|[favourite] looks suitably surprised, having lied for it]."
  love_match:
    label: A match
    when: [step >= world.length, happened(say_yes)]
    text: "[Time_up]. [award] <list(happened(say_yes, each) or happened(say_yes, anyone, each))> leave together, and [hardly notice the rest|do not look back]."
  bad_blood:
    label: Bad blood
    when: [step >= world.length, times(accuse) + times(challenge) + times(strike) + times(break_up) >= 4]
    text: "[Time_up]. [award] [Too much has been said|Things have been said that cannot be unsaid], and they leave one by one, without saying goodbye."
  fair_prize:
    label: Fairly won
    when: [step >= world.length, the(judge) != nobody, "how_many(has_goal(each, get_post)) > 0"]
    text: "[Time_up]. [award] [Whatever others may have stooped to, it was won without a lie|It was honestly come by, and most of the good wishes are honest too]."
  life_goes_on:
    label: Life goes on
    when: step >= world.length
    text: "[Time_up], and nothing is quite settled. [They will all be back tomorrow, and so will the talk|Some of it will be forgotten, though not by everyone]."

patterns:
  exposed:
    label: A lie comes home
    interest: 1.5
    title: <liar> is found out
    events:
      - {tags: lie, roles: {agent: liar, recipient: dupe}, tale: {roles: {agent: victim}}}
      - {tags: charge, roles: {recipient: liar}, tale: {action: slander, is_true: true}, text: It did not stay hidden., quote: true}
    distinct: false
  wronged:
    label: A false accusation
    interest: 1.3
    title: What <liar> did to <victim>
    events:
      - {tags: lie, roles: {agent: liar}, tale: {roles: {agent: victim}}}
      - {tags: charge, roles: {agent: accuser, recipient: victim}, tale: {is_true: false, began_by: liar}, text: <accuser> believed it., quote: true}
  rumour:
    label: A lie travels
    title: How <liar>'s story got about
    events:
      - {tags: lie, roles: {agent: liar, recipient: carrier}}
      - {action: gossip, roles: {agent: carrier}, tale: {origin: invented, began_by: liar}, text: <carrier> could not keep it in., quote: true}
  garbled:
    label: A misunderstanding
    title: <muddler> gets it wrong
    events: [{tale: {origin: mistook, is_true: false, began_by: muddler}}]
  secret_out:
    label: A secret gets out
    title: What <keeper> had hidden
    events:
      - {action: gossip, tale: {is_true: true, roles: {agent: keeper}}}
      - {tags: charge, roles: {recipient: keeper}, tale: {is_true: true}, text: It came back to <keeper> in the end., quote: true}
  courtship:
    label: A courtship
    title: <suitor> and <beloved>
    events:
      - {action: declare_love, roles: {agent: suitor, recipient: beloved}}
      - {action: kiss, roles: {agent: beloved, recipient: suitor}}
  made_up:
    label: A quarrel mended
    title: <offender> makes amends
    events:
      - {tags: harm, roles: {agent: offender, recipient: injured}}
      - {action: [apologise, admit, confess], roles: {agent: offender, recipient: injured}}
      - {action: pardon, roles: {agent: injured, recipient: offender}}
  debt:
    label: A debt called in
    title: What <debtor> owed <creditor>
    events:
      - {tags: good, roles: {agent: creditor, recipient: debtor}}
      - {action: call_in_debt, roles: {agent: creditor, recipient: debtor}}
      - {action: [put_in_word, welsh], roles: {agent: debtor, recipient: creditor}}

tests:
  someone tells a lie: {sometimes: {until: happened(lie)}}
  it ends on time: {seeds: 0..9, never: {until: step > world.length + 10}}
