# English, in the form of a scenario's `language` key. Other languages start from its pronouns and quotation marks.
quotes: ["“", "”"]
pronouns:
  they: { they: they, them: them, their: their, theirs: theirs, themself: themself, plural: true }
  he: { they: he, them: him, their: his, theirs: his, themself: himself }
  she: { they: she, them: her, their: her, theirs: hers, themself: herself }
  it: { they: it, them: it, their: its, theirs: its, themself: itself }
article: { usual: a, other: an }
speech:
  says: says {speaker}
  asks: asks {speaker}
  says_to: "{speaker} tells {listener}"
  asks_to: "{speaker} asks {listener}"
# A name follows those that have a capital, and the same sentence follows the others.
abbreviations:
  [Mr, Mrs, Ms, Mx, Messrs, Mme, Mlle, Dr, Prof, St, Mt, Ft, Rev, Revd, Fr, Sr, Jr, Hon, Gov, Sen, Rep, Pres, Cllr, Adm, Brig, Capt,
  Cdr, Cmdr, Col, Cpl, Det, Gen, Insp, Lt, Maj, Pte, Pvt, Sgt, Supt, approx, cf, e.g, i.e, viz, vs]
possessive: "'s"
nobody: nobody
someone: someone
and: and
me: { they: I, them: me, their: my, theirs: mine, themself: myself }
you: { they: you, them: you, their: your, theirs: yours, themself: yourself, plural: true }
numbers:
  [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen,
  eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine,
  thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six, thirty-seven, thirty-eight, thirty-nine,
  forty, forty-one, forty-two, forty-three, forty-four, forty-five, forty-six, forty-seven, forty-eight, forty-nine,
  fifty, fifty-one, fifty-two, fifty-three, fifty-four, fifty-five, fifty-six, fifty-seven, fifty-eight, fifty-nine,
  sixty, sixty-one, sixty-two, sixty-three, sixty-four, sixty-five, sixty-six, sixty-seven, sixty-eight, sixty-nine,
  seventy, seventy-one, seventy-two, seventy-three, seventy-four, seventy-five, seventy-six, seventy-seven, seventy-eight, seventy-nine,
  eighty, eighty-one, eighty-two, eighty-three, eighty-four, eighty-five, eighty-six, eighty-seven, eighty-eight, eighty-nine,
  ninety, ninety-one, ninety-two, ninety-three, ninety-four, ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine]
plurals:
  { _: s, s: ses, x: xes, z: zes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, oy: oys, uy: uys, ife: ives, lf: lves, eaf: eaves,
  oaf: oaves, arf: arves, thief: thieves, ato: atoes, hero: heroes, echo: echoes, sis: ses, man: men, human: humans, child: children,
  person: people, foot: feet, tooth: teeth, goose: geese, mouse: mice, sheep: sheep, fish: fish, deer: deer, 
  monarch: monarchs, stomach: stomachs, quiz: quizzes }
attempt: "{actor} tries, but cannot."
accept: "Yes"
decline: "No"
go_on: Go on as {name}
# The rest of `typing` is in `en-typing.yaml`.
typing:
  replies:
    do_you_mean: Do you mean this?
    not_understood: I didn’t understand. Can you say it another way?
    about_themselves: That sounds hard, and you deserve help.
    not_on_offer: I can’t do that one just now. Have you got another idea?
    cruel: Words like that can hurt. Let’s find an idea that keeps everyone safe.
    unsure: That’s OK. It’s hard to know. You could pick one of these ideas.
    friendly: Thanks for being here. It helps. What do you think I should do?
    # This follows every other.
    tell: No person reads what you type. If you or someone you know is sad or not safe, please tell {adult}.
    helpline: You can also get in touch with {helpline}.
    # If the lesson names nobody.
    adult: a grown-up you trust
