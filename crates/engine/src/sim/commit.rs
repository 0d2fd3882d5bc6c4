//! The one way for anything to happen.

use std::sync::Arc;

use smallvec::SmallVec;
use unscripted_reports::Refusal;

use super::Simulation;
use super::calls::carry_out_parts;
use super::life::Batch;
use super::news::{Spread, past_beliefs};
use super::telling::Telling;
use crate::event::Event;
use crate::minds;
use crate::minds::{Moment, Offer, Percept};
use crate::model::{Action, Audience, CharacterId, Definition, EventId, EventKind, NOBODY, Script, Value, Variants};
use crate::state::{Budget, Causes, Change, Luck, Purpose, Question, Sensed, Store, Writes, is_among, slots_in};

/// Something that is about to happen.
pub(super) struct Occurrence<'o> {
    pub what: EventKind,
    pub script: &'o Script,
    /// What the script's expressions read.
    pub binding: &'o [Value],
    pub causes: Causes,
    /// Whoever does it or says it.
    pub actor: Option<CharacterId>,
    /// With none, it happens on stage.
    pub place: Option<Value>,
    /// If it is an action, or an attempt at one.
    pub offer: Option<&'o Offer>,
    /// The question that it answers.
    pub question: Option<&'o Question>,
    /// The action whose roles its text can name.
    pub action: Option<&'o Action>,
    /// What is said, in a talk.
    pub speech: Option<&'o Variants>,
    /// Whatever has been written on the way to it, such as the people whom it makes.
    pub writes: Writes<'o>,
    /// Life events share their luck and their wording.
    pub batch: Option<&'o mut Batch>,
}

impl<'o> Occurrence<'o> {
    pub fn new(what: EventKind, script: &'o Script, binding: &'o [Value], causes: Causes) -> Self {
        Occurrence {
            what,
            script,
            binding,
            causes,
            actor: None,
            place: None,
            offer: None,
            question: None,
            action: None,
            speech: None,
            writes: Writes::default(),
            batch: None,
        }
    }

    /// It does not depend on how many events came before, so one more of those leaves this luck as it was.
    fn luck(&mut self) -> Luck<'_> {
        let casting = || {
            self.binding.iter().fold(0u32, |digest, &holder| digest.wrapping_mul(65_599).wrapping_add(holder as u32))
        };
        let purpose = match self.what {
            EventKind::Episode(_, part) => Purpose::Staging(part),
            EventKind::Happening(_) => Purpose::Happening,
            EventKind::Point(index) => Purpose::Point(index, casting()),
            EventKind::Direction(index) => Purpose::Direction(index, casting()),
            EventKind::Trigger(index) => Purpose::Trigger(index, casting()),
            _ => Purpose::Outcome,
        };
        self.batch.as_mut().map_or(Luck::Keyed(purpose, self.actor), |batch| Luck::Shared(&mut batch.rng))
    }

    /// Those who witness it wherever they are. Holders who need not have been at hand have been sought out.
    fn involved(&self, definition: &Definition) -> SmallVec<[CharacterId; 4]> {
        match self.offer {
            Some(offer) if definition.is_town() || !definition.action(offer.action).cast.is_plain => {
                offer.holders(definition).collect()
            }
            None if self.script.audience != Audience::Speaker => SmallVec::new(),
            _ => self.actor.into_iter().collect(),
        }
    }
}

