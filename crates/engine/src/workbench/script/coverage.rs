//! What never comes up, over many seeds.

use rand::seq::IndexedRandom;
use unscripted_format::Input;
use unscripted_format::document::Document;
use unscripted_reports::Coverage;

use super::passages::{rules_reached, story_texts};
use crate::model::{Controller, Definition, EventKind, Scenario, Variants};
use crate::sim::{Simulation, advice_on_offer, awaits_advice};
use crate::state::Purpose;
use crate::text::Wording;

/// Tells seeds 0, 1, 2 and so on, a step at a time.
pub struct Survey {
    scenario: Scenario,
    world: Simulation,
    steps: u32,
    coverage: Coverage,
    /// By action, in this run.
    taken: Vec<bool>,
    /// By variant.
    shown: Vec<bool>,
}

impl Survey {
    /// How many runs are told, unless someone asks for more or fewer.
    pub const USUAL_SEEDS: u64 = 50;

    /// Each run lasts `steps` steps, unless it ends sooner.
    pub fn new(scenario: &Scenario, steps: u32) -> Survey {
        let definition = &scenario.0;
        let coverage = Coverage {
            actions: definition.actions.iter().map(|action| (action.name.clone(), 0)).collect(),
            endings: definition.endings.iter().map(|ending| (ending.name.clone(), 0)).collect(),
            ..Coverage::default()
        };
        let (taken, shown) = (vec![false; definition.actions.len()], vec![false; definition.grammar.variants]);
        Survey { scenario: scenario.clone(), world: unattended(scenario, 0), steps, coverage, taken, shown }
    }

    /// How many runs are finished.
    pub fn seeds(&self) -> u64 {
        self.coverage.seeds
    }

    pub fn step(&mut self) {
        // With nobody to answer a talk, advice is drawn by lot, or nothing that follows from it would be covered.
        let (step, offered) = (self.world.step + 1, advice_on_offer(&self.world));
        let drawn = awaits_advice(&self.world)
            .then(|| offered.choose(&mut self.world.dice.stream(Purpose::Policy, step, None)));
        let advice = drawn.flatten().map(|id| Input::advice(step, &self.scenario.0.names.advice[id.index()]));
        let events = self.world.step_or_pass(advice.as_slice());
        for event in events.iter().flatten() {
            match event.what {
                EventKind::Action(id) => self.taken[id.index()] = true,
                EventKind::Ending(id) => {
                    let (name, runs) = &mut self.coverage.endings[id.index()];
                    self.coverage.first_seeds.extend((*runs == 0).then(|| (name.clone(), self.coverage.seeds)));
                    *runs += 1;
                }
                _ => {}
            }
        }
        if events.is_err() || self.world.ending.is_some() || self.world.step >= self.steps {
            let counts = self.coverage.actions.iter_mut().zip(&mut self.taken);
            counts.for_each(|((_, runs), taken)| *runs += u32::from(std::mem::take(taken)));
            self.shown
                .iter_mut()
                .zip(self.world.wording.iter().flat_map(Wording::used))
                .for_each(|(shown, used)| *shown |= used);
            self.coverage.seeds += 1;
            self.world = unattended(&self.scenario, self.coverage.seeds);
        }
    }

    /// `document` is the scenario's own, in which its lines are looked up.
    pub fn finish(self, document: Option<&Document>) -> Coverage {
        let mut lines = story_lines(&self.scenario.0);
        lines.sort_by_cached_key(|&(offset, _)| offset);
        let unshown = lines.iter().filter(|&&(_, variant)| !self.shown[variant]).filter_map(|&(offset, _)| {
            let path = document?.path_of(offset);
            let text = document?.value().at(&path).text().to_owned();
            Some((path, text))
        });
        // A quiet action leaves no event to count.
        let mut is_quiet = self.scenario.0.actions.iter().map(|action| action.timing.is_quiet);
        let actions = self.coverage.actions.iter().filter(|_| is_quiet.next() != Some(true)).cloned().collect();
        Coverage { actions, lines: lines.len(), unshown: unshown.collect(), ..self.coverage }
    }
}

/// A player's moves are drawn by lot, unless the scenario names a stand-in.
fn unattended(scenario: &Scenario, seed: u64) -> Simulation {
    let mut world = Simulation::new(scenario, seed);
    world.schedule.stand_in.get_or_insert(Controller::Random);
    world
}

/// The offset and variant of each written line. Labels and memories are no part of the story, nor are rules that only they use.
fn story_lines(definition: &Definition) -> Vec<(usize, usize)> {
    let actions = &definition.actions;
    let sources = story_texts(definition, None);
    // What is shown for typed advice is no event, so no run would ever count it.
    let typed =
        definition.talk.iter().flat_map(|talk| [&talk.do_you_mean, &talk.not_understood, &talk.about_themselves]);
    let texts = sources.iter().flat_map(|source| &source.texts).map(|&(text, _)| text);
    let mut texts: Vec<&Variants> =
        texts.filter(|&text| !typed.clone().any(|other| std::ptr::eq(text, other))).collect();
    let told = rules_reached(texts.clone(), definition, None);
    let labels = actions.iter().flat_map(|action| {
        action.label.iter().chain(&action.recalled).chain(action.timing.asks.iter().flat_map(|asked| &asked.1))
    });
    let retold = definition.patterns.0.iter().flat_map(|pattern| pattern.texts());
    let named = definition.population.texts();
    let aside = rules_reached(labels.chain(typed).chain(retold).chain(named).collect(), definition, None);
    let rules = definition.grammar.rules.iter().enumerate().filter(|&(id, _)| told[id] || !aside[id]);
    texts.extend(rules.flat_map(|(_, rule)| rule.versions()));
    let mut lines = Vec::new();
    texts.iter().for_each(|text| {
        text.visit(&mut |variant| lines.extend(variant.offset.map(|offset| (offset, variant.id.index()))))
    });
    lines
}
