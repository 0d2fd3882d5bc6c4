//! The emotional, planning mind of Louchart, Aylett, Dias and Paiva (2005). `docs/affect.md` has the model.

mod coping;
mod counsel;
mod emotion;
mod goals;
mod offers;
mod perceive;
pub(crate) mod planner;
mod state;
mod think;

use super::beliefs::Believed;
pub(crate) use coping::{Coping, Strategy};
pub(crate) use counsel::{Outcome, close_episode, heed, refuse};
pub(crate) use emotion::{Disposition, EMOTION_NAMES, EMOTIONS, Emotion, Kind, feeling, hostility};
pub(crate) use goals::{give_goal, importance};
pub(crate) use offers::{Motive, motives, offers, urge};
pub(crate) use perceive::{Percept, expectations, perceive, undergo};
pub(crate) use state::{Hearts, Intention, Mind};
pub(crate) use think::deliberate;

use std::collections::{BTreeMap, BTreeSet};

use crate::expr::{Clause, Expr};
use crate::ids::{ActionId, CharacterId, DeedId, GoalId, NOBODY, Value, VariableId};
use crate::scenario::{Action, Definition};
use crate::world::World;
use planner::{Literal, Operator, StateField};

/// The fixed part of the model: a scenario's `affect`, its characters' make-up, and what a planner can see of its actions.
#[derive(Debug, Default)]
pub(crate) struct Model {
    pub mood_influence: f64,
    pub effort: u32,
    pub copes: bool,
    /// By character.
    pub profiles: Vec<Option<Profile>>,
    /// Those who have one.
    pub minds: Vec<CharacterId>,
    /// By action.
    pub operators: Vec<Operator>,
    /// The effects on each piece of state, by action and number.
    writers: BTreeMap<StateField, Vec<(ActionId, usize)>>,
    /// The numbers that some effect adds to.
    counted: BTreeSet<StateField>,
}

#[derive(Debug)]
pub(crate) struct Profile {
    /// Its place among the `affect` minds.
    pub row: usize,
    pub mood: f64,
    /// By kind of emotion.
    pub dispositions: [Disposition; EMOTIONS.len()],
    /// The most specific first.
    pub reactions: Vec<Reaction>,
    pub tendencies: Vec<Tendency>,
    pub goals: Vec<Goal>,
    pub counts_on: Vec<Reliance>,
    /// An upper bound on the work of appraising one event, or of reviewing the goals.
    pub cost: u64,
}

/// Its expressions, like a tendency's, index a [`shared_binding`].
#[derive(Debug)]
pub(crate) struct Reaction {
    pub action: Option<ActionId>,
    pub tags: Vec<DeedId>,
    pub failed: bool,
    /// The roles and picks, as bits, that an event has to have.
    pub variables: u128,
    pub when: Vec<Clause>,
    pub desirability: Option<Expr>,
    pub praiseworthiness: Option<Expr>,
    pub for_other: Option<Expr>,
    pub like: Option<Expr>,
    pub fear: Option<Expr>,
    pub other: Option<Expr>,
}

#[derive(Debug)]
pub(crate) struct Tendency {
    pub action: ActionId,
    pub emotion: Kind,
    pub at_least: f64,
    pub when: Vec<Clause>,
    pub target: Target,
    pub rest: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    OfEmotion,
    Anyone,
    Named(CharacterId),
}

/// Its expressions are about `self`, their only variable.
#[derive(Debug)]
pub(crate) struct Goal {
    pub id: GoalId,
    pub label: String,
    pub is_interest: bool,
    /// What it is after or, for an interest goal, what it protects.
    pub literals: Vec<Literal>,
    pub when: Vec<Clause>,
    pub fail: Vec<Clause>,
    /// Of success and of failure.
    pub importance: [Option<Expr>; 2],
    pub rest: u32,
}

/// Someone else's action that a plan may count on.
#[derive(Debug)]
pub(crate) struct Reliance {
    pub action: ActionId,
    pub by: Option<CharacterId>,
    pub chance: f64,
}

impl Model {
    /// Works out what a planner can see of the actions.
    pub fn study(&mut self, actions: &[Action]) {
        self.operators = actions.iter().map(Operator::new).collect();
        for (action, operator) in self.operators.iter().enumerate() {
            for (number, outcome) in operator.outcomes.iter().enumerate() {
                let field = StateField::of_place(&outcome.place);
                self.writers.entry(field).or_default().push((ActionId::new(action), number));
                self.counted.extend(outcome.is_sum.then_some(field));
            }
        }
    }

    /// The actions that could be steps towards some goal.
    pub fn means(&self) -> BTreeSet<ActionId> {
        let goals = self.profiles.iter().flatten().flat_map(|profile| &profile.goals).filter(|goal| !goal.is_interest);
        let mut pending: Vec<StateField> =
            goals.flat_map(|goal| &goal.literals).map(|literal| StateField::of_slot(literal.slot)).collect();
        let (mut fields, mut means) = (BTreeSet::new(), BTreeSet::new());
        while let Some(field) = pending.pop() {
            for &(action, number) in self.writers.get(&field).filter(|_| fields.insert(field)).into_iter().flatten() {
                let operator = &self.operators[action.index()];
                let own = operator.needs.iter().filter(|_| !means.contains(&action));
                pending.extend(
                    own.chain(&operator.outcomes[number].guard.needs).map(|need| StateField::of_place(&need.place)),
                );
                means.insert(action);
            }
        }
        means
    }

    pub fn profile(&self, who: CharacterId) -> Option<&Profile> {
        self.profiles[who.index()].as_ref()
    }
}

impl Profile {
    pub fn goal(&self, id: GoalId) -> Option<usize> {
        self.goals.iter().position(|goal| goal.id == id)
    }
}

/// Someone's make-up and state, if they have an `affect` mind.
pub(crate) fn mind(world: &World, who: CharacterId) -> Option<(&Profile, &Mind)> {
    let profile = world.definition().affect.profile(who)?;
    Some((profile, world.minds.affect.mind(profile)))
}

/// An action's binding by `VariableId`, so that one rule can serve many actions.
pub(crate) fn shared_binding(
    definition: &Definition,
    action: ActionId,
    binding: &[Value],
    me: CharacterId,
) -> Vec<Value> {
    let mut shared = vec![NOBODY; definition.names.variables.len()];
    shared[VariableId::ACTOR.index()] = binding[0];
    shared[VariableId::OWNER.index()] = me.value();
    for (variable, &value) in definition.action(action).variables.iter().zip(binding) {
        shared[variable.index()] = value;
    }
    shared
}
