# Frozen: it uses every key of the affect mind, episodes, advice and lessons, and tests depend on its exact story.
format: 1
title: The Lost Ball
turns: random
language: { code: en, attempt: "{actor} cannot.", typing: { fillers: [erm], spellings: { tchr: teacher } } }
affect: { mood_influence: 0.2, effort: 40, coping: true }
attributes:
  has_ball: { start: false }
  hurt: { start: false }
  nerve: { range: [0, 5], start: 1 }
world:
  told: { start: false }
places:
  yard: { label: The playground, backdrop: playground }
  office: { backdrop: room }
characters:
  Jo:
    mind: affect
    pronouns: she
    start: { mood: -1 }
    sheet:
      appearance: small
      biography: New this term.
      traits: [shy, kind]
      quirks: hums
      occupation: pupil
      passions: [drawing, football]
      virtues: honest
      ties: { Max: next door }
    dispositions: { default: { half_life: 10 }, fear: { threshold: 0.5, half_life: 20 } }
    reactions:
      - { tags: [harm], when: recipient == self, desirability: -5, praiseworthiness: -4, like: -2, fear: 2 }
      - { action: grab, failed: true, desirability: -1 }
    tendencies:
      - { action: cry, emotion: distress, at_least: 5, rest: 8 }
      - { action: grab, emotion: anger, at_least: 9, when: self.nerve > 1, target: Max }
    goals:
      play:
        label: getting the ball back
        when: Max.has_ball
        succeed: self.has_ball
        fail: self.hurt
        importance: { success: 1 + self.nerve, failure: 2 }
        rest: 3
      get_help: { when: Ms Hill.present, succeed: world.told }
      stay_safe: { protect: not self.hurt, importance: { failure: 6 } }
    counts_on:
      - { action: agree, by: Max, chance: 0.4 }
  Max:
    mind: affect
    pronouns: he
    start: { has_ball: true }
    reactions:
      - { action: cry, desirability: 2, for_other: -4, other: agent }
  Ms Hill: { mind: affect, pronouns: she }
actions:
  tease:
    roles: [agent, recipient]
    only: Max
    tags: [harm]
    when: [recipient == Jo, not lately(tease)]
    urge: 1 + mood(agent) / 20 - witnessed(agent, tell)
    say: Go back to your <recipient.passions>, [name]!
  cry: { roles: agent, gesture: cry, text: <agent> cries. }
  breathe: { roles: agent, only: Jo, do: agent.nerve += 1, text: <agent> takes a breath. }
  grab:
    roles: [agent, recipient]
    tags: [rough]
    when: [recipient.has_ball, agent.nerve >= 2]
    provided: ["feels(agent, fear, recipient) < 9"]
    do:
      - { chance: 0.5, do: [agent.has_ball = true, recipient.has_ball = false], text: Got it! }
      - { chance: 0.3, do: agent.hurt = true }
    text: <agent> grabs at the ball of the boy from <agent.tie(recipient)>.
    fails: <recipient> has no ball.
  ask: { roles: [agent, recipient], only: Jo, expects: [agree, sneer], say: "Can I play?" }
  agree: { roles: [agent, recipient], urge: mood(agent) - 5, do: recipient.has_ball = true, say: Here. }
  sneer: { roles: [agent, recipient], say: No way. }
  tell:
    roles: [agent, recipient]
    when: recipient == Ms Hill
    tells: [Max.has_ball]
    do: world.told = true
    say: He has my ball.
grammar:
  name: [slowcoach, { text: weakling, when: lesson.rough }]
episodes:
  break:
    title: Break
    place: yard
    cast: [Jo, Max]
    times: 3
    weight: 2
    pause: 2
    do: [Jo.hurt = false, Jo.has_ball = false, Max.has_ball = true]
    opening: <Max> has the ball.
    cues:
      - { when: [elapsed() >= 2, "advised(Jo, tell_adult)"], chance: 0.9, do: Ms Hill.present = true, text: Ms Hill comes. }
    until: world.told
    steps: 6
    then: Jo.nerve -= 1
    closing: The bell rings.
  scuffle:
    place: office
    cast: [Ms Hill, Max]
    tags: [rough]
    when: ["worked(Jo, take_it) + failed(Jo, take_it) + gave_up(Jo, play) > 0", not during(scuffle)]
    priority: 1
    opening: They sit in silence.
    talk: false
talk:
  with: Jo
  place: office
  when: not wants(self, play)
  greet: Hello.
  ask: What should I do?
  ask_again: What else?
  leave: Bye.
  do_you_mean: Is it this?
  not_understood: I don't get it.
  about_themselves:
    - Please talk to <lesson.adult>.
    - { text: Please call <lesson.helpline>., when: lesson.helpline }
  synonyms:
    - [teacher, adult, grown up, miss, <Ms Hill>]
    - [grab, snatch, take]
advice:
  tell_adult:
    label: Tell a grown-up
    phrases: [tell a teacher, ask for help]
    goals: get_help
    text: You tell <self> to find someone.
    accept: OK.
    report: { worked: I told her!, failed: It went wrong., untried: Nobody came. }
  take_it:
    label: Take it back
    phrases: [grab the ball, snatch it]
    negated: leave_it
    tags: [rough]
    goals: play
    tendencies: grab
    refuse:
      - { when: "feels(self, fear) > 4", say: I'm too scared. }
      - { when: "failed(self, take_it) > 0", say: I tried that. }
    accept: I will.
    do: self.nerve += 1
    worked: self.has_ball
    report: { worked: I got it!, failed: It didn't work. }
  leave_it:
    label: Walk away
    phrases: [ignore him, don't listen, walk off]
    when: "refused(self, take_it) >= 0"
    accept: All right.
endings:
  helped: { when: world.told, text: Ms Hill sorts it out. }
  home: { when: played(break) > 5, text: Home time. }
measures:
  safe: world.told
  scenes: played()
lesson:
  adult: your teacher
  helpline: ""
  switches:
    rough: { label: Rough play, tags: [rough], on: true }
  aims: [Know whom to tell.]
  timing: [{ minutes: 5, activity: Watch Jo. }]
  questions: ["How did Jo feel?"]
  disclosure: Listen.
