//! Watching an action: how near it comes to being done.

use unscripted_format::descending;
use unscripted_reports::{Cause, Verdict};

use super::super::why_not::{CASTINGS, candidates, outscored};
use super::chain::{BRANCHES, Chain, Guard, Subject};
use super::setters::follow_condition;
use super::tally::{ALL, Tally, filled, places};
use super::{Count, Watch};
use crate::casting::{castings, draw_picks, pool};
use crate::event::Event;
use crate::minds::{self, Offer, affect, resident};
use crate::model::{
    Action, ActionId, Binding, CharacterId, Clause, Controller, Definition, EventKind, Expr, Filling, NOBODY, Value,
};
use crate::sim::{Move, Simulation};
use crate::state::{Budget, Turn};

/// How many of those to whom it was open are told of.
const ACTORS: usize = 3;

/// The turns on which it was open to one character.
struct Opening {
    who: CharacterId,
    times: u32,
    nearest: Outcome,
    /// The most that they felt on those turns of the emotion in their first tendency to it.
    felt: f64,
}

/// What came of one such turn.
struct Outcome {
    cause: Cause,
    detail: String,
    step: u32,
    /// The higher, the nearer that it came.
    rank: (u8, f64),
}

pub(super) struct ActionWatch {
    id: ActionId,
    given: Binding,
    count: Count,
    tally: Tally,
    /// The conditions round the effect that matters, each time that it is chosen.
    guard: Tally,
    has_chance: bool,
    /// Whether there has been a turn for it or, if it is a life event, anything to set it off.
    was_due: bool,
    has_lacked_word: bool,
    openings: Vec<Opening>,
}

impl ActionWatch {
    pub fn new(definition: &Definition, id: ActionId, given: Binding, guard: Guard) -> Self {
        let action = definition.action(id);
        let mut tally = Tally::new(&mut action.when.iter(), action.parts());
        tally.is_on_turns = is_chosen(action);
        ActionWatch {
            id,
            given,
            count: Count::default(),
            tally,
            guard: Tally::new(&mut guard.when.iter(), 0),
            has_chance: guard.has_chance,
            was_due: false,
            has_lacked_word: false,
            openings: Vec::new(),
        }
    }

    fn fits(&self, binding: &[Value]) -> bool {
        self.given.iter().zip(binding).all(|(&given, &held)| given == NOBODY || given == held)
    }

    /// Tests its conditions for a turn. True if it could be done.
    fn is_open(&mut self, world: &Simulation, turn: &Turn) -> bool {
        let (definition, mut start) = (world.definition(), turn.binding(world.definition(), self.id));
        let is_for_them = start.iter().zip(&self.given).all(|(&own, &given)| own == given || own.min(given) == NOBODY);
        if !is_for_them || !turn.actions(world).contains(&self.id) {
            return false;
        }
        start.iter_mut().zip(&self.given).for_each(|(own, &given)| *own = own.max(given));
        self.was_due = true;
        if definition.action(self.id).cast.is_plain {
            let (all, mut is_open) = (candidates(world, self.id, start), false);
            let is_partial = all.len() >= CASTINGS;
            for mut binding in all {
                let has_words = draw_picks(world, self.id, &mut binding, u8::MAX);
                self.has_lacked_word |= !has_words;
                is_open |= has_words && self.tally.observe(world, &binding, ALL);
            }
            self.tally.is_partial |= is_partial;
            if is_open || !is_partial {
                return is_open;
            }
        } else {
            self.tally.observe(world, &start, filled(&start));
        }
        castings(world, self.id, turn, &Budget::new(world.step)).is_ok_and(|all| all.iter().any(|own| self.fits(own)))
    }

    /// What is to be said if they have chosen it, and it does not happen.
    fn setback(&mut self, world: &Simulation, offer: &Offer) -> (Cause, String) {
        self.guard.observe(world, &offer.binding, ALL);
        let when = &world.definition().action(self.id).when;
        match when.iter().find(|clause| !clause.expr.holds(world, &offer.binding)) {
            Some(clause) => (Cause::Mistaken, clause.text.clone()),
            None if !resident::all_consent(world, self.id, &offer.binding, &|_| false) => {
                (Cause::Refused, String::new())
            }
            None => (Cause::Overruled, String::new()),
        }
    }

