//! Finding the events behind an expression's value.

use std::cell::RefCell;

use super::World;
use crate::expr::{Expr, View};
use crate::ids::{EventId, Value};
use crate::scenario::Slot;

/// The events that last wrote what an expression reads, or that it looks back at.
#[derive(Default)]
pub(crate) struct Writers {
    pub lasting: Vec<EventId>,
    /// Those behind propositions. Every event moves these for every witness, so they say less.
    pub passing: Vec<EventId>,
}

struct Tracer<'w> {
    world: &'w World,
    writers: RefCell<Writers>,
}

impl View for Tracer<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn read(&self, slot: Slot) -> Value {
        let cell = self.world.state.get(slot);
        let mut writers = self.writers.borrow_mut();
        match self.world.definition().forces.proposition_in(slot) {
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
    world: &World,
    binding: &[Value],
) -> Writers {
    let tracer = Tracer { world, writers: RefCell::default() };
    for expr in exprs {
        expr.eval(&tracer, binding);
    }
    tracer.writers.into_inner()
}
