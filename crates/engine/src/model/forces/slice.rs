//! The parts of an action's effects that scoring and witnessing need, cut out once by the checker.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::ForcesModel;
use crate::model::action::Action;
use crate::model::effect::{Effect, Operation};
use crate::model::expr::{Address, Expr};
use crate::model::ids::AttributeId;
use crate::model::queries::Query;

#[derive(Debug)]
pub(crate) struct ScoredEffects {
    /// For each role, the effects that decide its holder's movement.
    pub moves: Vec<Vec<Effect>>,
    /// The roles, as bits, that each part of the score reads: one part for each role, and then the author's own.
    pub parts: Vec<u8>,
    /// The first role's effects on propositions.
    pub witnessed: Vec<Effect>,
    /// For each role, its `moves` as places in the model's nudges, if all of them can be put so.
    pub nudges: Option<Vec<Vec<usize>>>,
}

impl ScoredEffects {
    pub(super) fn new(
        action: &Action,
        model: &ForcesModel,
        known: &mut IndexMap<(usize, u64), Nudge>,
    ) -> ScoredEffects {
        let mut moves = Vec::new();
        let mut parts = Vec::new();
        for role in 0..action.roles.len() {
            let mut needed = Needed { action, model, places: BTreeSet::new(), roles: 1 << role, follow: true };
            needed.add_propositions(Some(role));
            moves.push(needed.slice(&action.script.effects));
            parts.push(needed.roles);
        }
        // What a listener makes of a claim depends on the claim.
        let is_telling = action.news.telling.is_some() && parts.len() > 1;
        parts.iter_mut().skip(1).take(usize::from(is_telling)).for_each(|roles| *roles = (1 << action.parts()) - 1);
        parts.push(action.urge.as_ref().map_or(0, |urge| urge.roles));
        let mut needed = Needed { action, model, places: BTreeSet::new(), roles: 0, follow: false };
        needed.add_propositions(Some(0));
        let plain: Option<Vec<_>> =
            moves.iter().enumerate().map(|(role, effects)| Nudge::all(effects, role, model)).collect();
        let mut place = |nudge: Nudge| known.insert_full((nudge.proposition, nudge.amount.to_bits()), nudge).0;
        let nudges = plain
            .filter(|_| !is_telling)
            .map(|roles| roles.into_iter().map(|nudges| nudges.into_iter().map(&mut place).collect()).collect());
        ScoredEffects { nudges, moves, parts, witnessed: needed.slice(&action.script.effects) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Touched {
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
    model: &'a ForcesModel,
    places: BTreeSet<Touched>,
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

fn key_of(place: &Address) -> Touched {
    match place {
        Address::Attribute(who, id) => Touched::Attribute(*id, role_of(who)),
        Address::Relation(id, _) => Touched::Relation(id.index()),
        Address::Global(id) => Touched::Global(id.index()),
        Address::Property(_, id) => Touched::Property(id.index()),
        Address::Knows(_) => Touched::Knows,
    }
}

impl Needed<'_> {
    fn add_propositions(&mut self, role: Option<usize>) {
        self.places.extend(
            (0..self.model.propositions.len()).map(|index| Touched::Attribute(self.model.attribute(index), role)),
        );
    }

    fn includes(&self, place: &Address) -> bool {
        match key_of(place) {
            Touched::Attribute(id, None) if self.follow => self
                .places
                .range(Touched::Attribute(id, None)..=Touched::Attribute(id, Some(usize::MAX)))
                .next()
                .is_some(),
            key @ Touched::Attribute(id, _) => {
                self.places.contains(&key) || self.places.contains(&Touched::Attribute(id, None))
            }
            key => self.places.contains(&key),
        }
    }

    fn add_reads(&mut self, expr: &Expr) {
        self.roles |= self.action.roles_behind(expr);
        if self.follow {
            expr.visit(&mut |part| match part {
                Expr::Read(place) => _ = self.places.insert(key_of(place)),
                Expr::Query(Query::Conflict, people) => self.add_propositions(people[0].as_ref().and_then(role_of)),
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nudge {
    pub proposition: usize,
    pub amount: f64,
}

impl Nudge {
    /// A role's effects as nudges, if that is all they are and no two are of one proposition.
    pub(super) fn all(effects: &[Effect], role: usize, model: &ForcesModel) -> Option<Vec<Nudge>> {
        let mut nudges: Vec<Nudge> = Vec::new();
        for effect in effects {
            let Effect::Assign {
                place: Address::Attribute(Expr::Variable(who), id),
                operator,
                value: Expr::Constant(size),
            } = effect
            else {
                return None;
            };
            let proposition = model
                .proposition(*id)
                .filter(|&own| *who == role && nudges.iter().all(|other| other.proposition != own))?;
            let amount = match operator {
                Operation::Add => *size,
                Operation::Subtract => -size,
                Operation::Set | Operation::Multiply => return None,
            };
            nudges.push(Nudge { proposition, amount });
        }
        Some(nudges)
    }

    #[inline]
    pub fn applied(self, before: f64) -> f64 {
        (before + self.amount).clamp(0.0, 1.0)
    }
}
