//! Looking for a plan forwards from how things are, when repairing flaws has not led to one.
//!
//! Repair works back from the goal, which suits a large cast, but it meets the same situation by many routes and takes
//! everyone and everything to stay where they are. This tries each situation once, so it finds a plan if there is one
//! within the limits, and otherwise knows which limit it met.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use unscripted_format::limits::{MAX_PLAN_STEPS, MAX_PLAN_WORK};
use unscripted_reports::PlanLimit;

use super::Planner;
use super::imagine::{ImaginedStep, Imagining, Situation};
use super::plan::{Condition, Plan, PlanStep};
use super::rehearse::AWAITED_WALK;
use super::steps::{effects, unify};
use crate::minds::affect::coping::UNDENIABLE;
use crate::model::{ActionId, AttributeId, CharacterId, Kind, NOBODY, PropertyId, Slot, StateField, ThingId, Value};
use crate::state::View;

/// One search takes at most this part of the work that is left in a step, so that it never stops a run.
const SHARE_OF_BUDGET: u64 = 16;
/// The most long shots among one step's effects that are tried in every combination.
const LONG_SHOTS: usize = 4;

/// A situation that has been reached, and how.
struct Reached {
    situation: Situation,
    /// The one before it, and the choice that led from there.
    from: Option<(usize, usize)>,
    steps: usize,
    chance: f64,
    /// Its chance, less something for each walk that is left to someone else.
    worth: f64,
}

/// What could bear on a goal.
#[derive(Default)]
struct Means {
    slots: BTreeSet<Slot>,
    /// Those whose writers have not been looked for yet.
    pending: Vec<Slot>,
    steps: Vec<Arc<PlanStep>>,
    /// The work at which the search stops.
    last_work: u64,
}

impl Means {
    fn add(&mut self, slot: Slot) {
        self.pending.extend(self.slots.insert(slot).then_some(slot));
    }
}

