//! The Unscripted page. It holds no engine, which runs in a worker. `docs/architecture.md` is the map.
//!
//! `site` calls these functions.

#[macro_use]
mod words;

mod app;
mod bundled;
mod chart;
mod controls;
mod host;
mod library;
mod shell;
mod views;

use js_sys::{Function, Uint8Array};
use leptos::prelude::*;
use unscripted_protocol as protocol;
use unscripted_stories::{EDITIONS, Edition};
use wasm_bindgen::prelude::*;

/// Mounts the page. `worker` is the worker's compiled module, `fetch_tools` fetches the rest of that, `fetch_later` fetches the
/// rest of the page's own, and `is_asked` is whether a story was chosen while they loaded.
#[wasm_bindgen]
pub async fn start_page(worker: JsValue, fetch_tools: Function, fetch_later: Function, is_asked: bool) {
    console_error_panic_hook::set_once();
    words::start();
    app::prepare(worker, fetch_tools).await;
    mount_to_body(move || view! { <shell::Shell fetch_later is_asked /> });
}

/// For the build, as JSON: each bundled edition's file, its length, and the path on the site that it is fetched from.
#[wasm_bindgen]
pub fn editions() -> String {
    let place = |edition: &Edition| serde_json::json!([edition.file, edition.bytes, bundled::path(edition)]);
    EDITIONS.iter().map(place).collect::<serde_json::Value>().to_string()
}

/// For the build: the fragment of a link that opens one of the manual's stories in Edit.
#[wasm_bindgen]
pub fn editor_link(text: &str, seed: u64) -> String {
    let mut link = unscripted_link::Link::new(text, seed);
    link.view = app::route::View::Edit.slug().to_owned();
    bundled::encode(&link)
}

/// For the build: Home's covers as HTML. `texts` are those of [`editions`], and `cast` is the worker's function.
#[wasm_bindgen]
pub fn covers(texts: Vec<String>, cast: &Function) -> String {
    EDITIONS.iter().zip(texts).for_each(|(edition, text)| _ = bundled::keep(edition, text));
    views::covers(|text| {
        let story = protocol::encode(&(text, bundled::packs(text).0, host::language()));
        let cast = cast.call1(&JsValue::NULL, &Uint8Array::from(&story[..])).expect("a bundled story is sound");
        protocol::decode(&Uint8Array::new(&cast).to_vec()).expect("the worker is of this build")
    })
}
