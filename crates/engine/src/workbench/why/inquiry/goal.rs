//! Watching a goal: whether it is taken up, and what becomes of it.

use unscripted_reports::{Cause, PlanLimit};

use super::chain::{Chain, Subject};
use super::setters::{follow_condition, sides_holding};
use super::tally::{ALL, Tally};
use super::unplanned::{Impasse, unmet};
use super::{Count, Watch};
use crate::event::Event;
use crate::minds::Moment;
use crate::minds::affect::{self, Strategy};
use crate::model::{ActionId, Binding, CharacterId, Definition, NOBODY};
use crate::sim::{Move, Simulation};
use crate::state::{Believed, all_hold};

type Deed = (ActionId, Binding);

/// The latest time that it was given up.
struct Surrender {
    world: Moment,
    /// When it had been taken up.
    since: u32,
    /// The step of the plan that was waiting.
    waiting: Option<Deed>,
}

pub(super) struct GoalWatch {
    who: CharacterId,
    goal: usize,
    tally: Tally,
    /// Why it was not taken up although its `when` held, and the first step of that.
    spurned: Option<(Cause, u32)>,
    /// The first turn on which its `when` really held.
    was_due: Option<u32>,
    reached: Count,
    /// The first step at which its `fail` ended it or, for an interest, at which it did not hold.
    lost: Option<u32>,
    given_up: u32,
    surrender: Option<Surrender>,
    /// The step in which it last ended, as far as has been seen.
    ended: Option<u32>,
    /// While it is pursued: since when, the plan's next step, and whether that has to wait.
    since: Option<u32>,
    next: Option<Deed>,
    is_waiting: bool,
}

impl GoalWatch {
    pub fn new(definition: &Definition, who: CharacterId, goal: usize) -> Self {
        let when = definition.affect.profile(who).map_or(&[][..], |profile| &profile.goals[goal].when);
        let mut tally = Tally::new(&mut when.iter(), 0);
        tally.is_on_turns = true;
        GoalWatch {
            who,
            goal,
            tally,
            spurned: None,
            was_due: None,
            reached: Count::default(),
            lost: None,
            given_up: 0,
            surrender: None,
            ended: None,
            since: None,
            next: None,
            is_waiting: false,
        }
    }

    /// Notes any end that it has come to.
    fn review(&mut self, world: &Simulation) {
        let Some((profile, mind)) = affect::mind(&world.affect(), self.who) else { return };
        let (goal, standing) = (&profile.goals[self.goal], mind.standings[self.goal]);
        if goal.is_interest && !all_hold(&goal.conditions, world, &goal.binding) {
            self.lost.get_or_insert(world.step);
        }
        if (standing.ended, standing.given_up) == (self.ended, self.given_up) {
            return;
        }
        let (since, next) = (self.since.take().unwrap_or(world.step), self.next.take());
        if standing.given_up > self.given_up {
            self.surrender =
                Some(Surrender { world: world.now.clone(), since, waiting: next.filter(|_| self.is_waiting) });
        } else if goal.fail.is_empty() || goal.is_met(&Believed::by(self.who, world)) {
            self.reached.note(world.step);
        } else {
            self.lost.get_or_insert(world.step);
        }
        (self.ended, self.given_up) = (standing.ended, standing.given_up);
    }

    fn tell_surrender(&self, Surrender { world, since, waiting }: &Surrender, chain: &mut Chain, at: usize) {
        let Some((profile, mind)) = affect::mind(&world.affect(), self.who) else { return };
        if profile.goals[self.goal].is_schemed {
            let finding = chain.say(at, Cause::NoScheme, "").1;
            (finding.step, finding.times) = (world.step, self.given_up);
            return;
        }
        let copings = mind.copings.iter().filter(|coping| coping.goal == self.goal && coping.step >= *since);
        let dropped = copings.rev().find_map(|coping| match &coping.strategy {
            Strategy::Unlikely { deed, .. } => Some((Cause::PlanUnlikely, deed, coping.step)),
            Strategy::TooRisky { deed, .. } => Some((Cause::PlanRisky, deed, coping.step)),
            _ => None,
        });
        let impasse = Impasse::of(world, self.who, self.goal).filter(|_| dropped.is_none_or(|own| own.2 < world.step));
        let (cause, deed) = match (&impasse, dropped, mind.standings[self.goal].limit, waiting) {
            (Some(_), ..) => (Cause::NoPlan, None),
            (_, Some((cause, deed, _)), ..) => (cause, Some(deed)),
            (_, _, Some(PlanLimit::Steps), _) => (Cause::PlanTooLong, None),
            (_, _, Some(_), _) => (Cause::PlanTooHard, None),
            (.., Some(deed)) => (Cause::PlanHeldUp, Some(deed)),
            _ => (Cause::NoPlan, None),
        };
        let (link, finding) = chain.say(at, cause, deed.map_or("", |deed| &world.definition().action(deed.0).name));
        (finding.step, finding.times) = (world.step, self.given_up);
        match (impasse, deed) {
            (Some(mut impasse), _) => impasse.explain(&profile.goals[self.goal], chain, link),
            (None, Some(deed)) if cause == Cause::PlanHeldUp => self.tell_wait(world, deed, chain, link),
            (None, None) if cause == Cause::NoPlan => _ = chain.say(link, Cause::Tangled, ""),
            _ => {}
        }
    }

