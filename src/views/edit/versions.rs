//! Earlier versions of the story, to go back to.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::editor;
use crate::app::Desk;
use crate::library::Saved;
use crate::words::numbers::moment;

#[component]
pub(super) fn Versions() -> impl IntoView {
    let desk = editor().desk;
    let (dialog, versions) = (NodeRef::<Dialog>::new(), RwSignal::new(Vec::new()));
    let open = move |_| {
        versions.set(desk.id.get().map(|id| desk.library.read().versions(&id)).unwrap_or_default());
        dialog.get().inspect(|dialog| _ = dialog.show_modal());
    };
    let row = move |version: Saved| {
        let current = desk.text.read_untracked();
        let lines: std::collections::BTreeSet<&str> = current.lines().collect();
        let lost = version.text.lines().filter(|line| !lines.contains(line)).count();
        let (title, text) = (version.title(), StoredValue::new(version.text));
        view! {
            <li>
                <span><strong>{moment(version.time)}</strong> <span class="help" dir="auto">{t!("versions.summary", title = title, count = lost)}</span></span>
                <button type="button" class="small" on:click=move |_| Desk::download(&text.read_value())>{t!("library.download")}</button>
                <button class="small" on:click=move |_| desk.go_back_to(text.get_value())>{t!("versions.restore")}</button>
            </li>
        }
    };
    view! {
        <button on:click=open>{t!("versions.title")}</button>
        <dialog node_ref=dialog aria-label=t!("versions.title")>
            <h2>{t!("versions.title")}</h2>
            <p class="help">{t!("versions.help")}</p>
            <form method="dialog">
                <ul class="versions">{move || versions.get().into_iter().rev().map(row).collect_view()}</ul>
                <div class="buttons"><button>{t!("shell.close")}</button></div>
            </form>
        </dialog>
    }
}
