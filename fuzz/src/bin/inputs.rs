//! Any bytes as a file of inputs, and as a game's requests. Those that pass are written again as they were read, and are played.

#![no_main]

use unscripted_engine::workbench::game::Game;
use unscripted_engine::{Input, Source};
use unscripted_fuzz::{NAME, SCENARIOS, assert_placed, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::from_bytes(NAME, bytes) else { return };
    for scenario in SCENARIOS.iter() {
        let mut game = Game::new(scenario, 0, 8);
        bytes.split(|&byte| byte == b'\n').take(4).for_each(|line| _ = game.answer(line));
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
