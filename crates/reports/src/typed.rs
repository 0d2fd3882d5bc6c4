//! What typed advice was taken to mean, and the reply to words that are no advice.

use serde::{Deserialize, Serialize};
use unscripted_format::TYPED_REPLIES;

/// Kinds of advice are given by name. One that is understood may still not be on offer in the talk at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Understanding {
    Understood(String),
    /// The likeliest first.
    DoYouMean(Vec<String>),
    Unknown,
    /// The writer seems to be telling of their own life.
    AboutThemselves,
    Cruel,
    /// The writer does not know what to advise.
    Unsure,
    /// A greeting, or a word of sympathy.
    Friendly,
}

/// The wording of every reply, in one talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replies {
    /// In the order of [`TYPED_REPLIES`].
    pub lines: Vec<String>,
    pub adult: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub said: String,
    /// Whom to tell. It is empty only if `said` has named them.
    pub help: String,
    /// The kinds of advice that may have been meant.
    pub meant: Vec<String>,
}

impl Replies {
    pub fn is_named(&self, text: &str) -> bool {
        text.contains(&self.adult)
    }

    /// The kind of advice to give, if one that is `offered` was understood, and otherwise the reply.
    pub fn to(&self, understanding: Understanding, offered: &[String]) -> Result<String, Reply> {
        let (reply, meant) = match understanding {
            Understanding::Understood(kind) if offered.contains(&kind) => return Ok(kind),
            Understanding::Understood(_) => ("not_on_offer", Vec::new()),
            Understanding::DoYouMean(mut kinds) => {
                kinds.retain(|kind| offered.contains(kind));
                (if kinds.is_empty() { "not_understood" } else { "do_you_mean" }, kinds)
            }
            Understanding::Unknown => ("not_understood", Vec::new()),
            Understanding::AboutThemselves => ("about_themselves", Vec::new()),
            Understanding::Cruel => ("cruel", Vec::new()),
            Understanding::Unsure => ("unsure", Vec::new()),
            Understanding::Friendly => ("friendly", Vec::new()),
        };
        let line = |name: &str| {
            let mut lines = TYPED_REPLIES.iter().zip(&self.lines);
            lines.find(|(known, _)| **known == name).map(|(_, line)| line.clone()).unwrap_or_default()
        };
        let said = line(reply);
        let has_named = reply == "about_themselves" && self.is_named(&said);
        Err(Reply { help: if has_named { String::new() } else { line("tell") }, said, meant })
    }
}
