//! The session's connection to the worker: what is sent, what its replies do to the state, and recovering from its death.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use unscripted_link::Preparation;
use unscripted_protocol::{Answer, Command, Frame, Question, Recipe, Reply};
use unscripted_reports::Cast;

use super::Session;
use crate::app::pace::Pace;
use crate::app::worker::Worker;

/// Deaths in a row, with no work finished between them, after which the worker is not started again.
const LIVES: u32 = 3;

#[derive(Default)]
pub(super) struct Connection {
    worker: Option<Worker>,
    deaths: u32,
    /// The order that opened the story, until it has been checked. Replies before that are about an older one.
    opening: Option<u32>,
    /// A new cast is held back until its first frame, so that the two always match.
    next_cast: Option<Cast>,
    /// The latest text that was sent, whether or not it could run.
    text: Option<String>,
    /// Whether a change to the story has renamed something in its inputs, which loses none of them.
    is_renaming: bool,
    listeners: BTreeMap<u32, Box<dyn FnOnce(Answer)>>,
    /// Frames of progress are dropped until this time, so that drawing them leaves a slow device time to respond.
    resting_until: f64,
}

impl Session {
    pub(in crate::app) fn start() -> Session {
        let session = Session::default();
        session.start_worker();
        let focus = Memo::new(move |_| session.focus.get());
        Effect::new(move || session.send(Command::Look(focus.get())));
        let watch = move || {
            if session.with_worker(Worker::has_gone_silent) {
                session.recover(&t!("notice.silent"));
            }
        };
        set_interval(watch, Duration::from_secs(1));
        session
    }

    fn start_worker(self) {
        self.connection.write_value().worker = Some(Worker::start(move |reply| self.hear(reply)));
    }

    fn with_worker<T: Default>(self, act: impl FnOnce(&mut Worker) -> T) -> T {
        self.connection.write_value().worker.as_mut().map(act).unwrap_or_default()
    }

    fn order(self, command: Command) -> u32 {
        self.is_busy.set(true);
        self.with_worker(|worker| worker.send(command))
    }

    pub(super) fn send(self, command: Command) {
        self.order(command);
    }

    /// The view that asked may be gone by the time that `hear` is called.
    pub fn ask(self, question: Question, hear: impl FnOnce(Answer) + 'static) {
        let order = self.order(Command::Ask(question));
        self.connection.write_value().listeners.insert(order, Box::new(hear));
    }

    /// Tells the worker what is being looked at, though that has not changed.
    pub fn look(self) {
        self.send(Command::Look(self.focus.get_untracked()));
    }

    /// Tells a story as far as `frontier`, and goes to `step`.
    pub(in crate::app) fn open(self, recipe: Recipe, frontier: u32, step: u32) {
        self.recipe.set(recipe.clone());
        self.target.set(step);
        self.look();
        let (text, order) = (recipe.text.clone(), self.order(Command::Open { recipe, frontier, step }));
        self.connection.update_value(|connection| {
            (connection.opening, connection.text, connection.next_cast) = (Some(order), Some(text), None)
        });
        self.resumed.get_value().into_iter().for_each(|save| self.send(Command::Ask(Question::Resume(save, step))));
    }

    pub fn revise(self, text: &str) {
        self.resumed.set_value(None);
        self.connection.write_value().text = Some(text.to_owned());
        self.send(Command::Revise(text.to_owned()));
    }

    /// Replays the run with other names and settings beside its text.
    pub fn prepare(self, preparation: Preparation) {
        let Some(latest) = self.connection.read_value().text.clone() else { return };
        self.recipe.write().preparation = preparation.clone();
        self.send(Command::Prepare(preparation));
        self.revise(&latest);
    }

    /// Whether the frame is of the run that was last opened.
    pub(in crate::app) fn has_frame(self) -> bool {
        self.connection.read_value().opening.is_none() && self.cast.read().is_some()
    }

    pub(in crate::app) fn take_renaming(self) -> bool {
        std::mem::take(&mut self.connection.write_value().is_renaming)
    }

    /// Opens the last text that could run, and then the latest if that is another.
    pub(in crate::app) fn reopen(self, recipe: Recipe, frontier: u32, step: u32) {
        let Some(latest) = self.connection.read_value().text.clone() else { return };
        let is_revised = latest != recipe.text;
        self.open(recipe, frontier, step);
        if is_revised {
            self.revise(&latest);
        }
    }

