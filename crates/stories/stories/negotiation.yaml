# Nine delegates, three propositions, three themes and sixty actions: the shape of the testbed in Kybartas, Verbrugge and
# Lessard (2021). Nobody starts with a grudge and no action is reserved for anyone. Every feud comes from the forces.
format: 1
title: The Negotiation
about: >-
  The river has fallen into the mine. Three elves, three dwarves and three humans have until supper to agree whose fault
  that is.
turns: random

forces:
  propositions:
    Severity: {more: more serious, less: merrier}
    Energy: {more: livelier, less: calmer}
    Aggressive: {more: fiercer, less: gentler}
  # What a delegate wants, what their rulers want of them, and what the folk at home expect.
  themes: [Personal, Elite, Populace]
  subject: the room
  friction: 0.05
  witness: 0.7
  bond: 0.9

attributes:
  people: {one_of: [elf, dwarf, human]}

stage: {backdrop: hall, table: true}

opening: >-
  The dwarves dug for tin under the elves' sacred wood, and the river Mumble fell in. Now the mine is wet, the wood is dry
  and the humans' toll bridge crosses nothing. Nine delegates sit down to write a treaty. Nobody knows who brought the
  goose.

# Each voice has the same five rules: an oath, a name for a friend (dear) and for an enemy (fool), a prized thing, and a
# blunder that others bring up.
characters:
  Ophelia:
    mind: forces
    about: The human mayor of Mumbleford, who is in the chair and believes that most wars are a shortage of tea.
    pronouns: she
    looks: {skin: brown, hair: grey, hairstyle: bun, beard: none, ears: round, build: broad, age: old, hat: none, glasses: round}
    start: {people: human}
    ideals:
      Personal: {Severity: 0.15, Energy: 0.2, Aggressive: 0.1}
      Elite: {Severity: 0.25, Energy: 0.2, Aggressive: 0.1}
      Populace: {Severity: 0.2, Energy: 0.25, Aggressive: 0.1}
    grammar:
      oath: ["Oh, crumbs", Dear me, Goodness]
      dear: [dear, my duck, pet]
      fool: [you tiresome lamb, you silly sausage, you great pudding]
      thing: [teapot]
      blunder: [opened a regatta on a dry river, gave the town's last bucket away in a raffle, put the goose on the guest list]
  Feldspar:
    mind: forces
    about: The dwarf foreman who dug the hole. He thinks it a very fine hole, and a row is his idea of a party.
    pronouns: he
    looks: {skin: fair, hair: red, hairstyle: curly, beard: braided, ears: round, build: stocky, age: adult, hat: helmet, glasses: none}
    start: {people: dwarf}
    ideals:
      Personal: {Severity: 0.05, Energy: 1, Aggressive: 0.85}
      Elite: {Severity: 0.15, Energy: 0.95, Aggressive: 0.9}
      Populace: {Severity: 0.1, Energy: 0.95, Aggressive: 0.8}
    grammar:
      oath: [Slag and cinders, Hot rivets, By my mother's beard]
      dear: [old boot, my old nugget, you old rockfall]
      fool: [you bucket of damp gravel, you rubber pickaxe, you soggy fuse, you lump of fool's gold]
      thing: [tankard]
      blunder: [said the roof would hold, saw a drip and hit it with a pick, tried to plug a river with a sock]
  Robinia:
    mind: forces
    about: The elves' lawyer. She has read all ninety clauses, and would like a little quiet in which to read them again.
    pronouns: she
    looks: {skin: tan, hair: black, hairstyle: bob, beard: none, ears: pointed, build: slim, age: adult, hat: none, glasses: square}
    start: {people: elf}
    ideals:
      Personal: {Severity: 0.8, Energy: 0.15, Aggressive: 0.2}
      Elite: {Severity: 0.85, Energy: 0.15, Aggressive: 0.25}
      Populace: {Severity: 0.75, Energy: 0.2, Aggressive: 0.2}
    grammar:
      oath: [Really, For the record, With respect]
      dear: [my learned friend, valued colleague]
      fool: [you walking misprint, you stray comma, you blot]
      thing: [pen]
      blunder: [left the river out of the last treaty, spent eleven years on one comma, served a summons on a badger]
  Dracaena:
    mind: forces
    about: An elf of nine hundred, who has been rude to fourteen kings without once raising her voice.
    pronouns: she
    looks: {skin: pale, hair: white, hairstyle: long, beard: none, ears: pointed, build: slim, age: old, hat: circlet, glasses: none}
    start: {people: elf}
    ideals:
      Personal: {Severity: 0.15, Energy: 0.1, Aggressive: 1}
      Elite: {Severity: 0.25, Energy: 0.1, Aggressive: 0.95}
      Populace: {Severity: 0.2, Energy: 0.15, Aggressive: 0.9}
    grammar:
      oath: [How tedious, Mercy, Stars above]
      dear: [darling, my treasure, dear heart]
      fool: [you mayfly, you passing phase, you little draught, you footnote]
      thing: [fan]
      blunder: [cursed the wrong village, slept through an entire war, mistook the Duke for a hatstand]
  Heliodor:
    mind: forces
    about: The dwarves' treasurer. He keeps two ledgers, one for money and a thicker one for grudges.
    pronouns: he
    looks: {skin: olive, hair: grey, hairstyle: bald, beard: long, ears: round, build: stocky, age: old, hat: none, glasses: round}
    start: {people: dwarf}
    ideals:
      Personal: {Severity: 0.9, Energy: 0.1, Aggressive: 0.9}
      Elite: {Severity: 0.95, Energy: 0.15, Aggressive: 0.95}
      Populace: {Severity: 0.85, Energy: 0.2, Aggressive: 0.9}
    grammar:
      oath: [Debts and damages, Ruin, Great arrears]
      dear: [partner, old friend]
      fool: [you bad debt, you clipped penny, you rounding error, you needless expense]
      thing: [abacus]
      blunder: [bought the cheap pit props, insured the mine against drought, tried to charge the trout rent]
  Paulownia:
    mind: forces
    about: An elf of barely ninety, who speaks for the trees, urgently, and has brought an acorn as a witness.
    pronouns: she
    looks: {skin: dark, hair: brown, hairstyle: braids, beard: none, ears: pointed, build: slim, age: teen, hat: hood, glasses: none}
    start: {people: elf}
    ideals:
      Personal: {Severity: 0.75, Energy: 0.85, Aggressive: 0.1}
      Elite: {Severity: 0.8, Energy: 0.75, Aggressive: 0.15}
      Populace: {Severity: 0.75, Energy: 0.8, Aggressive: 0.2}
    grammar:
      oath: [Root and branch, "Oh, my leaves", Sweet sap]
      dear: [comrade, true heart, dear friend]
      fool: [you leaf blight, you weevil, you patch of bindweed]
      thing: [acorn]
      blunder: [spent a week defending the wrong tree, led a protest march into a bog, watered a signpost all summer]
  Garnet:
    mind: forces
    about: The dwarves' engineer, who likes everybody and has a pump that very nearly works.
    pronouns: she
    looks: {skin: dark, hair: auburn, hairstyle: ponytail, beard: none, ears: round, build: stocky, age: teen, hat: cap, glasses: none}
    start: {people: dwarf}
    ideals:
      Personal: {Severity: 0.15, Energy: 0.95, Aggressive: 0.1}
      Elite: {Severity: 0.25, Energy: 0.9, Aggressive: 0.1}
      Populace: {Severity: 0.15, Energy: 0.9, Aggressive: 0.15}
    grammar:
      oath: ["Oh, sprockets", Leaping gaskets, Cogs alive]
      dear: [chum, my old sprocket, pal]
      fool: [you stuck valve, you rusty hinge, you square wheel]
      thing: [spanner]
      blunder: [built a pump that ran backwards, invented the wire bucket, blew up a shed while making toast]
  Tamsin:
    mind: forces
    about: The human captain of the toll bridge. River or no river, it is twopence to cross.
    pronouns: she
    looks: {skin: fair, hair: blond, hairstyle: short, beard: none, ears: round, build: broad, age: adult, hat: helmet, glasses: none}
    start: {people: human}
    ideals:
      Personal: {Severity: 0.75, Energy: 0.8, Aggressive: 0.95}
      Elite: {Severity: 0.8, Energy: 0.75, Aggressive: 0.9}
      Populace: {Severity: 0.7, Energy: 0.85, Aggressive: 1}
    grammar:
      oath: [Thunder and tuppence, Boots and buttons, Halt]
      dear: [soldier, old campaigner]
      fool: [you toll-dodger, you horrible shambles, you unmade bed, you public nuisance]
      thing: [whistle]
      blunder: [arrested a duck, guarded the bridge for a week before noticing the river had gone, charged the Duke's statue twopence]
  Osric:
    mind: forces
    about: The human Duke's nephew, sent to keep him out of the way. He is under the impression that this is a lunch.
    pronouns: he
    looks: {skin: tan, hair: brown, hairstyle: curly, beard: moustache, ears: round, build: medium, age: teen, hat: cap, glasses: none}
    start: {people: human}
    ideals:
      Personal: {Severity: 0, Energy: 0.45, Aggressive: 0.15}
      Elite: {Severity: 0.1, Energy: 0.5, Aggressive: 0.25}
      Populace: {Severity: 0, Energy: 0.55, Aggressive: 0.2}
    grammar:
      oath: [I say, Gosh, Golly]
      dear: [old bean, old thing, old fruit]
      fool: [you wet Wednesday, you perfect blister, you cold kipper]
      thing: [hat]
      blunder: [went to the wrong treaty and signed it, fished for three days after the river left, lost the Duke's seal in a trifle]

# An actor hurts a rival by dragging the room away from what the rival wants, so a cup of tea can be an attack and an
# insult a treat. Each action therefore has lines for rivals, lines for friends, and lines for anyone else.
# Only the text reads the tags: `direct` is anything one to one, and `barb` is plainly unkind.
actions:
  # Alone.
  call_for_lunch:
    roles: [agent]
    do: [agent.Severity -= 0.4, agent.Energy += 0.35]
    gesture: wave
    label: Call for lunch
    recalled: called for lunch
    lines:
      - by: Feldspar
        text: <agent> beats time on the table with his tankard.
        say: Pies! Pies! Nobody ever signed anything good without a pie!
      - by: Feldspar
        text: <agent> flings open the kitchen hatch.
        say: Nine dinners, cook! And whatever this lot are having!
      - by: Garnet
        text: <agent> winds up her clockwork trolley, which delivers lunch to the far wall at speed.
        say: Soup's up! Quite high up!
      - by: Garnet
        text: <agent> has been toasting cheese on the model pump.
        say: Lunch, everyone! It hardly tastes of oil!
      - by: Osric
        text: <agent> tucks the map into his collar.
        say: Splendid talk, all. When do they bring the fish?
      - when: times(call_for_lunch) == 0
        text: <agent> finds the dinner gong, and cannot resist it.
        say: Lunch! Well, it is now.
      - when: times(call_for_lunch) > 0
        text: <agent> gives the dinner gong a thrashing.
        say: That last lunch was only a draft!
      - when: rivals(agent, rival(agent))
        text: <agent> shouts an order down to the kitchen.
        say: Hot pies for eight, and a radish for <rival(agent)>!
      - text: <agent> goes round the table taking orders.
        say: Who's for trout? It's freshly mined!

  doze:
    roles: [agent]
    do: [agent.Severity -= 0.25, agent.Energy -= 0.3, agent.Aggressive -= 0.4]
    gesture: look_down
    label: Have a doze
    recalled: dozed off
    lines:
      - by: Ophelia
        text: <agent> pulls the tea cosy down over her ears.
        say: Carry on, dears. I'm chairing from in here.
      - by: Ophelia
        text: <agent> nods off over her knitting, which goes on for another two rows without her.
      - text: <agent> folds the draft treaty into a pillow. It is the first use anyone has found for it.
      - text: <agent> shuts <agent.their> eyes and settles back.
        say: I'm only resting my opinions.
      - text: <agent> drops off, and the goose, after some thought, drops off on top of <agent.them>.
      - when: rivals(agent, rival(agent))
        text: <agent> yawns and slides down in <agent.their> chair.
        say: Wake me when <rival(agent)> has gone home.
      - when: times(doze, agent) > 0
        text: <agent> goes back to sleep, hoping to pick up the same dream, in which everybody signed.

  reread:
    roles: [agent]
    do: [agent.Severity += 0.35, agent.Energy -= 0.5]
    gesture: look_down
    label: Reread the draft
    recalled: buried <agent.their> nose in the draft
    lines:
      - text: <agent> runs a slow finger under [clause], and does not like what <agent.they> finds.
      - by: Robinia
        text: <agent> reads the small print, then takes out a lens and reads the smaller print.
      - by: Robinia
        text: <agent> turns a page and goes pale.
        say: Somebody has used a semicolon for fun.
      - by: Heliodor
        text: <agent> checks the cost of the flood, in case it has gone up. It has. He almost smiles.
      - by: Heliodor
        text: <agent> counts the candles and blows out two.
        say: We can disagree just as well in the dark.
      - text: <agent> eases the last treaty out from under the short table leg and studies it. All the cups slide gently east.
      - text: <agent> looks for page six of the draft, and then, for a long time, at the goose.
      - when: rivals(agent, rival(agent))
        text: <agent> builds a wall of law books on the side facing <rival(agent)>, and reads behind it.

  brood:
    roles: [agent]
    do: [agent.Energy -= 0.5, agent.Aggressive += 0.5]
    gesture: cross_arms
    label: Brood
    recalled: sat brooding
    lines:
      - by: Dracaena
        text: <agent> shuts her fan, one rib at a time. Frost forms on the water jug.
      - by: Dracaena
        text: <agent> looks round the table.
        say: I have outlived nicer people than you.
      - by: Heliodor
        text: <agent> opens the thicker ledger and rules a fresh page. He rules it very hard.
      - text: <agent> says nothing, in a way that makes the goose go and stand somewhere else.
      - when: rivals(agent, rival(agent))
        text: <agent> writes "<rival(agent)>" on a sugar lump, drops it in <agent.their> tea and watches it dissolve.
      - when: rivals(agent, rival(agent))
        text: <agent> gazes at <rival(agent)>, then at the window, and seems to be judging the distance.
      - by: Dracaena
        text: <agent> pulls the petals off the table decoration, giving each one a name first.
      - by: Heliodor
        text: <agent> sits under his eyebrows and works out what everyone here would fetch as scrap.

  make_speech:
    roles: [agent]
    do: [agent.Severity += 0.35, agent.Energy += 0.4]
    gesture: hands_up
    label: Make a speech
    recalled: made a speech
    lines:
      - by: Paulownia
        text: <agent> climbs on her chair and holds up the acorn.
        say: He is four months old and he has never seen a puddle!
      - by: Paulownia
        text: <agent> springs up.
        say: While we sit here, the willows are too dry to weep!
      - by: Tamsin
        text: <agent> stands to attention.
        say: A bridge with no river is just a hump! I did not enlist to guard a hump!
      - by: Tamsin
        text: <agent> marches to the window.
        say: Look at them! Walking round the bridge! For nothing!
      - text: <agent> leaps to <agent.their> feet.
        say: We came here to [aim], and so far we have agreed on the date!
      - when: rivals(agent, rival(agent))
        text: <agent> addresses the hall.
        say: History is watching us! It is watching <rival(agent)> in particular!

  bang_table:
    roles: [agent]
    do: [agent.Energy += 0.25, agent.Aggressive += 0.5]
    gesture: bang_table
    label: Bang the table
    recalled: banged the table
    lines:
      - text: <agent> thumps the table so hard that every spoon changes places.
        say: "[Oath]!"
      - by: Feldspar
        text: <agent> brings down his tankard like a pile-driver.
        say: Call this a quarrel? I've had louder baths!
      - by: Feldspar
        text: <agent> pounds the table.
        say: It was a beautiful hole! Nobody ever mentions that!
      - by: Tamsin
        text: <agent> slams her helmet on the table.
        say: Twopence a head! Wet or dry!
      - when: rivals(agent, rival(agent))
        text: <agent> bangs the table until the ink hops into <rival(agent)>'s lap.
        say: I object! I'll think what to!
      - when: times(bang_table) > 0
        text: <agent> gives the table another wallop. It was a good deal taller this morning.

  feed_goose:
    roles: [agent]
    do: [agent.Severity -= 0.3, agent.Aggressive -= 0.35]
    gesture: offer
    label: Feed the goose
    recalled: fed the goose
    lines:
      - text: <agent> slips the goose <a> [snack] under the table.
        say: You've been very reasonable all day.
      - text: <agent> feeds the goose the corner of a page, and the treaty is shorter and better for it.
      - by: Ophelia
        text: <agent> pours the goose a saucer of tea.
        say: And what do you think we should do, dear?
      - by: Garnet
        text: <agent> fits the goose with a small paper hard hat.
        say: There! Now you can visit the mine.
      - by: Osric
        text: <agent> offers the goose a crust.
        say: Don't tell me. You're somebody's nephew too.
      - when: rivals(agent, rival(agent))
        text: <agent> crumbles a bun for the goose.
        say: That one over there is <rival(agent)>. We don't have to like everybody.
      - when: times(feed_goose) > 1
        text: <agent> gives the goose yet another meal. It is now the only party to have gained anything from the talks.

  count_to_ten:
    roles: [agent]
    when: [agent.Aggressive > 0.4]
    do: [agent.Energy -= 0.35, agent.Aggressive -= 0.45]
    gesture: sigh
    label: Count to ten
    recalled: counted to ten
    lines:
      - text: <agent> shuts <agent.their> eyes and counts to ten, and then, to be safe, to forty.
      - text: <agent> breathes in, thinks of a quiet pond with nobody in it, and breathes out.
      - by: Ophelia
        text: <agent> counts her stitches until she is fond of everyone again. It takes most of a sleeve.
      - by: Robinia
        text: <agent> lines up her pencils by height until the feeling passes.
      - when: rivals(agent, rival(agent))
        text: <agent> tries to think of three nice things about <rival(agent)>, and gets as far as "sits up straight".
      - when: rivals(agent, rival(agent))
        text: <agent> takes a slow breath.
        say: <rival(agent)> was a baby once. I must hold on to that.

  # One to one.
  correct:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Severity += 0.25, recipient.Severity += 0.3, {text: "[aside]"}]
    gesture: point
    label: Correct <recipient>
    recalled: corrected <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> goes over <recipient>'s proposal in red ink until the ink runs out."
            say: I have left your name. It was nearly right.
          - text: <agent> has been waiting an hour for <recipient> to make a mistake.
            say: Fewer trout, <recipient>. Not less.
          - text: "[cue] <agent> turns <recipient>'s map the other way up."
            say: You have spent all morning defending the sea.
          - text: "[cue] <agent> produces a list of <recipient>'s errors. It unrolls as far as the door."
          - say: "There are two things wrong with that, <recipient>: the first half and the second."
          - by: Robinia
            text: "[cue] <agent> returns <recipient>'s rude note with the spelling put right."
          - by: Heliodor
            text: "[cue] <agent> clicks one bead of his abacus at <recipient>."
            say: Wrong by a farthing. I shall be telling people.
          - by: Paulownia
            text: <agent> can bear no more of <recipient>.
            say: They are not "timber"! They have names! That one is Maureen!
          - when: times(correct, agent, recipient) > 0
            text: "[cue] <agent> corrects <recipient> again, and this time awards a mark out of ten. It is a two."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> quietly moves a decimal point for <recipient> before the other side can see.
            say: There. Now you are unanswerable.
          - text: <agent> and <recipient> find the same mistake on the same page, and exchange a look of deep happiness.
          - text: <agent> leans over to <recipient>.
            say: Page nine, [dear]. I only mention it because you would want to know.
          - text: <agent> mends a small hole in <recipient>'s argument and hands it back as good as new.
          - when: rivals(agent, rival(agent))
            text: <agent> shows <recipient> the place where <rival(agent)> has counted the same trout twice. It makes their afternoon.
      - otherwise: true
        lines:
          - say: A small point, <recipient>. The river did not vanish. We know exactly where it is.
          - text: <agent> taps <recipient>'s copy of the treaty.
            say: That is not the Duke's seal. That is jam.
          - text: <agent> checks <recipient>'s notes on [issue].
            say: I think you have added in the date.
          - say: It is "Mumble", <recipient>. The Grumble is the next valley, and they still have theirs.

  call_to_order:
    roles: [agent, recipient]
    tags: [direct, barb]
    when: [agent.Severity < 0.3]
    do: [agent.Severity += 0.3, recipient.Severity += 0.35, {text: "[aside]"}]
    gesture: bang_table
    label: Call <recipient> to order
    recalled: called <recipient> to order
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> raps the table at <recipient>."
            say: Some of us came here to work.
          - text: "[cue] <agent> confiscates <recipient>'s [recipient.thing]."
            say: You may have it back when there is a treaty.
          - text: <agent> waits for <recipient> to stop smiling.
            say: Perhaps you would like to share the joke with the whole valley.
          - text: "[cue] <agent> sets the agenda in front of <recipient>."
            say: We are on item one. Thanks to you, we have been on item one since breakfast.
          - say: This is a peace conference, <recipient>. Nobody is supposed to be enjoying it.
          - by: Robinia
            text: "[cue] <agent> opens the rule book at <recipient>."
            say: Rule six forbids whatever you are about to do.
          - by: Robinia
            text: "[cue] <agent> turns to <recipient>."
            say: You are out of order. I have checked, and you have never been in it.
          - by: Heliodor
            text: "[cue] <agent> holds out the fines jar to <recipient>."
            say: Merriment, one penny. That face, another penny.
          - by: Tamsin
            text: "[cue] <agent> blows her whistle at <recipient>."
            say: Sit up! Feet down! Wipe off that expression!
          - by: Paulownia
            text: "[cue] <agent> turns wounded eyes on <recipient>."
            say: How can you smirk, when there are ferns out there going crispy?
          - when: times(call_to_order, agent, recipient) > 0
            text: "[cue] <agent> calls <recipient> to order again, and chalks it up on the wall with the others."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> catches <recipient>'s eye.
            say: Shall we be the grown-ups, [dear]? Nobody else is going to.
          - text: <agent> calls for order, and points to <recipient> as an example of it.
          - text: <agent> passes <recipient> the spare gavel.
            say: You take that end of the table and I'll take this.
      - otherwise: true
        lines:
          - text: <agent> taps a glass and nods to <recipient>.
            say: If we might return to [issue].
          - say: Order, please, <recipient>. The river is not getting any less underground.
          - text: <agent> frowns at <recipient>.
            say: Kindly address your remarks to the chair, and not to the goose.

  joke:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.3, recipient.Severity -= 0.2, {text: "[aside]"}]
    gesture: laugh
    label: Tell <recipient> a joke
    recalled: told <recipient> a joke
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> tries a riddle on <recipient>, who cannot abide them."
            say: What has a bed and a mouth and lives down a mine?
          - text: "[cue] <agent> tells <recipient> a joke, gets a look like a shut door, and happily begins to explain it."
          - say: Knock knock, <recipient>. Knock knock. I can keep this up all day, you know.
          - text: "[cue] <agent> beams at <recipient>'s scowl."
            say: Cheer up! It's all water under the bridge. Oh, wait.
          - text: <agent> waits until <recipient> reaches the solemn part, and then makes a noise like a plughole.
          - by: Osric
            text: "[cue] <agent> nudges <recipient>, who moves away."
            say: I say, why are trees such bad guests? They never leave! No, hang on. They do.
          - by: Osric
            text: "[cue] <agent> tries <recipient> with the one about the bishop and the eel. It is like posting a letter down a well."
          - by: Garnet
            text: "[cue] <agent> invites a suspicious <recipient> to smell her buttonhole. It is the only pump of hers that works."
          - when: times(joke, agent, recipient) > 0
            text: "[cue] <agent> tells <recipient> another joke, more slowly this time. <recipient>'s pencil snaps."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> only has to say "trout" to <recipient>, and both of them have to lie down on the table.
          - text: <agent> whispers to <recipient>.
            say: What do you call a dwarf under a river? Anything you like, he's got water in his ears.
          - text: <agent> forgets the end of a joke, and <recipient> loyally laughs at the middle.
      - otherwise: true
        lines:
          - text: <agent> tries one on <recipient>.
            say: Why is the river so rich? Two banks, and now it's gone into mining.
          - say: I had a joke about the Mumble, <recipient>, but it's gone right down.

  sketch:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy < 0.7]
    do: [agent.Severity -= 0.45, recipient.Severity -= 0.4, {text: "[aside]"}]
    gesture: offer
    label: Sketch <recipient>
    recalled: drew <recipient>'s portrait
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> draws <recipient> as a disappointed turnip and passes it round. Everyone knows at once who it is."
          - text: "[cue] <agent> squints at <recipient> over a pencil."
            say: Hold that scowl. I'm running out of black.
          - text: '[cue] <agent> adds <recipient> to the official map, in the marsh, under "Here Be Monsters".'
          - text: "[cue] <agent> draws <recipient>'s face on a boiled egg, shows it to <recipient.them>, and picks up a spoon."
          - text: "[cue] <agent> doodles the goose in <recipient>'s clothes, and asks <recipient> to sign it as a true likeness."
          - by: Osric
            text: "[cue] <agent> holds up his portrait of <recipient>."
            say: I couldn't do your smile, never having seen it, so I've put a haddock.
          - when: times(sketch, agent, recipient) > 0
            text: "[cue] <agent> draws <recipient> again. Flick the pages, and <recipient> now falls off the bridge."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> sketches <recipient> riding a trout into battle. <recipient> asks to keep it.
          - text: <agent> and <recipient> take turns adding legs to the Duke's portrait on the cover of the treaty.
          - text: <agent> draws <recipient> in the margin, with a crown.
            say: You'd be so much better at it, [dear].
      - otherwise: true
        lines:
          - text: <agent> measures <recipient> against a thumb.
            say: Don't move. You're the only thing here that I can draw.
          - text: <agent> slides <recipient> a diagram of the whole dispute. It is mostly a duck.

  hurry:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Energy += 0.25, recipient.Energy += 0.2, {text: "[aside]"}]
    gesture: point
    label: Hurry <recipient> along
    recalled: hurried <recipient> along
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> stands an egg timer in front of <recipient>, and then shakes it."
          - text: "[cue] <agent> turns <recipient>'s pages for <recipient.them>, two at a time."
            say: Done? Done. Done? Done.
          - say: Faster, <recipient>! I've seen stalactites get to the point sooner!
          - text: "[cue] <agent> finishes <recipient>'s sentence for <recipient.them>, wrongly, and starts on the next."
          - by: Feldspar
            text: "[cue] <agent> drums on the back of <recipient>'s chair."
            say: Come on, come on! I was clean-shaven when you started!
          - by: Tamsin
            text: "[cue] <agent> bears down on <recipient>."
            say: Move along! You are causing an obstruction in the conversation!
          - text: "[cue] <agent> moves the hall clock on an hour and shows it to <recipient>."
            say: Look how long you've been talking!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> hauls <recipient> up by the elbow.
            say: Come on, [dear]! You and I could settle this by teatime!
          - text: <agent> races <recipient> to the bottom of the page, and they arrive together, out of breath.
      - otherwise: true
        lines:
          - text: <agent> taps the hourglass at <recipient>.
            say: Could we have just the last word of that speech?
          - say: Chop chop, <recipient>! The trout are starting to put up shelves!
          - when: rivals(agent, rival(agent))
            say: Quick, <recipient>, say it now, while <rival(agent)> is chewing!

  rouse:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy < 0.3]
    do: [agent.Energy += 0.35, recipient.Energy += 0.4, {text: "[aside]"}]
    gesture: wave
    label: Rouse <recipient>
    recalled: startled <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: <agent> sees that <recipient> has found a moment's peace, and bursts a paper bag.
          - text: "[cue] <agent> throws open the shutters behind <recipient>, whose papers leave by the other window."
            say: Fresh air!
          - text: "[cue] <agent> puts the goose in <recipient>'s lap and steps well back."
          - text: "[cue] <agent> clashes two dish covers over <recipient>'s head."
            say: Oh, were you thinking? It didn't show!
          - by: Feldspar
            text: "[cue] <agent> gives the mine's get-up call an inch from <recipient>'s ear. It is meant to carry through rock."
          - by: Garnet
            text: "[cue] <agent> tests her new flood alarm under <recipient>'s chair."
            say: It works! Look how high you went!
          - text: "[cue] <agent> drops the atlas flat behind <recipient>'s chair."
            say: Just checking that you were still alive! It's hard to tell!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> shakes <recipient> by the shoulder.
            say: Wake up, [dear]! It's no fun without you!
          - text: <agent> and <recipient> run twice round the table to get the blood moving.
      - otherwise: true
        lines:
          - text: <agent> claps <agent.their> hands at <recipient>.
            say: Look lively! We're nearly at the bit about you!
          - text: <agent> flicks a little of the remaining water at <recipient>.
            say: Rise and shine!

  hush:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy > 0.4]
    do: [agent.Energy -= 0.35, recipient.Energy -= 0.5, {text: "[aside]"}]
    gesture: shake_head
    label: Hush <recipient>
    recalled: hushed <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> hushes <recipient>, who had only breathed in."
            say: I could tell what it was going to be.
          - text: "[cue] <agent> lowers the tea cosy over <recipient>'s head. The improvement is felt at once."
          - say: Must you, <recipient>? Must you always, and so near my ear?
          - text: "[cue] <agent> rolls two pellets of bread, meets <recipient>'s eye, and puts one in each ear."
          - by: Ophelia
            text: "[cue] <agent> smiles at <recipient> with all her teeth."
            say: Indoor voice, dear. Or, better still, outdoors.
          - by: Dracaena
            text: "[cue] <agent> lays her fan across <recipient>'s lips."
            say: There. That is the cleverest you have sounded.
          - by: Robinia
            text: '[cue] <agent> holds up a card to <recipient>. It says "Shh", and has been much used.'
      - when: friends(agent, recipient)
        lines:
          - text: <agent> touches <recipient>'s sleeve.
            say: Save your voice, [dear]. They don't deserve it.
          - text: <agent> and <recipient> share a silence, and it is the best conversation either has had today.
      - otherwise: true
        lines:
          - text: <agent> puts a finger to <agent.their> lips.
            say: Softly, <recipient>. If you listen, you can hear the river in the cellar.
          - say: A little lower, please, <recipient>. The goose is trying to sleep.
          - when: rivals(agent, rival(agent))
            say: Hush a moment, <recipient>. I think <rival(agent)> is about to make a mistake, and I should hate to miss it.

  slow_down:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Energy -= 0.35, recipient.Energy -= 0.35, {text: "[aside]"}]
    gesture: hands_up
    label: Slow <recipient> down
    recalled: made <recipient> start again
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: <agent> lets <recipient> get all the way to the end.
            say: I'm so sorry. Could you say that again, from "Friends"?
          - text: <agent> notices that <recipient> is in a hurry, and begins to peel a grape.
          - text: "[cue] <agent> starts looking for a reply to <recipient>, one pocket at a time. <recipient>'s foot is going like a woodpecker."
          - say: How keen you are, <recipient>. Let us put it down for the spring after next.
          - by: Dracaena
            text: "[cue] <agent> waves <recipient> back into <recipient.their> seat."
            say: I never answer a question in the century it is asked.
          - by: Ophelia
            text: "[cue] <agent> hooks a skein of wool over <recipient>'s hands and starts winding."
            say: Now you can't rush anywhere, can you, dear?
      - when: friends(agent, recipient)
        lines:
          - text: <agent> slides the map towards <recipient>.
            say: Take your time, [dear]. Let them fidget.
          - text: <agent> and <recipient> agree that nothing should be decided in haste, and take a good while agreeing it.
      - otherwise: true
        lines:
          - say: One thing at a time, <recipient>. Which way did the river use to go?
          - text: <agent> holds up a hand to <recipient>.
            say: Slowly, please. I am still on the title.
          - text: <agent> asks <recipient> to explain about [issue], at a walk.

  insult:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Aggressive += 0.3, recipient.Aggressive += 0.25, {text: "[aside]"}]
    gesture: point
    label: Insult <recipient>
    recalled: insulted <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> looks <recipient> up and down."
            say: I have met brighter things under a log, [fool].
          - say: The river had the right idea, <recipient>. It heard you coming and hid.
          - when: happened(direct, recipient, agent)
            text: <agent> turns on <recipient>.
            say: That's for [grievance], [fool], and there's more where it came from.
          - say: I would call you a goose, <recipient>, but she is sitting right there and has done nothing wrong.
          - by: Dracaena
            text: "[cue] <agent> studies <recipient> through half-closed eyes."
            say: I knew your great-grandmother. She was a mistake too.
          - by: Dracaena
            text: "[cue] <agent> sighs at <recipient>."
            say: Nine hundred years I went without meeting you, and I never thought to be grateful.
          - by: Feldspar
            text: "[cue] <agent> jabs a thumb at <recipient>."
            say: I've dug deep all my life, and I never struck anything as thick as you!
          - by: Tamsin
            text: "[cue] <agent> inspects <recipient> from the boots up."
            say: I would not let you over my bridge for fourpence!
          - when: times(insult, agent, recipient) > 0
            text: <agent> has thought of a better one for <recipient>.
            say: Forget what I called you before, [fool]. It was too kind.
          - say: They should put you down the hole, <recipient>. Nothing has ever got through you yet.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> calls <recipient> a mouldy old doorstop. <recipient>, who has been longing for a proper row, lights up.
          - text: <agent> and <recipient> trade insults like old friends swapping sandwiches.
      - otherwise: true
        lines:
          - say: No offence, <recipient>, but you have the grasp of a wet mitten.
          - text: <agent> considers <recipient>.
            say: Were you chosen to come, or was everyone else out?
          - when: agent.people == dwarf
            text: <agent> calls <recipient> something in Old Dwarvish. It means "one who stands on the hose".
          - say: If good sense were water, <recipient>, you would be the Mumble.
          - when: rivals(agent, rival(agent))
            text: <agent> turns to <recipient>.
            say: You are a nitwit. Do not take it to heart. I am only warming up for <rival(agent)>.

  accuse:
    roles: [agent, recipient]
    tags: [direct, barb]
    when: [agent.Severity > 0.3]
    do: [agent.Aggressive += 0.5, recipient.Aggressive += 0.5, {text: "[aside]"}]
    gesture: point
    label: Accuse <recipient>
    recalled: accused <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> points the whole length of the table at <recipient>."
            say: None of this would have happened if you had stayed in bed!
          - say: There were twelve buns, <recipient>. There are now five. I say no more. Thief.
          - text: "[cue] <agent> rises and faces <recipient>."
            say: Who [recipient.blunder]? I name no names, <recipient>.
          - text: "[cue] <agent> accuses <recipient> of bribing the goose. The goose, its beak full, declines to comment."
          - by: Tamsin
            text: "[cue] <agent> shines a lantern in <recipient>'s face."
            say: One river, missing. And you with damp socks!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> accuses <recipient> of going soft on the others. <recipient>, stung and grateful, promises to be worse.
      - otherwise: true
        lines:
          - text: <agent> swings round on <recipient>.
            say: And where were you on the night the river left?
          - say: Somebody has moved the border on this map, <recipient>, and you have an inky thumb.

  apologise:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Aggressive > 0.7]
    do: [agent.Aggressive -= 0.45, recipient.Aggressive -= 0.1, {text: "[thaw]"}]
    gesture: look_down
    label: Apologise to <recipient>
    recalled: apologised to <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> apologises to <recipient> so sweetly that <recipient> is left holding a perfectly good quarrel with nowhere to put it."
          - say: I am sorry, <recipient>. I should never have expected you to understand.
          - when: happened(direct, recipient, agent)
            text: <agent> forgives <recipient>, out loud, for [grievance]. <recipient> had not asked, and is livid.
          - by: Ophelia
            text: "[cue] <agent> pats <recipient>'s clenched fist."
            say: It's my fault, dear. I keep forgetting what you're like.
          - by: Paulownia
            text: "[cue] <agent> clasps her hands at <recipient>."
            say: I've had such horrid thoughts about you, and I'm sorry! Shall I list them?
          - when: times(apologise, agent, recipient) > 0
            text: "[cue] <agent> says sorry to <recipient> again. <recipient> begs <agent.them> to stop and fight properly."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> says sorry to <recipient>, who says no, <recipient.they> is sorry. This goes on happily for some time.
          - say: I should have backed you sooner, <recipient>. Next time, kick me under the table.
          - text: <agent> squeezes <recipient>'s arm.
            say: I'm sorry you have to hear all this, [dear].
          - when: rivals(agent, rival(agent))
            say: <recipient>, I am sorry you have to sit so near <rival(agent)>. Nobody deserves that.
          - text: <agent> owns up to eating <recipient>'s [snack]. <recipient> had known all along, and had brought two.
      - otherwise: true
        lines:
          - say: I believe I have been sitting on your sandwiches, <recipient>. I do apologise.
          - when: agent.people != recipient.people
            text: <agent> turns to <recipient>.
            say: I'm sorry about the last three hundred years. Shall we start again?
          - text: <agent> begs <recipient>'s pardon in advance, to save time later.
          - when: rivals(agent, rival(agent)) and not friends(recipient, rival(agent))
            text: <agent> leans over to <recipient>.
            say: I do apologise for <rival(agent)>. Somebody has to.
          - say: That was my foot, <recipient>, and I withdraw it unreservedly.
          - by: Garnet
            text: <agent> dabs at <recipient> with an oily rag.
            say: Sorry! The pump only does that to people it likes!

  compliment:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Aggressive -= 0.3, recipient.Aggressive -= 0.1, {text: "[thaw]"}]
    gesture: nod
    label: Compliment <recipient>
    recalled: paid <recipient> a compliment
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> tells the whole table that <recipient> is a softie underneath. <recipient> has never been so insulted."
          - text: "[cue] <agent> meets <recipient>'s glare with a smile."
            say: You have such lovely eyes when they bulge.
          - say: What a nice [recipient.thing], <recipient>. I always try to find one thing.
          - text: "[cue] <agent> praises <recipient>'s patience and good temper until <recipient> is purple."
          - by: Ophelia
            text: "[cue] <agent> twinkles at <recipient>."
            say: You don't frighten me, dear. I think you're a poppet, and I shall tell your friends.
          - by: Ophelia
            text: "[cue] <agent> sticks a gold star on <recipient>."
            say: That's for nearly a minute without being horrid.
      - when: friends(agent, recipient)
        lines:
          - say: If there were nine of you, <recipient>, we would all be home by now.
          - text: <agent> tells <recipient> that <recipient.they> is the best thing to come out of the flood. <recipient> goes pink.
          - text: <agent> leans towards <recipient>.
            say: That was very well put, [dear]. I nearly understood the treaty.
          - when: rivals(agent, rival(agent))
            say: You are everything that <rival(agent)> isn't, <recipient>. I can't put it higher than that.
      - otherwise: true
        lines:
          - text: <agent> admires <recipient>'s [recipient.thing], and the room warms by a degree.
          - say: You have a very honest way of being confused, <recipient>.
          - text: <agent> nods to <recipient>.
            say: You spoke well about [issue]. Briefly, too.
          - say: I do like the way you sit there, <recipient>, not throwing anything.

  unveil_plan:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity += 0.25, agent.Energy += 0.2, recipient.Severity += 0.2, recipient.Energy += 0.15, {text: "[aside]"}]
    gesture: offer
    label: Show <recipient> a plan
    recalled: sprang a plan on <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> unrolls a plan to [aim] right across <recipient>'s lunch."
            say: You are this bit here. The plug.
          - text: "[cue] <agent> hands <recipient> a rota for carrying the river back in buckets. Every name on it is <recipient>'s."
          - text: "[cue] <agent> pins up a chart of the obstacles to peace. It is a picture of <recipient>, with arrows."
          - by: Paulownia
            text: "[cue] <agent> thrusts a plan at <recipient>."
            say: Ten thousand saplings by Friday! We start with where your house is!
          - by: Tamsin
            text: "[cue] <agent> slaps a map down before <recipient>."
            say: We move the bridge down the mine. You carry it. Questions? No.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> crawl about on the map together, moving salt cellars and crying "Exactly!"
          - text: <agent> shows <recipient> the plan first.
            say: Nobody else would understand it, [dear]. It has a second page.
          - say: You and me, <recipient>, two shovels, dawn tomorrow. Are you in?
          - text: <agent> has a scheme to [aim], and <recipient> has already rolled up both sleeves.
          - when: rivals(agent, rival(agent))
            text: <agent> sketches a plan for <recipient>.
            say: Step one, we send <rival(agent)> out for string. Step two, we lock the door.
      - otherwise: true
        lines:
          - text: <agent> spreads a map in front of <recipient>.
            say: Give me forty barrels and a fortnight, and I can [aim]!
          - by: Paulownia
            text: <agent> seizes <recipient>'s sleeve.
            say: Beavers! Has anybody even asked the beavers?
          - by: Paulownia
            text: <agent> shows <recipient> her calculations.
            say: If everyone in the valley cries at once, we can save the birches!
          - by: Tamsin
            text: <agent> briefs <recipient> with a pointer.
            say: The river went in. Therefore it can be ordered out.
          - say: Sponges, <recipient>! Hear me out! Eleven thousand sponges!
          - text: <agent> draws on the tablecloth for <recipient>.
            say: If we can't raise the river, we lower everything else!

  demand_vote:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Severity > 0.3]
    do: [agent.Severity += 0.25, agent.Energy += 0.35, recipient.Severity += 0.2, recipient.Energy += 0.45, {text: "[aside]"}]
    gesture: hands_up
    label: Demand <recipient>'s vote
    recalled: forced <recipient> to vote
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> calls a snap vote the moment <recipient>'s mouth is full."
            say: Any objections? None!
          - text: "[cue] <agent> plants the ballot box in front of <recipient>."
            say: Yes or no? And "hmm" is not on the paper!
          - say: I move that <recipient> is wrong! We can settle what about afterwards!
          - by: Paulownia
            text: "[cue] <agent> corners <recipient>."
            say: Hands up who wants the squirrels to go thirsty! Go on, <recipient>, we're all waiting!
          - by: Tamsin
            text: "[cue] <agent> looms over <recipient>."
            say: You will now vote freely. Arm up! Higher!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> proposes, <recipient> seconds, and they are both on their feet before anyone has heard the motion.
          - say: A vote! With you beside me, <recipient>, we only need three more!
      - otherwise: true
        lines:
          - text: <agent> demands <recipient>'s vote on [issue]. It comes out four all, with one for the goose.
          - say: Enough talk, <recipient>! Let us vote on whether to have a vote!
          - when: rivals(agent, rival(agent))
            say: Vote with me, <recipient>! It's that or agree with <rival(agent)>!

  read_clause:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy < 0.8]
    do: [agent.Severity += 0.2, agent.Energy -= 0.25, recipient.Severity += 0.05, recipient.Energy -= 0.25, {text: "[aside]"}]
    gesture: look_down
    label: Read <recipient> a clause
    recalled: read <recipient> the small print
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> reads <recipient> the whole of [clause]. At the first groan, <agent> loses <agent.their> place and starts again."
          - text: <agent> sees <recipient> edging towards the door.
            say: "Before you go: Appendix F."
          - text: "[cue] <agent> reads [clause], straight at <recipient>, who slides slowly out of sight beneath the table."
          - when: happened(direct, recipient, agent)
            text: <agent> opens volume two at <recipient>.
            say: I was going to skip this part. Then I remembered [grievance].
          - by: Robinia
            text: "[cue] <agent> reads to <recipient> in a level voice."
            say: '"The party of the third part, hereinafter the Nuisance." That is you.'
          - by: Robinia
            text: "[cue] <agent> turns a page at <recipient>."
            say: You asked when this would end. That is covered on page four hundred.
          - by: Heliodor
            text: "[cue] <agent> reads <recipient> the price of every nail in the mine, in order of length. <recipient> whimpers."
          - when: times(read_clause, agent, recipient) > 0
            text: "[cue] <agent> resumes reading to <recipient> from exactly where <recipient.they> last begged <agent.them> to stop."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> has saved [clause], to read with <recipient>. They take a paragraph each.
          - text: <agent> shows <recipient> a really beautiful sub-clause, and they sit and look at it together.
          - say: You will enjoy this, <recipient>. It has three "notwithstandings".
          - when: rivals(agent, rival(agent))
            text: <agent> shows <recipient> a clause under which <rival(agent)> could be classed as a weir. They mark the place.
      - otherwise: true
        lines:
          - text: <agent> takes <recipient> through [clause]. A fly lands on the page and falls asleep.
          - say: According to this, <recipient>, the river is still there. Legally, we are all swimming.
          - text: <agent> reads <recipient> the definitions.
            say: '"Up" shall be taken to mean where the river was.'

  take_minutes:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity += 0.2, agent.Energy -= 0.3, recipient.Severity += 0.3, recipient.Energy -= 0.1, {text: "[aside]"}]
    gesture: lean_in
    label: Take down <recipient>'s words
    recalled: put <recipient> in the minutes
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: '[cue] <agent> reads <recipient>''s last remark back from the minutes, in a flat voice, including the "um"s.'
          - text: "[cue] <agent> dips a pen and waits for <recipient>."
            say: Do go on. I am keeping a separate book for you.
          - say: How do you spell that noise you made, <recipient>? I want your grandchildren to have it exactly.
          - text: '[cue] <agent> sums up <recipient>''s entire morning for the record. It comes to "<recipient> was also present".'
          - by: Robinia
            text: "[cue] <agent> writes, and watches <recipient>, and writes."
            say: '"At this point <recipient> spoiled it." Is that fair? I think it is fair.'
          - when: happened(direct, recipient, agent)
            by: Heliodor
            text: "[cue] <agent> enters <recipient> in the thicker ledger, with a note about [grievance], and blots it with care."
          - by: Heliodor
            text: "[cue] <agent> licks his pencil at <recipient>."
            say: That is eleven minutes you have wasted. I shall want them back.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> takes down <recipient>'s words in best handwriting, and improves one or two on the way.
          - text: <agent> and <recipient> compare minutes. They match to the comma, and both are a little moved.
          - say: Say that again, <recipient>. It is the first thing today that has been worth the ink.
      - otherwise: true
        lines:
          - text: <agent> turns to <recipient>, pen raised.
            say: For the record, was that a yes or a cough?
          - text: <agent> notes down <recipient>'s position on [issue], in pencil.
          - say: Shall I put "spoke at length", <recipient>, or "went on"?

  sing:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.35, agent.Energy += 0.1, recipient.Severity -= 0.25, recipient.Energy += 0.15, {text: "[aside]"}]
    gesture: hands_up
    label: Sing at <recipient>
    recalled: sang at <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: <agent> sings [song] straight at <recipient>, and takes the high notes personally.
          - text: '[cue] <agent> sings a song in which every line rhymes with "<recipient>". None of the rhymes is kind, or a rhyme.'
          - text: "[cue] <agent> sets <recipient>'s objections to music. By the second chorus even the kitchen has joined in."
          - text: "[cue] <agent> kneels to serenade <recipient>, who is trying to work."
            say: Only thirty verses to go!
          - say: This one's for <recipient>, who asked me not to!
          - by: Feldspar
            text: "[cue] <agent> bellows a mining song at <recipient> until plaster drifts down on <recipient.their> notes."
            say: Sing up, misery!
          - by: Garnet
            text: "[cue] <agent> pursues <recipient> round the table with a steam accordion."
            say: It hasn't got an off yet!
          - when: times(sing, agent, recipient) > 0
            text: <agent> has remembered another verse for <recipient>. It is the one with the yodel.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> starts [song] and <recipient> comes in underneath, like a friendly drain.
          - text: <agent> throws an arm round <recipient>, and they sing two different songs in perfect friendship.
          - say: They're playing our song, <recipient>! Well, they will be once I start!
          - when: rivals(agent, rival(agent))
            text: <agent> and <recipient> sing a duet. The words are innocent, but they sing all of them towards <rival(agent)>.
      - otherwise: true
        lines:
          - text: <agent> teaches <recipient> the chorus of [song], with the actions.
          - text: <agent> hums at <recipient> hopefully.
            say: You must know this one! It goes up, and then it falls down a hole!

  toast:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Aggressive < 0.5]
    do: [agent.Severity -= 0.3, agent.Energy += 0.25, recipient.Severity -= 0.2, recipient.Energy += 0.25, {text: "[thaw]"}]
    gesture: raise_glass
    label: Toast <recipient>
    recalled: drank <recipient>'s health
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> raises a glass."
            say: To <recipient>, who [recipient.blunder]!
          - text: "[cue] <agent> proposes <recipient>'s health so often that <recipient> cannot finish a sentence. Everyone has to stand each time."
          - say: To <recipient>, who brightens every room sooner or later, by going home!
          - text: "[cue] <agent> climbs on the bench to toast <recipient>."
            say: To absent friends, and may you soon be one!
          - by: Garnet
            text: "[cue] <agent> aims a bottle of ginger beer away from everyone but <recipient>."
            say: To friendship! Oops!
          - by: Garnet
            text: "[cue] <agent> sets her automatic toaster on <recipient>. It raises a glass every four seconds and cannot be reasoned with."
          - by: Feldspar
            text: "[cue] <agent> hoists his tankard at <recipient>."
            say: To the driest thing in the valley, and I'm counting the river!
          - when: times(toast, agent, recipient) > 0
            text: "[cue] <agent> toasts <recipient> again. <recipient> has put a saucer over <recipient.their> cup and a hand over the saucer."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> links arms with <recipient> to drink, and most of it goes in.
            say: To us, [dear]!
          - say: To <recipient>! Worth falling down a mine for!
          - text: <agent> and <recipient> drink to the wood, the mine, the bridge and, running short, the table.
          - when: rivals(agent, rival(agent))
            text: <agent> clinks cups with <recipient>.
            say: To us, and a hole in the sock to <rival(agent)>!
      - otherwise: true
        lines:
          - text: <agent> fills <recipient>'s cup with ginger beer.
            say: To the Mumble! Bottoms up, as the river said!
          - say: Your health, <recipient>! And the goose's!

  reminisce:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.15, agent.Energy -= 0.35, recipient.Severity -= 0.2, recipient.Energy -= 0.2, {text: "[aside]"}]
    gesture: lean_in
    label: Tell <recipient> a long story
    recalled: told <recipient> a very long story
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: <agent> sees that <recipient> has something urgent to say.
            say: That reminds me of a holiday I once nearly took.
          - text: "[cue] <agent> takes <recipient> by the sleeve and tells <recipient.them> about a cousin's knee. There is no way out but through the sleeve."
          - text: <agent> reaches the end of a long story, notices the hope in <recipient>'s face, and remembers some more.
          - by: Dracaena
            text: "[cue] <agent> smiles dreamily at <recipient>."
            say: I knew someone just like you once. They never found the boat.
          - by: Ophelia
            text: "[cue] <agent> settles in beside a twitching <recipient>."
            say: It was a Tuesday, dear. No, a Wednesday. I'd better start again.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> remember paddling in the Mumble, back when it was kept outdoors.
          - say: Tell the one about the Duke and the eel, <recipient>. No, let me. No, you.
      - otherwise: true
        lines:
          - text: <agent> tells <recipient> about the last treaty, which is now holding up the short leg of the table.
          - by: Dracaena
            text: <agent> gazes past <recipient>.
            say: I remember when that mountain was quite a promising hill.
          - by: [Ophelia, Dracaena, Heliodor]
            text: <agent> leans back towards <recipient>.
            say: We had proper rivers when I was young. They stayed where you put them.

  pour_tea:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy > 0.2]
    do: [agent.Severity -= 0.3, agent.Energy -= 0.3, recipient.Severity -= 0.2, recipient.Energy -= 0.15, {text: "[thaw]"}]
    gesture: offer
    label: Pour <recipient> some tea
    recalled: made <recipient> stop for tea
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> fills <recipient>'s cup to the very brim, so that <recipient> cannot move, let alone argue."
          - text: "[cue] <agent> gives <recipient> the cracked cup, and they both know it."
          - text: "[cue] <agent> hands <recipient> a cup, a saucer, a spoon and a slice of lemon, until <recipient> has nothing left to point with."
          - by: Ophelia
            text: "[cue] <agent> advances on <recipient> with the pot."
            say: Camomile, dear. I've made it strong enough for a horse.
          - by: Dracaena
            text: "[cue] <agent> pours for <recipient>, and watches <recipient.them> swallow."
            say: Oh, you drank it. How trusting.
          - by: Osric
            text: "[cue] <agent> pours <recipient>'s tea, largely into <recipient>'s notes."
            say: There. They did look dry.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> pours <recipient> the first cup, and remembers how <recipient.they> likes it.
          - text: <agent> and <recipient> dunk biscuits in step, and let the treaty look after itself.
          - say: I've hidden the good pot behind the atlas, <recipient>. Bring your cup.
          - when: rivals(agent, rival(agent))
            text: <agent> pours for <recipient> from the top of the pot. The stewed part is being kept for <rival(agent)>.
      - otherwise: true
        lines:
          - text: <agent> passes <recipient> a cup.
            say: Go gently. That's the last of the river.
          - say: Tea, <recipient>? The water came up from the mine this morning, so watch for fins.
          - text: <agent> pours for <recipient>, and for a moment the only dispute is whether the milk goes in first.
          - text: <agent> slides the sugar along to <recipient>.
            say: Nothing is so bad after two lumps.

  present_bill:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Severity += 0.15, agent.Aggressive += 0.2, recipient.Severity += 0.1, recipient.Aggressive += 0.2, {text: "[aside]"}]
    gesture: offer
    label: Hand <recipient> a bill
    recalled: handed <recipient> a bill
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> hands <recipient> a bill for [sum]."
            say: For wear and tear on my patience.
          - when: happened(direct, recipient, agent)
            text: <agent> slides an invoice to <recipient>.
            say: That is for [grievance]. The second page is for the first page.
          - text: "[cue] <agent> charges <recipient> [sum] for the use of the chair, and extra for leaning back."
          - by: Heliodor
            text: "[cue] <agent> presents <recipient> with a bill for storing one river."
            say: You may query it. Queries are a shilling.
          - by: Heliodor
            text: <agent> watches <recipient> breathe in, and moves a bead on the abacus.
          - by: Tamsin
            text: "[cue] <agent> writes <recipient> a ticket."
            say: You crossed my bridge on Tuesday and you have crossed me today. Fourpence.
          - by: Tamsin
            text: "[cue] <agent> lowers a small striped pole between <recipient> and the buns."
            say: Twopence.
          - when: times(present_bill, agent, recipient) > 0
            text: "[cue] <agent> sends <recipient> a second bill, in red, by goose."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> draw up a bill for everybody else, and take turns adding noughts.
          - text: <agent> hands <recipient> a bill for [sum].
            say: Friend's rate. I knew you would be hurt if I forgot.
          - when: rivals(agent, rival(agent))
            text: <agent> tears up <recipient>'s bill.
            say: Think nothing of it. I shall add it to <rival(agent)>'s.
      - otherwise: true
        lines:
          - say: Somebody has to pay for that river, <recipient>, and you are nearest.
          - text: <agent> passes <recipient> an estimate for [issue]. <recipient> turns it sideways, but it gets no smaller.
          - text: <agent> leaves a small account by <recipient>'s plate.
            say: One hole, viewing of. No hurry. Today will do.

  rake_up:
    roles: [agent, recipient]
    tags: [direct, barb]
    when: [agent.Aggressive > 0.5]
    do: [agent.Severity += 0.15, agent.Aggressive += 0.25, recipient.Severity += 0.15, recipient.Aggressive += 0.15, {text: "[aside]"}]
    gesture: cross_arms
    label: Rake up <recipient>'s past
    recalled: raked up <recipient>'s past
    lines:
      - when: rivals(agent, recipient)
        lines:
          - say: Fine words, <recipient>, from someone who [recipient.blunder].
          - when: happened(direct, recipient, agent)
            text: <agent> folds <agent.their> arms at <recipient>.
            say: I have not forgotten [grievance]. I go over it at mealtimes.
          - text: "[cue] <agent> reveals that <recipient>'s family still has a ladder borrowed in the reign of Queen Maud."
          - text: "[cue] <agent> asks <recipient>, for the benefit of anyone who missed it, whether <recipient.they> really [recipient.blunder]."
          - by: Tamsin
            text: "[cue] <agent> flips back through her notebook to <recipient>."
            say: Ninth of June. Skipping on the bridge. Did you think I would forget?
          - by: Tamsin
            text: "[cue] <agent> thumps down <recipient>'s file. It has a handle on it, and a small wheel."
          - by: Heliodor
            text: "[cue] <agent> opens the grudge ledger at <recipient>'s page. It falls open there by itself."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> go through their old grudges together, like people sorting a stamp collection.
          - say: Remember how they laughed at us, <recipient>? I do. I have it by date.
          - text: <agent> reminds <recipient> of every wrong ever done to <recipient.them>, and <recipient> is touched that someone kept count.
          - when: rivals(agent, rival(agent))
            text: <agent> goes over <rival(agent)>'s past with <recipient>, who asks to hear the worst bit again.
      - otherwise: true
        lines:
          - when: agent.people != recipient.people
            say: Your people promised mine a cheese, <recipient>. That was two hundred years ago. Where is it?
          - text: <agent> frowns at <recipient>.
            say: Aren't you the one who [recipient.blunder]?
          - when: agent.people != recipient.people
            text: <agent> brings up the Battle of the Stepping Stones, and looks at <recipient> as if <recipient.they> had been there.

  concede:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity += 0.1, agent.Aggressive -= 0.2, recipient.Severity += 0.2, recipient.Aggressive -= 0.15, {text: "[thaw]"}]
    gesture: nod
    label: Give way to <recipient>
    recalled: gave way to <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - say: Have the trout, <recipient>. One of us ought to be gracious, and I have been waiting since nine.
          - text: "[cue] <agent> agrees with <recipient> completely. <recipient>, who had three more pages of fury, has to sit down."
          - text: <agent> lets <recipient> win, with the look of someone letting a toddler win at snap.
          - by: Robinia
            text: "[cue] <agent> inclines her head to <recipient>."
            say: I concede the point. It is your first, and you should have something to take home.
          - by: Robinia
            text: "[cue] <agent> withdraws her objection to <recipient>'s plan."
            say: I find it collapses quite well by itself.
          - text: "[cue] <agent> hands <recipient> the disputed marsh, with the midges."
            say: You have fought so hard for it. You belong together.
      - when: friends(agent, recipient)
        lines:
          - say: For anyone else, <recipient>, no. For you, the left bank and Thursdays.
          - text: <agent> gives <recipient> the point about [issue]. <recipient> tries to give it back, and they settle on sharing it.
          - text: <agent> crosses out <agent.their> own favourite clause to make room for <recipient>'s.
          - when: rivals(agent, rival(agent))
            text: <agent> signs the best fishing over to <recipient>, and tilts the page so that <rival(agent)> can see.
      - otherwise: true
        lines:
          - text: <agent> thinks it over and nods to <recipient>.
            say: Very well. Frogs go free.
          - say: You may be right about [issue], <recipient>. I was ready for anything but that.
          - text: <agent> offers <recipient> half the trout.
            say: You may choose which end.
          - when: rivals(agent, rival(agent))
            say: You may have the bridge on Sundays, <recipient>, so long as <rival(agent)> doesn't get it.
          - text: <agent> strikes out a line for <recipient>.
            say: You are right. We cannot fine the river for leaving.
          - say: I have been thinking, <recipient>, and it may be that the flood was partly the water's fault.

  tease:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.25, agent.Aggressive += 0.3, recipient.Severity -= 0.3, recipient.Aggressive += 0.2, {text: "[aside]"}]
    gesture: laugh
    label: Tease <recipient>
    recalled: teased <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: <agent> has found out <recipient>'s baby name, and tries it across the table.
            say: Isn't that right, Pumpkin?
          - text: "[cue] <agent> holds <recipient>'s [recipient.thing] just out of reach."
            say: Say please. Now say it in a funny voice.
          - say: Do tell us how you [recipient.blunder], <recipient>. I love the bit where you go red.
          - by: Dracaena
            text: "[cue] <agent> peers at <recipient>."
            say: There is a little vein in your forehead that dances when I speak. Look, there it goes.
          - by: Feldspar
            text: "[cue] <agent> grins at <recipient>."
            say: Careful! If that face cracks, we'll have another river down it!
          - by: Osric
            text: "[cue] <agent> peers at <recipient>."
            say: Is that your own frown, or does it come with the job?
      - when: friends(agent, recipient)
        lines:
          - text: <agent> calls <recipient> a disgrace to the valley. <recipient> takes a bow.
          - text: <agent> digs <recipient> in the ribs.
            say: You [recipient.blunder], and I've never been prouder.
      - otherwise: true
        lines:
          - say: Is it true that you [recipient.blunder], <recipient>? I do hope so.
          - text: <agent> informs <recipient> that the goose has been making eyes at <recipient.them> since breakfast.

  mimic:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Severity > 0.2]
    do: [agent.Severity -= 0.4, agent.Aggressive += 0.2, recipient.Severity -= 0.4, recipient.Aggressive += 0.35, {text: "[aside]"}]
    gesture: shrug
    label: Mimic <recipient>
    recalled: did an impression of <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> does <recipient>'s voice, and <recipient>'s walk, and the thing <recipient> does with <recipient.their> chin."
          - text: '[cue] <agent> repeats everything <recipient> says, including "Stop that" and "I mean it".'
          - text: "[cue] <agent> puts a sock on one hand and has it agree with <recipient>. The sock is plainly an idiot."
          - text: "[cue] <agent> borrows <recipient>'s [recipient.thing] and strikes a pose."
            say: Look at me, I'm <recipient>! I [recipient.blunder]!
          - by: Dracaena
            text: "[cue] <agent> does <recipient> using only one eyebrow. It is so exact that a waiter brings her <recipient>'s soup."
          - by: Feldspar
            text: "[cue] <agent> drapes a napkin on his head and squeaks."
            say: I'm <recipient>, and I've never had fun in case it leaves a mark!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> does the Duke falling off his horse, purely for <recipient>, who does the horse.
          - text: <agent> does <recipient> to <recipient>'s face, and <recipient>, delighted, suggests improvements.
      - otherwise: true
        lines:
          - when: agent.people != recipient.people
            text: <agent> tries out <recipient>'s accent, and gets about as far as the next valley.
          - text: <agent> folds <agent.their> arms when <recipient> does, and unfolds them when <recipient> does, to see how long it takes.

  share_food:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.25, agent.Aggressive -= 0.1, recipient.Severity -= 0.2, recipient.Aggressive -= 0.2, {text: "[thaw]"}]
    gesture: offer
    label: Share food with <recipient>
    recalled: pressed a snack on <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> pops <a> [snack] into <recipient>'s mouth just as it opens to object."
          - text: "[cue] <agent> gives <recipient> a toffee, chosen with care. It will be twenty minutes before <recipient> can say anything."
          - say: You're only like this because you're hungry, <recipient>. At least, we all hope so.
          - text: "[cue] <agent> cuts <recipient>'s sandwich into the shape of a bunny, in front of everybody."
          - by: Ophelia
            text: "[cue] <agent> ties a napkin round <recipient>'s neck, rather firmly."
            say: Eat up, dear. It's rude to sulk with your mouth full.
          - by: Garnet
            text: "[cue] <agent> offers the glowering <recipient> a rock cake."
            say: Made it myself! It'll give your teeth something else to grind!
          - by: Osric
            text: "[cue] <agent> waves <a> [snack] under <recipient>'s nose."
            say: Peace offering. I've only had the one bite.
          - by: Osric
            text: "[cue] <agent> spreads a picnic over <recipient>'s evidence."
            say: Do have an egg. You can glare and chew, can't you?
      - when: friends(agent, recipient)
        lines:
          - text: <agent> breaks <a> [snack] in two and gives <recipient> the bigger half. It is the day's first fair settlement.
          - text: <agent> passes <recipient> <a> [snack] under the table, by a route they have clearly used before.
          - say: I saved you the one with the cherry, <recipient>. I had to fight the goose.
          - when: rivals(agent, rival(agent))
            text: <agent> shares a bag of toffees with <recipient>.
            say: Take two. Then there won't be one for <rival(agent)>.
      - otherwise: true
        lines:
          - text: <agent> pushes the plate towards <recipient>.
            say: Have <a> [snack]. It's the only thing here that isn't disputed.
          - when: agent.people != recipient.people
            text: <agent> swaps sandwiches with <recipient>. Trade between their peoples has to start somewhere.
          - say: Try this, <recipient>. It's either a mushroom or a bit of the ceiling, but it's awfully good.
          - text: <agent> peels an orange and gives <recipient> every other piece, without anybody having to sign anything.

  give_present:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Aggressive > 0.2]
    do: [agent.Severity -= 0.1, agent.Aggressive -= 0.25, recipient.Severity -= 0.15, recipient.Aggressive -= 0.1, {text: "[thaw]"}]
    gesture: offer
    label: Give <recipient> a present
    recalled: gave <recipient> a present
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: '[cue] <agent> gives <recipient> a book called "How to Be Liked", with the useful pages marked. They all are.'
          - text: "[cue] <agent> crowns <recipient> with a daisy chain. It is very hard to be terrible in a daisy chain, though <recipient> tries."
          - text: "[cue] <agent> presents <recipient> with a trout in a jar."
            say: I've named it after you. It's the mouth.
          - by: Ophelia
            text: <agent> has knitted <recipient> a scarf.
            say: It goes round the mouth, dear. Twice.
          - by: Garnet
            text: "[cue] <agent> gives <recipient> a clockwork <recipient>. Wound up, it shakes its head until it falls off the table."
          - by: Osric
            text: "[cue] <agent> hands <recipient> a balloon."
            say: You looked as though nobody ever had. I can see why, of course.
          - text: "[cue] <agent> presents <recipient> with a beautiful pair of walking boots."
            say: They're for going a long way off in.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> gives <recipient> a pebble from the old river bed.
            say: It's the one we used to stub our toes on.
          - text: <agent> has made <recipient> a little cover for <recipient.their> [recipient.thing], with initials.
          - when: rivals(agent, rival(agent))
            text: <agent> gives <recipient> a pair of earmuffs.
            say: For when <rival(agent)> gets going.
      - otherwise: true
        lines:
          - text: '<agent> presents <recipient> with a souvenir of Mumbleford: a small, empty bottle labelled "The River".'
          - when: agent.people != recipient.people
            say: A gift from my people, <recipient>. We don't know what it is either.
          - when: recipient.people != dwarf
            text: <agent> gives <recipient> an umbrella.
            say: In case you ever visit the mine.
          - text: <agent> presents <recipient> with an egg. The goose looks at them both.

  shout:
    roles: [agent, recipient]
    tags: [direct, barb]
    when: [agent.Energy > 0.6]
    do: [agent.Energy += 0.2, agent.Aggressive += 0.45, recipient.Energy += 0.2, recipient.Aggressive += 0.2, {text: "[aside]"}]
    gesture: bang_table
    label: Shout at <recipient>
    recalled: shouted at <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> roars until <recipient>'s papers lift at the corners."
            say: I am not shouting! You'll know when I'm shouting!
          - text: "[cue] <agent> goes nose to nose with <recipient>."
            say: "[Oath]! I have had enough of you, [fool]!"
          - text: "[cue] <agent> rolls the treaty into a trumpet and points it at <recipient>."
            say: Wrong!
          - when: happened(direct, recipient, agent)
            say: And another thing, <recipient>! I am still cross about [grievance]!
          - by: Feldspar
            text: <agent> lets fly at <recipient>.
            say: It's not my fault your river couldn't stay up!
          - by: Feldspar
            text: "[cue] <agent> bawls at <recipient>, and three miles off a shift of miners stops for lunch."
          - by: Tamsin
            text: "[cue] <agent> uses her parade-ground voice on <recipient>."
            say: Silence when you're answering me!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> agree with each other at the tops of their voices. It is some time before anyone can tell.
          - say: That's it, <recipient>! Louder! I'll take the low notes!
          - when: rivals(agent, rival(agent))
            text: <agent> confides in <recipient> at a volume that brings down soot.
            say: Between ourselves, I can't stand <rival(agent)>!
      - otherwise: true
        lines:
          - text: <agent> bellows down the table at <recipient>.
            say: Are you using that mustard?
          - say: Speak up, <recipient>! I can't hear you over me!
          - text: <agent> roars at <recipient>.
            say: I have no strong feelings about [issue]!

  challenge:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Severity < 0.6]
    do: [agent.Energy += 0.25, agent.Aggressive += 0.2, recipient.Energy += 0.2, recipient.Aggressive += 0.15, {text: "[aside]"}]
    gesture: point
    label: Challenge <recipient>
    recalled: challenged <recipient> to a fight
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> plants an elbow in front of <recipient>."
            say: Arm-wrestle! Winner gets the river, loser gets to be you!
          - text: "[cue] <agent> throws down a glove before <recipient>. The goose makes off with it, so <agent> throws down the other."
          - say: Outside, <recipient>! You, me and a wet trout each!
          - when: happened(direct, recipient, agent)
            text: <agent> draws a breadstick on <recipient>.
            say: This is for [grievance]. Defend yourself!
          - by: Feldspar
            text: "[cue] <agent> spits on his hands and beckons to <recipient>."
            say: Shin-kicking, best of nine! I'll even take one boot off!
          - by: Feldspar
            text: "[cue] <agent> dances round <recipient>'s chair with his fists up."
            say: Come on, [fool]! I'll fight you with my beard tied behind me!
          - by: Tamsin
            text: "[cue] <agent> salutes <recipient> with menace."
            say: The bridge, at dawn. Bring a friend, if you can find one, and twopence.
          - when: times(challenge, agent, recipient) > 0
            text: "[cue] <agent> challenges <recipient> again."
            say: Hiding under the table doesn't count as a draw!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> arm-wrestle for the sheer love of it, and the table loses.
          - text: <agent> gets <recipient> in an affectionate headlock.
            say: Best of three, [dear]?
          - when: rivals(agent, rival(agent))
            text: <agent> puts up <agent.their> fists at <recipient>.
            say: Spar with me, [dear]! You be <rival(agent)>!
      - otherwise: true
        lines:
          - text: <agent> sizes <recipient> up.
            say: Tug of war for [issue]! What do you say?
          - text: <agent> challenges <recipient> to conkers, with the whole valley as the stake.
          - say: Pillows, <recipient>! On the bridge! It's quite safe, there's nothing to fall in!

  shake_hands:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Energy += 0.1, agent.Aggressive -= 0.1, recipient.Energy += 0.25, recipient.Aggressive -= 0.1, {text: "[thaw]"}]
    gesture: offer
    label: Shake <recipient>'s hand
    recalled: shook <recipient>'s hand
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> seizes <recipient>'s hand and pumps it. <recipient> has been trying to get it back since the second shake."
          - text: <agent> spots <recipient>'s raised fist, and shakes it warmly.
            say: There! Was that so hard?
          - text: "[cue] <agent> hugs <recipient>, who stands in it like a post in a flood."
          - say: We are going to be friends, <recipient>, whether you like it or not!
          - by: Garnet
            text: "[cue] <agent> shakes <recipient>'s hand, forgetting about the axle grease. Or possibly remembering."
          - by: Garnet
            text: "[cue] <agent> works <recipient>'s arm like a pump handle."
            say: There's a smile down there somewhere! It just needs priming!
          - by: Paulownia
            text: "[cue] <agent> grips both of <recipient>'s hands."
            say: I refuse to loathe you! I have been refusing all morning!
          - by: Paulownia
            text: "[cue] <agent> flings her arms round <recipient>."
            say: I do this to sick trees. It often takes years.
          - when: times(shake_hands, agent, recipient) > 0
            text: "[cue] <agent> has another try at making friends. <recipient> sits on both hands, so <agent> shakes an elbow."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> do their secret handshake, which now has eleven parts and a hop.
          - text: <agent> clasps <recipient>'s hand.
            say: Whatever this lot decide, [dear], you and I have a treaty.
          - when: happened(shake_hands, agent, recipient)
            text: <agent> shakes hands with <recipient> for no reason except that it went so well last time.
          - when: rivals(agent, rival(agent))
            text: <agent> shakes on it with <recipient>.
            say: Friends for life, or until <rival(agent)> sees sense, whichever is longer!
      - otherwise: true
        lines:
          - when: agent.people != recipient.people and step < 30
            text: <agent> bounds round the table to <recipient>.
            say: We haven't been properly introduced! I'm the other side!
          - text: <agent> sticks out a hand to <recipient>.
            say: Let's shake now, and think of something to agree on after!
          - say: Put it there, <recipient>! That's one bridge with something going on under it!

  applaud:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy > 0.7]
    do: [agent.Energy += 0.2, agent.Aggressive -= 0.15, recipient.Energy += 0.2, recipient.Aggressive -= 0.25, {text: "[thaw]"}]
    gesture: hands_up
    label: Applaud <recipient>
    recalled: applauded <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> bursts into applause halfway through <recipient>'s threat, and the rest of it is never heard."
          - text: "[cue] <agent> cheers <recipient> for pausing."
            say: Oh, well done! Do that bit again!
          - text: "[cue] <agent> leads three cheers for <recipient>'s generous offer. <recipient> has not made one, and now rather has to."
          - say: Everyone, <recipient> nearly said something nice! Let's all clap and see if it comes out!
          - by: Paulownia
            text: "[cue] <agent> applauds <recipient> with shining eyes."
            say: That was much less cruel than usual! You're growing!
          - by: Paulownia
            text: "[cue] <agent> showers <recipient> with petals."
            say: I believe in you! Somebody has to!
          - by: Garnet
            text: "[cue] <agent> sets off her clapping machine beside <recipient>, who was hoping to be feared."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> is up and cheering before <recipient> has finished clearing <recipient.their> throat.
          - say: Hear, hear! Whatever <recipient> said, and twice as much of it!
          - text: <agent> whistles for <recipient> through two fingers, and the goose comes running.
      - otherwise: true
        lines:
          - text: <agent> applauds <recipient> heartily.
            say: I don't agree, but what lovely breath control!
          - text: <agent> gives <recipient> a round of applause, on the grounds that somebody should be having one.

  stare:
    roles: [agent, recipient]
    tags: [direct, barb]
    when: [agent.Energy > 0.6]
    do: [agent.Energy -= 0.25, agent.Aggressive += 0.35, recipient.Energy -= 0.2, recipient.Aggressive += 0.25, {text: "[aside]"}]
    gesture: lean_in
    label: Stare at <recipient>
    recalled: stared <recipient> down
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> stares at <recipient> until <recipient.they> forgets what <recipient.they> was saying, and then what <recipient.they> had for breakfast."
          - text: <agent> watches <recipient> the way a heron watches a pond.
          - text: "[cue] <agent> looks at <recipient>, and goes on looking. The milk nearest <recipient> turns."
          - when: happened(direct, recipient, agent)
            text: <agent> fixes <recipient> with an unblinking eye.
            say: Carry on. I am just remembering [grievance].
          - by: Dracaena
            text: "[cue] <agent> regards <recipient> over her fan."
            say: I once did this to an oak. It is a stool now.
          - by: Heliodor
            text: "[cue] <agent> looks <recipient> over as if for auction, and writes down a very small number."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> shows <recipient> how to glare without blinking. They practise on the goose, and lose.
          - text: <agent> gives <recipient> a long, cold look. <recipient> returns it. They have seldom felt so close.
      - otherwise: true
        lines:
          - text: <agent> studies <recipient> in silence, until <recipient> checks <recipient.their> chin for egg.
          - text: <agent> raises one eyebrow at <recipient> and leaves it there.

  snub:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Energy -= 0.15, agent.Aggressive += 0.2, recipient.Energy -= 0.2, recipient.Aggressive += 0.1, {text: "[aside]"}]
    gesture: cross_arms
    label: Snub <recipient>
    recalled: snubbed <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> turns <agent.their> chair, in several loud stages, until its back is to <recipient>."
          - text: "[cue] <agent> addresses the goose."
            say: Kindly tell <recipient> that I am not speaking to <recipient.them>.
          - text: "[cue] <agent> passes the buns to the left of <recipient>, and then to the right of <recipient>."
          - text: "[cue] <agent> hangs <agent.their> cloak on <recipient>."
            say: I beg your pardon. I took you for something useful.
          - text: "[cue] <agent> counts the delegates aloud, looks straight at <recipient>, and makes it eight."
          - by: Dracaena
            text: "[cue] <agent> looks through <recipient> at the wall."
            say: What a persistent draught there is. It almost seems to have opinions.
          - by: Dracaena
            text: "[cue] <agent> offers <recipient> two fingertips."
            say: Have we met? No, don't tell me. I was so enjoying it.
          - by: Heliodor
            text: "[cue] <agent> rules a line through <recipient>'s place card."
            say: Written off.
          - when: times(snub, agent, recipient) > 0
            text: "[cue] <agent> ignores <recipient> again, and coughs until <recipient> notices."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> ignores <recipient>, and <recipient> ignores <agent.them> back. It is how they like to spend an afternoon.
          - say: Sit by me, <recipient>, and we shall not speak to anyone together.
          - when: rivals(agent, rival(agent))
            say: Let us not speak, <recipient>. I am saving all my unpleasantness for <rival(agent)>.
      - otherwise: true
        lines:
          - text: <agent> gets <recipient>'s name wrong, having checked it first.
          - text: <agent> accepts <recipient>'s note on [issue], and stands a wet cup on it.
          - text: <agent> allows <recipient> to finish, and then asks whether anyone has anything to say.

  soothe:
    roles: [agent, recipient]
    tags: [direct]
    when: [agent.Energy > 0.5]
    do: [agent.Energy -= 0.2, agent.Aggressive -= 0.2, recipient.Energy -= 0.15, recipient.Aggressive -= 0.3, {text: "[thaw]"}]
    gesture: nod
    label: Soothe <recipient>
    recalled: told <recipient> to calm down
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> tells <recipient> to calm down. Nothing in the history of the valley has worked less well."
          - text: "[cue] <agent> tucks a blanket round <recipient>, tightly, with the arms inside."
            say: Somebody is overtired.
          - text: "[cue] <agent> pats <recipient>'s head."
            say: There, there. It must be so exhausting, being you at people.
          - say: Breathe in, <recipient>. Now hold it. I'll tell you when.
          - by: Ophelia
            text: "[cue] <agent> hums a lullaby at <recipient>, who is furious to feel it working."
          - by: Robinia
            text: "[cue] <agent> speaks to <recipient> very gently."
            say: I can see that you are having a feeling. We shall wait until it has gone.
      - when: friends(agent, recipient)
        lines:
          - text: <agent> puts a cushion behind <recipient>.
            say: Pay them no attention, [dear]. You're doing beautifully.
          - text: <agent> fans <recipient> with the treaty until they both feel better.
          - when: rivals(agent, rival(agent)) and rivals(recipient, rival(agent))
            text: <agent> pats <recipient>'s hand.
            say: Don't let <rival(agent)> upset you. That's only noise with shoes on.
      - otherwise: true
        lines:
          - say: Gently, <recipient>. It is only a river. It will turn up.
          - text: <agent> lays a hand on <recipient>'s shoulder.
            say: Nobody is blaming you. We haven't got to that item yet.

  threaten:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Severity += 0.15, agent.Energy += 0.15, agent.Aggressive += 0.2,
         recipient.Severity += 0.2, recipient.Energy += 0.2, recipient.Aggressive += 0.1, {text: "[aside]"}]
    gesture: point
    label: Threaten <recipient>
    recalled: threatened <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> stands over <recipient>."
            say: Sign by sunset, [fool], or I shall come and stay with you. For a month.
          - say: One more word, <recipient>, and I let go of the goose.
          - text: "[cue] <agent> snaps a stick of celery in front of <recipient>, and lets <recipient.them> think about it."
          - by: Tamsin
            text: "[cue] <agent> jabs her whistle at <recipient>."
            say: I have forty guards with nothing to guard, and they all know where you live!
          - by: Tamsin
            text: "[cue] <agent> measures <recipient> with a tape."
            say: The cell under the bridge is free. You will fit if you fold.
          - when: happened(direct, recipient, agent)
            by: Tamsin
            text: "[cue] <agent> squares up to <recipient>."
            say: After [grievance], your toll is going up to a shilling a leg!
          - say: Give in, <recipient>, or I shall tell the whole valley who [recipient.blunder]!
      - when: friends(agent, recipient)
        lines:
          - say: If anyone gives you trouble, <recipient>, point. I'll do the rest.
          - text: <agent> tries out an ultimatum on <recipient>, who thinks it lovely but would put in more boiling oil.
          - when: rivals(agent, rival(agent))
            say: Say the word, <recipient>, and <rival(agent)> goes down the mine in a bucket.
      - otherwise: true
        lines:
          - text: <agent> gives <recipient> until the count of three to settle [issue].
            say: And I start at two!
          - by: Tamsin
            text: <agent> raps on the table in front of <recipient>.
            say: I can close that bridge! Then you'd all have to walk slightly to the left of it!
          - say: This is my final warning, <recipient>! There will be others!
          - text: <agent> wags a finger at <recipient>.
            say: I have a strongly worded letter, and I am not afraid to read it out!
          - when: rivals(agent, rival(agent))
            say: I warn you, <recipient>! Side with <rival(agent)> and you can whistle for your pudding!

  plead:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity += 0.15, agent.Energy += 0.1, agent.Aggressive -= 0.15,
         recipient.Severity += 0.1, recipient.Energy += 0.1, recipient.Aggressive -= 0.2, {text: "[aside]"}]
    gesture: hands_up
    label: Plead with <recipient>
    recalled: pleaded with <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> follows <recipient> along the table on <agent.their> knees. <recipient> speeds up, but so does <agent>."
          - say: I know there is good in you, <recipient>! I have looked everywhere else!
          - by: Paulownia
            text: "[cue] <agent> holds the acorn up to <recipient>'s face."
            say: Go on! You explain to him why he can't have a drink!
          - by: Paulownia
            text: "[cue] <agent> recites the names of the thirsty trees at <recipient>. There are six thousand, and <recipient> has already flinched at Agnes."
          - by: Paulownia
            text: "[cue] <agent> lays a dead leaf on <recipient>'s plate."
            say: I'm not blaming you. I just want you to look at it while you eat.
          - by: Paulownia
            text: "[cue] <agent> wrings her hands at <recipient>."
            say: Have you no heart? Have you not even a sort of pip?
          - when: times(plead, agent, recipient) > 0
            text: "[cue] <agent> appeals again to <recipient>'s better nature, in case it was out the first time."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> catches <recipient>'s sleeve.
            say: You understand, [dear]! Help me make them see!
          - text: <agent> pleads so movingly that <recipient>, who already agreed, agrees all over again.
          - say: Don't give up, <recipient>! If you give up I shall have nobody to look at!
          - when: rivals(agent, rival(agent))
            say: Promise me, <recipient>, whatever happens, that you will never turn out like <rival(agent)>!
      - otherwise: true
        lines:
          - text: <agent> turns to <recipient> with both hands out.
            say: Think of the tadpoles! They're having to walk!
          - say: Please, <recipient>! It's only one little signature! I'll hold the pen and you just move!
          - by: Paulownia
            text: <agent> shows <recipient> a twig.
            say: This was a branch on Monday!
          - when: rivals(agent, rival(agent))
            text: <agent> tugs at <recipient>'s sleeve.
            say: You talk to <rival(agent)>! I've tried, and it's like watering a brick!
          - say: Just one bucketful, <recipient>! A cupful! Could you at least breathe on the moss?

  cross_examine:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Severity += 0.15, agent.Energy -= 0.2, agent.Aggressive += 0.1,
         recipient.Severity += 0.2, recipient.Energy -= 0.1, recipient.Aggressive += 0.1, {text: "[aside]"}]
    gesture: lean_in
    label: Cross-examine <recipient>
    recalled: cross-examined <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> moves the candle closer to <recipient>."
            say: You say you were "just being friendly". How long has this been going on?
          - text: "[cue] <agent> asks <recipient> the same question eleven ways, and gets twelve answers."
          - say: Is it true, <recipient>, that you [recipient.blunder]? A simple "I am ashamed" will do.
          - when: happened(direct, recipient, agent)
            text: <agent> steeples <agent.their> fingers at <recipient>.
            say: Let us go back to [grievance]. Slowly. From the beginning.
          - by: Heliodor
            text: "[cue] <agent> goes through <recipient>'s expenses with tweezers."
            say: '"Sundries." Tell me about these sundries. Were they iced?'
          - by: Heliodor
            text: "[cue] <agent> weighs the biscuit tin, then looks at <recipient>, and asks <recipient.them> to step on the scales."
          - by: Heliodor
            text: "[cue] <agent> leans towards <recipient>."
            say: You were heard to laugh at ten past two. Who authorised that?
      - when: friends(agent, recipient)
        lines:
          - text: <agent> grills <recipient> for practice. <recipient> gives nothing away, and they shake hands on a job well done.
          - say: Would you agree, <recipient>, that you have been right all along? Take your time. No further questions.
          - when: rivals(agent, rival(agent)) and since(direct, rival(agent), recipient) < 30
            text: <agent> questions <recipient> closely.
            say: And when <rival(agent)> started on you, were you disgusted, or merely appalled?
      - otherwise: true
        lines:
          - text: <agent> opens a notebook at <recipient>.
            say: When did you last see the river, and did it seem unhappy?
          - say: Just one more question about [issue], <recipient>. It has nine parts.

  sympathise:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity += 0.2, agent.Energy -= 0.1, agent.Aggressive -= 0.1,
         recipient.Severity += 0.15, recipient.Energy -= 0.1, recipient.Aggressive -= 0.1, {text: "[thaw]"}]
    gesture: sigh
    label: Sympathise with <recipient>
    recalled: felt sorry for <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> regards <recipient> with grave pity."
            say: It cannot be easy, having so much to say and nothing to say it about.
          - text: '[cue] <agent> sends <recipient> a card with a lily on it. It reads, "With deepest sympathy on your behaviour."'
          - say: I am not angry, <recipient>. I am disappointed, and I have set aside the afternoon for it.
          - text: "[cue] <agent> asks <recipient>, very softly, whether everything is all right at home. <recipient> would rather have been hit."
          - by: Robinia
            text: "[cue] <agent> lowers her voice to <recipient>."
            say: You [recipient.blunder], and still you came. I think that is brave.
          - by: Robinia
            text: "[cue] <agent> proposes a minute's silence for <recipient>'s argument."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> passes <recipient> a clean handkerchief.
            say: I know, [dear]. I have had to listen to them too.
          - text: <agent> and <recipient> sigh at the same moment, and each is comforted.
          - say: You deserve a better conference than this, <recipient>.
          - when: rivals(agent, rival(agent)) and times(direct, rival(agent), recipient) > 1
            text: <agent> shakes <agent.their> head with <recipient>.
            say: And you have had <rival(agent)> in your ear all day, too.
      - otherwise: true
        lines:
          - say: I was sorry to hear about your end of the river, <recipient>.
          - text: <agent> listens to <recipient>'s troubles all the way through. Nobody at the table has seen it done before.
          - say: That is the chair with the nail in it, <recipient>. You have borne it nobly.
          - when: rivals(agent, rival(agent)) and since(direct, recipient, rival(agent)) < 30
            say: <recipient>, I saw you trying to reason with <rival(agent)>. It was a noble waste of breath.

  throw_bun:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.3, agent.Energy += 0.15, agent.Aggressive += 0.05,
         recipient.Severity -= 0.25, recipient.Energy += 0.2, recipient.Aggressive += 0.15, {text: "[aside]"}]
    gesture: laugh
    label: Throw a bun at <recipient>
    recalled: threw a bun at <recipient>
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> bounces a bun off <recipient>'s forehead."
            say: Point of order!
          - text: "[cue] <agent> loads a spoon with a bun, allows for the wind, and lands it in <recipient>'s tea."
          - when: happened(direct, recipient, agent)
            text: <agent> gets <recipient> behind the ear with a bun.
            say: That's for [grievance]!
          - text: "[cue] <agent> lobs a bun at <recipient> and points at the goose."
          - by: Feldspar
            text: "[cue] <agent> bowls a dwarf loaf at <recipient>, who ducks. It stays in the wall."
            say: That was the soft kind!
          - by: Feldspar
            text: "[cue] <agent> takes aim at <recipient>."
            say: Here's my reply, and it's got currants in!
          - when: times(throw_bun, agent, recipient) > 0
            text: "[cue] <agent> throws another bun at <recipient>, who has started wearing a tray."
          - when: happened(throw_bun, recipient, agent)
            text: "[cue] <agent> returns <recipient>'s bun by the same route."
            say: Yours, I think!
      - when: friends(agent, recipient)
        lines:
          - text: <agent> hurls a bun the length of the hall, and <recipient> takes it in the mouth without looking up.
          - say: Catch, <recipient>! You hold them off and I'll fetch the custard!
          - when: rivals(agent, rival(agent))
            text: <agent> tosses <recipient> a bun.
            say: Ammunition! Wait until <rival(agent)> stands up!
      - otherwise: true
        lines:
          - text: <agent> skims a bun past <recipient>'s nose.
            say: Just opening negotiations!
          - text: <agent> sends <recipient> a bun by air. It is not clear whether this is lunch or war.

  dance:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.2, agent.Energy += 0.1, agent.Aggressive -= 0.1,
         recipient.Severity -= 0.2, recipient.Energy += 0.1, recipient.Aggressive -= 0.15, {text: "[thaw]"}]
    gesture: wave
    label: Dance with <recipient>
    recalled: dragged <recipient> into a dance
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: "[cue] <agent> whirls <recipient> out of <recipient.their> chair. <recipient> goes round the room like a furious plank."
          - text: "[cue] <agent> polkas <recipient> away from the table just as <recipient> was winning."
          - say: You can't sulk and jig at the same time, <recipient>! Oh. Look at that, you can.
          - text: "[cue] <agent> dips <recipient>, who says from down there that this changes nothing."
          - by: Garnet
            text: "[cue] <agent> teaches <recipient> the Pit Stomp, mostly on <recipient>'s feet."
            say: You're meant to yell there! You're a natural!
          - by: Garnet
            text: <agent> has fitted castors to <recipient>'s chair, and waltzes it away with <recipient> still objecting in it.
          - by: Osric
            text: '[cue] <agent> bows to <recipient> and takes "Certainly not" for the name of a dance.'
            say: You'll have to lead, then.
          - when: times(dance, agent, recipient) > 0
            text: "[cue] <agent> claims another dance from <recipient>, who holds on to the table. The table comes too."
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> gallop down the hall and back, with the goose making a third.
          - text: <agent> holds out a hand to <recipient>.
            say: Come on, [dear]! They can bicker without us!
          - text: <agent> and <recipient> invent a dance called the Mumble. You wiggle along, and then you drop through the floor.
          - when: rivals(agent, rival(agent))
            text: <agent> and <recipient> tango up the hall, by way of <rival(agent)>'s coat.
      - otherwise: true
        lines:
          - text: <agent> twirls <recipient> once round and puts <recipient.them> back.
            say: There! That's the talks moving!
          - when: agent.people != recipient.people
            say: Do your people dance, <recipient>? Let's find out!
          - text: "<agent> leads <recipient> through a reel. Two steps forward and three back: it is the talks exactly."

  faint_praise:
    roles: [agent, recipient]
    tags: [direct, barb]
    do: [agent.Severity -= 0.15, agent.Energy -= 0.15, agent.Aggressive += 0.2,
         recipient.Severity -= 0.15, recipient.Energy -= 0.3, recipient.Aggressive += 0.2, {text: "[aside]"}]
    gesture: nod
    label: Damn <recipient> with faint praise
    recalled: damned <recipient> with faint praise
    lines:
      - when: rivals(agent, recipient)
        lines:
          - say: What a brave idea, <recipient>. Most people would have thought about it first.
          - text: "[cue] <agent> smiles at <recipient>."
            say: I do admire the way you never let being wrong slow you down.
          - text: "[cue] <agent> applauds <recipient>'s speech with two fingers."
            say: So many words, and all in a row.
          - say: You look well, <recipient>. This dim light is such a friend to you.
          - by: Dracaena
            text: "[cue] <agent> feels <recipient>'s sleeve."
            say: How clever. And are the potatoes managing without it?
          - by: Dracaena
            text: "[cue] <agent> nods to <recipient>."
            say: I shall treasure that remark. I have a drawer for such things, and a lock.
          - by: Dracaena
            text: "[cue] <agent> yawns behind her fan at <recipient>."
            say: Don't stop. I have not slept so well since the Bronze Age.
          - by: Dracaena
            text: "[cue] <agent> considers <recipient>."
            say: You are quite the ninth most interesting person here. Tenth, with the goose.
      - when: friends(agent, recipient)
        lines:
          - say: You are very nearly bearable, <recipient>. I have never said that to anyone.
          - text: <agent> tells <recipient> that <recipient.they> could be worse. <recipient> knows what this has cost, and is touched.
          - text: <agent> murmurs to <recipient>.
            say: You are the only one here I should be sorry to see eaten.
          - when: rivals(agent, rival(agent))
            say: You are practically a genius, <recipient>, beside <rival(agent)>. Do stay there.
      - otherwise: true
        lines:
          - text: <agent> gives <recipient> a small nod.
            say: That was much better than I had been warned.
          - say: How restful your ideas are, <recipient>. One has met them all before.
          - text: <agent> examines <recipient>'s [recipient.thing].
            say: Charming. Did you choose it on purpose?

  suggest_break:
    roles: [agent, recipient]
    tags: [direct]
    do: [agent.Severity -= 0.2, agent.Energy -= 0.25, agent.Aggressive -= 0.05,
         recipient.Severity -= 0.2, recipient.Energy -= 0.2, recipient.Aggressive -= 0.15, {text: "[aside]"}]
    gesture: shrug
    label: Suggest a break to <recipient>
    recalled: made <recipient> take a break
    lines:
      - when: rivals(agent, recipient)
        lines:
          - text: <agent> waits for <recipient> to say "and most important of all", and calls a ten-minute break.
          - text: "[cue] <agent> puts <agent.their> feet up on <recipient>'s proposals."
            say: Let's all have a little rest from you, shall we?
          - say: You've been at it for ages, <recipient>. Why not have a nice lie-down? In another building?
          - by: Ophelia
            text: "[cue] <agent> steers <recipient> to the window."
            say: Look at the clouds, dear. That one's like you, only it's going away.
          - by: Ophelia
            text: '[cue] <agent> moves <recipient>''s urgent business to the bottom of the agenda, under "Any Other Cake".'
          - by: Osric
            text: "[cue] <agent> stretches out along the bench while <recipient> is talking."
            say: Half-time, surely? Aren't there oranges?
      - when: friends(agent, recipient)
        lines:
          - text: <agent> and <recipient> slip out to sit on the bridge and dangle their feet over the grass.
          - say: Five minutes in the sun, <recipient>? They'll still be wrong when we get back.
      - otherwise: true
        lines:
          - text: <agent> suggests to <recipient> that [issue] might look smaller after a sit-down.
          - say: Shall we stop for a bit, <recipient>? The river has.

  # Three at a time. The lines ask first how the actor stands with the recipient, and then with the third.
  gossip:
    roles: [agent, recipient, third]
    do: [agent.Severity -= 0.2, agent.Energy -= 0.05, agent.Aggressive += 0.1,
         recipient.Severity -= 0.1, recipient.Energy -= 0.05, recipient.Aggressive += 0.2,
         third.Severity -= 0.1, third.Energy -= 0.05, third.Aggressive += 0.15]
    gesture: lean_in
    label: Gossip to <recipient> about <third>
    recalled: gossiped to <recipient> about <third>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> tells <recipient> what <third> said about <recipient.them>, having first told <third> the same thing, and sits back to enjoy the pair of them.
          - text: <agent> murmurs to <recipient>, just loudly enough for <third>.
            say: I always defend you two. I say you can't help it.
          - text: <agent> lets <recipient> know that <third> [third.blunder].
            say: I thought of you at once.
          - text: <agent> glances from <recipient> to <third>.
            say: People say that you are the two dullest here. I say, why must it be a tie?
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> whispers to <third>, looks at <recipient>, and whispers some more.
            say: Nothing, <recipient>. We were talking about slugs.
          - text: <agent> tells <third>, in a whisper built to carry, that <recipient> [recipient.blunder].
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> leans over to <recipient>.
            say: Don't look now, but <third> [third.blunder]. All right, look now.
          - text: <agent> and <recipient> put their heads together. Every so often they come up, look at <third>, and go down again.
          - say: I never repeat gossip, <recipient>, so listen carefully the first time. It's about <third>.
      - otherwise: true
        lines:
          - text: <agent> tells <recipient>, in strict confidence, that <third> [third.blunder].
          - text: <agent> murmurs behind a hand to <recipient>.
            say: They say <third> and the goose arrived in the same coach.
          - say: I hear that <third> sleeps with a night light, <recipient>. In the shape of a frog.
          - text: <agent> and <recipient> go through the company one by one, and save <third> for pudding.

  stir:
    roles: [agent, recipient, third]
    when: [agent.Aggressive < 0.6]
    do: [agent.Energy += 0.2, agent.Aggressive += 0.05,
         recipient.Energy += 0.15, recipient.Aggressive += 0.1,
         third.Energy += 0.2, third.Aggressive += 0.15]
    gesture: point
    label: Set <recipient> against <third>
    recalled: set <recipient> against <third>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> kicks <recipient> under the table and looks hard at <third>. It is two enemies for the price of one.
          - say: <recipient>, <third> called you a turnip! <third>, <recipient> says you'd know! Well, go on, then!
          - text: <agent> swaps <recipient>'s pudding with <third>'s, takes a bite out of each, and raises the alarm.
          - text: <agent> ties <recipient>'s bootlace to <third>'s, and then calls out that there is one bun left.
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> prods <third> towards <recipient>.
            say: Are you going to sit there and let <recipient> look at you like that?
          - say: Speak up, <recipient>! Tell <third> what you were muttering about <third.their> ears!
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> hands <recipient> a ladle and points out <third>.
            say: I'm not telling you to do anything. I'm only holding your coat.
          - text: <agent> tells <recipient> that <third> has been doing <recipient.their> walk, and doing it well.
          - say: Did you hear what <third> called your [recipient.thing], <recipient>? I wouldn't stand for it!
      - otherwise: true
        lines:
          - text: <agent> asks <recipient> and <third>, loudly, which of them would win in a fight.
          - say: It's too quiet! <recipient>, tell <third> what you really think about [issue]!
          - text: <agent> tells <recipient> that <third> wants <recipient.their> chair, and tells <third> that it is the best one.
          - when: rivals(recipient, third)
            text: <agent> notices that <recipient> and <third> have stopped quarrelling, and reminds them where they had got to.

  mediate:
    roles: [agent, recipient, third]
    when: [agent.Aggressive > 0.6]
    do: [agent.Energy -= 0.05, agent.Aggressive -= 0.2,
         recipient.Energy -= 0.2, recipient.Aggressive -= 0.1,
         third.Energy -= 0.05, third.Aggressive -= 0.15]
    gesture: hands_up
    label: Make peace between <recipient> and <third>
    recalled: came between <recipient> and <third>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> makes <recipient> and <third> hold hands and say one nice thing each. They agree only that they will get <agent> for this.
          - text: <agent> sits <recipient> in one corner and <third> in another.
            say: You may come out when you are somebody else.
          - say: <recipient>, <third>, please. There's no need to compete. I find you equally trying.
          - text: <agent> explains <recipient> and <third> to each other in the voice used for the very young. Both are united in outrage.
          - text: <agent> takes away <recipient>'s fork and <third>'s, and gives them each a soft roll.
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> moves <agent.their> chair between <recipient> and <third>.
            say: Leave <third> alone, <recipient>. Be difficult at me, I'm used to it.
          - say: <recipient> means well, <third>. It just comes out as that noise.
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> draws <recipient> gently away from <third>.
            say: Don't answer. It only encourages <third.them>.
          - say: Let <third> have the last word, <recipient>. <third.They> has so little else.
      - otherwise: true
        lines:
          - text: <agent> points out to <recipient> and <third> that they have been saying the same thing for an hour.
          - when: rivals(recipient, third)
            text: <agent> stands the atlas between <recipient> and <third>. They glare at the index instead.
          - say: Suppose <recipient> has the river on weekdays, and <third> has it at weekends?
          - text: <agent> gets <recipient> to cut the last cake and <third> to choose, and wonders if it would work on a valley.
          - say: You are both right, <recipient> and <third>. That is what makes it so tiring.

  form_committee:
    roles: [agent, recipient, third]
    when: [agent.Energy > 0.5]
    do: [agent.Severity += 0.15, agent.Energy -= 0.2,
         recipient.Severity += 0.15, recipient.Energy -= 0.2,
         third.Severity += 0.15, third.Energy -= 0.2]
    gesture: point
    label: Put <recipient> and <third> on a committee
    recalled: put <recipient> on a committee with <third>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> appoints <recipient> and <third> to the Subcommittee on Silt.
            say: It meets in the cupboard. It meets now.
          - text: <agent> rids <agent.themself> of <recipient> and <third> at a stroke, by asking them to count the trout.
          - say: Such energy, <recipient>. You too, <third>. You can both put the index in order.
          - text: <agent> gives <recipient> and <third> a form to fill in. It is an application for the other form.
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> refers <recipient> to a committee, and asks <third> to see that it never reports.
          - say: <recipient> will look into the hole. <third> will hold the rope, if convenient.
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> puts <recipient> in charge of <third>.
            say: I am sorry to ask. It is only until <third.they> improves.
          - text: <agent> and <recipient> form a working party on the problem of <third>, who is to take the notes.
      - otherwise: true
        lines:
          - text: <agent> forms a committee with <recipient> and <third>, to decide what the committee should be called.
          - say: <recipient>, <third>, let us three go through [issue] quietly, with a ruler.
          - text: <agent> asks <recipient> and <third> to look into the hole and report back. They report that it is a hole.

  start_game:
    roles: [agent, recipient, third]
    do: [agent.Severity -= 0.05, agent.Energy += 0.1, agent.Aggressive -= 0.05,
         recipient.Severity -= 0.1, recipient.Energy += 0.05, recipient.Aggressive -= 0.05,
         third.Severity -= 0.05, third.Energy += 0.1, third.Aggressive -= 0.05]
    gesture: wave
    label: Start a game with <recipient> and <third>
    recalled: roped <recipient> and <third> into a game
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> ties <recipient>'s ankle to <third>'s and announces a three-legged race. They make a remarkably cross animal.
          - text: <agent> starts musical chairs by removing <recipient>'s and <third>'s.
          - text: <agent> taps <recipient> and then <third>.
            say: You're both It! I've thought so all day!
          - say: Charades! <recipient> and <third> can be a wet blanket! One end each!
          - text: <agent> proposes hide-and-seek to <recipient> and <third>.
            say: You two hide. I'll count to a million.
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> and <third> play piggy in the middle with <recipient>'s [recipient.thing]. <recipient> has not asked to be the piggy.
          - say: I spy something beginning with "grump"! No helping, <third>! No moving, <recipient>!
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> picks <recipient> for <agent.their> team, then the goose, then the hatstand, and then, with a sigh, <third>.
          - text: <agent> and <recipient> play noughts and crosses on <third>'s closing speech.
      - otherwise: true
        lines:
          - text: <agent> gets <recipient> and <third> playing ducks and drakes with biscuits, along the table, for want of a river.
          - say: Leapfrog, <recipient>! Come on, <third>! First to the fireplace gets the fishing rights!
          - text: <agent> passes a whisper to <recipient>, who passes it to <third>. It sets out as "lasting peace" and comes home as "last in, peas".

  denounce:
    roles: [agent, recipient, third]
    do: [agent.Severity += 0.1, agent.Energy += 0.1, agent.Aggressive += 0.1,
         recipient.Severity += 0.1, recipient.Energy += 0.05, recipient.Aggressive += 0.05,
         third.Severity += 0.05, third.Energy += 0.05, third.Aggressive += 0.15]
    gesture: point
    label: Denounce <recipient> and <third>
    recalled: denounced <recipient> and <third>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> points at <recipient> with one hand and <third> with the other.
            say: A plot! And not even a good one!
          - text: <agent> reads out a list of enemies of the peace. It goes "<recipient>, <third>", and then round again.
          - say: I blame <recipient> for the flood and <third> for the drought, and tomorrow they can swap!
          - by: Tamsin
            text: <agent> arrests <recipient> and <third>. Having only one pair of handcuffs, she tells them to share.
          - when: not rivals(recipient, third)
            by: Tamsin
            text: <agent> blows her whistle at <recipient> and <third>.
            say: Loitering! With intent to agree with each other!
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> rises against <recipient>.
            say: There sits the ruin of this valley! And you, <third>, passed <recipient.them> the salt!
          - say: Stand clear of <recipient>, <third>! I am about to say what I think, and it may splash!
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - when: not rivals(recipient, third)
            text: <agent> pounds the table.
            say: Open your eyes, <recipient>! <third> [third.blunder], and you sit there sharing a jug!
          - say: Choose, <recipient>! It's me or <third>, and <third> is a disgrace!
          - text: <agent> warns <recipient>, at the top of <agent.their> voice, that <third> is not to be trusted with a spoon.
      - when: friends(agent, recipient) and not rivals(agent, third)
        lines:
          - say: I expect no better of <third>, but you, <recipient>! My own friend! Slouching!
          - text: <agent> denounces <third> and then, to show that friends get no favours, <recipient>.
      - otherwise: true
        lines:
          - when: not rivals(recipient, third)
            text: <agent> rounds on <recipient> and <third>.
            say: Three peoples, one river, and you two are discussing soup!
          - say: Shame on you, <recipient>! And you, <third>! I'll have the details by this evening!
          - when: not rivals(recipient, third)
            text: <agent> accuses <recipient> and <third> of whispering. They were sharing a cough sweet, but the charge stands.
          - when: rivals(recipient, third)
            say: <recipient>! <third>! If you two could bail as well as you bicker, the mine would be dry!

  call_witness:
    roles: [agent, recipient, third]
    do: [agent.Severity += 0.05, agent.Energy -= 0.1, agent.Aggressive += 0.15,
         recipient.Severity += 0.05, recipient.Energy -= 0.05, recipient.Aggressive += 0.05,
         third.Severity += 0.1, third.Energy -= 0.2, third.Aggressive += 0.05]
    gesture: lean_in
    label: Call <third> as a witness against <recipient>
    recalled: called <third> as a witness against <recipient>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> questions <recipient> and <third> separately, then reads each the other's answers. It is a horrible quarter of an hour.
          - say: One of you is lying, <recipient>, and the other is <third>. I expect it is both.
          - text: <agent> calls <third> to swear to <recipient>'s good character, and <recipient> to swear to <third>'s.
            say: I rest my case.
          - text: <agent> lays a single currant before <recipient> and <third>.
            say: Exhibit A. I can wait all night.
          - by: Heliodor
            text: <agent> makes <recipient> and <third> turn out their pockets, and charges them for the use of the table.
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> calls <third> to the stand.
            say: Tell us in your own words what is wrong with <recipient>. I have written them out for you.
          - text: <agent> has <third> confirm, on oath, that <recipient> [recipient.blunder].
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> swears in <third> on the cookery book, and invites <recipient> to watch.
            say: This one always cracks.
          - say: Your story is sound, <recipient>. It is <third>'s that has trout in it.
          - text: <agent> asks <recipient> to identify the culprit, and stands helpfully behind <third>.
      - otherwise: true
        lines:
          - text: <agent> asks <third> where <recipient> was when the river fell in, and writes down the pause.
          - say: You say it went "glug", <recipient>. <third> says "gloop". Somebody is not being frank.
          - text: <agent> has <recipient> and <third> act out the night of the flood. <third> has to be the river.

  wager:
    roles: [agent, recipient, third]
    do: [agent.Severity -= 0.15, agent.Energy += 0.1, agent.Aggressive += 0.15,
         recipient.Severity -= 0.1, recipient.Energy += 0.05, recipient.Aggressive += 0.05,
         third.Severity -= 0.05, third.Energy += 0.05, third.Aggressive += 0.1]
    gesture: laugh
    label: Bet <third> that <recipient> will crack
    recalled: made a bet with <third> about <recipient>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> chalks up odds on whether <recipient> or <third> will burst first.
            say: Roll up! They're both going a lovely colour!
          - text: <agent> bets <recipient> that <third> is the bigger bore, and <third> that <recipient> is.
            say: I can't lose!
          - say: A crown says <recipient> can't smile! Two crowns says <third> can't tell!
          - text: <agent> organises a snail race, and names the two slowest <recipient> and <third>.
          - by: Feldspar
            text: <agent> slaps down his purse before <recipient> and <third>.
            say: I can out-eat, out-dig and out-burp the pair of you! Starting with the last!
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> bets <third> a shilling that <agent.they> can make <recipient> say "Really!" It takes four seconds.
          - say: Sixpence on the goose against <recipient>, <third>! I'll give you ten to one!
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> and <recipient> lay bets on how many spoons can be balanced on <third> before <third.they> notices.
          - say: Watch this, <recipient>. Tuppence says I can get a pea in <third>'s ear from here.
      - otherwise: true
        lines:
          - text: <agent> bets <recipient> and <third> that <agent.they> can drink the river back out of the mine.
          - say: Who'll give me odds on a treaty by supper? <recipient>? <third>? Stop laughing!
          - text: <agent> bets <recipient> a crown that <third> can't say "Mumbleford mill wheel" five times fast.

  rally:
    roles: [agent, recipient, third]
    do: [agent.Severity += 0.05, agent.Energy += 0.05, agent.Aggressive -= 0.05,
         recipient.Severity += 0.1, recipient.Energy += 0.1, recipient.Aggressive -= 0.05,
         third.Severity += 0.05, third.Energy += 0.1, third.Aggressive -= 0.1]
    gesture: hands_up
    label: Rally <recipient> and <third>
    recalled: volunteered <recipient> and <third>
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> announces that <recipient> and <third> have volunteered for the bucket chain. It is the first they have heard of it.
          - text: <agent> hands <recipient> one end of a banner and <third> the other. It says "WE ARE SORRY AND WILL DO BETTER".
          - say: If even <recipient> and <third> can learn to care, there is hope for us all! Stand up, you two! Care!
          - by: Paulownia
            text: <agent> pins badges on <recipient> and <third> before they can get away. They are now Friends of the Moss.
          - by: Paulownia
            text: <agent> issues <recipient> and <third> with watering cans.
            say: You can be horrid and useful at the same time!
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> links arms with <third> and advances on <recipient>.
            say: Join us! We won't stop asking!
          - say: Look at <third>, <recipient>! <third> is trying! Why can't you be more like <third>?
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> hauls <recipient> to <recipient.their> feet.
            say: Come on! We'll save this valley, and we'll save <third> too, kicking and screaming!
          - say: With me, <recipient>! If we can shift <third>, a river will be easy!
          - text: <agent> and <recipient> march round and round <third>, chanting "What do we want? Moisture!"
      - otherwise: true
        lines:
          - text: <agent> seizes <recipient> and <third> by the hand.
            say: Three of us! That's nearly a movement!
          - say: Grab a bucket, <recipient>! You too, <third>! We'll put that river back by hand!
          - text: <agent> has <recipient> and <third> swear on the water jug to [aim].

  deal_cards:
    roles: [agent, recipient, third]
    when: [agent.Aggressive < 0.4]
    do: [agent.Severity -= 0.15, agent.Energy -= 0.05, agent.Aggressive -= 0.05,
         recipient.Severity -= 0.1, recipient.Energy -= 0.1, recipient.Aggressive -= 0.05,
         third.Severity -= 0.1, third.Energy -= 0.05, third.Aggressive -= 0.05]
    gesture: offer
    label: Deal <recipient> and <third> a hand of cards
    recalled: dealt <recipient> and <third> into a card game
    lines:
      - when: rivals(agent, recipient) and rivals(agent, third)
        lines:
          - text: <agent> deals <recipient> and <third> into a game of Happy Families. Neither has ever looked less like a member of one.
          - text: <agent> sits <recipient> and <third> down to a card game.
            say: It's called Patience. I thought it would be new to you both.
          - text: <agent> deals to <recipient> and <third>, and gently wins all their arguing time and most of their buttons.
          - by: Ophelia
            text: <agent> deals <recipient> and <third> in.
            say: Whoever speaks first loses, dears. It's a lovely game. I've just made it up.
      - when: rivals(agent, recipient) and not rivals(agent, third)
        lines:
          - text: <agent> deals three hands, and somehow <third> gets the aces and <recipient> gets the card with the rules on.
          - text: <agent> and <third> build a house of cards on <recipient>'s papers, so that <recipient> dare not even sigh.
      - when: rivals(agent, third) and not rivals(agent, recipient)
        lines:
          - text: <agent> plays whist with <recipient> against <third>, and they let <third> go on not knowing what trumps are.
          - say: Cut the cards, <recipient>. <third> can be dummy. It won't need explaining.
      - otherwise: true
        lines:
          - text: <agent> deals <recipient> and <third> a quiet hand on top of the map. The sacred wood changes owners twice.
          - say: Cards, <recipient>? <third>? We'll play for trout.
          - text: <agent> plays snap with <recipient> and <third>, so gently that it is more like agreeing.

