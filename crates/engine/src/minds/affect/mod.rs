//! The emotional, planning mind of Louchart, Aylett, Dias and Paiva (2005). `docs/affect.md` has the model.

mod advice;
mod answers;
mod coping;
mod emotion;
mod goals;
mod offers;
mod perceive;
pub(crate) mod planner;
mod state;
mod think;
mod urges;

pub(crate) use advice::close_episode;
pub(crate) use answers::answer;
pub(crate) use coping::{Coping, Strategy};
pub(crate) use emotion::{Emotion, feeling, hostility};
pub(crate) use goals::importance;
pub(crate) use offers::{motives, offers, urge};
pub(crate) use perceive::{Expectation, expectations, perceive, take_in};
pub(crate) use planner::{Condition, Flaw, Plan};
pub(crate) use state::{AffectMind, AffectMinds, Intention, SavedMinds};
pub(crate) use think::deliberate;

use super::view::MindView;
use crate::model::{CharacterId, Profile};

type AffectView<'w> = MindView<'w, AffectMinds>;

/// Someone's make-up and state, if they have an `affect` mind.
pub(crate) fn mind<'w>(world: &AffectView<'w>, who: CharacterId) -> Option<(&'w Profile, &'w AffectMind)> {
    let profile = world.truth.state.profile(who)?;
    Some((profile, world.own.mind(profile)))
}
