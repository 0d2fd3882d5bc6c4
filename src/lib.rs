//! The Unscripted page, and the worker that runs the engine for it. `docs/architecture.md` is the map.

#[macro_use]
mod words;

mod app;
mod art;
mod bonds;
mod chart;
mod library;
mod protocol;
mod views;
mod worker;

pub use app::start as start_page;
pub use worker::start as start_worker;
