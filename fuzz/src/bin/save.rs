//! Any bytes as a save, and any bytes as the story that real saves are then loaded into, as if it had been edited.

#![no_main]

use std::sync::LazyLock;

use unscripted_engine::{Scenario, Source, World};
use unscripted_fuzz::{NAME, SCENARIOS, play_on};

/// Of each story, early and later.
static SAVES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let saved = |scenario, steps| {
        let mut world = World::new(scenario, 1);
        (0..steps).for_each(|_| _ = world.step_or_pass(&[]));
        world.save()
    };
    SCENARIOS.iter().flat_map(|scenario| [saved(scenario, 3), saved(scenario, 14)]).collect()
});

fn load(scenario: &Scenario, save: &str) {
    match World::load(scenario, save) {
        Ok((world, _)) => {
            World::load(scenario, &world.save()).expect("a save of what was loaded");
            play_on(scenario, world, 0, &[]);
        }
        Err(cause) => assert!(!cause.is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    load(&SCENARIOS[0], &text);
    let Ok(edited) = Scenario::check(&Source::new(NAME, &text), &[]) else { return };
    let own = SAVES.chunks(2).zip(SCENARIOS.iter()).filter(|(_, old)| old.title() == edited.title());
    own.flat_map(|(saves, _)| saves).for_each(|save| load(&edited, save));
});
