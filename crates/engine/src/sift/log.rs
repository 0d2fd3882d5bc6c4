//! Reading a log in the `jsonl` format, of which only `id`, `action` and `roles` are required.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;
use serde_json::Value;
use unscripted_format::composed;
use unscripted_format::limits::MAX_FILE_BYTES;

use super::matcher::Sighting;
use super::vocabulary::Vocabulary;
use crate::model::{Patterns, SOMEONE, TALE, WHOLE_TALE};

const EXAMPLE: &str = r#"each line is one whole object, such as {"id": 1, "action": "rob", "roles": {"agent": "Ada"}}"#;

#[derive(Deserialize)]
struct Record {
    id: Value,
    action: Value,
    roles: IndexMap<String, Value>,
    #[serde(default)]
    tags: Value,
    #[serde(default)]
    causes: Value,
    #[serde(default)]
    step: Value,
    #[serde(default)]
    year: Value,
    #[serde(default)]
    tale: Value,
}

pub(super) struct LogLine<'l> {
    action: String,
    roles: Vec<(String, IndexSet<String>)>,
    tags: Vec<String>,
    time: f64,
    causes: Vec<String>,
    /// Those of the lines before it.
    ids: &'l IndexMap<String, Value>,
}

pub(super) struct Log {
    /// By position, each id under its text, so that `7` and `"7"` are one.
    ids: IndexMap<String, Value>,
    /// The time of the latest line that a pattern needed the time of.
    time: f64,
    patterns: Patterns,
    pub vocabulary: Vocabulary,
}

impl Log {
    pub fn new(patterns: &Patterns) -> Log {
        Log {
            ids: IndexMap::new(),
            time: f64::NEG_INFINITY,
            patterns: patterns.clone(),
            vocabulary: Vocabulary::default(),
        }
    }

    pub fn id(&self, position: u32) -> &Value {
        &self.ids[position as usize]
    }

    /// Hands on the line's event, unless it is blank. A line with a problem leaves the log as it was.
    pub fn read(&mut self, text: &str, then: impl FnOnce(&LogLine)) -> Result<(), String> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Ok(());
        }
        if text.len() > MAX_FILE_BYTES {
            return Err(format!("this line is longer than the limit of {MAX_FILE_BYTES} bytes (MAX_FILE_BYTES)"));
        }
        if text.starts_with('[') {
            return Err(format!("this is not an event, but a list; {EXAMPLE}"));
        }
        if !text.starts_with('{') {
            return Err(format!("this is not an event; {EXAMPLE}"));
        }
        let record: Record = serde_json::from_str(text).map_err(|error| complaint(&error, text))?;
        let id = name(&record.id, "`id`")?;
        if self.ids.contains_key(&id) {
            return Err(format!("an earlier event also has the id {}", record.id));
        }
        let action = name(&record.action, "`action`")?;
        let roles = record.roles.iter().map(|(role, held)| {
            Ok((composed(role).into_owned(), names(held, "the holder of a role")?.into_iter().collect()))
        });
        let mut roles: Vec<(String, IndexSet<String>)> = roles.collect::<Result<_, String>>()?;
        let (mut tags, causes) = (names(&record.tags, "a tag")?, names(&record.causes, "a cause")?);
        add_tale(&record.tale, &mut tags, &mut roles);
        let line = LogLine { action, roles, tags, time: self.time, causes, ids: &self.ids };
        let timed = self.patterns.0.iter().filter(|pattern| pattern.is_timed() && !pattern.needs_state());
        let is_timed = timed.flat_map(|pattern| &pattern.stages).any(|stage| stage.filter.fits(&line));
        if is_timed {
            self.time = time(&record, self.time)?;
        }
        let roles = line.roles.iter().map(|(role, _)| role.as_str());
        self.vocabulary.add(&line.action, line.tags.iter().map(String::as_str), roles);
        then(&LogLine { time: self.time, ..line });
        self.ids.insert(id, record.id);
        Ok(())
    }
}

/// Another game's log may mean something else by `tale`, so whatever has another shape is passed over.
fn add_tale(tale: &Value, tags: &mut Vec<String>, roles: &mut Vec<(String, IndexSet<String>)>) {
    tags.extend(tale["true"].as_bool().map(|is_true| format!("{TALE}{is_true}")));
    tags.extend(["origin", "action"].iter().filter_map(|key| Some(format!("{TALE}{key}.{}", tale[key].as_str()?))));
    roles.extend(
        tale["action"].as_str().map(|action| (WHOLE_TALE.to_owned(), [format!("{action} {}", tale["roles"])].into())),
    );
    let holders = tale["roles"].as_object().into_iter().flatten().map(|(role, held)| (role.as_str(), held));
    for (role, held) in holders.chain([("began_by", &tale["began_by"])]) {
        let held = held.as_str().filter(|&held| held != SOMEONE);
        roles.extend(held.map(|held| (format!("{TALE}{role}"), [composed(held).into_owned()].into())));
    }
}

fn time(record: &Record, latest: f64) -> Result<f64, String> {
    let (key, given) = if record.year.is_null() { ("step", &record.step) } else { ("year", &record.year) };
    match given.as_f64().or_else(|| given.as_str()?.trim().parse().ok()).filter(|time| time.is_finite()) {
        Some(time) if time >= latest => Ok(time),
        Some(time) => {
            Err(format!("`{key}` goes back from {latest} to {time}, so `within` and `lasting` cannot be judged"))
        }
        None => Err("a pattern has `within` or `lasting`, so each event needs a number as its `year` or `step`".into()),
    }
}

fn name(value: &Value, what: &str) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(composed(text).into_owned()),
        Value::Number(number) if number.is_f64() => Ok(number.as_f64().unwrap_or_default().to_string()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(format!("{what} has to be a name or a number, but this is {value:.60}", value = value.to_string())),
    }
}

/// A list, or one item in place of it.
fn names(value: &Value, what: &str) -> Result<Vec<String>, String> {
    match value {
        Value::Null => Ok(Vec::new()),
        Value::Array(items) => items.iter().filter(|item| !item.is_null()).map(|item| name(item, what)).collect(),
        lone => Ok(vec![name(lone, what)?]),
    }
}

fn complaint(error: &serde_json::Error, line: &str) -> String {
    let said = error.to_string();
    let said = said.rsplit_once(" at line ").map_or(&*said, |(said, _)| said).replace("field", "key");
    let hint = match error.is_data() {
        false if line.contains('\r') => "its lines end with a bare carriage return, so save it with LF or CRLF endings",
        false if line.contains('“') => "JSON needs straight quotes",
        _ => EXAMPLE,
    };
    format!("this is not an event: {said}; {hint}")
}

impl Sighting for LogLine<'_> {
    fn action(&self) -> &str {
        &self.action
    }

    fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    fn holder(&self, role: &str) -> Option<&str> {
        self.holders(role).next()
    }

    fn holders(&self, role: &str) -> impl Iterator<Item = &str> {
        self.roles.iter().find(|(own, _)| own == role).into_iter().flat_map(|(_, holders)| holders).map(String::as_str)
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn is_caused_by(&self, position: u32) -> bool {
        self.causes.contains(&self.ids.keys()[position as usize])
    }

    fn passed(&self, _: usize, _: usize) -> bool {
        false
    }
}
