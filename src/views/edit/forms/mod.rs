//! The forms: an outline of the story, and a page for whatever is picked in it.

mod collections;
mod controls;
mod faults;
mod formula;
mod help;
mod inputs;
mod item;
mod layout;
mod lines;
mod matches;
mod naming;
mod outline;
mod page;
mod probe;
mod renames;
mod rules;
mod spot;
mod state;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use unscripted_format::Sort;

use super::{Editor, Mode, editor, table};
use crate::views;
pub(super) use faults::Fault;
use layout::{pages, sections};
pub(super) use page::{OpenPage, Page};
use spot::Spot;

impl Editor {
    fn names_in(self, section: usize) -> Vec<String> {
        self.document.read().as_ref().map(|document| sections()[section].names(document.value())).unwrap_or_default()
    }
}

/// `stem`, with the first number that makes it free.
fn fresh_name(stem: &str, is_taken: &dyn Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// A new character's name is nowhere in the text, so that naming them properly changes no line of the story.
fn new_name(editor: Editor, section: usize, stem: &str) -> String {
    let (taken, is_character) = (editor.names_in(section), sections()[section].sort == Sort::Character);
    fresh_name(stem, &|name| taken.contains(name) || is_character && editor.workspace.text.read().contains(name))
}

/// Puts the caret in the name of what has just been made, with the name selected.
fn focus_name() {
    request_animation_frame(|| {
        views::focus("#name");
        views::element("#name")
            .inspect(|name| wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlInputElement>(name).select());
    });
}

#[component]
pub(super) fn Forms() -> impl IntoView {
    let editor = editor();
    let obstacle = Memo::new(move |_| editor.document.read().as_ref().err().cloned());
    // Going from one item to the next keeps the form, and changes what it shows.
    let kind = Memo::new(move |_| match editor.page.get() {
        Page::Item(section, _) => Page::Item(section, String::new()),
        whole => whole,
    });
    let page = move || match kind.get() {
        Page::Whole(index) => {
            let ((title, fields), story) = (&pages()[index], Spot::new(editor, Memo::new(|_| Vec::new())));
            view! { <h2 class="title">{*title}</h2> {controls::fields(story, fields.clone())} {faults::list(story)} }
                .into_any()
        }
        Page::Names => renames::page(),
        Page::Item(section, _) => view! { <item::Item section /> }.into_any(),
    };
    move || match obstacle.get() {
        _ if !table::is_here() => view! {
            <div class="unbegun">
                <p role="alert">{t!("form.unfetched")}</p>
                <div class="buttons">
                    <button on:click=move |_| editor.has_waited.set(false)>{t!("form.try-again")}</button>
                    <button on:click=move |_| editor.mode.set(Mode::Text)>{t!("form.as-text")}</button>
                </div>
            </div>
        }
        .into_any(),
        Some(obstacle) => view! {
            <div class="unbegun">
                <p>{crate::words::obstacle(&obstacle)}</p>
                <button on:click=move |_| editor.mode.set(Mode::Text)>{t!("form.as-text")}</button>
            </div>
        }
        .into_any(),
        None => view! {
            <div class="forms">
                <outline::Outline />
                <div class="scroll form" id="form" tabindex=if editor.is_reading { "0" } else { "-1" }>{page}</div>
                {help::strip()}
            </div>
        }
        .into_any(),
    }
}
