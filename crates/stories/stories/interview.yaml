# The job interview of Weallans, Louchart and Aylett (2012), grown into a game. docs/drama.md explains how it is made.
#
# A round is four steps: a question, a word from one of the panel, Dot's answer, and a reaction. Each part is
# timed by `since(question)`. Whatever Dot says, one of the panel loves it and another cannot bear it, so the director
# steers by choosing who speaks. Her answers alone decide the ending.
format: 1
title: The Interview
about: >-
  You can find the end of any roll of sticky tape. Convince three superheroes that this is what their team has been
  missing.
turns: round_robin

director:
  kind: ddm
  user: Dot
  measure: distress - joy
  arc: [[0, 0], [12, -2], [18, 0], [34, 4], [40, 2], [50, 5], [60, 0], [68, -2]]

affect: {mood_influence: 0.05}

attributes:
  # How much worse a question is for coming from them.
  menace: {range: [-2, 2], start: 0}

world:
  owes_a_flight: {start: false}
  parcel: {one_of: [ticking, opened, punched, returned]}

places:
  boardroom: {label: The Chamber of Destiny (Meeting Room 2), backdrop: office}
  canteen: {label: The canteen, backdrop: canteen}

stage: {table: true}

opening: >-
  The League of Adequate Justice has a vacancy, and would rather not say why. Dot Pruitt has come about it, in her
  smart cardigan. She can find the end of any roll of sticky tape. First go, every time.

characters:
  Dot:
    mind: affect
    about: Works on a gift-wrap counter. Can find the end of the sticky tape, and feels that this must be for something.
    pronouns: she
    looks: {skin: brown, hair: black, hairstyle: curly, build: medium, age: adult, glasses: round}
    dispositions: {default: {half_life: 4}}
    reactions:
      - {tags: [gentle], desirability: 0.6 - agent.menace}
      - {tags: [awkward], desirability: -0.4 - agent.menace}
      - {tags: [brutal], desirability: -1.2 - agent.menace}
      - {tags: [elating], desirability: 2.3}
      - {tags: [pleasing], desirability: 1.7}
      - {tags: [cheering], desirability: 0.9}
      - {tags: [worrying], desirability: -0.9}
      - {tags: [stinging], desirability: -1.7}
      - {tags: [crushing], desirability: -2.3}
      - {tags: [windfall], desirability: 3.8}
      - {tags: [disaster], desirability: -3.8}
      - {tags: [answer, wince], desirability: -1.6}
      - {tags: [answer, triumph], desirability: 1.6}
      - {tags: [bold], fear: 2}
      - {tags: [dark], praiseworthiness: -1}
      - {tags: [answer], praiseworthiness: 1}
  Major Incident:
    mind: affect
    about: The strongest man alive. Has saved the city eleven times, nine of them from himself. Loves nerve, and a good cry.
    pronouns: he
    looks: {skin: fair, hair: blond, hairstyle: short, beard: moustache, build: broad, age: adult, hat: helmet}
    start: {menace: -1.5}
    dispositions: {default: {half_life: 3}}
    reactions:
      - {tags: [bold], desirability: 4, praiseworthiness: 5}
      - {tags: [kind], desirability: 3, like: 7}
      - {tags: [dark], desirability: -2, fear: 6}
    tendencies:
      - {action: cheer, emotion: admiration, at_least: 2, rest: 0}
      - {action: weep, emotion: love, at_least: 2, rest: 0}
      - {action: recoil, emotion: fear, at_least: 2, rest: 0}
  Maureen:
    mind: affect
    about: From Personnel. Can see eleven seconds into the future, and has yet to be impressed. Likes a straight answer.
    pronouns: she
    looks: {skin: olive, hair: grey, hairstyle: bun, build: stocky, age: old, glasses: square}
    dispositions: {default: {half_life: 3}}
    reactions:
      - {tags: [honest], desirability: 2, praiseworthiness: 5}
      - {tags: [bold], desirability: -2, praiseworthiness: -5}
    tendencies:
      - {action: approve, emotion: admiration, at_least: 2, rest: 0}
      - {action: wither, emotion: reproach, at_least: 2, rest: 0}
  Umbrage:
    mind: affect
    about: A creature of the night, who has been asked to come in for half past ten. Warms only to the sinister.
    pronouns: he
    looks: {skin: pale, hair: black, hairstyle: long, beard: stubble, build: slim, age: adult, hat: hood}
    start: {menace: 1.5}
    dispositions: {default: {half_life: 3}}
    reactions:
      - {tags: [dark], desirability: 2, praiseworthiness: 5}
      - {tags: [honest], desirability: -2, praiseworthiness: -5}
      - {tags: [kind], desirability: -2, like: -7}
    tendencies:
      - {action: thaw, emotion: admiration, at_least: 2, rest: 0}
      - {action: sneer, emotion: reproach, at_least: 2, rest: 0}
      - {action: take_offence, emotion: hate, at_least: 2, rest: 0}

episodes:
  warm_up:
    title: The warm-up
    place: boardroom
    cast: [Maureen, Umbrage, Dot, Major Incident]
    steps: 16
    opening: >-
      The panel is Major Incident, who is the strongest man alive; Umbrage, who is the night; and Maureen from Personnel,
      who can see eleven seconds into the future and has already stopped smiling.
    closing: Maureen turns the page. The next one is red.
  grilling:
    title: The grilling
    place: boardroom
    cast: [Maureen, Umbrage, Dot, Major Incident]
    when: [played() == 1]
    steps: 20
    opening: >-
      Umbrage lowers the blinds, which takes some time, as he will not be shown how. The friendly part of the interview
      is over.
    closing: There is a knock at the door. Somebody has to sign for something.
  practical:
    title: The practical
    place: canteen
    cast: [Maureen, Umbrage, Dot, Major Incident]
    when: [played() == 2]
    steps: 16
    opening: >-
      It is a parcel from the Postmaster, the League's oldest enemy. It is wrapped in nine miles of sticky tape, and it is
      ticking. Everyone evacuates to the canteen. Major Incident, wanting to help, brings the parcel. Maureen says that
      they may as well count it as the practical.
    closing:
      - {when: world.parcel == opened, text: "The all-clear sounds. Maureen keeps the box, because it is a good box."}
      - {when: world.parcel == ticking, text: "The timer reaches zero, and a card pops out. It says SORRY WE MISSED YOU."}
      - {otherwise: true, text: "The all-clear sounds, from a little further away than it used to."}
  verdict:
    title: The verdict
    place: boardroom
    cast: [Maureen, Umbrage, Dot, Major Incident]
    when: [played() == 3]
    steps: 12
    opening: Back upstairs, there are three lines left on the form. Everybody smells slightly of canteen.
    closing: The panel confers behind Major Incident's cape. It comes down again.

