//! Performing a plot point when its time has come.

use unscripted_reports::Refusal;

use crate::directors::story::{Call, Story};
use crate::minds::Moment;
use crate::model::{Binding, EventKind, Plot, PlotPoint, Slot};
use crate::state::{Budget, State, causes_behind};

impl Plot {
    /// The variables as they have been bound so far.
    pub fn binding(&self, world: &State) -> Binding {
        self.variables.iter().map(|&(id, _)| world.read(Slot::Global(id))).collect()
    }
}

impl PlotPoint {
    /// The casting that is nearest to meeting its conditions, and how far off that is.
    pub fn nearest(&self, world: &Moment, budget: &Budget) -> Result<Option<(Binding, f64)>, Refusal> {
        let mut best = None;
        let found = |binding: &Binding, gap| best.insert((binding.clone(), gap)).1;
        let gap = |index: usize, binding: &[f64]| self.needs[index].gap(world, binding);
        self.wanted.search(world, world.definition().plot.binding(world), budget, gap, found)?;
        Ok(best)
    }
}

/// The first active point whose conditions hold. Another has to wait for the next step.
pub(crate) fn perform_due(world: &mut impl Story, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let plot = &scenario.0.plot;
    let mut due = None;
    for index in world.plot.active(plot).filter(|&index| world.plot.is_open(plot, index)) {
        due = plot.points[index].wanted.first(world, plot.binding(world), budget)?.map(|binding| (index, binding));
        if due.is_some() {
            break;
        }
    }
    let Some((index, binding)) = due else { return Ok(()) };
    let point = &plot.points[index];
    budget.spend(point.script.cost, "plot")?;

    let before = point.after.iter().filter_map(|&before| Some(world.plot.done(before)?.event)).max();
    let causes = causes_behind(before, point.wanted.clauses(), world, &binding);
    world.stage(Call { causes, ..Call::new(EventKind::Point(index), binding) }, budget)
}
