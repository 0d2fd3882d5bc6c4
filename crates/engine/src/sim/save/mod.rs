//! A world written down, as JSON in which whatever the story names goes by its name.

mod names;

use serde::{Deserialize, Serialize};
use serde_json::json;
use unscripted_reports::Refusal;

use super::Simulation;
use crate::directors::Directors;
use crate::minds::{Minds, Moment};
use crate::model::{EndingId, EventId, Scenario};
use crate::state::{Beliefs, Dice, Episodes, Memory, PlotProgress, SavedStore, Schedule, State, Store};
use crate::text::Wording;
use names::Tables;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    dice: Dice,
    step: u32,
    store: SavedStore,
    memory: Memory,
    beliefs: Beliefs,
    schedule: Schedule,
    episodes: Episodes,
    plot: PlotProgress,
    next_event: EventId,
    ending: Option<EndingId>,
    minds: Minds,
    directors: Directors,
    wording: Option<Wording>,
    naming: Wording,
    stuck: Option<Refusal>,
}

pub(crate) fn save(world: &Simulation) -> String {
    let Simulation { now: Moment { state, minds }, directors, wording, naming, events: _, stuck } = world.clone();
    let State { scenario, dice, step, store, memory, beliefs, schedule, episodes, plot, next_event, ending } = state;
    let (store, tables) = (store.save(&scenario.0.names), Tables::of(&scenario.0));
    let mut saved = json!(Saved {
        dice,
        step,
        store,
        memory,
        beliefs,
        schedule,
        episodes,
        plot,
        next_event,
        ending,
        minds,
        directors,
        wording,
        naming,
        stuck
    });
    tables.name(&mut saved);
    json!({"save": VERSION, "story": tables.outline(), "world": saved}).to_string()
}

/// The story has to have the parts that it had, though most of them may be in another order.
pub(crate) fn restore(scenario: &Scenario, text: &str) -> Result<Simulation, String> {
    let damaged = |error: serde_json::Error| format!("this save is damaged: {error}");
    let (mut file, tables) =
        (serde_json::from_str::<serde_json::Value>(text).map_err(damaged)?, Tables::of(&scenario.0));
    match file["save"].as_u64() {
        Some(VERSION) => {}
        Some(version) => {
            return Err(format!("this save is in version {version}, and only version {VERSION} is read here"));
        }
        None => return Err("this is not a save".into()),
    }
    if let Some((part, _)) = tables.outline().into_iter().find(|(part, own)| file["story"][part] != *own) {
        return Err(format!("this save is of another story, as the two differ in their list of `{part}`"));
    }
    let mut saved = file["world"].take();
    tables.number(&mut saved)?;
    let Saved {
        dice,
        step,
        store,
        memory,
        beliefs,
        schedule,
        episodes,
        plot,
        next_event,
        ending,
        minds,
        directors,
        wording,
        naming,
        stuck,
    } = serde_json::from_value(saved).map_err(damaged)?;
    let (scenario, store) = (scenario.clone(), Store::restore(&scenario.0, store));
    let mut state =
        State { scenario, dice, step, store, memory, beliefs, schedule, episodes, plot, next_event, ending };
    state.give_minds();
    Ok(Simulation { now: Moment { state, minds }, directors, wording, naming, events: Vec::new(), stuck })
}