    /// Why a step of the plan was not taken.
    fn tell_wait(&self, world: &Moment, deed: &Deed, chain: &mut Chain, at: usize) {
        let (subject, view) = (step_of(world, deed), Believed::by(self.who, world));
        let when = &mut world.definition().action(deed.0).when.iter();
        let Some(clause) = unmet(when, &view, &deed.1).filter(|_| deed.1[0] == self.who.value()) else {
            return chain.follow(at, subject.into());
        };
        let named = chain.named(&subject);
        let (link, finding) = chain.add(at, named);
        (finding.cause, finding.detail) = (Cause::Unplannable, clause.text.clone());
        follow_condition(chain, link, &clause.expr, sides_holding(&clause.expr, &view, &deed.1), &deed.1);
    }
}

/// A step of a plan, by its people. A walk names where it ends, which is not what is done.
fn step_of(world: &Moment, (id, binding): &Deed) -> Subject {
    let mut given = binding.clone();
    given[world.definition().action(*id).roles.len()..].fill(NOBODY);
    Subject::Action(*id, given)
}

impl Watch for GoalWatch {
    fn turn(&mut self, world: &Simulation, decided: &Move) {
        self.review(world);
        let has_thought = decided.turn().is_some_and(|(turn, _)| turn.actor == self.who && turn.answering.is_none());
        let Some((profile, mind)) = affect::mind(&world.affect(), self.who).filter(|_| has_thought) else { return };
        let (goal, view) = (&profile.goals[self.goal], Believed::by(self.who, world));
        let me = goal.binding.clone();
        self.was_due = self.was_due.or(all_hold(&goal.when, world, &me).then_some(world.step));
        if let Some(intention) = mind.intentions.iter().find(|intention| intention.goal == self.goal) {
            let plan = intention.search.best().filter(|plan| plan.flaws.is_empty());
            let first = plan.and_then(|plan| plan.first_steps().next()).map(|step| step.deed());
            self.since.get_or_insert(world.step);
            (self.next, self.is_waiting) = (intention.next.clone().or(first), intention.next.is_none());
        } else if self.tally.observe(&view, &me, ALL) && self.spurned.is_none() {
            let cause = match goal.is_met(&view) {
                true => Cause::AlreadyMet,
                false if !goal.fail.is_empty() && all_hold(&goal.fail, &view, &me) => Cause::AlreadyLost,
                false => Cause::Unimportant,
            };
            self.spurned = Some((cause, world.step));
        }
    }

    fn step(&mut self, world: &Simulation, _: &[Event]) {
        self.review(world);
    }

    fn conclude(&self, world: &Simulation, chain: &mut Chain, at: usize) {
        let profile = world.definition().affect.profile(self.who);
        if profile.is_some_and(|profile| profile.goals[self.goal].is_interest) {
            let cause = if self.lost.is_some() { Cause::Broken } else { Cause::Kept };
            chain.say(at, cause, "").1.step = self.lost.unwrap_or(0);
        } else if self.reached.times > 0 {
            let finding = chain.say(at, Cause::Reached, "").1;
            (finding.step, finding.times) = (self.reached.first, self.reached.times);
        } else if let Some(surrender) = &self.surrender {
            self.tell_surrender(surrender, chain, at);
        } else if let Some(step) = self.lost {
            chain.say(at, Cause::Lost, "").1.step = step;
        } else if self.since.is_some() {
            let next = self.next.as_ref().map_or("", |deed| &world.definition().action(deed.0).name);
            let (link, finding) = chain.say(at, Cause::Pursued, next);
            finding.step = world.step;
            self.next.iter().for_each(|deed| self.tell_wait(world, deed, chain, link));
        } else if let Some((cause, step)) = self.spurned {
            chain.say(at, cause, "").1.step = step;
        } else {
            let link = chain.say(at, Cause::NotTakenUp, "").0;
            if let Some(step) = self.was_due {
                chain.say(link, Cause::Unnoticed, "").1.step = step;
            } else if !self.tally.explain(chain, link) {
                chain.say(link, Cause::Idle, "");
            }
        }
    }
}
