//! Everything in a story that a reader can see. Each line gets an id, and gives way to any translation that has that id.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;

use crate::keys::{self, MapInfo, Shape, Type};
use crate::tree::{Entry, Node, NodeKind, Span};

/// The translation that leaves a variant out.
const LEFT_OUT: &str = "~";
/// The keys whose text is not shown, or is part of the names by which events and inputs know people.
const UNREAD: [&str; 11] = [
    "story-tests",
    "story-translations",
    "story-told_in",
    "story-renamed",
    "typing-sets",
    "typing-spellings",
    "typing-sounds",
    "language-plurals",
    "archetype-given",
    "archetype-family",
    "town-name",
];

/// Something that a reader can see.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// It stays the same until the line is reworded, or moved to another action.
    pub id: String,
    /// As its author wrote it, with its placeholders.
    pub text: String,
    /// A name, a role or `narrator`. It is empty for a label, a name or the like.
    pub speaker: String,
    /// Where it is in the story, and when it is used.
    pub context: String,
}

/// A line as it is come upon.
pub struct Spot<'s> {
    pub id: &'s str,
    pub text: &'s str,
    /// The keys that lead to it, each with the map that has that key. A name has none.
    pub trail: &'s [(Rc<str>, Node)],
}

#[derive(Default)]
pub struct Lines {
    /// By id.
    translation: BTreeMap<Rc<str>, Node>,
    seen: BTreeSet<Rc<str>>,
    /// By where each is written.
    ids: BTreeMap<Span, Rc<str>>,
    rules: crc32fast::Hasher,
    /// Each character's name before and after a renaming. A line keeps the id that it had, and so its translation.
    recast: Vec<[String; 2]>,
    trail: Vec<(Rc<str>, Node)>,
    /// By the address of a type in the table of keys.
    shapes: BTreeMap<usize, Rc<[Shape<'static>]>>,
    /// If they are wanted as a list. That code is then no part of a program that never wants it.
    describe: Option<fn(Spot) -> Line>,
    pub listed: Vec<Line>,
}

impl Line {
    #[doc(hidden)]
    pub fn new(id: &str, text: &str, speaker: &str, context: &str) -> Line {
        Line { id: id.into(), text: text.into(), speaker: speaker.into(), context: context.into() }
    }

    fn described(Spot { id, text, trail }: Spot) -> Line {
        let keys = Vec::from_iter(trail.iter().map(|(key, _)| &**key));
        let conditions = trail.iter().skip(3).filter_map(|(_, map)| map.get("when"));
        let when = Vec::from_iter(conditions.flat_map(texts)).join(" and ");
        let context = match (keys.join("."), when.is_empty()) {
            (path, _) if path.is_empty() => {
                "a name or a word that may be put in a line, or shown as a label".to_owned()
            }
            (path, _) if path.ends_with(".phrases") || path == "talk.synonyms" => {
                format!("{path}: what might be typed; give as many as you like, with commas between")
            }
            (path, true) => path,
            (path, false) => format!("{path}, when {when}"),
        };
        Line::new(id, text, &speaker(&keys, trail).unwrap_or_default(), &context)
    }
}

fn texts(node: &Node) -> Vec<&str> {
    node.items().iter().filter_map(Node::text).collect()
}

fn speaker(keys: &[&str], trail: &[(Rc<str>, Node)]) -> Option<String> {
    let nearest = |keys: &[&str]| trail.iter().rev().find_map(|(_, map)| keys.iter().find_map(|key| map.get(key)));
    let has = |any: &[&str]| keys.iter().skip(2).any(|key| any.contains(key));
    Some(match keys {
        ["characters", name, "grammar", ..] => (*name).to_owned(),
        ["talk", "synonyms"] | ["lesson", ..] => return None,
        ["talk", ..] | ["advice", _, "accept" | "refuse" | "report", ..] => {
            trail[0].1.get("talk")?.get("with")?.text()?.to_owned()
        }
        _ if has(&["say"]) => match nearest(&["by", "speaker", "only"]) {
            Some(names) => texts(names).join(", "),
            None => (*texts(nearest(&["roles"])?).first()?).to_owned(),
        },
        ["grammar" | "facts" | "language", ..] => return None,
        _ if has(&["label", "title", "recalled", "motive"]) => return None,
        ["opening", ..] => "narrator".to_owned(),
        _ => has(&["text", "lines", "opening", "closing", "aside", "fails", "sound"]).then(|| "narrator".to_owned())?,
    })
}

/// Follows each name under `renamed` until it comes to a character.
fn recast(root: &Node) -> Vec<[String; 2]> {
    let Some(renamed) = root.get("renamed") else { return Vec::new() };
    let (entries, later) = (renamed.entries().unwrap_or_default(), |name: &str| renamed.get(name)?.text());
    let is_cast = |name: &&str| root.get("characters").is_some_and(|cast| cast.get(name).is_some());
    let now = |old: &str| std::iter::successors(later(old), |name| later(name)).take(entries.len()).find(is_cast);
    entries.iter().filter_map(|entry| Some([entry.key.to_string(), now(&entry.key)?.to_owned()])).collect()
}

impl Lines {
    /// One that keeps each line in `listed`.
    pub fn listing() -> Lines {
        Lines { describe: Some(Line::described), ..Lines::default() }
    }

