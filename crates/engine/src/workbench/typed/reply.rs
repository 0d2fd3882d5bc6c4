//! What is said to typed words that are not taken as advice. It always names whom to tell, whatever an author has written.

use serde::{Deserialize, Serialize};

use super::Understanding;
use crate::scenario::Definition;
use crate::text::Typing;

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub said: String,
    /// Whom to tell. It is empty only if `said` has named them.
    pub help: String,
    /// The kinds of advice that may have been meant.
    pub meant: Vec<String>,
}

/// The wording of every reply, in one talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replies {
    /// In the order of [`Typing::REPLIES`].
    lines: Vec<String>,
    adult: String,
}

impl Replies {
    /// `own` has the author's words for "do you mean", for what is not understood and for someone's own life.
    pub(in crate::workbench) fn new(definition: &Definition, own: [String; 3]) -> Replies {
        let (mut lines, lesson) = (Typing::replies(&definition.language), definition.names.lesson.as_ref());
        for (line, own) in lines.iter_mut().zip(own).filter(|(_, own)| !own.is_empty()) {
            *line = own;
        }
        let [anyone, call, tell] = [(); 3].map(|()| lines.pop().unwrap_or_default());
        let given = |part| lesson.and_then(|lesson| lesson.text(part)).filter(|text| !text.trim().is_empty());
        let adult = given("adult").map_or(anyone, str::to_owned);
        let call = given("helpline").map(|helpline| format!(" {}", call.replace("{helpline}", helpline)));
        lines.push(tell.replace("{adult}", &adult) + &call.unwrap_or_default());
        Replies { lines, adult }
    }

    /// Those that are not the author's.
    pub(in crate::workbench) fn usual(definition: &Definition, is_own: [bool; 3]) -> Vec<String> {
        let lines = Replies::new(definition, Default::default()).lines.into_iter().enumerate();
        lines.filter(|&(at, _)| is_own.get(at) != Some(&true)).map(|(_, line)| line).collect()
    }

    pub(super) fn is_named(&self, text: &str) -> bool {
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
            let mut lines = Typing::REPLIES.iter().zip(&self.lines);
            lines.find(|(known, _)| **known == name).map(|(_, line)| line.clone()).unwrap_or_default()
        };
        let said = line(reply);
        let has_named = reply == "about_themselves" && self.is_named(&said);
        Err(Reply { help: if has_named { String::new() } else { line("tell") }, said, meant })
    }
}
