//! Stories and backups on their way to and from the person's disk.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Workspace, download};
use crate::host;
use crate::library::BackupFault;
use crate::library::files::{self, Opened};

impl Workspace {
    pub(super) fn accept_drops(self) {
        let has_files = |event: &web_sys::DragEvent| {
            event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
        };
        window_event_listener(leptos::ev::dragover, move |event| {
            if has_files(&event) {
                event.prevent_default();
            }
        });
        window_event_listener(leptos::ev::drop, move |event| {
            if has_files(&event) {
                event.prevent_default();
                self.open_files(event.data_transfer().and_then(|data| data.files()));
            }
        });
    }

    pub fn download(text: &str) {
        download::save(&format!("{}.yaml", files::stem(&crate::library::title(text))), "application/yaml", text);
    }

    pub fn back_up(self) {
        let ids = self.library.read_untracked().stories().into_iter().map(|(id, _)| id);
        leptos::task::spawn_local(async move {
            let mut media = std::collections::BTreeMap::new();
            for id in ids {
                let Some(packed) = host::answer(host::pack_media(&id)).await.as_string() else {
                    return self.say(t!("library.not-backed-up"));
                };
                media.insert(id, serde_json::from_str(&packed).unwrap_or_default());
            }
            let backup = self.library.write().backup(|id| media.remove(id).unwrap_or_default());
            download::save("unscripted-library.json", "application/json", &backup);
        });
    }

    pub fn open_files(self, files: Option<web_sys::FileList>) {
        for file in files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))) {
            let name = file.name();
            if file.size() > if name.ends_with(".json") { files::MOST_BACKUP_BYTES } else { files::MOST_BYTES } as f64 {
                self.say(files::too_large(&name));
                continue;
            }
            leptos::task::spawn_local(async move {
                let text = text_of(&file).await.map_err(|error| {
                    t!(
                        "file.unreadable",
                        name = name,
                        cause = String::from(error.unchecked_into::<js_sys::Error>().message())
                    )
                });
                match text.and_then(|text| files::read(&name, &text)) {
                    Ok(Opened::Story(text)) => self.begin(&text, 0),
                    Ok(Opened::Backup(text)) => self.restore(&name, &text).await,
                    Err(problem) => self.say(problem),
                }
            });
        }
    }

    async fn restore(self, name: &str, text: &str) {
        let (mut media, mut unkept) = (Vec::new(), None);
        let restored = self
            .library
            .write()
            .restore(text, |id, own| media.push((id.to_owned(), serde_json::Value::Object(own).to_string())));
        for (id, packed) in media {
            unkept = unkept.or(super::media::fault(host::answer(host::unpack_media(&id, &packed)).await));
        }
        self.load_media().await;
        self.say(match restored {
            Ok(count) => {
                format!("{} {}", t!("file.restored", count = count), unkept.unwrap_or_default()).trim().to_owned()
            }
            Err(BackupFault::Newer) => t!("file.newer", name = name),
            Err(BackupFault::Damaged(cause)) => t!("file.unreadable", name = name, cause = cause),
        });
    }
}

/// The browser decodes by the same rule as `unscripted_format::as_utf8`, whose tables would add 170 kB to the page.
pub async fn text_of(file: &web_sys::File) -> Result<String, wasm_bindgen::JsValue> {
    let reader = web_sys::FileReader::new()?;
    let ended = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file)?;
    wasm_bindgen_futures::JsFuture::from(ended).await?;
    reader.result()?.as_string().ok_or_else(|| reader.error().into())
}
