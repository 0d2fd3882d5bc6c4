//! What is needed to read typed advice. `languages/en-typing.yaml` says what each part is for.

use std::sync::LazyLock;

use super::Language;

static ENGLISH: LazyLock<Typing> = LazyLock::new(Typing::english);

#[derive(Clone, Debug, Default)]
pub(crate) struct Typing {
    pub negators: Vec<String>,
    pub doubts: Vec<String>,
    pub breaks: Vec<String>,
    pub fillers: Vec<String>,
    pub endings: Vec<String>,
    pub own_life: Vec<String>,
    pub quoting: Vec<String>,
    pub remarking: Vec<String>,
    pub advising: Vec<String>,
    pub cruel: Vec<String>,
    pub unsure: Vec<String>,
    pub friendly: Vec<String>,
    pub synonyms: Vec<String>,
    pub spellings: Vec<(String, String)>,
    pub sounds: Vec<(String, String)>,
    pub sets: Vec<(String, String)>,
    pub replies: Vec<(String, String)>,
}

impl Typing {
    /// The keys of `replies`. A talk may have its own words for the first three.
    pub const REPLIES: [&str; 10] = [
        "do_you_mean",
        "not_understood",
        "about_themselves",
        "not_on_offer",
        "cruel",
        "unsure",
        "friendly",
        "tell",
        "helpline",
        "adult",
    ];

    pub fn lists(&mut self) -> [(&'static str, &mut Vec<String>); 13] {
        [
            ("negators", &mut self.negators),
            ("doubts", &mut self.doubts),
            ("breaks", &mut self.breaks),
            ("fillers", &mut self.fillers),
            ("endings", &mut self.endings),
            ("own_life", &mut self.own_life),
            ("quoting", &mut self.quoting),
            ("remarking", &mut self.remarking),
            ("advising", &mut self.advising),
            ("cruel", &mut self.cruel),
            ("unsure", &mut self.unsure),
            ("friendly", &mut self.friendly),
            ("synonyms", &mut self.synonyms),
        ]
    }

    pub fn tables(&mut self) -> [(&'static str, &mut Vec<(String, String)>); 4] {
        [
            ("spellings", &mut self.spellings),
            ("sounds", &mut self.sounds),
            ("sets", &mut self.sets),
            ("replies", &mut self.replies),
        ]
    }

    /// A scenario's words, after those of English if that is its language.
    pub fn of(language: &Language) -> Typing {
        let mut own = language.typing.clone();
        let is_english = language.code.split('-').next().is_some_and(|code| code.eq_ignore_ascii_case("en"));
        let mut all = if is_english { ENGLISH.clone() } else { Typing::default() };
        all.lists().into_iter().zip(own.lists()).for_each(|((_, all), (_, own))| all.append(own));
        all.tables().into_iter().zip(own.tables()).for_each(|((_, all), (_, own))| all.append(own));
        all
    }

    /// Each of [`Self::REPLIES`], in English if the language has none.
    pub fn replies(language: &Language) -> Vec<String> {
        let reply = |name| {
            let mut all = language.typing.replies.iter().chain(&ENGLISH.replies);
            all.find(|(key, text)| key == name && !text.is_empty()).map(|(_, text)| text.clone()).unwrap_or_default()
        };
        Self::REPLIES.into_iter().map(reply).collect()
    }
}
