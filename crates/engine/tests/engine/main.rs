//! The engine's behaviour, through its public interface. A test is a few lines of YAML and what they should give.

mod affect;
mod answers;
mod asking;
mod beliefs;
mod choices;
mod combining;
mod conformance;
mod dead;
mod drama;
mod editing;
mod episodes;
mod expressions;
mod feedback;
mod felt;
mod forces;
mod foresight;
mod fuzz;
mod games;
mod inputs;
mod keys;
mod lab;
mod layers;
mod lessons;
mod limits;
mod literal;
mod living;
mod news;
mod packs;
mod places;
mod planner;
mod playing;
mod plot;
mod problems;
mod reasons;
mod renaming;
mod reuse;
mod runs;
mod saves;
mod scenes;
mod schemes;
mod sifting;
mod text;
mod town_files;
mod town_reports;
mod towns;
mod traits;
mod translations;
mod triggers;
mod typed_advice;
mod typed_files;

use unscripted_engine::workbench::Run;
use unscripted_engine::{Event, Input, Problem, Scenario, Source, World};

const HAMLET: &str = include_str!("../hamlet.yaml");
const LESSON: &str = include_str!("../lesson.yaml");

/// Three characters who take turns and want nothing, so that conditions, urges and order decide.
const BASE: [(&str, &str); 6] = [
    ("format", " 1"),
    ("title", " Test"),
    ("turns", " round_robin"),
    ("forces", " {propositions: [Energy], themes: [Personal]}"),
    ("characters", " {Ada: {mind: forces, pronouns: she}, Bram: {mind: forces, pronouns: he}, Cleo: {mind: forces}}"),
    ("actions", " {wait: {roles: [agent], text: <agent> waits.}}"),
];

/// The YAML, followed by whichever keys of `BASE` it lacks.
fn file(yaml: &str) -> String {
    let yaml = yaml.trim_start_matches('\n');
    let lacking = BASE.iter().filter(|(key, _)| !yaml.lines().any(|line| line.starts_with(&format!("{key}:"))));
    lacking.fold(format!("{yaml}\n"), |file, (key, value)| format!("{file}{key}:{value}\n"))
}

fn check(text: &str) -> Result<Scenario, Vec<Problem>> {
    Scenario::check(&Source::new("f", text), &[])
}

fn scenario(yaml: &str) -> Scenario {
    check(&file(yaml)).unwrap_or_else(|problems| panic!("{}", listed(&problems)))
}

fn listed(problems: &[Problem]) -> String {
    problems.iter().map(|problem| format!("{problem}\n")).collect()
}

/// Its errors or, if it has none, its warnings.
fn problems(yaml: &str) -> String {
    check(&file(yaml)).map_or_else(|problems| listed(&problems), |scenario| listed(scenario.warnings()))
}

fn play(scenario: &Scenario, seed: u64, steps: u32, inputs: &[Input]) -> (World, Vec<Event>) {
    let mut world = World::new(scenario, seed);
    let mut events = Vec::new();
    for step in 1..=steps {
        let due: Vec<Input> = inputs.iter().filter(|input| input.step() == step).cloned().collect();
        events.extend(world.step_or_pass(&due).unwrap());
    }
    (world, events)
}

/// A run whose cursor is at a step, or as near to it as it can get. A player with no input passes.
fn at(scenario: &Scenario, seed: u64, step: u32, inputs: &[Input]) -> Run {
    let mut run = Run::new(scenario, seed, inputs.to_vec());
    go(&mut run, step);
    match run.choices().filter(|_| run.step() < step) {
        Some(choices) => at(scenario, seed, step, &[inputs, &[Input::pass(choices.step)]].concat()),
        None => run,
    }
}

fn go(run: &mut Run, step: u32) {
    while !run.approach(step).unwrap() {}
}

fn events(yaml: &str, steps: u32) -> Vec<Event> {
    play(&scenario(yaml), 0, steps, &[]).1
}

fn after(yaml: &str, steps: u32) -> World {
    play(&scenario(yaml), 0, steps, &[]).0
}

fn prose(yaml: &str, steps: u32) -> Vec<String> {
    events(yaml, steps).iter().map(|event| event.text().to_owned()).collect()
}

/// "insult Ada Bram".
fn deed(event: &Event) -> String {
    [event.action()].into_iter().chain(event.roles().map(|(_, name)| name)).collect::<Vec<_>>().join(" ")
}

fn deeds(yaml: &str, steps: u32) -> Vec<String> {
    events(yaml, steps).iter().map(deed).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-7, "{found} is not {expected}");
}
