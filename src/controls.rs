//! The controls that every view shares, so that each looks and behaves the same wherever it appears.

use std::collections::HashSet;
use std::hash::Hash;

use leptos::prelude::*;

/// What opens a [`Modal`].
#[derive(Clone, Copy, Default)]
pub struct Dialog(NodeRef<leptos::html::Dialog>);

impl Dialog {
    pub fn open(self) {
        self.0.try_get().flatten().inspect(|dialog| _ = dialog.show_modal());
    }

    pub fn close(self) {
        self.0.get().inspect(|dialog| dialog.close());
    }
}

#[component]
pub fn Modal(
    dialog: Dialog,
    title: String,
    #[prop(optional)] kind: &'static str,
    #[prop(optional)] on_close: Option<Callback<()>>,
    children: Children,
) -> AnyView {
    let label = title.clone();
    view! {
        <dialog node_ref=dialog.0 class=kind aria-label=label on:close=move |_: leptos::ev::Event| _ = on_close.map(|hear| hear.run(()))>
            <form method="dialog" class="heading"><h2>{title}</h2><button>{t!("shell.close")}</button></form>
            {children()}
        </dialog>
    }
    .into_any()
}

type Act = Box<dyn FnOnce()>;

/// Holds back a click that would hand out something which is still being checked.
#[derive(Clone, Copy, Default)]
pub struct Gate(StoredValue<Option<Vec<Act>>, LocalStorage>);

impl Gate {
    pub fn shut(self) {
        self.0.write_value().get_or_insert_default();
    }

    /// What has been waiting is done if `is_sound`, and otherwise dropped.
    pub fn open(self, is_sound: bool) {
        let waiting = self.0.write_value().take();
        waiting.into_iter().flatten().filter(|_| is_sound).for_each(|act| act());
    }

    pub fn then(self, act: impl FnOnce() + 'static) {
        if self.0.read_value().is_none() {
            return act();
        }
        self.0.write_value().get_or_insert_default().push(Box::new(act));
    }
}

/// A row of buttons of which one is pressed.
pub fn switch<T: Copy + PartialEq + Send + Sync + 'static>(chosen: RwSignal<T>, options: Vec<(T, String)>) -> AnyView {
    let button = |(own, title): (T, String)| {
        view! { <button aria-pressed=move || (chosen.get() == own).to_string() on:click=move |_| chosen.set(own)>{title}</button> }
    };
    view! { <div class="switch">{options.into_iter().map(button).collect_view()}</div> }.into_any()
}

pub fn tick(label: String, value: Signal<bool>, on_change: impl Fn(bool) + 'static) -> AnyView {
    view! {
        <label class="tick"><input type="checkbox" prop:checked=value on:change=move |event| on_change(event_target_checked(&event)) />{label}</label>
    }
    .into_any()
}

/// A view of each item, which lasts as long as the item does. One that an author has listed twice is shown once.
pub fn each<T: Clone + Eq + Hash + Send + Sync + 'static>(
    items: Signal<Vec<T>>,
    row: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let distinct = move || {
        let (mut items, mut seen) = (items.get(), HashSet::new());
        items.retain(|item| seen.insert(item.clone()));
        items
    };
    let row = Callback::new(row);
    view! { <For each=distinct key=Clone::clone children=move |item| row.run(item) /> }.into_any()
}
