//! Any bytes as a story that includes others. It can name each of `STORIES` by its place, and `own`, which follows a zero byte.

#![no_main]

use unscripted_engine::Source;
use unscripted_fuzz::{NAME, STORIES, check_and_play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (story, own) = text.split_once('\0').unwrap_or((&text, ""));
    let pack = |name: &str| match name.strip_prefix("pack") {
        Some(place) => STORIES.get(place.parse::<usize>().ok()?).copied(),
        None => (name == "own").then_some(own),
    };
    check_and_play(&Source::new(NAME, story).with_packs(|name| Some(Source::new(name, pack(name)?))));
});
