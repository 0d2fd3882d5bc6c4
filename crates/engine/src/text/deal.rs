//! Choosing among the variants that fit.

use std::sync::Arc;

use rand_chacha::ChaCha8Rng;

use super::Card;
use crate::arrange::Arrange;
use crate::world::lottery;

/// When each variant was last used.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    /// By card, the value of `deals` at its last use, or 0 if it has had none.
    last_used: Arc<Vec<u64>>,
    deals: u64,
}

impl Wording {
    pub fn new(cards: usize) -> Self {
        Self { last_used: Arc::new(vec![0; cards]), deals: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.last_used.as_slice())
    }

    /// By card, whether it has been used.
    pub fn used(&self) -> impl Iterator<Item = bool> {
        self.last_used.iter().map(|&deal| deal > 0)
    }

    /// Picks from cards and their weights.
    pub(super) fn deal<'c>(&mut self, mut fit: Vec<(&'c Card, Option<f64>)>, rng: &mut ChaCha8Rng) -> Option<&'c Card> {
        let used = |card: &Card| self.last_used[card.id.index()];
        fit.arrange_by_key(|(card, _)| used(card));
        let fresh = fit.partition_point(|(card, _)| used(card) == 0);
        let weighted = fit.iter().any(|(_, weight)| weight.is_some());
        let keep = match (weighted, fresh) {
            (true, _) => fit.len().saturating_sub(1).max(fresh),
            (false, 0) => fit.len() / 2,
            (false, _) => fresh,
        };
        fit.truncate(keep.max(1));
        let (card, _) = lottery(&fit, |(_, weight)| weight.unwrap_or(1.0), 0.0, rng).or(fit.last())?;
        self.deals += 1;
        Arc::make_mut(&mut self.last_used)[card.id.index()] = self.deals;
        Some(card)
    }
}