    fn hear(self, reply: Reply) {
        self.with_worker(|worker| worker.note(&reply));
        let opening = self.connection.read_value().opening;
        match reply {
            Reply::Unprepared => {
                self.notice.set(Some(t!("link.unprepared")));
                let preparation = &mut self.recipe.write().preparation;
                (preparation.names, preparation.settings) = (Vec::new(), Vec::new());
            }
            Reply::Checked { order, .. } if opening.is_some_and(|opening| order < opening) => {}
            Reply::Checked { text, problems, cast, inputs, .. } => {
                self.connection.write_value().opening = None;
                if cast.is_some() {
                    self.connection.write_value().next_cast = cast.map(|cast| *cast);
                    let mut recipe = self.recipe.write();
                    self.connection.write_value().is_renaming |= opening.is_none() && recipe.inputs != inputs;
                    (recipe.text, recipe.inputs) = (text.clone(), inputs);
                }
                self.checked.set(Some((text, problems)));
            }
            Reply::Frame(_) if opening.is_some() => {}
            Reply::Frame(frame) => self.show(*frame),
            Reply::Answer(order, answer) => {
                let listener = self.connection.write_value().listeners.remove(&order);
                listener.into_iter().for_each(|hear| hear(answer.clone()));
            }
            Reply::Heard { .. } if self.with_worker(|worker| worker.is_done()) => {
                self.connection.write_value().deaths = 0;
                self.target.set(self.frame.cursor.read_untracked().step);
                self.is_busy.set(false);
            }
            Reply::Heard { progress, .. } => self.progress.set(progress),
            Reply::Unfetched(problem) => self.notice.set(Some(problem)),
            Reply::Panicked(cause) => {
                self.with_worker(Worker::end);
                // The handler that is running now belongs to the old worker, so that is dropped later.
                set_timeout(move || self.recover(&cause), Duration::ZERO);
            }
        }
    }

    fn show(self, frame: Frame) {
        let start = js_sys::Date::now();
        if !frame.cursor.is_settled && start < self.connection.read_value().resting_until {
            return;
        }
        self.connection.write_value().resting_until = f64::INFINITY;
        let rest = move || self.connection.write_value().resting_until = 3.0 * js_sys::Date::now() - 2.0 * start;
        request_animation_frame(move || set_timeout(rest, Duration::ZERO));

        let grown = || {
            let cast = self
                .cast
                .get_untracked()
                .filter(|cast| cast.members.get(cast.written..).unwrap_or_default() != frame.newcomers)?;
            Some(Cast::clone(&cast))
        };
        let mut next = self.connection.write_value().next_cast.take().or_else(grown);
        if let Some(cast) = &mut next {
            cast.members.truncate(cast.written);
            cast.members.extend_from_slice(&frame.newcomers);
        }
        if let Some(cast) = next.filter(|cast| self.cast.read_untracked().as_deref() != Some(cast)) {
            if let Some(town) = &cast.town {
                self.focus.write().length = town.years * town.steps_a_year;
            }
            if self.cast.read_untracked().is_none() && cast.town.is_some() && self.noted::<Pace>("pace").is_none() {
                self.pace.set(Pace::TOWN);
            }
            // A link or a bookmark may name someone who is not in the story as it is now.
            let size = cast.members.len();
            self.selected.update(|selected| *selected = selected.filter(|&who| who < size));
            self.focus.write().pair.take_if(|pair| pair.iter().any(|&who| who >= size));
            crate::words::translate_stage(&cast.words);
            self.cast.set(Some(Arc::new(cast)));
        }
        if self.recipe.read_untracked().inputs != frame.cursor.inputs {
            self.recipe.write().inputs.clone_from(&frame.cursor.inputs);
        }
        if frame.cursor.halted.is_some() && frame.cursor.step == frame.cursor.frontier {
            self.is_running.set(false);
        }
        self.frame.set(frame);
    }

    /// Starts a new worker, and has it tell the story again as far as the page last saw it.
    fn recover(self, cause: &str) {
        self.with_worker(Worker::end);
        self.is_running.set(false);
        self.connection.write_value().deaths += 1;
        let listeners = std::mem::take(&mut self.connection.write_value().listeners);
        listeners.into_values().for_each(|hear| hear(Answer::None));
        if self.connection.read_value().deaths >= LIVES {
            return self.notice.set(Some(t!("notice.given-up", cause = cause)));
        }
        self.notice.set(Some(t!("notice.recovered", cause = cause)));
        self.start_worker();
        let (frontier, step) = self.frame.cursor.with_untracked(|at| (at.frontier, at.step));
        self.reopen(self.recipe.get_untracked(), frontier, step);
    }
}
