//! A plot as a whole: its cycles, its unbound variables, and the points that can never be reached.

use std::sync::Arc;

use unscripted_format::{CLASSES, Entry, Reader, did_you_mean};

use super::scripts::variables_in;
use super::{Checker, FindUnreachable};
use crate::model::{Definition, Plot, Scenario};

pub(super) fn check_order(checker: &mut Checker, plot: &Plot, entries: &[Entry]) {
    if entries.len() != checker.names.points.len() {
        return;
    }
    let mut is_reported = vec![false; entries.len()];
    for (index, entry) in entries.iter().enumerate() {
        let earlier = ancestors(plot, index);
        if earlier[index].is_some() && !is_reported[index] {
            // Each ancestor knows the point that waits for it, so this walks the circle backwards.
            let mut circle: Vec<usize> =
                std::iter::successors(earlier[index], |&at| earlier[at].filter(|_| at != index)).collect();
            circle.reverse();
            circle.iter().for_each(|&at| is_reported[at] = true);
            let last = say!("noun.key", key = entry.key);
            let chain = circle
                .iter()
                .rfold(last, |earlier, &at| say!("plot.is-after", point = entries[at].key, earlier = earlier));
            let message = say!("plot.circle", circle = chain);
            checker.file.error(entry.key_span, message).hint("fix.break-circle");
        }
        let binders = (0..entries.len()).filter(|&other| other == index || earlier[other].is_some());
        let bound = binders
            .flat_map(|other| &plot.points[other].wanted.variables)
            .fold(0, |bits, (place, _)| bits | 1 << place);
        let (script, mut read) = (&plot.points[index].script, 0);
        script.expressions(&mut |expr| read |= variables_in(expr));
        script.texts().for_each(|text| {
            text.visit(&mut |variant| variant.expressions().for_each(|expr| read |= variables_in(expr)))
        });
        if read & !bound != 0 && !checker.file.has_errors() {
            let name =
                &checker.names.globals.keys()[plot.variables[(read & !bound).trailing_zeros() as usize].0.index()];
            let message = say!("plot.unbound", point = entry.key, name = name);
            checker.file.error(entry.key_span, message).hint("fix.bind-variable");
        }
    }
}

pub(super) fn check_classes(file: &mut Reader, plot: &Plot, entries: &[Entry]) {
    let used = plot.points.iter().flat_map(|point| &point.needs).filter_map(|need| need.class.as_deref());
    let known: Vec<&str> = CLASSES.into_iter().chain(used).collect();
    for (direction, entry) in plot.directions.iter().zip(entries) {
        if !known.contains(&direction.class.as_str()) && !file.has_errors() {
            let span = entry.value.get("class").map_or(entry.key_span, |node| node.span);
            let message = say!("direction.unused-class", class = direction.class);
            file.warning(span, message).maybe_hint(did_you_mean(&direction.class, known.iter().copied()));
        }
    }
}

/// Warns of the first point on each branch that neither the characters nor the director could bring about, and of each
/// condition that nothing could make true.
pub(super) fn check_reach(
    checker: &mut Checker,
    definition: Definition,
    unreachable: FindUnreachable,
) -> Option<Definition> {
    let scenario = Scenario(Arc::new(definition));
    let found = unreachable(&scenario);
    checker.report_dead(found.conditions);
    for (index, blocked) in found.points {
        let (name, condition) =
            (&scenario.0.names.points[index], &scenario.0.plot.points[index].wanted.when[blocked].0.text);
        let message = say!("plot.unreachable", name = name, condition = condition);
        checker.file.warning(checker.points[index], message).hint("fix.add-a-way");
    }
    Arc::into_inner(scenario.0)
}

/// By point: if `start` has to wait for it, the point on the way that waits for it directly.
fn ancestors(plot: &Plot, start: usize) -> Vec<Option<usize>> {
    let (mut found, mut pending) = (vec![None; plot.points.len()], std::collections::VecDeque::from([start]));
    while let Some(point) = pending.pop_front() {
        for &before in &plot.points[point].after {
            if found[before].is_none() {
                found[before] = Some(point);
                pending.push_back(before);
            }
        }
    }
    found
}
