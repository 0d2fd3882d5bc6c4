//! The bar at the top: the story's name, its views, and its exports.

use leptos::html::Details;
use leptos::prelude::*;
use unscripted_protocol::{Answer, Measured, Question};
use unscripted_reports::{Notation, Records};
use wasm_bindgen::JsCast;

use crate::app::language::PageLanguage;
use crate::app::route::{Route, View};
use crate::app::runs::list::EarlierRuns;
use crate::app::share::Share;
use crate::app::{Session, Workspace, download, session, workspace};
use crate::views;

#[component]
pub fn Header() -> impl IntoView {
    let (session, workspace) = (session(), workspace());
    let is_played = Memo::new(move |_| session.frame.turn.read().player.is_some());
    let tab = move |view: View| {
        let is_current = move || session.route.read().view().is_some_and(|own| own.tab() == view);
        // A writer or a player can give a story a director there, and an experiment is kept while another view is open.
        let is_wanted = move || match view {
            View::Backstage => workspace.id.read().is_some() || is_played.get(),
            View::Lab => session.recipe.read().preparation.experiment.is_some(),
            _ => false,
        };
        let is_hidden = move || !is_current() && !view.suits(&session.cast.get().unwrap_or_default(), is_wanted());
        let is_shared = move || view == View::Relations && has_tales(session);
        let href = move || session.route.read().with_view(if is_shared() { View::Knowledge } else { view }).href();
        let title = move || if is_shared() { t!("view.people") } else { view.title() };
        view! { <a hidden=is_hidden href=href aria-current=move || is_current().then_some("page")>{title}</a> }
    };
    let saved = move || {
        // Another tab may have deleted it.
        let is_kept = |id: String| workspace.library.with(|library| library.is_safe() && library.story(&id).is_some());
        workspace.id.get().map(|id| t!(if is_kept(id) { "shell.saved" } else { "shell.unsaved" }))
    };
    let title = move || session.cast.get().map_or_else(|| workspace.title(), |cast| cast.title.clone());
    let manual = || view! { <a class="manual" href="manual/index.html">{t!("shell.manual")}</a> };
    let at_home = move || view! { {manual()}<PageLanguage /> };
    let skip = |_| views::focus("#run");
    let is_in_story = Memo::new(move |_| session.route.read().view().is_some());
    view! {
        <header class="top">
            <Show when=move || session.route.read().view().is_some_and(View::has_controls)>
                <button class="skip" on:click=skip>{t!("shell.skip")}</button>
            </Show>
            <a class="brand" href=Route::Home.href()>{t!("name")}</a>
            <Show when=move || is_in_story.get() fallback=at_home>
                <h1 dir="auto">{title}</h1>
                <nav aria-label=t!("shell.views")>{View::TABS.map(tab)}</nav>
                <span class="help saved">{saved}</span>
                {manual()}
                <EarlierRuns />
                <Exports />
                <Share />
            </Show>
        </header>
    }
}

fn has_tales(session: Session) -> bool {
    session.cast.read().as_ref().is_some_and(|cast| View::Knowledge.suits(cast, false))
}

/// In a story with news, one tab holds what people know and how they get on.
#[component]
pub fn People() -> impl IntoView {
    let session = session();
    let half = move |view: View| {
        let is_current = move || (session.route.read().view() == Some(view)).then_some("page");
        view! { <a href=move || session.route.read().with_view(view).href() aria-current=is_current>{view.title()}</a> }
    };
    let is_shown = move || session.route.read().view().map(View::tab) == Some(View::Relations) && has_tales(session);
    view! {
        <Show when=is_shown>
            <nav class="switch halves" aria-label=t!("view.people")>{[View::Knowledge, View::Relations].map(half)}</nav>
        </Show>
    }
}

/// In place of the header, when the story is embedded in another page.
#[component]
pub fn Credit() -> impl IntoView {
    let session = session();
    view! {
        <header class="top">
            <h1 dir="auto">{move || session.cast.get().map_or_else(|| t!("name"), |cast| cast.title.clone())}</h1>
            <a class="help" target="_blank" href=move || session.route.read().with_view(View::Play).href()>{t!("embed.open")}</a>
        </header>
    }
}

