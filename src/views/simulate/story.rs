//! The story, as a list of lines to pick from.

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_protocol::{Cursor, StoryMessage};
use unscripted_reports::{Beat, Feeling, Told};

use super::{Detail, dials};
use crate::app::session;
use crate::views::{self, Company};
use crate::words::numbers::count;

/// A line, or a step in which nothing happened.
#[derive(Clone, PartialEq)]
struct Entry {
    step: u32,
    line: Option<Told>,
    /// After a "what if", what was told at this step before, if that is different.
    before: Option<String>,
    /// The settings that were changed just before it.
    change: Option<String>,
    /// Whether it is the one that stands for its step.
    is_main: bool,
}

fn entries(story: &StoryMessage, cursor: &Cursor) -> Vec<Entry> {
    let told =
        |lines: &[Told], step: u32| -> Vec<Told> { lines.iter().filter(|line| line.step == step).cloned().collect() };
    let prose = |lines: &[Told]| {
        lines.iter().filter(|line| line.beat != Beat::Opening).map(|line| &*line.prose).collect::<Vec<_>>().join(" ")
    };
    let (mut entries, changes) = (Vec::new(), dials::changes(cursor));
    for step in story.page[0].max(1)..=story.page[1] {
        let lines = told(&story.lines, step);
        let original = story.original.as_ref().filter(|original| step >= original.step && step <= original.frontier);
        let mut before =
            original.map(|original| prose(&told(&original.lines, step))).filter(|before| *before != prose(&lines));
        let mut lines: Vec<Option<Told>> = lines.into_iter().filter(|line| !line.prose.is_empty()).map(Some).collect();
        let main =
            lines.iter().flatten().find(|line| !matches!(line.beat, Beat::Opening | Beat::Ending)).map(|line| line.id);
        let is_main = |line: &Option<Told>| line.as_ref().map(|line| line.id) == main;
        if !lines.iter().any(is_main) {
            lines.insert(lines.iter().flatten().filter(|line| line.beat == Beat::Opening).count(), None);
        }
        let mut change = changes.iter().find(|change| change.0 == step).map(|change| change.1.clone());
        for line in lines {
            let (before, change) = (before.take_if(|_| is_main(&line)), change.take());
            entries.push(Entry { step, is_main: is_main(&line), before, change, line });
        }
    }
    entries
}

#[component]
pub(super) fn Story(company: Company, detail: RwSignal<Detail>, has_curves: bool) -> impl IntoView {
    let session = session();
    let entries = Memo::new(move |_| entries(&session.frame.story.read(), &session.frame.cursor.read()));
    let place =
        Memo::new(move |_| session.frame.cursor.with(|at| (at.step, session.frame.story.read().page, at.frontier)));
    let step = Memo::new(move |_| place.get().0);
    let scroller = NodeRef::<Div>::new();
    Effect::new(move || {
        entries.track();
        step.track();
        request_animation_frame(move || {
            _ = scroller.try_get_untracked().flatten().inspect(|scroller| follow(scroller))
        });
    });
    let on_key = move |event: leptos::ev::KeyboardEvent| {
        let (step, last) = (session.target.get_untracked(), place.get_untracked().2);
        let next = match event.key().as_str() {
            "ArrowUp" => step.saturating_sub(1),
            "ArrowDown" => step + 1,
            "PageUp" => step.saturating_sub(10),
            "PageDown" => step + 10,
            "Home" => 1,
            "End" => last,
            _ => return,
        };
        event.prevent_default();
        session.seek(next.min(last).max(1));
        detail.set(Detail::Why);
    };
    let key = |entry: &Entry| {
        (
            entry.step,
            entry.line.as_ref().map(|line| (line.id, line.prose.clone())),
            entry.before.clone(),
            entry.change.clone(),
        )
    };
    view! {
        <section class="card story">
            <h2>{t!("story.title")}</h2>
            <Fork has_curves />
            <div class="scroll" node_ref=scroller>
                <Show when=move || entries.read().is_empty()>
                    <div class="unbegun">
                        <p class="prose" lang=company.language() dir=company.direction()>{company.get().about.clone()}</p>
                        <p class="help">{t!("story.empty")}</p>
                    </div>
                </Show>
                <Show when=move || { place.get().1[0] > 1 }>
                    <button class="more" on:click=move |_| session.seek(place.get().1[0])>{t!("story.earlier")}</button>
                </Show>
                <ol on:keydown=on_key>
                    <For each=move || entries.get() key children=move |entry| view! { <Line company entry step detail /> } />
                </ol>
                <Show when=move || { place.get().1[1] < place.get().2 }>
                    <button class="more" on:click=move |_| session.seek(place.get().1[1])>{t!("story.later")}</button>
                </Show>
            </div>
            <views::turn::Turn company runs_on=false />
            <Announcer />
        </section>
    }
}

