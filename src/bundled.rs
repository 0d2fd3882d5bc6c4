//! The bundled stories, which are fetched when they are needed, and the links that are made from them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use unscripted_format::Source;
use unscripted_link::{Fault, Link};
use unscripted_protocol::Pack;
use unscripted_stories::{EDITIONS, Edition, STARTER};

use crate::host;

thread_local! {
    /// By the edition's name. Every new story begins as the starter, so that is built in.
    static TEXTS: RefCell<BTreeMap<&'static str, &'static str>> = RefCell::new([("starter-1", STARTER)].into());
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
}

/// An edition never changes, so every build has it in the same place. Any server knows what to do with `.txt`.
pub fn path(edition: &Edition) -> String {
    format!("stories/{}.txt", edition.name)
}

/// The edition that links and bookmarks call by this name.
pub fn edition(name: &str) -> Option<&'static Edition> {
    EDITIONS.iter().find(|edition| edition.name == name)
}

/// Its text, if that has been fetched.
pub fn text(edition: &Edition) -> Option<&'static str> {
    TEXTS.with_borrow(|texts| texts.get(edition.name).copied())
}

pub fn keep(edition: &Edition, text: String) -> &'static str {
    let kept = TEXTS.with_borrow_mut(|texts| *texts.entry(edition.name).or_insert_with(|| text.leak()));
    ARRIVALS.with(ArcTrigger::notify);
    kept
}

/// Whatever the server answers with.
pub async fn fetch_text(address: &str) -> Option<String> {
    host::answer(host::text(address)).await.as_string()
}

/// The error is a sentence.
pub async fn fetch(edition: &Edition) -> Result<&'static str, String> {
    if let Some(text) = text(edition) {
        return Ok(text);
    }
    // A server or a network may answer with a page of its own, under any status.
    let text = fetch_text(&path(edition)).await.filter(|text| text.len() == edition.bytes);
    text.map(|text| keep(edition, text)).ok_or_else(|| t!("notice.unfetched", file = path(edition)))
}

/// A story of one's own may be a copy of any edition, and its links are short only if that one is here.
pub fn fetch_all() {
    EDITIONS.iter().for_each(|edition| leptos::task::spawn_local(async { _ = fetch(edition).await }));
}

/// Has an effect run again whenever an edition arrives.
pub fn track() {
    ARRIVALS.with(ArcTrigger::track);
}

fn fetched() -> impl Iterator<Item = (&'static str, &'static str)> {
    EDITIONS.iter().filter_map(|edition| Some((edition.name, text(edition)?)))
}

/// The name of the edition that has just this text.
pub fn name_of(text: &str) -> Option<&'static str> {
    fetched().find(|&(_, own)| own == text).map(|(name, _)| name)
}

pub fn encode(link: &Link) -> String {
    link.encode_with(fetched())
}

/// The link's edition has to have been fetched.
pub fn decode(fragment: &str) -> Result<Link, Fault> {
    Link::decode_with(fragment, fetched())
}

/// A story with those of its packs that have been fetched.
pub fn source(story: &str) -> Source {
    Source::new("", story).with_packs(|name| Some(Source::new(name, text(Edition::to_include(name)?)?)))
}

/// The packs that a story includes, and one that has yet to be fetched, which may include more.
pub fn packs(story: &str) -> (Vec<Pack>, Option<&'static Edition>) {
    let (mut packs, mut missing) = (Vec::new(), None);
    Source::new("", story).with_packs(|name| {
        let edition = Edition::to_include(name)?;
        missing = missing.or(text(edition).is_none().then_some(edition));
        packs.push((name.to_owned(), text(edition)?.to_owned()));
        Some(Source::new(name, text(edition)?))
    });
    (packs, missing)
}
