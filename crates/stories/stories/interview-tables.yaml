# Tables 1 and 2 of Weallans, Louchart and Aylett (2012). Backstage at step 1 shows both.
format: 1
title: The Interview, by the Book
about: >-
  The worked example of the drama manager's paper. Take one step and look backstage, to see eight questions, a shortlist
  of three, and why the easy one about teamwork is asked.
turns: round_robin

# Each action should give the candidate a distress of 3.
director: {kind: ddm, user: Dot, measure: distress, slope: medium}
# As in the paper, the candidate's own mind stands in for a player.
player: {policy: own}
affect: {mood_influence: 0}

world:
  powers: {one_of: [unasked, easy, hard]}
  attitude: {one_of: [unasked, easy, hard]}
  teamwork: {one_of: [unasked, easy, hard]}
  background: {one_of: [unasked, easy, hard]}
  # What the last question is waiting for.
  awaited: {one_of: [question, comment, answer]}

stage: {backdrop: office, table: true}

opening: Dot would like to be a superhero. Major Incident has four things to ask her, and Umbrage has views.

characters:
  Major Incident:
    mind: affect
    about: Has to ask about four subjects, and may go easy or hard on each.
    pronouns: he
    looks: {skin: fair, hair: blond, hairstyle: short, beard: moustache, build: broad, hat: helmet}
    # He offers the next step of every intention.
    goals:
      powers_easy:
        label: going easy on powers
        when: [world.powers == unasked, world.awaited == question]
        succeed: [world.powers == easy]
        fail: [world.powers == hard]
        importance: {success: 3}
      powers_hard:
        label: going hard on powers
        when: [world.powers == unasked, world.awaited == question]
        succeed: [world.powers == hard]
        fail: [world.powers == easy]
        importance: {success: 3}
      attitude_easy:
        label: going easy on attitude
        when: [world.attitude == unasked, world.awaited == question]
        succeed: [world.attitude == easy]
        fail: [world.attitude == hard]
        importance: {success: 3}
      attitude_hard:
        label: going hard on attitude
        when: [world.attitude == unasked, world.awaited == question]
        succeed: [world.attitude == hard]
        fail: [world.attitude == easy]
        importance: {success: 3}
      teamwork_easy:
        label: going easy on teamwork
        when: [world.teamwork == unasked, world.awaited == question]
        succeed: [world.teamwork == easy]
        fail: [world.teamwork == hard]
        importance: {success: 3}
      teamwork_hard:
        label: going hard on teamwork
        when: [world.teamwork == unasked, world.awaited == question]
        succeed: [world.teamwork == hard]
        fail: [world.teamwork == easy]
        importance: {success: 3}
      background_easy:
        label: going easy on background
        when: [world.background == unasked, world.awaited == question]
        succeed: [world.background == easy]
        fail: [world.background == hard]
        importance: {success: 3}
      background_hard:
        label: going hard on background
        when: [world.background == unasked, world.awaited == question]
        succeed: [world.background == hard]
        fail: [world.background == easy]
        importance: {success: 3}
  Umbrage:
    mind: affect
    about: Softens a question if he pities the candidate, and hardens it if he thinks that she is being let off.
    pronouns: he
    looks: {skin: pale, hair: black, hairstyle: long, beard: stubble, build: slim, hat: hood}
    dispositions: {default: {half_life: 1}}
    reactions:
      - {action: teamwork_easy, praiseworthiness: -4}
      - {action: powers_easy, praiseworthiness: -4}
      - {action: attitude_easy, praiseworthiness: -4}
      - {tags: [question], desirability: -4, for_other: -4, other: recipient}
    tendencies:
      - {action: soften, emotion: pity, target: Dot, rest: 0}
      - {action: harden, emotion: reproach, target: Dot, rest: 0}
  Dot:
    mind: affect
    about: The candidate, and the Virtual User.
    pronouns: she
    looks: {skin: brown, hair: black, hairstyle: curly, glasses: round}
    dispositions: {default: {half_life: 3}}
    reactions:
      - {action: powers_easy, desirability: 6}
      - {action: powers_hard, desirability: 3}
      - {action: attitude_easy, desirability: 3}
      - {action: attitude_hard, desirability: -3}
      - {action: teamwork_easy, desirability: -3}
      - {action: teamwork_hard, desirability: -6}
      - {action: background_easy, desirability: -3}
      - {action: background_hard, desirability: -6}
      - {action: soften, desirability: 3}
      - {action: harden, desirability: -3}

actions:
  powers_easy:
    label: Powers, easy
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.powers == unasked, world.awaited == question]
    do: [world.powers = easy, world.awaited = comment]
    say: What can you do?
  powers_hard:
    label: Powers, hard
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.powers == unasked, world.awaited == question]
    do: [world.powers = hard, world.awaited = comment]
    say: Could you find the end of a roll of tape in the dark, under fire?
  attitude_easy:
    label: Attitude, easy
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.attitude == unasked, world.awaited == question]
    do: [world.attitude = easy, world.awaited = comment]
    say: Are you in favour of justice?
  attitude_hard:
    label: Attitude, hard
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.attitude == unasked, world.awaited == question]
    do: [world.attitude = hard, world.awaited = comment]
    say: What is the worst thing that you have ever enjoyed?
  teamwork_easy:
    label: Teamwork, easy
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.teamwork == unasked, world.awaited == question]
    do: [world.teamwork = easy, world.awaited = comment]
    say: Do you get on with people?
  teamwork_hard:
    label: Teamwork, hard
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.teamwork == unasked, world.awaited == question]
    do: [world.teamwork = hard, world.awaited = comment]
    say: Which of us would you leave behind in a volcano?
  background_easy:
    label: Background, easy
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.background == unasked, world.awaited == question]
    do: [world.background = easy, world.awaited = comment]
    say: Where did you go to school?
  background_hard:
    label: Background, hard
    roles: [agent, recipient]
    only: Major Incident
    tags: [question]
    when: [recipient == Dot, world.background == unasked, world.awaited == question]
    do: [world.background = hard, world.awaited = comment]
    say: What have you been doing for the last three years?
  soften:
    label: Soften the question
    roles: [agent, recipient]
    only: Umbrage
    when: [world.awaited == comment]
    do: [world.awaited = answer]
    gesture: offer
    say:
      - A rough idea will do.
      - You may lie. We all did.
      - He does not listen to the answers.
      - There is no hurry. I have brought a flask.
  harden:
    label: Harden the question
    roles: [agent, recipient]
    only: Umbrage
    when: [world.awaited == comment]
    do: [world.awaited = answer]
    gesture: lean_in
    say:
      - Give dates. Give witnesses.
      - Bear in mind that I have read your diary.
      - In six words, none of them 'passionate'.
  answer:
    label: Answer
    roles: [agent]
    only: Dot
    when: [world.awaited != question]
    urge: 1
    do: [world.awaited = question]
    text:
      - Dot says something, and hears herself still saying it.
      - Dot gives the answer that she practised, to a different question.
      - Dot answers, mostly with her hands.
      - Dot says that it depends, and hopes that nobody asks on what.

endings:
  asked:
    label: No further questions
    when: [times(answer) == 4]
    text: They will let her know. It has been a mildly stressful interview, exactly as ordered.

tests:
  the easy question about teamwork comes first: {seeds: 0, steps: 1, always: {until: world.teamwork == easy}}
  it is then made harder: {seeds: 0, steps: 2, always: {until: happened(harden)}}
  all four questions are asked: {seeds: 0..9, always: {ending: asked}}
