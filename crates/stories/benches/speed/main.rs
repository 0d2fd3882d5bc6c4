//! Times the engine on one core, and prints the figures in `docs/performance.md`, each as `name: number unit`.
//!
//! `scripts/bench` also builds this against the first release, so it calls only what that had.

mod crowds;
#[path = "../../../engine/tests/engine/literal/model.rs"]
mod literal;

use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::Run;
use unscripted_engine::{Event, Input, Scenario, Source, World};

fn check(text: &str) -> Scenario {
    Scenario::check(&Source::new("", text), &[]).unwrap_or_else(|problems| panic!("{}", problems[0]))
}

/// Times a second, at the best of three tries.
fn rate(times: u32, mut work: impl FnMut(u32)) -> f64 {
    let tries = (0..3).map(|round| {
        let start = Instant::now();
        (round * times..(round + 1) * times).for_each(&mut work);
        f64::from(times) / start.elapsed().as_secs_f64()
    });
    tries.fold(0.0, f64::max)
}

fn steps(world: &mut World, times: u32) -> f64 {
    rate(times, |_| _ = black_box(world.step_or_pass(&[]).expect("a step")))
}

fn negotiation() {
    let negotiation = check(unscripted_stories::text("negotiation").expect("a bundled story"));
    let world = World::new(&negotiation, 0);
    println!("The Negotiation without text: {:.0} steps/s", steps(&mut world.clone().without_text(), 30_000));
    println!("The Negotiation with text: {:.0} steps/s", steps(&mut world.clone(), 30_000));
    for length in [3_000, 30_000] {
        let (mut run, start) = (Run::new(&negotiation, 0, Vec::new()), Instant::now());
        while !run.approach(length).expect("a step") {}
        println!("{length} steps with text and history: {:.0} ms", start.elapsed().as_secs_f64() * 1000.0);
        println!("The history of {length} steps: {} kB", run.bytes() / 1000);
    }
}

fn forces() {
    let [few, many] = [9, 90].map(|cast| literal::random_story(&mut ChaCha8Rng::seed_from_u64(1), cast, 60, true));
    let start = |story: &literal::Story| World::new(&check(&story.yaml()), 0).without_text();
    let [fast, crowded] = [&few, &many].map(|story| steps(&mut start(story), 10_000));
    println!("A random cast of 9 with 60 actions: {fast:.0} steps/s");
    println!("Ten times that cast: {:.1} times the cost", fast / crowded);

    // Both take the same steps from the same start, and have to choose the same actions.
    let (mut values, mut field) = (vec![[0.5; literal::PROPOSITIONS]; 9], vec![vec![literal::Matrix::default(); 9]; 9]);
    let (mut world, mut theirs, mut ours) = (start(&few), Vec::new(), Vec::new());
    let slow = rate(500, |step| theirs.push(few.step(step as usize % 9, &mut values, &mut field)));
    let fast = rate(500, |_| ours.push(world.step_or_pass(&[]).expect("a step")));
    for (theirs, ours) in theirs.iter().zip(&ours) {
        assert_eq!(theirs.as_ref().and_then(|deed| deed.split(' ').next()), ours.first().map(Event::action));
    }
    println!("Against the literal force model: {:.0} times as fast", fast / slow);
}

fn town() {
    let first_edition = unscripted_stories::text("town-1").or(unscripted_stories::text("town"));
    let town = check(first_edition.expect("a bundled story"));
    let towns = rate(3, |seed| {
        let mut world = World::new(&town, u64::from(seed % 3));
        (0..town.usual_steps()).for_each(|_| _ = black_box(world.step_or_pass(&[]).expect("a step")));
    });
    println!("The released town, 140 years: {:.3} s", 1.0 / towns);
}

/// One character sees four others act. Each event is a whole step, driven by an input.
fn reactions() {
    for rules in [10, 100] {
        let size = |rule: i32| (2 + rule % 5) * if rule % 2 == 0 { 1 } else { -1 };
        let list = |line: &dyn Fn(i32) -> String| (0..rules).map(line).collect::<Vec<_>>().join(", ");
        let scenario = check(&format!(
            "format: 1\ntitle: T\nturns: round_robin\ncharacters: {{P0: {{mind: player}}, P1: {{mind: player}}, P2: {{mind: player}}, P3: {{mind: player}}, \
             Jo: {{mind: affect, reactions: [{}]}}}}\nactions: {{{}}}",
            list(&|rule| format!("{{action: a{rule}, desirability: {0}, praiseworthiness: {0}}}", size(rule))),
            list(&|rule| format!("a{rule}: {{roles: [agent]}}"))
        ));
        let input = |at: u32| {
            Input::action(at + 1, &format!("a{}", 7 * at % rules as u32), [("agent", &*format!("P{}", at % 4))])
        };
        let (inputs, mut world): (Vec<Input>, _) =
            ((0..30_000).map(input).collect(), World::new(&scenario, 0).without_text());
        let events = rate(10_000, |at| _ = black_box(world.step_or_pass(&inputs[at as usize..][..1]).expect("a step")));
        println!("Reactions with {rules} rules: {events:.0} events/s");
    }
}

fn memory() {
    let scenario = check(
        "format: 1\ntitle: T\ncharacters: {A: {mind: affect}, B: {mind: affect}, C: {mind: affect}}\nactions:\n  \
         wave: {roles: [a, b], urge: '1 + 1 / (1 + times(wave, b, a) + witnessed(a, wave))'}",
    );
    for events in [100, 100_000] {
        let mut world = World::new(&scenario, 0).without_text();
        (0..events).for_each(|_| _ = world.step_or_pass(&[]));
        let decisions = rate(10_000, |_| _ = black_box(world.clone().step_or_pass(&[]).expect("a step")));
        println!("A decision that consults memory, after {events} events: {:.1} µs", 1e6 / decisions);
    }
}

/// Arguments name the parts to run. The one that reports the process's memory is first.
fn main() {
    let parts: [(&str, fn()); 8] = [
        ("society", crowds::society),
        ("drama", crowds::drama),
        ("affect", crowds::affect),
        ("negotiation", negotiation),
        ("forces", forces),
        ("reactions", reactions),
        ("memory", memory),
        ("town", town),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    parts.iter().filter(|part| wanted.is_empty() || wanted.iter().any(|name| name == part.0)).for_each(|part| part.1());
}
