//! Writing a value as YAML, the way a person would.

use crate::value::Value;

/// A collection that is longer than this in brackets gets a line for each item, and a longer text is folded.
const WIDTH: usize = 100;

pub(super) fn scalar(text: &str, in_flow: bool) -> String {
    let starts_well = !text.starts_with(|c| "-?:,[]{}#&*!|>'\"%@`~=".contains(c)) || text.parse::<f64>().is_ok();
    let is_trap = matches!(text, "" | "null" | "<<")
        || text.ends_with(':')
        || [": ", " #", "\n"].iter().any(|trap| text.contains(trap))
        || in_flow && text.contains([',', '[', ']', '{', '}', '(', ':']);
    let is_plain = starts_well && !is_trap;
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}

pub(crate) fn inline(value: &Value, in_flow: bool) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Nothing => if in_flow { "~" } else { "" }.to_owned(),
        Value::Text(text) => scalar(text, in_flow),
        Value::List(items) => format!("[{}]", joined(items.iter().map(|item| inline(item, true)).collect())),
        Value::Map(entries) => {
            format!("{{{}}}", joined(entries.iter().map(|(key, value)| flow_child(Some(key), value)).collect()))
        }
    }
}

pub(crate) fn flow_child(key: Option<&str>, value: &Value) -> String {
    key.map(|key| format!("{}: ", scalar(key, true))).unwrap_or_default() + &inline(value, true)
}

/// Whether it holds only names and numbers. Sentences and formulas read better on lines of their own.
fn is_terse(value: &Value) -> bool {
    match value {
        Value::Nothing => false,
        Value::Text(text) => !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)),
        Value::List(items) => items.iter().all(is_terse),
        Value::Map(entries) => entries.iter().all(|(_, value)| is_terse(value)),
    }
}

/// `key: value` or `- value`, starting at column `indent`. A text is folded only if `may_fold`.
pub(super) fn block_child(key: Option<&str>, value: &Value, indent: usize, may_fold: bool) -> String {
    let head = key.map_or("-".to_owned(), |key| format!("{}:", scalar(key, false)));
    let margin = format!("\n{}", " ".repeat(indent + 2));
    let one_line = inline(value, false);
    // The entries of a section, such as a character, will grow.
    let is_compact = is_terse(value) && one_line.len() <= WIDTH && (indent > 2 || value.entries().is_empty());
    let lines: Vec<String> = match value {
        Value::Text(text) if may_fold && text.len() > WIDTH && !text.contains(['\n']) && !text.contains("  ") => {
            return format!("{head} >-{margin}{}", folded(text).join(&margin));
        }
        Value::List(items) if !is_compact => {
            items.iter().map(|item| block_child(None, item, indent + 2, may_fold)).collect()
        }
        Value::Map(entries) if !is_compact => {
            entries.iter().map(|(key, value)| block_child(Some(key), value, indent + 2, may_fold)).collect()
        }
        _ => return format!("{head} {one_line}").trim_end().to_owned(),
    };
    format!("{head}{}{}", if key.is_some() { &margin } else { " " }, lines.join(&margin))
}

fn folded(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Value {
    /// A map as a whole file.
    pub fn written(&self) -> String {
        self.entries().iter().map(|(key, value)| block_child(Some(key), value, 0, true) + "\n").collect()
    }
}
