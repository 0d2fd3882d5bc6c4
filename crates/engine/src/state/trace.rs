//! Finding the events behind an expression's value.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::eval::{Truth, View};
use crate::model::{Clause, EventId, Expr, Slot, Value};

/// The events that last wrote what an expression reads, or that it looks back at.
#[derive(Default)]
pub(crate) struct Writers {
    pub lasting: Vec<EventId>,
    /// Those behind propositions. Every event moves these for every witness, so they say less.
    pub passing: Vec<EventId>,
}

struct Tracer<'w> {
    truth: Truth<'w>,
    writers: RefCell<Writers>,
}

impl View for Tracer<'_> {
    fn truth(&self) -> Truth<'_> {
        self.truth
    }

    fn read(&self, slot: Slot) -> Value {
        let cell = self.truth.store.get(slot);
        let mut writers = self.writers.borrow_mut();
        match self.truth.definition().forces.proposition_in(slot) {
            Some(_) => writers.passing.extend(cell.writer),
            None => writers.lasting.extend(cell.writer),
        }
        cell.value
    }

    fn recall(&self, event: EventId) {
        self.writers.borrow_mut().lasting.push(event);
    }
}

pub(crate) fn writers_behind<'e>(
    exprs: impl IntoIterator<Item = &'e Expr>,
    view: &impl View,
    binding: &[Value],
) -> Writers {
    let tracer = Tracer { truth: view.truth(), writers: RefCell::default() };
    for expr in exprs {
        expr.eval(&tracer, binding);
    }
    tracer.writers.into_inner()
}

pub(crate) const MAX_CAUSES: usize = 3;

/// The earlier events that led to one.
pub(crate) type Causes = SmallVec<[EventId; MAX_CAUSES]>;

pub(crate) fn first_causes(candidates: impl Iterator<Item = EventId>) -> Causes {
    let mut causes = SmallVec::new();
    for event in candidates {
        if causes.len() < MAX_CAUSES && !causes.contains(&event) {
            causes.push(event);
        }
    }
    causes
}

/// The `chief` events, and then what made some conditions hold.
pub(crate) fn causes_behind<'c>(
    chief: impl IntoIterator<Item = EventId>,
    clauses: impl IntoIterator<Item = &'c Clause>,
    view: &impl View,
    binding: &[Value],
) -> Causes {
    let writers = writers_behind(clauses.into_iter().map(|clause| &clause.expr), view, binding);
    first_causes(chief.into_iter().chain(writers.lasting))
}

/// The state that some expressions name.
pub(crate) fn slots_in<'e>(
    exprs: impl IntoIterator<Item = &'e Expr>,
    view: &impl View,
    binding: &[Value],
) -> Vec<Slot> {
    let mut slots = Vec::new();
    for expr in exprs {
        expr.visit(&mut |part| {
            if let Expr::Read(place) = part {
                slots.extend(place.slot(view, binding));
            }
        });
    }
    slots
}
