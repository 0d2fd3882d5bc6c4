//! Whom advice is about. "Play with her" is no advice to befriend someone if the name after it is the wrong one.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::pattern::Set;
use super::reader::WordReader;
use super::words::{Word, plain};
use crate::model::{CharacterId, Definition, Expr, Piece, Type};

/// The forms of a pronoun that can be an object or own one.
const OBJECTS: [usize; 2] = [1, 2];

pub(super) struct Whom {
    asker: Option<usize>,
    /// By kind, the others whom its label, phrases or narration name.
    named: Vec<BTreeSet<usize>>,
    /// Those whose side some advice takes, and the rest of those who are named.
    befriended: BTreeSet<usize>,
    confronted: BTreeSet<usize>,
    /// Each pronoun, with those whose it is. A plural one also stands for whoever is confronted.
    pronouns: Vec<(String, Vec<usize>, bool)>,
    siding: Rc<Set>,
    topics: Rc<Set>,
    articles: Rc<Set>,
    you: Rc<Set>,
    people: Rc<Set>,
    fillers: Rc<Set>,
}

impl Whom {
    /// `phrases` has each kind's, as they were written and as they are read.
    pub fn new(definition: &Definition, reader: &WordReader, phrases: &[Vec<(&String, Vec<Word>)>]) -> Whom {
        let asker = definition.talk.as_ref().map(|talk| talk.with.index());
        let [siding, topics, articles, you, people, fillers] =
            ["siding", "topics", "articles", "you", "people", "fillers"].map(|name| reader.sets.get(name));
        let (mut named, mut befriended) = (Vec::new(), BTreeSet::new());
        for (advice, phrases) in definition.advice.iter().zip(phrases) {
            let narrated =
                advice.script.text.0.iter().flat_map(|variant| variant.pieces()).filter_map(|piece| match piece {
                    Piece::Value(Expr::Constant(who), Type::Character) => Some(CharacterId::from_value(*who)?.index()),
                    _ => None,
                });
            let mut own: BTreeSet<usize> = narrated.collect();
            for (text, words) in phrases {
                for pair in words.windows(2) {
                    // Its capital tells a name from a word that is spelt like it.
                    let who = pair[1].person.filter(|&who| text.contains(&definition.names.characters[who]));
                    own.extend(who);
                    befriended.extend(who.filter(|_| siding.has_any(&pair[0]) && !pair[0].is_negated));
                }
            }
            own.retain(|&who| Some(who) != asker);
            named.push(own);
        }
        let confronted = named.iter().flatten().copied().filter(|who| !befriended.contains(who)).collect();
        let pronouns = definition.language.pronouns.values().enumerate().flat_map(|(at, set)| {
            let owners = definition.characters.iter().enumerate().filter(|(_, character)| character.pronouns == at);
            let owners: Vec<usize> = owners.map(|(who, _)| who).collect();
            OBJECTS.map(|form| (plain(&set.forms[form]), owners.clone(), set.plural))
        });
        let pronouns = pronouns.filter(|(text, ..)| !articles.has(&reader.sets.lexicon.word(text))).collect();
        Whom { asker, named, befriended, confronted, pronouns, siding, topics, articles, you, people, fillers }
    }

    /// Whether it is a character's name, or a pronoun that could stand for one.
    pub fn is_slot(&self, word: &Word) -> bool {
        word.person.is_some() || self.pronouns.iter().any(|(text, ..)| *text == word.text)
    }

    pub fn is_asker(&self, word: &Word) -> bool {
        word.person.is_some() && word.person == self.asker
    }

    fn suits(&self, kind: usize, who: usize, is_sided: bool) -> bool {
        let named = &self.named[kind];
        let befriends = named.iter().any(|who| self.befriended.contains(who));
        match is_sided {
            _ if Some(who) == self.asker => false,
            true => !self.confronted.contains(&who) && (!befriends || named.contains(&who)),
            false if named.is_empty() => self.confronted.is_empty() || self.confronted.contains(&who),
            false => named.contains(&who),
        }
    }

    /// Whether the first person in a phrase's clause, and the first from its `start` on, are those whom this kind of advice
    /// can be about. `taken` are the phrase's words, and `has_slot` says whether it is about a character.
    pub fn agrees(&self, kind: usize, words: &[Word], start: usize, taken: &[usize], has_slot: bool) -> bool {
        let clause = words[..start].iter().rposition(|word| word.is_break() || self.topics.has(word)).unwrap_or(0) + 1;
        [clause, start.max(1)].into_iter().all(|from| self.first_agrees(kind, words, from, taken, has_slot))
    }

    fn first_agrees(&self, kind: usize, words: &[Word], from: usize, taken: &[usize], has_slot: bool) -> bool {
        // After a person in the phrase itself, another counts only as in "a friend to her".
        let mut own = None;
        for (at, word) in words.iter().enumerate().skip(from) {
            let last = words[..at].iter().rfind(|word| !self.articles.has(word)).unwrap_or(word);
            let is_past = own.is_some_and(|own| at > own + 2);
            if word.is_break() || is_past || self.topics.has(word) && !taken.contains(&at) {
                break;
            }
            let is_person = self.people.has_any(word) || self.you.has(word);
            if taken.contains(&at) {
                own = own.or(self.people.has_any(word).then_some(at));
            } else if own.is_some() && !self.fillers.has(last) {
            } else if self.is_slot(word) {
                let is_sided = self.siding.has_any(last) && !word.is_negated;
                let suits = |&who: &usize| self.suits(kind, who, is_sided);
                let mut meant = self.pronouns.iter().filter(|(text, ..)| *text == word.text);
                let is_anyone = self.confronted.is_empty();
                let stands = |(_, owners, is_plural): &(String, Vec<usize>, bool)| {
                    owners.iter().any(suits) || *is_plural && (is_anyone || self.confronted.iter().any(suits))
                };
                // "Her" may be the one who asks, before the person of the phrase: "tell her teacher".
                let is_owner = taken.contains(&(at + 1)) && self.people.has_any(&words[at + 1]);
                if word.person.is_some() || !is_owner {
                    return word.person.as_ref().map_or_else(|| meant.any(stands), suits);
                }
            } else if is_person && own.is_none() && (has_slot || !self.you.has(word)) {
                return false;
            }
        }
        true
    }
}
