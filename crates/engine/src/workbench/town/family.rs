//! A family tree of five generations, laid out.

use std::collections::BTreeSet;

use unscripted_format::spaced;
use unscripted_reports::{FamilyTree, Relative};

use crate::model::CharacterId;
use crate::workbench::run::Run;

/// The most siblings, partners or children that are shown of one person.
const MOST: usize = 12;

/// Each person with their generation and column. Someone who is related twice over keeps their first place.
#[derive(Default)]
struct TreeLayout(Vec<(CharacterId, usize, f64)>);

impl TreeLayout {
    /// Sets people side by side about a centre, each with as much room as the row beyond them needs.
    fn spread(&mut self, people: &[(CharacterId, usize)], row: usize, centre: f64) -> Vec<(CharacterId, f64)> {
        let width: usize = people.iter().map(|&(_, beyond)| beyond.max(1)).sum();
        let (mut left, mut placed) = (centre - width as f64 / 2.0, Vec::new());
        for &(who, beyond) in people {
            let column = left + beyond.max(1) as f64 / 2.0;
            left += beyond.max(1) as f64;
            if self.position(who).is_none() {
                self.0.push((who, row, column));
                placed.push((who, column));
            }
        }
        placed
    }

    /// Two generations in one direction.
    fn branch(
        &mut self,
        who: CharacterId,
        rows: [usize; 2],
        centre: f64,
        next: impl Fn(CharacterId) -> Vec<CharacterId>,
    ) {
        let near: Vec<_> = next(who).into_iter().map(|near| (near, next(near).len())).collect();
        for (near, column) in self.spread(&near, rows[0], centre) {
            self.spread(&next(near).into_iter().map(|far| (far, 0)).collect::<Vec<_>>(), rows[1], column);
        }
    }

    fn position(&self, who: CharacterId) -> Option<usize> {
        self.0.iter().position(|&(other, ..)| other == who)
    }
}

impl Run {
    pub(super) fn family_tree(&self, who: CharacterId) -> FamilyTree {
        let town = &self.world.store;
        let parents = |who| town.entity(who).identity.parents.to_vec();
        let children = |who| town.entity(who).children.iter().copied().take(MOST).collect::<Vec<_>>();
        let partners = |who| {
            let kinds = town.rules.partners.iter().enumerate();
            kinds.flat_map(move |(kind, &id)| town.tied(id, who).iter().map(move |&other| (other, kind)))
        };
        let others = |people: Vec<CharacterId>| {
            let mut seen = BTreeSet::from([who]);
            people
                .into_iter()
                .filter(|&other| seen.insert(other))
                .take(MOST)
                .map(|other| (other, 0))
                .collect::<Vec<_>>()
        };
        let mut siblings: Vec<CharacterId> = parents(who).into_iter().flat_map(children).collect();
        siblings.sort_unstable();
        // Partners stand nearest, and then the other parents of their children.
        let own = partners(who).map(|(other, _)| other).chain(children(who).into_iter().flat_map(parents));
        let (siblings, own) = (others(siblings), others(own.collect()));
        let (left, right) = (siblings.len() as f64, own.len() as f64);
        let mut layout = TreeLayout(vec![(who, 2, 0.0)]);
        layout.spread(&siblings, 2, -(left + 1.0) / 2.0);
        layout.spread(&own, 2, (right + 1.0) / 2.0);
        layout.branch(who, [1, 0], -left / 2.0, parents);
        layout.branch(who, [3, 4], right / 2.0, children);

        let top = layout.0.iter().map(|&(_, row, _)| row).min().unwrap_or(0);
        let edge = layout.0.iter().map(|&(.., column)| column).fold(0.0, f64::min);
        let relations = self.world.definition().names.relations.keys();
        let names = town.rules.partners.iter().map(|id| spaced(&relations[id.index()]));
        let mut tree = FamilyTree { partners: names.collect(), ..FamilyTree::default() };
        for (at, &(relative, row, column)) in layout.0.iter().enumerate() {
            tree.people.push(Relative { listing: self.listing(relative), row: row - top, column: column - edge });
            (tree.rows, tree.columns) = (tree.rows.max(row - top + 1), tree.columns.max(column - edge + 1.0));
            let shown = parents(relative).into_iter().filter_map(|parent| layout.position(parent));
            tree.descents.extend(shown.map(|parent| [parent, at]));
            let shown = partners(relative).filter_map(|(other, kind)| Some((layout.position(other)?, kind)));
            tree.couples.extend(shown.map(|(other, kind)| ([at.min(other), at.max(other)], kind)));
        }
        tree.couples.sort_unstable();
        tree.couples.dedup_by_key(|&mut (pair, _)| pair);
        tree
    }
}
