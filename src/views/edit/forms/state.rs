//! Controls for state: ideals, starting values, and the declarations themselves.

use leptos::prelude::*;
use unscripted_format::LIGHTS;
use unscripted_format::document::{Key, Value};
use unscripted_format::keys::{KeyInfo, MapInfo};

use super::super::names::{self, Kind, State};
use super::layout::{Field, has_hint};
use super::spot::Spot;
use super::{collections, controls, inputs};
use crate::words::spaced;

pub fn is_true(text: &str) -> bool {
    matches!(text.to_lowercase().as_str(), "true" | "yes")
}

fn options(pairs: &[(&str, &'static str)]) -> Signal<Vec<(String, String)>> {
    Signal::stored(pairs.iter().map(|&(value, words)| (value.to_owned(), t!(words))).collect())
}

pub fn ideals(spot: Spot) -> AnyView {
    let list = move |list: &'static str| Memo::new(move |_| spot.names.read().list(list).to_vec());
    let (themes, qualities) = (list("themes"), list("qualities"));
    let theme = move |theme: String| {
        let (of_theme, heading) = (spot.at(theme.as_str()), spaced(&theme));
        let cell = move |quality: &str| ideal(of_theme.at(quality), t!("form.ideal", quality = quality, theme = theme));
        view! {
            <div hidden=move || spot.editor.is_reading && of_theme.value.read().entries().is_empty()>
                <h3 hidden=move || themes.read().len() == 1>{heading}</h3>
                {collections::table(of_theme, qualities, Box::new(cell))}
            </div>
        }
        .into_any()
    };
    crate::controls::each(themes.into(), theme)
}

fn ideal(spot: Spot, label: String) -> AnyView {
    let ends = ["at_least", "at_most"];
    let shape = Memo::new(move |_| {
        spot.value.with(|value| match (value, ends.map(|end| *value.get(end) != Value::Nothing)) {
            (Value::Text(_), _) => "exactly",
            (_, [true, true]) => "between",
            (_, [true, false]) => ends[0],
            (_, [false, true]) => ends[1],
            _ => "",
        })
    });
    let on_shape = move |shape: &str| {
        let current = spot.value.with(|value| value.entries().first().map_or(value, |(_, end)| end).clone());
        let at = if current == Value::Nothing { "0.5".into() } else { current };
        match shape {
            "" => spot.remove(),
            "exactly" => spot.set(at),
            "between" => spot.set(Value::map([(ends[0], at.clone()), (ends[1], at)])),
            end => spot.set(Value::map([(end, at)])),
        }
    };
    let shapes = options(&[
        ("", "ideal.none"),
        ("exactly", "ideal.exactly"),
        (ends[0], "ideal.at-least"),
        (ends[1], "ideal.at-most"),
        ("between", "ideal.between"),
    ]);
    let menu = inputs::select(
        t!("form.kind-of", label = label),
        shapes,
        Signal::derive(move || shape.get().to_owned()),
        Box::new(on_shape),
    );
    // Moving the slider of someone who does not mind gives them an ideal, and must not replace the slider.
    let sliders = Memo::new(move |_| if shape.get() == "exactly" { "" } else { shape.get() });
    let slider = move |spot: Spot, label| {
        inputs::slider(label, Signal::derive(move || spot.text().parse().unwrap_or(0.5)), spot.writer())
    };
    let draw = move || match sliders.get() {
        "" => slider(spot, label.clone()),
        "between" => ends.map(|end| slider(spot.at(end), t!("form.of", label = label, name = spaced(end)))).into_any(),
        end => slider(spot.at(end), label.clone()),
    };
    view! { <div class="ideal-row" class:unset=move || shape.get().is_empty()>{menu} {draw}</div> }.into_any()
}

/// A value that may be left out.
fn value(spot: Spot, kind: Memo<Option<Kind>>, label: String) -> AnyView {
    let draw = move || {
        let words = match kind.get() {
            Some(Kind::Words(words)) => words,
            Some(Kind::Flag) => vec!["true".to_owned(), "false".to_owned()],
            _ => {
                let text = Signal::derive(move || spot.text());
                return inputs::line(label.clone(), String::new(), None, text, inputs::Typing::Formula, spot.writer());
            }
        };
        controls::choice(spot, Memo::new(move |_| words.clone()), (!spot.stays).then(String::new), label.clone())
    };
    draw.into_any()
}

/// The starting value of the piece of state that it is a key of. For one that is true or false, it is all that says so.
pub fn own_value(spot: Spot, label: String) -> AnyView {
    let kind = Memo::new(move |_| Some(spot.names.read().kind_of(&spot.around())));
    let is_flag = Memo::new(move |_| kind.get() == Some(Kind::Flag));
    (move || value(spot.staying(is_flag.get()), kind, label.clone())).into_any()
}

fn kind_of(state: Memo<State>, name: &str) -> Memo<Option<Kind>> {
    let name = name.to_owned();
    Memo::new(move |_| state.read().iter().find(|(other, _)| *other == name).map(|(_, kind)| kind.clone()))
}

fn keys(state: Memo<State>) -> Memo<Vec<String>> {
    Memo::new(move |_| names::keys(&state.read()))
}

/// Of a character, a place or an object, each of which has some state that is built in.
pub fn start(spot: Spot, field: Field) -> AnyView {
    let state = Memo::new(move |_| {
        let names = spot.names.read();
        let kinds = names.list("archetypes");
        let (mut state, built_in) = match &*field.key.owner {
            "place" => {
                (names.properties.clone(), vec![("light", Kind::Words(LIGHTS.map(str::to_owned).to_vec()), true)])
            }
            "object" => (
                names.properties.clone(),
                vec![("place", names.holding("place"), true), ("holder", names.holding("character"), true)],
            ),
            _ => {
                let (has_mood, has_kind) = (spot.around().get("mind").text() == "affect", !kinds.is_empty());
                (
                    names.personal(),
                    vec![
                        ("mood", Kind::Number, has_mood),
                        ("kind", Kind::Words(kinds.to_vec()), has_kind),
                        ("age", Kind::Number, has_kind),
                    ],
                )
            }
        };
        state.extend(built_in.into_iter().filter(|own| own.2).map(|(name, kind, _)| (name.to_owned(), kind)));
        state
    });
    let row = move |name: &str| value(spot.at(name), kind_of(state, name), t!("form.start-of", name = name));
    collections::table(spot, keys(state), Box::new(row))
}

pub fn relations(spot: Spot) -> AnyView {
    let state = Memo::new(move |_| spot.names.read().relations.clone());
    let others = Memo::new(move |_| {
        let is_other = |name: &&String| spot.path.read().iter().nth_back(1) != Some(&Key::from(name.as_str()));
        spot.names.read().list("characters").iter().filter(is_other).cloned().collect()
    });
    let relation = move |name: &str| {
        let (spot, kind, name) = (spot.at(name), kind_of(state, name), name.to_owned());
        let is_list = Memo::new(move |_| kind.get() == Some(Kind::Flag) && spot.value.read().entries().is_empty());
        let draw = move || {
            let name = name.clone();
            if is_list.get() {
                return collections::ticks(spot, others, name);
            }
            let row = move |other: &str| value(spot.at(other), kind, t!("form.of", label = name, name = other));
            collections::table(spot, others, Box::new(row))
        };
        draw.into_any()
    };
    collections::table(spot, keys(state), Box::new(relation))
}

/// The menu that says which type a piece of state is of, by choosing the key that it has.
pub fn kind(spot: Spot, map: &'static MapInfo) -> AnyView {
    const TYPES: [(&str, &str); 4] =
        [("range", "type.number"), ("start", "type.flag"), ("one_of", "type.words"), ("kind", "type.holder")];
    let chosen = Signal::derive(move || {
        let is_chosen =
            |key: &&'static KeyInfo| has_hint(key, "chosen") && *spot.value.read().get(&key.name) != Value::Nothing;
        map.keys.iter().find(is_chosen).map_or("start", |key| &key.name).to_owned()
    });
    let on_change = move |key: &str| {
        let value = match key {
            "range" => Value::list(["0", "10"]),
            "one_of" => Value::list(["this", "that"]),
            "kind" => "character".into(),
            _ => "false".into(),
        };
        let mut entries = spot.value.read().entries().to_vec();
        entries.retain(|(name, _)| map.find(name).is_some_and(|key| key.owner != "state" && !has_hint(key, "only")));
        entries.insert(0, (key.to_owned(), value));
        spot.set(Value::Map(entries));
    };
    let menu = inputs::select(t!("type.title"), options(&TYPES), chosen, Box::new(on_change));
    view! { <fieldset class="field"><legend>{t!("type.title")}</legend>{menu}</fieldset> }.into_any()
}

pub fn ends(spot: Spot) -> AnyView {
    let end = move |at: usize, label: String| {
        let end = spot.at(at).staying(true);
        inputs::number(label, Signal::derive(move || end.text()), end.writer())
    };
    view! { <div class="rule">{end(0, t!("type.lowest"))} {end(1, t!("type.highest"))}</div> }.into_any()
}
