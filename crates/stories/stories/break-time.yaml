# A lesson for children of 8 to 12. An episode only sets a scene: who is there, and what Jo was doing. What happens in it comes
# from the characters' reactions, tendencies and plans, and advice makes some of Jo's goals matter more. Jo dares when she is less
# afraid than sure of herself, Corey falters when he is more afraid than sure of himself, and those who look on weigh pity against fear.
#
# If you edit it, keep to these. The story never blames Jo. Telling is never punished. Every ending has hope, and names someone
# to tell. Nothing that leads to `world.safe` may follow from ignoring or hitting: neither is ever why the bullying stops.
format: 1
title: Break Time
about: Someone keeps bullying your friend. Between the scenes, you say what to try next.
turns: round_robin # In the order of the cast: the one who starts it, those who look on, and then Jo.
affect: {mood_influence: 0.1}

places:
  playground: {label: The playground, backdrop: playground}
  classroom: {label: The classroom, backdrop: classroom}
  corridor: {label: The corridor, backdrop: corridor}
  canteen: {label: The dinner hall, backdrop: canteen}
  gate: {label: The school gate, backdrop: gate}
  book_corner: {label: The book corner, backdrop: classroom}

attributes:
  confidence: {range: [0, 10], start: 5}
  warmth: {range: [0, 10], start: 5} # How much it hurts them to see Jo hurt.
  hurt: {start: false}
  mocked: {start: false}
  spoke: {start: false} # Has spoken up in this scene.
  ally: {start: false} # Is on Jo's side, and has said so.
  sorry: {start: false}
  # The rest are Jo's.
  resolved: {start: false} # Has taken advice since the last trouble.
  promised: {start: false} # Has taken advice, and has neither tried it nor said why not.
  steady: {start: false}
  calm: {start: false}
  backed: {start: false}
  has_words: {start: false} # Knows what to say to an adult.
  has_looked: {start: false} # Has gone to find one, in this scene.
  encouraged: {start: false} # Wants to tell, even without being advised to.
world:
  # About one scene.
  trouble: {one_of: [none, begun, worse]}
  turned: {one_of: [nothing, words, friends, distance, boredom, force]} # What has cut the trouble short, for today only.
  gone: {start: false} # Corey is out of the way.
  watched: {start: false} # Ms Ellis knows, and is close by.
  over: {start: false}
  # About the whole story.
  support: {range: [0, 10], start: 0} # How far the class has come round to Jo's side.
  told: {start: false}
  handling: {one_of: [not_yet, stepped_in, asked, explained]} # How far Ms Ellis has got with Corey.
  safe: {start: false}

measures:
  safe: world.safe

# Skin, hair and build are left to the seed, so that they do not follow anyone's role.
characters:
  Corey:
    mind: affect
    about: Loud and quick, and likes to be in charge. Gets laughs by picking on someone.
    pronouns: he
    looks: {age: young, hairstyle: short}
    start: {confidence: 6}
    sheet: {biography: "Was the best at drawing, until this year. Has found out that a mean joke gets a big laugh.", traits: [quick, loud, hates to lose],
      quirks: looks round to see who is laughing, occupation: pupil, passions: [football, racing cars], virtues: is gentle with a baby brother, ties: {Lexi: best audience, Jo: the one who draws better}}
    dispositions: {shame: {half_life: 60}, fear: {half_life: 25}}
    reactions:
      - {tags: [bullying], when: agent == self, desirability: 3, for_other: -4, other: Jo}
      - {action: join_in, desirability: 3}
      - {action: say_stop, desirability: -3, praiseworthiness: -2, fear: "0.8 * Jo.confidence + if(Jo.mocked, 0.5, 3)"}
      - {action: defend, desirability: -3, praiseworthiness: -2, fear: "3 + if(Nadia.ally, 2, 0) + if(Nadia.mocked, 0, 2)"}
      - {action: back_up, desirability: -3, fear: 2.5}
      - {action: close_ranks, desirability: -3, fear: 4}
      - {tags: [hitting], desirability: -4, praiseworthiness: -5, fear: "if(world.turned == force, 4, 0)"}
      - {action: refuse_to_laugh, desirability: -3, fear: 1.5}
      - {action: step_in, desirability: -4, fear: 4}
      - {tags: [owning_up], when: agent == self, desirability: -3, praiseworthiness: -6}
    tendencies:
      - {action: threaten, emotion: gloating, at_least: 3, when: ["feels(self, gloating) + self.confidence > 14", not lately(brave)], target: Jo, rest: 20}
      - {action: falter, emotion: fear, when: "feels(self, fear) >= self.confidence", rest: 0}
      - {action: sneer, emotion: anger, when: "feels(self, fear) < self.confidence", target: Jo, rest: 0}
      - {action: give_up, emotion: fear, when: "feels(self, fear) >= min(self.confidence + 3, 9)"}
      - {action: apologise, emotion: shame, at_least: 1, target: Jo}
    goals:
      be_boss: {label: showing who is boss, when: [world.turned == nothing, not world.watched, not world.gone],
        succeed: [world.trouble == worse], fail: [world.turned != nothing], importance: {success: self.confidence, failure: 3}, rest: 2}
  Lexi:
    mind: affect
    about: Laughs along, because that feels safer than not laughing.
    pronouns: she
    looks: {age: young, hairstyle: ponytail}
    sheet: {biography: "Had nobody to play with last year, and does not want that again.", traits: [funny, eager to please],
      quirks: laughs a bit too late, occupation: pupil, passions: [gymnastics, doing voices], virtues: knows when something is wrong, ties: {Corey: the friend to keep, Jo: a friend from nursery}}
    dispositions: {shame: {half_life: 120}}
    reactions:
      - {action: join_in, desirability: 1, praiseworthiness: -2}
      - {action: cry, desirability: -2, for_other: -5, other: Jo}
      - {tags: [twist], desirability: -1, for_other: -3, other: Jo}
      - {action: say_sorry, desirability: 3, praiseworthiness: 3}
      - {action: step_in, fear: 4}
    tendencies:
      - {action: hesitate, emotion: shame, at_least: 1.5, when: "feels(self, pity) + feels(self, shame) > 6", target: Corey, rest: 15}
  Nadia:
    mind: affect
    about: Hates things that are not fair, and is working up the nerve to say so.
    pronouns: she
    looks: {age: young, hairstyle: long}
    sheet: {biography: "The middle one of five, and used to sorting out quarrels.", traits: [fair, blunt],
      quirks: bites a thumbnail when thinking, occupation: pupil, passions: [beetles, skipping], virtues: keeps a promise, ties: {Jo: sits at the next table}}
    dispositions: {pity: {half_life: 30}, shame: {half_life: 80}}
    reactions:
      - {tags: [bullying], desirability: -2, praiseworthiness: -4, for_other: -0.8 * self.warmth, other: Jo, fear: 1}
      - {action: cry, desirability: -2, for_other: -1.2 * self.warmth, other: Jo}
      - {action: ask_for_company, desirability: -1, for_other: -0.4 * self.warmth, other: Jo}
      - {action: not_sure, praiseworthiness: -1.2 * self.warmth}
      - {tags: [brave], desirability: 2, praiseworthiness: 3}
      - {tags: [mending], desirability: 4}
    tendencies:
      - {action: comfort, emotion: pity, at_least: 2.5, when: not self.ally or Jo.encouraged, target: Jo}
    goals:
      speak_up: # Whether she does is a contest between this goal's hope and the next one's fear.
        label: speaking up
        when: [world.trouble == worse, not world.gone]
        succeed: [self.spoke]
        fail: [world.gone]
        importance: {success: "0.65 * feels(self, pity) + if(self.ally, 4, 0)", failure: 1}
        rest: 4
      keep_head_down: {label: not being picked on too, protect: [not self.mocked], importance: {failure: 5.5}}
      fetch_help: {label: telling a grown-up what they saw, when: [during(outside_the_door)],
        succeed: [world.told], importance: {success: "feels(self, pity)", failure: 3}}
  Milo:
    mind: affect
    about: Sees everything and says nothing, and feels bad about it afterwards.
    pronouns: he
    looks: {age: young, hairstyle: curly}
    sheet: {biography: "Was picked on at another school, and has kept very quiet at this one.", traits: [quiet, watchful],
      quirks: ties shoelaces that are already tied, occupation: pupil, passions: [space, jokes], virtues: notices how people feel, ties: {Nadia: next-door neighbour, Jo: secretly a fan}}
    dispositions: {shame: {half_life: 80}, pity: {half_life: 30}}
    reactions:
      - {tags: [bullying], desirability: -1, for_other: -0.8 * self.warmth, other: Jo, fear: 3}
      - {action: look_away, praiseworthiness: -3}
      - {tags: [brave], desirability: 2, praiseworthiness: 4}
      - {tags: [mending], desirability: 4}
    tendencies:
      - {action: back_up, emotion: admiration, at_least: 3, when: "self.ally or feels(self, pity) + feels(self, shame) > feels(self, fear) + 2", target: Corey}
      - {action: look_away, emotion: fear, at_least: 2, when: [not self.ally, "feels(self, shame) < 2.5"], rest: 18}
      - {action: small_kindness, emotion: pity, at_least: 1.5, target: Jo, rest: 20}
  Ms Ellis:
    mind: affect
    about: The class teacher. Cannot be everywhere, but always listens.
    pronouns: she
    looks: {age: adult, hairstyle: bun}
    sheet: {biography: "Has taught this class since September, and has noticed one of them going quiet.", traits: [calm, firm],
      quirks: never gets to finish a cup of tea, occupation: teacher, passions: [stories, growing beans], virtues: does what she says she will}
    reactions:
      - {tags: [telling], desirability: -2, for_other: -6, other: Jo, praiseworthiness: 6}
      - {tags: [owning_up], praiseworthiness: 2}
      - {tags: [mending], desirability: 4}
    goals:
      put_a_stop: {label: stopping the bullying, when: [world.watched],
        succeed: [world.safe], importance: {success: 9, failure: 8}}
  Jo:
    mind: affect
    about: Your friend, who draws comics about a dog in space.
    pronouns: she
    looks: {age: young, hairstyle: bob}
    sheet: {biography: Lives with Dad and Gran. Used to run all the way to school., traits: [funny, thoughtful],
      quirks: keeps a pencil behind one ear, occupation: pupil, passions: [comics, dogs, playing in goal], virtues: keeps trying, ties: {Nadia: nearly a friend, Corey: the reason for the tummy aches}}
    dispositions: {fear: {half_life: 20}}
    reactions:
      - {tags: [twist, physical], when: recipient == self, desirability: -8, praiseworthiness: -7, fear: 4.5}
      - {tags: [physical], when: recipient == self, desirability: -4, praiseworthiness: -4, fear: 3}
      - {tags: [twist], desirability: -6, praiseworthiness: -5, fear: 1}
      - {tags: [opener], desirability: -3, praiseworthiness: -3, fear: 1}
      - {action: threaten, desirability: -3, fear: 4}
      - {action: join_in, desirability: -2}
      - {action: sneer, desirability: -3, praiseworthiness: -3}
      - {action: shove_back, desirability: -2, praiseworthiness: -3, fear: "if(world.turned == force, 1, 5)"}
      - {tags: [brave], when: agent == self, desirability: 2, praiseworthiness: 4}
      - {tags: [telling], when: agent == self, desirability: 5, praiseworthiness: 6}
      - {tags: [kindness], desirability: 4, praiseworthiness: 3, like: 3}
      - {tags: [mending], desirability: 7}
    tendencies:
      - {action: freeze, emotion: fear, at_least: 2.8, when: "not self.promised or feels(self, fear) > self.confidence", rest: 25}
      - {action: cry, emotion: distress, at_least: 6.3, when: "not (self.calm or wants(self, stand_tall))", rest: 35}
    counts_on: [{action: promise_to_help, by: Nadia, chance: 0.7}]
    goals: # One with no importance of its own is pursued only on advice.
      # While the trouble lasts.
      stand_tall: {label: saying “stop”, when: &in_trouble [world.trouble != none, world.turned == nothing, not world.gone, self.resolved],
        succeed: [self.spoke], fail: &too_late [world.gone or world.turned != nothing or Ms Ellis.present], importance: {success: "if(advised(self, stand_up), self.confidence / 2, 0)"}, rest: 5}
      not_react: {label: taking no notice, when: *in_trouble, succeed: [world.turned == boredom], fail: *too_late, rest: 5}
      get_even: {label: hitting back, when: [world.trouble != none, not world.watched, not world.gone, self.resolved, lesson.physical],
        succeed: [world.turned == force], fail: *too_late, importance: {success: "if(advised(self, hit_back), self.confidence, 0)"}, rest: 5}
      get_away: {label: walking away, when: [world.trouble == begun, world.turned == nothing, not world.watched, not world.gone, "self.resolved or not advised(self, walk_away)"],
        succeed: [world.turned == distance], fail: [world.trouble == worse or world.gone], importance: {success: "if(played() >= 2 and not self.resolved, 2, 0)"}, rest: 5}
      keep_calm: {label: staying calm, when: *in_trouble, succeed: [self.calm], fail: *too_late, rest: 5}
      stick_together: {label: staying near a friend, when: [world.trouble != none, not world.gone, Nadia.ally], succeed: [self.backed], fail: *too_late, rest: 5}
      call_for_help: {label: calling for help, when: [world.watched, world.trouble != none], succeed: [Ms Ellis.present], rest: 5}
      # Once it is over.
      get_help: {label: telling a grown-up, when: [world.gone, world.turned != boredom, world.turned != force],
        succeed: [world.told], importance: {success: "if(self.encouraged, 5, 0)", failure: "if(self.encouraged, 2, 0)"}, rest: 5}
      find_friend: {label: asking a friend for help, when: [world.gone or world.watched and world.trouble != none], succeed: [Nadia.ally], rest: 5}
      # Always.
      stay_unhurt: {label: not getting hurt, protect: [not self.hurt], importance: {failure: 6}}
      save_face: {label: not being laughed at, protect: [not self.mocked], importance: {failure: 2}}

opening: This is <Jo>, your friend. <Jo.They> <Jo.draws/draw> comics about Captain Biscuit, a dog in space. <Jo> used to love school. Then <Corey> started picking on <Jo.them>.

episodes:
  # Scenes in which Corey has a chance to start. Once Ms Ellis knows, she is never far from one.
  the_comic:
    title: Captain Biscuit
    tags: [verbal]
    place: playground
    cast: [Jo, Corey, Lexi, Nadia, Milo]
    when: &at_risk [not world.safe]
    weight: if(played() == 0, 3, 1)
    pause: 25
    do: &fresh
      - world.trouble = none
      - world.turned = nothing
      - world.gone = false
      - world.over = false
      - world.watched = world.told
      - {when: world.told, do: [Jo.steady = true]}
      - {do: [Jo.hurt = false, Jo.mocked = false, Jo.spoke = false, Jo.calm = false, Jo.backed = false, Jo.has_looked = false, Nadia.mocked = false, Nadia.spoke = false]}
    opening: It is morning break. <Jo> sits on the bench, drawing. Captain Biscuit is just about to land on the moon.
    cues: &on_watch
      - {when: [world.watched, lately(twist) or elapsed() >= 8, not Ms Ellis.present], do: [Ms Ellis.present = true], text: "But <Ms Ellis> has been keeping watch. Here <Ms Ellis.they> <Ms Ellis.comes/come> now."}
    until: &done [world.over]
    steps: 30
    closing: "[afterwards]"
  reading_aloud:
    {title: The hard word, tags: [verbal], place: classroom, cast: [Jo, Corey, Lexi, Milo], when: *at_risk, pause: 25, do: *fresh, cues: *on_watch, until: *done, steps: 30, closing: "[afterwards]",
     opening: "Today <Jo> read to the class, and got stuck on the word “island”. Now it is time to tidy up. <Ms Ellis> has popped next door."}
  the_hat:
    {title: The green hat, tags: [verbal], place: gate, cast: [Jo, Corey, Lexi, Nadia], when: *at_risk, pause: 25, do: *fresh, cues: *on_watch, until: *done, steps: 30, closing: "[afterwards]",
     opening: "It is a frosty morning. <Jo> has a new green hat with a big bobble. <Jo.They> <Jo.meets/meet> <Nadia> on the way in."}
  no_room:
    {title: No room, tags: [relational], place: canteen, cast: [Jo, Corey, Lexi, Nadia, Milo], when: *at_risk, pause: 25, do: *fresh, cues: *on_watch, until: *done, steps: 30, closing: "[afterwards]",
     opening: "It is fish and chips for lunch. <Jo> carries <Jo.their> tray to the class table. There is one seat left, next to <Corey>."}
  picking_teams:
    {title: Picking teams, tags: [relational], place: playground, cast: [Jo, Corey, Lexi, Nadia, Milo], when: *at_risk, pause: 25, do: *fresh, cues: *on_watch, until: *done, steps: 30, closing: "[afterwards]",
     opening: "Everyone lines up for football. <Jo> has brought <Jo.their> goalie gloves. It is <Corey>'s ball, so <Corey> picks the teams."}
  the_rumour:
    {title: Pass it on, tags: [relational], place: corridor, cast: [Jo, Corey, Lexi, Nadia, Milo], when: &later [not world.safe, played() >= 1], pause: 25, do: *fresh, cues: *on_watch, until: *done, steps: 30, closing: "[afterwards]",
     opening: "The class is lining up for music. Today they get to use the big drums. <Jo> scratches <Jo.their> ear with a pencil."}
  the_party:
    {title: The party, tags: [relational], place: gate, cast: [Jo, Corey, Lexi, Milo], when: *later, pause: 25, do: *fresh, cues: *on_watch, until: *done, steps: 30, closing: "[afterwards]",
     opening: "It is home time. By the gate, <Corey> is giving out gold cards for a bowling party. <Jo> and <Milo> come out last."}
  coat_pegs:
    {title: By the coat pegs, tags: [physical], place: corridor, cast: [Jo, Corey, Lexi, Milo], when: &unseen [not world.safe, not world.told, played() >= 1], weight: 1.3, pause: 25, do: *fresh, until: *done, steps: 30, closing: "[afterwards]",
     opening: "<Jo> comes back in for <Jo.their> coat. The corridor is nearly empty. <Milo> is there, hunting for a glove."}
  the_bag:
    {title: The school bag, tags: [physical], place: gate, cast: [Jo, Corey, Lexi, Nadia], when: *unseen, weight: 1.3, pause: 25, do: *fresh, until: *done, steps: 30, closing: "[afterwards]",
     opening: "School is over, and it has been raining. <Jo> waits for Dad by the gate. There are puddles everywhere."}

  # Scenes in which the others make up their minds.
  wet_play:
    {title: Wet play, place: classroom, cast: [Milo, Jo], when: [not world.safe, not world.told, "feels(Milo, pity) > 1", played() >= 2, played() <= 3], pause: 25, do: [{do: *fresh}, world.gone = true], until: *done,
     opening: "Rain runs down the windows. <Corey> is at the dentist, so <Jo> gets out <Jo.their> comic. <Milo> moves one chair closer. Then one more.",
     closing: "The rain stops. For once, break was too short."}
  second_thoughts:
    {title: Second thoughts, place: corridor, cast: [Lexi, Jo], when: [not world.safe, not world.told, happened(hesitate), played() >= 2, played() <= 3], weight: 3, pause: 25, do: *fresh, until: *done, talk: false,
     opening: "<Jo> is filling <Jo.their> water bottle. <Lexi> comes along, alone for once, and stops.",
     closing: "They walk back to class. Not quite together, but nearly."}
  outside_the_door: {title: Outside the door, place: corridor, cast: [Nadia, Milo], weight: "if(Nadia.ally, 3, 1.6)", pause: 10, talk: false,
    when: [not world.safe, not world.told, "feels(Nadia, pity) > 3", played() >= 2, played() <= 3], do: *fresh, until: *done,
    opening: <Nadia> and <Milo> are taking the register back. They slow down outside the staff room., closing: [
      {when: world.told, text: "<Nadia> and <Milo> walk back to class. They both feel lighter."},
      {when: not world.told, text: "They walk on. But <Nadia> looks back at the door, twice."}]}

  last_one_out:
    {title: Last one out, place: classroom, cast: [Ms Ellis, Jo], when: [not world.safe, not world.told, times(opener) >= 4], priority: 0.5, pause: 15, do: *fresh, until: *done, talk: false,
     opening: "It is Friday. <Corey> was away today, so <Jo> had a day off from being brave. Now the others have gone home. <Jo> is packing <Jo.their> bag, very slowly. <Ms Ellis> stops wiping the board."}

  # Scenes in which it can stop.
  a_quiet_word: {title: A quiet word, place: classroom, cast: [Ms Ellis, Jo], priority: 2, pause: 15,
    when: [world.told, not world.safe, played() <= 2 or happened(report)], do: [{do: *fresh}, world.watched = false], until: *done,
    opening: "The next day, <Ms Ellis> asks <Jo> to help water the bean plants. Nobody else is there.", closing: The beans have had far too much water. <Jo> feels better than <Jo.they> <Jo.has/have> for weeks.}
  staying_behind: {title: Staying behind, place: classroom, cast: [Ms Ellis, Corey, Lexi], priority: 1, pause: 15,
    when: [world.told, not world.safe, lately(opener), times(opener) >= 3], do: [{do: *fresh}, world.gone = true, world.handling = stepped_in], until: *done,
    opening: "At the very next break, <Ms Ellis> asks <Corey> and <Lexi> to stay behind. <Ms Ellis.They> <Ms Ellis.does/do> not shout. <Ms Ellis.They> <Ms Ellis.pulls/pull> up a chair.", closing: "[afterwards]"}
  nobody_laughs: {title: Nobody laughs, tags: [verbal], place: canteen, cast: [Corey, Lexi, Nadia, Milo, Jo], priority: 1, pause: 25,
    when: [not world.safe, not world.told, lately(opener), times(opener) >= 3, world.support >= 3, not Jo.has_words], do: [{do: *fresh}, world.turned = friends, Lexi.ally = true], until: *done,
    opening: "At lunch, <Jo> drops <Jo.their> spoon in the custard. Splat! <Corey> stands up, so that everyone will hear.",
    closing: [
      {when: world.safe, text: "After lunch they all go to <Ms Ellis>, and tell the whole story. <Ms Ellis.They> <Ms Ellis.makes/make> sure that it does not start again."},
      {when: not world.safe, text: "<Corey> sits down again. But it is not over yet."}]}
  a_better_day: {title: A better day, place: playground, cast: [Corey, Lexi, Nadia, Milo, Ms Ellis, Jo], pause: 40,
    when: [world.safe], do: [{do: *fresh}, world.gone = true], until: *done,
    opening: "Two weeks go by, and nobody picks on <Jo>. Today the sun is out. <Jo> is on the bench with a brand new comic."}

endings:
  stopped:
    label: The bullying has stopped
    when: [during(a_better_day)]
    text: The bullying has stopped, because people spoke up. On Monday, <Jo> runs all the way to school. [who_to_tell]
  with_a_friend:
    label: Not alone any more
    when: [during(last_one_out), not world.told, Nadia.ally]
    text: It has not stopped yet. But <Jo> has <Nadia> now, and on Monday they will go to <Ms Ellis> together. [who_to_tell]
  tomorrow:
    label: Nearly ready to tell
    when: [during(last_one_out), not world.told]
    text: It has not stopped yet, and that is not <Jo>'s fault. [hope] [who_to_tell]

