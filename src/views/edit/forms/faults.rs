//! Where the forms show each of the checker's problems, and how it can be mended there.
//!
//! A problem goes under the innermost field that holds it or, if none does, at the foot of its page. Unless that field
//! has the faulty text in a box or menu, it comes with a button that removes what is at fault.

use leptos::prelude::*;
use unscripted_format::document::{Document, Edit, Key, Path, Value};
use unscripted_format::{Problem, Severity};

use super::super::{Editor, problems};
use super::Page;
use super::schema::{Control, Field};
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

/// How many keys of a path lead to the innermost of some fields that holds it, and that field's control.
pub(super) fn holder(fields: &[Field], path: &[Key]) -> Option<(usize, Control)> {
    let holders = fields.iter().filter_map(|field| match field.key {
        "" => within(field.control, path),
        key => deeper(1, within(field.control, path.strip_prefix(&[key.into()])?)),
    });
    holders.max_by_key(|&(depth, _)| depth)
}

fn deeper(by: usize, found: Option<(usize, Control)>) -> Option<(usize, Control)> {
    found.map(|(depth, control)| (depth + by, control))
}

fn within(control: Control, path: &[Key]) -> Option<(usize, Control)> {
    match (control, path) {
        (Control::Group(inner) | Control::More(inner), _) => holder(inner, path),
        (Control::Rows(inner, _), [Key::Index(_), rest @ ..])
        | (Control::Named(_, &Control::Group(inner), _), [Key::Name(_), rest @ ..]) => {
            deeper(1, holder(inner, rest)).or(Some((0, control)))
        }
        (Control::Lines, [Key::Name(key), rest @ ..]) => match (key.as_str(), rest) {
            ("lines", [Key::Index(_), rest @ ..]) => deeper(2, within(control, rest)).or(Some((1, control))),
            ("lines" | "text" | "say", _) => Some((1, control)),
            _ => None,
        },
        (Control::Lines, _) => None,
        _ => Some((0, control)),
    }
}

impl Field {
    /// `path` starts from what the field is in.
    pub(super) fn holds(&self, path: &[Key]) -> bool {
        path.first() == Some(&self.key.into()) || holder(std::slice::from_ref(self), path).is_some()
    }
}

impl Fault {
    pub fn new(document: &Document, problem: &Problem) -> Fault {
        let (root, sentence) = (document.value(), problems::sentence(problem));
        let subject = if problem.source.is_empty() { document.subject_of(problem) } else { vec!["include".into()] };
        let page = Page::holding(root, &subject);
        let (own, fields) = page.contents(root);
        let (rest, is_text) = (&subject[own.len()..], matches!(root.at(&subject), Value::Text(_)));
        let is_in_a_box = holder(fields, rest).is_some_and(|(depth, control)| {
            let is_item = matches!(rest.last(), Some(Key::Index(_))) && !matches!(control, Control::Arc);
            is_text && (depth == rest.len() || is_item) && !matches!(control, Control::Slider(_))
        });
        let has_cure = problem.severity == Severity::Error && !rest.is_empty() && !is_in_a_box;
        // "`talk` needs `with`" belongs under that field.
        let mut named = sentence.split('`').skip(1).step_by(2).map(|key| [rest, &[key.into()]].concat());
        let is_field = |path: &Path| !is_text && holder(fields, path).is_some_and(|(depth, _)| depth == path.len());
        let rest = named.find(is_field).unwrap_or_else(|| rest.to_vec());
        let depth = holder(fields, &rest).map_or(0, |(depth, _)| depth);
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

/// Whether there is a problem anywhere in some fields of what is at a spot.
pub fn are_in(spot: Spot, fields: &[Field]) -> bool {
    let is_held = |rest: &[Key]| fields.iter().any(|field| field.holds(rest));
    spot.editor.faults.read().iter().any(|fault| after(&spot.path.read(), &fault.path).is_some_and(is_held))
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
        let cure = fault.cure.map(|path| {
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