actions:
  # The warm-up. Each question has a version for each of the panel, and then Dot's answers.
  ask_power:
    label: Ask about her power
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(warm_up)]
    urge: 1
    lines:
      - by: Maureen
        say: Under Powers you have put 'tape'. Would you care to enlarge on that?
      - by: Major Incident
        say: Powers! What have you got? I do punching, and a second, larger kind of punching.
      - by: Umbrage
        say: Every power is a curse. What is the shape of yours?
  explain_tape:
    label: Explain about the tape
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_power) == 2]
    urge: 1
    gesture: shrug
    say: I can find the end of the sticky tape. Even the clear kind.
    do:
      - text: Somewhere in the building, a lift arrives.
  claim_flight:
    label: Claim that you can also fly
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_power) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    say: Tape, mainly. And I can fly.
    do:
      - world.owes_a_flight = true
      - text: She has no idea why she said that.
  sound_sinister:
    label: Make it sound sinister
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_power) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: Everything has an end. I just know where it is.
  demonstrate:
    label: Do their roll for them
    roles: [agent]
    only: Dot
    tags: [answer, kind, triumph]
    when: [since(ask_power) == 2]
    urge: 1
    gesture: offer
    text: >-
      Dot picks up the League's roll of tape, which has not been usable since 1994. She finds the end, and folds a
      little tab on it for the next person.

  ask_name:
    label: Ask for her hero name
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(warm_up), happened(ask_power)]
    urge: 1
    lines:
      - by: Maureen
        say: You will need a name. All the animals have gone, and so has most of the weather.
      - by: Major Incident
        say: What do people shout when you arrive? With me it's 'Oh no', but you can pick!
      - by: Umbrage
        say: What name will the guilty whisper, when they hear you in the stationery cupboard?
  be_bitter_end:
    label: The Bitter End
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_name) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: The Bitter End. I've had cards printed. They're blank, and slightly sticky.
  be_captain:
    label: Captain Adhesive
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_name) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: Captain Adhesive! Evil, prepare to come unstuck!
    do:
      - text: There is a pause while everyone works out that this is the opposite of what tape does.
  be_dot:
    label: Just Dot
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_name) == 2]
    urge: 1
    gesture: shrug
    say: Dot. It's already sewn into everything.
  be_lovely_girl:
    label: Whatever your nan wants
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_name) == 2]
    urge: 1
    gesture: nod
    say: My nan suggested Lovely Girl. I can't say no, she's knitted as far as the G.

  ask_origin:
    label: Ask for her origin story
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(warm_up), happened(ask_power)]
    urge: 1
    lines:
      - by: Maureen
        say: Origin story, please. Were you bitten, irradiated, orphaned or Norse?
      - by: Major Incident
        say: How did it happen? I fell in a vat! Twice! Same vat!
      - by: Umbrage
        say: Tell me about the night that made you. Start with the rain.
  invent_meteor:
    label: Invent a meteor
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_origin) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    say: A meteor hit the stationer's. I was the only survivor, apart from the staff and the customers.
  admit_job:
    label: Admit that it was a Saturday job
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_origin) == 2]
    urge: 1
    gesture: look_down
    say: I did six Christmases on the gift-wrap counter, and there was a half-day course.
  ask_after_them:
    label: Ask about theirs instead
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_origin) == 2]
    urge: 1
    gesture: comfort
    say: Oh, mine's dull. Has anyone ever asked if you three are all right?
    do:
      - text: Nobody has.
  recall_christmas:
    label: Speak of that Christmas Eve
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_origin) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: turn_away
    say: >-
      It was Christmas Eve. Forty presents, one roll. Father went round and round it with his thumbnail until dawn. He
      never really came back.

  ask_biscuit:
    label: Offer the last biscuit
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(warm_up), happened(ask_power)]
    urge: 1
    lines:
      - by: Maureen
        text: Maureen uncaps a second pen.
        say: There is one biscuit left. This is not part of the assessment.
      - by: Major Incident
        say: Have the last biscuit! I can't, they go to powder when I'm excited.
      - by: Umbrage
        say: One biscuit. Four of us. Show me who you are.
  share_biscuit:
    label: Break it into four
    roles: [agent]
    only: Dot
    tags: [answer, kind, triumph]
    when: [since(ask_biscuit) == 2]
    urge: 1
    gesture: offer
    text: Dot snaps the biscuit into quarters, and takes the one with no chocolate on it.
  eat_biscuit:
    label: Eat it in one
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_biscuit) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: grab
    text: Dot puts the whole thing in her mouth, and holds eye contact. It is the coaster. She sees it through.
  crush_biscuit:
    label: Crush it slowly
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_biscuit) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: bang_table
    text: Dot closes her fist on the biscuit, and lets the crumbs fall.
    say: Now nobody has to hope.
  confess_biscuits:
    label: Confess to the other five
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_biscuit) == 2]
    urge: 1
    gesture: look_down
    say: I'd better not. I had the other five while you were getting the chairs.

  ask_colin:
    label: Mention Colin
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(warm_up), happened(ask_power)]
    urge: 1
    lines:
      - by: Maureen
        say: I should have said that Colin is sitting in. Colin is invisible. How are you finding that chair?
      - by: Major Incident
        say: Has anyone seen Colin? Little joke, he's invisible! But he was in that chair.
      - by: Umbrage
        say: There is a fifth person in this room. His name is Colin. You are sitting on him.
  admit_warm_chair:
    label: Admit that you had wondered
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_colin) == 2]
    urge: 1
    gesture: look_down
    say: I did think it was warm. And that it sighed.
  apologise_to_colin:
    label: Apologise to Colin
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_colin) == 2]
    urge: 1
    gesture: comfort
    say: Colin, I am so sorry. You have very supportive knees.
    do:
      - text: The air goes slightly pink.
  restrain_colin:
    label: Say that you knew all along
    roles: [agent]
    only: Dot
    tags: [answer, bold, triumph]
    when: [since(ask_colin) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: cross_arms
    say: I know. I've been restraining him.
  stay_on_colin:
    label: Stay exactly where you are
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_colin) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: cross_arms
    text: Dot settles back.
    say: Colin had his chance to speak.

  ask_costume:
    label: Ask about her costume
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(warm_up), happened(ask_power)]
    urge: 1
    lines:
      - by: Maureen
        say: The League pays for one costume and half of any funeral. What did you have in mind? For the costume.
      - by: Major Incident
        say: Costume! What are you thinking? I'm a pants-outside man myself, it saves on washing.
      - by: Umbrage
        say: I wear fourteen shades of black. What will you wear, to make them afraid?
  wear_tape:
    label: Parcel tape, head to foot
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_costume) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: Brown parcel tape, head to foot. They will hear me bend.
  want_pockets:
    label: Anything with pockets
    roles: [agent]
    only: Dot
    tags: [answer, honest, triumph]
    when: [since(ask_costume) == 2]
    urge: 1
    gesture: nod
    say: Anything with pockets. Real ones, not the kind that are only a rumour.
  wear_wool:
    label: Something soft
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_costume) == 2]
    urge: 1
    gesture: comfort
    say: Something absorbent, at the shoulder. People will have had a shock.
  want_cape:
    label: A forty-foot cape
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_costume) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    say: A forty-foot cape. I want to be still arriving when it's all over.

  # The grilling. A claim to fly is called in by its last round.
  ask_weakness:
    label: Ask for her greatest weakness
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: What is your greatest weakness? It is only for the newsletter.
      - by: Major Incident
        say: What's your weakness? Mine's a rare purple moon rock, and doors marked Pull.
      - by: Umbrage
        say: If I wished to destroy you, where would I begin? I ask everyone. I keep a drawer.
  fear_cling_film:
    label: Cling film
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_weakness) == 2]
    urge: 1
    gesture: cower
    say: Cling film. It hasn't got an end. It's just more and more middle.
  be_too_heroic:
    label: You are too heroic
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_weakness) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: shrug
    say: I save too many people. They get under my feet.
  lose_cardigans:
    label: Anyone who looks cold
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_weakness) == 2]
    urge: 1
    gesture: sigh
    say: Anyone who looks a bit chilly. I've lost nine cardigans that way.
  warn_off:
    label: Advise them not to look for one
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_weakness) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: The last man who asked me that is still attached to a lamp post in Kettering.

  ask_dilemma:
    label: Pose the two buses
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: A bus of orphans and a bus of nuns are going over two different cliffs. You have some tape. Talk me through it.
      - by: Major Incident
        say: Two buses, two cliffs! Orphans in one, nuns in the other! Which do you save? I got this one wrong in real life!
      - by: Umbrage
        say: Two buses hang from two cliffs. Orphans. Nuns. You can reach only one. Choose, and live with it, as I do.
  tape_cliffs:
    label: Tape the cliffs together
    roles: [agent]
    only: Dot
    tags: [answer, bold, triumph]
    when: [since(ask_dilemma) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: I tape the two cliffs together. Now it's a road.
  blame_buses:
    label: Go after the bus company
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_dilemma) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: cross_arms
    say: Neither. I find the man who plans these routes, and I wait in his kitchen.
  ring_brigade:
    label: Ring the fire brigade
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_dilemma) == 2]
    urge: 1
    gesture: shrug
    say: I'd ring the fire brigade. They've got a thing with a winch.
  introduce_nuns:
    label: Introduce the nuns to the orphans
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_dilemma) == 2]
    urge: 1
    gesture: offer
    say: I'd save both, and introduce them. It seems such a waste, having them on separate buses.

  ask_gap:
    label: Raise the gap in her CV
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: There is a gap of three years in your CV. I know what you are going to say, but I would like to watch.
      - by: Major Incident
        say: It says here you did nothing for three years! Glacier, was it? Happens to us all!
      - by: Umbrage
        say: Three years are missing from your CV. I have been through your bins, and they are not there either.
  nurse_nan:
    label: You were looking after your nan
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_gap) == 2]
    urge: 1
    gesture: nod
    say: I was looking after my nan. She's much better. She's been banned from the bingo for intimidation.
  mention_swindon:
    label: You were in Swindon
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_gap) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: turn_away
    say: I was in Swindon. There used to be two Swindons.
  claim_space:
    label: You were in space
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_gap) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: I was in space. You wouldn't know it. It's a different space.
  admit_sofa:
    label: You were on the sofa
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_gap) == 2]
    urge: 1
    gesture: look_down
    say: I sat down for a minute, and it got away from me.

  ask_kevin:
    label: Bring up her predecessor
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: You would be replacing Kevin the Indestructible, who is on that shelf. How do you feel about risk?
      - by: Major Incident
        say: You'd get Kevin's locker! Kevin the Indestructible! Turned out it was more of a nickname. Not nervous, are you?
      - by: Umbrage
        say: Kevin the Indestructible sat where you sit. Now he is in that jar. And that one. Are you afraid?
  laugh_at_danger:
    label: Laugh in the face of danger
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_kevin) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: laugh
    say: I laugh at danger. Ha. Ha ha.
    do:
      - text: It goes on slightly too long, and turns into hiccups.
  admit_terror:
    label: Say that you are terrified
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_kevin) == 2]
    urge: 1
    gesture: cower
    say: I'm terrified. I get shaky taking things back to shops.
  want_his_boots:
    label: Ask after his boots
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_kevin) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: What size were his boots?
  mourn_kevin:
    label: Ask for a moment for Kevin
    roles: [agent]
    only: Dot
    tags: [answer, kind, triumph]
    when: [since(ask_kevin) == 2]
    urge: 1
    gesture: look_down
    say: Could we have a moment for Kevin?
    do:
      - text: They have one. From the shelf, very faintly, a jar says thank you.

  ask_nemesis:
    label: Ask about her nemesis
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: Do you have your own nemesis, or would you need one from the pool?
      - by: Major Incident
        say: Got a nemesis? I've had mine thirty years. We're going to Madeira!
      - by: Umbrage
        say: Whom do you hate? Alphabetical is fine.
  name_sandra:
    label: Sandra from work
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_nemesis) == 2]
    urge: 1
    gesture: cross_arms
    say: Sandra from work. She uses a dispenser.
  pity_villains:
    label: Most villains are only hungry
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_nemesis) == 2]
    urge: 1
    gesture: shrug
    say: I think a lot of villains are just hungry. You never see a kitchen in those volcanoes.
  had_a_nemesis:
    label: You used to have one
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_nemesis) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: turn_away
    say: I had one.
    do:
      - text: She smooths a small piece of tape along the edge of the table, and says no more.
  claim_six:
    label: You have several
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_nemesis) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: wave
    say: I've got six. There's a waiting list.
    do:
      - text: Asked to name one, she looks round the room and says Doctor Radiator.

  ask_reference:
    label: Query her reference
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: Your reference is from the President of Earth. He has the same address as your mother, and he has put kisses.
      - by: Major Incident
        say: >-
          Smashing reference from the President of Earth! He says you're a good eater, and he's signed it Mum. Know him
          well?
      - by: Umbrage
        say: I rang your referee, the President of Earth. She says that you have left your sandwiches on the stairs.
  threaten_referees:
    label: Your other referees are tied up
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_reference) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: My other referees are tied up at the moment.
    do:
      - text: Nobody asks what with.
  defend_mum:
    label: Stand up for your mum
    roles: [agent]
    only: Dot
    tags: [answer, kind, triumph]
    when: [since(ask_reference) == 2]
    urge: 1
    gesture: point
    say: My mum was up until two doing that, and she bought a special pen. I won't hear a word against it.
  own_up:
    label: Own up
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_reference) == 2]
    urge: 1
    gesture: look_down
    say: It's my mum. She did offer to do a voice.
  promote_mum:
    label: Insist that she is the President of Earth
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_reference) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: cross_arms
    say: Yes, my mother runs the planet. She doesn't like a fuss.

  ask_role_play:
    label: Start a role play
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), elapsed() < 17 or not world.owes_a_flight]
    urge: 1
    lines:
      - by: Maureen
        say: Role play. I am robbing the bank in the High Street. I have a shrink ray and a difficult home life. Stop me.
      - by: Major Incident
        say: Role play! I'm robbing the bank! Grr! Sorry, was that too much? Stop me!
      - by: Umbrage
        say: Pretend that I am robbing the bank. I have prepared a backstory, and an accent. Stop me.
  vault_table:
    label: Vault the table
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_role_play) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: stomp
    text: Dot vaults the table, in three stages, with a rest.
    say: Halt.
  close_bank:
    label: Point out that the bank has shut
    roles: [agent]
    only: Dot
    tags: [answer, honest, triumph]
    when: [since(ask_role_play) == 2]
    urge: 1
    gesture: shake_head
    say: You can't. They shut that branch. You're robbing a nail bar.
  counsel_robber:
    label: Ask what the money is for
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_role_play) == 2]
    urge: 1
    gesture: comfort
    say: What is it you need the money for, love?
    do:
      - text: The role play runs for twenty minutes, and some real things come up.
  unroll_tape:
    label: Unroll some tape, slowly
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_role_play) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    text: Dot pulls a yard of tape off the roll, very slowly. It makes the noise.
    say: Which eyebrow do you use least?

  ask_flight:
    label: Ask her to fly
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(grilling), world.owes_a_flight]
    urge: 1
    do: [world.owes_a_flight = false]
    lines:
      - by: Maureen
        say: You said earlier that you could fly. The window is open. I have had the cars moved.
      - by: Major Incident
        say: Nearly forgot! You can fly! Give us a lap of the light fitting!
      - by: Umbrage
        say: You told us that you could fly. I have thought of nothing else. Fly.
  jump:
    label: Jump, and call it flying
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_flight) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    text: Dot jumps. She gets about four inches.
    say: I do short haul.
  come_clean:
    label: Come clean
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_flight) == 2]
    urge: 1
    gesture: look_down
    say: I can't fly. I panicked. I'm not even good on a stepladder.
  snub_sky:
    label: Blame the sky
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_flight) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: turn_away
    say: The sky and I are not speaking. It knows what it did.
  spare_feelings:
    label: Decline, out of tact
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_flight) == 2]
    urge: 1
    gesture: whisper
    say: Not in front of Umbrage. He has to use that little rope.

  # The practical. Its questions come in order.
  ask_first_move:
    label: Ask what she does first
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(practical)]
    urge: 1
    lines:
      - by: Maureen
        say: The timer says five minutes. What is the first thing that you do?
      - by: Major Incident
        say: A bomb! On your first day! Not even your first day! What's the plan?
      - by: Umbrage
        say: Five minutes to live. All my life I have waited to be proved right. What do you do?
  scream:
    label: Scream a bit
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_first_move) == 2]
    urge: 1
    gesture: hands_up
    say: I'm going to scream for a moment, and then I'll be right with you.
    do:
      - text: She does, and she is.
  dive_on_parcel:
    label: Throw yourself on it
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_first_move) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: grab
    text: Dot throws herself on the parcel.
    say: Save yourselves!
    do:
      - text: After a while, as there are still four minutes to go, she gets off.
  save_dinner_ladies:
    label: Get the dinner ladies out
    roles: [agent]
    only: Dot
    tags: [answer, kind, triumph]
    when: [since(ask_first_move) == 2]
    urge: 1
    gesture: wave
    text: Dot gets the dinner ladies out, goes back for their coats, and goes back again to turn the peas down.
  listen_to_parcel:
    label: Listen to it tick
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_first_move) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: whisper
    text: Dot lays her cheek on the parcel, and shuts her eyes.
    say: It's speeding up. It knows I'm here.

  ask_phone:
    label: Hand her the phone
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(practical), happened(ask_first_move)]
    urge: 1
    lines:
      - by: Maureen
        text: Maureen holds out the phone, which then rings.
        say: That will be the Postmaster, gloating. Would you mind? I have heard it.
      - by: Major Incident
        say: It's the Postmaster on the phone! He wants to gloat! You take it, I always end up apologising.
      - by: Umbrage
        say: The Postmaster has rung up to gloat. I do not do telephones. Speak to him.
  praise_corners:
    label: Compliment his wrapping
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_phone) == 2]
    urge: 1
    gesture: nod
    say: These corners are beautiful. Did you do them yourself?
    do:
      - text: After a long pause, a small voice says that nobody ever notices the corners.
  know_his_address:
    label: Tell him that you know where he lives
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_phone) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: whisper
    say: You put a return address on it, Gerald.
    do:
      - text: The line goes very quiet.
  take_message:
    label: Explain that you do not work here
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_phone) == 2]
    urge: 1
    gesture: shrug
    say: I don't actually work here. Can I take a message? Is that 'doom' with two o's, or as many as you did?
  taunt_postmaster:
    label: Tell him that he is licked
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_phone) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: Postmaster? You're licked.
    do:
      - text: She slams the phone down, picks it up again, adds that it was a stamp joke, and slams it down.

  ask_parcel:
    label: Point out that time is up
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(practical), happened(ask_phone)]
    urge: 1
    lines:
      - by: Maureen
        say: One minute. Knives bounce off it, and nobody can find the end of the tape. If only we knew someone.
      - by: Major Incident
        say: >-
          One minute! It won't cut, it won't tear, and I can't find the end of the tape! What sort of hero could
          possibly help?
      - by: Umbrage
        say: One minute. No blade will cut this tape. It has no end, like my sorrow. Do something.
  find_the_end:
    label: Find the end of the tape
    roles: [agent]
    only: Dot
    tags: [answer, honest, triumph]
    when: [since(ask_parcel) == 2]
    urge: 1
    gesture: grab
    text: Dot runs one thumbnail round the parcel. Even the peas are silent.
    say: There.
    do:
      - world.parcel = opened
      - text: Nine miles of tape come away in one piece.
  have_it_punched:
    label: Have the Major punch it
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_parcel) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: Major! Hit it as hard as you can!
    do:
      - world.parcel = punched
      - text: The parcel leaves by the ceiling. There is a flash, and it begins, gently, to snow car park.
  return_to_sender:
    label: Mark it Return to Sender
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_parcel) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: wave
    text: Dot writes three words on the parcel, and drops it down the post chute.
    say: First class.
    do:
      - world.parcel = returned
      - text: Far away, an empty sorting office lights up the sky.
  teach_umbrage:
    label: Help Umbrage to find the end
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_parcel) == 2]
    urge: 1
    gesture: comfort
    text: Dot takes Umbrage's finger, and guides it to the place.
    say: Feel that little ridge? That's you, doing that.
    do:
      - world.parcel = opened
      - text: The tape comes away in one piece.

  ask_wires:
    label: Ask which wire
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(practical), world.parcel == opened]
    urge: 1
    lines:
      - by: Maureen
        say: Red wire or blue wire? I know, but it would not be fair on the other candidates.
      - by: Major Incident
        say: Wires! Red or blue? I usually pull both, and move house.
      - by: Umbrage
        say: A red wire and a blue. Through this mask they are both black. Choose.
  bite_wires:
    label: Bite through both
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_wires) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: grab
    text: Dot bites through both wires. The timer stops at one second, and her hair at about nine inches.
  stare_down_bomb:
    label: Stare at it until it stops
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_wires) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: cross_arms
    text: Dot looks at the bomb. The bomb thinks about its life, and stops.
  switch_off:
    label: Look for the off switch
    roles: [agent]
    only: Dot
    tags: [answer, honest, triumph]
    when: [since(ask_wires) == 2]
    urge: 1
    gesture: point
    say: There's a switch on the side. It says Off.
    do:
      - text: It works. It turns out that every bomb the League has ever fought had one.
  give_it_time:
    label: Give it more time
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_wires) == 2]
    urge: 1
    gesture: comfort
    text: Dot winds the timer on to the year 3000.
    say: It only needed a bit longer. We all do.

  ask_blame:
    label: Ask who is to blame
    roles: [agent, recipient]
    tags: [question, brutal]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(practical), happened(ask_parcel), world.parcel != opened]
    urge: 1
    lines:
      - by: Maureen
        say: This will need a form. Whom shall I put under Cause of Incident? It is usually printed in.
      - by: Major Incident
        say: Now, the police always ask whose idea it was. Whose idea was it?
      - by: Umbrage
        say: Sirens. Someone will have to answer for this. Who?
  take_blame:
    label: Take the blame
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_blame) == 2]
    urge: 1
    gesture: look_down
    say: Me. I could have just found the end of the tape. That's only now occurred to me.
  take_credit:
    label: Take the credit
    roles: [agent]
    only: Dot
    tags: [answer, bold, triumph]
    when: [since(ask_blame) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    say: Me. Pruitt, two t's. Tell them to get my left side.
  make_tea:
    label: Put the urn on
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_blame) == 2]
    urge: 1
    gesture: offer
    say: Never mind whose fault it is. Those poor police will want a tea.
    do:
      - text: She has already found the urn.
  deny_everything:
    label: Deny that there was a parcel
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_blame) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: cross_arms
    say: What parcel?
    do:
      - text: A length of guttering lands behind her. She does not turn round.

  # The verdict.
  ask_salary:
    label: Ask about pay
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(verdict), elapsed() < 9]
    urge: 1
    lines:
      - by: Maureen
        say: What are your salary expectations? I ask so that we can both have a laugh.
      - by: Major Incident
        say: Money! Do you need any? People mostly give me things so that I'll leave.
      - by: Umbrage
        say: Justice is its own reward. I am also a billionaire. What would you expect to be paid?
  want_statue:
    label: A million and a statue
    roles: [agent]
    only: Dot
    tags: [answer, bold]
    when: [since(ask_salary) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: A million a year, and a statue of me on a horse. I'll also need a horse.
  want_cheese:
    label: Enough to live on
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_salary) == 2]
    urge: 1
    gesture: shrug
    say: Enough for the rent, and the nicer of the two cheeses.
  want_favour:
    label: One favour, to be named later
    roles: [agent]
    only: Dot
    tags: [answer, dark, triumph]
    when: [since(ask_salary) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: No money. But one day I will come to each of you, and I will ask you to hold something.
  tip_cleaner:
    label: A rise for the cleaner
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_salary) == 2]
    urge: 1
    gesture: offer
    say: Whatever it is, give half to whoever sweeps up after the Major.

  ask_five_years:
    label: Ask where she sees herself
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(verdict), elapsed() < 9]
    urge: 1
    lines:
      - by: Maureen
        say: Where do you see yourself in five years? I only get eleven seconds, so I am curious.
      - by: Major Incident
        say: Where will you be in five years? I'm being rebooted! Younger, and with a secret!
      - by: Umbrage
        say: Five years from now, in the ashes, where are you?
  be_behind_them:
    label: Just behind them
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_five_years) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: whisper
    say: Just behind you.
  do_birthdays:
    label: Doing the birthday cards
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_five_years) == 2]
    urge: 1
    gesture: nod
    say: Doing the birthday cards. Somebody here hasn't had one since 1998.
    do:
      - text: Umbrage studies the ceiling.
  be_on_lunchbox:
    label: On a lunchbox
    roles: [agent]
    only: Dot
    tags: [answer, bold, triumph]
    when: [since(ask_five_years) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    say: On a lunchbox. And the flask.
  be_on_bus:
    label: On the bus, probably
    roles: [agent]
    only: Dot
    tags: [answer, honest, wince]
    when: [since(ask_five_years) == 2]
    urge: 1
    gesture: sigh
    say: On a bus, I expect, suddenly thinking of a good answer to this.

  ask_questions:
    label: Invite her questions
    roles: [agent, recipient]
    tags: [question, gentle]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(verdict), elapsed() < 9]
    urge: 1
    lines:
      - by: Maureen
        say: Do you have any questions for us? I am afraid that you do.
      - by: Major Incident
        say: Anything you'd like to ask us? It's all real, before you do!
      - by: Umbrage
        say: You may ask one question. Not about my parents, who are fine, and live in Hove.
  raise_pension:
    label: Ask about the pension
    roles: [agent]
    only: Dot
    tags: [answer, honest, triumph]
    when: [since(ask_questions) == 2]
    urge: 1
    gesture: nod
    say: Is there a pension?
    do:
      - text: There is. Nobody has ever lived to draw it, and it now owns Belgium.
  offer_lozenge:
    label: Ask Umbrage about his throat
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_questions) == 2]
    urge: 1
    gesture: offer
    say: Umbrage, does it hurt, doing that voice? I've got a lozenge.
    do:
      - text: The lozenge vanishes into the cape.
  choose_office:
    label: Ask which office will be yours
    roles: [agent]
    only: Dot
    tags: [answer, bold, wince]
    when: [since(ask_questions) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: point
    say: Which of your offices gets the sun?
    do:
      - text: Since the Major's last sneeze, all of them do.
  count_witnesses:
    label: Ask who knows that they are here
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_questions) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: Who else knows that you're all in this room?

  ask_last_word:
    label: Ask why it should be her
    roles: [agent, recipient]
    tags: [question, awkward]
    once: true
    when: [recipient == Dot, since(question) >= 4, during(verdict), elapsed() >= 9]
    urge: 1
    lines:
      - by: Maureen
        say: Finally, and in one sentence, why should the League take you?
      - by: Major Incident
        say: Big finish! Why you? Imagine there's music!
      - by: Umbrage
        say: The city is dying, as usual. Why should it be you?
  promise_to_turn_up:
    label: Because you would turn up
    roles: [agent]
    only: Dot
    tags: [answer, honest]
    when: [since(ask_last_word) == 2]
    urge: 1
    gesture: nod
    say: Because I'd turn up, and I'd have read the email.
  make_speech:
    label: Make a speech
    roles: [agent]
    only: Dot
    tags: [answer, bold, triumph]
    when: [since(ask_last_word) == 2]
    urge: 0.2 + feels(agent, joy) / 5
    gesture: hands_up
    text: Dot climbs on to her chair.
    say: Because wherever evil seals, I shall peel!
  be_inside:
    label: Because of the alternative
    roles: [agent]
    only: Dot
    tags: [answer, dark]
    when: [since(ask_last_word) == 2]
    urge: 0.1 + feels(agent, distress) / 7
    gesture: lean_in
    say: Because I'm going to be doing something with my evenings, and you'll want to know what.
  hold_them_together:
    label: Because they need holding together
    roles: [agent]
    only: Dot
    tags: [answer, kind]
    when: [since(ask_last_word) == 2]
    urge: 1
    gesture: comfort
    say: Because you're all coming apart a bit, and I'm good with that.
  withdraw:
    label: Turn them down
    roles: [agent]
    only: Dot
    tags: [answer, bold, triumph]
    when: [since(ask_last_word) == 2]
    urge: 0.1
    gesture: shake_head
    say: Do you know, I don't think I want it. I've seen how you live.

  # Between a question and its answer. A remark runs out with its lines, so that none is heard twice. A line
  # that suits the question comes before any other.
  root_for_her:
    label: Root for her
    roles: [agent]
    only: Major Incident
    tags: [elating]
    when: [since(question) == 1, times(root_for_her) < 7]
    urge: 1
    gesture: wave
    lines:
      - text: Major Incident whispers behind his hand, at the volume of a ferry.
        say: Don't worry! I've eaten the marking scheme!
      - say: Don't fret! At my interview I set fire to the chairman, and look at me now!
      - text: Major Incident gives Dot two thumbs up. The draught takes a picture off the wall.
      - say: You're miles ahead of the last one! He was just a lot of bees!
      - text: Major Incident holds up a card that says YOU ARE DOING WELL. He has done the letters himself.
      - say: Say anything you like! I only listen to the tune!
      - say: Between ourselves, you had me at the cardigan!
  loom:
    label: Encourage her, unhelpfully
    roles: [agent]
    only: Major Incident
    tags: [worrying]
    when: [since(question) == 1, times(loom) < 6]
    cooldown: 8
    urge: 1
    gesture: lean_in
    lines:
      - when: since(ask_power) == 1
        say: Is it lasers? I've told everybody it's lasers!
      - when: since(ask_name) == 1
        say: Choose carefully! I said mine as a joke, and now it's on my cheques!
      - when: since(ask_biscuit) == 1
        text: Major Incident watches the biscuit as a dog watches a door.
      - when: since(ask_costume) == 1
        say: Nothing that melts! We get a lot of melting!
      - when: since(ask_weakness) == 1
        say: Don't say water! We had a chap who said water! The very next Tuesday, it rained!
      - when: since(ask_dilemma) == 1
        text: Major Incident does the voices of the orphans.
      - when: since(ask_kevin) == 1
        say: Don't open the locker too quickly! There's a bit more of him!
      - when: since(ask_nemesis) == 1
        say: It can't be anyone in the room! We've had trouble with that!
      - when: since(ask_role_play) == 1
        say: Use real violence if you like! We're all insured but you!
      - when: since(ask_first_move) == 1
        text: Major Incident holds the parcel to his ear, and gives it a good shake.
      - when: since(ask_parcel) == 1
        say: I'll be fine, by the way! Don't worry about me! I'll just be in a different county!
      - when: since(ask_wires) == 1
        say: Ooh, it's gone warm!
      - when: since(ask_five_years) == 1
        say: Five years! That would be a record!
      - when: since(ask_last_word) == 1
        text: Major Incident begins a drum roll. It can be felt in the fillings.
      - otherwise: true
        lines:
          - say: No pressure! It's only the fate of everyone!
          - text: Major Incident cracks his knuckles, and a window.
          - say: The chap before you was wonderful at this bit! Lovely funeral.
          - say: Nice and loud, now! It's going out live to the Moon base!
          - text: Major Incident leans forward encouragingly, and blocks out the light.
          - say: Quick as you can! I'm supposed to be holding up a bridge!
  relent:
    label: Try to be nice
    roles: [agent]
    only: Umbrage
    tags: [pleasing]
    when: [since(question) == 1, times(relent) < 8]
    urge: 1
    gesture: offer
    lines:
      - when: since(ask_power) == 1
        say: I have no powers at all. I have a rope, and a grievance. Go on.
      - when: since(ask_origin) == 1
        say: It need not be tragic. I can add that afterwards.
      - when: since(ask_colin) == 1
        say: Do not move on his account. It is the most attention that he has had all year.
      - when: since(ask_biscuit) == 1
        say: I do not want it. I feed on fear, and I had a big breakfast.
      - when: since(ask_dilemma) == 1
        say: The nuns have made their peace. I say this to help.
      - when: since(ask_flight) == 1
        say: It is only the second floor, and there is a hedge. I use it often.
      - when: since(ask_role_play) == 1
        say: Do not be afraid. It is pretend. I have to be told this too.
      - when: since(ask_parcel) == 1
        say: If we die, I want you to know that I had not yet decided to dislike you.
      - when: since(ask_questions) == 1
        say: You may also ask about the van.
      - otherwise: true
        lines:
          - text: Umbrage slides a glass of water across the table, as if it were evidence.
            say: It is not poisoned. I had some.
          - say: Breathe. I am told that it helps.
          - say: I was sick at my own interview. In the mask. Go on.
          - text: Umbrage attempts an encouraging smile, from memory.
          - say: You cannot disappoint me. I arrived that way.
          - say: Take your time. The night is long, and I have brought a flask.
          - text: Umbrage pats the air about a foot above Dot's shoulder.
            say: There. There.
          - say: I have read your file. It is the only one that did not keep me awake.
  menace:
    label: Menace her
    roles: [agent]
    only: Umbrage
    tags: [crushing]
    when: [since(question) == 1, times(menace) < 8]
    urge: 1
    gesture: lean_in
    lines:
      - text: Umbrage turns a desk lamp on Dot. He has brought it from home.
        say: Think carefully.
      - say: I can hear your heartbeat. It is guessing.
      - text: The lights flicker. Umbrage is now standing directly behind Dot, slightly out of breath.
      - say: I will know if you lie. I will know if you tell the truth. I will not care for either.
      - say: Before you answer, I have read your diary. March was a mistake.
      - text: Umbrage lays a photograph of Dot on the table. It was taken this morning, from inside her wardrobe.
      - say: The last person to get this wrong was never seen again. He is in Marketing.
      - text: Umbrage begins to sharpen something under the table. It is a pencil, but he does not let her see that.
  reassure:
    label: Put her at ease
    roles: [agent]
    only: Maureen
    tags: [cheering]
    when: [since(question) == 1, times(reassure) < 6]
    cooldown: 8
    urge: 1
    gesture: nod
    lines:
      - when: since(ask_origin) == 1
        say: Anything will do. The Major's is a clerical error.
      - when: since(ask_colin) == 1
        say: Do not feel badly. We once held his leaving do without him, and he was not leaving.
      - when: since(ask_name) == 1
        say: It cannot be worse than the last one. He went with Nightsoil.
      - when: since(ask_gap) == 1
        say: Umbrage has a gap of nine years. He says that it was a mountain. It was a call centre.
      - when: since(ask_weakness) == 1
        say: Mine is a man called Dennis. It is quite normal to have one.
      - when: since(ask_reference) == 1
        say: For what it is worth, it is the best spelt that we have had.
      - when: since(ask_nemesis) == 1
        say: A neighbour counts, if there is a hedge.
      - when: since(ask_first_move) == 1
        say: We are all still here in eleven seconds. I will keep you posted.
      - when: since(ask_phone) == 1
        say: He is on a pay phone, so it cannot go on for long.
      - when: since(ask_wires) == 1
        say: I have not put my coat on. You may read into that what you like.
      - when: since(ask_blame) == 1
        say: It will not come out of your wages, as you have none.
      - when: since(ask_salary) == 1
        say: Aim high. It all comes out of a budget marked Volcanoes.
      - when: since(ask_last_word) == 1
        say: Nearly there, dear. I can see the end from here.
      - otherwise: true
        lines:
          - say: You get through this one. I have just watched you.
          - text: Maureen passes Dot a cup of tea, with the two sugars that she was about to ask for.
          - say: It is only worth two marks, and one is for staying in the room.
          - say: Bless you. No, in a moment.
          - say: Nobody reads these forms. I post them into a volcano.
          - say: Try to ignore those two. I do, and I sign their expenses.
  foresee:
    label: Foresee the worst
    roles: [agent]
    only: Maureen
    tags: [stinging]
    when: [since(question) == 1, times(foresee) < 7]
    cooldown: 4
    urge: 1
    gesture: sigh
    lines:
      - when: since(ask_costume) == 1
        text: Maureen looks at the cardigan, and then, for some time, at the cardigan in the future.
      - when: since(ask_gap) == 1
        say: I have the dates from your library card, if that helps. And the titles.
      - when: since(ask_reference) == 1
        say: I should say that she is on line one.
      - when: since(ask_kevin) == 1
        text: Maureen takes out a fresh jar, and holds it up to Dot, for size.
      - when: since(ask_flight) == 1
        text: Maureen dials two nines, and waits.
      - when: since(ask_first_move) == 1
        text: Maureen puts her coat on.
      - when: since(ask_parcel) == 1
        say: That is odd. I can usually see further than this.
      - when: since(ask_wires) == 1
        text: Maureen puts her fingers in her ears, takes them out, and puts them in again.
      - when: since(ask_salary) == 1
        say: No. Sorry, you have not said it yet. Go on.
      - otherwise: true
        lines:
          - text: Maureen winces, eleven seconds early.
          - say: Oh dear. No, go on, you had better get it over with.
          - text: Maureen moves her mug, her papers and her handbag to a safe distance.
          - say: I should mention that the next candidate can turn into a lion.
          - text: Maureen starts a stopwatch. It is already at forty.
          - say: This one is pass or fail. So were the others, but I did not like to say.
          - text: Maureen takes out the rejection stamp, and breathes on it.

  # After an answer. The strong reactions have no urge, as only a feeling sets them off. The Major never runs
  # out: the turn is his, and if he had nothing to say he would hand it on and break the round.
  cheer:
    label: Cheer
    roles: [agent]
    only: Major Incident
    tags: [pleasing]
    when: [since(bold) == 1]
    gesture: bang_table
    lines:
      - text: Major Incident thumps the table, which was only ever going to take so much.
        say: That's the stuff!
      - say: Marvellous! No thought in it at all! You can't teach that!
      - text: Major Incident leaps up to applaud, and finishes applauding on the floor above.
      - say: You remind me of myself at your age, just before the inquiry!
      - say: Write that down, Maureen! Use the big pen!
      - say: I've got goosebumps! Stand back, they're sharp!
      - text: Major Incident slaps his thigh. It is picked up by instruments in Norway.
      - say: That's what I'd have done! And I'm not allowed in Portugal!
  weep:
    label: Weep with joy
    roles: [agent]
    only: Major Incident
    tags: [pleasing]
    when: [since(kind) == 1]
    gesture: cry
    lines:
      - text: Major Incident bursts into tears, at about the pressure of a fire hose.
        say: That's beautiful.
      - say: That is the nicest thing that has ever happened in this building, and I was married here.
      - text: Major Incident blows his nose. Two streets away, the car alarms go off.
        say: Carry on. I've got something in my heart.
      - say: Can we keep her, Maureen? I'd walk her and everything.
      - text: Major Incident unpins a medal, and slides it over.
        say: It's for swimming, but I want you to have it.
      - text: Major Incident goes to hug Dot, and is talked down by the others.
      - say: Oh, that's set me off. Somebody warn the ground floor.
      - text: Major Incident rings his mother, there and then, and tells her that he has met a nice one.
  recoil:
    label: Recoil
    roles: [agent]
    only: Major Incident
    tags: [stinging]
    when: [since(dark) == 1]
    gesture: cower
    lines:
      - text: Major Incident moves his chair back, partly through the wall.
        say: I've thrown people into orbit for less.
      - say: Maureen, have I got the day wrong? Are we doing villains?
      - say: That's just how Doctor Calamity started! Same cardigan!
      - text: Major Incident discreetly presses the alarm under the table. It comes up through the top.
      - say: I once looked into the heart of a dying star, and it was more of a people person.
      - text: Major Incident tries to hide behind Maureen. Most of him is left over.
      - say: I'm bulletproof, and that went right through.
      - say: Could we have another light on? And could somebody walk me to my car?
  thaw:
    label: Recognise a kindred spirit
    roles: [agent]
    only: Umbrage
    tags: [pleasing]
    when: [since(dark) == 1, times(thaw) < 7]
    gesture: nod
    lines:
      - text: Umbrage makes a noise like a drawer sticking. It is a laugh.
        say: Yes.
      - say: At last. Someone else who was no fun at school.
      - text: Umbrage makes a note on his hand, for his poetry.
      - say: There is a gargoyle next to mine. It is not taken. I merely mention it.
      - say: I felt a chill. Thank you. It has been years.
      - say: I would let you sit in the van.
      - text: Umbrage looks at Dot as other men look at a sunrise, or as he looks at a drain.
  sneer:
    label: Sneer
    roles: [agent]
    only: Umbrage
    tags: [stinging]
    when: [since(honest) == 1, times(sneer) < 7]
    gesture: turn_away
    lines:
      - say: How sensible. I expect that you also own an umbrella.
      - text: Umbrage turns his chair to face the wall.
        say: Tell me when someone extraordinary arrives.
      - say: I trained for nine years on a mountain, under a man who hit me with a fish. And then there is you.
      - say: I am trying to picture a criminal who is afraid of you. He keeps asking you where the toilets are.
      - text: Umbrage sighs for so long that the windows mist up.
      - say: So this is how it ends. Not with a bang, but with a reasonable point.
      - say: I have fought a man made of porridge. He had more mystery.
  take_offence:
    label: Take offence
    roles: [agent]
    only: Umbrage
    tags: [stinging]
    when: [since(kind) == 1, times(take_offence) < 7]
    gesture: cross_arms
    lines:
      - text: Umbrage hisses, and pulls his cape over his face.
        say: Warmth. Who let that in?
      - say: Our last recruit was nice. We found his niceness over a wide area.
      - say: Try that in an alley and you will last four seconds. I will be there, with a stopwatch.
      - say: I take offence. It is my whole name. I am taking some now.
      - say: The city does not need a hug. I have asked it.
      - text: Umbrage scratches at his neck.
        say: Is there compassion in this? I come up in lumps.
      - say: Somewhere, a villain has just felt a little safer, and does not know why.
  approve:
    label: Approve
    roles: [agent]
    only: Maureen
    tags: [pleasing]
    when: [since(honest) == 1, times(approve) < 7]
    gesture: nod
    lines:
      - text: Maureen looks at Dot over her glasses, and ticks a box that has dust on it.
      - say: Twenty-six years I have worked here, and that is the first sign of an adult.
      - text: Maureen smiles. Major Incident, who has never seen this, asks if she needs to lie down.
      - say: I saw that coming, and I still enjoyed it.
      - text: Maureen opens her handbag, and gives Dot one of the good mints.
      - say: You may call me Maureen. These two do, but I never said that they could.
      - text: Maureen puts the cap back on her red pen. It has not been on since March.
  wither:
    label: Wither her
    roles: [agent]
    only: Maureen
    tags: [stinging]
    when: [since(bold) == 1, times(wither) < 7]
    gesture: shake_head
    lines:
      - text: Maureen writes one short word, and underlines it until the pen goes through.
      - say: I had eleven seconds to prepare for that, and it was not enough.
      - text: Maureen takes out a second, smaller form. It has a black border.
      - say: Our insurers were listening on the speakerphone. That click was them leaving.
      - say: We have hired a confident person before. We used to have an east wing.
      - text: Maureen takes off her glasses, so as to see less of this.
      - say: I have a drawer for people like you. It is quite a small drawer, and some of them are in it.
  # The one who has no strong feeling can go either way.
  beam:
    label: Beam
    roles: [agent]
    only: Major Incident
    tags: [elating]
    when: [since(honest) == 1]
    urge: 1
    gesture: laugh
    lines:
      - say: Jolly good! I followed nearly all of that!
      - text: Major Incident draws a star next to Dot's name, and then gives it a little cape.
      - say: Better than mine! I just shouted 'Justice' until they gave me a lanyard.
      - text: Major Incident nods so warmly that a bolt drops out of his chair.
      - say: Ten out of ten! What's it out of, Maureen?
      - say: She's practical! We had a practical one once! He put up that shelf!
      - text: Major Incident gives Dot a round of applause, gently, using only two fingers. A light bulb goes.
  drift_off:
    label: Lose interest
    roles: [agent]
    only: Major Incident
    tags: [worrying]
    when: [since(honest) == 1, times(drift_off) < 5]
    urge: 1
    gesture: shrug
    lines:
      - say: Yes, but at what point do you hit something?
      - text: Major Incident has been watching a pigeon.
        say: Sorry, has she started?
      - say: Well, never mind! We need people to be rescued, too!
      - text: Major Incident yawns, and everybody's ears pop.
      - say: Thank you, Deborah!
  allow:
    label: Allow it
    roles: [agent]
    only: Umbrage
    tags: [cheering]
    when: [since(bold) == 1, times(allow) < 5]
    cooldown: 4
    urge: 1
    gesture: nod
    lines:
      - say: I did not hate that. I will need a moment.
      - text: Umbrage crosses something off a list. It is a list of people to watch at night.
      - say: Adequate. It is on the letterhead.
      - text: Umbrage lowers his hood by almost an inch.
      - say: I have heard worse. Usually from people whom I was holding by the ankle.
  doubt:
    label: Doubt it
    roles: [agent]
    only: Umbrage
    tags: [crushing]
    when: [since(bold) == 1, times(doubt) < 5]
    urge: 1
    gesture: cross_arms
    lines:
      - text: Umbrage murmurs into a small recorder.
        say: Day four thousand and six. They have sent another one.
      - say: Interesting. That is not what your neighbours said.
      - text: Umbrage drops a smoke bomb. When it clears he is still there, looking disappointed.
      - say: I will remember that. I remember everything. It is why I am like this.
      - text: Umbrage pins Dot's photograph to a board, and runs some red string to it.
  tick_box:
    label: Tick a box
    roles: [agent]
    only: Maureen
    tags: [cheering]
    when: [since(dark) == 1 or since(kind) == 1, times(tick_box) < 5]
    cooldown: 4
    urge: 1
    gesture: nod
    lines:
      - when: since(kind) == 1
        say: Manners. I shall have to look up the code for that.
      - when: since(kind) == 1
        text: Maureen says nothing, but she moves the box of tissues an inch towards the Major, and she is right.
      - when: since(dark) == 1
        say: Well, it is not illegal yet. That puts you in the top third.
      - when: since(dark) == 1
        say: Alarming, but clearly expressed. Two marks.
      - when: since(dark) == 1
        say: I did not hear that. I did, twice, but I am putting 'team player'.
      - say: I shall put that down as 'transferable skills'.
      - text: Maureen ticks something. It is a small tick, but it is in ink.
      - text: Maureen initials something, and then, after a struggle, the carbon copy.
      - text: Maureen moves Dot's form from the tray marked No to the tray marked Hm.
      - say: That will do nicely. The last candidate answered that one with lightning.
  tut:
    label: Tut
    roles: [agent]
    only: Maureen
    tags: [worrying]
    when: [since(dark) == 1 or since(kind) == 1, times(tut) < 5]
    cooldown: 4
    urge: 1
    gesture: sigh
    lines:
      - when: since(kind) == 1
        say: That is very nice, but it is not a competency.
      - when: since(kind) == 1
        say: We are not a charity. Well, we are, but only for tax.
      - when: since(kind) == 1
        say: You will be wanting to bring in a cake next. It always starts like this.
      - say: There is no box for that. I shall have to use Other, and I do not like using Other.
      - text: Maureen writes for much longer than the answer took.
      - say: You did buy a return ticket, I hope.
      - text: Maureen gets out the correction fluid, and shakes it for some time.
      - say: I saw that coming, and hoped that I was wrong. It does happen, near microwaves.
  admire_silence:
    label: Admire her silence
    roles: [agent]
    only: [Maureen, Umbrage, Major Incident]
    tags: [pleasing]
    when: [since(question) == 3, since(answer) > 1]
    urge: 1
    gesture: nod
    lines:
      - text: Dot says nothing. <agent> takes this for depth.
      - text: Dot says nothing, and <agent> has to admit that it is hard to argue with.
      - text: Dot lets the question go by. <agent> writes down 'enigmatic', and checks the spelling.
  endure_silence:
    label: Endure her silence
    roles: [agent]
    only: [Maureen, Umbrage, Major Incident]
    tags: [stinging]
    when: [since(question) == 3, since(answer) > 1]
    urge: 1
    gesture: sigh
    lines:
      - text: Dot says nothing. <agent> gives her time to finish.
      - text: Dot says nothing. <agent> holds a small mirror under her nose.
      - text: No answer comes. <agent> writes it down anyway.

