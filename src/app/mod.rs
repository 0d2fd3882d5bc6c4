//! What the views share: the run and its worker, the open story, the address, and the runs that are kept.

mod arrive;
pub mod download;
pub mod files;
pub mod handout;
pub mod language;
pub mod media;
mod one_file;
pub mod pace;
pub mod pool;
pub mod route;
pub mod runs;
mod session;
pub mod share;
pub mod transport;
mod undo;
pub mod worker;
mod workspace;

use leptos::prelude::*;

pub use runs::runs;
pub use session::{Afterwards, CurvesShown, Messages, Session, session};
pub use workspace::{Workspace, workspace};

/// The address of one of this build's own scripts.
pub fn code(name: &str) -> String {
    let folder =
        document().query_selector("meta[name=code]").ok().flatten().and_then(|meta| meta.get_attribute("content"));
    format!("{}/{name}", folder.unwrap_or_default())
}

/// What has to be there before the page starts. `module` is the worker's, and `fetch_tools` gives the rest of it.
pub async fn prepare(module: wasm_bindgen::JsValue, fetch_tools: js_sys::Function) {
    worker::MODULE.with(|own| _ = own.set((module, fetch_tools)));
    // The page then opens on the story, with no glimpse of Home. If this fails it is tried again, and explained.
    _ = arrive::fetch_story().await;
}

/// Makes the state, and gives it to every component below. `is_asked` is whether the address was chosen on Home.
pub fn start(is_asked: bool) {
    let session = Session::start();
    let workspace = Workspace::start(session);
    provide_context(session);
    provide_context(workspace);
    let runs = runs::Runs::start(session, workspace);
    provide_context(runs);
    arrive::follow(session, workspace, runs, is_asked);
    pace::keep(session);
}
