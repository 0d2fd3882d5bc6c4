//! Choosing among the variants that fit.

use std::sync::Arc;

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::model::{Variant, VariantId};
use crate::state::lottery;

/// When each variant was last used.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Wording {
    /// By variant, the value of `deals` at its last use, or 0 if it has had none.
    last_used: Arc<Vec<u64>>,
    deals: u64,
    /// What each rule that is kept has given in this line, and what those of the latest question gave.
    pub(super) kept: Vec<(usize, String)>,
    asked: Vec<(usize, String)>,
    /// Those that this line has used, in order.
    #[serde(skip)]
    pub said: SmallVec<[VariantId; 4]>,
}

impl Wording {
    pub fn new(variants: usize) -> Self {
        Self {
            last_used: Arc::new(vec![0; variants]),
            deals: 0,
            kept: Vec::new(),
            asked: Vec::new(),
            said: SmallVec::new(),
        }
    }

    /// It starts afresh in a story that has another number of variants.
    pub fn fitted(self, variants: usize) -> Self {
        if self.last_used.len() == variants { self } else { Wording::new(variants) }
    }

    /// A reply starts with the choices that its question made.
    pub fn start_line(&mut self, is_reply: bool) {
        self.said.clear();
        self.kept = if is_reply { self.asked.clone() } else { Vec::new() };
    }

    pub fn ask(&mut self) {
        self.asked.clone_from(&self.kept);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.last_used.as_slice())
    }

    /// By variant, whether it has been used.
    pub fn used(&self) -> impl Iterator<Item = bool> {
        self.last_used.iter().map(|&deal| deal > 0)
    }

    /// Picks from variants and their weights.
    pub(super) fn deal<'c>(
        &mut self,
        mut fit: Vec<(&'c Variant, Option<f64>)>,
        rng: &mut ChaCha8Rng,
    ) -> Option<&'c Variant> {
        let used = |variant: &Variant| self.last_used[variant.id.index()];
        fit.sort_by_key(|(variant, _)| used(variant));
        let fresh = fit.partition_point(|(variant, _)| used(variant) == 0);
        let weighted = fit.iter().any(|(_, weight)| weight.is_some());
        let keep = match (weighted, fresh) {
            (true, _) => fit.len().saturating_sub(1).max(fresh),
            (false, 0) => fit.len() / 2,
            (false, _) => fresh,
        };
        fit.truncate(keep.max(1));
        let (variant, _) = lottery(&fit, |(_, weight)| weight.unwrap_or(1.0), 0.0, rng).or(fit.last())?;
        self.deals += 1;
        Arc::make_mut(&mut self.last_used)[variant.id.index()] = self.deals;
        Some(variant)
    }
}
