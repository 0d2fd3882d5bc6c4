# Every system in one short file: two `forces` minds and two `affect` minds, a drama manager over them all, and patterns on top.
# Mrs Pike and Mr Bellamy quarrel because their ideals clash. Ade and Wren have feelings about it. The director picks who speaks.
format: 1
title: The Lift
about: You are stuck between floors with two neighbours who have not spoken since the business with the bins. Keep your nerve.
turns: round_robin
stage: {backdrop: lift}

director:
  kind: ddm
  user: Wren
  measure: distress - joy
  arc: [[0, 0], [5, 0.5], [12, 4], [24, -2.5]]

forces:
  propositions:
    Fuss: {more: louder, less: quieter}
  themes: [Personal]
  subject: the lift
  witness: 0.4
  repeat_penalty: 0.02

opening: >-
  The lift at Coronation Court stops between the fourth floor and the fifth. Wren does not like small spaces. She likes them
  even less with Mrs Pike and Mr Bellamy in them. Ade from the pizza place looks at his watch.

characters:
  Mrs Pike: {mind: forces, pronouns: she, ideals: {Personal: {Fuss: 1}}, hostility: {Mr Bellamy: 0.5}, looks: {age: old, hair: grey, hairstyle: bun}}
  Mr Bellamy: {mind: forces, pronouns: he, ideals: {Personal: {Fuss: 0}}, hostility: {Mrs Pike: 0.5}, looks: {age: old, hairstyle: bald, glasses: square}}
  Ade:
    mind: affect
    pronouns: he
    looks: {age: teen, hat: cap, hairstyle: short}
    dispositions: {default: {half_life: 6}}
    reactions:
      - {tags: [barb], desirability: -0.4, for_other: -2.6, other: Wren}
      - {tags: [nerves], desirability: -0.4, for_other: -3.6, other: Wren}
    tendencies:
      - {action: share_pizza, emotion: pity, at_least: 0.8, target: Wren, rest: 3}
  Wren:
    mind: affect
    pronouns: she
    looks: {hairstyle: bob}
    dispositions: {default: {half_life: 5}}
    reactions:
      - {tags: [doom], desirability: -2.4, fear: 3}
      - {tags: [barb], desirability: -0.9}
      - {tags: [kind], desirability: 2.8}
      - {tags: [thaw], desirability: 1.2}
      - {tags: [patter], desirability: 0.4}
      - {tags: [nerves], desirability: -0.5}
      - {tags: [brave], desirability: 0.6, praiseworthiness: 2}

