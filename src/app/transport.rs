//! The bar at the bottom: step, run, rewind, pace and seed.

use leptos::prelude::*;

use super::language::Languages;
use super::pace::{Pace, Reading};
use super::{media, route, session, workspace};
use crate::words::numbers::{count, whole};

/// The longest run that can be asked for.
const MAX_LENGTH: u32 = 1_000_000;

#[component]
pub fn Transport() -> impl IntoView {
    let session = session();
    let is_staged = Memo::new(move |_| session.is_staged());
    let languages = Memo::new(move |_| session.cast.get().map(|cast| cast.languages.clone()));
    let media = workspace().media;
    let is_far = move || session.is_busy.get() && session.target.get() > session.frame.cursor.read().step + 100;
    let is_moving = Memo::new(move |_| session.is_running.get() || is_far());
    let run_label = move || match (is_moving.get(), is_staged.get()) {
        (true, false) if session.pace.get() == Pace::FLAT_OUT || !session.is_running.get() => t!("transport.stop"),
        (true, _) => t!("transport.pause"),
        (false, true) => t!("transport.play"),
        (false, false) => t!("transport.run"),
    };
    let at_start = move || (session.target.get() == 0).to_string();
    let at_end = move || session.frame.cursor.read().is_complete && session.target.get() >= session.length();
    let by = move |steps: i32| {
        let from = if is_far() { session.frame.cursor.read_untracked().step } else { session.target.get_untracked() };
        session.seek(from.saturating_add_signed(steps * session.stride() as i32));
    };
    view! {
        <footer class="transport" aria-label=t!("transport")>
            <div class="buttons">
                <button aria-disabled=move || session.is_at_start().to_string() on:click=move |_| session.restart()>{t!("transport.restart")}</button>
                <button data-repeats aria-disabled=at_start on:click=move |_| by(-1)>{t!("transport.back")}</button>
                <button id="run" class="primary" on:click=move |_| if is_moving.get() { session.pause() } else { session.run() }>
                    {run_label}
                </button>
                <button data-repeats aria-disabled=move || at_end().to_string() on:click=move |_| by(1)>
                    {move || if is_staged.get() { t!("transport.next") } else { t!("transport.step") }}
                </button>
            </div>
            <Scrubber />
            <div class="options">
                {move || languages.with(|_| view! { <Languages /> })}
                <Show when=move || is_staged.get() && media.read().keys().any(|slot| slot.starts_with(&media::line("")))>
                    <button aria-pressed=move || session.is_muted.get().to_string() on:click=move |_| session.is_muted.update(|is| *is = !*is)>{t!("play.mute")}</button>
                </Show>
                <Show when=move || is_staged.get() fallback=move || choose(session.pace, &Pace::ALL, if session.year(0).is_some() { Pace::title_in_years } else { Pace::title })>
                    {choose(session.reading, &Reading::ALL, Reading::title)}
                </Show>
                <Show when=move || !session.is_pupils()><Seed /></Show>
            </div>
        </footer>
    }
}

fn choose<T: Copy + PartialEq + Send + Sync>(
    chosen: RwSignal<T>,
    all: &'static [T],
    title: fn(T) -> String,
) -> impl IntoView {
    let session = session();
    let on_change = move |event| {
        if let Some(&pace) = event_target_value(&event).parse().ok().and_then(|index: usize| all.get(index)) {
            chosen.set(pace);
        }
        // A flat-out run has already asked for its last step.
        if session.is_running.get_untracked() {
            session.pause();
            session.run();
        }
    };
    let option = move |(index, &pace): (usize, &T)| view! { <option value=index selected=move || chosen.get() == pace>{title(pace)}</option> };
    view! { <select aria-label=t!("transport.pace") on:change=on_change>{all.iter().enumerate().map(option).collect_view()}</select> }
}

#[component]
fn Scrubber() -> impl IntoView {
    let session = session();
    let length = Memo::new(move |_| session.length());
    let step = Memo::new(move |_| session.frame.cursor.read().step);
    // While it runs the thumb shows progress, and otherwise it stays where it was put.
    let thumb = move || if session.is_running.get() { step.get() } else { session.target.get() };
    let share = move |steps: u32| format!("{}%", 100.0 * f64::from(steps) / f64::from(length.get().max(1)));
    let on_length = move |event| {
        let typed = event_target_value(&event);
        match whole(&typed) {
            Some(steps @ 1..=MAX_LENGTH) => session.focus.write().length = steps,
            _ => session.notice.set(Some(t!("notice.bad-length", typed = typed, most = count(MAX_LENGTH)))),
        }
        event_target::<web_sys::HtmlInputElement>(&event).set_value(&count(untrack(|| session.length())));
    };
    let is_town = move || session.year(0).is_some();
    let is_complete = Memo::new(move |_| session.frame.cursor.read().is_complete);
    view! {
        <div class="scrubber">
            <input
                type="range"
                min="0"
                max=move || length.get()
                step=move || if session.recipe.read().inputs.is_empty() { session.stride() } else { 1 }
                prop:value=move || { length.track(); thumb() }
                aria-label=move || t!(if is_town() { "transport.year" } else { "transport.scrubber" })
                aria-valuetext=move || session.year(thumb()).map_or_else(|| t!("transport.position", step = count(thumb()), length = count(length.get())), |year| year.to_string())
                style=("--filled", move || share(thumb()))
                style=("--told", move || share(session.frame.cursor.read().frontier))
                on:input=move |event| session.seek(event_target_value(&event).parse().unwrap_or(0))
            />
            <span class="position">
                <span id="step">{move || session.year(step.get()).map_or_else(|| count(step.get()), |year| year.to_string())}</span>
                <Show when=move || is_complete.get() && !is_town()>" / " {move || count(length.get())}</Show>
                <Show when=move || session.cast.read().as_ref().is_some_and(|cast| !cast.has_ending && cast.town.is_none())>
                    " / "
                    <input class="length" inputmode="numeric" aria-label=t!("transport.length") prop:value=move || count(length.get()) on:change=on_length />
                </Show>
            </span>
        </div>
    }
}

#[component]
pub fn Seed() -> impl IntoView {
    let session = session();
    let seed = Memo::new(move |_| session.recipe.read().seed);
    let reseed = move |seed| session.route.get_untracked().with_seed(seed).visit();
    let on_change = move |event| match route::parse_seed(&event_target_value(&event)) {
        Ok(seed) => reseed(seed),
        Err(problem) => {
            session.notice.set(Some(problem));
            event_target::<web_sys::HtmlInputElement>(&event).set_value(&seed.get_untracked().to_string());
        }
    };
    view! {
        <label class="seed">
            {t!("transport.seed")}
            <input inputmode="numeric" prop:value=move || seed.get().to_string() on:change=on_change />
        </label>
        <button on:click=move |_| reseed(route::random_seed())>{t!("transport.new-seed")}</button>
    }
}
