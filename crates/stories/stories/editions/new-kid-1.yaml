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
    phrases: [tell a teacher, tell your parent, tell someone, tell somebody, tell on her, talk to a teacher, talk to your parent, ask a teacher, ask your parent, get a teacher, find a teacher, go to the teacher, let a teacher know,
      call a teacher, get help, ask for help, report it, go to the office, write a note, use the worry box, snitch, tell someone you trust, tell the school, say what you saw, don't keep it secret, teacher, parent]
    goals: [get_help]
    text: You say that <self> should tell a grown-up.
    accept: [{when: not happened(look_for_adult), text: ["<Mr Lewis> can't help if nobody says. OK, I'll try.", "I could do it quietly. Yes, I'll find <Mr Lewis>."]}, {otherwise: true, text: "You're right. I'll keep trying until I do."}]
    do: &resolve [Ravi.resolved = true]
    report: {worked: I told! I'm so glad I did., failed: "I went to tell, but I couldn't find <Mr Lewis>.", untried: I haven't had the chance yet.}
  be_friendly:
    label: Be a friend to <Erin>
    phrases: [be her friend, make friends, be kind, be kind to <Erin>, play with her, play with <Erin>, sit with her, sit next to her, talk to <Erin>, go over to her, say hello, say hi, smile at her, invite her, ask her to play, let her join in,
      include her, share with her, ask if she is ok, cheer her up, comfort her, keep her company, be her partner, show her around, make her welcome, start your own game, hang out with her, get to know her, don't leave her out]
    goals: [befriend]
    text: You say that <self> should be a friend to <Erin>.
    accept: ["I don't need <Maddie> to say yes to that. I'll try.", "I'm a bit shy. But I bet <Erin> feels even more shy."]
    do: *resolve
    report: {worked: "I went over, and <Erin> is great! But <Maddie> hasn't stopped.", failed: I nearly went over. Then I got shy., untried: I haven't had the chance yet.}
  stand_up:
    label: Speak up to <Maddie>
    phrases: [speak up, speak out, stand up for her, stick up for her, stand up to <Maddie>, defend her, tell her to stop, tell <Maddie> to stop, say stop, stop it, say no, say something, say it is not fair, say it is mean, say it is wrong,
      tell her off, talk to <Maddie>, tell <Maddie> to be kind, ask <Maddie> why, ask how she would feel, confront her, be brave, step in, take her side, don't let her, don't go along with it, don't join in, don't laugh]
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
    phrases: [keep out of it, stay out of it, ignore it, ignore them, do nothing, say nothing, keep quiet, stay silent, mind your own business, it is not your problem, don't get involved, don't do anything, don't say anything, don't worry about it,
      take no notice, look the other way, pretend you didn't see, walk away, stay away, leave it, leave them to it, forget about it, let it go, wait and see, just watch, let them sort it out]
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
    - {minutes: 15, activity: "Discuss the questions. Each pupil thinks of two adults they could tell."}
  questions:
    - Nobody was hit. Why was it still bullying?
    - How is choosing your friends different from shutting someone out?
    - Why was it hard to help? Which way of helping would you find easiest?
    - What happens when everyone keeps out of it?
    - What could our class do on a new pupil's first day? Whom could you tell if you were worried about someone?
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
