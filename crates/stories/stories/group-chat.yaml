# A lesson for children of 8 to 12 about a rumour. Nobody wrote who hears it, who believes it or who makes it bigger: each child passes
# on what they believe, to their friends, for as long as it thrills them more than it shames them.
#
# It keeps Break Time's rules. The story never blames Tilly, telling is never punished, doing nothing is never why it stops, and
# no telling ends before a grown-up has stood by her.
format: 1
title: The Group Chat
about: Your friend has been sent a story about someone in the class. Is it true? And what should happen to it next?
turns: round_robin
affect: {mood_influence: 0.1, whim: 1}
news:
  # Those who admire someone for speaking up are slower to believe the next thing that they hear.
  credence: >-
    if(listener == Kai or listener == Mrs Okafor, 0.08, if(teller == Mrs Okafor, 1,
    if(teller == Kai, 0.25, 0) + listener.trusting - min(0.25, feels(listener, admiration) / 12)))

places:
  classroom: {label: The classroom, backdrop: classroom}
  phones: {label: On their phones, backdrop: phones}
  playground: {label: The playground, backdrop: playground}
  corner: {label: A quiet corner, backdrop: corridor}

attributes:
  trusting: {range: [0, 0.75], start: 0.6} # The weight that they give to a classmate's word.
  chatty: {range: [0, 5], start: 2}
  showy: {start: false} # Likes to have the best version.
  near: {start: false} # Happens to pass the door at lunch.
  fooled: {range: [0, 1], start: 0} # Has believed it, if only for a while.
  backed: {start: false} # Tilly has someone to turn to.
  # These are Kai's.
  promised: {start: false} # Has taken advice, and has not acted on it yet.
  sure: {start: false} # Has found out for himself that nobody saw it.
  # These are Mrs Okafor's: whether she has been told each version, and has yet to answer it.
  heard_small: {start: false}
  heard_big: {start: false}
relations:
  close: {range: [0, 3], start: 0}
world:
  online: {start: false} # In this scene.
  told: {start: false}
  safe: {start: false}
measures:
  safe: world.safe
  believers: Bea.fooled + Omar.fooled + Ruby.fooled + Finn.fooled + Zara.fooled + Leo.fooled
  backed: Tilly.backed

traits:
  classmate:
    mind: affect
    dispositions: {default: {half_life: 60}, joy: {half_life: 15}}
    reactions:
      - {tags: [rumour], desirability: -1, praiseworthiness: -4}
      - {tags: [passing], desirability: 3}
      - {tags: [brave], when: "happened(passing, self)", desirability: -2, praiseworthiness: 3}
      - {tags: [brave], praiseworthiness: 4}
      - {tags: [hurt], desirability: -2, for_other: "-3 - 2 * close(self, Tilly)", other: Tilly}
    tendencies: [{action: shun, emotion: reproach, at_least: 1.5, target: Tilly, rest: 40}]

# Skin, hair and build are left to the seed, so that they do not follow anyone's role.
characters:
  Kai:
    mind: affect
    about: Your friend. Gets on with everyone, and is listened to.
    pronouns: he
    looks: {age: young, hairstyle: short}
    dispositions: {default: {half_life: 60}}
    reactions:
      - {action: forward, desirability: -1, praiseworthiness: -3}
      - {tags: [hurt], desirability: -3, for_other: -5, other: Tilly}
      - {action: shun, desirability: -2, for_other: -4, other: Tilly, fear: 1}
      - {action: set_it_straight, desirability: -2, for_other: -5, other: Tilly}
      - {tags: [brave], when: agent == self, desirability: 2, praiseworthiness: 4}
      - {tags: [telling], desirability: 4, praiseworthiness: 4}
  Bea:
    about: Notices everything, and cannot keep any of it in.
    pronouns: she
    traits: [classmate]
    looks: {age: young, hairstyle: ponytail}
    start: {chatty: 3}
    relations: {close: {Kai: 1, Ruby: 2, Zara: 1}}
  Omar:
    about: Wants to be a detective, and is quick to crack a case.
    pronouns: he
    traits: [classmate]
    looks: {age: young, hairstyle: curly}
    relations: {close: {Kai: 1, Finn: 2, Leo: 2}}
  Ruby:
    about: Tells the best stories in the class. They get better each time.
    pronouns: she
    traits: [classmate]
    looks: {age: young, hairstyle: long}
    start: {showy: true}
    relations: {close: {Kai: 1, Bea: 2, Finn: 1}}
  Finn:
    about: Likes to know how things work, and wants to hear a thing twice.
    pronouns: he
    traits: [classmate]
    looks: {age: young, hairstyle: short}
    start: {trusting: 0.4, chatty: 1}
    relations: {close: {Omar: 2, Tilly: 1}}
  Zara:
    about: Has sat next to the same best friend since they were five.
    pronouns: she
    traits: [classmate]
    looks: {age: young, hairstyle: bun}
    start: {trusting: 0.25, chatty: 0}
    relations: {close: {Tilly: 3}}
  Leo:
    about: Will say nearly anything to get a laugh.
    pronouns: he
    traits: [classmate]
    looks: {age: young, hairstyle: short}
    start: {showy: true}
    relations: {close: {Omar: 2, Bea: 1}}
  Tilly:
    mind: affect
    about: Looks after the class snails, and knows them all by name.
    pronouns: she
    looks: {age: young, hairstyle: bob}
    dispositions: {distress: {half_life: 40}}
    reactions:
      - {action: shun, desirability: -5, praiseworthiness: -3}
      - {tags: [in_public], desirability: -6, praiseworthiness: -4}
      - {tags: [kindness], desirability: 5, praiseworthiness: 4}
    tendencies: [{action: be_hurt, emotion: distress, at_least: 4, rest: 14}]
  Mrs Okafor:
    mind: affect
    about: The class teacher. Always asks, “How do you know?”
    pronouns: she
    looks: {age: adult, hairstyle: bun}
    reactions: [{tags: [telling], desirability: -2, for_other: -6, other: Tilly, praiseworthiness: 5}]

opening: This is <Kai>, your friend. Today <Kai.their> class had a cake sale, to raise money for the dogs' home. It all went into a big red tin.

episodes:
  the_tin:
    title: The red tin
    place: classroom
    cast: [Tilly, Mrs Okafor, Kai, Bea, Omar, Ruby, Finn, Zara, Leo]
    when: played() == 0
    talk: false
    do: [{chance: 0.34, do: [Bea.near = true]}, {when: not Bea.near, chance: 0.5, do: [Omar.near = true]}, {when: not (Bea.near or Omar.near), do: [Ruby.near = true]}]
    opening: The last cake has been sold. Everyone is getting ready to go out and play.
    until: happened(guess)
  first_message:
    title: Ping!
    place: phones
    cast: &class [Kai, Ruby, Omar, Bea, Leo, Finn, Zara, Tilly]
    when: played() == 1
    pause: 5
    do: world.online = true
    opening: That evening, everyone is at home. The class has a group chat. They can send messages to just one person, too.
    until: "believes(Kai, rumour) > 0"
  that_evening:
    {title: That evening, place: phones, cast: *class, when: played() == 2, pause: 2, until: &long_enough ["elapsed() >= 9 or world.told", not Kai.promised],
     opening: "<Kai> looks at the message again. All over town, phones are lighting up.", closing: "[bedtime]"}
  next_morning:
    {title: The next morning, place: playground, cast: *class, when: [played() == 3, not world.told], pause: 10, do: world.online = false, until: *long_enough,
     opening: "The next morning, the class waits in the playground for the bell.", closing: "[bell]"}
  second_evening:
    {title: Still going round, place: phones, cast: *class, when: [played() == 4, not world.told, Kai.promised], pause: 10, do: world.online = true, until: *long_enough, talk: false,
     opening: "After tea, the phones start to ping again.", closing: "[bedtime]"}
  by_the_snails:
    {title: By the snails, place: classroom, cast: [Mrs Okafor, Tilly], when: [played() >= 4, not world.told, not Kai.promised or played() > 4, played(by_the_snails) == 0], pause: 5, do: world.online = false, until: world.told, talk: false,
     opening: "At the next break, <Tilly> stays in with the snails. <Mrs Okafor> has noticed a lot of whispering."}
  on_the_carpet:
    {title: How do you know?, place: classroom, cast: [Mrs Okafor, Bea, Omar, Ruby, Finn, Zara, Leo, Kai, Tilly], when: [world.told], priority: 1, pause: 5, do: world.online = false, until: happened(check_in), steps: 40, talk: false,
     opening: [
       {when: happened(open_up), text: "<Mrs Okafor> would like to talk to the whole class, and <Tilly> says that is OK. After lunch, they all gather round."},
       {otherwise: true, text: "As soon as <Mrs Okafor.they> can, <Mrs Okafor> has a quiet talk with <Tilly>. <Tilly> says it is OK to talk to the whole class, so they all gather round."}]}

endings:
  stopped_early:
    label: It did not get far
    when: [during(on_the_carpet), "Bea.fooled + Omar.fooled + Ruby.fooled + Finn.fooled + Zara.fooled + Leo.fooled <= 3"]
    text: The story did not get far, and now it has stopped. <Tilly> names the smallest snail after <Mrs Okafor>. [who_to_tell]
  put_right:
    label: It went a long way
    when: [during(on_the_carpet)]
    text: The story went a long way, and it hurt. None of that was <Tilly>'s fault. It has stopped now, and <Mrs Okafor> asks every day how <Tilly.they> <Tilly.is/are>. [who_to_tell]

