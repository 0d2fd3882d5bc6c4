//! What a search of a story finds that can never come about.

use unscripted_format::Span;

#[derive(Default)]
pub(crate) struct Unreachable {
    /// Each plot point with a condition that stands in its way, by position.
    pub points: Vec<(usize, usize)>,
    pub conditions: Vec<Dead>,
}

/// A condition that nothing can make true.
#[derive(PartialEq)]
pub(crate) struct Dead {
    pub of: DeadPart,
    pub name: String,
    pub condition: String,
    pub span: Span,
    /// Whether some effect could make it true, if only that effect could itself come about.
    pub is_second_hand: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DeadPart {
    Action,
    Ending,
    Goal,
    /// A goal that may come to be met, but not by any action.
    UnservedGoal,
}
