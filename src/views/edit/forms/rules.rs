//! Lists of conditions and effects, built from menus or typed as formulas.

use leptos::prelude::*;
use unscripted_format::document::{Key, Value};

use super::super::names;
use super::formula::{self, Purpose, Simple, Subject};
use super::schema::{Control, Field, field};
use super::spot::Spot;
use super::{controls, inputs};
use crate::words::spaced;

/// The most characters who are named in a menu.
const PEOPLE: usize = 8;

const BLOCK: &[Field] = &[
    field("use", "field.use", Control::Formula).when(|block| *block.get("use") != Value::Nothing),
    field("first_of", "field.first-of", Control::Effects).when(|block| *block.get("first_of") != Value::Nothing),
    field("chance", "field.chance", Control::Formula).help("field.chance-help"),
    field("when", "field.conditions", Control::Conditions),
    field("do", "field.effects", Control::Effects),
    field("text", "field.narration", Control::Line),
];

/// A plot point's condition that names its own class.
const CLASSED: &[Field] =
    &[field("that", "field.conditions", Control::Formula), field("class", "field.class", Control::Figure)];

/// Who can be spoken of at a spot: an action's roles, or else the cast.
pub fn people(spot: Spot) -> Memo<Vec<String>> {
    Memo::new(move |_| {
        let cast = || spot.editor.names.read().characters.iter().take(PEOPLE).cloned().collect::<Vec<_>>();
        match &spot.path.read()[..] {
            [section, action, ..] if *section == Key::from("actions") => {
                names::listed(&spot.editor.value_at(&[section.clone(), action.clone(), "roles".into()]))
            }
            [section, ..] if *section == Key::from("grammar") => {
                spot.editor.names.read().roles.iter().take(2).cloned().collect()
            }
            [_, _, part, ..] if ["reactions", "tendencies"].map(Key::from).contains(part) => {
                let roles = spot.editor.names.read().roles.iter().take(2).cloned().collect();
                [vec!["self".to_owned()], roles, cast()].concat()
            }
            [section, ..] if ["characters", "talk", "advice"].map(Key::from).contains(section) => {
                [vec!["self".to_owned()], cast()].concat()
            }
            _ => cast(),
        }
    })
}

pub fn conditions(spot: Spot) -> AnyView {
    list(spot, Purpose::Condition)
}

pub fn effects(spot: Spot) -> AnyView {
    list(spot, Purpose::Effect)
}

fn list(spot: Spot, purpose: Purpose) -> AnyView {
    let people = people(spot);
    let subjects = Memo::new(move |_| formula::subjects(&spot.editor.names.read(), &people.read(), purpose));
    let fresh = move || {
        subjects.read().first().map_or("true".to_owned(), |subject| Simple::about(subject, None, purpose).formula())
    };
    let row = move |at: usize| {
        let item = spot.at(at);
        let name = t!(if purpose == Purpose::Effect { "rule.effect" } else { "rule.condition" }, number = at + 1);
        let remover = inputs::remover(t!("form.delete-named", name = name), move || spot.remove_item(at));
        let is_block = Memo::new(move |_| !item.value.read().entries().is_empty());
        let draw = move || {
            match is_block.get() {
            true => view! { <div class="nested">{controls::fields(item, if purpose == Purpose::Effect { BLOCK } else { CLASSED })}</div> }.into_any(),
            false => rule(item, subjects, purpose, name.clone()),
        }
        };
        view! { {draw} {remover} }.into_any()
    };
    let add = inputs::adder(
        t!(if purpose == Purpose::Effect { "rule.add-effect" } else { "rule.add-condition" }),
        move || spot.push(fresh().as_str().into()),
    );
    let add_chance = (purpose == Purpose::Effect).then(|| {
        inputs::adder(t!("rule.add-chance"), move || {
            spot.push(Value::map([("chance", "0.5".into()), ("do", Value::list([fresh().as_str()]))]))
        })
    });
    view! { {inputs::rows(spot, 0, row)} <div class="buttons">{add} {add_chance}</div> }.into_any()
}

fn rule(spot: Spot, subjects: Memo<Vec<Subject>>, purpose: Purpose, name: String) -> AnyView {
    // While a formula is being typed it stays one, even when it happens to fit the menus.
    let typing = RwSignal::new(None);
    let simple = Memo::new(move |_| {
        Simple::parse(&spot.text(), &subjects.read(), purpose).filter(|_| typing.get() != Some(spot.path.get()))
    });
    let change = move |edit: &dyn Fn(Simple) -> Simple| {
        simple.get().into_iter().for_each(|simple| spot.set(edit(simple).formula().as_str()))
    };
    let part = move |read: fn(Simple) -> String| Signal::derive(move || simple.get().map(read).unwrap_or_default());
    let options = Signal::derive(move || {
        subjects
            .get()
            .into_iter()
            .map(|subject| (subject.formula, subject.label))
            .chain([(String::new(), t!("rule.formula"))])
            .collect()
    });
    let on_subject = move |chosen: &str| {
        let subject = subjects.read().iter().find(|subject| subject.formula == chosen).cloned();
        let next = subject.map(|subject| Simple::about(&subject, simple.get().as_ref(), purpose));
        typing.set(next.is_none().then(|| spot.path.get()));
        next.into_iter().for_each(|next| spot.set(next.formula().as_str()));
    };
    let menu =
        inputs::select(t!("rule.subject", name = name), options, part(|simple| simple.subject.formula), on_subject);
    let kind = Memo::new(move |_| simple.get().map(|simple| simple.subject.kind));
    let rest = move || {
        let Some(kind) = kind.get() else {
            let on_input = move |text: &str| {
                typing.set(Some(spot.path.get()));
                spot.set(text);
            };
            return inputs::line(
                t!("rule.typed", name = name),
                Signal::derive(move || spot.text()),
                inputs::Typing::Formula,
                on_input,
            );
        };
        let known = formula::operators(&kind, purpose);
        let operators =
            Signal::stored(known.iter().map(|&(operator, words)| (operator.to_owned(), t!(words))).collect());
        let on_operator = move |chosen: &str| {
            known
                .iter()
                .filter(|(operator, _)| *operator == chosen)
                .for_each(|&(operator, _)| change(&|simple| Simple { operator, ..simple }));
        };
        let (label, current) = (t!("rule.value", name = name), part(|simple| simple.value));
        let on_value = move |value: &str| change(&|simple| Simple { value: value.to_owned(), ..simple });
        let value = match formula::values(&kind, purpose) {
            None => Some(inputs::number(label, current, on_value)),
            Some(words) if words.is_empty() => None,
            Some(words) => {
                let words = words.into_iter().map(|word| (word.clone(), spaced(word.trim_matches('`'))));
                Some(inputs::select(label, Signal::stored(words.collect()), current, on_value))
            }
        };
        view! { {inputs::select(t!("rule.operator", name = name), operators, part(|simple| simple.operator.to_owned()), on_operator)} {value} }.into_any()
    };
    view! { <div class="rule" class:typed=move || kind.read().is_none()>{menu} {rest}</div> }.into_any()
}