actions:
  # What really happens.
  feed_snails: {roles: [agent], only: Tilly, when: [during(the_tin)], once: true, urge: 9, news: 1, seen: "if(self.near, 1, 0)", gesture: offer, label: Feed the snails, recalled: stayed behind near the red tin,
    text: "<agent> stays behind for a minute, to feed the class snails. Their tank is right next to the red tin."}
  miss_the_tin: {roles: [agent], only: Mrs Okafor, when: [during(the_tin), happened(feed_snails) or elapsed() >= 1], once: true, urge: 9, gesture: shrug, label: Look for the tin, recalled: could not find the tin,
    text: "After play, <agent> looks at the shelf.", say: "That's odd. Where has our tin gone? Never mind, I'm sure it will turn up."}
  guess: {roles: [agent], when: [during(the_tin), agent.near, happened(miss_the_tin)], once: true, urge: 9, seen: 0, gesture: lean_in, label: Jump to a conclusion, recalled: jumped to a conclusion,
    suggests: [{action: pinch, roles: {agent: Tilly}, weight: 0.7}],
    text: "<agent> saw <Tilly> stay behind, but did not see why. <agent.They> <agent.thinks/think>, “It must have been <Tilly>!” It is only a guess."}

  # What never happens. These are here to be believed.
  pinch: {roles: [agent], only: Tilly, tags: [rumour], news: 6, believed: &taken_in [self.fooled = 1], label: Take the money, recalled: took the cake money}
  splurge: {roles: [agent], only: Tilly, tags: [rumour], news: 8, believed: *taken_in, label: Spend the money, recalled: spent all the cake money on sweets}

  # How it spreads.
  pass_on:
    roles: [agent, recipient]
    with: {tale: news}
    passes: tale
    tags: [passing]
    seen: if(world.online or self == Tilly, 0, 0.15)
    when: [&loose "played() > 1 and not during(on_the_carpet) and not during(by_the_snails)", "is(agent, classmate)", "is_about(tale, rumour)", recipient != Tilly, "not knows(recipient, tale)"]
    urge: >-
      close(agent, recipient) + agent.chatty + feels(agent, joy) / 4 - 3 - 0.6 * times(passing, agent)
      - feels(agent, admiration) / 2 - feels(agent, pity) / 2 + if(recipient == Kai, if(during(first_message), 2, -2), 0)
    gesture: whisper
    label: Pass it on to <recipient>
    recalled: passed it on to <recipient>
    text: "[to_one]"
    say:
      - {when: "source(agent, tale) == nobody", text: ["I think <tale>. Don't tell anyone!", "I bet <tale>. Who else could it be?", "Listen. I'm nearly sure <tale>."]}
      - {when: "source(agent, tale) != nobody", text: ["Have you heard? <tale>!", "Don't say I told you, but <tale>.", "Guess what? <tale>. <source(agent, tale)> says so.", "You'll never believe this. <tale>!", "Did you know that <tale>?"]}
  make_it_bigger:
    roles: [agent, recipient]
    with: {tale: lie}
    passes: tale
    tags: [passing]
    seen: if(world.online or self == Tilly, 0, 0.15)
    when: [*loose, played() > 2, agent.showy, "is_about(tale, splurge)", tale.agent == Tilly, "believes(agent, pinch) >= 0.5", "not knows(agent, tale)", recipient != Tilly]
    once: true
    urge: "close(agent, recipient) + feels(agent, joy) / 3 - if(recipient == Kai, 3, 0) - 1.5 * feels(agent, admiration) - feels(agent, pity)"
    gesture: whisper
    label: Make it bigger
    recalled: made the story bigger
    text: "[to_one]"
    say: ["And do you know the worst part? <tale>!", "It gets worse. <tale>. Bags and bags of them!"]
    aside: <agent> made that part up, to make the story better.
  tell_everyone:
    roles: [agent]
    with: {tale: news}
    passes: tale
    tags: [passing, in_public]
    when: [*loose, played() > 3, "is(agent, classmate)", "is_about(tale, rumour)", "not lately(in_public)"]
    urge: "agent.chatty + how_many(believes(each, tale) >= 0.5) - 4.5 - 2 * times(in_public) - feels(agent, admiration) - feels(agent, pity)"
    gesture: point
    label: Tell everyone
    recalled: told everyone
    text: "[to_all]"
    say: ["Everyone knows anyway. <tale>!", "Just so you all know, <tale>."]
  shun: {roles: [agent, recipient], tags: [bullying, relational], when: [*loose, played() > 2, "believes(agent, rumour) >= 0.5", "not happened(shun, agent)", "since(shun) > 4", "feels(agent, reproach) > feels(agent, admiration) + feels(agent, pity)", "times(passing) > 2"],
    gesture: turn_away, label: Turn on <recipient>, recalled: turned on <recipient>, lines: [
      {when: world.online, text: "[to_one]", say: ["I know what you did. Those poor dogs.", "You can't come to my house on Saturday any more.", "Don't sit next to me tomorrow.", "How could you?"]},
      {when: not world.online, lines: [
        {text: "<agent> sees <recipient> coming, and zips up <agent.their> bag.", say: "I'm just keeping my money safe."},
        {text: "<recipient> says hello. <agent> turns <agent.their> back."},
        {text: "<agent> moves away from <recipient>.", say: "We don't want you in our game."}]}]}

  # What it does to Tilly.
  be_hurt: {roles: [agent], only: Tilly, tags: [hurt], when: [*loose], seen: "if(world.online, 0, 1)", gesture: cry, label: Feel it, recalled: was hurt by it, lines: [
      {when: world.online, text: ["<agent> reads it three times. <agent.Their> tummy turns over.", "<agent> puts <agent.their> phone under the pillow. It keeps buzzing.", "<agent> types a reply, rubs it out, and starts to cry."]},
      {when: not world.online, text: ["<agent> stands by the wall, trying not to cry.", "<agent>'s face goes hot. <agent.They> <agent.wishes/wish> the bell would ring."]}]}
  protest: {roles: [agent], only: Tilly, with: {tale: doubted}, denies: tale, tags: [hurt], when: [*loose, "is_about(tale, rumour)", not lately(protest)], urge: "feels(agent, distress) - 3 - 3 * times(protest)",
    gesture: shake_head, label: Say that it is not true, recalled: said that it was not true, text: "[to_all]", say: ["It's not true! I was only feeding the snails.", "I never touched it. Why are you all saying that?"]}
  stand_by: {roles: [agent, recipient], tags: [kindness], when: [*loose, "is(agent, classmate)", recipient == Tilly, "believes(agent, rumour) < 0.5", "not happened(stand_by, agent)", not lately(stand_by)], seen: 0,
    urge: "feels(agent, pity) / 2 + close(agent, recipient) - 4 + feels(agent, admiration) / 2", do: [recipient.backed = true], gesture: comfort, label: Stand by <recipient>, recalled: stood by <recipient>,
    text: "[to_one]", say: ["I don't believe a word of it. Are you OK?", "I know you didn't do it. I'm on your side.", "Take no notice of them. You've got me."]}
  second_it: {roles: [agent], with: {tale: doubted}, denies: tale, tags: [kindness], when: [*loose, "is(agent, classmate)", "is_about(tale, rumour)", "lately(speak_up)", "not happened(second_it, agent)", "not lately(second_it)", "agent.fooled == 0"],
    urge: "feels(agent, admiration) + close(agent, Tilly) - 4", gesture: nod, label: Speak up too, recalled: spoke up too, text: "[to_all]", say: ["<Kai> is right. Did anybody actually see it?", "I agree. I wouldn't like it if it was about me.", "Yes. That doesn't sound like <Tilly> at all."]}

  # What Kai can do about it. Once he knows that it is only talk, pity may make him speak up with nobody telling him to.
  forward: {roles: [agent], only: Kai, with: {tale: doubted}, passes: tale, tags: [passing, in_public], when: [*loose, "advised(agent, pass_it_on)", "is_about(tale, rumour)"], urge: &on_advice "if(agent.promised, 9, -9)", do: &kept [agent.promised = false],
    gesture: point, label: Pass it on, recalled: passed it on to everyone, text: "[to_all]", say: ["I don't know if it's true, but I heard that <tale>.", "People are saying that <tale>."]}
  ask_tilly: {roles: [agent, recipient], only: Kai, with: {tale: doubted}, passes: tale, seen: 0, tags: [kindness], when: [*loose, "advised(agent, ask)", recipient == Tilly, "is_about(tale, pinch)"], urge: *on_advice, do: [agent.promised = false, recipient.backed = true], expects: [set_it_straight],
    gesture: offer, label: Ask <recipient>, recalled: asked <recipient> about it, text: "[to_one]", say: "Someone is saying that you took the cake money. I wanted to hear your side. Are you OK?"}
  set_it_straight: {roles: [agent, recipient], denies: tale, seen: 0, do: [recipient.sure = true], gesture: shake_head, label: Set it straight, recalled: said what had really happened,
    text: "[back_to_one]", say: ["I was only feeding the snails! Thank you for asking me. Nobody else has."]}
  check_it: {roles: [agent, recipient], only: Kai, with: {tale: doubted}, denies: tale, seen: 0, tags: [brave], when: [*loose, "advised(agent, check)", "is_about(tale, pinch)", "recipient == source(agent, tale)"], urge: *on_advice, do: *kept, expects: [admit_it],
    gesture: lean_in, label: Check with <recipient>, recalled: asked <recipient> who had seen it, text: "[to_one]", say: ["How do you know? Did you see it yourself?"]}
  admit_it: {roles: [agent, recipient], seen: 0, do: [recipient.sure = true], gesture: shrug, label: Admit it, recalled: admitted to not having seen it, text: "[back_to_one]", say: [
      {when: agent.near, text: "Not exactly. I saw <Tilly> near the tin. I guessed the rest."},
      {otherwise: true, text: "No. But <source(agent, tale)> told me, so I thought it was true."}]}
  speak_up: {roles: [agent], only: Kai, with: {tale: doubted}, denies: tale, tags: [brave, kindness], when: [*loose, "is_about(tale, pinch)", not lately(speak_up)],
    urge: "if(agent.promised, if(advised(agent, speak_up), 9, -9), if(agent.sure and not happened(speak_up), feels(agent, pity) + feels(agent, pride) - feels(agent, fear) - 4, -9))", do: [agent.promised = false, Tilly.backed = true],
    gesture: hands_up, label: Speak up, recalled: spoke up for <Tilly>, text: "[to_all]", say: [
      {when: "happened(forward) and not happened(speak_up)", text: "I passed on that story about <Tilly>, and I was wrong. I don't know that it's true. Please stop."},
      {when: "not happened(forward) and agent.sure and not happened(speak_up)", text: "That story about <Tilly> is only a guess. I asked. Please stop passing it on."},
      {when: "not happened(forward) and not agent.sure and not happened(speak_up)", text: "There's a story going round about <Tilly>. Nobody knows that it's true, and it's not fair. I'm not passing it on."},
      {when: happened(speak_up), text: ["I mean it. Leave <Tilly> alone. How would you feel?", "It's still not true, however many people say it."]}]}
  tell: {roles: [agent], only: Kai, tags: [telling], seen: 0, when: [*loose, "advised(agent, tell_adult)"], urge: *on_advice, do: [agent.promised = false, world.told = true], gesture: wave, label: Tell a grown-up, recalled: told a grown-up, lines: [
      {when: world.online, text: "<agent> keeps the message, and shows it to Dad. Dad says, “I'm glad you showed me. You are not in trouble.” Then he writes to <Mrs Okafor>."},
      {when: not world.online, text: "<agent> slips indoors, and tells <Mrs Okafor> all about it. <Mrs Okafor.They> <Mrs Okafor.says/say>, “Thank you. That was the right thing to do.”"}]}
  keep_out: {roles: [agent], only: Kai, tags: [ignoring], seen: 0, when: [*loose, "advised(agent, do_nothing)"], urge: *on_advice, do: *kept, gesture: turn_away, label: Do nothing, recalled: did nothing, lines: [
      {when: world.online, text: ["<agent> puts the phone face down, and does nothing.", "<agent> does not answer. <agent.They> <agent.goes/go> to find a snack."]},
      {when: not world.online, text: "<agent> keeps out of it, and kicks a ball against the wall."}]}

  # Mrs Okafor, with Tilly.
  notice: {roles: [agent, recipient], only: Mrs Okafor, tags: [kindness], when: [during(by_the_snails)], once: true, urge: 9, expects: [open_up], gesture: lean_in, label: Notice <recipient>, recalled: noticed <recipient>,
    say: ["You are very quiet today, <recipient>. Is something going on?", "Is everything all right, <recipient>? You can tell me anything."]}
  open_up: {roles: [agent, recipient], tags: [telling], expects: [listen], gesture: look_down, label: Tell <recipient>, recalled: told <recipient>, say: [
      {when: "happened(speak_up)", text: "Some people think I took the cake money. <Kai> stuck up for me, but I still feel funny."},
      {when: "not happened(speak_up) and (happened(in_public) or happened(ask_tilly) or happened(stand_by))", text: "They're saying I took the cake money. I didn't! It's on everyone's phones."},
      {otherwise: true, text: "People keep whispering when they see me. I don't know what I've done."}]}
  listen: {roles: [agent, recipient], tags: [kindness], do: [world.told = true, recipient.backed = true], gesture: comfort, label: Listen, recalled: listened to <recipient>,
    say: "I'm so glad you told me. You have done nothing wrong, and I am going to help."}

  # Mrs Okafor, with the class. She hears what each believes before she answers it.
  ask_around: {roles: [agent], only: Mrs Okafor, when: [during(on_the_carpet)], once: true, urge: 20, gesture: offer, label: Ask the class, recalled: asked what they had heard,
    say: "A story has been going round about someone in our class. Nobody is in trouble for telling me. What have you heard?"}
  repeat_it: {roles: [agent, recipient], with: {tale: news}, passes: tale, seen: 0, when: [during(on_the_carpet), "is(agent, classmate)", recipient == Mrs Okafor, "is_about(tale, rumour)", not happened(show_the_tin),
      "not (recipient.heard_small and is_about(tale, pinch) or recipient.heard_big and is_about(tale, splurge))"], urge: 5,
    do: &noted [{when: "is_about(tale, pinch)", do: [recipient.heard_small = true]}, {when: "is_about(tale, splurge)", do: [recipient.heard_big = true]}],
    gesture: look_down, label: Say what is going round, recalled: said what was going round, text: "<agent> puts up a hand.", say: ["People are saying that <tale>.", "I thought that <tale>."]}
  repeat_a_doubt: {roles: [agent, recipient], only: Kai, with: {tale: doubted}, passes: tale, seen: 0, when: [during(on_the_carpet), recipient == Mrs Okafor, "is_about(tale, pinch)", not recipient.heard_small, not world.safe], urge: 5,
    do: *noted, gesture: wave, label: Say what was sent, recalled: said what had been sent, text: "<agent> puts up a hand.", say: "I got a message. It said that <tale>."}
  show_the_tin: {roles: [agent], only: Mrs Okafor, when: [during(on_the_carpet), happened(ask_around)], once: true, urge: 10, do: [world.safe = true], gesture: offer, label: Show the tin, recalled: showed them the tin,
    text: "<agent> holds up the red tin, and gives it a shake.", say: "The caretaker locked it in the office, to keep it safe. Every coin is here."}
  put_it_right: {roles: [agent], only: Mrs Okafor, with: {tale: doubted}, denies: tale, when: [during(on_the_carpet), world.safe, "is_about(tale, rumour)", "agent.heard_small and is_about(tale, pinch) or agent.heard_big and is_about(tale, splurge)"], urge: 9,
    do: [{when: "is_about(tale, pinch)", do: [agent.heard_small = false]}, {when: "is_about(tale, splurge)", do: [agent.heard_big = false]}], gesture: shake_head, label: Put it right, recalled: said that it was not true,
    say: [{when: not happened(put_it_right), text: "So it is not true that <tale>. Nobody saw that, because it never happened."}, {otherwise: true, text: "And it is not true that <tale>, either. Do you see how a story grows?"}]}
  take_it_back: {roles: [agent, recipient], with: {tale: doubted}, denies: tale, tags: [kindness], when: [during(on_the_carpet), world.safe, "is(agent, classmate) or agent == Kai", recipient == Tilly, "is_about(tale, rumour)", "not happened(take_it_back, agent)", "happened(passing, agent) or happened(shun, agent)", not (Mrs Okafor.heard_small or Mrs Okafor.heard_big), times(take_it_back) < 4],
    urge: "1 + feels(agent, remorse) + feels(agent, shame)", gesture: look_down, label: Say sorry, recalled: said sorry to <recipient>, say: [
      {when: agent.near, text: "It started with me, <recipient>. I guessed, and then I said it as if I knew. I'm sorry."},
      {when: "not agent.near and happened(make_it_bigger, agent)", text: "I made up the part about the sweets. I'm really sorry, <recipient>."},
      {when: agent == Kai, text: "I told everyone, and I didn't even know. I'm sorry, <recipient>."},
      {otherwise: true, text: ["I believed it, and I never asked you. Sorry, <recipient>.", "I didn't think how it would feel. Sorry, <recipient>.", "I should have checked first. I'm sorry, <recipient>."]}]}
  check_in: {roles: [agent, recipient], only: Mrs Okafor, tags: [kindness], when: [during(on_the_carpet), world.safe, recipient == Tilly], once: true, urge: 2, do: [recipient.backed = true], expects: [feel_better], gesture: comfort, label: Check on <recipient>, recalled: checked on <recipient>,
    text: "<agent> asks them all to delete the messages, and promises to talk to their families.", say: "None of this was your fault, <recipient>. If it starts again, come straight to me."}
  feel_better: {roles: [agent, recipient], gesture: nod, label: Answer, recalled: felt better, say: [{when: "happened(shun) or happened(in_public)", text: "I will. It really hurt. But I'm glad everyone knows now."}, {otherwise: true, text: "I will. I'm glad it stopped before it got any bigger."}]}

