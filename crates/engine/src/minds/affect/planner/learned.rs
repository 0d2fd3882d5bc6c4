//! The chances that a character has come to believe, in place of those that the author gave.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::{ActionId, AsPairs, CharacterId};

/// How much of a believed chance outlasts one trial, or one denial.
const KEPT: f64 = 0.6;

/// Something that has a chance. What fails with one person may work with another, so it is about someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Odds {
    action: ActionId,
    /// One of its effects, or else that it is done at all.
    outcome: Option<usize>,
    with: Option<CharacterId>,
}

impl Odds {
    pub fn of_effect(action: ActionId, outcome: usize, addressed: Option<CharacterId>) -> Odds {
        Odds { action, outcome: Some(outcome), with: addressed }
    }

    pub fn of_doing(action: ActionId, actor: CharacterId) -> Odds {
        Odds { action, outcome: None, with: Some(actor) }
    }
}

/// Each believed chance, with the number of times that it has failed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Learned(#[serde(with = "AsPairs")] BTreeMap<Odds, (f64, u32)>);

impl Learned {
    pub fn chance(&self, odds: Odds) -> Option<f64> {
        self.0.get(&odds).map(|&(chance, _)| chance)
    }

    pub fn failures(&self, odds: Odds) -> u32 {
        self.0.get(&odds).map_or(0, |&(_, failures)| failures)
    }

    /// `chance` is what was believed before the trial.
    pub fn learn(&mut self, odds: Odds, chance: f64, happened: bool) {
        if chance < 1.0 || !happened {
            let learned = KEPT * chance + if happened { 1.0 - KEPT } else { 0.0 };
            self.0.insert(odds, (learned, self.failures(odds) + u32::from(!happened)));
        }
    }

    pub fn play_down(&mut self, odds: Odds, chance: f64) {
        self.0.insert(odds, (KEPT * chance, self.failures(odds)));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
