//! The page of names that have no page of their own, each in a box that renames it everywhere.

use leptos::prelude::*;
use unscripted_format::Sort;

use super::super::editor;
use super::super::names::{self, Names};
use super::naming;

/// Each heading's key in the catalogue, what its names are, and the lists that they come from.
const KINDS: [(&str, Sort, &[&str]); 5] = [
    ("names.roles", Sort::Role, &["roles", "picks"]),
    ("names.tags", Sort::Action, &["own_tags"]),
    ("names.goals", Sort::Goal, &["goals"]),
    ("names.words", Sort::Word, &["words"]),
    ("names.variables", Sort::Global, &["variables"]),
];

pub(super) fn page() -> AnyView {
    let editor = editor();
    // A pack's names are not this file's to change.
    let own = Memo::new(move |_| Names::of(&editor.value_at(&[])));
    let kind = move |(title, sort, lists): (&'static str, Sort, &'static [&str])| {
        let names =
            Memo::new(move |_| names::distinct(lists.iter().flat_map(|list| own.read().list(list).to_vec()).collect()));
        // A box stays while its name changes.
        let row = move |at: usize| {
            let name = Memo::new(move |_| names.read().get(at).cloned().unwrap_or_default());
            view! { <li>{naming::name_box(sort, name, names, None)}</li> }.into_any()
        };
        view! {
            <fieldset class="field" hidden=move || names.read().is_empty()>
                <legend>{t!(title)}</legend>
                <ul class="names">{crate::controls::each(Signal::derive(move || (0..names.read().len()).collect()), row)}</ul>
            </fieldset>
        }
    };
    view! { <h2 class="title">{t!("names.title")}</h2> {KINDS.map(kind)} }.into_any()
}