grammar:
  # Ties a move against a rival to what came before it. If nothing fits, it gives nothing.
  cue:
    - when: rivals(last.actor, last.target) and hostility(last.actor, last.target) > 0.8
      text: "[follow]"
    - when: since(direct, recipient, agent) < min(25, since(direct, agent, recipient)) and last.actor != recipient
      text:
        - Still cross about [grievance],
        - To get even for [grievance],
        - Unable to forgive [grievance],
        - In return for [grievance],
        - Having brooded on [grievance],
        - Remembering [grievance],
        - As a thank-you for [grievance],
  # The line before was a move against a rival too.
  follow:
    - when: last.actor == recipient and last.target == agent
      text: ["By way of reply,", "Not to be outdone,", "Hitting straight back,", "Still smarting,"]
    - when: last.actor == agent and last.target == recipient
      text: ["For good measure,", "Not finished yet,", "While <agent.they> is about it,"]
    - when: last.actor == agent and last.target != recipient
      text: ["Having dealt with <last.target>,", "Leaving <last.target> to recover,"]
    - when: last.target == recipient and last.actor != agent
      text: ["Taking over from <last.actor>,", "Following <last.actor>'s lead,", "As soon as <last.actor> has finished,"]
    - when: last.actor == recipient and friends(agent, last.target)
      text: ["Coming to <last.target>'s defence,", "Loyal to <last.target>,", "To avenge <last.target>,"]
  # The narrator's remark after one character has addressed another. It sees the recipient's feelings after the action, so
  # it also asks about the actor's, which have not moved, to be sure of agreeing with the line that it follows.
  aside:
    - when: hostility(agent, recipient) > 0.8 and hostility(recipient, agent) > 0.8
      text: "[feud]"
    - when: hostility(agent, recipient) < -0.7 and hostility(recipient, agent) < -0.7
      text: "[friendship]"
  # A pair's count of exchanges passes each number once, so a feud climbs these rungs in order.
  feud:
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) == 3
      text:
        - It is becoming clear that <agent> and <recipient> do not get on.
        - There is now a distinct chill between <agent> and <recipient>.
        - Somebody moves the mustard out from between <agent> and <recipient>.
        - <agent> and <recipient> will not be sharing a coach home.
        - <recipient> takes <agent> off <recipient.their> birthday list.
        - It may have been a mistake to seat <agent> opposite <recipient>.
        - The goose looks from <agent> to <recipient>, and scents trouble.
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) == 5
      text:
        - By now <agent> and <recipient> have a proper feud, with a history.
        - The kitchen has begun keeping score between <agent> and <recipient>.
        - A waiter takes away everything breakable between <agent> and <recipient>.
        - <agent> and <recipient> have quite forgotten that this was about a river.
        - The chairs next to <agent> and <recipient> have quietly emptied.
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) == 8
      text:
        - A chalk line is drawn across the table, with <agent> on one side and <recipient> on the other.
        - The problem of <agent> and <recipient> is added to the agenda, above the river.
        - Children have gathered at the window to watch <agent> and <recipient>.
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) == 11
      text:
        - The clerk starts a second treaty, just for <agent> and <recipient>.
        - Down in Mumbleford there is already a ballad about <agent> and <recipient>.
        - A man is now selling tickets for <agent> against <recipient>.
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) > 12 and last.actor == recipient
      text:
        - If the river came back now, <agent> and <recipient> would not notice.
        - Historians will call this the War of <agent> and <recipient>.
        - Even the goose has had enough of <agent> and <recipient>.
    - otherwise: true
      text: ["[ally]", "", "", "", ""]
  ally:
    - when: friends(agent, friend(agent)) and rivals(friend(agent), recipient)
      text:
        - <friend(agent)>, who is firmly on <agent>'s side, says "Hear, hear."
        - <friend(agent)> gives <agent> a proud nod.
        - <friend(agent)> could not have done it better, and beams at <agent>.
        - Under the table, <friend(agent)> shakes <agent>'s hand.
    - when: friends(recipient, friend(recipient)) and rivals(friend(recipient), agent)
      text:
        - <friend(recipient)> moves loyally closer to <recipient>.
        - <friend(recipient)> bristles on <recipient>'s behalf.
        - <friend(recipient)>, who is fond of <recipient>, will remember this.
        - <friend(recipient)> slips poor <recipient> a peppermint.
  friendship:
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) == 1
      text:
        - <agent> and <recipient> seem to have taken to each other.
        - <recipient> moves <recipient.their> chair next to <agent>'s.
        - <recipient> is glad that <agent> came.
        - It begins to look as if <agent> and <recipient> are friends.
    - when: times(direct, agent, recipient) + times(direct, recipient, agent) == 3
      text:
        - <agent> and <recipient> are firm friends by now.
        - The waiters have started bringing <agent> and <recipient> one pot between two.
        - <agent> and <recipient> are already planning a holiday.
    - when: last.target == recipient and rivals(last.actor, recipient)
      text: ["After what <last.actor> did, <recipient> needed a friend.", "It takes <recipient>'s mind off <last.actor>."]
    - otherwise: true
      when: happened(direct, recipient, agent) and rival(agent) == rival(recipient) and rivals(agent, rival(agent))
      text: ["Nothing brings two people together like <rival(agent)>.", "<rival(agent)> does not like the look of this friendship.", "", ""]
  # The aside after a kindness, which may be making up or may be skin deep.
  thaw:
    - when:
        - abs(hostility(agent, recipient) + hostility(recipient, agent)) < 0.9
        - since(barb, recipient, agent) == since(direct, recipient, agent)
        - since(barb, recipient, agent) < since(direct, agent, recipient)
      text:
        - <agent> seems to have forgiven [grievance].
        - <recipient> begins to feel sorry about [grievance].
        - Neither <agent> nor <recipient> mentions [grievance].
    - when:
        - not rivals(agent, recipient) and hostility(agent, recipient) > 0.3
        - times(direct, agent, recipient) + times(direct, recipient, agent) > 2
      text:
        - Between <agent> and <recipient>, this counts as a truce.
        - It costs <agent> an effort, but it is a start.
        - <recipient> waits for the catch, but for once there is none.
    - {otherwise: true, text: "[aside]"}
  # The last thing that the recipient did to the actor. A line that uses it must check that there was one.
  grievance:
    - {when: "since(correct, recipient, agent) == since(direct, recipient, agent)", text: the nit-picking}
    - {when: "since(call_to_order, recipient, agent) == since(direct, recipient, agent)", text: the telling-off}
    - {when: "since(joke, recipient, agent) == since(direct, recipient, agent)", text: the joke}
    - {when: "since(sketch, recipient, agent) == since(direct, recipient, agent)", text: the drawing}
    - {when: "since(hurry, recipient, agent) == since(direct, recipient, agent)", text: the chivvying}
    - {when: "since(rouse, recipient, agent) == since(direct, recipient, agent)", text: the rude awakening}
    - {when: "since(hush, recipient, agent) == since(direct, recipient, agent)", text: the shushing}
    - {when: "since(slow_down, recipient, agent) == since(direct, recipient, agent)", text: the dawdling}
    - {when: "since(insult, recipient, agent) == since(direct, recipient, agent)", text: the insult}
    - {when: "since(accuse, recipient, agent) == since(direct, recipient, agent)", text: the accusation}
    - {when: "since(apologise, recipient, agent) == since(direct, recipient, agent)", text: the so-called apology}
    - {when: "since(compliment, recipient, agent) == since(direct, recipient, agent)", text: the flattery}
    - {when: "since(unveil_plan, recipient, agent) == since(direct, recipient, agent)", text: the great plan}
    - {when: "since(demand_vote, recipient, agent) == since(direct, recipient, agent)", text: the vote}
    - {when: "since(read_clause, recipient, agent) == since(direct, recipient, agent)", text: the small print}
    - {when: "since(take_minutes, recipient, agent) == since(direct, recipient, agent)", text: the note-taking}
    - {when: "since(sing, recipient, agent) == since(direct, recipient, agent)", text: the singing}
    - {when: "since(toast, recipient, agent) == since(direct, recipient, agent)", text: the toast}
    - {when: "since(reminisce, recipient, agent) == since(direct, recipient, agent)", text: the long story}
    - {when: "since(pour_tea, recipient, agent) == since(direct, recipient, agent)", text: the business with the tea}
    - {when: "since(present_bill, recipient, agent) == since(direct, recipient, agent)", text: the bill}
    - {when: "since(rake_up, recipient, agent) == since(direct, recipient, agent)", text: the muckraking}
    - {when: "since(concede, recipient, agent) == since(direct, recipient, agent)", text: the show of generosity}
    - {when: "since(tease, recipient, agent) == since(direct, recipient, agent)", text: the teasing}
    - {when: "since(mimic, recipient, agent) == since(direct, recipient, agent)", text: the mimicry}
    - {when: "since(share_food, recipient, agent) == since(direct, recipient, agent)", text: the force-feeding}
    - {when: "since(give_present, recipient, agent) == since(direct, recipient, agent)", text: the present}
    - {when: "since(shout, recipient, agent) == since(direct, recipient, agent)", text: the shouting}
    - {when: "since(challenge, recipient, agent) == since(direct, recipient, agent)", text: the challenge}
    - {when: "since(shake_hands, recipient, agent) == since(direct, recipient, agent)", text: the forced friendliness}
    - {when: "since(applaud, recipient, agent) == since(direct, recipient, agent)", text: the clapping}
    - {when: "since(stare, recipient, agent) == since(direct, recipient, agent)", text: the staring}
    - {when: "since(snub, recipient, agent) == since(direct, recipient, agent)", text: the snub}
    - {when: "since(soothe, recipient, agent) == since(direct, recipient, agent)", text: the fussing}
    - {when: "since(threaten, recipient, agent) == since(direct, recipient, agent)", text: the threat}
    - {when: "since(plead, recipient, agent) == since(direct, recipient, agent)", text: the pleading}
    - {when: "since(cross_examine, recipient, agent) == since(direct, recipient, agent)", text: the grilling}
    - {when: "since(sympathise, recipient, agent) == since(direct, recipient, agent)", text: the pitying looks}
    - {when: "since(throw_bun, recipient, agent) == since(direct, recipient, agent)", text: the bun}
    - {when: "since(dance, recipient, agent) == since(direct, recipient, agent)", text: the dancing}
    - {when: "since(faint_praise, recipient, agent) == since(direct, recipient, agent)", text: the so-called compliment}
    - {when: "since(suggest_break, recipient, agent) == since(direct, recipient, agent)", text: the interruption}
  # What the actor's people came for, to follow "to".
  aim:
    - {when: agent.people == elf, text: [water the wood, save the oaks, get the river back upstairs]}
    - {when: agent.people == dwarf, text: [drain the mine, get the trout out of the tin, dry out Number Two shaft]}
    - {when: agent.people == human, text: [put a river under the bridge, save the toll, get the mill wheel turning]}
  issue: [the toll, the trout, the pumps, the hole, the sacred wood, fishing rights, the bridge, the tin]
  clause:
    - clause four, on the depth of puddles
    - clause nine, on who owns the trout
    - clause twelve, on the meaning of "wet"
    - clause twenty, on roots that come through ceilings
    - clause thirty-one, on buckets
    - clause forty, on whether a frog is traffic
    - clause fifty-six, on the return of borrowed ladders
    - clause eighty, on the numbering of clauses
  song:
    - '"Mind Your Head, My Darling"'
    - '"The Trout Came Down the Mine Shaft"'
    - '"Ninety-Nine Buckets"'
    - '"Who Pulled the Plug on the Mumble?"'
    - '"My Love Is Like a Lump of Tin"'
  sum: [four crowns, elevenpence, nine crowns and a penny, sixteen shillings, two crowns and a hen]
  snack: [seed cake, cheese scone, pickled walnut, jam tart, mushroom pasty, ginger biscuit]

