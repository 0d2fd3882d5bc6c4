//! "Did it matter?": the chance of an outcome with each move and without it (Laurent, Yang and Fontana, 2018).
//!
//! Every move gets a few tries, and the more promising half gets as many again, twice over. Those that are left are weighed with
//! new dice, as the tries that picked them out would flatter them.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unscripted_format::descending;

use super::{Aim, Done, Plan, Target, Task};

/// The first of the dice that no screening uses.
const NEW_DICE: u32 = 1 << 31;
/// For a quick first answer, so many of the likeliest moves get so many tries before any other has one.
const FIRST_LOOK: (usize, u32) = (8, 4);
/// Standard errors in a 95% interval.
const Z: f64 = 1.96;
/// Those by which a move has to stand out to be named. It is more than `Z`, as ten moves have ten chances of a fluke.
const Z_NAMED: f64 = 2.58;

/// A move in the run in question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub step: u32,
    pub event: u32,
    pub action: String,
    pub text: String,
    pub who: String,
    /// Its label, if it is advice that `who` was given.
    pub advice: Option<String>,
    /// Whether a person made it.
    pub is_own: bool,
    /// Whether the outcome came in that very step.
    pub is_last: bool,
    /// Its place when the moves are put in order of how directly `causes` lead from them to the outcome.
    pub rank: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moments {
    pub target: Target,
    /// The target's, or its condition.
    pub label: String,
    /// The step at which the run had the outcome.
    pub held_at: Option<u32>,
    pub steps: u32,
    /// The labels of the story's.
    pub endings: Vec<String>,
    pub is_costly: bool,
    /// How many moves there are. In a long run only some of them are in `list`.
    pub moves: usize,
    pub list: Vec<Moment>,
}

/// Whether the outcome came, with a move and without it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub with: bool,
    pub without: bool,
    /// The ending that came in its place, without the move.
    pub instead: Option<usize>,
}

#[derive(Clone, Debug, Default)]
struct Tally {
    /// The pairs, by whether the outcome came with the move and then without it.
    pairs: [[u32; 2]; 2],
    instead: BTreeMap<usize, u32>,
}

impl Tally {
    fn add(&mut self, pair: Pair) {
        self.pairs[usize::from(pair.with)][usize::from(pair.without)] += 1;
        pair.instead.into_iter().for_each(|ending| *self.instead.entry(ending).or_default() += 1);
    }

    fn tries(&self) -> u32 {
        self.pairs.as_flattened().iter().sum()
    }

    /// How often the outcome came with the move.
    fn held(&self) -> u32 {
        self.pairs[1].iter().sum()
    }

    /// It is generous to a move whose pairs often differ, either way.
    fn promise(&self) -> f64 {
        let (helped, hindered) = (f64::from(self.pairs[1][0]), f64::from(self.pairs[0][1]));
        (helped - hindered + (helped + hindered).sqrt()) / f64::from(self.tries().max(1))
    }

    /// For the difference of two shares of the same pairs (Agresti and Min, 2005).
    fn interval(&self, errors: f64) -> [f64; 2] {
        let (helped, hindered) = (f64::from(self.pairs[1][0]) + 0.5, f64::from(self.pairs[0][1]) + 0.5);
        let (all, gain) = (f64::from(self.tries()) + 2.0, helped - hindered);
        let error = (helped + hindered - gain * gain / all).sqrt();
        [-errors, errors].map(|errors| ((gain + errors * error) / all).clamp(-1.0, 1.0))
    }
}

/// A move, and the difference that it made.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighed {
    /// Its place in [`Moments::list`].
    pub index: usize,
    pub moment: Moment,
    pub tries: u32,
    pub with: f64,
    pub without: f64,
    /// A 95% interval for `with − without`.
    pub interval: [f64; 2],
    /// Whether it clearly made the outcome likelier, or clearly less likely.
    pub is_turning_point: bool,
    pub is_setback: bool,
    /// Whether the outcome came in that very step, or was all but sure before it. Such a move is no news to a reader.
    pub is_foregone: bool,
    /// The label of the ending that most often comes in its place without the move, and that one's share.
    pub instead: Option<(String, f64)>,
}

