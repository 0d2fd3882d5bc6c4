//! Any text as narration, speech, a label or a rule of the grammar.

#![no_main]

use unscripted_fuzz::{HAMLET, SETTING, fill_slot};

const SLOTS: [(&str, &str); 6] = [
    (SETTING, "<agent> asks about <topic>."),
    (SETTING, "What of it?"),
    (SETTING, "Ask <recipient>"),
    (SETTING, "very [adjective]"),
    (SETTING, "It is dawn."),
    (HAMLET, "<agent> missed <late.given>."),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fill_slot(bytes, &SLOTS));
