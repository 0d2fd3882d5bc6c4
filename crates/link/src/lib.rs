//! A moment of a story, packed into the fragment of a URL: `s1.CHECKSUM.PAYLOAD.end`.
//!
//! The payload is `Packed`, in postcard's encoding, deflated and then in URL-safe base64. The checksum is its CRC-32.
//! `.end` shows that nothing was cut off, and marks where any punctuation that has stuck to the link begins.

#![warn(missing_docs)]

mod patch;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use unscripted_format::Input;
use unscripted_format::limits::MAX_FILE_BYTES;

const VERSION: u32 = 1;
const END: &str = ".end";

/// Some chat apps cut a link off after this many characters.
pub const CHAT_LIMIT: usize = 2000;

/// What a link holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The scenario file.
    pub text: String,
    /// The seed.
    pub seed: u64,
    /// All that has been done to the run.
    pub inputs: Vec<Input>,
    /// The step to open at.
    pub step: u32,
    /// The view to open in, such as `play`.
    pub view: String,
    /// The [`fingerprint`] of the events up to that step.
    pub fingerprint: u32,
    /// What has been chosen without editing the file.
    pub preparation: Preparation,
}

/// Changes to a story that are kept beside its text, so that a link to it stays short. The order of these fields is part
/// of the format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preparation {
    /// The old and new name of each character who is renamed.
    pub names: Vec<(String, String)>,
    /// Each as `PATH=VALUE`, in terms of the new names.
    pub settings: Vec<String>,
    /// Whether each person who opens the link gets a seed of their own.
    pub is_one_each: bool,
    /// An experiment on the story, as JSON.
    pub experiment: Option<String>,
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Its end is missing.
    CutShort,
    /// It is whole, but not as it was made.
    Altered,
    /// A newer version made it, or it names an edition that only a newer version has.
    Newer,
    /// It unpacks to more than `MAX_FILE_BYTES`.
    TooLarge,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Fault::CutShort => f.write_str("this link has been cut short"),
            Fault::Altered => f.write_str("this link has been changed since it was made"),
            Fault::Newer => f.write_str("this link was made by a newer version of Unscripted"),
            Fault::TooLarge => write!(f, "this link unpacks to more than {MAX_FILE_BYTES} bytes (MAX_FILE_BYTES)"),
        }
    }
}

impl std::error::Error for Fault {}

/// Version 1. The order of these fields is the format.
#[derive(Serialize, Deserialize)]
struct Packed {
    /// Empty if the text is all in the patch.
    edition: String,
    patch: Vec<patch::Piece>,
    seed: u64,
    step: u32,
    view: String,
    fingerprint: [u8; 4],
    /// Each as its line of JSON.
    inputs: Vec<String>,
    preparation: Option<Preparation>,
}

impl Packed {
    fn read(fragment: &str) -> Result<Packed, Fault> {
        let (version, rest) = Link::trimmed(fragment).split_once('.').ok_or(Fault::CutShort)?;
        match version.strip_prefix('s').and_then(|version| version.parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Fault::Newer),
            _ => return Err(Fault::Altered),
        }
        let (checksum, payload) =
            rest.strip_suffix(END).ok_or(Fault::CutShort)?.split_once('.').ok_or(Fault::Altered)?;
        if u32::from_str_radix(checksum, 16) != Ok(crc32fast::hash(payload.as_bytes())) {
            return Err(Fault::Altered);
        }
        let deflated = BASE64.decode(payload).map_err(|_| Fault::Altered)?;
        // There is room for a scenario at the limit, and for inputs beside it.
        let bytes = decompress_to_vec_with_limit(&deflated, MAX_FILE_BYTES + MAX_FILE_BYTES / 5).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { Fault::TooLarge } else { Fault::Altered }
        })?;
        postcard::from_bytes(&bytes).map_err(|_| Fault::Altered)
    }
}

impl Link {
    /// The start of a story, in no particular view.
    pub fn new(text: &str, seed: u64) -> Link {
        Link { text: text.to_owned(), seed, ..Link::default() }
    }

