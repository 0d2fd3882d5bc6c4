//! What an expression can ask about claims. A view that has a knower reads only that one's beliefs.

use super::belief::{Belief, Voice, Word, is_belief, weighed};
use crate::model::{Binding, CharacterId, Claim, DeedId, NOBODY, NewsQuery, Slot, Suggestion, ThingId, Value};
use crate::state::memory::Tally;
use crate::state::{Any, State, View, all_hold};

/// The claims that a deed was done, by someone and to someone. `None` is anyone, and `Some(None)` is `someone`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Gist {
    pub deed: DeedId,
    pub people: [Option<Option<CharacterId>>; 2],
}

/// A credence that someone would have, after a step that is only being thought of.
#[derive(Clone, Copy)]
pub(crate) struct Supposed {
    pub who: CharacterId,
    pub claim: Claim,
    pub credence: f64,
}

/// The belief in which a view finds out what someone makes of a claim.
fn consulted(view: &dyn View, who: CharacterId, claim: Claim) -> Option<&Belief> {
    view.truth().state.beliefs.of_claim(view.knower().unwrap_or(who), claim)
}

fn is_guessed(view: &dyn View, who: CharacterId) -> bool {
    view.knower().is_some_and(|knower| knower != who)
}

fn supposed(view: &dyn View, who: CharacterId, claim: Claim) -> Option<f64> {
    view.supposed().iter().rfind(|own| (own.who, own.claim) == (who, claim)).map(|own| own.credence)
}

/// `None` if they have never heard it.
pub(crate) fn credence(view: &dyn View, who: CharacterId, claim: Claim) -> Option<f64> {
    supposed(view, who, claim).or_else(|| {
        let belief = consulted(view, who, claim)?;
        match is_guessed(view, who) {
            true => belief.guess(who, view.truth().definition().people_of(claim)[0]),
            false => Some(belief.credence),
        }
    })
}

/// The weight that a listener gives to a teller's word.
pub(crate) fn weight_of(view: &Any, listener: CharacterId, teller: CharacterId, claim: Claim) -> f64 {
    let binding = [listener.value(), teller.value(), claim.value()];
    view.truth().definition().news.as_ref().map_or(0.0, |news| news.credence.eval(view, &binding).clamp(0.0, 1.0))
}

/// What the view's knower expects one more word to make of its listener's credence.
pub(crate) fn credence_after(view: &dyn View, claim: Claim, word: Word) -> f64 {
    let (belief, now) = (consulted(view, word.to, claim), credence(view, word.to, claim).unwrap_or(0.0));
    let is_named = view.truth().definition().people_of(claim)[0] == Some(word.to);
    if is_named || belief.is_some_and(|belief| belief.sure.contains(&word.to) || belief.has_heard(&word)) {
        return now;
    }
    let heard = belief.into_iter().flat_map(|belief| belief.words_to(word.to));
    if supposed(view, word.to, claim).is_none() && (now == 0.0 || heard.clone().any(|word| !word.is_denial)) {
        return weighed(heard.chain([&word]));
    }
    // Whatever has brought them to this credence is taken for one teller, and not for an eyewitness.
    weighed([Word { weight: now.min(0.8), is_denial: false, ..word }, word].iter())
}

/// The claims of a gist that someone holds, each with their credence.
fn fitting(view: &dyn View, who: CharacterId, gist: Gist) -> impl Iterator<Item = (Claim, f64)> {
    let state = view.truth().state;
    view.wonder(who, gist);
    let held = state.beliefs.claims(view.knower().unwrap_or(who)).iter().map(|&(claim, _)| claim);
    let claims = held.chain(view.supposed().iter().map(|own| own.claim));
    let fitting = claims.filter(move |&claim| state.definition().claim_fits(claim, gist.deed, gist.people));
    fitting.filter_map(move |claim| Some((claim, credence(view, who, claim)?)))
}