    /// Takes translations from a map of them by id.
    pub fn translate_by(&mut self, entries: &[Entry]) {
        let given = entries.iter().filter(|entry| entry.value.text().is_some_and(|text| !text.is_empty()));
        self.translation.extend(given.map(|entry| (entry.key.clone(), entry.value.clone())));
    }

    /// A story's tree, with each line translated.
    pub fn story(&mut self, root: &Node) -> Node {
        self.recast = recast(root);
        self.keyed(root, keys::bare().map("story")).unwrap_or_else(|| root.clone())
    }

    /// The same, for the words that a language starts with.
    pub fn language(&mut self, words: &Node) -> Node {
        self.trail.push(("language".into(), words.clone()));
        let translated = self.keyed(words, keys::bare().map("language"));
        self.trail.clear();
        translated.unwrap_or_else(|| words.clone())
    }

    /// Text that the story shows and has no line for, such as a name.
    pub fn name(&mut self, text: String) -> String {
        let id = self.note("name", &text);
        self.translation.get(&id).and_then(Node::text).map_or(text, str::to_owned)
    }

    /// The id of the line that is written there.
    pub fn id_at(&self, span: Span) -> Option<&str> {
        self.ids.get(&span).map(|id| &**id)
    }

    /// The translations that no line has asked for.
    pub fn unused(&self) -> impl Iterator<Item = (&str, &Node)> {
        self.translation.iter().filter(|(id, _)| !self.seen.contains(*id)).map(|(id, node)| (&**id, node))
    }

    /// A checksum of all that is not a line, so it changes with any edit that could change what happens.
    pub fn rules(&self) -> u32 {
        self.rules.clone().finalize()
    }

    fn first_name<'n>(&'n self, name: &'n str) -> &'n str {
        self.recast.iter().find(|[_, new]| new == name).map_or(name, |[old, _]| old)
    }

