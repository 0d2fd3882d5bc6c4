//! The parts of the story, to pick one from or add one to.

use leptos::prelude::*;
use unscripted_format::document::Edit;

use super::super::{Editor, editor};
use super::layout::{has_hint, pages, sections};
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
        let pages = (0..pages().len())
            .map(Page::Whole)
            .filter(|page| (*page == Page::Whole(0) || used.contains(page)) == is_used);
        let is_needed = |index: usize| has_hint(sections()[index].field.key, "always") && !editor.is_reading;
        let sections = (0..sections().len())
            .filter(|&index| (is_needed(index) || !untrack(|| editor.names_in(index)).is_empty()) == is_used);
        let names = (is_used && !editor.is_reading).then_some(Page::Names);
        let pages = pages.chain(names).map(|page| entry(editor, Signal::stored(page))).collect_view();
        view! { <ul>{pages}</ul> {sections.map(|index| section(editor, index)).collect_view()} }.into_any()
    };
    view! {
        <nav class="scroll outline" aria-label=t!("form.outline")>
            {parts(true)}
            {(!editor.is_reading).then(|| view! { <details class="more-fields"><summary>{t!("form.unused")}</summary>{parts(false)}</details> })}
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
    let section = &sections()[index];
    let names = Memo::new(move |_| editor.names_in(index));
    let add = move |_| {
        let (name, count) = (new_name(editor, index, section.field.hint("stem")), names.read().len());
        let value =
            section.field.entry().map_or_else(|| name.as_str().into(), |entry| entry.fresh(&editor.names.read()));
        spot::apply(editor, &[Edit::Set(section.path_of(count, &name), value)]);
        editor.page.open(Page::Item(index, name));
        focus_name();
    };
    // The buttons stay when a name changes, which it may do in the middle of a click on one.
    let page =
        move |at: usize| Signal::derive(move || Page::Item(index, names.read().get(at).cloned().unwrap_or_default()));
    view! {
        <div class="heading">
            <h2>{section.field.key.label()}</h2>
            <button class="small" hidden=editor.is_reading aria-label=section.field.hint("add") on:click=add>{t!("form.add")}</button>
        </div>
        <ul><For each=move || 0..names.read().len() key=|&at| at children=move |at| entry(editor, page(at)) /></ul>
    }
    .into_any()
}
