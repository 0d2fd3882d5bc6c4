//! The state that every view shares, and all that a person can do to a run.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use unscripted_engine::workbench::Cast;
use unscripted_engine::{Input, Scenario};

use super::download;
use super::engine::Engine;
use super::pace::{Pace, Reading};
use super::route::Route;
use crate::protocol::{Command, Export, Focus, Frame, Recipe, Reply};
use crate::words::numbers::count;

/// Deaths in a row, with no work finished between them, after which the worker is not started again.
const LIVES: u32 = 3;

#[derive(Clone, Copy)]
pub struct Session {
    engine: StoredValue<Option<Engine>, LocalStorage>,
    deaths: StoredValue<u32>,
    /// Stories that have been asked for and have yet to open. Frames until then are of an older one.
    opening: StoredValue<u32>,
    /// A new cast is held back until its first frame, so that the two always match.
    next_cast: StoredValue<Option<Cast>>,
    pub route: RwSignal<Route>,
    pub shelf: RwSignal<Vec<(String, Arc<Cast>)>>,
    pub recipe: RwSignal<Recipe>,
    pub cast: RwSignal<Option<Arc<Cast>>>,
    pub frame: RwSignal<Frame>,
    /// The step that the cursor is at, or on its way to.
    pub target: RwSignal<u32>,
    pub is_busy: RwSignal<bool>,
    pub is_running: RwSignal<bool>,
    pub pace: RwSignal<Pace>,
    pub reading: RwSignal<Reading>,
    pub focus: RwSignal<Focus>,
    /// The selected character.
    pub selected: RwSignal<Option<usize>>,
    pub curves: RwSignal<crate::views::Shown>,
    /// Whether the story that the address is about to name should start by itself.
    pub reopen_running: StoredValue<bool>,
    pub notice: RwSignal<Option<String>>,
}

pub fn session() -> Session {
    expect_context()
}

impl Session {
    pub(super) fn start() -> Session {
        let session = Session {
            engine: StoredValue::new_local(None),
            deaths: StoredValue::new(0),
            opening: StoredValue::new(0),
            next_cast: StoredValue::new(None),
            route: RwSignal::new(Route::Home),
            shelf: RwSignal::default(),
            recipe: RwSignal::default(),
            cast: RwSignal::default(),
            frame: RwSignal::default(),
            target: RwSignal::default(),
            is_busy: RwSignal::default(),
            is_running: RwSignal::default(),
            pace: RwSignal::default(),
            reading: RwSignal::default(),
            focus: RwSignal::default(),
            selected: RwSignal::default(),
            curves: RwSignal::default(),
            reopen_running: StoredValue::new(false),
            notice: RwSignal::default(),
        };
        session.start_engine();
        let focus = Memo::new(move |_| session.focus.get());
        Effect::new(move || session.send(Command::Look(focus.get())));
        let watch = move || {
            if session.with_engine(Engine::has_gone_silent) {
                session.recover(&t!("notice.silent"));
            }
        };
        set_interval(watch, Duration::from_secs(1));
        session
    }

    fn start_engine(self) {
        self.engine.set_value(Some(Engine::start(move |reply| self.hear(reply))));
        self.send(Command::Shelve);
    }

    fn with_engine<T: Default>(self, act: impl FnOnce(&mut Engine) -> T) -> T {
        self.engine.write_value().as_mut().map(act).unwrap_or_default()
    }

    fn send(self, command: Command) {
        self.is_busy.set(true);
        self.with_engine(|engine| engine.send(command));
    }

