//! The Unscripted page, and the worker that runs the engine for it. `docs/architecture.md` is the map.
//!
//! They are one WebAssembly module, so that what they share is fetched and compiled once. `site` calls these functions.

#[macro_use]
mod words;

mod app;
mod art;
mod bonds;
mod chart;
mod controls;
mod library;
mod protocol;
mod views;
mod worker;

use wasm_bindgen::prelude::wasm_bindgen;

/// Mounts the page. `is_asked` is whether a story was chosen while it loaded.
#[wasm_bindgen]
pub fn start_page(is_asked: bool) {
    app::start(is_asked);
}

/// Serves the page's orders, for as long as the worker lives.
#[wasm_bindgen]
pub fn start_worker() {
    worker::start();
}

/// Home's covers as HTML, which the build writes into `index.html`.
#[wasm_bindgen]
pub fn covers() -> String {
    views::covers()
}
