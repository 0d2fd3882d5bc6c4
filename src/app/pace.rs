//! How fast a running story goes.

use std::time::Duration;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_protocol::{DEFAULT_STEPS, PATIENCE};
use unscripted_reports::Beat;

use super::Session;

/// Seconds between a line that has been read aloud and the next.
const BREATH: f64 = 0.4;

/// The letters that a whisper counts as, to a player who cannot hear it.
const WHISPER: usize = 25;

/// Steps a second, which in a town are years, or as many as the engine can take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "f64", from = "f64")]
pub struct Pace(Option<f64>);

/// It is stored with 0 for flat out.
impl From<Pace> for f64 {
    fn from(pace: Pace) -> f64 {
        pace.0.unwrap_or_default()
    }
}

impl From<f64> for Pace {
    fn from(steps: f64) -> Pace {
        Pace::ALL.into_iter().find(|&pace| f64::from(pace) == steps).unwrap_or_default()
    }
}

impl Default for Pace {
    fn default() -> Self {
        Pace(Some(1.0))
    }
}

impl Pace {
    pub const TOWN: Pace = Pace(Some(20.0));
    pub const FLAT_OUT: Pace = Pace(None);
    pub const ALL: [Pace; 6] =
        [Pace(Some(0.25)), Pace(Some(1.0)), Pace(Some(2.0)), Pace(Some(5.0)), Pace(Some(20.0)), Pace(None)];

    pub fn can_be_read(self) -> bool {
        self.0.is_some_and(|steps| steps < 1.0)
    }

    pub fn title_in_years(self) -> String {
        match self.0 {
            Some(1.0) => t!("pace.one-year"),
            Some(years) => t!("pace.years", years = years),
            None => self.title(),
        }
    }

    pub fn title(self) -> String {
        match self.0 {
            Some(1.0) => t!("pace.one"),
            Some(steps) => t!("pace.many", steps = steps),
            None => t!("pace.flat-out"),
        }
    }
}

/// On the stage a line stays for as long as it takes to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    Slow,
    #[default]
    Steady,
    Brisk,
    Hurried,
}

impl Reading {
    pub const ALL: [Reading; 4] = [Reading::Slow, Reading::Steady, Reading::Brisk, Reading::Hurried];

    pub fn title(self) -> String {
        match self {
            Reading::Slow => t!("reading.slow"),
            Reading::Steady => t!("reading.steady"),
            Reading::Brisk => t!("reading.brisk"),
            Reading::Hurried => t!("reading.hurried"),
        }
    }

    pub fn seconds(self, letters: usize) -> f64 {
        let per_second = match self {
            Reading::Slow => 11.0,
            Reading::Steady => 19.0,
            Reading::Brisk => 32.0,
            Reading::Hurried => 160.0,
        };
        (letters + 15) as f64 / per_second
    }
}

fn letters_on_stage(session: Session) -> usize {
    let story = session.frame.story.read_untracked();
    match story.step {
        0 => session
            .cast
            .read_untracked()
            .as_ref()
            .map_or(0, |cast| cast.opening.iter().chain([&cast.backstory]).map(|text| text.chars().count()).sum()),
        _ => story
            .current()
            .filter(|line| line.beat != Beat::Opening)
            .map(|line| if line.is_whisper { WHISPER } else { line.prose.chars().count() })
            .sum(),
    }
}

fn is_answer(session: Session) -> bool {
    let story = session.frame.story.read_untracked();
    session.frame.cursor.read_untracked().last_move == Some(story.step)
        || story.current().any(|line| matches!(line.beat, Beat::Talk | Beat::Accepted | Beat::Refused))
}

/// Asks for the next step whenever a running story is due one.
pub(super) fn keep(session: Session) {
    let is_due = Memo::new(move |_| {
        (session.is_running.get() && !session.is_busy.get() && !session.is_speaking.get()).then(|| session.target.get())
    });
    let is_staged = Memo::new(move |_| session.is_staged());
    // When the current step was first shown, so that other work does not hold the next one up.
    let shown = StoredValue::new(None::<(u32, f64)>);
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        if let Some(timer) = timer.flatten() {
            timer.clear();
        }
        let is_resumed = shown.get_value().is_none();
        if !session.is_running.get() {
            shown.set_value(None);
        }
        let (step, length) = (is_due.get()?, untrack(|| session.length()));
        // The end of a visit stays on show until it is left.
        let has_closed = session.frame.outings.read_untracked().current.is_some_and(|(_, is_over)| is_over);
        if session.frame.cursor.read_untracked().is_awaiting || has_closed && !is_resumed {
            session.is_running.set(false);
            return None;
        }
        if step >= length {
            let may_end = session.cast.read_untracked().as_ref().is_some_and(|cast| cast.has_ending);
            if !may_end || session.frame.cursor.read_untracked().is_complete || length >= PATIENCE {
                session.is_running.set(false);
            } else {
                session.focus.write().length = step + DEFAULT_STEPS;
            }
            return None;
        }
        let (seconds, goal) = match (is_staged.get(), session.pace.get().0) {
            (true, _)
                if step > 0
                    && session.frame.story.read_untracked().is_partial
                    && session.frame.story.read_untracked().current().next().is_none() =>
            {
                (0.0, step + 1)
            }
            (true, _) if session.reads_aloud.get() => (BREATH, step + 1),
            (true, _) => (session.reading.get().seconds(letters_on_stage(session)), step + 1),
            (false, Some(rate)) if session.stride() == 1 => (1.0 / rate, step + 1),
            // A town is drawn at most ten times a second.
            (false, Some(rate)) => {
                let years = (rate / 10.0).ceil();
                (years / rate, length.min(step + years as u32 * session.stride()))
            }
            (false, None) => (0.0, length),
        };
        let now = js_sys::Date::now() / 1000.0;
        let since = shown.get_value().filter(|&(at, _)| at == step).map_or(now, |(_, since)| since);
        shown.set_value(Some((step, since)));
        // What was on show during a pause has been read, unless it is an opening or an answer that has only just appeared.
        let wait = if is_resumed && !(is_staged.get() && (step == 0 || is_answer(session))) {
            0.0
        } else {
            (since + seconds - now).max(0.0)
        };
        set_timeout_with_handle(move || session.go(goal), Duration::from_secs_f64(wait)).ok()
    });
}
