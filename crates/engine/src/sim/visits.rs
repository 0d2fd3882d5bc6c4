//! Dropping in on a town. The calendar stands still, and a few residents take turns with `affect` minds.

use std::sync::Arc;

use unscripted_format::DirectorKind;
use unscripted_reports::Refusal;

use super::Simulation;
use super::commit::{Occurrence, commit};
use crate::model::{AttributeId, Binding, CharacterId, Domain, EPSILON, EventKind, Occasion, Slot, Value};
use crate::state::{Budget, Causes, Nature, Purpose, Truth, View, Visit, all_hold, has_trait};
use crate::{directors, minds};

/// The fewest who can have anything to say to each other.
const FEWEST: usize = 2;
/// How much luck counts in who comes, beside the strongest feeling that there is between two people.
const LUCK: f64 = 0.4;

/// An input's `visit`.
#[derive(Clone)]
pub(crate) enum Outing {
    /// With no `occasion`, it is the first that fits the host.
    Begin {
        occasion: Option<usize>,
        host: CharacterId,
        director: Option<DirectorKind>,
    },
    End,
}

/// Those who would be on stage, in order of id, or why there can be no such visit.
///
/// Anyone who is played comes first, and then the host. Each of the rest is whoever has the most to do with those already chosen.
pub(crate) fn guests_for(world: Truth, occasion: &Occasion, host: CharacterId) -> Result<Vec<CharacterId>, String> {
    let (town, name) = (&world.store, world.name(host));
    if let Some(failed) = occasion.when.iter().find(|clause| !clause.expr.holds(&world, &[host.value()])) {
        return Err(format!("there is no `{}` for {name}, as `{}` does not hold", occasion.name, failed.text));
    }
    let is_regular = |who: CharacterId| {
        let own = [AttributeId::HOME, AttributeId::WORK].map(|id| town.holder(who, id));
        own.contains(&Some(host)) || town.entity(who).haunts.contains(&host)
    };
    let interest = |who: CharacterId| match &occasion.invited {
        _ if who == host || world.played().any(|played| played == who) => f64::INFINITY,
        Some(invited) => invited.eval(&world, &[host.value(), who.value()]),
        None => f64::from(is_regular(who)),
    };
    let lots = world.dice.lots(Purpose::Guests, town.clock, Some(host));
    let fit = world.present().filter(|who| all_hold(&occasion.guests, &world, &[host.value(), who.value()]));
    let mut open: Vec<(CharacterId, f64)> = fit.map(|who| (who, interest(who))).filter(|own| own.1 > EPSILON).collect();
    let mut guests: Vec<CharacterId> = Vec::new();
    while guests.len() < occasion.size {
        let score = |&(who, interest): &(CharacterId, f64)| {
            let bond = guests.iter().map(|&other| feeling_between(world, who, other)).fold(0.0, f64::max);
            interest + bond + LUCK * lots.draw(&[who.value()])
        };
        let Some(best) = (0..open.len()).max_by(|&a, &b| score(&open[a]).total_cmp(&score(&open[b]))) else { break };
        guests.push(open.remove(best).0);
    }
    guests.sort_unstable();
    match guests.len() < FEWEST || venue(world, host, &guests).is_none() {
        true => Err(format!("too few people would come to `{}` for {name}", occasion.name)),
        false => Ok(guests),
    }
}

/// The stronger liking or dislike of the two, from 0 to 1.
fn feeling_between(world: Truth, a: CharacterId, b: CharacterId) -> f64 {
    let Some(id) = world.store.rules.liking else { return 0.0 };
    let Domain::Range(low, high) = world.store.rules.relations[id.index()].field.domain else { return 0.0 };
    let [one, other] = [(a, b), (b, a)].map(|(from, to)| world.store.tie(id, from, to).value.abs());
    one.max(other) / high.max(-low).max(EPSILON)
}

/// The host if that is a place, and otherwise their home or a guest's.
fn venue(world: Truth, host: CharacterId, guests: &[CharacterId]) -> Option<CharacterId> {
    let town = &world.store;
    let homes = [host].into_iter().chain(guests.iter().copied()).filter_map(|who| town.holder(who, AttributeId::HOME));
    Some(host)
        .filter(|&host| !town.archetype(host).is_person)
        .into_iter()
        .chain(homes)
        .find(|&place| town.is_present(place))
}

