//! The smaller tasks: what a story can be asked about, and what can be said of one run.

use std::collections::BTreeSet;

use unscripted_format::{DirectorKind, Input, capitalised, spaced};
use unscripted_reports::Asked;
use unscripted_reports::asking::{Aim, Done, Example, Outline, Route, Target};

use super::Quest;
use super::telling::{Goal, due};
use crate::model::{Controller, Definition, EventKind, MindKind, Scenario};
use crate::sim::Simulation;
use crate::state::Dice;
use crate::text::action_label;
use crate::workbench::{Inquiry, Run};

pub(super) fn is_costly(definition: &Definition) -> bool {
    definition.is_town() || definition.director.kind == DirectorKind::Plot
}

/// Who moves for a person when nothing else does: their own mind if they have one, and otherwise lot.
pub(super) fn understudy(mind: MindKind) -> Controller {
    if mind == MindKind::Player { Controller::Random } else { Controller::Own }
}

pub(super) fn outline(scenario: &Scenario) -> Outline {
    let (definition, start) = (&scenario.0, Simulation::new(scenario, 0));
    let person = definition.cast().find(|&who| start.controller(who) == Controller::Person);
    let stand_in = match person.map(|who| understudy(definition.mind(who))) {
        _ if definition.talk.is_some() && definition.adviser.is_none() => Some("random"),
        Some(Controller::Own) => Some("own"),
        other => other.map(|_| "random"),
    };
    let told = definition.actions.iter().filter(|action| !action.timing.is_quiet);
    Outline {
        endings: definition.endings.iter().map(|own| (own.name.clone(), own.label.clone())).collect(),
        patterns: definition.patterns.0.iter().map(|own| (own.name.clone(), own.label.clone())).collect(),
        actions: told.map(|action| action.name.clone()).collect(),
        tests: definition.tests.clone(),
        stand_in: stand_in.map(|policy| format!("player.policy={policy}")),
        is_costly: is_costly(definition),
    }
}

impl Quest {
    /// The run's ending, if it has come by a step, and otherwise how often its latest action has been done.
    pub fn describe(&self, seed: u64, inputs: &[Input], step: u32) -> Result<Option<Aim>, String> {
        let (mut telling, definition) = (self.begin(seed), &self.scenario.0);
        let (mut times, mut latest) = (vec![0; definition.actions.len()], None);
        while telling.world.step < step && telling.world.ending.is_none() {
            for event in telling.step(due(inputs, &telling.world))? {
                if let EventKind::Action(id) = event.what {
                    times[latest.insert(id).index()] += 1;
                }
            }
        }
        let aim = |target, steps| Aim { target: Some(target), steps, settings: Vec::new() };
        let count = latest.map(|id| format!("times({}) >= {}", definition.action(id).name, times[id.index()]));
        let ending =
            telling.world.ending.map(|id| aim(Target::Ending(definition.endings[id.index()].name.clone()), None));
        Ok(ending.or(count.map(|count| aim(Target::Until(count), Some(step)))))
    }

    pub fn explain(&self, Example { seed, step, inputs }: &Example) -> Result<Done, String> {
        let (definition, mut stages) = (&self.scenario.0, None);
        let asked = match self.goal {
            Some(Goal::Ending(id)) => Some(Asked::Ending(definition.endings[id.index()].name.clone())),
            Some(Goal::Pattern(at)) => {
                let (mut telling, all) = (self.begin(*seed), &definition.patterns.0[at].stages);
                while telling.world.step < *step {
                    telling.step(due(inputs, &telling.world))?;
                }
                let came = telling.matcher.map_or(0, |matcher| matcher.furthest(at));
                stages = Some([came, all.len()]);
                all[came].filter.actions.first().cloned().map(Asked::Action)
            }
            _ => Some(Asked::Until),
        };
        let run = Run::new(&self.scenario, *seed, inputs.clone());
        let Some(mut inquiry) = asked.and_then(|asked| Inquiry::new(&run, self.steps, &asked)) else {
            return Ok(Done::Explained(Vec::new(), stages));
        };
        loop {
            if let Some(findings) = inquiry.step().map_err(|refusal| refusal.to_string())? {
                return Ok(Done::Explained(findings, stages));
            }
        }
    }

    pub fn route(&self, seed: u64) -> Result<Route, String> {
        let (mut telling, definition, mut made) = (self.begin(seed), &self.scenario.0, Vec::new());
        while !telling.is_over() {
            let events = telling.step(&[])?;
            // A label is then worded in the same way in every run.
            let dice = std::mem::replace(&mut telling.world.dice, Dice::new(0));
            for event in events {
                let labels = match (event.what, event.holders().next()) {
                    (EventKind::Action(id), Some(who)) if !definition.is_town() => {
                        let label = action_label(&telling.world, id, &event.binding);
                        vec![format!("{}: {label}", event.name_of(who)), capitalised(&spaced(event.action()))]
                    }
                    (EventKind::Action(_), _) => vec![capitalised(&spaced(event.action()))],
                    (EventKind::Advice { advice, is_accepted: true }, _) => {
                        vec![format!("“{}”", definition.advice[advice.index()].label)]
                    }
                    _ => Vec::new(),
                };
                made.extend(labels.into_iter().map(|label| (event.step, label)));
            }
            telling.world.dice = dice;
        }
        let (steps, mut moves) = (telling.world.step, <[BTreeSet<String>; 2]>::default());
        // The last few moves are the ending itself.
        for (step, label) in made.into_iter().filter(|(step, _)| *step < steps - steps / 10) {
            moves[usize::from(2 * step > steps)].insert(label);
        }
        Ok(Route { ending: telling.world.ending.map(|id| id.index()), steps, moves })
    }
}
