//! Any text as narration, speech, a label or a rule of the grammar.

#![no_main]

use unscripted_fuzz::{check_and_play, in_setting};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(source) = in_setting(bytes, &["text", "say", "label", "rule", "opening"]) {
        check_and_play(&source);
    }
});
