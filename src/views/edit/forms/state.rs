//! Controls for state: ideals, starting values, and the declarations themselves.

use leptos::prelude::*;
use unscripted_format::document::{Key, Value};

use super::super::names::{self, Kind};
use super::spot::Spot;
use super::{controls, inputs};
use crate::words::spaced;

pub fn is_true(text: &str) -> bool {
    matches!(text.to_lowercase().as_str(), "true" | "yes")
}

fn options(pairs: &[(&str, &'static str)]) -> Signal<Vec<(String, String)>> {
    Signal::stored(pairs.iter().map(|&(value, words)| (value.to_owned(), t!(words))).collect())
}

pub fn ideals(spot: Spot) -> AnyView {
    let names = spot.editor.names;
    let (themes, qualities) =
        (Memo::new(move |_| names.read().themes.clone()), Memo::new(move |_| names.read().qualities.clone()));
    let theme = move |theme: String| {
        let of_theme = spot.at(theme.as_str());
        let heading = spaced(&theme);
        let cell = move |quality: &str| ideal(of_theme.at(quality), t!("form.ideal", quality = quality, theme = theme));
        view! { <h3 hidden=move || themes.read().len() == 1>{heading}</h3> {controls::table(qualities, cell)} }
    };
    crate::controls::each(themes.into(), move |name| theme(name).into_any())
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
        t!("form.ideal-kind", label = label),
        shapes,
        Signal::derive(move || shape.get().to_owned()),
        on_shape,
    );
    // Moving the slider of someone who does not mind gives them an ideal, and must not replace the slider.
    let sliders = Memo::new(move |_| if shape.get() == "exactly" { "" } else { shape.get() });
    let slider = move |spot: Spot, label| {
        inputs::slider(label, Signal::derive(move || spot.text().parse().unwrap_or(0.5)), move |value| spot.set(value))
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
                return inputs::line(
                    label.clone(),
                    Signal::derive(move || spot.text()),
                    inputs::Typing::Formula,
                    move |text| spot.write(text),
                );
            }
        };
        controls::choice(spot, Memo::new(move |_| words.clone()), Some("form.default"), label.clone())
    };
    draw.into_any()
}

fn kind_of(state: Memo<Vec<(String, Kind)>>, name: &str) -> Memo<Option<Kind>> {
    let name = name.to_owned();
    Memo::new(move |_| state.read().iter().find(|(other, _)| *other == name).map(|(_, kind)| kind.clone()))
}

fn keys(state: Memo<Vec<(String, Kind)>>) -> Memo<Vec<String>> {
    Memo::new(move |_| state.read().iter().map(|(name, _)| name.clone()).collect())
}

pub fn start(spot: Spot) -> AnyView {
    let state = Memo::new(move |_| spot.editor.names.read().personal());
    controls::table(keys(state), move |name| {
        value(spot.at(name), kind_of(state, name), t!("form.start-of", name = name))
    })
}

pub fn relations(spot: Spot) -> AnyView {
    let names = spot.editor.names;
    let state = Memo::new(move |_| names.read().relations.clone());
    let others = Memo::new(move |_| {
        names
            .read()
            .characters
            .iter()
            .filter(|&name| spot.path.read().get(1) != Some(&Key::Name(name.clone())))
            .cloned()
            .collect()
    });
    let relation = move |name: &str| {
        let (spot, kind, name) = (spot.at(name), kind_of(state, name), name.to_owned());
        let is_list = Memo::new(move |_| kind.get() == Some(Kind::Flag) && spot.value.read().entries().is_empty());
        let draw = move || {
            let name = name.clone();
            match is_list.get() {
                true => controls::ticks(spot, others),
                false => controls::table(others, move |other| {
                    value(spot.at(other), kind, t!("form.of", label = name, name = other))
                }),
            }
        };
        draw.into_any()
    };
    view! { {controls::table(keys(state), relation)} <p class="help fine" hidden=move || !state.read().is_empty()>{t!("form.no-relations")}</p> }.into_any()
}

pub fn declaration(spot: Spot) -> AnyView {
    let kind = Memo::new(move |_| Some(Kind::of(&spot.value.read())));
    let shape = Memo::new(move |_| match kind.get() {
        Some(Kind::Number) => "range",
        Some(Kind::Words(_)) => "one_of",
        _ => "start",
    });
    let on_shape = move |shape: &str| {
        let value = match shape {
            "range" => Value::list(["0", "10"]),
            "one_of" => Value::list(["this", "that"]),
            _ => "false".into(),
        };
        spot.set(Value::map([(shape, value)]));
    };
    let shapes = options(&[("range", "type.number"), ("start", "type.flag"), ("one_of", "type.words")]);
    let row = |label: String, control: AnyView| view! { <li><span>{label}</span><div>{control}</div></li> }.into_any();
    let end = move |at: usize, label: String| {
        let end = spot.at("range").at(at);
        row(label.clone(), inputs::number(label, Signal::derive(move || end.text()), move |text| end.set(text)))
    };
    let details = move || match shape.get() {
        "range" => [end(0, t!("type.lowest")), end(1, t!("type.highest"))].into_any(),
        "one_of" => {
            let words = spot.at("one_of");
            let joined = Signal::derive(move || names::listed(&words.value.read()).join(", "));
            let on_input = move |text: &str| words.set(Value::list(inputs::items(text)));
            row(t!("type.word-list"), inputs::line(t!("type.word-list"), joined, inputs::Typing::List, on_input))
        }
        _ => ().into_any(),
    };
    view! {
        {inputs::select(t!("field.type"), shapes, Signal::derive(move || shape.get().to_owned()), on_shape)}
        <ul class="table-rows">{details} {row(t!("type.start"), value(spot.at("start"), kind, t!("type.start")))}</ul>
    }
    .into_any()
}
