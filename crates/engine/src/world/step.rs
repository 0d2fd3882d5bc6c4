//! One step: inputs, the turn, offers, the pick, the action, and perhaps the end.

use super::order::{Assignment, Ordered, Orders};
use super::{Budget, Controller, Input, Interlude, Phase, Refusal, Turn, World};
use crate::chronicle::Event;
use crate::directors;
use crate::expr::{View, all_hold};
use crate::ids::{ActionId, CharacterId, EndingId, IncidentId, Value};
use crate::limits::MAX_STEPS;
use crate::minds::{self, Offer, affect};

/// What came of asking for a step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Step {
    /// The step was taken, and these happened. There may be none.
    Taken(Vec<Event>),
    /// It is the turn of this character, whom a person controls, or they are asking for advice. Ask again with one
    /// of [`World::choices`], or with [`Input::pass`].
    Awaiting(String),
    /// The story had already ended.
    Ended,
}

/// What is done with a step's turn.
pub(crate) enum Move {
    /// Nobody is there to take it.
    Nobody,
    Awaited(Turn),
    Passed(Turn),
    /// The character's controller chose, perhaps to do nothing.
    Chosen(Turn, Option<Offer>),
    Imposed(Turn, Offer),
    /// A director picked one of the character's own offers.
    Directed(Turn, Offer),
    /// A director called for a happening in place of anyone's action.
    Incident(IncidentId),
    Interlude(Interlude),
    /// A town has no turns, and everyone lives a little.
    Everyone,
}

impl World {
    /// Takes the next step, with its inputs. If one of those is refused, or one is awaited, the world stays as it was.
    pub fn step(&mut self, inputs: &[Input]) -> Result<Step, Refusal> {
        self.advance(inputs, false)
    }

    /// Takes the next step as [`World::step`] does, but a person with no input passes.
    pub fn step_or_pass(&mut self, inputs: &[Input]) -> Result<Vec<Event>, Refusal> {
        match self.advance(inputs, true)? {
            Step::Taken(events) => Ok(events),
            Step::Awaiting(_) | Step::Ended => Ok(Vec::new()),
        }
    }

    fn advance(&mut self, inputs: &[Input], pass: bool) -> Result<Step, Refusal> {
        if self.ending.is_some() {
            return Ok(Step::Ended);
        }
        if let Some(refusal) = &self.stuck {
            return Err(refusal.clone());
        }
        let before = (!inputs.is_empty() || !pass && self.has_people()).then(|| self.clone());
        let outcome = self.play(inputs, pass, &Budget::new(self.step + 1));
        match (&outcome, before) {
            (Ok(Step::Taken(_)), _) => {}
            (_, Some(before)) => *self = before,
            (_, None) => {
                self.step -= 1;
                self.stuck = outcome.clone().err();
            }
        }
        outcome
    }

    /// A refusal leaves the world half-way through the step.
    pub(crate) fn play(&mut self, inputs: &[Input], pass: bool, budget: &Budget) -> Result<Step, Refusal> {
        let taken = self.begin(inputs, budget)?;
        let mut events = Vec::new();
        if self.step == 1 {
            events.extend(self.open());
        }
        let opened = events.len();
        let conduct = directors::observe(self, &taken, budget)?;
        match taken {
            Move::Interlude(Interlude::AdviceAwaited) if !pass => {
                let definition = self.definition();
                return Ok(Step::Awaiting(
                    definition.talk.iter().map(|talk| definition.names.character(talk.with)).collect(),
                ));
            }
            Move::Interlude(interlude) => {
                events.extend(self.play_interlude(interlude, budget)?);
                return Ok(Step::Taken(events));
            }
            Move::Awaited(turn) if !pass => {
                return Ok(Step::Awaiting(self.definition().names.character(turn.actor).to_owned()));
            }
            Move::Chosen(turn, Some(offer)) | Move::Imposed(turn, offer) | Move::Directed(turn, offer) => {
                let done = self.perform(&turn, offer, budget)?;
                let sound = self.sound_of(&done);
                events.extend([done].into_iter().chain(sound));
            }
            Move::Incident(id) => events.push(self.befall(id, budget)?),
            Move::Everyone => self.live(&mut events, budget)?,
            Move::Nobody | Move::Awaited(_) | Move::Passed(_) | Move::Chosen(_, None) => {}
        }
        events.extend(directors::follow(self, conduct, budget)?);
        if self.programme.phase == Phase::Playing {
            let was_idle = events.len() == opened;
            self.carry_on(&mut events, was_idle, budget)?;
        } else if let Some(ending) = self.ending_due(budget)? {
            events.push(self.close(ending));
        }
        self.date(&mut events);
        Ok(Step::Taken(events))
    }

