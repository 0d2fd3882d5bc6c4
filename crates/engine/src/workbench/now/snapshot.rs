//! The state at one step.

use unscripted_format::descending;
use unscripted_reports::{Person, Prop, Shown, Snapshot};

use super::scene::{asking_of, scene_of};
use crate::minds;
use crate::minds::{affect, forces};
use crate::model::{AttributeId, CharacterId, Domain, EMOTIONS, GlobalId, MindKind, NOBODY, Slot, Value};
use crate::sim::Simulation;
use crate::state::{State, View};
use crate::workbench::run::MAX_NEWCOMERS;

pub(crate) fn shown_of(state: &State, slot: Slot, value: Value) -> Shown {
    let names = &state.definition().names;
    match names.field(slot).domain {
        Domain::Flag => Shown::Flag(value != 0.0),
        Domain::Character => {
            Shown::Word(CharacterId::from_value(value).map_or("nobody", |who| state.name(who)).to_owned())
        }
        Domain::Words(_) => Shown::Word(names.words[value as usize].clone()),
        Domain::Range(..) | Domain::Broken => Shown::Number(value),
    }
}

pub(crate) fn entry(world: &Simulation, slot: Slot) -> (String, Shown) {
    let names = &world.definition().names;
    (names.field_name(slot).to_owned(), shown_of(world, slot, world.read(slot)))
}

/// Those whom the page draws, in order.
pub(crate) fn members_of(state: &State) -> impl Iterator<Item = CharacterId> + Clone {
    let most = if state.town().is_some() { 0 } else { state.definition().characters.len() + MAX_NEWCOMERS };
    state.store.all().take(most).chain(state.guests().iter().copied())
}

pub(crate) fn snapshot_of(world: &Simulation) -> Snapshot {
    let definition = world.definition();
    let members = members_of(world);
    let props = definition.stage.props.iter().map(|prop| {
        let holder =
            prop.held_by.as_ref().and_then(|held| world.present().find(|who| held.holds(world, &[who.value()])));
        let amount = prop.amount.eval(world, &[holder.map_or(NOBODY, CharacterId::value)]).clamp(0.0, 1.0);
        Prop { shape: prop.shape.to_owned(), holder: holder.map(CharacterId::index), amount }
    });
    Snapshot {
        people: members.clone().map(|who| person_of(world, who)).collect(),
        state: (0..definition.names.globals.len()).map(|id| entry(world, Slot::Global(GlobalId::new(id)))).collect(),
        friction: world.minds.forces.friction,
        witness: world.minds.forces.witness,
        props: props.collect(),
        ending: world.ending.map(|id| definition.endings[id.index()].label.clone()),
        scene: scene_of(world),
        on_stage: members
            .filter(|&who| {
                world.is_on_stage(who)
                    && world.store.archetype(who).is_person
                    && (definition.episodes.is_empty() || world.step > 0)
            })
            .map(|who| world.seat_of(who))
            .collect(),
        asking: asking_of(world),
    }
}

fn person_of(world: &Simulation, who: CharacterId) -> Person {
    let definition = world.definition();
    let qualities = definition.forces.propositions.len();
    let others = members_of(world).filter(|_| !matches!(world.mind(who), MindKind::Player | MindKind::Resident));
    let feelings = affect::mind(&world.affect(), who).map(|(_, mind)| &mind.feelings);
    let levels =
        feelings.into_iter().flat_map(|feelings| EMOTIONS.map(|(name, kind)| (name, feelings.level(kind, None))));
    let mut emotions: Vec<(String, f64)> =
        levels.filter(|&(_, level)| level > 0.0).map(|(name, level)| (name.to_owned(), level)).collect();
    emotions.sort_by_cached_key(|each| descending(each.1));
    let attributes = definition.forces.attribute(qualities).index()..definition.names.attributes.len();
    Person {
        present: world.store.is_present(who),
        sitting: definition.stage.sitting.iter().any(|sits| sits.holds(world, &[who.value()])),
        conflict: forces::conflict(world, who),
        feeling: minds::feeling(world, who, None),
        perceived: (0..qualities).map(|quality| forces::perceived(world, who, quality)).collect(),
        hostility: others.map(|other| minds::hostility(world, who, other)).collect(),
        state: attributes.map(|id| entry(world, Slot::Attribute(who, AttributeId::new(id)))).collect(),
        mood: feelings.map_or(0.0, |feelings| feelings.mood),
        emotions,
    }
}
