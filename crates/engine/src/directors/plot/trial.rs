//! Which direction to give: each that applies is tried on a fork, and the least obtrusive that works is taken.

use unscripted_format::limits::{MAX_FORECAST_TURNS, MAX_OPTIONS, MAX_TRIALS};
use unscripted_format::{ascending, descending};
use unscripted_reports::{Occasion, Refusal};

use super::forecast::imagine;
use super::reach::Reach;
use super::steer::Steering;
use super::unseen::rehearse;
use crate::directors::story::Story;
use crate::model::{Binding, EventKind, NOBODY, Value};
use crate::state::Budget;

/// How many futures a trial imagines. Every trial has the same luck, so they differ only by their direction.
const RUNS: u32 = 4;
/// The share of them in which the point has to be performed, for a direction to work.
const WORKS: f64 = 0.75;
/// The turns that a direction has to work in, once the window has been missed.
const GRACE: u32 = 4;
/// The castings of one direction that are tried for one condition.
const CASTINGS: usize = 2;

/// A direction with its variables cast, for one of a point's conditions.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub direction: usize,
    pub condition: usize,
    pub binding: Binding,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DirectionTrial {
    pub direction: usize,
    /// The share of futures in which the point was performed. For a repair, whether the condition became possible.
    pub chance: f64,
}

/// A point that needs help, with the casting that is nearest to meeting it.
struct Case<'c, S> {
    world: &'c S,
    point: usize,
    binding: Binding,
    left: i64,
    budget: &'c Budget,
}

/// `None` if nothing would help, or the work ran out before anything was found.
pub(super) fn choose(world: &impl Story, point: usize, occasion: Occasion, budget: &Budget) -> Option<Steering> {
    let plot = &world.definition().plot;
    let (binding, _) = plot.points[point].nearest(world, budget).ok()??;
    let case = Case { world, point, binding, left: world.plot.left(plot, point)?, budget };
    let (blocked, mut trials) = (Reach::of(world, false, budget).blocked(point), Vec::new());
    let is_early = matches!(occasion, Occasion::Foreseen(_)) && case.left > plot.lead.into();
    let chosen = match case.repair(&blocked, &mut trials).ok()? {
        None if is_early => None,
        None => case.hint(&mut trials),
        repair => repair,
    };
    Some(Steering { point, occasion, is_impossible: !blocked.is_empty(), left: case.left, chosen: chosen?, trials })
}

impl<S: Story> Case<'_, S> {
    fn repair(&self, blocked: &[usize], trials: &mut Vec<DirectionTrial>) -> Result<Option<Candidate>, Refusal> {
        for (candidate, after) in self.candidates(blocked, true)? {
            let works = !Reach::of(&after, false, self.budget).blocked(self.point).contains(&candidate.condition);
            trials.push(DirectionTrial { direction: candidate.direction, chance: f64::from(works) });
            if works {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    /// If none works outright, it takes the one that brings the point nearest for its price.
    fn hint(&self, trials: &mut Vec<DirectionTrial>) -> Option<Candidate> {
        let clauses = self.world.definition().plot.points[self.point].wanted.clauses().enumerate();
        let unmet: Vec<usize> = clauses
            .filter(|(_, clause)| !clause.expr.holds(self.world, &self.binding))
            .map(|(index, _)| index)
            .collect();
        let candidates = self.candidates(&unmet, false).ok().filter(|candidates| !candidates.is_empty())?;
        let (_, unaided) = self.outlook(self.world).ok()?;
        let mut best = (0.0, None);
        for (candidate, after) in candidates {
            let Ok((chance, gap)) = self.outlook(&after) else { break };
            trials.push(DirectionTrial { direction: candidate.direction, chance });
            if chance >= WORKS {
                return Some(candidate);
            }
            let worth = (unaided - gap) / (1.0 + self.price(candidate.direction));
            if worth > best.0 {
                best = (worth, Some(candidate));
            }
        }
        best.1
    }

    /// A direction is more noticeable each time that it is given for the same point.
    fn price(&self, direction: usize) -> f64 {
        let uses = self.world.directors().given.uses.get(&(self.point, direction)).copied().unwrap_or(0);
        self.world.definition().plot.directions[direction].obtrusiveness * f64::from(1 + uses)
    }

    /// The share of futures in which the point is performed in time, and how far off it is on average at their end.
    fn outlook(&self, world: &S) -> Result<(f64, f64), Refusal> {
        let turns = u32::try_from(self.left).unwrap_or(GRACE).min(MAX_FORECAST_TURNS);
        let (last, point) = (world.plot.turns + turns, &world.definition().plot.points[self.point]);
        let (mut met, mut gaps) = (0.0, 0.0);
        for branch in 0..RUNS {
            let future = imagine(world, branch, last, &[self.point], self.budget)?;
            match future.plot.done(self.point) {
                Some(done) => met += f64::from(done.turn <= last),
                None => gaps += point.nearest(&future, self.budget)?.map_or(0.0, |(_, gap)| gap),
            }
        }
        Ok((met / f64::from(RUNS), gaps / f64::from(RUNS)))
    }

    /// The cheapest first, each with the world that it would leave.
    fn candidates(&self, conditions: &[usize], repairs: bool) -> Result<Vec<(Candidate, S)>, Refusal> {
        let (plot, progress) = (&self.world.definition().plot, &self.world.plot);
        let mut order: Vec<usize> =
            (0..plot.directions.len()).filter(|&index| plot.directions[index].is_repair == repairs).collect();
        order.retain(|index| {
            self.world
                .directors()
                .given
                .latest
                .get(index)
                .is_none_or(|&turn| progress.turns - turn > plot.directions[*index].cooldown)
        });
        order.sort_by_cached_key(|&direction| ascending(self.price(direction)));
        let mut candidates = Vec::new();
        for direction in order {
            for &condition in conditions {
                let need = &plot.points[self.point].needs[condition];
                let is_served = need.class.as_ref() == Some(&plot.directions[direction].class);
                for subjects in need.subjects(self.world, &self.binding).filter(|_| is_served) {
                    let room = CASTINGS.min(MAX_TRIALS - candidates.len());
                    let cast = self.castings(direction, subjects, room)?.into_iter();
                    candidates
                        .extend(cast.map(|(binding, after)| (Candidate { direction, condition, binding }, after)));
                }
            }
        }
        Ok(candidates)
    }

    /// The `count` best that the player could not catch out.
    fn castings(&self, index: usize, subjects: [Value; 4], count: usize) -> Result<Vec<(Binding, S)>, Refusal> {
        let direction = &self.world.definition().plot.directions[index];
        let own = direction.wanted.variables.iter().map(|_| NOBODY);
        let start = subjects.into_iter().chain([self.left as Value]).chain(own).collect();
        let mut castings = Vec::new();
        let found = |binding: &Binding, _| {
            castings.push((
                direction.prefer.as_ref().map_or(0.0, |prefer| prefer.eval(self.world, binding)),
                binding.clone(),
            ));
            if castings.len() < MAX_OPTIONS { f64::INFINITY } else { 0.0 }
        };
        direction.wanted.search(self.world, start, self.budget, |_, _| f64::INFINITY, found)?;
        castings.sort_by_cached_key(|each| descending(each.0));
        let mut unseen = Vec::new();
        for (_, binding) in castings {
            if unseen.len() == count {
                break;
            }
            let after = rehearse(self.world, EventKind::Direction(index), &binding, self.budget)?;
            unseen.extend(after.map(|after| (binding, after)));
        }
        Ok(unseen)
    }
}
