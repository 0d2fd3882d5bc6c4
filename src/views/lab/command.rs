//! The command that repeats an experiment, and the files that it needs.

use leptos::prelude::*;
use unscripted_stories::Edition;

use super::results::Results;
use crate::app::{Workspace, download};
use crate::bundled;
use crate::library::{self, files};

#[component]
pub(super) fn Command(results: RwSignal<Results>) -> impl IntoView {
    let text = results.read_untracked().recipe.text.clone();
    let edition = bundled::name_of(&text).and_then(bundled::edition).and_then(Edition::lasting_name);
    // A stem has only letters, digits and hyphens, so no shell reads anything into it.
    let stem = files::stem(&library::title(&text));
    let (is_bundled, file) = (edition.is_some(), format!("{stem}-lab.json"));
    let command = format!("unscripted sweep {} --experiment {file}", edition.unwrap_or(format!("{stem}.yaml")));
    let save = move |_| {
        let json = serde_json::to_string(&results.read_untracked().to_repeat()).unwrap_or_default();
        download::save(&file, "application/json", &json);
    };
    view! {
        <div class="command" hidden=move || results.read().outcomes.is_empty()>
            <p class="help">{t!(if is_bundled { "lab.command" } else { "lab.command-own" })}</p>
            <code translate="no">{command}</code>
            <div class="buttons">
                <button on:click=save>{t!("lab.save-experiment")}</button>
                <button hidden=is_bundled on:click=move |_| Workspace::download(&text)>{t!("lab.save-story")}</button>
            </div>
        </div>
    }
}
