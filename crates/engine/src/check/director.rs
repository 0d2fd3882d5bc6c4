//! `director`. The keys of every kind are legal and checked, whichever kind is chosen.

use super::{Checker, Fields};
use crate::directors::{Director, Kind};

const KEYS: [&str; 4] = ["kind", "mode", "lead", "rate"];

impl Checker<'_> {
    pub(super) fn director(&mut self, top: &Fields) -> Director {
        let Some(node) = top.get("director") else { return Director::default() };
        let fields = self.fields(node, "`director`", &KEYS);
        let kind = fields.get("kind").and_then(|node| self.choice(node, "kind of director", &Kind::NAMES));
        Director { kind: kind.map_or(Kind::None, |kind| Kind::ALL[kind]) }
    }
}
