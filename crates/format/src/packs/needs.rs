//! `needs`: what a pack asks of the story that includes it, with a sample of each thing.

use crate::document::emit::flow_child;
use crate::problem::Reader;
use crate::tree::{Entry, Node, Span};
use crate::value::Value;

/// A pack that is checked by itself is laid over its samples.
pub(super) fn with_samples(needs: &Node, pack: &Node, reader: &mut Reader) -> Node {
    if reader.entries(needs, &say!("noun.key", key = "needs")).is_empty() { pack.clone() } else { needs.under(pack) }
}

/// Reports at `entry` each need that a story does not meet. The sample then takes its place, so that this is said once.
pub(super) fn supplied(needs: &Node, story: &Node, entry: Span, reader: &mut Reader) -> Node {
    let cast = story.get("characters").and_then(Node::entries).unwrap_or_default();
    let lacking = needs.entries().unwrap_or_default().iter().filter_map(|section| {
        let (key, own) = (&*section.key, story.get(&section.key));
        let sample = |need: &Entry| flow_child(Some(&need.key), &Value::of(&need.value));
        match section.value.entries() {
            Some(stand_ins) if key == "characters" => {
                let is_short = cast.len() < stand_ins.len() && story.get("archetypes").is_none();
                if is_short {
                    reader.error(entry, say!("pack.needs-characters", needed = stand_ins.len(), count = cast.len()));
                }
                (is_short && cast.is_empty()).then(|| section.clone())
            }
            Some(_) => {
                let is_voiced = |name: &str| {
                    cast.iter().any(|one| one.value.get("grammar").is_some_and(|own| own.get(name).is_some()))
                };
                let has =
                    |name: &str| own.is_some_and(|own| own.get(name).is_some()) || key == "grammar" && is_voiced(name);
                let value = section.value.keeping(&|need| !has(&need.key));
                let unmet = value.entries().unwrap_or_default();
                for need in unmet {
                    let hint = say!("fix.supply-under", sample = sample(need));
                    reader.error(entry, say!("pack.needs-entry", name = need.key, section = key)).hint(hint);
                }
                (!unmet.is_empty()).then(|| Entry { value: value.clone(), ..section.clone() })
            }
            None if own.is_some() => None,
            None => {
                reader
                    .error(entry, say!("pack.needs-key", key = key))
                    .hint(say!("fix.supply", sample = sample(section)));
                Some(section.clone())
            }
        }
    });
    needs.with_entries(lacking.collect()).under(story)
}
