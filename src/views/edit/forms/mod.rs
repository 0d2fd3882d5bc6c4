//! The forms: an outline of the story, and a page for whatever is picked in it.

mod controls;
mod formula;
mod inputs;
mod item;
mod lines;
mod matches;
mod probe;
mod rules;
mod schema;
mod spot;
mod state;

use leptos::prelude::*;
use unscripted_engine::workbench::Sort;
use unscripted_engine::workbench::document::{Edit, Key, Path, Value};

use super::{Editor, Mode, editor, names};
use crate::views;
use crate::words::spaced;
use schema::{PAGES, SECTIONS, Section};
use spot::Spot;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    /// One of `PAGES`.
    Whole(usize),
    /// One of `SECTIONS`, and a position in it.
    Item(usize, usize),
}

impl Default for Page {
    fn default() -> Self {
        Page::Whole(0)
    }
}

impl Section {
    fn path(&self) -> Path {
        self.path.iter().map(|&key| key.into()).collect()
    }

    /// Themes are a plain list. Everything else is kept by name.
    fn path_of(&self, index: usize, name: &str) -> Path {
        [self.path(), vec![if self.sort == Sort::Theme { index.into() } else { name.into() }]].concat()
    }

    fn names(&self, editor: Editor) -> Vec<String> {
        editor
            .document
            .read()
            .as_ref()
            .map(|document| names::listed(document.value().at(&self.path())))
            .unwrap_or_default()
    }
}

/// The section that a path is in, and its key there.
fn locate(path: &[Key]) -> Option<(usize, &Key)> {
    SECTIONS
        .iter()
        .enumerate()
        .find_map(|(index, section)| Some((index, path.strip_prefix(&section.path()[..])?.first()?)))
}

impl Page {
    pub fn holding(root: &Value, path: &[Key]) -> Page {
        match locate(path) {
            Some((section, Key::Index(index))) => Page::Item(section, *index),
            Some((section, Key::Name(name))) => Page::Item(
                section,
                names::listed(root.at(&SECTIONS[section].path())).iter().position(|other| other == name).unwrap_or(0),
            ),
            None => Page::Whole(
                PAGES
                    .iter()
                    .position(|(_, fields)| fields.iter().any(|field| path.first() == Some(&field.key.into())))
                    .unwrap_or(0),
            ),
        }
    }
}

/// "Action “hush”".
pub(super) fn describe(path: &[Key]) -> Option<String> {
    let (section, Key::Name(name)) = locate(path)? else { return None };
    Some(t!("form.place", kind = t!(SECTIONS[section].words[1]), name = spaced(name)))
}

/// `stem`, with the first number that makes it unlike any of `taken`.
fn fresh_name(stem: &str, taken: &[String]) -> String {
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(|name| !taken.contains(name)).unwrap_or_default()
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
        Page::Item(section, _) => Page::Item(section, 0),
        whole => whole,
    });
    let page = move || match kind.get() {
        Page::Whole(index) => {
            let (title, fields) = PAGES[index];
            view! { <h2 class="title">{t!(title)}</h2> {controls::fields(Spot::new(editor, Memo::new(|_| Vec::new())), fields)} }.into_any()
        }
        Page::Item(section, _) => view! { <item::Item section /> }.into_any(),
    };
    let whole = move |(index, (title, _)): (usize, &(&'static str, _))| {
        entry(editor, Page::Whole(index), Signal::stored(t!(title)))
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
                <nav class="scroll outline" aria-label=t!("form.outline")>
                    <ul>{PAGES.iter().enumerate().map(whole).collect_view()}</ul>
                    {(0..SECTIONS.len()).map(|index| outline(editor, index)).collect_view()}
                </nav>
                <div class="scroll form" id="form" tabindex="-1">{page}</div>
            </div>
        }
        .into_any(),
    }
}

fn entry(editor: Editor, page: Page, title: Signal<String>) -> impl IntoView {
    let open = move |_| {
        editor.page.set(page);
        views::focus("#form");
    };
    view! { <li><button class="name" dir="auto" aria-current=move || (editor.page.get() == page).then_some("true") on:click=open>{title}</button></li> }
}

fn outline(editor: Editor, index: usize) -> impl IntoView {
    let section = &SECTIONS[index];
    let names = Memo::new(move |_| section.names(editor));
    let add = move |_| {
        let ((stem, template), count) = (section.template, names.read().len());
        let name = fresh_name(stem, &names.read());
        let value = if section.sort == Sort::Theme { name.as_str().into() } else { template(&editor.names.read()) };
        spot::apply(editor, &[Edit::Set(section.path_of(count, &name), value)]);
        editor.page.set(Page::Item(index, count));
        focus_name();
    };
    let title =
        move |at: usize| Signal::derive(move || names.read().get(at).map(|name| spaced(name)).unwrap_or_default());
    view! {
        <div class="heading">
            <h2>{t!(section.words[0])}</h2>
            <button class="small" aria-label=t!(section.words[2]) on:click=add>{t!("form.add")}</button>
        </div>
        <ul><For each=move || 0..names.read().len() key=|&at| at children=move |at| entry(editor, Page::Item(index, at), title(at)) /></ul>
    }
}
