//! Telling advice from a remark or a question that happens to have some of its words.

use super::words::{BREAK, Reader};

pub(super) fn is_one(reader: &Reader, typed: &str) -> bool {
    let mut words = reader.respelt(typed);
    words.retain(|word| word != BREAK);
    reader.typing.remarking.iter().any(|start| {
        let parts: Vec<&str> = start.split_whitespace().collect();
        let fits = |(part, word): (&&str, &String)| *part == "*" || part.split('|').any(|known| known == word);
        words.len() >= parts.len()
            && parts.iter().zip(&words).all(fits)
            && !words[parts.len()..].iter().any(|word| reader.typing.advising.contains(word))
    })
}
