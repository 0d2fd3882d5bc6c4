//! The table of keys and functions. It is large, so it is fetched when Edit is first shown.

use std::sync::{LazyLock, OnceLock};

use serde::Serialize;
use unscripted_format::document::Value;
use unscripted_format::keys::{self, Function, KeyInfo, KeyTable};

use super::names::listed;
use crate::words::numbers::count;

static TABLE: OnceLock<KeyTable> = OnceLock::new();

/// It is empty until it has been fetched.
pub fn table() -> &'static KeyTable {
    static EMPTY: LazyLock<KeyTable> = LazyLock::new(KeyTable::default);
    if cfg!(test) { keys::whole() } else { TABLE.get().unwrap_or_else(|| &EMPTY) }
}

pub fn is_here() -> bool {
    !table().maps.is_empty()
}

pub async fn fetch() {
    let text = crate::bundled::fetch_text(&crate::app::code(&format!("keys-{}.txt", crate::host::language()))).await;
    if let Some(table) = text.and_then(|text| KeyTable::parse(&text)) {
        _ = TABLE.set(table);
    }
}

/// What is said of a key or a function. Backticks mark code.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Help {
    pub title: String,
    pub text: String,
    /// Its place in the manual.
    pub link: String,
}

fn reference(anchor: &str) -> String {
    format!("manual/reference.html#{anchor}")
}

/// A key's default, as it would be typed.
pub fn default_of(key: &KeyInfo) -> String {
    listed(key.default()).join(", ")
}

impl Help {
    pub fn of_key(key: &KeyInfo) -> Help {
        let (low, high) = key.range().into_inner();
        let facts = [
            key.is_required().then(|| t!("help.required")),
            (*key.default() != Value::Nothing).then(|| t!("help.default", value = default_of(key))),
            match key.top_limit() {
                _ if *key.entry.get("range") == Value::Nothing || low == high => None,
                Some("MAX_NUMBER" | "MAX_STEPS") => Some(t!("help.least", low = low)),
                _ => Some(t!("help.range", low = low, high = high)),
            },
            u32::try_from(key.most().0)
                .ok()
                .filter(|&most| most < u32::MAX)
                .map(|most| t!("help.most", most = count(most))),
        ];
        let text = facts.into_iter().flatten().fold(key.help().to_owned(), |text, fact| text + " " + &fact);
        Help { title: key.name.clone(), text, link: reference(&key.anchor()) }
    }

    pub fn of_function(function: &Function) -> Help {
        let [help, example] = ["help", "example"].map(|part| function.entry.get(part).text());
        let link = reference(&format!("function-{}", function.name));
        Help { title: function.signature(), text: t!("help.function", help = help, example = example), link }
    }
}