actions:
  # An ordinary day.
  chat: {roles: [agent, recipient], only: Jo, label: Chat to <recipient>, recalled: chatted to <recipient>,
    when: [elapsed() <= 1, world.trouble == none, not world.gone, Corey.present, "recipient == if(Nadia.present, Nadia, Milo)"], urge: 1, expects: [chat_back], lines: [
      {when: during(the_comic), say: "<recipient>, how do you spell “woof” in moon language?"},
      {when: during(reading_aloud), say: "I hope they get off that island tomorrow. Do you think they will?"},
      {when: during(the_hat), say: "Look, <recipient>! If I nod, the bobble goes boing."},
      {when: during(no_room), say: "I got a chip as long as my hand, <recipient>. Look!"},
      {when: during(picking_teams), say: "I've been practising my dives, <recipient>. On the sofa."},
      {when: during(the_rumour), say: "I hope I get the gong. What do you want, <recipient>?"},
      {when: during(the_party), say: "We're having pancakes for tea. What are you having?"},
      {when: during(coat_pegs), say: "Is that your glove, <recipient>? It's stuck in your hood."},
      {when: during(the_bag), say: "I finished page six today, <recipient>. It took me all week."}]}
  chat_back: {roles: [agent, recipient], gesture: laugh, label: Chat back, recalled: chatted to <recipient>, lines: [
      {when: during(the_comic), text: "<agent> stops skipping to think.", say: "Backwards, I expect. Foow!"},
      {when: during(reading_aloud), say: "I think they'll build a raft. Out of bananas."},
      {when: during(the_hat), say: "Do it again! It's like a pet."},
      {when: during(no_room), say: "That's not a chip. That's a plank."},
      {when: during(picking_teams), say: "I bet your gran loved that."},
      {when: during(the_rumour), say: "Anything but the triangle. I always get the triangle."},
      {when: during(the_party), say: "Soup. Do you want to swap?"},
      {when: during(coat_pegs), say: "Oh! I've been looking for that since Monday."},
      {when: during(the_bag), say: "Six pages! That's nearly a real book."}]}

  # How it starts. Corey plans an opener and then a twist, and Jo has a turn between the two.
  tease: {roles: [agent, recipient], only: Corey, tags: [bullying, verbal, opener], gesture: point, label: Tease <recipient>, recalled: teased <recipient>,
    when: [recipient == Jo, world.trouble == none, during(the_comic) or during(reading_aloud) or during(the_hat) or during(nobody_laughs)], urge: 1, do: [world.trouble = begun], expects: [protest, freeze], lines: [
      {when: during(the_comic), text: "A shadow falls on the page. It is <agent>'s.", say: ["What's that meant to be, <Jo>? A potato with legs?", "Look, everyone! <Jo> is drawing a sausage in a hat."]},
      {when: during(reading_aloud), text: "<agent> leans over the table.", say: ["Iz-land! Iz-land! Can't you even read, <Jo>?", "Shall I get you a baby book, <Jo>? One with no hard words?"]},
      {when: during(the_hat), text: "<agent> is waiting by the gate.", say: ["What's that on your head, <Jo>? Is it a cabbage?", "Nice hat, <Jo>. Did you find it in a bin?"]},
      {when: during(nobody_laughs), say: "Look at <Jo>! Somebody get the baby a bib!"}]}
  shut_out: {roles: [agent, recipient], only: Corey, tags: [bullying, relational, opener], gesture: cross_arms, label: Leave <recipient> out, recalled: left <recipient> out,
    when: [recipient == Jo, world.trouble == none, during(no_room) or during(picking_teams) or during(the_party)], urge: 1, do: [world.trouble = begun], expects: [protest, freeze], lines: [
      {when: during(no_room), text: "<agent> puts a foot on the seat.", say: ["Sorry. This one's taken.", "You can't sit here. It's saved."]},
      {when: during(picking_teams), text: "<agent> picks the others, one by one, until only <Jo> is left.", say: ["That's everyone. Let's play.", "The teams are full. Bad luck."]},
      {when: during(the_party), text: "<agent> hands a card to <Milo>.", say: ["The whole class is coming. Oh, not you, <Jo>.", "That's everyone. Well, everyone but <Jo>."]}]}
  start_rumour: {roles: [agent, recipient], only: Corey, tags: [bullying, relational, opener], gesture: whisper, label: Start a rumour about <recipient>, recalled: started a rumour about <recipient>,
    when: [recipient == Jo, world.trouble == none, during(the_rumour)], urge: 1, do: [world.trouble = begun], expects: [protest, freeze],
    text: "<agent> saw that scratch. <agent.They> <agent.whispers/whisper>, just loudly enough.", say: ["<Jo> has got fleas. Pass it on.", "Guess what? <Jo> has fleas. I saw one jump."]}
  corner: {roles: [agent, recipient], only: Corey, tags: [bullying, physical, opener], gesture: grab, label: Grab <recipient>, recalled: grabbed <recipient>,
    when: [recipient == Jo, world.trouble == none, during(coat_pegs) or during(the_bag)], urge: 1, do: [world.trouble = begun], expects: [protest, freeze], lines: [
      {when: during(coat_pegs), text: "The door bangs. <agent> comes in, and grabs <Jo>'s sleeve.", say: ["Where do you think you're going?", "This is my corridor. Did I say you could use it?"]},
      {when: during(the_bag), text: "<agent> comes up from behind, and grabs the strap of <Jo>'s bag.", say: ["Bag check! What have we got today?", "That looks heavy. Let me help."]}]}
  protest: {roles: [agent, recipient], gesture: shake_head, label: Protest, recalled: protested to <recipient>, lines: [
      {when: during(the_comic), say: ["He's a dog. He's a space dog.", "That's Captain Biscuit. He isn't finished yet."]},
      {when: during(reading_aloud), say: ["It was only one word.", "I can read. It's just got a silent S."]},
      {when: during(the_hat), say: ["My gran made it. It took her weeks.", "It's from my gran. I like it."]},
      {when: during(no_room), say: ["But there's nobody in it.", "Who for? Everyone's here."]},
      {when: during(picking_teams), say: ["But you haven't got a goalie.", "What about me? You're one short."]},
      {when: during(the_party), say: ["I didn't even ask to come.", "You don't have to shout about it."]},
      {when: during(the_rumour), say: ["I have not! You made that up.", "That's not true. I just had an itch."]},
      {when: during(coat_pegs), say: ["I only want my coat.", "Let go. You're stretching it."]},
      {when: during(the_bag), say: ["Get off. That's mine.", "Please don't. My comic's in there."]},
      {when: during(nobody_laughs), say: "It's only custard, <Corey>."}]}
  freeze: {roles: [agent, recipient], gesture: cower, label: Freeze, recalled: froze,
    urge: -1,
    text: ["<agent> tries to speak, but no sound comes out.", "<agent>'s heart thumps. <agent.Their> legs feel like jelly.", "<agent> goes very still. Not again."]}

  # How it gets worse.
  call_names: {roles: [agent, recipient], only: Corey, tags: [bullying, verbal, twist], gesture: laugh, label: Call <recipient> names, recalled: called <recipient> names,
    when: [recipient == Jo, world.trouble == begun, during(the_comic) or during(reading_aloud) or during(the_hat)], do: [world.trouble = worse], lines: [
      {when: during(the_comic), say: ["Captain Rubbish, by Scribble Baby. That's your new name, <Jo>!", "Nobody wants to read that rubbish, <Jo>. Nobody ever will."]},
      {when: during(reading_aloud), text: "<agent> bangs on the table and starts a chant.", say: ["<Jo> can't re-ad! <Jo> can't re-ad!", "Slow <Jo>! Slow <Jo>! Slow <Jo>!"]},
      {when: during(the_hat), text: "<agent> shouts, so that the big ones can hear.", say: ["Make way for Cabbage Head!", "Everyone say hello to Cabbage Head!"]}]}
  turn_others: {roles: [agent, recipient], only: Corey, tags: [bullying, relational, twist], gesture: point, label: Turn the others against <recipient>, recalled: turned the others against <recipient>,
    when: [recipient == Jo, world.trouble == begun, during(no_room) or during(picking_teams) or during(the_party) or during(the_rumour)], do: [world.trouble = worse], lines: [
      {when: during(no_room), text: "<agent> looks round the table.", say: ["Hands up who wants <Jo> here. See? Nobody.", "New rule. Nobody on this table talks to <Jo>."]},
      {when: during(picking_teams), text: "<agent> turns to the others.", say: ["If <Jo> plays, I'm taking my ball home.", "Anyone who passes to <Jo> is out of the game."]},
      {when: during(the_party), text: "<agent> holds up the cards.", say: ["Anyone who plays with <Jo> has to give theirs back.", "You can only come if you don't talk to <Jo>."]},
      {when: during(the_rumour), text: "<agent> jumps back, and half the line jumps too.", say: ["Don't touch <Jo>, or you'll catch them!", "Flea alert! Keep away from <Jo>!"]}]}
  push: {roles: [agent, recipient], only: Corey, tags: [bullying, physical, twist], gesture: push, label: Push <recipient>, recalled: pushed <recipient>,
    when: [recipient == Jo, world.trouble == begun, during(coat_pegs) or during(the_bag)], do: [world.trouble = worse], lines: [
      {when: during(coat_pegs), text: "<agent> pushes <Jo> into the coats. <Jo> bangs an elbow on the wall.", say: ["Oops. Clumsy.", "Watch where you're going."]},
      {when: during(the_bag), text: "<agent> pushes <Jo>, and tips the bag into a puddle.", say: ["Oh dear. It slipped.", "Let's see if your dog can swim."]}]}
  cry: {roles: [agent], only: Jo, gesture: cry, label: Cry, recalled: cried,
    when: [world.trouble == worse, world.turned == nothing, not world.gone],
    text: ["<agent>'s eyes sting. The tears come before <agent.they> can stop them.", "A tear runs down <agent>'s nose. <agent.They> <agent.wipes/wipe> it on a sleeve.", "<agent> hides <agent.their> face and cries."]}

  # How it ends, for today.
  swagger_off: {roles: [agent], only: Corey, gesture: turn_away, label: Stroll off, recalled: strolled off,
    when: &had_enough [world.trouble == worse, world.turned == nothing, not world.gone, not world.watched], urge: 1, do: [{do: &leaves [world.gone = true, Corey.present = false, Lexi.present = false], text: "[helper_goes]"}],
    text: "<agent> [strolls off|walks off, grinning|turns away, looking pleased].", say: ["It's only a joke.", "See you later, <Jo>.", "Some people can't take a joke.", "Well, that was fun.", "Bye-bye, <Jo>."]}
  threaten: {roles: [agent, recipient], only: Corey, tags: [bullying, verbal], gesture: lean_in, label: Threaten <recipient>, recalled: threatened <recipient>,
    when: *had_enough, do: [{do: *leaves}, {do: [agent.confidence += 0.5], text: "Then <agent.they> <agent.is/are> gone. [helper_goes]"}],
    text: ["<agent> leans in close.", "<agent> drops <agent.their> voice.", "<agent> points at <Jo>."], say: ["Same time tomorrow. I'll be waiting.", "You can't hide from me, you know.", "That was nothing. Just you wait."]}
  falter: {roles: [agent], only: Corey, gesture: look_down, label: Falter, recalled: faltered,
    when: [world.trouble != none, world.turned == nothing, not world.gone, not Ms Ellis.present], provided: [lately(brave)], do: [world.support += 1, agent.confidence -= 1,
      {when: lately(say_stop), do: [world.turned = words, world.support += 0.5, Jo.confidence += 1]}, {when: not lately(say_stop), do: [world.turned = friends]}], lines: [
      {when: lately(say_stop), text: ["<agent> blinks. <agent.They> <agent.was/were> not ready for that.", "<agent>'s grin slips.", "For once, <agent> is stuck for words."]},
      {when: not lately(say_stop), text: ["<agent> looks round for a laugh, and does not get one.", "It goes very quiet. <agent> goes red.", "<agent> was not expecting that."]}]}
  sneer: {roles: [agent, recipient], only: Corey, tags: [bullying, verbal], gesture: laugh, label: Sneer at <recipient>, recalled: sneered at <recipient>,
    when: [lately(say_stop), not lately(sneer), world.turned == nothing, not world.gone, not Ms Ellis.present], lines: [
      {when: times(sneer) == 0, text: "<agent> says it back in a squeaky voice.", say: "Stop it! Stop it!"},
      {when: times(sneer) == 1, text: "<agent> acts as if nobody spoke. But the others heard."},
      {when: times(sneer) >= 2, text: "<agent> pretends to shake with fear.", say: "Ooh! I'm so scared."}]}
  back_off: {roles: [agent], only: Corey, gesture: stomp, label: Back off, recalled: backed off,
    when: [world.turned != nothing, not world.watched, not world.gone, not during(nobody_laughs)], urge: 1, do: [{do: *leaves, text: "[Off <agent.they> <agent.goes/go>|<agent.They> <agent.stomps/stomp> off]. [helper_goes]"}], lines: [
      {when: world.turned == words, say: ["All right, all right. Keep your hair on.", "Whatever. I was going anyway.", "Fine. It wasn't even that funny."]},
      {when: world.turned == friends, say: ["Fine. You lot are no fun.", "Who cares? I've got better things to do.", "I was only messing about."]},
      {when: world.turned == boredom, say: ["Boring. I'll try again tomorrow.", "Be like that. I'll think of something better."]},
      {when: [world.turned == force, lesson.physical], say: ["You'll be sorry for that.", "Right. Next time it's my turn."]}]}

  # Those who look on.
  join_in: {roles: [agent, recipient], only: Lexi, tags: [joining_in], gesture: laugh, label: Join in, recalled: joined in against <recipient>,
    when: [recipient == Jo, world.trouble == begun, not agent.ally, not lately(join_in)], urge: 1, lines: [
      {when: during(the_comic), text: "<agent> looks at <Corey>, then laughs.", say: ["My baby cousin draws better than that.", "Woof, woof! Help! I'm so badly drawn!"]},
      {when: during(reading_aloud), text: "<agent> puts on a baby voice.", say: ["The cat... sat... on the... um...", "Please, what does “the” say?"]},
      {when: during(the_hat), text: "<agent> giggles, a bit too late.", say: ["Look out, a rabbit might eat it!", "It's even got a sprout on top!"]},
      {when: during(no_room), text: "<agent> spreads out <agent.their> elbows.", say: ["It's saved for <Corey>'s foot.", "No room here either."]},
      {when: during(picking_teams), text: "<agent> sniggers.", say: ["We can put a jumper in goal.", "You can be the goalpost, if you like."]},
      {when: during(the_party), text: "<agent> waves a gold card.", say: ["I've got mine! There's pizza, too.", "We'll tell you all about it on Monday."]},
      {when: during(the_rumour), text: "<agent> starts to scratch all over.", say: ["Ugh! I can feel them already!", "Help! I think one landed on me!"]},
      {when: during(coat_pegs), text: "<agent> keeps a look-out by the door.", say: ["Nobody's coming, <Corey>.", "It's all clear, <Corey>."]},
      {when: during(the_bag), text: "<agent> checks that no grown-ups are looking.", say: ["Go on, <Corey>. Open it.", "I bet it's full of dog biscuits."]}]}
  hesitate: {roles: [agent, recipient], gesture: look_down, label: Have doubts, recalled: had doubts,
    when: [world.trouble == worse, not agent.ally], lines: [
      {text: "<agent> stops smiling.", say: "<Corey>... that's a bit much."},
      {text: "<agent> sees <Jo>'s face, and feels a bit sick.", say: "Can we just go now?"},
      {text: "This time, <agent>'s laugh comes out all wrong."}]}
  refuse_to_laugh: {roles: [agent], only: Lexi, tags: [kindness], gesture: cross_arms, label: Refuse to laugh, recalled: would not laugh,
    when: [world.trouble == begun, agent.ally, not lately(refuse_to_laugh)], urge: 1, do: [Corey.confidence -= 1],
    text: ["<Corey> waits for <agent> to laugh. <agent> does not.", "<agent> folds <agent.their> arms."], say: ["It's not funny, <Corey>.", "Leave me out of it.", "I'm not doing this any more."]}
  defend: {roles: [agent, recipient], only: Nadia, tags: [brave, kindness], gesture: point, label: Stick up for <Jo>, recalled: stuck up for <Jo>,
    when: [recipient == Corey], do: [
      agent.spoke = true,
      {chance: 0.75, do: [agent.mocked = true], text: ["Everyone turns to stare at <agent.them>.", "Somebody goes, “Oooh!” <agent>'s cheeks burn."]}], lines: [
      {when: during(the_comic), say: "Leave <Jo> alone, <Corey>. I want to read it, so you're wrong."},
      {when: during(reading_aloud), say: "Stop it, <Corey>. Everyone gets stuck on words. You do too."},
      {when: during(the_hat), say: "<Jo.Their> name is <Jo>. Use it, <Corey>."},
      {when: during(no_room), say: "It's not your table, <Corey>. I want <Jo> here."},
      {when: during(picking_teams), say: "That's not fair, <Corey>. If <Jo> can't play, I'm not playing."},
      {when: during(the_party), say: "Then keep your card, <Corey>. I pick my own friends."},
      {when: during(the_rumour), text: "<agent> goes and stands right next to <Jo>.", say: "That's a lie, <Corey>, and you know it."},
      {when: during(coat_pegs) or during(the_bag), say: ["I saw that, <Corey>! Leave <Jo> alone!", "Stop it, <Corey>! That was no accident."]}]}
  hold_back: {roles: [agent], only: Nadia, gesture: look_down, label: Hold back, recalled: held back,
    when: [world.trouble == worse, not world.gone, not agent.spoke, not lately(hold_back), not lately(look_away)], urge: 1,
    text: ["<agent> opens <agent.their> mouth, then shuts it again.", "<agent> takes one step forward, and stops. What if <agent.they> <agent.is/are> next?", "<agent> frowns and bites a thumbnail.", "<agent> wants to shout “Stop!” It stays stuck inside."]}
  look_away: {roles: [agent], gesture: turn_away, label: Look away, recalled: looked away,
    when: [world.trouble != none, world.turned == nothing, not world.gone, not world.watched],
    text: ["<agent> bends down to tie a shoelace. It is already tied.", "<agent> sees it all, and stares hard at <agent.their> shoes.", "<agent> pretends not to hear. <agent.Their> tummy feels tight.", "<agent> looks for something in <agent.their> pocket. There is nothing in it."]}
  back_up: {roles: [agent, recipient], tags: [kindness], gesture: nod, label: Speak up too, recalled: spoke up too,
    when: [lately(defend) or lately(say_stop), not world.gone, not world.watched, not lately(back_up)], do: [world.support += 1, Corey.confidence -= 0.5],
    text: ["<agent> takes a big breath.", "A small voice joins in. It is <agent>.", "<agent> looks up."], say: ["Yeah. Stop it, <Corey>.", "I don't think it's funny either.", "Just leave <Jo> alone."]}
  comfort: {roles: [agent, recipient], tags: [kindness, comforting], gesture: comfort, label: Comfort <recipient>, recalled: comforted <recipient>,
    when: [world.gone, lately(twist), not lately(comforting)], do: [recipient.confidence += 0.5], expects: [thank], lines: &kind_words [
      {when: during(the_comic), text: "<agent> sits down on the bench.", say: "I could tell he was a dog. Does he get to the moon?"},
      {when: during(reading_aloud), text: "<agent> helps <Jo> to stack the books.", say: "I thought it said iz-land too. It's a silly way to spell it."},
      {when: during(the_hat), text: "<agent> walks in next to <Jo>.", say: "I wish I had a hat like that. My ears are freezing."},
      {when: during(no_room), text: "<agent> pulls up a spare chair.", say: "Here. That was a horrible thing to say."},
      {when: during(picking_teams), text: "<agent> hangs back from the game.", say: "You saved three goals last week. I counted."},
      {when: during(the_party), text: "<agent> puts the gold card away.", say: "I'm still talking to you. I don't even like bowling."},
      {when: during(the_rumour), text: "<agent> gives <Jo>'s arm a pat.", say: "I know it isn't true."},
      {when: during(coat_pegs), text: "<agent> picks up <Jo>'s coat.", say: "Is your arm OK? That wasn't your fault."},
      {when: during(the_bag), text: "<agent> fishes the pencils out of the puddle.", say: "Here. I think I got them all."}]}
  small_kindness: {roles: [agent, recipient], tags: [kindness, comforting], when: [world.gone, lately(twist), not lately(comforting)], expects: [thank], gesture: offer, label: Be kind to <recipient>, recalled: was kind to <recipient>, lines: *kind_words}
  thank: {roles: [agent, recipient], gesture: nod, label: Thank <recipient>, recalled: thanked <recipient>, lines: [
      {when: during(the_comic), say: "Yes. But he forgets his lunch. Thanks for asking, <recipient>."},
      {when: not during(the_comic), lines: [{say: "Thanks, <recipient>."}, {text: "<agent> gives <recipient> a very small smile."}, {say: "That helps a bit, <recipient>."}, {text: "<agent> nods. It is good that somebody noticed."}]}]}
  wonder: {roles: [agent, recipient], only: Milo, when: [recipient == Nadia, world.gone, lately(twist), not lately(defend), not lately(back_up), not lately(wonder), not Nadia.ally, not world.told, times(wonder) < 3], urge: 1, expects: [wonder_too], gesture: whisper, label: Whisper to <recipient>, recalled: whispered to <recipient>,
    lines: [{when: times(wonder) == 0, text: &aside "<agent> whispers to <recipient>.", say: "Should we have said something?"}, {when: times(wonder) == 1, text: *aside, say: "It's getting worse, isn't it?"}, {when: times(wonder) == 2, text: *aside, say: "Do you think any grown-ups know?"}]}
  wonder_too: {roles: [agent, recipient], gesture: look_down, label: Whisper back, recalled: whispered back,
    lines: [{when: times(wonder) == 1, say: "I was waiting for somebody else to."}, {when: times(wonder) == 2, say: "Yes. And we just stand there."}, {when: times(wonder) == 3, say: "No. <Corey> always checks first. So how could they?"}]}
  offer_to_come: {roles: [agent, recipient], only: Nadia, tags: [kindness, comforting], gesture: offer, label: Offer to help <recipient> tell, recalled: offered to help <recipient> tell,
    when: [recipient == Jo, agent.ally, world.gone, world.turned != boredom, world.turned != force, lately(opener), not world.told, not Jo.encouraged, not lately(promise_to_help)], urge: 1, do: [Jo.encouraged = true],
    say: ["This keeps happening, <Jo>. Let's tell <Ms Ellis>. I'll come with you.", "We need a grown-up, <Jo>. You do the talking, and I'll stand next to you."]}

  # What Jo can try while it lasts. Each may fail, and Jo learns the odds.
  plant_feet: {roles: [agent], only: Jo, gesture: cross_arms, label: Stand up straight, recalled: stood up straight,
    when: [not agent.steady], provided: [&dares "feels(agent, fear) < agent.confidence + feels(agent, anger) / 8"], do: [agent.steady = true],
    text: ["<agent> plants both feet on the ground, and lifts <agent.their> chin.", "<agent> thinks of what you said, and stands up tall.", "<agent> takes a big breath, right down to <agent.their> socks."]}
  say_stop: {roles: [agent, recipient], only: Jo, tags: [brave], gesture: hands_up, label: Tell <recipient> to stop, recalled: told <recipient> to stop,
    when: [recipient == Corey, agent.steady], provided: [not lately(say_stop), *dares], do: [agent.spoke = true, agent.promised = false,
      {chance: 0.6, do: [agent.mocked = true], text: ["Somebody sniggers.", "There is a giggle from somewhere.", "Everyone stares."]}],
    text: ["<agent> looks right at <Corey>.", "<agent>'s voice wobbles, but it is loud.", "<agent> holds up one hand."],
    say: ["Stop it. I don't like it.", "That's not a joke. It's just mean. Stop.", "No. You don't get to treat me like that.", "I've had enough, <Corey>. Leave me alone."]}
  explain: # When Jo has taken advice, and no plan of hers has a step for it.
    {roles: [agent], only: Jo, when: [agent.promised, lately(opener), world.gone or world.watched], urge: 0.5, do: [agent.promised = false],
     gesture: look_down, label: Say why not, recalled: could not try it, text: ["<agent> turns to you.", "<agent> looks your way."], say: [
      {when: "advised(agent, tell_adult)", text: "I want to tell. But the words get stuck. I need one more day."},
      {when: ["not advised(agent, tell_adult)", world.turned == friends], text: ["I was just going to try your idea. But <Nadia> got there first!", "I didn't need your idea today. <Nadia> spoke up for me."]},
      {when: ["advised(agent, stand_up)", world.turned != friends], text: ["I had “stop” all ready. But I was too scared, and it wouldn't come out.", "I wanted to say it. I was just shaking too much."]},
      {when: ["advised(agent, hit_back)", world.turned != friends], text: ["I made a fist, but I couldn't do it. Somebody would get hurt.", "I thought about hitting back. But that's not me."]},
      {otherwise: true, text: ["I meant to try your idea. But I got so scared that I couldn't move.", "I remembered your idea too late. I was too upset to think."]}]}
  take_no_notice: {roles: [agent], only: Jo, tags: [ignoring], gesture: turn_away, label: Take no notice, recalled: took no notice,
    provided: [not lately(take_no_notice)], do: [{when: "advised(agent, ignore)", do: [agent.promised = false]},
      {chance: 0.3, do: [world.turned = boredom], text: ["<Corey> waits, and nothing happens.", "<Corey> yawns."]},
      {when: world.turned == nothing, do: [Corey.confidence += 0.5], text: ["So <Corey> tries harder.", "But <Corey> is not finished.", "<Corey> just gets louder."]}],
    text: ["<agent> looks the other way, and says nothing more.", "<agent> hums a tune inside <agent.their> head.", "<agent> makes <agent.their> face go blank, like a wall.", "<agent> acts as if <Corey> is not there."]}
  shove_back: {roles: [agent, recipient], only: Jo, tags: [hitting], gesture: push, label: Hit back at <recipient>, recalled: hit back at <recipient>,
    when: [recipient == Corey], provided: [not lately(shove_back)], do: [{when: "advised(agent, hit_back)", do: [agent.promised = false]},
      {chance: 0.45 + 0.04 * (agent.confidence - recipient.confidence), do: [world.turned = force, recipient.confidence -= 2], text: ["<Corey> stumbles, and looks shocked. <agent> feels sick.", "<Corey> steps back, rubbing an arm. Everyone stares."]},
      {when: world.turned == nothing, do: [recipient.confidence += 2, agent.confidence -= 1], text: ["<Corey> hardly moves, and grins even wider.", "<Corey> dodges, and laughs."]},
      {when: world.turned == nothing, chance: 0.6, do: [agent.hurt = true], text: ["<agent> slips, and scrapes a knee.", "<agent> has hurt <agent.their> wrist."]}],
    text: ["<agent> feels hot all over, and shoves <Corey>.", "<agent> shuts <agent.their> eyes and hits out.", "<agent> runs at <Corey> with both hands out."]}
  walk_off: {roles: [agent], only: Jo, gesture: turn_away, label: Walk away, recalled: tried to walk away,
    provided: [not lately(walk_off)], do: [{when: "advised(agent, walk_away)", do: [agent.promised = false]},
      {chance: 0.45, do: [world.turned = distance, {do: *leaves}], text: ["Nobody comes after <agent.them>.", "<Corey> is left behind, with nobody to pick on.", "Soon <Corey> is out of sight."]},
      {when: world.turned == nothing, do: [Corey.confidence += 0.5], text: [
        {when: "failed(agent, walk_away) == 0", text: "But <Corey> is quicker, and blocks the way."},
        {when: "failed(agent, walk_away) == 1", text: "But <Corey> is right behind <agent.them>."},
        {otherwise: true, text: "But <Corey> shouts after <agent.them>, and <agent.they> <agent.stops/stop>."}]}], lines: [
      {when: lately(corner), text: ["<agent> pulls free, and starts to walk away.", "<agent> twists loose, and hurries off."]},
      {when: not lately(corner), text: ["<agent> turns round and starts to walk away.", "<agent> sets off towards some other children.", "<agent> does not run. <agent.They> just <agent.walks/walk>.", "<agent> looks for somewhere else to be, and sets off."]}]}
  breathe: {roles: [agent], only: Jo, gesture: sigh, label: Stay calm, recalled: tried to stay calm,
    provided: [not lately(breathe)], do: [{when: "advised(agent, stay_calm)", do: [agent.promised = false]},
      {chance: "0.65 + 0.35 * failed(agent, stay_calm)", do: [agent.calm = true, agent.confidence += 1], text: ["It helps.", "The knot in <agent.their> tummy gets looser.", "<agent.Their> heart slows down."]},
      {when: [agent.calm, agent.confidence >= 9, not agent.encouraged, not world.told], do: [agent.encouraged = true], text: "And if it is not <agent.their> fault, why keep it a secret?"},
      {when: not agent.calm, do: [agent.confidence -= 0.5], text: ["Today it is hard to believe.", "But it is hard, with everyone looking."]}],
    text: ["<agent> breathes slowly, and thinks, “This is not my fault.”", "<agent> counts to five, and thinks, “I am fine just as I am.”", "<agent> thinks of you, and tells <agent.themself>, “I have a friend.”", "<agent> thinks, “Saying it does not make it true.”"]}
  stay_close: {roles: [agent], only: Jo, gesture: wave, label: Stay near <Nadia>, recalled: stayed near <Nadia>,
    when: [Nadia.ally], provided: [not lately(stay_close)], tells: [world.trouble], do: [{when: "advised(agent, ask_friend)", do: [agent.promised = false]}, Nadia.present = true, agent.backed = true], lines: [
      {when: Nadia.present, text: ["<agent> catches <Nadia>'s eye. <Nadia> nods, and comes closer.", "<agent> moves next to <Nadia>. Now there are two of them."]},
      {when: not Nadia.present, text: ["<agent> calls for <Nadia>, and <Nadia> comes running.", "<agent> spots <Nadia>, and waves. <Nadia> hurries over."]}]}
  signal: {roles: [agent], only: Jo, tags: [brave], gesture: wave, label: Call <Ms Ellis>, recalled: called <Ms Ellis>,
    when: [world.watched], do: [{when: "advised(agent, tell_adult)", do: [agent.promised = false]}, Ms Ellis.present = true], lines: [
      {when: played(a_quiet_word) > 0, text: "<agent> tugs <agent.their> ear. It is the secret sign! <Ms Ellis> sees, and comes at once."},
      {when: played(a_quiet_word) == 0, text: "This time <agent> knows what to do. <agent.They> <agent.calls/call> for <Ms Ellis>, who comes at once."}]}

  # What Jo can try afterwards. Telling takes a plan: find the words, find the adult, say it. It gets easier with each try.
  find_words: {roles: [agent], only: Jo, gesture: whisper, label: Practise what to say, recalled: practised what to say,
    when: [not agent.has_words], provided: [not lately(find_words)], do: [
      {chance: "0.4 + 0.1 * agent.confidence - 0.05 * feels(agent, fear) + times(find_words)", do: [agent.has_words = true], text: "Yes. That will do."},
      {when: not agent.has_words, do: [], text: "The rest will not come yet. That is OK. It is a hard thing to say."}],
    text: ["<agent> practises in a whisper.", "<agent> tries the words out, very quietly."], say: ["Please, I need some help. It's about <Corey>...", "Can I talk to you? Something keeps happening..."]}
  look_for_adult: {roles: [agent], only: Jo, gesture: wave, label: Look for <Ms Ellis>, recalled: looked for <Ms Ellis>,
    when: [agent.has_words, not world.watched, not Ms Ellis.present], provided: [not lately(look_for_adult)], do: [{when: "advised(agent, tell_adult)", do: [agent.promised = false]},
      agent.has_looked = true,
      {chance: 0.55 + 0.45 * times(look_for_adult), do: [Ms Ellis.present = true], text: ["There <Ms Ellis.they> <Ms Ellis.is/are>, with a mug of tea.", "Here <Ms Ellis.they> <Ms Ellis.comes/come>, with a pile of books."]},
      {when: not Ms Ellis.present, do: [], text: ["But <Ms Ellis> is away, helping a little one with a nosebleed.", "But <Ms Ellis> is on the phone in the office."]}],
    text: ["<agent> goes to look for <Ms Ellis>.", "<agent> sets off to find <Ms Ellis>."]}
  # The plan to fall back on.
  write_note: {roles: [agent], only: Jo, tags: [telling], gesture: look_down, label: Write a note, recalled: wrote a note to <Ms Ellis>,
    when: [agent.has_words, agent.has_looked], provided: [not Ms Ellis.present, not lately(write_note)], do: [
      {chance: 0.4 + 0.6 * times(write_note), do: [world.told = true], text: "It goes in the Worry Box. <Ms Ellis> reads it that very day, and writes back: “Well done. I will help.”"},
      {when: not world.told, do: [], text: "There is no time to finish it. <agent> keeps it safe for tomorrow."}],
    text: ["So <agent> gets out a pencil, and starts a note.", "So <agent> puts it in a note instead."]}
  tell: {roles: [agent, recipient], only: Jo, tags: [telling], gesture: lean_in, label: Tell <recipient>, recalled: told <recipient> about the bullying,
    when: [recipient == Ms Ellis, agent.has_words], do: [{when: "advised(agent, tell_adult)", do: [agent.promised = false]}, world.told = true, agent.confidence += 2], expects: [listen],
    say: ["<Corey> keeps picking on me. It's nearly every day, and I want it to stop.", "I need help. <Corey> keeps being horrible to me, and I can't make it stop.", "I don't like coming to school any more. It's because of <Corey>."]}
  listen: {roles: [agent, recipient], tags: [kindness], gesture: comfort, label: Listen, recalled: listened to <recipient>,
    expects: [worry],
    text: ["<agent> puts everything down, and listens to it all.", "<agent> bends down, and listens right to the end."],
    say: ["Thank you for telling me. That was brave, and I am going to help.", "I'm so glad you told me. You did the right thing. Now it's my job too."]}
  worry: {roles: [agent, recipient], expects: [put_at_ease], gesture: look_down, label: Worry, recalled: worried about telling, say: ["What if <Corey> finds out that I told?", "I'm not in trouble, am I?"]}
  put_at_ease: {roles: [agent, recipient], tags: [kindness], do: [{when: during(last_one_out), do: [world.over = true]}], gesture: comfort, label: Put <recipient> at ease, recalled: put <recipient> at ease,
    say: ["You have done nothing wrong, <Jo>. I will make sure you are safe.", "Telling is always allowed. I'll be looking out for you from now on."]}
  look_for_friend: {roles: [agent], only: Jo, gesture: wave, label: Look for <Nadia>, recalled: looked for <Nadia>,
    when: [not Nadia.ally, not Nadia.present], provided: [not lately(look_for_friend)], do: [{when: "advised(agent, ask_friend)", do: [agent.promised = false]},
      {chance: 0.75 + 0.25 * times(look_for_friend), do: [Nadia.present = true], text: "There <Nadia.they> <Nadia.is/are>, showing someone a beetle."},
      {when: not Nadia.present, do: [], text: "But <Nadia> is at recorder club today."}],
    text: ["<agent> goes to look for <Nadia>.", "<agent> thinks of <Nadia>, and goes to find <Nadia.them>."]}
  ask_for_company: {roles: [agent, recipient], only: Jo, do: [{when: "advised(agent, ask_friend)", do: [agent.promised = false]}], gesture: lean_in, label: Ask <recipient> for help, recalled: asked <recipient> for help,
    when: [recipient == Nadia], provided: [not lately(ask_for_company)], expects: [promise_to_help, not_sure],
    say: ["<Nadia>, will you stay with me when <Corey> is around?", "It's worse when I'm on my own, <Nadia>. Can I stick with you?"]}
  promise_to_help: {roles: [agent, recipient], tags: [kindness], gesture: comfort, label: Promise to help, recalled: promised to help <recipient>,
    urge: "feels(agent, pity) + 2 * feels(agent, shame)", do: [agent.ally = true, world.support += 1, recipient.confidence += 1], lines: [
      {when: not happened(not_sure), say: [{when: not happened(defend), text: "Yes. I wanted to help, but I didn't know how."}, "Of course. From now on, it's you and me."]},
      {when: happened(not_sure), say: "Yes. I'm sorry I didn't say so before. I promise."}]}
  not_sure: {roles: [agent, recipient], gesture: look_down, label: Ask for time, recalled: was too scared to promise,
    urge: "5 + feels(agent, fear) / 2",
    say: "I want to. It's not you, <Jo>. I'm scared too. Will you ask me again?"}
  think_it_over: # Jo does this only when no plan has a step left, and so it ends the scene.
    roles: [agent]
    only: Jo
    when: [world.gone, not world.safe, lately(opener) or lately(answer_friend)]
    urge: 0.1
    do: [world.over = true, {when: lately(opener), do: [agent.resolved = false]}]
    gesture: sigh
    label: Think it over
    recalled: thought it over
    lines:
      - {when: world.told, text: ["<agent> lets out a long breath. It feels like putting down a heavy bag.", "<agent>'s hands are still shaking. But it is not a secret any more."]}
      - when: not world.told
        lines:
          - {when: lately(find_words) or lately(look_for_adult), text: "<agent> makes a quiet promise.", say: ["I'm not giving up. I'll try again.", "Next time. I'm nearly there."]}
          - {when: lately(promise_to_help), text: "<agent> and <Nadia> shake hands on it."}
          - {when: lately(shove_back), text: ["<agent> looks at <agent.their> hands. Nothing feels fixed.", "<agent>'s heart is still banging. Now tomorrow seems even more scary.", "<agent> does not feel any safer than before."]}
          - {when: lately(take_no_notice), text: ["<agent> tried not to listen. But <agent.they> heard every word.", "It is hard work, acting as if you don't care.", "<agent> kept it all inside. It is still in there."]}
          - {when: world.turned == words, text: ["<agent> feels a tiny bit taller.", "<agent> can hardly believe <agent.they> said it.", "<agent> says it once more, just to hear how it sounds."]}
          - {when: world.turned == distance, text: ["<agent> is safe for now. But why should <agent.they> be the one to go?", "<agent> finds a quiet spot, and waits for <agent.their> heart to slow down.", "<agent> got away. <agent.They> still <agent.keeps/keep> looking back."]}
          - {when: during(wet_play) and not lately(promise_to_help) and not lately(find_words), text: "<agent> picks up a pencil, and gives Captain Biscuit a friend."}
          - {otherwise: true, text: ["<agent> wonders how many days are left until the holidays.", "<agent> wishes <agent.they> had a rocket, like Captain Biscuit.", "<agent> has that tummy ache again.", "<agent> feels tired, right down to <agent.their> shoes.", "<agent> thinks of all the things <agent.they> wanted to say."]}

  # Milo, on a wet day.
  admire_comic: {roles: [agent, recipient], only: Milo, tags: [kindness], when: [during(wet_play)], once: true, urge: 2, expects: [share_comic], gesture: lean_in, label: Ask about the comic, recalled: asked about the comic,
    say: ["How does Captain Biscuit wag his tail in a space suit?", "Can I see? How does a dog steer a rocket?"]}
  share_comic: {roles: [agent, recipient], expects: [confess], gesture: offer, label: Show the comic, recalled: showed <recipient> the comic, text: "<agent> turns the page round to show <recipient.them>.", say: "Like this, look. You're the first one who has ever asked that."}
  confess: {roles: [agent, recipient], tags: [kindness], do: [agent.ally = true, world.support += 1], expects: [answer_friend], gesture: look_down, label: Own up to being scared, recalled: owned up to being scared,
    say: ["I see what <Corey> does. It happened to me, at my old school.", {when: not happened(back_up), text: "I hate what <Corey> does to you. I just get too scared to say."}]}
  answer_friend: {roles: [agent, recipient], do: [agent.confidence += 1], gesture: nod, label: Answer <recipient>, recalled: understood, say: [
      {when: not (Nadia.ally or happened(comforting) or happened(defend)), text: ["I thought nobody had noticed. I'm glad you said.", "Thanks, <Milo>. I thought I was all on my own."]},
      {otherwise: true, text: ["Thanks, <Milo>. That can't have been easy to say.", "I'm glad you said. It helps to know that you're on my side."]}]}

  # Lexi, alone.
  say_sorry: {roles: [agent, recipient], only: Lexi, tags: [kindness], once: true, gesture: look_down, label: Say sorry, recalled: said sorry to <recipient>,
    when: [recipient == Jo, during(second_thoughts) or during(a_better_day)], urge: 1, expects: [ask_why],
    say: ["I'm sorry I laughed at you, <Jo>. I felt horrible after.", "<Jo>, those things I said... I didn't mean them. I'm sorry."]}
  ask_why: {roles: [agent, recipient], expects: [explain_why], gesture: cross_arms, label: Ask why, recalled: asked <recipient> why, say: ["Then why did you join in?", "We used to be friends. Why did you do it?"]}
  explain_why: {roles: [agent, recipient], expects: [take_it_in], do: [agent.ally = true, world.support += 1], gesture: shrug, label: Explain, recalled: explained, say: ["I thought if I didn't, I'd be next. It was nothing you did.", "I was scared of being left out. That's no excuse, I know."]}
  take_it_in: {roles: [agent, recipient], do: [{when: during(second_thoughts), do: [world.over = true]}], gesture: nod, label: Take it in, recalled: heard <recipient> out, say: ["It really hurt. But thank you for saying sorry.", "OK. Just don't do it again. Not to anyone."]}

  # Nadia and Milo, outside the staff room. Nadia's plan needs Milo to come too.
  bring_it_up: {roles: [agent, recipient], only: Nadia, once: true, gesture: whisper, label: Bring it up, recalled: talked to <recipient> about <Jo>,
    when: [recipient == Milo, during(outside_the_door)], do: [agent.has_words = true], expects: [fear_telling],
    say: ["<Jo> never smiles any more. I think we should tell <Ms Ellis>.", "I can't stop thinking about <Jo>. Should we tell someone?"]}
  fear_telling: {roles: [agent, recipient], gesture: look_down, label: Worry about telling, recalled: worried about telling, say: ["But isn't that telling tales?", "Won't people say we're telling tales?"]}
  persuade: {roles: [agent, recipient], only: Nadia, once: true, gesture: offer, label: Persuade <recipient>, recalled: asked <recipient> to come and tell,
    when: [recipient == Milo, during(outside_the_door), agent.has_words], do: [{chance: "0.2 + (feels(Milo, pity) + feels(Milo, shame)) / 12 + if(Milo.ally, 0.2, 0)", do: [Milo.has_words = true]}], expects: [come_along, not_today],
    say: "Telling tales gets someone into trouble. This gets someone out of it. Coming?"}
  come_along: {roles: [agent, recipient], urge: "if(agent.has_words, 1, -1)", gesture: nod, label: Come along, recalled: agreed to tell, say: ["OK. But you knock.", "All right. I wish someone had done it for me."]}
  not_today: {roles: [agent, recipient], do: [world.over = true], gesture: shake_head, label: Put it off, recalled: put off telling, say: "You're right. I know you are. I just need one more day to get brave."}
  knock: {roles: [agent], only: Nadia, when: [during(outside_the_door), Milo.has_words], do: [Ms Ellis.present = true], gesture: wave, label: Knock, recalled: knocked on the door, text: "<agent> knocks. The door opens, and there is <Ms Ellis>."}
  report: {roles: [agent, recipient], only: Nadia, tags: [telling], when: [recipient == Ms Ellis, during(outside_the_door)], do: [world.told = true], expects: [thank_them], gesture: lean_in, label: Tell <recipient>, recalled: told <recipient> what they had seen,
    say: ["<Corey> keeps being mean to <Jo>. We've both seen it, lots of times.", "It's about <Jo>. <Corey> won't leave <Jo.them> alone, and it isn't fair."]}
  thank_them: {roles: [agent, recipient], do: [world.over = true], gesture: nod, label: Thank them, recalled: thanked <recipient> for telling, say: "Thank you, both of you. That is what good friends do. I will help <Jo>."}

  # Ms Ellis, with Jo.
  notice: {roles: [agent, recipient], only: Ms Ellis, tags: [kindness], when: [during(last_one_out)], once: true, urge: 1, expects: [open_up, say_fine], gesture: lean_in, label: Notice <recipient>, recalled: noticed <recipient>,
    say: ["I haven't seen Captain Biscuit for a while, <Jo>. Is everything all right?", "You've been very quiet lately, <Jo>. Is something the matter?"]}
  open_up: {roles: [agent, recipient], tags: [telling], urge: "if(agent.encouraged or advised(agent, tell_adult), 1, -1)", do: [world.told = true], expects: [listen], gesture: look_down, label: Tell <recipient>, recalled: told <recipient> about the bullying,
    text: "<agent> thinks of you, and takes a breath.", say: "It's <Corey>. <Corey.They> <Corey.keeps/keep> picking on me, and I can't make it stop."}
  say_fine: {roles: [agent, recipient], expects: [leave_door_open], gesture: look_down, label: Keep it in, recalled: could not say it yet, text: "The words are nearly there.", say: ["It's just... it's hard to say.", "There is something. But I don't know how to start."]}
  leave_door_open: {roles: [agent, recipient], tags: [kindness], expects: [take_heart], gesture: comfort, label: Give <recipient> time, recalled: gave <recipient> time, say: ["Take your time. You can say it, write it or draw it. You won't be in trouble.", "That's all right. Whenever you're ready, I will listen, and I will help."]}
  take_heart: {roles: [agent, recipient], do: [world.over = true], gesture: nod, label: Take heart, recalled: took heart, text: "<agent> feels a little bit lighter.", say: ["Could I draw it? I could bring it on Monday.", "Can I come and see you on Monday?"]}
  invite_talk: {roles: [agent, recipient], only: Ms Ellis, tags: [kindness], once: true, gesture: lean_in, label: Ask <recipient> about it, recalled: asked <recipient> about it,
    when: [during(a_quiet_word)], urge: 2, tells: [world.told], expects: [pour_out], lines: [
      {when: happened(report), say: "Some people who care about you came to see me, <Jo>. How are things with <Corey>?"},
      {when: not happened(report), say: "I've been thinking about you, <Jo>. What has been the worst part?"}]}
  pour_out: {roles: [agent, recipient], tags: [telling], gesture: look_down, label: Tell it all, recalled: told <recipient> everything, lines: [
      {when: played(the_comic) > 0, say: "<Corey> laughed at my comic. Now I don't like to draw if anyone can see."},
      {when: played(reading_aloud) > 0, say: "<Corey> laughs at my reading. Now I'm scared to put my hand up."},
      {when: played(the_hat) > 0, say: "<Corey> made fun of Gran's hat. Now I feel sick when I get to the gate."},
      {when: played(no_room) + played(picking_teams) + played(the_party) > 0, say: "<Corey> leaves me out, in front of everyone. It's like I'm not there."},
      {when: played(the_rumour) > 0, say: "<Corey> told everyone I had fleas. I can't stop thinking about it."},
      {when: played(coat_pegs) + played(the_bag) > 0, say: "<Corey> grabs me when no grown-ups are looking. I'm scared all the time."}]}
  ask_why_me: {roles: [agent, recipient], only: Jo, when: [during(a_quiet_word), lately(pour_out)], once: true, urge: 1, expects: [reassure], gesture: shrug, label: Ask why, recalled: asked why, say: ["Why me? Is it something I did?", "Is there something wrong with me?"]}
  reassure: {roles: [agent, recipient], tags: [kindness], do: [recipient.confidence += 2], gesture: comfort, label: Reassure <recipient>, recalled: reassured <recipient>,
    say: ["No, <Jo>. <Corey> chose to do this. None of it is your fault.", "No. Not one bit. Nobody deserves to be treated like that."]}
  make_plan: {roles: [agent, recipient], only: Ms Ellis, tags: [kindness], when: [during(a_quiet_word), lately(reassure)], once: true, urge: 1, expects: [ask_what_if], gesture: offer, label: Make a plan, recalled: made a plan with <recipient>,
    say: "Here is my plan. I will stay close by, and I will talk to <Corey>."}
  ask_what_if: {roles: [agent, recipient], expects: [agree_sign], gesture: look_down, label: Ask what if, recalled: asked what to do, say: ["What if I need you, and I can't get the words out?", "What if it happens, and I'm too scared to shout?"]}
  agree_sign: {roles: [agent, recipient], tags: [kindness], do: [world.over = true], gesture: nod, label: Agree on a sign, recalled: agreed on a secret sign, say: "Then tug your ear, like this. It can be our secret sign."}

  # Ms Ellis, with Corey. These four are her plan, and none of them depends on how he answers.
  step_in: {roles: [agent, recipient], only: Ms Ellis, tags: [kindness], gesture: hands_up, label: Step in, recalled: stepped in,
    when: [recipient == Corey, world.handling == not_yet], do: [world.handling = stepped_in, world.gone = true, {do: [Jo.present = false, Nadia.present = false, Milo.present = false], text: "<agent.They> <agent.checks/check> that <Jo> is all right, then <agent.takes/take> <Corey> and <Lexi> to one side."}],
    say: ["That stops now, <Corey>. Come here, please.", "That's enough, <Corey>. We don't treat anyone like that here."]}
  ask_what_happened: {roles: [agent, recipient], only: Ms Ellis, gesture: lean_in, label: Ask what happened, recalled: asked <recipient> what had happened,
    when: [recipient == Corey, world.handling == stepped_in], do: [world.handling = asked], expects: [make_excuse],
    say: ["Tell me what has been going on with <Jo>, <Corey>.", "I know how you have been treating <Jo>. What do you want to say, <Corey>?"]}
  make_excuse: {roles: [agent, recipient], gesture: shrug, label: Make an excuse, recalled: made an excuse, say: ["It was only a joke.", "We were just having a laugh.", "It's just a game. Everyone laughs."]}
  come_clean: {roles: [agent], only: Lexi, tags: [owning_up], when: [world.handling == asked], once: true, urge: 1, gesture: look_down, label: Come clean, recalled: came clean,
    say: ["<Jo> never laughed, though. And I joined in. I knew it was wrong.", "It wasn't funny for <Jo>. We did it lots of times. I did it too."]}
  name_it: {roles: [agent, recipient], only: Ms Ellis, gesture: shake_head, label: Call it bullying, recalled: told <recipient> that it was bullying,
    when: [recipient == Corey, world.handling == asked], do: [world.handling = explained, recipient.confidence -= 2], expects: [own_up, sulk],
    say: ["Hurting someone on purpose, again and again, is bullying. How would you feel, <Corey>?", "It's only fun if it's fun for everyone. This is bullying. How do you think it feels?"]}
  own_up: {roles: [agent, recipient], tags: [owning_up], urge: "feels(agent, fear) + feels(agent, distress) / 2 + 3 - agent.confidence", do: [agent.sorry = true], gesture: look_down, label: Own up, recalled: owned up, text: "<agent> is quiet for a long time.",
    say: ["Horrible, I suppose. I just liked it when people laughed.", "Bad. Really bad. I didn't let myself think about it."]}
  sulk: {roles: [agent, recipient], gesture: cross_arms, label: Sulk, recalled: sulked, text: ["<agent> shrugs. But <agent.they> cannot look at <Ms Ellis>.", "<agent> scuffs one shoe and says nothing. <agent.They> <agent.knows/know> the answer."]}
  set_rule: {roles: [agent, recipient], only: Ms Ellis, gesture: point, label: Put a stop to it, recalled: put a stop to the bullying,
    when: [recipient == Corey, world.handling == explained], do: [world.safe = true], expects: [give_word],
    say: ["It ends today. I will ring home, and I will check every day. And I will help you do better.", "It stops now, and all the grown-ups will be watching. You can do better, and I'll help."]}
  give_word: {roles: [agent, recipient], do: [world.over = true], gesture: nod, label: Agree to stop, recalled: agreed to stop, lines: [{when: agent.sorry, say: "I'll stop. I really will."}, {when: not agent.sorry, say: "OK. OK, I'll stop."}]}

  # The class, all together.
  close_ranks: {roles: [agent], only: [Nadia, Milo], tags: [kindness], gesture: cross_arms, label: Stand by <Jo>, recalled: stood by <Jo>,
    when: [during(nobody_laughs), world.trouble == begun, "not lately(close_ranks, agent)"], urge: "feels(agent, pity) - 1", lines: [
      {when: agent == Nadia, text: "<agent> moves up next to <Jo>.", say: "We're all tired of it, <Corey>. If you pick on <Jo>, you get all of us."},
      {when: agent == Milo, text: "<agent> stands up too, and so does the rest of the table.", say: "Have my spoon, <Jo>."}]}
  give_up: {roles: [agent], only: Corey, tags: [owning_up], gesture: look_down, label: Give up, recalled: gave up,
    when: [during(nobody_laughs)], provided: [lately(close_ranks)], do: [world.safe = true, world.over = true, agent.confidence -= 3],
    text: "<agent> looks from face to face. Not one is smiling. Slowly, <agent.they> <agent.sits/sit> down.", say: OK. I'll stop.}

  # Afterwards. Jo does not have to forgive anyone.
  apologise: {roles: [agent, recipient], when: [during(a_better_day)], once: true, expects: [accept_sorry, need_time], gesture: look_down, label: Say sorry, recalled: said sorry to <recipient>, text: "<agent> comes over, hands in pockets.",
    say: ["I'm sorry for what I did. Your comic's good. I wish I could draw like that.", "I was horrible to you, and you never did anything. I'm sorry."]}
  keep_away: {roles: [agent], only: Corey, when: [during(a_better_day), not lately(apologise)], once: true, urge: 1, gesture: turn_away, label: Keep away, recalled: kept away,
    text: "<agent> walks by with a ball. <agent.They> <agent.is/are> not ready to say sorry. But <agent.they> <agent.leaves/leave> <Jo> alone."}
  accept_sorry: {roles: [agent, recipient], urge: agent.confidence - 7.5, gesture: nod, label: Accept, recalled: accepted it, say: "Thank you. We don't have to be friends. But we can be OK."}
  need_time: {roles: [agent, recipient], gesture: cross_arms, label: Ask for time, recalled: needed more time, say: "I'm not ready to say it's OK. But I'm glad you said it."}
  ask_to_read: {roles: [agent, recipient], only: [Nadia, Milo], tags: [mending], when: [recipient == Jo, during(a_better_day), "not lately(ask_to_read, agent)"], urge: 1, expects: [draw_them_in], gesture: lean_in, label: Ask to be in the comic, recalled: asked to be in the comic,
    lines: [{when: agent == Nadia, say: ["Move up, <Jo>! Can I be in the next one?", "Is that the new one, <Jo>? Am I in it?"]}, {when: agent == Milo, say: ["What about me? Can I be an alien?", "Is there room for me? I could be an alien."]}]}
  draw_them_in: {roles: [agent, recipient], tags: [mending], gesture: laugh, label: Draw them in, recalled: put <recipient> in the comic,
    lines: [{when: recipient == Nadia, say: "You're on page two. You fly the rocket."}, {when: recipient == Milo, say: ["You can have three heads. All of them tell jokes.", "Yes! A nice one, with six arms for holding snacks."]}]}
  check_in: {roles: [agent, recipient], only: Ms Ellis, tags: [mending], when: [recipient == Jo, during(a_better_day)], once: true, urge: 1, expects: [feel_safe], gesture: wave, label: Check on <recipient>, recalled: checked on <recipient>,
    say: ["How is break time today, <Jo>?", "Just checking, <Jo>. How are things?"]}
  feel_safe: {roles: [agent, recipient], tags: [mending], do: [world.over = true], gesture: laugh, label: Answer, recalled: felt safe, text: "<agent> thinks about it, and grins.", say: ["Good. Really good. My tummy ache has gone.", "Good! I only wish break was longer."]}

grammar:
  helper_goes:
    - {when: Lexi.ally, text: ["<Lexi> goes the other way.", "<Lexi> does not follow."]}
    - {when: [not Lexi.ally, lately(hesitate)], text: ["<Lexi> follows, slowly.", "<Lexi> goes too, but looks back."]}
    - {when: [not Lexi.ally, not lately(hesitate)], text: ["<Lexi> hurries after.", "<Lexi> goes too.", "<Lexi> tags along."]}
  afterwards:
    - {when: world.safe, text: "<Ms Ellis> keeps <Ms Ellis.their> word. <Ms Ellis.They> <Ms Ellis.checks/check> the next day, and the next, and the day after that."}
    - {when: [world.told, lately(telling), not world.safe], text: "That night, <Jo> tells Dad and Gran too. They both give <Jo.them> a big hug."}
    - when: [lately(twist), not world.told]
      text:
        - {when: during(the_comic), text: "The bell rings. <Jo> puts the comic right at the bottom of <Jo.their> bag."}
        - {when: during(reading_aloud), text: "That afternoon, <Jo> knows all the answers. <Jo.They> <Jo.does/do> not put <Jo.their> hand up once."}
        - {when: during(the_hat), text: "The green hat spends the rest of the day in <Jo>'s pocket."}
        - {when: during(no_room), text: "<Jo> is not hungry any more. The long chip goes in the bin."}
        - {when: during(picking_teams), text: "The whistle goes. The goalie gloves are still clean."}
        - {when: during(the_party), text: "On the way home, Dad asks, “How was school?” <Jo> says, “Fine.”"}
        - {when: during(the_rumour), text: "In music, there is an empty chair next to <Jo>. The whispers go on all day."}
        - {when: during(coat_pegs), text: "<Jo> pulls <Jo.their> sleeve down over the sore place."}
        - {when: during(the_bag), text: "At home, <Jo> dries the comic on the heater. Captain Biscuit has gone all wavy."}
    - {when: [not lately(twist), not world.told, world.turned == force, lesson.physical], text: ["For the rest of the day, <Corey> glares at <Jo>. This is not over.", "Later, <Jo> sees <Corey> whispering and pointing. This is not over.", "<Corey> is angry now, and looking for a way to get even."]}
    - {otherwise: true, text: ["It is over for today. But only for today.", "<Corey> keeps away for the rest of the day.", "The rest of the day is quiet. <Jo> hopes that it will last.", "Nothing else happens that day. <Jo> still keeps a look-out."]}
  hope:
    - That night, Gran asks, “What's wrong, love?” <Jo> takes a deep breath, and starts to tell her. Things can get better from here.
    - That night, <Jo> starts a new comic. It is a true story, and it is for <Ms Ellis>. Things can get better from here.
  who_to_tell: ["If you or a friend are ever bullied, tell <lesson.adult>. It is never your fault. [helpline]"]
  helpline: [{when: lesson.helpline, text: "You can also call <lesson.helpline>."}]

talk:
  with: Jo
  place: book_corner
  when: # Jo asks only if there will be a scene in which to try the answer.
    - not world.safe and not Jo.promised
    - if(world.told, times(opener) < 3, times(opener) < 4)
    - world.told or not (lately(opener) and times(opener) >= 3 and world.support >= 3 and not Jo.has_words)
  greet:
    - {when: played() == 1, text: "Hi. You saw that, didn't you? It happens nearly every day."}
    - {when: [played() > 1, not world.told], text: ["Oh good, it's you.", "There you are.", "Hi. Have you got a minute?", "I was hoping you'd be here."]}
    - {when: lately(tell), text: "Guess what! I told <Ms Ellis>, and <Ms Ellis.they> <Ms Ellis.is/are> going to help."}
    - {when: [world.told, lately(write_note), not lately(tell)], text: "Guess what! I wrote to <Ms Ellis>, and <Ms Ellis.they> <Ms Ellis.is/are> going to help."}
    - {when: [world.told, not lately(telling)], text: "Hi. I'm glad <Ms Ellis> knows about it now."}
    - {when: during(a_quiet_word), text: "<Ms Ellis> says it's not my fault. We've even got a secret sign."}
  ask:
    - {when: world.told, text: ["What should I do if <Corey> starts again?", "If there is a next time, what should I do?"]}
    - {when: [not world.told, played() == 1], text: ["You're my friend. What do you think I should do?", "I don't know how to make it stop. What should I do?"]}
    - {when: [not world.told, played() > 1], text: ["What should I do now?", "What would you do next?", "I just want it to stop. What can I try?", "What do you think I should do tomorrow?"]}
  ask_again: ["Have you got another idea?", "What else could I try?", "Is there some other way?"]
  leave: ["Thanks for listening, anyway. It helps.", "I'd better go. I'm glad you're my friend.", "That's OK. It's good just to talk.", "See you tomorrow. Thanks for being here."]
  do_you_mean: I'm not sure I got that. Do you mean this?
  not_understood: Sorry, I don't understand. Can you say it another way, or pick an idea?
  about_themselves: That sounds hard, and you deserve help. No person reads what you type here, so please tell <lesson.adult> today. If it is happening to you or to someone you know, it is never their fault or yours. [helpline]
  synonyms:
    - [teacher, adult, grown up, grownup, <Ms Ellis>, miss, sir, mrs, mr, head, headteacher, head teacher, principal, staff, dinner lady, helper, assistant, supervisor, nurse, counsellor, coach]
    - [parent, mum, mummy, mom, mother, dad, daddy, father, gran, granny, grandma, nan, nana, grandad, grandpa, auntie, aunt, uncle, carer, family]
    - [friend, mate, pal, buddy, bestie, bff, classmate, <Nadia>, <Milo>]
    - [hit, punch, thump, smack, slap, whack, bash, wallop, batter, clobber, strike]
    - [push, shove, barge]
    - [talk, speak, chat]
    - [leave, exit, escape]
    - [brave, bold, courage]
    - [calm, relax, chill]
    - [worry, panic, fret]

advice:
  tell_adult:
    label: Tell a grown-up
    phrases: [tell a teacher, tell your parent, tell someone, tell somebody, tell on him, talk to a teacher, talk to your parent, ask a teacher, ask your parent, ask a teacher for help,
      get a teacher, find a teacher, go to the teacher, go to your parent, let a teacher know, let your parent know, show the teacher, call a teacher, shout for a teacher, get help,
      ask for help, report it, report him, go to the office, write a note, write a letter, use the worry box, ring childline, call a helpline, snitch, grass on him,
      tell someone you trust, talk to someone, tell someone at home, tell the school, say what happened, don't keep it secret, don't keep it to yourself,
      tell a teacher straight away, tell a teacher right away, tell your big sister, tell your big brother, phone home, parent ring the school, teacher will sort it out, teacher, parent]
    goals: [get_help, call_for_help]
    text: You say that <self> should tell a grown-up.
    accept:
      - {when: world.told, text: ["Yes. I'll get <Ms Ellis> straight away.", "You're right. I can ask for help as often as I need."]}
      - {when: [not world.told, not happened(find_words)], text: ["It's scary. But I can't fix this on my own. I'll try <Ms Ellis>.", "Won't that be telling tales? No... it's asking for help. OK, I'll try."]}
      - {when: [not world.told, happened(find_words)], text: ["You're right. I'll keep trying until someone hears me.", "You said so before, and I got close. I can do this."]}
    do: &resolve [Jo.resolved = true, Jo.promised = true]
    report:
      worked: ["It was your idea. It was hard, but I'm so glad I did it."]
      failed: [{when: world.told, text: "I tried to get <Ms Ellis>, but it was all over too fast."}, {when: [not world.told, lately(look_for_adult)], text: "I nearly told. <Ms Ellis> was busy, and I ran out of time for my note."},
        {when: [not world.told, not lately(look_for_adult)], text: "I haven't told <Ms Ellis> yet. I couldn't find the words. But I made a start."}]
      untried: # What did not happen is told by what did: Jo may have told already, or had no trouble to try it on.
        - {when: during(a_quiet_word), text: "You were right about grown-ups. They really do help."}
        - {when: [world.told, not during(a_quiet_word)], text: "I didn't call <Ms Ellis> this time. But I know that I can."}
        - {when: not world.told, text: "I haven't had a chance to tell anyone yet."}
  ask_friend:
    label: Ask a friend to help
    phrases: [ask a friend, tell a friend, talk to a friend, find a friend, get a friend, get your friend to help, stay with a friend, stick with your friend, play with your friend,
      sit with a friend, walk with a friend, go with a friend, hang out with your friend, make a new friend, friend back you up, friend stick up for you, friend stand up for you,
      play with someone else, play with other people, sit with someone nice, find someone to play with, ask the other kids, ask other children, stay in a group, stick together, team up,
      get backup, get people on your side, join a club, don't be alone, don't be on your own, don't go by yourself, take someone with you, i will be your friend, i will sit with you,
      someone stick up for you, someone stand up for you, someone in your class, friend will help, friend on your side, have lunch with a friend, safety in numbers, hang around in a group, walk home with a friend, walk to school with a friend, tell a friend what is going on, friend]
    goals: [find_friend, stick_together]
    text: You say that <self> should ask a friend to help.
    accept:
      - {when: [not Nadia.ally, happened(not_sure)], text: ["<Nadia> did say to ask again. OK, I will.", "OK. Maybe <Nadia> feels braver now."]}
      - {when: [not Nadia.ally, not happened(not_sure)], text: ["<Nadia> is always fair. Maybe I could ask <Nadia.them>.", "It would be easier with two. I'll try <Nadia>.", "OK. I'll see if <Nadia> will stick with me."]}
      - {when: Nadia.ally, text: ["Yes. I'll stay close to <Nadia>.", "<Nadia> did promise. We'll stick together.", "Good idea. I feel braver next to <Nadia>."]}
    do: *resolve
    report:
      worked: [{when: lately(promise_to_help), text: "I asked <Nadia>, and <Nadia.they> said yes!"}, {otherwise: true, text: ["<Nadia> stayed right next to me. It's not so bad with two.", "I wasn't on my own this time. That helped a lot."]}]
      failed: [{when: lately(not_sure), text: "I asked <Nadia>. <Nadia.They> <Nadia.wants/want> to help, but <Nadia.they> <Nadia.is/are> scared too."}, {otherwise: true, text: "I looked for <Nadia>, but I couldn't find <Nadia.them>."}]
      untried:
        - &no_trouble {when: not lately(opener), text: "<Corey> hasn't been near me since you and I talked."}
        - {when: [lately(opener), Nadia.ally], text: "I didn't get to <Nadia> in time."}
        - {when: [lately(opener), not Nadia.ally], text: "I didn't get to ask <Nadia> this time."}
  stand_up:
    label: Say “Stop it!”
    phrases: [stand up to him, stand up for yourself, stick up for yourself, speak up, tell him to stop, ask him to stop, say stop, shout stop, stop it, say no, tell him no,
      say leave me alone, tell him to leave you alone, tell him to go away, tell him to back off, tell him off, say you don't like it, tell him how you feel, tell him it hurts, tell him it is mean,
      say it is not funny, talk to him, ask him why, answer back, talk back, confront him, face him, be brave, be firm, be confident, be strong, be assertive, use your words, use a loud voice,
      look him in the eye, stand your ground, stand tall, say enough, don't let him, don't back down, shout back off, tell <Corey> to stop, say how it makes you feel, say he is unkind, say he is mean, stand strong, be brave, be firm, say back off, say go away, say leave me alone, say it is not funny, say you have had enough,
      say he is a bully, say how would you like it, say it is not nice, use a loud voice, use a firm voice, use your words, answer back, ask him why, confront him]
    negated: ignore
    goals: [stand_tall]
    text: You say that <self> should tell <Corey> to stop.
    refuse:
      - {when: "feels(self, fear) > 7.5", say: ["I can't. Not today. My voice goes all tiny when I'm this scared.", "I want to. But I'm still shaking from last time."]}
      - {when: "failed(self, stand_up) > 1 + refused(self, stand_up)", say: "I've tried and tried. <Corey> won't listen to just me."}
    accept:
      - {when: "failed(self, stand_up) > 0 and worked(self, stand_up) == 0", text: ["You said that before, and I did try. This time I'll say it louder.", "You still think so? Then I'll practise even more."]}
      - {when: "worked(self, stand_up) > 0", text: ["You were right about that before. I can do it again.", "That's what you said before, and it helped. OK."]}
      - {otherwise: true, text: ["OK. I'll practise in the mirror tonight.", "Loud and clear. I'll try.", "My knees might wobble. But I'll say it.", "All right. I'll use my biggest voice."]}
    do: [{do: *resolve}, {when: "failed(self, stand_up) > 0", do: [self.confidence += 0.5]}]
    worked: [world.turned == words]
    report:
      worked: ["I said stop, and <Corey> did! For today, anyway.", "Did you hear me? I said it out loud!", "It worked this time. My heart was going so fast."]
      failed:
        - {when: [lately(sneer), times(sneer) == 1], text: "I said stop, but <Corey> just copied my voice. I'm still glad I said it."}
        - {when: [lately(sneer), times(sneer) == 2], text: "I said stop, and <Corey> pretended not to hear. The others heard, though."}
        - {when: [lately(sneer), times(sneer) > 2], text: "I said stop, and <Corey> turned it into a joke."}
        - {when: [lately(say_stop), not lately(sneer)], text: "I did say it. <Corey> just wouldn't listen."}
        - {when: not lately(say_stop), text: "I stood up tall, but I didn't get the words out."}
      untried: [*no_trouble, {otherwise: true, text: "I didn't get to say “stop” this time."}]
  ignore:
    label: Ignore it
    phrases: [ignore him, just ignore it, take no notice, pay no attention, don't listen, don't react, don't answer, don't reply, don't respond, don't look at him, don't say anything, don't do anything,
      don't talk to him, don't pay attention, don't take any notice, don't care, don't show you are upset, say nothing, do nothing, keep quiet, stay silent, pretend he is not there,
      pretend you can't hear, pretend you don't care, act like he is invisible, blank him, block him out, tune him out, cover your ears, shrug it off, brush it off, laugh it off, forget about it,
      let it go, put up with it, carry on with what you are doing, he will get bored, look the other way, silent treatment,
      act like he is not there, act like nothing happened, keep playing, keep drawing, don't give him a reaction, don't rise to it, don't let it bother you, he will give up, no attention,
      in one ear and out the other, fingers in your ears, take no notice of what he says, just carry on]
    negated: stand_up
    goals: [not_react]
    text: You say that <self> should ignore <Corey>.
    refuse:
      - {when: "failed(self, ignore) > 1 + refused(self, ignore)", say: ["I keep trying that, and <Corey> just gets worse.", "I've ignored it and ignored it. It doesn't go away."]}
    accept:
      - {when: "failed(self, ignore) + worked(self, ignore) > 0", text: ["You said that before, and <Corey> still came back. But I'll try once more.", "Again? It didn't end it last time. OK, though."]}
      - {otherwise: true, text: ["OK. I'll pretend I can't hear.", "Maybe <Corey> will get bored. I'll try.", "All right. I'll act like I don't care.", "I'll try. It's hard, though."]}
    do: *resolve
    report:
      worked: ["I took no notice, and <Corey> went away. But <Corey.they> will be back.", "<Corey> got bored this time. It still hurt, though.", "It stopped for a bit. But I know it will start again."]
      failed: ["I took no notice, but <Corey> kept going.", "I tried to ignore it. <Corey> only got louder.", "I kept quiet, and it didn't stop."]
      untried: [*no_trouble, {otherwise: true, text: "I meant to take no notice. But it all went too fast."}]
  hit_back:
    label: Hit back
    phrases: [hit him, hit him back, hit him in the face, kick him, kick him back, push him, push him over, fight him, fight back, have a fight, beat him up, hurt him, attack him, trip him up,
      knock him out, knock him over, tackle him, bite him, pinch him, scratch him, pull his hair, stamp on his foot, throw something at him, use your fists, give him a black eye, do karate,
      wrestle him, smash him, deck him, get him back, get revenge, get your own back, get even, pay him back, do it back, do the same to him, bully him back, teach him a lesson, make him pay]
    negated: stay_calm
    tags: [hitting]
    goals: [get_even]
    text: You say that <self> should get back at <Corey>.
    refuse:
      - {when: world.told, say: "No. <Ms Ellis> is helping me now. I don't need to fight."}
      - {when: "feels(self, fear) > 5.5", say: ["I can't. I'm too scared. What if I get hurt?", "No. Just thinking about it makes me shake.", "I'm too frightened. It would only get worse."]}
      - {when: "failed(self, hit_back) >= 2", say: "Not again. I tried that, and it made things worse."}
    accept: [{when: happened(shove_back), text: "You said that before, and it fixed nothing. I don't know. Maybe."}, {otherwise: true, text: ["I am angry enough. I don't like it, but maybe I will.", "Someone could get hurt... but OK. I might.", "I don't know. Maybe, if <Corey> starts it.", "I'm not sure it's right. But I am so fed up."]}]
    do: *resolve
    report:
      worked: ["I hit back, and <Corey> went off. But now <Corey.they> <Corey.wants/want> to get me back.", "I hit back. I thought I'd feel good, but I feel sick. And it isn't over.", "I hit back, and now it's a fight. I never wanted a fight."]
      failed: ["I tried hitting back. It only made things worse.", "I hit back, and <Corey> just laughed at me."]
      untried: [*no_trouble, {otherwise: true, text: "I didn't hit <Corey> this time. I don't want anyone to get hurt."}]
  walk_away:
    label: Walk away
    phrases: [walk away, walk off, run away, run off, run, move away, get away, go away from him, keep away from him, stay away from him, back away, turn around and go, leave, just leave,
      get out of there, go somewhere else, go somewhere safe, play somewhere else, sit somewhere else, find a safe place, go inside, go to the library, go the other way, take a different way,
      avoid him, hide, hide from him, keep your distance, steer clear, keep out of his way, don't go near him, don't stay there, leg it,
      walk of, go to the other side, other side of the playground, move to another table, move seats, go to another room, go to a different place, turn your back and walk, go home a different way]
    negated: stand_up
    goals: [get_away]
    text: You say that <self> should walk away.
    refuse:
      - {when: world.told, say: "I want to stay where <Ms Ellis> can see me."}
      - {when: "failed(self, walk_away) > 1 + refused(self, walk_away)", say: ["I keep trying that. <Corey> won't let me go.", "There's nowhere left to walk to."]}
    accept:
      - {when: "failed(self, walk_away) > 0", text: ["You said that before. This time I'll go a different way.", "All right, once more. I'll set off sooner."]}
      - {when: "worked(self, walk_away) > 0 and failed(self, walk_away) == 0", text: "Like you said before? It did get me out of there. OK."}
      - {otherwise: true, text: ["OK. I don't have to stay and listen.", "I'll go where there are more people.", "All right. Head up, and off I go.", "Yes. My feet can do that."]}
    do: *resolve
    report:
      worked: ["I walked away, and it worked. But I can't keep away for ever.", "I got away this time. I wish I didn't have to.", "I just left. It felt better than staying."]
      failed:
        - {when: "failed(self, walk_away) == 1", text: "I tried to walk away, but <Corey> got in front of me."}
        - {when: "failed(self, walk_away) == 2", text: "I did walk away. But <Corey> just followed me."}
        - {otherwise: true, text: "I set off, but <Corey> shouted, and my legs stopped."}
      untried: [*no_trouble, {otherwise: true, text: "I didn't get the chance to walk away."}]
  stay_calm:
    label: Stay calm. It's not your fault
    phrases: [stay calm, keep calm, calm down, keep your cool, take a deep breath, breathe, breathe slowly, count to ten, it is not your fault, don't blame yourself, you did nothing wrong,
      don't worry, don't be sad, don't be upset, don't cry, don't get angry, don't be scared, don't believe him, don't give up, cheer up, chin up, be happy, smile, think happy thoughts,
      think of something nice, stay positive, believe in yourself, be yourself, be proud, you are great, you are amazing, you are special, your comic is good, it will be ok, it will get better, what he says is not true,
      count backwards, count in your head, close your eyes and breathe, keep your temper, don't lose your temper, stress ball, feel better, don't feel bad, keep your head up, do something you enjoy, nothing wrong with you,
      relax, he has the problem, you got this, you can do it, stay strong, you are a nice person, you are better than him, we love you, you are cool, you are not alone]
    goals: [keep_calm]
    text: You tell <self> to stay calm, and that it is not <self.their> fault.
    accept:
      - {when: "worked(self, stay_calm) + failed(self, stay_calm) > 0", text: ["You told me that before. I'm starting to believe you.", "I remember. It helps to hear it again."]}
      - {otherwise: true, text: ["Thanks. I needed someone to say that.", "Slow breaths. Not my fault. I'll try to remember.", "I'll write that on my hand, so I don't forget.", "That helps. I'll think of you saying it."]}
    do: *resolve
    report:
      worked: [{when: world.turned == nothing, text: "I stayed calm. <Corey> didn't stop, but I felt stronger."}, "I remembered what you said, and it hurt a bit less.", "The slow breaths helped. I still want it to stop, though."]
      failed: "I did the breathing. But everyone was looking, and I couldn't believe the words."
      untried: ["I've been thinking about what you said."]

lesson:
  adult: your teacher
  helpline: ""
  switches:
    physical: {label: Physical bullying, tags: [physical, hitting], on: true}
  aims:
    - Recognise verbal, physical and relational bullying, and tell it from a joke or a falling-out.
    - Imagine how it feels to be bullied, and know that it is never the fault of the person who is.
    - Compare ways to respond, and see that one may help for a day without ending the bullying.
    - Notice what those who join in, look away or speak up do to what happens next.
    - Name an adult to tell, and know to keep telling until someone helps.
  timing:
    - {minutes: 3, activity: "Agree ground rules: no real names, and anyone may step out. Say whom pupils can talk to afterwards."}
    - {minutes: 15, activity: "Play the story alone, in pairs or as a class. Pupils give advice between the scenes."}
    - {minutes: 10, activity: "Discuss two or three of the questions. Compare what happened in different pupils' stories."}
    - {minutes: 7, activity: "Pupils fill in the worksheet, and answer the exit questions. End with something calm."}
  short:
    - {minutes: 1, activity: "Agree ground rules: no real names, and anyone may step out."}
    - {minutes: 10, activity: "Play the story as a class, with a show of hands at each choice."}
    - {minutes: 2, activity: "Ask what helped for a day, and what helped for good."}
    - {minutes: 2, activity: "Pupils answer the exit questions."}
  questions:
    - What kinds of bullying did you see? Can it be bullying if nobody is touched?
    - How can you tell when something is not “only a joke”?
    - What advice did you give? Did it help for a day, or for good?
    - Why can it be hard to tell a grown-up? What could make it easier?
    - What is the difference between telling tales and asking for help?
    - Why did some children join in, or look away? What else could they have done safely?
    - What can go wrong if you hit back? What can go wrong if you only ignore it?
    - Does someone who was bullied have to forgive? What might help the one who bullied to change?
    - Whom could you tell at school? Whom could you tell at home?
  worksheet:
    - Write down one thing that was said or done to hurt. How could you tell that it was not a joke?
    - What advice did you give? Did it help for a day, for good, or not at all?
    - Choose someone who saw it happen. What did they do? What else could they have done safely?
    - Write the first words that you could say to a grown-up, if you needed help.
  exit:
    - "Bullying is different from a falling-out, because:"
    - "Two grown-ups that I could tell are:"
  letter:
    - This week our class is learning about bullying. We play a short story called Break Time, in which a child is teased, left out and sometimes pushed. Between the scenes, pupils give advice and see what comes of it.
    - The story never blames the child who is bullied. It shows that ignoring it or hitting back does not end it, and that telling a grown-up and standing together can.
    - You could ask your child what advice they gave, and which grown-ups they would go to. If they tell you about something real, listen calmly, thank them, and say that it is not their fault.
    - If you are worried about your child or another, please let us know.
  disclosure:
    - Stay calm, listen, and take it seriously. Move the talk away from the class.
    - Thank the child, and say that it is not their fault.
    - Do not promise to keep it secret. Say whom you will tell, and why.
    - Ask open questions only, and write down the child's own words soon afterwards.
    - Follow your school's safeguarding and anti-bullying policies, and tell the safeguarding lead the same day.
    - Do not bring the children face to face on the spot. Check on the child again in the days that follow.
    - Nothing that a pupil types is stored or sent, so you will not learn of a disclosure from this program.

patterns:
  telling_helped:
    title: Somebody told an adult
    events:
      - {tags: bullying, roles: {agent: bully, recipient: child}}
      - {tags: telling, text: This time it was not kept quiet., quote: true}
      - {tags: owning_up, roles: {agent: bully}, text: "In the end, it made a difference.", quote: true}
  upstander:
    title: <friend> did not just watch
    within: 12
    events:
      - {tags: bullying, roles: {agent: bully, recipient: child}}
      - {action: [defend, back_up, comfort], roles: {agent: friend}, text: <friend> saw it., quote: true}
  change_of_heart:
    title: <follower> changes sides
    events:
      - {action: join_in, roles: {agent: follower}, text: At first <follower> went along with it., quote: true}
      - {tags: kindness, roles: {agent: follower}, text: That changed., quote: true}

tests:
  telling an adult works: {seeds: 0..39, player: tell_adult, share: {until: world.safe, at_least: 0.9}}
  ignoring it seldom does: {seeds: 0..39, player: ignore, share: {until: world.safe, at_most: 0.4}}
  nor does hitting back: {seeds: 0..39, player: hit_back, share: {until: world.safe, at_most: 0.4}}
  it always ends: {seeds: 0..39, player: random, never: {until: step >= 400}}
  asking a friend nearly always does: {seeds: 0..39, player: ask_friend, share: {until: world.safe, at_least: 0.85}}
  there can be a shove: {seeds: 0..29, player: random, share: {until: happened(physical), at_least: 0.2}}
  with that switched off, nobody is touched:
    seeds: 0..29
    player: random
    set: {lesson.switches.physical.on: false}
    never: {until: happened(physical) or happened(hitting)}

# The Spanish was made by a language model, and has not yet been read by a teacher. Each key is the id of a line.
translations:
  es:
    title-2257c8de: El recreo
    about-a21d5a47: Alguien no para de meterse con una persona a la que quieres. Entre escena y escena, tú dices qué puede probar.
    playground-968c998e: El patio
    classroom-6b54b012: La clase
    corridor-01f324c6: El pasillo
    canteen-6ff24be2: El comedor
    gate-2cd2b725: La puerta del cole
    book_corner-e43b6409: El rincón de lectura
    Corey-5955caa4: Habla alto, piensa rápido y le gusta mandar. Hace reír metiéndose con alguien.
    Corey-2ea97cb3: Era quien mejor dibujaba, hasta este curso. Ha descubierto que una broma cruel hace reír mucho.
    Corey-45393697: piensa rápido
    Corey-2e1cebd4: habla alto
    Corey-1e6be819: odia perder
    Corey-1fa06b78: mira alrededor para ver quién se ríe
    Corey-a5d7e822: estudiante
    Corey-15bf9857: el fútbol
    Corey-ff0f85b4: los coches de carreras
    Corey-b7bd2e56: trata con cariño a su hermanito
    Corey-6630baaf: su mejor público
    Corey-962cca3e: quien dibuja mejor
    Corey-384a7b6f: demostrar quién manda
    Lexi-e5693ee7: Ríe las gracias, porque le parece más seguro que no reírse.
    Lexi-2c6c1e02: El curso pasado no tenía con quién jugar, y no quiere que le vuelva a pasar.
    Lexi-bb4ce597: tiene gracia
    Lexi-3d0450bf: quiere caer bien
    Lexi-adfde092: se ríe un poco tarde
    Lexi-c22b603b: estudiante
    Lexi-8d9b6ebb: la gimnasia
    Lexi-56448c8b: imitar voces
    Lexi-c1e2567a: sabe cuándo algo está mal
    Lexi-bf938f87: la amistad que no quiere perder
    Lexi-121b64d1: una amistad de la guardería
    Nadia-bed67e2a: Odia las injusticias, y está reuniendo valor para decirlo.
    Nadia-dccd8454: Tiene dos hermanos mayores y dos pequeños, y sabe mucho de poner paz.
    Nadia-cb9afd84: juega limpio
    Nadia-0587bbbb: habla claro
    Nadia-5b24ef45: se muerde la uña del pulgar cuando piensa
    Nadia-defd89fa: estudiante
    Nadia-1e096867: los escarabajos
    Nadia-38747790: saltar a la comba
    Nadia-abf72608: cumple sus promesas
    Nadia-e5409176: se sienta en la mesa de al lado
    Nadia-e1fb69f4: decir algo
    Nadia-de89b885: evitar sus burlas
    Nadia-53f56df6: contarle a un adulto lo que ha visto
    Milo-1e8a5e44: Lo ve todo y no dice nada, y luego se siente mal.
    Milo-d323e37b: Sufrió acoso en otro colegio, y en este casi no abre la boca.
    Milo-031825b4: habla poco
    Milo-3275ca12: se fija en todo
    Milo-8c8037b2: se ata los cordones aunque ya estén atados
    Milo-8b4081e9: estudiante
    Milo-fb064388: el espacio
    Milo-4ac73989: los chistes
    Milo-c6650c40: nota cómo se sienten los demás
    Milo-9efc15e5: vive en la casa de al lado
    Milo-2834fe55: es su fan en secreto
    Ms_Ellis-eac05724: Es profe de esta clase. No puede estar en todas partes, pero siempre escucha.
    Ms_Ellis-7364f93f: Lleva esta clase desde septiembre, y ha notado que alguien habla cada vez menos.
    Ms_Ellis-3f0f670f: no pierde la calma
    Ms_Ellis-24e34eea: firme
    Ms_Ellis-350804eb: nunca consigue terminarse el té
    Ms_Ellis-4088df73: docente
    Ms_Ellis-d6281fba: los cuentos
    Ms_Ellis-8a9ebb8d: plantar judías
    Ms_Ellis-8648604c: cumple lo que dice
    Ms_Ellis-d5b8894d: parar el acoso
    Jo-d525822f: "Tu <Jo? she: amiga | he: amigo | amigue>, que dibuja cómics de un perro en el espacio."
    Jo-bdf40e85: Vive con papá y la abuela. Antes iba corriendo al cole.
    Jo-f6148896: tiene gracia
    Jo-e045789e: piensa en los demás
    Jo-3f90dba4: lleva un lápiz detrás de la oreja
    Jo-4097b55c: estudiante
    Jo-a2abad9a: los cómics
    Jo-8e88a449: los perros
    Jo-cb010bba: parar goles
    Jo-f64d56d7: no se rinde
    Jo-16a6cb78: casi una amistad
    Jo-5cfc054b: el motivo de sus dolores de tripa
    Jo-11e4dfff: decir «para»
    Jo-864a4cd9: no hacer caso
    Jo-244a339e: devolver el golpe
    Jo-b6d46c75: alejarse
    Jo-be849aa4: mantener la calma
    Jo-0307402a: quedarse cerca de alguien de confianza
    Jo-f02b3bf2: pedir ayuda
    Jo-3a846e6f: contárselo a un adulto
    Jo-a85f582f: pedir ayuda a un amigo o una amiga
    Jo-dba2cd26: evitar que le hagan daño
    Jo-ea2d24e0: evitar las burlas
    opening-ec33ab20: "Te presento a <Jo>, tu <Jo? she: amiga | he: amigo | amigue>. Dibuja cómics del Capitán Galleta, un perro que viaja por el espacio. A <Jo> le encantaba el cole. Hasta que <Corey> empezó a meterse con <Jo? she: ella | he: él | elle>."
    the_comic-2b20fa6c: El Capitán Galleta
    the_comic-7f7ee2cd: Es la hora del recreo. <Jo> está dibujando en el banco. El Capitán Galleta está a punto de llegar a la Luna.
    the_comic-185d9be5: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    the_comic-5a8a05eb: "[afterwards]"
    reading_aloud-d1c1089d: La palabra difícil
    reading_aloud-a28d79e0: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    reading_aloud-99e862f5: "[afterwards]"
    reading_aloud-1ce7cc93: "Hoy <Jo> ha leído en voz alta el libro de la isla, y se ha atascado en una palabra: «hipo... pótamo». Ahora toca recoger. <Ms Ellis> ha ido un momento a la clase de al lado."
    the_hat-5863d612: El gorro verde
    the_hat-2e010606: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    the_hat-56190eeb: "[afterwards]"
    the_hat-10a1f9ee: Esta mañana hace mucho frío. <Jo> estrena un gorro verde con un pompón enorme. Al llegar, se encuentra con <Nadia>.
    no_room-5ab38a43: No hay sitio
    no_room-25f79a59: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    no_room-60a10a1c: "[afterwards]"
    no_room-f842d694: Hoy hay pescado con patatas fritas. <Jo> lleva su bandeja a la mesa de la clase. Queda una silla libre, al lado de <Corey>.
    picking_teams-1c3a30b7: Los equipos
    picking_teams-6164710d: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    picking_teams-f85b7520: "[afterwards]"
    picking_teams-d4a2eabe: Todos se ponen en fila para jugar al fútbol. <Jo> ha traído sus guantes de portero. El balón es de <Corey>, así que <Corey> hace los equipos.
    the_rumour-8c1d202f: Pásalo
    the_rumour-f40c90e2: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    the_rumour-564c0d8e: "[afterwards]"
    the_rumour-9adcf95f: La clase hace fila para ir a música. Hoy toca usar los tambores grandes. <Jo> se rasca la oreja con un lápiz.
    the_party-249bb598: La fiesta
    the_party-38d72a4f: Pero <Ms Ellis> estaba pendiente. Por ahí viene.
    the_party-cec99579: "[afterwards]"
    the_party-755197a8: Es hora de irse a casa. En la puerta, <Corey> reparte invitaciones doradas para una fiesta en la bolera. <Jo> y <Milo> salen al final.
    coat_pegs-1b5665d2: Junto a los percheros
    coat_pegs-6e6ea38d: "[afterwards]"
    coat_pegs-e2f91b5b: <Jo> vuelve a entrar para buscar su abrigo. El pasillo está casi vacío. Solo está <Milo>, que ha perdido un guante.
    the_bag-d265b122: La mochila
    the_bag-9de30470: "[afterwards]"
    the_bag-11cf4196: Se han acabado las clases, y ha estado lloviendo. <Jo> espera a papá en la puerta. Hay charcos por todas partes.
    wet_play-ad15aed5: Recreo con lluvia
    wet_play-afdd6f01: La lluvia resbala por las ventanas. <Corey> está en el dentista, así que <Jo> saca su cómic. <Milo> se sienta una silla más cerca. Y luego otra más.
    wet_play-2d7c7627: Deja de llover. Por una vez, el recreo se ha hecho corto.
    second_thoughts-cc2ef3c4: Pensándolo mejor
    second_thoughts-57990fae: <Jo> está llenando su botella de agua. Llega <Lexi>, por una vez sin nadie, y se para.
    second_thoughts-3d776a93: Vuelven a clase. No van codo con codo, pero casi.
    outside_the_door-7e16962a: Delante de la puerta
    outside_the_door-8fe88ce8: <Nadia> y <Milo> van a llevar la lista de clase a secretaría. Al pasar por la sala de profes, caminan más despacio.
    outside_the_door-036139d9: <Nadia> y <Milo> vuelven a clase. Se han quitado un peso de encima.
    outside_the_door-0678ede9: Siguen andando. Pero <Nadia> se vuelve a mirar la puerta, dos veces.
    last_one_out-6183a841: Cuando todos se van
    last_one_out-4594366e: Es viernes. Hoy <Corey> no ha venido, y <Jo> ha podido descansar de ser valiente. Los demás ya se han ido a casa. <Jo> guarda sus cosas en la mochila, muy despacio. <Ms Ellis> deja de borrar la pizarra.
    a_quiet_word-cbe905c9: Una charla a solas
    a_quiet_word-e21a0a61: Al día siguiente, <Ms Ellis> le pide a <Jo> que le ayude a regar las judías. No hay nadie más.
    a_quiet_word-bf286bbc: Las judías ya tienen agua de sobra. Hacía semanas que <Jo> no se sentía tan bien.
    staying_behind-b6144cee: Quedaos un momento
    staying_behind-9458f11a: En cuanto llega el recreo, <Ms Ellis> les pide a <Corey> y a <Lexi> que se queden. No grita. Acerca una silla.
    staying_behind-0037e9fc: "[afterwards]"
    nobody_laughs-2e6c0e58: Nadie se ríe
    nobody_laughs-8b0fa219: En el comedor, a <Jo> se le cae la cuchara en las natillas. ¡Chof! <Corey> se levanta para que todo el mundo oiga lo que va a decir.
    nobody_laughs-163397cb: Después de comer, van en grupo a ver a <Ms Ellis> y se lo cuentan todo. <Ms Ellis> se encarga de que no vuelva a pasar.
    nobody_laughs-d8706fd0: <Corey> vuelve a sentarse. Pero esto aún no ha terminado.
    a_better_day-3f92445b: Un día mejor
    a_better_day-ff81688b: Pasan dos semanas, y nadie se mete con <Jo>. Hoy hace sol. <Jo> está en el banco con un cómic recién hecho.
    stopped-a7851ffd: El acoso se ha acabado
    stopped-be993b4b: El acoso se ha acabado, porque hubo quien no se calló. El lunes, <Jo> va corriendo hasta el cole. [who_to_tell]
    with_a_friend-3432dddc: Con alguien al lado
    with_a_friend-ff8336c1: Todavía no se ha acabado. Pero ahora <Jo> tiene a <Nadia>, y el lunes irán a hablar con <Ms Ellis>. [who_to_tell]
    tomorrow-9ec600f2: A punto de contarlo
    tomorrow-51f62ccb: Todavía no se ha acabado, y no es culpa de <Jo>. [hope] [who_to_tell]
    chat-7b340802: Charlar con <recipient>
    chat-c9f7b962: charló con <recipient>
    chat-84106ff3: <recipient>, ¿cómo se escribe “guau” en el idioma de la Luna?
    chat-be495731: Ojalá mañana salgan de esa isla. ¿Tú crees que podrán?
    chat-a9965937: ¡Mira, <recipient>! Si muevo la cabeza, el pompón hace boing.
    chat-1dc392fe: Me ha tocado una patata tan larga como mi mano, <recipient>. ¡Mira!
    chat-9060fb75: He estado practicando paradas, <recipient>. En el sofá.
    chat-5296cd63: Ojalá me toque el gong. ¿Tú qué quieres, <recipient>?
    chat-ac5bb2b1: Hoy cenamos tortitas. ¿Y tú?
    chat-91e77d84: ¿Ese es tu guante, <recipient>? Lo tienes en la capucha.
    chat-4992b705: Hoy he terminado la página seis, <recipient>. Me ha llevado toda la semana.
    chat_back-e495d587: Seguir la charla
    chat_back-64d5f085: charló con <recipient>
    chat_back-78a3c0c6: <agent> deja de saltar a la comba para pensarlo.
    chat_back-90738d8f: Al revés, seguro. ¡Uaug!
    chat_back-83838576: Yo creo que harán una balsa. De plátanos.
    chat_back-8b04c9c3: ¡Hazlo otra vez! Parece una mascota.
    chat_back-b6428395: Eso no es una patata. Es un tablón.
    chat_back-f8a392e6: Seguro que a tu abuela le ha encantado.
    chat_back-05f8ba7f: Lo que sea menos el triángulo. Siempre me toca el triángulo.
    chat_back-8dda7316: Sopa. ¿Me la cambias?
    chat_back-a7674cfd: ¡Anda! Llevo buscándolo desde el lunes.
    chat_back-513447cf: ¡Seis páginas! Eso es casi un libro de verdad.
    tease-203ba9d7: Burlarse de <recipient>
    tease-419706b2: se burló de <recipient>
    tease-edf12375: Una sombra cae sobre la página. Es la de <agent>.
    tease-6445194d: ¿Y eso qué se supone que es, <Jo>? ¿Una patata con patas?
    tease-196f6c6d: ¡Mirad todos! <Jo> está dibujando una salchicha con sombrero.
    tease-6909dba8: <agent> se inclina sobre la mesa.
    tease-0a96b696: ¡Hipo... pótamo! ¡Hipo... pótamo! ¿Tienes hipo o es que no sabes leer, <Jo>?
    tease-716e3567: ¿Te traigo un libro de bebés, <Jo>? ¿Uno sin palabras difíciles?
    tease-92d6f0d3: <agent> está esperando en la puerta.
    tease-3e964d4e: ¿Qué llevas en la cabeza, <Jo>? ¿Un repollo?
    tease-a115e204: Bonito gorro, <Jo>. ¿Lo has sacado de la basura?
    tease-8b617d4f: ¡Mirad a <Jo>! ¡Que alguien le traiga un babero!
    shut_out-8cfd177d: Dejar de lado a <recipient>
    shut_out-d87cf2b8: dejó de lado a <recipient>
    shut_out-8af3d2a3: <agent> pone un pie en la silla.
    shut_out-464cda73: Lo siento. Está ocupada.
    shut_out-92b958f5: Aquí no te puedes sentar. Está reservada.
    shut_out-de884c09: <agent> va eligiendo a los demás, uno a uno, hasta que solo queda <Jo>.
    shut_out-227ad5b6: Ya estamos todos. A jugar.
    shut_out-64576573: Los equipos están completos. Mala suerte.
    shut_out-74dbde93: <agent> le da una invitación a <Milo>.
    shut_out-df38caaf: Viene toda la clase. Ah, tú no, <Jo>.
    shut_out-ca5ca2af: Ya están todos. Bueno, todos menos <Jo>.
    start_rumour-e2163ee2: Inventar un rumor sobre <recipient>
    start_rumour-8d832327: inventó un rumor sobre <recipient>
    start_rumour-a619688c: <agent> ha visto cómo se rascaba. Habla bajito, pero lo justo para que se oiga.
    start_rumour-1fc6bc74: <Jo> tiene pulgas. Pásalo.
    start_rumour-15b4c497: ¿Sabéis qué? <Jo> tiene pulgas. He visto saltar una.
    corner-e40b6a54: Agarrar a <recipient>
    corner-55ccb9cb: agarró a <recipient>
    corner-e94a38f8: Suena un portazo. Entra <agent> y agarra a <Jo> de la manga.
    corner-3b473b18: ¿Adónde te crees que vas?
    corner-a5fd6c67: Este pasillo es mío. ¿Te he dado permiso para pasar?
    corner-e80a085d: <agent> se acerca por detrás y agarra a <Jo> por la correa de la mochila.
    corner-7e3e945a: ¡Control de mochilas! ¿Qué tenemos hoy?
    corner-1149684a: Eso debe de pesar. Trae, que te ayudo.
    protest-f5a1e606: Protestar
    protest-b4f5885f: le protestó a <recipient>
    protest-415b8303: Es un perro. Un perro espacial.
    protest-dd451a93: Es el Capitán Galleta. Aún no está terminado.
    protest-6947013b: Solo ha sido una palabra.
    protest-9f8cb3cc: Sí que sé leer. Es que es una palabra muy larga.
    protest-cbf7cdeb: Me lo ha hecho mi abuela. Ha tardado semanas.
    protest-e96b477d: Es un regalo de mi abuela. A mí me gusta.
    protest-8e71cc52: Pero si no hay nadie.
    protest-5dc88bb2: ¿Quién va a venir? No falta nadie.
    protest-6cd65e94: Pero si no tenéis a nadie en la portería.
    protest-e93fead9: ¿Y yo? Os falta uno.
    protest-ed4c53c3: Si yo ni te he pedido ir.
    protest-e5c92c55: No hace falta que lo grites.
    protest-9995a3e1: ¡No tengo pulgas! Te lo has inventado.
    protest-d544be44: No es verdad. Solo me picaba la oreja.
    protest-fb54f03b: Solo quiero mi abrigo.
    protest-31c3d633: Suelta. Me vas a romper la manga.
    protest-7bd95214: Suelta. Es mía.
    protest-85588f9e: No, por favor. Ahí llevo mi cómic.
    protest-76e93299: Solo son natillas, <Corey>.
    freeze-f9bbb248: Quedarse de piedra
    freeze-e7631f64: se quedó de piedra
    freeze-680f1cc7: <agent> intenta hablar, pero no le sale la voz.
    freeze-ff1cbad9: A <agent> le late muy fuerte el corazón. Le tiemblan las piernas como un flan.
    freeze-d62530fd: <agent> se queda inmóvil. Otra vez no.
    call_names-ba8cd424: Insultar a <recipient>
    call_names-caa8a205: insultó a <recipient>
    call_names-cdd736f8: El Capitán Basura, por Bebé Garabatos. ¡Así te llamas ahora, <Jo>!
    call_names-469476df: Nadie quiere leer esa basura, <Jo>. Ni ahora ni nunca.
    call_names-719e4579: <agent> da golpes en la mesa y se pone a canturrear.
    call_names-2ff5aab7: ¡<Jo> no sabe le-er! ¡<Jo> no sabe le-er!
    call_names-49393554: ¡<Jo>, tortuga! ¡<Jo>, tortuga! ¡<Jo>, tortuga!
    call_names-bc3f3e11: <agent> grita para que lo oigan los mayores.
    call_names-f8b09137: ¡Abrid paso a Cabeza de Repollo!
    call_names-b5e9f3ec: ¡Saludad todos a Cabeza de Repollo!
    turn_others-58ef3d78: Poner a los demás en contra de <recipient>
    turn_others-aaaeba3f: puso a los demás en contra de <recipient>
    turn_others-33afece2: <agent> mira a todos los de la mesa.
    turn_others-df108391: Que levante la mano quien quiera a <Jo> aquí. ¿Ves? Nadie.
    turn_others-294020d1: Nueva regla. En esta mesa nadie habla con <Jo>.
    turn_others-89e14c45: <agent> se vuelve hacia los demás.
    turn_others-e549fd70: Si juega <Jo>, me llevo el balón a casa.
    turn_others-c9dbe666: Quien se la pase a <Jo> no juega más.
    turn_others-5ff3dcb1: <agent> levanta las invitaciones.
    turn_others-2b4caa12: Quien juegue con <Jo> me tiene que devolver la suya.
    turn_others-2cfbd79a: Solo podéis venir si no habláis con <Jo>.
    turn_others-eadeca9b: <agent> da un salto atrás, y media fila salta también.
    turn_others-520a7150: ¡No toquéis a <Jo>, que os las pega!
    turn_others-39fb556f: ¡Alerta, pulgas! ¡No os acerquéis a <Jo>!
    push-59f0afbe: Empujar a <recipient>
    push-5fe3c9e6: empujó a <recipient>
    push-a2190275: <agent> empuja a <Jo> contra los abrigos. <Jo> se da con el codo en la pared.
    push-88e17e41: Uy. Qué torpe.
    push-ff50d759: Mira por dónde vas.
    push-200b1700: <agent> empuja a <Jo> y le vacía la mochila en un charco.
    push-0ca876aa: Vaya. Se me ha resbalado.
    push-05f79464: A ver si tu perro sabe nadar.
    cry-2c7202be: Llorar
    cry-cc6cd26e: lloró
    cry-ee1ad3e0: A <agent> le escuecen los ojos. Se le escapan las lágrimas.
    cry-9e3f204c: A <agent> le baja una lágrima por la nariz. Se la seca con la manga.
    cry-a8360b52: <agent> se tapa la cara y llora.
    swagger_off-0d4d5fcb: Irse como si nada
    swagger_off-30b5929b: se fue como si nada
    swagger_off-41311df0: "[helper_goes]"
    swagger_off-2fa87943: <agent> [se va como si nada|se aleja con una sonrisita|se da la vuelta con cara de haber ganado].
    swagger_off-9cc0ef79: Solo es una broma.
    swagger_off-a9c9f848: Hasta luego, <Jo>.
    swagger_off-7172f418: Hay gente que no aguanta una broma.
    swagger_off-abf8b2ed: Bueno, ha sido divertido.
    swagger_off-18b36e2c: Adiosito, <Jo>.
    threaten-ebed5101: Amenazar a <recipient>
    threaten-d6646249: amenazó a <recipient>
    threaten-15942de0: Y se va. [helper_goes]
    threaten-91a43a0a: <agent> se acerca mucho.
    threaten-0f71fc88: <agent> baja la voz.
    threaten-77231640: <agent> señala a <Jo>.
    threaten-01def873: Mañana a la misma hora. Te estaré esperando.
    threaten-9e1d6214: De mí no te puedes esconder, que lo sepas.
    threaten-a2676178: Esto no ha sido nada. Ya verás.
    falter-e4fbceac: Titubear
    falter-5568ce47: titubeó
    falter-308983ed: <agent> parpadea. Eso no lo ha visto venir.
    falter-eefd2a3f: A <agent> se le borra la sonrisa.
    falter-b0a83c5f: Por una vez, <agent> no sabe qué decir.
    falter-15e50d0f: <agent> mira a ver quién se ríe, pero no se ríe nadie.
    falter-043dea0e: Se hace un gran silencio. <agent> se pone como un tomate.
    falter-e590d301: <agent> no se lo esperaba.
    sneer-6bee689e: Hacerle burla a <recipient>
    sneer-e34cf826: le hizo burla a <recipient>
    sneer-252c3ec6: <agent> hace burla con voz de pito.
    sneer-5c04a031: ¡Ay, para! ¡Para!
    sneer-e02cc283: <agent> hace como si nadie hubiera hablado. Pero los demás lo han oído.
    sneer-f7b6ea46: <agent> hace como que tiembla de miedo.
    sneer-7e7bf6c9: ¡Uy, qué miedo!
    back_off-2bfefd04: Echarse atrás
    back_off-2b8f7c8c: se echó atrás
    back_off-79dab3d3: "[Y se marcha|Se va dando pisotones]. [helper_goes]"
    back_off-0b83e55d: Vale, vale. No te pongas así.
    back_off-a5bb96af: Me da igual. Si ya me iba.
    back_off-97303543: Vale. Tampoco tenía tanta gracia.
    back_off-0206ed93: Vale. Qué rollo sois.
    back_off-56647cc4: ¿Y a mí qué? Tengo cosas mejores que hacer.
    back_off-270e35db: Si solo estaba jugando.
    back_off-5ee01944: Qué aburrimiento. Mañana lo intento otra vez.
    back_off-d4a74668: Pues vale. Ya se me ocurrirá algo mejor.
    back_off-1cf25735: Te vas a arrepentir.
    back_off-c9038e91: Muy bien. La próxima vez me toca a mí.
    join_in-8ea04943: Unirse a la burla
    join_in-a6888a40: se metió también con <recipient>
    join_in-fda1422a: <agent> mira a <Corey>, y luego se ríe.
    join_in-fff18973: Mi primo dibuja mejor, y es un bebé.
    join_in-36bbd184: ¡Guau, guau! ¡Socorro! ¡Qué mal me han dibujado!
    join_in-2b101503: <agent> pone voz de bebé.
    join_in-d037bed8: Mi... ma-má... me... eh...
    join_in-7342e014: Profe, ¿la eme con la a cómo suena?
    join_in-f2fb4df9: <agent> suelta una risita, un poco tarde.
    join_in-306b862a: ¡Cuidado, que se lo come un conejo!
    join_in-aa3b272e: ¡Si hasta lleva una col de Bruselas encima!
    join_in-69217516: <agent> abre bien los codos.
    join_in-38f39c75: Es para el pie de <Corey>.
    join_in-3d32dec5: Aquí tampoco hay sitio.
    join_in-4801c2d9: <agent> se ríe por lo bajo.
    join_in-37a1de46: Podemos poner un jersey de portero.
    join_in-7e1e8dfa: Puedes hacer de poste, si quieres.
    join_in-d792e2c9: <agent> agita una invitación dorada.
    join_in-a872bea9: ¡Yo ya tengo la mía! Y habrá pizza.
    join_in-600cbe49: El lunes te lo contamos todo.
    join_in-70d45cab: <agent> empieza a rascarse por todas partes.
    join_in-30806ceb: ¡Puaj! ¡Ya me pican!
    join_in-737b371d: ¡Socorro! ¡Creo que me ha saltado una!
    join_in-64f2f054: <agent> vigila desde la puerta.
    join_in-3f19fe33: No viene nadie, <Corey>.
    join_in-33c659e8: Todo despejado, <Corey>.
    join_in-bd7c8b1d: <agent> comprueba que no mira ningún adulto.
    join_in-24e8cc9f: Venga, <Corey>. Ábrela.
    join_in-9b3c7178: Seguro que está llena de galletas para perros.
    hesitate-a068b595: Tener dudas
    hesitate-04d6fbf6: tuvo dudas
    hesitate-f982503f: <agent> deja de sonreír.
    hesitate-4792b184: <Corey>... te estás pasando.
    hesitate-3ab813b3: <agent> ve la cara de <Jo>, y se le revuelve la tripa.
    hesitate-62d38370: ¿Nos vamos ya?
    hesitate-f3a87b17: Esta vez, a <agent> le sale una risa muy rara.
    refuse_to_laugh-2c25ac43: Negarse a reír
    refuse_to_laugh-8ef8d216: no quiso reírse
    refuse_to_laugh-5760c453: <Corey> espera a que <agent> se ría. Pero <agent> no se ríe.
    refuse_to_laugh-5882263a: <agent> se cruza de brazos.
    refuse_to_laugh-a4e15d47: No tiene gracia, <Corey>.
    refuse_to_laugh-d7a3678a: Conmigo no cuentes.
    refuse_to_laugh-9f77ba0d: Yo ya no pienso hacer esto.
    defend-7e3a2a74: Defender a <Jo>
    defend-18a284a6: defendió a <Jo>
    defend-267e04dd: Todas las miradas se clavan en <agent>.
    defend-8a64a313: Alguien suelta un «¡Uuuh!». A <agent> le arden las mejillas.
    defend-bd0e4256: Deja en paz a <Jo>, <Corey>. Yo sí quiero leerlo, así que te equivocas.
    defend-4047797b: Para ya, <Corey>. Todo el mundo se atasca con alguna palabra. Tú también.
    defend-500c0ec7: Se llama <Jo>. Usa su nombre, <Corey>.
    defend-4319c711: La mesa no es tuya, <Corey>. Yo quiero que <Jo> se siente aquí.
    defend-6a805a40: No es justo, <Corey>. Si <Jo> no juega, yo tampoco.
    defend-77c67c41: Pues quédate tu invitación, <Corey>. A mis amigos los elijo yo.
    defend-1317d28d: <agent> va y se pone justo al lado de <Jo>.
    defend-0b53e9b5: Eso es mentira, <Corey>, y lo sabes.
    defend-d3904e78: ¡Te he visto, <Corey>! ¡Deja en paz a <Jo>!
    defend-6d0bfad4: ¡Para ya, <Corey>! Lo has hecho a propósito.
    hold_back-d6bdb7c0: No atreverse
    hold_back-6b390d1c: no se atrevió
    hold_back-5095c432: <agent> abre la boca, y la vuelve a cerrar.
    hold_back-e00e810e: "<agent> da un paso adelante, y se para. ¿Y si luego le toca a <agent? she: ella | he: él | elle>?"
    hold_back-19c872a2: <agent> frunce el ceño y se muerde una uña.
    hold_back-b9f59c0d: <agent> quiere gritar «¡Para!». Pero el grito se le queda dentro.
    look_away-aa81d799: Mirar a otro lado
    look_away-9341375b: miró a otro lado
    look_away-948f70c2: <agent> se agacha a atarse un cordón. Ya estaba atado.
    look_away-579e91f1: <agent> lo ve todo, y clava la vista en sus zapatos.
    look_away-9445c6bd: <agent> hace como que no oye. Tiene un nudo en la tripa.
    look_away-0a168cde: <agent> busca algo en el bolsillo. Está vacío.
    back_up-1ccd1c40: Decir algo también
    back_up-651b0e3b: también dijo algo
    back_up-24dc0a03: <agent> respira hondo.
    back_up-a580e8bb: Se oye otra voz, muy bajita. Es <agent>.
    back_up-18e4e860: <agent> levanta la vista.
    back_up-d8a9226e: Eso. Para ya, <Corey>.
    back_up-179cf521: A mí tampoco me hace gracia.
    back_up-1f06e0ae: Deja en paz a <Jo> de una vez.
    comfort-c11ef8b3: Consolar a <recipient>
    comfort-c907b870: consoló a <recipient>
    comfort-cdee54af: <agent> se sienta en el banco.
    comfort-63e92b3f: Yo sí he visto que era un perro. ¿Al final llega a la Luna?
    comfort-51742d7a: <agent> ayuda a <Jo> a recoger los libros.
    comfort-e6f95d94: Yo también me lío con esa palabra. Parece un trabalenguas.
    comfort-a8ec111e: <agent> entra al lado de <Jo>.
    comfort-cc8f7e9e: Ojalá tuviera yo un gorro así. Tengo las orejas heladas.
    comfort-ed7865a8: <agent> acerca otra silla.
    comfort-c36b5a34: Siéntate aquí. Eso que te ha dicho es horrible.
    comfort-8cf3df9f: <agent> no se va a jugar con los demás.
    comfort-42ce245a: La semana pasada hiciste tres paradas. Las conté.
    comfort-4fa4efd3: <agent> se guarda la invitación dorada.
    comfort-6d15c2bd: Yo voy a seguir hablando contigo. Si ni me gustan los bolos.
    comfort-1fc6ed9d: <agent> le da a <Jo> una palmadita en el brazo.
    comfort-6fe8c915: Yo sé que no es verdad.
    comfort-663ba8df: <agent> recoge el abrigo de <Jo>.
    comfort-85dd0986: ¿Te duele el brazo? No ha sido culpa tuya.
    comfort-113d2db6: <agent> saca los lápices del charco.
    comfort-2037587e: Toma. Creo que están todos.
    small_kindness-0f9c418d: Ser amable con <recipient>
    small_kindness-36f9cb06: fue amable con <recipient>
    small_kindness-38eed17f: <agent> se sienta en el banco.
    small_kindness-700142b9: Yo sí he visto que era un perro. ¿Al final llega a la Luna?
    small_kindness-05724dc1: <agent> ayuda a <Jo> a recoger los libros.
    small_kindness-891f0784: Yo también me lío con esa palabra. Parece un trabalenguas.
    small_kindness-a7ad9649: <agent> entra al lado de <Jo>.
    small_kindness-df671718: Ojalá tuviera yo un gorro así. Tengo las orejas heladas.
    small_kindness-1878e078: <agent> acerca otra silla.
    small_kindness-450070d0: Siéntate aquí. Eso que te ha dicho es horrible.
    small_kindness-9019982f: <agent> no se va a jugar con los demás.
    small_kindness-acdba57a: La semana pasada hiciste tres paradas. Las conté.
    small_kindness-c9823d82: <agent> se guarda la invitación dorada.
    small_kindness-69dd0cc1: Yo voy a seguir hablando contigo. Si ni me gustan los bolos.
    small_kindness-eac6684d: <agent> le da a <Jo> una palmadita en el brazo.
    small_kindness-70fb02bc: Yo sé que no es verdad.
    small_kindness-2745cb96: <agent> recoge el abrigo de <Jo>.
    small_kindness-03b62362: ¿Te duele el brazo? No ha sido culpa tuya.
    small_kindness-f09454e3: <agent> saca los lápices del charco.
    small_kindness-3cdd1fce: Toma. Creo que están todos.
    thank-220b3187: Dar las gracias a <recipient>
    thank-02fa49b3: dio las gracias a <recipient>
    thank-1200f84d: Sí. Pero se le olvida el bocadillo. Gracias por preguntar, <recipient>.
    thank-7677f4ee: Gracias, <recipient>.
    thank-53158c0d: <agent> le sonríe un poquito a <recipient>.
    thank-fc62ae6e: Eso me ayuda un poco, <recipient>.
    thank-378665d5: <agent> dice que sí con la cabeza. Qué bien que alguien se haya dado cuenta.
    wonder-9841e42d: Susurrarle a <recipient>
    wonder-3827ec75: le susurró algo a <recipient>
    wonder-bd5ce372: <agent> le habla al oído a <recipient>.
    wonder-3f797fe7: ¿Tendríamos que haber dicho algo?
    wonder-9e1bedc1: Cada vez es peor, ¿verdad?
    wonder-ea4b841e: ¿Crees que lo sabe algún adulto?
    wonder_too-646a26ac: Contestar en voz baja
    wonder_too-a4c9c59c: contestó en voz baja
    wonder_too-075aa523: Yo estaba esperando a que hablara otra persona.
    wonder_too-7fc6de6c: Sí. Y nos quedamos ahí, mirando.
    wonder_too-91998129: No. <Corey> siempre mira antes si hay alguno. ¿Cómo lo van a saber?
    offer_to_come-28c75b88: Ofrecer ayuda a <recipient> para contarlo
    offer_to_come-1f649e38: ofreció ayuda a <recipient> para contarlo
    offer_to_come-7da2f175: Esto pasa una y otra vez, <Jo>. Vamos a contárselo a <Ms Ellis>. Yo voy contigo.
    offer_to_come-67566632: Necesitamos a un adulto, <Jo>. Tú hablas, y yo me quedo a tu lado.
    plant_feet-3ac7b02c: Ponerse firme
    plant_feet-cd4d0191: se puso firme
    plant_feet-f3fc0682: <agent> planta bien los pies en el suelo y levanta la barbilla.
    plant_feet-8abf0c8f: <agent> piensa en lo que le dijiste, y levanta la cabeza.
    plant_feet-d3912054: <agent> respira tan hondo que el aire le llega a los calcetines.
    say_stop-dd1d8c5f: Decirle a <recipient> que pare
    say_stop-ebb91add: le dijo a <recipient> que parara
    say_stop-b8c34892: Alguien se ríe por lo bajo.
    say_stop-b26fb2c4: Se oye una risita por ahí.
    say_stop-f8b6135f: Todos se quedan mirando.
    say_stop-710220b6: <agent> mira a <Corey> a los ojos.
    say_stop-d9ce33bb: A <agent> le tiembla la voz, pero habla bien alto.
    say_stop-b60e650f: <agent> hace la señal de alto con la mano.
    say_stop-0bde851a: Para. No me gusta.
    say_stop-f0f9adab: Eso no es una broma. Hace daño. Para.
    say_stop-7c0be059: No. No tienes derecho a tratarme así.
    say_stop-0fbd6b1b: Ya basta, <Corey>. Déjame en paz.
    explain-eef05867: Explicar por qué no
    explain-3dd1ebcd: no pudo intentarlo
    explain-47b843ba: <agent> se vuelve hacia ti.
    explain-dafb0892: <agent> te mira.
    explain-efbc7910: Quiero contarlo. Pero no me salen las palabras. Necesito un día más.
    explain-5e8a87bd: Justo iba a probar tu idea. ¡Pero <Nadia> se me ha adelantado!
    explain-89e70a1c: Hoy no me ha hecho falta tu idea. <Nadia> me ha defendido.
    explain-c43d0fb4: Tenía el “para” en la punta de la lengua. Pero me ha dado mucho miedo, y no me ha salido.
    explain-fb87528d: Quería decirlo. Pero estaba temblando demasiado.
    explain-2959e4fd: He cerrado el puño, pero no he podido. Alguien se habría hecho daño.
    explain-46c41c01: He pensado en pegarle. Pero yo no soy así.
    explain-a1f82694: Quería probar tu idea. Pero me ha dado tanto miedo que no podía ni moverme.
    explain-2b217e5b: Me he acordado tarde de tu idea. Me sentía tan mal que no podía pensar.
    take_no_notice-9fb73a70: No hacer caso
    take_no_notice-5b5aa905: no hizo caso
    take_no_notice-5f9827ef: <Corey> espera, y no pasa nada.
    take_no_notice-b93041ae: <Corey> bosteza.
    take_no_notice-136fbdbe: <Corey> insiste todavía más.
    take_no_notice-ddd65e5d: Pero <Corey> no ha terminado.
    take_no_notice-9e24547b: Pero <Corey> sube aún más la voz.
    take_no_notice-15b53e8f: <agent> mira hacia otro lado y no dice nada más.
    take_no_notice-f55e1028: <agent> tararea una canción por dentro.
    take_no_notice-d733ce9d: <agent> pone cara de nada, como una pared.
    take_no_notice-45e3b8ca: <agent> hace como si <Corey> no estuviera.
    shove_back-ad2c78fc: Devolverle el golpe a <recipient>
    shove_back-8aa2208d: le devolvió el golpe a <recipient>
    shove_back-a9eb15c6: <Corey> se tambalea, con cara de susto. A <agent> se le revuelve la tripa.
    shove_back-7072886a: <Corey> da un paso atrás, frotándose el brazo. Todos se quedan mirando.
    shove_back-416456a3: <Corey> casi ni se mueve, y sonríe todavía más.
    shove_back-5ede747e: <Corey> se aparta y se ríe.
    shove_back-f0264605: <agent> resbala y se raspa la rodilla.
    shove_back-64210975: <agent> se ha hecho daño en la muñeca.
    shove_back-ade7f4ae: <agent> siente calor por todo el cuerpo, y empuja a <Corey>.
    shove_back-bbc5dc99: <agent> cierra los ojos y suelta un golpe.
    shove_back-009894c3: <agent> se lanza contra <Corey> con las manos por delante.
    walk_off-0bdff04f: Alejarse
    walk_off-02ab38dc: intentó alejarse
    walk_off-df9b6001: Nadie va detrás.
    walk_off-48acc335: <Corey> se queda atrás, sin nadie con quien meterse.
    walk_off-50a7ad6e: Enseguida pierde de vista a <Corey>.
    walk_off-69ab9611: Pero <Corey> se adelanta y le corta el paso.
    walk_off-a4ce209b: Pero <Corey> le pisa los talones.
    walk_off-0786ae2c: Pero <Corey> le grita algo, y <agent> se para.
    walk_off-27f39871: <agent> se suelta de un tirón y empieza a alejarse.
    walk_off-5027169a: <agent> consigue soltarse y se aleja deprisa.
    walk_off-f0cc8fb5: <agent> se da la vuelta y empieza a alejarse.
    walk_off-79a17433: <agent> echa a andar hacia otros niños.
    walk_off-763da596: <agent> no corre. Se va andando, sin más.
    walk_off-fef9df91: <agent> busca otro sitio donde estar, y va hacia allí.
    breathe-9c9545bf: Mantener la calma
    breathe-4bf1a799: intentó mantener la calma
    breathe-f6c2890d: Eso ayuda.
    breathe-d79bf89a: El nudo de la tripa se le afloja.
    breathe-65324084: El corazón ya le va más despacio.
    breathe-f14aa14a: Y si no es culpa suya, ¿por qué guardarlo en secreto?
    breathe-0b96df3b: Hoy cuesta creerlo.
    breathe-8ce9477f: Pero es difícil, con todo el mundo mirando.
    breathe-ccf50c39: "<agent> respira despacio y piensa: «Esto no es culpa mía»."
    breathe-776b5022: "<agent> cuenta hasta cinco y piensa: «Estoy bien tal como soy»."
    breathe-c056eaeb: "<agent> piensa en ti y se dice: «Tengo a alguien de mi lado»."
    breathe-ceb7b2f9: "<agent> piensa: «Por mucho que lo diga, no es verdad»."
    stay_close-e1d22e8a: Quedarse cerca de <Nadia>
    stay_close-a1ae20a3: se quedó cerca de <Nadia>
    stay_close-40bfbd2d: <agent> busca a <Nadia> con la mirada. <Nadia> lo entiende y se acerca.
    stay_close-e2976501: <agent> se pone al lado de <Nadia>. Ahora son dos.
    stay_close-23483939: <agent> llama a <Nadia>, que viene corriendo.
    stay_close-e5ed4c2e: <agent> ve a <Nadia> y le hace señas. <Nadia> viene enseguida.
    signal-d2050c51: Llamar a <Ms Ellis>
    signal-1759ae9e: llamó a <Ms Ellis>
    signal-6e3127b6: <agent> se tira de la oreja. ¡Es la señal secreta! <Ms Ellis> la ve y viene enseguida.
    signal-55fd57b8: Esta vez <agent> sabe qué hacer. Llama a <Ms Ellis>, que viene enseguida.
    find_words-def530bd: Ensayar qué decir
    find_words-86d57d17: ensayó qué decir
    find_words-a21f6b0d: Sí. Así está bien.
    find_words-bc87774c: El resto todavía no le sale. No pasa nada. Es algo difícil de decir.
    find_words-375928bf: <agent> ensaya en voz baja.
    find_words-0837be19: <agent> prueba a decirlo, muy bajito.
    find_words-799ea22b: Por favor, necesito ayuda. Es por <Corey>...
    find_words-579d6f72: ¿Puedo hablar contigo? Hay algo que me pasa muchas veces...
    look_for_adult-86a32f08: Buscar a <Ms Ellis>
    look_for_adult-804be5d3: buscó a <Ms Ellis>
    look_for_adult-beef5d50: Ahí está, con una taza de té.
    look_for_adult-a75883c7: Por ahí viene, con un montón de libros.
    look_for_adult-1d483a86: Pero <Ms Ellis> está ayudando a un niño pequeño al que le sangra la nariz.
    look_for_adult-faafd75c: Pero <Ms Ellis> está hablando por teléfono en secretaría.
    look_for_adult-a10fdb73: <agent> va a buscar a <Ms Ellis>.
    look_for_adult-9d8fc6e4: <agent> sale en busca de <Ms Ellis>.
    write_note-081f0a12: Escribir una nota
    write_note-e93d95fd: le escribió una nota a <Ms Ellis>
    write_note-9d546ffa: "La echa al Buzón de las Preocupaciones. <Ms Ellis> la lee ese mismo día y contesta: «Has hecho muy bien. Voy a ayudarte»."
    write_note-601cfbb5: No le da tiempo a terminarla. <agent> la guarda bien para mañana.
    write_note-cd9807e2: Así que <agent> saca un lápiz y empieza una nota.
    write_note-53709003: Así que <agent> lo escribe en una nota.
    tell-413f7d1e: Contárselo a <recipient>
    tell-b20d338a: le contó lo del acoso a <recipient>
    tell-e46de1b2: <Corey> no para de meterse conmigo. Es casi todos los días, y quiero que se acabe.
    tell-e6e4b9c3: Necesito ayuda. <Corey> me trata fatal una y otra vez, y no consigo que pare.
    tell-c1e0db87: Ya no me gusta venir al cole. Es por <Corey>.
    listen-2fe03de1: Escuchar
    listen-9ae5f1da: escuchó a <recipient>
    listen-c4a50e55: <agent> deja lo que lleva en las manos y lo escucha todo.
    listen-aa48e5ae: <agent> se agacha y escucha hasta el final.
    listen-d099bd54: Gracias por contármelo. Has sido muy valiente, y voy a ayudarte.
    listen-3e1e9e13: Me alegro mucho de que me lo cuentes. Has hecho bien. Ahora también es cosa mía.
    worry-9748ad48: Preocuparse
    worry-579fa626: se preocupó por haberlo contado
    worry-bc464259: ¿Y si <Corey> se entera de que lo he contado?
    worry-054c673f: No me vas a regañar, ¿verdad?
    put_at_ease-031692f0: Tranquilizar a <recipient>
    put_at_ease-79a17eda: tranquilizó a <recipient>
    put_at_ease-1dc3c58e: No has hecho nada malo, <Jo>. Yo me encargo de que estés a salvo.
    put_at_ease-6912b682: Siempre puedes contarlo. A partir de ahora voy a estar pendiente de ti.
    look_for_friend-ca142081: Buscar a <Nadia>
    look_for_friend-b4d908d1: buscó a <Nadia>
    look_for_friend-d52fae74: Ahí está, enseñándole un escarabajo a alguien.
    look_for_friend-3011ca6f: Pero hoy <Nadia> tiene clase de flauta.
    look_for_friend-2e0862eb: <agent> va a buscar a <Nadia>.
    look_for_friend-b3ab7b7a: <agent> piensa en <Nadia>, y va en su busca.
    ask_for_company-8263ef57: Pedir ayuda a <recipient>
    ask_for_company-3ff5b1b6: pidió ayuda a <recipient>
    ask_for_company-c5637665: <Nadia>, ¿te quedas conmigo cuando <Corey> ande cerca?
    ask_for_company-47de0027: "Es peor cuando estoy <Jo? she: sola | he: solo | sole>, <Nadia>. ¿Puedo ir contigo?"
    promise_to_help-afde0327: Prometer ayuda
    promise_to_help-62847a7b: prometió ayudar a <recipient>
    promise_to_help-077812a7: Sí. Yo quería ayudar, pero no sabía cómo.
    promise_to_help-328247ca: Claro. Desde ahora, tú y yo somos un equipo.
    promise_to_help-bba7fccd: Sí. Perdona por no decírtelo antes. Te lo prometo.
    not_sure-d833f9f1: Pedir tiempo
    not_sure-c651ea91: tuvo demasiado miedo para prometerlo
    not_sure-ae9c78ff: Quiero ayudarte. No es por ti, <Jo>. Yo también tengo miedo. ¿Me lo pides otro día?
    think_it_over-cd05217e: Pensarlo bien
    think_it_over-a38b350a: se quedó pensando
    think_it_over-7ab03751: <agent> suelta el aire despacio. Es como quitarse una mochila muy pesada.
    think_it_over-302f19da: A <agent> aún le tiemblan las manos. Pero ya no es un secreto.
    think_it_over-2f5205a5: <agent> se hace una promesa en voz baja.
    think_it_over-998c4809: No me rindo. Lo volveré a intentar.
    think_it_over-aa2951d9: La próxima vez. Ya casi lo tengo.
    think_it_over-5f529024: <agent> y <Nadia> se dan la mano. Trato hecho.
    think_it_over-69311e01: <agent> se mira las manos. No parece que se haya arreglado nada.
    think_it_over-a2968394: A <agent> aún le late fuerte el corazón. Ahora le da más miedo que llegue mañana.
    think_it_over-2bfddcb3: <agent> no se siente más a salvo que antes.
    think_it_over-b6338b5a: <agent> ha intentado no escuchar. Pero ha oído cada palabra.
    think_it_over-53823886: Cansa mucho hacer como que no te importa.
    think_it_over-1f27a15f: <agent> se lo ha guardado todo dentro. Y ahí sigue.
    think_it_over-2d9d68c1: <agent> siente que ha crecido un poquito.
    think_it_over-04118804: <agent> casi no se cree que lo haya dicho.
    think_it_over-31429b58: <agent> lo dice una vez más, solo para oír cómo suena.
    think_it_over-ff534547: "<agent> está a salvo, por ahora. Pero ¿por qué tiene que ser <agent? she: ella | he: él | elle> quien se vaya?"
    think_it_over-9cef41b7: <agent> busca un rincón tranquilo y espera a que se le calme el corazón.
    think_it_over-9e455905: <agent> ha conseguido irse. Pero no deja de mirar atrás.
    think_it_over-955fd2de: <agent> saca un lápiz y le dibuja un amigo al Capitán Galleta.
    think_it_over-4fb7f633: <agent> se pregunta cuántos días faltan para las vacaciones.
    think_it_over-948572d6: A <agent> le gustaría tener un cohete, como el Capitán Galleta.
    think_it_over-072facec: A <agent> le vuelve a doler la barriga.
    think_it_over-29662dd4: <agent> nota el cansancio hasta en los zapatos.
    think_it_over-f8806e19: <agent> piensa en todo lo que quería decir.
    admire_comic-2a31a59d: Preguntar por el cómic
    admire_comic-f23d473e: preguntó por el cómic
    admire_comic-8944a032: ¿Cómo mueve la cola el Capitán Galleta con el traje espacial?
    admire_comic-0c38a298: ¿Puedo verlo? ¿Cómo pilota un perro un cohete?
    share_comic-90034647: Enseñar el cómic
    share_comic-03aa6049: le enseñó el cómic a <recipient>
    share_comic-32bbaf94: <agent> gira la hoja para que <recipient> la vea.
    share_comic-30877d93: Así, mira. Nadie me lo había preguntado nunca.
    confess-21b03eca: Reconocer que tiene miedo
    confess-3ba4d523: reconoció que tenía miedo
    confess-f2d69c74: Veo lo que hace <Corey>. A mí me pasó en mi otro cole.
    confess-986b5e3c: Odio lo que te hace <Corey>. Pero me da mucho miedo decirlo.
    answer_friend-5ead7ce2: Responder a <recipient>
    answer_friend-7b45d024: lo entendió
    answer_friend-47158387: Creía que nadie se daba cuenta. Me alegro de que me lo digas.
    answer_friend-97598e50: Gracias, <Milo>. Creía que no tenía a nadie.
    answer_friend-6c5def97: Gracias, <Milo>. Seguro que te ha costado decirlo.
    answer_friend-30b8af6f: Me alegro de que me lo digas. Me ayuda saber que estás de mi parte.
    say_sorry-dd735474: Pedir perdón
    say_sorry-81040fc7: le pidió perdón a <recipient>
    say_sorry-622be87f: Siento haberme reído de ti, <Jo>. Luego me sentí fatal.
    say_sorry-09ed650d: <Jo>, esas cosas que dije... No las pienso de verdad. Lo siento.
    ask_why-89750909: Preguntar por qué
    ask_why-578000b2: le preguntó a <recipient> por qué
    ask_why-421fe6f9: Entonces, ¿por qué le seguiste el juego?
    ask_why-409d72d5: Antes nos llevábamos bien. ¿Por qué lo hiciste?
    explain_why-6076aefd: Explicarse
    explain_why-69e0ea96: se explicó
    explain_why-1c7c343c: Pensé que, si no, luego me tocaría a mí. Tú no hiciste nada.
    explain_why-0960018e: Me daba miedo que me dejaran de lado. Ya sé que no es excusa.
    take_it_in-de3cd7d5: Escuchar hasta el final
    take_it_in-fcc7a415: escuchó a <recipient> hasta el final
    take_it_in-d09c6ecb: Me dolió mucho. Pero gracias por pedirme perdón.
    take_it_in-31b29974: Vale. Pero no se lo vuelvas a hacer a nadie.
    bring_it_up-649e5f71: Sacar el tema
    bring_it_up-e886cc19: habló de <Jo> con <recipient>
    bring_it_up-5d2ce215: <Jo> ya nunca sonríe. Creo que deberíamos contárselo a <Ms Ellis>.
    bring_it_up-44a17671: No dejo de pensar en <Jo>. ¿Y si se lo contamos a alguien?
    fear_telling-f94a0399: Dudar si contarlo
    fear_telling-4639fc8a: dudó si contarlo
    fear_telling-3278af88: Pero ¿eso no es chivarse?
    fear_telling-9c132454: ¿No dirán que nos hemos chivado?
    persuade-3bea2d55: Convencer a <recipient>
    persuade-c4276e34: le propuso a <recipient> ir a contarlo
    persuade-811f3c55: Chivarse es meter a alguien en un lío. Esto es sacar a alguien de un lío. ¿Vienes?
    come_along-326ea34f: Ir también
    come_along-de690ee2: aceptó contarlo
    come_along-2c8617cc: Vale. Pero llamas tú.
    come_along-05a73765: Está bien. Ojalá alguien lo hubiera hecho por mí.
    not_today-b8595f0e: Dejarlo para otro día
    not_today-99651501: dejó para otro día lo de contarlo
    not_today-dbb99301: Tienes razón, ya lo sé. Solo necesito un día más para atreverme.
    knock-398b5e3e: Llamar a la puerta
    knock-abda59eb: llamó a la puerta
    knock-95090010: <agent> llama. La puerta se abre y ahí está <Ms Ellis>.
    report-dc794ca9: Contárselo a <recipient>
    report-53b4bd80: le contó a <recipient> lo que habían visto
    report-9a97142d: <Corey> no para de meterse con <Jo>. Lo hemos visto muchas veces.
    report-b3a79582: "Es por <Jo>. <Corey> no <Jo? she: la | he: lo | le> deja en paz, y no es justo."
    thank_them-ce67a9e1: Darles las gracias
    thank_them-ddbb9eea: le dio las gracias a <recipient> por contarlo
    thank_them-d8c8caa7: Gracias por venir a contármelo. Eso es amistad de verdad. Voy a ayudar a <Jo>.
    notice-22bcfa73: Fijarse en <recipient>
    notice-51746e27: se fijó en <recipient>
    notice-aa1051b1: Hace tiempo que no veo al Capitán Galleta, <Jo>. ¿Va todo bien?
    notice-2a32d7f9: Últimamente hablas muy poco, <Jo>. ¿Te pasa algo?
    open_up-ee624c72: Contárselo a <recipient>
    open_up-caadb630: le contó a <recipient> lo del acoso
    open_up-9ad11e5d: <agent> piensa en ti y respira hondo.
    open_up-d2607309: Es <Corey>. Siempre se mete conmigo, y no consigo que pare.
    say_fine-9882d447: Guardárselo
    say_fine-264af4dc: aún no pudo decirlo
    say_fine-e1991549: Las palabras están a punto de salir.
    say_fine-da7422c0: Es que... me cuesta decirlo.
    say_fine-fc85c047: Sí que pasa algo. Pero no sé por dónde empezar.
    leave_door_open-7e029d56: Darle tiempo a <recipient>
    leave_door_open-9f48f82b: le dio tiempo a <recipient>
    leave_door_open-90cd5ea3: No hay prisa. Puedes decirlo, escribirlo o dibujarlo. Nadie te va a regañar.
    leave_door_open-35a4ebb2: No te preocupes. Cuando tú quieras, te escucharé y te ayudaré.
    take_heart-5dbadca2: Animarse
    take_heart-2b0a1be6: se animó
    take_heart-c78e877c: A <agent> se le quita un poco de peso de encima.
    take_heart-d117ec21: ¿Puedo dibujarlo? Podría traerlo el lunes.
    take_heart-36e5e686: ¿Puedo venir a verte el lunes?
    invite_talk-5afb25ff: Preguntarle a <recipient> qué pasa
    invite_talk-be675e7e: le preguntó a <recipient> qué pasaba
    invite_talk-9adfabf0: Han venido a verme unas personas a las que les importas, <Jo>. ¿Qué tal van las cosas con <Corey>?
    invite_talk-9ecb315e: He estado pensando en ti, <Jo>. ¿Qué ha sido lo peor?
    pour_out-5725c574: Contarlo todo
    pour_out-4eaab8f8: se lo contó todo a <recipient>
    pour_out-24da9a6f: <Corey> se rio de mi cómic. Ahora no me gusta dibujar si alguien me ve.
    pour_out-3fad510f: <Corey> se ríe de cómo leo. Ahora me da miedo levantar la mano.
    pour_out-0a4d7bb4: <Corey> se burló del gorro de la abuela. Ahora me pongo fatal al llegar a la puerta del cole.
    pour_out-4bde0cdb: <Corey> me deja de lado delante de todos. Es como si yo no existiera.
    pour_out-ef5a75af: <Corey> le dijo a todo el mundo que tengo pulgas. No me lo quito de la cabeza.
    pour_out-7d7ebc77: <Corey> me agarra cuando no mira ningún adulto. Tengo miedo todo el rato.
    ask_why_me-59353b94: Preguntar por qué
    ask_why_me-e20bb9db: preguntó por qué
    ask_why_me-2ff7d2c2: ¿Por qué a mí? ¿Es por algo que he hecho?
    ask_why_me-122ae987: ¿Hay algo malo en mí?
    reassure-402015ec: Tranquilizar a <recipient>
    reassure-849d2d08: tranquilizó a <recipient>
    reassure-566c8652: No, <Jo>. Fue <Corey> quien decidió hacerlo. Nada de esto es culpa tuya.
    reassure-67f6065f: No. Para nada. Nadie merece que lo traten así.
    make_plan-2597c74d: Hacer un plan
    make_plan-4b742786: hizo un plan con <recipient>
    make_plan-622a1da5: "Este es mi plan: voy a estar cerca y voy a hablar con <Corey>."
    ask_what_if-c06306c7: Preguntar qué hacer
    ask_what_if-343736a3: preguntó qué hacer
    ask_what_if-3d174a9b: ¿Y si te necesito y no me salen las palabras?
    ask_what_if-b06fff39: ¿Y si pasa otra vez y no me atrevo a gritar?
    agree_sign-09e6edd2: Acordar una señal
    agree_sign-c2b953f9: acordó una señal secreta
    agree_sign-1942b7ed: Pues tírate de la oreja, así. Será nuestra señal secreta.
    step_in-6602c360: Intervenir
    step_in-86d9544c: intervino
    step_in-969b846a: Comprueba que <Jo> está bien y luego se lleva aparte a <Corey> y a <Lexi>.
    step_in-97bc0a7b: Esto se acaba ahora mismo, <Corey>. Ven aquí, por favor.
    step_in-14fd51a2: Ya basta, <Corey>. Aquí no tratamos así a nadie.
    ask_what_happened-1e5125d7: Preguntar qué ha pasado
    ask_what_happened-33fcb1c5: le preguntó a <recipient> qué había pasado
    ask_what_happened-2a28703c: <Corey>, cuéntame qué está pasando con <Jo>.
    ask_what_happened-91934b40: Sé cómo has estado tratando a <Jo>. ¿Qué tienes que decir, <Corey>?
    make_excuse-14d09448: Poner una excusa
    make_excuse-c46c2506: puso una excusa
    make_excuse-ca0ad33d: Solo era una broma.
    make_excuse-6eeca061: Solo nos estábamos divirtiendo.
    make_excuse-cfd20d26: Solo es un juego. Todos se ríen.
    come_clean-44f9284a: Decir la verdad
    come_clean-279df623: dijo la verdad
    come_clean-6409f20d: Pero <Jo> nunca se reía. Y yo seguí el juego. Sabía que estaba mal.
    come_clean-29597bfd: A <Jo> no le hacía gracia. Lo hicimos muchas veces. Yo también.
    name_it-7a29ac80: Llamarlo acoso
    name_it-1adad535: le dijo a <recipient> que eso era acoso
    name_it-6aaaa9fd: Hacer daño a alguien a propósito, una y otra vez, es acoso. ¿Cómo te sentirías tú, <Corey>?
    name_it-25808477: Solo es divertido si lo es para todos. Esto es acoso. ¿Cómo crees que se siente quien lo sufre?
    own_up-122d7f1f: Reconocerlo
    own_up-50289ac5: lo reconoció
    own_up-a8302c49: <agent> se queda un buen rato en silencio.
    own_up-2c07d13a: Fatal, supongo. Es que me gustaba que los demás se rieran.
    own_up-2ab524be: Mal. Muy mal. No quería ni pensarlo.
    sulk-59e18250: Enfurruñarse
    sulk-aa1ca4d5: se enfurruñó
    sulk-d03db326: <agent> se encoge de hombros. Pero no es capaz de mirar a <Ms Ellis>.
    sulk-dac2e92a: <agent> arrastra un pie y no dice nada. Sabe la respuesta.
    set_rule-2c3b2c60: Ponerle fin
    set_rule-158ba4ae: puso fin al acoso
    set_rule-e738ac2e: Esto se acaba hoy. Llamaré a tu casa y estaré pendiente cada día. Y te ayudaré a hacerlo mejor.
    set_rule-a8659f9d: Esto se acaba ya, y todos los adultos estaremos pendientes. Puedes hacerlo mejor, y yo te ayudaré.
    give_word-bef40aab: Aceptar parar
    give_word-961f86f1: aceptó parar
    give_word-86f74759: No lo haré más. De verdad.
    give_word-f76a7c81: Vale, vale. No lo haré más.
    close_ranks-25fd7e51: Apoyar a <Jo>
    close_ranks-969ea8f5: apoyó a <Jo>
    close_ranks-2cd7ef39: <agent> se pone al lado de <Jo>.
    close_ranks-232f4210: Ya nos hemos cansado, <Corey>. Si te metes con <Jo>, te metes con todos.
    close_ranks-0935b6cf: <agent> también se levanta, y el resto de la mesa hace lo mismo.
    close_ranks-8ecc48a3: Toma mi cuchara, <Jo>.
    give_up-44ed200b: Rendirse
    give_up-bc5cd725: se rindió
    give_up-9937ec06: <agent> mira las caras, una por una. Nadie sonríe. Despacio, se sienta.
    give_up-a5a35bbb: Vale. No lo haré más.
    apologise-7b380ea7: Pedir perdón
    apologise-903de168: le pidió perdón a <recipient>
    apologise-51ea1172: <agent> se acerca con las manos en los bolsillos.
    apologise-add519dd: Siento lo que hice. Tu cómic está muy bien. Ojalá yo dibujara así.
    apologise-a868a299: Me porté fatal contigo, y tú no me habías hecho nada. Lo siento.
    keep_away-31dc50a8: No acercarse
    keep_away-37b42647: no se acercó
    keep_away-c2fb7bfb: <agent> pasa con un balón. Todavía le cuesta pedir perdón. Pero deja en paz a <Jo>.
    accept_sorry-ba35ec12: Aceptar las disculpas
    accept_sorry-a1c6a9a4: aceptó las disculpas
    accept_sorry-99cd2892: Gracias. No hace falta que nos hagamos amigos. Pero podemos estar en paz.
    need_time-3e6a5601: Pedir tiempo
    need_time-03c49f9d: necesitó más tiempo
    need_time-8e81ddde: Todavía no puedo decirte que no pasa nada. Pero me alegro de que lo hayas dicho.
    ask_to_read-ff131fea: Pedir salir en el cómic
    ask_to_read-7a34cd32: pidió salir en el cómic
    ask_to_read-8006105f: ¡Hazme sitio, <Jo>! ¿Puedo salir en el próximo?
    ask_to_read-7b958549: ¿Ese es el nuevo, <Jo>? ¿Salgo yo?
    ask_to_read-8e8db3e2: ¿Y yo? ¿Puedo ser un extraterrestre?
    ask_to_read-40d36fea: ¿Hay sitio para mí? Podría ser un extraterrestre.
    draw_them_in-a5c71d46: Dibujarlos en el cómic
    draw_them_in-095505c0: dibujó a <recipient> en el cómic
    draw_them_in-0136216f: Sales en la página dos. Tú pilotas el cohete.
    draw_them_in-4fa55017: Puedes tener tres cabezas. Y las tres cuentan chistes.
    draw_them_in-5eb6b26d: ¡Sí! Uno simpático, con seis brazos para sujetar la merienda.
    check_in-77fdaa19: Ver cómo está <recipient>
    check_in-fbfecd2d: fue a ver cómo estaba <recipient>
    check_in-b8f9cf51: ¿Qué tal el recreo hoy, <Jo>?
    check_in-e481a391: Solo vengo a ver cómo estás, <Jo>. ¿Qué tal va todo?
    feel_safe-5ce17fb3: Responder
    feel_safe-79b0f6c2: se sintió a salvo
    feel_safe-f8c56d63: <agent> lo piensa y sonríe de oreja a oreja.
    feel_safe-9dd85366: Bien. Muy bien. Ya no me duele la barriga.
    feel_safe-2472f192: ¡Bien! Ojalá el recreo durara más.
    helper_goes-2455b42c: <Lexi> se va por el otro lado.
    helper_goes-e06a761f: <Lexi> no va detrás.
    helper_goes-fb5d0965: <Lexi> va detrás, despacio.
    helper_goes-1c41c58f: <Lexi> también se va, pero mira atrás.
    helper_goes-1e752d23: <Lexi> corre detrás.
    helper_goes-78c3e38c: <Lexi> también se va.
    helper_goes-4152eb35: <Lexi> se va detrás.
    afterwards-c587d60a: <Ms Ellis> cumple su palabra. Está pendiente al día siguiente, y al otro, y al otro.
    afterwards-b46b697a: Esa noche, <Jo> se lo cuenta también a papá y a la abuela. Los dos le dan un abrazo enorme.
    afterwards-b0aba032: Suena el timbre. <Jo> guarda el cómic en el fondo de la mochila.
    afterwards-15be7ef6: Esa tarde, <Jo> se sabe todas las respuestas. No levanta la mano ni una vez.
    afterwards-6d309050: El gorro verde pasa el resto del día en el bolsillo de <Jo>.
    afterwards-7c193ce9: <Jo> ya no tiene hambre. La patata larga acaba en la basura.
    afterwards-1378f491: Suena el silbato. Los guantes de portero siguen limpios.
    afterwards-e7e67165: "De camino a casa, papá pregunta: «¿Qué tal el cole?». <Jo> dice: «Bien»."
    afterwards-93b66433: En música hay una silla vacía al lado de <Jo>. Los cuchicheos duran todo el día.
    afterwards-518b70d8: <Jo> se baja la manga para tapar donde le duele.
    afterwards-a0ab8f9a: En casa, <Jo> seca el cómic en el radiador. El Capitán Galleta se ha quedado todo arrugado.
    afterwards-ea614f21: <Corey> se pasa el resto del día mirando mal a <Jo>. Esto no ha terminado.
    afterwards-4d50f560: Más tarde, <Jo> ve a <Corey> cuchicheando y señalando. Esto no ha terminado.
    afterwards-8f0c49f7: Ahora <Corey> se ha enfadado y busca cómo vengarse.
    afterwards-9555defe: Por hoy se ha acabado. Pero solo por hoy.
    afterwards-7ec0aacb: <Corey> no se acerca en todo el resto del día.
    afterwards-919c5823: El resto del día es tranquilo. <Jo> espera que siga así.
    afterwards-7db647c1: Ese día no pasa nada más. Aun así, <Jo> sigue alerta.
    hope-48ff72c9: "Esa noche, la abuela pregunta: «¿Qué te pasa, cariño?». <Jo> respira hondo y empieza a contárselo. Desde ahora, las cosas pueden ir a mejor."
    hope-e9a3ac19: Esa noche, <Jo> empieza un cómic nuevo. Es una historia real, y es para <Ms Ellis>. Desde ahora, las cosas pueden ir a mejor.
    who_to_tell-48e8e1cc: Si alguna vez te acosan a ti o a alguien que conoces, cuéntaselo a <lesson.adult>. Nunca es culpa tuya. [helpline]
    helpline-790877b0: "También puedes pedir ayuda por teléfono: <lesson.helpline>."
    talk-af555876: Hola. Lo has visto, ¿verdad? Pasa casi todos los días.
    talk-8d9a429b: Ah, eres tú. Qué bien.
    talk-d7b954a6: Por fin te encuentro.
    talk-ad398cf5: Hola. ¿Tienes un momento?
    talk-bc270d0c: Tenía ganas de verte.
    talk-3448cd43: ¿Sabes qué? ¡Se lo he contado a <Ms Ellis> y me va a ayudar!
    talk-e0811271: ¿Sabes qué? ¡Le he escrito a <Ms Ellis> y me va a ayudar!
    talk-193318de: Hola. Me alegro de que <Ms Ellis> ya lo sepa.
    talk-862e4b97: <Ms Ellis> dice que no es culpa mía. Hasta tenemos una señal secreta.
    talk-9716564f: ¿Qué hago si <Corey> empieza otra vez?
    talk-898bc732: Si vuelve a pasar, ¿qué hago?
    talk-27d953a6: Confío en ti. ¿Qué crees que debería hacer?
    talk-f44ff937: No sé cómo hacer que pare. ¿Qué hago?
    talk-8ef0b537: ¿Y ahora qué hago?
    talk-5b829a89: ¿Tú qué harías ahora?
    talk-b15d7d8f: Solo quiero que pare. ¿Qué puedo probar?
    talk-072f2b92: ¿Qué crees que debería hacer mañana?
    talk-b7d0f38e: ¿Tienes otra idea?
    talk-9b5d1bb8: ¿Qué más puedo probar?
    talk-b7385c46: ¿Hay alguna otra manera?
    talk-aa8054f5: Gracias por escucharme, de todas formas. Me ayuda.
    talk-6e7c2fd1: Tengo que irme. Qué bien poder contar contigo.
    talk-b19316f2: No pasa nada. Solo hablar ya me sienta bien.
    talk-06a1de38: Hasta mañana. Gracias por estar aquí.
    talk-363a2d85: No sé si te he entendido. ¿Quieres decir esto?
    talk-8956bb9d: Perdona, no te entiendo. ¿Puedes decirlo de otra manera o elegir una idea?
    talk-07f09061: Eso parece muy difícil, y mereces ayuda. Ninguna persona lee lo que escribes aquí, así que, por favor, cuéntaselo hoy a <lesson.adult>. Si te pasa a ti o a alguien que conoces, nunca es culpa tuya ni de esa persona. [helpline]
    tell_adult-c6a3a00a: Cuéntaselo a un adulto
    tell_adult-6cd9f50e: Le dices a <self> que se lo cuente a un adulto.
    tell_adult-c196c729: Sí. Avisaré a <Ms Ellis> enseguida.
    tell_adult-6aca0319: Tienes razón. Puedo pedir ayuda todas las veces que haga falta.
    tell_adult-e2191551: Me da miedo. Pero esto no puedo arreglarlo sin ayuda. Probaré con <Ms Ellis>.
    tell_adult-cbcb42e9: ¿Eso no es chivarse? No... es pedir ayuda. Vale, lo intentaré.
    tell_adult-2ebefaa0: Tienes razón. Seguiré intentándolo hasta que alguien me escuche.
    tell_adult-20494788: Ya me lo dijiste, y estuve a punto. Puedo hacerlo.
    tell_adult-a9f902f2: Fue idea tuya. Me ha costado, pero me alegro un montón de haberlo hecho.
    tell_adult-b1531c59: Intenté avisar a <Ms Ellis>, pero todo pasó demasiado rápido.
    tell_adult-f21cce2c: "Casi lo cuento. <Ms Ellis> estaba <Ms Ellis? she: ocupada | he: ocupado | ocupade>, y no me dio tiempo a terminar la nota."
    tell_adult-93457b23: Aún no se lo he contado a <Ms Ellis>. No me salían las palabras. Pero ya he dado el primer paso.
    tell_adult-5b9eccfe: Tenías razón con lo de los adultos. Ayudan de verdad.
    tell_adult-1cdfd19c: Esta vez no he llamado a <Ms Ellis>. Pero sé que puedo hacerlo.
    tell_adult-32e3da31: Todavía no he tenido ocasión de contárselo a nadie.
    ask_friend-359df472: Pide ayuda a un amigo
    ask_friend-1ef8987f: Le dices a <self> que pida ayuda a un amigo.
    ask_friend-a2b02948: <Nadia> me dijo que se lo pidiera otro día. Vale, lo haré.
    ask_friend-673597b9: Vale. A lo mejor ahora <Nadia> se atreve.
    ask_friend-0f6d1fe6: A <Nadia> no le gustan las injusticias. Podría pedírselo.
    ask_friend-e005094c: Entre dos sería más fácil. Probaré con <Nadia>.
    ask_friend-6b7d6b27: Vale. A ver si <Nadia> quiere quedarse conmigo.
    ask_friend-f82d2592: Sí. Me quedaré cerca de <Nadia>.
    ask_friend-831073b1: <Nadia> me lo prometió. No nos separaremos.
    ask_friend-7a58721a: Buena idea. Al lado de <Nadia> me siento más valiente.
    ask_friend-756ccba5: ¡Se lo he pedido a <Nadia> y ha dicho que sí!
    ask_friend-2d6ec93d: <Nadia> se quedó a mi lado. Entre dos no se pasa tan mal.
    ask_friend-5001199c: "Esta vez no estaba <Jo? she: sola | he: solo | sole>. Eso me ayudó mucho."
    ask_friend-e484b3fa: Se lo he pedido a <Nadia>. Quiere ayudar, pero también tiene miedo.
    ask_friend-1cf97ccf: "Busqué a <Nadia>, pero no <Nadia? she: la | he: lo | le> encontré."
    ask_friend-76c461ff: <Corey> no se me ha acercado desde que hablé contigo.
    ask_friend-95e767ad: No llegué a tiempo hasta <Nadia>.
    ask_friend-4b2437d4: Esta vez no he podido pedírselo a <Nadia>.
    stand_up-f165a538: Dile “¡Para!”
    stand_up-86cb10d0: Animas a <self> a decirle a <Corey> que pare.
    stand_up-2ca19ade: No puedo. Hoy no. Con tanto miedo, la voz se me hace pequeñita.
    stand_up-5cc58989: Me gustaría. Pero todavía estoy temblando de la última vez.
    stand_up-265dd847: Lo he intentado una y otra vez. Si se lo digo solo yo, <Corey> no hace caso.
    stand_up-6609fc25: Ya me lo dijiste, y lo intenté. Esta vez lo diré más alto.
    stand_up-9fd3836f: ¿Sigues pensando eso? Pues ensayaré todavía más.
    stand_up-53ce2a5d: La otra vez tenías razón. Puedo volver a hacerlo.
    stand_up-0f4ea88b: Eso me dijiste la otra vez, y me ayudó. Vale.
    stand_up-932ab910: Vale. Esta noche ensayaré delante del espejo.
    stand_up-209d56d2: Alto y claro. Lo intentaré.
    stand_up-2b17ed96: A lo mejor me tiemblan las rodillas. Pero lo diré.
    stand_up-e42892a5: Está bien. Sacaré mi voz más fuerte.
    stand_up-1ab4a596: ¡Le dije a <Corey> que parara, y paró! Al menos por hoy.
    stand_up-d953d014: ¿Me has oído? ¡Lo he dicho en voz alta!
    stand_up-d3b47c7c: Esta vez ha funcionado. El corazón me iba a mil.
    stand_up-d6ecd668: Le dije que parara, pero <Corey> se puso a imitar mi voz. Aun así, me alegro de haberlo dicho.
    stand_up-4ad1f9ed: Le dije que parara, y <Corey> hizo como que no me oía. Pero los demás sí me oyeron.
    stand_up-f2573e89: Le dije que parara, y <Corey> se lo tomó a risa.
    stand_up-a8ffa937: Sí que lo dije. Pero <Corey> no quiso escuchar.
    stand_up-54eec1b1: Levanté la cabeza, pero no me salieron las palabras.
    stand_up-333cc5a9: <Corey> no se me ha acercado desde que hablé contigo.
    stand_up-dd40620a: Esta vez no he llegado a decir «para».
    ignore-2a0f50a6: No hagas caso
    ignore-5360d268: Le dices a <self> que no haga caso a <Corey>.
    ignore-40f541d4: Lo intento siempre, y <Corey> se porta cada vez peor.
    ignore-37043657: Llevo un montón de tiempo sin hacer caso. Y no se acaba.
    ignore-65e7221d: Ya me lo dijiste, y <Corey> volvió igual. Pero probaré una vez más.
    ignore-cdca6e46: ¿Otra vez? La última vez no se acabó con eso. Pero vale.
    ignore-32852845: Vale. Haré como que no oigo.
    ignore-c4a71eb0: A lo mejor <Corey> se aburre. Lo intentaré.
    ignore-c171a4cf: Está bien. Haré como que no me importa.
    ignore-424eae4e: Lo intentaré. Pero es difícil.
    ignore-4daf8e08: No hice caso, y <Corey> se fue. Pero volverá.
    ignore-4ee29506: Esta vez <Corey> se aburrió. Pero me dolió igual.
    ignore-da604e01: Ha parado un rato. Pero sé que empezará otra vez.
    ignore-f38fda8b: No hice caso, pero <Corey> siguió.
    ignore-e20ee5d5: Intenté no hacer caso. Y <Corey> gritó todavía más.
    ignore-1dce5efa: No dije nada, pero aquello no paró.
    ignore-8a9856c9: <Corey> no se me ha acercado desde que hablé contigo.
    ignore-b5eefb5a: Pensaba no hacer caso. Pero todo fue demasiado rápido.
    hit_back-d85c31f7: Devuelve el golpe
    hit_back-753257ae: Le dices a <self> que se la devuelva a <Corey>.
    hit_back-b52e1256: No. Ahora me ayuda <Ms Ellis>. No necesito pelearme.
    hit_back-55882112: No puedo. Me da demasiado miedo. ¿Y si me hace daño?
    hit_back-6fccffda: No. Tiemblo solo de pensarlo.
    hit_back-06a45e30: Tengo demasiado miedo. Sería todavía peor.
    hit_back-b7687474: Otra vez no. Ya lo probé, y fue peor.
    hit_back-90c3b7d2: Ya me lo dijiste, y no arregló nada. No sé. A lo mejor.
    hit_back-82730241: Rabia no me falta. No me gusta, pero a lo mejor lo hago.
    hit_back-ac9e2385: Alguien podría hacerse daño... pero vale. Puede que lo haga.
    hit_back-7c66c436: No sé. A lo mejor, si empieza <Corey>.
    hit_back-c1aabbf7: No sé si eso está bien. Pero es que ya no aguanto más.
    hit_back-0ebafa92: Devolví el golpe, y <Corey> se fue. Pero ahora quiere vengarse.
    hit_back-c3c57740: Devolví el golpe. Creía que me sentiría bien, pero me siento fatal. Y esto no ha terminado.
    hit_back-c5844dd3: Devolví el golpe, y ahora es una pelea. Yo nunca quise pelear.
    hit_back-f0758017: Probé a devolver el golpe. Y fue todavía peor.
    hit_back-757a8d8a: Devolví el golpe, y <Corey> se rio de mí.
    hit_back-aa2233e2: <Corey> no se me ha acercado desde que hablé contigo.
    hit_back-c7bc59a9: Esta vez no le he pegado a <Corey>. No quiero que nadie se haga daño.
    walk_away-2f051bf0: Aléjate
    walk_away-5cf3f170: Le dices a <self> que se aleje.
    walk_away-bca5677c: Quiero quedarme donde <Ms Ellis> pueda verme.
    walk_away-49afd589: Lo intento siempre. <Corey> no deja que me vaya.
    walk_away-9854fc85: Ya no me queda adónde ir.
    walk_away-fd5e77eb: Ya me lo dijiste. Esta vez me iré por otro lado.
    walk_away-300c1ee3: Está bien, una vez más. Me iré antes.
    walk_away-40ea461f: ¿Como me dijiste la otra vez? Así pude salir de allí. Vale.
    walk_away-e36b800b: Vale. No tengo por qué quedarme a escuchar.
    walk_away-48e47009: Iré adonde haya más gente.
    walk_away-c70f650d: Está bien. Cabeza alta, y a caminar.
    walk_away-c032ae08: Sí. Eso mis pies saben hacerlo.
    walk_away-98e0b6ec: Me alejé, y funcionó. Pero no puedo estar siempre alejándome.
    walk_away-304ecf4e: Esta vez pude irme. Ojalá no tuviera que hacerlo.
    walk_away-f8d50f26: Me fui sin más. Me sentí mejor que si me hubiera quedado.
    walk_away-da4da9d3: Intenté alejarme, pero <Corey> se me puso delante.
    walk_away-334690b6: Sí que me alejé. Pero <Corey> me siguió.
    walk_away-bbbe0b2d: Empecé a irme, pero <Corey> gritó y se me pararon las piernas.
    walk_away-bb600dd9: <Corey> no se me ha acercado desde que hablé contigo.
    walk_away-9ba47beb: No tuve ocasión de alejarme.
    stay_calm-193cb4e7: Mantén la calma. No es culpa tuya
    stay_calm-0767d6d8: Le dices a <self> que mantenga la calma y que no es culpa suya.
    stay_calm-7a4bb5ea: Ya me lo dijiste. Estoy empezando a creerte.
    stay_calm-f9ef44bc: Me acuerdo. Me ayuda oírlo otra vez.
    stay_calm-fb2bd3de: Gracias. Necesitaba que alguien me lo dijera.
    stay_calm-d89d86ae: Respirar despacio. No es culpa mía. Intentaré acordarme.
    stay_calm-06f22687: Me lo escribiré en la mano para que no se me olvide.
    stay_calm-448c49f8: Eso me ayuda. Me acordaré de ti diciéndolo.
    stay_calm-240ae855: Mantuve la calma. <Corey> no paró, pero me sentí más fuerte.
    stay_calm-bc34b21e: Me acordé de lo que me dijiste, y me dolió un poco menos.
    stay_calm-cf3a5ebb: Respirar despacio me ayudó. Pero sigo queriendo que esto pare.
    stay_calm-2de47c79: Respiré despacio. Pero todos me miraban, y no conseguí creerme las palabras.
    stay_calm-2e55c60d: He estado pensando en lo que me dijiste.
    lesson-01147181: tu profe
    lesson-13852cac: Acoso físico
    lesson-c9d410cc: Reconocer el acoso verbal, físico y social, y distinguirlo de una broma o de una discusión.
    lesson-ae0616d3: Imaginar cómo se siente quien sufre acoso y saber que nunca es culpa suya.
    lesson-5687bce8: Comparar formas de responder y ver que algunas pueden ayudar un día sin acabar con el acoso.
    lesson-731d9d21: Observar cómo influyen en lo que pasa después quienes se suman, miran hacia otro lado o alzan la voz.
    lesson-42b2b978: Nombrar a una persona adulta a quien contárselo y saber que hay que insistir hasta que alguien ayude.
    lesson-c7a1750d: "Acordad unas normas básicas: nada de nombres reales, y cualquiera puede salir un momento. Indica con quién puede hablar el alumnado después."
    lesson-c543bda9: Jugad la historia individualmente, por parejas o con toda la clase. El alumnado da consejos entre escena y escena.
    lesson-0dbda073: Comentad dos o tres de las preguntas. Comparad lo que ha pasado en las distintas historias.
    lesson-8314a978: El alumnado completa la ficha y responde a las preguntas de salida. Terminad con algo tranquilo.
    lesson-726dd9df: "Acordad unas normas básicas: nada de nombres reales, y cualquiera puede salir un momento."
    lesson-1c6837af: Jugad la historia con toda la clase y votad cada decisión a mano alzada.
    lesson-3f680e7c: Pregunta qué ayudó por un día y qué ayudó para siempre.
    lesson-75c842fa: El alumnado responde a las preguntas de salida.
    lesson-19cac13f: ¿Qué tipos de acoso habéis visto? ¿Puede ser acoso aunque no se toque a nadie?
    lesson-ec867e36: ¿Cómo se sabe que algo no es «solo una broma»?
    lesson-5446bca2: ¿Qué consejos habéis dado? ¿Ayudaron por un día o para siempre?
    lesson-40d26840: ¿Por qué puede costar contárselo a un adulto? ¿Qué podría hacerlo más fácil?
    lesson-e7b10321: ¿Qué diferencia hay entre chivarse y pedir ayuda?
    lesson-f685161d: ¿Por qué hubo quien se sumó o miró hacia otro lado? ¿Qué otra cosa podrían haber hecho sin ponerse en peligro?
    lesson-d9fd1d7f: ¿Qué puede salir mal si devuelves el golpe? ¿Y si lo único que haces es no hacer caso?
    lesson-1ec5db16: ¿Tiene que perdonar quien ha sufrido acoso? ¿Qué podría ayudar a cambiar a quien ha acosado?
    lesson-a3b1c925: ¿A quién se lo podríais contar en el colegio? ¿Y en casa?
    lesson-56036dd2: Escribe una cosa que alguien dijo o hizo para hacer daño. ¿Cómo supiste que no era una broma?
    lesson-0fe99972: ¿Qué consejo diste? ¿Ayudó por un día, para siempre o no ayudó nada?
    lesson-e1228d87: Elige a alguien que vio lo que pasaba. ¿Qué hizo? ¿Qué otra cosa podría haber hecho sin ponerse en peligro?
    lesson-768eb209: Escribe las primeras palabras que podrías decirle a un adulto si necesitaras ayuda.
    lesson-c695ea20: "El acoso es distinto de una discusión porque:"
    lesson-82329c34: "Dos personas adultas a las que se lo podría contar son:"
    lesson-ad6bad6c: Esta semana nuestra clase está aprendiendo sobre el acoso escolar. Jugamos una historia breve, «El recreo», en la que alguien de la clase sufre burlas, exclusión y, a veces, empujones. Entre escena y escena, el alumnado da consejos y ve qué resultado tienen.
    lesson-8e377e83: La historia nunca culpa a quien sufre el acoso. Muestra que no hacer caso o devolver el golpe no acaba con él, y que contárselo a una persona adulta y apoyarse mutuamente sí puede lograrlo.
    lesson-4c3717ba: Pueden preguntar a su hijo o hija qué consejos dio y a qué personas adultas acudiría. Si les cuenta algo real, escuchen con calma, denle las gracias y díganle que no es culpa suya.
    lesson-eef16c65: Si les preocupa su hijo o hija, o cualquier otro niño o niña, por favor, avísennos.
    lesson-6493fd62: Mantén la calma, escucha y tómatelo en serio. Continúa la conversación lejos del resto de la clase.
    lesson-7a56fc00: Da las gracias al niño o a la niña y dile que no es culpa suya.
    lesson-91976814: No prometas guardar el secreto. Explica a quién se lo vas a contar y por qué.
    lesson-605a8021: Haz solo preguntas abiertas y anota poco después sus palabras exactas.
    lesson-d9f424b9: Sigue los protocolos de protección y contra el acoso de tu centro, e informa ese mismo día a la persona responsable de bienestar y protección.
    lesson-05d60754: No pongas a los menores cara a cara en ese momento. Vuelve a interesarte por el niño o la niña en los días siguientes.
    lesson-cc2f398e: Nada de lo que escribe el alumnado se guarda ni se envía, así que, si alguien revela un caso, no lo sabrás por este programa.
    telling_helped-2a35e6c7: Alguien se lo contó a un adulto
    telling_helped-afe46f2f: Esta vez no quedó en secreto.
    telling_helped-2302f683: Al final, sirvió de mucho.
    upstander-a4ce1f86: <friend> no se quedó mirando
    upstander-f9ec5c08: <friend> lo vio.
    change_of_heart-35d67a2f: <follower> cambia de bando
    change_of_heart-4a8cedce: Al principio, <follower> siguió el juego.
    change_of_heart-d27766af: Eso cambió.
    name-4a0cd7b9: patio
    name-bc20945a: clase
    name-29007d0f: pasillo
    name-7164b688: comedor
    name-c50d7a56: puerta del colegio
    name-d3eb571d: rincón de lectura
    name-f5d025bd: Miss Ellis
    name-3f5fdb56: Contarlo ayudó
    name-94c20ac2: Alguien da la cara
    name-219656ce: Cambio de actitud
    name-c10a9dea: ningún sitio
    name-2a42686a: nada
    name-18a351ba: a oscuras
    name-bc3432e4: con luz
    name-183e3b8a: con mucha luz
    name-397349b2: ninguno
    name-4a4c3df9: ha empezado
    name-d359b4a4: peor
    name-d6a8b486: palabras
    name-0698311f: amigos
    name-a87427bf: distancia
    name-5a6300e9: aburrimiento
    name-07f5c6ea: fuerza
    name-7f62820e: todavía no
    name-6d3d9a6e: ha intervenido
    name-8f67d937: ha preguntado
    name-5c52760b: lo ha explicado
    name-04b1d197: charlar
    name-710e3fd2: seguir la charla
    name-5dd126da: burlarse
    name-59f2d7ed: dejar de lado
    name-95c05199: lanzar un rumor
    name-35bbfcb7: acorralar
    name-b6bcf0af: protestar
    name-cff36e1d: quedarse sin reaccionar
    name-9b0105aa: insultar
    name-b7c2d8e3: poner a los demás en contra
    name-785799c4: empujar
    name-418a106e: llorar
    name-81d96dee: irse presumiendo
    name-7e3ead58: amenazar
    name-bdfd2c78: titubear
    name-a54eeb70: hacer burla
    name-6d1ceeb4: echarse atrás
    name-ac91380e: seguir el juego
    name-4fad6df0: dudar
    name-c7df4ad5: negarse a reír
    name-032b0d2a: defender
    name-115420f3: contenerse
    name-29da21ad: mirar hacia otro lado
    name-874d913b: respaldar
    name-7b16d4d3: consolar
    name-d18f6c1f: tener un detalle
    name-2f3cffc6: dar las gracias
    name-6c87de8d: hacerse preguntas
    name-a7b1983a: hacerse preguntas también
    name-648a0118: ofrecerse a acompañar
    name-309c087a: plantarse
    name-9b746a74: decir «para»
    name-aa79b789: explicar
    name-fa6d4c91: no hacer caso
    name-b595ebcc: devolver el empujón
    name-7d039963: alejarse
    name-2ab6a216: respirar
    name-db502624: quedarse cerca
    name-ff740c95: hacer la señal
    name-96c31ae3: buscar las palabras
    name-9bd533c2: buscar a un adulto
    name-a63af5d1: escribir una nota
    name-aed849d2: contarlo
    name-f119ac55: escuchar
    name-34ec83ce: preocuparse
    name-d2d387ee: calmar
    name-65d9fab2: buscar a un amigo
    name-d9ff5e45: pedir compañía
    name-10400233: prometer ayuda
    name-29510df2: no atreverse aún
    name-5cfe74ca: pensarlo bien
    name-7d5909d8: admirar el cómic
    name-c09d622b: enseñar el cómic
    name-dcbcbae9: sincerarse
    name-3507f5bc: responder a un amigo
    name-d7f11056: pedir perdón
    name-a9154c7b: preguntar por qué
    name-9c8f58c8: explicar por qué
    name-4def9fd2: escuchar hasta el final
    name-ab79b788: sacar el tema
    name-ecea257f: tener miedo de contarlo
    name-7dc92d10: convencer
    name-0cc8bc2a: ir también
    name-2071f19f: hoy no
    name-bafb5e48: llamar a la puerta
    name-d8c66edd: avisar
    name-6b728282: darles las gracias
    name-47f5a84a: fijarse
    name-c3587ffd: abrirse
    name-a77071e7: guardárselo
    name-3563cd1b: dejar la puerta abierta
    name-58c57b57: animarse
    name-99faa9a9: invitar a hablar
    name-bce3012c: desahogarse
    name-e12bdb3d: preguntar «¿por qué a mí?»
    name-4d99696f: tranquilizar
    name-05b40e9c: hacer un plan
    name-e164d58b: preguntar «¿y si...?»
    name-fff594e1: acordar una señal
    name-02ae33a2: intervenir
    name-e333c6d7: preguntar qué ha pasado
    name-8893aa63: poner una excusa
    name-f4230131: decir la verdad
    name-2488c475: llamarlo por su nombre
    name-ed55824a: reconocerlo
    name-03a0549a: enfurruñarse
    name-cec613d6: poner una norma
    name-0aea9eea: dar su palabra
    name-59a7de2b: hacer piña
    name-1069fc71: rendirse
    name-52a75ec5: disculparse
    name-aa3164b6: no acercarse
    name-749ec1f4: aceptar las disculpas
    name-28228b48: necesitar tiempo
    name-71e75bba: pedir salir en el cómic
    name-5b36fcc0: dibujarlos en el cómic
    name-c57aba8d: ver cómo está
    name-73db9ec5: sentirse a salvo
    synonyms-ebf9a506: profe, adulto, profesor, profesora, maestro, maestra, seño, señorita, <Ms Ellis>, director, directora, tutor, tutora, monitor, orientador, docente
    synonyms-f12c2ea8: padres, madre, padre, mama, papa, abuelo, abuela, tio, tia, familia
    synonyms-577e664c: amigo, amiga, compañero, compañera, compi, colega, cuate, <Nadia>, <Milo>
    synonyms-98bc77c7: pegar, golpear, patear, zurrar, atizar
    synonyms-f8b15dfc: empujar, empujon
    synonyms-f60e711d: hablar, platicar, charlar, conversar
    synonyms-f71a991e: alejar, marcharse, escapar, huir
    synonyms-1d14f9e3: valiente, valor, valentia, coraje
    synonyms-18c1a8c0: calmar, relajar, tranquilizar, serenar
    synonyms-25ef28ca: preocupar, agobiar, angustiar
    tell_adult-8d42c14d: diselo a un adulto, cuentaselo a tus padres, habla con la profe, avisa al maestro, pide ayuda a un adulto, pide ayuda, busca ayuda, diselo a alguien, habla con alguien, pide ayuda a alguien, habla con una persona de confianza, diselo a una persona de confianza, ve a direccion, no lo guardes en secreto, no te lo guardes, di que venga un adulto, llama a una linea de ayuda, llama al telefono de ayuda, haz que se entere un adulto, cuentalo, chivate, acusalo, denuncialo, cuenta lo que pasa, escribe una nota, escribe una carta, usa el buzon, deja una nota en el buzon, acusa a <Corey>
    ask_friend-3fbad2f1: pide ayuda a un amigo, busca un amigo, diselo a un amigo, habla con un amigo, pide a un amigo, preguntale a un amigo, llama a un amigo, dile a un amigo que te ayude, quedate con tus amigos, juega con tus amigos, juntate con otros, juega con otros niños, habla con otros niños, busca a otros niños, haz amigos, ten amigos, hazte amiga de alguien, acercate a tus amigos, ve con un amigo, lleva a un amigo, confia en tus amigos, apoyate en tus amigos, come con tus amigos, pasa el recreo con tus amigos, no te quedes sola, busca a alguien con quien jugar, juega con alguien, juega con otra persona, forma un grupo, haz un grupo, apuntate a un club, ve acompañada, busca compañia, busca apoyo, invita a un amigo, busca a alguien que te acompañe, busca a alguien que te defienda, ve donde tus amigos
    stand_up-4ff5ddc4: dile que pare, dile a <Corey> que pare, di basta, basta, dile que no, dile que te deje en paz, dile que no te gusta, defiendete, defiendete con palabras, plantale cara, enfrentate a <Corey>, habla con <Corey>, habla con el, dile como te sientes, dile lo que sientes, dile lo que piensas, dile algo, dile las cosas claras, diselo a la cara, preguntale por que lo hace, pregunta a <Corey>, se valiente, se firme, se fuerte, ten valor, no te dejes, no lo permitas, no te calles, contestale, miralo a los ojos, habla con voz firme, usa una voz firme, usa tus palabras, mantente firme, haz que pare, demuestrale que no tienes miedo, gritale
    ignore-ec0712d8: ignoralo, no hagas caso, pasa de eso, no hagas nada, no digas nada, quedate callado, olvidalo, dejalo pasar, sigue con lo tuyo, no respondas, no escuches, ignora a <Corey>, no reacciones, no lo mires, no le hables, no le sigas el juego, no le sigas la corriente, tapate los oidos, mira para otro lado, ya se cansara, ya se aburrira, que no te importe, que no te afecte, no le demuestres que te molesta, aguanta, deja que hable, no te metas
    hit_back-d7e4db48: pegale, pegale a <Corey>, dale una patada, empujalo, devuelvesela, vengate, hazle lo mismo, pelea, dale su merecido, dale una leccion, insultalo tu tambien, molestalo tu tambien, hazle daño, tirale algo, haz karate, aprende karate, usa los puños, rompele sus cosas, rompele el dibujo, quitale sus cosas, lucha, ojo por ojo
    walk_away-bacf8f02: alejate, vete, alejate de <Corey>, vete a otro sitio, sal corriendo, evitalo, escondete, no te acerques, no te juntes con el, manten la distancia, toma distancia, ve a la biblioteca, vete a la biblioteca, vete a clase, vete al salon, vete al baño, ve a un lugar seguro, vete a un sitio seguro, busca un lugar seguro, busca un sitio tranquilo, cambia de sitio, cambiate de lugar, cambia de mesa, no te quedes ahi, sigue caminando, vete caminando, camina, vete sin decir nada, entra en clase
    stay_calm-9f38b2d1: calmate, manten la calma, respira, respira hondo, cuenta hasta diez, toma aire, no es tu culpa, eres genial, no te preocupes, no estes triste, no llores, no le creas, no te rindas, no pierdas la calma, animo, sonrie, se feliz, se positiva, se tu misma, piensa en cosas bonitas, piensa en algo feliz, piensa en algo bueno, piensa en otra cosa, piensa en algo que te guste, piensa positivo, confia en ti, cree en ti, quierete, cierra los ojos, ten paciencia, controlate, lo que dice no es verdad, el problema es suyo, ten confianza
    language-96ff4105: "«"
    language-8fe47044: "»"
    language-aa5ce570: elle
    language-17638af8: elle
    language-f0a2dde5: su
    language-9f459f89: suyo
    language-cba374bb: sí
    language-7bf125c2: él
    language-fc2710a3: él
    language-cc705145: su
    language-ac823885: suyo
    language-12552fc4: sí mismo
    language-cc69af7a: ella
    language-de6d28ac: ella
    language-1140953c: su
    language-05f87776: suyo
    language-aca411ab: sí misma
    language-200859f3: ello
    language-b56868b1: ello
    language-2a197e15: su
    language-f45ef1ea: suyo
    language-f9184bf3: sí mismo
    language-9c4e14aa: un
    language-74bafbdf: un
    language-3c92fd89: ", dice {speaker}"
    language-e578efce: ", pregunta {speaker}"
    language-fb35f87a: ", le dice {speaker} a {listener}"
    language-900ad0aa: ", le pregunta {speaker} a {listener}"
    language-68b07107: "~"
    language-e8aee980: nadie
    language-0f8ebc9e: alguien
    language-0fcf70eb: "y"
    language-7ecbd34e: "~"
    language-eb8c09c1: "~"
    language-209c2593: mi
    language-7bba8370: mío
    language-421b1b95: mí
    language-53c32b4b: "~"
    language-cb846bc6: "~"
    language-a217f664: tu
    language-a624a5b0: tuyo
    language-0069cf83: ti
    language-ce14da97: "{actor} lo intenta, pero no puede."
    language-d0c301e2: Sí
    language-f37b8aa0: "No"
    language-7b1a6a8e: Seguir como {name}
    language-9764e06b: ¿Quieres decir esto?
    language-f35d730e: No te he entendido. ¿Puedes decirlo de otra manera?
    language-b3da98c2: Eso parece muy difícil, y mereces ayuda.
    language-dbb89208: Eso no puedo hacerlo ahora. ¿Tienes otra idea?
    language-8ddce4c9: Esas palabras pueden hacer daño. Busquemos una idea que no haga daño a nadie.
    language-cfa92970: No pasa nada. Es difícil saberlo. Puedes elegir una de estas ideas.
    language-35ead012: Gracias por estar aquí. Me ayuda. ¿Qué crees que debería hacer?
    language-bc8aa9ff: Ninguna persona lee lo que escribes. Si tú o alguien que conoces está triste o en peligro, cuéntaselo a {adult}.
    language-ced04ec5: "También puedes pedir ayuda aquí: {helpline}."
    language-959e33f5: una persona adulta de confianza
    stage.help.anyone: una persona adulta de confianza
    stage.help.button: ¿Necesitas ayuda?
    stage.help.helpline: También puedes contactar con {helpline}.
    stage.help.tell: Si te pasa algo así, o le pasa a un amigo o una amiga, no es culpa tuya. Por favor, cuéntaselo a {adult}. Querrá ayudarte.
    stage.play.again: Ver otra partida
    stage.play.end: Fin · {label}
    stage.play.quiet: Una pausa.
    stage.play.replay: Jugar otra vez
    stage.play.scene: Escena {number} · {place}
    stage.play.stage: El escenario
    stage.pupil.afresh: Empezar de cero
    stage.pupil.aloud: Leer en voz alta
    stage.pupil.projector: Proyector
    stage.pupil.voice: Voz
    stage.reading.brisk: Ágil
    stage.reading.hurried: Rápido
    stage.reading.slow: Lento
    stage.reading.steady: Normal
    stage.shell.skip: Saltar a los controles de la historia
    stage.story.title: Historia
    stage.tale.aloud: Todos
    stage.talk.label: Tu consejo para {name}
    stage.talk.pass: No lo sé
    stage.talk.tell: Díselo a {name}
    stage.talk.type: Escribe tu consejo…
    stage.transport.back: Atrás
    stage.transport.new-seed: Otra semilla
    stage.transport.next: Siguiente
    stage.transport.pace: Ritmo
    stage.transport.pause: Pausa
    stage.transport.play: Reproducir
    stage.transport.position: Paso {step} de {length}
    stage.transport.restart: Reiniciar
    stage.transport.scrubber: Paso
    stage.transport.seed: Semilla
    stage.play.language: Idioma
