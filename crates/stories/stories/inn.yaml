# A ghost story for the plot director, after the one that Magerko and Laird (2004) describe. docs/plot.md explains its keys.
# Reading on gives away the murderer.
format: 1
title: The Inn
about: You have been murdered at a lonely inn, and nobody has noticed. Find out who did it, and lead a guest to your body before dawn.
turns: round_robin
director: { kind: plot, mode: predictive, lead: 5, rate: 0.18 }
affect: { coping: false }

opening: >-
  The Ferryman's Rest, November 1923. The tide is over the causeway, and nobody can leave before dawn. You came here on
  business, drank a nightcap in Number Four and shut your eyes. Now the bed is made, your bag is gone, and the lamp
  shines straight through your hand.

attributes:
  guest: { start: false }
  thirst: { range: [0, 10] }
  cold: { range: [0, 10] }
  # Somewhere to be, or else someone to keep up with. Either comes before their own plans.
  errand: { kind: place }
  seeks: { kind: character }
  shaken: { start: false }
  believes: { start: false }
  carrying: { kind: object }

properties:
  locked: { start: false }
  # Where Maud goes on her rounds.
  served: { start: false }
  clue: { kind: fact }
  examined: { start: false }
  flimsy: { start: true }
  ruined: { start: false }

world:
  # Of the five things that point to the murderer.
  evidence: { range: [0, 5], start: 5 }
  # How many of them the ghost has found for himself, and has not been handed by the director.
  worked_out: { range: [0, 5] }

places:
  bedroom: { label: Number Four, name: Number Four, backdrop: bedroom, grid: [0, 0], ways: [passage] }
  passage: { label: Upstairs passage, name: the upstairs passage, backdrop: landing, grid: [1, 0], ways: [number_two, hall] }
  number_two: { label: Number Two, name: Number Two, backdrop: bedroom, grid: [2, 0] }
  parlour: { label: Parlour, name: the parlour, backdrop: parlour, grid: [0, 1], ways: [hall, library], start: { served: true } }
  hall: { label: Hall, name: the hall, backdrop: lobby, grid: [1, 1], ways: [taproom, kitchen] }
  taproom: { label: Taproom, name: the taproom, backdrop: taproom, grid: [2, 1], ways: [yard], start: { served: true } }
  library: { label: Library, name: the library, backdrop: library, grid: [0, 2], start: { served: true } }
  kitchen: { label: Kitchen, name: the kitchen, backdrop: kitchen, grid: [1, 2], ways: [yard, cellar] }
  yard: { label: Yard, name: the yard, backdrop: yard, grid: [2, 2] }
  cellar: { label: Cellar, name: the cellar, backdrop: cellar, grid: [1, 3], start: { locked: true, light: dark } }

objects:
  glass: { label: Brandy glass, name: the brandy glass, start: { place: bedroom, clue: poison } }
  register: { label: Register, name: the register, start: { place: hall, clue: forgery } }
  ledger: { label: Ledger, name: the ledger, start: { place: library, clue: theft } }
  blotter: { label: Blotter, name: the blotter, start: { place: parlour, clue: same_hand } }
  bottle: { label: Brown bottle, name: the brown bottle, start: { place: number_two, clue: drops } }
  key: { label: Cellar key, name: the cellar key }
  mirror: { label: Mirror, name: the mirror, start: { place: passage, flimsy: false } }
  tide_table: { label: Tide table, name: the tide table, start: { place: taproom } }
  hook: { label: Row of hooks, name: the row of hooks, start: { place: kitchen, flimsy: false } }
  barrow: { label: Wheelbarrow, name: the wheelbarrow, start: { place: yard, flimsy: false } }
  # These are nowhere until the director needs them.
  napkin: { label: Stained napkin, name: the stained napkin, start: { clue: poison } }
  receipt: { label: Receipt, name: the receipt, start: { clue: forgery } }
  letter: { label: Letter from the bank, name: the letter from the bank, start: { clue: theft } }
  envelope: { label: Used envelope, name: the used envelope, start: { clue: same_hand } }
  chemists_bill: { label: Chemist's bill, name: the chemist's bill, start: { clue: drops } }

