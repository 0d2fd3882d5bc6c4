//! Visits to a town: the occasions on which a few residents step on to the stage, and the minds that they are given there.

use super::affect::{Goal, Profile};
use super::expr::{Clause, Expr};
use super::ids::{AttributeId, Value};
use super::script::Script;
use super::text::Variants;

/// An entry of `visits`. Its expressions index its `host`, and then `self`, who might be a guest.
#[derive(Debug)]
pub(crate) struct Occasion {
    pub name: String,
    pub label: Option<Variants>,
    pub when: Vec<Clause>,
    pub guests: Vec<Clause>,
    pub invited: Option<Expr>,
    /// The most guests.
    pub size: usize,
    pub steps: u32,
    pub backdrop: &'static str,
    pub opening: Script,
    pub closing: Script,
}

/// What one of the story's traits is to a resident.
#[derive(Debug)]
pub(crate) struct ResidentTrait {
    /// Conditions on `self`. With `None`, no resident has it.
    pub when: Option<Vec<Clause>>,
    pub start: Vec<(AttributeId, Value)>,
    /// It has no row and no goals.
    pub profile: Profile,
    pub has_dispositions: bool,
}

/// A standard goal that a guest has, if `self` and some holders of its roles meet the conditions.
#[derive(Debug)]
pub(crate) struct GuestGoal {
    /// Its label still has its roles in it, and its binding is empty.
    pub goal: Goal,
    pub roles: Vec<String>,
    pub when: Vec<Clause>,
}

#[derive(Debug, Default)]
pub(crate) struct Visits {
    pub occasions: Vec<Occasion>,
    /// By their places in the story's `traits`.
    pub traits: Vec<ResidentTrait>,
    pub goals: Vec<GuestGoal>,
}
