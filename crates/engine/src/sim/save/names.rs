//! Putting names in place of the numbers in a save, and back.
//!
//! What has no name in the story keeps its number: an event, a variant of text, or someone who was made on the way.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use serde::Deserialize;
use serde_json::json;

use crate::model::{
    ActionId, AdviceId, ArchetypeId, AttributeId, CharacterId, DeedId, Definition, DirectionId, EndingId, EpisodeId,
    GlobalId, HappeningId, Id, MindId, OwnGoalId, PointId, PolicyId, PronounsId, PropertyId, RelationId, Slot, ThingId,
    TriggerId, Type, VariableId, WordId,
};

type Json = serde_json::Value;

/// The tags of a value that is a character or a word, and not the id of one. It is read back as a bare number.
const CHARACTER_VALUE: &str = "$who";
const WORD_VALUE: &str = "$is";

/// For each tag, the names in order of id.
pub(super) struct Tables<'d> {
    definition: &'d Definition,
    names: BTreeMap<&'static str, IndexSet<&'d str>>,
}

fn table<'d>(names: impl IntoIterator<Item = &'d String>) -> IndexSet<&'d str> {
    names.into_iter().map(String::as_str).collect()
}

fn only_entry(json: &mut Json) -> Option<(&String, &mut Json)> {
    json.as_object_mut().filter(|entries| entries.len() == 1)?.iter_mut().next()
}

/// Each with its key, or with whether it is the second in a list.
fn children(json: &mut Json) -> Vec<(Result<&str, bool>, &mut Json)> {
    match json {
        Json::Object(entries) => entries.iter_mut().map(|(key, child)| (Ok(key.as_str()), child)).collect(),
        Json::Array(items) => items.iter_mut().enumerate().map(|(at, child)| (Err(at == 1), child)).collect(),
        _ => Vec::new(),
    }
}

impl<'d> Tables<'d> {
    pub fn of(definition: &'d Definition) -> Self {
        let own = &definition.names;
        let names = [
            (CharacterId::TAG, table(&own.characters)),
            (CHARACTER_VALUE, table(&own.characters)),
            (WordId::TAG, table(&own.words)),
            (ThingId::TAG, table(&own.words)),
            (WORD_VALUE, table(&own.words)),
            (AttributeId::TAG, table(own.attributes.keys())),
            (RelationId::TAG, table(own.relations.keys())),
            (GlobalId::TAG, table(own.globals.keys())),
            (PropertyId::TAG, table(own.properties.keys())),
            (ActionId::TAG, table(own.actions.keys())),
            (DeedId::TAG, table(&own.deeds)),
            (VariableId::TAG, table(own.variables.keys())),
            (EpisodeId::TAG, table(&own.episodes)),
            (AdviceId::TAG, table(&own.advice)),
            (PointId::TAG, table(&own.points)),
            (ArchetypeId::TAG, table(own.population.kinds.keys())),
            (PronounsId::TAG, table(definition.language.pronouns.keys())),
            (EndingId::TAG, table(definition.endings.iter().map(|ending| &ending.name))),
            (HappeningId::TAG, table(definition.happenings.iter().map(|happening| &happening.name))),
            (DirectionId::TAG, table(definition.plot.directions.iter().map(|direction| &direction.name))),
            (TriggerId::TAG, table(definition.triggers.iter().map(|trigger| &trigger.name))),
            (PolicyId::TAG, table(definition.policies.iter().map(|policy| &policy.name))),
            (MindId::TAG, definition.affect.minds.iter().map(|&who| own.character(who)).collect()),
        ];
        Tables { definition, names: names.into() }
    }

