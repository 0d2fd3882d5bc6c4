//! A link to copy, with its QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use unscripted_link::CHAT_LIMIT;

use crate::words::numbers::count;

/// A QR code for a longer link than this is too fine to scan from across a room.
const SCANS_WELL: usize = 400;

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
