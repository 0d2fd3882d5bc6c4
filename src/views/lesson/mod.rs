//! The parts of a lesson: the pupil's bar, the talk between scenes, the way to help, and the teacher's page.

mod bar;
mod compare;
mod guide;
mod prepare;
mod talk;
mod voice;

use leptos::html::Dialog;
use leptos::prelude::*;
use unscripted_engine::workbench::Lesson;

pub use bar::PupilsBar;
pub use guide::Guide;
pub(super) use talk::Talk;

#[component]
pub(super) fn NeedHelp(lesson: Lesson) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    view! {
        <button class="primary need-help" on:click=move |_| _ = dialog.get().inspect(|dialog| _ = dialog.show_modal())>{t!("help.button")}</button>
        <dialog node_ref=dialog aria-label=t!("help.button")>
            <h2>{t!("help.button")}</h2>
            <p class="prose">{t!("help.tell", adult = lesson.adult)}</p>
            {(!lesson.helpline.is_empty()).then(|| view! { <p class="prose">{t!("help.helpline", helpline = lesson.helpline)}</p> })}
            <form method="dialog" class="buttons"><button>{t!("shell.close")}</button></form>
        </dialog>
    }
}