    /// What a story has to have for a save to fit it. The order of the cast and of the forces' cells is part of the story.
    pub fn outline(&self) -> serde_json::Map<String, Json> {
        let (definition, forces) = (self.definition, &self.definition.forces);
        let named = self
            .names
            .iter()
            .filter(|(tag, _)| ![CHARACTER_VALUE, WORD_VALUE, ThingId::TAG].contains(tag))
            .map(|(&tag, names)| {
                (
                    tag[1..].to_owned(),
                    if tag == CharacterId::TAG { json!(names) } else { json!(names.iter().collect::<BTreeSet<_>>()) },
                )
            });
        let propositions: Vec<&String> = forces.propositions.iter().map(|proposition| &proposition.name).collect();
        let profiles = definition
            .affect
            .profiles
            .iter()
            .flatten()
            .map(|own| [own.goals.len(), own.tendencies.len(), own.counts_on.len()]);
        let rest = [
            (
                "forces",
                json!((propositions, &forces.themes, forces.minds.iter().map(Option::is_some).collect::<Vec<_>>())),
            ),
            ("affect", profiles.map(|sizes| json!(sizes)).collect()),
            ("text", json!(definition.grammar.variants)),
        ];
        named.chain(rest.map(|(part, own)| (part.to_owned(), own))).collect()
    }

    pub fn name(&self, saved: &mut Json) {
        self.tag_values(saved);
        self.each_tag(
            saved,
            &mut |tag, names, id| {
                if let Some(&name) = id[tag].as_u64().and_then(|index| names.get_index(index as usize)) {
                    id[tag] = name.into();
                }
            },
            &IndexSet::new(),
        );
    }

    pub fn number(&self, saved: &mut Json) -> Result<(), String> {
        let mut outcome = Ok(());
        self.each_tag(
            saved,
            &mut |tag, names, id| {
                match id[tag].as_str().map(|name| names.get_index_of(name).ok_or(name)) {
                    Some(Ok(index)) => id[tag] = index.into(),
                    Some(Err(name)) => {
                        outcome = Err(format!("this save has the {} `{name}`, and the story has none", &tag[1..]))
                    }
                    None => {}
                }
                if [CHARACTER_VALUE, WORD_VALUE].contains(&tag) {
                    *id = id[tag].take();
                }
            },
            &IndexSet::new(),
        );
        outcome
    }

    /// `goals` are those of the mind that it is inside.
    fn each_tag(
        &self,
        json: &mut Json,
        each: &mut dyn FnMut(&str, &IndexSet<&str>, &mut Json),
        goals: &IndexSet<&str>,
    ) {
        match only_entry(json).map(|(tag, _)| (self.names.get_key_value(tag.as_str()), tag == OwnGoalId::TAG)) {
            Some((Some((tag, names)), _)) => return each(tag, names, json),
            Some((_, true)) => return each(OwnGoalId::TAG, goals, json),
            _ => {}
        }
        let mind = &json[0][MindId::TAG];
        let row =
            mind.as_u64().map(|row| row as usize).or_else(|| self.names[MindId::TAG].get_index_of(mind.as_str()?));
        let profile = row.and_then(|row| self.definition.affect.profiles.iter().flatten().nth(row));
        let own = profile
            .map(|profile| table(profile.goals.iter().map(|goal| &self.definition.names.goals[goal.id.index()])));
        children(json).into_iter().for_each(|(_, child)| self.each_tag(child, each, own.as_ref().unwrap_or(goals)));
    }

    /// A value is a bare number, whose type is known from the slot or the action that comes before it.
    fn tag_values(&self, json: &mut Json) {
        let (names, mut slot, mut action) = (&self.definition.names, None, None);
        let tag = |value: &mut Json, kind: &Type| match (value.as_f64().filter(|&index| index >= 0.0), kind) {
            (Some(index), Type::Character) => *value = json!({CHARACTER_VALUE: index as u64}),
            (Some(index), Type::Word(_)) => *value = json!({WORD_VALUE: index as u64}),
            _ => {}
        };
        for (place, child) in children(json) {
            match (place, slot, action, child) {
                (Ok("value") | Err(true), Some(slot), _, value) => tag(value, &Type::of(&names.field(slot).domain)),
                (Ok("binding") | Err(true), _, Some(action), Json::Array(binding)) => {
                    binding
                        .iter_mut()
                        .zip(&self.definition.action(action).variables)
                        .for_each(|(value, id)| tag(value, &names.variables[id.index()]));
                }
                (Ok("slot") | Err(false), .., child) if let Ok(found) = Slot::deserialize(&*child) => {
                    slot = Some(found)
                }
                (.., child) if child.get(ActionId::TAG).is_some() => action = ActionId::deserialize(&*child).ok(),
                (.., child) => self.tag_values(child),
            }
        }
    }
}
