//! The cast as views need it: names, minds and faces.

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_engine::workbench::{Cast, Feeling, Member};

use crate::app::session;
use crate::{art, chart};

/// A cast that any closure in a view can copy.
#[derive(Clone, Copy)]
pub struct Company(StoredValue<Arc<Cast>>);

impl Company {
    pub fn new(cast: Arc<Cast>) -> Company {
        Company(StoredValue::new(cast))
    }

    pub fn get(self) -> Arc<Cast> {
        self.0.try_get_value().unwrap_or_default()
    }

    pub fn size(self) -> usize {
        self.get().members.len()
    }

    pub fn name(self, who: usize) -> String {
        self.get().members.get(who).map(|member| member.name.clone()).unwrap_or_default()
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

    pub fn portrait_svg(self, who: usize, face: art::Face) -> String {
        self.get()
            .members
            .get(who)
            .map(|member| art::portrait(&member.looks, chart::colour(who), face))
            .unwrap_or_default()
    }

    pub fn portrait(self, who: usize, feeling: Feeling) -> impl IntoView {
        view! { <span class="portrait" aria-hidden="true" inner_html=self.portrait_svg(who, face(feeling)) /> }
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
    art::Face {
        pleasure: round(feeling.pleasure),
        anger: round(feeling.anger),
        fear: round(feeling.fear),
        sadness: round(feeling.sadness),
    }
}

pub fn live_face(who: usize) -> Memo<art::Face> {
    let frame = session().frame;
    Memo::new(move |_| face(frame.read().now.people.get(who).map(|person| person.feeling).unwrap_or_default()))
}
