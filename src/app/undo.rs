//! The one undo history, of whole texts.

/// Milliseconds within which changes to one place are a single step.
const BURST: f64 = 1000.0;
const MOST_BYTES: usize = 40_000_000;

#[derive(Default)]
pub struct History {
    past: Vec<String>,
    future: Vec<String>,
    /// Where and when the latest change was made.
    latest: Option<(String, f64)>,
}

impl History {
    pub fn record(&mut self, before: String, place: Option<String>, time: f64) {
        let goes_on = self.latest.as_ref().is_some_and(|(last, at)| Some(last) == place.as_ref() && time - at < BURST);
        if !goes_on {
            self.past.push(before);
        }
        while self.past.len() > 1 && self.past.iter().map(String::len).sum::<usize>() > MOST_BYTES {
            self.past.remove(0);
        }
        self.future.clear();
        self.latest = place.map(|place| (place, time));
    }

    pub fn undo(&mut self, current: String) -> Option<String> {
        self.latest = None;
        self.past.pop().inspect(|_| self.future.push(current))
    }

    pub fn redo(&mut self, current: String) -> Option<String> {
        self.latest = None;
        self.future.pop().inspect(|_| self.past.push(current))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::History;

    #[test]
    fn typing_in_one_place_is_one_step_until_a_pause() {
        let mut history = History::default();
        for (before, place, time) in
            [("", "title", 0.0), ("a", "title", 500.0), ("ab", "about", 600.0), ("ab c", "about", 5000.0)]
        {
            history.record(before.into(), Some(place.into()), time);
        }
        let undone: Vec<String> =
            std::iter::successors(history.undo("ab cd".into()), |text| history.undo(text.clone())).collect();
        assert_eq!(undone, ["ab c", "ab", ""]);
        assert_eq!(history.redo(String::new()).as_deref(), Some("ab"));
    }
}