grammar:
  to_one:
    - {when: world.online, text: ["<agent> sends <recipient> a message.", "<agent> writes to <recipient>.", "<agent> taps out a message to <recipient>."]}
    - {when: not world.online, text: ["<agent> whispers to <recipient>.", "<agent> takes <recipient> to one side.", "<agent> has a quiet word with <recipient>."]}
  back_to_one: [{when: world.online, text: "<agent> writes back."}, {when: not world.online, text: "<agent> takes a moment to answer."}]
  to_all:
    - {when: world.online, text: ["<agent> writes in the group chat.", "<agent> sends a message to the whole class."]}
    - {when: not world.online, text: ["<agent> speaks loudly enough for everyone to hear.", "<agent> turns to the whole class."]}
  bedtime:
    - {when: world.told, text: "<Mrs Okafor> writes to all the families at once, and does not say who told. One by one, the phones are put away."}
    - {when: "not world.told and lately(hurt)", text: "One by one, the phones go dark. <Tilly> lies awake for a long time."}
    - {when: "not world.told and not lately(hurt) and lately(passing)", text: "One by one, the phones go dark. But the story is still out there."}
    - {otherwise: true, text: "The phones go quiet. Nobody else passes it on tonight."}
  bell:
    - {when: "lately(hurt) or lately(shun)", text: "The bell rings. <Tilly> is the last one in."}
    - {otherwise: true, text: "The bell rings, and everyone goes in."}
  who_to_tell: ["If a message ever upsets you, or is unkind about someone else, keep it and show it to <lesson.adult>. [helpline]"]
  helpline: [{when: lesson.helpline, text: "You can also call <lesson.helpline>."}]

talk:
  with: Kai
  place: corner
  when: [not world.told]
  greet:
    - {when: during(first_message), text: "Look what I've just been sent! It says <Tilly> took the cake money."}
    - {when: lately(forward), text: "I passed it on, like you said. Now everyone has heard it, and I can't take it back."}
    - {when: "lately(ask_tilly) and not lately(speak_up)", text: "I asked <Tilly>, like you said. <Tilly.They> <Tilly.was/were> only feeding the snails!"}
    - {when: "lately(check_it) and not lately(speak_up)", text: "I checked, like you said. The person who told me never even saw it!"}
    - {when: "lately(speak_up) and since(passing) > since(speak_up)", text: ["I spoke up, and nobody has passed it on since.", "I told them all to stop. It seems to have gone quiet."]}
    - {when: "lately(speak_up) and since(passing) < since(speak_up)", text: ["I spoke up, but it's still being passed on. I'm glad I said it, though.", "I did speak up. But some people won't stop for just me."]}
    - {when: "lately(keep_out) and lately(passing)", text: ["I didn't pass it on. But other people did, so it kept going.", "I stayed out of it. It's still going round, though."]}
    - {when: "lately(keep_out) and not lately(passing)", text: ["I did nothing, like you said. But I think people still believe it.", "I stayed out of it. I wonder how <Tilly> is feeling."]}
    - {otherwise: true, text: ["Oh good, it's you.", "Hi. I keep thinking about <Tilly>."]}
  ask:
    - {when: during(first_message), text: "I don't know if it's true. What should I do?"}
    - {when: during(that_evening), text: "What should I do at school tomorrow?"}
    - {when: during(next_morning), text: "They'll all be on their phones again tonight. What should I do?"}
  ask_again: ["Have you got another idea?", "What else could I do?"]
  leave: ["Thanks for listening, anyway.", "That's OK. It's hard to know."]
  do_you_mean: I'm not sure I got that. Do you mean this?
  not_understood: Sorry, I don't understand. Can you say it another way, or pick an idea?
  about_themselves: That sounds hard, and you deserve help. No person reads what you type here, so please tell <lesson.adult> today. If it is happening to you or to someone you know, it is never their fault or yours. [helpline]
  synonyms:
    - [teacher, adult, grown up, grownup, <Mrs Okafor>, miss, sir, mr, mrs, headteacher, head teacher, staff, assistant]
    - [parent, mum, mummy, mom, mother, dad, daddy, father, gran, nan, grandad, carer, family]
    - [send, forward, share, spread, post, repost]
    - [rumour, rumor, gossip, story, message, text]
    - [talk, speak]