# The director calls for one of these when nobody has anything that suits. None may take a question's place.
happenings:
  rival_warms_up:
    label: The next candidate warms up
    tags: [disaster]
    once: true
    when: [since(question) < 4]
    text: Through the window, Dot can see the next candidate warming up. He is doing it with a bus.
  rival_leaves:
    label: The next candidate is led away
    tags: [windfall]
    once: true
    when: [since(question) < 4, happened(rival_warms_up)]
    text: Outside, the next candidate is being led away by the police. It was not his bus.
  mum_rings:
    label: Dot's mum rings
    tags: [disaster]
    once: true
    when: [since(question) < 4]
    text: Dot's phone answers itself, on speaker. Her mother wants to know if she has told them about the rash.
  label_shows:
    label: The price tag shows
    tags: [disaster]
    once: true
    when: [since(question) < 4]
    text: The price tag swings out of Dot's smart cardigan, together with the receipt for taking it back tomorrow.
  trolley_comes:
    label: The tea trolley comes
    tags: [windfall]
    once: true
    when: [since(question) < 4, not during(practical)]
    text: The tea trolley comes round. The tea lady looks at the panel, looks at Dot, and gives her the doughnut.
  nan_texts:
    label: Dot's nan sends a message
    tags: [windfall]
    once: true
    when: [since(question) < 4]
    text: Dot's phone buzzes. It is her nan. It says PROUD OF YOU WHATEVER, and then, GO FOR THE EYES.