    fn note(&mut self, world: &Simulation, who: CharacterId, outcome: Outcome, times: u32) {
        let mind = affect::mind(&world.affect(), who);
        let tendency = mind.and_then(|(profile, _)| profile.tendencies.iter().find(|own| own.action == self.id));
        let felt = mind.zip(tendency).map_or(0.0, |((_, mind), tendency)| {
            mind.feelings.of(tendency.emotion, None).fold(0.0, |most, emotion| emotion.intensity.max(most))
        });
        match self.openings.iter_mut().find(|opening| opening.who == who) {
            None => self.openings.push(Opening { who, times: 1, nearest: outcome, felt }),
            Some(opening) => {
                (opening.times, opening.felt) = (opening.times + times, opening.felt.max(felt));
                if outcome.rank > opening.nearest.rank {
                    opening.nearest = outcome;
                }
            }
        }
    }

    /// A life event's conditions, as far as they are about whom it comes up for.
    fn watch_life(&mut self, world: &Simulation, events: &[Event]) {
        let (definition, action) = (world.definition(), world.definition().action(self.id));
        let is_led =
            |event: &Event| matches!(event.what, EventKind::Action(id) if sets_off(definition.action(id), self.id));
        self.was_due |= events.iter().any(is_led);
        let mut binding = self.given.clone();
        match action.cast.parts.first().map(|part| (part.place, &part.filling)) {
            Some((place, Filling::From(search))) if binding[place] == NOBODY && !action.timing.follows => {
                let everyone = pool(world, &search.pool, None);
                self.tally.is_partial |= everyone.len() > CASTINGS;
                for who in everyone.iter().take(CASTINGS) {
                    binding[place] = who.value();
                    self.tally.observe(world, &binding, filled(&binding));
                }
            }
            _ => _ = self.tally.observe(world, &binding, filled(&binding)),
        }
    }

    /// The goals of someone's that it could be a step towards.
    fn goals(&self, definition: &Definition, who: CharacterId) -> Vec<usize> {
        let goals = definition.affect.profile(who).map_or(&[][..], |profile| &profile.goals);
        (0..goals.len())
            .filter(|&goal| definition.affect.means_to(&mut goals[goal..=goal].iter()).contains(&self.id))
            .collect()
    }

    fn tell_openings(&self, world: &Simulation, chain: &mut Chain, at: usize) {
        let definition = world.definition();
        let tendency = |who| definition.affect.profile(who)?.tendencies.iter().find(|own| own.action == self.id);
        let mut openings: Vec<&Opening> = self.openings.iter().collect();
        // Someone who was meant to want it comes before a bystander.
        openings.sort_by_cached_key(|Opening { who, nearest, .. }| {
            let is_meant = tendency(*who).is_some() || !self.goals(definition, *who).is_empty();
            (-i64::from(2 * nearest.rank.0 + u8::from(is_meant)), descending(nearest.rank.1))
        });
        for &Opening { who, times, ref nearest, felt } in openings.into_iter().take(ACTORS) {
            let (link, finding) = chain.say(at, nearest.cause, &nearest.detail);
            (finding.who, finding.times, finding.step) = (world.name(who).to_owned(), times, nearest.step);
            if nearest.cause != Cause::Unprompted {
                continue;
            }
            if let Some(tendency) = tendency(who) {
                chain.say(link, Cause::Unstirred, tendency.emotion.name()).1.number = felt;
            }
            let goals = self.goals(definition, who).into_iter().take(BRANCHES);
            goals.for_each(|goal| chain.follow(link, Subject::Goal(who, goal).into()));
        }
    }

    /// Says that nothing set it off, and follows the actions that could have.
    fn tell_leaders(&self, definition: &Definition, chain: &mut Chain, at: usize) {
        let is_reply = definition.action(self.id).is_reply;
        let link = chain.say(at, if is_reply { Cause::NotAsked } else { Cause::NotLed }, "").0;
        let leads =
            |action: &Action| if is_reply { action.expects.contains(&self.id) } else { sets_off(action, self.id) };
        for (id, _) in definition.actions.iter().enumerate().filter(|(_, action)| leads(action)).take(BRANCHES) {
            let mut subject = Subject::action(definition, ActionId::new(id));
            if let (true, Subject::Action(_, given)) = (is_reply, &mut subject) {
                given[1] = self.given[0];
            }
            chain.follow(link, subject.into());
        }
    }
}

/// Whether it is done on someone's turn, and is no life event.
pub(super) fn is_chosen(action: &Action) -> bool {
    action.is_reply || action.is_open(false)
}

/// A condition of an action's that is false with these holders, whatever happens.
pub(super) fn barred<'w>(world: &'w Simulation, id: ActionId, given: &[Value]) -> Option<&'w Clause> {
    let action = world.definition().action(id);
    let is_known = |expr: &Expr| expr.is_fixed(action.parts()) && places(expr) & !filled(given) == 0;
    action.when.iter().find(|clause| is_known(&clause.expr) && !clause.expr.holds(world, given))
}

