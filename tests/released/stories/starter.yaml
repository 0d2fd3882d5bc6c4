# A story to start from. Each character wants the room a certain way, and picks the action that gets them there.
format: 1
title: My Story
about: Two neighbours, one thin wall.
forces:
  propositions:
    Noise: {more: louder, less: quieter}
    Warmth: {more: friendlier, less: frostier}
  themes: [Personal]
  subject: the house

characters:
  Mabel:
    mind: forces
    pronouns: she
    ideals: {Personal: {Noise: 0.1, Warmth: 0.6}}
  Otto:
    mind: forces
    pronouns: he
    ideals: {Personal: {Noise: 0.9, Warmth: 0.8}}

# The agent is whoever acts, and the recipient is the one they act on.
actions:
  sing:
    roles: [agent, recipient]
    do: [agent.Noise += 0.2, recipient.Noise += 0.2]
    label: Sing at <recipient>
    recalled: sang at <recipient>
    text:
      - <agent> sings <recipient> all nine verses of a song about [subject].
      - <agent> begins to hum, and then, seeing <recipient>'s face, to yodel.
  hush:
    roles: [agent, recipient]
    do: [agent.Noise -= 0.2, recipient.Noise -= 0.2]
    label: Hush <recipient>
    recalled: hushed <recipient>
    say:
      - Some of us are trying to read about [subject], <recipient>.
      - Is that a tune, <recipient>, or are you hurt?

grammar:
  subject: [herring, the moon, a lost glove, drains]
