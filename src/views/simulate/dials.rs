//! The settings that can be changed during a run, and how fast the engine is.

use leptos::prelude::*;
use unscripted_protocol::Cursor;

use crate::app::session;
use crate::views::percent;
use crate::words::numbers;

const FRICTION: &str = "forces.friction";
const WITNESS: &str = "forces.witness";

/// Each step from which a setting was changed, and the change in words.
pub fn changes(cursor: &Cursor) -> Vec<(u32, String)> {
    let said = |(_, path, value): &(u32, String, String)| {
        let name = match &**path {
            FRICTION => t!("dials.friction"),
            WITNESS => t!("dials.witness"),
            path => path.to_owned(),
        };
        t!("dials.changed", name = name, value = value)
    };
    let steps = cursor.settings.chunk_by(|a, b| a.0 == b.0);
    steps.map(|same| (same[0].0, same.iter().map(said).collect::<Vec<_>>().join(", "))).collect()
}

#[component]
pub(super) fn Dials() -> impl IntoView {
    let frame = session().frame;
    view! {
        <section class="dials">
            <h2>{t!("dials.title")}</h2>
            <Dial path=FRICTION title=t!("dials.friction") help=t!("dials.friction-help") value=Memo::new(move |_| frame.now.read().friction) />
            <Dial path=WITNESS title=t!("dials.witness") help=t!("dials.witness-help") value=Memo::new(move |_| frame.now.read().witness) />
        </section>
    }
}

#[component]
fn Dial(path: &'static str, title: String, help: String, value: Memo<f64>) -> impl IntoView {
    let session = session();
    // The thumb follows the hand at once, and the story's own value whenever the worker has caught up.
    let shown = RwSignal::new(value.get_untracked());
    Effect::new(move || {
        if !session.is_busy.get() {
            shown.set(value.get());
        }
    });
    let on_input = move |event| {
        if let Ok(value) = event_target_value(&event).parse() {
            shown.set(value);
            session.set(path, value);
        }
    };
    view! {
        <label class="dial" title=help.clone()>
            <span>{title.clone()}</span>
            <span class="number" aria-hidden="true">{move || numbers::plain(shown.get())}</span>
            <input type="range" min="0" max="1" step="0.01" aria-label=title aria-description=help.clone()
                prop:value=shown style=("--filled", move || percent(shown.get())) on:input=on_input />
        </label>
    }
}

#[component]
pub(super) fn Speed() -> impl IntoView {
    let frame = session().frame;
    let speed = Memo::new(move |_| frame.simulate.read().speed);
    let per_step = move |show: fn(f64) -> String| {
        let speed = speed.get();
        if speed.milliseconds > 0.0 { show(speed.milliseconds / f64::from(speed.steps)) } else { t!("speed.unknown") }
    };
    view! {
        <section class="speed">
            <h2>{t!("speed.title")}</h2>
            <dl>
                <div><dt>{t!("speed.step")}</dt><dd>{move || per_step(|time| t!("speed.milliseconds", number = numbers::plain(time)))}</dd></div>
                <div><dt>{t!("speed.rate")}</dt><dd>{move || per_step(|time| numbers::count((1000.0 / time) as u32))}</dd></div>
            </dl>
        </section>
    }
}
