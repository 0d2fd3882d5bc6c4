# One scene, and the example to copy: it uses every key in docs/scenes.md. Conditions say what would make sense next, and
# each character's ideals and grudges choose among those things. To see that, set Theo's ideal Temper to 0 and run it again.
format: 1
title: The Dinner
about: Four of a family, four roast potatoes, and something that Nina has promised to say before pudding.

forces:
  propositions:
    Candour: {more: franker, less: more tactful}
    Temper: {more: more heated, less: calmer}
  themes: [Personal]
  subject: the talk
  friction: 0.02 # Low, because this family forgets nothing.

attributes:
  posture: {one_of: [sitting, standing]}
  has_dish: {start: false}
relations:
  sibling: {start: false}
world:
  potatoes: {range: [0, 4], start: 4}
  secret_out: {start: false}

stage:
  backdrop: room
  table: true
  sitting: self.posture == sitting
  props: [{shape: dish, held_by: self.has_dish, amount: world.potatoes / 4}]

characters:
  Ruth:
    mind: forces
    about: Mother of Theo and Nina. She wants to know everything, and she wants nobody to shout it.
    pronouns: she
    looks: {skin: tan, hair: grey, hairstyle: bun, beard: none, ears: round, build: broad, age: old, hat: none, glasses: round}
    start: {has_dish: true}
    relations: {sibling: Walter}
    ideals: {Personal: {Candour: 0.8, Temper: 0.2}}
    hostility: {Walter: 0.4}
    grammar: # Each has their own way to ask for the dish, to hand it over, and to say nothing.
      please: ["I only cooked those potatoes, [recipient.called]. Might I meet one?", "Potatoes, [recipient.called]. They aren't an ornament."]
      here: [{text: "Take a crispy one, dear.", when: recipient != Walter}, "There. Mind the cloth.", "Careful, it's hot."]
      fidgets: [straightens a fork that was already straight, folds her napkin into a very small square, brushes a crumb off the cloth]
      called: [{text: Mum, when: agent != Walter}, {text: Ruth, otherwise: true}]
  Theo:
    mind: forces
    about: The elder child, who moved to the city. He likes to have things out, and he always thought the boat would be his.
    pronouns: he
    looks: {skin: tan, hair: black, hairstyle: short, beard: stubble, ears: round, build: medium, age: adult, hat: none, glasses: square}
    relations: {sibling: Nina}
    ideals: {Personal: {Candour: 1, Temper: 0.6}}
    hostility: {Nina: 0.3}
    grammar:
      please: ["Any chance of a potato, [recipient.called]? I did drive for two hours.", "When you've a moment, [recipient.called]: the potatoes."]
      here: ["Let it be noted that I shared.", "In town you'd pay four pounds for that."]
      fidgets: [polishes his glasses at some length, saws at his chicken as if it had started it, frowns at the tide table on the wall]
  Nina:
    mind: forces
    about: The younger child, who stayed near home and does whatever needs doing. She is a poor liar, and hates it.
    pronouns: she
    looks: {skin: tan, hair: brown, hairstyle: curly, beard: none, ears: round, build: slim, age: teen, hat: none, glasses: none}
    relations: {sibling: Theo}
    ideals: {Personal: {Candour: 0.6, Temper: 0.4}}
    hostility: {Theo: 0.6}
    grammar:
      please: ["Potatoes, please, [recipient.called].", "Send the dish this way, [recipient.called]. I need something to stab."]
      here: ["Here. I peeled them, if anyone's wondering.", "There. I expect I'll be the one washing that up."]
      fidgets: [builds a small sea wall out of peas, takes a very long drink of water, studies the pattern on her plate]
  Walter:
    mind: forces
    about: Ruth's brother, who lives in her spare room. He knows Nina's secret, and would much rather not.
    pronouns: he
    looks: {skin: tan, hair: white, hairstyle: bald, beard: moustache, ears: round, build: stocky, age: old, hat: none, glasses: none}
    relations: {sibling: Ruth}
    ideals: {Personal: {Candour: 0.5, Temper: 0.3}}
    hostility: {Ruth: 0.4, Nina: -0.3}
    grammar:
      please: ["Is that a potato going lonely, [recipient.called]?", "I find I could manage a potato, [recipient.called], if pressed."]
      here: ["Goodbye, old friends.", "Go on, then. I was only keeping the dish company."]
      fidgets: [{text: "taps his watch at Nina and mouths, “Before pudding”", when: last.action == fib}, reads the label on the mustard]

