//! The words for reading typed advice in a story's language.

use std::sync::LazyLock;

use unscripted_format::TYPED_REPLIES;

use crate::check::english_typing;
use crate::model::{Language, Typing};

static ENGLISH: LazyLock<Typing> = LazyLock::new(english_typing);

/// A scenario's words, after those of English if that is its language.
pub(super) fn typing_of(language: &Language) -> Typing {
    let mut own = language.typing.clone();
    let is_english = language.code.split('-').next().is_some_and(|code| code.eq_ignore_ascii_case("en"));
    let mut all = if is_english { ENGLISH.clone() } else { Typing::default() };
    all.lists().into_iter().zip(own.lists()).for_each(|((_, all), (_, own))| all.append(own));
    all.tables().into_iter().zip(own.tables()).for_each(|((_, all), (_, own))| all.append(own));
    all
}

/// Each of [`TYPED_REPLIES`], in English if the language has none.
pub(super) fn replies_in(language: &Language) -> Vec<String> {
    let reply = |name| {
        let mut all = language.typing.replies.iter().chain(&ENGLISH.replies);
        all.find(|(key, text)| key == name && !text.is_empty()).map(|(_, text)| text.clone()).unwrap_or_default()
    };
    TYPED_REPLIES.into_iter().map(reply).collect()
}
