//! Playing the sounds that an author has attached to lines.

use leptos::prelude::*;
use unscripted_reports::{Beat, Told};

use crate::app::{media, session, workspace};
use crate::host;
use crate::views::Company;

/// The story waits for them. `line` is the one on the stage, which is all that an explorer hears of a round.
pub(super) fn follow(company: Company, line: Memo<Option<Told>>) {
    let (session, media) = (session(), workspace().media);
    let sounds = Memo::new(move |_| {
        let (story, cast, media) = (session.frame.story.read(), company.get(), media.read());
        let ids: Vec<String> = match story.step {
            _ if media.is_empty() || session.is_muted.get() || session.reads_aloud.get() => Vec::new(),
            0 if session.is_running.get() => cast.opening_lines.clone(),
            _ if cast.is_explored => line.get().map(|line| line.lines).unwrap_or_default(),
            _ => {
                story.current().filter(|line| line.beat != Beat::Opening).flat_map(|line| line.lines.clone()).collect()
            }
        };
        let sounds: Vec<String> = ids.iter().filter_map(|id| media.get(&media::line(id)).cloned()).collect();
        (!sounds.is_empty()).then_some((story.step, sounds))
    });
    let play = move |sounds: Vec<String>| {
        session.is_speaking.set(!sounds.is_empty());
        leptos::task::spawn_local(async move {
            if host::answer(host::play(sounds)).await.is_truthy() {
                session.is_speaking.set(false);
            }
        });
    };
    Effect::new(move |had_sound: Option<bool>| {
        let now = sounds.get().map(|(_, sounds)| sounds);
        let has_sound = now.is_some();
        if has_sound || had_sound == Some(true) {
            play(now.unwrap_or_default());
        }
        has_sound
    });
    on_cleanup(move || {
        if !media.read_untracked().is_empty() {
            play(Vec::new());
        }
    });
}
