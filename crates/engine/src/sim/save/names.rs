//! Putting names in place of the numbers in a save, and back.
//!
//! What has no name in the story keeps a number: an event, or someone who was made on the way. That counts from the last of
//! its sort that has a name.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::outline::{Edits, Outline};
use crate::model::{ActionId, CharacterId, Claim, Definition, Goal, Id, MindId, OwnGoalId, Slot, Type, WordId};

const CLAIM: &str = "$claim";
/// Round a value that is a character, a word or a claim, and not the id of one. It is read back as a bare number.
const VALUE: &str = "$value";

pub(super) struct Naming<'d> {
    pub definition: &'d Definition,
    pub outline: &'d Outline,
}

pub(super) struct Numbering<'d> {
    pub definition: &'d Definition,
    pub outline: &'d Outline,
    pub edits: &'d Edits<'d>,
    /// The tag and the name of each that could not be numbered.
    pub gone: BTreeSet<(String, String)>,
}

fn tagged(json: &mut Json) -> Option<(&str, &mut Json)> {
    let (tag, inner) = json.as_object_mut().filter(|entries| entries.len() == 1)?.iter_mut().next()?;
    tag.starts_with('$').then_some((tag, inner))
}

/// Each with its key, or with whether it is the second in a list.
fn children(json: &mut Json) -> Vec<(Result<&str, bool>, &mut Json)> {
    match json {
        Json::Object(entries) => entries.iter_mut().map(|(key, child)| (Ok(key.as_str()), child)).collect(),
        Json::Array(items) => items.iter_mut().enumerate().map(|(at, child)| (Err(at == 1), child)).collect(),
        _ => Vec::new(),
    }
}

/// Those of the mind in a row. A guest's are known only by number.
fn goals_in(definition: &Definition, row: usize) -> &[Goal] {
    definition.affect.profiles.iter().flatten().nth(row).map_or(&[], |profile| &profile.goals)
}

/// Its name, and those of the people whom it is about.
fn goal_name<'d>(definition: &'d Definition, goal: &Goal) -> Vec<&'d str> {
    let about = goal.binding[1..].iter().filter_map(|&who| definition.names.characters.get_index(who as usize));
    [&definition.names.goals[goal.id.index()]].into_iter().chain(about).map(String::as_str).collect()
}

impl Naming<'_> {
    pub fn name(&self, saved: &mut Json) {
        self.tag_values(saved);
        self.name_ids(saved, &[]);
    }

    /// `goals` are those of the mind that it is inside.
    fn name_ids(&self, json: &mut Json, goals: &[Goal]) {
        if let Some((tag, id)) = tagged(json)
            && let Some(index) = id.as_u64().map(|index| index as usize)
        {
            if let Some(goal) = goals.get(index).filter(|_| tag == OwnGoalId::TAG) {
                *id = json!(goal_name(self.definition, goal));
            } else if let Some(names) = self.outline.table(tag) {
                *id = names
                    .0
                    .get_index(index)
                    .map_or_else(|| (index - names.0.len()).into(), |(name, _)| name.as_str().into());
            }
            return;
        }
        let own = json[0][MindId::TAG].as_u64().map(|row| goals_in(self.definition, row as usize));
        children(json).into_iter().for_each(|(_, child)| self.name_ids(child, own.unwrap_or(goals)));
    }

    /// As its action and its holders.
    fn claim(&self, claim: Claim) -> Json {
        let mut parts = json!([self.definition.claimed_id(claim), self.definition.holders_of(claim)]);
        self.tag_values(&mut parts);
        json!({CLAIM: parts})
    }

    /// A value is a bare number, whose type is known from the slot or the action that comes before it.
    fn tag_values(&self, json: &mut Json) {
        if let Some(number) = json.get(CLAIM).and_then(Json::as_u64) {
            return *json = self.claim(Claim(number));
        }
        let (names, mut slot, mut action) = (&self.definition.names, None, None);
        let tag = |value: &mut Json, kind: &Type| match (value.as_f64().filter(|&index| index >= 0.0), kind) {
            (Some(number), _) if let Some(claim) = Claim::from_value(number).filter(|_| *kind != Type::Number) => {
                *value = json!({VALUE: self.claim(claim)})
            }
            (Some(index), Type::Character) => *value = json!({VALUE: CharacterId(index as u32)}),
            (Some(index), Type::Word(_)) => *value = json!({VALUE: WordId(index as u32)}),
            _ => {}
        };
        for (place, child) in children(json) {
            match (place, slot, action, child) {
                (Ok("value") | Err(true), Some(slot), _, value) => tag(value, &Type::of(&names.field(slot).domain)),
                (Ok("binding") | Err(true), _, Some(action), Json::Array(binding)) => {
                    let variables = &self.definition.action(action).variables;
                    binding.iter_mut().zip(variables).for_each(|(value, id)| tag(value, &names.variables[id.index()]));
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

impl Numbering<'_> {
    pub fn number(&mut self, saved: &mut Json) {
        self.number_ids(saved, &[]);
    }

    fn goal(&self, written: &[Json], goals: &[Goal]) -> Option<usize> {
        let is_same = |(own, written): (&str, &Json)| {
            written.as_str().is_some_and(|old| own == old || self.edits.later_names(old).any(|name| name == own))
        };
        let fits = |name: Vec<&str>| name.len() == written.len() && name.into_iter().zip(written).all(is_same);
        goals.iter().position(|goal| fits(goal_name(self.definition, goal)))
    }

    fn number_ids(&mut self, json: &mut Json, goals: &[Goal]) {
        let Some((tag, inner)) = tagged(json) else {
            let row = json[0][MindId::TAG].as_str().map(|name| self.edits.id(MindId::TAG, name));
            // A mind that has gone is one loss, whatever was in it.
            let wanted = if row == Some(None) { 1 } else { usize::MAX };
            let own = row.flatten().map_or(goals, |row| goals_in(self.definition, row));
            return children(json).into_iter().take(wanted).for_each(|(_, child)| self.number_ids(child, own));
        };
        let number =
            match (tag, &*inner) {
                (VALUE | CLAIM, _) => {
                    self.number_ids(inner, goals);
                    let claim = <(ActionId, Vec<f64>)>::deserialize(&*inner)
                        .ok()
                        .and_then(|(id, holders)| self.definition.claim(id, &holders));
                    match (claim, tagged(inner).and_then(|(tag, number)| Some((tag, number.as_u64()?)))) {
                        (Some(claim), _) => *inner = claim.0.into(),
                        (_, Some((CLAIM, number))) => *json = Claim(number).value().into(),
                        (_, Some((_, index))) => *json = index.into(),
                        _ => {}
                    }
                    return;
                }
                (OwnGoalId::TAG, Json::Array(name)) => {
                    self.goal(name, goals).ok_or_else(|| name[0].as_str().unwrap_or_default())
                }
                (_, Json::String(name)) => self.edits.id(tag, name).ok_or(name.as_str()),
                _ => Ok(inner.as_f64().unwrap_or_default() as usize
                    + self.outline.table(tag).map_or(0, |names| names.0.len())),
            };
        match number {
            Ok(number) => *inner = number.into(),
            Err(name) => _ = self.gone.insert((tag.to_owned(), name.to_owned())),
        }
    }
}
