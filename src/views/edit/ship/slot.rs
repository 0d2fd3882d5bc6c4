//! A place to put one picture or one sound, and a list of those that nothing uses any longer.

use leptos::html::Input;
use leptos::prelude::*;
use unscripted_format::Line;

use super::super::editor;
use super::files_of;
use crate::app::{Workspace, media};

fn is_sound(slot: &str) -> bool {
    slot.starts_with(&media::line(""))
}

fn remover(workspace: Workspace, slot: StoredValue<String>, label: &str, title: String) -> AnyView {
    let remove = move |_| workspace.forget(&workspace.id.get().unwrap_or_default(), &slot.read_value());
    view! { <button class="small" aria-label=t!("ship.remove-named", name = label) on:click=remove>{title}</button> }
        .into_any()
}

/// `label` says what it is for, and `empty` is what it shows until it has something.
pub(super) fn slot(name: String, label: String, empty: String) -> AnyView {
    let (workspace, picker, is_over) = (editor().workspace, NodeRef::<Input>::new(), RwSignal::new(false));
    let (is_sound, slot, label) = (is_sound(&name), StoredValue::new(name), StoredValue::new(label));
    let address = Memo::new(move |_| workspace.media.read().get(&*slot.read_value()).cloned());
    let keep = move |files| {
        let files = files_of(files).into_iter().take(1).map(|file| (slot.get_value(), file)).collect();
        leptos::task::spawn_local(async move {
            _ = workspace.keep_media(files).await.map_err(|fault| workspace.say(fault))
        });
    };
    let on_drop = move |event: web_sys::DragEvent| {
        event.prevent_default();
        event.stop_propagation();
        is_over.set(false);
        keep(event.data_transfer().and_then(|data| data.files()));
    };
    let on_pick = move |event| {
        let picker = event_target::<web_sys::HtmlInputElement>(&event);
        keep(picker.files());
        picker.set_value("");
    };
    let face = move || match address.get() {
        Some(address) if is_sound => view! { <audio controls src=address aria-label=label.get_value() /> }.into_any(),
        address => {
            let inside = address
                .map_or_else(|| empty.clone().into_any(), |address| view! { <img src=address alt="" /> }.into_any());
            view! { <button class:small=is_sound title=label.get_value() on:click=move |_| _ = picker.get().inspect(|picker| picker.click())>{inside}<span class="unseen">" " {label.get_value()}</span></button> }.into_any()
        }
    };
    let title = move || if is_sound { t!("ship.remove") } else { "✕".to_owned() };
    view! {
        <div class="slot" class:over=is_over data-slot=slot.get_value() on:dragover=move |_| is_over.set(true) on:dragleave=move |_| is_over.set(false) on:drop=on_drop>
            {face}
            {move || address.read().is_some().then(|| remover(workspace, slot, &label.read_value(), title()))}
            <input node_ref=picker type="file" accept=if is_sound { "audio/*" } else { "image/png,image/jpeg,image/webp,image/gif" } hidden on:change=on_pick />
        </div>
    }
    .into_any()
}

#[component]
pub(super) fn Unused(lines: RwSignal<Vec<Line>>) -> impl IntoView {
    let (session, workspace) = (editor().session, editor().workspace);
    let unused = Memo::new(move |_| {
        let (cast, lines) = (session.cast.get().unwrap_or_default(), lines.read());
        let portraits = cast
            .members
            .iter()
            .flat_map(|member| media::FEELINGS.map(|feeling| media::portrait(&member.name, feeling)));
        let backdrops = cast.places.iter().map(|place| &*place.name).chain([""]).map(media::backdrop);
        let used: std::collections::BTreeSet<String> =
            portraits.chain(backdrops).chain(lines.iter().map(|line| media::line(&line.id))).collect();
        let mut all = workspace.media.get();
        all.retain(|slot, _| !lines.is_empty() && !used.contains(slot));
        all
    });
    let row = move |(name, address): (String, String)| {
        let (remove, file) =
            (remover(workspace, StoredValue::new(name.clone()), &name, t!("ship.remove")), name.replace('/', "-"));
        view! { <li><code>{name}</code><a class="button small" href=address download=file>{t!("ship.download")}</a>{remove}</li> }
    };
    view! {
        <section hidden=move || unused.read().is_empty()>
            <h2>{t!("ship.unused")}</h2>
            <p class="help">{t!("ship.unused-help")}</p>
            <ul>{move || unused.get().into_iter().map(row).collect_view()}</ul>
        </section>
    }
}
