//! The episode and the talk at one step.

use unscripted_reports::{Asking, Scene};

use crate::model::{AdviceId, CharacterId, Variants};
use crate::sim::{Simulation, advice_on_offer};
use crate::state::{Phase, Purpose};
use crate::text::{Wording, Writer, occasion_label};
use crate::workbench::script::Switched;
use crate::workbench::typed::replies_of;

pub(crate) fn scene_of(world: &Simulation) -> Option<Scene> {
    if let Some((visit, occasion)) = world.visit() {
        let title = occasion_label(world, occasion, visit.host);
        return Some(Scene { title, number: 0, place: 0, backdrop: occasion.backdrop.to_owned() });
    }
    let (definition, episodes) = (world.definition(), &world.episodes);
    let (episode, place) = episodes.latest.zip(episodes.place)?;
    Some(Scene {
        title: definition.episodes[episode.index()].title.clone(),
        number: episodes.played(None),
        place,
        backdrop: definition.things().list[place].backdrop.to_owned(),
    })
}

pub(crate) fn asking_of(world: &Simulation) -> Option<Asking> {
    let definition = world.definition();
    let (Phase::Talking { refused, .. }, Some(talk)) = (&world.episodes.phase, &definition.talk) else {
        return None;
    };
    let named = |kinds: &[AdviceId]| kinds.iter().map(|id| definition.names.advice[id.index()].clone()).collect();
    let mut offered = advice_on_offer(world);
    offered.retain(|id| !Switched::default().bars(&definition.advice[id.index()]));
    let own = [&talk.do_you_mean, &talk.not_understood, &talk.about_themselves];
    Some(Asking {
        who: talk.with.index(),
        offered: named(&offered),
        refused: named(refused),
        replies: replies_of(definition, own.map(|text| aside(world, talk.with, text))),
    })
}

/// Text that is no event, and so leaves no trace on the story's wording.
fn aside(world: &Simulation, who: CharacterId, text: &Variants) -> String {
    let mut wording = Wording::new(world.definition().grammar.variants);
    let mut rng = world.dice.stream(Purpose::Wording, world.step, None);
    let mut writer = Writer::new(world, &mut wording, &mut rng, None);
    writer.speak_as(who);
    writer.sentence(text)
}
