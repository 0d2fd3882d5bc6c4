//! The stage: a set, the cast, their props and a bubble. `style/play.css` turns seats into places.

use leptos::prelude::*;
use unscripted_art as art;
use unscripted_reports::{Beat, Told};

use super::{blocking, phone};
use crate::app::session;
use crate::chart;
use crate::views::{Company, face, live_face};

/// Speech longer than this is set smaller.
const LONG_SPEECH: usize = 110;

#[component]
pub fn Stage(company: Company, line: Memo<Option<Told>>) -> impl IntoView {
    let (frame, cast) = (session().frame, company.get());
    let (has_scenes, is_explored) = (company.has_scenes(), cast.is_explored);
    let can_walk = (has_scenes || cast.has_news) && !cast.table;
    let is_online =
        Memo::new(move |_| frame.now.read().scene.as_ref().is_some_and(|scene| scene.backdrop == phone::BACKDROP));
    let roster = Memo::new(move |_| blocking::seating(company.size(), line.read().as_ref()));
    // In an episode people come and go. Otherwise someone who leaves keeps their place.
    let seats = Memo::new(move |before: Option<&Vec<usize>>| {
        let (story, now) = (frame.story.read(), frame.now.read());
        let is_acting = |who: &usize| line.read().as_ref().is_some_and(|line| line.holders.contains(who));
        let is_on = |who: &usize| {
            !has_scenes || story.step == 0 && !is_explored || now.on_stage.contains(who) || is_acting(who)
        };
        let seats = roster.get().into_iter().filter(is_on).collect();
        let is_same_scene = story.step > 0 && story.current().all(|line| line.beat == Beat::Action);
        match can_walk && !is_online.get() {
            true => blocking::standing(
                seats,
                before.filter(|_| is_same_scene).map_or(&[], Vec::as_slice),
                line.read().as_ref(),
            ),
            false => seats,
        }
    });
    let size = move || seats.read().len().max(1);
    let usual = cast.places.first().map_or(&cast.backdrop, |place| &place.backdrop).clone();
    let room = Memo::new(move |_| frame.sight.read().as_ref().and_then(|sight| sight.rooms.get(sight.here).cloned()));
    let backdrop = Memo::new(move |_| {
        let scene = frame.now.read().scene.as_ref().map(|scene| scene.backdrop.clone());
        room.get().map(|room| room.backdrop).or(scene).unwrap_or_else(|| usual.clone())
    });
    let place = Memo::new(move |_| {
        let scene = frame.now.read().scene.as_ref().map(|scene| scene.place).filter(|_| company.get().town.is_none());
        frame.sight.read().as_ref().map(|sight| sight.here).or(scene).or(company.get().town.is_none().then_some(0))
    });
    super::sound::follow(company, line);
    let seat_of = move |who: usize| seats.read().iter().position(|&other| other == who);
    let speaker = Memo::new(move |last: Option<&f64>| {
        let seat = line.read().as_ref().and_then(|line| {
            blocking::mark(*line.holders.first()?, &seats.read(), Some(line).filter(|_| can_walk && !is_online.get()))
        });
        seat.or(last.copied().filter(|_| !has_scenes)).unwrap_or((size() as f64 - 1.0) / 2.0)
    });
    let props = Memo::new(move |_| frame.now.read().props.clone());
    let prop = move |index: usize| {
        let state = Memo::new(move |_| props.read().get(index).cloned());
        // It stands beside its holder, on the side towards the middle.
        let place = move || match state.get().and_then(|prop| seat_of(prop.holder?)) {
            Some(seat) if 2 * seat + 1 > size() => seat as f64 - 0.42,
            Some(seat) => seat as f64 + 0.42,
            None => (index % size().saturating_sub(1).max(1)) as f64 + 0.5,
        };
        let picture = move || state.get().map(|prop| art::prop(&prop.shape, prop.amount));
        view! { <div class="prop" style=("--seat", move || place().to_string()) inner_html=picture /> }
    };
    let bubble = move || {
        let line = line.get().filter(|line| !line.speech.is_empty() && !is_online.get())?;
        // It clears every head, and not only the speaker's.
        let cast = company.get();
        let head =
            |&who: &usize| Some(art::head_top(&cast.members.get(who)?.looks, untrack(|| frame.person(who).sitting)));
        let top = seats.read_untracked().iter().filter_map(head).fold(400.0, f64::min);
        Some(view! {
            <div class="speech" style=("--head", (1.0 - top / 400.0).to_string())>
                <p class="bubble prose" class:lie=line.is_lie data-mark=t!("play.lie") class:long={line.speech.chars().count() > LONG_SPEECH} lang=company.language() dir=company.direction()>
                    {line.speech.clone()}
                </p>
                <span class="tail" />
            </div>
        })
    };
    view! {
        <div class="stage" role="img" aria-label=t!("play.stage") class:has-table=cast.table class:whole=move || frame.cursor.read().step == 0 data-light=move || room.get().and_then(|room| room.light)>
            <div class="set" style=("--count", move || size().to_string()) style=("--speaker", move || speaker.get().to_string())>
                <div class="world">
                    <div class="backdrop" inner_html=move || company.backdrop(place.get()).unwrap_or_else(|| art::backdrop(&backdrop.read())) />
                    <For each=move || roster.get() key=|&who| who children=move |who| view! { <Figure company who seats line can_walk is_online /> } />
                    {cast.table.then(|| view! { <div class="table" inner_html=art::table() /> })}
                    {(0..props.read_untracked().len()).map(prop).collect_view()}
                </div>
                {bubble}
            </div>
            {move || is_online.get().then(|| view! { <phone::Phone company /> })}
        </div>
    }
}

