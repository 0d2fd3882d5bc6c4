//! The worker: it gives the [`Host`] its orders, and lets it work in slices so that the next order is heard.

mod frame;
mod host;
mod jobs;
mod open;
mod packs;
mod study;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use unscripted_engine::workbench::Run;
use unscripted_protocol::{self as protocol, Order, Pack, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

use crate::host::Host;
use crate::packs::Packs;

const SLICE_MS: f64 = 10.0;
/// Time between frames during long work.
const PROGRESS_MS: f64 = 100.0;

struct Worker {
    host: Host,
    /// A message through this comes back after any from the page, and sooner than a timer would.
    channel: MessageChannel,
    is_scheduled: bool,
    reported_at: f64,
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn now() -> f64 {
    scope().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
}

fn post(reply: &Reply) {
    scope().post_message(&Uint8Array::from(&protocol::encode(reply)[..])).expect("a reply can be cloned");
}

impl Worker {
    fn schedule(&mut self) {
        if !std::mem::replace(&mut self.is_scheduled, true) {
            self.channel.port2().post_message(&JsValue::NULL).expect("null can be cloned");
        }
    }

    fn slice(&mut self) {
        self.is_scheduled = false;
        let start = now();
        let mut elapsed = 0.0;
        while self.host.is_busy() && elapsed < SLICE_MS {
            let before = elapsed;
            let did_step = self.host.work();
            elapsed = now() - start;
            if did_step {
                self.host.count_step(elapsed - before);
            }
        }
        if !self.host.is_busy() || start - self.reported_at > PROGRESS_MS {
            self.host.report().iter().for_each(post);
            self.reported_at = now();
        }
        if self.host.is_busy() {
            self.schedule();
        }
    }
}

/// The encoded cast of an encoded story and its packs. The site's build draws Home's covers from these.
#[wasm_bindgen]
pub fn cast(story: &[u8]) -> Vec<u8> {
    let (text, given, language): (String, Vec<Pack>, String) =
        protocol::decode(story).expect("the page is of this build");
    let scenario = Packs { given, language }.check(&text, &[]).expect("a bundled story is sound");
    protocol::encode(&Run::new(&scenario, 0, Vec::new()).cast())
}

/// Serves the page's orders, for as long as the worker lives.
#[wasm_bindgen]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Panicked(panic.to_string()))));
    let channel = MessageChannel::new().expect("workers have message channels");
    let port = channel.port1();
    let worker =
        Rc::new(RefCell::new(Worker { host: Host::default(), channel, is_scheduled: false, reported_at: 0.0 }));
    let working = Rc::clone(&worker);
    let on_slice = Closure::<dyn FnMut()>::new(move || working.borrow_mut().slice());
    port.set_onmessage(Some(on_slice.into_js_value().unchecked_ref()));
    let on_order = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let order: Order =
            protocol::decode(&Uint8Array::new(&event.data()).to_vec()).expect("the page is of this build");
        let mut worker = worker.borrow_mut();
        if !worker.host.is_busy() {
            worker.reported_at = now();
        }
        worker.host.obey(order);
        worker.schedule();
    });
    scope().set_onmessage(Some(on_order.into_js_value().unchecked_ref()));
}
