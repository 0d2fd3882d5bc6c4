//! Including a part of a pack, by `only` and `without`.

use std::collections::BTreeSet;

use crate::fields::Fields;
use crate::problem::Reader;
use crate::tree::{Entry, Node};

/// The sections whose entries can be picked. State and grammar come along with whatever uses them.
const SECTIONS: [&str; 14] = [
    "characters",
    "actions",
    "endings",
    "happenings",
    "episodes",
    "advice",
    "plot",
    "directions",
    "triggers",
    "patterns",
    "policies",
    "measures",
    "scenes",
    "visits",
];

fn listed<'n>(node: &'n Node, key: &str) -> impl Iterator<Item = &'n str> {
    node.get(key).map_or(&[][..], Node::items).iter().filter_map(Node::text)
}

fn entries(node: &Node) -> &[Entry] {
    node.entries().unwrap_or_default()
}

/// Those that can be picked.
fn inner(section: &Entry) -> &[Entry] {
    if SECTIONS.contains(&&*section.key) { entries(&section.value) } else { &[] }
}

/// The words that pick an entry.
fn words(entry: &Entry) -> impl Iterator<Item = &str> {
    [&*entry.key].into_iter().chain(listed(&entry.value, "tags"))
}

pub(super) fn of(pack: &Node, fields: &Fields, reader: &mut Reader) -> Node {
    let mut known = BTreeSet::new();
    for section in entries(pack) {
        known.extend([&*section.key].into_iter().chain(inner(section).iter().flat_map(words)));
    }
    let [only, without] = ["only", "without"].map(|key| {
        let mut picked = BTreeSet::new();
        for item in reader.items_at(fields, key) {
            match reader.word(item, "wanted.name") {
                Some(word) if known.contains(word) => _ = picked.insert(word),
                Some(word) => reader.unknown(item.span, "noun.in-pack", word, known.iter().copied()),
                None => {}
            }
        }
        picked
    });
    let is_among = |entry: &Entry, picked: &BTreeSet<&str>| words(entry).any(|word| picked.contains(word));
    let picks_sections = entries(pack).iter().any(|section| only.contains(&*section.key));
    let sections = entries(pack).iter().filter_map(|section| {
        let is_narrowed = inner(section).iter().any(|entry| is_among(entry, &only));
        let is_picked = !picks_sections || is_narrowed || only.contains(&*section.key);
        let is_wanted = |entry: &Entry| !is_narrowed || is_among(entry, &only);
        let kept = kept(inner(section), &is_wanted, &|entry| is_among(entry, &without));
        let value = section.value.keeping(&|entry| inner(section).is_empty() || kept.contains(&*entry.key));
        (is_picked && !without.contains(&*section.key)).then(|| Entry { value, ..section.clone() })
    });
    pack.with_entries(sections.collect())
}

/// A reply stays if, and only if, something that expects it does. With no question it would become an ordinary action.
fn kept<'n>(
    all: &'n [Entry],
    is_wanted: &dyn Fn(&Entry) -> bool,
    is_barred: &dyn Fn(&Entry) -> bool,
) -> BTreeSet<&'n str> {
    let mut by_name = indexmap::IndexMap::new();
    by_name.extend(all.iter().map(|entry| (&*entry.key, entry)));
    let mut replies = BTreeSet::new();
    replies.extend(all.iter().flat_map(|entry| listed(&entry.value, "expects")));
    let mut open: Vec<&Entry> = all.iter().filter(|entry| is_wanted(entry) && !replies.contains(&*entry.key)).collect();
    let mut kept = BTreeSet::new();
    while let Some(entry) = open.pop() {
        if !is_barred(entry) && kept.insert(&*entry.key) {
            open.extend(listed(&entry.value, "expects").filter_map(|reply| by_name.get(reply).copied()));
        }
    }
    kept
}
