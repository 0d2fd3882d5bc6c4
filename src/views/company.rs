//! The cast as views need it: names, minds and faces.

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_art as art;
use unscripted_reports::{Cast, Feeling, Member};

use crate::app::media::{self, FEELINGS, Media};
use crate::app::{session, workspace};
use crate::chart;

/// How strong a feeling has to be to have a picture of its own.
const SHOWS: f64 = 0.25;

/// A cast that any closure in a view can copy.
#[derive(Clone, Copy)]
pub struct Company(StoredValue<Arc<Cast>>, RwSignal<Media>);

impl Company {
    pub fn new(cast: Arc<Cast>) -> Company {
        Company(StoredValue::new(cast), workspace().media)
    }

    pub fn get(self) -> Arc<Cast> {
        self.0.try_get_value().unwrap_or_default()
    }

    pub fn size(self) -> usize {
        self.get().members.len()
    }

    pub fn name(self, who: usize) -> String {
        self.get().members.get(who).map(|member| member.shown.clone()).unwrap_or_default()
    }

    pub fn pair(self, [a, b]: [usize; 2]) -> String {
        t!("pair", a = self.name(a), b = self.name(b))
    }

    pub fn has_forces(self, who: usize) -> bool {
        self.get().members.get(who).is_some_and(|member| member.ideals.is_some())
    }

    pub fn has_affect(self, who: usize) -> bool {
        self.get().members.get(who).is_some_and(|member| member.has_affect)
    }

    pub fn is_ghost(self, who: usize) -> bool {
        self.get().members.get(who).is_some_and(is_ghost)
    }

    /// Whether people come and go.
    pub fn has_scenes(self) -> bool {
        self.get().episodes > 0 || self.get().is_explored
    }

    pub fn language(self) -> String {
        self.get().language.clone()
    }

    pub fn direction(self) -> &'static str {
        if self.get().right_to_left { "rtl" } else { "ltr" }
    }

    /// The author's own picture of them, as HTML.
    pub fn picture(self, who: usize, face: art::Face) -> Option<String> {
        let levels = [SHOWS, face.pleasure, face.sadness, face.anger, face.fear];
        let strongest = (0..levels.len()).fold(0, |best, at| if levels[at] > levels[best] { at } else { best });
        let (cast, media) = (self.get(), self.1.read());
        let name = &cast.members.get(who).filter(|_| !media.is_empty())?.name;
        [FEELINGS[strongest]]
            .iter()
            .chain(&FEELINGS)
            .find_map(|feeling| media::picture(&media, &media::portrait(name, feeling)))
    }

    /// Their own backdrop for a place, or else for the whole story.
    pub fn backdrop(self, place: Option<usize>) -> Option<String> {
        let (cast, media) = (self.get(), self.1.read());
        let own = place.and_then(|place| cast.places.get(place)).map_or("", |place| &place.name);
        [own, ""].iter().find_map(|name| media::picture(&media, &media::backdrop(name)))
    }

    pub fn portrait_svg(self, who: usize, face: art::Face) -> String {
        let drawn = || Some(art::portrait(&self.get().members.get(who)?.looks, chart::colour(who), face));
        self.picture(who, face).or_else(drawn).unwrap_or_default()
    }

    pub fn portrait(self, who: usize, feeling: Feeling) -> impl IntoView {
        view! { <span class="portrait" aria-hidden="true" inner_html=move || self.portrait_svg(who, face(feeling)) /> }
    }

    /// A portrait that follows the state.
    pub fn live_portrait(self, who: usize) -> impl IntoView {
        let face = live_face(who);
        view! { <span class="portrait" aria-hidden="true" inner_html=move || self.portrait_svg(who, face.get()) /> }
    }
}

pub fn is_ghost(member: &Member) -> bool {
    member.looks.get("form").is_some_and(|form| form == "ghost")
}

/// Rounded, so that a face is redrawn only when the change would show.
pub fn face(feeling: Feeling) -> art::Face {
    let round = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
    // Pleasure is what is left of joy after the worst feeling. Where joy has matched sadness, the face shows relief.
    let worst = feeling.anger.max(feeling.fear).max(feeling.sadness);
    let relief = if feeling.sadness > 0.0 { (1.0 + 2.5 * feeling.pleasure / worst).clamp(0.0, 1.0) } else { 0.0 };
    let eased = |value: f64| round(value * (1.0 - 0.8 * relief));
    art::Face {
        pleasure: round((feeling.pleasure + 0.6 * relief * worst).min(1.0)),
        anger: eased(feeling.anger),
        fear: eased(feeling.fear),
        sadness: eased(feeling.sadness),
    }
}

pub fn live_face(who: usize) -> Memo<art::Face> {
    let frame = session().frame;
    Memo::new(move |_| face(frame.now.read().people.get(who).map(|person| person.feeling).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn someone_whose_joy_has_matched_their_distress_is_not_in_tears() {
        let [miserable, relieved] =
            [-0.9, 0.0].map(|pleasure| face(Feeling { pleasure, anger: 0.8, fear: 0.7, sadness: 1.0 }));
        assert_eq!([miserable.sadness, miserable.pleasure, relieved.sadness, relieved.pleasure], [1.0, -0.9, 0.2, 0.6]);
    }
}
