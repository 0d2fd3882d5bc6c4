# Shakespeare's people and what they want, but not his plot. Iago has two goals, and finds his own way to them.
format: 1
include: society
title: Othello
about: Iago has been passed over, and means to ruin them all. You are Emilia, his wife. Can you stop him?

opening: >-
  Cyprus. The Turkish fleet has sunk, and the garrison has nothing to do but talk. Othello, the general, has just married
  Desdemona, and has made Cassio his lieutenant. Iago, who expected the post, is known to everyone as an honest man.

stage: {backdrop: yard}
director: {user: Emilia}
world: {length: {start: 100}, slain: {kind: character}}

characters:
  Othello:
    about: The general. He loves not wisely but too well, and thinks that men are honest who seem so.
    pronouns: he
    traits: [judge, jealous, honest]
    looks: {skin: dark, hair: black, hairstyle: short, beard: short, build: broad}
    relations:
      partner: Desdemona
      love: {Desdemona: 10}
      regard: {Desdemona: 9, Cassio: 6, Iago: 5}
      trust: {Iago: 0.85, Desdemona: 0.7, Emilia: 0.7}
    grammar: {talent: [courage, gift for command], work: dispatches, keepsake: seal ring}
  Desdemona:
    about: A senator's daughter, who left Venice for him. She cannot imagine being doubted.
    pronouns: she
    traits: [kind, honest, trusting]
    looks: {skin: fair, hair: blond, hairstyle: long, build: slim}
    relations: {partner: Othello, love: {Othello: 10}, regard: {Othello: 9, Cassio: 4, Emilia: 5}}
    grammar: {talent: [singing, sweet temper], work: embroidery, keepsake: handkerchief}
  Iago:
    about: Othello's ensign. Everybody trusts him.
    pronouns: he
    traits: [sly]
    goals: {divide: [Othello, Desdemona], ruin: Cassio}
    looks: {skin: olive, hair: black, hairstyle: short, beard: stubble, build: slim}
    relations: {partner: Emilia, regard: {Othello: -4, Cassio: -5}}
    grammar: {talent: [plain speaking, honesty], work: muster roll, keepsake: dagger}
  Cassio:
    about: The new lieutenant, with beautiful manners and no head for wine.
    pronouns: he
    traits: [proud, trusting]
    looks: {skin: tan, hair: brown, hairstyle: curly, beard: moustache}
    relations: {regard: {Othello: 6, Desdemona: 5}, trust: {Iago: 0.7}}
    grammar: {talent: [fine manners, head for strategy], work: maps, keepsake: glove}
  Emilia:
    about: Iago's wife, and Desdemona's attendant. She hears more than anyone supposes.
    pronouns: she
    traits: [nosy, honest]
    looks: {skin: olive, hair: auburn, hairstyle: bun, build: stocky}
    relations: {partner: Iago, regard: {Desdemona: 7, Iago: 3}}
    grammar: {talent: [good sense, sharp eyes], work: linen, keepsake: comb}
  Roderigo:
    about: A rich fool from Venice, who still hopes for Desdemona.
    pronouns: he
    traits: [trusting, romantic]
    looks: {skin: pale, hair: red, hairstyle: bob, build: slim, hat: cap}
    relations: {love: {Desdemona: 6}, regard: {Othello: -2, Iago: 4}}
    grammar: {talent: [generosity, taste in hats], work: letters, keepsake: jewel}

grammar:
  prize: the lieutenancy
  time_up: the ship from Venice comes in
  group: this garrison
  place: [on the ramparts, by the well, under the lemon trees, at the harbour steps, in the guardroom, by the citadel gate]
  topic: [the Turkish fleet, the heat, the news from Venice, the island's wine, the soldiers' pay, the state of the walls]
  chore: [counting the powder kegs, the letters to the Senate, setting the watch, unpacking the ship's chests]
  treat: [a cup of wine, a handful of figs, a pomegranate]
  offence: got drunk on watch

actions:
  kill:
    roles: [agent, recipient]
    provided: ["partner(agent, recipient)", "jealousy(agent, recipient) >= 7", "regard(agent, recipient) <= -9"]
    urge: 8 * agent.temper - 2
    do:
      - world.slain = recipient
      - recipient.present = false
      - text: <recipient> swears that it is not so, and begs for half an hour. <agent> puts out the light.
    gesture: grab
    label: Kill <recipient>
    text: That night <agent> stands for a long time by the bed where <recipient> is sleeping, and then wakes <recipient.them>.
    say: "<if(believes(agent, affair, recipient) >= 0.5, tale_of(agent, affair, recipient), tale_of(agent, affair, anyone, recipient))>. [Say your prayers|I loved you, and I cannot bear it]."

endings:
  # Nobody here is after a post or free to marry, so these of the pack's could never come.
  hollow_prize: ~
  stolen_prize: ~
  fair_prize: ~
  love_match: ~
  tragedy:
    label: Tragedy
    when: world.slain != nobody
    text: >-
      <world.slain> is dead, and was never anything but true. By the time that anyone compares what they were told, and by whom,
      it is too late.

tests:
  left to themselves, it is often a tragedy: {seeds: 0..39, player: own, share: {ending: tragedy, at_least: 0.2, at_most: 0.8}}
  it takes Iago to make one: {seeds: 0..19, player: own, set: {characters.Iago.goals: ~}, share: {ending: tragedy, at_most: 0.05}}
