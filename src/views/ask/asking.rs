//! A plan that is being carried out for a view, with its progress and its Stop.

use std::any::Any;
use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use unscripted_protocol::Recipe;
use unscripted_reports::asking::{Aim, Plan};

use crate::app::pool::{Pool, Work};
use crate::views::edit::with_code;

/// Between two drawings of a partial answer.
const REDRAW: Duration = Duration::from_millis(300);
/// The finished plans that are kept for a view that comes back.
const KEPT: usize = 6;

/// What a plan is about.
type Subject = (Recipe, Aim);

thread_local! {
    static FINISHED: RefCell<Vec<(Subject, Box<dyn Any>)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Status {
    #[default]
    Unasked,
    Working,
    Stopped,
    Finished,
}

/// It stops when its view is left.
pub(super) struct Asking<P: 'static> {
    pub plan: RwSignal<Option<P>>,
    pub status: RwSignal<Status>,
    pool: StoredValue<Option<Pool>, LocalStorage>,
    /// If its answer is to be kept.
    subject: StoredValue<Option<Subject>>,
}

impl<P> Clone for Asking<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Asking<P> {}

/// A story as it is now, with no run of it.
pub(super) fn story(recipe: Recipe) -> Recipe {
    Recipe { seed: 0, inputs: Vec::new(), ..recipe }
}

pub(super) fn fault(cause: &str) -> AnyView {
    view! { <p class="warning" role="alert">{with_code(&t!("ask.failed", cause = cause))}</p> }.into_any()
}

impl<P: Plan + Send + Sync> Asking<P> {
    pub fn new() -> Self {
        let (plan, status, pool, subject) = Default::default();
        let asking = Asking { plan, status, pool, subject };
        on_cleanup(move || asking.set_aside());
        asking
    }

    fn set_aside(self) {
        self.pool.try_set_value(None);
        let subject = self.subject.try_update_value(Option::take).flatten();
        let plan = self.plan.try_write_untracked().and_then(|mut plan| plan.take());
        if let (Some(subject), Some(plan), Some(Status::Finished)) = (subject, plan, self.status.try_get_untracked()) {
            FINISHED.with_borrow_mut(|all| {
                all.insert(0, (subject, Box::new(plan)));
                all.truncate(KEPT);
            });
        }
    }

    /// The same as [`Asking::start`], unless this has been answered before.
    pub fn start_once(self, recipe: Recipe, aim: Aim, plan: P) {
        self.set_aside();
        let subject = (recipe.clone(), aim);
        let known = FINISHED.with_borrow_mut(|all| {
            let at = all.iter().position(|(own, plan)| *own == subject && plan.is::<P>())?;
            all.remove(at).1.downcast::<P>().ok()
        });
        match known {
            Some(plan) => {
                self.plan.set(Some(*plan));
                self.status.set(Status::Finished);
            }
            None => self.start(recipe, plan, 0),
        }
        self.subject.set_value(Some(subject));
    }

    /// `spared` is how many cores to leave alone.
    pub fn start(self, recipe: Recipe, plan: P, spared: usize) {
        self.set_aside();
        self.plan.set(Some(plan));
        self.status.set(Status::Working);
        let is_due = ArcStoredValue::new(false);
        let hear = Box::new(move |task, done| {
            self.plan.try_update_untracked(|plan| plan.as_mut().map(|plan| plan.hear(task, done)));
            if !std::mem::replace(&mut *is_due.write_value(), true) {
                let is_due = is_due.clone();
                let redraw = move || {
                    is_due.set_value(false);
                    self.plan.try_maybe_update(|_| (self.status.get_untracked() != Status::Finished, ()));
                };
                set_timeout(redraw, REDRAW);
            }
        });
        let next_task = Box::new(move || self.plan.try_update_untracked(|plan| plan.as_mut()?.next_task())?);
        let finish = Box::new(move || {
            self.plan.notify();
            self.status.set(Status::Finished);
        });
        let work = Work { recipe, experiment: Default::default(), spared, next_task, hear, finish };
        self.pool.set_value(Some(Pool::start(work)));
    }

    pub fn stop(self) {
        if self.status.get_untracked() == Status::Working {
            self.pool.set_value(None);
            self.status.set(Status::Stopped);
        }
    }

    pub fn clear(self) {
        self.set_aside();
        self.plan.notify();
        self.status.set(Status::Unasked);
    }

    pub fn is_working(self) -> bool {
        self.status.get() == Status::Working
    }

    /// Something about the plan as it stands.
    pub fn read<T>(self, part: impl FnOnce(&P) -> Option<T>) -> Option<T> {
        self.plan.read().as_ref().and_then(part)
    }

    /// A button that starts the work or stops it, and how far that has got. With `is_needless`, none is offered once it is done.
    pub fn controls(self, title: String, is_needless: bool, start: impl Fn() + 'static) -> AnyView {
        let on_click = move |_| if self.is_working() { self.stop() } else { start() };
        let is_hidden = move || is_needless && self.status.get() == Status::Finished;
        view! {
            <div class="buttons asking" hidden=is_hidden aria-busy=move || self.is_working().to_string()>
                <button type="button" class:primary=!is_needless on:click=on_click>{move || if self.is_working() { t!("transport.stop") } else { title.clone() }}</button>
                <progress hidden=move || !self.is_working() aria-label=t!("ask.working") value=move || self.read(|plan| Some(plan.progress())).unwrap_or(0.0) />
                <span class="help" role="status">{move || (self.status.get() == Status::Stopped).then(|| t!("ask.stopped"))}</span>
            </div>
        }
        .into_any()
    }
}
