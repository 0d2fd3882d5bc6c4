//! A story with news, retold once it has ended.

use indexmap::IndexMap;
use unscripted_format::{capitalised, descending};
use unscripted_reports::{Basis, Lie, Recap};

use crate::event::Event;
use crate::model::{CharacterId, Claim, EventId};
use crate::state::Turning;
use crate::text::claim_in_words;
use crate::workbench::run::Run;

/// How many events are retold.
const MAIN_EVENTS: usize = 7;
/// What an event's weight is multiplied by if it led straight to the ending, if it was a lie that was believed, and for each
/// weightier one that was the same action.
const DECISIVE: f64 = 2.0;
const DECEIVING: f64 = 1.5;
const REPEATED: f64 = 0.7;

impl Run {
    /// `None` unless the story has news, and has ended by the cursor.
    pub fn recap(&self) -> Option<Recap> {
        self.world.definition().news.as_ref().zip(self.world.ending)?;
        Some(Recap {
            prose: self.paragraph(&self.main_events()),
            lies: self.listener().map_or_else(Vec::new, |player| self.lies_to(player)),
        })
    }

    /// A deed counts for its worth, and for more if it was talked of. A telling counts only if it changed a mind.
    fn main_events(&self) -> Vec<Claim> {
        let definition = self.world.definition();
        let decisive: &[EventId] = self.events(self.step()..=self.step()).last().map_or(&[], |ending| &ending.causes);
        let mut weights: IndexMap<Claim, f64> = IndexMap::new();
        for event in self.events(0..=self.step()) {
            let is_turned =
                |claim| event.beliefs().iter().any(|own| own.claim == claim && own.turning != Turning::Neither);
            for own in event.beliefs().iter().filter(|own| own.how == Basis::Did) {
                let worth = definition.claimed(own.claim).news.worth;
                let weight = match event.passed() {
                    Some(passed) if is_turned(passed.claim) => {
                        worth.max(definition.claimed(passed.claim).news.worth)
                            * if passed.is_lie { DECEIVING } else { 1.0 }
                    }
                    Some(_) => worth / 2.0,
                    None => worth,
                };
                weights.entry(own.claim).or_insert(weight * if decisive.contains(&event.id) { DECISIVE } else { 1.0 });
            }
            event
                .passed()
                .and_then(|passed| weights.get_mut(&passed.claim))
                .into_iter()
                .for_each(|weight| *weight += 1.0);
        }
        let mut ranked: Vec<(usize, Claim, f64)> =
            weights.into_iter().enumerate().map(|(at, (claim, weight))| (at, claim, weight)).collect();
        ranked.sort_by_cached_key(|own| descending(own.2));
        let mut shares = vec![1.0; definition.actions.len()];
        for (_, claim, weight) in &mut ranked {
            let share = &mut shares[definition.claimed_id(*claim).index()];
            (*weight, *share) = (*weight * *share, *share * REPEATED);
        }
        ranked.sort_by_cached_key(|own| descending(own.2));
        ranked.truncate(MAIN_EVENTS);
        ranked.sort_by_cached_key(|own| own.0);
        ranked.into_iter().map(|own| own.1).collect()
    }

    /// Two deeds running by one person make one sentence.
    fn paragraph(&self, claims: &[Claim]) -> String {
        let (world, definition) = (&self.world, self.world.definition());
        let runs = claims
            .chunk_by(|&a, &b| definition.people_of(a)[0] == definition.people_of(b)[0])
            .flat_map(|run| run.chunks(2));
        let sentences = runs.map(|run| {
            let clauses: Vec<String> =
                run.iter().enumerate().map(|(at, &claim)| claim_in_words(world, claim, at == 0, [None; 2])).collect();
            format!("{}.", capitalised(&clauses.join(&format!(", {} ", definition.language.and))))
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn lies_to(&self, player: CharacterId) -> Vec<Lie> {
        let lie = |event: &Event| {
            let (passed, liar) = (event.passed().filter(|passed| passed.is_lie)?, event.holders().next()?);
            (liar != player && event.tidings.as_ref()?.has_reached(player)).then(|| Lie {
                step: event.step,
                liar: liar.index(),
                claim: claim_in_words(&self.world, passed.claim, true, [None, Some(player)]),
                is_denial: passed.is_denial,
            })
        };
        let mut lies: IndexMap<_, Lie> = IndexMap::new();
        for lie in self.events(0..=self.step()).filter_map(lie) {
            lies.entry((lie.liar, lie.claim.clone())).or_insert(lie);
        }
        lies.into_values().collect()
    }
}
