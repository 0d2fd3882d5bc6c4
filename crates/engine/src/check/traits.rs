//! `traits`: parts of a character that many share. They are merged into the characters before anything else is read.

use unscripted_format::limits::MAX_TRAIT_BYTES;
use unscripted_format::{Entry, Fields, Node, Sort};

use super::Checker;
use super::affect::OWN_KEYS;
use crate::model::CharacterId;

/// The trait that every character has.
pub(super) const EVERYONE: &str = "everyone";
/// The lists that are added together.
const JOINED: [&str; 4] = ["reactions", "tendencies", "counts_on", "past"];

/// Declares the traits, and gives the story's `characters` with each one's traits written out.
pub(super) fn with_traits(checker: &mut Checker, top: &Fields) -> Option<Node> {
    let traits = checker.file.entries_at(top, "traits");
    for entry in traits {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Trait, &entry.key, entry.key_span);
        checker.names.traits.insert(entry.key.to_string(), None);
        if let Some(node) = checker.file.some_fields(&entry.value, "character", &entry.key).get("traits") {
            checker.file.error(node.span, "trait.nested");
        }
    }
    let cast = top.get("characters").filter(|_| !traits.is_empty())?;
    let (mut merged, mut bytes) = (Vec::new(), 0);
    for (who, entry) in cast.entries()?.iter().enumerate() {
        let listed = entry.value.get("traits").map_or(&[][..], Node::items).iter().filter_map(Node::text);
        let own: Vec<usize> =
            [EVERYONE].into_iter().chain(listed).filter_map(|name| checker.names.traits.get_index_of(name)).collect();
        own.iter().for_each(|&at| _ = checker.names.traits[at].get_or_insert(CharacterId::new(who)));
        bytes += own.iter().map(|&at| traits[at].value.size()).sum::<usize>();
        if bytes > MAX_TRAIT_BYTES {
            checker.file.over_limit(entry.key_span, "noun.trait-bytes", MAX_TRAIT_BYTES, "MAX_TRAIT_BYTES");
            return None;
        }
        merged.push(Entry { value: merge(own.iter().map(|&at| &traits[at].value), &entry.value), ..entry.clone() });
    }
    Some(cast.with_entries(merged))
}

fn merge<'n>(traits: impl Iterator<Item = &'n Node>, own: &Node) -> Node {
    let blank = own.with_entries(Vec::new());
    let shared = traits
        .filter(|node| node.entries().is_some())
        .fold(blank.clone(), |below, above| below.under_joining(above, &JOINED));
    // Only some minds have a use for feelings and goals.
    let has_feelings = own.get("mind").or(shared.get("mind")).and_then(Node::text) == Some("affect");
    let shared = if has_feelings { shared } else { shared.without(&OWN_KEYS) };
    shared.under_joining(if own.is_nothing() { &blank } else { own }, &JOINED)
}

/// A character's traits, as bits.
pub(super) fn read_traits(checker: &mut Checker, sheet: &Fields) -> u128 {
    let mut bits = checker.names.traits.get_index_of(EVERYONE).map_or(0, |at| 1 << at);
    for (name, span) in checker.names_at(sheet, "traits", "noun.trait") {
        checker.mention(Sort::Trait, name, span);
        bits |= checker
            .file
            .find(name, span, "noun.trait", checker.names.traits.keys().map(String::as_str))
            .map_or(0, |at| 1 << at);
    }
    bits
}
