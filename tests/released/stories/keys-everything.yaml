# Every key of format 1. This is its frozen sample: it has to keep opening, and keep telling the same story.
format: 1
title: Everything
about: A little of everything.
language: { code: en-GB, pronouns: { xe: { they: xe, them: xem, their: xyr, theirs: xyrs, themself: xemself } } }
turns: random
player: { policy: random }
forces:
  propositions: { Energy: { more: livelier, less: calmer }, Spite }
  themes: [Personal, Elite]
  subject: the room
  friction: 0.1
  witness: 0.5
  choice: forces
  ties: random
  repeat_penalty: 0.01
  bond: 0.2
attributes:
  purse: { range: [0, 100], start: 20 }
  posture: { one_of: [standing, sitting], start: sitting }
relations:
  trust: { range: [-10, 10], start: 0 }
  mother: { start: false }
world:
  servings: { range: [0, 4], start: 4 }
  secret_out: { start: false }
stage:
  backdrop: garden
  table: true
  sitting: self.posture == sitting
  props: [{ shape: jug, held_by: self.purse > 50, amount: world.servings / 4 }]
opening: "[weather] [Ada.oath]!"
characters:
  Ada:
    mind: forces
    about: First.
    pronouns: she
    looks: { hat: cap }
    ideals: { Personal: { Energy: 1, Spite: { at_least: 0.6 } }, Elite: { Energy: 0.8 } }
    hostility: { Aunt May: 0.6 }
    relations: { mother: Aunt May, trust: { You: 3 } }
    grammar: { oath: [Drat, "Says <self>"] }
  Aunt May:
    mind: forces
    pronouns: xe
    ideals: { Personal: { Energy: { at_most: 0.2 }, Spite: 0 } }
    start: { purse: 80, Energy: 0.9 }
  You: { mind: player }
actions:
  insult:
    roles: [agent, recipient]
    tags: [harm]
    when: [agent.posture == sitting, trust(agent, recipient) < 2]
    do:
      - recipient.Spite += 0.2 * agent.Energy
      - trust(recipient, agent) -= 1
      - { chance: 0.3, do: [recipient.posture = standing], text: <recipient> <recipient.stands/stand> up. }
    cooldown: 1
    gesture: point
    label: Insult <recipient>
    recalled: insulted <recipient>
    say: What <a> [adjective] fool you are, <recipient.name>!
  ask:
    roles: [agent, recipient]
    pick: { topic: [work, { word: the_house, when: recipient == Aunt May }] }
    expects: [deflect, confess]
    urge: 0.02 * min(since(ask), 5)
    lines:
      - { text: "<agent> leans [in|over].", say: How is <topic>? }
      - { when: "rivals(agent, recipient)", weight: 3, lines: [{ say: "[Oath]! And <topic>?" }] }
  deflect:
    roles: [agent]
    do: [agent.Energy *= 0.5]
    text: [{ by: Ada, text: Ada shrugs. }, { otherwise: true, text: <agent.They> would rather not. }]
  confess:
    roles: [agent, recipient]
    only: Aunt May
    once: true
    when: [topic == the_house, times(harm) > 1]
    urge: 1
    do: [world.secret_out = true]
    say: I sold it.
  serve:
    roles: [agent, recipient, other]
    when: [world.servings > 0, recipient.purse >= other.purse]
    do: [world.servings -= 1, agent.Energy += 0.2, { when: conflict(other) > 0.1, do: other.Spite -= 0.1 }]
    text: <agent> serves <recipient>, and not <other>. <world.servings> left.
  leave:
    roles: [agent]
    when: [world.secret_out, last.actor != agent]
    do: [agent.present = false]
grammar:
  weather: [Rain., Sun.]
  oath: Honestly
  adjective: [odd, "very [adjective]", { text: penniless, when: [recipient.purse < 30] }]
endings:
  gone: { label: Gone, when: [not Ada.present or not Aunt May.present], text: "[weather]" }
