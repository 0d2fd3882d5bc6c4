//! What characters want. A mind offers actions, perceives events and has feelings; it never acts by itself.

pub(crate) mod affect;
pub(crate) mod beliefs;
pub(crate) mod forces;
mod ranking;
pub(crate) mod resident;

use serde::{Deserialize, Serialize};

use crate::chronicle::Change;
use crate::ids::{ActionId, CharacterId, EventId};
use crate::scenario::Definition;
use crate::world::{Binding, Budget, Refusal, Turn, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MindKind {
    Forces,
    Affect,
    Resident,
    /// An empty mind, for a character whom a person controls.
    Player,
}

/// What a face shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feeling {
    /// From -1 to 1.
    pub pleasure: f64,
    /// From 0 to 1.
    pub anger: f64,
    /// From 0 to 1.
    pub fear: f64,
    /// From 0 to 1.
    pub sadness: f64,
}

/// An action that a character could take, with its roles cast.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub action: ActionId,
    pub binding: Binding,
    /// Whether they would rather do this than nothing.
    pub is_welcome: bool,
    /// What moves an `affect` mind to it, unless that is only an urge.
    pub motive: Option<affect::Motive>,
}

impl Offer {
    pub fn actor(&self) -> CharacterId {
        CharacterId(self.binding[0] as u32)
    }

    pub fn holders(&self, definition: &Definition) -> impl Iterator<Item = CharacterId> + Clone {
        self.binding[..definition.action(self.action).roles.len()].iter().map(|&who| CharacterId(who as u32))
    }
}

/// The changing state of every kind of mind.
#[derive(Clone, Debug)]
pub(crate) struct Minds {
    pub forces: forces::Field,
    pub affect: affect::Hearts,
    pub beliefs: beliefs::Beliefs,
}

impl Minds {
    pub fn new(definition: &Definition) -> Minds {
        Minds {
            forces: forces::Field::new(&definition.forces),
            affect: affect::Hearts::new(&definition.affect),
            beliefs: beliefs::Beliefs::new(definition),
        }
    }

    /// Called at the start of each step.
    pub fn pass_time(&mut self, definition: &Definition, step: u32) {
        self.forces.fade();
        // Feelings fade between steps, so the first finds them as the author set them.
        self.affect.fade(&definition.affect, u32::from(step > 1));
    }

    /// Called after an action's effects.
    pub fn perceive(&mut self, definition: &Definition, event: EventId, offer: &Offer, changes: &[Change]) {
        self.forces.perceive(&definition.forces, event, offer, changes);
    }

    pub fn bytes(&self) -> usize {
        self.forces.bytes() + self.affect.bytes() + self.beliefs.bytes()
    }
}

fn kind(world: &World, who: CharacterId) -> MindKind {
    world.definition().characters[who.index()].mind
}

/// Up to `count` offers, the favourite first, each of a different action. Asking changes nothing.
pub(crate) fn offers(world: &World, turn: &Turn, count: usize, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    match kind(world, turn.actor) {
        MindKind::Forces => {
            let scorer = forces::Judge::new(world, turn.actor);
            ranking::rank(world, turn, &scorer, world.definition().forces.random_ties, count, budget)
        }
        MindKind::Affect => affect::offers(world, turn, count, budget),
        MindKind::Resident | MindKind::Player => Ok(Vec::new()),
    }
}

/// Up to `count` actions whose conditions hold, whatever the mind thinks of them, each cast at random.
pub(crate) fn possibilities(world: &World, turn: &Turn, count: usize, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    ranking::rank(world, turn, &ranking::Indifferent, true, count, budget)
}

/// The earlier events that weigh most in the actor's wish to do this.
pub(crate) fn motives(world: &World, offer: &Offer) -> Vec<EventId> {
    match kind(world, offer.actor()) {
        _ if let Some(affect::Motive::Order(event)) = offer.motive => vec![event],
        MindKind::Forces => forces::motives(world, offer),
        MindKind::Affect => affect::motives(world, offer),
        MindKind::Resident | MindKind::Player => Vec::new(),
    }
}

/// How much one holds against another. It is negative for goodwill.
pub(crate) fn hostility(world: &World, from: CharacterId, to: CharacterId) -> f64 {
    match kind(world, from) {
        MindKind::Forces => forces::hostility(world, from, to),
        MindKind::Affect => affect::hostility(world, from, to),
        MindKind::Resident | MindKind::Player => 0.0,
    }
}

/// What someone's face shows, perhaps while they address someone else.
pub(crate) fn feeling(world: &World, who: CharacterId, facing: Option<CharacterId>) -> Feeling {
    match kind(world, who) {
        MindKind::Forces => forces::feeling(world, who, facing),
        MindKind::Affect => affect::feeling(world, who),
        MindKind::Resident | MindKind::Player => Feeling::default(),
    }
}
