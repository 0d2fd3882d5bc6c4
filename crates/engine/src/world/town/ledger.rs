//! The attributes of a town's people and places.
//!
//! They are kept in pages, each with a column for every attribute, so that a condition that is tested on many people reads
//! little memory. Forks share a page until one of them writes to it, and so for good once everyone on it has gone.

use std::sync::Arc;

use super::Cell;
use crate::ids::{AttributeId, CharacterId};

/// People and places on a page.
pub(super) const PAGE: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Ledger {
    pages: Vec<Arc<[Cell]>>,
}

impl Ledger {
    #[inline]
    pub fn get(&self, who: CharacterId, id: AttributeId) -> Cell {
        self.pages[who.index() / PAGE][id.index() * PAGE + who.index() % PAGE]
    }

    pub fn get_mut(&mut self, who: CharacterId, id: AttributeId) -> &mut Cell {
        &mut Arc::make_mut(&mut self.pages[who.index() / PAGE])[id.index() * PAGE + who.index() % PAGE]
    }

    /// Enters the next id, with a cell for each attribute.
    pub fn add(&mut self, who: CharacterId, cells: &[Cell]) {
        if who.index() / PAGE == self.pages.len() {
            self.pages.push(vec![Cell { value: 0.0, writer: None }; cells.len() * PAGE].into());
        }
        cells.iter().enumerate().for_each(|(id, &cell)| *self.get_mut(who, AttributeId::new(id)) = cell);
    }
}
