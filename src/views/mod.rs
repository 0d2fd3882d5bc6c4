//! The views, and the helpers that they share.

mod afterwards;
mod arc;
mod ask;
mod backstage;
mod company;
mod edit;
mod explore;
mod guide;
mod home;
mod knowledge;
mod lab;
mod lesson;
mod play;
mod relations;
mod ring;
mod simulate;
mod stories;
mod tales;
mod town;
mod turn;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use afterwards::LookBack;
pub use ask::Ask;
pub use backstage::Backstage;
pub use edit::Edit;
pub use explore::Explore;
pub use guide::Guide;
pub use home::{Home, covers};
pub use knowledge::WhoKnows;
pub use lab::Lab;
pub use lesson::PupilsBar;
pub use play::Play;
pub use relations::Relations;
pub use simulate::{Simulate, chart_svg};
pub use stories::Stories;
pub use town::{Circle, Town};

use company::{Company, face, is_ghost, live_face};

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0))
}

fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    element(selector).inspect(|element| _ = element.focus());
}
