//! What the fuzz targets expect of whatever they have parsed.

use unscripted_engine::{Input, Problem, Scenario, Source, Step, Table, World};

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

/// The name of the source that is being fuzzed.
pub const NAME: &str = "fuzzed";

/// A few steps, in which a person takes one of their choices. Only a limit may stand in the way of that.
pub fn play(scenario: &Scenario, seed: u64, inputs: &[Input]) {
    let table = Table::new(scenario, &[]).expect("the usual measures");
    let mut world = World::new(scenario, seed);
    for step in 1..=STEPS {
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

/// `setting.yaml`, with the text in place of one of its slots. The first byte chooses among those that are named.
pub fn in_setting(bytes: &[u8], slots: &[&str]) -> Option<Source> {
    let (&which, text) = bytes.split_first()?;
    // A JSON string is a YAML string too.
    let quoted = serde_json::to_string(str::from_utf8(text).ok()?).ok()?;
    let anchor = format!("&{} ", slots[usize::from(which) % slots.len()]);
    let (before, rest) = include_str!("../setting.yaml").split_once(&anchor).expect("a slot of that name");
    let (_, after) = rest.split_once('\n').expect("a whole line");
    Some(Source::new(NAME, &format!("{before}{quoted}\n{after}")))
}
