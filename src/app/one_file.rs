//! Exporting a story as one HTML file, which plays it with no server.

use leptos::prelude::*;
use serde_json::{Map, Value};
use unscripted_stories::Edition;

use super::{Session, Workspace, download};
use crate::library::{self, files};
use crate::{bundled, host};

impl Workspace {
    /// It has the latest text that could run.
    pub fn export_one_file(self, session: Session) {
        let id = self.id.get_untracked().unwrap_or_default();
        session.written_out(session.recipe.get_untracked().text, move |text| {
            let at_path =
                |(name, pack): (String, String)| Some((bundled::path(Edition::to_include(&name)?), pack.into()));
            let packs = Value::Object(bundled::packs(&text).0.into_iter().filter_map(at_path).collect::<Map<_, _>>());
            let title = library::title(&text);
            // Every file on a disk may share one storage, so its games are kept under a name of the story's own.
            let name = format!("file-{}", String::from(js_sys::encode_uri_component(&files::stem(&title))));
            leptos::task::spawn_local(async move {
                let media = host::answer(host::pack_media(&id)).await.as_string().unwrap_or_default();
                let made = host::one_file(&name, &title, &text, &packs.to_string(), &media, &t!("boot.unsupported"));
                match host::answer(made).await.as_string().filter(|_| !media.is_empty()) {
                    Some(html) => download::save(&format!("{}.html", files::stem(&title)), "text/html", &html),
                    None => self.say(t!("export.failed")),
                }
            });
        });
    }
}
