//! The names that the events of a story or a log have. A pattern that asks for any other can never match.

use indexmap::{IndexMap, IndexSet};
use unscripted_format::{Message, Reader};

use crate::model::Filter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Word {
    Action,
    Tag,
    Role,
}

#[derive(Default)]
pub(crate) struct Vocabulary {
    /// Each with its roles.
    actions: IndexMap<String, IndexSet<String>>,
    tags: IndexSet<String>,
    roles: IndexSet<String>,
}

impl Word {
    pub fn noun(self) -> &'static str {
        ["noun.action", "noun.tag", "noun.role"][self as usize]
    }
}

fn note(known: &mut IndexSet<String>, name: &str) -> bool {
    !known.contains(name) && known.insert(name.to_owned())
}

impl Vocabulary {
    pub fn add<'n>(&mut self, action: &str, tags: impl Iterator<Item = &'n str>, roles: impl Iterator<Item = &'n str>) {
        let at = self.actions.get_index_of(action);
        let at = at.unwrap_or_else(|| self.actions.insert_full(action.to_owned(), IndexSet::new()).0);
        tags.for_each(|tag| _ = note(&mut self.tags, tag));
        roles.filter(|role| note(&mut self.actions[at], role)).for_each(|role| _ = note(&mut self.roles, role));
    }

    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    fn has(&self, word: Word, name: &str) -> bool {
        match word {
            Word::Action => self.actions.contains_key(name),
            Word::Tag => self.tags.contains(name),
            Word::Role => self.roles.contains(name),
        }
    }

    /// The known name that an unknown one is most like.
    pub fn nearest(&self, word: Word, name: &str) -> Option<&str> {
        let known: Vec<&String> = match word {
            Word::Action => self.actions.keys().collect(),
            Word::Tag => self.tags.iter().collect(),
            Word::Role => self.roles.iter().collect(),
        };
        Reader::nearest(name, known.into_iter().map(String::as_str))
    }

    /// Such as "no action `stab`", with the likely cure. `actions` are those that the same entry asks for.
    pub fn lack(&self, word: Word, name: &str, actions: &[String]) -> Option<(Message, Option<Message>)> {
        if self.has(word, name) {
            let mut known = actions.iter().filter_map(|action| self.actions.get(action)).peekable();
            let is_astray = word == Word::Role && known.peek().is_some() && !known.any(|roles| roles.contains(name));
            return is_astray.then(|| {
                (say!("lack.role", name = name, actions = actions.iter().map(String::as_str).collect::<Vec<_>>()), None)
            });
        }
        let hint = match word {
            Word::Action if self.has(Word::Tag, name) => Some(say!("fix.is-a-tag", name = name)),
            Word::Tag if self.has(Word::Action, name) => Some(say!("fix.is-an-action", name = name)),
            _ => self.nearest(word, name).map(|meant| say!("fix.did-you-mean", nearest = meant)),
        };
        Some((say!("name.unknown", what = say!(word.noun()), name = name), hint))
    }

    /// Why no event can have fitted a filter, if a name is to blame.
    pub fn bar(&self, filter: &Filter) -> Option<(Message, Option<Message>)> {
        let is_met = filter.actions.iter().any(|action| self.has(Word::Action, action));
        let actions = filter.actions.iter().filter(|_| !is_met).map(|action| (Word::Action, action));
        let mut wanted = actions
            .chain(filter.tags.iter().map(|tag| (Word::Tag, tag)))
            .chain(filter.roles.iter().map(|(role, _)| (Word::Role, role)));
        wanted.find_map(|(word, name)| self.lack(word, name, &filter.actions))
    }

    /// A name in a filter that is known only with other capitals.
    pub fn slip(&self, filter: &Filter) -> Option<(Message, Option<Message>)> {
        let mut named = (filter.actions.iter().map(|action| (Word::Action, action)))
            .chain(filter.tags.iter().chain(&filter.not_tags).map(|tag| (Word::Tag, tag)))
            .chain(filter.roles.iter().map(|(role, _)| (Word::Role, role)));
        let is_like =
            |word, name: &str| self.nearest(word, name).is_some_and(|near| near.to_lowercase() == name.to_lowercase());
        let (word, name) = named.find(|&(word, name)| !self.has(word, name) && is_like(word, name))?;
        self.lack(word, name, &[])
    }
}
