//! Reading an expression's text. There are no fixed tokens, because a name may have spaces in it.

use std::ops::Range;

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};
use unscripted_format::limits::MAX_NAME_CHARS;
use unscripted_format::{Message, Phrase};

/// What is wrong with an expression or a line of text, and at which of its bytes.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub at: Range<usize>,
    pub message: Message,
    pub hint: Option<Message>,
}

impl Mistake {
    pub fn new(at: Range<usize>, message: impl Phrase) -> Self {
        Self { at, message: message.message(), hint: None }
    }

    pub fn hint(self, hint: impl Phrase) -> Self {
        self.maybe_hint(Some(hint.message()))
    }

    pub fn maybe_hint(self, hint: Option<Message>) -> Self {
        Self { hint, ..self }
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric()
        || c == '_'
        || GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

pub(super) struct Cursor<'t> {
    pub text: &'t str,
    /// Always at the start of a token, or at the end.
    pub at: usize,
    /// The end of the last token.
    pub done: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str, from: usize) -> Self {
        let mut cursor = Self { text, at: from, done: from };
        cursor.advance(0);
        cursor
    }

    pub fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done = self.at + bytes;
        self.at = self.text.len() - self.text[self.done..].trim_start().len();
    }

    /// Takes a symbol or a whole word, if it is next.
    pub fn eat(&mut self, token: &str) -> bool {
        let Some(after) = self.rest().strip_prefix(token) else { return false };
        let whole = !(token.ends_with(is_word_char) && after.starts_with(is_word_char));
        if whole {
            self.advance(token.len());
        }
        whole
    }

    /// The next run of letters and digits, or else the next character.
    pub fn next_token(&self) -> Range<usize> {
        let rest = self.rest();
        let word = rest.len() - rest.trim_start_matches(is_word_char).len();
        self.at..self.at + word.max(rest.chars().next().map_or(0, char::len_utf8))
    }

    /// The longest name that is `known` and starts here.
    pub fn known_name(&self, known: impl Fn(&str) -> bool) -> Option<&'t str> {
        let rest = self.rest();
        let ends = rest.char_indices().take(MAX_NAME_CHARS).map(|(at, c)| (at + c.len_utf8(), c));
        ends.filter(|&(end, c)| !(is_word_char(c) && rest[end..].starts_with(is_word_char)))
            .map(|(end, _)| &rest[..end])
            .filter(|name| known(name))
            .last()
    }

    /// Takes a name: one in backticks, or the longest that is `known`, or failing those the next word.
    pub fn name(&mut self, known: impl Fn(&str) -> bool) -> Option<(&'t str, Range<usize>)> {
        let (rest, start) = (self.rest(), self.at);
        let (name, length) = match rest.strip_prefix('`') {
            Some(quoted) => quoted.split_once('`').map(|(name, _)| (name, name.len() + 2))?,
            None => {
                let word = || rest.starts_with(is_word_char).then(|| &self.text[self.next_token()]);
                self.known_name(known).or_else(word).map(|name| (name, name.len()))?
            }
        };
        self.advance(length);
        Some((name, start..start + length))
    }

    /// The complaint that something else was `expected` here.
    pub fn unexpected(&self, expected: impl Phrase) -> Mistake {
        let at = self.next_token();
        let found = &self.text[at.clone()];
        let hint = match found {
            "" => return Mistake::new(at, say!("expression.stops", expected = expected.message())),
            "“" | "”" | "‘" | "’" | "„" => {
                let message = "expression.curly-quote";
                return Mistake::new(at, message).hint(say!("fix.straight-quotes"));
            }
            "\"" | "'" => Some("fix.no-quotes"),
            "=" => Some("fix.write-equals"),
            "&" => Some("fix.write-and"),
            "|" => Some("fix.write-or"),
            "!" => Some("fix.write-not"),
            "≤" | "≥" | "≠" => Some("fix.write-comparison"),
            "−" | "–" | "—" => Some("fix.plain-minus"),
            "%" => Some("fix.write-share"),
            "," => Some("fix.list-several"),
            "`" => Some("fix.close-backticks"),
            _ => None,
        };
        Mistake::new(at, say!("expression.unexpected", expected = expected.message(), found = found))
            .maybe_hint(hint.map(|hint| say!(hint)))
    }
}
