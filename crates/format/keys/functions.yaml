# The functions that an expression can call. README.md says how an entry is written.

min():
  takes: [number, number]
  gives: number
  title: Numbers
  help: The smaller of two numbers.
  example: min(agent.purse, 10)
max():
  takes: [number, number]
  gives: number
  title: Numbers
  help: The larger of two numbers.
  example: max(agent.purse, 10)
abs():
  takes: [number]
  gives: number
  title: Numbers
  help: A number without its sign.
  example: abs(trust(agent, recipient))
if():
  takes: [flag, value, value]
  gives: value
  title: Numbers
  help: The second value if the condition holds, and otherwise the third.
  example: if(agent.hurt, 5, 1)

happened():
  takes: [deed, anyone?, anyone?]
  gives: flag
  title: Looking back
  help: >-
    Whether that action, or any with that tag, has been done: by the first character, and to the second. Looking back costs the
    same however long the story has run.
  example: happened(tease, anyone, agent)
times():
  takes: [deed, anyone?, anyone?]
  gives: number
  title: Looking back
  help: How often it has been done.
  example: times(tease, agent)
since():
  takes: [deed, anyone?, anyone?]
  gives: number
  title: Looking back
  help: How many steps ago it was last done, or 1,000,000,000 if it never was. A town counts years.
  example: since(harm)
lately():
  takes: [deed, anyone?, anyone?]
  gives: flag
  title: Looking back
  help: Whether it has been done since the latest episode opened.
  example: lately(tease, agent, recipient)

conflict():
  takes: [character]
  gives: number
  title: Rivals and friends
  help: How far a `forces` mind is from its ideals, from 0 to 1.
  example: conflict(agent)
hostility():
  takes: [character, character]
  gives: number
  title: Rivals and friends
  help: >-
    What the first holds against the second. It is above 0 for a grudge, and below 0 for goodwill. For an `affect` mind it is
    their ill feeling less their good feeling, from −1 to 1.
  example: hostility(agent, recipient)
rivals():
  takes: [character, character]
  gives: flag
  title: Rivals and friends
  help: Whether their two hostilities add up to `forces.bond` or more.
  example: rivals(agent, recipient)
friends():
  takes: [character, character]
  gives: flag
  title: Rivals and friends
  help: Whether their two hostilities add up to minus `forces.bond` or less.
  example: friends(agent, recipient)
rival():
  takes: [character]
  gives: character
  title: Rivals and friends
  help: Their biggest rival among those present, or `nobody`.
  example: rival(agent)
friend():
  takes: [character]
  gives: character
  title: Rivals and friends
  help: Their closest friend among those present, or `nobody`.
  example: friend(agent)

mood():
  takes: [character]
  gives: number
  title: Feelings and goals
  help: Their mood, from −10 to 10.
  example: mood(agent)
feels():
  takes: [character, emotion, anyone?]
  gives: number
  title: Feelings and goals
  help: How strongly they feel that emotion, from 0 to 10, and towards the other character if one is given.
  example: feels(agent, anger, recipient)
wants():
  takes: [character, goal]
  gives: flag
  title: Feelings and goals
  help: Whether they are pursuing that goal now.
  example: wants(agent, get_help)
gave_up():
  takes: [character, goal]
  gives: number
  title: Feelings and goals
  help: How often they have given that goal up.
  example: gave_up(agent, get_help)
witnessed():
  takes: [character, deed]
  gives: number
  title: Feelings and goals
  help: How often an `affect` mind has seen that action, or one with that tag.
  example: witnessed(agent, harm)

how_many():
  takes: [each_flag]
  gives: number
  title: The whole cast
  help: >-
    For how many of those present a condition holds. In it, `each` stands for each of them in turn.
  example: how_many(each.hurt)
total():
  takes: [each_number]
  gives: number
  title: The whole cast
  help: >-
    The sum of a number over those present.
  example: total(trust(each, agent))
most():
  takes: [each_number]
  gives: character
  title: The whole cast
  help: >-
    The one present for whom a number is highest, or the first of those who tie.
  example: most(each.purse)
is():
  takes: [character, trait]
  gives: flag
  title: The whole cast
  help: >-
    Whether they have that trait.
  example: is(agent, shy)
the():
  takes: [trait]
  gives: character
  title: The whole cast
  help: >-
    The first character who has that trait, or `nobody`.
  example: the(shy)
has_goal():
  takes: [character, goal]
  gives: flag
  title: The whole cast
  help: >-
    Whether that is one of their goals, whether or not they are pursuing it now.
  example: has_goal(agent, get_help)

believes():
  takes: [character, tale_or_deed, anyone?, anyone?]
  gives: number
  title: Tales and beliefs
  help: >-
    Their credence in a tale, from 0 to 1. With an action or a tag in place of the tale, it is the highest among the claims that
    it was done: by the first character, and to the second.
  example: believes(agent, steal, recipient, anyone)
tale_of():
  takes: [character, deed, anyone?, anyone?]
  gives: tale
  title: Tales and beliefs
  help: >-
    The tale of that kind that they believe and that is most salient to them, if there is one. One that names its actor comes
    before one that does not.
  example: tale_of(agent, steal, anyone, agent)
source():
  takes: [character, knowable]
  gives: character
  title: Tales and beliefs
  help: >-
    Who first told them a tale or a fact, or `nobody`.
  example: source(agent, tale_of(agent, steal))
salience():
  takes: [character, tale]
  gives: number
  title: Tales and beliefs
  help: >-
    How much a tale is worth telling to them now: its `news`, times how near it touches them, fading to 0 as it goes stale.
  example: salience(agent, tale_of(agent, steal))