fn nature_of(world: Truth, who: CharacterId, guests: &[CharacterId]) -> Nature {
    let visits = &world.definition().visits;
    let goals = visits.goals.iter().enumerate().filter_map(|(at, goal)| {
        let mut castings = vec![Binding::from_slice(&[who.value()])];
        for _ in &goal.roles {
            let with = |binding: &Binding| {
                let free = guests.iter().map(|guest| guest.value()).filter(|guest| !binding.contains(guest));
                free.map(|guest: Value| binding.iter().copied().chain([guest]).collect()).collect::<Vec<Binding>>()
            };
            castings = castings.iter().flat_map(with).take(unscripted_format::limits::MAX_OPTIONS).collect();
        }
        Some((at, castings.into_iter().find(|binding| all_hold(&goal.when, &world, binding))?))
    });
    Nature {
        who,
        traits: (0..visits.traits.len()).filter(|&at| has_trait(&world, who, at)).collect(),
        goals: goals.collect(),
    }
}

/// At the start of a step. True if the step belongs to a visit, so that the calendar waits.
pub(super) fn keep_time(world: &mut Simulation, outing: Option<&Outing>) -> Result<bool, Refusal> {
    if let Some(visit) = world.schedule.visit.take_if(|visit| visit.is_over) {
        visit.natures.iter().for_each(|nature| world.beliefs.start_afresh(nature.who));
        minds::seat_guests(world);
        directors::change_scene(world, None);
    }
    match (outing, world.schedule.visit.is_some()) {
        (Some(Outing::Begin { .. }), true) => return Err(Refusal::new(world.step, "a visit is already going on")),
        (Some(Outing::End), false) => return Err(Refusal::new(world.step, "there is no visit to end")),
        (None, false) => return Ok(false),
        _ => world.schedule.paused += 1,
    }
    Ok(true)
}

/// Whether a visit has had its time. A question gets its answer first.
pub(super) fn is_closing(world: &Simulation) -> bool {
    world.schedule.question.is_none() && world.visit().is_some_and(|(visit, own)| world.step - visit.began > own.steps)
}

pub(super) fn go_out(world: &mut Simulation, outing: Outing, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let (what, host) = match (outing, &mut world.schedule.visit) {
        (Outing::Begin { occasion, host, director }, _) => {
            (EventKind::Arrival(begin(world, occasion, host, director)?), host)
        }
        (Outing::End, visit) => {
            let visit = Arc::make_mut(visit.as_mut().expect("`keep_time` has seen to it"));
            visit.is_over = true;
            (EventKind::Parting(visit.occasion), visit.host)
        }
    };
    world.schedule.question = None;
    let script = scenario.0.script(what).expect("every visit has both");
    commit(world, Occurrence::new(what, script, &[host.value()], Causes::new()), budget).map(drop)
}

/// Gives the occasion's position.
fn begin(
    world: &mut Simulation,
    wanted: Option<usize>,
    host: CharacterId,
    director: Option<DirectorKind>,
) -> Result<usize, Refusal> {
    let scenario = world.scenario.clone();
    let (visits, truth) = (&scenario.0.visits, world.truth());
    let fits = |occasion: &Occasion| all_hold(&occasion.when, &truth, &[host.value()]);
    let occasion = wanted.or_else(|| visits.occasions.iter().position(fits));
    let occasion =
        occasion.ok_or_else(|| Refusal::new(world.step, format!("no visit fits {} now", world.name(host))))?;
    let guests = guests_for(truth, &visits.occasions[occasion], host).map_err(|why| Refusal::new(world.step, why))?;
    let place = venue(truth, host, &guests).expect("`guests_for` has seen to it");
    let residents = guests.iter().filter(|&&who| truth.lives_by_calendar(who));
    let natures: Vec<Nature> = residents.map(|&who| nature_of(truth, who, &guests)).collect();
    for &Nature { who, ref traits, .. } in &natures {
        world.beliefs.start_afresh(who);
        // What a trait gave them on an earlier visit goes, as they may have lost it since.
        let usual = visits
            .traits
            .iter()
            .flat_map(|own| &own.start)
            .map(|&(id, _)| (id, scenario.0.names.attributes[id.index()].start));
        for (id, value) in usual.chain(traits.iter().flat_map(|&at| visits.traits[at].start.iter().copied())) {
            world.store.set(Slot::Attribute(who, id), value, None);
        }
    }
    world.store.gather(&guests, place);
    let visit = Visit { occasion, host, began: world.step, is_over: false, guests, natures, minds: Arc::default() };
    (world.schedule.visit, world.schedule.next) = (Some(visit.into()), 0);
    world.give_minds();
    minds::seat_guests(world);
    directors::change_scene(world, director);
    Ok(occasion)
}
