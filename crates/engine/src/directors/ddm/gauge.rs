//! The measure of the Virtual User that a target is about.

use crate::directors::foresight::Passions;
use crate::expr::{Clause, Expr, Scale, Type, saturate};
use crate::ids::CharacterId;
use crate::minds::affect::{self, EMOTIONS};
use crate::scenario::Definition;
use crate::world::World;

/// The variables that come after those of [`Passions`].
const MORE: [&str; 4] = ["negative", "positive", "mood", "self"];
const NEGATIVE: usize = Passions::CONFLICT + 1;
const POSITIVE: usize = NEGATIVE + 1;
const MOOD: usize = NEGATIVE + 2;

#[derive(Debug)]
pub(crate) struct Gauge {
    /// They are added up. With none it is `negative - positive`, or the `conflict` of a `forces` mind.
    terms: Vec<Clause>,
    /// For each of the [`Passions`], whether it is measured.
    covers: [bool; Passions::CONFLICT + 1],
    /// An upper bound on the work of reading it.
    pub cost: u64,
}

impl Default for Gauge {
    fn default() -> Gauge {
        Gauge::new(Vec::new(), Scale::default())
    }
}

impl Gauge {
    /// The variables of its terms.
    pub fn scope() -> Vec<(String, Type)> {
        let names = (0..=Passions::CONFLICT).map(Passions::name).chain(MORE);
        names.map(|name| (name.to_owned(), if name == "self" { Type::Character } else { Type::Number })).collect()
    }

    pub fn new(terms: Vec<Clause>, scale: Scale) -> Gauge {
        let mut covers = [terms.is_empty(); Passions::CONFLICT + 1];
        for term in &terms {
            term.expr.visit(&mut |part| {
                if let Expr::Variable(variable) = *part {
                    covers.iter_mut().enumerate().for_each(|(index, is)| *is |= is_part_of(index, variable));
                }
            });
        }
        let own: u64 = terms.iter().map(|term| term.expr.cost(scale)).sum();
        Gauge { terms, covers, cost: own + scale.cells + 2 * Passions::CONFLICT as u64 }
    }

    pub fn read(&self, world: &World, who: CharacterId, passions: Passions) -> f64 {
        let class = |class| (0..EMOTIONS.len()).filter(move |&index| is_part_of(index, class));
        let [negative, positive] =
            [NEGATIVE, POSITIVE].map(|name| class(name).fold(0.0, |sum, index| sum + passions.0[index]));
        if self.terms.is_empty() {
            return negative - positive + passions.0[Passions::CONFLICT];
        }
        let mood = affect::mind(world, who).map_or(0.0, |(_, mind)| mind.feelings.mood);
        let binding = [&passions.0[..], &[negative, positive, mood, who.value()]].concat();
        saturate(self.terms.iter().fold(0.0, |sum, term| sum + term.expr.eval(world, &binding)))
    }

    /// How much has changed in the feelings that it does not measure.
    pub fn stirring(&self, changes: Passions) -> f64 {
        let others = changes.0.into_iter().zip(self.covers).filter(|&(_, is_measured)| !is_measured);
        others.fold(0.0, |sum, (change, _)| sum + change.abs())
    }

    /// The first variable that it names and that someone with these minds could never feel.
    pub fn beyond(&self, has_affect: bool, has_forces: bool) -> Option<String> {
        let mut found = None;
        for term in &self.terms {
            term.expr.visit(&mut |part| match *part {
                Expr::Variable(Passions::CONFLICT) if has_forces => {}
                Expr::Variable(variable @ ..=MOOD) if !has_affect || variable == Passions::CONFLICT => {
                    found.get_or_insert(variable);
                }
                _ => {}
            });
        }
        found.map(|variable| Gauge::scope().swap_remove(variable).0)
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

/// Whether one of the [`Passions`] is a variable, or is in its class.
fn is_part_of(index: usize, variable: usize) -> bool {
    let valence = EMOTIONS.get(index).map_or(0.0, |(_, kind)| kind.valence());
    index == variable || variable == NEGATIVE && valence < 0.0 || variable == POSITIVE && valence > 0.0
}
