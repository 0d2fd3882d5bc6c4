//! The strip under the form that says what the field with the focus is for. It never changes size, so nothing moves.

use leptos::prelude::*;

use super::super::table::Help;
use super::super::{editor, problems};
use super::Page;
use super::layout::{pages, sections};
use crate::views;

pub(super) fn strip() -> AnyView {
    let editor = editor();
    Effect::watch(move || editor.page.get(), move |_, _, _| editor.focused.set(None), false);
    let help = Memo::new(move |_| {
        let of_page = || match editor.page.get() {
            Page::Item(section, _) => Some(sections()[section].field.key),
            Page::Whole(index) if index > 0 => Some(pages()[index].1[0].key),
            _ => None,
        };
        editor.focused.read().as_ref().map(|&(_, key)| key).or_else(of_page).map(Help::of_key)
    });
    let keys = window_event_listener(leptos::ev::keydown, |event| {
        if let Some(link) = views::element(".field-help a").filter(|_| event.key() == "F1") {
            event.prevent_default();
            link.click();
        }
    });
    on_cleanup(move || keys.remove());
    let text = move || {
        problems::with_code(&match help.get() {
            Some(help) => format!("`{}` {}", help.title, help.text),
            None => t!(if editor.page.get() == Page::Names { "names.help" } else { "help.pick" }),
        })
    };
    let link = move || help.get().map_or("manual/reference.html".to_owned(), |help| help.link);
    view! {
        <div class="field-help help fine">
            <p id="field-help">{text}</p>
            <a href=link target="_blank" title=t!("help.link-title") aria-keyshortcuts="F1">{t!("help.link")}</a>
        </div>
    }
    .into_any()
}
