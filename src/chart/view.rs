//! A chart in the page.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::table::AsTable;
use super::{Axis, Key, Layout, Plot, draw};

#[component]
pub fn Chart(
    #[prop(into)] plot: Signal<Plot>,
    #[prop(into)] label: Signal<String>,
    /// Hears the step that is clicked, and whose trace is nearest.
    #[prop(optional, into)]
    on_pick: Option<Callback<(u32, Option<usize>)>>,
    /// Is kept at the chart's size, for a view that lays things over it.
    #[prop(optional)]
    size: RwSignal<[f64; 2]>,
) -> impl IntoView {
    let (node, watcher) = (NodeRef::<Div>::new(), StoredValue::new_local(None));
    let measure = move || {
        let Some(node) = node.try_get_untracked().flatten() else { return };
        let now = [node.client_width(), node.client_height()].map(f64::from);
        size.try_maybe_update(|size| (std::mem::replace(size, now) != now, ()));
    };
    node.on_load(move |node| {
        // Drawing may change the size again, which an observer is not allowed to do at once.
        let resized = Closure::<dyn FnMut()>::new(move || request_animation_frame(measure));
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).expect("browsers can watch a size");
        observer.observe(&node);
        watcher.set_value(Some((observer, resized)));
        measure();
    });
    on_cleanup(move || _ = watcher.try_with_value(|watcher| watcher.iter().for_each(|(own, _)| own.disconnect())));
    let svg = Memo::new(move |_| (size.get()[0] > 0.0).then(|| draw::svg(&plot.read(), size.get(), &label.read())));
    let on_click = move |event: MouseEvent| {
        let (plot, at) = (plot.get_untracked(), [event.offset_x(), event.offset_y()].map(f64::from));
        let areas = Layout::new(&plot, size.get_untracked()).areas;
        if let (Some(on_pick), Some((panel, area))) = (on_pick, plot.panels.iter().zip(areas).next()) {
            on_pick.run(panel.nearest(area.value_at(at), area.across[0]));
        }
    };
    let is_keyed = move || Layout::new(&plot.read(), size.get()).key == Key::Above;
    let has_steps = move || matches!(plot.read().across, Axis::Steps(_) | Axis::Years(_));
    view! {
        <div class="chart" class:keyed=is_keyed class:fills=move || plot.read().columns.is_none() node_ref=node>
            <div class="drawn" class:picks=on_pick.is_some() inner_html=move || svg.get().unwrap_or_default() on:click=on_click />
            <Show when=has_steps><AsTable plot /></Show>
        </div>
    }
}

/// The number of whatever pickable part of a drawing was clicked.
pub fn picked(event: &MouseEvent) -> Option<u64> {
    event_target::<web_sys::Element>(event).closest("[data-pick]").ok()??.get_attribute("data-pick")?.parse().ok()
}
