//! The page's end of a worker: sending orders with the packs that they need, and noticing when it has died.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use js_sys::{Function, Promise, Uint8Array};
use unscripted_protocol::{self as protocol, Command, Focus, Order, Reply};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ErrorEvent, Event, MessageEvent};

use crate::bundled;

/// Seconds without a word from a worker that has work, after which it is taken for dead.
const PATIENCE: u32 = 8;

thread_local! {
    /// It is compiled once, for every worker. The function fetches its second half, if the build has cut it in two.
    pub static MODULE: OnceCell<(JsValue, Function)> = const { OnceCell::new() };
}

/// What an order has to wait for.
enum Need {
    Pack(&'static unscripted_stories::Edition),
    Tools,
}

pub async fn fetch_tools() -> Option<JsValue> {
    let asked = MODULE.with(|module| module.get()?.1.call0(&JsValue::NULL).ok())?;
    JsFuture::from(asked.unchecked_into::<Promise>()).await.ok()
}

pub(super) struct Worker {
    outbox: Rc<RefCell<Outbox>>,
    hear: Rc<dyn Fn(Reply)>,
    sent: u32,
    is_done: bool,
    is_ended: bool,
    silence: u32,
    _handlers: [Closure<dyn FnMut(Event)>; 2],
}

#[derive(Default)]
struct Outbox {
    worker: Option<web_sys::Worker>,
    /// Orders keep their turn while the first of them waits.
    waiting: VecDeque<(u32, Command)>,
    /// The packs that the worker has.
    given: BTreeSet<String>,
    has_tools: bool,
}

impl Outbox {
    /// Posts orders until one lacks something, and gives that. If `must_go`, the first order goes without it.
    fn post(&mut self, mut must_go: bool) -> Option<Need> {
        loop {
            match &mut self.waiting.front_mut()?.1 {
                _ if self.has_tools => {}
                Command::Ask(question) if question.needs_tools() => return Some(Need::Tools),
                // The view cannot be fetched either, and says so. It looks again when it has been.
                Command::Look(focus) if must_go => *focus = Focus { length: focus.length, ..Focus::default() },
                Command::Look(focus) if focus.needs_tools() => return Some(Need::Tools),
                _ => {}
            }
            let (mut packs, missing) = self.waiting.front()?.1.story().map(bundled::packs).unwrap_or_default();
            if !std::mem::take(&mut must_go) && missing.is_some() {
                return missing.map(Need::Pack);
            }
            packs.retain(|(name, _)| self.given.insert(name.clone()));
            let (number, command) = self.waiting.pop_front()?;
            let order = Uint8Array::from(
                &protocol::encode(&Order { number, command, packs, language: crate::host::language() })[..],
            );
            self.worker.iter().for_each(|worker| worker.post_message(&order).expect("an order can be cloned"));
        }
    }
}

impl Worker {
    /// Its death is reported as a panic.
    pub fn start(hear: impl Fn(Reply) + 'static) -> Worker {
        let hear = Rc::new(hear);
        let (hear_message, hear_error) = (Rc::clone(&hear), Rc::clone(&hear));
        let on_message = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            let reply = protocol::decode(&Uint8Array::new(&event.unchecked_into::<MessageEvent>().data()).to_vec());
            hear_message(reply.unwrap_or_else(|error| Reply::Panicked(error.to_string())));
        });
        let on_error = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            event.prevent_default();
            hear_error(Reply::Panicked(event.dyn_ref().map_or_else(|| t!("notice.unloaded"), ErrorEvent::message)));
        });
        // One that could not be made is left to time out.
        let worker = crate::host::worker().ok();
        if let Some(worker) = &worker {
            worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
            worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
            MODULE.with(|module| _ = module.get().map(|(module, _)| worker.post_message(module)));
        }
        let outbox = Rc::new(RefCell::new(Outbox { worker, ..Outbox::default() }));
        Worker { outbox, hear, sent: 0, is_done: true, is_ended: false, silence: 0, _handlers: [on_message, on_error] }
    }

    /// Gives the order's number.
    pub fn send(&mut self, command: Command) -> u32 {
        self.sent += 1;
        self.is_done = false;
        let mut outbox = self.outbox.borrow_mut();
        outbox.waiting.push_back((self.sent, command));
        let mut missing = (outbox.waiting.len() == 1).then(|| outbox.post(false)).flatten();
        if missing.is_some() {
            let (outbox, hear) = (Rc::clone(&self.outbox), Rc::clone(&self.hear));
            leptos::task::spawn_local(async move {
                while let Some(need) = missing {
                    let (mut problem, mut must_go) = (None, false);
                    match need {
                        Need::Pack(pack) => problem = bundled::fetch(pack).await.err(),
                        Need::Tools => {
                            let tools = fetch_tools().await;
                            let Some(worker) = outbox.borrow().worker.clone() else { return };
                            let is_asked = matches!(outbox.borrow().waiting.front(), Some((_, Command::Ask(_))));
                            if tools.is_none() && is_asked {
                                return hear(Reply::Panicked(t!("notice.unloaded")));
                            }
                            (outbox.borrow_mut().has_tools, must_go) = (tools.is_some(), tools.is_none());
                            tools
                                .iter()
                                .filter(|tools| tools.is_object())
                                .for_each(|tools| _ = worker.post_message(tools));
                        }
                    }
                    missing = outbox.borrow_mut().post(must_go || problem.is_some());
                    problem.into_iter().for_each(|problem| hear(Reply::Unfetched(problem)));
                }
            });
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
        let is_excused = self.is_done || self.is_ended || !self.outbox.borrow().waiting.is_empty();
        self.silence = if is_excused { 0 } else { self.silence + 1 };
        self.silence == PATIENCE
    }

    pub fn end(&mut self) {
        if let Some(worker) = self.outbox.borrow_mut().worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.is_ended = true;
    }
}
