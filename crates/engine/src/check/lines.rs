//! `translations`, `told_in` and `renamed`: telling a story in other words, and knowing it again after an edit.

use unscripted_format::{Entry, Fields, Node, is_language_tag, spaced};
use unscripted_reports::words::STAGE_PREFIX;

use super::Checker;
use super::language::is_right_to_left;
use crate::model::{Definition, Translation};

#[derive(Default)]
pub(super) struct Telling {
    pub is_translated: bool,
    /// A translation from outside the file, and its language if it says. It comes before any that the file has.
    pub po: Option<(Option<String>, Vec<Entry>)>,
    pub preferred: String,
}

/// The trees of a story and of its language's words as they are to be told, with the tag of any language that is not its own.
pub(super) fn translate(checker: &mut Checker, root: &Node, english: &Node) -> ([Node; 2], Option<String>) {
    let all = checker.file.section(root.get("translations"), "translations", (usize::MAX, ""));
    for Entry { key, key_span, value } in all {
        if !is_language_tag(key) {
            checker
                .file
                .error(*key_span, say!("language.bad-tag", found = format!("`{key}`")))
                .hint("fix.write-language-tag");
        }
        for entry in checker.file.entries(value, &say!("noun.key", key = key)) {
            checker.file.prose(&entry.value);
        }
    }
    let written = root.get("language").and_then(|own| own.get("code").unwrap_or(own).text()).unwrap_or("en");
    let chosen = match root.get("told_in").filter(|node| !node.is_nothing()) {
        Some(node) => {
            let tags = Vec::from_iter(all.iter().map(|entry| &*entry.key).chain([written]));
            checker.file.choice(node, "noun.translation", &tags).and_then(|at| all.get(at))
        }
        None => all.iter().find(|entry| *entry.key == checker.telling.preferred),
    };
    let own = chosen.map(|own| (Some(own.key.to_string()), own.value.entries().unwrap_or_default().to_vec()));
    let (tag, entries) = checker.telling.po.take().or(own).filter(|_| checker.telling.is_translated).unzip();
    checker.telling.is_translated = entries.is_some();
    checker.lines.translate_by(&entries.unwrap_or_default());
    ([checker.lines.story(root), checker.lines.language(english)], tag.flatten().filter(|tag| is_language_tag(tag)))
}

/// Adds what is known once every line has been read. `root` is the story as it was written.
pub(super) fn name_all(
    checker: &mut Checker,
    mut definition: Definition,
    root: &Node,
    tag: Option<String>,
) -> Definition {
    let (names, lines) = (&mut definition.names, &mut checker.lines);
    names.shown = names.characters.iter().map(|name| lines.name(name.clone())).collect();
    let things = names.things.list.iter().map(|thing| thing.name.clone());
    let words = names.words.iter().skip(names.things.list.len()).map(|word| lines.name(spaced(word)));
    names.spoken = things.chain(words).collect();
    definition.grammar.ids = std::mem::take(&mut checker.line_ids);

    let (mut stage, mut stale) = (Vec::new(), Vec::new());
    for (id, node) in lines.unused() {
        match id.strip_prefix(STAGE_PREFIX).zip(node.text()) {
            Some((key, text)) => stage.push((key.to_owned(), text.to_owned())),
            None => stale.push((node.span, id)),
        }
    }
    if let Some(&(span, id)) = stale.iter().min() {
        checker.file.warning(span, say!("po.unused", count = stale.len(), id = id));
    }
    let others =
        root.get("translations").and_then(Node::entries).unwrap_or_default().iter().map(|own| own.key.to_string());
    let languages = [definition.language.code.clone()].into_iter().chain(others).collect();
    definition.translation = Translation { is_on: checker.telling.is_translated, languages, stage };
    if let Some(tag) = tag {
        (definition.language.right_to_left, definition.language.code) = (is_right_to_left(&tag), tag);
    }
    definition.lineage.title = root.get("title").and_then(Node::text).unwrap_or_default().to_owned();
    definition.lineage.rules = lines.rules();
    definition
}

pub(super) fn read_renamed(checker: &mut Checker, top: &Fields) -> Vec<(String, String)> {
    let entries = checker.file.entries_at(top, "renamed").iter();
    entries
        .filter_map(|own| Some((own.key.to_string(), checker.file.word(&own.value, "wanted.name")?.to_owned())))
        .collect()
}