    /// Starts a step and decides its move, without making it. "Why?" runs this again on a copy.
    pub(crate) fn begin(&mut self, inputs: &[Input], budget: &Budget) -> Result<Move, Refusal> {
        let undirected = self.begin_undirected(inputs, budget)?;
        directors::direct(self, undirected, budget)
    }

    /// Whose turn it is never depends on the director, so a player moves at the same cadence under any.
    pub(crate) fn begin_undirected(&mut self, inputs: &[Input], budget: &Budget) -> Result<Move, Refusal> {
        self.step += 1;
        if self.step > MAX_STEPS {
            return Err(Refusal::new(
                self.step,
                format!("a run cannot pass the limit of {MAX_STEPS} steps (MAX_STEPS)"),
            ));
        }
        let ordered = self.obey(inputs)?;
        if self.town().is_some() {
            return Ok(Move::Everyone);
        }
        self.minds.pass_time(&self.scenario.0, self.step);
        if let Some(interlude) = self.interlude(ordered.as_ref(), budget)? {
            return Ok(Move::Interlude(interlude));
        }
        let reply = self.open_reply(budget)?;
        self.schedule.question = None;
        let Some(turn) = reply.or_else(|| self.take_usual_turn()) else {
            return match ordered {
                Some(Ordered::Action(..)) => Err(Refusal::new(self.step, "nobody is present to act")),
                _ => Ok(Move::Nobody),
            };
        };
        let mut taken = self.decide(turn, ordered, budget)?;
        // In an episode, someone with nothing to do hands the turn on, so that the scene keeps moving.
        let others = if self.programme.phase == Phase::Playing { self.on_stage().count().saturating_sub(1) } else { 0 };
        for _ in 0..others {
            let next = matches!(taken, Move::Chosen(_, None)).then(|| self.take_next_turn());
            let Some(next) = next.flatten() else { break };
            taken = self.decide(next, None, budget)?;
        }
        Ok(taken)
    }

    fn decide(&mut self, turn: Turn, ordered: Option<Ordered>, budget: &Budget) -> Result<Move, Refusal> {
        if turn.answering.is_none() {
            affect::deliberate(self, turn.actor, budget)?;
        }
        Ok(match (ordered, self.controller(turn.actor)) {
            (Some(Ordered::Action(action, holders, things)), _) => {
                self.impose(action, (&holders, &things), turn, budget)?
            }
            (Some(Ordered::Pass | Ordered::Advice(_)), _) => Move::Passed(turn),
            (None, Controller::Person) => Move::Awaited(turn),
            (None, controller) => {
                let offer = directors::pick(self, &turn, controller, budget)?;
                Move::Chosen(turn, offer)
            }
        })
    }

    /// Moves an imagined world into its next step without giving out the turn. Gives the reply that is due, if one is.
    pub(crate) fn skip_ahead(&mut self, budget: &Budget) -> Result<Option<Turn>, Refusal> {
        self.step += 1;
        self.minds.pass_time(&self.scenario.0, self.step);
        self.open_reply(budget)
    }

    /// Applies the settings among the next step's inputs, to a copy that will take no step.
    pub(crate) fn preview_settings(&mut self, inputs: &[Input]) -> Result<(), Refusal> {
        self.step += 1;
        self.obey(inputs).map(|_| ())
    }