impl Planner<'_> {
    /// The cheapest plan, or else the limit that was met. With neither, there is none. A plan that starts with a step that
    /// has to wait is looked for last, and only if `may_wait`.
    pub(super) fn look_forwards(&self, barred: &[ActionId], may_wait: bool) -> Result<Plan, Option<PlanLimit>> {
        let last_work = MAX_PLAN_WORK.min(self.budget.left() / SHARE_OF_BUDGET);
        let mut means = Means { last_work, ..Means::default() };
        self.goal.literals.iter().for_each(|literal| means.add(literal.slot));
        while let Some(slot) = means.pending.pop() {
            self.add_writers(slot, &mut means);
        }
        let mut choices = self.choices(&means);
        choices.retain(|moves| moves.iter().all(|each| !barred.contains(&each.step.action)));
        let is_held_up = |first: &ImaginedStep| {
            first.step.reliance.is_none() && Imagining::new(self).make(first) && self.due(&first.step).is_none()
        };
        let open: Vec<Vec<ImaginedStep>> = choices.iter().filter(|moves| !is_held_up(&moves[0])).cloned().collect();
        match self.explore(&open, &means) {
            Err(_) if may_wait && open.len() < choices.len() => self.explore(&choices, &means),
            found => found,
        }
    }

    /// Breadth first, so that a situation is met by its shortest route first.
    fn explore(&self, choices: &[Vec<ImaginedStep>], means: &Means) -> Result<Plan, Option<PlanLimit>> {
        let mut reached = vec![Reached { situation: Situation::new(), from: None, steps: 0, chance: 1.0, worth: 1.0 }];
        let mut known = BTreeMap::from([(Situation::new(), 0)]);
        let (mut best, mut limit, mut imagining) = (None::<Plan>, None, Imagining::new(self));
        for at in 0.. {
            if self.work.get() > means.last_work {
                return best.ok_or(Some(PlanLimit::Work));
            }
            let Some(&Reached { steps, chance, worth, .. }) = reached.get(at) else { break };
            for (choice, moves) in choices.iter().enumerate() {
                let steps = steps + moves.len();
                let is_beaten = |worth: f64| best.as_ref().is_some_and(|best| (1 + steps) as f64 / worth >= best.cost);
                imagining.resume(&reached[at].situation);
                if self.work.get() > means.last_work
                    || is_beaten(worth)
                    || !moves.iter().all(|each| imagining.make(each))
                {
                    continue;
                }
                let relied = imagining.trace.writes.iter().filter(|write| means.slots.contains(&write.slot));
                let odds = relied.map(|write| write.chance).chain(moves.iter().map(|each| each.step.chance));
                let odds = odds.fold(1.0, |product, chance| product * chance);
                let (chance, worth) =
                    (chance * odds, worth * odds * if imagining.trace.has_walked { AWAITED_WALK } else { 1.0 });
                imagining.situation.retain(|(slot, _)| means.slots.contains(slot));
                self.count(imagining.situation.len());
                let rival = known.get(&imagining.situation).map(|&rival| &reached[rival]);
                if self.is_unlikely(chance)
                    || is_beaten(worth)
                    || rival.is_some_and(|rival| rival.steps <= steps && rival.worth >= worth)
                {
                    continue;
                }
                if steps > MAX_PLAN_STEPS {
                    limit = limit.or(rival.is_none().then_some(PlanLimit::Steps));
                } else if imagining.meets_goal() {
                    let route = std::iter::successors(Some((at, choice)), |&(at, _)| reached[at].from);
                    let mut moves: Vec<ImaginedStep> =
                        route.flat_map(|(_, by)| choices[by].iter().rev().cloned()).collect();
                    moves.reverse();
                    best = self.loosen(&moves).filter(|plan| !self.is_unlikely(plan.probability)).or(best);
                } else {
                    let (situation, from) = (imagining.situation.clone(), Some((at, choice)));
                    self.count(size_of::<Reached>() / size_of::<u64>() + 2 * situation.len());
                    known.insert(situation.clone(), reached.len());
                    reached.push(Reached { situation, from, steps, chance, worth });
                }
            }
        }
        best.ok_or(limit)
    }

    /// Each thing that could be done next: a step or a question with its reply, with each luck that it could have.
    fn choices(&self, means: &Means) -> Vec<Vec<ImaginedStep>> {
        let lucks = |step: &Arc<PlanStep>| {
            let uncertain = step.writes.iter().filter(|write| write.chance < 1.0 && means.slots.contains(&write.slot));
            let (mut lucks, mut long_shots) = (vec![ImaginedStep { step: step.clone(), lucky: Vec::new() }], 0);
            for write in uncertain {
                let is_optional = write.chance < UNDENIABLE && long_shots < LONG_SHOTS;
                let without = if is_optional { lucks.clone() } else { Vec::new() };
                long_shots += usize::from(is_optional);
                lucks.iter_mut().for_each(|luck| luck.lucky.push(write.outcome));
                lucks.extend(without);
            }
            lucks
        };
        let mut choices = Vec::new();
        for step in &means.steps {
            for last in lucks(step) {
                if !step.is_reply() {
                    choices.push(vec![last]);
                    continue;
                }
                for question in means.steps.iter().filter(|question| self.asks_for(question, step)) {
                    choices.extend(lucks(question).into_iter().map(|first| vec![first, last.clone()]));
                }
            }
        }
        choices
    }

    /// Adds the steps that could change a slot.
    fn add_writers(&self, slot: Slot, means: &mut Means) {
        let model = &self.definition.affect;
        if let Slot::Property(object, PropertyId::PLACE | PropertyId::HOLDER) = slot {
            let holder = Slot::Property(object, PropertyId::HOLDER);
            [holder, Slot::Property(object, PropertyId::PLACE)].into_iter().for_each(|slot| means.add(slot));
            self.add_whereabouts(self.read(holder), means);
        }
        for &(action, number) in model.writers.get(&StateField::of_slot(slot)).into_iter().flatten() {
            let place = &model.operators[action.index()].outcomes[number].place;
            for reliance in self.doers(action) {
                let mut step = self.blank(action, reliance);
                if unify(place, slot, &mut step.binding) {
                    self.add_castings(step, means);
                }
            }
            // Someone who is counted on may change it on their way.
            let mut walk = self.blank(action, None).binding;
            walk[0] = NOBODY;
            if self.walks().any(|walk| walk == action) && unify(place, slot, &mut walk) {
                for (index, reliance) in self.profile.counts_on.iter().enumerate() {
                    let mut step = self.blank(reliance.action, Some(index));
                    if walk[0] == NOBODY || [NOBODY, walk[0]].contains(&step.binding[0]) {
                        step.binding[0] = step.binding[0].max(walk[0]);
                        self.add_castings(step, means);
                    }
                }
            }
        }
    }

    /// Adds a step with its open roles filled in every way, and what each casting reads.
    fn add_castings(&self, step: PlanStep, means: &mut Means) {
        self.count(1 + means.steps.len() / 8);
        let is_known = |known: &Arc<PlanStep>| known.is(step.action, &step.binding);
        if self.work.get() > means.last_work || means.steps.iter().any(is_known) {
            return;
        }
        let Some(step) = self.settle(step) else { return };
        let (action, things) = (self.definition.action(step.action), self.definition.things());
        if let Some(role) = step.unbound() {
            for holder in self.definition.every(action.kind(role)) {
                let mut cast = step.clone();
                cast.binding[role] = holder;
                self.add_castings(cast, means);
            }
            return;
        }
        self.add_reads(&step, means);
        for role in (step.people..step.roles).filter(|&role| action.kind(role) == Kind::Object) {
            means.add(Slot::Property(ThingId::new(step.binding[role] as usize), PropertyId::PLACE));
            self.count(things.places);
            things.all(Kind::Place).for_each(|place| means.add(Slot::Property(place, PropertyId::LIGHT)));
        }
        if step.is_reply() {
            self.questions(&step).into_iter().for_each(|(question, _)| self.add_castings(question, means));
        } else if step.reliance.is_some() {
            self.add_whereabouts(step.binding[0], means);
        }
        // A walk, or the way to a step that is counted on, could lead through any place.
        let own = self.walk_role(step.action).map(|role| (step.clone(), role));
        let approaches = self.walks().filter(|_| step.reliance.is_some()).map(|walk| {
            let mut walk = self.blank(walk, step.reliance);
            walk.binding[0] = step.binding[0];
            (walk, 1)
        });
        for (mut stage, role) in own.into_iter().chain(approaches) {
            for place in self.definition.every(Kind::Place) {
                stage.binding[role] = place;
                if let Some(stage) = self.settle(stage.clone()) {
                    self.add_reads(&stage, means);
                }
            }
        }
        means.steps.push(Arc::new(step));
    }

    fn add_reads(&self, step: &PlanStep, means: &mut Means) {
        for need in &step.needs {
            if let Condition::State(literal) = need {
                means.add(literal.slot);
            }
        }
        for write in effects(self, self.learned, step.action, &step.binding) {
            write.needs.iter().for_each(|need| means.add(need.slot));
            if matches!(write.slot, Slot::Property(_, PropertyId::HOLDER)) {
                self.add_whereabouts(write.value, means);
            }
        }
        means.add(Slot::Attribute(CharacterId(step.binding[0] as u32), AttributeId::PRESENT));
        if step.roles > 1 {
            self.add_whereabouts(step.binding[0], means);
        }
    }

    fn add_whereabouts(&self, who: Value, means: &mut Means) {
        if let Some((who, place)) = CharacterId::from_value(who).zip(self.definition.place) {
            means.add(Slot::Attribute(who, place));
        }
    }
}
