# A short lesson for children of 8 to 12, in which the pupil advises a bystander. It is built as Break Time is, and keeps the
# same rules: the story never blames Erin, telling is never punished, and keeping out of it is never why the bullying stops.
format: 1
title: The New Kid
about: Your friend sees a new child being left out, day after day, and asks you what to do.
turns: round_robin
affect: {mood_influence: 0.1}

places:
  playground: {label: The playground, backdrop: playground}
  classroom: {label: The classroom, backdrop: classroom}
  canteen: {label: The dinner hall, backdrop: canteen}
  gate: {label: The school gate, backdrop: gate}

attributes:
  nerve: {start: false} # Some days are braver than others. It is drawn afresh for each scene.
  mocked: {start: false}
  spoke: {start: false}
  resolved: {start: false} # Has taken advice since the last scene.
  close: {start: false} # Has gone over to Erin.
  cheered: {start: false}
world:
  trouble: {one_of: [none, begun, done]} # In this scene.
  over: {start: false}
  support: {range: [0, 5], start: 0} # How far the others have come round to Erin's side.
  told: {start: false}
  handling: {one_of: [not_yet, asked, explained]} # How far Mr Lewis has got with Maddie.
  safe: {start: false}
measures:
  safe: world.safe

# Skin, hair and build are left to the seed, so that they do not follow anyone's role.
characters:
  Maddie:
    mind: affect
    about: Makes up the best games, and decides who is in them.
    pronouns: she
    looks: {age: young, hairstyle: long}
    sheet: {biography: Has had the same friends since nursery and is afraid of losing them., traits: [clever, bossy], occupation: pupil, passions: [dens, clubs]}
    reactions:
      - {tags: [bullying], desirability: 3, for_other: -4, other: Erin}
      - {tags: [brave], desirability: -3, fear: 2}
      - {action: name_it, desirability: -4, fear: 3}
    goals:
      keep_out: {label: keeping the group as it is, when: [world.trouble == begun], succeed: [world.trouble == done], importance: {success: 6, failure: 3}, rest: 2}
  Erin:
    mind: affect
    about: Moved here two weeks ago, from a town by the sea.
    pronouns: she
    looks: {age: young, hairstyle: ponytail}
    sheet: {biography: Had plenty of friends at the last school., traits: [friendly, keeps trying], occupation: pupil, passions: [crabs, knots]}
    reactions:
      - {tags: [bullying], desirability: -5, praiseworthiness: -4}
      - {tags: [kindness], desirability: 6, praiseworthiness: 4, like: 4}
    tendencies: [{action: droop, emotion: distress, at_least: 3, rest: 5}]
  Owen:
    mind: affect
    about: Goes along with it, and does not feel good about that.
    pronouns: he
    looks: {age: young, hairstyle: short}
    sheet: {biography: Hates a quarrel., traits: [easy-going], occupation: pupil, passions: [snacks, bikes]}
    dispositions: {shame: {half_life: 100}}
    reactions: [{action: go_along, praiseworthiness: -3}, {tags: [brave], praiseworthiness: 4}]
    tendencies: [{action: slip_away, emotion: shame, at_least: 3.2, when: self.nerve}]
  Mr Lewis:
    mind: affect
    about: The class teacher. Thinks that the new pupil is settling in, because nobody has said otherwise.
    pronouns: he
    looks: {age: adult, hairstyle: short}
    sheet: {traits: [kind, busy], occupation: teacher, passions: [maps]}
    reactions: [{tags: [telling], praiseworthiness: 6, desirability: -2, for_other: -6, other: Erin}]
    goals:
      put_right: {label: putting it right, when: [during(putting_it_right)], succeed: [world.safe], importance: {success: 9, failure: 8}}
  Ravi:
    mind: affect
    about: Your friend, who sees it all and is not sure what to do.
    pronouns: he
    looks: {age: young, hairstyle: curly}
    sheet: {biography: Likes a quiet life., traits: [shy, fair], occupation: pupil, passions: [sharks, paper planes]}
    dispositions: {fear: {half_life: 25}, shame: {half_life: 40}}
    reactions:
      - {tags: [bullying], desirability: -2, for_other: -5, other: Erin, praiseworthiness: -3, fear: 1}
      - {tags: [ignoring], praiseworthiness: -4}
      - {action: speak_out, praiseworthiness: 4, fear: "if(self.mocked, 4, 0)"}
      - {tags: [kindness], desirability: 4}
      - {tags: [telling], desirability: 4, praiseworthiness: 5}
    goals: # The first four have no importance of their own, and so are pursued only on advice.
      get_help: {label: telling a grown-up, when: [world.trouble == done], succeed: [world.told], rest: 5}
      befriend: {label: being a friend, when: [world.trouble == done], succeed: [Erin.cheered], rest: 5}
      object: {label: speaking up, when: [world.trouble == begun, self.resolved], succeed: [self.spoke], fail: [world.trouble == done], rest: 5}
      keep_clear: {label: keeping out of it, when: [world.trouble == begun, self.resolved], succeed: [not self.resolved], fail: [world.trouble == done], rest: 5}
      fit_in: {label: not being left out too, protect: [not self.mocked], importance: {failure: 4}}

opening: This is <Ravi>, your friend. Two weeks ago, <Erin> joined <Ravi.their> class. <Ravi> has started to notice something.

episodes:
  the_den: {title: The den, place: playground, cast: &class [Erin, Maddie, Owen, Ravi], pause: 20, until: &done [world.over], closing: "[afterwards]",
    do: &fresh [world.trouble = none, world.over = false, Ravi.mocked = false, Ravi.spoke = false, Ravi.close = false, Erin.cheered = false, Owen.nerve = false, {chance: 0.1, do: [Owen.nerve = true]}],
    opening: "<Maddie>, <Owen> and <Ravi> are making a den out of sticks. It keeps falling down. <Erin> has been watching for a while."}
  the_volcano: {title: The volcano, place: classroom, cast: *class, pause: 20, do: *fresh, until: *done, closing: "[afterwards]",
    opening: "The class is making volcanoes, in groups of four. <Mr Lewis> has gone to get more glue. <Maddie>'s table has only three."}
  the_cakes: {title: The cakes, place: canteen, cast: *class, pause: 20, do: *fresh, until: *done, closing: "[afterwards]",
    opening: "It is lunch time, and <Maddie> has a tin of cakes to share. <Erin> comes up to the table with <Erin.their> lunch box."}
  putting_it_right: {title: Putting it right, place: classroom, cast: [Mr Lewis, Maddie, Owen], when: [world.told], priority: 2, pause: 20, do: *fresh, until: *done,
    opening: "First <Mr Lewis> has a long talk with <Erin>. Then <Mr Lewis.they> <Mr Lewis.asks/ask> <Maddie> and <Owen> to stay in for a minute."}
  room_for_everyone: {title: Room for everyone, place: playground, cast: [Erin, Owen, Ravi, Maddie], when: [world.support >= 2], priority: 1, pause: 100, do: *fresh, until: *done,
    opening: "On Friday, <Ravi> and <Erin> start a new den. <Erin> ties the sticks with sailors' knots, and it stays up. <Maddie> is watching."}

endings:
  stopped: {label: Nobody is left out, when: [world.safe],
    text: "<Erin> is not left out any more. One day <Erin.they> <Erin.brings/bring> in a shark's tooth, just for <Ravi>. [mr_lewis_knows] [who_to_tell]"}
  not_too_late: {label: It is not too late, when: [played() >= 3, not world.told, world.support < 2],
    text: "It has not stopped yet, and that is not <Erin>'s fault. But it is not too late. That night, <Ravi> starts a note. “Dear <Mr Lewis>, I am worried about <Erin>.” [who_to_tell]"}

