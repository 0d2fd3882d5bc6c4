//! Where the caret is among a file's keys. It goes by indentation and brackets, as the text is often only half typed.

use unscripted_format::document::{Key, Path};

#[derive(Debug, PartialEq)]
pub struct Caret<'t> {
    pub path: Path,
    /// As much of a value as has been typed.
    pub typed: &'t str,
    /// Whether a key of what is at the path could start here.
    pub takes_key: bool,
    /// Whether it could only be a key.
    pub is_in_map: bool,
}

/// A map or a list that has not yet ended.
struct Level {
    /// Nothing if it is in brackets.
    indent: Option<usize>,
    /// Nothing between two entries of a map.
    step: Option<Key>,
}

struct Scanner<'f> {
    levels: Vec<Level>,
    /// Whether the latest key or item has a value, which any line that is indented more goes on with.
    has_value: bool,
    found: &'f mut dyn FnMut(&[Key], &str),
}

/// A key at the start of some text, and what follows its colon.
fn key_of(text: &str, is_in_brackets: bool) -> Option<(&str, &str)> {
    let end = match text.chars().next()? {
        '[' | '{' | '#' => return None,
        quote @ ('"' | '\'') => text[1..].find(quote)? + 2,
        _ if is_in_brackets => text.find([':', ',', ']', '}'])?,
        _ => text.find(": ").or(text.strip_suffix(':').map(str::len))?,
    };
    let rest = text[end..].strip_prefix(':').filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
    Some((text[..end].trim_matches(['"', '\'', ' ']), rest.trim_start()))
}

/// The length of a value in brackets. As for the checker, a comma in round brackets does not end it.
fn value_length(text: &str) -> usize {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''));
    let (mut depth, mut is_quoted) = (0, false);
    let end = text.find(|letter| {
        match letter {
            _ if Some(letter) == quote => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            _ => return depth == 0 && matches!(letter, ',' | ']' | '}'),
        }
        false
    });
    end.unwrap_or(text.len())
}

impl Scanner<'_> {
    fn path(&self) -> Path {
        self.levels.iter().filter_map(|level| level.step.clone()).collect()
    }

    fn is_in_brackets(&self) -> bool {
        self.levels.last().is_some_and(|level| level.indent.is_none())
    }

    /// Goes on to the next item of the list at this indentation, or to the gap before the next key of the map.
    fn advance(&mut self, indent: Option<usize>, is_item: bool) {
        match self.levels.last_mut().filter(|level| level.indent == indent) {
            Some(Level { step: Some(Key::Index(at)), .. }) => *at += 1,
            Some(level) if !is_item => level.step = None,
            _ => self.levels.push(Level { indent, step: is_item.then_some(Key::Index(0)) }),
        }
    }

    fn take_key(&mut self, key: &str) {
        let path = self.path();
        (self.found)(&path, key);
        self.levels.last_mut().into_iter().for_each(|level| level.step = Some(key.into()));
    }

    /// Gives the value that the line ends in, and whether a key could stand there.
    fn line<'t>(&mut self, line: &'t str) -> (&'t str, bool) {
        let mut rest = line.trim_start();
        let (indent, is_item) = (line.len() - rest.len(), |text: &str| text == "-" || text.starts_with("- "));
        if self.has_value && self.levels.iter().rev().find_map(|level| level.indent).is_some_and(|own| own < indent) {
            return if self.is_in_brackets() { self.brackets(rest) } else { (line, false) };
        }
        let has_ended = |level: &mut Level| {
            let is_list = matches!(level.step, Some(Key::Index(_)));
            level.indent.is_none_or(|own| own > indent || own == indent && is_list && !is_item(rest))
        };
        while self.levels.pop_if(has_ended).is_some() {}
        while is_item(rest) {
            self.advance(Some(line.len() - rest.len()), true);
            rest = rest[1..].trim_start();
        }
        let (column, entry) = (Some(line.len() - rest.len()), key_of(rest, false));
        if entry.is_some() || self.levels.last().is_none_or(|level| level.indent == column) {
            self.advance(column, false);
        }
        if let Some((key, value)) = entry {
            self.take_key(key);
            rest = value;
        }
        // An anchor names a value, and is no part of it.
        if rest.starts_with('&') {
            rest = rest.split_once(' ').map_or("", |(_, value)| value);
        }
        self.has_value = !rest.is_empty() && !rest.starts_with('#');
        if rest.starts_with(['[', '{']) { self.brackets(rest) } else { (rest, entry.is_none() && rest.is_empty()) }
    }

    fn brackets<'t>(&mut self, mut rest: &'t str) -> (&'t str, bool) {
        loop {
            rest = rest.trim_start();
            let wants_key = self.levels.last().is_some_and(|level| level.step.is_none());
            match rest.chars().next() {
                Some(open @ ('[' | '{')) => {
                    self.levels.push(Level { indent: None, step: (open == '[').then_some(Key::Index(0)) })
                }
                _ if !self.is_in_brackets() => return ("#", false),
                None | Some('#') => return (rest, wants_key && rest.is_empty()),
                Some(']' | '}') => _ = self.levels.pop(),
                Some(',') => self.advance(None, false),
                _ => {
                    match key_of(rest, true).filter(|_| wants_key) {
                        Some((key, value)) => {
                            self.take_key(key);
                            rest = value;
                        }
                        None if value_length(rest) == rest.len() => return (rest, false),
                        None => rest = &rest[value_length(rest)..],
                    }
                    continue;
                }
            }
            rest = &rest[1..];
        }
    }
}

/// The place at the end of some text. `found` is told of each key on the way, with the path of its map.
pub fn scan<'t>(text: &'t str, found: &mut dyn FnMut(&[Key], &str)) -> Caret<'t> {
    let mut scanner = Scanner { levels: Vec::new(), has_value: false, found };
    let (above, last) = text.rsplit_once('\n').unwrap_or(("", text));
    for line in above.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#')) {
        scanner.line(line);
    }
    let (typed, takes_key) = scanner.line(last);
    let is_in_map = scanner.levels.last().is_some_and(|level| level.step.is_none());
    Caret { path: scanner.path(), typed, takes_key, is_in_map }
}

#[cfg(test)]
mod tests {
    use unscripted_format::document::{Document, Value};

    use super::*;

    #[test]
    fn every_key_of_the_bundled_stories_is_found_where_the_parser_has_it() {
        for (name, text) in unscripted_stories::editions() {
            let (document, mut count) = (Document::parse(text).unwrap(), 0);
            scan(document.text(), &mut |path, key| {
                let entries = document.value().at(path).entries();
                assert!(entries.iter().any(|(other, _)| other == key), "{name}: {key} in {path:?}");
                count += 1;
            });
            fn keys(value: &Value) -> usize {
                match value {
                    Value::List(items) => items.iter().map(keys).sum(),
                    _ => value.entries().iter().map(|(_, entry)| 1 + keys(entry)).sum(),
                }
            }
            assert_eq!(count, keys(document.value()), "{name}");
        }
    }

    #[test]
    fn any_start_of_a_file_has_a_place() {
        let text = "é: &x\n- - {'a': [f(b, c), \"]\", {d: é}], e: >-\n}}]\n  - ? ,\n\t-\n&y\n'";
        text.char_indices().for_each(|(end, _)| {
            assert!(text[..end].ends_with(scan(&text[..end], &mut |_, _| {}).typed.trim_matches('#')))
        });
    }
}
