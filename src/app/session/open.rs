//! What is open in the views, which is part of a run's bookmark: who is selected, what is being looked up, and the pace.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::Session;

/// What is named with this prefix belongs to one run, and is not carried over to a new one.
const OF_ONE_RUN: &str = "run.";

/// What a link says is open. The rest is a matter of one device.
pub const SHARED: [&str; 5] = ["selected", "pair", "relation", "visited", "kind"];

/// Anything that cannot be read is left closed.
fn read<T: DeserializeOwned>(open: &Map<String, Value>, name: &str) -> Option<T> {
    T::deserialize(open.get(name)?).ok()
}

impl Session {
    pub fn what_is_open(self) -> Map<String, Value> {
        let (mut open, focus) = (self.remembered.get(), self.focus.read());
        let own = [
            ("selected", json!(self.selected.get())),
            ("pair", json!(focus.pair)),
            ("visited", json!(focus.visited)),
            ("lookup", json!(focus.lookup)),
            ("run.chosen", json!(focus.chosen)),
            ("run.turnings", json!(focus.more_turnings)),
            ("relation", json!(Some(&focus.relation).filter(|relation| !relation.is_empty()))),
            ("character", json!(focus.is_on_character)),
            ("length", json!(focus.length)),
            ("whole", json!(focus.is_whole)),
            ("pace", json!(self.pace.get())),
            ("reading", json!(self.reading.get())),
        ];
        open.extend(own.map(|(name, value)| (name.to_owned(), value)));
        open.retain(|_, value| !value.is_null());
        open
    }

    /// What a new run of the same story starts with.
    pub(in crate::app) fn what_stays_open(self) -> Map<String, Value> {
        let mut open = untrack(|| self.what_is_open());
        open.retain(|name, _| !name.starts_with(OF_ONE_RUN) && name != "visited");
        open
    }

    pub(in crate::app) fn open_up(self, open: Map<String, Value>) {
        self.selected.set(read(&open, "selected"));
        self.pace.update(|pace| *pace = read(&open, "pace").unwrap_or(*pace));
        self.reading.update(|reading| *reading = read(&open, "reading").unwrap_or(*reading));
        self.focus.update(|focus| {
            (focus.pair, focus.visited, focus.lookup) =
                (read(&open, "pair"), read(&open, "visited"), read(&open, "lookup"));
            focus.chosen = read(&open, "run.chosen").unwrap_or_default();
            focus.more_turnings = read(&open, "run.turnings").unwrap_or_default();
            focus.relation = read(&open, "relation").unwrap_or_default();
            focus.is_on_character = read(&open, "character").unwrap_or_default();
            focus.length = read(&open, "length").unwrap_or(focus.length);
            focus.is_whole = read(&open, "whole").unwrap_or_default();
        });
        self.remembered.set(open);
    }

    /// A view's own state, which outlasts the view, a reload and a visit to another story.
    pub fn remember<T>(self, name: &'static str) -> RwSignal<T>
    where
        T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        let kept = Memo::new(move |_| read::<T>(&self.remembered.read(), name).unwrap_or_default());
        let state = RwSignal::new(kept.get_untracked());
        Effect::new(move || {
            if *kept.read() != *state.read_untracked() {
                state.set(kept.get());
            }
        });
        Effect::watch(move || json!(state.get()), move |value, _, _| self.note(name, value.clone()), false);
        state
    }

    /// Sets what [`Session::remember`] gives, at once, for a view that is about to be left.
    pub fn note(self, name: &str, value: Value) {
        self.remembered.write().insert(name.to_owned(), value);
    }

    pub fn noted<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        read(&self.remembered.read_untracked(), name)
    }
}
