//! Where everyone in a town is.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::model::CharacterId;

/// Where everyone was at the start of the step.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Whereabouts {
    /// Of the week, from midnight on Monday.
    pub hour: u32,
    /// By id, a person's place.
    pub at: Vec<Option<CharacterId>>,
    /// By id, where a place's people start in `crowds`, and how many they are.
    pub crowd: Vec<(u32, u32)>,
    pub crowds: Vec<CharacterId>,
}

impl Store {
    pub fn place_of(&self, who: CharacterId) -> Option<CharacterId> {
        (*self.whereabouts.at.get(who.index())?).filter(|&place| self.is_present(who) && self.is_present(place))
    }

    /// Puts some people in a place, and everyone else nowhere.
    pub fn gather(&mut self, people: &[CharacterId], place: CharacterId) {
        let (mut at, mut crowd) = (vec![None; self.all().len()], vec![(0, 0); self.all().len()]);
        people.iter().for_each(|who| at[who.index()] = Some(place));
        crowd[place.index()] = (0, people.len() as u32);
        self.whereabouts = Whereabouts { hour: self.whereabouts.hour, at, crowd, crowds: people.to_vec() };
    }

    /// Those at a place, or where a person is. Some may have gone since the step began.
    pub fn company(&self, who: CharacterId) -> &[CharacterId] {
        let Whereabouts { crowd, crowds, .. } = &self.whereabouts;
        let (start, count) = crowd.get(self.place_of(who).unwrap_or(who).index()).copied().unwrap_or_default();
        &crowds[start as usize..(start + count) as usize]
    }
}
