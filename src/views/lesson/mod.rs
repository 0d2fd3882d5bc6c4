//! The parts of a lesson: the pupil's bar, the talk between scenes, the way to help, and the teacher's page.

mod bar;
mod compare;
mod guide;
mod prepare;
mod talk;
mod voice;

use leptos::prelude::*;
use unscripted_engine::workbench::Lesson;

pub use bar::PupilsBar;
pub use guide::Guide;
pub use prepare::Choices;
pub(super) use talk::Talk;

use crate::controls::{Dialog, Modal};

#[component]
pub(super) fn NeedHelp(lesson: Lesson) -> impl IntoView {
    let dialog = Dialog::default();
    view! {
        <button class="primary need-help" on:click=move |_| dialog.open()>{t!("help.button")}</button>
        <Modal dialog title=t!("help.button")>
            <p class="prose">{t!("help.tell", adult = lesson.adult)}</p>
            {(!lesson.helpline.is_empty()).then(|| view! { <p class="prose">{t!("help.helpline", helpline = lesson.helpline)}</p> })}
        </Modal>
    }
}
