//! Keeping each story's place, and every run that has been left. Nothing else saves a run: whatever changes the session
//! is noticed here, and a run that would lose something by the change is set aside whole.

mod bookmark;
pub mod changes;
pub(super) mod choose;
pub mod list;
mod saves;
mod storage;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_link::{Link, Preparation};
use unscripted_protocol::Recipe;
use unscripted_reports::asking::Example;
use unscripted_stories::Edition;

use super::route::{self, Route, View};
use super::{Session, Workspace};
use crate::bundled;
use crate::library::BrowserStore;
pub use bookmark::Bookmark;
pub(super) use storage::KEY;
use storage::RunStorage;

/// The seed that a class was given, among what is open, once a pupil has gone on to another.
pub(super) const CLASS_SEED: &str = "class-seed";
/// Milliseconds between two bookmarks of a story that is only running on.
const WHILE_RUNNING: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Runs {
    session: Session,
    workspace: Workspace,
    storage: StoredValue<RunStorage<BrowserStore>>,
    /// The run as this tab last kept it.
    last: StoredValue<Option<Bookmark>>,
    /// The text that the address gives, unless the story is the person's own.
    pub(super) written: RwSignal<Option<String>>,
    pub aside: RwSignal<Option<Aside>>,
    /// Whether a run is being replayed that may yet need its story's save.
    is_checking: RwSignal<bool>,
}

/// The run that has just been set aside.
#[derive(Clone, PartialEq)]
pub struct Aside {
    run: Bookmark,
    /// How many inputs went with it. If none did, it was for its text or a teacher's choices.
    pub inputs: usize,
    took_changes: bool,
}

pub fn runs() -> Runs {
    expect_context()
}

/// The editions that a story's kept runs are written in.
pub(super) fn editions(story: &str) -> Vec<&'static Edition> {
    RunStorage::<BrowserStore>::default().runs(story).iter().filter_map(Bookmark::edition).collect()
}

impl Runs {
    pub(super) fn start(session: Session, workspace: Workspace) -> Runs {
        let (storage, last, written, aside, is_checking) = Default::default();
        let runs = Runs { session, workspace, storage, last, written, aside, is_checking };
        runs.keep_saves();
        let text = Memo::new(move |_| {
            let (text, written) = (workspace.text.read(), runs.written.read());
            let is_bundled = || bundled::name_of(&text).is_some();
            written.as_ref().filter(|written| **written != *text || is_bundled()).map(|_| Bookmark::pack(&text))
        });
        Effect::new(move |before: Option<(Recipe, f64)>| {
            let (run, recipe, now) = (runs.current(text.get()), session.recipe.get(), js_sys::Date::now());
            let (old, time) = before.unwrap_or_default();
            if session.is_running.get() && old == recipe && now - time < WHILE_RUNNING {
                return (recipe, time);
            }
            let steps = |inputs: &[Input]| inputs.iter().map(Input::step).collect::<Vec<_>>();
            let is_renamed = session.take_renaming() && steps(&old.inputs) == steps(&recipe.inputs);
            runs.keep(run, is_renamed, now);
            (recipe, now)
        });
        runs
    }

    fn current(self, text: Option<String>) -> Bookmark {
        let Runs { session, .. } = self;
        let (recipe, cursor, step) = (session.recipe.read(), session.frame.cursor.read(), session.target.get());
        let has_arrived = session.has_frame() && cursor.is_settled && cursor.step == step;
        Bookmark {
            text,
            seed: recipe.seed,
            preparation: recipe.preparation.clone(),
            inputs: recipe.inputs.clone(),
            step,
            frontier: if has_arrived { cursor.frontier } else { step },
            fingerprint: if has_arrived { cursor.fingerprint } else { 0 },
            has_ended: has_arrived && cursor.is_complete,
            open: session.what_is_open(),
        }
    }

    fn keep(self, run: Bookmark, is_renamed: bool, time: f64) {
        let (Some(story), last) = (self.workspace.opened.get_value(), self.last.get_value()) else { return };
        if last.as_ref() == Some(&run) {
            return;
        }
        let lost = last.as_ref().filter(|_| !is_renamed).and_then(|last| {
            let (inputs, took_changes) = (last.inputs_lost_in(&run), last.changes_lost_in(&run));
            (inputs > 0 || took_changes).then(|| Aside { run: last.clone(), inputs, took_changes })
        });
        let replaced = last.as_ref().filter(|last| lost.is_none() && last.seed == run.seed);
        self.storage.write_value().keep(&story, run.clone(), replaced, time);
        // An offer of moves stands until another is made, even while the edit that cost them is undone.
        let has_moved_on = last.is_some_and(|last| last.inputs.len() < run.inputs.len());
        let is_offering_moves = self.aside.read_untracked().as_ref().is_some_and(|aside| aside.inputs > 0);
        if has_moved_on || lost.as_ref().is_some_and(|lost| lost.inputs > 0 || !is_offering_moves) {
            self.aside.set(lost);
        }
        self.last.set_value(Some(run));
    }

    /// A story's runs, the latest first. If it is open, that is the one in this tab.
    pub(super) fn of(self, story: &str) -> Vec<Bookmark> {
        let own = self.last.get_value().filter(|_| self.workspace.opened.read_value().as_deref() == Some(story));
        let others = self.storage.read_value().runs(story).into_iter().filter(|run| Some(run) != own.as_ref());
        own.clone().into_iter().chain(others).collect()
    }

