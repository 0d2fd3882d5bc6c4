//! Reading a story that is not one's own, and making a copy of it to change.

use std::cell::RefCell;

use leptos::prelude::*;
use unscripted_format::document::Path;

use super::{Mode, editor};
use crate::app::runs;

/// A line and column of the text, or a field of the forms.
type Place = (Option<(u32, u32)>, Option<Path>);

thread_local! {
    /// Where the person was in the story that they have just copied.
    static LEFT: RefCell<Place> = RefCell::default();
}

pub(super) fn take_place() -> Place {
    LEFT.take()
}

/// It stands out when someone tries to type.
pub(super) fn strip() -> AnyView {
    let (editor, runs, has_typed) = (editor(), runs(), RwSignal::new(false));
    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        let is_change = event.key().chars().count() == 1 || ["Backspace", "Delete"].contains(&&*event.key());
        let is_in_box =
            event_target::<web_sys::Element>(&event).matches(".workspace :is(input, textarea, .cm-content)");
        if is_change && is_in_box == Ok(true) && !event.ctrl_key() && !event.meta_key() {
            has_typed.set(true);
        }
    });
    on_cleanup(move || keys.remove());
    let copy = move |_| {
        LEFT.set(match editor.mode.get() {
            Mode::Text => (editor.read_to.get_value(), None),
            Mode::Forms | Mode::Ship => (None, editor.focused.get().map(|(path, _)| path)),
        });
        runs.make_copy();
    };
    view! {
        <div class="not-mine" class:typed=has_typed>
            <p role="status">{move || t!(if has_typed.get() { "edit.copy-first" } else { "edit.not-mine" })}</p>
            <button class="primary" on:click=copy>{t!("edit.copy")}</button>
        </div>
    }
    .into_any()
}
