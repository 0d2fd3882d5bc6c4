//! Why an action was not taken at some step.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::expr::EPSILON;
use crate::ids::ActionId;
use crate::minds::affect::{self, Motive};
use crate::minds::{self, Offer, forces};
use crate::world::{Binding, Budget, Move, Turn, World};

/// The castings that are searched for the one that comes nearest to passing.
const CASTINGS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhyNot {
    pub step: u32,
    /// Whose turn it was.
    pub actor: usize,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Taken,
    /// It is a reply, and its question had not been put.
    NotAsked,
    /// They had a question to answer, and this is not one of its replies.
    Answering,
    TooFewPresent,
    NoWordFits,
    /// The first condition to fail, for the other holders with whom most hold.
    Blocked {
        condition: String,
        others: Vec<usize>,
    },
    Beaten {
        by: String,
        margin: f64,
    },
    /// An `affect` mind had `own` for it, and put first what it had `stronger` for.
    Outranked {
        by: String,
        own: Drive,
        stronger: Drive,
    },
    /// It scored below doing nothing.
    Unwelcome {
        score: f64,
    },
    /// It was possible, but the choice was not their mind's.
    Overruled,
    /// It was possible, but an `affect` mind had no tendency, plan or urge that called for it.
    Unprompted,
}

/// Why an `affect` mind would do something. Each kind comes before the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drive {
    /// The emotion that set it off, and its intensity.
    Tendency(String, f64),
    /// The label of the goal whose next step it is.
    Plan(String),
    Urge(f64),
}

impl Run {
    /// For the step at the cursor, if anyone had its turn.
    pub fn why_not(&self, action: &str) -> Option<WhyNot> {
        let (step, mut world) = (self.step(), self.before.clone()?);
        let id = world.definition().names.find_action(action).ok()?;
        let (turn, taken, is_own) = match world.begin(self.inputs_at(step), &Budget::new(step)).ok()? {
            Move::Nobody | Move::Everyone | Move::Incident(_) | Move::Interlude(_) => return None,
            Move::Awaited(turn) | Move::Passed(turn) => (turn, None, false),
            Move::Imposed(turn, offer) | Move::Directed(turn, offer) => (turn, Some(offer), false),
            Move::Chosen(turn, offer) => (turn, offer, true),
        };
        let is_own = is_own
            && world.controller(turn.actor) == crate::world::Controller::Own
            && !matches!(taken, Some(Offer { motive: Some(Motive::Order(_)), .. }));
        let definition = world.definition();
        let verdict = match &taken {
            Some(taken) if taken.action == id => Verdict::Taken,
            _ if turn.actions(definition).contains(&id) => match obstacle(&world, &turn, id) {
                Some(verdict) => verdict,
                None if is_own => outscored(&world, &turn, id, taken.as_ref())?,
                None => Verdict::Overruled,
            },
            _ if turn.answering.is_some() => Verdict::Answering,
            _ => Verdict::NotAsked,
        };
        Some(WhyNot { step, actor: turn.actor.index(), verdict })
    }

    /// The steps at which an action has been taken.
    pub fn takings(&self, action: &str) -> Vec<u32> {
        let taken =
            self.events(0..=self.frontier()).filter(|event| event.done().is_some_and(|done| done.name == action));
        let mut steps: Vec<u32> = taken.map(|event| event.step).collect();
        steps.dedup();
        steps
    }
}

fn outscored(world: &World, turn: &Turn, id: ActionId, taken: Option<&Offer>) -> Option<Verdict> {
    let offers = minds::offers(world, turn, usize::MAX, &Budget::new(world.steps())).ok()?;
    let own = offers.iter().find(|offer| offer.action == id);
    if let Some(profile) = world.definition().affect.profile(turn.actor) {
        let Some((own, taken)) = own.zip(taken) else { return Some(Verdict::Unprompted) };
        let drive = |offer: &Offer| match offer.motive {
            Some(Motive::Tendency(_, felt)) => Drive::Tendency(felt.kind.name().to_owned(), felt.intensity),
            Some(Motive::Goal(goal)) => Drive::Plan(profile.goals[goal].label.clone()),
            Some(Motive::Order(_)) | None => Drive::Urge(affect::urge(world, offer)),
        };
        let by = world.label(taken.action, &taken.binding);
        return Some(match (drive(own), drive(taken)) {
            (Drive::Urge(own), Drive::Urge(other)) if other - own <= EPSILON => Verdict::Beaten { by, margin: 0.0 },
            (own, stronger) => Verdict::Outranked { by, own, stronger },
        });
    }
    let score = |offer: &Offer| forces::scores(world, offer).iter().sum::<f64>();
    let own = score(own?);
    Some(match taken {
        Some(taken) if own >= -EPSILON || turn.answering.is_some() => {
            Verdict::Beaten { by: world.label(taken.action, &taken.binding), margin: score(taken) - own }
        }
        _ => Verdict::Unwelcome { score: own },
    })
}

/// What stands in the way of every casting, if anything does.
fn obstacle(world: &World, turn: &Turn, id: ActionId) -> Option<Verdict> {
    let action = world.definition().action(id);
    let budget = Budget::new(world.steps());
    if minds::possibilities(world, turn, usize::MAX, &budget).ok()?.iter().any(|offer| offer.action == id) {
        return None;
    }
    let mut castings = vec![world.start_binding(id, turn)];
    for role in 1..action.parts() {
        let extend = |binding: Binding| {
            let free = world
                .at_hand(action.kind(role), turn.actor)
                .into_iter()
                .filter(|&who| !action.is_taken(role, who, &binding));
            let free = free.filter(|&who| binding[role] < 0.0 || binding[role] == who);
            free.map(|who| binding.iter().enumerate().map(|(at, &held)| if at == role { who } else { held }).collect())
                .collect::<Vec<_>>()
        };
        castings = castings.into_iter().flat_map(extend).take(CASTINGS).collect();
    }
    let cast = castings.len();
    castings.retain_mut(|binding| budget.spend(action.cost, "").is_ok() && world.draw_picks(id, binding, u8::MAX));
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
