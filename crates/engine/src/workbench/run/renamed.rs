//! Keeping a run's inputs true to a story whose names have changed.

use std::collections::BTreeMap;

use unscripted_format::{Input, Scalar};

use crate::model::Scenario;

/// The characters, the places and objects, the actions, the kinds of advice, the roles, and the simulated players.
fn names(scenario: &Scenario) -> [Vec<&String>; 6] {
    let names = &scenario.0.names;
    let things = names.words.iter().take(names.things.list.len());
    [
        names.characters.iter().collect(),
        things.collect(),
        names.actions.keys().collect(),
        names.advice.iter().collect(),
        names.variables.keys().collect(),
        scenario.0.policies.iter().map(|policy| &policy.name).collect(),
    ]
}

/// Inputs that were given in one scenario, in the names of another. A name that has gone, from a list that is as long as
/// it was, has become the new name in its place.
pub fn renamed(inputs: &[Input], from: &Scenario, to: &Scenario) -> Vec<Input> {
    let (from, to) = (names(from), names(to));
    let [characters, things, actions, advice, roles, policies] = [0, 1, 2, 3, 4, 5].map(|list| {
        let (old, new) = (&from[list], &to[list]);
        let pairs = old.iter().copied().zip(new.iter().copied()).filter(|_| old.len() == new.len());
        pairs.filter(|(was, is)| was != is && !new.contains(was) && !old.contains(is)).collect::<BTreeMap<_, _>>()
    });
    let rename = |name: &mut String, list: &BTreeMap<&String, &String>| {
        if let Some(new) = list.get(name) {
            name.clone_from(new);
        }
    };
    let mut inputs = inputs.to_vec();
    for input in &mut inputs {
        input.action.iter_mut().for_each(|name| rename(name, &actions));
        input.advice.iter_mut().for_each(|name| rename(name, &advice));
        input.control.0.iter_mut().for_each(|(name, _)| rename(name, &characters));
        input.roles.0.iter_mut().for_each(|(role, _)| rename(role, &roles));
        for (path, _) in &mut input.set.0 {
            let mut parts: Vec<String> = path.split('.').map(str::to_owned).collect();
            parts.iter_mut().for_each(|part| rename(part, &characters));
            *path = parts.join(".");
        }
        for (_, to) in &mut input.control.0 {
            if let Scalar::Word(name) = to {
                rename(name, &policies);
            }
        }
        for (_, value) in input.roles.0.iter_mut().chain(&mut input.set.0).chain(&mut input.visit.0) {
            let mut pending = vec![value];
            while let Some(value) = pending.pop() {
                match value {
                    Scalar::Word(name) => [&characters, &things].into_iter().for_each(|list| rename(name, list)),
                    Scalar::Claim(claim) => {
                        rename(&mut claim.action, &actions);
                        for (role, holder) in &mut claim.roles.0 {
                            rename(role, &roles);
                            pending.push(holder);
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    inputs
}
