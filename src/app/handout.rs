//! A link to copy, with its QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use unscripted_link::CHAT_LIMIT;

use crate::controls::Gate;
use crate::words::numbers::count;

/// A QR code for a longer link than this is too fine to scan from across a room.
const SCANS_WELL: usize = 400;

/// Its parts stay as they are when the link changes, so that a click on one is never lost. `children` go below Copy.
#[component]
pub fn Handout(
    #[prop(into)] url: Signal<String>,
    #[prop(optional)] gate: Gate,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (copied, field) = (RwSignal::new(None::<(String, bool)>), NodeRef::<leptos::html::Input>::new());
    let copy = move || {
        let (Some(Some(field)), Some(url)) = (field.try_get_untracked(), url.try_get_untracked()) else { return };
        field.select();
        let clipboard = window().navigator().clipboard();
        // A page that is served without HTTPS has no clipboard.
        let promise = (!clipboard.is_undefined()).then(|| clipboard.write_text(&url));
        leptos::task::spawn_local(async move {
            let is_done = match promise {
                Some(promise) => wasm_bindgen_futures::JsFuture::from(promise).await.is_ok(),
                None => false,
            };
            copied.try_set(Some((url, is_done)));
        });
    };
    let status = move || {
        let (_, is_done) = copied.get().filter(|(copied, _)| *copied == *url.read())?;
        Some(t!(if is_done { "share.copied" } else { "share.copy-by-hand" }))
    };
    let length = move || url.read().len();
    let picture = move || {
        let code = QrCode::encode_text(&url.read(), QrCodeEcc::Low).ok()?;
        let dark = (0..code.size())
            .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
            .filter(|&(x, y)| code.get_module(x, y));
        let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(view! {
            <svg class="qr" role="img" aria-label=t!("share.qr") viewBox=format!("-4 -4 {0} {0}", code.size() + 8)><path d=path /></svg>
            {(length() > SCANS_WELL).then(|| view! { <p class="help">{t!("share.fine-qr")}</p> })}
        })
    };
    view! {
        <div class="copy">
            <input node_ref=field readonly aria-label=t!("share.link") value=url />
            <button class="primary" on:click=move |_| gate.then(copy)>{t!("share.copy")}</button>
        </div>
        <p role="status" class="help">{status}</p>
        {children.map(|children| children())}
        {move || (length() > CHAT_LIMIT).then(|| view! { <p class="warning">{t!("share.too-long", length = count(length() as u32), limit = count(CHAT_LIMIT as u32))}</p> })}
        {picture}
    }
}
