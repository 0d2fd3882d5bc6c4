//! A file's text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::limits::MAX_FILE_BYTES;
use crate::message::Message;
use crate::po::Translation;
use crate::problem::Problem;
use crate::setting::Setting;

/// A named text: a scenario, or a file of inputs.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    /// Each under the name by which it is included.
    pub(crate) packs: Vec<(String, Source)>,
    pub(crate) translation: Option<Box<Translation>>,
    /// The language to tell it in, if it has that and does not say.
    pub(crate) preferred: String,
}

impl Source {
    /// Takes any kind of line ending, and drops a byte-order mark.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), text, packs: Vec::new(), translation: None, preferred: String::new() }
    }

    #[doc(hidden)]
    pub fn preferring(self, language: &str) -> Source {
        Source { preferred: language.to_owned(), ..self }
    }

    #[doc(hidden)]
    pub fn preferred(&self) -> &str {
        &self.preferred
    }

    /// Reads UTF-8, or UTF-16 that starts with a byte-order mark.
    #[allow(clippy::result_large_err, reason = "the signature has been released")]
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        // UTF-16 takes up to twice the room. The exact limit is applied to the decoded text.
        if bytes.len() > 2 * MAX_FILE_BYTES + 2 {
            return Err(Problem::after(&Source::new(name, ""), too_large(), None));
        }
        let mut text = Vec::new();
        as_utf8(bytes).read_to_end(&mut text).expect("reading from memory cannot fail");
        str::from_utf8(&text).map(|text| Source::new(name, text)).map_err(|error| {
            let read = Source::new(name, &String::from_utf8_lossy(&text[..error.valid_up_to()]));
            let message = "file.not-utf8";
            Problem::after(&read, say!(message), Some(say!("fix.save-as-utf8")))
        })
    }

    /// The text, with `\n` line endings.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Every file is read through this, except in the page. A byte-order mark says what the encoding is, and without one the bytes pass as they are.
pub fn as_utf8(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The sources that a scenario is read from: its own, those in `between`, its settings, its packs and any translation.
pub fn sources<'s>(source: &'s Source, between: &[&'s Source], settings: &'s [Setting]) -> Vec<&'s Source> {
    let others = settings.iter().map(|setting| &setting.source).chain(source.packs.iter().map(|(_, pack)| pack));
    [source]
        .into_iter()
        .chain(between.iter().copied())
        .chain(others)
        .chain(source.translation.iter().map(|own| &own.source))
        .collect()
}

pub fn too_large() -> Message {
    say!("limit.file-size", megabytes = MAX_FILE_BYTES / 1_000_000)
}

/// Text in the form that a scenario keeps it in: trimmed, and in NFC.
pub fn composed(name: &str) -> Cow<'_, str> {
    let name = name.trim();
    if name.is_ascii() { name.into() } else { in_nfc(name) }
}

#[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
fn in_nfc(text: &str) -> Cow<'_, str> {
    icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

#[cfg(all(feature = "browser", target_arch = "wasm32"))]
fn in_nfc(text: &str) -> Cow<'_, str> {
    String::from(js_sys::JsString::from(text).normalize("NFC")).into()
}
