//! An author's own pictures and sound. They are kept beside a story, each in a slot that says what it is for.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::Workspace;
use crate::host;

/// By slot, the address of what is in it.
pub type Media = BTreeMap<String, String>;

/// Those that a character can have a picture for. The first stands in for any other.
pub const FEELINGS: [&str; 5] = ["calm", "happy", "sad", "angry", "afraid"];

pub fn portrait(name: &str, feeling: &str) -> String {
    format!("portrait/{name}/{feeling}")
}

/// With an empty name, it is that of a story which has no places.
pub fn backdrop(place: &str) -> String {
    format!("backdrop/{place}")
}

pub fn line(id: &str) -> String {
    format!("line/{id}")
}

/// As HTML.
pub fn picture(media: &Media, slot: &str) -> Option<String> {
    media.get(slot).map(|address| format!(r#"<img src="{address}" alt="">"#))
}

/// A sentence, if a file was not kept.
pub(super) fn fault(answer: JsValue) -> Option<String> {
    let [name, cause, limit] = host::texts(answer).try_into().ok()?;
    let key = match cause.as_str() {
        "not-a-picture" => "media.not-a-picture",
        "not-a-sound" => "media.not-a-sound",
        "too-large" => "media.too-large",
        "too-wide" => "media.too-wide",
        "too-much" => "media.too-much",
        _ => "media.no-room",
    };
    Some(t!(key, name = name, limit = limit))
}

impl Workspace {
    pub(super) fn follow_media(self) {
        let id = Memo::new(move |_| self.id.get());
        Effect::new(move || {
            id.with(|_| ());
            self.media.set(Media::new());
            spawn_local(self.load_media());
        });
    }

    pub(super) async fn load_media(self) {
        let id = self.id.get_untracked();
        let mut found = host::texts(host::answer(host::media(id.as_deref().unwrap_or_default())).await).into_iter();
        if id == self.id.get_untracked() && found.len() + self.media.read_untracked().len() > 0 {
            let mut media = Media::new();
            media.extend(std::iter::from_fn(|| found.next().zip(found.next())));
            self.media.set(media);
        }
    }

    /// Puts each file in its slot. The error is a sentence about the first that was not kept, and those after it are not tried.
    pub async fn keep_media(self, files: Vec<(String, web_sys::File)>) -> Result<(), String> {
        let (id, mut unkept) = (self.id.get_untracked().unwrap_or_default(), None);
        for (slot, file) in files {
            if unkept.is_none() {
                unkept = fault(host::answer(host::keep_medium(&id, &slot, &file)).await);
            }
        }
        self.load_media().await;
        unkept.map_or(Ok(()), Err)
    }

    /// With an empty slot, all that is kept beside the story goes.
    pub fn forget(self, id: &str, slot: &str) {
        let forgetting = host::forget(id, slot);
        spawn_local(async move {
            host::answer(forgetting).await;
            self.load_media().await;
        });
    }
}