#[component]
fn Exports() -> impl IntoView {
    let session = session();
    let menu = NodeRef::<Details>::new();
    let close = move || menu.get().inspect(|menu| menu.set_open(false));
    let close_and_return = move || {
        close();
        views::focus(".menu summary");
    };
    let on_leave = move |event: leptos::ev::FocusEvent| {
        let next = event.related_target().and_then(|target| target.dyn_into::<web_sys::Node>().ok());
        if menu.get().is_some_and(|menu| next.is_some() && !menu.contains(next.as_ref())) {
            close();
        }
    };
    let outside = window_event_listener(leptos::ev::click, move |event| {
        if menu
            .get()
            .is_some_and(|menu| !menu.contains(event.target().and_then(|target| target.dyn_into().ok()).as_ref()))
        {
            close();
        }
    });
    on_cleanup(move || outside.remove());
    let save_chart =
        move |_| download::save(&session.file_name("svg"), "image/svg+xml", &untrack(|| views::chart_svg(session)));
    let save = move |question: Question, extension: String, media: &'static str| {
        session.hold();
        session.ask(question, move |answer| {
            if let Answer::Text(text) = answer {
                download::save(&session.file_name(&extension), media, &text);
            }
        });
    };
    let records = move || {
        let (is_town, has_news) =
            (session.year(0).is_some(), session.cast.read().as_ref().is_some_and(|cast| cast.has_news));
        let kinds = [
            is_town.then_some((Records::People, "export.people", "people")),
            is_town.then_some((Records::Ties, "export.ties", "ties")),
            is_town.then_some((Records::Events, "export.events", "events")),
            has_news.then_some((Records::Beliefs, "export.beliefs", "beliefs")),
        ];
        let notations = [(Notation::Csv, "csv", "text/csv"), (Notation::Json, "json", "application/json")];
        let buttons = kinds.into_iter().flatten().flat_map(|(records, title, stem)| {
            notations.map(move |(notation, extension, media)| {
                let on_click = move |_| save(Question::Export(records, notation), format!("{stem}.{extension}"), media);
                view! { <button on:click=on_click>{t!(title, notation = extension.to_uppercase())}</button> }
            })
        });
        buttons.collect_view()
    };
    let workspace = workspace();
    let text = workspace.text;
    let has_begun = move || session.frame.cursor.read().frontier > 0;
    let has_curves = move || has_begun() && !session.frame.charts.read().curves.series.is_empty();
    let has_chart = move || has_curves() || has_begun() && session.frame.charts.read().emotions.is_some();
    let has_feelings =
        move || has_begun() && session.cast.read().iter().flat_map(|cast| &cast.members).any(|one| one.has_affect);
    let measures =
        move |measured| Question::Measures(measured, session.recipe.read_untracked().preparation.settings.clone());
    view! {
        <details class="menu" node_ref=menu on:focusout=on_leave on:keydown=move |event| if event.key() == "Escape" { close_and_return() }>
            <summary class="button">{t!("export")}</summary>
            <div on:click=move |_| close_and_return()>
                <button on:click=move |_| session.written_out(text.get(), |text| Workspace::download(&text))>{t!("export.file")}</button>
                <Show when=move || session.cast.read().is_some()>
                    <button on:click=move |_| workspace.export_one_file(session)>{t!("export.one-file")}</button>
                    <button on:click=move |_| save(Question::Prose, "txt".into(), "text/plain")>{t!("export.story")}</button>
                </Show>
                {records}
                <button hidden=move || !has_curves() on:click=move |_| save(measures(Measured::Usual), "csv".into(), "text/csv")>{t!("export.measures")}</button>
                <button hidden=move || !has_feelings() on:click=move |_| save(measures(Measured::Feelings), "feelings.csv".into(), "text/csv")>{t!("export.feelings")}</button>
                <button hidden=move || !has_chart() on:click=save_chart>{t!("export.chart")}</button>
            </div>
        </details>
    }
}
