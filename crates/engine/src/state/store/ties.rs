//! Relations. Each entity keeps, for each relation, only those towards whom it has been written.

use std::sync::Arc;

use smallvec::SmallVec;
use unscripted_format::limits::MAX_TIES;

use super::{Cell, Store};
use crate::model::{CharacterId, Domain, EventId, RelationId, Value};

/// In order of the other's id.
#[derive(Clone, Debug, Default)]
pub(super) struct Ties {
    others: SmallVec<[CharacterId; 4]>,
    cells: Vec<Cell>,
}

impl Ties {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.others[..]) + size_of_val(&self.cells[..])
    }

    /// As a binary search, but a short list is faster to read straight through.
    #[inline]
    fn find(&self, other: CharacterId) -> Result<usize, usize> {
        if self.others.len() > MAX_TIES {
            return self.others.binary_search(&other);
        }
        let at = self.others.iter().filter(|&&known| known < other).count();
        if self.others.get(at) == Some(&other) { Ok(at) } else { Err(at) }
    }

    fn remove(&mut self, at: usize, count: &mut usize) {
        *count -= 1;
        self.others.remove(at);
        self.cells.remove(at);
    }
}

impl Store {
    #[inline]
    pub fn tie(&self, id: RelationId, from: CharacterId, to: CharacterId) -> Cell {
        let ties = &self.ties[from.index()][id.index()];
        match ties.find(to) {
            Ok(at) => ties.cells[at],
            Err(_) => Cell { value: self.rules.relations[id.index()].field.start, writer: None },
        }
    }

    /// Those towards whom a relation is kept, whether or not they are still present.
    #[inline]
    pub fn tied(&self, id: RelationId, from: CharacterId) -> &[CharacterId] {
        &self.ties[from.index()][id.index()].others
    }

    /// Those of [`Store::tied`] towards whom it is not at its start. In a town that is all of them.
    pub fn related(&self, id: RelationId, from: CharacterId) -> impl Iterator<Item = CharacterId> {
        let (ties, start) = (&self.ties[from.index()][id.index()], self.rules.relations[id.index()].field.start);
        ties.others.iter().zip(&ties.cells).filter(move |(_, cell)| cell.value != start).map(|(&other, _)| other)
    }

    pub fn set_tie(&mut self, id: RelationId, from: CharacterId, to: CharacterId, cell: Cell) {
        let bond = &self.rules.relations[id.index()];
        if !bond.is_mutual && bond.bonus.is_empty() {
            return self.keep_tie(id, from, to, cell);
        }
        let pairs = &[(from, to), (to, from)][..1 + usize::from(bond.is_mutual)];
        if cell.value != 0.0 && pairs.iter().any(|&(from, _)| self.is_full(id, from)) {
            return;
        }
        let rules = self.rules.clone();
        for &(from, to) in pairs {
            let change = cell.value - self.tie(id, from, to).value;
            self.keep_tie(id, from, to, cell);
            for &(other, bonus) in &rules.relations[id.index()].bonus {
                let value =
                    rules.relations[other.index()].field.clamp(self.tie(other, from, to).value + change * bonus);
                self.keep_tie(other, from, to, Cell { value, ..cell });
            }
        }
    }

    /// Whether a true-or-false relation has no room for another, even if one who has gone is forgotten.
    fn is_full(&self, id: RelationId, from: CharacterId) -> bool {
        let others = self.tied(id, from);
        self.rules.is_town && others.len() >= MAX_TIES && others.iter().all(|&other| self.is_present(other))
    }

    /// A town forgets a tie that is back at its start, keeps at most `MAX_TIES`, and keeps a writer until there is another.
    pub(super) fn keep_tie(&mut self, id: RelationId, from: CharacterId, to: CharacterId, cell: Cell) {
        let (field, is_town) = (&self.rules.relations[id.index()].field, self.rules.is_town);
        let (is_idle, is_flag) = (is_town && cell.value == field.start, matches!(field.domain, Domain::Flag));
        let ties = &mut Arc::make_mut(&mut self.ties[from.index()])[id.index()];
        let mut at = match ties.find(to) {
            Ok(at) if is_idle => return ties.remove(at, &mut self.tie_count),
            Ok(at) => {
                return ties.cells[at] =
                    Cell { writer: cell.writer.or(ties.cells[at].writer.filter(|_| is_town)), ..cell };
            }
            Err(_) if is_idle => return,
            Err(at) => at,
        };
        if is_town && ties.others.len() >= MAX_TIES {
            let gone = ties.others.iter().position(|other| !self.roll.is_present[other.index()]);
            let Some(forgotten) = gone.or_else(|| weakest(&ties.cells, field.start).filter(|_| !is_flag)) else {
                return;
            };
            ties.remove(forgotten, &mut self.tie_count);
            at -= usize::from(forgotten < at);
        }
        ties.others.insert(at, to);
        ties.cells.insert(at, cell);
        self.tie_count += 1;
    }

    /// The event that last wrote a relation.
    pub fn tie_writer(&self, id: RelationId, from: CharacterId, to: CharacterId) -> Option<EventId> {
        self.tie(id, from, to).writer
    }
}

fn weakest(cells: &[Cell], start: Value) -> Option<usize> {
    let strengths = cells.iter().map(|cell| (cell.value - start).abs()).enumerate();
    strengths.reduce(|least, next| if next.1 < least.1 { next } else { least }).map(|(at, _)| at)
}
