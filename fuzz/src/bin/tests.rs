//! Any bytes as the `tests` of each story. Those that pass the checker are begun.

#![no_main]

use unscripted_engine::workbench::Asker;
use unscripted_engine::workbench::asking::{Plan, Testing};
use unscripted_engine::{Scenario, Source};
use unscripted_fuzz::{NAME, STORIES, assert_placed};

const TASKS: usize = 4;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&which, tests)) = bytes.split_first() else { return };
    let story = STORIES[usize::from(which.wrapping_sub(b'0')) % STORIES.len()];
    let story = story.split_once("\ntests:").map_or(story, |(before, _)| before);
    let source = Source::new(NAME, &format!("{story}\ntests:\n{}", String::from_utf8_lossy(tests)));
    if let Err(problems) = Scenario::check(&source, &[]) {
        return assert_placed(&problems, &source);
    }
    let (mut asker, mut testing) = (Asker::new(source, Vec::new(), 0, Vec::new()), Testing::default());
    for _ in 0..TASKS {
        let Some(task) = testing.next_task() else { break };
        let done = asker.answer(&task);
        testing.hear(task, done);
        assert!((0.0..=1.0).contains(&testing.progress()));
    }
});