    /// The fragment, without its `#`. The text is given as changes to whichever bundled edition it is most like.
    #[cfg(feature = "bundled")]
    pub fn encode(&self) -> String {
        self.encode_with(unscripted_stories::editions())
    }

    /// The fragment, with the text given as changes to one of these editions. Each is a name and a text.
    pub fn encode_with<'e>(&self, editions: impl IntoIterator<Item = (&'e str, &'e str)>) -> String {
        let bases = [("", "")].into_iter().chain(editions);
        let patches = bases.map(|(edition, base)| (edition, patch::between(base, &self.text)));
        let (edition, patch) =
            patches.min_by_key(|(edition, patch)| edition.len() + patch::size(patch)).unwrap_or_default();
        let packed = Packed {
            edition: edition.to_owned(),
            patch,
            seed: self.seed,
            step: self.step,
            view: self.view.clone(),
            preparation: Some(self.preparation.clone()).filter(|chosen| *chosen != Preparation::default()),
            fingerprint: self.fingerprint.to_le_bytes(),
            inputs: self
                .inputs
                .iter()
                .map(|input| serde_json::to_string(input).expect("an input is plain data"))
                .collect(),
        };
        let bytes = postcard::to_allocvec(&packed).expect("writing to memory cannot fail");
        let payload = BASE64.encode(miniz_oxide::deflate::compress_to_vec(&bytes, 9));
        format!("s{VERSION}.{:08x}.{payload}{END}", crc32fast::hash(payload.as_bytes()))
    }

    /// Whether a fragment is meant as a link, however damaged.
    pub fn is_one(fragment: &str) -> bool {
        let version = fragment.split('.').next().and_then(|head| head.strip_prefix('s'));
        version.is_some_and(|version| version.chars().all(|c| c.is_ascii_digit()))
    }

    /// The fragment, less anything that has stuck to its end.
    pub fn trimmed(fragment: &str) -> &str {
        let payload = fragment.match_indices('.').nth(1).map_or(0, |(at, _)| at + 1);
        fragment[payload..].find(END).map_or(fragment, |at| &fragment[..payload + at + END.len()])
    }

    /// Reads a fragment, without its `#`.
    #[cfg(feature = "bundled")]
    pub fn decode(fragment: &str) -> Result<Link, Fault> {
        Link::decode_with(fragment, unscripted_stories::editions())
    }

    /// The name of the edition that [`Link::decode_with`] needs for a fragment, if it is sound and needs one.
    pub fn edition(fragment: &str) -> Option<String> {
        Some(Packed::read(fragment).ok()?.edition).filter(|edition| !edition.is_empty())
    }

    /// Reads a fragment whose text may be given as changes to one of these editions.
    pub fn decode_with<'e>(
        fragment: &str,
        editions: impl IntoIterator<Item = (&'e str, &'e str)>,
    ) -> Result<Link, Fault> {
        let packed = Packed::read(fragment)?;
        let mut bases = [("", "")].into_iter().chain(editions);
        let (_, base) = bases.find(|(edition, _)| *edition == packed.edition).ok_or(Fault::Newer)?;
        let inputs = packed.inputs.iter().map(|line| serde_json::from_str(line).map_err(|_| Fault::Newer));
        Ok(Link {
            text: patch::apply(base, &packed.patch)?,
            seed: packed.seed,
            inputs: inputs.collect::<Result<_, _>>()?,
            step: packed.step,
            view: packed.view,
            preparation: packed.preparation.unwrap_or_default(),
            fingerprint: u32::from_le_bytes(packed.fingerprint),
        })
    }
}

/// A hash of what happened and how it was told, by which a later engine can tell that it tells another story.
#[cfg(feature = "fingerprint")]
pub fn fingerprint<'e>(events: impl IntoIterator<Item = &'e unscripted_engine::Event>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for event in events {
        hasher.update(&event.step().to_le_bytes());
        for part in [event.action(), event.text()].into_iter().chain(event.roles().map(|(_, holder)| holder)) {
            hasher.update(part.as_bytes());
            hasher.update(&[0]);
        }
    }
    hasher.finalize()
}