impl NewsQuery {
    /// An argument is `None` if it is anyone, or is not given.
    pub(in crate::state) fn answer(self, view: &dyn View, [first, second, third]: [Option<Value>; 3]) -> Value {
        let (state, definition) = (view.truth().state, view.truth().definition());
        let (who, tale) = (first.and_then(CharacterId::from_value), first.and_then(Claim::from_value));
        let pair = who.zip(second.and_then(Claim::from_value));
        let belief = || pair.and_then(|(who, claim)| consulted(view, who, claim));
        let gist = |deed| Gist { deed, people: [second, third].map(|who| who.map(CharacterId::from_value)) };
        let is_own = who.is_some_and(|who| !is_guessed(view, who));
        let person = |who: Option<CharacterId>| who.map_or(NOBODY, CharacterId::value);
        let recalled = |(claim, credence): (Claim, f64)| {
            who.and_then(|who| consulted(view, who, claim)).inspect(|belief| view.recall(belief.latest));
            credence
        };
        match self {
            NewsQuery::Credence => {
                pair.and_then(|(who, claim)| Some((claim, credence(view, who, claim)?))).map_or(0.0, recalled)
            }
            NewsQuery::Knows => f64::from(pair.is_some_and(|(who, claim)| credence(view, who, claim).is_some())),
            NewsQuery::Source if is_own => person(belief().and_then(|belief| belief.source)),
            NewsQuery::Source => person(belief().zip(who).and_then(|(belief, who)| {
                belief
                    .words_to(who)
                    .filter(|word| !word.is_denial)
                    .find_map(|word| if let Voice::Person(by) = word.by { Some(by) } else { None })
            })),
            NewsQuery::Began => {
                person(belief().map(|belief| belief.origin.who).filter(|&by| view.knower().is_none_or(|own| own == by)))
            }
            NewsQuery::Salience => belief().map_or(0.0, |belief| {
                view.recall(belief.event);
                state.salience(belief)
            }),
            NewsQuery::Teacher => {
                person(who.filter(|_| is_own).zip(second.and_then(ThingId::from_value)).and_then(|(who, fact)| {
                    state.beliefs.taught(who).find(|(slot, _)| *slot == Slot::Knows(who, fact))?.1.by
                }))
            }
            NewsQuery::CredenceIn(deed) => {
                let all = who.into_iter().flat_map(|who| fitting(view, who, gist(deed)));
                all.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0.0, recalled)
            }
            NewsQuery::TaleOf(deed) => {
                let all = who.into_iter().flat_map(|who| fitting(view, who, gist(deed))).filter(|own| is_belief(own.1));
                let ranked = all.map(|(claim, credence)| {
                    let belief = who.and_then(|who| consulted(view, who, claim));
                    let salience = belief.map_or(0.0, |belief| state.salience(belief));
                    ((definition.people_of(claim)[0].is_some(), salience), (claim, credence))
                });
                let best = ranked.reduce(|best, next| if next.0 > best.0 { next } else { best });
                best.map(|(_, best)| best)
                    .inspect(|&best| _ = recalled(best))
                    .map_or(NOBODY, |(claim, _)| claim.value())
            }
            NewsQuery::Holder(role) => tale.map_or(NOBODY, |claim| {
                let place = definition.claimed(claim).variables.iter().position(|&own| own == role);
                place.map_or(NOBODY, |place| definition.holders_of(claim)[place])
            }),
            NewsQuery::IsAbout(deed) => {
                f64::from(tale.is_some_and(|claim| definition.claim_fits(claim, deed, [None; 2])))
            }
            NewsQuery::IsFalse => f64::from(tale.is_some_and(|claim| match view.knower() {
                Some(knower) => credence(view, knower, claim).is_some_and(|credence| !is_belief(credence)),
                None => !state.is_true(claim),
            })),
            NewsQuery::Overheard => {
                let latest = who.filter(|_| is_own).and_then(|who| state.beliefs.overheard(who));
                f64::from(latest.is_some_and(|event| event.0 + 1 == state.next_event.0))
            }
        }
    }
}

impl State {
    /// How often someone takes a deed to have been done: those that they noticed, and those that they believe in.
    pub(in crate::state) fn known_tally(&self, who: CharacterId, gist: Gist) -> Option<Tally> {
        let noticed = self.beliefs.noticed(who).and_then(|noticed| {
            let [by, to] = gist.people.map(Option::flatten);
            noticed.tally(gist.deed, by, to).filter(|_| !gist.people.contains(&Some(None)))
        });
        if self.definition().news.as_ref().is_none_or(|news| news.code.deeds.binary_search(&gist.deed).is_err()) {
            return noticed;
        }
        let held = self.beliefs.claims(who).iter();
        let believed = held.filter(|(claim, belief)| {
            belief.is_believed() && self.definition().claim_fits(*claim, gist.deed, gist.people)
        });
        let tallies =
            believed.map(|(_, belief)| Tally { count: belief.times.max(1), step: belief.step, event: belief.latest });
        tallies
            .chain(noticed)
            .reduce(|a, b| Tally { count: a.count + b.count, ..if a.event > b.event { a } else { b } })
    }
}

impl Suggestion {
    /// The claim that it is evidence for, and its weight. The binding ends with the one who notices it.
    pub fn read(&self, view: &Any, binding: &[Value]) -> Option<(Claim, f64)> {
        all_hold(&self.when, view, binding).then_some(())?;
        let holders: Binding = self.holders.iter().map(|holder| holder.eval(view, binding)).collect();
        let people = &holders[..view.truth().definition().action(self.action).roles.len()];
        let is_doubled = (1..people.len()).any(|role| people[role] != NOBODY && people[..role].contains(&people[role]));
        let claim = view.truth().definition().claim(self.action, &holders).filter(|_| !is_doubled)?;
        Some((claim, self.weight.eval(view, binding).clamp(0.0, 1.0)))
    }
}