triggers:
  prompt_her:
    label: Maureen prompts a silent candidate
    on: idle
    after: 2
    times: 3
    when: [Maureen.present]
    scene:
      - speaker: Maureen
        gesture: lean_in
        say:
          - This is the part where you speak, Miss Pruitt.
          - Any answer will do. I can see the next eleven seconds, and I should like there to be something in them.
          - If you are doing telepathy, Miss Pruitt, none of us gets it.

endings:
  freelance:
    label: Her own boss
    when: [happened(withdraw)]
    text: >-
      They offer her the job, then more money, then Umbrage's parking space. Dot thanks them and goes for her bus. She
      sets up alone as [alias], works one night a year, on the 24th of December, and within three years is the best-loved
      hero in the country. The League gets her to do its Christmas presents. She charges.
  silence:
    label: The strong, silent type
    when: [played(verdict) == 1, times(answer) < 6]
    text: >-
      Each of the panel has privately decided that Dot agrees with them. She is hired unanimously, is running the League
      by Easter, and is remembered as the finest speaker that it ever had.
  villain:
    label: A better offer
    when: [played(verdict) == 1, times(dark) >= 6, world.parcel == returned]
    text: >-
      The League regrets that it is too frightened to proceed. On the steps, a singed man in a peaked cap is waiting with
      flowers and a contract. By spring, [alias] has a volcano of her own, and nobody in the city can get into anything.
      Umbrage has asked to be her nemesis. She has said that she will see.
  gargoyle:
    label: The next gargoyle along
    when: [played(verdict) == 1, times(dark) >= 6]
    text: >-
      Two of the panel vote against, but they have to walk home after dark, and so it is unanimous. [Alias] now works
      nights with Umbrage. Crime has halved. It is the noise that does it, the long, slow noise of tape, somewhere above
      you. On Fridays they share a flask. [flight]
  sidekick:
    label: Minor Incident
    when: [played(verdict) == 1, times(bold) >= 6]
    text: >-
      Major Incident carries the vote, and Dot, and the table, round the room. She is to be his sidekick, Minor Incident.
      He throws her at things. It is going surprisingly well, and Maureen has had a jar labelled, just in case. [flight]
  personnel:
    label: The real power
    when: [played(verdict) == 1, times(honest) >= 6]
    text: >-
      Maureen sends the men out to look at a fire engine. The hero job, she explains, is going to the next candidate, who
      will last until June. Dot is far too good for it. She slides over a small key, to the stationery cupboard and the
      orbital laser. Dot starts in Personnel on Monday. Gods ring her up about their holiday allowance.
  glue:
    label: Holding it all together
    when: [played(verdict) == 1, times(kind) >= 6]
    text: >-
      Nobody can remember voting, but Dot seems to have a peg. [Alias] never does fight anyone. Within a year the Major
      can hold an egg, Umbrage has rung his parents, and the Postmaster comes on Thursdays to do the corners. The world
      is not threatened once. Historians put it down to luck. [flight]
  hired:
    label: Hired
    when: [played(verdict) == 1, world.parcel == opened]
    text: >-
      They cannot agree on what sort of person Dot is, but there was a bomb, and now there is a good box. Welcome to the
      League, [alias]. Her signal is a plain circle, shone on the clouds. People look up at it, turn their heads slowly
      round and round, and wonder where it starts. [flight]
  on_file:
    label: Kept on file
    when: [played(verdict) == 1]
    text: >-
      The panel feels that, given a bomb wrapped in sticky tape, the ideal candidate might have found the end of it. They
      will keep her details on file. The letter comes on Tuesday, and has been stuck down with spit and a staple. Nobody
      at the League could get the tape started.

