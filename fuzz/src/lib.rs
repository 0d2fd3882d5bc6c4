//! What the fuzz targets expect of whatever they have parsed.

use std::sync::{LazyLock, Once};

use unscripted_engine::{Input, Problem, Scenario, Source, Step, Table, World};

/// The name of the source that is being fuzzed.
pub const NAME: &str = "fuzzed";
pub const SETTING: &str = include_str!("../setting.yaml");
pub const HAMLET: &str = include_str!("../../crates/engine/tests/hamlet.yaml");
/// Between them, these have every kind of mind and director.
pub const STORIES: [&str; 9] = [
    HAMLET,
    SETTING,
    include_str!("../purse.yaml"),
    include_str!("../../crates/engine/tests/haunt.yaml"),
    include_str!("../../crates/engine/tests/everything.yaml"),
    include_str!("../../crates/engine/tests/lesson.yaml"),
    include_str!("../../crates/engine/tests/drama.yaml"),
    include_str!("../../crates/engine/tests/party.yaml"),
    include_str!("../../crates/engine/tests/conformance/affect/first.yaml"),
];
pub static SCENARIOS: LazyLock<[Scenario; STORIES.len()]> =
    LazyLock::new(|| STORIES.map(|text| Scenario::check(&Source::new("story", text), &[]).expect("a sound story")));
const STEPS: u32 = 8;

/// A file is refused with problems that point into it, or else it runs.
pub fn check_and_play(source: &Source) {
    match Scenario::check(source, &[]) {
        Ok(scenario) => play(&scenario, source.text().len() as u64, &[]),
        Err(problems) => assert_placed(&problems, source),
    }
}

pub fn assert_placed(problems: &[Problem], source: &Source) {
    assert!(!problems.is_empty());
    let lines = 1..=source.text().lines().count() as u32 + 1;
    for problem in problems.iter().filter(|problem| &*problem.source == NAME) {
        assert!(lines.contains(&problem.line) && problem.column >= 1 && !problem.message.is_empty(), "{problem}");
    }
}

/// A few steps, in which a person takes one of their choices. Only a limit may stand in the way of that.
pub fn play(scenario: &Scenario, seed: u64, inputs: &[Input]) {
    play_on(scenario, World::new(scenario, seed), seed, inputs);
}

pub fn play_on(scenario: &Scenario, mut world: World, seed: u64, inputs: &[Input]) {
    let table = Table::new(scenario, &[]).expect("the usual measures");
    for step in world.steps() + 1..=world.steps() + STEPS {
        let mut due: Vec<Input> = inputs.iter().filter(|input| input.step() == step).cloned().collect();
        let mut outcome = world.step(&due);
        if let Ok(Step::Awaiting(_)) = outcome {
            let choices = world.choices(&due).unwrap_or_default();
            let choice = choices.get((seed as usize + step as usize) % (choices.len() + 1));
            due.push(choice.map_or(Input::pass(step), |choice| choice.input.clone()));
            outcome = world.step(&due);
            if let Err(refusal) = &outcome {
                assert!(refusal.reason.contains("(MAX_"), "{choice:?} was on offer, but at {refusal}");
            }
        }
        match outcome {
            Ok(Step::Taken(events)) => {
                serde_json::to_string(&events).expect("events as JSON");
                let row = table.row(&world, &events);
                assert!(!row.contains(",NaN,") && !row.ends_with(",NaN\n"), "{row}");
            }
            Ok(Step::Ended) => return,
            Ok(other) => panic!("step {step} had its input, but gave {other:?}"),
            Err(_) => assert_eq!(world.steps(), step - 1),
        }
        if world.steps() < step {
            return;
        }
    }
}

/// Puts the text into a slot, which is a story and a part of it that the text replaces. The first byte says which.
pub fn fill_slot(bytes: &[u8], slots: &[(&str, &str)]) {
    // A story that had errors of its own would never be played, and nothing would show it.
    static ARE_SOUND: Once = Once::new();
    ARE_SOUND.call_once(|| {
        for &(story, usual) in slots {
            assert_eq!(story.matches(usual).count(), 1, "{usual}");
            Scenario::check(&filled(story, usual, usual), &[]).expect("a sound story");
        }
    });
    let Some((&which, text)) = bytes.split_first() else { return };
    let (story, usual) = slots[usize::from(which.wrapping_sub(b'0')) % slots.len()];
    check_and_play(&filled(story, usual, &String::from_utf8_lossy(text)));
}

fn filled(story: &str, usual: &str, text: &str) -> Source {
    // A JSON string is a YAML string too.
    Source::new(NAME, &story.replace(usual, &serde_json::to_string(text).expect("plain text")))
}