/// Brings the current step into view without moving the page, and the focus with it if that is in the list.
fn follow(scroller: &web_sys::HtmlElement) {
    let (Some(first), Some(main)) = (views::element(".line.current"), views::element(".line[aria-current]")) else {
        return;
    };
    let last = views::element("li:last-child > .line.current").unwrap_or_else(|| main.clone());
    let (frame, margin) = (scroller.get_bounding_client_rect(), 12.0);
    let above = first.get_bounding_client_rect().top() - frame.top() - margin;
    let below = last.get_bounding_client_rect().bottom() - frame.bottom() + margin;
    // Going back shows what led up to the line as well.
    let back = if above < 0.0 { (above - frame.height() / 2.0).max(below) } else { 0.0 };
    scroller.set_scroll_top(scroller.scroll_top() + if below > 0.0 { below } else { back } as i32);
    if document()
        .active_element()
        .is_some_and(|active| active.class_list().contains("line") && !active.class_list().contains("current"))
    {
        _ = main.focus();
    }
}

#[component]
fn Line(company: Company, entry: Entry, step: Memo<u32>, detail: RwSignal<Detail>) -> impl IntoView {
    let session = session();
    let Entry { step: at, line, before, change, is_main } = entry;
    let holders = line.as_ref().map(|line| line.holders.clone()).unwrap_or_default();
    let (actor, beat) = (holders.first().copied(), line.as_ref().map(|line| line.beat));
    let feeling = line.as_ref().map_or_else(Feeling::default, |line| line.feeling);
    let is_current = Memo::new(move |_| step.get() == at);
    let on_click = move |_| {
        session.seek(at);
        session.selected.update(|selected| *selected = actor.or(*selected));
        detail.set(Detail::Why);
    };
    let before = before.map(|before| match before.is_empty() {
        true => view! { <span class="before">{t!("story.instead-nothing")}</span> }.into_any(),
        false => view! { <span class="before">{t!("story.instead")} " " <span lang=company.language()>{before}</span></span> }.into_any(),
    });
    let text = match line {
        Some(line) => {
            view! { <span class="prose" lang=company.language() dir=company.direction()>{line.prose}</span> }.into_any()
        }
        None => view! { <span class="help">{t!("story.quiet")}</span> }.into_any(),
    };
    view! {
        <li>
            {change.map(|change| view! { <p class="changed help fine">{change}</p> })}
            <button
                class="line"
                class:current=is_current
                class:ahead=move || step.get() < at
                class:narrated={beat.is_some() && actor.is_none()}
                class:involved=move || session.selected.get().is_some_and(|who| holders.contains(&who))
                aria-current=move || (is_main && is_current.get()).then_some("step")
                tabindex=move || if is_main && step.get().max(1) == at { "0" } else { "-1" }
                on:click=on_click
            >
                <span class="number">{is_main.then(|| count(at))}</span>
                {actor.map(|who| company.portrait(who, feeling))}
                <span class="words">
                    {text}
                    {(beat == Some(Beat::Ending)).then(|| view! { <span class="the-end">{t!("story.end")}</span> })}
                    {before}
                </span>
            </button>
        </li>
    }
}

#[component]
fn Fork(has_curves: bool) -> impl IntoView {
    let session = session();
    let parting = Memo::new(move |_| session.frame.story.read().original.as_ref().map(|original| original.step));
    let resolve = move |keep_new| {
        session.resolve(keep_new);
        views::focus(".line[aria-current]");
    };
    let banner = move |step: u32| {
        view! {
            <div class="fork">
                <p>{t!("fork.banner", step = count(step))} " " {has_curves.then(|| t!("fork.dashed"))}</p>
                <button on:click=move |_| resolve(true)>{t!("fork.keep")}</button>
                <button on:click=move |_| resolve(false)>{t!("fork.revert")}</button>
            </div>
        }
    };
    view! { <div role="status">{move || parting.get().map(banner)}</div> }
}

/// Tells a screen reader each line that is stepped to, unless the story is running too fast to follow.
#[component]
fn Announcer() -> impl IntoView {
    let session = session();
    let told = Memo::new(move |_| match session.is_running.get() && !session.pace.get().can_be_read() {
        true => String::new(),
        false => session.frame.story.read().current().map(|line| line.prose.as_str()).collect::<Vec<_>>().join(" "),
    });
    view! { <p class="unseen" aria-live="polite">{told}</p> }
}
