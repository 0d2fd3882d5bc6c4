//! The worker's latest messages, each in a signal of its own, so that a view follows only those that it reads.

use leptos::prelude::*;
use unscripted_protocol::{
    BackstageMessage, ChartsMessage, Cursor, EditMessage, Frame, Outings, RelationsMessage, SimulateMessage,
    StoryMessage, TownMessage, TurnMessage, rivals,
};
use unscripted_reports::{Finds, Knowledge, Person, Sight, Snapshot};

#[derive(Clone, Copy, Default)]
pub struct Messages {
    pub cursor: RwSignal<Cursor>,
    pub now: RwSignal<Snapshot>,
    pub story: RwSignal<StoryMessage>,
    pub turn: RwSignal<TurnMessage>,
    pub charts: RwSignal<ChartsMessage>,
    pub simulate: RwSignal<SimulateMessage>,
    pub relations: RwSignal<RelationsMessage>,
    pub edit: RwSignal<EditMessage>,
    pub backstage: RwSignal<BackstageMessage>,
    pub town: RwSignal<TownMessage>,
    pub outings: RwSignal<Outings>,
    pub sight: RwSignal<Option<Sight>>,
    pub finds: RwSignal<Option<Finds>>,
    pub knowledge: RwSignal<Option<Knowledge>>,
}

fn replace<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, new: T) {
    if *signal.read_untracked() != new {
        signal.set(new);
    }
}

impl Messages {
    /// The cursor tells of every frame, and the others only of a change.
    pub(super) fn set(self, frame: Frame) {
        self.cursor.set(frame.cursor);
        replace(self.now, frame.now);
        replace(self.story, frame.story);
        replace(self.turn, frame.turn);
        replace(self.charts, frame.charts);
        replace(self.simulate, frame.simulate);
        replace(self.relations, frame.relations);
        replace(self.edit, frame.edit);
        replace(self.backstage, frame.backstage);
        replace(self.town, frame.town);
        replace(self.outings, frame.outings);
        replace(self.sight, frame.sight);
        replace(self.finds, frame.finds);
        replace(self.knowledge, frame.knowledge);
    }

    /// A view may ask for someone from the last story just before it is taken down.
    pub fn person(self, who: usize) -> Person {
        self.now.read().people.get(who).cloned().unwrap_or_default()
    }

    pub fn hostility(self, from: usize, to: usize) -> f64 {
        rivals::hostility(&self.now.read(), from, to)
    }
}
