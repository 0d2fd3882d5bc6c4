//! Times the engine on one core, and prints the figures in `docs/performance.md`.

#[path = "../../engine/tests/engine/literal/model.rs"]
mod literal;

use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::Run;
use unscripted_engine::{Input, Scenario, Source, World};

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

fn forces() {
    let negotiation = check(unscripted_stories::text("negotiation").expect("a bundled story"));
    let [bare, told] = [World::new(&negotiation, 0).without_text(), World::new(&negotiation, 0)]
        .map(|mut world| steps(&mut world, 30_000));
    println!("The Negotiation: {bare:.0} steps/s without text, and {told:.0} with it");
    let [few, many] = [9, 90].map(|cast| literal::random_story(&mut ChaCha8Rng::seed_from_u64(1), cast, 60, true));
    let [fast, crowded] =
        [&few, &many].map(|story| steps(&mut World::new(&check(&story.yaml()), 0).without_text(), 10_000));
    let (mut values, mut field) = (vec![[0.5; literal::PROPOSITIONS]; 9], vec![vec![literal::Matrix::default(); 9]; 9]);
    let slow = rate(500, |step| _ = black_box(few.step(step as usize % 9, &mut values, &mut field)));
    println!(
        "A random cast of 9 with 60 actions: {fast:.0} steps/s, which is {:.0} times the literal algorithm",
        fast / slow
    );
    println!("Ten times that cast: {:.1} times the cost of a step", fast / crowded);
    for length in [3_000, 30_000] {
        let (mut run, start) = (Run::new(&negotiation, 0, Vec::new()), Instant::now());
        while !run.approach(length).expect("a step") {}
        println!(
            "{length} steps with text and history: {:.0} ms, {} kB",
            start.elapsed().as_secs_f64() * 1000.0,
            run.bytes() / 1000
        );
    }
}

fn saves() {
    let negotiation = check(unscripted_stories::text("negotiation").expect("a bundled story"));
    let mut world = World::new(&negotiation, 0);
    for steps in [100, 100_000] {
        (world.steps()..steps).for_each(|_| _ = world.step_or_pass(&[]).expect("a step"));
        let save = world.save();
        let loads = rate(50, |_| _ = black_box(World::load(&negotiation, &save).expect("its own save")));
        println!(
            "Loading The Negotiation after {steps} steps: {:.2} ms, from {} kB",
            1000.0 / loads,
            save.len() / 1000
        );
    }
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

fn main() {
    saves();
    forces();
    reactions();
    memory();
}
