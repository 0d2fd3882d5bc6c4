//! An event as a line of the `jsonl` format.

use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::tidings::{BeliefRecord, TaleRecord};
use super::{Event, Stirred};
use crate::model::EventKind;

#[derive(Serialize)]
struct EventRecord<'e> {
    id: u32,
    step: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    year: Option<i32>,
    action: &'e str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempted: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    episode: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    happening: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'e str>,
    /// `seen`, `heard` or `no`, in a story with a player and with news or places to explore.
    #[serde(skip_serializing_if = "Option::is_none")]
    perceived: Option<&'e str>,
    roles: IndexMap<&'e str, &'e str>,
    picks: IndexMap<&'e str, &'e str>,
    tags: Vec<&'e str>,
    text: &'e str,
    narration: &'e str,
    say: &'e str,
    #[serde(skip_serializing_if = "str::is_empty")]
    aside: &'e str,
    causes: Vec<u32>,
    changes: Vec<ChangeRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tale: Option<TaleRecord<'e>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    beliefs: Vec<BeliefRecord<'e>>,
    lines: Vec<&'e str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    feelings: Vec<Stirred<'e>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cues: Option<&'e Value>,
}

#[derive(Serialize)]
struct ChangeRecord {
    path: String,
    before: Value,
    after: Value,
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let definition = &self.scenario.0;
        let names = &definition.names;
        let name = |who| self.name_of(who);
        let changes = self.changes.iter().map(|change| ChangeRecord {
            path: names.path(change.slot, name),
            before: names.json(change.slot, change.before, name),
            after: names.json(change.slot, change.after, name),
        });
        let record = EventRecord {
            id: self.id(),
            step: self.step,
            year: self.year(),
            action: self.action(),
            ending: match self.what {
                EventKind::Ending(id) => Some(&definition.endings[id.index()].name),
                _ => None,
            },
            attempted: self.tried().filter(|_| self.done().is_none()).map(|action| action.name.as_str()),
            episode: self.episode(),
            happening: self.happening().map(|happening| happening.name.as_str()),
            advice: self.advice().map(|(advice, _)| advice),
            accepted: self.advice().map(|(_, is_accepted)| is_accepted),
            name: self.name(),
            perceived: (definition.explorer().is_some() || self.tidings.as_ref().is_some_and(|own| own.has_player))
                .then(|| ["no", "heard", "seen"][self.sensed as usize]),
            roles: self.roles().collect(),
            picks: self.picks().collect(),
            tags: self.tags().collect(),
            text: self.text(),
            narration: self.narration(),
            say: self.speech(),
            causes: self.causes().collect(),
            changes: changes.collect(),
            aside: &self.line.aside,
            tale: self.tale_record(),
            beliefs: self.belief_records(),
            lines: self.lines().collect(),
            feelings: self.feelings().collect(),
            cues: self.cues(),
        };
        record.serialize(serializer)
    }
}
