//! A name in a scenario, and the places where it is used.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::tree::Span;

/// Something that a scenario names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Symbol {
    pub sort: Sort,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sort {
    Character,
    /// Propositions are attributes too.
    Attribute,
    Relation,
    /// An entry of `world`, or one of a plot's `variables`.
    Global,
    /// Happenings and tags share the actions' names.
    Action,
    /// A role, a pick, or any other variable that an author names, wherever in the file it has that name.
    Role,
    Goal,
    Word,
    Rule,
    Theme,
    Ending,
    Property,
    /// A plot point.
    Point,
    Direction,
    Trigger,
    Pattern,
    Episode,
    Advice,
    Behaviour,
    Curve,
    Policy,
    Measure,
    Activity,
    Scene,
    Trait,
    Visit,
    Test,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// The key or scalar that it is in.
    pub node: Span,
    /// Its bytes in that node's text, unless it is all of it.
    pub at: Option<Range<usize>>,
    pub spelling: Spelling,
}

/// How a name has to be written in some place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Bare,
    Expression,
    /// A rule, as in `[Oath]`.
    Capitalised,
    /// As a word in a line of the story.
    InLine,
    /// As a word in text that has no brackets of its own, such as `about`.
    InNote,
}

impl Spelling {
    pub fn is_prose(self) -> bool {
        matches!(self, Spelling::InLine | Spelling::InNote)
    }
}
