//! The state at one step.

use serde::{Deserialize, Serialize};

use super::{Asking, Feeling, Scene};
use crate::arrange::Arrange;
use crate::expr::View;
use crate::ids::{AttributeId, CharacterId, GlobalId, NOBODY, Value};
use crate::minds::{self, MindKind, affect, forces};
use crate::scenario::{Domain, Names, Slot};
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub people: Vec<Person>,
    /// The entries of `world`.
    pub state: Vec<(String, Shown)>,
    pub friction: f64,
    pub witness: f64,
    pub props: Vec<Prop>,
    /// The label of the ending that has been reached.
    pub ending: Option<String>,
    /// `None` in a story without episodes, and before the first.
    pub scene: Option<Scene>,
    /// Those who are present and, in a story with episodes, in the scene's place. Nobody is before the first episode.
    pub on_stage: Vec<usize>,
    /// Also after going back to a talk that has had its answer; `Run::is_awaiting` tells the two apart.
    pub asking: Option<Asking>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub present: bool,
    pub sitting: bool,
    pub conflict: f64,
    pub feeling: Feeling,
    /// By quality.
    pub perceived: Vec<f64>,
    /// Towards each character. Empty for a `player` mind; from -1 to 1 for an `affect` mind.
    pub hostility: Vec<f64>,
    /// The scenario's `attributes`.
    pub state: Vec<(String, Shown)>,
    /// From -10 to 10, and 0 without an `affect` mind.
    pub mood: f64,
    /// The level of each emotion that they feel, up to 10, the strongest first.
    pub emotions: Vec<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub shape: String,
    pub holder: Option<usize>,
    pub amount: f64,
}

/// A value in its own type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shown {
    Number(f64),
    Flag(bool),
    Word(String),
}

impl Shown {
    pub(super) fn of(names: &Names, slot: Slot, value: Value) -> Shown {
        match names.field(slot).domain {
            Domain::Flag => Shown::Flag(value != 0.0),
            Domain::Character => Shown::Word(names.holder(true, value).to_owned()),
            Domain::Words(_) => Shown::Word(names.words[value as usize].clone()),
            Domain::Range(..) | Domain::Broken => Shown::Number(value),
        }
    }
}

pub(super) fn entry(world: &World, slot: Slot) -> (String, Shown) {
    let names = &world.definition().names;
    (names.field_name(slot).to_owned(), Shown::of(names, slot, world.read(slot)))
}

impl Snapshot {
    pub(super) fn of(world: &World) -> Snapshot {
        let definition = world.definition();
        let props = definition.stage.props.iter().map(|prop| {
            let holder =
                prop.held_by.as_ref().and_then(|held| world.present().find(|who| held.holds(world, &[who.value()])));
            let amount = prop.amount.eval(world, &[holder.map_or(NOBODY, CharacterId::value)]).clamp(0.0, 1.0);
            Prop { shape: prop.shape.to_owned(), holder: holder.map(CharacterId::index), amount }
        });
        Snapshot {
            people: definition.cast().filter(|_| definition.town.is_none()).map(|who| Person::of(world, who)).collect(),
            state: (0..definition.names.globals.len())
                .map(|id| entry(world, Slot::Global(GlobalId::new(id))))
                .collect(),
            friction: world.minds.forces.friction,
            witness: world.minds.forces.witness,
            props: props.collect(),
            ending: world.ending.map(|id| definition.endings[id.index()].label.clone()),
            scene: Scene::of(world),
            on_stage: world
                .on_stage()
                .filter(|_| definition.town.is_none() && (definition.episodes.is_empty() || world.steps() > 0))
                .map(CharacterId::index)
                .collect(),
            asking: Asking::of(world),
        }
    }
}

impl Person {
    fn of(world: &World, who: CharacterId) -> Person {
        let definition = world.definition();
        let qualities = definition.forces.propositions.len();
        let others = definition.cast().filter(|_| definition.characters[who.index()].mind != MindKind::Player);
        let feelings = affect::mind(world, who).map(|(_, mind)| &mind.feelings);
        let levels = feelings
            .into_iter()
            .flat_map(|feelings| affect::EMOTIONS.map(|(name, kind)| (name, feelings.level(kind, None))));
        let mut emotions: Vec<(String, f64)> =
            levels.filter(|&(_, level)| level > 0.0).map(|(name, level)| (name.to_owned(), level)).collect();
        emotions.greatest_first(|each| each.1);
        let attributes = AttributeId::of_proposition(qualities).index()..definition.names.attributes.len();
        Person {
            present: world.is_present(who),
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
}
