//! What a director calls for, and the parts that a script can have: orders, a sound and the lines of a scene.

use smallvec::smallvec;
use unscripted_reports::Refusal;

use super::Simulation;
use super::commit::{Occurrence, commit};
use crate::directors::Call;
use crate::minds::Moment;
use crate::model::{Action, Binding, CharacterId, EventId, EventKind, Script, Slot, Value};
use crate::state::{Budget, Sensed, all_hold};

pub(super) fn stage(world: &mut Simulation, call: Call, budget: &Budget) -> Result<(), Refusal> {
    let (scenario, first) = (world.scenario.clone(), world.events.len());
    let Some(script) = scenario.0.script(call.what) else { return Ok(()) };
    let mut event = Occurrence::new(call.what, script, &call.binding, call.causes);
    if let EventKind::Happening(id) = call.what {
        let happening = &scenario.0.happenings[id.index()];
        budget.spend(happening.cost, &happening.name)?;
    } else {
        let usual = scenario.0.director.user.map_or(0.0, |player| world.place_of(player));
        event.place = Some(script.at.as_ref().map_or(usual, |at| at.eval(world, &call.binding)));
    }
    if let EventKind::Point(index) = call.what {
        let id = *event.writes.event.insert(world.take_event_id());
        world.plot.mark_done(index, id);
        for (&(variable, _), &holder) in scenario.0.plot.variables.iter().zip(&call.binding) {
            world.write(Slot::Global(variable), holder, &mut event.writes);
        }
    }
    commit(world, event, budget)?;
    world.events[first].steering = call.steering;
    Ok(())
}

/// After the event `whole`, which is perhaps an action's.
pub(super) fn carry_out_parts(
    world: &mut Simulation,
    script: &Script,
    (action, binding): (Option<&Action>, &[Value]),
    place: Value,
    whole: EventId,
    budget: &Budget,
) -> Result<(), Refusal> {
    give_orders(world, script, binding, whole);
    let part =
        |what, script| Occurrence { place: Some(place), ..Occurrence::new(what, script, binding, smallvec![whole]) };
    if let Some(sound) = &script.sound {
        commit(world, Occurrence { action, ..part(EventKind::Sound, sound) }, budget)?;
        let player = world.definition().explorer().filter(|_| world.shown_of(place) == Sensed::Nothing);
        let is_heard =
            player.is_none_or(|player| world.witnesses(sound, Some(place), &[]).contains(&(player, Sensed::Heard)));
        world
            .events
            .last_mut()
            .into_iter()
            .for_each(|event| event.sensed = if is_heard { Sensed::Heard } else { Sensed::Nothing });
    }
    for line in &script.scene {
        let speaker = line.speaker.as_ref().map(|speaker| speaker.character(world, binding));
        if speaker == Some(None) || !all_hold(&line.when, world, binding) {
            continue;
        }
        commit(
            world,
            Occurrence {
                actor: speaker.flatten(),
                ..part(EventKind::Line(line.gesture.map(|at| at as u32)), &line.script)
            },
            budget,
        )?;
        // Only speech carries through a door.
        let unheard = world.events.last_mut().filter(|event| speaker.is_none() && event.sensed == Sensed::Heard);
        unheard.into_iter().for_each(|event| event.sensed = Sensed::Nothing);
    }
    Ok(())
}

fn give_orders(now: &mut Moment, script: &Script, binding: &[Value], event: EventId) {
    for (who, goal) in &script.goals {
        if let Some(profile) = who.character(now, binding).and_then(|who| now.state.definition().affect.profile(who)) {
            now.minds.affect.give_goal(profile, *goal, event);
        }
    }
    if let Some((action, holders)) = &script.act {
        let holders: Binding = holders.iter().map(|holder| holder.eval(now, binding)).collect();
        if let Some(actor) = CharacterId::from_value(holders[0]) {
            now.schedule.orders.insert(actor, (*action, holders, event));
        }
    }
    if script.hastens {
        now.state.plot.hasten(&now.state.scenario.0.plot);
    }
}
