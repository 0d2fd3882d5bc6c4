//! A story with news as its player has it: the lines that reach them, what they know, and the tales that they can tell.

use std::ops::RangeInclusive;

use unscripted_format::descending;
use unscripted_format::limits::MAX_ADDRESSEES;
use unscripted_reports::{Basis, Makings, Notes, Picked, Tellings, Told};

use super::{hold_of, tale_of};
use crate::casting::cast_as_given;
use crate::event::Event;
use crate::minds::Offer;
use crate::model::{ActionId, Binding, CharacterId, Claim, Kind, NOBODY, Stance, Value};
use crate::sim::Simulation;
use crate::state::{Budget, Turn};
use crate::text::claim_in_words;
use crate::workbench::play::choice_of;
use crate::workbench::run::{Run, told_among};

const SAMPLES: usize = 8;

impl Run {
    /// Whom a person plays, if the story has news.
    pub(super) fn listener(&self) -> Option<CharacterId> {
        self.world.definition().news.as_ref()?;
        self.player().and(self.user()).filter(|&(_, is_person)| is_person).map(|(who, _)| who)
    }

    /// Those of [`Run::lines`] that reach the player. `None` unless a person plays someone in a story with news.
    pub fn heard_lines(&self, steps: RangeInclusive<u32>) -> Option<Vec<Told>> {
        let player = self.listener()?;
        Some(self.events(steps).filter_map(|event| as_heard(event, player, self.world.guests())).collect())
    }

    pub fn notes(&self) -> Option<Notes> {
        let (world, player) = (&self.world, self.listener()?);
        let goals = world.profile(player).into_iter().flat_map(|profile| &profile.goals);
        let mut held: Vec<_> = world.beliefs.claims(player).iter().collect();
        held.sort_by_cached_key(|(_, belief)| (belief.how == Basis::Did, descending(world.salience(belief))));
        Some(Notes {
            wants: goals
                .filter(|goal| goal.motive.is_some() || goal.binding.len() > 1 || !goal.is_interest)
                .map(|goal| goal.label.clone())
                .collect(),
            tales: held
                .into_iter()
                .map(|(claim, belief)| (tale_of(world, *claim, Some(player)), hold_of(world, belief)))
                .collect(),
        })
    }

    /// Each move with a tale that is open at the next step, to each who could hear it.
    pub fn tellings(&self, picked: &Picked) -> Tellings {
        let Some((world, turn)) = self.awaited() else { return Tellings::default() };
        let Some(claim) = claim_of(&world, &turn, picked) else { return Tellings::default() };
        let choices = ways_to_tell(&world, &turn, claim).map(|offer| choice_of(&world, &offer)).collect();
        Tellings { text: tale_of(&world, claim, Some(turn.actor)).text, choices }
    }
}

/// The actions whose only other holders are the actor and perhaps a listener.
fn ways_to_tell(world: &Simulation, turn: &Turn, claim: Claim) -> impl Iterator<Item = Offer> {
    let (definition, me) = (world.definition(), turn.actor);
    let roles = turn.actions(world).into_iter().filter_map(move |id| {
        let action = definition.action(id);
        action
            .tale_role()
            .filter(|&role| role <= 2 && role == action.roles.len() && action.parts() == role + 1)
            .filter(|&role| matches!(action.kind(role), Kind::Tale(stance) if world.has_stance(me, stance, claim)))
            .map(|role| (id, role))
    });
    roles.flat_map(move |(id, role)| {
        world.company(me).take(if role == 1 { 1 } else { MAX_ADDRESSEES }).filter_map(move |to| {
            let holders: Binding = [me.value(), to.value()].into_iter().take(role).chain([claim.value()]).collect();
            let (_, binding) = cast_as_given(world, id, &holders, turn.clone(), &Budget::new(world.step)).ok()?;
            Some(Offer::new(id, binding))
        })
    })
}