actions:
  # Being left out.
  ask_to_join: {roles: [agent, recipient], only: Erin, gesture: wave, label: Ask to join in, recalled: asked to join in,
    when: [recipient == Maddie, world.trouble == none, during(the_den) or during(the_volcano) or during(the_cakes)], urge: 1, expects: [shut_out], lines: [
      {when: during(the_den), say: ["Can I help? I know a good knot for that.", "I made dens on the beach at home. Can I play?"]},
      {when: during(the_volcano), say: ["Can I be in your group? You need one more.", "I haven't got a group yet. Is this chair free?"]},
      {when: during(the_cakes), say: ["Those look nice. Can I sit here?", "Is there room for me on the end?"]}]}
  shut_out: {roles: [agent, recipient], tags: [bullying, relational], do: [world.trouble = begun], gesture: cross_arms, label: Leave <recipient> out, recalled: left <recipient> out, lines: [
      {when: during(the_den), say: ["It's a club. You have to know the password.", "No. It's only for people who have always been here."]},
      {when: during(the_volcano), text: "<agent> puts a bag on the spare chair.", say: ["Not any more. The bag is with us.", "We're fine as three, thanks."]},
      {when: during(the_cakes), text: "<agent> looks right through <recipient>.", say: ["Did anyone hear something? I didn't.", "That's funny. I thought I heard a noise."]}]}
  go_along: {roles: [agent], only: Owen, gesture: shrug, label: Go along with it, recalled: went along with it,
    when: [world.trouble == begun, not lately(go_along)], urge: 1, lines: [
      {when: during(the_den), text: "<agent> pokes the ground with a stick.", say: "Yeah. Sorry. It's the rules."},
      {when: during(the_volcano), text: "<agent> moves the paints away from that side of the table."},
      {when: during(the_cakes), text: "<agent> goes along with it, and turns <agent.their> back."}]}
  rub_it_in: {roles: [agent], only: Maddie, tags: [bullying, relational], gesture: turn_away, label: Rub it in, recalled: told the others to leave <Erin> out,
    when: [world.trouble == begun], do: [world.trouble = done, {do: [agent.present = false], text: "[bully_goes]"}], lines: [
      {when: during(the_den), say: ["We'll build it somewhere else. Nobody tell <Erin> where.", "Come on. We'll go where New Kid can't follow us."]},
      {when: during(the_volcano), say: ["Nobody asked you to come to this school, <Erin>.", "Why don't you go back to your old school, <Erin>?"]},
      {when: during(the_cakes), say: ["There's a cake for everyone who doesn't talk to <Erin>.", "One cake left over. I think I'll give it to the birds."]}]}
  droop: {roles: [agent], when: [world.trouble == done, not lately(droop)], gesture: look_down, label: Go off alone, recalled: went off alone, lines: [
      {when: during(the_den), text: "<agent> goes and stands by the fence. <agent.They> <agent.ties/tie> a knot in a bit of string, and <agent.undoes/undo> it again."},
      {when: during(the_volcano), text: "<agent> sits down at an empty table, and starts a very small volcano."},
      {when: during(the_cakes), text: "<agent> finds a seat by the bins. <agent.They> <agent.does/do> not open the lunch box."}]}
  slip_away: {roles: [agent], only: Owen, tags: [telling], when: [world.trouble == done, not world.told], do: [world.told = true, agent.present = false], gesture: turn_away, label: Go and tell, recalled: went to tell <Mr Lewis>,
    text: "<agent> looks at <Erin>, and cannot stand it any more.", say: "This isn't right. I'm going to tell <Mr Lewis>."}

  # What Ravi can do about it.
  watch: {roles: [agent], only: Ravi, when: [world.trouble == begun, "not (lately(watch) or lately(speak_out) or lately(keep_out_of_it))"], urge: 1, gesture: look_down, label: Watch, recalled: only watched,
    text: ["<agent> wants to say something. But what if <Maddie> leaves <agent.them> out too?", "<agent> opens <agent.their> mouth, and shuts it again.", "<agent> sees <Erin>'s smile go out like a light."]}
  keep_out_of_it: {roles: [agent], only: Ravi, tags: [ignoring], do: [agent.resolved = false], gesture: turn_away, label: Keep out of it, recalled: kept out of it,
    text: ["<agent> looks the other way, and acts as if <agent.they> did not hear.", "<agent> keeps very quiet, and waits for it to be over."]}
  speak_out: {roles: [agent, recipient], only: Ravi, tags: [brave, kindness], gesture: hands_up, label: Speak up, recalled: spoke up for <Erin>,
    when: [recipient == Maddie], do: [agent.spoke = true,
      {chance: 0.3, do: [agent.mocked = true], text: ["<Maddie> only laughs at <agent.them>. But <Erin> heard.", "<Maddie> gives <agent.them> a cold look. But <Erin> heard."]},
      {when: not agent.mocked, do: [world.support += 1], text: ["<Owen> gives a small nod.", "<Owen> mumbles, “<agent> is right.”"]}], lines: [
      {when: during(the_den), say: "There's no rule like that, <Maddie>. I want <Erin> to play."},
      {when: during(the_volcano), say: "That's not fair, <Maddie>. A bag can't even paint."},
      {when: during(the_cakes), say: "I heard. It was <Erin>. Stop pretending, <Maddie>."}]}
  go_over: {roles: [agent], only: Ravi, gesture: wave, label: Go over to <Erin>, recalled: went over to <Erin>, when: [not agent.close], provided: [not lately(go_over)], do: [
      {chance: 0.8 + 0.2 * times(go_over), do: [agent.close = true]},
      {when: not agent.close, do: [], text: "Half way there, <agent.they> <agent.feels/feel> shy, and <agent.stops/stop>."}],
    text: ["<agent> starts to walk over to <Erin>. It feels like a very long way.", "<agent> leaves the others, and heads for <Erin>."]}
  say_hello: {roles: [agent, recipient], only: Ravi, tags: [kindness], gesture: offer, label: Be a friend to <recipient>, recalled: was a friend to <recipient>,
    when: [recipient == Erin, agent.close], do: [recipient.cheered = true, world.support += 1], expects: [brighten], lines: [
      {when: during(the_den), say: "That was mean of <Maddie>. Will you show me that knot?"},
      {when: during(the_volcano), say: "Can I be in your group? I'm good at lava."},
      {when: during(the_cakes), say: "Can I sit here? I don't even want a cake."}]}
  brighten: {roles: [agent, recipient], gesture: laugh, label: Brighten up, recalled: brightened up, lines: [
      {when: during(the_den), text: "<agent> looks up, and holds out the string.", say: "The rabbit goes round the tree, and down the hole. You try!"},
      {when: during(the_volcano), text: "<agent> pushes the red paint across.", say: "Yes! Let's put it in the sea. With sharks."},
      {when: during(the_cakes), text: "<agent> opens the lunch box at last.", say: "Have half my flapjack. It's nice to have someone to talk to."}]}
  look_for_adult: {roles: [agent], only: Ravi, gesture: wave, label: Look for <Mr Lewis>, recalled: looked for <Mr Lewis>, when: [not Mr Lewis.present], provided: [not lately(look_for_adult)], do: [
      {chance: 0.55 + 0.45 * times(look_for_adult), do: [Mr Lewis.present = true], text: "Here <Mr Lewis.they> <Mr Lewis.comes/come>, with a wobbly pile of boxes."},
      {when: not Mr Lewis.present, do: [], text: "But <Mr Lewis> has been called to the office."}],
    text: ["<agent> goes to look for <Mr Lewis>.", "<agent> slips off to find <Mr Lewis>."]}
  tell: {roles: [agent, recipient], only: Ravi, tags: [telling], when: [recipient == Mr Lewis], do: [world.told = true], expects: [listen], gesture: lean_in, label: Tell <recipient>, recalled: told <recipient>,
    say: ["<Maddie> leaves <Erin> out on purpose. It happens every day.", "I'm worried about <Erin>. <Maddie> won't let <Erin.them> join in with anything."]}
  listen: {roles: [agent, recipient], tags: [kindness], gesture: nod, label: Listen, recalled: listened to <recipient>, text: "<agent> puts down the boxes, and listens.",
    say: ["Thank you, <Ravi>. I had not seen that. You did just the right thing.", "I'm glad you told me. That's not telling tales, <Ravi>. That's helping."]}
  think_it_over: {roles: [agent], only: Ravi, gesture: sigh, label: Think it over, recalled: thought it over, # Only when no plan has a step left, and so it ends the scene.
    when: [world.trouble == done], urge: 0.1, do: [world.over = true, agent.resolved = false], lines: [
      {when: world.told, text: "<agent> feels lighter. At last a grown-up knows."},
      {when: not world.told and Erin.cheered, text: ["It turns out that <Erin> is really funny.", "<agent> forgets to worry about what <Maddie> thinks."]},
      {when: not world.told and agent.spoke, text: ["<agent>'s heart is thumping. But <agent.they> said it.", "<agent> did not know <agent.their> voice could be so loud."]},
      {when: not world.told and (lately(look_for_adult) or lately(go_over) and not Erin.cheered), text: "<agent> decides to try again tomorrow."},
      {otherwise: true, text: ["<agent> did not say anything mean. So why does <agent.their> tummy hurt?", "<agent> wonders how it feels to know nobody at all.", "<agent> cannot stop looking over at <Erin>."]}]}

  # Mr Lewis's plan.
  ask_about_it: {roles: [agent, recipient], only: Mr Lewis, when: [recipient == Maddie, world.handling == not_yet], do: [world.handling = asked], expects: [make_excuse], gesture: lean_in, label: Ask about it, recalled: asked <recipient> about it,
    say: ["I hear that <Erin> is never allowed to join in. Tell me about that.", "<Erin> has been alone every day this week. Why is that, <Maddie>?"]}
  make_excuse: {roles: [agent, recipient], gesture: shrug, label: Make an excuse, recalled: made an excuse, say: ["We never hit <Erin.them> or anything.", "I don't have to be friends with everyone."]}
  come_clean: {roles: [agent], only: Owen, when: [world.handling == asked], once: true, urge: 1, gesture: look_down, label: Come clean, recalled: came clean, say: ["We did it on purpose, though. I did too.", "But we were mean. <Erin> only wanted to play."]}
  name_it: {roles: [agent, recipient], only: Mr Lewis, when: [recipient == Maddie, world.handling == asked], do: [world.handling = explained], expects: [own_up], gesture: shake_head, label: Call it bullying, recalled: told <recipient> that it was bullying,
    say: "Shutting someone out on purpose, day after day, is bullying. It really hurts."}
  own_up: {roles: [agent, recipient], gesture: look_down, label: Own up, recalled: owned up, text: "<agent> is quiet for a bit.", say: ["I thought they would all like <Erin> more than me.", "I just wanted things to stay the same."]}
  set_rule: {roles: [agent, recipient], only: Mr Lewis, when: [recipient == Maddie, world.handling == explained], do: [world.safe = true], expects: [give_word], gesture: point, label: Put a stop to it, recalled: put a stop to it,
    say: "I can help you with that worry. But this stops today, and I will be checking."}
  give_word: {roles: [agent, recipient], do: [world.over = true], gesture: nod, label: Agree to stop, recalled: agreed to stop, say: ["OK. I'll tell <Erin> I'm sorry.", "I'll stop. I wouldn't like it if it was me."]}

  # The others come round.
  come_round: {roles: [agent, recipient], only: Owen, tags: [kindness], when: [recipient == Erin, during(room_for_everyone)], once: true, urge: 1, expects: [welcome], gesture: offer, label: Come round, recalled: said sorry to <recipient>,
    text: "<agent> comes over with an armful of sticks.", say: ["I'm sorry I went along with it, <Erin>. Can I help?", "I should have let you play, <Erin>. Sorry. Do you need these?"]}
  welcome: {roles: [agent, recipient], gesture: nod, label: Welcome <recipient>, recalled: welcomed <recipient>, say: ["Thanks. You can do the roof.", "OK. Hold this end, and don't sneeze."]}
  call_them_back: {roles: [agent, recipient], only: Maddie, when: [recipient == Ravi, during(room_for_everyone)], once: true, urge: 1, expects: [stay_put], gesture: stomp, label: Call them back, recalled: called the others back, say: ["You two are meant to be in my club!", "Come back! You're meant to play with me."]}
  stay_put: {roles: [agent, recipient], tags: [brave], expects: [give_in], gesture: shake_head, label: Stay put, recalled: stayed with <Erin>, say: ["We like you, <Maddie>. But we won't leave <Erin> out any more.", "Not if <Erin> can't come. This den is for everyone."]}
  give_in: {roles: [agent, recipient], do: [world.safe = true, world.over = true], gesture: look_down, label: Give in, recalled: gave in, text: "<agent> stands alone for a minute. It does not feel nice at all.", say: "I'm sorry, <Erin>. I was horrible. I won't do it again."}

