//! Playing a life in a town: being asked before a life event, arriving as a newcomer, and going on as an heir.

use unscripted_format::Input;
use unscripted_reports::Refusal;

use super::Simulation;
use super::actions::{Prompted, carry_out, seek_consent};
use super::inputs::Ordered;
use super::life::{Batch, follow_up, try_out};
use crate::casting::pool;
use crate::directors::ddm;
use crate::minds::Offer;
use crate::model::{CharacterId, Controller, EventId, Pool};
use crate::state::{Budget, Proposal, Purpose, State, View, all_hold};
use crate::text::question;

/// The most heirs who are put forward.
const HEIRS: usize = 8;

/// What a town has stopped to ask a person.
#[derive(Clone)]
pub(crate) enum Summons {
    Consent(Proposal),
    /// Whom they will play, now that this one has gone.
    Succession(CharacterId),
}

impl Summons {
    pub fn who(&self) -> CharacterId {
        match self {
            Summons::Consent(proposal) => proposal.asked(),
            Summons::Succession(who) => *who,
        }
    }

    pub fn question(&self, view: &impl View) -> Option<String> {
        if let Summons::Consent(proposal) = self { Some(question(view, proposal)) } else { None }
    }

    /// Each answer, with its label.
    pub fn answers(&self, state: &State) -> Vec<(String, Input)> {
        let language = &state.definition().language;
        match self {
            Summons::Consent(Proposal { action, binding, .. }) => vec![
                (language.accept.clone(), Offer::new(*action, binding.clone()).input(state)),
                (language.decline.clone(), Input::pass(state.step)),
            ],
            Summons::Succession(who) => {
                let control = |heir| Input::control(state.step, [(state.name(heir), "person")]);
                let label = |heir| language.go_on.replace("{name}", state.store.shown(heir));
                heirs(state, *who).into_iter().map(|heir| (label(heir), control(heir))).collect()
            }
        }
    }
}

/// Their children and grandchildren, then their partners and siblings, and then their friends, as far as those are alive.
fn heirs(state: &State, who: CharacterId) -> Vec<CharacterId> {
    let (town, mut heirs) = (&state.store, Vec::new());
    let children = &town.entity(who).children;
    let grandchildren = children.iter().flat_map(|&child| &town.entity(child).children);
    let [partners, siblings, friends] =
        [Pool::Ties(town.rules.partners.clone()), Pool::Siblings, Pool::Ties(town.rules.liking.into_iter().collect())]
            .map(|own| pool(state, &own, Some(who)).into_owned());
    let is_liked = |other: &&CharacterId| town.rules.liking.is_some_and(|id| town.tie(id, who, **other).value > 0.0);
    let kin = children.iter().chain(grandchildren).chain(&partners).chain(&siblings);
    for &heir in kin.chain(friends.iter().filter(is_liked)) {
        if heirs.len() < HEIRS && town.is_present(heir) && town.archetype(heir).is_person && !heirs.contains(&heir) {
            heirs.push(heir);
        }
    }
    heirs
}

/// Whether the holder of a role in a life event is played, and so answers for themselves.
pub(super) fn is_asked(state: &State, offer: &Offer, role: usize) -> bool {
    let action = state.definition().action(offer.action);
    !state.schedule.control.is_empty()
        && state.definition().is_town()
        && !action.timing.is_quiet
        && action.asks(role)
        && CharacterId::from_value(offer.binding[role]).is_some_and(|who| state.controller(who) == Controller::Person)
}

/// Keeps a life event for the next step if anyone has to be asked, in this role or a later one. Nobody is asked the same twice over.
pub(super) fn propose(state: &mut State, offer: &Offer, cause: Option<EventId>, from: usize) -> bool {
    let roles = state.definition().action(offer.action).roles.len();
    let Some(role) = (from..roles).find(|&role| is_asked(state, offer, role)) else { return false };
    let new = Proposal { action: offer.action, binding: offer.binding.clone(), cause, role };
    if state.schedule.proposals.iter().all(|old| (old.action, old.asked()) != (new.action, new.asked())) {
        state.schedule.proposals.push(new);
    }
    true
}