grammar: # Shared rules. A character's own version wins, and a rule with no variant that fits gives nothing.
  called: <self>
  grant: [{when: happened(explain), text: "I'm glad about the roof, Nina."}, {otherwise: true, text: "Keep your reasons, Nina."}]
  roof: [{when: happened(explain), text: The rain drums on the roof that the Puffin paid for.}]

opening: >-
  Sunday, and rain on Ruth's new roof. Her son Theo is home for once, and still sore that his father left the family boat,
  the Puffin, to his sister Nina. Nina has a secret, and has promised Uncle Walter that she will tell it before pudding.

# Most actions count themselves with times(), so that they stop before they run out of fresh lines. Those that start an
# exchange ask for last.actor != agent, so that nobody answers one thing and raises another in the same breath.
actions:
  # The dish goes round: a potato each, if all goes well. Nobody has the appetite once the secret is out.
  ask_for_dish:
    roles: [agent, recipient]
    when: [recipient.has_dish, "not happened(ask_for_dish, agent)", not world.secret_out, last.actor != agent]
    cooldown: 4
    urge: 0.04 * min(since(ask_for_dish), 12) # The longer the dish sits, the more it is missed.
    expects: [pass_dish, hog_dish]
    label: Ask <recipient> for the potatoes
    recalled: asked <recipient> for the potatoes
    say: "[please]"
  pass_dish:
    roles: [agent, recipient]
    do: [agent.has_dish = false, recipient.has_dish = true, world.potatoes -= 1]
    gesture: offer
    label: Pass the dish
    recalled: passed <recipient> the dish
    lines: # Text reads the world as it was before the action.
      - {when: world.potatoes > 1, text: "<agent> [passes|hands over|parts with|gives up] the dish.", say: "[here]"}
      - {when: world.potatoes == 1, text: <agent> tips the last potato onto <recipient>'s plate., say: That's the lot.}
  hog_dish:
    roles: [agent, recipient]
    once: true
    when: ["rivals(agent, recipient)", world.potatoes == 1]
    do: [world.potatoes -= 1, recipient.Temper += 0.2]
    label: Eat the last potato
    recalled: ate the potato that <recipient> wanted
    text: <agent> looks <recipient> in the eye and eats the last potato.
    say: What a pity. None left.
  serve_pudding:
    roles: [agent]
    only: [Ruth, Walter]
    when: # At a lull, once the boat has been talked over, the talk has run dry, or the crumble can wait no longer.
      - last.actor != agent and (happened(reproach) or not world.secret_out)
      - if(world.secret_out, happened(truce) or since(row) > 4, step > 50 or world.potatoes == 0 and times(fib) + times(needle) > 10)
    urge: 0.3
    label: Serve the pudding
    recalled: served the pudding
    text: <agent> clears a space and lifts the cloth off the crumble.
    say: [{by: Ruth, text: Pudding. And not another word until it's eaten.}, {by: Walter, text: "Ah, pudding. Saved."}]

  # Old grievances. The pick names one, and the reply inherits it. Words that have come up least are drawn first.
  needle:
    roles: [agent, recipient]
    when: [not world.secret_out, "sibling(agent, recipient)", "times(needle, agent) < 2", last.actor != agent]
    urge: 0.3
    pick:
      topic:
        - {word: the_will, when: agent == Theo}
        - {word: the_bicycle, when: agent == Theo}
        - {word: last_winter, when: agent == Nina}
        - {word: the_birthday, when: agent == Nina}
        - {word: the_spare_room, when: agent == Ruth}
        - {word: the_tuba, when: agent == Ruth}
    expects: [retort, own_up]
    do: [recipient.Temper += 0.1]
    gesture: point
    label: Bring up <topic>
    recalled: needled <recipient> about <topic>
    lines:
      - {when: topic == the_will, say: "You got Dad's boat, Nina, and I got his barometer. I'm not bitter. I merely mention it."}
      - {when: topic == the_bicycle, say: "You never could look after things, Nina. I lent you a bicycle once."}
      - {when: topic == last_winter, say: "We had nine buckets on the landing last winter, Theo. Where were you?"}
      - {when: topic == the_birthday, say: "You missed Mum's birthday, Theo. She saved you some cake until it went green."}
      - {when: topic == the_spare_room, say: "Comfortable, Walter? You came for a fortnight, and that was eleven years ago."}
      - {when: topic == the_tuba, say: "I heard that tuba again, Walter. At six in the morning."}
  retort:
    roles: [agent, recipient]
    tags: [row]
    urge: 0.2 * hostility(agent, recipient)
    do: [agent.Temper += 0.1, recipient.Temper += 0.1]
    gesture: cross_arms
    label: Answer back
    recalled: answered <recipient> back
    lines:
      - {when: topic == the_will, say: "He left the boat to the one who turned up."}
      - {when: topic == the_bicycle, say: "I was seven. And you told me it would float."}
      - {when: topic == last_winter, say: "Working. We can't all make a career of being a saint."}
      - {when: topic == the_birthday, say: "I sent an extremely large card. What did you bring, a list of my faults?"}
      - {when: topic == the_spare_room, say: "I'd have gone long ago, Ruth, but then who would you tell off?"}
      - {when: topic == the_tuba, say: "It's the only way to get a word in, in this house."}
      - {when: topic == the_goodbye, say: "You had three years to come and say hello to her."}
      - {when: topic == the_fibs, say: "Yes, because I knew you'd be exactly like this."}
      - {when: topic == the_phone, say: "You only ever ring to tell me what I haven't done."}
      - {when: topic == the_accomplice, say: "Nina had to tell somebody, Ruth, and I'm the one who doesn't interrupt."}
  own_up:
    roles: [agent, recipient]
    do: [agent.Temper -= 0.1, recipient.Temper -= 0.1]
    gesture: look_down
    label: Give way
    recalled: gave way to <recipient>
    lines:
      - {when: topic == the_will, say: "It wasn't fair, Theo, I know. I never asked Dad for the boat."}
      - {when: topic == the_bicycle, say: "And I rode it off the jetty. It was a good bicycle. Sorry."}
      - {when: topic == last_winter, say: "Skiing. It sounds worse when I say it aloud."}
      - {when: topic == the_birthday, say: "I know. I wrote it down in the wrong month, and then I was too ashamed to ring."}
      - {when: topic == the_spare_room, say: "And I've always said it's the nicest fortnight I ever had."}
      - {when: topic == the_tuba, say: "I'm sorry, Ruth. I shall put a sock in it. I have a large one."}
      - {when: topic == the_goodbye, say: "You should have had one last sail. I did think of it, afterwards."}
      - {when: topic == the_fibs, say: "I know. I've felt sick since the soup."}
      - {when: topic == the_phone, say: "I saw it ringing. I kept meaning to be less busy."}
      - {when: topic == the_accomplice, say: "I did, Ruth. If it helps, I hardly tasted it."}

  # Keeping the peace, just after an awkward answer. A fidget changes nothing, so it suits anyone who likes no other choice.
  change_subject:
    roles: [agent]
    only: [Ruth, Walter]
    when: [not world.secret_out, last.action == fib or last.action == retort, last.actor != agent, "times(change_subject, agent) < 2"]
    do: [agent.Candour -= 0.1, agent.Temper -= 0.1]
    label: Change the subject
    recalled: changed the subject
    lines:
      - {by: Ruth, text: <agent> smiles with some force., say: "Well, isn't this nice? All of us together."}
      - {by: Ruth, text: <agent> decides not to have heard that., say: "There is plenty more cabbage."}
      - {by: Walter, text: <agent> comes to the rescue., say: "Did you know that carrots used to be purple? Let's all think about that."}
      - {by: Walter, text: <agent> hastily raises his glass., say: "To the chicken, who has given so much."}
  fidget:
    roles: [agent]
    when: [last.action == fib or last.action == retort, last.actor != agent, "times(fidget, agent) < 2"]
    cooldown: 6
    label: Say nothing
    recalled: said nothing
    text: "[In the silence|In the pause that follows|By way of comment], <agent> [fidgets]."

  # The secret. Each fib takes the talk further from the Candour that Nina wants, until the truth is a relief.
  ask:
    roles: [agent, recipient]
    when: [not world.secret_out, recipient == Nina, "times(ask, agent) < 3", last.actor != agent]
    cooldown: 2
    urge: 0.3
    pick:
      topic:
        - {word: the_key, when: agent == Theo}
        - {word: the_mooring, when: agent == Theo}
        - {word: the_photograph, when: agent == Theo}
        - {word: the_insurance, when: agent == Ruth}
        - {word: the_picnic, when: agent == Ruth}
        - {word: her_health, when: agent == Ruth}
    expects: [fib, confess]
    do: [agent.Candour += 0.1]
    gesture: lean_in
    label: Ask about <topic>
    recalled: asked <recipient> about <topic>
    lines:
      - {when: topic == the_key, say: "I'd like to sit in the Puffin's cabin again some day, Nina. May I borrow the key?"}
      - {when: topic == the_mooring, say: "I drove past the harbour, Nina. Why is there a pedalo on Dad's mooring?"}
      - {when: topic == the_photograph, say: "Odd thing, Nina. A friend saw a boat just like Dad's in Wales. Has she got a twin?"}
      - {when: topic == the_insurance, say: "You got the insurance to pay for my roof, Nina. Why have I never had a letter from them?"}
      - {when: topic == the_picnic, say: "Shall we have a picnic on the Puffin this summer, Nina, as we used to?"}
      - {when: topic == her_health, say: "You've been cutting up that one bean for ages, Nina. Is something the matter?"}
  fib:
    roles: [agent, recipient]
    tags: [row]
    do: [agent.Candour -= 0.1]
    gesture: shrug
    label: Fib about <topic>
    recalled: fibbed to <recipient> about <topic>
    lines:
      - {when: topic == the_key, say: "It's in my other coat. Which is at the cleaner's. Which is shut."}
      - {when: topic == the_mooring, say: "It's keeping the Puffin's place while she has her barnacles done."}
      - {when: topic == the_photograph, say: "Lots of boats look like that. Pointed at one end."}
      - {when: topic == the_insurance, say: "They're very shy, Mum, for a big company."}
      - {when: topic == the_picnic, say: "I've heard it's going to be a bad year for wasps. At sea."}
      - {when: topic == her_health, say: "Nothing. It's a difficult bean."}
  confess:
    roles: [agent, recipient]
    when: [recipient == Ruth, world.potatoes < 2, times(fib) > 2, times(needle) > 4]
    urge: 0.6 - Theo.Temper # It is harder to say while he is cross.
    expects: [ask_why]
    do: [world.secret_out = true, agent.Candour += 0.3, Theo.Temper += 0.2]
    gesture: look_down
    label: Tell the truth
    recalled: told <recipient> the truth
    text: <agent> puts down her fork.
    say: I can't keep this up. I promised Uncle Walter I'd tell you before pudding. I sold Dad's boat, Mum, back in March.
  let_slip:
    roles: [agent, recipient]
    only: Walter
    when: [recipient == Ruth, last.action == fib, world.potatoes < 2, times(fib) > 2, times(needle) > 4]
    urge: 0.2
    expects: [ask_why]
    do: [world.secret_out = true, agent.Candour += 0.2, Nina.Temper += 0.2, Theo.Temper += 0.2]
    gesture: hands_up
    pick: {topic: [the_boat]} # A reply inherits a topic only if all of its questions have one.
    label: Speak up about <topic>
    recalled: let the secret slip
    say: Give her time, Ruth. She promised me she'd tell you before pudding about selling the boat. Ah. Oh dear.

  # Once it is out, Ruth asks why, and then the table waits for Theo to say what he has lost.
  ask_why:
    roles: [agent, recipient]
    expects: [explain, clam_up]
    label: Ask why
    recalled: asked <recipient> why
    text: <agent> has gone very still.
    say: Sold the Puffin? But what was the money for, <recipient>?
  explain:
    roles: [agent, recipient]
    do: [agent.Candour += 0.1, Theo.Temper -= 0.3]
    expects: [thank]
    label: Explain
    recalled: told <recipient> about the roof
    text: <agent> points at the ceiling.
    say: The roof. The insurance wouldn't pay, [recipient.called]. You're sitting under the Puffin.
  clam_up:
    roles: [agent, recipient]
    only: Nina
    tags: [row]
    urge: hostility(agent, Theo) - 0.3
    do: [agent.Candour -= 0.1]
    gesture: cross_arms
    label: Refuse to say
    recalled: would not tell <recipient> why
    say: The boat was mine to sell, Mum, and I won't explain myself in front of Theo.
  thank:
    roles: [agent, recipient]
    label: Thank Nina
    recalled: thanked Nina
    text: <agent> listens to the rain not coming in, and takes Nina's hand.
    say: Oh, you silly, good girl. And there was I, thinking the insurance had paid for it.
  reproach:
    roles: [agent, recipient]
    tags: [row]
    when: [world.secret_out, "sibling(agent, recipient)", not happened(truce), last.actor != agent]
    urge: 0.3
    pick:
      topic:
        - {word: the_goodbye, when: [agent == Theo, not happened(reproach)]}
        - {word: the_fibs, when: [agent == Theo, "times(reproach, Theo) == 1"]}
        - {word: the_phone, when: [agent == Nina, happened(reproach), "not happened(reproach, Nina)"]}
        - {word: the_accomplice, when: [agent == Ruth, happened(reproach), "not happened(reproach, Ruth)"]}
    expects: [retort, own_up, apologise, wound]
    do: [recipient.Temper += 0.2]
    gesture: point
    label: Reproach <recipient>
    recalled: reproached <recipient>
    lines:
      - {when: topic == the_goodbye, say: "[grant] But Dad taught me to steer in that boat, and I never got to say goodbye to her."}
      - {when: topic == the_fibs, say: "And all through dinner, Nina, you sat there and fibbed to us."}
      - {when: topic == the_phone, say: "I did try to ask you about the boat, Theo. I rang four times, and you never picked up."}
      - {when: topic == the_accomplice, say: "As for you, Walter, you knew about the boat, and you sat there eating my chicken."}
  apologise: # A reply, so that the reader has just heard what it is for.
    roles: [agent, recipient]
    tags: [truce]
    when: [happened(explain), topic == the_goodbye or topic == the_phone]
    urge: 0.45 - hostility(agent, recipient)
    expects: [forgive, rebuff]
    do: [agent.Temper -= 0.3]
    gesture: offer
    label: Say sorry to <recipient>
    recalled: said sorry to <recipient>
    lines:
      - by: Theo
        text: <agent> starts to argue, and then thinks of her ringing, with the rain coming in.
        say: You kept Mum dry, Nina, and I kept score. I'm sorry. Will you let me pay for half the roof?
      - by: Nina
        text: <agent> was ready for shouting, but not for the crack in his voice.
        say: He was your dad too, Theo. I'm sorry. I kept the ship's bell. Will you have it?
  forgive:
    roles: [agent, recipient]
    urge: 0.2
    do: [agent.Temper -= 0.1, recipient.Temper -= 0.1]
    gesture: nod
    label: Forgive <recipient>
    recalled: forgave <recipient>
    lines:
      - {by: Theo, text: <agent> needs two tries to answer., say: "Yes. Yes, please. I'm not crying, it's the mustard."}
      - {by: Nina, text: "<agent> has waited since March for someone to offer. She kicks him under the table, gently.", say: "You can have the half over the bathroom."}
  rebuff:
    roles: [agent, recipient]
    do: [recipient.Temper += 0.1]
    label: Refuse to make up
    recalled: would not make up with <recipient>
    lines:
      - {by: Theo, say: "A bell is not a boat, Nina. Ask me again at Christmas."}
      - {by: Nina, say: "I didn't want half the money, Theo. I wanted half the worry. Not today."}

  # Storming out is a chain of replies, so it follows straight on from the blow that causes it.
  wound:
    roles: [agent, recipient]
    when: [topic == the_fibs or topic == the_phone]
    urge: agent.Temper - 0.6
    expects: [stand_up]
    do: [agent.Temper += 0.1, recipient.Temper += 0.2]
    label: Say the unforgivable
    recalled: said the unforgivable to <recipient>
    lines:
      - {by: Theo, say: "Don't put this on me. Dad trusted you with one thing, Nina, and you sold it. He would be ashamed of you."}
      - {by: Nina, say: "I've had practice. Dad kept asking for you at the end, Theo, and I kept telling him you were on your way."}
  stand_up:
    roles: [agent, recipient]
    expects: [dare, plead]
    do: [agent.posture = standing, agent.Temper += 0.1]
    gesture: bang_table
    label: Get up from the table
    recalled: threatened to leave
    text: <agent> stands up so fast that the spoons jump.
    say: [{by: Nina, text: "Ashamed of me? Take that back, Theo, or I'm going."}, {by: Theo, text: "Say that isn't true, Nina, or I'm going."}]
  plead:
    roles: [agent, recipient]
    tags: [truce]
    urge: 1.2 - agent.Temper
    do: [recipient.posture = sitting, recipient.Temper -= 0.2, agent.Temper -= 0.1]
    gesture: hands_up
    label: Ask <recipient> to stay
    recalled: asked <recipient> to stay
    text: <agent> catches <recipient> by the sleeve, and holds on until <recipient.they> sits down.
    say: I should never have said it. Stay. There are few enough of us as it is.
  dare:
    roles: [agent, recipient]
    expects: [storm_out]
    do: [recipient.Temper += 0.2]
    label: Refuse to take it back
    recalled: dared <recipient> to go
    say: [{by: Theo, text: "Go, then. Try not to sell anything on the way out."}, {by: Nina, text: "It's true. So go. It's what you're good at."}]
  storm_out:
    roles: [agent, recipient]
    do: [agent.present = false]
    label: Storm out
    recalled: stormed out on <recipient>
    text: <agent> throws down <agent.their> napkin and makes for the front door.
    say: Thank you for dinner, Mum. It was lovely, apart from <recipient>.

# The first ending that fits is told, so the last can be the plainest.
endings:
  nina_leaves:
    label: Nina walks out
    when: [not Nina.present]
    text: The door bangs. [roof] Their father was never once ashamed of Nina, and Theo knows it. Ruth hands him his sister's umbrella, and waits.
  theo_leaves:
    label: Theo walks out
    when: [not Theo.present]
    text: The door bangs. [roof] Theo sits a long time in the car, thinking of his father asking for him. Nina would give another boat to unsay it.
  mended:
    label: Peace is made
    when: [happened(forgive)]
    text: >-
      It has taken a boat, a roof and one real apology, but Theo and Nina are friends again. They take their crumble out to
      the porch to admire the gutters. From now on the whole family calls the attic the top deck.
  frost:
    label: A cold pudding
    when: [happened(serve_pudding), world.secret_out]
    text:
      - {when: happened(explain), text: "So the roof is explained. But Theo is still hurt, and Nina is still tired, and it will take until Christmas."}
      - {otherwise: true, text: "The boat is sold, and Nina is too cross with Theo to tell them why. The crumble is eaten in silence."}
  kept:
    label: The secret keeps
    when: [happened(serve_pudding)]
    text: >-
      So pudding has come, and Nina has broken her promise. Only Walter knows her secret: the insurance would not pay for the
      roof, so she sold the Puffin. He passes her the custard. Next Sunday, perhaps.

patterns: # What the sifter looks for afterwards. An event with no text of its own here is told in its own words.
  lie_undone:
    title: The lie that did not last
    events:
      - {action: fib, roles: {agent: liar}, text: <liar> had a chance to tell the truth., quote: true}
      - {action: confess, roles: {agent: liar}, text: It could not be kept up., quote: true}
  given_away:
    title: Somebody else told it
    events:
      - {action: fib, roles: {agent: liar}, text: <liar> meant to choose the moment., quote: true}
      - {action: let_slip, roles: {agent: teller}, text: <teller> chose it instead., quote: true}
  made_up:
    title: <first> and <second> make it up
    events:
      - {tags: row, roles: {agent: first}}
      - {action: apologise, roles: {agent: first, recipient: second}, text: "Later, <first> tried to mend it.", quote: true}
      - {action: forgive, roles: {agent: second, recipient: first}, caused_by: 2}
  driven_out:
    title: Why <second> left the table
    events:
      - {action: [needle, wound], roles: {agent: first, recipient: second}}
      - {action: storm_out, roles: {agent: second}, text: In the end it was too much., quote: true}

tests:
  it never drags on: {seeds: 0..199, never: {until: step > 80}}
  nobody leaves early: {seeds: 0..199, never: {until: step < 28 and not (Nina.present and Theo.present)}}
  the secret usually comes out: {seeds: 0..199, share: {until: world.secret_out, at_least: 0.5, at_most: 0.9}}
  the secret keeps for a while: {seeds: 0..199, share: {until: world.secret_out and step <= 15, at_most: 0.05}}
  Nina can leave: {seeds: 0..199, share: {ending: nina_leaves, at_least: 0.01, at_most: 0.5}}
  Theo can leave: {seeds: 0..199, share: {ending: theo_leaves, at_least: 0.01, at_most: 0.5}}
  they can make it up: {seeds: 0..199, share: {ending: mended, at_least: 0.01, at_most: 0.35}}
  it can end in frost: {seeds: 0..199, share: {ending: frost, at_least: 0.01, at_most: 0.5}}
  the secret can stay hidden: {seeds: 0..199, share: {ending: kept, at_least: 0.01, at_most: 0.5}}
  a calm Theo makes peace far more often:
    seeds: 0..199
    set: {characters.Theo.ideals.Personal.Temper: 0}
    share: {ending: mended, at_least: 0.55}
