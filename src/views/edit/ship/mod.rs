//! Ship: a story's languages, its own pictures and sound, and the one file that plays it.

mod languages;
mod pictures;
mod slot;
mod voice;

use leptos::prelude::*;
use unscripted_format::Line;
use unscripted_protocol::{Answer, Question};

use super::{Editor, Mode, editor};

/// What outlasts a change of the editor's mode, as a file can be dropped in any.
#[derive(Clone, Copy)]
pub(super) struct Shipping {
    editor: Editor,
    /// What is wrong with the PO file that was last brought.
    faults: RwSignal<Vec<String>>,
}

fn files_of(list: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    list.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))).collect()
}

impl Shipping {
    pub fn new() -> Shipping {
        Shipping { editor: editor(), faults: RwSignal::new(Vec::new()) }
    }

    fn with_lines(self, then: impl FnOnce(Vec<Line>) + 'static) {
        self.editor.session.ask(Question::Lines, move |answer| match answer {
            Answer::Lines(lines) => then(lines),
            _ => self.editor.workspace.say(t!("ship.cannot-run")),
        });
    }

    /// Takes translations, sounds and pictures. Any other file is left for the page, which opens it as a story.
    pub fn take_drop(self, event: &web_sys::DragEvent) {
        let files = files_of(event.data_transfer().and_then(|data| data.files()));
        let is = |kind: &'static str| move |file: &&web_sys::File| file.type_().starts_with(kind);
        let (po, picture) =
            (files.iter().find(|file| file.name().to_lowercase().ends_with(".po")), files.iter().find(is("image/")));
        let sounds: Vec<web_sys::File> = files.iter().filter(is("audio/")).cloned().collect();
        if po.is_none() && picture.is_none() && sounds.is_empty() {
            return;
        }
        event.prevent_default();
        event.stop_propagation();
        self.editor.mode.set(Mode::Ship);
        match (po, picture) {
            _ if self.editor.is_reading => self.editor.workspace.say(t!("ship.copy-first")),
            (Some(po), _) => self.import(po.clone()),
            (_, Some(picture)) => self.editor.workspace.say(t!("ship.no-square", name = picture.name())),
            _ => self.attach(sounds),
        }
    }
}

#[component]
pub(super) fn Ship(shipping: Shipping) -> impl IntoView {
    let Editor { session, workspace, is_reading, .. } = shipping.editor;
    let (lines, text) = (RwSignal::new(Vec::new()), Memo::new(move |_| session.recipe.read().text.clone()));
    let can_run = Memo::new(move |_| session.cast.read().is_some());
    Effect::new(move || {
        text.with(|_| ());
        if can_run.get() {
            shipping.with_lines(move |found| _ = lines.try_set(found));
        }
    });
    let own = move || match is_reading {
        true => view! { <p class="help">{t!("ship.copy-first")}</p> }.into_any(),
        false => view! { <pictures::Pictures /> <voice::Voice shipping lines /> <slot::Unused lines /> }.into_any(),
    };
    view! {
        <div class="scroll ship" tabindex="0" role="group" aria-label=t!("ship.title")>
            <p class="warning" hidden=can_run>{t!("ship.cannot-run")}</p>
            <section>
                <h2>{t!("ship.file")}</h2>
                <p class="help">{t!("ship.file-help")}</p>
                <div class="buttons"><button class="primary" disabled=move || !can_run.get() on:click=move |_| workspace.export_one_file(session)>{t!("export.one-file")}</button></div>
            </section>
            <languages::Languages shipping lines />
            {own()}
        </div>
    }
}
