//! The page's end of the worker: sending orders, and noticing when it has died.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker};

use crate::protocol::{self, Command, Order, Reply};

/// Seconds without a word from a worker that has work, after which it is taken for dead.
const PATIENCE: u32 = 8;

pub(super) struct Engine {
    worker: Option<Worker>,
    /// Orders from before it said that it was ready, which it would not have heard.
    waiting: Option<Vec<Order>>,
    sent: u32,
    is_done: bool,
    silence: u32,
    _handlers: [Closure<dyn FnMut(Event)>; 2],
}

impl Engine {
    /// Its death is reported as a panic.
    pub fn start(hear: impl Fn(Reply) + 'static) -> Engine {
        let hear = Rc::new(hear);
        let hear_error = Rc::clone(&hear);
        let on_message = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            let reply = serde_wasm_bindgen::from_value(event.unchecked_into::<MessageEvent>().data());
            hear(reply.unwrap_or_else(|error| Reply::Panicked(error.to_string())));
        });
        let on_error = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            event.prevent_default();
            hear_error(Reply::Panicked(event.dyn_ref().map_or_else(|| t!("notice.unloaded"), ErrorEvent::message)));
        });
        let worker = Worker::new(&super::code("engine.js")).ok();
        if let Some(worker) = &worker {
            worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
            worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        }
        // One that could not be made is left to time out.
        let waiting = worker.is_some().then(Vec::new);
        let mut engine =
            Engine { worker, waiting, sent: 0, is_done: true, silence: 0, _handlers: [on_message, on_error] };
        // The page has these for its links, so the worker is spared a copy of its own.
        let shelf = unscripted_stories::names()
            .filter_map(|name| Some((name.to_owned(), unscripted_stories::text(name)?.to_owned())));
        engine.send(Command::Shelve(shelf.collect()));
        engine
    }

    /// Gives the order's number.
    pub fn send(&mut self, command: Command) -> u32 {
        self.sent += 1;
        self.is_done = false;
        let order = (self.sent, command);
        match &mut self.waiting {
            Some(waiting) => waiting.push(order),
            None => self.post(&order),
        }
        self.sent
    }

    fn post(&self, order: &Order) {
        if let Some(worker) = &self.worker {
            worker.post_message(&protocol::encode(order)).expect("an order can be cloned");
        }
    }

    /// Call with every reply.
    pub fn note(&mut self, reply: &Reply) {
        self.silence = 0;
        match *reply {
            Reply::Ready => self.waiting.take().into_iter().flatten().for_each(|order| self.post(&order)),
            Reply::Heard { order, is_done, .. } => self.is_done = is_done && order == self.sent,
            _ => {}
        }
    }

    /// Whether every order has been carried out.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Call once a second. Counting calls, and not time, means that a laptop's sleep is not mistaken for silence.
    pub fn has_gone_silent(&mut self) -> bool {
        self.silence = if self.is_done || self.waiting.is_some() { 0 } else { self.silence + 1 };
        self.silence == PATIENCE
    }

    pub fn end(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.waiting = Some(Vec::new());
    }
}
