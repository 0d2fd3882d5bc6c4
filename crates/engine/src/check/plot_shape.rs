//! A plot as a whole: its cycles, its unbound variables, and the points that can never be reached.

use std::sync::Arc;

use super::Checker;
use super::responses::variables_in;
use crate::directors::plot::{CLASSES, Plot, Reach};
use crate::limits::MAX_FORECAST_WORK;
use crate::scenario::{Definition, Scenario};
use crate::source::{Entry, Span, did_you_mean};
use crate::world::{Budget, World};

impl Checker<'_> {
    pub(super) fn check_order(&mut self, plot: &Plot, entries: &[Entry]) {
        if entries.len() != self.names.points.len() {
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
                let names: Vec<String> =
                    circle.iter().chain([&index]).map(|&at| format!("`{}`", entries[at].key)).collect();
                let message = format!("these plot points wait for each other: {}", names.join(" is after "));
                self.problems.error(entry.key_span, message).hint("take one of them out of an `after`");
            }
            let binders = (0..entries.len()).filter(|&other| other == index || earlier[other].is_some());
            let bound = binders
                .flat_map(|other| &plot.points[other].wanted.variables)
                .fold(0, |bits, (place, _)| bits | 1 << place);
            let (response, mut read) = (&plot.points[index].response, 0);
            response.expressions(&mut |expr| read |= variables_in(expr));
            response.decks().for_each(|deck| {
                deck.visit(&mut |card| card.expressions().for_each(|expr| read |= variables_in(expr)))
            });
            if read & !bound != 0 && !self.problems.has_errors() {
                let name =
                    &self.names.globals.keys()[plot.variables[(read & !bound).trailing_zeros() as usize].0.index()];
                let message = format!("`{}` uses `{name}`, which nothing has bound by then", entry.key);
                self.problems
                    .error(entry.key_span, message)
                    .hint("name it in a condition of this point, or of one that it comes after");
            }
        }
    }

    pub(super) fn check_classes(&mut self, plot: &Plot, entries: &[Entry]) {
        let used = plot.points.iter().flat_map(|point| &point.needs).filter_map(|need| need.class.as_deref());
        let known: Vec<&str> = CLASSES.into_iter().chain(used).collect();
        for (direction, entry) in plot.directions.iter().zip(entries) {
            if !known.contains(&direction.class.as_str()) && !self.problems.has_errors() {
                let span = entry.value.get("class").map_or(entry.key_span, |node| node.span);
                let message =
                    format!("no condition has the class `{}`, so this direction is never given", direction.class);
                self.problems.warning(span, message).maybe_hint(did_you_mean(&direction.class, known.iter().copied()));
            }
        }
    }

    /// Warns of the first point on each branch that neither the characters nor the director could bring about.
    pub(super) fn check_reach(&mut self, definition: Definition, spans: &[Span]) -> Option<Definition> {
        if spans.is_empty() || self.problems.has_errors() {
            return Some(definition);
        }
        let scenario = Scenario(Arc::new(definition));
        let (world, budget) = (World::new(&scenario, 0), Budget::of(0, MAX_FORECAST_WORK));
        let reach = Reach::of(&world, true, &budget);
        for (index, point) in scenario.0.plot.points.iter().enumerate() {
            let is_first = point.after.iter().all(|&before| reach.may_perform(before));
            if let Some(&blocked) = reach.blocked(index).first().filter(|_| is_first) {
                let (name, condition) = (&scenario.0.names.points[index], &point.wanted.when[blocked].0.text);
                let message =
                    format!("`{name}` can never be reached, as nothing that comes before it makes `{condition}` hold");
                self.problems.warning(spans[index], message).hint("add an action or a direction that does");
            }
        }
        drop(world);
        Arc::into_inner(scenario.0)
    }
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
