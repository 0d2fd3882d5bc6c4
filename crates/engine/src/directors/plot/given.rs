//! The directions that have been given, and the measures of how a plot has gone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::{As, Same};

use crate::directors::story::Story;
use crate::model::{AsId, DirectionId, Pairs, PointId};

/// What follows `plot.` in the name of a measure.
pub(crate) const MEASURES: [&str; 5] = ["done", "missed", "late", "obtrusiveness", "directions"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct DirectionsGiven {
    pub obtrusiveness: f64,
    /// By direction, the turn of its latest use.
    #[serde(with = "As::<Pairs<AsId<DirectionId>, Same>>")]
    pub latest: BTreeMap<usize, u32>,
    /// By point and direction.
    #[serde(with = "As::<Pairs<(AsId<PointId>, AsId<DirectionId>), Same>>")]
    pub uses: BTreeMap<(usize, usize), u32>,
}

/// In the order of [`MEASURES`].
pub(crate) fn measures(world: &impl Story) -> [f64; MEASURES.len()] {
    let (plot, progress, given) = (&world.definition().plot, &world.plot, &world.directors().given);
    let delays = (0..plot.points.len()).map(|point| progress.lateness(plot, point));
    [
        progress.count_done() as f64 / plot.points.len().max(1) as f64,
        delays.clone().filter(|&delay| delay > 0).count() as f64,
        delays.fold(0.0, |sum, delay| sum + f64::from(delay)),
        given.obtrusiveness,
        f64::from(given.uses.values().sum::<u32>()),
    ]
}
