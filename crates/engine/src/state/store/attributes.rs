//! Everyone's attributes.
//!
//! They are kept in pages, each with a column for every attribute, so that a condition that is tested on many people reads
//! little memory. Forks share a page until one of them writes to it, and so for good once everyone on it has gone.

use std::sync::Arc;

use super::Cell;
use crate::model::{AttributeId, CharacterId};

/// The most entities on a page.
pub(super) const PAGE: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Attributes {
    pages: Vec<Arc<[Cell]>>,
    /// A page has two to the power of this many entities.
    shift: u32,
}

impl Attributes {
    /// A small cast has a small page, which is quick to copy.
    pub fn new(entities: usize) -> Attributes {
        Attributes { pages: Vec::new(), shift: entities.min(PAGE).next_power_of_two().ilog2() }
    }

    #[inline]
    fn locate(&self, who: CharacterId, id: AttributeId) -> (usize, usize) {
        (who.index() >> self.shift, (id.index() << self.shift) + (who.index() & ((1 << self.shift) - 1)))
    }

    #[inline]
    pub fn get(&self, who: CharacterId, id: AttributeId) -> Cell {
        let (page, at) = self.locate(who, id);
        self.pages[page][at]
    }

    pub fn get_mut(&mut self, who: CharacterId, id: AttributeId) -> &mut Cell {
        let (page, at) = self.locate(who, id);
        &mut Arc::make_mut(&mut self.pages[page])[at]
    }

    /// Enters the next id, with a cell for each attribute.
    pub fn add(&mut self, who: CharacterId, cells: &[Cell]) {
        if who.index() >> self.shift == self.pages.len() {
            self.pages.push(vec![Cell { value: 0.0, writer: None }; cells.len() << self.shift].into());
        }
        cells.iter().enumerate().for_each(|(id, &cell)| *self.get_mut(who, AttributeId::new(id)) = cell);
    }

    /// Of the pages that have anyone present on them.
    pub fn bytes(&self, is_present: &[bool]) -> usize {
        let pages = self.pages.iter().zip(is_present.chunks(1 << self.shift));
        pages.filter(|(_, present)| present.contains(&true)).map(|(page, _)| size_of_val(&**page)).sum()
    }
}
