# English, in the form of a scenario's `language` key. Other languages start from its pronouns and quotation marks.
quotes: ["“", "”"]
pronouns:
  they: { they: they, them: them, their: their, theirs: theirs, themself: themself, plural: true }
  he: { they: he, them: him, their: his, theirs: his, themself: himself }
  she: { they: she, them: her, their: her, theirs: hers, themself: herself }
  it: { they: it, them: it, their: its, theirs: its, themself: itself }
article:
  usual: a
  other: an
  before: [a, e, i, o, u, heir, honest, honor, honour, hour, "8", "11", "18", unid, unim, unin, onerous, usher]
  except: [eu, ewe, once, one, ubiq, uk, unanim, uni, ura, uri, usa, use, usu, ute, uti, uto]
speech:
  says: says {speaker}
  asks: asks {speaker}
  says_to: "{speaker} tells {listener}"
  asks_to: "{speaker} asks {listener}"
abbreviations: [Mr, Mrs, Ms, Dr, St, Prof]
possessive: "'s"
nobody: nobody
attempt: "{actor} tries, but cannot."
