//! A world that is written down and read back goes on exactly as it would have.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::{restore, save};
use unscripted_engine::{Scenario, Source, World};

/// The most steps in a run, and the saves that are made in each.
const STEPS: u32 = 120;
const SAVES: usize = 3;

#[test]
fn every_edition_goes_on_the_same_from_a_save_at_any_step() {
    for (seed, (name, text)) in (0..).zip(unscripted_stories::editions()) {
        let source =
            Source::new(name, text).with_packs(|pack| Some(Source::new(pack, unscripted_stories::pack(pack)?)));
        let (scenario, mut rng) = (Scenario::check(&source, &[]).unwrap(), ChaCha8Rng::seed_from_u64(seed));
        let (mut worlds, mut steps) = (vec![World::new(&scenario, seed)], Vec::new());
        while let Some(mut world) =
            worlds.last().filter(|world| world.steps() < STEPS && world.ending().is_none()).cloned()
        {
            let inputs =
                Vec::from_iter(world.choices(&[]).unwrap().choose(&mut rng).map(|choice| choice.input.clone()));
            steps.push((format!("{:?}", world.step_or_pass(&inputs).unwrap()), inputs));
            worlds.push(world);
        }
        for at in [(); SAVES].map(|()| rng.random_range(0..steps.len())) {
            let saved = save(&worlds[at]);
            let mut restored = restore(&scenario, &saved).unwrap_or_else(|error| panic!("{name} at {at}: {error}"));
            assert!(save(&restored) == saved, "{name} at step {at}");
            for (events, inputs) in &steps[at..] {
                assert_eq!(&format!("{:?}", restored.step_or_pass(inputs).unwrap()), events, "{name}, from step {at}");
            }
            assert!(save(&restored) == save(&worlds[steps.len()]), "{name}, from step {at}");
        }
    }
}
