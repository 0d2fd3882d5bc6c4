//! The words for reading typed advice in a story's language.

use std::sync::LazyLock;

use unscripted_format::TYPED_REPLIES;

use crate::check::built_in_typing;
use crate::model::{Language, Typing};

static BUILT_IN: [(&str, LazyLock<Typing>); 2] = [
    ("en", LazyLock::new(|| built_in_typing(include_str!("../../../languages/en-typing.yaml")))),
    ("es", LazyLock::new(|| built_in_typing(include_str!("../../../languages/es-typing.yaml")))),
];

/// A scenario's words, after any that are built in for its language.
pub(super) fn typing_of(language: &Language) -> Typing {
    let (mut own, primary) = (language.typing.clone(), language.code.split('-').next().unwrap_or_default());
    let built_in = BUILT_IN.iter().find(|(code, _)| code.eq_ignore_ascii_case(primary));
    let mut all = built_in.map_or_else(Typing::default, |(_, typing)| (**typing).clone());
    all.lists().into_iter().zip(own.lists()).for_each(|((_, all), (_, own))| all.append(own));
    all.tables().into_iter().zip(own.tables()).for_each(|((_, all), (_, own))| all.append(own));
    all
}

/// Each of [`TYPED_REPLIES`], in English if the language has none.
pub(super) fn replies_in(language: &Language) -> Vec<String> {
    let reply = |name| {
        let mut all = language.typing.replies.iter();
        all.find(|(key, text)| key == name && !text.is_empty()).map(|(_, text)| text.clone()).unwrap_or_default()
    };
    TYPED_REPLIES.into_iter().map(reply).collect()
}
