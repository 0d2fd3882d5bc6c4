//! Drawing an action's picks. The draw depends on nothing but the world and the casting, so an offer knows its subject.

use rand::RngExt;

use crate::model::{ActionId, CharacterId, Value};
use crate::state::{Purpose, View, all_hold};

/// Fills in each pick that reads only `filled` roles. False if one of them has no word that fits.
pub(crate) fn draw_picks(view: &impl View, id: ActionId, binding: &mut [Value], filled: u8) -> bool {
    let world = view.truth();
    let action = world.definition().action(id);
    for (index, pick) in action.picks.iter().enumerate().filter(|(_, pick)| pick.roles & !filled == 0) {
        let place = action.parts() + index;
        let times = |word: usize| world.memory.times_drawn(action.variables[place], word);
        let fitting = pick.words.iter().filter(|(_, when)| all_hold(when, &world, binding));
        let mut words: Vec<usize> = fitting.map(|&(word, _)| word).collect();
        let Some(least) = words.iter().map(|&word| times(word)).min() else { return false };
        words.retain(|&word| times(word) == least);
        let mut rng = world.dice.stream(Purpose::Pick(id, index), world.step, CharacterId::from_value(binding[0]));
        binding[place] = words[rng.random_range(0..words.len() as u32) as usize] as Value;
    }
    true
}

/// Draws the picks of a casting that a [`Caster`] has found, and tests the conditions that waited for them.
pub(crate) fn finish_casting(view: &impl View, id: ActionId, binding: &mut [Value]) -> bool {
    let action = view.truth().definition().action(id);
    draw_picks(view, id, binding, u8::MAX)
        && action.cast.last.iter().all(|&clause| action.when[clause].expr.holds(view, binding))
}