#[component]
fn Figure(
    company: Company,
    who: usize,
    seats: Memo<Vec<usize>>,
    line: Memo<Option<Told>>,
    can_walk: bool,
    is_online: Memo<bool>,
) -> impl IntoView {
    let frame = session().frame;
    let seat = Memo::new(move |_| seats.read().iter().position(|&other| other == who));
    let own_line = Memo::new(move |_| line.get().filter(|line| line.holders.first() == Some(&who)));
    let state =
        Memo::new(move |_| frame.now.read().people.get(who).map_or((false, false), |one| (one.present, one.sitting)));
    let facing =
        Memo::new(move |_| seat.get().map_or(1.0, |seat| blocking::facing(seat, &seats.read(), line.read().as_ref())));
    let resting = live_face(who);
    let picture = move || {
        let own = own_line.get();
        let is_speaking = own.as_ref().is_some_and(|line| !line.speech.is_empty());
        let pose = art::Pose {
            sitting: state.get().1,
            facing: facing.get(),
            speaking: is_speaking && !is_online.get(),
            gesture: if is_online.get() && (is_speaking || own.is_none()) {
                Some("phone")
            } else {
                own.as_ref().and_then(|line| line.gesture.as_deref())
            },
        };
        let face = own.as_ref().map_or_else(|| resting.get(), |line| face(line.feeling));
        let drawn = || Some(art::figure(&company.get().members.get(who)?.looks, chart::colour(who), face, pose));
        company.picture(who, face).or_else(drawn)
    };
    let (is_acting, is_off) = (move || own_line.read().is_some(), move || seat.get().is_none());
    // Someone who leaves is still there to say their last line.
    let is_gone = move || !company.has_scenes() && !state.get().0 && !is_acting();
    // Those who are off stage wait just beyond the last seat.
    let place = move || {
        let mark = blocking::mark(who, &seats.read(), line.read().as_ref().filter(|_| can_walk && !is_online.get()));
        mark.unwrap_or(seats.read().len() as f64 + 1.0).to_string()
    };
    let is_walking = RwSignal::new(false);
    let walk = move |event: web_sys::TransitionEvent, is_on: bool| {
        if can_walk && event.property_name() == "left" {
            is_walking.set(is_on);
        }
    };
    view! {
        <div class="figure" class:ghostly=company.is_ghost(who) class:art-walking=is_walking on:transitionstart=move |event| walk(event, true) on:transitionend=move |event| walk(event, false) on:transitioncancel=move |event| walk(event, false)
            class:acting=is_acting class:gone=is_gone class:off=is_off style=("--seat", place) inner_html=picture />
        <span class="tag" class:acting=is_acting class:gone=is_gone class:off=is_off style=("--seat", place) dir="auto">{company.name(who)}</span>
    }
}