is_about():
  takes: [tale, deed]
  gives: flag
  title: Tales and beliefs
  help: >-
    Whether a tale claims that action, or one with that tag.
  example: is_about(tale_of(agent, steal), harm)
is_false():
  takes: [tale]
  gives: flag
  title: Tales and beliefs
  help: >-
    Whether what a tale claims has never happened. To a mind, it is whether they disbelieve it.
  example: is_false(tale_of(agent, steal))
began():
  takes: [character, tale]
  gives: character
  title: Tales and beliefs
  help: >-
    With whom their version of a tale began, followed back from teller to teller. A mind knows this only of its own tales.
  example: began(agent, tale_of(agent, steal))
overheard():
  takes: [character]
  gives: flag
  title: Tales and beliefs
  help: >-
    Whether they noticed the latest event by chance, and unseen.
  example: overheard(recipient)

during():
  takes: [episode]
  gives: flag
  title: Episodes and advice
  help: Whether that is the current episode or, between two, the latest.
  example: during(morning)
played():
  takes: [episode?]
  gives: number
  title: Episodes and advice
  help: How often that episode has begun or, with none, how many episodes have.
  example: played(morning)
elapsed():
  takes: []
  gives: number
  title: Episodes and advice
  help: The steps since the latest episode opened.
  example: elapsed()
advised():
  takes: [character, advice]
  gives: flag
  title: Episodes and advice
  help: Whether that is the advice that they accepted last.
  example: advised(agent, tell_adult)
worked():
  takes: [character, advice]
  gives: number
  title: Episodes and advice
  help: In how many episodes they tried that advice, and it worked.
  example: worked(agent, tell_adult)
failed():
  takes: [character, advice]
  gives: number
  title: Episodes and advice
  help: In how many episodes they tried it, and it did not work.
  example: failed(agent, tell_adult)
refused():
  takes: [character, advice]
  gives: number
  title: Episodes and advice
  help: How often they have refused it.
  example: refused(agent, tell_adult)

knows():
  takes: [character, knowable]
  gives: flag
  title: Places and the plot
  help: >-
    Whether they have learned that fact, been to that place or seen that object, which an effect can set. Of a tale, it is whether
    they have heard it, believed or not.
  example: knows(agent, will)
hears():
  takes: [character, place]
  gives: flag
  title: Places and the plot
  help: Whether they are in that place, or listening to it.
  example: hears(agent, study)
heard():
  takes: [character]
  gives: place
  title: Places and the plot
  help: Where the latest sound that they heard came from, for five rounds or until they go there. Otherwise it is `nowhere`.
  example: heard(agent)
distance():
  takes: [place, place]
  gives: number
  title: Places and the plot
  help: >-
    How many ways lie between two places, or 1,000 if none join them. A character or an object can stand for the place where it
    is.
  example: distance(agent, diary)
towards():
  takes: [place, place]
  gives: place
  title: Places and the plot
  help: The next place on a shortest path from the first to the second, or `nowhere`.
  example: towards(agent, study)
done():
  takes: [point]
  gives: flag
  title: Places and the plot
  help: Whether that plot point has been performed.
  example: done(arrival)
turns():
  takes: []
  gives: number
  title: Places and the plot
  help: How many turns the player has had.
  example: turns()

count():
  takes: [archetype]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: How many are present of that archetype, or of those that inherit from it.
  example: count(shop)
is_a():
  takes: [character, archetype]
  gives: flag
  needs_archetypes: true
  title: In a story with archetypes
  help: Whether a person or place is of that archetype, or of one that inherits from it.
  example: is_a(agent, elf)
outdated():
  takes: [character]
  gives: flag
  needs_archetypes: true
  title: In a story with archetypes
  help: Whether its archetype's `era` ends with this step.
  example: outdated(agent.work)
kinship():
  takes: [character, character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: >-
    How closely they are related: 1 for a parent, 2 a sibling or grandparent, 3 an aunt, 4 a cousin, and so on up to 6.
    Otherwise it is 99.
  example: kinship(agent, recipient)
child_of():
  takes: [character, character]
  gives: flag
  needs_archetypes: true
  title: In a story with archetypes
  help: Whether the first is a child of the second.
  example: child_of(agent, recipient)
siblings():
  takes: [character, character]
  gives: flag
  needs_archetypes: true
  title: In a story with archetypes
  help: Whether they have a parent in common.
  example: siblings(agent, recipient)
children():
  takes: [character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: How many children were ever born to them.
  example: children(agent)
affinity():
  takes: [character, character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: How alike their `values` are, from −1 to 1.
  example: affinity(agent, recipient)
chemistry():
  takes: [character, character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: A fixed liking of the first for the second, from −1 to 1, that has no reason.
  example: chemistry(agent, recipient)
dwellers():
  takes: [character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: How many live in that place.
  example: dwellers(agent.home)
staff():
  takes: [character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: How many work in that place.
  example: staff(agent.work)
room():
  takes: [character]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: How many more could live in that place.
  example: room(agent.home)
opening():
  takes: [character, character]
  gives: job
  needs_archetypes: true
  title: In a story with archetypes
  help: The best job at a place that a person is fit for, and that is vacant or theirs. Otherwise it is `none`.
  example: opening(recipient.work, agent)
level():
  takes: [job]
  gives: number
  needs_archetypes: true
  title: In a story with archetypes
  help: The `level` of an occupation.
  example: level(agent.job)
can_own():
  takes: [character, character]
  gives: flag
  needs_archetypes: true
  title: In a story with archetypes
  help: Whether a person is fit for the owner's job at a place.
  example: can_own(agent, recipient.work)
provider():
  takes: [service]
  gives: character
  needs_archetypes: true
  title: In a story with archetypes
  help: A place that has that service, or `nobody`.
  example: provider(bread)
