//! Running a story: the schedulers that say what comes next, and the one `commit` by which anything happens.

mod actions;
mod calls;
mod commit;
mod episodes;
mod inputs;
mod life;
mod newcomers;
mod news;
mod playing;
mod save;
mod step;
mod talk;
mod telling;
mod turns;
mod visits;

pub(crate) use step::Decided;
pub use step::Step;

pub(crate) use episodes::Interlude;
pub(crate) use inputs::obey;
pub(crate) use playing::Summons;
pub(crate) use save::{Loaded, load, save};
pub(crate) use talk::{advice_on_offer, awaits_advice};
pub(crate) use turns::{Move, await_person, begin, begin_undirected, has_people, person_due};
pub(crate) use visits::guests_for;

use std::ops::{Deref, DerefMut};

use unscripted_reports::Refusal;

use crate::directors::{Call, Directors, Story, ddm};
use crate::event::Event;
use crate::minds::{Moment, Offer};
use crate::model::Scenario;
use crate::state::{Budget, Dice, State, Truth, Turn, View};
use crate::text::Wording;

/// A story between two steps. It is a value: a clone has the same luck ahead of it.
#[derive(Clone, Debug)]
pub(crate) struct Simulation {
    pub now: Moment,
    pub directors: Directors,
    /// `None` if no text is wanted.
    pub wording: Option<Wording>,
    /// Apart from the story's, as names are needed even when text is not.
    naming: Wording,
    /// Those of the step that is being taken.
    events: Vec<Event>,
    /// Why it can go no further, if a step ran out of work half-way.
    stuck: Option<Refusal>,
}

impl Simulation {
    /// Before the first step.
    pub fn new(scenario: &Scenario, seed: u64) -> Simulation {
        let (definition, now) = (&scenario.0, Moment::new(State::new(scenario, Dice::new(seed))));
        let mut start = Simulation {
            now,
            directors: Directors::new(definition),
            wording: Some(Wording::new(definition.grammar.variants)),
            naming: Wording::new(definition.original.as_deref().unwrap_or(definition).grammar.variants),
            events: Vec::new(),
            stuck: None,
        };
        news::recall_past(&mut start);
        ddm::take_bearings(&mut start);
        newcomers::name_town(&mut start);
        start
    }

    /// Roughly the memory that a copy holds on to.
    pub fn bytes(&self) -> usize {
        let wording = self.wording.iter().chain(self.store.rules.has_archetypes.then_some(&self.naming));
        size_of::<Simulation>() + self.now.bytes() + self.directors.bytes() + wording.map(Wording::bytes).sum::<usize>()
    }
}

impl Deref for Simulation {
    type Target = Moment;

    #[inline]
    fn deref(&self) -> &Moment {
        &self.now
    }
}

impl DerefMut for Simulation {
    fn deref_mut(&mut self) -> &mut Moment {
        &mut self.now
    }
}

impl View for Simulation {
    #[inline]
    fn truth(&self) -> Truth<'_> {
        self.now.truth()
    }
}

impl Story for Simulation {
    fn directors(&self) -> &Directors {
        &self.directors
    }

    fn directors_mut(&mut self) -> &mut Directors {
        &mut self.directors
    }

    fn fork(&self) -> Simulation {
        Simulation {
            now: self.now.clone(),
            directors: self.directors.clone(),
            wording: None,
            naming: self.naming.clone(),
            events: Vec::new(),
            stuck: self.stuck.clone(),
        }
    }

    fn perform(&mut self, turn: &Turn, offer: Offer, budget: &Budget) -> Result<(), Refusal> {
        actions::perform(self, turn, offer, budget)
    }

    fn stage(&mut self, call: Call, budget: &Budget) -> Result<(), Refusal> {
        calls::stage(self, call, budget)
    }

    fn play_on(&mut self, budget: &Budget) -> Result<(), Refusal> {
        step::play(self, &[], true, budget, &mut |_, _| {}).map(drop)
    }
}
