//! The game master's triggers, from Table 2 of Louchart, Aylett, Dias and Paiva (2005). They work under any director.

use super::plot::{Conduct, rehearse};
use crate::chronicle::{Event, Happening};
use crate::expr::View;
use crate::ids::{CharacterId, DeedId, NOBODY, ThingId};
use crate::scenario::{Response, Slot, Wanted};
use crate::world::{Binding, Budget, Refusal, World};

/// Its variables are `self`, who is the player, and then its own.
#[derive(Debug)]
pub(crate) struct Trigger {
    pub name: String,
    pub label: String,
    pub symptom: Symptom,
    /// The actions and tags that count. With none, any turn does.
    pub deeds: Vec<DeedId>,
    pub fact: Option<ThingId>,
    pub after: u32,
    pub times: u32,
    pub wanted: Wanted,
    pub response: Response,
}

/// What the player is doing that calls for a trigger.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Symptom {
    Idle,
    Reckless,
    Stuck,
    OutOfRole,
    WrongGoal,
}

impl Symptom {
    pub(crate) const ALL: [Symptom; 5] =
        [Symptom::Idle, Symptom::Reckless, Symptom::Stuck, Symptom::OutOfRole, Symptom::WrongGoal];
    pub(crate) const NAMES: [&str; 5] = ["idle", "reckless", "stuck", "out_of_role", "wrong_goal"];
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Streak {
    turns: u32,
    fired: u32,
}

/// After the player's turn. At most one fires, and the others keep their count.
pub(super) fn watch(
    world: &mut World,
    player: CharacterId,
    conduct: Conduct,
    budget: &Budget,
) -> Result<Vec<Event>, Refusal> {
    let (scenario, mut events) = (world.scenario().clone(), Vec::new());
    for (index, trigger) in scenario.0.triggers.iter().enumerate() {
        let deeds = conduct.action.map_or(&[][..], |action| &scenario.0.action(action).deeds);
        let shows = world.plot.streaks[index].fired < trigger.times
            && (trigger.deeds.is_empty() || trigger.deeds.iter().any(|deed| deeds.contains(deed)))
            && (trigger.symptom != Symptom::Idle || conduct.was_idle)
            && trigger.fact.is_none_or(|fact| world.read(Slot::Knows(player, fact)) == 0.0);
        let start: Binding =
            [player.value()].into_iter().chain(trigger.wanted.variables.iter().map(|_| NOBODY)).collect();
        let cast = if shows { trigger.wanted.first(world, start, budget)? } else { None };
        let streak = &mut world.plot.streaks[index];
        let Some(binding) = cast else {
            // Deeds add up. A state of affairs has to last.
            streak.turns *= u32::from(!trigger.deeds.is_empty());
            continue;
        };
        streak.turns += 1;
        let (what, plan) = (Happening::Trigger(index), (&trigger.response, &binding[..]));
        if streak.turns >= trigger.after && events.is_empty() && rehearse(world, what, plan, budget)?.is_some() {
            world.plot.streaks[index] = Streak { turns: 0, fired: world.plot.streaks[index].fired + 1 };
            let deed = world.memory.last.filter(|_| !trigger.deeds.is_empty()).map(|last| last.event);
            events = world.respond(what, plan, &[], trigger.wanted.causes(world, &binding, deed));
        }
    }
    Ok(events)
}
