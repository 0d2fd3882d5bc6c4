//! The phone on the stage. Where people are each at home, what they say is shown on it as messages.

use leptos::prelude::*;
use unscripted_reports::{Beat, Told};

use crate::app::session;
use crate::chart;
use crate::views::Company;

/// The backdrop of a place where that is so.
pub(super) const BACKDROP: &str = "phones";
/// As many as could ever fit.
const SHOWN: usize = 6;

#[component]
pub(super) fn Phone(company: Company) -> impl IntoView {
    let frame = session().frame;
    let messages = Memo::new(move |_| {
        let story = frame.story.read();
        let earlier = story.lines.iter().rev().filter(|line| line.step <= story.step);
        let in_scene = earlier.take_while(|line| line.beat != Beat::Episode);
        Vec::from_iter(in_scene.filter(|line| !line.speech.is_empty() && !line.holders.is_empty()).take(SHOWN).cloned())
    });
    let message = move |Told { holders, speech, .. }: Told| {
        let (from, to) = (holders[0], holders.get(1).map_or_else(|| t!("tale.aloud"), |&who| company.name(who)));
        view! {
            <li style=("--colour", chart::colour(from)) class:to-all=holders.len() == 1>
                <b>{company.name(from)} " → " {to}</b>{speech}
            </li>
        }
    };
    view! { <div class="phone"><ol lang=company.language() dir=company.direction()>{move || messages.get().into_iter().map(message).collect_view()}</ol></div> }
}
