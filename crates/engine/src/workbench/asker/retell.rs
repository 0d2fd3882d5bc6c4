//! Going on from a move of the run in question with other dice, or without it.

use rand::seq::IndexedRandom;
use unscripted_format::Input;
use unscripted_reports::asking::{Future, Pair};

use super::moments::RealRun;
use super::survey::understudy;
use super::telling::{Telling, due};
use crate::event::Event;
use crate::model::Controller;
use crate::sim::{Move, advice_on_offer};
use crate::state::{Dice, Purpose};

/// The sets of dice that are tried for a telling that goes otherwise.
const TRIES: u32 = 12;
/// The most lines that are shown of a future.
const LINES: usize = 400;

impl RealRun {
    fn dice(&self, number: u32) -> Dice {
        self.last.world.dice.imagined(0, number)
    }

    pub fn pair(&self, moment: usize, dice: u32) -> Result<Pair, String> {
        let mut with = self.forks[moment].after.clone();
        (with.world.wording, with.world.dice) = (None, self.dice(dice));
        let with = self.go_on(with, None, &mut drop)?;
        let without = self.without(moment, self.dice(dice), None)?;
        let instead = without.world.ending.filter(|_| without.held_at.is_none()).map(|id| id.index());
        Ok(Pair { with: with.held_at.is_some(), without: without.held_at.is_some(), instead })
    }

    /// It has text if there is somewhere to keep its `events`.
    fn without(&self, moment: usize, dice: Dice, mut events: Option<&mut Vec<Event>>) -> Result<Telling, String> {
        let fork = &self.forks[moment];
        let mut telling = fork.before.clone();
        telling.world.schedule.bar = Some(fork.bar.clone());
        telling.world.wording.take_if(|_| events.is_none());
        // The other life events of its step have to come as they did, or it would get the credit for all of them.
        if !fork.is_by_life {
            telling.world.dice = dice;
        }
        self.go_on(telling, Some(dice), &mut |told| events.iter_mut().for_each(|all| all.extend_from_slice(&told)))
    }

    /// `dice` take over after the first step.
    fn go_on(
        &self,
        mut telling: Telling,
        dice: Option<Dice>,
        hear: &mut dyn FnMut(Vec<Event>),
    ) -> Result<Telling, String> {
        let mut moves = self.moves[self.moves.partition_point(|made| made.step <= telling.world.step)..].iter();
        while !telling.is_settled() {
            let others = due(&self.others, &telling.world);
            hear(match telling.prompt(others, false) {
                Some((_, asked)) => move_for_person(&mut telling, &asked, others, moves.next())?,
                None => telling.step_leniently(others)?.0,
            });
            dice.into_iter().for_each(|dice| telling.world.dice = dice);
        }
        Ok(telling)
    }

    /// What really followed, and a telling without the move. That has the run's own luck if it then goes otherwise.
    pub fn futures(&self, moment: usize) -> Result<[Future; 2], String> {
        let (own, mut dice) = (self.last.world.dice, None);
        for other in [own].into_iter().chain((0..TRIES).map(|number| self.dice(number))) {
            if dice.is_none() && self.without(moment, other, None)?.held_at.is_some() != self.last.held_at.is_some() {
                dice = Some(other);
            }
        }
        let (mut events, made) = (Vec::new(), &self.events[self.moments.list[moment].event as usize]);
        let other = self.without(moment, dice.unwrap_or(own), Some(&mut events))?;
        // A town has too many lines, so only those about the move's own people are shown.
        let is_near =
            |event: &Event| event.year().is_none() || event.holders().any(|who| made.holders().any(|own| own == who));
        let future = |events: &[Event], telling: &Telling| {
            let shown =
                events.iter().filter(|event| event.step >= made.step && !event.text().is_empty() && is_near(event));
            Future {
                lines: shown.take(LINES).map(|event| event.text().to_owned()).collect(),
                ending: telling.world.ending.map(|id| self.moments.endings[id.index()].clone()),
                has_held: telling.held_at.is_some(),
            }
        };
        Ok([future(&self.events, &self.last), future(&events, &other)])
    }
}

/// They do what they `made` of this turn in the real run if they can. Otherwise their own mind chooses, or lot does.
fn move_for_person(
    telling: &mut Telling,
    asked: &Move,
    settings: &[Input],
    made: Option<&Input>,
) -> Result<Vec<Event>, String> {
    let (step, mut inputs) = (telling.world.step + 1, Vec::from_iter(settings.iter().filter_map(Input::without_turn)));
    if let Some(made) = made {
        match telling.step(&[&inputs[..], &[Input { step, ..made.clone() }]].concat()) {
            Err(_) if telling.world.step < step => {}
            events => return events,
        }
    }
    let world = &mut telling.world;
    world.schedule.stand_in = match asked {
        Move::Awaited(turn) => Some(understudy(world.mind(turn.actor))),
        Move::Summoned(..) => Some(Controller::Own),
        _ => {
            let drawn = advice_on_offer(world).choose(&mut world.dice.stream(Purpose::Policy, step, None)).copied();
            inputs.extend(drawn.map(|id| Input::advice(step, &world.definition().names.advice[id.index()])));
            None
        }
    };
    let events = telling.step_leniently(&inputs).map(|(events, _)| events);
    telling.world.schedule.stand_in = telling.world.definition().stand_in;
    events
}
