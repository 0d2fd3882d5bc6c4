format: 1
title: The Lamp
turns: round_robin
opening: A wild night at the lighthouse. The ferry is due, with the island's cheese.

director:
  kind: ddm
  user: Wren
  measure: fear - joy
  arc: [[0, 0], [5, -3], [11, 8]]
player: { policy: own }

world:
  lit: { start: true }
attributes:
  has_matches: { start: false }
  upstairs: { start: false }

characters:
  Barnaby:
    mind: affect
    pronouns: he
    start: { has_matches: true }
  Wren:
    mind: affect
    pronouns: she
    reactions:
      - { action: reminisce, fear: 3 }
      - { action: open_window, fear: 6 }
      - { action: fuss, desirability: 2 }
    tendencies:
      - { action: hum, emotion: fear, at_least: 3.5 }
    goals:
      save_the_ferry:
        label: lighting the lamp
        succeed: world.lit
        importance: { success: 8 }

actions:
  reminisce:
    recalled: told another of his stories
    roles: [agent]
    only: Barnaby
    urge: 1
    say:
      - It was on a night like this that we lost the Prudence.
      - The last apprentice went out to look at a wave. We still get his post.
      - That knocking is only the drowned. They never stay long.
      - I have seen the sea come in at that window and leave with the piano.
      - They say the rocks move about after dark. I say let them.
      - My father kept this light for forty years, and some nights he still does.
  fret:
    roles: [agent]
    only: Wren
    urge: 1
    say:
      - Is it meant to sway like this?
      - The advertisement said there would be puffins.
      - Does it ever just drizzle?
      - I could have been a dentist.
  hum:
    roles: [agent]
    text: <agent> hums a [hymn|polka|sea shanty], rather fast.
  fuss:
    roles: [agent]
    only: Barnaby
    urge: 1
    text:
      - <agent> puts the cocoa on.
      - <agent> knits Wren a sock. It is a start.
      - <agent> turns the shipwreck calendar to face the wall.
      - <agent> lifts the cat out of the good chair, and offers Wren both.
  open_window:
    roles: [agent]
    only: Barnaby
    once: true
    urge: 2
    do: world.lit = false
    text: <agent> opens a window to see how bad it is. Far above, the great lamp goes out.
  borrow:
    roles: [agent, recipient]
    when: [recipient.has_matches, not agent.upstairs]
    do: [agent.has_matches = true, recipient.has_matches = false]
    text: <agent> fishes the matches out of <recipient>'s cardigan.
  climb:
    roles: [agent]
    do: agent.upstairs = true
    text: <agent> runs up all two hundred and twelve stairs.
  light:
    roles: [agent]
    when: [agent.has_matches, agent.upstairs]
    do:
      - { chance: 0.5, do: world.lit = true, text: The wick catches! }
    text: <agent> strikes a match.

endings:
  saved:
    when: [world.lit, times(light) >= 1]
    text: The beam swings out, and the ferry toots. There will be cheese for breakfast.
  lost:
    when: [not world.lit, times(light) >= 2]
    text: That was the last one. The ferry sails past in the dark, and the cheese goes to Norway.
