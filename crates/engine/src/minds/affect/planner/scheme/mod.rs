//! Planning for a goal that turns on what people believe.
//!
//! Other people keep changing their minds, so a whole plan would not last. A schemer looks for the one step that would take
//! them nearest to the goal, with any that have to come before it, and looks again on each turn.

mod steps;
mod suppose;

pub(crate) use suppose::Supposing;

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;
use unscripted_format::descending;
use unscripted_format::limits::MAX_IDEAS;
use unscripted_reports::Refusal;

use super::Planner;
use super::learned::Odds;
use super::plan::{Plan, PlanStep};
use crate::casting::draw_picks;
use crate::minds::affect::urges::Urges;
use crate::model::{ActionId, Binding, CharacterId, EPSILON, Expr, Slot, Value};
use crate::state::{Any, View};

/// How many steps can come before the one that serves the goal.
const PREPARATIONS: usize = 3;
/// How many of the best steps that cannot be taken yet are prepared for.
const PREPARED: usize = 3;
/// What a step is worth for each one that has to come first.
const DELAY: f64 = 0.85;
/// What is added to the drive of the step that they were already working towards.
const RESOLVE: f64 = 1.0;

/// A step of their own, and perhaps someone else's that they count on to follow it.
#[derive(Clone)]
struct Move {
    action: ActionId,
    binding: Binding,
    /// By its place in `counts_on`.
    relay: Option<(usize, Binding)>,
}

impl Move {
    fn key(&self) -> (ActionId, Option<usize>, SmallVec<[u64; 8]>) {
        let relayed = self.relay.iter().flat_map(|relay| &relay.1);
        (
            self.action,
            self.relay.as_ref().map(|relay| relay.0),
            self.binding.iter().chain(relayed).map(|holder| holder.to_bits()).collect(),
        )
    }
}

struct Idea {
    /// The first comes first.
    moves: Vec<Move>,
    /// The share of what is lacking that it is expected to make good.
    gain: f64,
    /// Their own inclination to it: that of its least welcome step.
    taste: f64,
}

/// Conditions to bring about.
struct Aim<'a> {
    conditions: Vec<&'a Expr>,
    binding: &'a [Value],
    /// Someone whom they have to be with.
    meeting: Option<CharacterId>,
}

impl Aim<'_> {
    fn shortfall(&self, planner: &Planner, view: &Supposing) -> f64 {
        let apart = self.meeting.zip(planner.definition.place).map_or(0, |(other, place)| {
            let [here, there] = [planner.beliefs.who, other].map(|who| view.read(Slot::Attribute(who, place)));
            planner.definition.things().distance(here, there)
        });
        self.conditions.iter().map(|condition| view.shortfall(condition, self.binding)).sum::<f64>() + f64::from(apart)
    }
}

pub(crate) struct Scheme {
    pub plan: Plan,
    /// How strongly it moves them, on the scale of urges.
    pub drive: f64,
}

struct Schemer<'s> {
    planner: &'s Planner<'s>,
    urges: Urges<'s>,
    importance: f64,
    /// The last step of the plan that they had.
    intended: Option<&'s PlanStep>,
    rng: &'s mut ChaCha8Rng,
    /// Those whom they could name, and those who are with them.
    known: Vec<CharacterId>,
    company: Vec<CharacterId>,
}

impl Planner<'_> {
    /// The best that they can think of, unless they would rather do nothing.
    pub fn scheme(
        &self,
        importance: f64,
        before: Option<&Plan>,
        rng: &mut ChaCha8Rng,
    ) -> Result<Option<Scheme>, Refusal> {
        let intended = before.and_then(|plan| plan.steps.iter().rfind(|step| step.reliance.is_none()));
        let urges = Urges::new(self.beliefs, self.profile);
        let (world, me, intended) = (self.beliefs.truth, self.beliefs.who, intended.map(|step| &**step));
        let (known, company) = (world.known_to(me).collect(), world.company(me).collect());
        let mut schemer = Schemer { planner: self, urges, importance, intended, rng, known, company };
        let conditions = self.goal.conditions.iter().map(|clause| &clause.expr).collect();
        let best = schemer.search(&Aim { conditions, binding: &self.goal.binding, meeting: None }, PREPARATIONS)?;
        let best = best.map(|idea| Scheme { drive: schemer.drive(&idea), plan: schemer.plan(&idea) });
        Ok(best.filter(|scheme| scheme.drive > EPSILON))
    }
}

impl<'s> Schemer<'s> {
    fn me(&self) -> CharacterId {
        self.planner.beliefs.who
    }

    fn drive(&self, idea: &Idea) -> f64 {
        let is_intended =
            self.intended.zip(idea.moves.last()).is_some_and(|(step, last)| step.is(last.action, &last.binding));
        self.importance * libm::sqrt(idea.gain) + idea.taste + if is_intended { RESOLVE } else { 0.0 }
    }

