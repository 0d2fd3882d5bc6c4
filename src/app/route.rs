//! The address: `#/simulate/negotiation?seed=42`.

use leptos::prelude::*;
use unscripted_reports::Cast;

pub(super) const ANY_SEED: &str = "any";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    Simulate,
    Relations,
    Knowledge,
    Backstage,
    Town,
    Stories,
    Ask,
    Edit,
    Lab,
    Guide,
    /// What a pupil sees: the stage, and no way to the other views.
    Lesson,
    /// The stage alone, for a frame in another page.
    Embed,
}

impl View {
    pub const TABS: [View; 10] = [
        View::Town,
        View::Play,
        View::Simulate,
        View::Relations,
        View::Backstage,
        View::Stories,
        View::Ask,
        View::Edit,
        View::Lab,
        View::Guide,
    ];

    pub fn named(slug: &str) -> Option<View> {
        View::TABS.into_iter().chain([View::Knowledge, View::Lesson, View::Embed]).find(|view| view.slug() == slug)
    }

    /// Whether it steps through the story.
    pub fn has_controls(self) -> bool {
        !matches!(self, View::Ask | View::Edit | View::Lab | View::Guide)
    }

    /// The tab that it is under.
    pub fn tab(self) -> View {
        if self == View::Knowledge { View::Relations } else { self }
    }

    /// Whether it helps with a story. Some help only when the person has shown that they are `wanted`.
    pub fn suits(self, cast: &Cast, is_wanted: bool) -> bool {
        let minds = cast.members.iter().filter(|member| member.has_affect || member.ideals.is_some()).count();
        match self {
            View::Guide => cast.lesson.is_some(),
            View::Backstage => {
                (cast.is_directed || is_wanted) && cast.lesson.is_none() && cast.town.is_none() && minds > 0
            }
            View::Lab => is_wanted || cast.lesson.is_none(),
            View::Relations => {
                minds > 0 && cast.members.len() > 1 || cast.town.is_some() || View::Knowledge.suits(cast, false)
            }
            View::Town => cast.town.is_some(),
            View::Knowledge => cast.has_news && cast.town.is_none(),
            View::Stories => cast.has_patterns,
            View::Ask | View::Edit => true,
            View::Play | View::Simulate | View::Lesson | View::Embed => cast.town.is_none(),
        }
    }

    pub fn is_staged(self) -> bool {
        matches!(self, View::Play | View::Lesson | View::Embed)
    }

    pub fn slug(self) -> &'static str {
        match self {
            View::Play => "play",
            View::Simulate => "simulate",
            View::Relations => "relations",
            View::Knowledge => "who-knows",
            View::Backstage => "backstage",
            View::Town => "town",
            View::Stories => "stories",
            View::Ask => "ask",
            View::Edit => "edit",
            View::Lab => "lab",
            View::Guide => "guide",
            View::Lesson => "lesson",
            View::Embed => "embed",
        }
    }

    /// An address that gives another seed each time that it is followed.
    pub fn href_with_any_seed(self, story: &str) -> String {
        format!("#/{}/{story}?seed={ANY_SEED}", self.slug())
    }

    pub fn title(self) -> String {
        match self {
            View::Play | View::Embed => t!("view.play"),
            View::Simulate => t!("view.simulate"),
            View::Relations => t!("view.relations"),
            View::Knowledge => t!("view.knowledge"),
            View::Backstage => t!("view.backstage"),
            View::Town => t!("view.town"),
            View::Stories => t!("view.stories"),
            View::Ask => t!("view.ask"),
            View::Edit => t!("view.edit"),
            View::Lab => t!("view.lab"),
            View::Guide => t!("view.guide"),
            View::Lesson => t!("view.lesson"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Home,
    /// `story` is a bundled story's name, an id in the library, or a link.
    Story { view: View, story: String, seed: u64 },
}

impl Route {
    /// The error says what is wrong with the address.
    pub(super) fn parse(fragment: &str) -> Result<Route, String> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        if path.is_empty() {
            return Ok(Route::Home);
        }
        let (slug, story) = path.split_once('/').unwrap_or(("", path));
        let view = View::named(slug).ok_or_else(|| t!("notice.no-story", name = story))?;
        let seed = match query.split('&').find_map(|pair| pair.strip_prefix("seed=")) {
            Some(ANY_SEED) => random_seed(),
            typed => typed.map_or(Ok(0), parse_seed)?,
        };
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
