//! The words that the engine itself puts in a story. They are data: see `languages/en.yaml`.

use indexmap::IndexMap;
use unscripted_format::capitalised;

use super::article::Article;
use super::typing::Typing;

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
    pub someone: String,
    pub and: String,
    /// The two answers to a life event that wants a played resident.
    pub accept: String,
    pub decline: String,
    /// The choice to play someone next, with `{name}` in it.
    pub go_on: String,
    /// The words for 0, 1, 2 and so on.
    pub numbers: Vec<String>,
    /// Endings of words, each with its plural. The empty one fits any.
    pub plurals: IndexMap<String, String>,
    /// What a tale calls the one who speaks it, and the one who is addressed.
    pub persons: [Option<Pronouns>; 2],
    /// A failed attempt whose action has no text for it.
    pub attempt: String,
    /// Only the scenario's own words.
    pub typing: Typing,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Pronouns {
    pub forms: [String; FORMS.len()],
    pub plural: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Speech {
    pub says: String,
    pub asks: String,
    pub says_to: String,
    pub asks_to: String,
}

impl Language {
    /// The entry of `abbreviations` that a text ends with, before a full stop.
    pub fn abbreviation_ending(&self, text: &str) -> Option<&str> {
        let word = last_word(text.strip_suffix('.')?);
        // "E.g." is still "e.g.", but "gen." is not "Gen.".
        let is_word =
            |short: &str| short == word || short.starts_with(char::is_lowercase) && capitalised(short) == word;
        self.abbreviations.iter().map(|short| short.trim_end_matches('.')).find(|short| is_word(short))
    }

    /// Speech in its marks, as a sentence by itself. Where a tag's comma goes outside them, so does the full stop.
    pub fn quoted(&self, speech: &str) -> String {
        let [open, close] = &self.quotes;
        if !self.speech.as_ref().is_some_and(|tags| tags.says.starts_with(',')) {
            return format!("{open}{speech}{close}");
        }
        let stem = speech.strip_suffix('.').filter(|stem| !stem.ends_with('.') && !ends_in_initials(speech));
        format!("{open}{}{close}.", stem.unwrap_or(speech))
    }

    /// "Ada, Bo and Cy".
    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            Some((last, others)) if !others.is_empty() => format!("{} {} {last}", others.join(", "), self.and),
            _ => items.concat(),
        }
    }

    /// Puts the last word of a text in the plural.
    pub fn pluralise(&self, text: &mut String) {
        let fitting = self.plurals.iter().filter(|(ending, _)| text.ends_with(ending.as_str()));
        if let Some((ending, plural)) = fitting.max_by_key(|(ending, _)| ending.len()) {
            text.replace_range(text.len() - ending.len().., plural);
        }
    }

    /// Whether a verb is plural after the name of someone who has these pronouns. Singular *they* is "Cy walks", but "they walk".
    pub fn is_plural_name(&self, name: &str, pronouns: &Pronouns) -> bool {
        pronouns.plural && (!std::ptr::eq(pronouns, &self.pronouns[0]) || name.eq_ignore_ascii_case("you"))
    }
}

fn last_word(text: &str) -> &str {
    text.rsplit(|c: char| !c.is_alphanumeric() && c != '.').next().unwrap_or_default()
}

/// Whether a text ends with letters that each have a full stop, as in "U.S." or "a.m.".
pub(crate) fn ends_in_initials(text: &str) -> bool {
    let is_letter = |part: &str| part.chars().count() == 1 && part.starts_with(char::is_alphabetic);
    text.strip_suffix('.').map(last_word).is_some_and(|word| word.contains('.') && word.split('.').all(is_letter))
}
