//! A line as it is written out: capitals, articles, spaces and quotation marks.

use super::Language;
use crate::limits::MAX_LINE_CHARS;

pub(super) struct Sheet<'l> {
    language: &'l Language,
    text: String,
    chars: usize,
    /// Whether the line begins a sentence, as a memory such as "hushed him" does not.
    is_sentence: bool,
    capital: bool,
    /// Where articles go, and whether each has a capital. They wait for the word that follows.
    articles: Vec<(usize, bool)>,
    pub is_cut: bool,
}

impl<'l> Sheet<'l> {
    pub fn new(language: &'l Language, is_sentence: bool) -> Self {
        Self {
            language,
            text: String::new(),
            chars: 0,
            is_sentence,
            capital: false,
            articles: Vec::new(),
            is_cut: false,
        }
    }

    pub fn capitalise(&mut self) {
        self.capital = true;
    }

    /// Call before an insertion, which gets a capital if it starts a sentence.
    pub fn inserting(&mut self) {
        let follows_article = self.articles.last().is_some_and(|&(at, _)| self.text[at..].trim().is_empty());
        let unquoted = self.text.trim_end_matches(['“', '‘', '"']);
        let before = unquoted.trim_end();
        let starts = match before {
            "" => self.is_sentence,
            _ if before.len() == unquoted.len() || before.ends_with("..") => false,
            // After `"Stop!"` the sentence may well go on.
            _ => before.ends_with(['!', '?']) || before.trim_end_matches(['”', '’', '"', '\'']).ends_with('.'),
        };
        self.capital |= starts && !follows_article;
    }

    pub fn article(&mut self) {
        self.articles.push((self.text.len(), std::mem::take(&mut self.capital)));
        self.count(2);
    }

    pub fn push(&mut self, text: &str) {
        for c in text.chars() {
            let at_article = self.articles.last().is_some_and(|&(at, _)| at == self.text.len());
            let after_space = (self.text.is_empty() || self.text.ends_with(' ')) && !at_article;
            match c {
                _ if self.is_cut => return,
                ' ' | '\n' | '\t' if after_space => continue,
                '\n' | '\t' => self.text.push(' '),
                // An insertion that came to nothing leaves its space behind.
                ',' | '.' if after_space && text.starts_with(c) && !text.starts_with("..") => {
                    self.text.pop();
                    self.text.push(c);
                }
                _ if c.is_alphanumeric() && std::mem::take(&mut self.capital) => self.text.extend(c.to_uppercase()),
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

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn curled(text: &str) -> String {
    let mut previous = ' ';
    let curl = |c: char| {
        let opens = previous.is_whitespace() || "([“‘".contains(previous);
        previous = match c {
            '"' if opens => '“',
            '"' => '”',
            '\'' if opens => '‘',
            '\'' => '’',
            _ => c,
        };
        previous
    };
    let curled: String = text.chars().map(curl).collect();
    // A mark that opens and is never closed is an apostrophe, as in "’tis".
    match curled.rfind('‘').filter(|&at| !closes(&curled[at..])) {
        Some(at) => format!("{}’{}", &curled[..at], &curled[at + '‘'.len_utf8()..]),
        None => curled,
    }
}

fn closes(text: &str) -> bool {
    text.match_indices('’').any(|(at, mark)| !text[at + mark.len()..].starts_with(char::is_alphabetic))
}
