//! Earlier versions of the story, to go back to.

use leptos::prelude::*;

use super::editor;
use crate::app::Workspace;
use crate::controls::{Dialog, Modal};
use crate::library::{Saved, lines_apart};
use crate::words::numbers::moment;

#[component]
pub(super) fn Versions() -> impl IntoView {
    let workspace = editor().workspace;
    let (dialog, versions) = (Dialog::default(), RwSignal::new(Vec::new()));
    let open = move |_| {
        versions.set(workspace.id.get().map(|id| workspace.library.read().versions(&id)).unwrap_or_default());
        dialog.open();
    };
    let row = move |version: Saved| {
        let summary = match lines_apart(&version.text, &workspace.text.read_untracked()) {
            0 => t!("versions.same", title = version.title()),
            count => t!("versions.summary", title = version.title(), count = count),
        };
        let text = StoredValue::new(version.text);
        let restore = move |_| {
            workspace.go_back_to(text.get_value());
            dialog.close();
        };
        view! {
            <li>
                <span><strong>{moment(version.time)}</strong> <span class="help" dir="auto">{summary}</span></span>
                <button class="small" on:click=move |_| Workspace::download(&text.read_value())>{t!("library.download")}</button>
                <button class="small" on:click=restore>{t!("versions.restore")}</button>
            </li>
        }
    };
    view! {
        <button on:click=open>{t!("versions.title")}</button>
        <Modal dialog title=t!("versions.title")>
            <p class="help">{t!("versions.help")}</p>
            <ul class="versions">{move || versions.get().into_iter().rev().map(row).collect_view()}</ul>
        </Modal>
    }
}