facts:
  poison: { label: The nightcap, text: Your brandy was poisoned with foxglove. }
  gone: { label: Nobody is looking for you, text: They all think that you left before the tide. The register in the hall says so. }
  forgery: { label: Green ink, text: "Someone signed you out of the inn, in green ink." }
  debt: { label: The Captain's debt, text: "Captain Rudd owed you forty pounds, and threatened you at supper." }
  theft: { label: Why you came, text: "The treasurer of the Lifeboat Widows' Fund has stolen nine hundred pounds. He was to meet you here." }
  alibi: { label: Cribbage, text: Captain Rudd and Mr Fenn were playing cards together from eight until ten. }
  tray: { label: The tray, text: "At nine, your brandy stood outside your door. Only the gentleman in Number Two was upstairs." }
  same_hand: { label: The same hand, text: The treasurer of the Fund writes in green ink. }
  drops: { label: Foxglove, text: The man in Number Two has used a month's foxglove drops in one day. }
  suspect: { label: One man, text: "The thief, the forger and the poisoner are one man. Appear to him, and see what he does." }
  murderer: { label: Your murderer, text: "Dr Crane killed you. Your body is in the cellar, and he means to give it to the morning tide." }
  hiding_place: { label: The key, text: "He hid the cellar key in the room where you first heard your name. Appear to a guest, and lead them to it." }
  way_down: { label: The way down, text: "Your guest has the key. Lead them to the cellar, under the kitchen." }
  found: { label: Found, text: Your body has been found. Be there when Dr Crane is told. }

characters:
  Ghost:
    mind: player
    about: The late Mr Lorimer, auditor. You.
    pronouns: he
    looks: { skin: pale, hair: white, hairstyle: short, build: slim, glasses: round, form: ghost }
    start: { place: bedroom }
  Maud:
    mind: affect
    about: The landlady. She has run the house alone for eleven years.
    pronouns: she
    looks: { skin: fair, hair: auburn, hairstyle: bun, build: stocky }
    start: { place: kitchen }
    reactions:
      - { action: appear, when: recipient == self, desirability: -3, fear: 5 }
      - { action: destroy, desirability: -5, fear: 5 }
      - { action: take, fear: 5 }
    tendencies:
      - { action: shudder, emotion: fear, at_least: 4, rest: 30 }
    goals:
      mind_the_desk: { label: minding the desk, when: "since(go, self) > 24", succeed: self.place == hall, importance: { success: 2 }, rest: 60 }
      bank_the_range: { label: seeing to the range, when: "since(go, self) > 30 and turns() > 10", succeed: self.place == kitchen, importance: { success: 3 }, rest: 120 }
      get_warm: { label: getting warm, when: self.cold >= 6, succeed: self.cold < 3, importance: { success: 5 } }
    grammar:
      business:
        - Maud trims a wick that did not need it.
        - Maud counts something on her fingers, and does not like the answer.
        - Maud straightens whatever is nearest.
        - Maud listens to the wind, and thinks about her slates.
        - Maud rubs at a mark with the corner of her apron.
        - Maud yawns, and pretends that she has not.
        - { when: self.place == kitchen, text: [Maud riddles the range., Maud sets tomorrow's oats to soak.] }
        - { when: self.place == hall, text: Maud winds the clock. }
      remark:
        - Breakfast is at seven, tide or no tide.
        - If you want another blanket, say so now.
        - Eleven years, and I have never known the house so draughty.
        - Have you seen my cellar key? It was on its hook at teatime.
        - That wind will have the sign down.
        - The cat won't go in the kitchen tonight. I can't think why.
        - My mother always said that a spring tide takes someone with it.
      fright:
        - Not in my house. I won't have it.
        - It's the cheese. I should never have had the cheese.
        - If that's you, Albert, you can go straight back.
        - This will be the ruin of the summer trade.
  Captain Rudd:
    mind: affect
    about: Late of the merchant service. Loud, thirsty and short of money.
    pronouns: he
    looks: { skin: tan, hair: grey, hairstyle: short, beard: short, build: broad, hat: cap }
    start: { place: taproom, guest: true, thirst: 4 }
    reactions:
      - { action: appear, when: recipient == self, desirability: -4, fear: 6 }
      - { action: take, fear: 5 }
      - { action: destroy, fear: 5 }
    tendencies:
      - { action: shudder, emotion: fear, at_least: 4, rest: 30 }
    goals:
      get_a_drink: { label: getting a drink, when: self.thirst >= 6, succeed: self.thirst < 3, importance: { success: 6 } }
      get_warm: { label: getting warm, when: self.cold >= 6, succeed: self.cold < 3, importance: { success: 4 } }
      take_the_air: { label: looking at the weather, when: "since(go, self) > 60 and turns() > 14", succeed: self.place == yard, importance: { success: 2 }, rest: 150 }
    grammar:
      business:
        - Captain Rudd knocks out his pipe.
        - Captain Rudd turns out his pockets, and finds ninepence.
        - Captain Rudd hums a shanty, leaving out the words.
        - Captain Rudd paces six steps and turns, as if there were a rail.
        - Captain Rudd cracks his knuckles one by one.
        - Captain Rudd lets his third match burn down to the thumb.
        - { when: self.place == taproom, text: Captain Rudd taps the barometer and scowls at it. }
        - { when: self.place == yard, text: Captain Rudd sniffs the wind. }
      remark:
        - Call this a gale? I've shaved in worse.
        - You wouldn't have ten shillings about you, I suppose?
        - She'll turn at five. You can hear it in the shingle.
        - I never sleep ashore. The bed keeps still.
        - I once carried a cargo of pianos round the Horn. Ask me how many arrived.
        - There's a feel to this house tonight. Like a ship with a leak that nobody's found.
      fright:
        - Stand off, there! Stand off, I say!
        - That is the last rum I touch. The last tonight.
        - I saw the like once off Valparaiso, and we lost the cook.
  Miss Ives:
    mind: affect
    about: A governess between posts. She notices things.
    pronouns: she
    looks: { skin: brown, hair: black, hairstyle: bob, build: slim }
    start: { place: parlour, guest: true }
    reactions:
      - { action: appear, when: recipient == self, like: 3, fear: 3 }
      - { tags: [haunting], fear: 2 }
    tendencies:
      - { action: shudder, emotion: fear, at_least: 2.5, rest: 48 }
    goals:
      get_a_drink: { label: getting a drink, when: self.thirst >= 8, succeed: self.thirst < 3, importance: { success: 4 } }
      get_warm: { label: getting warm, when: self.cold >= 4, succeed: self.cold < 3, importance: { success: 6 } }
      sit_by_the_fire: { label: sitting by the fire, when: "since(go, self) > 24", succeed: self.place == parlour, importance: { success: 2 }, rest: 40 }
      take_the_air: { label: getting some air, when: false, succeed: self.place == yard, importance: { success: 2 } }
    grammar:
      business:
        - Miss Ives reads the same advertisement for the third time.
        - Miss Ives looks up, as if someone had said her name.
        - Miss Ives unpicks a row of knitting.
        - Miss Ives watches the lamp flame lean, though there is no draught.
        - Miss Ives writes a line in her diary, and underlines it.
        - Miss Ives draws her shawl a little closer.
        - { when: self.place == parlour, text: Miss Ives picks out a hymn on the piano with one finger. }
      remark:
        - Do you ever feel that a room has one person too many in it?
        - I heard something heavy on the back stairs tonight. A trunk, I suppose.
        - Children always know when they are being lied to. One picks up the knack.
        - I am to be in Norwich by noon. I don't suppose I shall be.
        - Mr Lorimer lent me his newspaper. I should have liked to give it back.
        - It is very odd. His umbrella is still in the stand.
      fright:
        - I am not going to scream. I am merely going to stand here.
        - There is an explanation. I only wish that I liked it.
        - If you are trying to tell me something, you will have to find out what it is first.
  Mr Fenn:
    mind: affect
    about: A curate, with a sermon to finish by Sunday.
    pronouns: he
    looks: { skin: fair, hair: blond, hairstyle: curly, build: slim, glasses: square }
    start: { place: library, guest: true }
    reactions:
      - { action: appear, when: recipient == self, desirability: -2, fear: 8 }
      - { tags: [haunting], fear: 3 }
    tendencies:
      - { action: shudder, emotion: fear, at_least: 4, rest: 30 }
    goals:
      get_a_drink: { label: getting a drink, when: self.thirst >= 8, succeed: self.thirst < 3, importance: { success: 4 } }
      get_warm: { label: getting warm, when: self.cold >= 6, succeed: self.cold < 3, importance: { success: 5 } }
      write: { label: finishing his sermon, when: "since(go, self) > 24", succeed: self.place == library, importance: { success: 3 }, rest: 40 }
      take_the_air: { label: getting some air, when: false, succeed: self.place == yard, importance: { success: 2 } }
    grammar:
      business:
        - Mr Fenn crosses out his second paragraph.
        - Mr Fenn polishes his spectacles on his tie.
        - Mr Fenn tries a gesture for Sunday, and thinks better of it.
        - Mr Fenn sharpens a pencil until there is very little of it.
        - Mr Fenn finds a peppermint in his pocket, and looks round guiltily.
        - Mr Fenn puts his second paragraph back.
        - { when: self.place == library, text: "Mr Fenn takes down a book, and sneezes." }
      remark:
        - I am preaching on the life to come. One has so little to go on.
        - Is there another word for “moreover”?
        - The bishop doesn't hold with ghosts. He is very firm about it.
        - I do hope that Mr Lorimer got across in time.
        - I find a storm rather bracing, from indoors.
        - Would you say that forty minutes was long, for a sermon?
      fright:
        - Lighten our darkness, we beseech thee. Quickly, if possible.
        - Oh dear, oh dear. What will the bishop say?
        - We didn't cover this at theological college.
  Dr Crane:
    mind: affect
    about: A country doctor, who sits on every committee. Everybody likes him.
    pronouns: he
    looks: { skin: olive, hair: grey, hairstyle: bald, beard: moustache, age: old }
    start: { place: taproom, thirst: 2 }
    reactions:
      - { action: appear, when: [recipient == self, done(suspicion)], desirability: -8, fear: 9 }
      - { action: appear, when: recipient == self, fear: 3 }
      - { action: destroy, when: thing.clue != nothing, desirability: 4 }
    goals:
      get_a_drink: { label: getting a drink, when: self.thirst >= 6, succeed: self.thirst < 3, importance: { success: 5 } }
      get_warm: { label: getting warm, when: self.cold >= 6, succeed: self.cold < 3, importance: { success: 4 } }
      look_in: { label: looking in at the kitchen, when: "since(go, self) > 48 and turns() > 8", succeed: self.place == kitchen, importance: { success: 3 }, rest: 120 }
      take_the_air: { label: looking at the tide, when: "since(go, self) > 30 and turns() > 20", succeed: self.place == yard, importance: { success: 2 }, rest: 150 }
    grammar:
      business:
        - Dr Crane looks at his watch.
        - Dr Crane fills in a word of the crossword.
        - Dr Crane brushes some whitewash from his sleeve.
        - Dr Crane peels an apple in one long ribbon.
        - Dr Crane eases his back, like a man who has lifted something.
        - Dr Crane hums a little Gilbert and Sullivan.
        - { when: self.place == kitchen, text: Dr Crane washes his hands. They looked clean enough. }
        - { when: done(confession), text: [Dr Crane keeps his back to the wall., "Dr Crane takes his own pulse, and takes it again."] }
      remark:
        - You look tired. I prescribe bed.
        - When did they say the tide turns?
        - A night like this is good for nobody but doctors.
        - Old houses make all sorts of noises. I should pay no attention.
        - I must put you down for a ticket to the Christmas concert.
        - Don't sit up on my account. I sleep very little.
      fright: A trick of the light.

actions:
  # The ghost.
  drift:
    roles: [agent]
    with: { to: way }
    only: Ghost
    label: Go to <to>
    do:
      - { when: [agent.place.light == dark, not agent.place.locked], do: agent.place.light = lit }
      - agent.place = to
      - { when: to.light == bright, do: to.light = lit, text: The lamp sinks to its usual glow as you come in. }
    text:
      - { when: [to == passage, "not knows(Ghost, to)"], text: "You reach for the doorknob, and go through the door instead. The passage smells of paraffin and wet coats." }
      - { when: [to == number_two, "not knows(Ghost, to)"], text: "Number Two is very tidy. The bed has not been slept in, and the bag on it is packed." }
      - { when: [to == hall, "not knows(Ghost, to)"], text: "You come down into the hall without troubling the stairs. A tall clock ticks beside the desk." }
      - { when: [to == parlour, "not knows(Ghost, to)"], text: "The parlour has a piano, a writing table and the only good fire in the house. You cannot feel it." }
      - { when: [to == library, "not knows(Ghost, to)"], text: "The library is two shelves of sermons and a stuffed pike. You worked here all afternoon." }
      - { when: [to == taproom, "not knows(Ghost, to)"], text: "The taproom is low and brown. You had words with somebody here at supper." }
      - { when: [to == kitchen, "not knows(Ghost, to)"], text: "The kitchen floor has been mopped, but only in one long stripe." }
      - { when: [to == yard, "not knows(Ghost, to)"], text: "Out in the yard the rain falls through you. Beyond the wall there is nothing but sea." }
      - { when: [to == cellar, "not knows(Ghost, to)", to.light == dark], text: "You sink through the floor into the cellar. It is too dark to see, and something in you is glad." }
      - { when: [to == cellar, "knows(Ghost, to)", to.light == dark], text: "The cellar is as black as ever. It will take somebody living, with a lamp." }
      - { when: [to == cellar, to.light != dark], text: "You go down to the cellar, where a lamp has been left beside your boots." }
      - { when: [to == yard, "knows(Ghost, to)"], text: [You drift out into the yard., You go out into the rain.] }
      - otherwise: true
        text:
          - You drift into <to>.
          - You pass through the wall into <to>.
          - You slip into <to>.
          - You make your way to <to>.
          - A moment later you are in <to>.
          - You float through to <to>.
          - { when: "times(drift) > 10 and times(drift) < 16", text: "Out of habit you use the door, and enter <to>." }
  examine:
    roles: [agent]
    with: { thing: object }
    only: Ghost
    when: [not thing.examined]
    label: Examine <thing>
    do:
      - thing.examined = true
      - { when: [thing.clue != nothing, "not knows(agent, thing.clue)"], do: world.worked_out += 1 }
      - { when: thing.clue != nothing, do: "knows(agent, thing.clue) = true" }
    text:
      - { when: thing == glass, text: "Whoever tidied up has missed your brandy glass. The dregs are greenish, and smell of a cottage garden. Foxglove." }
      - { when: thing == napkin, text: "It is the napkin from your tray. The spilt brandy has dried green, and smells of foxglove." }
      - { when: thing == register, text: "“E. Lorimer, departed 9.30.” It is a fair copy of your signature, but you have never in your life used green ink." }
      - { when: thing == receipt, text: "It is your bill, marked paid at half past nine and signed with your name. You have never in your life used green ink." }
      - { when: thing == ledger, text: "The accounts of the Lifeboat Widows' Fund, with your own pencil in the margin: “£900 short. Treasurer to explain, tonight.” His name is a scrawl." }
      - { when: thing == letter, text: "The bank regrets that the Lifeboat Widows' Fund is £900 short, and trusts that its treasurer will explain when you meet at the inn." }
      - { when: thing == blotter, text: "The top sheet has one line on it, backwards and bright green: “Hon. Treasurer, Widows' Fund.”" }
      - { when: thing == envelope, text: "On the flap, in bright green ink: “If undelivered, return to the Hon. Treasurer, Widows' Fund.”" }
      - { when: thing == bottle, text: "“Tincture of foxglove. One month's supply.” It was made up yesterday, and it is empty." }
      - { when: thing == chemists_bill, text: "A month's tincture of foxglove, sent yesterday to Number Two. A pencilled note orders the same again." }
      - { when: thing == key, text: "An iron key, as long as your hand. It is no use without a living wrist to turn it." }
      - { when: thing == mirror, text: "The mirror shows the passage, the lamp and the wallpaper behind your head." }
      - { when: thing == tide_table, text: "The ebb begins at five. Somebody has marked the hour with a thumbnail." }
      - { when: thing == hook, text: "Larder, coal hole, wash house. The hook marked “Cellar” is empty." }
      - { when: thing == barrow, text: "The wheelbarrow has been left ready by the sea gate, with a tarpaulin folded in it." }
  listen:
    roles: [agent]
    with: { to: way }
    only: Ghost
    when: [agent.listening != to]
    label: Listen to <to>
    do: [agent.listening = to]
    text:
      - when: Maud.place == to or Captain Rudd.place == to or Miss Ives.place == to or Mr Fenn.place == to or Dr Crane.place == to
        text: [You put an ear through the wall. Somebody is moving about in <to>., You listen. There is someone in <to>.]
      - { otherwise: true, text: [You listen. Nothing stirs in <to>., There is not a sound from <to>.] }
  appear:
    roles: [agent, recipient]
    only: Ghost
    tags: [haunting]
    cooldown: 7
    gesture: point
    label: Appear to <recipient>
    recalled: appeared to <recipient>
    do:
      - { when: [done(suspicion)], do: recipient.shaken = true }
      - { when: [done(confession), recipient.guest], do: recipient.believes = true }
    text:
      - when: [recipient == Dr Crane, not done(suspicion)]
        text: ["You gather yourself in front of Dr Crane. He shuts his eyes, and when he opens them you have run out of strength.", "You manage an outline, no more. Dr Crane looks carefully at something else."]
      - when: [recipient == Dr Crane, done(confession)]
        text: [Dr Crane looks straight back at you. He has said all that he means to., Dr Crane turns his back on you.]
      - when: [recipient == Dr Crane, done(suspicion), not done(confession)]
        text: ["You stand before Dr Crane, as solid as anger can make you.", You let Dr Crane see you. The colour drains out of him.]
      - when: recipient.believes
        text: [You show yourself again. <recipient> nods., "<recipient> can see you perfectly well, and is waiting to be shown something."]
      - otherwise: true
        text:
          - You gather yourself until the lamplight catches on you. For a moment <recipient> is looking you in the face.
          - You think hard about having a shape. <recipient> turns, and stops dead.
          - You show <recipient> a face, a collar and most of one arm.
          - You flicker into being at <recipient>'s elbow.
          - <recipient> glances up, and there you are, with the wall showing through your waistcoat.
  chill:
    roles: [agent]
    only: Ghost
    tags: [haunting]
    cooldown: 13
    gesture: hands_up
    label: Chill the room
    recalled: chilled the room
    do:
      - { when: Maud.place == agent.place, do: Maud.cold += 6 }
      - { when: Captain Rudd.place == agent.place, do: Captain Rudd.cold += 6 }
      - { when: Miss Ives.place == agent.place, do: Miss Ives.cold += 6 }
      - { when: Mr Fenn.place == agent.place, do: Mr Fenn.cold += 6 }
      - { when: Dr Crane.place == agent.place, do: Dr Crane.cold += 6 }
    text:
      - { when: agent.place == yard, text: [You breathe out. The puddles skin over with ice., The rain around you turns to sleet.] }
      - otherwise: true
        text:
          - You breathe out. Frost creeps up the walls.
          - You let the cold out of yourself, and it fills <agent.place>.
          - You spread your arms, and the air turns to January.
  take:
    roles: [agent]
    with: { thing: object }
    only: Ghost
    tags: [haunting]
    when: [agent.carrying == nothing, thing.flimsy, thing.holder == nobody]
    label: Carry <thing>
    do: [thing.holder = agent, agent.carrying = thing]
    text: [With a great effort you lift <thing>., "You close what used to be your fingers, and <thing> rises into the air."]
  put_down:
    roles: [agent]
    with: { thing: object }
    only: Ghost
    when: [thing.holder == agent]
    label: Put down <thing>
    do: [thing.holder = nobody, agent.carrying = nothing]
    text: [You set <thing> down in <agent.place>., You let go of <thing>.]
  destroy:
    roles: [agent]
    with: { thing: object }
    only: Ghost
    tags: [haunting]
    when: [thing.flimsy, thing.holder == nobody or thing.holder == agent]
    gesture: push
    label: Destroy <thing>
    recalled: destroyed <thing>
    do:
      - { when: thing.holder == agent, do: agent.carrying = nothing }
      - { when: thing.clue != nothing, do: world.evidence -= 1 }
      - thing.ruined = true
      - thing.place = nowhere
    text:
      - { when: thing == glass or thing == bottle, text: ["You fling <thing> at the wall, and it bursts into glitter.", "You squeeze, and <thing> flies to pieces."] }
      - { when: thing == key, text: You pour all your cold into the key until it snaps like barley sugar. }
      - otherwise: true
        text:
          - You tear <thing> into a small blizzard.
          - You hold <thing> over a flame until there is nothing left to hold.
          - At your touch <thing> goes grey, and falls to dust.

  # The living.
  go:
    roles: [agent]
    with: { to: way }
    when: [agent != Ghost, not to.locked]
    provided:
      - agent.errand == nowhere and agent.seeks == nobody or to == towards(agent, if(agent.errand != nowhere, agent.errand, agent.seeks.place))
    urge: if(agent.errand != nowhere or agent.seeks != nobody, 5, 0)
    label: Go to <to>
    recalled: went to <to>
    fails: <agent> starts for the door, and thinks better of it.
    do:
      - agent.place = to
      - { when: to == yard, do: agent.cold += 3 }
    text:
      - when: [to == Ghost.place, agent == world.finder, agent.seeks == Ghost]
        text: [<agent> follows you into <to>., "<agent> comes after you, one hand held out to feel for the cold.", <agent> keeps close behind you.]
      - when: [to == Ghost.place, agent != world.finder or agent.seeks != Ghost]
        text:
          - { when: to == yard, text: ["<agent> comes out from <agent.place>, head down against the rain.", <agent> steps out into the yard.] }
          - { when: agent.place == yard, text: "<agent> comes in from the yard, dripping." }
          - { when: [to == passage, agent.place == hall], text: <agent> comes up the stairs. }
          - { when: [to == hall, agent.place == passage], text: <agent> comes down the stairs. }
          - otherwise: true
            text:
              - <agent> comes in from <agent.place>.
              - The door opens, and it is <agent>.
              - <agent> wanders in.
              - <agent> arrives from <agent.place>.
              - { when: turns() < 25, text: "<agent> walks in from <agent.place>, and very nearly through you." }
      - { when: [to != Ghost.place, to == yard], text: <agent> goes out into the yard. }
      - { when: [to != Ghost.place, to == passage, agent.place == hall], text: <agent> goes upstairs. }
      - { when: [to != Ghost.place, to == hall, agent.place == passage], text: <agent> goes downstairs. }
      - { otherwise: true, text: [<agent> goes through to <to>., <agent> leaves for <to>., <agent> goes off to <to>.] }
  do_the_rounds:
    roles: [agent]
    with: { stop: place }
    only: Maud
    when: [agent.errand == nowhere, agent.seeks == nobody, stop.served, stop != agent.place, "since(go, agent) > 12", stop != taproom or done(overheard)]
    cooldown: 84
    urge: 2
    label: Look in on <stop>
    do: [agent.errand = stop]
    say: ["I'd better see to the lamp in <stop>.", "Now, what did I leave in <stop>?", "That's <stop> still to do."]
  drink:
    roles: [agent]
    when: [agent != Ghost, agent.place == taproom]
    gesture: raise_glass
    recalled: had a drink
    do: [agent.thirst = 0]
    text:
      - { by: Captain Rudd, text: [Captain Rudd pours himself a rum and chalks up half of it., Captain Rudd drinks to absent friends., Captain Rudd sees off another rum.] }
      - { by: Dr Crane, text: [Dr Crane measures out a whisky to the drop., Dr Crane sniffs his glass before he drinks.] }
      - { otherwise: true, text: [<agent> drinks a glass of water straight down., "<agent> has a very small sherry, and then the other half."] }
  warm_up:
    roles: [agent]
    when: [agent != Ghost, agent.place == parlour]
    recalled: warmed up
    do: [agent.cold = 0]
    text: [<agent> holds <agent.their> hands to the fire., <agent> stands as near to the fire as is decent., <agent> pokes the fire and shivers.]
  potter:
    roles: [agent]
    when: [agent != Ghost]
    provided: ["since(potter, agent) > 24", "since(go, agent) > 6"]
    urge: 1
    do:
      - agent.thirst += 1
      - { when: agent.errand == agent.place or agent.errand.locked, chance: 0.6, do: agent.errand = nowhere }
      - { when: [agent.seeks == Ghost, agent != world.finder], chance: 0.5, do: agent.seeks = nobody }
      - { when: agent.place.light == dark, do: agent.place.light = lit, text: <agent.They> <agent.gets/get> the lamp going again. }
    text:
      - when: [agent == world.finder, not done(discovery)]
        text: [<agent> waits for you to lead the way., "<agent> searches the air for you, and settles on the coldest part of it.", <agent> shifts from foot to foot.]
      - { when: [agent == world.finder, done(discovery)], text: <agent> has gone very white. }
      - { otherwise: true, text: "[business]" }
  remark:
    roles: [agent, recipient]
    when: [agent != Ghost, recipient != Ghost]
    provided: [agent != world.finder, not done(discovery), "since(remark, agent) > 54", "since(remark) > 12"]
    urge: 1.5
    label: Talk to <recipient>
    do: [agent.thirst += 1]
    say: "[remark]"
  shudder:
    roles: [agent]
    when: [agent != Ghost, not agent.believes]
    gesture: cower
    say: "[fright]"
  fetch:
    roles: [agent]
    with: { thing: object }
    when: [agent != Ghost, thing.holder == nobody]
    label: Pick up <thing>
    do: [thing.holder = agent]
    text: <agent> picks up <thing>, meaning to put it away.
  take_the_key:
    roles: [agent]
    with: { thing: object }
    when: [agent == world.finder, thing == key, thing.holder != agent]
    urge: 9
    gesture: grab
    label: Take the key
    do:
      - { when: thing.holder == Ghost, do: Ghost.carrying = nothing }
      - thing.holder = agent
    text:
      - { when: thing.holder == Ghost, text: "<agent> holds out <agent.their> hand, and you drop the key into it." }
      - { when: [thing.holder == nobody, not thing.ruined, thing.place == world.room], text: "<agent> works at a loose brick, and draws out an iron key." }
      - { when: [thing.holder != Ghost, thing.holder != nobody], text: "<thing.holder> has come across the spare key to the cellar, and <agent> asks to borrow it." }
      - { otherwise: true, text: "<agent> stoops, and comes up with an iron key." }

grammar:
  business: <self> waits.
  remark: What a night.
  fright: Who is there?

variables:
  room: place
  gossip: character
  corner: place
  table: place
  nook: place
  lair: place
  finder: character
  court: place

plot:
  poisoned:
    label: The nightcap
    window: 16
    when: ["knows(Ghost, poison)"]
    text: >-
      So it was not your heart, or not without help. Somebody under this roof has murdered you. You were working on
      something in the library, if only you could remember what.
  overheard:
    label: You hear your own name
    window: [1, 20]
    when: [Maud.place == room, gossip.place == room, "hears(Ghost, room)", gossip.guest, gossip != Captain Rudd]
    at: room
    do: [Maud.errand = nowhere, Maud.seeks = Captain Rudd, gossip.seeks = nobody]
    scene:
      - { speaker: gossip, say: "I haven't seen Mr Lorimer since supper. Is he unwell?" }
      - { speaker: Maud, gesture: shrug, teaches: gone, say: "Gone. Signed the register, left his money on the desk and never said goodbye. He must have run for it before the tide." }
      - { speaker: gossip, text: <gossip> listens to the rain., say: "In this? Without his umbrella?" }
      - { speaker: Maud, say: "I expect he'd had enough of the Captain. And I mean to have a word with that man, this minute." }
  forged:
    label: Signed out
    after: overheard
    window: [1, 18]
    when: ["knows(Ghost, forgery)"]
    do: [Miss Ives.errand = nowhere]
    text: Whoever killed you has signed you out and paid your bill. By morning you will be a man who drowned on the causeway.
  quarrel:
    label: The Captain's debt
    after: overheard
    window: [2, 18]
    when: [Captain Rudd.place == corner, Maud.place == corner, "hears(Ghost, corner)"]
    at: corner
    do: [Maud.seeks = nobody, Maud.errand = nowhere, Captain Rudd.seeks = nobody, Mr Fenn.errand = nowhere, Mr Fenn.seeks = Captain Rudd]
    scene:
      - { speaker: Maud, gesture: point, say: "You told Mr Lorimer you'd see him at the bottom of the sea. The whole house heard you." }
      - { speaker: Captain Rudd, gesture: stomp, teaches: debt, text: Captain Rudd turns purple., say: "He asked for his forty pounds in front of a lady! A man says things." }
      - { speaker: Maud, say: "And now he's gone, and you needn't pay. Where were you at nine o'clock?" }
      - { speaker: Captain Rudd, gesture: turn_away, say: "That's between me and the parson." }
  motive:
    label: Why you came
    after: poisoned
    window: [1, 30]
    when: ["knows(Ghost, theft)"]
    text: >-
      Now you remember. You had given the treasurer until morning to own up. He was very civil about it, and went off to
      write a letter in the parlour. His face will not come back to you.
  cleared:
    label: Cribbage
    after: quarrel
    window: [3, 20]
    when: [Captain Rudd.place == table, Mr Fenn.place == table, "hears(Ghost, table)"]
    at: table
    do: [Mr Fenn.seeks = nobody, Mr Fenn.errand = nowhere, Captain Rudd.seeks = nobody, Captain Rudd.errand = nowhere]
    scene:
      - { speaker: Mr Fenn, gesture: whisper, text: Mr Fenn draws Captain Rudd aside., say: "Captain, you haven't told anyone? About the cribbage?" }
      - { speaker: Captain Rudd, teaches: alibi, text: Captain Rudd snorts., say: "That you sat across from me from eight until ten, and won six shillings? I'd sooner be taken for a murderer." }
      - { speaker: Mr Fenn, gesture: look_down, say: "It is going to the organ fund. Most of it." }
  unease:
    label: Miss Ives wonders
    after: [poisoned, forged, quarrel]
    do: [Miss Ives.errand = nowhere, Miss Ives.seeks = Maud]
    at: Miss Ives.place
    sound: Miss Ives calls, “Maud? May I ask you something?”
    carries: 4
  nightcap:
    label: Who was upstairs
    after: unease
    window: [2, 20]
    when: [Maud.place == nook, Miss Ives.place == nook, "hears(Ghost, nook)"]
    at: nook
    do: [Miss Ives.seeks = nobody, Miss Ives.errand = nowhere, Maud.seeks = nobody, Maud.errand = nowhere]
    scene:
      - { speaker: Miss Ives, gesture: lean_in, say: "Why should a man order a nightcap at nine, and leave at half past?" }
      - { speaker: Maud, text: Maud smooths her apron., say: "I'm sure I don't know. He was in his bath, so I left the tray outside his door." }
      - { speaker: Miss Ives, say: "Where anyone might have passed it." }
      - { speaker: Maud, gesture: shake_head, teaches: tray, say: "There was nobody upstairs but the gentleman in Number Two. And I'll not hear a word against him." }
  handwriting:
    label: The same hand
    after: [forged, motive]
    window: [1, 20]
    when: ["knows(Ghost, same_hand)"]
    text: Green ink in the register, and green ink for the Fund. The man who robbed the widows is the man who signed you out.
  means:
    label: The empty bottle
    after: nightcap
    window: [1, 18]
    when: ["knows(Ghost, drops)"]
    text: The man in Number Two had the poison, and he had the passage to himself.
  suspicion:
    label: One man
    after: [cleared, handwriting, means]
    window: [1, 2]
    do: ["knows(Ghost, suspect) = true"]
    text:
      - when: world.worked_out >= 3
        text: >-
          Three men are staying here, and two of them can answer for each other. You know enough, and knowing makes you
          stronger. It is time that your murderer had a good look at you.
      - otherwise: true
        text: >-
          Three men are staying here, and two of them can answer for each other. The house has had to spell it out for
          you, but now you know. It is time that your murderer had a good look at you.
  confession:
    label: He gives himself away
    after: suspicion
    window: 16
    when: [{ that: Dr Crane.shaken, class: nerve }, Dr Crane.place == lair, "hears(Ghost, lair)"]
    at: lair
    do:
      - knows(Ghost, murderer) = true
      - knows(Ghost, hiding_place) = true
      - key.place = world.room
      - Dr Crane.seeks = nobody
      - Dr Crane.errand = nowhere
    scene:
      - { speaker: Dr Crane, gesture: cower, text: Dr Crane speaks so low that only the dead could hear., say: "You're in the cellar. I put you there myself. I felt for the pulse." }
      - { speaker: Dr Crane, say: "I'd have paid it back, Lorimer. One more year. But you would go on adding it up." }
      - { speaker: Dr Crane, gesture: cross_arms, say: "Well, haunt away. The key's behind a brick in <room>, you can't turn it, and at five you go out with the tide." }
      - { text: "He is right. You need living hands: one of the guests, if you can make them believe in you." }
  ally:
    label: Somebody believes
    after: confession
    window: [1, 14]
    when: [{ that: finder.believes, class: belief }, finder.place == Ghost.place, finder.guest]
    do: [finder.errand = nowhere, finder.seeks = Ghost]
    scene:
      - { when: finder == Miss Ives, speaker: finder, gesture: nod, say: "You never left, did you, Mr Lorimer? I thought not. Go on, then. I'll follow." }
      - { when: finder == Mr Fenn, speaker: finder, gesture: nod, say: "Mr Lorimer, I am extremely frightened. But you appear to be in my parish. Lead on." }
      - { when: finder == Captain Rudd, speaker: finder, gesture: nod, say: "So you're dead, Lorimer, and they'll say it was me. Set a course, man. I'm astern of you." }
  unlocked:
    label: The key
    after: ally
    window: 16
    when: [key.holder == finder]
    do: [cellar.locked = false, finder.errand = nowhere, finder.seeks = Ghost, "knows(Ghost, way_down) = true"]
    scene:
      - { when: finder.place != Ghost.place, text: "Somewhere in the house, <finder> has laid hands on the cellar key. You feel it like a tooth coming loose." }
      - { when: finder.place == Ghost.place, speaker: finder, text: <finder> reads the label on the key., say: "The cellar. That's under the kitchen. You had better go first." }
  discovery:
    label: The body is found
    after: unlocked
    window: 14
    when: [finder.place == cellar]
    at: cellar
    do: [cellar.light = lit, finder.errand = nowhere, finder.seeks = Dr Crane, Dr Crane.errand = kitchen, Maud.errand = kitchen, "knows(Ghost, found) = true"]
    text: >-
      <finder> holds up a lamp. Behind the cider casks is a roll of carpet, and out of the end of it stick your best
      boots. You had not expected to look so small.
    sound: A cry from the cellar rings through the whole house. You have been found.
    carries: 9
    scene:
      - { speaker: finder, gesture: look_down, say: "There's whitewash all over him. And I know whose sleeve I saw it on." }
  reckoning:
    label: The reckoning
    after: discovery
    window: [1, 12]
    when: [Dr Crane.place == court, finder.place == court, "hears(Ghost, court)"]
    at: court
    scene:
      - { speaker: finder, gesture: point, say: "Mr Lorimer is in the cellar, Doctor. He has been there since half past nine." }
      - { speaker: Dr Crane, text: Dr Crane does not turn a hair., say: "How dreadful. His heart, I expect. Who on earth told you to look?" }
      - { when: "happened(appear, Ghost, finder)", speaker: finder, say: "He did." }
      - { when: "not happened(appear, Ghost, finder)", speaker: finder, say: "Nobody. I saw a shape in the air, and I worked out the rest for myself." }
      - { when: world.evidence >= 3, speaker: Dr Crane, gesture: look_down, text: Dr Crane takes out a pen to write the certificate. His hand shakes so that green ink runs down his cuff., say: "Oh. Oh, I see." }
      - { when: world.evidence < 3, speaker: Dr Crane, gesture: shrug, say: "Then I hope that he will say so to the coroner. I don't believe you'll find anything else that does." }

directions:
  # Drawing the ghost towards a place, or driving him out of one.
  chime:
    label: The clock strikes
    class: proximity
    obtrusiveness: 0.5
    cooldown: 10
    when: [who == Ghost, where == hall]
    at: hall
    sound: [The clock in the hall strikes the quarter., The clock in the hall whirrs and strikes.]
  noise:
    label: A noise in another room
    class: proximity
    obtrusiveness: 1
    when: [who == Ghost, where != nowhere]
    at: where
    carries: 4
    sound:
      - { when: where == parlour, text: [A few notes sound on the parlour piano., A log falls in the parlour grate.] }
      - { when: where == taproom, text: [A tankard rolls across the taproom floor., A stool goes over in the taproom.] }
      - { when: where == kitchen, text: [A kettle starts to sing in the kitchen., A pan lid clatters in the kitchen.] }
      - { when: where == yard, text: The sea gate bangs in the yard. }
      - { when: where == library, text: A row of books slides over in the library. }
      - { otherwise: true, text: [A door slams in <where>., A board creaks loudly in <where>.] }
  lamp:
    label: A lamp burns brighter
    class: proximity
    obtrusiveness: 1
    with: { next: place }
    when: [who == Ghost, "next == towards(who, where)", next.light == lit]
    do: [next.light = bright]
    text: [A line of bright light shows under the door to <next>., The lamp in <next> flares up.]
  gutter:
    label: The lamp goes out
    class: proximity
    obtrusiveness: 3
    cooldown: 12
    when: [who == Ghost, who.place.light == lit, who.place != yard]
    do: [who.place.light = dark]
    text: The lamp gutters and goes out, and leaves you in the dark.
  # Bringing the scene to him instead.
  restless:
    label: Someone grows restless
    class: proximity
    obtrusiveness: 2
    with: { walker: character }
    when: [who == Ghost, walker.place == where, walker.errand != who.place, not who.place.locked]
    prefer: if(walker.seeks == nobody, 1, 0) + if(walker.guest, 0, 0.5)
    do: [walker.errand = who.place]
  adjourn:
    label: Two people take their talk elsewhere
    class: proximity
    obtrusiveness: 3
    with: { walker: character, companion: character }
    when: [who == Ghost, walker.place == where, companion.place == where, not who.place.locked]
    prefer: if(companion.seeks == walker, 2, 0) + if(walker == Maud, 1, 0)
    do: [walker.errand = who.place, companion.errand = who.place]
  drawn:
    label: Someone is drawn to the cold
    class: proximity
    obtrusiveness: 5
    with: { walker: character }
    when: [who == Ghost, walker.place == where, walker.seeks == nobody, left < 0]
    do: [walker.errand = nowhere, walker.seeks = Ghost]
  # Moving the living, by their own needs where that will do.
  thirst:
    label: A sudden thirst
    class: proximity
    obtrusiveness: 0.5
    when: [who != Ghost, who != Maud, where == taproom]
    do: [who.thirst = 10]
  shiver:
    label: A shiver
    class: proximity
    obtrusiveness: 0.5
    when: [who != Ghost, where == parlour]
    do: [who.cold = 10]
  stuffy:
    label: A need for air
    class: proximity
    obtrusiveness: 1
    when: [where == yard]
    goals: [{ for: who, goal: take_the_air }]
  errand:
    label: Something left in another room
    class: proximity
    obtrusiveness: 2
    cooldown: 1
    when: [who != Ghost, where != nowhere, not where.locked, who.errand != where]
    do: [who.errand = where]
    at: who.place
    text:
      - { when: [who == world.finder, "since(drift) <= 18"], text: "<who> seems to guess where you mean <who.them> to go." }
      - { when: [who == world.finder, "since(drift) > 18"], text: "<who> gives up waiting to be led, and decides to try <where>." }
      - { otherwise: true, text: ["<who> pats <who.their> pockets, and remembers something in <where>.", "<who> frowns, and glances towards <where>."] }
  # Clues.
  rustle:
    label: A clue makes a noise
    class: knowledge
    obtrusiveness: 1.5
    with: { source: object }
    when: [source.clue == fact, source.place != nowhere, source.place != who.place]
    at: source.place
    carries: 4
    sound:
      - { when: source == glass or source == bottle, text: Something made of glass rolls across the floor of <source.place>. }
      - { otherwise: true, text: [A window blows open in <source.place>. Something flaps in the draught., Something slides to the floor in <source.place>.] }
  tidy:
    label: Someone tidies a clue your way
    class: knowledge
    obtrusiveness: 3
    with: { source: object, helper: character }
    when: [source.clue == fact, source.holder == nobody, helper.place == source.place, source.place != who.place, helper != Dr Crane, helper.seeks == nobody, not who.place.locked]
    act: { action: fetch, roles: { agent: helper, thing: source } }
    do: [helper.errand = who.place]
  plain_sight:
    label: A clue catches the light
    class: knowledge
    obtrusiveness: 4
    cooldown: 0
    with: { source: object }
    when: [source.clue == fact, source.place == who.place, who.place.light != dark, left <= 0]
    do: ["knows(who, fact) = true", source.examined = true]
    text:
      - { when: fact == poison, text: "The light falls on <source>, and on a green stain. You know that smell: foxglove." }
      - { when: fact == forgery, text: "The light falls on <source>. There is your name, signing you out, in a green ink that you never used." }
      - { when: fact == theft, text: "The light falls on <source>. The Lifeboat Widows' Fund is £900 short, and its treasurer was to meet you here." }
      - { when: fact == same_hand, text: "The light falls on <source>, and on four words in green ink: “Hon. Treasurer, Widows' Fund.”" }
      - { when: fact == drops, text: "The light falls on <source>. A month's foxglove went to Number Two yesterday, and none is left." }
  memory:
    label: A memory comes back
    class: knowledge
    obtrusiveness: 8
    cooldown: 0
    when: [left <= 0]
    do: ["knows(who, fact) = true"]
    text:
      - { when: fact == poison, text: "All at once you can taste that brandy again, and the bitterness under it. Foxglove." }
      - { when: fact == forgery, text: "A picture comes to you from nowhere: a hand at the hall desk, signing your name in green ink." }
      - { when: fact == theft, text: "A column of figures swims up out of the dark. The Lifeboat Widows' Fund, £900 short, and a treasurer who was to meet you here." }
      - { when: fact == same_hand, text: "You suddenly see the treasurer's letters, as they lay on your desk in town. Every one was in green ink." }
      - { when: fact == drops, text: "You remember the door of Number Two ajar, and a hand shaking the last drop from a bottle of foxglove." }
  second_copy:
    label: Another clue, in a room not yet seen
    class: knowledge
    repair: true
    obtrusiveness: 1
    cooldown: 0
    with: { spare: object, spot: place }
    when: [spare.clue == fact, spare.place == nowhere, not spare.ruined, not spot.locked, spot != yard, "not knows(who, spot)"]
    prefer: 0 - distance(who, spot)
    do: [spare.place = spot]
  in_a_pocket:
    label: Another clue, in someone's hand
    class: knowledge
    repair: true
    obtrusiveness: 2
    cooldown: 0
    with: { spare: object, bearer: character }
    when: [spare.clue == fact, spare.place == nowhere, not spare.ruined, bearer != Dr Crane]
    prefer: 0 - distance(who, bearer)
    do: [spare.holder = bearer]
  # The murderer's nerve.
  butterfingers:
    label: The murderer drops something
    class: nerve
    obtrusiveness: 1.5
    when: [who.place != Ghost.place]
    at: who.place
    carries: 4
    sound: [A glass smashes in <who.place>. A man swears., A man's voice in <who.place> calls out sharply.]
  prowl:
    label: The murderer cannot sit still
    class: nerve
    obtrusiveness: 2.5
    when: [who.place != Ghost.place, not Ghost.place.locked]
    do: [who.errand = Ghost.place]
  reflection:
    label: The murderer sees you unbidden
    class: nerve
    obtrusiveness: 6
    when: [left <= 1]
    do: [who.shaken = true, who.errand = nowhere, who.seeks = Ghost]
    at: who.place
    text: <who> opens his watch, and sees your face in the lid, looking over his shoulder.
  # A guest's belief.
  second_sight:
    label: A guest sees you unbidden
    class: belief
    obtrusiveness: 6
    when: [left <= 1]
    do: [who.believes = true, who.errand = nowhere, who.seeks = Ghost]
    at: who.place
    text: <who> breathes out, and the mist of it hangs in the air in the shape of a man. It is your shape.
  # The key.
  hunch:
    label: A hunch about the key
    class: possession
    obtrusiveness: 3
    when: [thing.place != nowhere, thing.place != who.place, not thing.place.locked]
    do: [who.errand = thing.place]
    at: who.place
    scene:
      - { speaker: who, say: "I keep thinking of <thing.place>. Is that your doing, Mr Lorimer?" }
  spare_key:
    label: Somebody finds the spare key
    class: possession
    repair: true
    obtrusiveness: 3
    cooldown: 0
    with: { bearer: character }
    when: [bearer != Dr Crane, bearer != who]
    prefer: if(bearer == Maud, 9, 0) - distance(who, bearer)
    do: [thing.holder = bearer, bearer.errand = nowhere, bearer.seeks = who]

triggers:
  is_anybody_there:
    label: Someone speaks to the empty air
    on: idle
    after: 4
    times: 3
    with: { caller: character }
    when: ["distance(caller, self) <= 1", caller != Dr Crane, not self.place.locked, not done(ally)]
    do:
      - { when: caller.place != self.place, do: caller.place = self.place, text: "<caller> comes in, and stands listening." }
    scene:
      - { speaker: caller, say: ["Is somebody there? If you want something, you had better show me.", "There's a cold spot just here. It hasn't moved for ages.", "Whoever you are, the night won't last for ever."] }
  burning_the_evidence:
    label: A warning about the evidence
    on: reckless
    actions: destroy
    times: 2
    when: [world.evidence < 5, world.evidence >= 3]
    text:
      - { when: world.evidence == 4, text: "That was satisfying. It occurs to you that it may also have been evidence." }
      - { otherwise: true, text: "If you go on like this, there will be nothing left to show a jury." }
  the_glass:
    label: A hint about the glass
    on: stuck
    fact: poison
    after: 2
    times: 1
    with: { caller: character }
    when: [caller.place == self.place, caller != Dr Crane, done(overheard), glass.place == bedroom]
    scene:
      - { speaker: caller, say: "Did anyone bring the glass down from Number Four? I wonder whether he finished it." }
  not_a_poltergeist:
    label: A reminder of what you are here for
    on: out_of_role
    actions: chill
    after: 4
    times: 2
    hasten: true
    text:
      - You were an auditor, not a draught. There is a discrepancy in this house, and it is you.
      - Making people shiver is all very well, but it will not get you found.
  wrong_man:
    label: The wrong suspect
    on: wrong_goal
    actions: appear
    when: [done(suspicion), not Dr Crane.shaken]
    text:
      - There is fear in that face, but no guilt. Who was not at the card table?
      - Not this one. You want a man who knows his foxglove.

endings:
  justice:
    label: At rest
    when: [done(reckoning), world.evidence >= 3, world.worked_out >= 3]
    text: >-
      They search the house, and you have left them plenty to find. At dawn the constable walks over the causeway, and
      walks back with Dr Crane. <world.finder> stays behind a moment, and says goodbye to a patch of air a little to your
      left. The account balances. You close the book.
  unsigned:
    label: Solved without you
    when: [done(reckoning), world.evidence >= 3]
    text:
      - when: world.worked_out == 0
        text: >-
          At dawn the constable walks over the causeway, and walks back with Dr Crane. The papers give the credit to
          <world.finder>, and they are right. There were five clues in the house, and you did not find one of them for
          yourself. No auditor can sign for books that he has not examined, so you stay on in Number Four, wondering what
          you might have turned up.
      - otherwise: true
        text: >-
          At dawn the constable walks over the causeway, and walks back with Dr Crane. The papers give the credit to
          <world.finder>, and you can hardly complain. You made a start, but most of the clues had to be put under your
          nose. No auditor can sign for books that he has only dipped into, so you stay on in Number Four, going over
          what you missed.
  not_proven:
    label: Not proven
    when: [done(reckoning)]
    text: >-
      They search the house for proof, and find mostly what you have done to it. You get a decent grave, and <world.finder>
      brings flowers. Dr Crane gets the benefit of the doubt. He has years ahead of him, and you intend to be there for
      every night of them.
  found_too_late:
    label: One step behind
    when: [turns() >= 200, done(discovery)]
    text: Dawn comes, and the causeway with it. They have your body, but by the time that anyone thinks of the doctor his car is a speck on the mainland.
  the_tide:
    label: Out with the tide
    when: [turns() >= 200]
    text: >-
      At five a wheelbarrow creaks across the yard, and the sea gate opens and shuts. The papers say that a Mr Lorimer was
      drowned on the causeway. Guests at the Ferryman's Rest still complain of the cold in Number Four.

# Simulated players: `--set player.policy=explorer`. They go by what the ghost believes, and do not know the plot.
policies:
  explorer:
    pass: 0.2
    prefers:
      - { action: drift, weight: 1 }
      - { action: drift, when: "not knows(self, to)", weight: 4 }
      - { action: drift, when: "to == towards(self, heard(self))", weight: 12 }
      - { action: drift, when: to.light == bright or self.place.light == dark, weight: 5 }
      - { action: examine, weight: 15 }
      - { action: appear, weight: 0.7 }
      - { action: listen, weight: 0.2 }
      - { action: chill, weight: 0.1 }
  dawdler:
    pass: 6
    prefers:
      - { action: drift, weight: 0.3 }
      - { action: drift, when: "to == towards(self, heard(self))", weight: 8 }
      - { action: drift, when: to.light == bright or self.place.light == dark, weight: 4 }
      - { action: examine, weight: 2 }
      - { action: appear, weight: 0.3 }
      - { action: listen, weight: 0.2 }
  vandal:
    pass: 0.3
    prefers:
      - { action: destroy, weight: 15 }
      - { action: drift, weight: 1 }
      - { action: drift, when: "not knows(self, to)", weight: 2 }
      - { action: drift, when: "to == towards(self, heard(self))", weight: 4 }
      - { action: examine, weight: 1 }
      - { action: chill, weight: 1 }
      - { action: appear, weight: 1 }
      - { action: take, weight: 0.5 }

patterns:
  close_encounter:
    title: <guest> meets the ghost
    events:
      - {tags: haunting, roles: {agent: ghost}, text: There had been signs., quote: true}
      - {action: appear, roles: {agent: ghost, recipient: guest}}
  poltergeist:
    title: Things move by themselves
    events:
      - {action: take, roles: {agent: ghost, thing: keepsake}}
      - {action: put_down, roles: {agent: ghost, thing: keepsake}, text: It turned up again., quote: true}
  cold_spot:
    title: <guest> feels the cold
    within: 10
    events:
      - {action: chill}
      - {action: shudder, roles: {agent: guest}}

tests:
  a ghost who never moves is given the answer: {seeds: 0, always: {ending: unsigned}}
  a director who only reacts does as much: {seeds: 0, set: {director.mode: reactive}, always: {ending: unsigned}}
  so does a blind one: {seeds: 0, set: {director.mode: blind}, always: {ending: unsigned}}
  with nobody directing, the tide comes first: {seeds: 0, set: {director.mode: watch}, always: {ending: the_tide}}
  directions get an explorer to the end:
    seeds: 0..4
    player: explorer
    set: {director.mode: reactive}
    always: {until: done(reckoning)}
  a ghost who finds three clues is at rest:
    seeds: 0
    always: {ending: justice}
    inputs:
      - {step: 19, action: examine, roles: {agent: Ghost, thing: glass}}
      - {step: 37, action: drift, roles: {agent: Ghost, to: passage}}
      - {step: 49, action: drift, roles: {agent: Ghost, to: hall}}
      - {step: 55, action: drift, roles: {agent: Ghost, to: parlour}}
      - {step: 79, action: examine, roles: {agent: Ghost, thing: blotter}}
      - {step: 97, action: drift, roles: {agent: Ghost, to: library}}
      - {step: 103, action: examine, roles: {agent: Ghost, thing: ledger}}
