//! The world as one character takes it to be.

use super::mind;
use crate::chronicle::Change;
use crate::expr::View;
use crate::ids::{CharacterId, Value};
use crate::scenario::Slot;
use crate::world::World;

/// Someone without an `affect` mind is taken to know everything.
#[derive(Clone, Copy)]
pub(crate) struct Believed<'w> {
    pub world: &'w World,
    pub who: CharacterId,
}

impl View for Believed<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn read(&self, slot: Slot) -> Value {
        let stale = mind(self.world, self.who).and_then(|(_, mind)| mind.stale.get(&slot));
        stale.copied().unwrap_or_else(|| self.world.read(slot))
    }
}

fn is_own(slot: Slot, who: CharacterId) -> bool {
    matches!(slot, Slot::Attribute(owner, _) | Slot::Relation(_, owner, _) if owner == who)
}

/// Those who saw it happen learn the `shown` slots. The others go on believing what was so before the `changes`.
pub(crate) fn note_changes(world: &mut World, changes: &[Change], shown: &[Slot], saw: impl Fn(CharacterId) -> bool) {
    let scenario = world.scenario().clone();
    let model = &scenario.0.affect;
    for (who, profile) in model.minds.iter().filter_map(|&who| Some((who, model.profile(who)?))) {
        let stale = &mut world.minds.affect.mind_mut(profile).stale;
        if saw(who) {
            shown.iter().for_each(|slot| _ = stale.remove(slot));
            continue;
        }
        for change in changes.iter().filter(|change| !is_own(change.slot, who)) {
            if *stale.entry(change.slot).or_insert(change.before) == change.after {
                stale.remove(&change.slot);
            }
        }
    }
}

/// Anyone can see who is with them, and that someone whom they thought was is not.
pub(super) fn look_around(world: &mut World, who: CharacterId) {
    let scenario = world.scenario().clone();
    let Some(profile) = scenario.0.affect.profile(who) else { return };
    let believed = Believed { world, who };
    let is_evident = |slot: &Slot| match *slot {
        Slot::Attribute(other, _) if scenario.0.is_whereabouts(*slot) => {
            world.is_with(who, other) || believed.is_with(who, other)
        }
        _ => false,
    };
    let seen: Vec<Slot> = world.minds.affect.mind(profile).stale.keys().copied().filter(is_evident).collect();
    for slot in seen {
        world.minds.affect.mind_mut(profile).stale.remove(&slot);
    }
}
