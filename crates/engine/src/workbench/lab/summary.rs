//! The numbers that stand for a whole run, and the curves that can be followed through one.

use unscripted_format::unknown;

use crate::measure::Measure;
use crate::model::Definition;

#[derive(Clone, Copy)]
pub(super) enum Summary {
    Steps,
    Last(Measure),
    /// Of the watched measure at this place.
    Mean(usize),
    Deviation(usize),
    /// Between the watched measures at these places.
    Distance,
    Level,
    Swing,
    Mirroring(f64),
    Cycles,
    /// Of the pattern at this place: its finds, or whether it has any.
    Finds(usize),
    Found(usize),
    Period,
}

#[derive(Clone, Copy)]
pub(super) enum Curve {
    Watched(usize),
    MeanConflict,
    /// A curve for each `forces` mind.
    Everyone,
    Pair(f64),
}

const DISTANCE: &str = "director.distance";
/// Each name that needs `forces` minds.
const OF_FORCES: [(&str, Summary); 6] = [
    ("conflict.level", Summary::Level),
    ("conflict.swing", Summary::Swing),
    ("cycle.found", Summary::Cycles),
    ("cycle.period", Summary::Period),
    ("rivals.correlation", Summary::Mirroring(1.0)),
    ("friends.correlation", Summary::Mirroring(-1.0)),
];
const CURVES_OF_FORCES: [(&str, Curve); 4] = [
    ("conflict", Curve::MeanConflict),
    ("conflicts", Curve::Everyone),
    ("rivals", Curve::Pair(1.0)),
    ("friends", Curve::Pair(-1.0)),
];

fn has_forces(definition: &Definition) -> bool {
    definition.forces.minds.iter().any(Option::is_some)
}

/// Finds measures by name, and lists those that have to be read after every step.
pub(super) struct Finder<'d> {
    pub definition: &'d Definition,
    pub watched: Vec<Measure>,
}

impl Finder<'_> {
    fn watch(&mut self, name: &str) -> Result<usize, String> {
        self.watched.push(Measure::named(name, self.definition)?);
        Ok(self.watched.len() - 1)
    }

    fn pattern(&self, name: &str) -> Result<usize, String> {
        let known = self.definition.patterns.0.iter().map(|pattern| &pattern.name);
        known.clone().position(|own| own == name).ok_or_else(|| unknown("pattern", name, known))
    }

    fn of_forces<T: Copy>(&self, known: &[(&str, T)], name: &str) -> Option<Result<T, String>> {
        let &(_, found) =
            known.iter().find(|(own, _)| *own == name).filter(|_| Measure::named(name, self.definition).is_err())?;
        Some(
            has_forces(self.definition)
                .then_some(found)
                .ok_or_else(|| format!("nobody has a `forces` mind, so there is no `{name}`")),
        )
    }

    pub fn summary(&mut self, name: &str) -> Result<Summary, String> {
        match (self.of_forces(&OF_FORCES, name), name.split_once(':')) {
            (Some(found), _) => found,
            (_, Some(("mean", inner))) => self.watch(inner).map(Summary::Mean),
            (_, Some(("sd", inner))) => self.watch(inner).map(Summary::Deviation),
            (_, Some(("finds", pattern))) => self.pattern(pattern).map(Summary::Finds),
            (_, Some(("found", pattern))) => self.pattern(pattern).map(Summary::Found),
            _ if name == DISTANCE => Measure::named("director.target", self.definition).map(|_| Summary::Distance),
            _ if name == "steps" => Ok(Summary::Steps),
            _ => Measure::named(name, self.definition).map(Summary::Last),
        }
    }

    pub fn curve(&mut self, name: &str) -> Result<Curve, String> {
        self.of_forces(&CURVES_OF_FORCES, name).unwrap_or_else(|| self.watch(name).map(Curve::Watched))
    }
}

/// The summaries that are taken when none is named.
pub(super) fn usual(definition: &Definition) -> Vec<String> {
    let of_forces = OF_FORCES[..2].iter().filter(|_| has_forces(definition)).map(|&(name, _)| name.to_owned());
    let of_story = Measure::usual(definition).into_iter().filter(|(_, measure)| {
        !matches!(measure, Measure::Conflict(_) | Measure::Mood(_) | Measure::Wanted | Measure::Lived)
    });
    let endings = definition.endings.iter().map(|ending| format!("ending.{}", ending.name));
    let distance = definition.director.story.has_target().then(|| DISTANCE.to_owned());
    distance
        .into_iter()
        .chain(of_story.map(|(name, _)| name))
        .chain(of_forces)
        .chain(endings)
        .chain(["steps".to_owned()])
        .collect()
}
