//! Any bytes as a scenario file, and a few steps of whatever passes.

#![no_main]

use unscripted_engine::Source;
use unscripted_fuzz::{NAME, check_and_play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(source) = Source::from_bytes(NAME, bytes) {
        check_and_play(&source);
    }
});
