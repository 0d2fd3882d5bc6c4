//! What `affect` minds are given: their make-up, and what a planner can see of the actions.

mod emotions;
mod literal;
mod operator;

pub(crate) use emotions::{Disposition, EMOTIONS, EmotionKind};
pub(crate) use literal::{Literal, Test, constant, plain_slot};
pub(crate) use operator::{Plannable, StateField};

use std::collections::{BTreeMap, BTreeSet};

use unscripted_format::Span;

use super::action::Action;
use super::expr::{Clause, Expr};
use super::ids::{ActionId, Binding, CharacterId, DeedId, GoalId};
use super::news::{Levers, Pull};
use super::text::Variants;
use operator::Operator;

/// The fixed part of the model: a scenario's `affect`, its characters' make-up, and what a planner can see of its actions.
#[derive(Debug, Default)]
pub(crate) struct AffectModel {
    pub mood_influence: f64,
    pub whim: f64,
    /// The most others whom someone thinks of involving in a turn.
    pub attention: Option<usize>,
    pub effort: u32,
    pub copes: bool,
    /// By character.
    pub profiles: Vec<Option<Profile>>,
    /// Those who have one.
    pub minds: Vec<CharacterId>,
    /// By action.
    pub operators: Vec<Operator>,
    /// The effects on each piece of state, by action and number.
    pub writers: BTreeMap<StateField, Vec<(ActionId, usize)>>,
    /// The numbers that some effect adds to.
    pub counted: BTreeSet<StateField>,
}

#[derive(Clone, Debug)]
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
#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
pub(crate) struct Tendency {
    pub action: ActionId,
    pub emotion: EmotionKind,
    pub at_least: f64,
    pub when: Vec<Clause>,
    pub target: TendencyTarget,
    pub rest: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TendencyTarget {
    OfEmotion,
    Anyone,
    Named(CharacterId),
}

#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub id: GoalId,
    pub label: String,
    pub motive: Option<Variants>,
    /// What its expressions index: `self`, and then those whom it is about.
    pub binding: Binding,
    pub is_interest: bool,
    /// Whether what people believe bears on it, so that it is schemed for a few steps at a time.
    pub is_schemed: bool,
    /// What it is after or, for an interest goal, what it protects.
    pub conditions: Vec<Clause>,
    /// The parts of those that a whole plan can be made for, which are all of them unless it is schemed for.
    pub literals: Vec<Literal>,
    /// Where each of those is written.
    pub spans: Vec<Span>,
    pub when: Vec<Clause>,
    pub fail: Vec<Clause>,
    /// Of success and of failure.
    pub importance: [Option<Expr>; 2],
    pub rest: u32,
}

/// Someone else's action that a plan may count on.
#[derive(Clone, Debug)]
pub(crate) struct Reliance {
    pub action: ActionId,
    pub by: Option<CharacterId>,
    pub chance: f64,
}

impl AffectModel {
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

    /// Marks the goals that believing something could serve, or could open the way to.
    pub fn find_schemes(&mut self, levers: &Levers) {
        let is_swayed = |field| levers.of(field).iter().any(|lever| lever.pull == Pull::Believing);
        let mut profiles = std::mem::take(&mut self.profiles);
        for goal in profiles.iter_mut().flatten().flat_map(|profile| &mut profile.goals) {
            goal.is_schemed = goal.is_schemed || self.behind(&mut [&*goal].into_iter()).0.into_iter().any(is_swayed);
        }
        self.profiles = profiles;
    }

    /// The actions that could be steps of a whole plan for some goal.
    pub fn means(&self) -> BTreeSet<ActionId> {
        self.means_to(
            &mut self.profiles.iter().flatten().flat_map(|profile| &profile.goals).filter(|goal| !goal.is_schemed),
        )
    }

    pub fn means_to(&self, goals: &mut dyn Iterator<Item = &Goal>) -> BTreeSet<ActionId> {
        self.behind(goals).1
    }

    /// The state that bears on some goals, and the actions that change it.
    fn behind(&self, goals: &mut dyn Iterator<Item = &Goal>) -> (BTreeSet<StateField>, BTreeSet<ActionId>) {
        let goals = goals.filter(|goal| !goal.is_interest);
        let mut pending: Vec<StateField> =
            goals.flat_map(|goal| &goal.literals).map(|literal| StateField::of_slot(literal.slot)).collect();
        let (mut fields, mut means) = (BTreeSet::new(), BTreeSet::new());
        while let Some(field) = pending.pop() {
            let is_new = fields.insert(field);
            for &(action, number) in self.writers.get(&field).filter(|_| is_new).into_iter().flatten() {
                let operator = &self.operators[action.index()];
                let own = operator.needs.iter().filter(|_| !means.contains(&action));
                pending.extend(
                    own.chain(&operator.outcomes[number].guard.needs).map(|need| StateField::of_place(&need.place)),
                );
                means.insert(action);
            }
        }
        (fields, means)
    }

    pub fn profile(&self, who: CharacterId) -> Option<&Profile> {
        self.profiles.get(who.index())?.as_ref()
    }
}

impl Reaction {
    /// The least is tried first.
    pub fn generality(&self) -> impl Ord + use<> {
        std::cmp::Reverse((self.action.is_some(), self.when.len()))
    }
}

impl Goal {
    /// Puts the name of each role's holder in its label.
    pub fn name_holders<'n>(&mut self, holders: impl Iterator<Item = (&'n str, &'n str)>) {
        holders.for_each(|(role, name)| self.label = self.label.replace(&format!("<{role}>"), name));
    }
}

impl Profile {
    pub fn goal(&self, id: GoalId) -> Option<usize> {
        self.goals.iter().position(|goal| goal.id == id)
    }
}
