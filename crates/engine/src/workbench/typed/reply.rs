//! What is said to typed words that are not taken as advice. It always names whom to tell, whatever an author has written.

use unscripted_reports::Replies;

use super::language::replies_in;
use crate::model::Definition;

/// `own` has the author's words for "do you mean", for what is not understood and for someone's own life.
pub(in crate::workbench) fn replies_of(definition: &Definition, own: [String; 3]) -> Replies {
    let (mut lines, lesson) = (replies_in(&definition.language), definition.names.lesson.as_ref());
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
pub(in crate::workbench) fn usual_replies(definition: &Definition, is_own: [bool; 3]) -> Vec<String> {
    let lines = replies_of(definition, Default::default()).lines.into_iter().enumerate();
    lines.filter(|&(at, _)| is_own.get(at) != Some(&true)).map(|(_, line)| line).collect()
}
