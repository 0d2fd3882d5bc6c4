//! The forms: an outline of the story, and a page for whatever is picked in it.

mod controls;
mod faults;
mod formula;
mod inputs;
mod item;
mod lines;
mod matches;
mod naming;
mod outline;
mod page;
mod probe;
mod rules;
mod schema;
mod spot;
mod state;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use unscripted_format::Sort;

use super::{Editor, Mode, editor};
use crate::views;
pub(super) use faults::Fault;
pub(super) use page::{OpenPage, Page};
use schema::{PAGES, SECTIONS};
use spot::Spot;

impl Editor {
    fn names_in(self, section: usize) -> Vec<String> {
        self.document.read().as_ref().map(|document| SECTIONS[section].names(document.value())).unwrap_or_default()
    }
}

/// `stem`, with the first number that makes it free.
fn fresh_name(stem: &str, is_taken: impl Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// A new character's name is nowhere in the text, so that naming them properly changes no line of the story.
fn new_name(editor: Editor, section: usize, stem: &str) -> String {
    let (taken, is_character) = (editor.names_in(section), SECTIONS[section].sort == Sort::Character);
    fresh_name(stem, |name| taken.contains(name) || is_character && editor.workspace.text.read().contains(name))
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
            let ((title, fields), story) = (PAGES[index], Spot::new(editor, Memo::new(|_| Vec::new())));
            view! { <h2 class="title">{t!(title)}</h2> {controls::fields(story, fields)} {faults::list(story)} }
                .into_any()
        }
        Page::Item(section, _) => view! { <item::Item section /> }.into_any(),
    };
    move || match obstacle.get() {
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
                <div class="scroll form" id="form" tabindex="-1">{page}</div>
            </div>
        }
        .into_any(),
    }
}
