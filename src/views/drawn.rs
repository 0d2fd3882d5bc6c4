//! A figure that is drawn to fit the room that it has.

use leptos::html::Div;
use leptos::prelude::*;

/// Its width in pixels, which follows the window.
pub(super) fn width_of(node: NodeRef<Div>) -> Signal<f64> {
    let width = RwSignal::new(600.0);
    let measure = move || {
        _ = node.try_get_untracked().flatten().map(|node| width.try_set(f64::from(node.client_width().max(280))))
    };
    Effect::new(move || {
        node.track();
        request_animation_frame(measure);
    });
    let resizing = window_event_listener(leptos::ev::resize, move |_| measure());
    on_cleanup(move || resizing.remove());
    width.into()
}

/// The key of whatever pickable part of a figure was clicked.
pub(super) fn picked(event: &leptos::ev::MouseEvent) -> Option<u64> {
    event_target::<web_sys::Element>(event).closest("[data-pick]").ok()??.get_attribute("data-pick")?.parse().ok()
}
