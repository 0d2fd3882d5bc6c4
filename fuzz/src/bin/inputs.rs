//! Any bytes as a file of inputs. Those that pass are written again as they were read, and are played.

#![no_main]

use std::sync::LazyLock;

use unscripted_engine::{Input, Scenario, Source};
use unscripted_fuzz::{HAMLET, NAME, SETTING, assert_placed, play};

const STORIES: [&str; 7] = [
    HAMLET,
    include_str!("../../../crates/engine/tests/haunt.yaml"),
    SETTING,
    include_str!("../../../crates/engine/tests/everything.yaml"),
    include_str!("../../../crates/engine/tests/lesson.yaml"),
    include_str!("../../../crates/engine/tests/drama.yaml"),
    include_str!("../../../crates/engine/tests/conformance/affect/first.yaml"),
];

static SCENARIOS: LazyLock<[Scenario; STORIES.len()]> =
    LazyLock::new(|| STORIES.map(|text| Scenario::check(&Source::new("story", text), &[]).expect("a sound story")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::from_bytes(NAME, bytes) else { return };
    for scenario in SCENARIOS.iter() {
        match Input::read_lines(&source, scenario) {
            Ok(inputs) => {
                let lines = inputs.iter().map(|input| serde_json::to_string(input).expect("plain data") + "\n");
                assert_eq!(
                    Input::read_lines(&Source::new(NAME, &lines.collect::<String>()), scenario),
                    Ok(inputs.clone())
                );
                play(scenario, 0, &inputs);
            }
            Err(problems) => assert_placed(&problems, &source),
        }
    }
});
