//! `typing` in a `language`. English's is read by the same code, but only once it is needed.

use crate::check::Checker;
use crate::limits::MAX_WORDS;
use crate::source::{self, Node, Problems, Source};
use crate::text::Typing;

/// The replies that would name nobody without their blank.
const BLANKS: [(&str, &str); 2] = [("tell", "{adult}"), ("helpline", "{helpline}")];

impl Typing {
    pub(crate) fn english() -> Typing {
        let source = Source::new("en-typing.yaml", include_str!("../../../languages/en-typing.yaml"));
        let sources = [&source];
        let mut checker = Checker::new(Problems::new(&sources), None);
        let typing = source::parse(0, 0, &mut checker.problems).map(|root| checker.typing(&root));
        debug_assert!(!checker.problems.has_errors(), "{:?}", checker.problems.finish());
        typing.unwrap_or_default()
    }
}

impl Checker<'_> {
    pub(in crate::check) fn typing(&mut self, node: &Node) -> Typing {
        let mut typing = Typing::default();
        let keys = [&typing.lists().map(|(key, _)| key)[..], &typing.tables().map(|(key, _)| key)].concat();
        let fields = self.fields(node, "`typing`", &keys);
        for (key, list) in typing.lists() {
            *list = self.word_list(fields.get(key));
        }
        for (key, pairs) in typing.tables() {
            for entry in self.section(fields.get(key), key, (MAX_WORDS, "MAX_WORDS")) {
                let (meant, span) = (self.prose(&entry.value).unwrap_or_default(), entry.value.span);
                // Sounds that grew could grow without end, as each is applied to what the last has made.
                if key == "sounds" && meant.len() > entry.key.len() {
                    self.problems.error(span, "a sound cannot be longer than the letters that it stands for");
                } else if key == "replies" {
                    self.find(&entry.key, entry.key_span, "reply", Typing::REPLIES.into_iter());
                    for (_, blank) in
                        BLANKS.iter().filter(|(name, blank)| *name == &*entry.key && !meant.contains(blank))
                    {
                        self.problems.error(span, format!("this reply has to say whom to tell, with `{blank}`"));
                    }
                }
                pairs.push((entry.key.to_string(), meant.to_owned()));
            }
        }
        typing
    }
}