/// What the town asks at this step, with its answer if the inputs have one. Any other action leaves it for the next.
pub(super) fn summon(world: &mut Simulation, ordered: Option<&Ordered>) -> Option<(Summons, Option<bool>)> {
    if world.schedule.control.is_empty() || world.schedule.visit.is_some() || !world.definition().is_town() {
        return None;
    }
    let (living, gone): (Vec<CharacterId>, Vec<CharacterId>) =
        world.played().partition(|&who| world.store.is_present(who));
    if let Some(&who) = gone.first().filter(|_| living.is_empty() && ordered.is_none()) {
        return Some((Summons::Succession(who), None));
    }
    gone.into_iter().for_each(|who| give_up(world, who));
    let mut proposals = std::mem::take(&mut world.schedule.proposals);
    proposals.retain(|own| {
        let action = world.definition().action(own.action);
        action.holders(&own.binding).all(|who| world.store.is_present(who))
            && !world.is_barred(own.action, &own.binding)
            && all_hold(&action.when, world, &own.binding)
    });
    world.schedule.proposals = proposals;
    let first = world.schedule.proposals.first()?;
    let answer = match ordered {
        // They have been given back to their own mind, which had already agreed.
        None if world.controller(first.asked()) != Controller::Person => Some(true),
        None => None,
        Some(Ordered::Action(action, holders)) if *action == first.action && first.binding.starts_with(holders) => {
            Some(true)
        }
        Some(Ordered::Pass) => Some(false),
        Some(_) => return None,
    };
    Some((Summons::Consent(world.schedule.proposals.remove(0)), answer))
}

fn give_up(world: &mut Simulation, who: CharacterId) {
    world.schedule.control.insert(who, Controller::Own);
    ddm::follow_control(world, who, Controller::Own);
}

/// A refusal has its consequences, unless it is only the actor thinking better of it.
pub(super) fn answer(world: &mut Simulation, summons: Summons, agrees: bool, budget: &Budget) -> Result<(), Refusal> {
    let Summons::Consent(Proposal { action, binding, cause, role }) = summons else {
        give_up(world, summons.who());
        return Ok(());
    };
    let (scenario, offer) = (world.scenario.clone(), Offer::new(action, binding));
    let timing = &scenario.0.action(action).timing;
    let mut batch = Batch::new(world.dice.stream(Purpose::Life(Some(action)), world.time(), Some(offer.actor())));
    if agrees && role == 0 {
        seek_consent(world, offer, Prompted::ByLife(cause), &mut batch, budget)?;
    } else if agrees && !propose(world, &offer, cause, role + 1) {
        carry_out(world, offer, Prompted::ByLife(cause), &mut batch, budget)?;
    } else if !agrees && (role > 0 || timing.refusals.iter().any(|refusal| refusal.0 == role)) {
        batch.set_in_motion(world, &timing.substitutes, &offer, cause, budget)?;
    }
    follow_up(world, &mut batch, budget)
}

/// Brings the newcomer whom an input has asked for, if one has.
pub(super) fn welcome(world: &mut Simulation, budget: &Budget) -> Result<(), Refusal> {
    let Some((controller, id)) = world.schedule.newcomer.take().zip(world.definition().newcomer) else { return Ok(()) };
    let (known, mut batch) = (world.store.all().len(), Batch::new(world.dice.stream(Purpose::Name, world.step, None)));
    try_out(world, id, None, None, &mut batch, budget)?;
    let made = world.store.all().skip(known).find(|&who| world.store.archetype(who).is_person);
    let name = &world.definition().action(id).name;
    let who = made
        .ok_or_else(|| Refusal::new(world.step, format!("nobody can arrive now, as `{name}` does not come about")))?;
    world.schedule.control.insert(who, controller);
    ddm::follow_control(world, who, controller);
    follow_up(world, &mut batch, budget)
}
