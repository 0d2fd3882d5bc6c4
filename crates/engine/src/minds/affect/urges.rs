//! What an `affect` mind is inclined to do for its own sake.

use super::goals::protected;
use super::planner::Supposing;
use crate::casting::Scorer;
use crate::model::{ActionId, CharacterId, EPSILON, NOBODY, Profile, Value};
use crate::state::{Any, Believed, Lots, Purpose};

/// Every set of roles, as bits, so that one can be lent.
static ROLES: [u8; 64] = {
    let (mut all, mut at) = ([0; 64], 0);
    while at < all.len() {
        all[at] = at as u8;
        at += 1;
    }
    all
};

/// Scores a casting by its action's `urge`, as the actor sees things, less what it would give away.
pub(crate) struct Urges<'w> {
    view: Believed<'w>,
    profile: &'w Profile,
    /// `None` if the story has no `whim`.
    whims: Option<Lots>,
    is_asked: bool,
}

impl<'w> Urges<'w> {
    pub fn new(view: Believed<'w>, profile: &'w Profile) -> Self {
        let world = view.truth;
        let whims =
            (world.definition().affect.whim > 0.0).then(|| world.dice.lots(Purpose::Urges, world.step, Some(view.who)));
        Urges { view, profile, whims, is_asked: false }
    }

    /// Someone who has been asked has to reply, however little they care to.
    pub fn asked(self, is_asked: bool) -> Self {
        Urges { is_asked, ..self }
    }

    fn urge(&self, id: ActionId, binding: &[Value]) -> f64 {
        let definition = self.view.truth.definition();
        let Some(urge) = &definition.action(id).urge else { return 0.0 };
        let whim = self.whims.map_or(0.0, |whims| {
            let read = binding.iter().enumerate().filter(|(role, _)| *role < 8 && urge.roles >> role & 1 == 1);
            read.fold(whims, |whims, (_, &holder)| whims.by(&[holder])).draw(&[f64::from(id.0)]) - 0.5
        });
        urge.expr.eval(&self.view, binding) + definition.affect.whim * whim
    }

    /// Their urge, less the importance of each goal that they expect it to harm.
    pub fn taste(&self, id: ActionId, binding: &[Value]) -> f64 {
        let harm = protected(self.profile).filter_map(|goal| {
            let shortfall =
                |view: &Supposing| goal.conditions.iter().map(|own| view.shortfall(&own.expr, &goal.binding)).sum();
            let after: f64 = Supposing::expected(self.view, &|view| view.carry_out(id, binding), &shortfall);
            let importance =
                goal.importance[1].as_ref().filter(|_| after > shortfall(&Supposing::new(self.view)) + EPSILON);
            Some(importance?.eval(&Any(&self.view), &goal.binding).max(0.0))
        });
        self.urge(id, binding) - harm.sum::<f64>()
    }

    /// Whether it could give a secret away.
    fn is_indiscreet(&self, id: ActionId) -> bool {
        let news = &self.view.truth.definition().action(id).news;
        (news.telling.is_some() || news.worth > 0.0) && protected(self.profile).next().is_some()
    }
}

impl Scorer for Urges<'_> {
    fn parts(&self, id: ActionId) -> &[u8] {
        let action = self.view.truth.definition().action(id);
        match &action.urge {
            _ if self.is_indiscreet(id) => std::slice::from_ref(&ROLES[(1 << action.parts()) - 1]),
            Some(urge) => std::slice::from_ref(&urge.roles),
            None => &[],
        }
    }

    fn score(&self, id: ActionId, _: usize, binding: &[Value]) -> f64 {
        match self.urge(id, binding) {
            urge if self.is_indiscreet(id) && (urge > EPSILON || self.is_asked) => self.taste(id, binding),
            urge => urge,
        }
    }

    /// Work that is saved lets a director look further ahead, which would change how a released story is told.
    fn floor(&self) -> f64 {
        if self.is_asked || self.view.truth.definition().news.is_none() { f64::NEG_INFINITY } else { 0.0 }
    }

    /// With news there are too many tales to cast an action that nothing could urge them to.
    fn ceilings(&self, actor: CharacterId, actions: &[ActionId], _: &[CharacterId]) -> Option<Vec<f64>> {
        let definition = Some(self.view.truth.definition()).filter(|own| own.news.is_some() && !self.is_asked)?;
        let ceiling = |&id: &ActionId| {
            let mut binding = vec![NOBODY; definition.action(id).variables.len()];
            binding[0] = actor.value();
            let is_fixed = definition.action(id).urge.as_ref().is_none_or(|urge| urge.roles <= 1);
            if is_fixed && self.urge(id, &binding) <= EPSILON { f64::NEG_INFINITY } else { f64::INFINITY }
        };
        Some(actions.iter().map(ceiling).collect())
    }
}