    /// Applies the settings among the inputs, and gives the one that takes the turn.
    fn obey(&mut self, inputs: &[Input]) -> Result<Option<Ordered>, Refusal> {
        let mut orders = Orders::default();
        for input in inputs {
            if input.step != self.step {
                return Err(Refusal::new(self.step, format!("this input is for step {}", input.step)));
            }
            orders.add(input, self.definition(), self.town()).map_err(|reason| Refusal::new(self.step, reason))?;
        }
        for assignment in orders.assignments {
            match assignment {
                Assignment::State(slot, value) => self.state.set(slot, value, None),
                Assignment::Forces(dial, value) => self.minds.forces.turn(dial, value),
            }
        }
        for (who, controller) in orders.control {
            self.control.insert(who, controller);
            self.follow_control(who, controller);
        }
        Ok(orders.turn)
    }

    /// The turn of someone who was asked a question, unless no reply is open to them.
    pub(super) fn open_reply(&self, budget: &Budget) -> Result<Option<Turn>, Refusal> {
        match self.reply_turn() {
            Some(turn) if !minds::possibilities(self, &turn, 1, budget)?.is_empty() => Ok(Some(turn)),
            _ => Ok(None),
        }
    }

    pub(crate) fn impose(
        &self,
        id: ActionId,
        (holders, things): (&[CharacterId], &[Value]),
        due: Turn,
        budget: &Budget,
    ) -> Result<Move, Refusal> {
        let (action, names) = (self.definition().action(id), &self.definition().names);
        let refuse = |why: String| {
            Err(Refusal::new(self.step, format!("{} cannot `{}`: {why}", names.character(holders[0]), action.name)))
        };
        if let Some(&absent) = holders.iter().find(|&&who| !self.is_present(who)) {
            return refuse(format!("{} is not present", names.character(absent)));
        }
        if let Some(&away) = holders.iter().find(|&&who| !self.is_with(holders[0], who)) {
            return refuse(format!("{} is in another place", names.character(away)));
        }
        let answers = due.answering.as_ref().is_some_and(|question| {
            let to_asker = holders.get(1).is_none_or(|who| who.value() == question.binding[0]);
            due.actor == holders[0] && to_asker && due.actions(self.definition()).contains(&id)
        });
        if action.is_reply && !answers {
            return refuse("it is a reply, and that question has not just been put to them".into());
        }
        let turn = if answers { due } else { Turn { actor: holders[0], answering: None } };
        let mut binding = self.start_binding(id, &turn);
        binding.iter_mut().zip(holders).for_each(|(place, who)| *place = who.value());
        binding[holders.len()..action.parts()].copy_from_slice(things);
        if let Some(role) = self.out_of_reach(action, &binding) {
            return refuse(format!("`{}` is out of reach", names.holder(false, binding[role])));
        }
        budget.spend(action.cost, &action.name)?;
        if !self.draw_picks(id, &mut binding, u8::MAX) {
            return refuse("one of its picks has no word that fits".into());
        }
        if let Some(failed) = action.when.iter().find(|clause| !clause.expr.holds(self, &binding)) {
            return refuse(format!("the condition `{}` does not hold", failed.text));
        }
        // What they would have done anyway is done for their own reasons.
        let own = affect::offers(self, &turn, usize::MAX, budget)?
            .into_iter()
            .find(|own| own.action == id && own.binding == binding);
        Ok(Move::Imposed(turn, Offer { action: id, binding, is_welcome: true, motive: own.and_then(|own| own.motive) }))
    }

    pub(super) fn ending_due(&self, budget: &Budget) -> Result<Option<EndingId>, Refusal> {
        let definition = self.definition();
        budget.spend(definition.endings_cost, "endings")?;
        let due = definition.endings.iter().position(|ending| all_hold(&ending.when, self, &[]));
        // A question gets its answer first.
        Ok(if due.is_some() && self.open_reply(budget)?.is_none() { due.map(EndingId::new) } else { None })
    }
}
