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
attempt: "{actor} tries, but cannot."
