//! The engine's shortcuts, against the literal force model.

mod model;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::World;

use crate::{assert_near, check, deed};
use model::{Matrix, PROPOSITIONS, THEMES, random_story};

#[test]
fn the_fast_scoring_takes_the_same_actions_as_the_literal_one() {
    let mut group_actions = 0;
    for seed in 0..250 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (cast, actions) = (rng.random_range(2..=6), rng.random_range(3..=12));
        let story = random_story(&mut rng, cast, actions, seed % 3 == 0);
        let cast = story.ideals.len();
        let mut world = World::new(&check(&story.yaml()).unwrap(), 0).without_text();
        let (mut values, mut forces) = (vec![[0.5; PROPOSITIONS]; cast], vec![vec![Matrix::default(); cast]; cast]);
        for step in 0..30 {
            let expected = story.step(step % cast, &mut values, &mut forces);
            let found = world.step_or_pass(&[]).unwrap().first().map(deed);
            assert_eq!(found, expected, "seed {seed}, step {step}\n{}", story.yaml());
            group_actions += usize::from(found.is_some_and(|deed| deed.split(' ').count() > 3));
        }
        for (who, on) in forces.iter().enumerate() {
            let conflict = story.position(who, &values).iter().sum::<f64>() / (PROPOSITIONS * THEMES) as f64;
            assert_near(world.measure(&format!("conflict.C{who}")).unwrap(), conflict);
            let other = (who + 1) % cast;
            assert_near(world.measure(&format!("hostility.C{who}.C{other}")).unwrap(), on[other].iter().sum());
        }
    }
    assert!(group_actions > 1000, "only {group_actions} actions had three or more holders");
}
