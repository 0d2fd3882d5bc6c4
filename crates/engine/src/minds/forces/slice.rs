//! The parts of an action's effects that scoring and witnessing need, cut out once by the checker.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::nudges::Nudge;
use crate::expr::{Expr, Place, Unary};
use crate::ids::AttributeId;
use crate::scenario::{Action, Effect};

#[derive(Debug)]
pub(crate) struct Plan {
    /// For each role, the effects that decide its holder's movement.
    pub(super) moves: Vec<Vec<Effect>>,
    /// The roles, as bits, that each part of the score reads: one part for each role, and then the author's own.
    pub(super) parts: Vec<u8>,
    /// The first role's effects on propositions.
    pub(super) witnessed: Vec<Effect>,
    /// For each role, its `moves` as places in the model's nudges, if all of them can be put so.
    pub(super) nudges: Option<Vec<Vec<usize>>>,
}

impl Plan {
    pub(super) fn new(action: &Action, propositions: usize, known: &mut IndexMap<(usize, u64), Nudge>) -> Plan {
        let mut moves = Vec::new();
        let mut parts = Vec::new();
        for role in 0..action.roles.len() {
            let mut needed = Needed { action, propositions, places: BTreeSet::new(), roles: 1 << role, follow: true };
            needed.add_propositions(Some(role));
            moves.push(needed.slice(&action.effects));
            parts.push(needed.roles);
        }
        parts.push(action.urge.as_ref().map_or(0, |urge| urge.roles));
        let mut needed = Needed { action, propositions, places: BTreeSet::new(), roles: 0, follow: false };
        needed.add_propositions(Some(0));
        let plain: Option<Vec<_>> =
            moves.iter().enumerate().map(|(role, effects)| Nudge::all(effects, role, propositions)).collect();
        let mut place = |nudge: Nudge| known.insert_full((nudge.proposition, nudge.amount.to_bits()), nudge).0;
        let nudges =
            plain.map(|roles| roles.into_iter().map(|nudges| nudges.into_iter().map(&mut place).collect()).collect());
        Plan { nudges, moves, parts, witnessed: needed.slice(&action.effects) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// Of the holder of a role, or of someone who could be anyone.
    Attribute(AttributeId, Option<usize>),
    Relation(usize),
    Global(usize),
    Property(usize),
    Knows,
}

/// The places whose values matter, as the effects are read backwards.
struct Needed<'a> {
    action: &'a Action,
    propositions: usize,
    places: BTreeSet<Key>,
    roles: u8,
    /// Whether what a kept effect reads is needed too. A witness reads the state from before the action.
    follow: bool,
}

fn role_of(who: &Expr) -> Option<usize> {
    match who {
        Expr::Variable(role) => Some(*role),
        _ => None,
    }
}

fn key_of(place: &Place) -> Key {
    match place {
        Place::Attribute(who, id) => Key::Attribute(*id, role_of(who)),
        Place::Relation(id, _) => Key::Relation(id.index()),
        Place::Global(id) => Key::Global(id.index()),
        Place::Property(_, id) => Key::Property(id.index()),
        Place::Knows(_) => Key::Knows,
    }
}

impl Needed<'_> {
    fn add_propositions(&mut self, role: Option<usize>) {
        self.places
            .extend((0..self.propositions).map(|index| Key::Attribute(AttributeId::of_proposition(index), role)));
    }

    fn includes(&self, place: &Place) -> bool {
        match key_of(place) {
            Key::Attribute(id, None) if self.follow => {
                self.places.range(Key::Attribute(id, None)..=Key::Attribute(id, Some(usize::MAX))).next().is_some()
            }
            key @ Key::Attribute(id, _) => {
                self.places.contains(&key) || self.places.contains(&Key::Attribute(id, None))
            }
            key => self.places.contains(&key),
        }
    }

    fn add_reads(&mut self, expr: &Expr) {
        self.roles |= self.action.roles_behind(expr);
        if self.follow {
            expr.visit(&mut |part| match part {
                Expr::Read(place) => _ = self.places.insert(key_of(place)),
                Expr::Unary(Unary::Conflict, who) => self.add_propositions(role_of(who)),
                _ => {}
            });
        }
    }

    /// The certain effects that could change a needed place.
    fn slice(&mut self, effects: &[Effect]) -> Vec<Effect> {
        let mut kept = Vec::new();
        for effect in effects.iter().rev() {
            match effect {
                Effect::Assign { place, value, .. } if self.includes(place) => {
                    place.owners().chain([value]).for_each(|expr| self.add_reads(expr));
                    kept.push(effect.clone());
                }
                Effect::Block { when, chance: None, effects, .. } => {
                    let effects = self.slice(effects);
                    if !effects.is_empty() {
                        when.iter().for_each(|clause| self.add_reads(&clause.expr));
                        kept.push(Effect::Block {
                            when: when.clone(),
                            chance: None,
                            effects,
                            text: None,
                            stops: false,
                        });
                    }
                }
                _ => {}
            }
        }
        kept.reverse();
        kept
    }
}
