//! A square for each character's feelings, and one for each place.

use leptos::prelude::*;

use super::super::editor;
use super::slot::slot;
use crate::app::media;

#[component]
pub(super) fn Pictures() -> impl IntoView {
    let session = editor().session;
    let names = Memo::new(move |_| {
        let cast = session.cast.get().unwrap_or_default();
        let places = cast.places.iter().map(|place| (place.name.clone(), place.label.clone()));
        let places: Vec<_> = places.chain(cast.places.is_empty().then(|| (String::new(), t!("ship.stage")))).collect();
        (Vec::from_iter(cast.members.iter().take(cast.written).map(|member| member.name.clone())), places)
    });
    let row = |name: String| {
        let feelings =
            media::FEELINGS.into_iter().zip(["ship.calm", "ship.happy", "ship.sad", "ship.angry", "ship.afraid"]);
        let squares = feelings.map(|(own, key)| {
            slot(media::portrait(&name, own), t!("ship.portrait", name = name, feeling = t!(key)), t!(key))
        });
        view! { <li><strong dir="auto">{name.clone()}</strong><div class="squares">{squares.collect_view()}</div></li> }
    };
    let backdrop = |(name, label): (String, String)| slot(media::backdrop(&name), label.clone(), label);
    view! {
        <section>
            <h2>{t!("ship.pictures")}</h2>
            <p class="help">{t!("ship.pictures-help")}</p>
            <ul>{move || names.get().0.into_iter().map(row).collect_view()}</ul>
            <h3>{t!("ship.backdrops")}</h3>
            <div class="squares broad">{move || names.get().1.into_iter().map(backdrop).collect_view()}</div>
        </section>
    }
}