    /// With one side of each renaming put for the other, wherever a placeholder starts with it.
    fn with_names<'t>(&self, text: &'t str, from: usize, to: usize) -> Cow<'t, str> {
        if self.recast.is_empty() {
            return text.into();
        }
        let parts = text.split('<').enumerate().map(|(at, part)| {
            let quoted = part.strip_prefix('`').and_then(|rest| rest.split_once('`'));
            let (name, rest) = quoted.unwrap_or_else(|| part.split_at(part.find(['>', '.', '?']).unwrap_or(0)));
            match self.recast.iter().find(|pair| at > 0 && pair[from] == name) {
                Some(pair) => format!("`{}`{rest}", pair[to]),
                None => part.to_owned(),
            }
        });
        Vec::from_iter(parts).join("<").into()
    }

    fn translated(&self, id: &str) -> Option<Node> {
        let mut told = self.translation.get(id)?.clone();
        if let NodeKind::Scalar { text, .. } = &mut told.kind
            && let Cow::Owned(renamed) = self.with_names(text, 0, 1)
        {
            *text = renamed.into();
        }
        Some(told)
    }

    /// Ways to type something are one line with commas in it, so that another language can have its own number of them.
    fn phrases(&mut self, node: &Node) -> Node {
        let owner = self.trail[1].0.clone();
        let id = self.note(&owner, &texts(node).join(", "));
        let Some(told) = self.translated(&id) else { return node.clone() };
        let phrases = told.text().unwrap_or_default().split(',').map(str::trim).filter(|phrase| !phrase.is_empty());
        let items = phrases.map(|text| Node {
            span: told.span,
            kind: NodeKind::Scalar { text: text.replace('`', "").into(), plain: false },
        });
        Node { span: told.span, kind: NodeKind::List { items: items.collect(), flow: false } }
    }

    /// Gives its id.
    fn note(&mut self, owner: &str, text: &str) -> Rc<str> {
        let (mut hash, mut plain) = (crc32fast::Hasher::new(), String::with_capacity(text.len()));
        for word in text.split_ascii_whitespace() {
            plain.extend([if plain.is_empty() { "" } else { " " }, word]);
        }
        // A line keeps its id when it is given a condition, or a line to go with it.
        let keys =
            self.trail.iter().map(|(key, _)| self.first_name(key)).filter(|key| !["text", "lines"].contains(key));
        let (first, owner) = (self.with_names(&plain, 1, 0).replace('`', ""), self.first_name(owner));
        keys.chain([&*first]).flat_map(|part| [part, "\n"]).for_each(|part| hash.update(part.as_bytes()));
        let stem: String = owner.chars().take(24).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
        let id: Rc<str> = format!("{stem}-{:08x}", hash.finalize()).into();
        if self.seen.insert(id.clone()) && !plain.is_empty() {
            self.listed
                .extend(self.describe.map(|describe| describe(Spot { id: &id, text: &plain, trail: &self.trail })));
        }
        id
    }

    /// `None` if it is left out.
    fn line(&mut self, node: &Node, text: &str) -> Option<Node> {
        let is_section =
            |key: &str| keys::bare().map("story").find(key).is_some_and(|key| matches!(key.kind, Type::Map(_)));
        let owner = self.trail[usize::from(self.trail.len() > 1 && is_section(&self.trail[0].0))].0.clone();
        // Each use of an alias has its own id, as it will once an editor has written it out. Until then the first's will do.
        let id = self.note(&owner, text);
        let first = self.ids.entry(node.span).or_insert_with(|| id.clone()).clone();
        let told = self.translated(&id).or_else(|| self.translated(&first)).unwrap_or_else(|| node.clone());
        self.ids.entry(told.span).or_insert(id);
        (told.span == node.span || told.text() != Some(LEFT_OUT)).then_some(told)
    }

    fn walk(&mut self, node: &Node, kind: &'static Type) -> Option<Node> {
        let shapes = self
            .shapes
            .entry(std::ptr::from_ref(kind).addr())
            .or_insert_with(|| keys::bare().shapes(kind).into())
            .clone();
        let key = |at: usize| self.trail.get(at).map_or("", |(key, _)| key);
        let (is_read, is_typed) = match [key(0), key(1), key(2)] {
            ["language", "numbers", ""] => (true, false),
            ["advice", _, "phrases"] | ["talk", "synonyms", ""] => (false, true),
            [top, ..] => {
                // Of an author's notes, only a lesson's are printed for others.
                let is_shown = |shape: &Shape| matches!(shape, Shape::Scalar(own) if *own == "text" || *own == "note" && top == "lesson");
                (shapes.iter().any(is_shown), false)
            }
        };
        match &node.kind {
            NodeKind::Scalar { text, .. } if is_read && !node.is_nothing() => return self.line(node, text),
            NodeKind::Scalar { text, .. } => [text, "\n"].iter().for_each(|part| self.rules.update(part.as_bytes())),
            NodeKind::List { items, .. } if is_typed && items.iter().all(|item| item.text().is_some()) => {
                return Some(self.phrases(node));
            }
            NodeKind::List { items, flow } => {
                let item =
                    shapes.iter().find_map(|shape| if let Shape::ListOf(item) = shape { Some(*item) } else { None });
                let kept: Rc<[Node]> = items.iter().filter_map(|own| self.walk(own, item.unwrap_or(kind))).collect();
                let is_left = !kept.is_empty() || items.is_empty();
                return is_left.then_some(Node { span: node.span, kind: NodeKind::List { items: kept, flow: *flow } });
            }
            NodeKind::Map { entries } => {
                let maps =
                    shapes.iter().filter_map(|shape| if let Shape::Keyed(map) = shape { Some(*map) } else { None });
                let each =
                    shapes.iter().find_map(|shape| if let Shape::MapOf(each) = shape { Some(*each) } else { None });
                return match (
                    each,
                    maps.min_by_key(|map| entries.iter().filter(|entry| map.find(&entry.key).is_none()).count()),
                ) {
                    (None, Some(map)) => self.keyed(node, map),
                    _ => self.entries(node, false, &|_| Some(each.unwrap_or(kind))),
                };
            }
            NodeKind::Empty => {}
        }
        Some(node.clone())
    }

    fn keyed(&mut self, node: &Node, map: &'static MapInfo) -> Option<Node> {
        let is_unread = |key: &str| UNREAD.iter().any(|own| own.split_once('-') == Some((&map.name, key)));
        let is_variant = ["variant", "paired_line"].contains(&&*map.name);
        self.entries(node, is_variant, &|key| map.find(key).filter(|_| !is_unread(key)).map(|key| &key.kind))
    }

    /// A variant goes with any of its lines. Anything else is left with an empty one.
    fn entries(&mut self, node: &Node, is_variant: bool, kind: &dyn Fn(&str) -> Option<&'static Type>) -> Option<Node> {
        let (mut entries, mut is_whole) = (node.entries()?.to_vec(), true);
        for Entry { key, value, .. } in &mut entries {
            let Some(kind) = kind(key) else { continue };
            self.rules.update(key.as_bytes());
            self.trail.push((key.clone(), node.clone()));
            let told = self.walk(value, kind);
            self.trail.pop();
            is_whole &= told.is_some();
            *value =
                told.unwrap_or(Node { span: value.span, kind: NodeKind::Scalar { text: "".into(), plain: false } });
        }
        (is_whole || !is_variant).then(|| node.with_entries(entries))
    }
}
