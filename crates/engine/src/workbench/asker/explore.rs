//! Searching one seed for an outcome, over a person's moves.
//!
//! It keeps the turns at which something new had happened or the outcome had come nearer, and goes back to them to try another
//! move, after Ecoffet and others (2021). What is new is judged among turns that are about as near (Lipovetzky and Geffner, 2017).

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unscripted_format::Input;
use unscripted_reports::asking::{Attempt, Example};

use super::Quest;
use super::nearness::{Nearness, conditions};
use super::telling::Telling;
use crate::event::Event;
use crate::minds;
use crate::model::{EventKind, Slot};
use crate::sim::{Move, Simulation, advice_on_offer};
use crate::state::{Dice, Purpose};

/// The steps of the first attempt. Every second one has twice as many, up to so many doublings.
const EFFORT: (u64, u64) = (6000, 4);
/// The most turns that are kept to go back to.
const KEPT: usize = 400;
/// The turns with no progress after which a short foray is given up, and a long one.
const PATIENCE: [u32; 2] = [2, 250];
/// With no more moves than this, those at a kept turn are tried in order.
const FEW: usize = 24;

/// A run that is waiting for a person.
#[derive(Clone)]
struct Turn {
    telling: Telling,
    /// Its last input, as a place in the explorer's `trails`.
    trail: Option<usize>,
    /// How many turns the person has had.
    depth: u32,
    distance: f64,
    visits: u32,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Value(Slot, i64),
    Deed(usize, i64),
}

struct Explorer {
    nearness: Nearness,
    rng: ChaCha8Rng,
    /// Each input that has been given, with the one before it.
    trails: Vec<(Option<usize>, Input)>,
    kept: Vec<Turn>,
    /// By depth, the nearest that any turn has been.
    best: BTreeMap<u32, f64>,
    /// Each with how many conditions held.
    known: BTreeSet<(u32, Fact)>,
    /// By the outcome's own conditions.
    have_held: Vec<bool>,
    /// Its distance, its step and its trail.
    nearest: (f64, u32, Option<usize>),
    spent: u64,
}

pub(super) fn attempt(quest: &Quest, seed: u64, attempt: u64, budget: u64) -> Attempt {
    let start = quest.begin(seed);
    let own = conditions(&quest.scenario.0, quest.goal);
    let mut explorer = Explorer {
        nearness: Nearness::new(&start),
        rng: Dice::new(attempt).stream(Purpose::Policy, 0, None),
        trails: Vec::new(),
        kept: Vec::new(),
        best: BTreeMap::new(),
        known: BTreeSet::new(),
        have_held: vec![false; own.len()],
        nearest: (f64::MAX, 0, None),
        spent: 0,
    };
    let mut first = Turn { telling: start, trail: None, depth: 0, distance: f64::MAX, visits: 0 };
    let is_played = explorer.play_on(&mut first, None, budget).is_some();
    if is_played {
        explorer.keep(&first);
        explorer.explore(budget.min(explorer.spent + (EFFORT.0 << (attempt / 2).min(EFFORT.1))));
    }
    let (distance, step, last) = explorer.nearest;
    let trail = std::iter::successors(last, |&at| explorer.trails[at].0);
    let mut inputs: Vec<Input> = trail.map(|at| explorer.trails[at].1.clone()).collect();
    inputs.reverse();
    let unmet = own.iter().zip(&explorer.have_held).filter(|&(_, &has_held)| !has_held);
    Attempt {
        spent: explorer.spent.max(1),
        is_exhausted: !is_played && first.telling.is_over(),
        nearest: Example { seed, step, inputs },
        distance,
        unmet: unmet.map(|(clause, _)| clause.text.clone()).collect(),
    }
}

/// What a person can do, with those of one action together. `None` leaves it to their stand-in, and comes first if they have one.
fn options(telling: &Telling, (next, due): &(Simulation, Move)) -> Vec<Vec<Option<Input>>> {
    let (world, step) = (&telling.world, telling.world.step + 1);
    let open: Vec<Input> = match due {
        Move::Awaited(turn) => minds::moves(next, turn, true).iter().flatten().map(|offer| offer.input(next)).collect(),
        Move::Summoned(summons, _) => summons.answers(next).into_iter().map(|(_, input)| input).collect(),
        _ => advice_on_offer(next)
            .iter()
            .map(|id| Input::advice(step, &world.definition().names.advice[id.index()]))
            .collect(),
    };
    let is_simulated = world.schedule.stand_in.is_some() || world.definition().adviser.is_some();
    let idle = is_simulated.then_some(None).into_iter().chain([Some(Input::pass(step))]).map(|own| vec![own]);
    let groups = open.chunk_by(|one, other| one.action.is_some() && one.action == other.action);
    idle.chain(groups.map(|group| group.iter().cloned().map(Some).collect())).collect()
}

/// Large values are told apart only roughly, so that a counter is not new at every step.
fn rounded(value: f64) -> i64 {
    (if value.abs() <= 32.0 { 4.0 * value } else { (128.0 + libm::log2(value.abs())).copysign(value) }).round() as i64
}

