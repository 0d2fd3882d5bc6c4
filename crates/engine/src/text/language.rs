//! The words that the engine itself puts in a story. They are data: see `languages/en.yaml`.

use indexmap::IndexMap;

use super::Typing;

/// The forms of a pronoun, named by those of *they*.
pub(crate) const FORMS: [&str; 5] = ["they", "them", "their", "theirs", "themself"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Language {
    pub code: String,
    pub right_to_left: bool,
    pub quotes: [String; 2],
    /// The first set is the default.
    pub pronouns: IndexMap<String, Pronouns>,
    pub article: Article,
    /// Without these, speech is written as in a script.
    pub speech: Option<Speech>,
    /// Words whose full stop does not end a sentence.
    pub abbreviations: Vec<String>,
    /// What follows a name to make it possessive.
    pub possessive: String,
    pub nobody: String,
    /// A failed attempt whose action has no text for it.
    pub attempt: String,
    /// Only the scenario's own words. [`Typing::of`] adds its language's.
    pub typing: Typing,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Pronouns {
    pub forms: [String; FORMS.len()],
    pub plural: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Article {
    pub usual: String,
    pub other: String,
    pub before: Vec<String>,
    pub except: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Speech {
    pub says: String,
    pub asks: String,
    pub says_to: String,
    pub asks_to: String,
}

impl Article {
    pub fn before(&self, text: &str) -> &str {
        let next = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let word = next.chars().take(20).collect::<String>().to_lowercase();
        let longest = |starts: &[String]| starts.iter().filter(|start| word.starts_with(*start)).map(String::len).max();
        if longest(&self.before) > longest(&self.except) { &self.other } else { &self.usual }
    }
}