/// Someone who misses a tale still sees that it is being told, if they are there.
pub(in crate::workbench) fn as_heard(event: &Event, player: CharacterId, guests: &[CharacterId]) -> Option<Told> {
    let told = told_among(event, guests);
    let actor = event.tried().and(event.holders().next());
    if actor == Some(player) {
        return Some(told);
    }
    let told = Told { aside: String::new(), is_lie: false, ..told };
    if actor.is_none() || event.tidings.as_ref()?.has_reached(player) {
        return Some(Told { prose: event.line.without_aside().to_owned(), ..told });
    }
    let is_seen = event.passed().is_some()
        && !event.tried()?.is_reply
        && event.scenario.0.place.is_none()
        && told.holders.len() == 2;
    let (prose, narration, speech, feeling) = Default::default();
    is_seen.then_some(Told {
        prose,
        narration,
        speech,
        feeling,
        gesture: None,
        lines: Vec::new(),
        is_whisper: true,
        ..told
    })
}

/// The deeds that a tale can be made up about, the weightiest first, each with what could hold its roles.
fn deeds(world: &Simulation, turn: &Turn) -> Vec<(ActionId, Vec<Vec<Value>>)> {
    let (definition, who) = (world.definition(), turn.actor);
    let all = definition.news.iter().flat_map(|news| &news.code.actions).map(|&id| (id, definition.action(id)));
    let mut plain: Vec<_> = all.filter(|(_, action)| world.can_be_made_up(action)).collect();
    plain.sort_by_cached_key(|(_, action)| descending(action.news.worth));
    let holders = |kind| match kind {
        Kind::Character => world
            .known_to(who)
            .filter(|&other| other != who)
            .take(MAX_ADDRESSEES)
            .chain([who])
            .map(CharacterId::value)
            .collect(),
        _ => definition.every(kind).collect(),
    };
    let all = plain
        .into_iter()
        .map(|(id, action)| (id, (0..action.parts()).map(|role| holders(action.kind(role))).collect()));
    // A story may let only some deeds be lied about. A few castings of each are tried.
    let can_be_told = |(id, holders): &(ActionId, Vec<Vec<Value>>)| {
        let casting = |first: usize| {
            holders.iter().enumerate().map(|(role, all)| all[(first + role) % all.len()]).collect::<Binding>()
        };
        let claims = (0..holders[0].len().min(SAMPLES)).filter_map(|first| definition.claim(*id, &casting(first)));
        claims
            .filter(|&claim| world.has_stance(who, Stance::Lies, claim))
            .any(|claim| ways_to_tell(world, turn, claim).next().is_some())
    };
    all.filter(can_be_told).collect()
}

pub(in crate::workbench) fn makings(world: &Simulation, turn: &Turn) -> Vec<Makings> {
    let definition = world.definition();
    let makings = deeds(world, turn).into_iter().filter_map(|(id, holders)| {
        let action = definition.action(id);
        let sample: Vec<Value> =
            (0..action.parts()).map(|role| if role < action.roles.len() { NOBODY } else { holders[role][0] }).collect();
        let name = |role, holder| match action.kind(role) {
            Kind::Character => world.called(CharacterId(holder as u32)).to_owned(),
            _ => definition.names.spoken(holder as usize),
        };
        Some(Makings {
            label: claim_in_words(world, definition.claim(id, &sample)?, false, [None; 2]),
            holders: holders
                .iter()
                .enumerate()
                .map(|(role, all)| all.iter().map(|&holder| name(role, holder)).collect())
                .collect(),
        })
    });
    makings.collect()
}

fn claim_of(world: &Simulation, turn: &Turn, picked: &Picked) -> Option<Claim> {
    let (deed, chosen) = match picked {
        &Picked::Held(id) => return world.beliefs.of_claim(turn.actor, Claim(id)).map(|_| Claim(id)),
        Picked::MadeUp(deed, chosen) => (*deed, chosen),
    };
    let (id, all) = deeds(world, turn).into_iter().nth(deed)?;
    let holders: Vec<Value> =
        all.iter().enumerate().map(|(role, all)| all.get(*chosen.get(role)?).copied()).collect::<Option<_>>()?;
    let people = &holders[..world.definition().action(id).roles.len()];
    let is_doubled = (1..people.len()).any(|role| people[..role].contains(&people[role]));
    world.definition().claim(id, &holders).filter(|_| !is_doubled)
}
