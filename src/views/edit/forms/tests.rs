use unscripted_engine::Scenario;
use unscripted_format::document::{Document, Edit, Key, Path, Value};
use unscripted_format::{Severity, Source};

use super::faults::{Fault, holder};
use super::inputs::decimal;
use super::schema::{Control, Field, PAGES, SECTIONS};
use super::{Page, fresh_name};
use crate::views::edit::names::Names;

#[test]
fn a_comma_is_a_decimal_point_unless_it_could_mark_thousands() {
    let read = |typed: [&str; 5]| typed.map(|typed| decimal(typed).unwrap_or_default());
    assert_eq!(read(["0,5", " −1,25", "0,125", "3,", "2.500"]), ["0.5", "-1.25", "0.125", "3", "2.500"]);
    assert_eq!(read(["1,250", "1,2,3", "0.5x", "inf", "-"]), [""; 5]);
}

/// Each field that is drawn from `start`, with its path.
fn fields(start: &Path, listed: &'static [Field], found: &mut Vec<(Path, Control)>) {
    for field in listed {
        let path: Path = start.iter().cloned().chain((!field.key.is_empty()).then(|| field.key.into())).collect();
        match field.control {
            Control::Group(inner) | Control::More(inner) => fields(&path, inner, found),
            control if !field.key.is_empty() => found.push((path, control)),
            _ => {}
        }
    }
}

/// One of the edits that the forms make: adding a thing, deleting one, or filling in or clearing a field.
fn some_edit(root: &Value, mut draw: impl FnMut(usize) -> usize) -> Edit {
    let (names, index) = (Names::of(root), draw(SECTIONS.len()));
    let (section, taken) = (&SECTIONS[index], SECTIONS[index].names(root));
    let page = match draw(4) {
        0 => Page::Whole(draw(PAGES.len())),
        1 => Page::Item(0, names.characters.first().cloned().unwrap_or_default()),
        _ if !taken.is_empty() => Page::Item(index, taken[draw(taken.len())].clone()),
        _ => {
            let name = fresh_name(section.template.0, |name| taken.contains(name));
            return Edit::Set(section.path_of(taken.len(), &name), section.template.1(&names));
        }
    };
    let ((own, listed), mut found) = (page.contents(root), Vec::new());
    fields(&own, listed, &mut found);
    if !own.is_empty() && (found.is_empty() || draw(3) == 0) {
        return Edit::Remove(own);
    }
    let (path, control) = found.swap_remove(draw(found.len()));
    let below = |key: Key| [&path[..], &[key]].concat();
    match control {
        _ if draw(4) == 0 => Edit::Remove(path),
        Control::Rows(_, template) => Edit::Set(below(root.at(&path).items().len().into()), template(&names)),
        Control::Named(_, _, template) => Edit::Set(below("extra".into()), template(&names)),
        _ => Edit::Set(path, ["affect", "forces", "0.5", "nonsense", "<nobody>"][draw(5)].into()),
    }
}

#[test]
fn each_error_after_some_form_edits_has_a_field_or_a_cure() {
    let stories = [unscripted_stories::STARTER, include_str!("../../../../crates/engine/tests/everything.yaml")];
    let [mut in_fields, mut cured] = [0, 0];
    for seed in 0..200_u64 {
        let mut state = seed;
        let mut draw = |count: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as usize % count
        };
        let mut story = Document::parse(stories[seed as usize % 2]).unwrap();
        for _ in 0..4 {
            story = story.edited(&some_edit(story.value(), &mut draw)).unwrap();
        }
        let problems = Scenario::check(&Source::new("", story.text()), &[]).err().unwrap_or_default();
        for problem in problems.iter().filter(|problem| problem.severity == Severity::Error) {
            let fault = Fault::new(&story, problem);
            let (own, listed) = fault.page.contents(story.value());
            let has_field = holder(listed, &fault.path[own.len()..]).is_some();
            // A thing that is wrong as a whole has its own Delete button, and the story as a whole has the outline.
            assert!(has_field || fault.cure.is_some() || fault.path == own, "seed {seed}: {problem}");
            in_fields += usize::from(has_field);
            if let Some(path) = fault.cure {
                assert_ne!(story.edited(&Edit::Remove(path)).unwrap(), story, "seed {seed}: {problem}");
                cured += 1;
            }
        }
    }
    assert!(in_fields > 100 && cured > 100, "{in_fields}, {cured}");
}