/// Makes something happen, adds its event to the step's, and gives that event's id.
pub(super) fn commit(world: &mut Simulation, mut event: Occurrence, budget: &Budget) -> Result<EventId, Refusal> {
    let (scenario, mut writes) = (world.scenario.clone(), std::mem::take(&mut event.writes));
    let (definition, Occurrence { what, script, binding, actor, place, offer, question, .. }) = (&*scenario.0, &event);
    let (what, script, binding, actor, place, offer) = (*what, *script, *binding, *actor, *place, *offer);
    let id = *writes.event.get_or_insert_with(|| world.take_event_id());
    let percept = Percept { event: id, what, script, actor, offer, question: *question };
    let (involved, target) = (event.involved(definition), offer.and_then(|offer| offer.holders(definition).nth(1)));

    // 1. Find the witnesses, and start the line, as things are before it.
    let mut witnesses = world.witnesses(script, place, &involved);
    let mut spread = Spread::gather(world, &event, id);
    spread.iter().for_each(|spread| spread.narrow(&event, &mut witnesses));
    let mut sensed = place.map_or(Sensed::Seen, |place| world.shown_of(place));
    world.hear(script, place, &witnesses, id);
    let facts: SmallVec<[Value; 2]> = script.teaches.iter().map(|fact| fact.eval(world, binding)).collect();
    let (expected, shifts) = minds::anticipate(world, &percept, &witnesses);
    let telling = Telling::start(world, &mut event, id);

    // 2. Apply the effects.
    let Moment { state, minds } = &mut world.now;
    if let (EventKind::Advice { advice, is_accepted: true }, Some(profile)) =
        (what, actor.and_then(|who| definition.affect.profile(who)))
    {
        minds.affect.heed(profile, advice, id);
    }
    state.apply(&script.effects, binding, minds, event.luck(), &mut writes);
    state.teach(&facts, &witnesses, &mut writes);
    let mut shown = std::mem::take(&mut writes.written);
    for (slot, shift) in shifts {
        state.write(slot, (state.read(slot) + shift).clamp(0.0, 1.0), &mut writes);
    }
    let mut changes = Change::merged(writes.changes);
    minds::perceive_changes(world, &percept, &changes);

    // 3. Have people believe what they have seen and heard, with anyone whom it has brought in.
    let doer = offer.map(Offer::actor);
    let place_now = doer.filter(|_| !definition.is_town()).map(|who| world.place_of(who)).or(place);
    if let Some(spread) = &mut spread {
        if place_now != place {
            spread.look_round(world, &event, place_now);
        }
        spread.teach(world, &event, budget)?;
        let told = slots_in(&script.tells, world, binding);
        spread.note_sources(world, &event, &facts, &told);
        world.note_changes(&spread.unseen, &[], |_| false);
        shown.extend(spread.open.iter().map(|change| change.slot));
        changes = Change::merged([&changes[..], &spread.open].concat());
    }

    // 4. Finish the line, and remember that it happened.
    let line = telling.finish(world, &mut event, &writes.outcomes);
    if !percept.has_failed() {
        world.remember(
            id,
            &script.deeds,
            [actor, target],
            offer.map(|offer| (offer.action, &offer.binding)),
            percept.question,
        );
    }

    // 5. Let the witnesses perceive it.
    sensed = sensed.max(doer.map_or(sensed, |who| world.shown_of(world.place_of(who))));
    if !world.believers().is_empty() {
        let mut after = world.witnesses(script, place_now, &involved);
        spread.iter().for_each(|spread| spread.narrow(&event, &mut after));
        let seeming = spread.as_ref().and_then(|spread| spread.seeming.as_ref());
        let seeming = seeming.map(|offer| Percept {
            script: &definition.action(offer.action).script,
            offer: Some(offer),
            ..percept
        });
        shown.extend(slots_in(&script.tells, world, binding));
        world.inform(script, [&witnesses, &after], &changes, &shown, doer);
        // What happens on stage is felt by those whom it leaves there.
        let among = [if place.is_some() { &witnesses } else { &after }, &after];
        for at in 0..world.believers().len() {
            let who = world.believers()[at];
            if world.directors.sole_perceiver.is_some_and(|sole| sole != who) {
                continue;
            }
            let is_heard = matches!(script.audience, Audience::Earshot(_)) && world.store.is_present(who);
            if among.iter().any(|own| is_among(own, who, if is_heard { Sensed::Heard } else { Sensed::Seen })) {
                let percept = seeming.as_ref().filter(|_| Some(who) != actor).unwrap_or(&percept);
                minds::perceive_event(world, who, percept, &expected, budget)?;
            }
        }
    }

    // 6. Record it, and set off whatever is part of it.
    let mut tidings = None;
    if let Some(spread) = spread {
        changes = Change::merged([&changes[..], &spread.unseen].concat());
        let mut news = spread.finish(world, budget)?;
        if what == EventKind::Opening {
            news.beliefs.extend(past_beliefs(world));
        }
        let player = world.played().find(|&who| world.store.is_present(who) || involved.contains(&who));
        let player = player.or(world.directors.user.who.filter(|_| !definition.is_town())).or(definition.director.user);
        news.has_player = player.is_some();
        if offer.is_some() && player.is_some_and(|player| !news.has_reached(player)) {
            sensed = Sensed::Nothing;
        }
        tidings = Some(Arc::new(news));
    }
    let mut told = Event {
        scenario: scenario.clone(),
        id,
        step: world.step,
        what,
        binding: if offer.is_some() { binding.into() } else { actor.map(CharacterId::value).into_iter().collect() },
        feeling: actor
            .filter(|_| line.is_some())
            .map(|who| minds::feeling(world, who, target.filter(|_| !percept.has_failed()))),
        stirred: if line.is_some() { minds::stirred(world, id) } else { Box::default() },
        cues: script.cues.clone(),
        line: line.unwrap_or_default(),
        causes: event.causes,
        changes,
        place: place.unwrap_or(NOBODY),
        sensed,
        steering: None,
        tags: script.tags.clone(),
        year: world.town().map(Store::year),
        made: Box::default(),
        tidings,
    };
    if definition.population.has_archetypes {
        told.name_the_made(world);
    }
    if world.events.is_empty() {
        // Most steps have one event, and an event is large.
        world.events.reserve_exact(1);
    }
    world.events.push(told);
    carry_out_parts(world, script, (event.action, binding), place.unwrap_or(NOBODY), id, budget)?;
    Ok(id)
}
