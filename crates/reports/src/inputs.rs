//! What the page asks about a run's inputs.

use unscripted_format::Input;

/// Each path that it sets, with the value.
pub fn settings(input: &Input) -> Vec<(String, String)> {
    input.set.0.iter().map(|(path, value)| (path.clone(), value.to_string())).collect()
}

/// How many inputs `after` lacks, of two lists in order of step. A dial that has only been turned further is not lacking.
pub fn dropped(before: &[Input], after: &[Input]) -> usize {
    let is_kept = |old: &Input| {
        let from = after.partition_point(|new| new.step < old.step);
        let mut same_step = after[from..].iter().take_while(|new| new.step == old.step);
        same_step.any(|new| new == old || !old.takes_turn() && new.replaces(old))
    };
    before.iter().filter(|old| !is_kept(old)).count()
}
