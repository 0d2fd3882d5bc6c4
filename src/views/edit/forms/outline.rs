//! The parts of the story, to pick one from or add one to.

use leptos::prelude::*;
use unscripted_format::Sort;
use unscripted_format::document::Edit;

use super::super::{Editor, editor};
use super::schema::{PAGES, SECTIONS};
use super::{Page, focus_name, new_name, spot};
use crate::views;
use crate::words::spaced;

/// What the story did not use when the forms were opened is folded away. Nothing changes places after that.
#[component]
pub(super) fn Outline() -> impl IntoView {
    let editor = editor();
    let keys = untrack(|| super::super::names::listed(&editor.value_at(&[])));
    let used: Vec<Page> = keys.iter().map(|key| untrack(|| editor.page_of(&[key.as_str().into()]))).collect();
    let parts = move |is_used: bool| {
        let pages = (0..PAGES.len()).map(Page::Whole).filter(|page| used.contains(page) == is_used);
        let is_needed = |index: usize| matches!(SECTIONS[index].sort, Sort::Character | Sort::Action);
        let sections = (0..SECTIONS.len())
            .filter(|&index| (is_needed(index) || !untrack(|| editor.names_in(index)).is_empty()) == is_used);
        let pages = pages.map(|page| entry(editor, Signal::stored(page))).collect_view();
        view! { <ul>{pages}</ul> {sections.map(|index| section(editor, index)).collect_view()} }.into_any()
    };
    view! {
        <nav class="scroll outline" aria-label=t!("form.outline")>
            {parts(true)}
            <details class="more-fields"><summary>{t!("form.unused")}</summary>{parts(false)}</details>
        </nav>
    }
}

fn entry(editor: Editor, page: Signal<Page>) -> AnyView {
    let open = move |_| {
        editor.page.open(page.get());
        views::focus("#form");
    };
    let title = move || match page.get() {
        Page::Item(_, name) => spaced(&name),
        whole => whole.title(),
    };
    let is_faulty = move || page.with(|page| editor.faults.read().iter().any(|fault| fault.page == *page));
    view! { <li><button class="name" class:faulty=is_faulty dir="auto" aria-current=move || (editor.page.get() == page.get()).then_some("true") on:click=open>{title}</button></li> }.into_any()
}

fn section(editor: Editor, index: usize) -> AnyView {
    let section = &SECTIONS[index];
    let names = Memo::new(move |_| editor.names_in(index));
    let add = move |_| {
        let ((stem, template), count) = (section.template, names.read().len());
        let name = new_name(editor, index, stem);
        let value = if section.sort == Sort::Theme { name.as_str().into() } else { template(&editor.names.read()) };
        spot::apply(editor, &[Edit::Set(section.path_of(count, &name), value)]);
        editor.page.open(Page::Item(index, name));
        focus_name();
    };
    // The buttons stay when a name changes, which it may do in the middle of a click on one.
    let page =
        move |at: usize| Signal::derive(move || Page::Item(index, names.read().get(at).cloned().unwrap_or_default()));
    view! {
        <div class="heading">
            <h2>{t!(section.words[0])}</h2>
            <button class="small" aria-label=t!(section.words[2]) on:click=add>{t!("form.add")}</button>
        </div>
        <ul><For each=move || 0..names.read().len() key=|&at| at children=move |at| entry(editor, page(at)) /></ul>
    }
    .into_any()
}
