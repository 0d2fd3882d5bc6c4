//! What may be a name, and references to characters.

use unscripted_format::{Fields, Node, Phrase, Sort, Span, Spelling, capitalised, spaced};

use super::Checker;
use super::expr::KEYWORDS;
use crate::model::{ActionId, ArchetypeId, CharacterId, DeedId};

impl Checker<'_> {
    /// Reports a name that expressions and paths could not refer to.
    pub(super) fn check_name(&mut self, name: &str, span: Span, what: &str) {
        if KEYWORDS.contains(&name) {
            let message = say!("name.keyword", name = name, what = what.message());
            self.file.error(span, message);
        }
        self.file.check_spelling(name, span);
    }

    pub(super) fn character(&mut self, name: &str, span: Span) -> Option<CharacterId> {
        self.mention(Sort::Character, name, span);
        let cast = &self.names.characters;
        let found = cast.get_index_of(name).map(CharacterId::new);
        // With no cast at all, that has been reported.
        if found.is_none() && (!cast.is_empty() || self.names.population.has_archetypes) {
            self.file.unknown(span, "noun.character", name, cast.iter().map(String::as_str));
        }
        found
    }

    pub(super) fn some_characters(&mut self, node: &Node) -> Vec<CharacterId> {
        let names = self.file.distinct_names(node, "noun.character");
        names.into_iter().filter_map(|(name, span)| self.character(name, span)).collect()
    }

    pub(crate) fn other_character(&mut self, who: CharacterId, name: &str, span: Span) -> Option<CharacterId> {
        let other = self.character(name, span)?;
        if other == who {
            self.file.error(span, say!("pair.same-character", name = name));
        }
        Some(other).filter(|&other| other != who)
    }

    pub(super) fn optional_prose(&mut self, fields: &Fields, key: &str) -> String {
        fields.get(key).and_then(|node| self.note(node)).unwrap_or_default()
    }

    /// Text that has no brackets of its own, in which a character's name follows a renaming.
    pub(super) fn note(&mut self, node: &Node) -> Option<String> {
        let text = self.file.prose(node)?;
        text.char_indices().for_each(|(at, _)| self.mentions.note_word(text, at, Spelling::InNote));
        self.mentions.settle(node.span);
        // Authors write `<Ada>` here as they do in a line.
        let names = self.names.characters.iter().filter(|_| text.contains('<'));
        Some(
            names
                .fold(text.to_owned(), |text, name| text.replace(&format!("<{name}>"), &self.lines.name(name.clone()))),
        )
    }

    pub(super) fn deed_named(&mut self, name: &str, span: Span) -> Option<DeedId> {
        self.mention(Sort::Action, name, span);
        let found = self.names.deeds.get_index_of(name).map(DeedId::new);
        if found.is_none() {
            self.file.unknown(span, "noun.deed", name, self.names.deeds.iter().map(String::as_str));
        }
        found
    }

    pub(super) fn kind_named(&mut self, name: &str, span: Span) -> Option<ArchetypeId> {
        self.mention(Sort::Word, name, span);
        let known: Vec<String> = self.names.population.kinds.keys().cloned().collect();
        self.file.find(name, span, "noun.archetype", known.iter().map(String::as_str)).map(ArchetypeId::new)
    }

    /// The text under `key`, or else a `name` made readable.
    pub(super) fn label(&mut self, fields: &Fields, key: &str, name: &str) -> String {
        let given = fields.get(key).and_then(|node| self.note(node)).filter(|label| !label.is_empty());
        given.unwrap_or_else(|| self.lines.name(capitalised(&spaced(name))))
    }

    /// One plain text, or a list of them.
    pub(super) fn notes(&mut self, fields: &Fields, key: &str) -> Vec<String> {
        self.file.items_at(fields, key).iter().filter_map(|item| self.note(item)).collect()
    }

    /// Names under a key, none of them twice, of which there need not be any.
    pub(super) fn names_at<'n>(&mut self, fields: &Fields<'n>, key: &str, what: &str) -> Vec<(&'n str, Span)> {
        let listed = fields.get(key).filter(|node| !node.items().is_empty());
        listed.map_or_else(Vec::new, |node| self.file.distinct_names(node, what))
    }

    pub(super) fn tags(&mut self, fields: &Fields) -> Vec<String> {
        let tags = self.names_at(fields, "tags", "noun.tag").into_iter();
        tags.inspect(|&(tag, span)| self.mention(Sort::Action, tag, span)).map(|(tag, _)| tag.to_owned()).collect()
    }

    pub(super) fn action_named(&mut self, name: &str, span: Span) -> Option<ActionId> {
        self.mention(Sort::Action, name, span);
        let found = self.names.actions.get_index_of(name).map(ActionId::new);
        if found.is_none() {
            self.file.unknown(span, "noun.action", name, self.names.actions.keys().map(String::as_str));
        }
        found
    }

    pub(super) fn action_in(&mut self, node: &Node) -> Option<ActionId> {
        self.file.word(node, "wanted.action").and_then(|name| self.action_named(name, node.span))
    }

    pub(super) fn declare_word(&mut self, sort: Sort, word: &str, span: Span) -> usize {
        self.mention(sort, word, span);
        if KEYWORDS.contains(&word) {
            self.check_name(word, span, "noun.word");
        }
        self.names.words.insert_full(word.to_owned()).0
    }
}