grammar:
  bully_goes:
    - {when: during(the_den), text: "<Maddie.They> <Maddie.marches/march> off with the best sticks."}
    - {when: during(the_volcano), text: "<Maddie.They> <Maddie.goes/go> off to wash the brushes."}
    - {when: during(the_cakes), text: "<Maddie.They> <Maddie.takes/take> the tin outside."}
  afterwards:
    - {when: world.told or Erin.cheered or Ravi.spoke, text: ["At home time, <Erin> gives <Ravi> a wave.", "That day, <Erin> goes home with a bit of a smile."]}
    - {otherwise: true, text: ["At home time, <Erin> is the first one out of the gate.", "<Erin> hardly says a word for the rest of the day.", "That night, <Erin> asks <Erin.their> mum if they can move back."]}
  mr_lewis_knows: [{when: world.told, text: "<Mr Lewis> keeps an eye on things."}, {otherwise: true, text: "The children tell <Mr Lewis> the whole story, so that it does not start again."}]
  who_to_tell: ["If you see someone being bullied, or it happens to you, tell <lesson.adult>. [helpline]"]
  helpline: [{when: lesson.helpline, text: "You can also call <lesson.helpline>."}]

talk:
  with: Ravi
  place: gate
  when: [not world.told, world.support < 2]
  greet: [{when: played() == 1, text: "Did you see that? <Maddie> does it to <Erin> every day."}, {otherwise: true, text: ["Oh good, it's you.", "Hi. I keep thinking about <Erin>."]}]
  ask: [{when: played() == 1, text: "I feel bad, just standing there. What should I do?"}, {otherwise: true, text: ["What should I do now?", "What would you do next?"]}]
  ask_again: ["Have you got another idea?", "What else could I try?"]
  leave: ["Thanks for listening, anyway.", "I'd better go. See you tomorrow."]
  do_you_mean: I'm not sure I got that. Do you mean this?
  not_understood: Sorry, I don't understand. Can you say it another way, or pick an idea?
  about_themselves: That sounds hard, and you deserve help. No person reads what you type here, so please tell <lesson.adult> today. If it is happening to you or to someone you know, it is never their fault or yours. [helpline]
  synonyms:
    - [teacher, adult, grown up, grownup, <Mr Lewis>, miss, sir, mr, mrs, headteacher, head teacher, staff, dinner lady, assistant]
    - [parent, mum, mummy, mom, mother, dad, daddy, father, gran, nan, grandad, carer, family]
    - [friend, mate, pal, buddy]
    - [kind, nice, friendly]
    - [talk, speak, chat]

