//! Effects that are named and reused, and `first_of`. With blocks, these are behaviour trees.

use std::rc::Rc;

use unscripted_format::limits::{MAX_FILE_BYTES, MAX_NESTING};
use unscripted_format::{Entry, Fields, Node, Sort, too_large};

use super::Checker;
use super::variants::Context;
use crate::model::Effect;

#[derive(Default)]
pub(super) struct Behaviours {
    known: Vec<Entry>,
    /// Those that are being written out.
    open: Vec<Rc<str>>,
    /// The levels of nesting that those add up to.
    depth: usize,
    /// The bytes that have been written out a second time, here or by `inherits`.
    expanded: usize,
}

pub(super) fn declare_behaviours(checker: &mut Checker, top: &Fields) -> Behaviours {
    let known = checker.file.entries_at(top, "behaviours");
    known.iter().for_each(|entry| checker.mention(Sort::Behaviour, &entry.key, entry.key_span));
    Behaviours { known: known.to_vec(), ..Behaviours::default() }
}

fn depth(node: &Node) -> usize {
    let inner = ["do", "first_of"].into_iter().filter_map(|key| node.get(key)).flat_map(Node::items);
    1 + inner.map(depth).max().unwrap_or(0)
}

impl Checker<'_> {
    /// Whether there is room to read a node once more.
    pub(super) fn may_expand(&mut self, node: &Node) -> bool {
        if self.behaviours.expanded > MAX_FILE_BYTES {
            return false;
        }
        self.behaviours.expanded += node.size();
        if self.behaviours.expanded > MAX_FILE_BYTES {
            let message = say!("limit.expanded", cause = too_large());
            self.file.error(node.span, message);
        }
        true
    }

    /// `{use: …}` or `{first_of: …}`, as a block.
    pub(super) fn behaviour(&mut self, node: &Node, context: &Context) -> Option<Effect> {
        let key = ["use", "first_of"].into_iter().find(|key| node.get(key).is_some())?;
        let inner = self.file.fields(node, key).get(key)?;
        let effects = if key == "use" { self.used(inner, context) } else { self.branches(inner, context) };
        Some(Effect::Block { when: Vec::new(), chance: None, effects, text: None, stops: false })
    }

    fn branches(&mut self, node: &Node, context: &Context) -> Vec<Effect> {
        let branches = self.effects(Some(node), context).into_iter().map(|branch| match branch {
            Effect::Block { when, chance, effects, text, .. } => {
                Effect::Block { when, chance, effects, text, stops: true }
            }
            lone => Effect::Block { when: Vec::new(), chance: None, effects: vec![lone], text: None, stops: true },
        });
        branches.collect()
    }

    fn used(&mut self, node: &Node, context: &Context) -> Vec<Effect> {
        let Some(name) = self.file.word(node, "wanted.behaviour") else { return Vec::new() };
        self.mention(Sort::Behaviour, name, node.span);
        let Behaviours { known, open, .. } = &self.behaviours;
        let Some(entry) = known.iter().find(|entry| &*entry.key == name).cloned() else {
            self.file.unknown(node.span, "noun.behaviour", name, known.iter().map(|entry| &*entry.key));
            return Vec::new();
        };
        let levels = entry.value.items().iter().map(depth).max().unwrap_or(1);
        if open.contains(&entry.key) {
            self.file.error(node.span, say!("behaviour.uses-itself", name = name));
        } else if self.behaviours.depth + levels > MAX_NESTING {
            self.file.error(node.span, say!("limit.behaviour-depth", limit = MAX_NESTING));
        } else if self.may_expand(&entry.value) {
            self.behaviours.open.push(entry.key);
            self.behaviours.depth += levels;
            let effects = self.effects(Some(&entry.value), context);
            self.behaviours.depth -= levels;
            self.behaviours.open.pop();
            return effects;
        }
        Vec::new()
    }
}
