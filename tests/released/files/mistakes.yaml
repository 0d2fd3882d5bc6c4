format: 1
title: Mistakes
forces: {propositions: [Energy], themes: [Personal], friction: 2}
characters: {Ada: {mind: forces}}
actions:
  sing: {roles: [agent], do: agent.Enrgy += 0.1, txt: <agent> sings.}
