//! Any bytes as a log for the sifter. Whatever follows a zero byte is the file of patterns, in place of the usual ones.

#![no_main]

use std::sync::LazyLock;

use unscripted_engine::{Match, Patterns, Sifter, Source};
use unscripted_fuzz::{NAME, assert_placed};

/// Only the second needs its events to have times.
const FILES: [&str; 2] = [
    include_str!("../../../crates/engine/tests/conformance/sifting/patterns.yaml"),
    include_str!("../../patterns.yaml"),
];

static USUAL: LazyLock<[Patterns; FILES.len()]> =
    LazyLock::new(|| FILES.map(|text| Patterns::check(&Source::new("patterns", text)).expect("sound patterns")));

/// A line that is refused changes nothing, and matches are the same whether they are given at once or held.
fn sift(patterns: &Patterns, log: &str) {
    let (mut live, mut held, mut found) = (Sifter::new(patterns), Sifter::new(patterns), Vec::new());
    for line in log.lines() {
        if let Ok(matches) = live.push(line) {
            found.extend(matches);
            held.hold(line).expect("a line that was accepted");
        }
    }
    if live.stopped().chain(held.stopped()).next().is_none() {
        assert_eq!(sorted(found), sorted(held.finish()));
    }
}

fn sorted(matches: impl IntoIterator<Item = Match>) -> Vec<String> {
    let mut lines: Vec<_> =
        matches.into_iter().map(|found| serde_json::to_string(&found).expect("plain data")).collect();
    lines.sort();
    lines
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Some((log, file)) = text.split_once('\0') else {
        USUAL.iter().for_each(|patterns| sift(patterns, &text));
        return;
    };
    let source = Source::new(NAME, file);
    match Patterns::check(&source) {
        Ok(patterns) => sift(&patterns, log),
        Err(problems) => assert_placed(&problems, &source),
    }
});