pub struct Weighing {
    aim: Aim,
    tries: Option<u32>,
    top: usize,
    /// How many of a person's moves are weighed in full, whether or not they are among the top ones.
    own: usize,
    is_advice_only: bool,
    is_begun: bool,
    pub moments: Option<Moments>,
    pub fault: Option<String>,
    /// By moment, all the tries, and those with new dice.
    tallies: Vec<[Tally; 2]>,
    /// The moments that are still in the running.
    alive: Vec<usize>,
    /// For each round to come, how many stay in it and the dice that it ends before.
    rounds: VecDeque<(usize, u32)>,
    /// The pairs of this round that have yet to be asked for, as places in a table of `alive` by dice.
    unasked: Range<u64>,
    first_look: Vec<(usize, u32)>,
    looked_at: Vec<usize>,
    dice: Range<u32>,
    out: u64,
    heard: u64,
    planned: u64,
}

impl Weighing {
    pub fn new(aim: Aim, tries: Option<u32>, top: usize) -> Weighing {
        Weighing {
            aim,
            tries,
            top,
            own: 0,
            is_advice_only: false,
            is_begun: false,
            moments: None,
            fault: None,
            tallies: Vec::new(),
            alive: Vec::new(),
            rounds: VecDeque::new(),
            unasked: 0..0,
            first_look: Vec::new(),
            looked_at: Vec::new(),
            dice: 0..0,
            out: 0,
            heard: 0,
            planned: 1,
        }
    }

    /// For someone who is waiting, so it has fewer tries. A few of their own moves are always weighed and, in a lesson, only their advice is.
    pub fn for_reader(aim: Aim, is_lesson: bool) -> Weighing {
        Weighing { own: 4, is_advice_only: is_lesson, ..Weighing::new(aim, Some(50), 6) }
    }

    fn list(&self) -> &[Moment] {
        self.moments.as_ref().map_or(&[], |moments| &moments.list)
    }

    pub fn is_finished(&self) -> bool {
        self.moments.is_some() && self.rounds.is_empty() && self.unasked.is_empty() && self.out == 0
    }

    fn begin(&mut self, moments: Moments) {
        let tries = self.tries.unwrap_or(if moments.is_costly { 40 } else { 100 });
        let is_wanted = |&at: &usize| !self.is_advice_only || moments.list[at].advice.is_some();
        self.alive = (0..moments.list.len()).filter(is_wanted).collect();
        self.alive.sort_by_cached_key(|&at| moments.list[at].rank);
        let count = self.alive.len();
        if count > self.top {
            let round =
                |halvings: u32| ((count >> halvings).max(self.top), (tries >> (3 - halvings)).max(4 << halvings));
            self.rounds = (0..3).map(round).collect();
            self.looked_at = self.alive.iter().copied().take(FIRST_LOOK.0).collect();
            let pairs = (0..FIRST_LOOK.1).rev().flat_map(|dice| self.looked_at.iter().map(move |&at| (at, dice)));
            self.first_look = pairs.collect();
        }
        let screened = self.rounds.iter().scan(0, |from, &(kept, to)| Some((kept, to - std::mem::replace(from, to))));
        let all = screened.chain([(count.min(self.top), tries)]);
        self.planned = all.map(|(kept, tries)| kept as u64 * u64::from(tries)).sum();
        self.rounds.push_back((self.top, NEW_DICE + tries));
        (self.tallies, self.moments) = (vec![Default::default(); moments.list.len()], Some(moments));
    }

    fn next_round(&mut self) {
        let Some((kept, end)) = self.rounds.pop_front() else { return };
        let mut alive = std::mem::take(&mut self.alive);
        alive.sort_by_cached_key(|&at| descending(self.tallies[at][0].promise()));
        let own: Vec<usize> = alive.iter().copied().filter(|&at| self.list()[at].is_own).take(self.own).collect();
        let stays = |&(place, at): &(usize, usize)| place < kept || own.contains(&at);
        self.alive = alive.into_iter().enumerate().filter(stays).map(|(_, at)| at).collect();
        self.dice = if end >= NEW_DICE { NEW_DICE..end } else { self.dice.end..end };
        self.unasked = 0..self.alive.len() as u64 * self.dice.len() as u64;
    }

    /// Whether the outcome came in nearly all of the last few tries that started before a move.
    fn was_sure_before(&self, moment: usize) -> bool {
        let (mut earlier, mut held, mut all) = (self.tallies[..moment].iter().rev(), 0, 0);
        while let Some([tally, _]) = earlier.next().filter(|_| all < 10) {
            (held, all) = (held + tally.held(), all + tally.tries());
        }
        all >= 10 && 20 * held >= 19 * all
    }

