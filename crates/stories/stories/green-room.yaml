# Seven people and some nouns. Every action and every line of dialogue comes from the `society` pack.
format: 1
include: society
title: The Green Room
about: An amateur company, in the week before the lead is cast. Three of them want it, and one will say anything.

opening: >-
  The Netherby Players have the village hall for one more week, and on Friday Margaret will cast the lead. Vivian has always
  had it. Tom and Priya both think that it is time for a change.

world: {length: {start: 120}}
news: {mistakes: 0.03}
# Nobody directs it, unless you switch the drama manager on in Backstage. This is the arc that it would aim for.
director: {measure: distress - joy, arc: [[0, 0], [25, -2], [60, 3], [95, 6], [120, -2]], shortlist: 1, in_a_row: 2}

characters:
  Margaret:
    about: The director. She believes that she is an excellent judge of character.
    pronouns: she
    traits: [judge, trusting]
    looks: {skin: fair, hair: grey, hairstyle: bob, build: broad, age: old, glasses: round}
    relations: {regard: {Vivian: 2, Tom: 3, Priya: 3}}
    grammar: {talent: [eye for a stage picture, way with actors], work: prompt book, keepsake: stopwatch}
  Vivian:
    about: Leading lady for eleven years, and not about to stop.
    pronouns: she
    traits: [sly, proud]
    goals: {get_post: {}}
    looks: {skin: pale, hair: auburn, hairstyle: bun, build: slim}
    relations: {partner: Gerald, love: {Gerald: 5}, regard: {Gerald: 4, Priya: -2, Tom: -1}}
    grammar: {talent: [stage presence, diction], work: costume, keepsake: brooch}
  Tom:
    about: A plumber with a fine voice and a short fuse.
    pronouns: he
    traits: [fiery, ambitious]
    goals: {get_post: {}}
    looks: {skin: tan, hair: brown, hairstyle: short, beard: stubble, build: stocky}
    relations: {love: {Priya: 4}, regard: {Vivian: -1}}
    grammar: {talent: [singing voice, comic timing], work: costume, keepsake: lucky coin}
  Priya:
    about: New this year, and better than she knows.
    pronouns: she
    traits: [honest, kind]
    goals: {get_post: {}}
    looks: {skin: brown, hair: black, hairstyle: long, build: slim}
    relations: {regard: {Owen: 2, Bea: 2}}
    grammar: {talent: [way with a speech, stillness on stage], work: script, keepsake: bracelet}
  Owen:
    about: Does the lights, and has been trying to speak to Priya since September.
    pronouns: he
    traits: [shy, romantic]
    goals: {win: Priya}
    looks: {skin: dark, hair: black, hairstyle: curly, build: slim, glasses: square}
    relations: {love: {Priya: 7}, regard: {Priya: 6}}
    grammar: {talent: [touch with a spotlight, patience], work: lighting plan, keepsake: penknife}
  Bea:
    about: Runs the wardrobe, where one hears everything.
    pronouns: she
    traits: [nosy, joker]
    goals: {find_out: {}}
    looks: {skin: olive, hair: red, hairstyle: curly, build: stocky}
    relations: {regard: {Priya: 3, Vivian: -1}}
    grammar: {talent: [way with a needle, memory], work: sewing, keepsake: silver thimble}
  Gerald:
    about: Vivian's husband, and the treasurer. The accounts do not quite add up.
    pronouns: he
    traits: [jealous, wary]
    goals: {keep_secret: {}}
    past: [{action: offend, seen_by: Bea, text: "Last month Gerald [agent.offence]. He does not know that Bea saw."}]
    looks: {skin: fair, hair: white, hairstyle: bald, beard: moustache, build: medium, age: old}
    relations: {partner: Vivian, love: {Vivian: 8}, regard: {Vivian: 6}}
    grammar: {talent: [head for figures, steadiness], work: account book, keepsake: fountain pen, offence: dipped into the raffle money}

grammar:
  prize: the lead
  time_up: Friday comes
  group: this company
  place: [in the wings, by the tea urn, behind the scenery, in the props cupboard, by the costume rail, on the back stairs, under the exit sign, near the piano]
  topic: [the second act, the ticket sales, the state of the curtains, the hall's heating, the poster, the cuts to the script, last year's review, the wobbly staircase]
  chore: [stacking the chairs, painting the backcloth, folding the programmes, washing the cups, sorting the hats, shifting the piano]
  treat: [a cup of tea, the last custard cream, a slice of lemon cake, a throat sweet]
  offence: [secretly auditioned for the Operatic Society]

# The lead is always cast, so this ending of the pack's could never come.
endings: {life_goes_on: ~}

tests:
  the winner often has lied: {seeds: 0..39, share: {ending: stolen_prize, at_least: 0.02, at_most: 0.45}}
  someone honest can win: {seeds: 0..39, share: {ending: fair_prize, at_least: 0.02, at_most: 0.45}}
  someone can be driven out on a lie: {seeds: 0..39, share: {ending: scapegoat, at_least: 0.02, at_most: 0.45}}
  Vivian nearly always lies: {seeds: 0..19, share: {until: "happened(lie, Vivian)", at_least: 0.75}}
  Priya never does: {seeds: 0..19, never: {until: "happened(lie, Priya)"}}
  a lie can be exposed: {sometimes: {pattern: exposed}}