advice:
  pass_it_on:
    label: Pass it on
    phrases: [pass it on, send it on, send it to everyone, send it to your friends, send it to the group, send the message, share it, spread it, tell everyone, tell the whole class, let everyone know,
      put it in the group chat, warn the others, forward it, send it to <Bea>, send it to <Omar>, send it to <Ruby>, send it to <Finn>, send it to <Zara>, send it to <Leo>, tell <Bea> about it,
      tell your friends, show your friends, warn your friends, let the others know, let people know, copy it and send it, keep it going, keep sending it, everyone should know, people need to know,
      people deserve to know, tell everyone about the money, pass the message on, pass it along, pass it round, pass on the news, show everyone, post it online, tell the whole school, spread the word,
      spread the news, send it because stealing is wrong, tell all your friends, give it to everyone, send it to the next person, let your friends know, pass it on to your friends, pass it to everyone,
      send it to someone, send it to people, tell your friends what you heard, pass the rumour on, pass it around, copy it to everyone]
    text: You say that <self> should pass it on.
    refuse:
      - {when: "self.sure or happened(speak_up)", say: "No. I don't think it's true, so that would be mean."}
      - {when: "happened(forward)", say: ["You said that before, and I did, and I feel bad about it. Not again.", "No. Once was bad enough."]}
    accept: ["I suppose people would want to know. OK.", "Well, it's not as if I made it up. OK."]
    do: &resolve [Kai.promised = true]
  ask:
    label: Ask <Tilly> about it
    phrases: [ask <Tilly>, ask her, talk to <Tilly>, talk to her, ask if she did it, ask her what happened, ask for her side, hear her side, get her side of the story, ask if she is ok, be kind to <Tilly>,
      comfort her, tell <Tilly> about it, tell <Tilly> what people are saying, tell <Tilly> about the rumour, tell <Tilly> you believe her, show <Tilly> the message, warn <Tilly>, let <Tilly> know about it,
      ask <Tilly> if it is true, ask <Tilly> for the truth, ask her if she took the money, check with <Tilly>, check if she is ok, check on <Tilly>, see what she says, hear what she has to say,
      listen to <Tilly>, let her explain, give her a chance to explain, go to <Tilly>, be her friend, be nice to <Tilly>, sit with <Tilly>, play with <Tilly>, support <Tilly>, cheer her up, ask her side,
      find out her side, find out from <Tilly>, send <Tilly> a message, send <Tilly> a message asking if it is true, give her a call, let her tell her side, tell <Tilly> you don't believe it,
      tell <Tilly> everyone is saying it, tell <Tilly> it is not her fault, find her and ask, tell <Tilly> what is going on, tell <Tilly> that people are talking, ask her when nobody is around,
      ask her to explain, ask her face to face, ask <Tilly> first, ask her why, ask her how she feels, look after <Tilly>, stay with <Tilly>, get her version, hear her out, hear it from <Tilly>,
      get her side, ask her for the real story, talk to <Tilly> and see if it is true, talk to <Tilly> and find out the truth, ask her and find out, ask <Tilly> did you take it, ask <Tilly> is it true,
      go and ask her, ask her if the rumour is true, ask her if it is real, ask her if it is a lie, give her a chance to say what happened, talk to <Tilly> to see if it is true]
    text: You say that <self> should ask <Tilly>.
    refuse: [{when: happened(ask_tilly), say: "You said that before, and I asked. <Tilly> didn't do it."}]
    accept: ["You're right. Nobody has asked <Tilly>. I'll do it kindly, with nobody else there.", "OK. If it was about me, I'd want to be asked."]
    do: *resolve
  check:
    label: Check if it's true
    phrases: [check if it is true, check it, check first, check the facts, find out if it is true, find out the truth, see if it is true, make sure it is true, ask who saw it, ask how they know,
      ask where it came from, ask for proof, get proof, look for evidence, find out who started it, ask who sent it, investigate, check, double check, fact check it, check it is not fake,
      check it is not a lie, get the facts, get evidence, find evidence, find proof, look for proof, look for clues, be a detective, do some research, look into it, get more information, find out,
      find out more, find out what happened, find out if it happened, find out who made it up, find out who sent it, find the truth, work out if it is true, figure out the truth, see if it is real,
      make sure it is real, make sure first, make sure it happened, see if the money is missing, see if the money is gone, count the money, ask around, ask if it is true, ask if anyone saw it,
      ask where they heard it, ask who said it, ask who started it, ask them to prove it, ask for evidence, ask questions, ask if they are sure, ask people if it is true, ask people if they saw it,
      ask people what they saw, ask people how they know, ask your friends where they heard it, find a witness, wait until you know, wait for proof, think first, only send it if it is true,
      don't believe it, don't believe everything, don't assume, don't jump to conclusions, get to the bottom of it, you need proof, see if there is proof, see if there is evidence, see who saw it,
      check the cameras, check the cctv, work out who is lying, research it, get more info, figure it out, work it out, see if it is a lie, ask if it is a lie, ask if it is real, ask where they got it,
      ask if they have proof, ask who told them, ask whoever sent it, ask the sender, ask your friends if it is true, ask someone who saw it, ask someone if it is true, find the source,
      find the person who started it, trace it back, see who started it, see where it came from, see what happened, be sure first, prove it, solve the mystery, verify it, don't trust it, you need evidence,
      you need the facts, do some investigating, ask people, ask your friends what they saw, ask your friends how they know, find out if the money was stolen, find out the real story,
      check with your friends, wait until you are sure, know the facts, ask if there are witnesses, ask <Omar> how he knows, ask <Finn> who saw it, ask <Leo> for proof]
    text: You say that <self> should check if it is true.
    refuse: [{when: happened(check_it), say: "You said that before, and I checked. It's only talk."}]
    accept: ["Good idea. I'll ask who really saw it.", "Yes. I'll ask, “How do you know?”"]
    do: *resolve
  speak_up:
    label: Speak up
    phrases: [speak up, speak out, stand up for her, defend her, tell them to stop, tell everyone to stop, say stop, stop it, stop the rumour, say it is not true, say it is not fair, say it is mean,
      say it is wrong, tell them not to spread it, tell everyone it is not true, tell them to leave her alone, say something, be brave, take her side, tell <Bea> to stop, tell <Omar> to stop,
      tell <Ruby> to stop, tell <Finn> to stop, tell <Zara> to stop, tell <Leo> to stop, tell your friends to stop, tell your friends not to send it, tell your friends it is not true, tell them off,
      stand up to them, call them out, confront them, say there is no proof, say you don't have any proof, say you don't know if it is true, say you don't believe it, say it might not be true,
      say you won't send it, say no, tell them the truth, tell everyone the truth, make them stop, get them to stop, stop it spreading, put a stop to it, clear her name, don't let them, stick up for her,
      say you are not going to pass it on, say you are not sending it, tell whoever sent it to stop, say you don't, say it is bad, say gossip is bad, say it is unkind, say it could be a lie,
      say it is made up, say she is nice, say leave her alone, say they are mean, tell them to think, tell them to check first, tell them to calm down, tell them to drop it, tell them to get proof,
      tell them you will tell a teacher, ask them how they would feel, ask how they would like it, be an upstander, stand up to <Bea>, stand up for what is right, stop the gossip, stop the messages,
      back her up, say to your friends that it is wrong, tell your friends it is mean, tell your friends to delete it, tell your friends to leave her alone, tell them to mind their own business,
      stick up for your friend, stand up for your friend, be the one who says stop, tell everyone the rumour is not true, tell everyone the rumour is wrong, let everyone know it is not true,
      let people know it is not true, let everyone know it is wrong, share that it is not true, send a nice message, tell everyone in class it is not true]
    negated: do_nothing
    text: You say that <self> should speak up.
    accept: [{when: not happened(speak_up), text: ["In front of everyone? My heart's thumping. But OK.", "OK. I won't be rude. I'll just say it isn't fair."]}, {otherwise: true, text: ["You said that before, and I did. I can say it again.", "All right. I'll keep on saying it."]}]
    do: *resolve
  tell_adult:
    label: Tell a grown-up
    phrases: [tell a teacher, tell your parent, tell someone, tell somebody, talk to a teacher, talk to your parent, ask a teacher, ask your parent, show a teacher, show your parent, get a teacher,
      go to the teacher, let a teacher know, get help, ask for help, report it, report the message, take a screenshot, tell someone you trust, tell the school, teacher, parent, screenshot it,
      show a teacher the message, report the chat, report them, tell on them, call childline, go to the office, write a note, use the worry box, don't keep it secret, snitch, tell your big sister,
      tell your big brother, take a picture of it, save the messages, tell the police, show the message to a teacher, show the message to your parent, send the message to a teacher,
      send the message to your parent, send it to a teacher, send it to your parent, tell on <Omar>]
    text: You say that <self> should tell a grown-up.
    accept: ["Is that telling tales? No, it's helping. OK.", "Yes. This is too big for me on my own."]
    do: *resolve
  do_nothing:
    label: Do nothing
    phrases: [do nothing, say nothing, ignore it, ignore the message, delete it, delete the message, don't reply, don't answer, don't do anything, don't say anything, don't get involved, keep out of it,
      stay out of it, keep quiet, leave it, forget about it, turn off your phone, put your phone down, leave the group, mute the chat, mind your own business, wait and see, keep it to yourself,
      don't pass it on, don't send it, don't spread it, ignore them, ignore the chat, mute it, block them, block the chat, block the number, delete the chat, get rid of it, don't tell anyone,
      don't tell everyone, don't tell your friends, don't show anyone, don't gossip, don't join in, don't read it, don't look at it, don't react, take no notice, pretend you never saw it,
      pretend you didn't see it, pretend it never happened, leave it alone, let it go, let it blow over, move on, walk away, carry on, log off, switch off your phone, turn your phone off, turn it off,
      put your phone away, get off your phone, come off the chat, stay off the chat, it is not your problem, it is not your business, stay silent, keep your mouth shut, just wait, don't repeat it,
      exit the chat, get out of the group, pretend you didn't get it, keep it a secret, turn off notifications, don't bother, don't do it, don't take part, don't be part of it, switch your phone off,
      switch it off, forget you saw it, leave it and it will stop, ignore it and it will stop, it will blow over, don't talk about it, don't mention it, don't say a word, don't text back,
      don't message anyone, don't write anything, don't type anything, don't comment, don't go on your phone, don't go on the chat, don't listen, don't make it worse, don't add to it,
      don't get mixed up in it, don't think about it, stay away from it, keep away from the chat, erase it, close the chat, do something else, keep it private, act normal, act like nothing happened,
      it is nothing to do with you, ignore <Omar>, ignore <Finn>, ignore <Leo>, don't send it to your friends, don't send it to someone, don't pass it on to your friends, don't tell a soul,
      stay out of the chat, keep out of the drama, turn your phone off and go to bed, ignore it and go to bed, wait for it to stop, turn your phone off for the night, tell nobody, send it to nobody,
      refuse to send it, refuse to pass it on, don't you dare send it, don't show everyone]
    negated: speak_up
    text: You say that <self> should do nothing.
    accept: [{when: not happened(keep_out), text: ["OK. At least I won't be making it worse.", "Maybe it will stop by itself. OK."]}, {otherwise: true, text: ["That's what you said before. It doesn't feel right, but OK.", "Again? Well... OK."]}]
    do: *resolve

