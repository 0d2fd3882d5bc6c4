//! Times the loading of a save, early and late in a run.

use std::hint::black_box;
use std::time::Instant;

use unscripted_engine::{Scenario, Source, World};

const LOADS: u32 = 200;

fn main() {
    let source = Source::new("", unscripted_stories::text("negotiation").expect("a bundled story"));
    let negotiation = Scenario::check(&source, &[]).expect("a sound story");
    let mut world = World::new(&negotiation, 0);
    for steps in [100, 100_000] {
        (world.steps()..steps).for_each(|_| _ = world.step_or_pass(&[]).expect("a step"));
        let (save, start) = (world.save(), Instant::now());
        (0..LOADS).for_each(|_| _ = black_box(World::load(&negotiation, &save).expect("its own save")));
        let each = 1000.0 * (start.elapsed() / LOADS).as_secs_f64();
        println!("Loading The Negotiation after {steps} steps: {each:.2} ms, from {} kB", save.len() / 1000);
    }
}
