//! What an `affect` mind would do now: its tendencies, then its plans, then its schemes and urges by their strength.

use rand::seq::SliceRandom;
use unscripted_format::{ascending, descending};
use unscripted_reports::Refusal;

use super::advice::Heeded;
use super::state::{AffectMind, Intention};
use super::urges::Urges;
use super::{AffectView, mind};
use crate::casting::{ScoredCasting, Scorer};
use crate::minds::offer::{Motive, Offer};
use crate::minds::ranking::rank;
use crate::model::{ActionId, CharacterId, EPSILON, EventId, Profile, Tendency, TendencyTarget, Value, shared_binding};
use crate::state::{Believed, Budget, Purpose, Turn, all_hold};

impl Motive {
    /// The advice that is behind it, if any is.
    pub fn advice(self, world: &AffectView, who: CharacterId) -> Option<Heeded> {
        let (profile, mind) = mind(world, who)?;
        match self {
            Motive::Tendency(index, _) => {
                mind.advice.for_tendency(world.definition(), profile.tendencies[index].action)
            }
            Motive::Goal(index) => mind.advice.for_goal(world.definition(), profile.goals[index].id),
            Motive::Order(_) => None,
        }
    }
}

/// Scores a casting 0 if it suits a tendency, and -1 if not.
struct Suits<'w> {
    view: Believed<'w>,
    tendency: &'w Tendency,
    target: Option<CharacterId>,
    all_roles: u8,
}

impl Scorer for Suits<'_> {
    fn parts(&self, _: ActionId) -> &[u8] {
        std::slice::from_ref(&self.all_roles)
    }

    fn score(&self, action: ActionId, _: usize, binding: &[Value]) -> f64 {
        let is_aimed = self.target.is_none_or(|target| binding[1] == target.value());
        let shared = shared_binding(self.view.truth.definition(), action, binding, self.view.who);
        f64::from(is_aimed && all_hold(&self.tendency.when, &self.view, &shared)) - 1.0
    }
}

/// How strongly an offer's actor is urged to it.
pub(crate) fn urge(world: &AffectView, offer: &Offer) -> f64 {
    let urges = |(profile, _)| Urges::new(Believed::by(offer.actor(), world), profile);
    mind(world, offer.actor()).map_or(0.0, |own| urges(own).score(offer.action, 0, &offer.binding))
}

/// Up to `count` offers, each of a different action.
pub(crate) fn offers(world: &AffectView, turn: &Turn, count: usize, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    let Some((profile, mind)) = mind(world, turn.actor) else { return Ok(Vec::new()) };
    let view = Believed::by(turn.actor, world);
    let mut offers = impulses(view, profile, mind, turn, count, budget)?;
    let mut add = |offer: Offer| {
        if offers.len() < count && offers.iter().all(|other| other.action != offer.action) {
            offers.push(offer);
        }
        offers.len() < count
    };
    let mut intentions: Vec<_> = mind.intentions.iter().filter(|_| turn.answering.is_none()).collect();
    let claim = |intention: &Intention| {
        if mind.focus == Some(intention.goal) { f64::INFINITY } else { intention.strength() }
    };
    intentions.sort_by_cached_key(|each| descending(claim(each)));
    let next_step = |intention: &Intention| {
        let (action, binding) = intention.next.clone()?;
        Some(Offer { action, binding, is_welcome: true, motive: Some(Motive::Goal(intention.goal)) })
    };
    let (mut schemes, plans): (Vec<_>, Vec<_>) =
        intentions.into_iter().partition(|own| profile.goals[own.goal].is_schemed);
    plans.into_iter().filter_map(next_step).for_each(|offer| _ = add(offer));
    // The weakest comes first, and so is taken last.
    schemes.sort_by_cached_key(|intention| ascending(intention.drive));
    let urges = Urges::new(view, profile).asked(turn.answering.is_some());
    for offer in rank(world, turn, &urges, true, count, budget)? {
        let urge = urges.score(offer.action, 0, &offer.binding);
        while let Some(intention) = schemes.pop_if(|intention| intention.drive >= urge) {
            next_step(intention).into_iter().for_each(|offer| _ = add(offer));
        }
        if turn.answering.is_none() && urge <= EPSILON || !add(offer) {
            break;
        }
    }
    schemes.into_iter().rev().filter_map(next_step).for_each(|offer| _ = add(offer));
    Ok(offers)
}

/// The tendencies that are set off, by the most intense emotion first.
fn impulses(
    view: Believed,
    profile: &Profile,
    mind: &AffectMind,
    turn: &Turn,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Offer>, Refusal> {
    let (world, definition) = (view.truth, view.truth.definition());
    let open = turn.actions(world.state);
    let mut stirred = Vec::new();
    for (index, tendency) in
        profile.tendencies.iter().enumerate().filter(|(_, tendency)| open.contains(&tendency.action))
    {
        if mind.set_off[index].is_none_or(|step| world.step - step > tendency.rest) {
            let needed = mind.advice.needed(definition, tendency);
            let enough =
                mind.feelings.of(tendency.emotion, None).filter(|emotion| emotion.intensity >= needed - EPSILON);
            stirred.extend(enough.map(|&emotion| (index, tendency, emotion)));
        }
    }
    stirred.sort_by_cached_key(|(_, tendency, emotion)| (descending(emotion.intensity), -(tendency.when.len() as i64)));
    let mut others: Vec<CharacterId> = world.company(turn.actor).collect();
    others.shuffle(&mut world.dice.stream(Purpose::Ties, world.step, Some(turn.actor)));
    let mut offers: Vec<Offer> = Vec::new();
    for (index, tendency, emotion) in stirred {
        let action = tendency.action;
        if offers.len() == count || offers.iter().any(|offer| offer.action == action) {
            continue;
        }
        let target = match tendency.target {
            _ if definition.action(action).roles.len() == 1 => None,
            TendencyTarget::OfEmotion => emotion.target.filter(|&target| target != turn.actor),
            TendencyTarget::Anyone => None,
            TendencyTarget::Named(who) => Some(who),
        };
        let roles = definition.action(action).roles.len();
        let things = definition.action(action).things.iter().map(|&kind| definition.every(kind).count() as u64);
        let castings = things.fold((others.len().max(1) as u64).saturating_pow(roles as u32 - 1), u64::saturating_mul);
        let tests: u64 = tendency.when.iter().map(|clause| clause.expr.cost(definition.scale())).sum();
        budget.spend(castings.saturating_mul(1 + tests), &definition.action(action).name)?;
        let suits = Suits { view, tendency, target, all_roles: (1 << definition.action(action).parts()) - 1 };
        let binding = ScoredCasting::new(&world, turn, &suits, budget, &others).first(action, -0.5)?;
        let motive = Some(Motive::Tendency(index, emotion));
        offers.extend(binding.map(|binding| Offer { action, binding, is_welcome: true, motive }));
    }
    Ok(offers)
}

/// The advice behind an offer, and the event behind its emotion or its goal.
pub(crate) fn motives(world: &AffectView, offer: &Offer) -> Vec<EventId> {
    let Some((motive, (_, mind))) = offer.motive.zip(mind(world, offer.actor())) else { return Vec::new() };
    let cause = match motive {
        Motive::Tendency(_, emotion) => emotion.cause,
        Motive::Order(event) => Some(event),
        Motive::Goal(goal) => {
            mind.intentions.iter().find(|intention| intention.goal == goal).and_then(|intention| intention.cause)
        }
    };
    motive.advice(world, offer.actor()).map(|heeded| heeded.event).into_iter().chain(cause).collect()
}