    /// Leaves the open story for another. `text` is what its address gives, and `left` the run that it was last in.
    pub(super) fn turn_to(self, story: &str, text: String, left: Option<Bookmark>) {
        let is_mine = self.workspace.library.read_untracked().story(story).is_some();
        if is_mine {
            bundled::fetch_all();
        }
        self.session.clear();
        self.written.set((!is_mine).then(|| text.clone()));
        self.workspace.take_up(is_mine.then(|| story.to_owned()), text);
        self.workspace.opened.set_value(Some(story.to_owned()));
        self.last.set_value(left);
        self.aside.set(None);
    }

    /// Opens a run of the open story.
    pub(super) fn open(self, run: Bookmark) {
        let Runs { session, workspace, .. } = self;
        let Bookmark { seed, preparation, inputs, step, frontier, fingerprint, open, .. } = run.clone();
        let text = self.written.get_untracked().map(|written| run.own_text().unwrap_or(written));
        let recipe = Recipe { text: session.recipe.read_untracked().text.clone(), seed, inputs, preparation };
        session.is_running.set(false);
        session.open_up(open);
        session.resumed.set_value(None);
        match text.filter(|text| *text != *workspace.text.read_untracked()) {
            None if session.cast.read_untracked().is_some() => session.reopen(recipe, frontier, step),
            text => {
                text.into_iter().for_each(|text| workspace.take_up(None, text));
                session.open(Recipe { text: workspace.text.get_untracked(), ..recipe }, frontier, step);
            }
        }
        // A link to a run of an experiment has no fingerprint.
        if step > 0 && fingerprint != 0 && !session.focus.read_untracked().is_editing {
            self.check_replay(run);
        }
    }

    /// Opens another run of the open story, and has the address follow.
    fn switch_to(self, run: Bookmark) {
        self.switch_to_in(self.session.route.get_untracked(), run);
    }

    fn switch_to_in(self, route: Route, run: Bookmark) {
        let next = route.with_seed(run.seed);
        self.open(run);
        if next != self.session.route.get_untracked() {
            next.visit();
        }
    }

    /// Opens a run that a question has found, in a view.
    pub fn show(self, Example { seed, step, inputs }: Example, preparation: Preparation, view: View) {
        let (text, open) = (self.last.get_value().and_then(|last| last.text), self.session.what_stays_open());
        let run = Bookmark { text, seed, preparation, inputs, step, frontier: step, open, ..Bookmark::default() };
        self.switch_to_in(self.session.route.get_untracked().with_view(view), run);
    }

    /// Undoes whatever set a run aside. Any change to the story since then stays.
    pub fn bring_back(self) {
        let (Some(aside), Some(now)) = (self.aside.get_untracked(), self.last.get_value()) else { return };
        self.aside.set(None);
        self.switch_to(match aside.took_changes {
            true => aside.run,
            false => Bookmark { text: now.text, preparation: now.preparation, fingerprint: 0, ..aside.run },
        });
    }

    /// Starts the story as its address gives it today, with the choices that a teacher has made.
    pub fn start_afresh(self) {
        let preparation = self.session.recipe.read_untracked().preparation.clone();
        let seed = if preparation.is_one_each { route::random_seed() } else { self.class_seed() };
        self.switch_to(Bookmark { seed, preparation, open: self.session.what_stays_open(), ..Bookmark::default() });
    }

    /// Tells the story again with a new seed. A class's own seed is kept for Start afresh.
    pub fn tell_another(self) {
        let seed = self.class_seed();
        self.session.note(CLASS_SEED, seed.into());
        let run = Bookmark { seed: route::random_seed(), open: self.session.what_stays_open(), ..Bookmark::default() };
        let Bookmark { text, preparation, .. } = self.last.get_value().unwrap_or_default();
        self.switch_to(Bookmark { text, preparation, ..run });
        self.session.is_running.set(true);
    }

    fn class_seed(self) -> u64 {
        self.session.noted(CLASS_SEED).unwrap_or(self.session.recipe.read_untracked().seed)
    }

    /// Takes back the changes to the text, the names and the settings, and with them the moves that were made under them.
    fn start_as_written(self) {
        let mut run = Bookmark { seed: self.session.recipe.read_untracked().seed, ..Bookmark::default() };
        run.preparation.experiment.clone_from(&self.session.recipe.read_untracked().preparation.experiment);
        self.switch_to(run);
    }

    /// Adds the open story to the library as it is being told, and goes on with the same run there.
    pub fn make_copy(self) {
        self.session.written_out(self.workspace.text.get_untracked(), move |text| {
            let mut run = Bookmark { text: None, ..self.last.get_value().unwrap_or_default() };
            (run.preparation.names, run.preparation.settings) = (Vec::new(), Vec::new());
            let (story, seed) = (self.workspace.add(&text), run.seed);
            self.storage.write_value().keep(&story, run, None, js_sys::Date::now());
            Route::Story { view: View::Edit, story, seed }.visit();
        });
    }
}

impl From<Link> for Bookmark {
    fn from(link: Link) -> Bookmark {
        let Link { seed, mut inputs, step, fingerprint, preparation, .. } = link;
        inputs.sort_by_cached_key(Input::step);
        Bookmark { seed, preparation, inputs, step, fingerprint, ..Bookmark::default() }
    }
}
