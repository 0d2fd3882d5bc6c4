//! What an event has people believe, and what comes of that. `commit` calls each part in its place.

use std::sync::Arc;

use smallvec::SmallVec;
use unscripted_format::limits::MAX_ONLOOKERS;
use unscripted_reports::Refusal;

use super::commit::Occurrence;
use crate::event::{Passed, Tidings};
use crate::minds;
use crate::minds::{Moment, Offer, Percept};
use crate::model::{CharacterId, Claim, Definition, EventId, EventKind, Kind, NOBODY, Slot, Stance, Value};
use crate::state::{
    Any, Basis, Belief, Believed, Budget, Change, Latest, Learning, Luck, Notice, Origin, Purpose, Sensed, Taught,
    Teaching, Turning, View, Voice, Witnesses, Word, Writes, weight_of, with_self,
};

/// About the work of teaching one person one claim.
const LEARNING_COST: u64 = 100;

/// One event in a story with news.
pub(super) struct Spread {
    id: EventId,
    noticing: Vec<Notice>,
    /// The action as all but its actor take it, if that is not what it is.
    pub seeming: Option<Offer>,
    /// The claim that it leaves with those who see it.
    deed: Option<Claim>,
    /// The bystanders who take it for another, each with that one.
    mistaken: Vec<(CharacterId, Claim)>,
    passed: Option<Passed>,
    learned: Vec<Learning>,
    /// What coming to believe has changed, in those who were seen to learn and in those who were not.
    pub open: Vec<Change>,
    pub unseen: Vec<Change>,
}

fn deed_of(definition: &Definition, claim: Claim) -> Offer {
    Offer::new(definition.claimed_id(claim), definition.holders_of(claim))
}

/// A claim, as if it were happening now. It is no action of this step's.
fn as_seen<'p>(definition: &'p Definition, deed: &'p Offer, event: EventId) -> Percept<'p> {
    let (script, actor) = (&definition.action(deed.action).script, CharacterId::from_value(deed.binding[0]));
    Percept { event, what: EventKind::Talk, script, actor, offer: Some(deed), question: None }
}

impl Spread {
    fn among(id: EventId, noticing: Vec<Notice>) -> Spread {
        let (mistaken, learned, open, unseen) = Default::default();
        Spread { id, noticing, seeming: None, deed: None, mistaken, passed: None, learned, open, unseen }
    }

    /// Finds who notices, as things are before the event. `None` in a story without news.
    pub fn gather(now: &Moment, event: &Occurrence, id: EventId) -> Option<Spread> {
        let definition = Some(now.definition()).filter(|definition| definition.news.is_some())?;
        let mut spread = Spread::among(id, Vec::new());
        spread.look_round(now, event, event.place);
        let Some(offer) = event.offer else { return Some(spread) };
        let looks_like = definition.action(offer.action).news.looks_like;
        spread.seeming = looks_like.map(|action| Offer::new(action, offer.binding.clone()));
        if event.what == EventKind::Action(offer.action) {
            spread.deed = definition.claim(looks_like.unwrap_or(offer.action), &offer.binding);
        }
        let bystanders = spread.noticing.iter().filter(|own| !own.is_holder && own.sensed == Sensed::Seen);
        spread.mistaken =
            bystanders.filter_map(|own| Some((own.who, now.mistake(own.who, spread.deed?, false)?))).collect();
        Some(spread)
    }

    /// Adds those who notice it in a place. The whole of an exchange has the same luck, and each life event its own.
    pub fn look_round(&mut self, now: &Moment, event: &Occurrence, place: Option<Value>) {
        let began = now.step - event.question.map_or(0, |question| question.chain + 1);
        let lots =
            now.dice.lots(Purpose::Notice, began, None).by(if event.batch.is_some() { event.binding } else { &[] });
        let done = event.offer.map(|offer| (now.definition().action(offer.action), &offer.binding));
        let mut found = now.truth().noticing(done, place, lots);
        found.retain(|new| self.noticing.iter().all(|old| old.who != new.who));
        self.noticing.extend(found);
    }

    /// Keeps those who notice an action, and take it for what it seems.
    pub fn narrow(&self, event: &Occurrence, witnesses: &mut Witnesses) {
        let is_right =
            |who| self.noticing.iter().any(|own| own.who == who) && self.mistaken.iter().all(|own| own.0 != who);
        witnesses.retain(|&mut (who, _)| event.offer.is_none() || is_right(who));
    }

    /// Those who are seen to notice, as far as anyone keeps track.
    fn in_the_open(&self) -> SmallVec<[CharacterId; 8]> {
        self.noticing.iter().filter(|own| own.is_open).map(|own| own.who).take(MAX_ONLOOKERS).collect()
    }