    fn search(&mut self, aim: &Aim, depth: usize) -> Result<Option<Idea>, Refusal> {
        let (planner, definition) = (self.planner, self.planner.definition);
        let cost = aim.conditions.iter().map(|condition| condition.cost(definition.scale())).sum::<u64>();
        let (lacking, wants) = Supposing::wants(planner.beliefs, &|view| aim.shortfall(planner, view), self.rng);
        let mut moves = self.moves_for(&wants);
        // Several wants may have led to the same step.
        let mut seen = BTreeSet::new();
        moves.retain(|next| seen.insert(next.key()));
        moves.shuffle(self.rng);
        moves.truncate(MAX_IDEAS);
        let intended = self.intended.filter(|_| depth == PREPARATIONS);
        moves.extend(intended.map(|step| Move { action: step.action, binding: step.binding.clone(), relay: None }));
        let (mut best, mut blocked): (Option<Idea>, Vec<Idea>) = (None, Vec::new());
        planner.count(wants.len() * 2 * cost as usize);
        for mut next in moves {
            planner.count((cost + definition.action(next.action).cost * definition.scale().characters) as usize);
            planner.charge()?;
            let Some(idea) = self.is_open(&mut next).then(|| self.weigh(next, aim, lacking)).flatten() else {
                continue;
            };
            let unmet = self.unmet(&idea.moves[0]);
            if unmet.conditions.is_empty() && unmet.meeting.is_none() {
                best = self.better(best, idea);
            } else if depth > 0 {
                blocked.push(idea);
            }
        }
        blocked.sort_by_cached_key(|idea| descending(self.drive(idea)));
        for later in blocked.into_iter().take(PREPARED) {
            if best.as_ref().is_some_and(|best| self.drive(best) >= self.drive(&later)) {
                break;
            }
            let unmet = self.unmet(&later.moves[0]);
            if let Some(first) = self.search(&unmet, depth - 1)? {
                let (gain, taste) = (later.gain * DELAY * (1.0 + first.gain) / 2.0, first.taste.min(later.taste));
                best = self.better(best, Idea { moves: [first.moves, later.moves].concat(), gain, taste });
            }
        }
        Ok(best)
    }

    fn better(&self, best: Option<Idea>, other: Idea) -> Option<Idea> {
        Some(best.filter(|best| self.drive(best) >= self.drive(&other)).unwrap_or(other))
    }

    /// Draws its picks, and tests all that no plan could change.
    fn is_open(&self, next: &mut Move) -> bool {
        let (beliefs, action) = (&self.planner.beliefs, self.planner.definition.action(next.action));
        let mut fixed = action.when.iter().enumerate().filter(|(at, _)| !action.sought.contains(at));
        action.holders(&next.binding).all(|who| beliefs.truth.store.is_present(who))
            && !beliefs.truth.is_barred(next.action, &next.binding)
            && beliefs.truth.out_of_reach(action, &next.binding).is_none()
            && draw_picks(beliefs, next.action, &mut next.binding, u8::MAX)
            && fixed.all(|(_, clause)| clause.expr.holds(&Any(beliefs), &next.binding))
    }

    /// What has to be brought about before a move can be made.
    fn unmet<'m>(&self, next: &'m Move) -> Aim<'m>
    where
        's: 'm,
    {
        let (beliefs, action) = (&self.planner.beliefs, self.planner.definition.action(next.action));
        let sought = action.when[action.sought.clone()].iter().map(|clause| &clause.expr);
        let is_away = |&other: &CharacterId| !beliefs.truth.is_with(self.me(), other);
        Aim {
            conditions: sought.filter(|condition| !condition.holds(&Any(beliefs), &next.binding)).collect(),
            binding: &next.binding,
            meeting: action.holders(&next.binding).find(is_away),
        }
    }

    /// `None` unless they expect it to help.
    fn weigh(&self, next: Move, aim: &Aim, lacking: f64) -> Option<Idea> {
        let Planner { beliefs, profile, learned, .. } = *self.planner;
        let alone = |view: &mut Supposing| view.act(next.action, &next.binding);
        let mut left = Supposing::expected(beliefs, &alone, &|view| aim.shortfall(self.planner, view));
        if let Some((reliance, binding)) = &next.relay {
            let relayed = |view: &mut Supposing| {
                alone(view);
                view.act(profile.counts_on[*reliance].action, binding);
            };
            let after = Supposing::expected(beliefs, &relayed, &|view| aim.shortfall(self.planner, view));
            left += self.relied_on(*reliance, binding) * (after - left);
        }
        let chance = learned.chance(Odds::of_doing(next.action, self.me())).unwrap_or(1.0);
        let gain = Some(chance * (lacking - left) / lacking)
            .filter(|&gain| gain > EPSILON && !self.planner.is_unlikely(chance))?;
        let taste = self.urges.taste(next.action, &next.binding);
        Some(Idea { moves: vec![next], gain, taste })
    }

    fn relied_on(&self, reliance: usize, binding: &[Value]) -> f64 {
        let given = &self.planner.profile.counts_on[reliance];
        self.planner
            .learned
            .chance(Odds::of_doing(given.action, CharacterId(binding[0] as u32)))
            .unwrap_or(given.chance)
    }

    /// They hope for it by how much of the way it would take them.
    fn plan(&self, idea: &Idea) -> Plan {
        let mut plan = Plan { probability: (1.0 + idea.gain) / 2.0, ..Plan::default() };
        for Move { action, binding, relay } in &idea.moves {
            let own = PlanStep { binding: binding.clone(), ..self.planner.blank(*action, None) };
            let relayed = relay.as_ref().map(|(reliance, binding)| PlanStep {
                binding: binding.clone(),
                chance: self.relied_on(*reliance, binding),
                ..self.planner.blank(self.planner.profile.counts_on[*reliance].action, Some(*reliance))
            });
            for step in [own].into_iter().chain(relayed) {
                plan.before.push((1 << plan.steps.len()) - 1);
                plan.steps.push(Arc::new(step));
            }
        }
        plan
    }
}
