//! Any text as a condition, a number or an effect.

#![no_main]

use unscripted_fuzz::{check_and_play, in_setting};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(source) = in_setting(bytes, &["when", "urge", "do", "ending"]) {
        check_and_play(&source);
    }
});
