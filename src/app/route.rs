//! The address: `#/simulate/negotiation?seed=42`.

use leptos::prelude::*;

use super::Session;
use crate::protocol::Recipe;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    Simulate,
    Relations,
}

impl View {
    pub const ALL: [View; 3] = [View::Play, View::Simulate, View::Relations];

    fn slug(self) -> &'static str {
        match self {
            View::Play => "play",
            View::Simulate => "simulate",
            View::Relations => "relations",
        }
    }

    pub fn title(self) -> String {
        match self {
            View::Play => t!("view.play"),
            View::Simulate => t!("view.simulate"),
            View::Relations => t!("view.relations"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Story { view: View, story: String, seed: u64 },
}

impl Route {
    /// The error says what is wrong with the address.
    fn parse(fragment: &str) -> Result<Route, String> {
        let fragment = fragment.trim_start_matches(['#', '/']);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        if path.is_empty() {
            return Ok(Route::Home);
        }
        let (slug, story) = path.split_once('/').unwrap_or(("", path));
        let view = View::ALL.into_iter().find(|view| view.slug() == slug);
        let view = view.filter(|_| unscripted_stories::names().any(|name| name == story));
        let view = view.ok_or_else(|| t!("notice.no-story", name = story))?;
        let seed = query.split('&').find_map(|pair| pair.strip_prefix("seed=")).map_or(Ok(0), parse_seed)?;
        Ok(Route::Story { view, story: story.to_owned(), seed })
    }

    pub fn href(&self) -> String {
        match self {
            Route::Home => "#/".to_owned(),
            Route::Story { view, story, seed } => format!("#/{}/{story}?seed={seed}", view.slug()),
        }
    }

    pub fn view(&self) -> Option<View> {
        match self {
            Route::Home => None,
            Route::Story { view, .. } => Some(*view),
        }
    }

    pub fn with_view(&self, view: View) -> Route {
        match self.clone() {
            Route::Home => Route::Home,
            Route::Story { story, seed, .. } => Route::Story { view, story, seed },
        }
    }

    pub fn with_seed(&self, seed: u64) -> Route {
        match self.clone() {
            Route::Home => Route::Home,
            Route::Story { view, story, .. } => Route::Story { view, story, seed },
        }
    }

    pub fn visit(&self) {
        _ = window().location().set_hash(&self.href());
    }
}

pub fn parse_seed(typed: &str) -> Result<u64, String> {
    typed.trim().parse().map_err(|_| t!("notice.bad-seed", typed = typed, most = u64::MAX))
}

/// Short enough to read out to a class.
pub fn random_seed() -> u64 {
    1 + getrandom::u64().unwrap_or_default() % 9999
}

/// Keeps the session in step with the address.
pub(super) fn follow(session: Session) {
    let arrive = move |is_first: bool| {
        let route = Route::parse(&window().location().hash().unwrap_or_default()).unwrap_or_else(|problem| {
            session.notice.set(Some(problem));
            Route::Home
        });
        let was_home = *session.route.read_untracked() == Route::Home;
        match &route {
            Route::Home => session.pause(),
            Route::Story { story, seed, .. } => {
                if session.recipe.with_untracked(|open| open.story != *story || open.seed != *seed) {
                    session.open(Recipe { story: story.clone(), seed: *seed, inputs: Vec::new() });
                    // One click on Home starts a story. A reload waits to be asked.
                    if std::mem::take(&mut *session.reopen_running.write_value()) || was_home && !is_first {
                        session.is_running.set(true);
                    }
                }
            }
        }
        session.focus.write().wants_pair = route.view() == Some(View::Relations);
        session.route.set(route);
    };
    arrive(true);
    window_event_listener(leptos::ev::hashchange, move |_| arrive(false));
}
