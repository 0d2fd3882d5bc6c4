# A lesson for children of 8 to 12. An episode only sets a scene: who is there, and what Jo was doing. What happens in it comes
# from the characters' reactions, tendencies and plans, and advice makes some of Jo's goals matter more.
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
  nerve: {start: false} # Some days are braver than others. It is drawn afresh for each scene.
  hurt: {start: false}
  mocked: {start: false}
  spoke: {start: false} # Has spoken up in this scene.
  ally: {start: false} # Is on Jo's side, and has said so.
  sorry: {start: false}
  # The rest are Jo's.
  resolved: {start: false} # Has taken advice since the last trouble.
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
    dispositions: {shame: {half_life: 60}}
    reactions:
      - {tags: [bullying], when: agent == self, desirability: 3, for_other: -4, other: Jo}
      - {action: join_in, desirability: 3}
      - {tags: [brave], when: world.turned != nothing, desirability: -3, fear: 2}
      - {tags: [hitting], desirability: -4, praiseworthiness: -5, fear: "if(world.turned == force, 4, 0)"}
      - {action: refuse_to_laugh, desirability: -3}
      - {action: step_in, desirability: -4, fear: 4}
      - {tags: [owning_up], when: agent == self, desirability: -3, praiseworthiness: -6}
    tendencies:
      - {action: threaten, emotion: gloating, at_least: 3, when: [self.nerve, self.confidence >= 5], target: Jo, rest: 20}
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
      - {action: hesitate, emotion: shame, at_least: 1.5, when: self.nerve, target: Corey, rest: 15}
  Nadia:
    mind: affect
    about: Hates things that are not fair, and is working up the nerve to say so.
    pronouns: she
    looks: {age: young, hairstyle: long}
    sheet: {biography: "The middle one of five, and used to sorting out quarrels.", traits: [fair, blunt],
      quirks: bites a thumbnail when thinking, occupation: pupil, passions: [beetles, skipping], virtues: keeps a promise, ties: {Jo: sits at the next table}}
    dispositions: {pity: {half_life: 40}}
    reactions:
      - {tags: [bullying], desirability: -2, praiseworthiness: -4, for_other: -4, other: Jo, fear: 1}
      - {action: cry, desirability: -2, for_other: -6, other: Jo}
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
        importance: {success: "feels(self, pity) / 4 + if(self.nerve, 5.5, 0) + if(self.ally, 7, 0)", failure: 1}
        rest: 4
      keep_head_down: {label: not being picked on too, protect: [not self.mocked], importance: {failure: 5.5}}
      fetch_help: {label: telling a grown-up what they saw, when: [during(outside_the_door)],
        succeed: [world.told], importance: {success: 6, failure: 3}}
  Milo:
    mind: affect
    about: Sees everything and says nothing, and feels bad about it afterwards.
    pronouns: he
    looks: {age: young, hairstyle: curly}
    sheet: {biography: "Was picked on at another school, and has kept very quiet at this one.", traits: [quiet, watchful],
      quirks: ties shoelaces that are already tied, occupation: pupil, passions: [space, jokes], virtues: notices how people feel, ties: {Nadia: next-door neighbour, Jo: secretly a fan}}
    dispositions: {shame: {half_life: 80}}
    reactions:
      - {tags: [bullying], desirability: -1, for_other: -4, other: Jo, fear: 3}
      - {action: look_away, praiseworthiness: -3}
      - {tags: [brave], desirability: 2, praiseworthiness: 4}
      - {tags: [mending], desirability: 4}
    tendencies:
      - {action: back_up, emotion: admiration, at_least: 3, when: self.nerve or self.ally, target: Corey}
      - {action: look_away, emotion: fear, at_least: 2, when: [not self.nerve, not self.ally], rest: 18}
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
      - {action: shove_back, desirability: -2, praiseworthiness: -3, fear: "if(world.turned == force, 1, 5)"}
      - {tags: [brave], when: agent == self, desirability: 2, praiseworthiness: 4}
      - {tags: [telling], when: agent == self, desirability: 5, praiseworthiness: 6}
      - {tags: [kindness], desirability: 4, praiseworthiness: 3, like: 3}
      - {tags: [mending], desirability: 7}
    tendencies:
      - {action: freeze, emotion: fear, at_least: 2.8, rest: 25}
      - {action: cry, emotion: distress, at_least: 6.3, when: "not (self.calm or wants(self, stand_tall))", rest: 35}
    counts_on: [{action: promise_to_help, by: Nadia, chance: 0.7}]
    goals: # One with no importance of its own is pursued only on advice.
      # While the trouble lasts.
      stand_tall: {label: saying “stop”, when: &in_trouble [world.trouble != none, world.turned == nothing, not world.gone, self.resolved],
        succeed: [world.turned == words], fail: &too_late [world.gone or world.turned != nothing or Ms Ellis.present], importance: {success: "if(advised(self, stand_up), self.confidence / 2, 0)"}, rest: 5}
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
      find_friend: {label: asking a friend for help, when: [world.gone], succeed: [Nadia.ally], rest: 5}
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
      - {do: [Jo.hurt = false, Jo.mocked = false, Jo.calm = false, Jo.backed = false, Jo.has_looked = false, Nadia.mocked = false, Nadia.spoke = false]}
      - {do: [Corey.nerve = false, Lexi.nerve = false, Nadia.nerve = false, Milo.nerve = false]}
      - {chance: 0.4, do: [Corey.nerve = true]}
      - {chance: 0.45, do: [Lexi.nerve = true]}
      - {chance: 0.3, do: [Nadia.nerve = true]}
      - {chance: 0.35, do: [Milo.nerve = true]}
    opening: It is morning break. <Jo> sits on the bench, drawing. Captain Biscuit is just about to land on the moon.
    cues: &on_watch
      - {when: [world.watched, elapsed() >= 6, not Ms Ellis.present], do: [Ms Ellis.present = true], text: "But <Ms Ellis> has been keeping watch. Here <Ms Ellis.they> <Ms Ellis.comes/come> now."}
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
    {title: Wet play, place: classroom, cast: [Milo, Jo], when: [not world.safe, not world.told, played() >= 2, played() <= 3], pause: 25, do: [{do: *fresh}, world.gone = true], until: *done,
     opening: "Rain runs down the windows. <Corey> is at the dentist, so <Jo> gets out <Jo.their> comic. <Milo> moves one chair closer. Then one more.",
     closing: "The rain stops. For once, break was too short."}
  second_thoughts:
    {title: Second thoughts, place: corridor, cast: [Lexi, Jo], when: [not world.safe, not world.told, happened(hesitate), played() >= 2, played() <= 3], weight: 3, pause: 25, do: *fresh, until: *done, talk: false,
     opening: "<Jo> is filling <Jo.their> water bottle. <Lexi> comes along, alone for once, and stops.",
     closing: "They walk back to class. Not quite together, but nearly."}
  outside_the_door: {title: Outside the door, place: corridor, cast: [Nadia, Milo], weight: "if(Nadia.ally, 3, 1.6)", pause: 10, talk: false,
    when: [not world.safe, not world.told, played() >= 2, played() <= 3], do: *fresh, until: *done,
    opening: <Nadia> and <Milo> are taking the register back. They slow down outside the staff room., closing: [
      {when: world.told, text: "<Nadia> and <Milo> walk back to class. They both feel lighter."},
      {when: not world.told, text: "They walk on. But <Nadia> looks back at the door, twice."}]}

  last_one_out:
    {title: Last one out, place: classroom, cast: [Ms Ellis, Jo], when: [not world.safe, not world.told, played() >= 5 or times(opener) >= 4], priority: 0.5, pause: 15, do: *fresh, until: *done, talk: false,
     opening: "It is Friday. <Corey> was away today, so <Jo> had a day off from being brave. Now the others have gone home. <Jo> is packing <Jo.their> bag, very slowly. <Ms Ellis> stops wiping the board."}

  # Scenes in which it can stop.
  a_quiet_word: {title: A quiet word, place: classroom, cast: [Ms Ellis, Jo], priority: 2, pause: 15,
    when: [world.told, not world.safe, played() <= 2 or happened(report)], do: [{do: *fresh}, world.watched = false], until: *done,
    opening: "The next day, <Ms Ellis> asks <Jo> to help water the bean plants. Nobody else is there.", closing: The beans have had far too much water. <Jo> feels better than <Jo.they> <Jo.has/have> for weeks.}
  staying_behind: {title: Staying behind, place: classroom, cast: [Ms Ellis, Corey, Lexi], weight: 5, pause: 15,
    when: [world.told, not world.safe, played() >= 4 or not played(a_quiet_word) > 0], do: [{do: *fresh}, world.gone = true, world.handling = stepped_in], until: *done,
    opening: "At the very next break, <Ms Ellis> asks <Corey> and <Lexi> to stay behind. <Ms Ellis.They> <Ms Ellis.does/do> not shout. <Ms Ellis.They> <Ms Ellis.pulls/pull> up a chair.", closing: "[afterwards]"}
  nobody_laughs: {title: Nobody laughs, tags: [verbal], place: canteen, cast: [Corey, Lexi, Nadia, Milo, Jo], priority: 1, pause: 25,
    when: [not world.safe, not world.told, times(opener) >= 3, world.support >= 3, not Jo.has_words], do: [{do: *fresh}, world.turned = friends, Lexi.ally = true], until: *done,
    opening: "At lunch, <Jo> drops <Jo.their> spoon in the custard. Splat! <Corey> stands up, so that everyone will hear.",
    closing: "After lunch they all go to <Ms Ellis>, and tell the whole story. <Ms Ellis.They> <Ms Ellis.makes/make> sure that it does not start again."}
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
    when: &had_enough [world.trouble == worse, world.turned == nothing, not world.gone], urge: 1, do: [{do: &leaves [world.gone = true, Corey.present = false, Lexi.present = false], text: "[helper_goes]"}],
    text: "<agent> [strolls off|walks off, grinning|turns away, looking pleased].", say: ["It's only a joke.", "See you later, <Jo>.", "Some people can't take a joke.", "Well, that was fun.", "Bye-bye, <Jo>."]}
  threaten: {roles: [agent, recipient], only: Corey, tags: [bullying, verbal], gesture: lean_in, label: Threaten <recipient>, recalled: threatened <recipient>,
    when: *had_enough, do: [{do: *leaves}, {do: [agent.confidence += 0.5], text: "Then <agent.they> <agent.is/are> gone. [helper_goes]"}],
    text: ["<agent> leans in close.", "<agent> drops <agent.their> voice.", "<agent> points at <Jo>."], say: ["Same time tomorrow. I'll be waiting.", "You can't hide from me, you know.", "That was nothing. Just you wait."]}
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
      {chance: "if(agent.ally, 0.65, 0.4)", do: [world.turned = friends, world.support += 1, Corey.confidence -= 1], text: ["Some of the others nod.", "It goes very quiet.", "<Corey> was not expecting that."]},
      {when: world.turned == nothing, chance: 0.9, do: [agent.mocked = true], text: ["<Corey> just pulls a face at <agent.them>.", "<Corey> rolls <Corey.their> eyes. But <Jo> heard."]}], lines: [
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
    when: [not agent.steady], provided: [not lately(plant_feet)], do: [{chance: 0.85, do: [agent.steady = true]}, {when: not agent.steady, do: [agent.confidence -= 0.5], text: "But <agent.their> knees will not stop shaking."}],
    text: ["<agent> plants both feet on the ground, and lifts <agent.their> chin.", "<agent> thinks of what you said, and stands up tall.", "<agent> takes a big breath, right down to <agent.their> socks."]}
  say_stop: {roles: [agent, recipient], only: Jo, tags: [brave], gesture: hands_up, label: Tell <recipient> to stop, recalled: told <recipient> to stop,
    when: [recipient == Corey, agent.steady], provided: [not lately(say_stop)], do: [
      {chance: 0.5 + 0.05 * (agent.confidence - recipient.confidence), do: [world.turned = words, world.support += 1, agent.confidence += 1, recipient.confidence -= 1], text: ["<Corey> blinks.", "<Corey>'s grin slips.", "For once, <Corey> is stuck for words."]},
      {when: world.turned == nothing, chance: 0.6, do: [agent.mocked = true], text: ["<Corey> says it back in a squeaky voice.", "<Corey> pretends to shake with fear."]},
      {when: [world.turned == nothing, not agent.mocked], do: [recipient.confidence += 0.5], text: ["<Corey> only shrugs. But the others heard.", "<Corey> acts as if nobody spoke."]}],
    text: ["<agent> looks right at <Corey>.", "<agent>'s voice wobbles, but it is loud.", "<agent> holds up one hand."],
    say: ["Stop it. I don't like it.", "That's not a joke. It's just mean. Stop.", "No. You don't get to treat me like that.", "I've had enough, <Corey>. Leave me alone."]}
  think_twice: # What shows when Jo has dropped the plan that was advised.
    {roles: [agent], only: Jo, when: [world.trouble == begun, world.turned == nothing, not world.watched, agent.resolved, not lately(think_twice), "not (lately(hitting) or lately(plant_feet) or lately(say_stop))", "advised(agent, stand_up) or advised(agent, hit_back)"], urge: 0.5,
     gesture: look_down, label: Think twice, recalled: thought twice, lines: [
      {when: "advised(agent, stand_up)", text: ["<agent> has the word “stop” all ready. But today it feels too risky.", "<agent> nearly says it. But what if everyone laughs?"]},
      {when: "advised(agent, hit_back)", text: ["<agent> makes a fist, then lets it go. Somebody would get hurt.", "<agent> thinks about hitting back, and decides not to."]}]}
  take_no_notice: {roles: [agent], only: Jo, tags: [ignoring], gesture: turn_away, label: Take no notice, recalled: took no notice,
    provided: [not lately(take_no_notice)], do: [
      {chance: 0.3, do: [world.turned = boredom], text: ["<Corey> waits, and nothing happens.", "<Corey> yawns."]},
      {when: world.turned == nothing, do: [Corey.confidence += 0.5], text: ["So <Corey> tries harder.", "But <Corey> is not finished.", "<Corey> just gets louder."]}],
    text: ["<agent> looks the other way, and says nothing more.", "<agent> hums a tune inside <agent.their> head.", "<agent> makes <agent.their> face go blank, like a wall.", "<agent> acts as if <Corey> is not there."]}
  shove_back: {roles: [agent, recipient], only: Jo, tags: [hitting], gesture: push, label: Hit back at <recipient>, recalled: hit back at <recipient>,
    when: [recipient == Corey], provided: [not lately(shove_back)], do: [
      {chance: 0.45 + 0.04 * (agent.confidence - recipient.confidence), do: [world.turned = force, recipient.confidence -= 2], text: ["<Corey> stumbles, and looks shocked. <agent> feels sick.", "<Corey> steps back, rubbing an arm. Everyone stares."]},
      {when: world.turned == nothing, do: [recipient.confidence += 2, agent.confidence -= 1], text: ["<Corey> hardly moves, and grins even wider.", "<Corey> dodges, and laughs."]},
      {when: world.turned == nothing, chance: 0.6, do: [agent.hurt = true], text: ["<agent> slips, and scrapes a knee.", "<agent> has hurt <agent.their> wrist."]}],
    text: ["<agent> feels hot all over, and shoves <Corey>.", "<agent> shuts <agent.their> eyes and hits out.", "<agent> runs at <Corey> with both hands out."]}
  walk_off: {roles: [agent], only: Jo, gesture: turn_away, label: Walk away, recalled: tried to walk away,
    provided: [not lately(walk_off)], do: [
      {chance: 0.45, do: [world.turned = distance, {do: *leaves}], text: ["Nobody comes after <agent.them>.", "<Corey> is left behind, with nobody to pick on.", "Soon <Corey> is out of sight."]},
      {when: world.turned == nothing, do: [Corey.confidence += 0.5], text: ["But <Corey> gets in the way.", "But <Corey> is quicker, and blocks the way.", "But <Corey> is right behind <agent.them>."]}], lines: [
      {when: lately(corner), text: ["<agent> pulls free, and starts to walk away.", "<agent> twists loose, and hurries off."]},
      {when: not lately(corner), text: ["<agent> turns round and starts to walk away.", "<agent> sets off towards some other children.", "<agent> does not run. <agent.They> just <agent.walks/walk>.", "<agent> looks for somewhere else to be, and sets off."]}]}
  breathe: {roles: [agent], only: Jo, gesture: sigh, label: Stay calm, recalled: tried to stay calm,
    provided: [not lately(breathe)], do: [
      {chance: 0.65, do: [agent.calm = true, agent.confidence += 1], text: ["It helps.", "The knot in <agent.their> tummy gets looser.", "<agent.Their> heart slows down."]},
      {when: [agent.calm, agent.confidence >= 9, not agent.encouraged, not world.told], do: [agent.encouraged = true], text: "And if it is not <agent.their> fault, why keep it a secret?"},
      {when: not agent.calm, do: [agent.confidence -= 0.5], text: ["Today it is hard to believe.", "But it is hard, with everyone looking."]}],
    text: ["<agent> breathes slowly, and thinks, “This is not my fault.”", "<agent> counts to five, and thinks, “I am fine just as I am.”", "<agent> thinks of you, and tells <agent.themself>, “I have a friend.”", "<agent> thinks, “Saying it does not make it true.”"]}
  stay_close: {roles: [agent], only: Jo, gesture: wave, label: Stay near <Nadia>, recalled: stayed near <Nadia>,
    when: [Nadia.ally], provided: [not lately(stay_close)], tells: [world.trouble], do: [Nadia.present = true, agent.backed = true], lines: [
      {when: Nadia.present, text: ["<agent> catches <Nadia>'s eye. <Nadia> nods, and comes closer.", "<agent> moves next to <Nadia>. Now there are two of them."]},
      {when: not Nadia.present, text: ["<agent> calls for <Nadia>, and <Nadia> comes running.", "<agent> spots <Nadia>, and waves. <Nadia> hurries over."]}]}
  signal: {roles: [agent], only: Jo, tags: [brave], gesture: wave, label: Call <Ms Ellis>, recalled: called <Ms Ellis>,
    when: [world.watched], do: [Ms Ellis.present = true], lines: [
      {when: played(a_quiet_word) > 0, text: "<agent> tugs <agent.their> ear. It is the secret sign! <Ms Ellis> sees, and comes at once."},
      {when: played(a_quiet_word) == 0, text: "This time <agent> knows what to do. <agent.They> <agent.calls/call> for <Ms Ellis>, who comes at once."}]}

  # What Jo can try afterwards. Telling takes a plan: find the words, find the adult, say it. It gets easier with each try.
  find_words: {roles: [agent], only: Jo, gesture: whisper, label: Practise what to say, recalled: practised what to say,
    when: [not agent.has_words], provided: [not lately(find_words)], do: [
      {chance: 0.7 + 0.3 * times(find_words), do: [agent.has_words = true], text: "Yes. That will do."},
      {when: not agent.has_words, do: [], text: "The rest will not come yet. That is OK. It is a hard thing to say."}],
    text: ["<agent> practises in a whisper.", "<agent> tries the words out, very quietly."], say: ["Please, I need some help. It's about <Corey>...", "Can I talk to you? Something keeps happening..."]}
  look_for_adult: {roles: [agent], only: Jo, gesture: wave, label: Look for <Ms Ellis>, recalled: looked for <Ms Ellis>,
    when: [agent.has_words, not world.watched, not Ms Ellis.present], provided: [not lately(look_for_adult)], do: [
      agent.has_looked = true,
      {chance: 0.55 + 0.25 * times(look_for_adult), do: [Ms Ellis.present = true], text: ["There <Ms Ellis.they> <Ms Ellis.is/are>, with a mug of tea.", "Here <Ms Ellis.they> <Ms Ellis.comes/come>, with a pile of books."]},
      {when: not Ms Ellis.present, do: [], text: ["But <Ms Ellis> is away, helping a little one with a nosebleed.", "But <Ms Ellis> is on the phone in the office."]}],
    text: ["<agent> goes to look for <Ms Ellis>.", "<agent> sets off to find <Ms Ellis>."]}
  # The plan to fall back on.
  write_note: {roles: [agent], only: Jo, tags: [telling], gesture: look_down, label: Write a note, recalled: wrote a note to <Ms Ellis>,
    when: [agent.has_words, agent.has_looked], provided: [not Ms Ellis.present, not lately(write_note)], do: [
      {chance: 0.35 + 0.4 * times(write_note), do: [world.told = true], text: "It goes in the Worry Box. <Ms Ellis> reads it that very day, and writes back: “Well done. I will help.”"},
      {when: not world.told, do: [], text: "There is no time to finish it. <agent> keeps it safe for tomorrow."}],
    text: ["So <agent> gets out a pencil, and starts a note.", "So <agent> puts it in a note instead."]}
  tell: {roles: [agent, recipient], only: Jo, tags: [telling], gesture: lean_in, label: Tell <recipient>, recalled: told <recipient> about the bullying,
    when: [recipient == Ms Ellis, agent.has_words], do: [world.told = true, agent.confidence += 2], expects: [listen],
    say: ["<Corey> keeps picking on me. It's nearly every day, and I want it to stop.", "I need help. <Corey> keeps being horrible to me, and I can't make it stop.", "I don't like coming to school any more. It's because of <Corey>."]}
  listen: {roles: [agent, recipient], tags: [kindness], gesture: comfort, label: Listen, recalled: listened to <recipient>,
    expects: [worry],
    text: ["<agent> puts everything down, and listens to it all.", "<agent> bends down, and listens right to the end."],
    say: ["Thank you for telling me. That was brave, and I am going to help.", "I'm so glad you told me. You did the right thing. Now it's my job too."]}
  worry: {roles: [agent, recipient], expects: [put_at_ease], gesture: look_down, label: Worry, recalled: worried about telling, say: ["What if <Corey> finds out that I told?", "I'm not in trouble, am I?"]}
  put_at_ease: {roles: [agent, recipient], tags: [kindness], do: [{when: during(last_one_out), do: [world.over = true]}], gesture: comfort, label: Put <recipient> at ease, recalled: put <recipient> at ease,
    say: ["You have done nothing wrong, <Jo>. I will make sure you are safe.", "Telling is always allowed. I'll be looking out for you from now on."]}
  look_for_friend: {roles: [agent], only: Jo, gesture: wave, label: Look for <Nadia>, recalled: looked for <Nadia>,
    when: [not Nadia.ally, not Nadia.present], provided: [not lately(look_for_friend)], do: [
      {chance: 0.75, do: [Nadia.present = true], text: "There <Nadia.they> <Nadia.is/are>, showing someone a beetle."},
      {when: not Nadia.present, do: [], text: "But <Nadia> is at recorder club today."}],
    text: ["<agent> goes to look for <Nadia>.", "<agent> thinks of <Nadia>, and goes to find <Nadia.them>."]}
  ask_for_company: {roles: [agent, recipient], only: Jo, gesture: lean_in, label: Ask <recipient> for help, recalled: asked <recipient> for help,
    when: [recipient == Nadia], provided: [not lately(ask_for_company)], expects: [promise_to_help, not_sure],
    say: ["<Nadia>, will you stay with me when <Corey> is around?", "It's worse when I'm on my own, <Nadia>. Can I stick with you?"]}
  promise_to_help: {roles: [agent, recipient], tags: [kindness], gesture: comfort, label: Promise to help, recalled: promised to help <recipient>,
    urge: "feels(agent, pity) + if(agent.nerve, 5, 0) + 10 * times(not_sure)", do: [agent.ally = true, world.support += 1, recipient.confidence += 1], lines: [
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
    when: [recipient == Milo, during(outside_the_door), agent.has_words], do: [{chance: "0.5 + if(agent.ally, 0.3, 0) + if(Milo.ally, 0.2, 0)", do: [Milo.has_words = true]}], expects: [come_along, not_today],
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
  own_up: {roles: [agent, recipient], tags: [owning_up], urge: "if(agent.nerve, -1, 1)", do: [agent.sorry = true], gesture: look_down, label: Own up, recalled: owned up, text: "<agent> is quiet for a long time.",
    say: ["Horrible, I suppose. I just liked it when people laughed.", "Bad. Really bad. I didn't let myself think about it."]}
  sulk: {roles: [agent, recipient], gesture: cross_arms, label: Sulk, recalled: sulked, text: ["<agent> shrugs. But <agent.they> cannot look at <Ms Ellis>.", "<agent> scuffs one shoe and says nothing. <agent.They> <agent.knows/know> the answer."]}
  set_rule: {roles: [agent, recipient], only: Ms Ellis, gesture: point, label: Put a stop to it, recalled: put a stop to the bullying,
    when: [recipient == Corey, world.handling == explained], do: [world.safe = true], expects: [give_word],
    say: ["It ends today. I will ring home, and I will check every day. And I will help you do better.", "It stops now, and all the grown-ups will be watching. You can do better, and I'll help."]}
  give_word: {roles: [agent, recipient], do: [world.over = true], gesture: nod, label: Agree to stop, recalled: agreed to stop, lines: [{when: agent.sorry, say: "I'll stop. I really will."}, {when: not agent.sorry, say: "OK. OK, I'll stop."}]}

  # The class, all together.
  close_ranks: {roles: [agent], only: [Nadia, Milo], tags: [kindness], gesture: cross_arms, label: Stand by <Jo>, recalled: stood by <Jo>,
    when: [during(nobody_laughs), world.trouble == begun, "not lately(close_ranks, agent)"], urge: 1, lines: [
      {when: agent == Nadia, text: "<agent> moves up next to <Jo>.", say: "We're all tired of it, <Corey>. If you pick on <Jo>, you get all of us."},
      {when: agent == Milo, text: "<agent> stands up too, and so does the rest of the table.", say: "Have my spoon, <Jo>."}]}
  give_up: {roles: [agent], only: Corey, tags: [owning_up], gesture: look_down, label: Give up, recalled: gave up,
    when: [during(nobody_laughs)], provided: ["lately(close_ranks, Milo)"], urge: 1, do: [world.safe = true, world.over = true, agent.confidence -= 3],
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
  when: [not world.safe, not during(a_quiet_word) or played() <= 3]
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
      - {when: [not world.told, happened(find_words)], text: ["You're right. I'll keep trying until someone hears me.", "OK. I got close last time. I can do this."]}
    do: &resolve [Jo.resolved = true]
    report:
      worked: ["It was your idea. It was hard, but I'm so glad I did it."]
      failed: [{when: world.told, text: "I tried to get <Ms Ellis>, but it was all over too fast."}, {otherwise: true, text: ["I haven't told <Ms Ellis> yet. But I made a start.", "I nearly told. I got so close."]}]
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
    accept: ["OK. I'll practise in the mirror tonight.", "Loud and clear. I'll try.", "My knees might wobble. But I'll say it.", "All right. I'll use my biggest voice."]
    do: *resolve
    report:
      worked: ["I said stop, and <Corey> did! For today, anyway.", "Did you hear me? I said it out loud!", "It worked this time. My heart was going so fast."]
      failed: [{when: lately(say_stop), text: ["I said stop, but <Corey> didn't. I'm still glad I said it.", "I did say it. <Corey> just wouldn't listen."]}, {otherwise: true, text: ["I got ready to say it. Then it all went too fast.", "I stood up tall, but I didn't get the words out."]}]
      untried: [*no_trouble, {otherwise: true, text: ["I didn't get to say “stop” this time.", {when: not happened(say_stop), text: "I haven't said “stop” yet. I've been practising, though."}]}]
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
    accept: ["OK. I'll pretend I can't hear.", "Maybe <Corey> will get bored. I'll try.", "All right. I'll act like I don't care.", "I'll try. It's hard, though."]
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
    accept: ["I am angry enough. I don't like it, but maybe I will.", "Someone could get hurt... but OK. I might.", "I don't know. Maybe, if <Corey> starts it.", "I'm not sure it's right. But I am so fed up."]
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
      - {when: "failed(self, walk_away) > 1 + refused(self, walk_away)", say: ["I keep trying that. <Corey> just follows me.", "There's nowhere left to walk to."]}
    accept: ["OK. I don't have to stay and listen.", "I'll go where there are more people.", "All right. Head up, and off I go.", "Yes. My feet can do that."]
    do: *resolve
    report:
      worked: ["I walked away, and it worked. But I can't keep away for ever.", "I got away this time. I wish I didn't have to.", "I just left. It felt better than staying."]
      failed: ["I tried to walk away, but <Corey> wouldn't let me.", "I did try to go. <Corey> was too quick."]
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
    accept: ["Thanks. I needed someone to say that.", "Slow breaths. Not my fault. I'll try to remember.", "I'll write that on my hand, so I don't forget.", "That helps. I'll think of you saying it."]
    do: *resolve
    report:
      worked: [{when: world.turned == nothing, text: "I stayed calm. <Corey> didn't stop, but I felt stronger."}, "I remembered what you said, and it hurt a bit less.", "The slow breaths helped. I still want it to stop, though."]
      failed: ["I tried to stay calm. It was too hard today.", "I did the breathing, but I still felt awful."]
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
    - {minutes: 2, activity: "Each pupil thinks of two adults they could tell. End with something calm."}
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
  there can be a shove: {seeds: 0..29, player: random, share: {until: happened(physical), at_least: 0.2}}
  with that switched off, nobody is touched:
    seeds: 0..29
    player: random
    set: {lesson.switches.physical.on: false}
    never: {until: happened(physical) or happened(hitting)}
