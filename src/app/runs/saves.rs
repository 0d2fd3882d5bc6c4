//! A save of each story's latest game. A run is opened by replaying its moves, which gives it all its lines. If an update means
//! that they now lead somewhere else, it goes on from the save.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use unscripted_format::Input;
use unscripted_protocol::{Answer, Question};

use super::{Bookmark, Runs};
use crate::app::worker::fetch_tools;
use crate::host;

/// A large town takes a while to save, so after each save there is a rest of a millisecond for so many of its bytes.
const BYTES_A_MILLISECOND: f64 = 500.0;

/// The game that a save is of. It is kept on a line before the save.
#[derive(PartialEq, Serialize, Deserialize)]
struct Game {
    seed: u64,
    step: u32,
    inputs: Vec<Input>,
}

impl Game {
    fn at(step: u32, seed: u64, inputs: &[Input]) -> Game {
        Game { seed, step, inputs: inputs.iter().filter(|input| input.step() <= step).cloned().collect() }
    }
}

impl Runs {
    /// Whenever the story waits for someone who has already made a move.
    pub(super) fn keep_saves(self) {
        let (session, not_before, asked_at) = (self.session, StoredValue::new(0.0), StoredValue::new(None));
        let due = Memo::new(move |_| {
            let cursor = session.frame.cursor.read();
            let is_waiting =
                cursor.is_settled && cursor.is_awaiting && !self.is_checking.get() && !session.focus.read().is_editing;
            (is_waiting && !session.is_busy.get() && cursor.last_move.is_some())
                .then(|| (cursor.step, cursor.fingerprint))
        });
        Effect::new(move |_: Option<Option<()>>| {
            let at = due
                .get()
                .filter(|&at| asked_at.get_value() != Some(at) && js_sys::Date::now() >= not_before.get_value())?;
            let story = self.workspace.opened.get_value()?;
            // Nothing waits for the code that saves, and a game goes on without it.
            spawn_local(async move {
                if fetch_tools().await.is_none() || due.get_untracked() != Some(at) {
                    return;
                }
                asked_at.set_value(Some(at));
                let game = session
                    .recipe
                    .with_untracked(|recipe| serde_json::json!(Game::at(at.0, recipe.seed, &recipe.inputs)));
                session.ask(Question::Save, move |answer| {
                    let Answer::Saved(step, save) = answer else { return };
                    not_before.set_value(js_sys::Date::now() + save.len() as f64 / BYTES_A_MILLISECOND);
                    if step == at.0 {
                        spawn_local(async move {
                            _ = host::answer(host::keep_save(&story, &format!("{game}\n{save}"))).await
                        });
                    }
                });
            });
            Some(())
        });
    }

    /// Sees whether a run that has just been opened has come to where it was left.
    pub(super) fn check_replay(self, run: Bookmark) {
        let session = self.session;
        self.is_checking.set(true);
        session.ask(Question::Fingerprint, move |answer| {
            let is_over =
                session.frame.cursor.with_untracked(|at| at.is_complete || at.is_awaiting || at.halted.is_some());
            match answer {
                Answer::Fingerprint(at, found)
                    if found != run.fingerprint && (at == run.step || at < run.step && is_over) =>
                {
                    spawn_local(self.resume(run))
                }
                _ => self.is_checking.set(false),
            }
        });
    }

    async fn resume(self, run: Bookmark) {
        let (session, story) = (self.session, self.workspace.opened.get_value());
        let kept = host::answer(host::save(story.as_deref().unwrap_or_default())).await.as_string().unwrap_or_default();
        let is_open = story == self.workspace.opened.get_value() && session.recipe.read_untracked().seed == run.seed;
        let save = kept.split_once('\n').filter(|(game, _)| {
            let is_this = |game: Game| game.step <= run.step && game == Game::at(game.step, run.seed, &run.inputs);
            is_open && serde_json::from_str(game).is_ok_and(is_this)
        });
        let hear = move |answer: Answer, save: Option<String>| {
            self.is_checking.set(false);
            match answer {
                Answer::Resumed(Some(losses)) => {
                    session.resumed.set_value(save);
                    let losses: String = losses
                        .iter()
                        .take(3)
                        .map(|loss| unscripted_format::capitalised(loss).replace('`', "") + ". ")
                        .collect();
                    session.notice.set(Some(t!("runs.from-save", losses = losses.trim())));
                }
                // A story of one's own may well have been edited since.
                _ if is_open && self.workspace.id.read_untracked().is_none() => {
                    session.notice.set(Some(t!("link.differs")))
                }
                _ => {}
            }
        };
        match save.map(|(_, save)| save.to_owned()) {
            Some(save) => session.ask(Question::Resume(save.clone(), run.step), move |answer| hear(answer, Some(save))),
            None => hear(Answer::None, None),
        }
    }
}
