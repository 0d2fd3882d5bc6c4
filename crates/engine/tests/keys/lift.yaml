# The pack that includer.yaml includes.
format: 1
title: A Pack
opening: The lift stops.
characters: {Ada: {mind: affect}}
actions:
  sigh: {roles: [agent], tags: [harm]}
  hum: {roles: [agent]}
patterns:
  sighing: {events: [{action: sigh}]}
