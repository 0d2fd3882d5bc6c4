//! Numbers and values as the page shows them.

use unscripted_reports::Shown;
pub use unscripted_reports::words::{count, plain, short};

/// With its sign, unless it rounds to nothing.
pub fn signed(number: f64) -> String {
    match plain(number) {
        text if number > 0.0 && text != "0.00" => format!("+{text}"),
        text => text,
    }
}

/// To three figures, or to the nearest whole number if that has more.
pub fn figure(number: f64) -> String {
    let decimals = (2.0 - number.abs().log10().floor()).clamp(0.0, 3.0) as usize;
    let text = format!("{number:.decimals$}");
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0".to_owned() } else { text.replace('-', "−") }
}

/// A count as it is typed. A comma or a space can only set thousands apart, so `1,5` is none.
pub fn whole(typed: &str) -> Option<u32> {
    let groups: Vec<&str> = typed.trim().split([',', ' ']).collect();
    let is_grouped =
        groups.len() == 1 || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped)
}

/// A date and time, in the reader's own way of writing them.
pub fn moment(milliseconds: f64) -> String {
    let language = leptos::prelude::window().navigator().language().unwrap_or_else(|| "en".to_owned());
    js_sys::Date::new(&milliseconds.into()).to_locale_string(&language, &wasm_bindgen::JsValue::UNDEFINED).into()
}

pub fn value(shown: &Shown) -> String {
    match shown {
        Shown::Number(number) => short(*number),
        Shown::Flag(true) => t!("value.yes"),
        Shown::Flag(false) => t!("value.no"),
        Shown::Word(word) => super::spaced(word),
    }
}
