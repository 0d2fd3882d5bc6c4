//! Performing a plot point when its time has come.

use super::{Plot, Point};
use crate::chronicle::{Event, Happening};
use crate::expr::View;
use crate::scenario::Slot;
use crate::world::{Binding, Budget, Refusal, World};

impl Plot {
    /// The variables as they have been bound so far.
    pub fn binding(&self, world: &World) -> Binding {
        self.variables.iter().map(|&(id, _)| world.read(Slot::Global(id))).collect()
    }
}

impl Point {
    /// The casting that is nearest to meeting its conditions, and how far off that is.
    pub fn nearest(&self, world: &World, budget: &Budget) -> Result<Option<(Binding, f64)>, Refusal> {
        let mut best = None;
        let found = |binding: &Binding, gap| best.insert((binding.clone(), gap)).1;
        let gap = |index: usize, binding: &[f64]| self.needs[index].gap(world, binding);
        self.wanted.search(world, world.definition().plot.binding(world), budget, gap, found)?;
        Ok(best)
    }
}

/// The first active point whose conditions hold. Another has to wait for the next step.
pub(crate) fn perform_due(world: &mut World, budget: &Budget) -> Result<Vec<Event>, Refusal> {
    let scenario = world.scenario().clone();
    let plot = &scenario.0.plot;
    let mut due = None;
    for index in world.plot.active(plot).filter(|&index| world.plot.is_open(plot, index)) {
        due = plot.points[index].wanted.first(world, plot.binding(world), budget)?.map(|binding| (index, binding));
        if due.is_some() {
            break;
        }
    }
    let Some((index, binding)) = due else { return Ok(Vec::new()) };
    let point = &plot.points[index];
    budget.spend(point.response.cost, "plot")?;
    let kept: Vec<_> = plot.variables.iter().zip(&binding).map(|(&(id, _), &held)| (Slot::Global(id), held)).collect();
    let before = point.after.iter().filter_map(|&before| Some(world.plot.done(before)?.event)).max();
    let causes = point.wanted.causes(world, &binding, before);
    world.plot.mark_done(index, world.next_event);
    Ok(world.respond(Happening::Point(index), (&point.response, &binding), &kept, causes))
}
