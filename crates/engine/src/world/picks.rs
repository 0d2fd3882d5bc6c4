//! Drawing an action's picks. The draw depends on nothing but the world and the casting, so an offer knows its subject.

use rand::RngExt;

use super::{Purpose, World};
use crate::expr::all_hold;
use crate::ids::{ActionId, CharacterId, Value};

impl World {
    /// Fills in each pick that reads only `filled` roles. False if one of them has no word that fits.
    pub(crate) fn draw_picks(&self, id: ActionId, binding: &mut [Value], filled: u8) -> bool {
        let action = self.definition().action(id);
        for (index, pick) in action.picks.iter().enumerate().filter(|(_, pick)| pick.roles & !filled == 0) {
            let place = action.parts() + index;
            let times = |word: usize| self.memory.times_drawn(action.variables[place], word);
            let fitting = pick.words.iter().filter(|(_, when)| all_hold(when, self, binding));
            let mut words: Vec<usize> = fitting.map(|&(word, _)| word).collect();
            let Some(least) = words.iter().map(|&word| times(word)).min() else { return false };
            words.retain(|&word| times(word) == least);
            let mut rng = self.dice.stream(Purpose::Pick(id, index), self.step, CharacterId::from_value(binding[0]));
            binding[place] = words[rng.random_range(0..words.len() as u32) as usize] as Value;
        }
        true
    }
}
