//! A chart in the page.

use leptos::html::Canvas;
use leptos::prelude::*;
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ResizeObserver};

use super::{INK, Plot, Stroke, draw};

/// Narrower than this, a chart gives its labels' room to its curves, and has a key below instead.
const NARROW: i32 = 340;

/// `on_pick` hears the step that is clicked, and whose curve is nearest.
#[component]
pub fn Chart(
    plot: Memo<Plot>,
    #[prop(into)] label: Signal<String>,
    on_pick: impl Fn(u32, Option<usize>) + 'static,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let stale = Trigger::new();
    let watcher = StoredValue::new_local(None);
    canvas.on_load(move |canvas| {
        // Drawing may add a legend and so change the size again, which an observer is not allowed to do at once.
        let redraw = Closure::<dyn FnMut()>::new(move || request_animation_frame(move || stale.notify()));
        let observer = ResizeObserver::new(redraw.as_ref().unchecked_ref()).expect("browsers can watch a size");
        observer.observe(&canvas);
        // A canvas does not redraw itself when its font arrives.
        _ = document().fonts().add_event_listener_with_callback("loadingdone", redraw.as_ref().unchecked_ref());
        let scheme = dark_scheme().inspect(|scheme| scheme.set_onchange(Some(redraw.as_ref().unchecked_ref())));
        watcher.set_value(Some((observer, scheme, redraw)));
    });
    on_cleanup(move || {
        if let Some((observer, scheme, redraw)) = watcher.try_update_value(Option::take).flatten() {
            observer.disconnect();
            scheme.inspect(|scheme| scheme.set_onchange(None));
            _ = document().fonts().remove_event_listener_with_callback("loadingdone", redraw.as_ref().unchecked_ref());
        }
    });
    let keyed = Memo::new(move |_| {
        stale.track();
        let (plot, is_narrow) = (plot.read(), canvas.get().is_some_and(|canvas| canvas.client_width() < NARROW));
        let named =
            plot.traces.iter().filter(|trace| is_narrow && plot.label_width > 0 && trace.stroke != Stroke::Faint);
        named.map(|trace| (trace.label.clone(), trace.colour, trace.stroke)).collect::<Vec<_>>()
    });
    let key = |(label, colour, stroke): (String, &'static str, Stroke)| {
        let colour = if colour == INK { "var(--ink)" } else { colour };
        view! { <span class="key" class:dashed={stroke == Stroke::Dashed} style=("--colour", colour) dir="auto">{label}</span> }
    };
    Effect::new(move || {
        stale.track();
        canvas.get().inspect(|canvas| paint(&fitted(plot.get(), canvas), canvas));
    });
    let on_click = move |event: leptos::ev::MouseEvent| {
        let canvas = event_target::<HtmlCanvasElement>(&event);
        let plot = fitted(plot.get_untracked(), &canvas);
        let [top, right, bottom, left] = draw::margins(&plot);
        let across = (f64::from(event.offset_x()) - left) / (f64::from(canvas.client_width()) - left - right);
        let down = (f64::from(event.offset_y()) - top) / (f64::from(canvas.client_height()) - top - bottom);
        let (step, who) = plot.pick(across, 1.0 - down);
        on_pick(step, who);
    };
    let series = move || plot.get().traces.into_iter().map(|trace| (trace.label, trace.points)).collect();
    view! {
        <div class="chart"><canvas node_ref=canvas role="img" aria-label=label on:click=on_click /><super::AsTable series is_in_years=plot.read_untracked().is_dated /></div>
        <p class="legend chart-key help fine">{move || keyed.get().into_iter().map(key).collect_view()}</p>
    }
}

fn dark_scheme() -> Option<web_sys::MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

fn fitted(plot: Plot, canvas: &HtmlCanvasElement) -> Plot {
    Plot { label_width: if canvas.client_width() < NARROW { 0 } else { plot.label_width }, ..plot }
}

fn paint(plot: &Plot, canvas: &HtmlCanvasElement) {
    // Plotters draws on whole pixels, so even a plain screen gets twice as many.
    let scale = window().device_pixel_ratio().max(2.0);
    canvas.set_width((f64::from(canvas.client_width()) * scale) as u32);
    canvas.set_height((f64::from(canvas.client_height()) * scale) as u32);
    if let Ok(Some(context)) = canvas.get_context("2d") {
        context.unchecked_into::<CanvasRenderingContext2d>().set_line_join("round");
    }
    let inks = if dark_scheme().is_some_and(|scheme| scheme.matches()) { draw::ON_DARK } else { draw::ON_LIGHT };
    if let Some(backend) = CanvasBackend::with_canvas_object(canvas.clone()).filter(|_| canvas.client_height() > 40) {
        draw::draw(plot, &backend.into_drawing_area(), scale, inks)
            .expect("a canvas that has a context can be drawn on");
    }
}
