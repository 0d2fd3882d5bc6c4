//! Where the forms show each of the checker's problems, and how it can be mended there.
//!
//! A problem goes under the innermost field that holds it or, if none does, at the foot of its page. Unless that field
//! has the faulty text in a box or menu, it comes with a button that removes what is at fault.

use leptos::prelude::*;
use unscripted_format::document::{Document, Edit, Key, Path, Value};
use unscripted_format::{Problem, Severity};

use super::super::{Editor, problems};
use super::Page;
use super::layout::{Control, Field, pages, sections};
use super::spot::{self, Spot};
use crate::views;
use crate::words::spaced;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub page: Page,
    sentence: String,
    /// What it is about, or the key that is missing there.
    pub(super) path: Path,
    /// The field that shows it, or else the page's own path.
    pub(super) shown_at: Path,
    /// What to remove.
    pub(super) cure: Option<Path>,
}

/// How many keys of a path lead to the innermost of some fields that holds it, and the control that the path ends in.
fn holder(fields: &[Field], map: &Value, path: &[Key]) -> Option<(usize, Control)> {
    let [Key::Name(name), rest @ ..] = path else { return None };
    let (depth, control) = within(*fields.iter().find(|field| field.name() == name)?, map.get(name), rest);
    Some((depth + 1, control))
}

/// The same from one field, which holds whatever no field inside it does.
fn within(field: Field, value: &Value, path: &[Key]) -> (usize, Control) {
    use Control::*;
    let control = field.control(value);
    let inner = match (control, path) {
        (Group(map), _) => return holder(&field.fields(map), value, path).unwrap_or((0, control)),
        (Rows | Conditions | Effects | Variants, [Key::Index(_), ..]) => field.item(),
        (Named | OwnRules, [Key::Name(_), ..]) => field.entry(),
        _ => None,
    };
    match inner.map(|inner| within(inner, value.at(&path[..1]), &path[1..])) {
        Some((0, AsText)) => (0, AsText),
        Some((depth @ 1.., control)) => (depth + 1, control),
        _ => (0, control),
    }
}

impl Page {
    /// As [`holder`], for a path that starts from the page's own.
    pub(super) fn holder(&self, root: &Value, path: &[Key]) -> Option<(usize, Control)> {
        match self {
            Page::Whole(index) => holder(&pages()[*index].1, root, path),
            Page::Item(index, _) => {
                let found = within(sections()[*index].field.entry()?, root.at(&self.path(root)), path);
                Some(found).filter(|found| !matches!(found, (0, Control::Group(_))))
            }
            Page::Names => None,
        }
    }
}

impl Fault {
    pub fn new(document: &Document, problem: &Problem) -> Fault {
        let (root, sentence) = (document.value(), problems::sentence(problem));
        let subject = if problem.source.is_empty() { document.subject_of(problem) } else { vec!["include".into()] };
        let page = Page::holding(root, &subject);
        let (own, holder) = (page.path(root), |path: &[Key]| page.holder(root, path));
        let (rest, is_text) = (&subject[own.len()..], matches!(root.at(&subject), Value::Text(_)));
        let is_in_a_box = holder(rest).is_some_and(|(depth, control)| {
            let is_item = matches!(rest.last(), Some(Key::Index(_))) && !matches!(control, Control::Arc);
            is_text
                && (depth == rest.len() || is_item)
                && !matches!(control, Control::Slider | Control::Tick | Control::AsText)
        });
        let has_cure = problem.severity == Severity::Error && !rest.is_empty() && !is_in_a_box;
        // "`talk` needs `with`" belongs under that field.
        let mut named = sentence.split('`').skip(1).step_by(2).map(|key| [rest, &[key.into()]].concat());
        let is_field = |path: &Path| !is_text && holder(path).is_some_and(|(depth, _)| depth == path.len());
        let rest = named.find(is_field).unwrap_or_else(|| rest.to_vec());
        let depth = holder(&rest).map_or(0, |(depth, _)| depth);
        let [path, shown_at] = [&rest[..], &rest[..depth]].map(|rest| [&own[..], rest].concat());
        Fault { page, path, shown_at, cure: has_cure.then_some(subject), sentence }
    }

    pub(in super::super) fn reveal(&self, editor: Editor) {
        editor.page.open(self.page.clone());
        views::focus("#form");
        let place = editor.faults.read_untracked().iter().position(|other| other == self).unwrap_or(0);
        request_animation_frame(move || {
            views::element(&format!("#fault-{place}")).inspect(|fault| fault.scroll_into_view_with_bool(false));
        });
    }
}

/// What is left of a path after `start`, in which `Index(0)` may stand for a lone item.
fn after<'p>(start: &[Key], path: &'p [Key]) -> Option<&'p [Key]> {
    start.iter().try_fold(path, |path, key| match path {
        [first, rest @ ..] if first == key => Some(rest),
        [Key::Name(_), ..] if *key == Key::Index(0) => Some(path),
        _ => None,
    })
}

/// Whether there is a problem, or the field that is being gone to, in what is at a spot or under one of its keys.
pub fn are_in(spot: Spot, key: Option<&str>) -> bool {
    let is_under = |rest: &[Key]| key.is_none_or(|key| matches!(rest.first(), Some(Key::Name(name)) if name == key));
    let is_in = |path: &Path| after(&spot.path.read(), path).is_some_and(is_under);
    spot.editor.faults.read().iter().any(|fault| is_in(&fault.path))
        || spot.editor.sought.read().as_ref().is_some_and(is_in)
}

/// The problems that are shown at a spot.
pub fn list(spot: Spot) -> AnyView {
    let editor = spot.editor;
    let found = Memo::new(move |_| {
        let is_here =
            |(_, fault): &(usize, &Fault)| fault.shown_at == *spot.path.read() && fault.page == editor.page.get();
        editor
            .faults
            .read()
            .iter()
            .enumerate()
            .filter(is_here)
            .map(|(at, fault)| (at, fault.clone()))
            .collect::<Vec<_>>()
    });
    let row = move |(place, fault): (usize, Fault)| {
        let cure = fault.cure.filter(|_| !editor.is_reading).map(|path| {
            let title = match path.last() {
                Some(Key::Name(name)) => t!("form.remove-named", name = spaced(name)),
                _ => t!("form.remove"),
            };
            let remove = move |event| {
                super::inputs::keep_focus_near(&event);
                spot::apply(editor, &[Edit::Remove(path.clone())]);
            };
            view! { <button class="small" on:click=remove>{title}</button> }
        });
        view! { <p class="fault" id=format!("fault-{place}")><span>{problems::with_code(&fault.sentence)}</span> {cure}</p> }
    };
    (move || found.get().into_iter().map(row).collect_view()).into_any()
}