advice:
  tell_adult:
    label: Tell a grown-up
    phrases: [tell a teacher, tell your parent, tell someone, tell somebody, tell on her, talk to a teacher, talk to your parent, ask a teacher, ask your parent, get a teacher, find a teacher, go to the teacher,
      let a teacher know, call a teacher, get help, ask for help, report it, go to the office, write a note, use the worry box, snitch, tell someone you trust, tell the school, say what you saw,
      don't keep it secret, teacher, parent, leave a note, show a teacher, talk to someone]
    goals: [get_help]
    text: You say that <self> should tell a grown-up.
    accept: [{when: not happened(look_for_adult), text: ["<Mr Lewis> can't help if nobody says. OK, I'll try.", "I could do it quietly. Yes, I'll find <Mr Lewis>."]}, {otherwise: true, text: "You're right. I'll keep trying until I do."}]
    do: &resolve [Ravi.resolved = true]
    report: {worked: I told! I'm so glad I did., failed: "I went to tell, but I couldn't find <Mr Lewis>.", untried: I haven't had the chance yet.}
  be_friendly:
    label: Be a friend to <Erin>
    phrases: [be her friend, make friends, be kind, be kind to <Erin>, play with her, play with <Erin>, sit with her, sit next to her, talk to <Erin>, go over to her, say hello, say hi, smile at her, invite her,
      ask her to play, let her join in, include her, share with her, ask if she is ok, cheer her up, comfort her, keep her company, be her partner, show her around, make her welcome, start your own game,
      hang out with her, get to know her, don't leave her out, ask her about herself, ask about her old school, ask what she likes, ask her name, make sure she is not alone, look after <Erin>,
      stay with <Erin>, make her laugh, be friendly, introduce yourself, stand next to <Erin>, sit by her, show <Erin> where to go, show <Erin> where everything is, find out what she likes,
      make her feel she belongs, tell <Erin> you like her, ask <Erin> how she is feeling, let her be in your group, wave at her, ask if she wants to play, ask if she wants to hang out,
      ask if she wants to join in, ask her to be your friend, be her buddy, make her smile, make her happy, start a conversation, join <Erin>, stick with <Erin>, take care of <Erin>, welcome her,
      give her a tour, spend time with her, find something in common, ask her to be in your group, check she is ok, become her friend, help her make friends]
    goals: [befriend]
    text: You say that <self> should be a friend to <Erin>.
    accept: ["I don't need <Maddie> to say yes to that. I'll try.", "I'm a bit shy. But I bet <Erin> feels even more shy."]
    do: *resolve
    report: {worked: "I went over, and <Erin> is great! But <Maddie> hasn't stopped.", failed: I nearly went over. Then I got shy., untried: I haven't had the chance yet.}
  stand_up:
    label: Speak up to <Maddie>
    phrases: [speak up, speak out, stand up for her, stick up for her, stand up to <Maddie>, defend her, tell her to stop, tell <Maddie> to stop, say stop, stop it, say no, say something, say it is not fair,
      say it is mean, say it is wrong, tell her off, talk to <Maddie>, tell <Maddie> to be kind, ask <Maddie> why, ask how she would feel, confront her, be brave, step in, take her side, don't let her,
      don't go along with it, don't join in, don't laugh, stop <Maddie>, make her stop, challenge <Maddie>, be an upstander, say she can play, say anyone can join, say you don't agree, say she can't decide,
      say she can't do that, say she is mean, say everyone can play, tell <Maddie> she is being mean, ask <Maddie> to stop, don't listen to <Maddie>, say it is bullying, say you won't play,
      tell <Maddie> to treat her better, say everyone is allowed to join in]
    negated: ignore
    goals: [object]
    text: You say that <self> should speak up to <Maddie>.
    refuse: [{when: "feels(self, fear) > 5", say: "I can't do that again yet. I'm scared that I'll be next."}]
    accept: ["My voice might wobble. But somebody has to say it.", "OK. I won't be rude. I'll just say what I think."]
    do: *resolve
    worked: [self.spoke, not self.mocked]
    report: {worked: "I said it! And I think <Owen> agrees with me.", failed: "I spoke up, but <Maddie> didn't listen. I'm still glad I did.", untried: "I wanted to speak up, but I lost my nerve."}
  ignore:
    label: Keep out of it
    phrases: [keep out of it, stay out of it, ignore it, ignore them, do nothing, say nothing, keep quiet, stay silent, mind your own business, it is not your problem, don't get involved, don't do anything,
      don't say anything, don't worry about it, take no notice, look the other way, pretend you didn't see, walk away, stay away, leave it, leave them to it, forget about it, let it go, wait and see,
      just watch, let them sort it out, walk off, carry on playing, pretend you didn't notice, don't react, leave it alone, go somewhere else, move on, forget it, keep your head down,
      it is nothing to do with you, don't bother, stay out of the drama, keep out of their argument, don't get mixed up in it, it is not your business, keep to yourself, pretend you don't know, stay back,
      keep your mouth shut, play your own game, don't take sides, don't make it worse, it will blow over, act normal, wait for it to stop, let them figure it out, let them work it out]
    negated: stand_up
    goals: [keep_clear]
    text: You say that <self> should keep out of it.
    accept: ["Maybe it will stop by itself. OK.", "I suppose so. It doesn't feel right, though."]
    do: *resolve
    worked: [world.safe]
    report: {worked: "It stopped, but only because someone else spoke up.", failed: "I kept out of it, and nothing changed. <Erin> looked so sad.", untried: I still don't know what to do.}

lesson:
  adult: your teacher
  helpline: ""
  aims:
    - Know that leaving someone out on purpose, again and again, is bullying, and is never that person's fault.
    - Understand why it can be hard for someone who sees it to act.
    - "Compare three safe ways to help: be a friend, speak up, and tell an adult."
  timing:
    - {minutes: 5, activity: "Agree ground rules: no real names, and anyone may step out. Ask how it feels to be new somewhere."}
    - {minutes: 10, activity: "Play the story alone, in pairs or as a class."}
    - {minutes: 13, activity: "Discuss two or three of the questions."}
    - {minutes: 7, activity: "Pupils fill in the worksheet, and answer the exit questions."}
  short:
    - {minutes: 1, activity: "Agree ground rules: no real names, and anyone may step out."}
    - {minutes: 8, activity: "Play the story as a class, with a show of hands at each choice."}
    - {minutes: 4, activity: "Ask why it was hard to help, and which way of helping would be easiest."}
    - {minutes: 2, activity: "Pupils answer the exit questions."}
  questions:
    - Nobody was hit. Why was it still bullying?
    - How is choosing your friends different from shutting someone out?
    - Why was it hard to help? Which way of helping would you find easiest?
    - What happens when everyone keeps out of it?
    - What could our class do on a new pupil's first day? Whom could you tell if you were worried about someone?
  worksheet:
    - How was the new pupil left out? How could you tell that it was on purpose?
    - Your friend wanted to help, but found it hard. What was your friend afraid of?
    - Write down three safe ways to help. Put a star by the one that you would find easiest.
    - Write what you could say to someone who is all alone at break.
  exit:
    - "If I see someone being left out on purpose, I can:"
    - "A grown-up that I could tell is:"
  letter:
    - This week our class is learning what to do when we see someone being left out. We play a short story called The New Kid, in which a new pupil is shut out day after day. Pupils give advice to a child who sees it happen.
    - "The story compares three safe ways to help: being a friend, speaking up, and telling a grown-up. It never asks a child to put themselves in danger."
    - You could ask your child why it can be hard to help, and which way they would choose. You might tell them about a time when you were new somewhere.
    - If you are worried that your child or another is being left out, please let us know.
  disclosure:
    - Stay calm, listen, and move the talk away from the class. Thank the child, and say that it is not their fault.
    - Do not promise to keep it secret. Ask open questions only, and write down the child's own words soon afterwards.
    - Follow your school's safeguarding and anti-bullying policies, and tell the safeguarding lead the same day.
    - Nothing that a pupil types is stored or sent, so you will not learn of a disclosure from this program.

patterns:
  let_in:
    title: <child> is let in
    events:
      - {action: shut_out, roles: {agent: leader, recipient: child}}
      - {action: [come_round, give_in], text: It did not stay that way., quote: true}
  first_hello:
    title: <friend> says hello
    events:
      - {action: shut_out, roles: {recipient: child}}
      - {action: say_hello, roles: {agent: friend, recipient: child}, text: <friend> had noticed., quote: true}
  told_an_adult:
    title: <friend> tells an adult
    events:
      - {tags: bullying}
      - {action: tell, roles: {agent: friend, recipient: adult}, text: <friend> knew who could help., quote: true}
      - {action: listen, roles: {agent: adult, recipient: friend}}

tests:
  a bystander who tells makes the difference: {seeds: 0..39, player: tell_adult, share: {until: world.safe, at_least: 0.85}}
  one who keeps out of it does not: {seeds: 0..39, player: ignore, share: {until: world.safe, at_most: 0.35}}
  it always ends: {seeds: 0..39, player: random, never: {until: step >= 400}}

# The Spanish was made by a language model, and has not yet been read by a teacher. Each key is the id of a line.
translations:
  es:
    title-3148597c: Alguien nuevo en clase
    about-75bc2368: Alguien de tu pandilla ve que cada día dejan de lado a quien acaba de llegar a clase, y te pregunta qué hacer.
    playground-968c998e: El patio
    classroom-6b54b012: La clase
    canteen-6ff24be2: El comedor
    gate-2cd2b725: La puerta del cole
    Maddie-31d269c0: Se inventa los mejores juegos y decide quién juega.
    Maddie-ebf02738: Tiene los mismos amigos desde la guardería y le da miedo perderlos.
    Maddie-60f9804c: inteligente
    Maddie-01882e3d: le gusta mandar
    Maddie-28971942: estudiante
    Maddie-c31640fb: las cabañas
    Maddie-6c6fb2e8: los clubes
    Maddie-34824df1: que el grupo siga igual
    Erin-0fef0e72: Llegó hace dos semanas de un pueblo junto al mar.
    Erin-ce1e5c71: En su otro cole tenía muchos amigos.
    Erin-ba1c055f: sociable
    Erin-33c12233: no se rinde
    Erin-c18f995a: estudiante
    Erin-f8c2f309: los cangrejos
    Erin-49f5a316: los nudos
    Owen-99e9700c: Sigue la corriente, y eso le hace sentirse mal.
    Owen-4e66714c: Odia las peleas.
    Owen-e61a295d: se lleva bien con todos
    Owen-bf3b40ee: estudiante
    Owen-09e87cf5: la merienda
    Owen-eb026e19: las bicis
    Mr_Lewis-71b400b3: Es profe de la clase. Cree que a quien acaba de llegar le va bien, porque nadie le ha dicho lo contrario.
    Mr_Lewis-1ebefcfb: amable
    Mr_Lewis-e2f32a92: siempre tiene mucho que hacer
    Mr_Lewis-86a83f1b: profe
    Mr_Lewis-650a3e4d: los mapas
    Mr_Lewis-3a54355d: arreglar las cosas
    Ravi-d26af0c4: Es de tu pandilla. Lo ve todo y no sabe muy bien qué hacer.
    Ravi-60aa601c: Le gusta la tranquilidad.
    Ravi-20996dbc: le da vergüenza hablar
    Ravi-dee867af: no le gustan las injusticias
    Ravi-dad1cc05: estudiante
    Ravi-6d41824a: los tiburones
    Ravi-047d8fd3: los aviones de papel
    Ravi-cccf0d66: contárselo a un adulto
    Ravi-935073cf: hacer compañía
    Ravi-8309d1b4: plantar cara
    Ravi-87419fb7: no meterse
    Ravi-5b13e93b: no quedarse fuera también
    opening-6fc2da26: "<Ravi? she: Esta | he: Este | Este> es <Ravi>, tu <Ravi? she: amiga | he: amigo | amigue>. Hace dos semanas, <Erin> llegó a su clase. Y <Ravi> ha empezado a darse cuenta de algo."
    the_den-93224929: La cabaña
    the_den-04f45f7b: "[afterwards]"
    the_den-b3e0d091: <Maddie>, <Owen> y <Ravi> están haciendo una cabaña con palos. Se les cae una y otra vez. <Erin> lleva un buen rato mirando.
    the_volcano-d7f4f3aa: El volcán
    the_volcano-3afb479e: "[afterwards]"
    the_volcano-4513e76a: La clase está haciendo volcanes en grupos de cuatro. <Mr Lewis> ha ido a buscar más pegamento. En la mesa de <Maddie> solo son tres.
    the_cakes-35132378: Los pasteles
    the_cakes-e1dfbded: "[afterwards]"
    the_cakes-74bb4625: Es la hora de comer, y <Maddie> ha traído una caja de pasteles para compartir. <Erin> se acerca a la mesa con su fiambrera.
    putting_it_right-8a59298f: Arreglar las cosas
    putting_it_right-8afefbf4: Primero, <Mr Lewis> habla un buen rato con <Erin>. Luego les pide a <Maddie> y a <Owen> que se queden un momento.
    room_for_everyone-c0338b66: Sitio para todos
    room_for_everyone-95c5ce39: El viernes, <Ravi> y <Erin> empiezan otra cabaña. <Erin> ata los palos con nudos marineros, y esta no se cae. <Maddie> está mirando.
    stopped-8981218b: Nadie se queda fuera
    stopped-219cb4fc: Ya nadie deja de lado a <Erin>. Un día, <Erin> trae un diente de tiburón, solo para <Ravi>. [mr_lewis_knows] [who_to_tell]
    not_too_late-364e6a74: Aún no es tarde
    not_too_late-13560af7: "Todavía no ha parado, y no es culpa de <Erin>. Pero aún no es tarde. Esa noche, <Ravi> empieza una nota: «Hola, <Mr Lewis>. Me preocupa <Erin>». [who_to_tell]"
    ask_to_join-36d5b6a9: Pedir unirse al grupo
    ask_to_join-8d1864b2: pidió unirse al grupo
    ask_to_join-3ec66dfb: ¿Os ayudo? Me sé un nudo muy bueno para eso.
    ask_to_join-95a3c1e8: En mi pueblo hacía cabañas en la playa. ¿Puedo jugar?
    ask_to_join-8b1a5cfc: ¿Puedo ponerme con vosotros? Os falta uno.
    ask_to_join-48da0cdc: Todavía no tengo grupo. ¿Está libre esta silla?
    ask_to_join-8b1d14d8: ¡Qué buena pinta! ¿Puedo sentarme aquí?
    ask_to_join-c3a9960e: ¿Hay sitio para mí en la esquina?
    shut_out-8cfd177d: Dejar de lado a <recipient>
    shut_out-d87cf2b8: dejó de lado a <recipient>
    shut_out-9ad7f7cc: Es un club. Hay que saberse la contraseña.
    shut_out-6498f64e: No. Es solo para los de siempre.
    shut_out-fc124e39: <agent> pone una mochila en la silla libre.
    shut_out-8bc63959: Ya no hay sitio. La mochila va con nosotros.
    shut_out-b17b177b: Con tres estamos bien, gracias.
    shut_out-3a7c4a24: <agent> hace como si <recipient> fuera invisible.
    shut_out-08cbe648: ¿Alguien ha oído algo? Yo no.
    shut_out-e71340da: Qué raro. Me ha parecido oír un ruido.
    go_along-36753d07: Seguir la corriente
    go_along-48453d38: siguió la corriente
    go_along-c2df1084: <agent> escarba en el suelo con un palo.
    go_along-47edd8b3: Ya. Lo siento. Son las reglas.
    go_along-ee3f2212: <agent> aparta las pinturas de ese lado de la mesa.
    go_along-77ba6bb6: <agent> le sigue la corriente a <Maddie> y se pone de espaldas.
    rub_it_in-637334e7: Hacer aún más daño
    rub_it_in-929c0c4f: dijo a los demás que dejaran de lado a <Erin>
    rub_it_in-12615112: "[bully_goes]"
    rub_it_in-6b228e8b: La haremos en otro sitio. Que nadie le diga a <Erin> dónde.
    rub_it_in-cff8e80f: "Venga. Vamos adonde no pueda seguirnos <Erin? she: la nueva | he: el nuevo | le nueve>."
    rub_it_in-1c2b88b7: Nadie te ha pedido que vengas a este cole, <Erin>.
    rub_it_in-a886c2a6: ¿Por qué no te vuelves a tu otro cole, <Erin>?
    rub_it_in-35a6943d: Hay un pastel para todo el que no hable con <Erin>.
    rub_it_in-f71da63c: Sobra un pastel. Creo que se lo daré a los pájaros.
    droop-6f6c62d8: Irse a un rincón
    droop-4de0a28a: se fue a un rincón
    droop-faef9bd2: <agent> se va junto a la valla. Hace un nudo en un trozo de cuerda y lo vuelve a deshacer.
    droop-922d2811: <agent> se sienta en una mesa vacía y empieza un volcán muy pequeñito.
    droop-7aab8bea: <agent> encuentra un sitio junto a los cubos de basura. No abre la fiambrera.
    slip_away-050ec9b1: Ir a contarlo
    slip_away-ee33b7c2: fue a contárselo a <Mr Lewis>
    slip_away-3b67b471: <agent> mira a <Erin> y ya no aguanta más.
    slip_away-a0ee2558: Esto no está bien. Voy a contárselo a <Mr Lewis>.
    watch-57bfae6d: Mirar
    watch-9f0c1175: se quedó mirando
    watch-bd603a9f: "<agent> quiere decir algo. Pero ¿y si <Maddie> también <agent? she: la | he: lo | le> deja de lado?"
    watch-0a457a4d: <agent> abre la boca y la vuelve a cerrar.
    watch-79912a1a: <agent> ve cómo a <Erin> se le apaga la sonrisa.
    keep_out_of_it-7eecf8ce: No meterse
    keep_out_of_it-93c733ea: no se metió
    keep_out_of_it-a98ebdd7: <agent> mira para otro lado y hace como si no lo hubiera oído.
    keep_out_of_it-a2dba43c: <agent> no dice ni pío y espera a que se acabe.
    speak_out-9e6d2b3a: Plantar cara
    speak_out-f9d10685: defendió a <Erin>
    speak_out-06e30916: <Maddie> solo se ríe de <agent>. Pero <Erin> lo ha oído.
    speak_out-638b6c62: <Maddie> mira mal a <agent>. Pero <Erin> lo ha oído todo.
    speak_out-7ce166a8: <Owen> dice que sí con la cabeza, muy despacito.
    speak_out-5e9a7244: "<Owen> murmura: «<agent> tiene razón»."
    speak_out-35c2bb2c: Esa regla no existe, <Maddie>. Yo quiero que <Erin> juegue.
    speak_out-a7d783e0: No es justo, <Maddie>. Una mochila ni siquiera sabe pintar.
    speak_out-8069430c: Yo sí lo he oído. Era <Erin>. Deja de fingir, <Maddie>.
    go_over-c0d4e062: Acercarse a <Erin>
    go_over-88e2fb0c: se acercó a <Erin>
    go_over-c667e623: A medio camino le entra vergüenza y se para.
    go_over-f8198f83: <agent> echa a andar hacia <Erin>. El camino se le hace larguísimo.
    go_over-35043d18: <agent> deja a los demás y va hacia <Erin>.
    say_hello-3c02b132: Hacer compañía a <recipient>
    say_hello-d962091b: hizo compañía a <recipient>
    say_hello-7779895d: <Maddie> se ha portado fatal. ¿Me enseñas a hacer nudos?
    say_hello-5ace20a3: ¿Puedo ponerme contigo? La lava se me da muy bien.
    say_hello-586f00e7: ¿Puedo sentarme aquí? Total, no quiero pastel.
    brighten-5b038bb2: Animarse
    brighten-acb81d6e: se animó
    brighten-ae8a4ab4: <agent> levanta la vista y le ofrece la cuerda.
    brighten-34a2ca64: El conejo da la vuelta al árbol y se mete en la madriguera. ¡Ahora tú!
    brighten-c815ae3d: <agent> le acerca la pintura roja.
    brighten-5dd2227e: ¡Sí! Vamos a ponerlo en el mar. Con tiburones.
    brighten-8d9d9ea6: <agent> abre por fin la fiambrera.
    brighten-e975fa28: Toma, la mitad de mi galleta. Qué bien tener a alguien con quien hablar.
    look_for_adult-347f89c3: Buscar a <Mr Lewis>
    look_for_adult-32974318: buscó a <Mr Lewis>
    look_for_adult-24c635b1: Y por ahí viene <Mr Lewis>, con una torre de cajas que se tambalea.
    look_for_adult-1d425dfb: Pero <Mr Lewis> ha tenido que ir a secretaría.
    look_for_adult-ad0b1ced: <agent> va a buscar a <Mr Lewis>.
    look_for_adult-ae08915a: <agent> se va sin hacer ruido a buscar a <Mr Lewis>.
    tell-413f7d1e: Contárselo a <recipient>
    tell-eb15fed4: se lo contó a <recipient>
    tell-f754a608: <Maddie> deja de lado a <Erin> a propósito. Pasa todos los días.
    tell-966d3f9f: "Me preocupa <Erin>. <Maddie> no <Erin? she: la | he: lo | le> deja participar en nada."
    listen-2fe03de1: Escuchar
    listen-9ae5f1da: escuchó a <recipient>
    listen-bd4f976d: <agent> deja las cajas y escucha.
    listen-9137cfab: Gracias, <Ravi>. No me había dado cuenta. Has hecho muy bien.
    listen-12582c1f: Me alegro de que me lo cuentes. Eso no es chivarse, <Ravi>. Es ayudar.
    think_it_over-cd05217e: Darle vueltas
    think_it_over-a38b350a: le dio vueltas
    think_it_over-93de5df9: <agent> se ha quitado un peso de encima. Por fin lo sabe un adulto.
    think_it_over-c51fd1cb: "Resulta que <Erin> es muy <Erin? she: divertida | he: divertido | divertide>."
    think_it_over-7ebd4f83: A <agent> se le olvida preocuparse por lo que piense <Maddie>.
    think_it_over-ca9f5fdc: A <agent> le late muy fuerte el corazón. Pero lo ha dicho.
    think_it_over-99d8e524: <agent> no sabía que podía hablar tan alto.
    think_it_over-ef618193: <agent> decide volver a intentarlo mañana.
    think_it_over-3af882ed: <agent> no ha dicho nada malo. Entonces, ¿por qué le duele la tripa?
    think_it_over-72985732: <agent> se pregunta cómo será no conocer a nadie.
    think_it_over-948b4632: <agent> no puede dejar de mirar a <Erin>.
    ask_about_it-a51ccfbc: Preguntar qué pasa
    ask_about_it-5ee793ff: le preguntó a <recipient> qué pasaba
    ask_about_it-ab36bdd3: Me han dicho que a <Erin> nunca se le deja participar. Cuéntame qué pasa.
    ask_about_it-5996932a: "<Erin> ha estado <Erin? she: sola | he: solo | sole> toda la semana. ¿Qué ha pasado, <Maddie>?"
    make_excuse-14d09448: Poner una excusa
    make_excuse-c46c2506: puso una excusa
    make_excuse-4bd52e75: No le hemos pegado ni nada.
    make_excuse-a8eb2375: "No tengo por qué ser <agent? she: amiga | he: amigo | amigue> de todo el mundo."
    come_clean-44f9284a: Decir la verdad
    come_clean-279df623: dijo la verdad
    come_clean-b04d826e: Pero lo hicimos a propósito. Yo también.
    come_clean-6bdd15d8: Pero nos portamos mal. <Erin> solo quería jugar.
    name_it-7a29ac80: Decir que es acoso
    name_it-1adad535: le dijo a <recipient> que eso era acoso
    name_it-d18c0c35: Dejar de lado a alguien a propósito, un día tras otro, es acoso. Y duele mucho.
    own_up-122d7f1f: Reconocerlo
    own_up-50289ac5: lo reconoció
    own_up-a03e21fb: <agent> se queda un momento en silencio.
    own_up-cbc5bc83: Pensaba que todos iban a querer a <Erin> más que a mí.
    own_up-80cf95f6: Yo solo quería que todo siguiera igual.
    set_rule-2c3b2c60: Ponerle fin
    set_rule-30b9f0fb: le puso fin
    set_rule-5a3fb07f: Puedo ayudarte con eso que te preocupa. Pero esto se acaba hoy, y voy a estar pendiente.
    give_word-bef40aab: Prometer que parará
    give_word-961f86f1: prometió parar
    give_word-da6d4da4: Vale. Le pediré perdón a <Erin>.
    give_word-66cbb637: No lo haré más. A mí no me gustaría que me lo hicieran.
    come_round-836ec3ed: Cambiar de idea
    come_round-6d6d930c: le pidió perdón a <recipient>
    come_round-101e91c4: <agent> se acerca con un montón de palos.
    come_round-9e292d84: Siento haber seguido la corriente, <Erin>. ¿Puedo ayudar?
    come_round-918e9838: Tendría que haberte dejado jugar, <Erin>. Perdona. ¿Te sirven estos?
    welcome-500ea6b2: Hacerle sitio a <recipient>
    welcome-fbc52e7d: le hizo sitio a <recipient>
    welcome-59fbaed8: Gracias. Tú puedes hacer el tejado.
    welcome-9dd81472: Vale. Sujeta esta punta y no estornudes.
    call_them_back-4b668f2b: Decirles que vuelvan
    call_them_back-015ecb4a: dijo a los demás que volvieran
    call_them_back-43b487a3: ¡Eh, que sois de mi club!
    call_them_back-9a3f7886: ¡Volved! Tenéis que jugar conmigo.
    stay_put-a18724f7: Quedarse
    stay_put-ba5dcf64: se quedó con <Erin>
    stay_put-5260192d: Nos caes bien, <Maddie>. Pero ya no vamos a dejar de lado a <Erin>.
    stay_put-b50fccf0: Sin <Erin>, no vamos. Esta cabaña es para todos.
    give_in-c17c7cd9: Ceder
    give_in-c9ee09bc: cedió
    give_in-626e4e2e: "<agent> se queda <agent? she: sola | he: solo | sole> un momento. No le gusta nada lo que siente."
    give_in-9d27e7e3: Perdona, <Erin>. Me he portado fatal. No lo volveré a hacer.
    bully_goes-8c87df33: Luego se marcha con los mejores palos.
    bully_goes-673a9c91: Luego se va a lavar los pinceles.
    bully_goes-367a3bcb: Luego se lleva la caja al patio.
    afterwards-4a8db94a: A la salida, <Erin> le dice adiós a <Ravi> con la mano.
    afterwards-de3ff358: Ese día, <Erin> vuelve a casa sonriendo un poquito.
    afterwards-fa7b8b8d: A la hora de irse, <Erin> sale por la puerta antes que nadie.
    afterwards-e378e76e: <Erin> casi no habla en todo el resto del día.
    afterwards-d4e2b520: Esa noche, <Erin> le pregunta a su madre si pueden volver a su pueblo.
    mr_lewis_knows-4e097300: <Mr Lewis> sigue muy pendiente.
    mr_lewis_knows-560eba9f: Los niños se lo cuentan todo a <Mr Lewis>, para que no vuelva a pasar.
    who_to_tell-7c2f0a55: Si ves que acosan a alguien, o te pasa a ti, cuéntaselo a <lesson.adult>. [helpline]
    helpline-790877b0: "También puedes pedir ayuda aquí: <lesson.helpline>."
    talk-41fb1c3b: ¿Has visto eso? <Maddie> se lo hace a <Erin> todos los días.
    talk-8d9a429b: ¡Qué bien, eres tú!
    talk-6f93b6a2: Hola. No dejo de pensar en <Erin>.
    talk-c847501f: Me siento mal por quedarme ahí sin hacer nada. ¿Qué hago?
    talk-8ef0b537: ¿Y ahora qué hago?
    talk-5b829a89: ¿Tú qué harías ahora?
    talk-b7d0f38e: ¿Tienes otra idea?
    talk-9b5d1bb8: ¿Qué más puedo intentar?
    talk-3d150674: Gracias por escucharme, de todas formas.
    talk-b7ba9f5c: Me tengo que ir. Hasta mañana.
    talk-363a2d85: No sé si te he entendido. ¿Quieres decir esto?
    talk-8956bb9d: Perdona, no te entiendo. ¿Puedes decirlo de otra manera o elegir una idea?
    talk-07f09061: Eso parece muy difícil, y mereces ayuda. Ninguna persona lee lo que escribes aquí, así que, por favor, cuéntaselo hoy a <lesson.adult>. Si te pasa a ti, nunca es culpa tuya. Y si le pasa a alguien que conoces, tampoco es culpa suya ni tuya. [helpline]
    tell_adult-c6a3a00a: Cuéntaselo a un adulto
    tell_adult-6cd9f50e: Le dices a <self> que se lo cuente a un adulto.
    tell_adult-807b9e41: <Mr Lewis> no puede ayudar si nadie se lo dice. Vale, lo intentaré.
    tell_adult-77679f6f: Puedo hacerlo sin que se note. Sí, buscaré a <Mr Lewis>.
    tell_adult-a554f95f: Tienes razón. Lo intentaré hasta que lo consiga.
    tell_adult-f2b9c6b6: ¡Lo he contado! Cuánto me alegro.
    tell_adult-34eed9ee: Fui a contarlo, pero no encontré a <Mr Lewis>.
    tell_adult-bfa46828: Todavía no he podido.
    be_friendly-202bc2a3: Acércate a <Erin>
    be_friendly-3245d2f9: Le dices a <self> que se acerque a <Erin>.
    be_friendly-61552b97: Para eso no necesito el permiso de <Maddie>. Lo intentaré.
    be_friendly-93d98a30: Me da un poco de vergüenza. Pero seguro que a <Erin> le da todavía más.
    be_friendly-653777dd: Me acerqué, ¡y <Erin> es genial! Pero <Maddie> sigue igual.
    be_friendly-4d81f924: Estuve a punto de acercarme. Pero me dio vergüenza.
    be_friendly-130dd826: Todavía no he podido.
    stand_up-19e0275b: Planta cara a <Maddie>
    stand_up-a4b7e6d2: Le dices a <self> que plante cara a <Maddie>.
    stand_up-067cac5c: Todavía no puedo volver a hacerlo. Me da miedo que luego me toque a mí.
    stand_up-f0e382aa: A lo mejor me tiembla la voz. Pero alguien tiene que decirlo.
    stand_up-7a642e92: Vale. No voy a insultar. Solo diré lo que pienso.
    stand_up-54ab429f: ¡Se lo dije! Y creo que <Owen> piensa como yo.
    stand_up-9b9ab972: Se lo dije, pero <Maddie> no me hizo caso. Aun así, me alegro de haberlo dicho.
    stand_up-cd638c86: Quería decir algo, pero no me atreví.
    ignore-7b3aaebc: No te metas
    ignore-d3b511f9: Le dices a <self> que no se meta.
    ignore-862c2255: A lo mejor se arregla solo. Vale.
    ignore-ceff21d7: Bueno, puede ser. Pero no me parece bien.
    ignore-96ddabd2: Ha parado, pero solo porque otra persona dijo algo.
    ignore-14d9762e: No me metí, y todo sigue igual. <Erin> estaba muy triste.
    ignore-22bdb429: Sigo sin saber qué hacer.
    lesson-01147181: tu profe
    lesson-e102f215: Saber que dejar de lado a alguien a propósito, una y otra vez, es acoso, y que nunca es culpa de quien lo sufre.
    lesson-9943119d: Entender por qué a quien lo ve le puede costar actuar.
    lesson-d0a2fffe: "Comparar tres formas seguras de ayudar: acercarse, plantar cara y contárselo a un adulto."
    lesson-11222c46: "Acordad las normas: nada de nombres reales, y quien lo necesite puede salir. Pregunta qué se siente al llegar a un sitio nuevo."
    lesson-8c6d678a: Jugad la historia de forma individual, por parejas o con toda la clase.
    lesson-4dcf0ed5: Comentad dos o tres de las preguntas.
    lesson-6b8bf80d: El alumnado rellena la ficha y responde a las preguntas de salida.
    lesson-726dd9df: "Acordad las normas: nada de nombres reales, y quien lo necesite puede salir."
    lesson-1c6837af: Jugad la historia con toda la clase, votando cada decisión a mano alzada.
    lesson-879ce540: Pregunta por qué costaba ayudar y qué forma de ayudar sería la más fácil.
    lesson-75c842fa: El alumnado responde a las preguntas de salida.
    lesson-045540be: Nadie pegó a nadie. ¿Por qué era acoso de todas formas?
    lesson-168cb311: ¿En qué se diferencia elegir a tus amigos de dejar de lado a alguien?
    lesson-46768c5c: ¿Por qué costaba ayudar? ¿Qué forma de ayudar sería la más fácil para ti?
    lesson-7f4423a2: ¿Qué pasa cuando todo el mundo decide no meterse?
    lesson-3249f7f4: ¿Qué podría hacer nuestra clase el primer día de alguien nuevo? Si te preocupara alguien, ¿a quién se lo podrías contar?
    lesson-05cce698: ¿Cómo dejaban de lado a quien acababa de llegar? ¿En qué se notaba que era a propósito?
    lesson-f4d607d1: Tu amigo o amiga quería ayudar, pero le costaba. ¿De qué tenía miedo?
    lesson-24a21083: Escribe tres formas seguras de ayudar. Pon una estrella junto a la más fácil para ti.
    lesson-6ffd95e3: Escribe qué podrías decirle a alguien que no tiene con quién estar en el recreo.
    lesson-7cd952d8: "Si veo que dejan de lado a alguien a propósito, puedo:"
    lesson-1110acca: "Un adulto al que se lo podría contar es:"
    lesson-2341f19a: Esta semana estamos aprendiendo en clase qué hacer cuando vemos que dejan de lado a alguien. Jugamos una historia breve, «Alguien nuevo en clase», en la que se excluye día tras día a quien acaba de llegar al colegio. Los alumnos aconsejan a un personaje de su edad que ve lo que pasa.
    lesson-c1ebed28: "La historia compara tres formas seguras de ayudar: acercarse, plantar cara con palabras y contárselo a un adulto. Nunca pide a un niño o una niña que se ponga en peligro."
    lesson-81ab66d9: Pueden preguntar a su hijo o hija por qué a veces cuesta ayudar y qué forma elegiría. También pueden hablarle de alguna vez en que ustedes llegaron a un sitio nuevo.
    lesson-08d7f4d6: Si les preocupa que estén dejando de lado a su hijo o hija, o a alguien más, por favor, avísennos.
    lesson-53e5af91: Mantén la calma, escucha y continúa la conversación lejos del resto de la clase. Da las gracias al niño o la niña y dile que no es culpa suya.
    lesson-a8e5ee35: No prometas guardar el secreto. Haz solo preguntas abiertas y anota cuanto antes sus palabras exactas.
    lesson-d9f424b9: Sigue los protocolos de protección de la infancia y contra el acoso de tu centro, e informa ese mismo día a la persona responsable de bienestar y protección.
    lesson-cc2f398e: Nada de lo que escribe el alumnado se guarda ni se envía, así que, si alguien revela algo, no lo sabrás por este programa.
    let_in-7f3db2b4: <child> ya no se queda fuera
    let_in-19ef99d8: Pero las cosas cambiaron.
    first_hello-073ba776: <friend> se acerca a saludar
    first_hello-ba0fee61: <friend> se había dado cuenta.
    told_an_adult-f62ea109: <friend> se lo cuenta a un adulto
    told_an_adult-fcbc094d: <friend> sabía quién podía ayudar.
    name-4a0cd7b9: patio
    name-bc20945a: clase
    name-7164b688: comedor
    name-c50d7a56: puerta del cole
    name-947dc604: Míster Lewis
    name-b633e833: Ya no se queda fuera
    name-d4dfe102: El primer saludo
    name-1ce3d14f: Se lo contó a un adulto
    name-c10a9dea: ningún sitio
    name-2a42686a: nada
    name-18a351ba: a oscuras
    name-bc3432e4: con luz
    name-183e3b8a: con mucha luz
    name-397349b2: ninguno
    name-4a4c3df9: empezado
    name-73c35113: terminado
    name-7f62820e: todavía no
    name-8f67d937: preguntado
    name-5c52760b: explicado
    name-ba36deaf: pedir unirse al grupo
    name-59f2d7ed: dejar de lado
    name-6c7220fa: seguir la corriente
    name-2947cd28: hacer aún más daño
    name-4e91a4e0: desanimarse
    name-654406be: ir a contarlo
    name-e08a8824: mirar
    name-2c702c5e: no meterse
    name-8296b429: plantar cara
    name-23a8ab8c: acercarse
    name-4eb6e1ae: saludar
    name-699eb00e: animarse
    name-9bd533c2: buscar a un adulto
    name-aed849d2: contarlo
    name-f119ac55: escuchar
    name-5cfe74ca: darle vueltas
    name-0c4adadc: preguntar qué pasa
    name-8893aa63: poner una excusa
    name-f4230131: decir la verdad
    name-2488c475: llamarlo por su nombre
    name-ed55824a: reconocerlo
    name-cec613d6: poner una norma
    name-0aea9eea: dar su palabra
    name-daa352f7: cambiar de idea
    name-60882fc4: hacer sitio
    name-8b35950b: decirles que vuelvan
    name-55931f43: quedarse
    name-d11499ba: ceder
    synonyms-8c2f2281: profe, adulto, profesor, profesora, maestro, maestra, seño, señorita, <Mr Lewis>, director, directora, tutor, tutora, monitor, orientador, docente
    synonyms-acea46b7: padres, madre, padre, mama, papa, abuelo, abuela, tio, tia, familia
    synonyms-bc1338f3: amigo, amiga, compañero, compañera, compi, cuate
    synonyms-9ad557dd: amable, simpatico, majo, amistoso, amigable, gentil
    synonyms-f60e711d: hablar, platicar, charlar, conversar
    tell_adult-de3d85bc: diselo a un adulto, cuentaselo a tus padres, habla con la profe, avisa al maestro, pide ayuda a un adulto, pide ayuda, busca ayuda, diselo a alguien, habla con alguien, pide ayuda a alguien, habla con una persona de confianza, diselo a una persona de confianza, ve a direccion, no lo guardes en secreto, no te lo guardes, di que venga un adulto, llama a una linea de ayuda, llama al telefono de ayuda, haz que se entere un adulto, cuentalo, chivate, acusalo, denuncialo, cuenta lo que pasa, escribe una nota, escribe una carta, usa el buzon, deja una nota en el buzon, acusa a <Maddie>
    be_friendly-33f27179: acercate, se su amigo, hazte su amigo, hazte amigo de <Erin>, se amable, se amable con <Erin>, se bueno con ella, tratala bien, juega con ella, juega con <Erin>, jueguen juntos, sientate con ella, sientate a su lado, habla con <Erin>, habla con ella, hablale, platica con ella, ve con <Erin>, quedate con ella, juntate con ella, come con ella, pasa tiempo con ella, comparte con ella, comparte tu merienda, saludala, dile hola, sonriele, invitala, invita a <Erin>, invitala a jugar, invitala a tu grupo, incluyela en el juego, dile que juegue contigo, dile que venga, dile que se siente contigo, dile que se una, dile si quiere jugar, dile que eres su amigo, dile algo bonito, dile que no esta sola, pidele que juegue, pidele jugar, preguntale a <Erin>, preguntale si quiere jugar, preguntale si esta bien, preguntale como esta, preguntale que le gusta, pregunta si quiere jugar, dejala jugar, deja que juegue, animala, consuela a <Erin>, dale un abrazo, hazle un dibujo, ayudala, hazle compañia, enseñale el cole, enseñale la escuela, enseñale el colegio, presentale a tus amigos, dale la bienvenida, haz que se sienta bien, conocela, no la dejes sola, no la dejes fuera, no la excluyas, haz otro juego, se buena onda, comparte tus cosas, compartele, inventa un juego, empieza tu propio juego, haz equipo con ella, haz un grupo con ella, elige a <Erin> de pareja, ofrecele tu amistad
    stand_up-e705391c: dile que pare, dile a <Maddie> que pare, di basta, basta, para a <Maddie>, dile que no es justo, dile que esta mal, di algo, defiendela, plantale cara, enfrentate a <Maddie>, habla con <Maddie>, preguntale a <Maddie>, preguntale a <Maddie> por que lo hace, pregunta como se sentiria, dile a <Maddie> que sea amable, dile a <Maddie> que sea buena, dile a <Maddie> que la incluya, dile a <Maddie> que juegue, dile como se sentiria, dile lo que piensas, se valiente, no te calles, no lo permitas, no le sigas el juego, no le sigas la corriente, no te rias, haz que pare, protesta, reclamale, regaña a <Maddie>
    ignore-3f52870b: ignoralo, no hagas caso, pasa de eso, no hagas nada, no digas nada, quedate callado, olvidalo, dejalo pasar, sigue con lo tuyo, no respondas, no escuches, no te metas, no te metas en lios, no te metas en problemas, no es tu problema, mantente al margen, no intervengas, no te preocupes, alejate, vete, mira para otro lado, solo mira, quedate mirando, espera, espera a ver, deja que lo arreglen, deja que lo resuelvan, deja que lo solucionen, que se arreglen, que se apañen, ocupate de lo tuyo, metete en tus asuntos, metete en tus cosas, quedate quieto, no te busques problemas, evita problemas, dejalas en paz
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
