//! The paper's findings hold in The Negotiation. Run with `--nocapture` to see the figures.

use std::collections::BTreeSet;

use unscripted_engine::{Event, Scenario, Source, World};

const CAST: [&str; 9] =
    ["Ophelia", "Feldspar", "Robinia", "Dracaena", "Heliodor", "Paulownia", "Garnet", "Tamsin", "Osric"];
const SEEDS: u64 = 100;

fn negotiation(settings: &[&str]) -> Scenario {
    let settings: Vec<_> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&Source::new("negotiation", unscripted_stories::text("negotiation").unwrap()), &settings).unwrap()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    let (mean_a, mean_b) = (mean(a), mean(b));
    mean(&a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).collect::<Vec<_>>())
}

/// Of two curves' step-to-step changes, unless one is flat.
fn correlation(a: &[f64], b: &[f64]) -> Option<f64> {
    let [a, b] = [a, b].map(|curve| curve.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>());
    let spread = (covariance(&a, &a) * covariance(&b, &b)).sqrt();
    (spread > 1e-12).then(|| covariance(&a, &b) / spread)
}

/// Steps 151 to 300 of one run.
struct Stretch {
    conflicts: [Vec<f64>; 9],
    /// Each pair with their summed hostility, the closest friends first.
    pairs: Vec<([usize; 2], f64)>,
}

fn stretches(settings: &[&str]) -> Vec<Stretch> {
    let scenario = negotiation(settings);
    let stretch = |seed| {
        let mut world = World::new(&scenario, seed).without_text();
        let pairs = (0..9).flat_map(|a| (0..a).map(move |b| ([a, b], 0.0))).collect();
        let mut stretch = Stretch { conflicts: Default::default(), pairs };
        for step in 1..=300 {
            world.step_or_pass(&[]).unwrap();
            if step > 150 {
                let hostility =
                    |a: usize, b: usize| world.measure(&format!("hostility.{}.{}", CAST[a], CAST[b])).unwrap();
                stretch.pairs.iter_mut().for_each(|([a, b], sum)| *sum += hostility(*a, *b) + hostility(*b, *a));
                for (curve, name) in stretch.conflicts.iter_mut().zip(CAST) {
                    curve.push(world.measure(&format!("conflict.{name}")).unwrap());
                }
            }
        }
        stretch.pairs.sort_by(|a, b| a.1.total_cmp(&b.1));
        stretch
    };
    (0..SEEDS).map(stretch).collect()
}

fn level_and_swing(condition: &str, stretches: &[Stretch]) -> (f64, f64) {
    let curves = stretches.iter().flat_map(|stretch| &stretch.conflicts);
    let (levels, swings): (Vec<f64>, Vec<f64>) =
        curves.map(|curve| (mean(curve), covariance(curve, curve).sqrt())).unzip();
    println!("{condition}: level {:.3}, swing {:.3}", mean(&levels), mean(&swings));
    (mean(&levels), mean(&swings))
}

#[test]
fn forces_keep_conflict_alive_and_rivals_move_against_each_other() {
    let full = stretches(&[]);
    let (level, swing) = level_and_swing("FD", &full);
    let (greedy_level, greedy_swing) =
        level_and_swing("greedy", &stretches(&["forces.choice=greedy", "forces.witness=0"]));
    let (unforced_level, _) = level_and_swing("FD-IF", &stretches(&["forces.friction=1", "forces.witness=0"]));
    assert!(level >= 2.0 * greedy_level && level >= 2.0 * unforced_level);
    assert!(swing > 0.03 && swing >= 3.0 * greedy_swing);

    let [friends, rivals] = [0, 35].map(|rank| {
        let of_pair = |stretch: &Stretch| {
            correlation(&stretch.conflicts[stretch.pairs[rank].0[0]], &stretch.conflicts[stretch.pairs[rank].0[1]])
        };
        mean(&full.iter().filter_map(of_pair).collect::<Vec<_>>())
    });
    println!("correlation: rivals {rivals:.2}, friends {friends:.2}");
    assert!(rivals <= -0.5 && friends >= 0.5);
}

#[test]
fn its_lines_and_actions_are_varied() {
    let scenario = negotiation(&[]);
    assert_eq!(scenario.warnings(), []);
    let (mut actions, mut least_distinct) = (BTreeSet::new(), 1.0_f64);
    for seed in 0..20 {
        let mut world = World::new(&scenario, seed);
        let events: Vec<Event> = (0..150).flat_map(|_| world.step_or_pass(&[]).unwrap()).collect();
        let distinct = events.iter().map(Event::text).collect::<BTreeSet<_>>().len();
        least_distinct = least_distinct.min(distinct as f64 / events.len() as f64);
        actions.extend(events.iter().filter(|event| event.roles().count() > 0).map(|event| event.action().to_owned()));
    }
    println!("distinct lines: at least {least_distinct:.3}; actions seen: {}", actions.len());
    assert!(least_distinct >= 0.85 && actions.len() >= 45);
}
