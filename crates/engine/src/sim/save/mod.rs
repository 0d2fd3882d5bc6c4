//! A world written down, as JSON in which whatever the story names goes by its name. `docs/saves.md` has the rules.

mod envelope;
mod names;
mod outline;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Simulation;
use crate::directors::Directors;
use crate::minds::affect::SavedMinds;
use crate::minds::forces::{Forces, SavedForces};
use crate::minds::{self, Moment};
use crate::model::{CharacterId, EndingId, EventId, Scenario, or_default};
use crate::state::{Beliefs, Dice, Episodes, Memory, Phase, PlotProgress, SavedStore, Schedule, State};
use crate::text::Wording;
use names::{Naming, Numbering};
use outline::{Edits, Outline};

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
    #[serde(deserialize_with = "or_default")]
    ending: Option<EndingId>,
    forces: SavedForces,
    minds: SavedMinds,
    directors: Directors,
    wording: Option<Wording>,
    naming: Wording,
}

pub(crate) struct Loaded {
    pub world: Simulation,
    /// A sentence for each.
    pub losses: Vec<String>,
    /// What its host kept beside it.
    pub beside: Json,
}

pub(crate) fn save(world: &Simulation, beside: Json) -> Json {
    let Simulation { now: Moment { state, minds }, directors, wording, naming, events: _, stuck: _ } = world.clone();
    let State { scenario, dice, step, store, memory, beliefs, schedule, episodes, plot, next_event, ending } = state;
    let (definition, outline) = (&*scenario.0, Outline::of(&scenario.0));
    let (store, forces, minds) =
        (store.save(&definition.names), minds.forces.save(&definition.forces), minds.affect.save());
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
        forces,
        minds,
        directors,
        wording,
        naming
    });
    Naming { definition, outline: &outline }.name(&mut saved);
    envelope::seal([("step", step.into()), ("story", json!(outline)), ("world", saved), ("game", beside)])
}

pub(crate) fn load(scenario: &Scenario, text: &str) -> Result<Loaded, String> {
    let (mut file, definition, outline) = (envelope::open(text)?, &*scenario.0, Outline::of(&scenario.0));
    let written = Outline::deserialize(file["story"].take()).map_err(envelope::damaged)?;
    let edits = Edits::between(&written, &outline, &definition.lineage.renamed)?;
    let mut numbering = Numbering { definition, outline: &outline, edits: &edits, gone: Default::default() };
    numbering.number(&mut file["world"]);
    let mut losses = edits.losses(numbering.gone);
    let Saved {
        dice,
        step,
        store,
        memory,
        beliefs,
        mut schedule,
        episodes,
        plot,
        next_event,
        ending,
        forces,
        minds,
        directors,
        wording,
        naming,
    } = Saved::deserialize(file["world"].take()).map_err(envelope::damaged)?;

    let first = Simulation::new(scenario, dice.seed);
    let (store, unfit) = first.store.restored(definition, store, edits.is_recast, &|slot| edits.is_new(slot));
    for slot in unfit {
        let path = definition.names.path(slot, |who| store.name_of(who));
        losses.push(format!("`{path}` can no longer have the value that it had"));
    }
    if schedule.visit.take_if(|_| edits.changes_visits).is_some() {
        losses.push("the visit that was going on has been cut short".into());
    }
    (schedule.stand_in, schedule.next) = (definition.stand_in, edits.turn_after(schedule.next));
    schedule.waiting = schedule.pending.values().map(Vec::len).sum();
    let mut state = State {
        scenario: scenario.clone(),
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
    };
    state.give_minds();
    let [told, named] =
        [definition, definition.original.as_deref().unwrap_or(definition)].map(|own| own.grammar.variants);
    let (wording, naming) = (wording.map(|own| own.fitted(told)), naming.fitted(named));
    let mut world = Simulation { now: Moment::new(state), directors, wording, naming, events: Vec::new(), stuck: None };
    minds::seat_guests(&mut world);
    let (Moment { state, minds: own }, is_new) = (&mut world.now, |who: CharacterId| edits.is_new_character(who));
    own.forces = Forces::restore(&definition.forces, forces, &is_new);
    if own.affect.restore(minds, state.profiles(), edits.has_any.then_some(definition)) {
        losses.push("the story has been edited, so every plan will be made again".into());
    }
    if edits.has_any {
        state.beliefs.refit(first.beliefs.clone(), definition, &is_new);
        std::sync::Arc::make_mut(&mut state.memory.done).extend(first.memory.done.iter());
        state.plot.refit(&definition.plot);
        let is_in_episode = state.episodes.phase == Phase::Playing;
        if is_in_episode && state.episodes.latest.is_none() || !is_in_episode && definition.talk.is_none() {
            state.episodes.phase = Phase::Between;
        }
        world.directors.refit(state);
    }
    Ok(Loaded { world, losses, beside: file["game"].take() })
}
