//! The views, a folder each, and the small parts that they share.

mod arc;
mod backstage;
mod drawn;
mod edit;
mod explore;
mod home;
mod lab;
mod lesson;
mod play;
mod relations;
mod simulate;
mod stories;
mod town;
mod turn;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_engine::workbench::{Cast, Feeling};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use backstage::Backstage;
pub use edit::Edit;
pub use explore::Explore;
pub use home::Home;
pub use lab::Lab;
pub use lesson::{Guide, PupilsBar};
pub use play::Play;
pub use relations::Relations;
pub use simulate::{Shown, Simulate, conflict_svg};
pub use stories::Stories;
pub use town::Town;

use crate::app::session;
use crate::{art, chart};

/// A cast that any closure in a view can copy.
#[derive(Clone, Copy)]
struct Company(StoredValue<Arc<Cast>>);

impl Company {
    fn new(cast: Arc<Cast>) -> Company {
        Company(StoredValue::new(cast))
    }

    fn get(self) -> Arc<Cast> {
        self.0.try_get_value().unwrap_or_default()
    }

    fn size(self) -> usize {
        self.get().members.len()
    }

    fn name(self, who: usize) -> String {
        self.get().members.get(who).map(|member| member.name.clone()).unwrap_or_default()
    }

    fn pair(self, [a, b]: [usize; 2]) -> String {
        t!("pair", a = self.name(a), b = self.name(b))
    }

    fn has_forces(self, who: usize) -> bool {
        self.get().members.get(who).is_some_and(|member| member.ideals.is_some())
    }

    fn has_affect(self, who: usize) -> bool {
        self.get().members.get(who).is_some_and(|member| member.has_affect)
    }

    fn is_ghost(self, who: usize) -> bool {
        self.get().members.get(who).and_then(|member| member.looks.get("form")).is_some_and(|form| form == "ghost")
    }

    /// Whether people come and go.
    fn has_scenes(self) -> bool {
        self.get().episodes > 0 || self.get().is_explored
    }

    fn language(self) -> String {
        self.get().language.clone()
    }

    fn direction(self) -> &'static str {
        if self.get().right_to_left { "rtl" } else { "ltr" }
    }

    fn portrait_svg(self, who: usize, face: art::Face) -> String {
        self.get()
            .members
            .get(who)
            .map(|member| art::portrait(&member.looks, chart::colour(who), face))
            .unwrap_or_default()
    }

    fn portrait(self, who: usize, feeling: Feeling) -> impl IntoView {
        view! { <span class="portrait" aria-hidden="true" inner_html=self.portrait_svg(who, face(feeling)) /> }
    }

    /// A portrait that follows the state.
    fn live_portrait(self, who: usize) -> impl IntoView {
        let face = live_face(who);
        view! { <span class="portrait" aria-hidden="true" inner_html=move || self.portrait_svg(who, face.get()) /> }
    }
}

/// Rounded, so that a face is redrawn only when the change would show.
fn face(feeling: Feeling) -> art::Face {
    let round = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
    art::Face {
        pleasure: round(feeling.pleasure),
        anger: round(feeling.anger),
        fear: round(feeling.fear),
        sadness: round(feeling.sadness),
    }
}

fn live_face(who: usize) -> Memo<art::Face> {
    let frame = session().frame;
    Memo::new(move |_| face(frame.read().now.people.get(who).map(|person| person.feeling).unwrap_or_default()))
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0))
}

fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    element(selector).inspect(|element| _ = element.focus());
}
