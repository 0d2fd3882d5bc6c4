//! All that defines a run, as one value, and what it means for one run to lose something of another.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unscripted_format::Input;
use unscripted_link::{Link, Preparation};
use unscripted_reports::inputs;
use unscripted_stories::Edition;

use crate::app::language::is_choice_of_language;
use crate::bundled;

/// It holds kinds of advice, and never the words that a child typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The name of an edition, or a link that holds a changed text. `None` is the text that the address names.
    pub text: Option<String>,
    pub seed: u64,
    pub preparation: Preparation,
    pub inputs: Vec<Input>,
    pub step: u32,
    /// How far it had been told.
    pub frontier: u32,
    /// Of the events up to `step`, or 0 if that is not known.
    pub fingerprint: u32,
    pub has_ended: bool,
    /// What is open in the views, each under a name of its own.
    pub open: Map<String, Value>,
}

impl Bookmark {
    /// A text in the form that a bookmark keeps.
    pub fn pack(text: &str) -> String {
        bundled::name_of(text).map_or_else(|| bundled::encode(&Link::new(text, 0)), str::to_owned)
    }

    /// The edition that [`Bookmark::own_text`] needs.
    pub fn edition(&self) -> Option<&'static Edition> {
        let packed = self.text.as_ref()?;
        bundled::edition(Link::edition(packed).as_ref().unwrap_or(packed))
    }

    pub fn own_text(&self) -> Option<String> {
        let packed = self.text.as_ref()?;
        let whole = bundled::edition(packed).and_then(bundled::text);
        whole.map(str::to_owned).or_else(|| Some(bundled::decode(packed).ok()?.text))
    }

    pub fn is_edited(&self) -> bool {
        self.text.as_deref().is_some_and(Link::is_one)
    }

    pub fn is_prepared(&self) -> bool {
        !self.preparation.names.is_empty() || !self.preparation.settings.iter().all(|own| is_choice_of_language(own))
    }

    /// Whether it holds anything that its story and seed would not give again.
    pub fn has_work(&self) -> bool {
        !self.inputs.is_empty() || self.is_edited() || self.is_prepared()
    }

    pub fn is_unfinished_game(&self) -> bool {
        !self.has_ended && self.inputs.iter().any(Input::takes_turn)
    }

    /// How many of its inputs `next` lacks.
    pub fn inputs_lost_in(&self, next: &Bookmark) -> usize {
        if self.seed == next.seed { inputs::dropped(&self.inputs, &next.inputs) } else { self.inputs.len() }
    }

    /// Whether `next` goes back to the story as written, from a text or choices that had been changed.
    pub fn changes_lost_in(&self, next: &Bookmark) -> bool {
        self.is_edited() && !next.is_edited() || self.is_prepared() && !next.is_prepared()
    }

    /// Whether `other` has all that this has.
    pub fn is_part_of(&self, other: &Bookmark) -> bool {
        let (own, others) = (&self.preparation, &other.preparation);
        self.seed == other.seed
            && self.inputs_lost_in(other) == 0
            && (!self.is_edited() || self.text == other.text)
            && (!self.is_prepared() || (&own.names, &own.settings) == (&others.names, &others.settings))
    }
}