actions:
  # The neighbours. Each wants the lift as loud or as quiet as they like it, and to move the other the wrong way.
  bring_up_bins:
    roles: [agent, recipient]
    only: Mrs Pike
    tags: [barb]
    when: [recipient == Mr Bellamy, times(bring_up_bins) < 4]
    urge: 0.8
    do: [agent.Fuss += 0.1, recipient.Fuss += 0.2]
    label: Bring up the bins
    gesture: point
    say:
      - Some people would call this a judgement, Mr Bellamy. People who put their bins out on the right day.
      - I see you press a lift button the way you park, Mr Bellamy.
      - Nineteen years, Mr Bellamy, and I have never once mentioned your hedge.
      - It was a yoghurt pot, Mr Bellamy. In the paper and card.
  shush:
    roles: [agent, recipient]
    only: Mr Bellamy
    tags: [barb]
    when: [recipient == Mrs Pike, times(shush) < 4]
    urge: 0.8
    do: [agent.Fuss -= 0.1, recipient.Fuss -= 0.2]
    label: Shush her
    gesture: cross_arms
    say:
      - There is only so much air, Mrs Pike, and you are using it on nouns.
      - I had forgotten how your voice carries, Mrs Pike. It had been a lovely year.
      - I am turning off my hearing aid, Mrs Pike. Do carry on.
      - If we are here much longer, Mrs Pike, I shall climb the cable.
  recall_disaster:
    roles: [agent]
    only: Mrs Pike
    tags: [doom]
    when: [step > 5, times(recall_disaster) < 3]
    urge: 0.6
    do: [agent.Fuss += 0.1]
    label: Recall a disaster
    say:
      - My cousin was in one of these for three days. She has never been able to look at a wardrobe.
      - They don't come on a Friday, you know. Not after four.
      - Was that creak there before? I don't think that creak was there before.
  read_plate:
    roles: [agent]
    only: Mr Bellamy
    tags: [doom]
    when: [step > 5, times(read_plate) < 3]
    urge: 0.6
    do: [agent.Fuss -= 0.1]
    label: Read the small print
    gesture: lean_in
    lines:
      - {text: <agent> reads the inspection plate., say: "Next service due in March. It doesn't say of which century."}
      - {text: <agent> counts everyone twice., say: It says three persons.}
      - {text: <agent> taps the wall., say: I know the firm that built this. They do garden sheds now.}
  unbend:
    roles: [agent, recipient]
    only: [Mrs Pike, Mr Bellamy]
    tags: [thaw]
    when: [step > 12, recipient == Mrs Pike or recipient == Mr Bellamy, "times(unbend, agent) < 3"]
    urge: 0.5
    label: Unbend a little
    gesture: offer
    lines:
      - {by: Mrs Pike, text: "<agent> finds a mint, and holds it out without looking.", say: It's been in my coat.}
      - {by: Mrs Pike, say: Your roses were not bad this year. From a distance.}
      - {by: Mrs Pike, say: "I took your parcel in, that time. I may still have it."}
      - {by: Mr Bellamy, text: "<agent> unfolds his shooting stick.", say: You had better have this. Think of your knee.}
      - {by: Mr Bellamy, say: It may have been my yoghurt pot.}
      - {by: Mr Bellamy, say: "Jean always liked you, you know. I never found out why."}

  # Ade has small talk, and shares the pizza when he is sorry for Wren.
  chat:
    roles: [agent]
    only: Ade
    tags: [patter]
    when: [times(chat) < 4]
    urge: 1
    label: Make small talk
    gesture: shrug
    say:
      - This is my third lift this month. You get to like the quiet.
      - Number nine gets it free after forty minutes. So somebody's having a good night.
      - They can't actually fall, you know. I watched a video.
      - I met my girlfriend in one of these. Well, I met her mum.
  share_pizza:
    roles: [agent, recipient]
    only: Ade
    tags: [kind]
    when: [step > 12, times(share_pizza) < 3]
    label: Share the pizza
    gesture: comfort
    lines:
      - {text: <agent> opens the top box., say: "Have a slice, <recipient>. Nobody ever panicked with their mouth full."}
      - {say: "Garlic bread, <recipient>. Breathe in. That's it. Now eat it."}
      - {text: <agent> hands <recipient> a small tub., say: That's the good dip. I don't give that to everyone.}

  # Wren's choices decide how it ends.
  ring:
    roles: [agent]
    only: Wren
    tags: [nerves]
    urge: 1
    label: Press the alarm
    gesture: push
    text:
      - <agent> presses the alarm. Somewhere far below, a bell gives a small cough.
      - <agent> leans on the alarm. A recorded voice says that her call is important.
      - <agent> presses the alarm in what she hopes is Morse.
      - <agent> presses the alarm. A dog on the second floor takes up the cause.
      - <agent> presses the alarm with both thumbs.
  breathe:
    roles: [agent]
    only: Wren
    tags: [brave]
    urge: 1
    label: Breathe slowly
    text:
      - <agent> breathes in for four and out for six. It smells of pepperoni.
      - <agent> pictures a wide, empty beach. Mrs Pike is on it.
      - <agent> counts the rivets in the door. There are thirty-one, which seems one short.
      - <agent> unclenches her toes, one at a time.
      - <agent> reminds herself that a lift is only a small room with ambitions.
  make_peace:
    roles: [agent, recipient]
    only: Wren
    tags: [brave]
    when: [recipient == Mrs Pike or recipient == Mr Bellamy]
    urge: 1
    label: Reason with <recipient>
    gesture: hands_up
    say:
      - Could we all be a bit nicer, <recipient>? Just until there's a floor?
      - You two have a lot in common, <recipient>. You're both in this lift.
      - What if we did the bins together, <recipient>? As a sort of outing?
      - I'm sure nobody meant anything by it, <recipient>. Whatever it was.
      - Say one nice thing, <recipient>. It can be about a coat.

endings:
  rescued:
    label: The fire brigade
    when: [step >= 24, times(ring) >= 3]
    text: Six firefighters open the doors. They have come about the bell. Wren hugs the nearest, and has to be asked to stop.
  friends:
    label: Going up
    when: [step >= 24, times(make_peace) >= 3]
    text: The lift starts by itself. At the fifth floor the doors open, and for a moment nobody gets out. There is still a slice left.
  stairs:
    label: The stairs from now on
    when: [step >= 24]
    text: The lift sighs, and goes down to the basement. They walk up in single file, a flight apart. Wren finds that she is all right.

patterns:
  thaw:
    label: A thaw
    title: <a> and <b> come round
    events:
      - {tags: [barb], roles: {agent: a, recipient: b}}
      - {action: unbend, roles: {agent: a, recipient: b}, text: "But give it time.", quote: true}
  rescue:
    label: A kindness
    title: <helper> notices
    within: 8
    events:
      - {tags: [nerves], roles: {agent: worrier}}
      - {tags: [kind], roles: {agent: helper, recipient: worrier}}
  tit_for_tat:
    label: Tit for tat
    title: <a> starts it
    within: 4
    events:
      - {tags: [barb], roles: {agent: a, recipient: b}}
      - {tags: [barb], roles: {agent: b, recipient: a}, text: <b> is not having that., quote: true}

tests:
  the ice thaws: {seeds: 0..19, player: random, share: {pattern: thaw, at_least: 0.5}}
  Mrs Pike bears a grudge: {player: random, sometimes: {until: "hostility(Mrs Pike, Mr Bellamy) > 0"}}
  it is over in 24 steps: {seeds: 0..19, player: random, never: {until: step > 25}}
