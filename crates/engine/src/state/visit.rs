//! A visit to a town that is under way: who is on stage, and the minds that they have for as long as it lasts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unscripted_format::limits::MAX_SCENE_CAST;

use super::State;
use super::eval::{View, all_hold};
use crate::model::{Binding, CharacterId, Disposition, EMOTIONS, MindKind, Occasion, Profile, Reaction};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Visit {
    /// Its position in `visits`.
    pub occasion: usize,
    pub host: CharacterId,
    /// The step of its opening.
    pub began: u32,
    /// Whether it has had its closing. The guests go home at the start of the next step.
    pub is_over: bool,
    /// In order of id.
    pub guests: Vec<CharacterId>,
    /// Of the guests who are residents. Any other has a mind already.
    pub natures: Vec<Nature>,
    #[serde(skip)]
    pub minds: Arc<GuestMinds>,
}

/// What a resident's life has made of them, as positions in the story's `Visits`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Nature {
    pub who: CharacterId,
    pub traits: Vec<usize>,
    pub goals: Vec<(usize, Binding)>,
}

/// All that follows from the natures.
#[derive(Debug, Default)]
pub(crate) struct GuestMinds {
    /// By nature.
    pub profiles: Vec<Profile>,
    /// As the story's own, with the guests.
    believers: Vec<CharacterId>,
    minded: Vec<CharacterId>,
}

/// Whether someone has one of the story's traits, by their sheet or by their life.
pub(crate) fn has_trait(view: &dyn View, who: CharacterId, at: usize) -> bool {
    let (truth, definition) = (view.truth(), view.truth().definition());
    match definition.characters.get(who.index()) {
        Some(own) => own.traits >> at & 1 == 1,
        None => {
            let when = definition.visits.traits.get(at).and_then(|own| own.when.as_ref());
            when.is_some_and(|when| truth.store.archetype(who).is_person && all_hold(when, &truth, &[who.value()]))
        }
    }
}

impl State {
    /// The step that the calendar has reached. It stands still during a visit.
    #[inline]
    pub fn time(&self) -> u32 {
        self.step - self.schedule.paused
    }

    pub fn visit(&self) -> Option<(&Visit, &Occasion)> {
        self.schedule.visit.as_deref().map(|visit| (visit, &self.definition().visits.occasions[visit.occasion]))
    }

    /// Nobody, unless there is a visit.
    pub fn guests(&self) -> &[CharacterId] {
        self.schedule.visit.as_ref().map_or(&[], |visit| &visit.guests)
    }

    /// Someone's position among a page's members, which in a town are the guests.
    pub fn seat_of(&self, who: CharacterId) -> usize {
        self.guests().iter().position(|&guest| guest == who).unwrap_or(who.index())
    }

    /// Those whom `each` stands for in turn.
    pub fn gathered(&self) -> &[CharacterId] {
        if self.definition().is_town() { self.guests() } else { &self.store.roll.people }
    }

    /// The make-up of someone's `affect` mind, if they have one now.
    #[inline]
    pub fn profile(&self, who: CharacterId) -> Option<&Profile> {
        self.definition().affect.profile(who).or_else(|| {
            let visit = self.schedule.visit.as_ref()?;
            visit.minds.profiles.get(visit.natures.iter().position(|nature| nature.who == who)?)
        })
    }

    /// Of every such mind.
    pub fn profiles(&self) -> impl Iterator<Item = &Profile> {
        let guests = self.schedule.visit.iter().flat_map(|visit| &visit.minds.profiles);
        self.definition().affect.minds.iter().filter_map(|&who| self.profile(who)).chain(guests)
    }

    #[inline]
    pub fn mind(&self, who: CharacterId) -> MindKind {
        match self.definition().mind(who) {
            MindKind::Resident | MindKind::Player if self.guests().contains(&who) => MindKind::Affect,
            own => own,
        }
    }

    /// Those whose beliefs can go stale, in order.
    #[inline]
    pub fn believers(&self) -> &[CharacterId] {
        self.schedule.visit.as_ref().map_or(&self.definition().believers, |visit| &visit.minds.believers)
    }

    /// Those on whom an event can leave a mark, in order.
    #[inline]
    pub fn minded(&self) -> &[CharacterId] {
        self.schedule.visit.as_ref().map_or(&self.definition().minded, |visit| &visit.minds.minded)
    }

    /// Someone's name as the other guests use it.
    pub fn called(&self, who: CharacterId) -> &str {
        match self.guests() {
            [] => self.store.shown(who),
            guests => self.store.mention(who, &mut guests.to_vec()),
        }
    }

    /// Works out the minds of a visit that has just begun, or has been restored.
    pub fn give_minds(&mut self) {
        let Some((visit, _)) = self.visit() else { return };
        let definition = self.definition();
        let with_guests = |own: &[CharacterId]| {
            let mut all: Vec<CharacterId> =
                own.iter().copied().chain(visit.natures.iter().map(|own| own.who)).collect();
            all.sort_unstable();
            all.dedup();
            all
        };
        let rows = definition.affect.minds.len()..;
        let minds = GuestMinds {
            profiles: rows.zip(&visit.natures).map(|(row, nature)| self.profile_of(nature, row)).collect(),
            believers: with_guests(&definition.believers),
            minded: with_guests(&definition.minded),
        };
        self.schedule.visit = Some(Arc::new(Visit { minds: minds.into(), ..visit.clone() }));
    }

    fn profile_of(&self, nature: &Nature, row: usize) -> Profile {
        let visits = &self.definition().visits;
        let (reactions, tendencies, goals, counts_on) = Default::default();
        let dispositions = [Disposition::usual(); EMOTIONS.len()];
        let mut profile = Profile { row, mood: 0.0, dispositions, reactions, tendencies, goals, counts_on, cost: 0 };
        for own in nature.traits.iter().map(|&at| &visits.traits[at]) {
            profile.reactions.extend_from_slice(&own.profile.reactions);
            profile.tendencies.extend_from_slice(&own.profile.tendencies);
            profile.counts_on.extend_from_slice(&own.profile.counts_on);
            profile.cost += own.profile.cost;
            if own.has_dispositions {
                profile.dispositions = own.profile.dispositions;
            }
        }
        profile.reactions.sort_by_cached_key(Reaction::generality);
        for (at, binding) in &nature.goals {
            let (own, holders) = (&visits.goals[*at], binding[1..].iter().map(|&who| CharacterId(who as u32)));
            let goal = profile.goals.push_mut(own.goal.clone());
            goal.binding.clone_from(binding);
            goal.name_holders(own.roles.iter().map(String::as_str).zip(holders.map(|who| self.called(who))));
            profile.cost += MAX_SCENE_CAST as u64 * goal.conditions.len() as u64;
        }
        profile
    }
}
