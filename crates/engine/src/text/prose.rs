//! Narration and speech, set as one line of prose.

use smallvec::SmallVec;
use unscripted_format::capitalised;
use unscripted_format::limits::MAX_LINE_CHARS;

use super::draft::{curled, cut};
use crate::model::{Language, VariantId, ends_in_initials};

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub prose: String,
    pub narration: String,
    pub speech: String,
    /// The end of the prose, if that is for the audience alone.
    pub aside: String,
    /// The variants that it is made from, and how many of the last of them are its aside's.
    pub said: SmallVec<[VariantId; 4]>,
    pub said_aside: u32,
}

impl Line {
    pub fn narrated(narration: String) -> Line {
        // It may have been put together from names, which are kept as they were typed.
        let narration = if narration.contains(['\'', '"']) { curled(&narration) } else { narration };
        Line { prose: narration.clone(), narration, ..Line::default() }
    }

    /// `holders` are in role order. A reply need not say whom it is to, and is said even if it ends in a question mark.
    pub fn compose(narration: String, speech: &str, holders: &[&str], is_reply: bool, language: &Language) -> Line {
        // Authors often type the marks that the prose is about to add.
        let bare = speech.strip_prefix('“').and_then(|rest| rest.strip_suffix('”')).filter(|bare| !bare.contains('“'));
        let speech = bare.unwrap_or(speech).to_owned();
        let Some(&speaker) = holders.first().filter(|_| !speech.is_empty()) else { return Line::narrated(narration) };
        let inner = nested(&speech);
        let [open, close] = &language.quotes;
        let first_named = holders.iter().filter_map(|name| Some((mention(&narration, name)?, *name))).min();
        let quoted = match &language.speech {
            _ if first_named.is_some_and(|(_, name)| name == speaker) => language.quoted(&inner),
            None => format!("{}: {open}{inner}{close}", curled(speaker)),
            Some(tags) => {
                let is_named = |name: &str| mention(&speech, name).or(mention(&narration, name)).is_some();
                let listener = holders.get(1).filter(|name| !is_reply && !is_named(name));
                let (first, rest) = first_sentence(&inner, language);
                let tag = match (first.ends_with('?') && !is_reply, listener) {
                    (true, Some(_)) => &tags.asks_to,
                    (true, None) => &tags.asks,
                    (false, Some(_)) => &tags.says_to,
                    (false, None) => &tags.says,
                };
                let parts = tag.split("{speaker}").map(|part| part.replace("{listener}", listener.unwrap_or(&"")));
                let tag = curled(&parts.collect::<Vec<_>>().join(speaker));
                let first = match first.strip_suffix('.') {
                    Some(stem) if tag.starts_with(',') && !stem.ends_with('.') && !ends_in_initials(first) => {
                        stem.into()
                    }
                    _ if tag.starts_with(',') => first.to_owned(),
                    Some(_) if ends_in_initials(first) => format!("{first},"),
                    Some(stem) if !stem.ends_with('.') => format!("{stem},"),
                    _ if first.ends_with(".’") => format!("{},’", first.trim_end_matches(".’")),
                    None if first.ends_with(char::is_alphanumeric) => format!("{first},"),
                    _ => first.to_owned(),
                };
                let gap = if tag.starts_with(',') { "" } else { " " };
                match rest {
                    "" => format!("{open}{first}{close}{gap}{tag}."),
                    _ => format!("{open}{first}{close}{gap}{tag}. {}", language.quoted(&capitalised(rest))),
                }
            }
        };
        let mut line = Line { prose: narration.clone(), narration, speech, ..Line::default() };
        append(&mut line.prose, &quoted);
        line
    }

    /// Drops the words that say who speaks, from a speech that goes on from the one before it.
    pub fn run_on(&mut self, language: &Language) {
        if self.narration.is_empty() && !self.speech.is_empty() && language.speech.is_some() {
            self.prose = language.quoted(&nested(&self.speech));
        }
    }

    pub fn add_aside(&mut self, aside: String) {
        append(&mut self.prose, &aside);
        self.aside = aside;
    }

    /// The prose as the characters have it. If it was too long for its aside, none of it is trusted to be.
    pub fn without_aside(&self) -> &str {
        self.prose.strip_suffix(&self.aside).unwrap_or_default().trim_end()
    }

    /// Adds what came of the action.
    pub fn add(&mut self, outcome: &str) {
        append(&mut self.prose, outcome);
        append(&mut self.narration, outcome);
    }
}

fn nested(speech: &str) -> String {
    speech.replace('“', "‘").replace('”', "’")
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
    if text.len() > MAX_LINE_CHARS && text.chars().count() > MAX_LINE_CHARS {
        *text = cut(text);
    }
}

/// Where a name first stands as a whole word.
fn mention(text: &str, name: &str) -> Option<usize> {
    let name = curled(name);
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    let mut places = text.match_indices(&name).map(|(at, _)| at);
    places.find(|&at| !text[..at].ends_with(is_letter) && !text[at + name.len()..].starts_with(is_letter))
}

/// Splits speech where "says Ruth" can go.
fn first_sentence<'s>(speech: &'s str, language: &Language) -> (&'s str, &'s str) {
    let before_quote = speech.find('‘').unwrap_or(speech.len());
    let mut gaps = speech[..before_quote].match_indices(' ').map(|(at, _)| (&speech[..at], &speech[at + 1..]));
    let split = gaps.find(|(first, rest)| {
        let word = first.rsplit(' ').next().unwrap_or_default().trim_end_matches('.');
        let is_short =
            word.chars().count() == 1 || ends_in_initials(first) || language.abbreviation_ending(first).is_some();
        let ends = first.ends_with(['!', '?']) || first.ends_with('.') && !first.ends_with("..") && !is_short;
        ends && !rest.starts_with(char::is_lowercase)
    });
    split.unwrap_or((speech, ""))
}
