//! The bundled lessons as one unit. What a teacher chooses for the class holds for all three, and is kept on the device.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_link::Preparation;

use crate::app::route::{Route, View};
use crate::app::session;
use crate::library::{BrowserStore, Store};

/// Each story, and the key of its number and title.
const LESSONS: [(&str, &str); 3] =
    [("break-time", "guide.break-time"), ("new-kid", "guide.new-kid"), ("group-chat", "guide.group-chat")];
/// The settings that every lesson has. Names and switches stay with their own lesson's runs.
const SHARED: [&str; 3] = ["lesson.adult=", "lesson.helpline=", "lesson.typing="];
const KEY: &str = "unscripted.unit";
const VERSION: u32 = 1;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Choices {
    version: u32,
    settings: Vec<String>,
    one_each: bool,
    /// That of the class's link. If it is empty, each device uses its own.
    language: String,
}

impl Choices {
    fn read(kept: &str) -> Option<Choices> {
        serde_json::from_str(kept).ok().filter(|choices: &Choices| choices.version == VERSION)
    }

    fn kept() -> Option<Choices> {
        Choices::read(&BrowserStore::default().get(KEY)?)
    }
}

fn is_shared(setting: &str) -> bool {
    SHARED.iter().any(|start| setting.starts_with(start))
}

#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// Which of them is open, if any is.
    pub lesson: Memo<Option<usize>>,
    pub language: RwSignal<String>,
}

impl Unit {
    pub fn new() -> Unit {
        let route = session().route;
        let lesson = Memo::new(move |_| match &*route.read() {
            Route::Story { story, .. } => LESSONS.iter().position(|(own, _)| own == story),
            _ => None,
        });
        Unit { lesson, language: RwSignal::new(Choices::kept().unwrap_or_default().language) }
    }

    pub fn with_choices(self, mut own: Preparation) -> Preparation {
        if let Some(choices) = Choices::kept().filter(|_| self.lesson.get_untracked().is_some()) {
            let is_same = own.settings.iter().filter(|setting| is_shared(setting)).eq(&choices.settings);
            if !is_same {
                own.settings.retain(|setting| !is_shared(setting));
                own.settings.extend(choices.settings);
            }
            own.is_one_each = choices.one_each;
        }
        own
    }

    pub fn keep(self, chosen: &Preparation) {
        if self.lesson.get_untracked().is_some() {
            let settings = chosen.settings.iter().filter(|setting| is_shared(setting)).cloned().collect();
            let choices = Choices {
                version: VERSION,
                settings,
                one_each: chosen.is_one_each,
                language: self.language.get_untracked(),
            };
            BrowserStore::default().set(KEY, &serde_json::json!(choices).to_string());
        }
    }

    pub fn lessons(self) -> impl IntoView {
        let open = self.lesson.get()?;
        let link = |(at, &(story, title)): (usize, &(&str, &'static str))| {
            view! { <a class="button" href=View::Guide.href_with_any_seed(story) aria-current=(at == open).then_some("page")>{t!(title)}</a> }
        };
        Some(
            view! { <nav class="buttons" aria-label=t!("guide.unit")>{LESSONS.iter().enumerate().map(link).collect_view()}</nav> },
        )
    }
}

#[test]
fn the_frozen_sample_of_version_1_opens_and_a_newer_one_is_passed_over() {
    let kept = r#"{"version":1,"settings":["lesson.adult=\"Mr Ali\""],"one_each":true,"language":"es"}"#;
    let settings = vec![r#"lesson.adult="Mr Ali""#.to_owned()];
    assert_eq!(Choices::read(kept), Some(Choices { version: 1, settings, one_each: true, language: "es".into() }));
    assert_eq!(Choices::read(&kept.replace(":1,", ":2,")), None);
}
