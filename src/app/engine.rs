//! The page's end of the worker: sending orders, and noticing when it has died.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::protocol::{self, Command, Reply};

/// Seconds without a word from a worker that has work, after which it is taken for dead.
const PATIENCE: u32 = 8;

pub(super) struct Engine {
    worker: Option<Worker>,
    sent: u32,
    is_done: bool,
    is_ended: bool,
    silence: u32,
    _handlers: [Closure<dyn FnMut(Event)>; 2],
}

impl Engine {
    /// Its death is reported as a panic.
    pub fn start(hear: impl Fn(Reply) + 'static) -> Engine {
        let hear = Rc::new(hear);
        let hear_error = Rc::clone(&hear);
        let on_message = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            let reply = protocol::decode(&Uint8Array::new(&event.unchecked_into::<MessageEvent>().data()).to_vec());
            hear(reply.unwrap_or_else(|error| Reply::Panicked(error.to_string())));
        });
        let on_error = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            event.prevent_default();
            hear_error(Reply::Panicked(event.dyn_ref().map_or_else(|| t!("notice.unloaded"), ErrorEvent::message)));
        });
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        // One that could not be made is left to time out.
        let worker = Worker::new_with_options(&super::code("engine.js"), &options).ok();
        if let Some(worker) = &worker {
            worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
            worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
            _ = worker.post_message(&wasm_bindgen::module());
        }
        Engine { worker, sent: 0, is_done: true, is_ended: false, silence: 0, _handlers: [on_message, on_error] }
    }

    /// Gives the order's number.
    pub fn send(&mut self, command: Command) -> u32 {
        self.sent += 1;
        self.is_done = false;
        if let Some(worker) = &self.worker {
            let order = protocol::encode(&(self.sent, command));
            worker.post_message(&Uint8Array::from(&order[..])).expect("an order can be cloned");
        }
        self.sent
    }

    /// Call with every reply.
    pub fn note(&mut self, reply: &Reply) {
        self.silence = 0;
        if let Reply::Heard { order, is_done, .. } = *reply {
            self.is_done = is_done && order == self.sent;
        }
    }

    /// Whether every order has been carried out.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Call once a second. Counting calls, and not time, means that a laptop's sleep is not mistaken for silence.
    pub fn has_gone_silent(&mut self) -> bool {
        self.silence = if self.is_done || self.is_ended { 0 } else { self.silence + 1 };
        self.silence == PATIENCE
    }

    pub fn end(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.is_ended = true;
    }
}
