//! Translations, which come and go as PO files and are kept in the story's text.

use leptos::html::Input;
use leptos::prelude::*;
use unscripted_format::document::{Edit, Value};
use unscripted_format::limits::MAX_FILE_BYTES;
use unscripted_format::{Line, Severity, write_po};
use unscripted_protocol::{Answer, Question};

use super::super::problems::{sentence, with_code};
use super::{Editor, Shipping, files_of};
use crate::app::language::name_of;
use crate::app::{download, files};
use crate::library::files::{stem, too_large};
use crate::words::numbers::count;

const KEY: &str = "translations";

impl Shipping {
    /// It takes the place of any translation into the same language, which Undo brings back.
    pub(super) fn import(self, file: web_sys::File) {
        let (Editor { session, workspace, .. }, name) = (self.editor, file.name());
        self.faults.set(Vec::new());
        if file.size() > 2.0 * MAX_FILE_BYTES as f64 {
            return workspace.say(too_large(&name));
        }
        let hear = move |answer| match answer {
            Answer::Translation(_, entries) if entries.is_empty() => {
                workspace.say(t!("ship.nothing-translated", name = name))
            }
            Answer::Translation(Some(tag), entries) if unscripted_format::is_language_tag(&tag) => {
                let (before, told) = (
                    workspace.text.get_untracked(),
                    entries.iter().map(|(id, text)| (id.as_str(), text.as_str().into())),
                );
                workspace.edit(&[Edit::Set(vec![KEY.into(), tag.as_str().into()], Value::map(told))]);
                if before != *workspace.text.read_untracked() || session.notice.read_untracked().is_none() {
                    workspace.say(t!("ship.imported", count = entries.len(), language = name_of(&tag)));
                }
            }
            Answer::Translation(..) => workspace.say(t!("ship.no-language", name = name)),
            Answer::Problems(problems) => {
                let errors = problems.iter().filter(|problem| problem.severity == Severity::Error);
                let errors = errors.map(|problem| t!("ship.at-line", line = problem.line, problem = sentence(problem)));
                self.faults.try_set([t!("ship.not-imported", name = name)].into_iter().chain(errors).collect());
            }
            _ => workspace.say(t!("ship.cannot-run")),
        };
        session.notice.set(None);
        leptos::task::spawn_local(async move {
            session.ask(Question::Translation(files::text_of(&file).await.unwrap_or_default()), hear)
        });
    }

    /// With an empty tag, nothing in it is translated yet.
    fn export(self, tag: String) {
        let (title, told) = (self.editor.workspace.title(), self.editor.value_at(&[KEY.into(), tag.as_str().into()]));
        self.with_lines(move |lines| {
            let told: std::collections::BTreeMap<&str, &str> =
                told.entries().iter().map(|(id, text)| (id.as_str(), text.text())).collect();
            let po = write_po(&title, &tag, &lines, &|id| told.get(id).map(|&text| text.to_owned()));
            let name =
                if tag.is_empty() { format!("{}.po", stem(&title)) } else { format!("{}.{tag}.po", stem(&title)) };
            download::save(&name, "text/x-gettext-translation", &po);
        });
    }
}

#[component]
pub(super) fn Languages(shipping: Shipping, lines: RwSignal<Vec<Line>>) -> impl IntoView {
    let (editor @ Editor { session, workspace, is_reading, .. }, picker) = (shipping.editor, NodeRef::<Input>::new());
    let row = move |(tag, told): &(String, Value)| {
        let (tag, name, ids) = (StoredValue::new(tag.clone()), name_of(tag), told.entries().iter().map(|(id, _)| id));
        let ids: std::collections::BTreeSet<&String> = ids.collect();
        let done = lines.read().iter().filter(|line| ids.contains(&line.id)).count();
        let remove = move |_| {
            session
                .cast
                .get_untracked()
                .iter()
                .filter_map(|cast| cast.languages.first())
                .for_each(|written| session.tell_in(written));
            workspace.edit(&[Edit::Remove(vec![KEY.into(), tag.read_value().as_str().into()])]);
        };
        view! {
            <li>
                <span><strong>{name.clone()}</strong> " " <span class="help">{t!("ship.translated", done = count(done as u32), all = count(lines.read().len() as u32))}</span></span>
                <button class="small" aria-label=t!("ship.download-named", language = name) on:click=move |_| shipping.export(tag.get_value())>{t!("ship.download")}</button>
                <button class="small" hidden=is_reading aria-label=t!("ship.remove-named", name = name) on:click=remove>{t!("ship.remove")}</button>
            </li>
        }
    };
    let on_pick = move |event| {
        let picker = event_target::<web_sys::HtmlInputElement>(&event);
        files_of(picker.files()).into_iter().for_each(|file| shipping.import(file));
        picker.set_value("");
    };
    let fault = |said: String| view! { <p class="warning">{with_code(&said)}</p> };
    view! {
        <section>
            <h2>{t!("ship.languages")}</h2>
            <p class="help">{t!("ship.languages-help")}</p>
            <ul>{move || editor.value_at(&[KEY.into()]).entries().iter().map(row).collect_view()}</ul>
            <div class="buttons">
                <button on:click=move |_| shipping.export(String::new())>{t!("ship.lines-po")}</button>
                <button hidden=is_reading on:click=move |_| _ = picker.get().inspect(|picker| picker.click())>{t!("ship.import")}</button>
            </div>
            <input id="translation" node_ref=picker type="file" accept=".po" hidden on:change=on_pick />
            <div role="alert">{move || shipping.faults.get().into_iter().map(fault).collect_view()}</div>
        </section>
    }
}
