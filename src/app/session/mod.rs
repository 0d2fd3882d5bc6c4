//! The state that every view shares, and all that a person can do to a run.

mod connection;
mod messages;
pub(super) mod open;

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::{Map, Value};
use unscripted_format::{Input, Problem};
use unscripted_protocol::{Answer, Command, Focus, Frame, Question, Recipe};
use unscripted_reports::Cast;

use super::pace::{Pace, Reading};
use super::route::{Route, View};
use crate::library::files;
pub use messages::Messages;

/// What a pupil is looking into, once a lesson has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Afterwards {
    Helped,
    Trace,
    Comic,
}

#[derive(Clone, Copy, Default)]
pub struct Session {
    connection: StoredValue<connection::Connection, LocalStorage>,
    pub route: RwSignal<Route>,
    /// Its text is the latest that could run.
    pub recipe: RwSignal<Recipe>,
    /// The latest text that has been checked, and its problems.
    pub checked: RwSignal<Option<(String, Vec<Problem>)>>,
    pub cast: RwSignal<Option<Arc<Cast>>>,
    pub frame: Messages,
    /// The step that the cursor is at, or on its way to.
    pub target: RwSignal<u32>,
    pub is_busy: RwSignal<bool>,
    /// Of a question that takes long, from 0 to 1.
    pub progress: RwSignal<f64>,
    pub is_running: RwSignal<bool>,
    pub pace: RwSignal<Pace>,
    pub reading: RwSignal<Reading>,
    pub reads_aloud: RwSignal<bool>,
    /// Whether an author's own sounds are kept quiet.
    pub is_muted: RwSignal<bool>,
    /// The save that the run goes on from, if the story has changed too much for its moves to be replayed.
    pub(super) resumed: StoredValue<Option<String>>,
    /// The next line waits for this.
    pub is_speaking: RwSignal<bool>,
    pub focus: RwSignal<Focus>,
    /// The selected character.
    pub selected: RwSignal<Option<usize>>,
    pub curves: RwSignal<CurvesShown>,
    /// See [`Session::remember`].
    remembered: RwSignal<Map<String, Value>>,
    /// Whether the story that the address is about to name should start by itself.
    pub reopen_running: StoredValue<bool>,
    /// Whether the Lab should start its experiment as soon as it is shown.
    pub is_lab_asked: StoredValue<bool>,
    pub afterwards: RwSignal<Option<Afterwards>>,
    /// Whether the story that the address names is still being fetched.
    pub is_fetching: RwSignal<bool>,
    pub notice: RwSignal<Option<String>>,
}

/// Whose conflict Simulate draws.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum CurvesShown {
    #[default]
    All,
    Mean,
    One,
}

/// A part that was taken or a dial that was set before the first step is how the story starts.
fn is_after_start(input: &Input) -> bool {
    input.step() > 1 || input.takes_turn()
}

pub fn session() -> Session {
    expect_context()
}

impl Session {
    /// Clears away the last story, before another is opened.
    pub(super) fn clear(self) {
        self.notice.set(None);
        self.cast.set(None);
        crate::words::translate_stage(&[]);
        self.checked.set(None);
        self.frame.set(Frame::default());
        self.pace.set(Pace::default());
        self.is_running.set(false);
        self.focus.set(Focus { length: unscripted_protocol::DEFAULT_STEPS, ..Focus::default() });
    }