    /// After the event's own effects.
    pub fn teach(&mut self, now: &mut Moment, event: &Occurrence, budget: &Budget) -> Result<(), Refusal> {
        self.remember(now, event);
        let Some(offer) = event.offer.filter(|offer| event.what == EventKind::Action(offer.action)) else {
            return Ok(());
        };
        let name = &now.definition().action(offer.action).name;
        budget.spend(LEARNING_COST * (self.noticing.len() * (1 + self.in_the_open().len())) as u64, name)?;
        self.show(now, offer);
        self.tell(now, offer);
        self.suggest(now, offer);
        Ok(())
    }

    /// Each who notices counts it, unless it leaves them a claim that does so.
    fn remember(&self, now: &mut Moment, event: &Occurrence) {
        let scenario = now.scenario.clone();
        let (definition, when) = (&*scenario.0, (self.id, now.time()));
        let people = [event.actor, event.offer.and_then(|offer| offer.holders(definition).nth(1))];
        for &Notice { who, is_open, .. } in
            self.noticing.iter().filter(|_| !matches!(event.what, EventKind::Attempt(_)))
        {
            if !is_open {
                now.beliefs.overhear(who, self.id);
            }
            if !now.takes_note(who) {
                continue;
            }
            let offer = self.seeming.as_ref().filter(|_| Some(who) != event.actor).or(event.offer);
            let action = offer.map(|offer| definition.action(offer.action));
            let noticed = now.beliefs.noticed_mut(who);
            if action.is_none_or(|action| action.news.worth == 0.0) {
                noticed.count(
                    definition,
                    when,
                    action.map_or(&event.script.deeds, |action| &action.script.deeds),
                    people,
                );
            }
            if let Some(offer) = offer.filter(|_| self.mistaken.iter().all(|own| own.0 != who)) {
                noticed.last =
                    Some(Latest { event: self.id, action: offer.action, actor: offer.actor(), target: people[1] });
            }
        }
    }

    fn show(&mut self, now: &mut Moment, offer: &Offer) {
        let (actor, open) = (offer.actor(), self.in_the_open());
        let own = now.definition().claim(offer.action, &offer.binding);
        // Someone who lies has still told what they told.
        for claim in own.into_iter().chain(self.deed) {
            if !now.memory.done.contains(&claim) {
                Arc::make_mut(&mut now.memory.done).insert(claim);
            }
        }
        if let Some(own) = own {
            self.learn(now, Teaching::first_hand(actor, own, Basis::Did));
        }
        let Some(deed) = self.deed else { return };
        for Notice { who, sensed, .. } in self.noticing.clone() {
            match self.mistaken.iter().find(|own| own.0 == who) {
                Some(&(_, wrong)) => {
                    self.learn(now, Teaching { meant: Some(deed), ..Teaching::first_hand(who, wrong, Basis::Mistook) })
                }
                None if who != actor && sensed == Sensed::Seen => {
                    self.learn(now, Teaching::first_hand(who, deed, Basis::Saw))
                }
                None => {}
            }
            now.see_seen(who, deed, &open);
        }
    }

    fn tell(&mut self, now: &mut Moment, offer: &Offer) {
        let (scenario, teller) = (now.scenario.clone(), offer.actor());
        let action = scenario.0.action(offer.action);
        let Some(telling) = action.news.telling else { return };
        let (Some(claim), is_denial) = (Claim::from_value(offer.binding[telling.place]), telling.is_denial) else {
            return;
        };
        if !is_denial && now.beliefs.of_claim(teller, claim).is_none() {
            self.learn(now, Teaching::first_hand(teller, claim, Basis::Invented));
        }
        let own = now.beliefs.of_claim(teller, claim);
        // A secret is fresh news when it gets out, however long it has been kept.
        let is_kept = |own: &Belief| own.origin.who == teller && now.salience(own) == 0.0;
        let origin = |own: &Belief| if is_kept(own) { Origin { step: now.time(), ..own.origin } } else { own.origin };
        let (handed, is_believed) = (own.map(|own| (origin(own), own.event)), own.is_some_and(|own| own.is_believed()));
        let (is_true, origin) = (now.is_true(claim), handed.map(|(origin, _)| origin));
        self.passed = Some(Passed { claim, is_denial, is_true, is_lie: is_believed == is_denial, origin });
        let asked = offer.holders(&scenario.0).nth(1).filter(|_| !action.expects.is_empty());
        let word = |now: &Moment, by_whom, to, claim| {
            let weight = weight_of(&Any(&Believed::by(by_whom, now)), to, teller, claim);
            Word { by: Voice::Person(teller), to, weight, is_denial }
        };
        for Notice { who, .. } in self.noticing.clone().into_iter().filter(|own| own.who != teller) {
            let teaching = match now.mistake(who, claim, true).filter(|_| !is_denial && asked != Some(who)) {
                Some(wrong) => Teaching { meant: Some(claim), ..Teaching::first_hand(who, wrong, Basis::Mistook) },
                None => Teaching { handed, ..Teaching::first_hand(who, claim, Basis::Told) },
            };
            self.learn(now, Teaching { word: Some(word(now, who, who, teaching.claim)), ..teaching });
        }
        self.watch(now, claim, |now, onlooker, to| (to != teller).then(|| word(now, onlooker, to, claim)));
    }

