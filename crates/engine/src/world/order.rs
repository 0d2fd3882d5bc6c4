//! A step's inputs, with their names looked up.

use super::input::Scalar;
use super::{Controller, Input, Town};
use crate::ids::{ActionId, AdviceId, CharacterId, NOBODY, Value};
use crate::minds::forces;
use crate::scenario::{Definition, Domain, Kind, Slot, unknown};
use crate::source::composed;

pub(super) enum Assignment {
    State(Slot, Value),
    Forces(forces::Dial, f64),
}

pub(super) enum Ordered {
    /// With the characters and then the things that hold its roles.
    Action(ActionId, Vec<CharacterId>, Vec<Value>),
    Advice(AdviceId),
    Pass,
}

#[derive(Default)]
pub(super) struct Orders {
    pub assignments: Vec<Assignment>,
    pub control: Vec<(CharacterId, Controller)>,
    pub turn: Option<Ordered>,
}

impl Orders {
    /// Without the `town` as it stands, any name is taken to be that of someone whom it may come to have.
    pub fn add(&mut self, input: &Input, definition: &Definition, town: Option<&Town>) -> Result<(), String> {
        if input.step == 0 {
            return Err("steps count from 1".into());
        }
        if let Some(advice) = input.advice.as_ref().filter(|_| definition.advice.is_empty()) {
            return Err(format!("this story takes no advice, so `{advice}` means nothing in it"));
        }
        if definition.town.is_some() && (input.takes_turn() || !input.control.is_empty()) {
            return Err("nobody takes turns in a town, so its inputs can only `set`".into());
        }
        if input.action.is_none() && !input.roles.is_empty() {
            return Err("`roles` needs an `action`".into());
        }
        if !input.takes_turn() && input.set.is_empty() && input.control.is_empty() {
            return Err("an input needs an `action`, `set`, `control` or `pass`".into());
        }
        for (path, value) in &input.set.0 {
            self.assignments.push(assignment(&composed(path), value, definition, town)?);
        }
        for (name, word) in &input.control.0 {
            let own = definition.policies.iter().enumerate().map(|(at, own)| (&*own.name, Controller::Policy(at)));
            let controllers =
                || Controller::POLICIES.into_iter().chain([("person", Controller::Person)]).chain(own.clone());
            let word = word.to_string();
            let found = controllers().find(|(name, _)| *name == word);
            let known: Vec<String> = controllers().map(|(name, _)| name.to_owned()).collect();
            let (_, controller) = found.ok_or_else(|| unknown("controller", &word, known.iter()))?;
            self.control.push((definition.names.find_character(&composed(name))?, controller));
        }
        let action = input.action.as_ref().map(|name| action(&composed(name), input, definition)).transpose()?;
        let kinds = &definition.names.advice;
        let advice = input.advice.as_ref().map(|kind| {
            kinds.get_index_of(&*composed(kind)).ok_or_else(|| unknown("kind of advice", kind, kinds.iter()))
        });
        let advice = advice.transpose()?.map(|id| Ordered::Advice(AdviceId::new(id)));
        for turn in action.into_iter().chain(advice).chain(input.pass.then_some(Ordered::Pass)) {
            if self.turn.replace(turn).is_some() {
                return Err(format!("step {} has one turn, and more than one input takes it", input.step));
            }
        }
        Ok(())
    }
}

fn action(name: &str, input: &Input, definition: &Definition) -> Result<Ordered, String> {
    let id = definition.names.find_action(name)?;
    let (action, names) = (definition.action(id), &definition.names);
    let roles = action.variables[..action.parts()].iter().map(|&role| names.variable(role));
    if let Some((role, _)) = input.roles.0.iter().find(|(role, _)| !roles.clone().any(|own| own == composed(role))) {
        let known: Vec<String> = roles.map(str::to_owned).collect();
        return Err(unknown(&format!("role in `{name}` called"), role, known.iter()));
    }
    let mut holders = Vec::new();
    for role in &action.roles {
        let named = input.roles.0.iter().find(|(given, _)| composed(given) == *role);
        let (_, holder) = named.ok_or_else(|| format!("`{name}` needs someone in the role `{role}`"))?;
        let who = definition.names.find_character(&holder.name())?;
        if holders.contains(&who) {
            return Err(format!("{holder} cannot hold two roles in `{name}`"));
        }
        holders.push(who);
    }
    let mut things = Vec::new();
    for (role, &kind) in roles.skip(holders.len()).zip(&action.things) {
        let named = input.roles.0.iter().find(|(given, _)| composed(given) == *role);
        let thing = named.ok_or_else(|| format!("`{name}` needs something in the role `{role}`"))?.1.name();
        let found = names.thing(&thing).map(|thing| thing.value()).filter(|&thing| names.atlas.is(kind, thing));
        let what = if kind == Kind::Object { "object" } else { "place" };
        let found =
            found.ok_or_else(|| unknown(what, &thing, names.atlas.range(kind).map(|word| &names.words[word])))?;
        if things.contains(&found) {
            return Err(format!("`{thing}` cannot hold two roles in `{name}`"));
        }
        things.push(found);
    }
    Ok(Ordered::Action(id, holders, things))
}

fn assignment(path: &str, value: &Scalar, definition: &Definition, town: Option<&Town>) -> Result<Assignment, String> {
    let typed = value.name();
    let number = |low: f64, high: f64| match typed.parse::<f64>() {
        Ok(number) if (low..=high).contains(&number) => Ok(number),
        _ => Err(format!("`{path}` takes a number from {low} to {high}, not `{typed}`")),
    };
    let names = &definition.names;
    let slot = match (names.find_slot(path), path.strip_prefix("forces.")) {
        (Ok(slot), _) => slot,
        (Err(_), Some(setting)) => return Ok(Assignment::Forces(forces::Dial::named(setting)?, number(0.0, 1.0)?)),
        (Err(reason), None) if definition.town.is_some() => {
            Town::find_slot(town, path, names).unwrap_or(Err(reason))?
        }
        (Err(reason), None) => return Err(reason),
    };
    let value = match &names.field(slot).domain {
        Domain::Range(low, high) => number(*low, *high)?,
        Domain::Words(words) => {
            let word = names.words.get_index_of(&*typed).filter(|word| words.contains(word));
            word.ok_or_else(|| unknown("word", &typed, words.iter().map(|&word| &names.words[word])))? as Value
        }
        Domain::Character if typed == "nobody" => NOBODY,
        Domain::Character if definition.town.is_some() => Town::find(town, &typed, names)?.value(),
        Domain::Character => names.find_character(&typed)?.value(),
        Domain::Flag | Domain::Broken => {
            f64::from(typed.parse::<bool>().map_err(|_| format!("`{path}` takes true or false, not `{typed}`"))?)
        }
    };
    Ok(Assignment::State(slot, value))
}