    /// A part of the frame that stays as it was while the story is on its way to another step.
    pub fn settled<T: Clone + PartialEq + Send + Sync + 'static>(self, part: fn(Messages) -> T) -> Memo<T> {
        Memo::new(move |last: Option<&T>| {
            let is_settled = self.frame.cursor.read().is_settled;
            last.filter(|_| !is_settled).map_or_else(|| part(self.frame), T::clone)
        })
    }

    /// The steps that the controls move by: in a town a year's, unless it is on the stage, and otherwise one.
    pub fn stride(self) -> u32 {
        let year = self.cast.read().as_ref().and_then(|cast| cast.town.as_ref()).map(|town| town.steps_a_year);
        year.filter(|_| !self.is_staged()).unwrap_or(1)
    }

    /// The year that a step is in, if the story is a town.
    pub fn year(self, step: u32) -> Option<i32> {
        let (start, steps) = self.cast.read().as_ref()?.town.as_ref().map(|town| (town.start, town.steps_a_year))?;
        Some(start + (self.frame.outings.read().time(step) / steps) as i32)
    }

    /// Whether the stage is on show. In a town it is during a visit.
    pub fn is_staged(self) -> bool {
        let view = self.route.read().view();
        match self.year(0) {
            Some(_) => {
                self.frame.outings.read().current.is_some() && !matches!(view, Some(View::Stories | View::Relations))
            }
            None => view.is_some_and(View::is_staged),
        }
    }

    /// Whether this is the pupil's view.
    pub fn is_pupils(self) -> bool {
        self.route.read().view() == Some(View::Lesson)
    }

    /// Goes back to the start, and sets aside all that has been done since the story began.
    pub fn restart(self) {
        let mut recipe = self.recipe.get_untracked();
        let given = recipe.inputs.len();
        recipe.inputs.retain(|input| !is_after_start(input));
        self.seek(0);
        if self.resumed.write_value().take().is_some() || recipe.inputs.len() < given {
            self.reopen(recipe, 0, 0);
        }
    }

    pub fn is_at_start(self) -> bool {
        self.target.get() == 0 && !self.recipe.read().inputs.iter().any(is_after_start)
    }

    /// The text with the run's names and settings written into it, so that it tells the same story alone.
    pub fn written_out(self, text: String, then: impl FnOnce(String) + 'static) {
        if self.recipe.with_untracked(|recipe| recipe.preparation.names.len() + recipe.preparation.settings.len() == 0)
        {
            return then(text);
        }
        self.hold();
        self.ask(Question::WrittenOut(text.clone()), move |answer| match answer {
            Answer::Text(text) => then(text),
            _ => {
                self.notice.set(Some(t!("notice.unwritten")));
                then(text);
            }
        });
    }

    /// The last step that the controls reach.
    pub fn length(self) -> u32 {
        let usual = self.frame.outings.read().step(self.focus.read().length);
        self.frame.cursor.with(|at| if at.is_complete { at.frontier } else { at.frontier.max(usual) })
    }

    pub(super) fn go(self, step: u32) {
        self.target.set(step);
        self.send(Command::Seek(step));
    }

    /// Pauses, and moves the cursor.
    pub fn seek(self, step: u32) {
        self.is_running.set(false);
        self.go(step);
    }

    /// From the end of a story that has one this starts again, and otherwise it runs on.
    pub fn run(self) {
        let (step, length) = untrack(|| (self.target.get(), self.length()));
        if step >= length && self.frame.cursor.read_untracked().is_complete {
            self.restart();
        } else if step >= length {
            self.focus.write().length =
                self.frame.outings.read_untracked().time(step) + unscripted_protocol::DEFAULT_STEPS;
        }
        self.is_running.set(true);
    }

    pub fn pause(self) {
        self.is_running.set(false);
        self.send(Command::Stop);
    }

    /// Pauses if the story is running, so that a question about it can be answered.
    pub fn hold(self) {
        if self.is_running.get_untracked() {
            self.pause();
        }
    }

    pub fn set(self, path: &str, value: f64) {
        self.send(Command::Set { path: path.to_owned(), value });
    }

    pub fn what_if(self, input: Input) {
        self.is_running.set(false);
        self.send(Command::WhatIf(input));
    }

    /// Gives advice or makes a move, or passes.
    pub fn answer(self, input: Input) {
        self.answer_and_go_on(input, 0);
    }

    /// The same, with up to `more` steps after it told at once.
    pub fn answer_and_go_on(self, input: Input, more: u32) {
        let until = input.step() + more;
        self.target.set(until);
        self.send(Command::Respond(input, until));
    }

    pub fn undo(self) {
        self.is_running.set(false);
        self.send(Command::Undo);
    }

    pub fn take_over(self, who: Option<usize>) {
        self.hold();
        self.send(Command::TakeOver(who));
    }

    /// Plays a resident of a town from here on, or nobody.
    pub fn live_as(self, id: Option<usize>) {
        self.hold();
        self.send(Command::LiveAs(id));
    }

    pub fn resolve(self, keep_new: bool) {
        self.send(Command::Resolve { keep_new });
    }

    /// Sets aside every input from a step on.
    pub fn forget(self, from_step: u32) {
        self.send(Command::Forget(from_step));
    }

    /// Goes to just before a step, with the moves from there on to be made again. Whoever is played stays so.
    pub fn forget_moves(self, from_step: u32) {
        let mut recipe = self.recipe.get_untracked();
        recipe.inputs.retain(|input| input.step() < from_step || !input.takes_turn());
        self.is_running.set(false);
        self.reopen(recipe, 0, from_step - 1);
    }

    pub fn file_name(self, extension: &str) -> String {
        let title = self.cast.get_untracked().map(|cast| cast.title.clone()).unwrap_or_default();
        format!("{}-seed-{}.{extension}", files::stem(&title), self.recipe.read_untracked().seed)
    }
}
