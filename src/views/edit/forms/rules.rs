//! Lists of conditions and effects, built from menus or typed as formulas.

use leptos::prelude::*;
use unscripted_format::document::{Key, Value};

use super::super::names;
use super::formula::{self, Purpose, Simple, Subject};
use super::layout::Field;
use super::spot::Spot;
use super::{collections, inputs};
use crate::words::spaced;

/// The most characters who are named in a menu.
const PEOPLE: usize = 8;

/// Who can be spoken of at a spot: an action's roles, or else the cast.
pub fn people(spot: Spot) -> Memo<Vec<String>> {
    Memo::new(move |_| {
        let (path, names) = (spot.path.read(), spot.names.read());
        let first = |list: &str, most: usize| names.list(list).iter().take(most).cloned().collect::<Vec<_>>();
        let is_in = |keys: &str| keys.split(' ').any(|key| path.contains(&key.into()));
        let action = path.iter().position(|key| *key == Key::from("actions")).and_then(|at| path.get(..at + 2));
        let roles = action.map(|action| names::listed(&spot.editor.value_at(&[action, &["roles".into()]].concat())));
        let own = vec!["self".to_owned()];
        match roles.filter(|roles| !roles.is_empty()) {
            Some(roles) => roles,
            _ if is_in("actions grammar behaviours") => first("roles", 2),
            _ if is_in("reactions tendencies policies") => {
                [own, first("roles", 2), first("characters", PEOPLE)].concat()
            }
            _ if is_in("characters talk advice triggers archetypes occupations scenes") => {
                [own, first("characters", PEOPLE)].concat()
            }
            _ => first("characters", PEOPLE),
        }
    })
}

pub fn list(spot: Spot, field: Field, are_effects: bool) -> AnyView {
    let (people, inner) = (people(spot), field.item().unwrap_or(field));
    let purpose = if are_effects { Purpose::Effect } else { Purpose::Condition };
    let subjects = Memo::new(move |_| formula::subjects(&spot.names.read(), &people.read(), purpose));
    let fresh = move || {
        subjects.read().first().map_or("true".to_owned(), |subject| Simple::about(subject, None, purpose).formula())
    };
    let row = move |at: usize| {
        let item = spot.at(at);
        let name = t!(if are_effects { "rule.effect" } else { "rule.condition" }, number = at + 1);
        let remover = inputs::remover(t!("form.delete-named", name = name), Box::new(move || spot.remove_item(at)));
        let rule = move |name: &str| rule(item, subjects, purpose, name.to_owned());
        view! { {collections::item(item, inner, name, Some(Box::new(rule)))} {remover} }.into_any()
    };
    let title = t!(if are_effects { "rule.add-effect" } else { "rule.add-condition" });
    let add = inputs::adder(title, Box::new(move || spot.push(fresh().as_str().into())));
    let chance = move || spot.push(Value::map([("chance", "0.5".into()), ("do", Value::list([fresh().as_str()]))]));
    let behaviour = move || spot.push(inner.fresh_map("use", &spot.names.read()));
    let has_behaviours = Memo::new(move |_| are_effects && !spot.names.read().list("behaviours").is_empty());
    view! {
        {inputs::rows(spot, 0, Box::new(row))}
        <div class="buttons">
            {add}
            {are_effects.then(|| inputs::adder(t!("rule.add-chance"), Box::new(chance)))}
            {move || has_behaviours.get().then(|| inputs::adder(t!("rule.add-behaviour"), Box::new(behaviour)))}
        </div>
    }
    .into_any()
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
    let menu = inputs::select(
        t!("rule.subject", name = name),
        options,
        part(|simple| simple.subject.formula),
        Box::new(on_subject),
    );
    let kind = Memo::new(move |_| simple.get().map(|simple| simple.subject.kind));
    let rest = move || {
        let Some(kind) = kind.get() else {
            let on_input = move |text: &str| {
                typing.set(Some(spot.path.get()));
                spot.set(text);
            };
            return inputs::line(
                t!("rule.typed", name = name),
                String::new(),
                None,
                Signal::derive(move || spot.text()),
                inputs::Typing::Formula,
                Box::new(on_input),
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
            None => Some(inputs::number(label, current, Box::new(on_value))),
            Some(words) if words.is_empty() => None,
            Some(words) => {
                let words = words.into_iter().map(|word| (word.clone(), spaced(word.trim_matches('`'))));
                Some(inputs::select(label, Signal::stored(words.collect()), current, Box::new(on_value)))
            }
        };
        view! { {inputs::select(t!("rule.operator", name = name), operators, part(|simple| simple.operator.to_owned()), Box::new(on_operator))} {value} }.into_any()
    };
    view! { <div class="rule" class:typed=move || kind.read().is_none()>{menu} {rest}</div> }.into_any()
}
