//! Any bytes as a PO file, and as the translation of one line of a story.

#![no_main]

use std::sync::LazyLock;

use unscripted_engine::workbench::write_po;
use unscripted_engine::{Line, Scenario, Source, lines};
use unscripted_fuzz::{NAME, STORIES, assert_placed, play};

static LINES: LazyLock<[Vec<Line>; STORIES.len()]> =
    LazyLock::new(|| STORIES.map(|text| lines(&Source::new("story", text), &[]).expect("a sound story")));

fn tell(story: &str, po: &str) {
    let po = Source::new(NAME, po);
    let translated = Source::new("story", story).with_translation(po.clone());
    match translated.and_then(|source| Scenario::check(&source, &[])) {
        Ok(scenario) => play(&scenario, 0, &[]),
        Err(problems) => assert_placed(&problems, &po),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [story, line, text @ ..] = bytes else { return };
    let (at, text) = (usize::from(story.wrapping_sub(b'0')) % STORIES.len(), String::from_utf8_lossy(text));
    if text.contains("msgid") {
        return tell(STORIES[at], &text);
    }
    let Some(line) = LINES[at].chunks(1).cycle().nth(usize::from(*line)) else { return };
    tell(STORIES[at], &write_po("", "es", line, &|_| Some(text.to_string())));
});
