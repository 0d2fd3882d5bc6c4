//! Where the latest lesson and the latest game on this device stopped. It holds kinds of advice, and never typed words.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_engine::Input;

use super::Session;
use super::route::{Route, View};
use crate::library::{BrowserStore, Store};
use crate::protocol::{Answer, Question, Recipe};

const LESSON: &str = "unscripted.lesson";
const GAME: &str = "unscripted.game";
const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    version: u32,
    /// As the address names it.
    story: String,
    pub seed: u64,
    pub inputs: Vec<Input>,
    pub step: u32,
    pub fingerprint: u32,
}

fn key(view: View) -> Option<&'static str> {
    match view {
        View::Lesson => Some(LESSON),
        View::Play => Some(GAME),
        _ => None,
    }
}

impl Bookmark {
    fn read(stored: &str, story: &str) -> Option<Bookmark> {
        serde_json::from_str(stored).ok().filter(|mark: &Bookmark| mark.version == VERSION && mark.story == story)
    }

    pub(super) fn find(view: View, story: &str) -> Option<Bookmark> {
        Bookmark::read(&BrowserStore::default().get(key(view)?)?, story)
    }

    pub fn clear() {
        BrowserStore::default().remove(LESSON);
    }

    /// Moves the bookmark whenever a pupil or a player reaches another step.
    pub(super) fn keep(session: Session) {
        let step = Memo::new(move |_| session.frame.with(|frame| frame.is_settled.then_some(frame.step)));
        Effect::new(move || {
            let (Some(1..), Route::Story { view, story, .. }) = (step.get(), session.route.get_untracked()) else {
                return;
            };
            // Any other text could have changed by the time of the reload.
            let is_game =
                |recipe: &Recipe| !recipe.inputs.is_empty() && unscripted_stories::text(&story) == Some(&recipe.text);
            let Some(key) = key(view).filter(|&key| key == LESSON || session.recipe.with_untracked(is_game)) else {
                return;
            };
            session.ask(Question::Fingerprint, move |answer| {
                let (Answer::Fingerprint(step @ 1.., fingerprint), recipe) = (answer, session.recipe.get_untracked())
                else {
                    return;
                };
                let mark =
                    Bookmark { version: VERSION, story, seed: recipe.seed, inputs: recipe.inputs, step, fingerprint };
                BrowserStore::default().set(key, &serde_json::to_string(&mark).expect("a bookmark is plain data"));
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"{"version":1,"story":"break-time","seed":7,"inputs":[{"step":21,"advice":"tell_adult"}],"step":30,"fingerprint":5}"#;

    #[test]
    fn the_frozen_sample_opens_for_its_own_story_only() {
        let mark = Bookmark::read(VERSION_1, "break-time").unwrap();
        assert_eq!((mark.seed, mark.inputs, mark.step), (7, vec![Input::advice(21, "tell_adult")], 30));
        assert_eq!(Bookmark::read(VERSION_1, "new-kid"), None);
        assert_eq!(Bookmark::read(&VERSION_1.replacen('1', "2", 1), "break-time"), None);
    }
}
