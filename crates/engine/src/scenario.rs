//! The stable ways to read a file.

use std::sync::Arc;

use unscripted_format::{Problem, Setting, Source};

use crate::check;
use crate::directors::plot;
use crate::model::{Patterns, Scenario};

impl Scenario {
    /// Reads a scenario with some settings changed, or gives all its problems.
    pub fn check(source: &Source, settings: &[Setting]) -> Result<Scenario, Vec<Problem>> {
        check::check(source, settings, None, plot::unreachable).map(|definition| Scenario(Arc::new(definition)))
    }
}

impl Patterns {
    /// Reads the `patterns` of a scenario, or of a file that has nothing else.
    pub fn check(source: &Source) -> Result<Patterns, Vec<Problem>> {
        check::patterns(source)
    }
}
