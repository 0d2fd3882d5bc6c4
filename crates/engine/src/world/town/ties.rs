//! Relations. Each person keeps, for each relation, only those towards whom it is not at its start.

use smallvec::SmallVec;

use super::{Cell, Town};
use crate::ids::{CharacterId, EventId, RelationId, Value};
use crate::limits::MAX_TIES;
use crate::scenario::Domain;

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
        let at = self.others.iter().filter(|&&known| known < other).count();
        if self.others.get(at) == Some(&other) { Ok(at) } else { Err(at) }
    }

    fn remove(&mut self, at: usize) {
        self.others.remove(at);
        self.cells.remove(at);
    }
}

impl Town {
    #[inline]
    pub(super) fn tie(&self, id: RelationId, from: CharacterId, to: CharacterId) -> Cell {
        let ties = &self.entity(from).ties[id.index()];
        match ties.find(to) {
            Ok(at) => ties.cells[at],
            Err(_) => Cell { value: self.charter.relations[id.index()].field.start, writer: None },
        }
    }

    /// Those towards whom a relation is not at its start, whether or not they are still present.
    #[inline]
    pub fn tied(&self, id: RelationId, from: CharacterId) -> &[CharacterId] {
        &self.entity(from).ties[id.index()].others
    }

    pub(super) fn set_tie(&mut self, id: RelationId, from: CharacterId, to: CharacterId, cell: Cell) {
        let bond = &self.charter.relations[id.index()];
        if !bond.is_mutual && bond.bonus.is_empty() {
            return self.store(id, from, to, cell);
        }
        let pairs = &[(from, to), (to, from)][..1 + usize::from(bond.is_mutual)];
        if cell.value != 0.0 && pairs.iter().any(|&(from, _)| self.is_full(id, from)) {
            return;
        }
        let charter = self.charter.clone();
        for &(from, to) in pairs {
            let change = cell.value - self.tie(id, from, to).value;
            self.store(id, from, to, cell);
            for &(other, bonus) in &charter.relations[id.index()].bonus {
                let value =
                    charter.relations[other.index()].field.clamp(self.tie(other, from, to).value + change * bonus);
                self.store(other, from, to, Cell { value, ..cell });
            }
        }
    }

    /// Whether a true-or-false relation has no room for another, even if one who has gone is forgotten.
    fn is_full(&self, id: RelationId, from: CharacterId) -> bool {
        let others = self.tied(id, from);
        others.len() >= MAX_TIES && others.iter().all(|&other| self.is_present(other))
    }

    /// A cell with no writer keeps the one that it had.
    fn store(&mut self, id: RelationId, from: CharacterId, to: CharacterId, cell: Cell) {
        let field = &self.charter.relations[id.index()].field;
        let (start, is_flag) = (field.start, matches!(field.domain, Domain::Flag));
        let ties = &mut std::sync::Arc::make_mut(&mut self.entities[from.index()]).ties[id.index()];
        let mut at = match ties.find(to) {
            Ok(at) if cell.value == start => return ties.remove(at),
            Ok(at) => return ties.cells[at] = Cell { writer: cell.writer.or(ties.cells[at].writer), ..cell },
            Err(_) if cell.value == start => return,
            Err(at) => at,
        };
        if ties.others.len() >= MAX_TIES {
            let gone = ties.others.iter().position(|other| !self.is_present[other.index()]);
            let Some(forgotten) = gone.or_else(|| weakest(&ties.cells, start).filter(|_| !is_flag)) else { return };
            ties.remove(forgotten);
            at -= usize::from(forgotten < at);
        }
        ties.others.insert(at, to);
        ties.cells.insert(at, cell);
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
