//! Any text as a condition, a number or an effect.

#![no_main]

use unscripted_fuzz::{HAMLET, SETTING, fill_slot};

const SLOTS: [(&str, &str); 6] = [
    (SETTING, "agent.purse > 0"),
    (SETTING, "0.75"),
    (SETTING, "agent.Energy += 0.1"),
    (SETTING, "world.secret_out"),
    (HAMLET, "one.age > 18"),
    (HAMLET, "count(inn)"),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fill_slot(bytes, &SLOTS));
