//! A line as it is written out: capitals, articles, spaces and quotation marks.

use unscripted_format::capitalised;
use unscripted_format::limits::MAX_LINE_CHARS;

use crate::model::{CharacterId, Language};

pub(super) struct Draft<'l> {
    language: &'l Language,
    text: String,
    chars: usize,
    /// Whether the line begins a sentence, as a memory such as "hushed him" does not.
    is_sentence: bool,
    capital: bool,
    /// Where articles go, and whether each has a capital. They wait for the word that follows.
    articles: Vec<(usize, bool)>,
    /// Whether the last insertion came to nothing, and nothing but spaces has followed.
    is_gap: bool,
    /// Each whom the line has spoken of, and whether a verb is then plural.
    subjects: Vec<(Option<CharacterId>, bool)>,
    pub is_cut: bool,
}

impl<'l> Draft<'l> {
    pub fn new(language: &'l Language, is_sentence: bool) -> Self {
        Self {
            language,
            text: String::new(),
            chars: 0,
            is_sentence,
            capital: false,
            articles: Vec::new(),
            is_gap: false,
            subjects: Vec::new(),
            is_cut: false,
        }
    }

    pub fn capitalise(&mut self) {
        self.capital = true;
    }

    pub fn speak_of(&mut self, who: Option<CharacterId>, is_plural: bool) {
        self.subjects.retain(|&(other, _)| other != who);
        self.subjects.push((who, is_plural));
    }

    /// Whether a verb is plural after the word by which the line last spoke of someone, if it has.
    pub fn is_plural(&self, who: Option<CharacterId>) -> Option<bool> {
        self.subjects.iter().find(|&&(other, _)| other == who).map(|&(_, is_plural)| is_plural)
    }

    /// Call before an insertion, which gets a capital if it starts a sentence. The result is for [`Draft::inserted`].
    pub fn inserting(&mut self) -> usize {
        let follows_article = self.articles.last().is_some_and(|&(at, _)| self.text[at..].trim().is_empty());
        let unquoted = self.text.trim_end_matches(['“', '‘', '"', '(', '[', '«', '¿', '¡']);
        let before = unquoted.trim_end();
        let starts = match before {
            "" => self.is_sentence,
            _ if before.len() == unquoted.len() || before.ends_with("..") => false,
            _ if self
                .language
                .abbreviation_ending(before)
                .is_some_and(|short| short.starts_with(char::is_lowercase)) =>
            {
                false
            }
            // After `"Stop!"` the sentence may well go on.
            _ => {
                before.ends_with(['!', '?']) || before.trim_end_matches(['”', '’', '"', '\'', ')', ']']).ends_with('.')
            }
        };
        self.capital |= starts && !follows_article;
        self.chars
    }

    pub fn inserted(&mut self, before: usize) {
        self.is_gap |= self.chars == before;
    }

    /// Makes room for a mark that follows an empty insertion, and says whether the mark is still wanted.
    fn close_gap(&mut self, mark: char) -> bool {
        let kept = self.text.trim_end();
        if let Some(&(at, _)) = self.articles.last().filter(|&&(at, _)| at >= kept.len()) {
            self.text.truncate(at);
            return true;
        }
        let (length, is_wanted) = match (kept.chars().next_back(), mark) {
            (Some('('), ')') => (kept.len() - 1, false),
            (Some(',' | ';' | ':'), ',') => (self.text.len(), false),
            (Some(',' | ';' | ':'), _) => (kept.len() - 1, true),
            (Some('.' | '!' | '?'), _) if mark != ')' && self.capital => (self.text.len(), false),
            (None, _) if self.is_sentence => (0, false),
            _ => (kept.len(), true),
        };
        self.text.truncate(length);
        is_wanted
    }

    pub fn pluralise(&mut self) {
        if !self.is_gap {
            self.language.pluralise(&mut self.text);
            self.articles.retain(|&(at, _)| self.text.is_char_boundary(at));
        }
    }

    pub fn article(&mut self) {
        self.articles.push((self.text.len(), std::mem::take(&mut self.capital)));
        self.is_gap = false;
        self.count(2);
    }

    pub fn push(&mut self, text: &str) {
        let mut start = 0;
        self.text.reserve(text.len());
        for (at, c) in text.char_indices() {
            let is_mark =
                at == start && matches!(c, ',' | '.' | ';' | ':' | '!' | '?' | ')') && !text[at..].starts_with("..");
            if self.is_gap && is_mark && !self.close_gap(c) {
                start += 1;
                continue;
            }
            self.is_gap = self.is_gap && c.is_whitespace();
            let at_article = self.articles.last().is_some_and(|&(at, _)| at == self.text.len());
            let after_space = (self.text.is_empty() || self.text.ends_with(' ')) && !at_article;
            match c {
                _ if self.is_cut => return,
                ' ' | '\n' | '\t' if after_space => continue,
                '\n' | '\t' => self.text.push(' '),
                ',' | '.' if after_space && is_mark => {
                    self.text.pop();
                    self.text.push(c);
                }
                _ if self.capital && c.is_alphanumeric() && std::mem::take(&mut self.capital) => {
                    self.text.extend(c.to_uppercase())
                }
                _ => self.text.push(c),
            }
            self.count(1);
        }
    }

    fn count(&mut self, chars: usize) {
        self.chars += chars;
        self.is_cut |= self.chars > MAX_LINE_CHARS;
    }

    pub fn finish(mut self) -> String {
        for &(at, capital) in self.articles.iter().rev() {
            let article = self.language.article.before(&self.text[at..]);
            let article = if capital { capitalised(article) } else { article.to_owned() };
            self.text.insert_str(at, &article);
        }
        let text = curled(self.text.trim_end());
        if self.is_cut { cut(&text) } else { text }
    }
}

/// The text, shortened to fit a line, with a mark to show it.
pub(super) fn cut(text: &str) -> String {
    text.chars().take(MAX_LINE_CHARS - 1).chain(['…']).collect()
}

pub(super) fn curled(text: &str) -> String {
    // Every curved quotation mark starts with the last of these bytes.
    if !text.bytes().any(|byte| matches!(byte, b'"' | b'\'' | 0xE2)) {
        return text.to_owned();
    }
    let mut previous = ' ';
    let curl = |(at, c): (usize, char)| {
        // After a dash, a mark may also close speech that breaks off.
        let leads_in = || "—–-/:…".contains(previous) && text[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
        let opens = || previous.is_whitespace() || "([{“‘".contains(previous) || leads_in();
        previous = match c {
            '"' if opens() => '“',
            '"' => '”',
            '\'' if opens() => '‘',
            '\'' => '’',
            _ => c,
        };
        previous
    };
    let mut curled = String::with_capacity(text.len() + 8);
    curled.extend(text.char_indices().map(curl));
    // A mark that opens and is never closed is an apostrophe, as in "’tis".
    let (closed, rest) = curled.split_at(last_close(&curled).unwrap_or(0));
    closed.to_owned() + &rest.replace('‘', "’")
}

fn last_close(text: &str) -> Option<usize> {
    text.rmatch_indices('’')
        .find(|(at, mark)| !text[at + mark.len()..].starts_with(char::is_alphabetic))
        .map(|(at, _)| at)
}