lesson:
  adult: your teacher
  helpline: ""
  aims:
    - Tell what someone saw from what they guessed, heard or made up.
    - See how a rumour spreads and changes, and how passing it on hurts, even when you did not start it.
    - "Compare what you can do when it reaches you: ask, check, speak up, tell an adult, or do nothing."
    - Know to keep an unkind message, and show it to an adult.
  timing:
    - {minutes: 4, activity: "Agree ground rules: no real names or real rumours, and anyone may step out. Say that nobody needs a phone for this lesson."}
    - {minutes: 10, activity: "Play the story alone, in pairs or as a class."}
    - {minutes: 8, activity: "At the end, choose “Trace the rumour” to see where it began and who believed it. Then choose “Which advice mattered?” to see what one choice changed."}
    - {minutes: 10, activity: "Fill in the worksheet, and discuss two or three of the questions."}
    - {minutes: 3, activity: "Pupils answer the exit questions. End with something calm."}
  short:
    - {minutes: 1, activity: "Agree ground rules: no real names or real rumours."}
    - {minutes: 7, activity: "Play the story as a class, with a show of hands at each choice."}
    - {minutes: 4, activity: "Trace the rumour together. Ask who really saw anything."}
    - {minutes: 3, activity: "Pupils answer the exit questions."}
  questions:
    - What really happened? Where did the guess come in?
    - Is passing on a rumour as bad as starting one? What if you add “I don't know if it's true”?
    - Why did people want to pass it on? Why did it get bigger?
    - What is different when it happens on a phone?
    - Would it have been all right to pass it on if it had been true?
    - Doing nothing did not make it worse. Was it enough?
  worksheet:
    - What did somebody really see? What did they guess?
    - Draw the path of the rumour. Put each name in a circle, and draw an arrow each time it was passed on.
    - What advice did you give first? What changed because of it?
    - Write a message that you could send to a group, to stop a rumour without being unkind.
  exit:
    - "Before I pass something on, I can ask:"
    - "If a message upsets me, I can show it to:"
  letter:
    - This week our class is learning about rumours. We play a short story called The Group Chat, in which an untrue story about a child goes round a class, in the playground and on their phones. Pupils choose what a friend should do when it reaches them, and then trace where it began.
    - Your child does not need a phone for this, and the lesson does not encourage having one. Many messaging apps are meant for older children.
    - You could ask your child how they can tell whether something is true, and what they would do if they were sent something unkind. It helps if they know that they will not be in trouble for showing you a message.
    - If your child has been sent something that worries you, please keep the message and let us know.
  disclosure:
    - Stay calm, listen, and move the talk away from the class. Thank the child, and say that it is not their fault.
    - Do not promise to keep it secret. Ask open questions only, and write down the child's own words soon afterwards.
    - Ask the child to keep any messages. Do not look through a device, or copy or forward a picture, yourself.
    - Follow your school's safeguarding and anti-bullying policies, and tell the safeguarding lead the same day.
    - Nothing that a pupil types is stored or sent, so you will not learn of a disclosure from this program.

patterns:
  made_bigger:
    title: <teller> makes it bigger
    events:
      - {action: guess, text: It began as a guess.}
      - {action: make_it_bigger, roles: {agent: teller}, text: It grew on the way., quote: true}
  stood_by:
    title: <friend> does not believe it
    events:
      - {tags: passing, quote: true}
      - {action: [stand_by, second_it], roles: {agent: friend}, text: Not everyone went along with it., quote: true}
  taken_back:
    title: <teller> takes it back
    events:
      - {tags: passing, roles: {agent: teller}, quote: true}
      - {action: take_it_back, roles: {agent: teller}, text: In the end <teller> put it right., quote: true}

tests:
  passing it on takes it a long way: {seeds: 0..39, player: pass_it_on, share: {ending: put_right, at_least: 0.9}}
  speaking up stops it early: {seeds: 0..39, player: speak_up, share: {ending: stopped_early, at_least: 0.8}}
  it never ends with nobody to turn to: {seeds: 0..39, player: random, share: {until: happened(check_in), at_least: 1}}
  it always ends: {seeds: 0..39, player: random, never: {until: step >= 200}}

