//! Bytes to text.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;

use super::{Problem, Source};
use crate::limits::MAX_FILE_BYTES;

const SAVE_AS_UTF8: &str = "save the file as UTF-8";

pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<Source, Problem> {
    // UTF-16 takes up to twice the room. The exact limit is applied to the decoded text.
    if bytes.len() > 2 * MAX_FILE_BYTES + 2 {
        return Err(Problem::after(&Source::new(name, ""), too_large(), None));
    }
    let refuse =
        |read: &str, message: &str| Problem::after(&Source::new(name, read), message.to_owned(), Some(SAVE_AS_UTF8));
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(refuse("", "the file is UTF-32")),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => {
            return std::str::from_utf8(bytes).map(|text| Source::new(name, text)).map_err(|error| {
                let read = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
                refuse(&read, "the next character is not UTF-8, so the file is in some other encoding")
            });
        }
    };
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| refuse(&text, "the next character is not valid UTF-16"))?);
    }
    if !odd.is_empty() {
        return Err(refuse(&text, "the file ends in the middle of a UTF-16 character"));
    }
    Ok(Source::new(name, &text))
}

pub(crate) fn too_large() -> String {
    format!("the file is larger than the limit of {} MB (MAX_FILE_BYTES)", MAX_FILE_BYTES / 1_000_000)
}

/// Text in the form that a scenario keeps it in: trimmed, and in NFC.
pub(crate) fn composed(name: &str) -> Cow<'_, str> {
    let name = name.trim();
    if name.is_ascii() { name.into() } else { ComposingNormalizerBorrowed::new_nfc().normalize(name) }
}