    fn hear(self, reply: Reply) {
        self.with_engine(|engine| engine.note(&reply));
        match reply {
            Reply::Ready => {}
            Reply::Shelf(shelf) => {
                self.shelf.set(shelf.into_iter().map(|(name, cast)| (name, Arc::new(cast))).collect())
            }
            Reply::Opened(cast) => {
                *self.opening.write_value() -= 1;
                self.next_cast.set_value(Some(cast));
            }
            Reply::Unreadable(problems) => {
                *self.opening.write_value() -= 1;
                self.notice.set(problems.first().map(|problem| t!("notice.unreadable", problem = problem)));
            }
            Reply::Frame(_) | Reply::Refused(_) if self.opening.get_value() > 0 => {}
            Reply::Frame(frame) => self.show(*frame),
            Reply::Refused(refusal) => {
                self.is_running.set(false);
                self.notice.set(Some(t!("notice.refused", step = count(refusal.step), reason = refusal.reason)));
            }
            Reply::Exported(kind, text) => {
                let (extension, media) =
                    if kind == Export::Story { ("txt", "text/plain") } else { ("csv", "text/csv") };
                download::save(&self.file_name(extension), media, &text);
            }
            Reply::Heard { .. } if self.with_engine(|engine| engine.is_done()) => {
                self.deaths.set_value(0);
                self.target.set(self.frame.read_untracked().step);
                self.is_busy.set(false);
            }
            Reply::Heard { .. } => {}
            Reply::Panicked(cause) => {
                self.with_engine(Engine::end);
                // The handler that is running now belongs to the old engine, so that is dropped later.
                set_timeout(move || self.recover(&cause), Duration::ZERO);
            }
        }
    }

    fn show(self, frame: Frame) {
        let next = self.next_cast.write_value().take();
        if let Some(cast) = next.filter(|cast| self.cast.read_untracked().as_deref() != Some(cast)) {
            self.cast.set(Some(Arc::new(cast)));
        }
        if self.recipe.read_untracked().inputs != frame.inputs {
            self.recipe.write().inputs = frame.inputs.clone();
        }
        self.frame.set(frame);
    }

    /// Starts a new worker, and has it tell the story again as far as the page last saw it.
    fn recover(self, cause: &str) {
        self.with_engine(Engine::end);
        self.is_running.set(false);
        *self.deaths.write_value() += 1;
        if self.deaths.get_value() >= LIVES {
            return self.notice.set(Some(t!("notice.given-up", cause = cause)));
        }
        self.notice.set(Some(t!("notice.recovered", cause = cause)));
        self.opening.set_value(0);
        self.start_engine();
        self.send(Command::Look(self.focus.get_untracked()));
        if !self.recipe.read_untracked().story.is_empty() {
            let (frontier, step) = self.frame.with_untracked(|frame| (frame.frontier, frame.step));
            self.tell(frontier, step);
        }
    }

    fn tell(self, frontier: u32, step: u32) {
        *self.opening.write_value() += 1;
        self.target.set(step);
        self.send(Command::Open { recipe: self.recipe.get_untracked(), frontier, step });
    }

    /// Opens a story at its start.
    pub(super) fn open(self, recipe: Recipe) {
        if recipe.story != self.recipe.read_untracked().story {
            self.cast.set(None);
            self.frame.set(Frame::default());
            self.selected.set(None);
            self.focus.update(|focus| {
                *focus = Focus { length: Scenario::DEFAULT_STEPS, wants_pair: focus.wants_pair, ..Focus::default() }
            });
        }
        self.recipe.set(recipe);
        self.tell(0, 0);
    }

    /// The last step that the controls reach.
    pub fn length(self) -> u32 {
        self.frame
            .with(|frame| if frame.is_complete { frame.frontier } else { frame.frontier.max(self.focus.read().length) })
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
        if step >= length && self.frame.read_untracked().is_complete {
            self.go(0);
        } else if step >= length {
            self.focus.write().length = step + Scenario::DEFAULT_STEPS;
        }
        self.is_running.set(true);
    }

    pub fn pause(self) {
        self.is_running.set(false);
        self.send(Command::Stop);
    }

    pub fn set(self, path: &str, value: f64) {
        self.send(Command::Set { path: path.to_owned(), value });
    }

    pub fn what_if(self, input: Input) {
        self.is_running.set(false);
        self.send(Command::WhatIf(input));
    }

    pub fn resolve(self, keep_new: bool) {
        self.send(Command::Resolve { keep_new });
    }

    pub fn export(self, kind: Export) {
        self.send(Command::Export(kind));
    }

    pub fn file_name(self, extension: &str) -> String {
        self.recipe.with_untracked(|recipe| format!("{}-seed-{}.{extension}", recipe.story, recipe.seed))
    }
}