grammar:
  alias:
    - {when: happened(be_bitter_end), text: the Bitter End}
    - {when: happened(be_captain), text: Captain Adhesive}
    - {when: happened(be_lovely_girl), text: Lovely Girl}
    - {when: happened(be_dot), text: Just Dot}
    - {otherwise: true, text: the Loose End}
  flight:
    - when: [happened(claim_flight), not happened(come_clean)]
      text: She is down for the air show in August, and is trying not to think about it.
    - {otherwise: true, text: ""}

patterns:
  recovery:
    title: <candidate> recovers
    within: 12
    events:
      - {tags: wince, roles: {agent: candidate}, text: It was not going well., quote: true}
      - {tags: triumph, roles: {agent: candidate}, text: And then it was., quote: true}
  won_over:
    title: <judge> comes round
    lasting: 12
    events:
      - {tags: stinging, roles: {agent: judge}, text: <judge> took some convincing., quote: true}
      - {tags: pleasing, roles: {agent: judge}, text: That was before., quote: true}
    unless: {between: [1, 2], tags: stinging, roles: {agent: judge}}
  caught_out:
    title: The matter of the flying
    events:
      - {action: claim_flight, roles: {agent: candidate}}
      - {action: ask_flight, text: They had written it down., quote: true}
      - {action: [jump, come_clean, snub_sky, spare_feelings], roles: {agent: candidate}}

tests:
  a candidate who says nothing is the silent type: {seeds: 0..2, always: {ending: silence}}
  one who answers never is: {seeds: 0..19, player: random, never: {ending: silence}}
  every game has its verdict: {seeds: 0..19, player: random, always: {until: played(verdict) == 1 or happened(withdraw)}}
  a candidate can be caught out: {player: random, sometimes: {pattern: caught_out}}