patterns:
  tit_for_tat:
    title: <first> and <second> trade blows
    within: 40
    events:
      - {tags: barb, roles: {agent: first, recipient: second}}
      - {tags: barb, roles: {agent: second, recipient: first}, text: <second> did not let that lie., quote: true}
  passed_on:
    title: <second> takes it out on <bystander>
    within: 8
    events:
      - {tags: barb, roles: {agent: first, recipient: second}}
      - {tags: barb, roles: {agent: second, recipient: bystander}, text: It was <bystander> who paid for it., quote: true}
  olive_branch:
    title: <first> relents
    within: 40
    events:
      - {tags: barb, roles: {agent: first, recipient: second}}
      - {action: [apologise, concede, shake_hands, give_present, compliment], roles: {agent: first, recipient: second}, text: Then <first> thought better of it., quote: true}
    unless: {between: [1, 2], tags: barb, roles: {agent: first, recipient: second}}

tests:
  conflict is still alive after 150 steps: {seeds: 0..19, steps: 300, always: {until: step > 150 and total(conflict(each)) > 2}}
  it settles among the greedy:
    seeds: 0..19
    steps: 300
    set: {forces.choice: greedy, forces.witness: 0}
    never: {until: step > 150 and total(conflict(each)) > 2}
  barbs are repaid: {sometimes: {pattern: tit_for_tat}}
  someone holds out an olive branch: {sometimes: {pattern: olive_branch}}
