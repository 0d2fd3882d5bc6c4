//! The measure of the Virtual User that a target is about.

use crate::model::Definition;
use crate::model::affect::EMOTIONS;
use crate::model::expr::{Clause, Expr, Scale};
use crate::model::ids::CharacterId;
use crate::model::types::Type;

/// The variables that come after those of the feelings.
const MORE: [&str; 4] = ["negative", "positive", "mood", "self"];
pub(crate) const NEGATIVE: usize = CONFLICT + 1;
pub(crate) const POSITIVE: usize = NEGATIVE + 1;
const MOOD: usize = NEGATIVE + 2;

#[derive(Debug)]
pub(crate) struct ArcMeasure {
    /// They are added up. With none it is `negative - positive`, or the `conflict` of a `forces` mind.
    pub terms: Vec<Clause>,
    /// For each of the feelings, whether it is measured.
    pub covers: [bool; CONFLICT + 1],
    /// Whether it asks nothing of any mind but through the Virtual User's own variables.
    pub is_own: bool,
    /// An upper bound on the work of reading it.
    pub cost: u64,
}

impl Default for ArcMeasure {
    fn default() -> ArcMeasure {
        ArcMeasure::new(Vec::new(), Scale::default())
    }
}

impl ArcMeasure {
    /// The variables of its terms.
    pub fn scope() -> Vec<(String, Type)> {
        let names = (0..=CONFLICT).map(feeling_name).chain(MORE);
        names.map(|name| (name.to_owned(), if name == "self" { Type::Character } else { Type::Number })).collect()
    }

    pub fn new(terms: Vec<Clause>, scale: Scale) -> ArcMeasure {
        let (mut covers, mut is_own) = ([terms.is_empty(); CONFLICT + 1], true);
        for term in &terms {
            term.expr.visit(&mut |part| {
                is_own &= !matches!(part, Expr::Query(..));
                if let Expr::Variable(variable) = *part {
                    covers.iter_mut().enumerate().for_each(|(index, is)| *is |= is_part_of(index, variable));
                }
            });
        }
        let own: u64 = terms.iter().map(|term| term.expr.cost(scale)).sum();
        ArcMeasure { terms, covers, is_own, cost: own + scale.cells + 2 * CONFLICT as u64 }
    }

    /// The first variable that it names and that someone with these minds could never feel.
    pub fn beyond(&self, has_affect: bool, has_forces: bool) -> Option<String> {
        let mut found = None;
        for term in &self.terms {
            term.expr.visit(&mut |part| match *part {
                Expr::Variable(CONFLICT) if has_forces => {}
                Expr::Variable(variable @ ..=MOOD) if !has_affect || variable == CONFLICT => {
                    found.get_or_insert(variable);
                }
                _ => {}
            });
        }
        found.map(|variable| ArcMeasure::scope().swap_remove(variable).0)
    }

    /// As an author would write it.
    pub fn text(&self, definition: &Definition, who: CharacterId) -> String {
        match &self.terms[..] {
            [] if definition.forces.mind(who).is_some() => "conflict".to_owned(),
            [] => "negative - positive".to_owned(),
            terms => terms.iter().map(|term| term.text.as_str()).collect::<Vec<_>>().join(" + "),
        }
    }
}

/// Whether one of the feelings is a variable, or is in its class.
pub(crate) fn is_part_of(index: usize, variable: usize) -> bool {
    let valence = EMOTIONS.get(index).map_or(0.0, |(_, kind)| kind.valence());
    index == variable || variable == NEGATIVE && valence < 0.0 || variable == POSITIVE && valence > 0.0
}

/// The feelings that can be measured are the emotions, and then this.
pub(crate) const CONFLICT: usize = EMOTIONS.len();

pub(crate) fn feeling_name(index: usize) -> &'static str {
    EMOTIONS.get(index).map_or("conflict", |&(name, _)| name)
}
