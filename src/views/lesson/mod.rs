//! The parts of a lesson: the pupil's bar, the talk between scenes, and the way to help.

mod bar;
mod compare;
mod hands;
mod talk;
mod voice;

use leptos::prelude::*;
use unscripted_format::Lesson;

pub use bar::PupilsBar;
pub(super) use talk::Talk;

use crate::app::session;
use crate::controls::{Dialog, Modal};

#[component]
pub(super) fn NeedHelp(lesson: Lesson) -> impl IntoView {
    let (session, dialog) = (session(), Dialog::default());
    let helpline = (!lesson.helpline.is_empty()).then(|| t!("help.helpline", helpline = lesson.helpline));
    let adult = if lesson.adult.trim().is_empty() { t!("help.anyone") } else { lesson.adult };
    let lines: Vec<String> = [t!("help.tell", adult = adult)].into_iter().chain(helpline).collect();
    let spoken = lines.join(" ");
    let open = move |_| {
        session.hold();
        dialog.open();
        voice::say(spoken.clone());
    };
    view! {
        <button class="primary need-help" on:click=open>{t!("help.button")}</button>
        <Modal dialog title=t!("help.button")>
            {lines.into_iter().map(|line| view! { <p class="prose">{line}</p> }).collect_view()}
        </Modal>
    }
}