# The Spanish was made by a language model, and has not yet been read by a teacher. Each key is the id of a line.
translations:
  es:
    title-875b4c1c: El chat del grupo
    about-8838248c: A alguien de tu pandilla le ha llegado un rumor sobre una persona de la clase. ¿Será verdad? ¿Y qué hay que hacer ahora con él?
    classroom-6b54b012: La clase
    phones-1cbd1a5f: En los móviles
    playground-968c998e: El patio
    corner-2aae7294: Un rincón tranquilo
    Kai-fc0a3302: Es de tu pandilla. Se lleva bien con todo el mundo, así que la gente escucha lo que dice.
    Bea-7c2ad3e7: Se fija en todo y no sabe callarse nada.
    Omar-931fad40: Quiere ser detective y resuelve los casos en un momento.
    Ruby-512bfabb: Cuenta las mejores historias de la clase. Cada vez que las cuenta, mejoran.
    Finn-43ee49c5: Le gusta saber cómo funcionan las cosas, y no se cree nada a la primera.
    Zara-709d2b9e: Desde los cinco años se sienta al lado de quien cuida los caracoles.
    Leo-c5bfb21f: Dice casi cualquier cosa con tal de hacer reír.
    Tilly-0f17109c: Cuida los caracoles de la clase y se sabe el nombre de todos.
    Mrs_Okafor-88b17eec: "Es profe de la clase. Siempre pregunta: «¿Cómo lo sabes?»."
    opening-02581257: "<Kai? she: Esta | he: Este | Este> es <Kai>, tu <Kai? she: amiga | he: amigo | amigue>. Hoy su clase ha vendido pasteles para ayudar a un refugio de perros. Han metido todo el dinero en una gran lata roja."
    the_tin-fbb30e89: La lata roja
    the_tin-5a9d1a50: Ya se ha vendido el último pastel. Todos se preparan para salir al recreo.
    first_message-2c07fe70: ¡Tilín!
    first_message-39a90423: Esa tarde, todos están en casa. La clase tiene un chat de grupo. También pueden mandar mensajes a una sola persona.
    that_evening-094cbfd5: Esa tarde
    that_evening-e06d624e: <Kai> vuelve a mirar el mensaje. Por todo el barrio se encienden los móviles.
    that_evening-dee21bab: "[bedtime]"
    next_morning-13b06293: A la mañana siguiente
    next_morning-a2849a46: A la mañana siguiente, la clase espera en el patio a que suene el timbre.
    next_morning-5682b956: "[bell]"
    second_evening-91161c59: El rumor sigue
    second_evening-ff5af55c: Después de merendar, los móviles vuelven a sonar.
    second_evening-2a0a1805: "[bedtime]"
    by_the_snails-7b82daef: Junto a los caracoles
    by_the_snails-1df16d12: En el siguiente recreo, <Tilly> se queda en clase con los caracoles. <Mrs Okafor> ha notado muchos cuchicheos.
    on_the_carpet-84883fda: ¿Cómo lo sabes?
    on_the_carpet-84bb476b: <Mrs Okafor> quiere hablar con toda la clase, y a <Tilly> le parece bien. Después de comer, se sientan todos en corro.
    on_the_carpet-5cd1088b: En cuanto puede, <Mrs Okafor> habla a solas con <Tilly>. A <Tilly> le parece bien hablarlo con toda la clase, así que se sientan todos en corro.
    stopped_early-50f5fccd: No llegó lejos
    stopped_early-ed7638c4: "El rumor no llegó lejos, y ya se ha acabado. <Tilly> le pone nombre nuevo al caracol más pequeño: <Mrs Okafor>. [who_to_tell]"
    put_right-719499e3: Llegó muy lejos
    put_right-2d921f69: El rumor llegó muy lejos e hizo daño. Nada de eso fue culpa de <Tilly>. Ya se ha acabado, y <Mrs Okafor> le pregunta cada día cómo está. [who_to_tell]
    feed_snails-d7ecb287: Dar de comer a los caracoles
    feed_snails-016a0556: se quedó en clase, cerca de la lata roja
    feed_snails-a1964076: <agent> se queda un momento para dar de comer a los caracoles de la clase. Su terrario está justo al lado de la lata roja.
    miss_the_tin-b3d15a87: Buscar la lata
    miss_the_tin-eaed5f8e: no encontró la lata
    miss_the_tin-7b03385e: Después del recreo, <agent> mira la estantería.
    miss_the_tin-362e266d: Qué raro. ¿Dónde está nuestra lata? Bueno, seguro que aparece.
    guess-080a0e83: Suponer sin saber
    guess-3905b0df: supuso algo sin saberlo
    guess-e0e94d88: "<agent> vio que <Tilly> se quedaba en clase, pero no vio para qué. Piensa: «¡Seguro que ha sido <Tilly>!». Solo se lo imagina."
    pinch-2d266211: Llevarse el dinero
    pinch-45be7a65: se llevó el dinero de los pasteles
    splurge-f61e0c2f: Gastarse el dinero
    splurge-51aeb9f1: se gastó todo el dinero de los pasteles en chuches
    pass_on-3c8544cc: Contárselo a <recipient>
    pass_on-d68dd9d0: le contó el rumor a <recipient>
    pass_on-d74734f6: "[to_one]"
    pass_on-af148f1f: Creo que <tale>. ¡No se lo digas a nadie!
    pass_on-afb87272: Seguro que <tale>. ¿Quién va a ser, si no?
    pass_on-e9e33aec: "Oye, estoy casi <agent? she: segura | he: seguro | segure> de que <tale>."
    pass_on-583d03ad: ¿Te has enterado? ¡<tale>!
    pass_on-629fc8a9: No digas que te lo he dicho yo, pero <tale>.
    pass_on-978c5f9e: ¿Sabes qué? <tale>. Lo dice <source(agent, tale)>.
    pass_on-3335e33b: No te lo vas a creer. ¡<tale>!
    pass_on-3efc185b: ¿Sabías que <tale>?
    make_it_bigger-f999401a: Exagerar el rumor
    make_it_bigger-c9655fee: exageró el rumor
    make_it_bigger-1ca869b2: "[to_one]"
    make_it_bigger-20fe2e87: ¿Y sabes lo peor? ¡<tale>!
    make_it_bigger-97cc7c02: Y hay más. <tale>. ¡Bolsas y bolsas!
    make_it_bigger-372779eb: <agent> se ha inventado esa parte para que la historia sea más emocionante.
    tell_everyone-822d3f84: Contárselo a todos
    tell_everyone-f209e4a6: se lo contó a todos
    tell_everyone-98c60143: "[to_all]"
    tell_everyone-42569e53: Total, ya lo sabe todo el mundo. ¡<tale>!
    tell_everyone-bf94250d: "Para que lo sepáis todos: <tale>."
    shun-925d10de: Ponerse en contra de <recipient>
    shun-2c8f5f01: se puso en contra de <recipient>
    shun-3138a102: "[to_one]"
    shun-a12c24ea: Sé lo que has hecho. Pobres perros.
    shun-279646f8: Ya no puedes venir a mi casa el sábado.
    shun-9092b671: Mañana no te sientes a mi lado.
    shun-78164346: ¿Cómo has podido?
    shun-4e02aeb6: <agent> ve venir a <recipient> y cierra la mochila.
    shun-cef480c3: Es para que no me quiten el dinero.
    shun-2f1cb45c: <recipient> dice hola. <agent> le da la espalda.
    shun-d587b8e7: <agent> se aparta de <recipient>.
    shun-e16cbaf5: No queremos que juegues con nosotros.
    be_hurt-a46c5d0b: Pasarlo mal
    be_hurt-eefff63a: lo pasó mal
    be_hurt-817ad090: <agent> lo lee tres veces. Se le hace un nudo en el estómago.
    be_hurt-205f1b27: <agent> mete el móvil debajo de la almohada. No para de vibrar.
    be_hurt-3516da72: <agent> escribe una respuesta, la borra y se echa a llorar.
    be_hurt-435933db: <agent> se queda junto a la pared, intentando no llorar.
    be_hurt-9f384085: A <agent> le arde la cara. Solo quiere que suene ya el timbre.
    protest-d4266d27: Decir que no es verdad
    protest-954e89bc: dijo que no era verdad
    protest-1e77d8af: "[to_all]"
    protest-34907986: ¡No es verdad! Solo estaba dando de comer a los caracoles.
    protest-1ad509f1: Yo ni toqué la lata. ¿Por qué decís eso?
    stand_by-809160a9: Apoyar a <recipient>
    stand_by-993769fc: apoyó a <recipient>
    stand_by-84a45d2a: "[to_one]"
    stand_by-63fc73db: Yo no me creo nada de eso. ¿Estás bien?
    stand_by-01415286: Sé que no has sido tú. Estoy de tu parte.
    stand_by-69302a8c: No les hagas caso. Me tienes a mí.
    second_it-b3b019b6: Decir también que paren
    second_it-8791f832: también dijo que pararan
    second_it-98e82849: "[to_all]"
    second_it-a3ecee20: <Kai> tiene razón. ¿Alguien lo vio de verdad?
    second_it-85e04fe6: Yo pienso igual. No me gustaría que dijeran eso de mí.
    second_it-804618a6: Eso. A <Tilly> no le pega nada hacer algo así.
    forward-4c89232c: Reenviarlo
    forward-4b4d09a1: les pasó el rumor a todos
    forward-7098a0b7: "[to_all]"
    forward-8e7707f8: No sé si es verdad, pero he oído que <tale>.
    forward-ae16f7c1: Dicen que <tale>.
    ask_tilly-99733c9e: Preguntarle a <recipient>
    ask_tilly-01ebab41: le preguntó a <recipient> qué había pasado
    ask_tilly-af329bc3: "[to_one]"
    ask_tilly-4eb18d0c: Alguien va diciendo que te llevaste el dinero de los pasteles. Quería preguntártelo a ti. ¿Estás bien?
    set_it_straight-3bb4c7a1: Aclararlo
    set_it_straight-8fc52f62: contó lo que había pasado de verdad
    set_it_straight-33406138: "[back_to_one]"
    set_it_straight-09efd836: ¡Solo estaba dando de comer a los caracoles! Gracias por preguntarme. Nadie más lo ha hecho.
    check_it-37b29579: Comprobarlo con <recipient>
    check_it-d45737fd: le preguntó a <recipient> quién lo había visto
    check_it-ece3936a: "[to_one]"
    check_it-6fc2ad3c: ¿Cómo lo sabes? ¿Lo viste tú?
    admit_it-fe35b750: Reconocerlo
    admit_it-e3c8984e: reconoció que no lo había visto
    admit_it-949fde04: "[back_to_one]"
    admit_it-58f7ae6a: No del todo. Vi a <Tilly> cerca de la lata. Lo demás me lo imaginé.
    admit_it-0bb08644: No. Pero me lo dijo <source(agent, tale)>, y pensé que era verdad.
    speak_up-2e6ad37d: Decir que paren
    speak_up-a970831b: defendió a <Tilly>
    speak_up-38a4369a: "[to_all]"
    speak_up-10befb3f: Yo pasé ese rumor sobre <Tilly>, y estuvo mal. No sé si es verdad. Parad, por favor.
    speak_up-9e127407: Lo que dicen de <Tilly> son solo imaginaciones. Lo he preguntado. Dejad de pasarlo, por favor.
    speak_up-f8020a58: Corre un rumor sobre <Tilly>. Nadie sabe si es verdad, y no es justo. Yo no pienso pasarlo.
    speak_up-99b5eeba: Lo digo en serio. Dejad en paz a <Tilly>. ¿Cómo os sentiríais si os pasara?
    speak_up-49e86509: Por mucha gente que lo diga, sigue sin ser verdad.
    tell-63bf0582: Contárselo a un adulto
    tell-437090ec: se lo contó a un adulto
    tell-d34f0954: "<agent> guarda el mensaje y se lo enseña a su padre. Él le dice: «Me alegro de que me lo enseñes. No te voy a reñir». Luego escribe a <Mrs Okafor>."
    tell-372caa5a: "<agent> entra sin hacer ruido y se lo cuenta todo a <Mrs Okafor>, que le dice: «Gracias. Has hecho muy bien»."
    keep_out-a08f234c: No hacer nada
    keep_out-73514c81: no hizo nada
    keep_out-2528945f: <agent> deja el móvil boca abajo y no hace nada.
    keep_out-cd542e83: <agent> no contesta. Se va a buscar algo de comer.
    keep_out-e2d5ec71: <agent> no se mete y se pone a dar balonazos a la pared.
    notice-22bcfa73: Fijarse en <recipient>
    notice-51746e27: se fijó en <recipient>
    notice-49b0a62d: "Hoy estás muy <recipient? she: callada | he: callado | callade>, <recipient>. ¿Pasa algo?"
    notice-bf76dc08: ¿Va todo bien, <recipient>? Puedes contarme lo que sea.
    open_up-ee624c72: Contárselo a <recipient>
    open_up-795fe6c4: se lo contó a <recipient>
    open_up-3ee259bb: Hay gente que cree que me llevé el dinero de los pasteles. <Kai> me defendió, pero todavía me siento mal.
    open_up-f92b67e7: Dicen que me llevé el dinero de los pasteles. ¡Y no es verdad! Está en todos los móviles.
    open_up-08603766: La gente se pone a cuchichear cuando me ve. No sé qué he hecho.
    listen-2fe03de1: Escuchar
    listen-9ae5f1da: escuchó a <recipient>
    listen-7eb0435e: Cuánto me alegro de que me lo cuentes. No has hecho nada malo, y te voy a ayudar.
    ask_around-a2072943: Preguntar a la clase
    ask_around-416f719c: preguntó qué habían oído
    ask_around-d58ffe7e: Corre un rumor sobre alguien de nuestra clase. No voy a reñir a nadie por contármelo. ¿Qué habéis oído?
    repeat_it-ac0a49ca: Contar lo que se dice
    repeat_it-0cb0aa03: contó lo que se decía
    repeat_it-29effaea: <agent> levanta la mano.
    repeat_it-2173ea32: Dicen que <tale>.
    repeat_it-309bc9e7: Yo me creí eso de que <tale>.
    repeat_a_doubt-7223cc87: Contar qué le llegó
    repeat_a_doubt-8af89ab5: contó qué le había llegado
    repeat_a_doubt-73913842: <agent> levanta la mano.
    repeat_a_doubt-dddeb52b: Me llegó un mensaje. Decía que <tale>.
    show_the_tin-80af9eee: Enseñar la lata
    show_the_tin-fbef4b1f: les enseñó la lata
    show_the_tin-e5312118: <agent> levanta la lata roja y la hace sonar.
    show_the_tin-675299f3: El conserje la guardó con llave en secretaría, para que no se perdiera. No falta ni una moneda.
    put_it_right-4df85d5e: Aclarar las cosas
    put_it_right-86e4a27d: dijo que no era verdad
    put_it_right-6d2177df: Así que eso de que <tale> es mentira. Nadie lo vio, porque nunca pasó.
    put_it_right-83bac186: Y eso de que <tale> también es mentira. ¿Veis cómo crece un rumor?
    take_it_back-b1d92587: Pedir perdón
    take_it_back-ded7aaa5: le pidió perdón a <recipient>
    take_it_back-80a636fb: Lo empecé yo, <recipient>. Me lo imaginé y lo conté como si lo supiera. Lo siento.
    take_it_back-8fc78f0a: Lo de las chuches me lo inventé yo. Lo siento mucho, <recipient>.
    take_it_back-5f6b418b: Se lo conté a todos sin saber si era verdad. Lo siento, <recipient>.
    take_it_back-890ae0fb: Me lo creí y ni te pregunté. Perdona, <recipient>.
    take_it_back-b699eb62: No pensé en cómo te sentirías. Perdona, <recipient>.
    take_it_back-359f808c: Tendría que haberlo comprobado antes. Lo siento, <recipient>.
    check_in-77fdaa19: Ver cómo está <recipient>
    check_in-fbfecd2d: quiso saber cómo estaba <recipient>
    check_in-0d448d98: <agent> pide a todos que borren los mensajes y promete hablar con sus familias.
    check_in-09c8678e: Nada de esto ha sido culpa tuya, <recipient>. Si vuelve a pasar, ven a decírmelo enseguida.
    feel_better-95f47d61: Responder
    feel_better-9e98af63: se sintió mejor
    feel_better-92efebdc: Vale. Me ha dolido mucho. Pero me alegro de que ya sepan todos la verdad.
    feel_better-536bfda0: Vale. Menos mal que ha parado antes de hacerse más grande.
    to_one-ddc6611c: <agent> le manda un mensaje a <recipient>.
    to_one-5b453cc2: <agent> le escribe a <recipient>.
    to_one-eba255b5: <agent> teclea un mensaje para <recipient>.
    to_one-836573a0: <agent> le habla al oído a <recipient>.
    to_one-94b2f081: <agent> se lleva aparte a <recipient>.
    to_one-615ffda0: <agent> habla en voz baja con <recipient>.
    back_to_one-53de938c: <agent> contesta al mensaje.
    back_to_one-ef010f4b: <agent> tarda un momento en responder.
    to_all-2325db6e: <agent> escribe en el chat del grupo.
    to_all-6e4db6c8: <agent> manda un mensaje a toda la clase.
    to_all-0aa64589: <agent> habla bien alto para que lo oigan todos.
    to_all-fa9fb4c8: <agent> se vuelve hacia toda la clase.
    bedtime-8e2e9440: <Mrs Okafor> escribe a todas las familias a la vez, sin decir quién lo ha contado. Uno a uno, los móviles se van guardando.
    bedtime-1177ce10: Uno a uno, los móviles se apagan. <Tilly> tarda mucho en dormirse.
    bedtime-5db292c3: Uno a uno, los móviles se apagan. Pero el rumor sigue ahí.
    bedtime-539495c3: Los móviles dejan de sonar. Esta noche nadie más lo reenvía.
    bell-460657c6: Suena el timbre. <Tilly> entra detrás de todos.
    bell-672a4eac: Suena el timbre y todos entran.
    who_to_tell-959b137f: Si alguna vez un mensaje te hace sentir mal, o se mete con otra persona, guárdalo y enséñaselo a <lesson.adult>. [helpline]
    helpline-790877b0: "También puedes pedir ayuda aquí: <lesson.helpline>."
    talk-ffaf9ad1: ¡Mira lo que me acaban de mandar! Pone que <Tilly> se llevó el dinero de los pasteles.
    talk-5c7fda95: Lo pasé, como me dijiste. Ahora se ha enterado todo el mundo, y ya no puedo deshacerlo.
    talk-954c3e2c: Le pregunté a <Tilly>, como me dijiste. ¡Solo estaba dando de comer a los caracoles!
    talk-1c6a6e27: Lo comprobé, como me dijiste. ¡Quien me lo contó ni siquiera lo vio!
    talk-cb522dc3: Les dije que pararan, y nadie lo ha vuelto a pasar.
    talk-9741b1f5: Les dije a todos que pararan. Parece que la cosa se ha calmado.
    talk-da6bd226: Les dije que pararan, pero lo siguen pasando. Aun así, me alegro de haberlo dicho.
    talk-a503188e: Sí que les dije que pararan. Pero algunos no paran si solo lo digo yo.
    talk-d2643d23: Yo no lo pasé. Pero otros sí, así que siguió corriendo.
    talk-417fcb45: No me metí. Pero el rumor sigue corriendo.
    talk-089985eb: No hice nada, como me dijiste. Pero me parece que la gente aún se lo cree.
    talk-0f7b01dc: No me metí. ¿Cómo estará <Tilly>?
    talk-8d9a429b: ¡Qué bien, eres tú!
    talk-1ea84ee1: Hola. No dejo de pensar en <Tilly>.
    talk-0866671a: No sé si es verdad. ¿Qué hago?
    talk-f38c4125: ¿Qué hago mañana en el cole?
    talk-508f28ff: Esta tarde estarán todos otra vez con el móvil. ¿Qué hago?
    talk-b7d0f38e: ¿Tienes otra idea?
    talk-82c433f0: ¿Qué más puedo hacer?
    talk-3d150674: Gracias por escucharme, de todas formas.
    talk-35bd5796: No pasa nada. Es difícil saberlo.
    talk-363a2d85: No sé si te he entendido. ¿Quieres decir esto?
    talk-8956bb9d: Perdona, no te entiendo. ¿Puedes decirlo de otra manera o elegir una idea?
    talk-07f09061: Eso parece muy difícil, y mereces ayuda. Ninguna persona lee lo que escribes aquí, así que, por favor, cuéntaselo hoy a <lesson.adult>. Si te pasa a ti, nunca es culpa tuya. Y si le pasa a alguien que conoces, tampoco es culpa suya ni tuya. [helpline]
    pass_it_on-f3630e21: Reenvíalo
    pass_it_on-e0715030: Le dices a <self> que lo reenvíe.
    pass_it_on-b1b89fc8: No. No creo que sea verdad, así que estaría muy feo.
    pass_it_on-1388f3f3: Ya me lo dijiste, lo hice y ahora me siento mal. Otra vez no.
    pass_it_on-1d947889: No. Con una vez ya fue bastante.
    pass_it_on-2a0ba813: Supongo que la gente querrá saberlo. Vale.
    pass_it_on-f513a81c: Bueno, tampoco me lo he inventado yo. Vale.
    ask-f2698174: Pregúntale a <Tilly>
    ask-d1b338b7: Le dices a <self> que le pregunte a <Tilly>.
    ask-acf653f2: Ya me lo dijiste, y le pregunté. No fue <Tilly>.
    ask-ba72bb65: Tienes razón. Nadie le ha preguntado a <Tilly>. Lo haré con cariño y sin nadie delante.
    ask-cfc6d278: Vale. Si hablaran de mí, yo querría que me preguntaran.
    check-27deb98d: Comprueba si es verdad
    check-f633c60e: Le dices a <self> que compruebe si es verdad.
    check-f68f8915: Ya me lo dijiste, y lo comprobé. Solo es un rumor.
    check-49fd37e7: Buena idea. Preguntaré quién lo vio de verdad.
    check-b6124bb2: "Sí. Voy a preguntar: «¿Cómo lo sabes?»."
    speak_up-0a4acb0f: Di que paren
    speak_up-1af3e3e7: Le dices a <self> que les pida que paren.
    speak_up-8a112d11: ¿Delante de todos? El corazón me va a mil. Pero vale.
    speak_up-927a3e1b: Vale. No voy a insultar. Solo diré que no es justo.
    speak_up-3e133306: Ya me lo dijiste, y lo hice. Puedo decirlo otra vez.
    speak_up-d1306ca6: De acuerdo. Lo seguiré diciendo.
    tell_adult-c6a3a00a: Cuéntaselo a un adulto
    tell_adult-6cd9f50e: Le dices a <self> que se lo cuente a un adulto.
    tell_adult-d9bd3ebd: ¿Eso es chivarse? No, es ayudar. Vale.
    tell_adult-8f0a3b26: "Sí. Esto es demasiado para mí <Kai? she: sola | he: solo | sole>."
    do_nothing-be8bd759: No hagas nada
    do_nothing-8d636021: Le dices a <self> que no haga nada.
    do_nothing-927dfc50: Vale. Por lo menos no lo voy a empeorar.
    do_nothing-95424d54: A lo mejor se arregla solo. Vale.
    do_nothing-bafa5574: Eso ya me lo dijiste. No me parece bien, pero vale.
    do_nothing-c7ce34fd: ¿Otra vez? Bueno... vale.
    lesson-01147181: tu profe
    lesson-49dee68c: Distinguir lo que alguien vio de lo que supuso, oyó o se inventó.
    lesson-d03a5083: Ver cómo se extiende y cambia un rumor, y que pasarlo hace daño aunque no lo hayas empezado tú.
    lesson-68834e0f: "Comparar qué puedes hacer cuando te llega: preguntar, comprobarlo, decir que paren, contárselo a un adulto o no hacer nada."
    lesson-7f2adddf: Saber que un mensaje hiriente hay que guardarlo y enseñárselo a un adulto.
    lesson-cba592cc: "Acordad las normas: nada de nombres ni rumores reales, y quien lo necesite puede salir. Aclara que nadie necesita móvil para esta sesión."
    lesson-8c6d678a: Jugad la historia de forma individual, por parejas o con toda la clase.
    lesson-af39661b: Al final, elegid «Seguir el rumor» para ver dónde empezó y quién se lo creyó. Luego elegid «¿Qué consejo importó?» para ver qué cambió con una sola decisión.
    lesson-ea19c0a9: Rellenad la ficha y comentad dos o tres de las preguntas.
    lesson-1795e8de: El alumnado responde a las preguntas de salida. Terminad con algo tranquilo.
    lesson-ea6abf6c: "Acordad las normas: nada de nombres ni rumores reales."
    lesson-1c6837af: Jugad la historia con toda la clase, votando cada decisión a mano alzada.
    lesson-e3afe456: Seguid el rumor entre todos. Pregunta quién vio algo de verdad.
    lesson-75c842fa: El alumnado responde a las preguntas de salida.
    lesson-3b6d61e6: ¿Qué pasó de verdad? ¿En qué momento alguien empezó a suponer?
    lesson-6f498d6c: ¿Pasar un rumor está tan mal como empezarlo? ¿Y si añades «no sé si es verdad»?
    lesson-dac8e550: ¿Por qué quería pasarlo la gente? ¿Por qué se hizo más grande?
    lesson-31b3b3c5: ¿Qué cambia cuando ocurre por el móvil?
    lesson-61da2c7a: Si hubiera sido verdad, ¿habría estado bien pasarlo?
    lesson-58c4ee19: No hacer nada no lo empeoró. ¿Fue suficiente?
    lesson-a7e62935: ¿Qué fue lo que alguien vio de verdad? ¿Qué se imaginó?
    lesson-3d659208: Dibuja el camino del rumor. Pon cada nombre en un círculo y dibuja una flecha por cada vez que alguien lo pasó.
    lesson-5cb084d6: ¿Qué consejo diste primero? ¿Qué cambió por ese consejo?
    lesson-f034ecc3: Escribe un mensaje que podrías mandar a un grupo para parar un rumor sin hacer daño a nadie.
    lesson-d3e32df9: "Antes de reenviar o contar algo, puedo preguntar:"
    lesson-7e213ac0: "Si un mensaje me hace sentir mal, puedo enseñárselo a:"
    lesson-2a91b210: Esta semana estamos aprendiendo en clase sobre los rumores. Jugamos una historia breve, «El chat del grupo», en la que un rumor falso sobre alguien de la clase circula por el patio y por los móviles. Los alumnos eligen qué debe hacer un amigo o una amiga cuando le llega, y después siguen el rumor hasta su origen.
    lesson-411687bc: Su hijo o hija no necesita móvil para esta actividad, y la sesión no anima a tenerlo. Muchas aplicaciones de mensajería están pensadas para edades mayores.
    lesson-703ca996: Pueden preguntar a su hijo o hija cómo puede saber si algo es verdad y qué haría si le enviaran algo hiriente. Le ayudará saber que no le van a reñir por enseñarles un mensaje.
    lesson-6f1c83ab: Si su hijo o hija ha recibido algo que les preocupa, por favor, guarden el mensaje y avísennos.
    lesson-53e5af91: Mantén la calma, escucha y continúa la conversación lejos del resto de la clase. Da las gracias al niño o la niña y dile que no es culpa suya.
    lesson-a8e5ee35: No prometas guardar el secreto. Haz solo preguntas abiertas y anota cuanto antes sus palabras exactas.
    lesson-3ffc162c: Pídele que guarde los mensajes. No revises tú ningún dispositivo, ni copies o reenvíes ninguna imagen.
    lesson-d9f424b9: Sigue los protocolos de protección de la infancia y contra el acoso de tu centro, e informa ese mismo día a la persona responsable de bienestar y protección.
    lesson-cc2f398e: Nada de lo que escribe el alumnado se guarda ni se envía, así que, si alguien revela algo, no lo sabrás por este programa.
    made_bigger-422fbc4f: <teller> exagera el rumor
    made_bigger-75cb480e: Al principio, solo era algo que alguien se imaginó.
    made_bigger-4cfc9fa7: Fue creciendo por el camino.
    stood_by-bb5a3396: <friend> no se lo cree
    stood_by-c5d523f5: No todo el mundo le siguió el juego.
    taken_back-44d52f83: <teller> retira lo que dijo
    taken_back-9225e94e: Al final, <teller> lo arregló.
    name-bc20945a: clase
    name-ffe3282e: móviles
    name-4a0cd7b9: patio
    name-35bbfcb7: rincón
    name-60875fbb: Miss Okafor
    name-7e3ca726: El rumor crece
    name-986b3da8: apoyo
    name-4bf8696c: Retirar lo dicho
    name-c10a9dea: ningún sitio
    name-2a42686a: nada
    name-18a351ba: a oscuras
    name-bc3432e4: con luz
    name-183e3b8a: con mucha luz
    name-fa06fbb0: dar de comer a los caracoles
    name-ba5466a7: echar en falta la lata
    name-2b89e3ed: suponer
    name-f25b44a6: llevarse el dinero
    name-9160fae1: gastarse el dinero
    name-2f6560cc: pasar el rumor
    name-d35ce848: exagerar el rumor
    name-c7516c3b: contárselo a todos
    name-cf53b762: dar la espalda
    name-209e9b2b: pasarlo mal
    name-b6bcf0af: protestar
    name-81f917f3: apoyar
    name-d964bc88: dar la razón
    name-36ebb1a9: reenviar
    name-7c3976ec: preguntar directamente
    name-19b6dc30: aclararlo
    name-75574056: comprobarlo
    name-7cca10cd: reconocerlo
    name-4a5116a2: decir que paren
    name-aed849d2: contarlo
    name-29a0fc8d: no meterse
    name-47f5a84a: darse cuenta
    name-c3587ffd: contar lo que le pasa
    name-f119ac55: escuchar
    name-4f46419e: preguntar a la clase
    name-f1549b67: repetir el rumor
    name-70b42ede: contar qué le llegó
    name-c21776d4: enseñar la lata
    name-86d3c672: aclarar las cosas
    name-9c0efcc2: retirar lo dicho
    name-c57aba8d: ver cómo está
    name-f609a36f: sentirse mejor
    synonyms-609876f2: profe, adulto, profesor, profesora, maestro, maestra, seño, señorita, <Mrs Okafor>, director, directora, tutor, tutora, monitor, orientador, docente
    synonyms-acea46b7: padres, madre, padre, mama, papa, abuelo, abuela, tio, tia, familia
    synonyms-a0d95ddb: enviar, reenviar, mandar, difundir, publicar
    synonyms-dcf90518: mensaje, rumor, chisme, cotilleo, bulo
    synonyms-725398c5: hablar, platicar, charlar, conversar
    pass_it_on-6256841c: reenvialo, pasalo, compartelo, mandalo a todos, mandaselo a tus amigos, diselo a todos, cuentaselo a tus amigos, avisa a los demas, ponlo en el grupo, subelo al grupo, enseñaselo a todos, enseñaselo a tus amigos, que se enteren todos, que todos se enteren, que lo sepan todos, que todos lo sepan, que lo sepa todo el mundo, di que robo el dinero, corre la voz, sigue la cadena
    ask-8fb5bf2f: preguntale, preguntale a <Tilly>, preguntale a ella, habla con <Tilly>, hablale, escribele a <Tilly>, llama a <Tilly>, diselo a <Tilly>, ve con <Tilly>, escucha a <Tilly>, escucha su version, pide su version, preguntale si fue ella, preguntale que paso, preguntale si esta bien, consuela a <Tilly>, apoya a <Tilly>, se amable con <Tilly>, acercate a <Tilly>, deja que <Tilly> lo explique, enseñale el mensaje a <Tilly>
    check-eb7c3fbc: compruebalo, comprueba si es verdad, averigua la verdad, averigua quien lo empezo, investiga, comprueba los hechos, pregunta de donde lo sacaron, comprueba la informacion, busca pruebas, pide pruebas, busca evidencias, busca pistas, busca la verdad, busca informacion, busca testigos, busca quien lo empezo, pregunta quien lo vio, pregunta quien lo dijo, pregunta quien lo mando, pregunta quien fue, pregunta como lo saben, pregunta de donde salio, pregunta a los demas, pregunta a alguien si lo vio, pregunta a <Bea> como lo sabe, pregunta a <Omar> si lo vio, pregunta a <Ruby> de donde lo saco, pregunta a <Finn> si tiene pruebas, pregunta a <Zara> quien se lo dijo, pregunta a <Leo> quien lo vio, preguntale al que lo mando, no te lo creas, no creas todo sin pruebas, mira la caja, mira las camaras, mira en la lata, informate bien
    speak_up-3b9aa719: di que paren, diles que paren, di basta, basta, para el rumor, haz que paren, diles que no lo reenvien, di que no es verdad, di que esta mal, dile a tus amigos que paren, di que no es su culpa, di algo, defiendela, ponte de su lado, plantales cara, se valiente, no te calles, no dejes que sigan, no lo permitas, desmientelo, protesta, corta el rumor, diles que piensen, diles como se sentirian
    tell_adult-d8022778: diselo a un adulto, cuentaselo a tus padres, habla con la profe, avisa al maestro, pide ayuda a un adulto, pide ayuda, busca ayuda, diselo a alguien, habla con alguien, pide ayuda a alguien, habla con una persona de confianza, diselo a una persona de confianza, ve a direccion, no lo guardes en secreto, no te lo guardes, di que venga un adulto, llama a una linea de ayuda, llama al telefono de ayuda, haz que se entere un adulto, reportalo, denuncia el mensaje, haz una captura, enseñaselo a tu madre
    do_nothing-1035f602: ignoralo, no hagas caso, pasa de eso, no hagas nada, no digas nada, quedate callado, olvidalo, dejalo pasar, sigue con lo tuyo, no respondas, no escuches, no lo reenvies, no lo pases, no lo compartas, no se lo mandes a nadie, no se lo digas a nadie, no se lo cuentes a los demas, no escribas nada, no opines, no comentes, no lo leas, no sigas la cadena, no participes, borralo, borra el chat, silencia el grupo, sal del grupo, apaga el movil, deja el movil, vete a dormir, guarda el movil, no mires el movil, no te metas, no es tu problema, mantente al margen, espera, espera a ver, guardatelo, dejalo en visto, metete en tus asuntos, ocupate de lo tuyo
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
