//! What can never come about, because of how a lesson's switches are set.

use crate::model::{Advice, Binary, Clause, Definition, Expr, Query, Recall, Unary, Value, compare};

/// For each episode, kind of advice and deed, whether it is ruled out. The default knows only of the switches themselves.
#[derive(Clone, Default)]
pub(crate) struct Switched {
    pub episodes: Vec<bool>,
    advice: Vec<bool>,
    deeds: Vec<bool>,
    /// The episode that is taken to be going on, if any is.
    during: Option<usize>,
}

impl Switched {
    pub fn of(definition: &Definition) -> Switched {
        let mut off = Switched::default();
        off.episodes = definition.episodes.iter().map(|episode| episode.is_off || off.never(&episode.when)).collect();
        off.advice = definition.advice.iter().map(|advice| off.bars(advice)).collect();
        let actions = definition.actions.iter().map(|action| (&action.when, &action.script.deeds));
        let all =
            actions.chain(definition.happenings.iter().map(|happening| (&happening.when, &happening.script.deeds)));
        let mut deeds = vec![None; definition.names.deeds.len()];
        for (when, own) in all {
            own.iter().for_each(|deed| *deeds[deed.index()].get_or_insert(true) &= off.never(when));
        }
        Switched { deeds: deeds.into_iter().map(|is_off| is_off == Some(true)).collect(), ..off }
    }

    pub fn during(&self, episode: usize) -> Switched {
        Switched { during: Some(episode), ..self.clone() }
    }

    /// For each action, whether it could be taken. A reply could be only if its question could.
    pub fn open_actions(&self, definition: &Definition) -> Vec<bool> {
        let (actions, mut open) = (&definition.actions, vec![false; definition.actions.len()]);
        let mut pending = Vec::from_iter((0..actions.len()).filter(|&at| !actions[at].is_reply));
        while let Some(at) = pending.pop() {
            if !self.never(&actions[at].when) && !std::mem::replace(&mut open[at], true) {
                pending.extend(actions[at].expects.iter().map(|reply| reply.index()));
            }
        }
        open
    }

    /// Whether it is never on offer, or is always refused.
    pub fn bars(&self, advice: &Advice) -> bool {
        let always = |when: &[Clause]| when.iter().all(|clause| self.value(&clause.expr).is_some_and(|is| is != 0.0));
        advice.is_off || self.never(&advice.when) || advice.refusals.iter().any(|(when, _)| always(when))
    }

    pub fn never(&self, when: &[Clause]) -> bool {
        when.iter().any(|clause| self.value(&clause.expr) == Some(0.0))
    }

    /// An expression's value, if that is the same throughout every telling.
    fn value(&self, expr: &Expr) -> Option<Value> {
        let none = |off: &[bool], at: usize| (off.get(at) == Some(&true)).then_some(0.0);
        match expr {
            Expr::Constant(value) => Some(*value),
            Expr::Query(Query::During(id), _) if let Some(now) = self.during => Some(f64::from(now == id.index())),
            Expr::Query(Query::During(id) | Query::Played(Some(id)), _) => none(&self.episodes, id.index()),
            Expr::Query(Query::Advised(id), _) => none(&self.advice, id.index()),
            Expr::Recall(recall, deed, _) if *recall != Recall::Since => none(&self.deeds, deed.index()),
            Expr::Unary(Unary::Not, inner) => self.value(inner).map(|value| f64::from(value == 0.0)),
            Expr::Binary(operator, sides) => match (operator, self.value(&sides[0]), self.value(&sides[1])) {
                (Binary::And, Some(0.0), _) | (Binary::And, _, Some(0.0)) => Some(0.0),
                (Binary::And | Binary::Or, Some(left), Some(right)) => Some(f64::from(left != 0.0 || right != 0.0)),
                (Binary::Add, Some(left), Some(right)) => Some(left + right),
                (Binary::Equal | Binary::Greater | Binary::AtLeast, Some(left), Some(right)) => {
                    Some(f64::from(compare(*operator, left, right)))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
