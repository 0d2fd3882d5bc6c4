//! The episode and the talk at one step.

use serde::{Deserialize, Serialize};

use super::script::Switched;
use super::typed::Replies;
use crate::ids::{AdviceId, CharacterId};
use crate::text::{Deck, Wording, Writer};
use crate::world::{Phase, Purpose, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The current episode's or, after its close, the latest one's.
    pub title: String,
    /// How many episodes have begun, with this one.
    pub number: u32,
    /// Where the audience is looking, as a position in [`Cast::places`](super::Cast::places). A talk may move it.
    pub place: usize,
    /// That place's.
    pub backdrop: String,
}

/// A talk whose question has been asked. The next step is the answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asking {
    pub who: usize,
    /// The names of the kinds of advice to offer now. One that the lesson's switches have them always refuse is left out.
    pub offered: Vec<String>,
    /// Those that have been refused in this talk.
    pub refused: Vec<String>,
    pub replies: Replies,
}

impl Scene {
    pub(super) fn of(world: &World) -> Option<Scene> {
        let (definition, programme) = (world.definition(), &world.programme);
        let (episode, place) = programme.latest.zip(programme.place)?;
        Some(Scene {
            title: definition.episodes[episode.index()].title.clone(),
            number: programme.played(None),
            place,
            backdrop: definition.places[place].backdrop.to_owned(),
        })
    }
}

impl Asking {
    pub(super) fn of(world: &World) -> Option<Asking> {
        let definition = world.definition();
        let (Phase::Talking { refused, .. }, Some(talk)) = (&world.programme.phase, &definition.talk) else {
            return None;
        };
        let named = |kinds: &[AdviceId]| kinds.iter().map(|id| definition.names.advice[id.index()].clone()).collect();
        let mut offered = world.advice_on_offer();
        offered.retain(|id| !Switched::default().bars(&definition.advice[id.index()]));
        let own = [&talk.do_you_mean, &talk.not_understood, &talk.about_themselves];
        Some(Asking {
            who: talk.with.index(),
            offered: named(&offered),
            refused: named(refused),
            replies: Replies::new(definition, own.map(|deck| aside(world, talk.with, deck))),
        })
    }
}

/// Text that is no event, and so leaves no trace on the story's wording.
fn aside(world: &World, who: CharacterId, deck: &Deck) -> String {
    let mut wording = Wording::new(world.definition().grammar.cards);
    let mut rng = world.dice.stream(Purpose::Wording, world.steps(), None);
    let mut writer = Writer::new(world, &mut wording, &mut rng, None);
    writer.speak_as(who);
    writer.sentence(deck)
}
