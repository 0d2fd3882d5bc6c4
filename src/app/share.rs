//! Sharing this moment of the story as a link, a QR code or a file.

use leptos::html::Dialog;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use unscripted_link::{CHAT_LIMIT, Link, Preparation};

use super::route::View;
use super::{Desk, Session, desk, session};
use crate::protocol::{Answer, Question, Recipe};
use crate::words::numbers::count;

/// A QR code for a longer link than this is too fine to scan from across a room.
const SCANS_WELL: usize = 400;

/// The address of a link, on this site.
pub fn url(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}#{}", here.split('#').next().unwrap_or_default(), link.encode())
}

/// A link to the start of the run, with all that has been done to it.
pub fn link(session: Session, view: View) -> Link {
    let Recipe { text, seed, inputs, preparation } = session.recipe.get_untracked();
    let experiment = preparation.experiment.clone().filter(|_| view == View::Lab);
    let mut link = Link::new(&text, seed);
    (link.inputs, link.view) = (inputs, view.slug().to_owned());
    link.preparation = Preparation { is_one_each: false, experiment, ..preparation };
    link
}

#[component]
pub fn Share() -> impl IntoView {
    let (session, desk) = (session(), desk());
    let dialog = NodeRef::<Dialog>::new();
    let made = RwSignal::new(None::<Result<(String, u32), String>>);
    let open = move |_| {
        made.set(None);
        session.hold();
        dialog.get().inspect(|dialog| _ = dialog.show_modal());
        session.ask(Question::Fingerprint, move |answer| {
            let Answer::Fingerprint(step, fingerprint) = answer else {
                made.try_set(Some(Err(t!("share.cannot-run"))));
                return;
            };
            let view =
                session.route.read_untracked().view().filter(|&view| view != View::Edit).unwrap_or(View::Simulate);
            let mut link = link(session, view);
            (link.step, link.fingerprint) = (step, fingerprint);
            made.try_set(Some(Ok((url(&link), step))));
        });
    };
    let body = move || {
        match made.get() {
        None => view! { <p class="help">{t!("share.making")}</p> }.into_any(),
        Some(Err(problem)) => view! { <p>{problem}</p> }.into_any(),
        Some(Ok((url, step))) => view! {
            <p>{if step == 0 { t!("share.holds-start") } else { t!("share.holds", step = count(step)) }}</p>
            {(session.recipe.read_untracked().text != *desk.text.read_untracked()).then(|| view! { <p class="warning">{t!("share.last-good")}</p> })}
            <Handout url />
            <Snippet />
        }
        .into_any(),
    }
    };
    view! {
        <button class="primary" on:click=open>{t!("share")}</button>
        <dialog node_ref=dialog aria-label=t!("share.title")>
            <h2>{t!("share.title")}</h2>
            {body}
            <form method="dialog" class="buttons">
                <button type="button" on:click=move |_| Desk::download(&desk.text.read())>{t!("share.file")}</button>
                <button>{t!("shell.close")}</button>
            </form>
        </dialog>
    }
}

/// The HTML that puts the story in another page. A lesson comes as its pupil's view.
#[component]
fn Snippet() -> impl IntoView {
    let session = session();
    let cast = session.cast.get_untracked().unwrap_or_default();
    let source = url(&link(session, if cast.lesson.is_some() { View::Lesson } else { View::Embed }));
    let [source, title] = [&source, &cast.title].map(|text| crate::chart::figure::escaped(text));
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

/// A link to copy, with its QR code.
#[component]
pub fn Handout(url: String) -> impl IntoView {
    let (length, code) = (url.len(), QrCode::encode_text(&url, QrCodeEcc::Low).ok());
    let (copied, field) = (RwSignal::new(None::<bool>), NodeRef::<leptos::html::Input>::new());
    let copy = move |_| {
        let Some(field) = field.get() else { return };
        field.select();
        let clipboard = window().navigator().clipboard();
        // A page that is served without HTTPS has no clipboard.
        let promise = (!clipboard.is_undefined()).then(|| clipboard.write_text(&field.value()));
        leptos::task::spawn_local(async move {
            let Some(promise) = promise else {
                copied.try_set(Some(false));
                return;
            };
            copied.try_set(Some(wasm_bindgen_futures::JsFuture::from(promise).await.is_ok()));
        });
    };
    let picture = code.map(|code| {
        let dark = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y));
        let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        view! {
            <svg class="qr" role="img" aria-label=t!("share.qr") viewBox=format!("-4 -4 {0} {0}", code.size() + 8)><path d=path /></svg>
            {(length > SCANS_WELL).then(|| view! { <p class="help">{t!("share.fine-qr")}</p> })}
        }
    });
    view! {
        <div class="copy">
            <input node_ref=field readonly aria-label=t!("share.link") value=url />
            <button class="primary" on:click=copy>{t!("share.copy")}</button>
        </div>
        <p role="status" class="help">{move || copied.get().map(|done| if done { t!("share.copied") } else { t!("share.copy-by-hand") })}</p>
        {(length > CHAT_LIMIT).then(|| view! { <p class="warning">{t!("share.too-long", length = count(length as u32), limit = count(CHAT_LIMIT as u32))}</p> })}
        {picture}
    }
}