fn sets_off(leader: &Action, id: ActionId) -> bool {
    leader.timing.followers.contains(&id) || leader.timing.substitutes.contains(&id)
}

impl Watch for ActionWatch {
    fn turn(&mut self, world: &Simulation, decided: &Move) {
        let Some((turn, taken)) = decided.turn() else { return };
        let is_wanted = self.count.times == 0 && is_chosen(world.definition().action(self.id));
        let (cause, detail, rank) = match taken.filter(|offer| offer.action == self.id && self.fits(&offer.binding)) {
            Some(offer) => {
                let (cause, detail) = self.setback(world, offer);
                (cause, detail, (if cause == Cause::Overruled { 5 } else { 6 }, 0.0))
            }
            None if !is_wanted || !self.is_open(world, turn) => return,
            None => match (world.controller(turn.actor), decided) {
                (Controller::Person, _) => (Cause::Played, String::new(), (3, 0.0)),
                (Controller::Own, Move::Chosen(..)) => match outscored(world, turn, self.id, taken) {
                    Some(Verdict::Beaten { by, margin }) => (Cause::Beaten, by, (4, -margin)),
                    Some(Verdict::Outranked { by, .. }) => (Cause::Beaten, by, (4, f64::MIN)),
                    Some(Verdict::Unwelcome { score }) => (Cause::Unwelcome, String::new(), (2, score)),
                    _ => (Cause::Unprompted, String::new(), (1, 0.0)),
                },
                (_, Move::Chosen(..)) => (Cause::Drawn, String::new(), (3, 0.0)),
                _ => (Cause::Overruled, String::new(), (0, 0.0)),
            },
        };
        self.note(world, turn.actor, Outcome { cause, detail, step: world.step, rank }, 1);
    }

    fn step(&mut self, world: &Simulation, events: &[Event]) {
        for event in events {
            match event.what {
                EventKind::Action(id) if id == self.id && self.fits(&event.binding) => self.count.note(event.step),
                EventKind::Attempt(id) if id == self.id && self.fits(&event.binding) => {
                    let outcome =
                        Outcome { cause: Cause::Failed, detail: String::new(), step: event.step, rank: (5, 1.0) };
                    self.note(world, CharacterId(event.binding[0] as u32), outcome, 0);
                }
                _ => {}
            }
        }
        let action = world.definition().action(self.id);
        if self.count.times > 0 {
            return;
        }
        if !is_chosen(action) {
            self.watch_life(world, events);
        } else if let Some(turn) = world.reply_turn().filter(|_| action.is_reply) {
            // A question to which no reply is open gives nobody a turn.
            if minds::open_reply(world, &Budget::new(world.step)).is_ok_and(|turn| turn.is_none()) {
                self.is_open(world, &turn);
            }
        }
    }

    fn conclude(&self, world: &Simulation, chain: &mut Chain, at: usize) {
        let (definition, action) = (world.definition(), world.definition().action(self.id));
        if action.timing.is_quiet {
            chain.say(at, Cause::Quiet, "");
            return;
        }
        if self.count.times > 0 {
            match self.guard.lacking().filter(|_| !chain.is_asked_about(at)) {
                Some((clause, sides, binding)) => {
                    let link = chain.happened(at, Cause::Guarded, &clause.text, self.count);
                    follow_condition(chain, link, &clause.expr, sides, binding);
                }
                None => {
                    _ = chain.happened(
                        at,
                        if self.has_chance { Cause::Chancy } else { Cause::NotEnough },
                        "",
                        self.count,
                    )
                }
            }
            return;
        }
        let at = chain.never(at, world);
        // A leader that is quiet leaves no sign of having happened.
        let is_unled = action.timing.follows
            && !definition.actions.iter().any(|leader| leader.timing.is_quiet && sets_off(leader, self.id));
        if let Some(clause) = barred(world, self.id, &self.given) {
            chain.say(at, Cause::RuledOut, &clause.text);
        } else if !self.openings.is_empty() {
            self.tell_openings(world, chain, at);
        } else if !self.was_due && (action.is_reply || is_unled) {
            self.tell_leaders(definition, chain, at);
        } else if !self.tally.explain(chain, at) {
            let cause = match self.was_due {
                _ if !is_chosen(action) => Cause::Unlucky,
                false => Cause::NoTurn,
                true if self.has_lacked_word => Cause::NoWord,
                true => Cause::NotAtHand,
            };
            chain.say(at, cause, "");
        }
    }
}
