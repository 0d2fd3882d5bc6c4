//! Attaching sound to lines.

use leptos::prelude::*;
use unscripted_format::Line;
use unscripted_reports::lines_as_csv;

use super::Shipping;
use super::slot::slot;
use crate::app::{download, media};
use crate::controls::each;
use crate::library::files::stem;
use crate::words::numbers::count;

/// The lines that are listed at once.
const LISTED: usize = 12;

impl Shipping {
    /// Each is named after the id of its line.
    pub(super) fn attach(self, sounds: Vec<web_sys::File>) {
        let workspace = self.editor.workspace;
        self.with_lines(move |lines| {
            let line_of = |file: &web_sys::File| {
                let name = file.name();
                lines
                    .iter()
                    .find(|line| name.rsplit_once('.').is_some_and(|(stem, _)| stem.eq_ignore_ascii_case(&line.id)))
            };
            let stray =
                sounds.iter().find(|file| line_of(file).is_none()).map(|file| t!("ship.no-line", name = file.name()));
            let files: Vec<_> =
                sounds.iter().filter_map(|file| Some((media::line(&line_of(file)?.id), file.clone()))).collect();
            leptos::task::spawn_local(async move {
                let attached = t!("ship.attached", count = files.len());
                let said =
                    workspace.keep_media(files).await.map(|()| format!("{attached} {}", stray.unwrap_or_default()));
                workspace.say(said.unwrap_or_else(|fault| fault));
            });
        });
    }
}

#[component]
pub(super) fn Voice(shipping: Shipping, lines: RwSignal<Vec<Line>>) -> impl IntoView {
    let (workspace, sought) = (shipping.editor.workspace, RwSignal::new(String::new()));
    let found = Memo::new(move |_| {
        let sought = sought.read().trim().to_lowercase();
        // The words of a rule can be recorded too, but are listed only if they are looked for.
        let is_told =
            |line: &Line| !line.speaker.is_empty() || !sought.is_empty() && line.context.starts_with("grammar");
        let has = |line: &Line| {
            [&line.text, &line.speaker, &line.id].iter().any(|part| part.to_lowercase().contains(&sought))
        };
        Vec::from_iter(
            lines
                .read()
                .iter()
                .filter(|line| is_told(line) && has(line))
                .map(|line| [&line.id, &line.speaker, &line.text].map(String::clone)),
        )
    });
    let row = |[id, speaker, text]: [String; 3]| {
        let sound = slot(media::line(&id), t!("ship.sound-for", line = text), t!("ship.add-sound"));
        view! { <li><div><p class="prose" dir="auto">{text}</p><p class="help">{speaker} " " <code>{id}</code></p></div>{sound}</li> }.into_any()
    };
    let rest = move || match found.read().len() {
        0 if !lines.read().is_empty() => Some(t!("ship.no-match")),
        all => all.checked_sub(LISTED).filter(|&more| more > 0).map(|more| t!("ship.more", count = count(more as u32))),
    };
    let table = move |_| {
        download::save(&format!("{}-lines.csv", stem(&workspace.title())), "text/csv", &lines_as_csv(&lines.read()))
    };
    view! {
        <section>
            <h2>{t!("ship.voice")}</h2>
            <p class="help">{t!("ship.voice-help")}</p>
            <div class="buttons">
                <input type="search" data-draft aria-label=t!("ship.find") placeholder=t!("ship.find") on:input=move |event| sought.set(event_target_value(&event)) />
                <button disabled=move || lines.read().is_empty() on:click=table>{t!("ship.lines-csv")}</button>
            </div>
            <ul>{each(Signal::derive(move || found.read().iter().take(LISTED).cloned().collect()), row)}</ul>
            <p class="help" role="status">{rest}</p>
        </section>
    }
}
