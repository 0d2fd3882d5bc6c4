//! `typing` in a `language`. The built-in ones are read by the same code, but only once they are needed.

use unscripted_format::{Node, Reader, Source, TYPED_REPLIES, parse};

use crate::check::Checker;
use crate::model::Typing;

/// The replies that would name nobody without their blank.
const BLANKS: [(&str, &str); 2] = [("tell", "{adult}"), ("helpline", "{helpline}")];

pub(in crate::check) fn read_typing(file: &mut Reader, node: &Node) -> Typing {
    let mut typing = Typing::default();
    let fields = file.fields(node, "typing");
    for (key, list) in typing.lists() {
        *list = file.words_at(&fields, key);
    }
    for (key, pairs) in typing.tables() {
        for entry in file.entries_at(&fields, key) {
            let (meant, span) = (file.prose(&entry.value).unwrap_or_default(), entry.value.span);
            // Sounds that grew could grow without end, as each is applied to what the last has made.
            if key == "sounds" && meant.len() > entry.key.len() {
                file.error(span, "typing.long-sound");
            } else if key == "replies" {
                file.find(&entry.key, entry.key_span, "noun.reply", TYPED_REPLIES.into_iter());
                for (_, blank) in BLANKS.iter().filter(|(name, blank)| *name == &*entry.key && !meant.contains(blank)) {
                    file.error(span, say!("typing.names-nobody", blank = blank));
                }
            }
            pairs.push((entry.key.to_string(), meant.to_owned()));
        }
    }
    typing
}

/// One of the files in `languages`.
pub(crate) fn built_in_typing(file: &str) -> Typing {
    let source = Source::new("typing", file);
    let sources = [&source];
    let mut checker = Checker::new(Reader::new(&sources), None);
    let typing = parse(0, 0, &mut checker.file).map(|root| read_typing(&mut checker.file, &root));
    debug_assert!(!checker.file.has_errors(), "{:?}", checker.file.finish());
    typing.unwrap_or_default()
}