    /// The largest difference first. Until the end they are those that look best so far.
    pub fn weighed(&self) -> Vec<Weighed> {
        let Some(moments) = &self.moments else { return Vec::new() };
        let weigh = |&index: &usize| {
            let tally = &self.tallies[index][usize::from(self.is_finished())];
            let share = |count: u32| f64::from(count) / f64::from(tally.tries());
            let ([[_, hindered], [helped, both]], [low, high]) = (tally.pairs, tally.interval(Z_NAMED));
            let instead = tally.instead.iter().max_by_key(|&(_, count)| count);
            (tally.tries() > 0).then(|| Weighed {
                index,
                moment: moments.list[index].clone(),
                tries: tally.tries(),
                with: share(helped + both),
                without: share(hindered + both),
                interval: tally.interval(Z),
                is_turning_point: low > 0.0,
                is_setback: high < 0.0,
                is_foregone: moments.list[index].is_last || self.was_sure_before(index),
                instead: instead.map(|(&ending, &count)| (moments.endings[ending].clone(), share(count))),
            })
        };
        let mut all: Vec<Weighed> = self.alive.iter().filter_map(weigh).collect();
        all.sort_by_cached_key(|own| (descending(own.with - own.without), own.index));
        all
    }

    /// By step, the chance of the outcome just after each move. A move that has had few tries is pooled with its neighbours, but
    /// not across a turning point.
    pub fn curve(&self) -> Vec<(u32, f64)> {
        let breaks: Vec<usize> =
            self.weighed().iter().filter(|own| own.is_turning_point).map(|own| own.index).collect();
        let tried: Vec<usize> = (0..self.tallies.len()).filter(|&at| self.tallies[at][0].tries() > 0).collect();
        let stretch = |at: usize| breaks.iter().filter(|&&turn| turn <= at).count();
        let point = |(place, &at): (usize, &usize)| {
            let pooled = |reach: usize| {
                let near = tried[place.saturating_sub(reach)..tried.len().min(place + reach + 1)].iter();
                let near = near.filter(|&&other| stretch(other) == stretch(at)).map(|&other| &self.tallies[other][0]);
                near.fold([0; 2], |[held, all], own| [held + own.held(), all + own.tries()])
            };
            let most = tried.len() / 12;
            let [held, all] = (0..most).map(pooled).find(|&[_, all]| all >= 80).unwrap_or_else(|| pooled(most));
            let is_last = self.list()[at].is_last;
            (self.list()[at].step, if is_last { 1.0 } else { f64::from(held) / f64::from(all) })
        };
        tried.iter().enumerate().map(point).collect()
    }

    pub fn task_without(&self, moment: usize) -> Task {
        Task::Without(self.aim.clone(), moment)
    }
}

impl Plan for Weighing {
    fn next_task(&mut self) -> Option<Task> {
        if !std::mem::replace(&mut self.is_begun, true) {
            return Some(Task::Moments(self.aim.clone()));
        }
        if self.out == 0 && self.unasked.is_empty() {
            self.next_round();
        }
        let (alive, first) = (&self.alive, self.dice.start);
        let pair = |at: u64| (alive[(at % alive.len() as u64) as usize], first + (at / alive.len() as u64) as u32);
        let is_new = |(at, dice): &(usize, u32)| *dice >= FIRST_LOOK.1 || !self.looked_at.contains(at);
        let next = self.first_look.pop().or_else(|| self.unasked.by_ref().map(pair).find(is_new));
        if next.is_none() && self.out == 0 && !self.rounds.is_empty() {
            return self.next_task();
        }
        let (moment, dice) = next.filter(|_| self.fault.is_none())?;
        self.out += 1;
        Some(Task::Pair { aim: self.aim.clone(), moment, dice })
    }

    fn hear(&mut self, task: Task, done: Done) {
        match (task, done) {
            (_, Done::Moments(moments)) => self.begin(moments),
            (Task::Pair { moment, dice, .. }, Done::Pair(pair)) => {
                self.tallies[moment][..=usize::from(dice >= NEW_DICE)].iter_mut().for_each(|tally| tally.add(pair));
                (self.out, self.heard) = (self.out - 1, self.heard + 1);
            }
            (_, done) => self.fault = self.fault.take().into_iter().chain([done.into_fault()]).min(),
        }
    }

    fn progress(&self) -> f64 {
        (self.heard as f64 / self.planned.max(1) as f64).min(1.0)
    }
}
