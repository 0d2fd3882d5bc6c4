//! Writing a world down, and reading it back. The form may still change, so it is not yet for keeping.

use crate::model::Scenario;
use crate::sim;
use crate::world::World;

/// As JSON, with plans, emotions, beliefs and the directors' progress.
pub fn save(world: &World) -> String {
    sim::save(&world.0)
}

pub fn restore(scenario: &Scenario, saved: &str) -> Result<World, String> {
    sim::restore(scenario, saved).map(World)
}
