//! Where people are. A week's routine follows from someone's job and haunts, and each step samples one hour of it.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unscripted_format::descending;
use unscripted_format::limits::MAX_CONDITION_WORK;
use unscripted_reports::Refusal;

use crate::model::{AttributeId, CharacterId, HOURS_A_YEAR};
use crate::state::{Budget, Introspect, Purpose, State, Store, Truth, Whereabouts, all_hold};

/// The places that someone keeps going to, and the others that they look at each year.
const HAUNTS: usize = 3;
const LOOKED_AT: usize = 6;
/// Free time comes in spells of this many hours, of which two in five are spent at home.
const SPELL: u32 = 3;
const AT_HOME: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doing {
    Sleep,
    Work(CharacterId),
    Home,
    Visit(CharacterId),
}

/// What someone means to do at an hour of the week.
pub(crate) fn plan(town: &Store, who: CharacterId, hour_of_week: u32) -> Doing {
    let (day, hour) = (hour_of_week / 24, hour_of_week % 24);
    let job = town.rules.occupation(town.value(who, AttributeId::JOB)).map(|job| &town.rules.occupations[job]);
    if let Some((work, job)) = town.holder(who, AttributeId::WORK).zip(job)
        && job.days[day as usize]
        && job.hours.contains(hour)
    {
        return Doing::Work(work);
    }
    if !town.archetype(who).hours.contains(hour) {
        return Doing::Sleep;
    }
    let choice = town.scramble(who, u64::from(hour_of_week / SPELL)) % (HAUNTS + AT_HOME) as u64;
    let haunt = town.entity(who).haunts.get(choice as usize).copied();
    haunt
        .filter(|&place| town.is_present(place) && town.archetype(place).hours.contains(hour))
        .map_or(Doing::Home, Doing::Visit)
}

/// Keeps the places whose activities best suit someone's values, among their haunts and a few others.
pub(crate) fn choose_haunts(world: &mut State, minds: &dyn Introspect, who: CharacterId, rng: &mut ChaCha8Rng) {
    let town = &world.store;
    if !town.archetype(who).is_person {
        return;
    }
    let others = (0..LOOKED_AT).filter_map(|_| town.roll.venues.choose(rng));
    let mut known: Vec<CharacterId> = town.entity(who).haunts.iter().chain(others).copied().collect();
    known.sort_unstable();
    known.dedup();
    known.retain(|&place| {
        town.is_present(place)
            && all_hold(&town.archetype(place).admits, &Truth { state: world, minds }, &[who.value()])
    });
    let appeal = |place| {
        let suits = |pulls: &Vec<f64>| {
            pulls.iter().zip(&town.rules.values).map(|(pull, &value)| pull * town.value(who, value)).sum()
        };
        town.archetype(place).activities.iter().map(|(_, pulls)| suits(pulls)).fold(f64::NEG_INFINITY, f64::max)
    };
    let mut ranked: Vec<(f64, CharacterId)> = known.into_iter().map(|place| (appeal(place), place)).collect();
    ranked.sort_by_cached_key(|each| descending(each.0));
    world.store.entity_mut(who).haunts = ranked.into_iter().take(HAUNTS).map(|(_, place)| place).collect();
}

/// Draws the step's hour, and puts everyone where they would be then. Whoever finds a place full goes home.
pub(crate) fn follow_routines(world: &mut State, minds: &dyn Introspect, budget: &Budget) -> Result<(), Refusal> {
    let (step, steps) = (world.time(), world.store.rules.calendar.steps);
    let mut rng = world.dice.stream(Purpose::Turn, step, None);
    let [from, to] = [step - 1, step].map(|step| u64::from(step) * u64::from(HOURS_A_YEAR) / u64::from(steps));
    let hour = (rng.random_range(from..to) % (7 * 24)) as u32;
    let restless: Vec<CharacterId> =
        world.store.roll.people.iter().copied().filter(|who| who.0 % steps == step % steps).collect();
    budget.spend(restless.len() as u64 * MAX_CONDITION_WORK, "routines")?;
    restless.into_iter().for_each(|who| choose_haunts(world, minds, who, &mut rng));

    let mut old = std::mem::take(&mut world.store.whereabouts);
    let town = &world.store;
    for who in old.crowds.drain(..) {
        old.at[who.index()].take().into_iter().for_each(|place| old.crowd[place.index()] = (0, 0));
    }
    let Whereabouts { mut at, mut crowd, mut crowds, .. } = old;
    at.resize(town.all().len(), None);
    crowd.resize(town.all().len(), (0, 0));
    let mut places = Vec::new();
    let mut enter = |who: CharacterId, place: CharacterId| {
        let count = &mut crowd[place.index()].1;
        let has_room = (*count as usize) < town.archetype(place).capacity;
        if has_room {
            places.extend((*count == 0).then_some(place));
            (*count, at[who.index()]) = (*count + 1, Some(place));
        }
        has_room
    };
    let go_home = |who, enter: &mut dyn FnMut(CharacterId, CharacterId) -> bool| {
        town.holder(who, AttributeId::HOME).into_iter().for_each(|home| _ = enter(who, home));
    };
    // Visitors come last, so that they never crowd out those who work or live there.
    let mut visitors = Vec::new();
    for &who in &town.roll.people {
        match plan(town, who, hour) {
            Doing::Work(place) if enter(who, place) => {}
            Doing::Visit(place) => visitors.push((who, place)),
            _ => go_home(who, &mut enter),
        }
    }
    let first = rng.random_range(0..visitors.len().max(1) as u32) as usize;
    visitors.rotate_left(first);
    for (who, place) in visitors {
        if !enter(who, place) {
            go_home(who, &mut enter);
        }
    }
    let mut total = 0;
    for place in places {
        let count = std::mem::replace(&mut crowd[place.index()], (total, 0)).1;
        total += count;
    }
    crowds.resize(total as usize, CharacterId(0));
    for (who, place) in town.roll.people.iter().filter_map(|&who| Some((who, at[who.index()]?))) {
        let (start, count) = &mut crowd[place.index()];
        crowds[(*start + *count) as usize] = who;
        *count += 1;
    }
    world.store.whereabouts = Whereabouts { hour, at, crowd, crowds };
    Ok(())
}
