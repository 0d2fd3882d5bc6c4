//! *A* or *an*.

/// A line of the starts of words that take *an*, and a line of those that take *a*.
const ENGLISH: &str = include_str!("../../languages/en-articles.txt");
/// The letters whose names start with a vowel.
const LETTERS: &str = "aefhilmnorsx";
const ACCENTED_VOWELS: &str = "àáâãäåæāèéêëēìíîïīòóôõöøōœùúûüū";

#[derive(Clone, Debug, Default)]
pub(crate) struct Article {
    pub usual: String,
    pub other: String,
    pub before: Vec<String>,
    pub except: Vec<String>,
}

impl Article {
    /// A scenario's own lists come first. If they say nothing of the word, and the articles are English, its sound decides.
    pub fn before(&self, text: &str) -> &str {
        let next: String = text.trim_start_matches(|c: char| !c.is_alphanumeric()).chars().take(20).collect();
        let lower = next.to_lowercase();
        let [before, except] =
            [&self.before, &self.except].map(|starts| longest(&mut starts.iter().map(String::as_str), &lower));
        let is_other = match before.or(except) {
            None if self.usual == "a" && self.other == "an" => starts_with_vowel(&next),
            _ => before > except,
        };
        if is_other { &self.other } else { &self.usual }
    }
}

fn longest(starts: &mut dyn Iterator<Item = &str>, word: &str) -> Option<usize> {
    starts.filter(|start| word.starts_with(start)).map(str::len).max()
}

/// Whether it does when it is read aloud.
fn starts_with_vowel(text: &str) -> bool {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        // Eleven, eighteen thousand, and the year eighteen forty.
        let is_teen = (text.starts_with("11") || text.starts_with("18")) && (digits % 3 == 2 || digits == 4);
        return is_teen || text.starts_with('8');
    }
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let lower = format!("{}.", word.to_lowercase());
    let is_unsayable = word.len() <= 3 || !lower.chars().take(4).any(|c| "aeiouy".contains(c));
    if word.len() == 1 || is_unsayable && word.bytes().all(|c| c.is_ascii_uppercase()) {
        return lower.starts_with(|c| LETTERS.contains(c));
    }
    let mut lists =
        ENGLISH.lines().filter(|line| !line.starts_with('#')).map(|line| longest(&mut line.split(' '), &lower));
    lower.starts_with(|c| ACCENTED_VOWELS.contains(c)) || lists.next() > lists.next()
}
