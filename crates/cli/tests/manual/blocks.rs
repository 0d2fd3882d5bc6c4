//! Reading a page's fenced blocks.

pub enum Piece<'t> {
    Prose(&'t str),
    Block(Block<'t>),
}

pub struct Block<'t> {
    pub line: usize,
    pub language: &'t str,
    pub opening: &'t str,
    pub body: String,
    pub closing: &'t str,
}

impl Block<'_> {
    pub fn has(&self, flag: &str) -> bool {
        self.opening.split_whitespace().any(|word| word == flag)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.opening.split_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }
}

/// What follows the marks, if the line is a fence. One may be inside a list or a quotation.
fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '>']);
    line.strip_prefix("```").or(line.strip_prefix("~~~"))
}

pub fn pieces(page: &str) -> Vec<Piece<'_>> {
    let (mut lines, mut pieces) = ((1..).zip(page.split_inclusive('\n')), Vec::new());
    while let Some((line, opening)) = lines.next() {
        let Some(words) = fence(opening) else {
            pieces.push(Piece::Prose(opening));
            continue;
        };
        let mut body = String::new();
        let closing = loop {
            match lines.next().unwrap_or_else(|| panic!("the fence on line {line} is never closed")) {
                (_, text) if fence(text).is_some() => break text,
                (_, text) => body += text,
            }
        };
        let language = words.split_whitespace().next().unwrap_or_default();
        pieces.push(Piece::Block(Block { line, language, opening, body, closing }));
    }
    pieces
}

/// The commands of a transcript. One goes on after a line that ends in a backslash.
pub fn commands(transcript: &str) -> Result<Vec<String>, String> {
    if !transcript.starts_with("$ ") {
        return Err("a transcript has to start with `$ `".to_owned());
    }
    let mut commands = Vec::<String>::new();
    for line in transcript.lines() {
        match commands.last_mut() {
            Some(command) if command.ends_with('\\') => *command += &format!("\n{line}"),
            _ => commands.extend(line.strip_prefix("$ ").map(str::to_owned)),
        }
    }
    Ok(commands)
}

/// Makes each change where its old lines are, or at the end of the file if it has none.
pub fn patched(file: &str, diff: &str) -> Result<String, String> {
    let mut lines: Vec<&str> = file.lines().collect();
    for change in diff.split("⋮\n") {
        let without = |sign| -> Vec<&str> {
            change.lines().filter(|line| !line.starts_with(sign)).map(|line| line.get(1..).unwrap_or("")).collect()
        };
        let (old, new) = (without('+'), without('-'));
        let places: Vec<usize> = match old.len() {
            0 => vec![lines.len()],
            _ => (0..lines.len()).filter(|&at| lines[at..].starts_with(&old)).collect(),
        };
        let [at] = places[..] else { return Err(format!("this change fits in {} places:\n{change}", places.len())) };
        lines.splice(at..at + old.len(), new);
    }
    Ok(lines.join("\n") + "\n")
}
