//! Why an action was not taken at some step.

use unscripted_reports::{Drive, Verdict, WhyNot};

use crate::casting::draw_picks;
use crate::minds;
use crate::minds::{Motive, Offer, affect, forces};
use crate::model::{ActionId, Binding, CharacterId, Controller, EPSILON};
use crate::sim::{Move, Simulation, begin};
use crate::state::{Budget, Turn};
use crate::text::action_label;
use crate::workbench::run::Run;

/// The castings that are searched for the one that comes nearest to passing.
pub(super) const CASTINGS: usize = 2000;

impl Run {
    /// For the step at the cursor, if anyone had its turn.
    pub fn why_not(&self, action: &str) -> Option<WhyNot> {
        let (step, mut world) = (self.step(), self.before.clone()?);
        let id = world.definition().names.find_action(action).ok()?;
        let (turn, taken, is_own) = match begin(&mut world, self.inputs_at(step), &Budget::new(step)).ok()? {
            Move::Nobody | Move::Happening(_) | Move::Interlude(_) | Move::Summoned(..) | Move::Outing(_) => {
                return None;
            }
            Move::Awaited(turn) | Move::Passed(turn) => (turn, None, false),
            Move::Imposed(turn, offer) | Move::Directed(turn, offer) => (turn, Some(offer), false),
            Move::Chosen(turn, offer) => (turn, offer, true),
        };
        let is_own = is_own
            && world.controller(turn.actor) == Controller::Own
            && !matches!(taken, Some(Offer { motive: Some(Motive::Order(_)), .. }));
        let definition = world.definition();
        let verdict = match &taken {
            Some(taken) if taken.action == id => Verdict::Taken,
            _ if turn.actions(&world).contains(&id) => match obstacle(&world, &turn, id) {
                Some(verdict) => verdict,
                None if is_own => outscored(&world, &turn, id, taken.as_ref())?,
                None => Verdict::Overruled,
            },
            _ if !definition.action(id).is_reply && !definition.action(id).is_open(false) => Verdict::NotChosen,
            _ if turn.answering.is_some() => Verdict::Answering,
            _ => Verdict::NotAsked,
        };
        Some(WhyNot { step, actor: turn.actor.index(), verdict })
    }
}

pub(super) fn outscored(world: &Simulation, turn: &Turn, id: ActionId, taken: Option<&Offer>) -> Option<Verdict> {
    let offers = minds::offers(world, turn, usize::MAX, &Budget::new(world.step)).ok()?;
    let own = offers.iter().find(|offer| offer.action == id);
    if let Some(profile) = world.definition().affect.profile(turn.actor) {
        let Some((own, taken)) = own.zip(taken) else { return Some(Verdict::Unprompted) };
        let drive = |offer: &Offer| match offer.motive {
            Some(Motive::Tendency(_, felt)) => Drive::Tendency(felt.kind.name().to_owned(), felt.intensity),
            Some(Motive::Goal(goal)) => Drive::Plan(profile.goals[goal].label.clone()),
            Some(Motive::Order(_)) | None => Drive::Urge(affect::urge(&world.affect(), offer)),
        };
        let by = action_label(world, taken.action, &taken.binding);
        return Some(match (drive(own), drive(taken)) {
            (Drive::Urge(own), Drive::Urge(other)) if other - own <= EPSILON => Verdict::Beaten { by, margin: 0.0 },
            (own, stronger) => Verdict::Outranked { by, own, stronger },
        });
    }
    let score = |offer: &Offer| forces::scores(&world.forces(), offer).iter().sum::<f64>();
    let own = score(own?);
    Some(match taken {
        Some(taken) if own >= -EPSILON || turn.answering.is_some() => {
            Verdict::Beaten { by: action_label(world, taken.action, &taken.binding), margin: score(taken) - own }
        }
        _ => Verdict::Unwelcome { score: own },
    })
}

/// What stands in the way of every casting, if anything does.
fn obstacle(world: &Simulation, turn: &Turn, id: ActionId) -> Option<Verdict> {
    let action = world.definition().action(id);
    let budget = Budget::new(world.step);
    if minds::possibilities(world, turn, usize::MAX, &budget).ok()?.iter().any(|offer| offer.action == id) {
        return None;
    }
    let mut castings = candidates(world, id, turn.binding(world.definition(), id));
    let cast = castings.len();
    castings.retain_mut(|binding| budget.spend(action.cost, "").is_ok() && draw_picks(world, id, binding, u8::MAX));
    let failures =
        |binding: &Binding| action.when.iter().filter(|clause| !clause.expr.holds(world, binding)).collect::<Vec<_>>();
    Some(
        match castings
            .iter()
            .map(|binding| (binding, failures(binding)))
            .filter(|(_, failed)| !failed.is_empty())
            .min_by_key(|(_, failed)| failed.len())
        {
            Some((binding, failed)) => Verdict::Blocked {
                condition: failed[0].text.clone(),
                others: (1..action.roles.len())
                    .filter(|role| failed[0].roles & 1 << role != 0)
                    .map(|role| binding[role] as usize)
                    .collect(),
            },
            None if cast == 0 => Verdict::TooFewPresent,
            None => Verdict::NoWordFits,
        },
    )
}

/// Up to `CASTINGS` ways to fill the roles that `start` leaves open from what is at hand, whatever the conditions say.
pub(super) fn candidates(world: &Simulation, id: ActionId, start: Binding) -> Vec<Binding> {
    let (action, actor) = (world.definition().action(id), CharacterId(start[0] as u32));
    let mut castings = vec![start];
    for role in 1..action.parts() {
        let extend = |binding: Binding| {
            let free = world
                .at_hand(action.kind(role), actor)
                .into_iter()
                .filter(|&who| !action.is_taken(role, who, &binding));
            let free = free.filter(|&who| binding[role] < 0.0 || binding[role] == who);
            free.map(|who| binding.iter().enumerate().map(|(at, &held)| if at == role { who } else { held }).collect())
                .collect::<Vec<_>>()
        };
        castings = castings.into_iter().flat_map(extend).take(CASTINGS).collect();
    }
    castings
}
