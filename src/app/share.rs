//! Sharing this moment of the story as a link, a QR code or a file.

use leptos::prelude::*;
use serde_json::{Map, Value};
use unscripted_link::Link;
use unscripted_protocol::{Answer, Question, Recipe};

use super::handout::Handout;
use super::route::View;
use super::session::open::SHARED;
use super::{Session, Workspace, session, workspace};
use crate::controls::{Dialog, Modal};
use crate::words::numbers::count;

/// The address of a link, on this site.
pub fn url(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}#{}", here.split('#').next().unwrap_or_default(), crate::bundled::encode(link))
}

/// The same, but it opens the page in that language or, if that is empty, in the device's own.
pub fn url_in(language: &str, link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    let query = if language.is_empty() { String::new() } else { format!("?lang={language}") };
    format!("{}{query}#{}", here.split(['?', '#']).next().unwrap_or_default(), crate::bundled::encode(link))
}

/// What is open follows a link's end as a query, which is no part of what the link packs.
fn query(open: &Map<String, Value>) -> String {
    let parts = SHARED
        .iter()
        .filter_map(|&name| Some(format!("{name}={}", js_sys::encode_uri_component(&open.get(name)?.to_string()))));
    Some(parts.collect::<Vec<_>>().join("&"))
        .filter(|parts| !parts.is_empty())
        .map_or_else(String::new, |parts| format!("?{parts}"))
}

/// What a link says is open.
pub(super) fn open_in(fragment: &str) -> Map<String, Value> {
    let query =
        fragment.split_once('?').map_or("", |(_, query)| query.trim_end_matches(|c: char| !c.is_alphanumeric()));
    let parts = query.split('&').filter_map(|part| part.split_once('=')).filter(|(name, _)| SHARED.contains(name));
    let read = |value| serde_json::from_str(&String::from(js_sys::decode_uri_component(value).ok()?)).ok();
    parts.filter_map(|(name, value)| Some((name.to_owned(), read(value)?))).collect()
}

/// A link to the start of the run, with all that has been done to it.
pub fn link(session: Session, view: View) -> Link {
    let Recipe { text, seed, inputs, preparation } = session.recipe.get_untracked();
    let experiment = preparation.experiment.clone().filter(|_| view == View::Lab);
    let mut link = Link::new(&text, seed);
    (link.inputs, link.view) = (inputs, view.slug().to_owned());
    link.preparation = preparation;
    link.preparation.experiment = experiment;
    link.preparation.is_one_each &= matches!(view, View::Lesson | View::Guide);
    // A class starts from the beginning, whatever advice the teacher has tried.
    if view == View::Lesson {
        link.inputs.clear();
    }
    link
}

#[component]
pub fn Share() -> impl IntoView {
    let (session, workspace) = (session(), workspace());
    let dialog = Dialog::default();
    let made = RwSignal::new(None::<Result<(String, u32), String>>);
    let open = move |_| {
        made.set(None);
        session.hold();
        dialog.open();
        session.ask(Question::Fingerprint, move |answer| {
            let Answer::Fingerprint(step, fingerprint) = answer else {
                made.try_set(Some(Err(t!("share.cannot-run"))));
                return;
            };
            let view =
                session.route.read_untracked().view().filter(|&view| view != View::Edit).unwrap_or(View::Simulate);
            let mut link = link(session, view);
            (link.step, link.fingerprint) = (step, fingerprint);
            made.try_set(Some(Ok((url(&link) + &query(&untrack(|| session.what_is_open())), step))));
        });
    };
    let body = move || {
        match made.get() {
        None => view! { <p class="help">{t!("share.making")}</p> }.into_any(),
        Some(Err(problem)) => view! { <p>{problem}</p> }.into_any(),
        Some(Ok((url, step))) => view! {
            <p>{if session.route.read_untracked().view() == Some(View::Lab) { t!("share.holds-experiment") } else if step == 0 { t!("share.holds-start") } else { t!("share.holds", step = count(step)) }}</p>
            {(session.recipe.read_untracked().text != *workspace.text.read_untracked()).then(|| view! { <p class="warning">{t!("share.last-good")}</p> })}
            {(!workspace.media.read_untracked().is_empty()).then(|| view! { <p class="warning">{t!("share.no-media")}</p> })}
            <Handout url />
            <Snippet />
        }
        .into_any(),
    }
    };
    view! {
        <button class="primary" on:click=open>{t!("share")}</button>
        <Modal dialog title=t!("share.title")>
            {body}
            <div class="buttons"><button on:click=move |_| session.written_out(workspace.text.get(), |text| Workspace::download(&text))>{t!("share.file")}</button>
                <button hidden=move || session.cast.read().is_none() on:click=move |_| workspace.export_one_file(session)>{t!("export.one-file")}</button>
            </div>
        </Modal>
    }
}

/// The HTML that puts the story in another page. A lesson comes as its pupil's view.
#[component]
fn Snippet() -> impl IntoView {
    let session = session();
    let cast = session.cast.get_untracked().unwrap_or_default();
    let source = url(&link(session, if cast.lesson.is_some() { View::Lesson } else { View::Embed }));
    let [source, title] = [&source, &cast.title].map(|text| crate::chart::escaped(text));
    let snippet =
        format!(r#"<iframe src="{source}" title="{title}" width="100%" height="680" style="border: 0"></iframe>"#);
    let select = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        <details class="snippet">
            <summary>{t!("embed.title")}</summary>
            <textarea readonly rows="4" aria-label=t!("embed.label") on:focus=select>{snippet}</textarea>
        </details>
    }
}
