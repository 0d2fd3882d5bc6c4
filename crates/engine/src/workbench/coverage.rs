//! What never comes up, over many seeds.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::decks::{rules_reached, story_decks};
use super::document::{Document, Path};
use crate::arrange::Arrange;
use crate::chronicle::Happening;
use crate::scenario::{Definition, Scenario};
use crate::text::Deck;
use crate::world::{Controller, Input, Purpose, World};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    pub seeds: u64,
    /// Each action, with the number of runs in which it was taken.
    pub actions: Vec<(String, u32)>,
    /// Each ending, with the number of runs that reached it.
    pub endings: Vec<(String, u32)>,
    pub lines: usize,
    /// Each line that was never shown, as it is written.
    pub unshown: Vec<(Path, String)>,
}

/// Tells seeds 0, 1, 2 and so on, a step at a time.
pub struct Survey {
    scenario: Scenario,
    world: World,
    steps: u32,
    coverage: Coverage,
    /// By action, in this run.
    taken: Vec<bool>,
    /// By card.
    shown: Vec<bool>,
}

impl Survey {
    /// Each run lasts `steps` steps, unless it ends sooner.
    pub fn new(scenario: &Scenario, steps: u32) -> Survey {
        let definition = &scenario.0;
        let coverage = Coverage {
            actions: definition.actions.iter().map(|action| (action.name.clone(), 0)).collect(),
            endings: definition.endings.iter().map(|ending| (ending.name.clone(), 0)).collect(),
            ..Coverage::default()
        };
        let (taken, shown) = (vec![false; definition.actions.len()], vec![false; definition.grammar.cards]);
        Survey { scenario: scenario.clone(), world: unattended(scenario, 0), steps, coverage, taken, shown }
    }

    /// How many runs are finished.
    pub fn seeds(&self) -> u64 {
        self.coverage.seeds
    }

    pub fn step(&mut self) {
        // With nobody to answer a talk, advice is drawn by lot, or nothing that follows from it would be covered.
        let (step, offered) = (self.world.steps() + 1, self.world.advice_on_offer());
        let drawn = self
            .world
            .awaits_advice()
            .then(|| offered.choose(&mut self.world.dice.stream(Purpose::Policy, step, None)));
        let advice = drawn.flatten().map(|id| Input::advice(step, &self.scenario.0.names.advice[id.index()]));
        let events = self.world.step_or_pass(advice.as_slice());
        for event in events.iter().flatten() {
            match event.what {
                Happening::Action(id) => self.taken[id.index()] = true,
                Happening::Ending(id) => self.coverage.endings[id.index()].1 += 1,
                _ => {}
            }
        }
        if events.is_err() || self.world.ending().is_some() || self.world.steps() >= self.steps {
            let counts = self.coverage.actions.iter_mut().zip(&mut self.taken);
            counts.for_each(|((_, runs), taken)| *runs += u32::from(std::mem::take(taken)));
            self.shown.iter_mut().zip(self.world.cards_used()).for_each(|(shown, used)| *shown |= used);
            self.coverage.seeds += 1;
            self.world = unattended(&self.scenario, self.coverage.seeds);
        }
    }

    /// `document` is the scenario's own, in which its lines are looked up.
    pub fn finish(self, document: Option<&Document>) -> Coverage {
        let mut lines = story_lines(&self.scenario.0);
        lines.arrange_by_key(|&(offset, _)| offset);
        let unshown = lines.iter().filter(|&&(_, card)| !self.shown[card]).filter_map(|&(offset, _)| {
            let path = document?.path_of(offset);
            let text = document?.value().at(&path).text().to_owned();
            Some((path, text))
        });
        // A quiet action leaves no event to count.
        let mut is_quiet = self.scenario.0.town.iter().flat_map(|charter| &charter.events).map(|event| event.is_quiet);
        let actions = self.coverage.actions.iter().filter(|_| is_quiet.next() != Some(true)).cloned().collect();
        Coverage { actions, lines: lines.len(), unshown: unshown.collect(), ..self.coverage }
    }
}

/// A player's moves are drawn by lot, unless the scenario names a stand-in.
fn unattended(scenario: &Scenario, seed: u64) -> World {
    let mut world = World::new(scenario, seed);
    world.stand_in.get_or_insert(Controller::Random);
    world
}

/// The offset and card of each written line. Labels and memories are no part of the story, nor are rules that only they use.
fn story_lines(definition: &Definition) -> Vec<(usize, usize)> {
    let actions = &definition.actions;
    let sources = story_decks(definition, None);
    // What is shown for typed advice is no event, so no run would ever count it.
    let typed =
        definition.talk.iter().flat_map(|talk| [&talk.do_you_mean, &talk.not_understood, &talk.about_themselves]);
    let decks = sources.iter().flat_map(|source| &source.decks).map(|&(deck, _)| deck);
    let mut decks: Vec<&Deck> = decks.filter(|&deck| !typed.clone().any(|other| std::ptr::eq(deck, other))).collect();
    let told = rules_reached(decks.clone(), definition, None);
    let labels = actions.iter().flat_map(|action| action.label.iter().chain(&action.recalled));
    let retold = definition.patterns.0.iter().flat_map(|pattern| pattern.decks());
    let named = definition.town.iter().flat_map(|charter| charter.decks());
    let aside = rules_reached(labels.chain(typed).chain(retold).chain(named).collect(), definition, None);
    let rules = definition.grammar.rules.iter().enumerate().filter(|&(id, _)| told[id] || !aside[id]);
    decks.extend(rules.flat_map(|(_, rule)| rule.versions()));
    let mut lines = Vec::new();
    decks
        .iter()
        .for_each(|deck| deck.visit(&mut |card| lines.extend(card.offset.map(|offset| (offset, card.id.index())))));
    lines
}