impl Explorer {
    /// Half the work goes to long forays, as an ending may need only time. The first lets every turn go by.
    fn explore(&mut self, until: u64) {
        let (most, mut long) = (until / 3, 0);
        while self.spent < until && self.nearest.0 > 0.0 {
            let (before, is_long) = (self.spent, 2 * long <= self.spent);
            let is_idle = is_long && (long == 0 || self.rng.random_ratio(1, 3));
            let from = self.choose();
            self.kept[from].visits += 1;
            self.foray(self.kept[from].clone(), is_long, is_idle, until.min(before + most.max(1)));
            self.spent = self.spent.max(before + 1);
            long += if is_long { self.spent - before } else { 0 };
        }
    }

    /// The nearest of all unless it has been much tried, or a seldom tried one of those that are nearest at their depth, or of any.
    fn choose(&mut self) -> usize {
        let (kept, all) = (&self.kept, 0..self.kept.len());
        let way = self.rng.random_range(0..4_u32);
        let is_leading =
            |&at: &usize| way == 1 || self.best.get(&kept[at].depth).is_none_or(|&best| kept[at].distance <= best);
        let cost = |at: usize| kept[at].distance + 0.01 * f64::from(kept[at].visits);
        let pool: Vec<usize> = all.clone().filter(is_leading).collect();
        let drawn = (0..3).filter_map(|_| pool.choose(&mut self.rng).copied());
        let chosen = match way {
            0 => all.min_by(|&one, &other| cost(one).total_cmp(&cost(other))),
            _ => drawn.min_by_key(|&at| kept[at].visits),
        };
        chosen.unwrap_or(0)
    }

    fn foray(&mut self, mut turn: Turn, is_long: bool, is_idle: bool, until: u64) {
        let (mut prompt, mut fruitless, mut visit) =
            (turn.telling.prompt(&[], true), 0, Some(turn.visits as usize - 1));
        while let Some(asked) = prompt.filter(|_| fruitless <= PATIENCE[usize::from(is_long)] && self.spent < until) {
            let groups = if is_idle && visit.is_none() {
                options(&turn.telling, &(asked.0, Move::Nobody))
            } else {
                options(&turn.telling, &asked)
            };
            let count: usize = groups.iter().map(Vec::len).sum();
            let input = match visit.take() {
                None if is_idle => groups[0].first(),
                Some(visit) if count <= FEW || visit == 0 && is_idle => groups.iter().flatten().nth(visit % count),
                _ => groups.choose(&mut self.rng).and_then(|group| group.choose(&mut self.rng)),
            };
            let (known, before) = (self.known.len(), turn.distance);
            turn.depth += 1;
            prompt = self.play_on(&mut turn, Some(input.cloned().flatten()), until);
            let best = self.best.range(..=turn.depth).next_back().map_or(f64::MAX, |(_, &best)| best);
            let is_worth_keeping = turn.distance < best || self.known.len() > known;
            if is_worth_keeping && prompt.is_some() {
                self.keep(&turn);
            }
            fruitless = if is_worth_keeping || is_long && turn.distance < before { 0 } else { fruitless + 1 };
        }
    }

    fn keep(&mut self, turn: &Turn) {
        let best = self.best.entry(turn.depth).or_insert(f64::MAX);
        *best = best.min(turn.distance);
        if self.kept.len() == KEPT {
            let (kept, rng) = (&self.kept, &mut self.rng);
            let worth = |&at: &usize| (kept[at].distance <= self.best[&kept[at].depth], !kept[at].depth);
            let least = (0..3).map(|_| rng.random_range(1..KEPT as u32) as usize).min_by_key(worth);
            self.kept.swap_remove(least.unwrap_or(1));
        }
        self.kept.push(Turn { visits: 0, ..turn.clone() });
    }

    /// Makes a move, if there is one, and goes on to the person's next turn. There is none if the run stops first.
    fn play_on(&mut self, turn: &mut Turn, mut made: Option<Option<Input>>, until: u64) -> Option<(Simulation, Move)> {
        while !turn.telling.is_settled() {
            if let Some(prompt) = made.is_none().then(|| turn.telling.prompt(&[], true)).flatten() {
                return Some(prompt);
            }
            self.spent = Some(self.spent + 1).filter(|&spent| spent <= until)?;
            let input = made.take().flatten();
            let events = turn.telling.step(input.as_slice()).ok()?;
            if let Some(input) = input {
                self.trails.push((turn.trail.replace(self.trails.len()), input));
            }
            self.note(turn, &events);
        }
        None
    }

    fn note(&mut self, turn: &mut Turn, events: &[Event]) {
        let (world, met);
        (world, (turn.distance, met)) = (&turn.telling.world, self.nearness.distance(&turn.telling));
        if turn.distance < self.nearest.0 {
            self.nearest = (turn.distance, world.step, turn.trail);
        }
        for (has_held, clause) in self.have_held.iter_mut().zip(conditions(world.definition(), turn.telling.goal)) {
            *has_held = *has_held || clause.expr.holds(world, &[]);
        }
        for event in events.iter().filter(|_| turn.depth > 0) {
            let values = event.changes.iter().map(|change| Fact::Value(change.slot, rounded(change.after)));
            let deed = match event.what {
                EventKind::Action(id) => Some(Fact::Deed(id.index(), event.binding[0] as i64)),
                _ => None,
            };
            self.known.extend(values.chain(deed).map(|fact| (met, fact)));
        }
    }
}