    /// Each who notices sees the others hear, and makes their own guess at what weight it has with them.
    fn watch(&self, now: &mut Moment, claim: Claim, word: impl Fn(&Moment, CharacterId, CharacterId) -> Option<Word>) {
        let open = self.in_the_open();
        for onlooker in self.noticing.iter().map(|own| own.who) {
            for &other in open.iter().filter(|&&other| other != onlooker) {
                word(now, onlooker, other).into_iter().for_each(|word| now.see_told(onlooker, claim, word));
            }
        }
    }

    fn suggest(&mut self, now: &mut Moment, offer: &Offer) {
        let (scenario, actor) = (now.scenario.clone(), offer.actor());
        for suggestion in &scenario.0.action(offer.action).news.suggests {
            let reading = |now: &Moment, by_whom, to| {
                let (claim, weight) =
                    suggestion.read(&Any(&Believed::by(by_whom, now)), &with_self(&offer.binding, to))?;
                Some((claim, Word { by: Voice::Sign(offer.action), to, weight, is_denial: false }))
            };
            let mut drawn = Vec::new();
            for Notice { who, .. } in self.noticing.clone() {
                let is_misled = self.mistaken.iter().any(|own| own.0 == who);
                let Some((claim, word)) = reading(now, who, who).filter(|_| !is_misled) else { continue };
                self.learn(now, Teaching { word: Some(word), ..Teaching::first_hand(who, claim, Basis::Inferred) });
                drawn.extend(Some(claim).filter(|claim| !drawn.contains(claim)));
            }
            // Whoever lays a false trail has made the claim up, unless they had heard it already.
            for claim in drawn {
                if now.beliefs.of_claim(actor, claim).is_none() && scenario.0.people_of(claim)[0] != Some(actor) {
                    self.learn(now, Teaching::first_hand(actor, claim, Basis::Invented));
                }
                self.watch(now, claim, |now, onlooker, to| {
                    reading(now, onlooker, to).filter(|own| own.0 == claim).map(|own| own.1)
                });
            }
        }
    }

    fn learn(&mut self, now: &mut Moment, teaching: Teaching) {
        let Moment { state, minds } = now;
        let Some(learning) = state.learn(teaching, self.id, minds) else { return };
        self.learned.push(learning);
        if learning.turning != Turning::Neither {
            self.turn(now, &learning);
        }
        // To believe that someone lied is to have their word withdrawn, and more.
        let (definition, Learning { who, claim, .. }) = (now.definition(), learning);
        let (action, holders) = (definition.claimed(claim), definition.holders_of(claim));
        let lie = action.news.telling.filter(|own| !own.is_denial && action.tale_role() == Some(own.place));
        if let Some(lie) = lie
            .filter(|own| learning.turning == Turning::Believes && action.kind(own.place) == Kind::Tale(Stance::Lies))
            && let Some(inner) = Claim::from_value(holders[lie.place])
        {
            let word = Word { by: Voice::Sign(definition.claimed_id(claim)), to: who, weight: 1.0, is_denial: true };
            self.learn(now, Teaching { word: Some(word), ..Teaching::first_hand(who, inner, Basis::Inferred) });
        }
    }

    /// Applies a claim's effects for someone who now believes it, or undoes them for someone who no longer does.
    fn turn(&mut self, now: &mut Moment, learning: &Learning) {
        let (scenario, &Learning { who, claim, .. }) = (now.scenario.clone(), learning);
        let (definition, deed) = (&*scenario.0, deed_of(&scenario.0, claim));
        let is_hearsay = learning.turning == Turning::Believes && learning.how != Basis::Saw;
        let shifts = if is_hearsay && definition.claimed(claim).script.is_felt {
            minds::shifts_on_hearing(now, &deed, learning)
        } else {
            Vec::new()
        };
        let (Moment { state, minds }, mut writes) = (&mut *now, Writes { event: Some(self.id), ..Writes::default() });
        let luck = Luck::Keyed(Purpose::Believing(deed.action), Some(who));
        if learning.turning == Turning::Believes {
            let effects = &definition.claimed(claim).news.believed;
            let binding = with_self(&deed.binding, who);
            state.apply(effects, &binding, minds, luck, &mut writes);
            let sums = writes.changes.iter().filter(|change| writes.summed.contains(&change.slot));
            let made: Vec<(Slot, f64)> = sums.map(|change| (change.slot, change.after - change.before)).collect();
            state.beliefs.of_claim_mut(who, claim).into_iter().for_each(|belief| belief.made.extend(&made));
        } else if let Some(belief) = state.beliefs.of_claim_mut(who, claim) {
            let source = belief.source.map_or(NOBODY, CharacterId::value);
            for (slot, made) in std::mem::take(&mut belief.made) {
                state.write(slot, definition.names.field(slot).clamp(state.read(slot) - made), &mut writes);
            }
            let effects = definition.news.as_ref().map_or(&[][..], |news| &news.disbelieved);
            state.apply(effects, &[who.value(), source, claim.value()], minds, luck, &mut writes);
        }
        for (slot, shift) in shifts {
            state.write(slot, (state.read(slot) + shift).clamp(0.0, 1.0), &mut writes);
        }
        let changes = Change::merged(writes.changes);
        minds::blame(now, &as_seen(definition, &deed, self.id), &changes);
        let is_open = self.noticing.iter().any(|own| own.who == who && own.is_open);
        if is_open { &mut self.open } else { &mut self.unseen }.extend(changes);
    }

