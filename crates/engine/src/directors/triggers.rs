//! The game master's triggers, from Table 2 of Louchart, Aylett, Dias and Paiva (2005). They work under any director.

use serde::{Deserialize, Serialize};
use unscripted_format::Symptom;
use unscripted_reports::Refusal;

use super::Conduct;
use super::plot::rehearse;
use super::story::{Call, Story};
use crate::model::{Binding, CharacterId, EventKind, NOBODY, Slot};
use crate::state::{Budget, causes_behind};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Streak {
    turns: u32,
    fired: u32,
}

/// After the player's turn. At most one fires, and the others keep their count.
pub(super) fn watch(
    world: &mut impl Story,
    player: CharacterId,
    conduct: Conduct,
    budget: &Budget,
) -> Result<(), Refusal> {
    let (scenario, mut has_fired) = (world.scenario.clone(), false);
    for (index, trigger) in scenario.0.triggers.iter().enumerate() {
        let deeds = conduct.action.map_or(&[][..], |action| &scenario.0.action(action).script.deeds);
        let shows = world.directors().streaks[index].fired < trigger.times
            && (trigger.deeds.is_empty() || trigger.deeds.iter().any(|deed| deeds.contains(deed)))
            && (trigger.symptom != Symptom::Idle || conduct.was_idle)
            && trigger.fact.is_none_or(|fact| world.read(Slot::Knows(player, fact)) == 0.0);
        let start: Binding =
            [player.value()].into_iter().chain(trigger.wanted.variables.iter().map(|_| NOBODY)).collect();
        let cast = if shows { trigger.wanted.first(world, start, budget)? } else { None };
        let streak = &mut world.directors_mut().streaks[index];
        let Some(binding) = cast else {
            // Deeds add up. A state of affairs has to last.
            streak.turns *= u32::from(!trigger.deeds.is_empty());
            continue;
        };
        streak.turns += 1;
        let what = EventKind::Trigger(index);
        if streak.turns >= trigger.after && !has_fired && rehearse(world, what, &binding, budget)?.is_some() {
            let streak = &mut world.directors_mut().streaks[index];
            (*streak, has_fired) = (Streak { turns: 0, fired: streak.fired + 1 }, true);
            let deed = world.memory.last.filter(|_| !trigger.deeds.is_empty()).map(|last| last.event);
            let causes = causes_behind(deed, trigger.wanted.clauses(), world, &binding);
            world.stage(Call { causes, ..Call::new(what, binding) }, budget)?;
        }
    }
    Ok(())
}