    /// Notes who gave each witness the facts and the state that the event `teaches` and `tells`.
    pub fn note_sources(&self, now: &mut Moment, event: &Occurrence, facts: &[Value], told: &[Slot]) {
        let scenario = now.scenario.clone();
        let things = scenario.0.things();
        for &Notice { who, sensed, .. } in &self.noticing {
            let facts =
                things.all(Kind::Fact).filter(|fact| facts.contains(&fact.value())).map(|fact| Slot::Knows(who, fact));
            for slot in facts.chain(told.iter().copied().filter(|_| sensed == Sensed::Seen)) {
                now.beliefs.note_source(
                    who,
                    slot,
                    Taught { event: self.id, by: event.actor.filter(|&actor| actor != who) },
                );
            }
        }
    }

    /// Once the event itself has been perceived: minds take in what they have only heard, and make room.
    pub fn finish(self, now: &mut Moment, budget: &Budget) -> Result<Tidings, Refusal> {
        let scenario = now.scenario.clone();
        for learning in self.learned.iter().filter(|own| own.turning != Turning::Neither && own.how != Basis::Saw) {
            if scenario.0.claimed(learning.claim).script.is_felt {
                minds::take_in(
                    now,
                    &as_seen(&scenario.0, &deed_of(&scenario.0, learning.claim), self.id),
                    learning,
                    budget,
                )?;
            }
        }
        self.learned.iter().for_each(|learning| now.forget(learning.who));
        let noticed = self.noticing.iter().map(|own| (own.who, own.is_open)).collect();
        Ok(Tidings { noticed, has_player: false, passed: self.passed, beliefs: self.learned })
    }
}

/// Has the deeds of each character's `past` done, before the first step. They are put down to the opening.
pub(super) fn recall_past(now: &mut Moment) {
    let (scenario, id) = (now.scenario.clone(), EventId(0));
    for past in scenario.0.news.iter().flat_map(|news| &news.past) {
        let (action, offer) = (scenario.0.action(past.action), Offer::new(past.action, past.binding.clone()));
        let notice = |is_holder| move |who| Notice { who, sensed: Sensed::Seen, is_holder, is_open: is_holder };
        let noticing =
            action.open_holders(&past.binding).map(notice(true)).chain(past.seen_by.iter().copied().map(notice(false)));
        let mut spread =
            Spread { deed: scenario.0.claim(past.action, &past.binding), ..Spread::among(id, noticing.collect()) };
        let (Moment { state, minds }, mut writes) = (&mut *now, Writes::default());
        state.apply(
            &action.script.effects,
            &past.binding,
            minds,
            Luck::Keyed(Purpose::Outcome, Some(offer.actor())),
            &mut writes,
        );
        state.memory.count(
            &scenario.0,
            (id, 0),
            &action.script.deeds,
            scenario.0.people_of(spread.deed.expect("the checker has seen to it")),
        );
        spread.show(now, &offer);
        let changes = Change::merged([writes.changes, spread.open].concat());
        now.note_changes(&changes, &[], |who| spread.noticing.iter().any(|own| own.who == who));
        now.note_changes(&spread.unseen, &[], |_| false);
    }
}

/// What the opening says has been learned, which is all that anyone believes by then.
pub(super) fn past_beliefs(now: &Moment) -> impl Iterator<Item = Learning> {
    now.definition().cast().flat_map(move |who| {
        now.beliefs.claims(who).iter().map(move |(claim, belief)| Learning {
            who,
            claim: *claim,
            how: belief.how,
            credence: belief.credence,
            is_true: true,
            via: None,
            teller: None,
            is_denial: false,
            turning: Turning::Neither,
            meant: None,
        })
    })
}
