//! One person's life, one place's history, one tale's way, or else the latest news.

use leptos::prelude::*;
use unscripted_reports::{Acquaintance, Life, Listing, Pastime, Premises, Spell};

use super::{family, living, parts, talk, visits};
use crate::app::route::View;
use crate::app::session;
use crate::controls::tick;
use crate::views::{self, percent};
use crate::words::spaced;

const DAYS: [&str; 7] =
    ["day.monday", "day.tuesday", "day.wednesday", "day.thursday", "day.friday", "day.saturday", "day.sunday"];
/// How strongly a value has to be held, or scorned, to be named.
const HELD: f64 = 0.35;

#[component]
pub(super) fn Detail() -> impl IntoView {
    let session = session();
    let shown = session.settled(|frame| frame.town.with(|town| (town.life.clone(), town.premises.clone())));
    // On a narrow screen this panel is below the others.
    let open = Memo::new(move |_| {
        shown.with(|(life, place)| {
            life.as_ref().map(|life| life.listing.id).or(place.as_ref().map(|place| place.listing.id))
        })
    });
    Effect::new(move || {
        if open.get().is_some() {
            request_animation_frame(|| {
                _ = views::element("#detail").inspect(|detail| detail.scroll_into_view_with_bool(false))
            });
        }
    });
    let news = move || {
        let latest: Vec<_> = session.frame.town.read().news.iter().rev().cloned().collect();
        view! {
            <h2>{t!("town.news")}</h2>
            {latest.is_empty().then(|| view! { <p class="prose">{session.cast.get().map(|cast| cast.about.clone())}</p><p class="help">{t!("story.empty")}</p> })}
            {parts::annals(&latest)}
        }
    };
    let is_following = Memo::new(move |_| session.frame.town.read().rumour.is_some());
    let lately = session.settled(|frame| frame.town.with(|town| (town.talk.clone(), town.occasions.clone())));
    let lately = move || {
        let (talk, occasions) = Some(lately.get()).filter(|_| !session.is_running.get())?;
        Some(view! { <living::Arrive /> {visits::invitations(occasions)} {talk::tales(t!("said.of-the-town"), talk)} })
    };
    move || match shown.get() {
        (Some(life), _) => person(life).into_any(),
        (_, Some(premises)) => place(premises).into_any(),
        _ if is_following.get() => view! { <talk::Followed /> }.into_any(),
        _ => view! { {lately} {news} }.into_any(),
    }
}

fn head(listing: &Listing) -> impl IntoView + use<> {
    let session = session();
    let close = move |_| {
        session.focus.write().visited = None;
        views::focus("#detail");
    };
    view! {
        <div class="heading life-head">
            {parts::portrait(listing)}
            <div><h2 class="large" dir="auto">{listing.name.clone()}</h2><p class="help">{parts::summary(listing)}</p></div>
            <button class="small" on:click=close>{t!("town.to-news")}</button>
        </div>
    }
}

pub(super) fn cards(title: String, people: Vec<(&Listing, String)>) -> Option<impl IntoView + use<>> {
    let cards = people.iter().map(|(listing, words)| parts::card(listing, words.clone())).collect_view();
    (!people.is_empty()).then(|| view! { <h3>{title}</h3><ul class="circle">{cards}</ul> })
}

pub(super) fn circle(people: &[Acquaintance]) -> Vec<(&Listing, String)> {
    let words = |known: &Acquaintance| {
        let is_returned = known.returned.map(|returned| returned * known.liking.signum() >= 0.4 * known.liking.abs());
        let returned = is_returned.map(|is_so| t!(if is_so { "town.returned" } else { "town.unreturned" }));
        known.ties.iter().map(|tie| spaced(tie)).chain(returned).collect::<Vec<_>>().join(" · ")
    };
    people.iter().map(|known| (&known.listing, words(known))).collect()
}

fn week(days: &[Vec<Spell>]) -> Option<impl IntoView + use<>> {
    let spell = |Spell { from, to, pastime, place }: &Spell| {
        let name = place.as_ref().map(|place| place.name.clone()).unwrap_or_default();
        let (class, words) = match pastime {
            Pastime::Sleep => ("asleep", t!("week.sleep")),
            Pastime::Home => ("at-home", t!("week.home")),
            Pastime::Work => ("at-work", name),
            Pastime::Visit => ("visiting", name),
        };
        let hours = t!("week.hours", from = from, to = to);
        view! { <span class=format!("name {class}") style:width=percent(f64::from(to - from) / 24.0) title=format!("{hours} {words}")><span class="unseen">{hours.clone()}</span>{words.clone()}</span> }
    };
    let rows = days.iter().zip(DAYS).map(|(spells, day)| view! { <li><span class="help">{t!(day)}</span><div>{spells.iter().map(spell).collect_view()}</div></li> }).collect_view();
    (!days.is_empty()).then(|| view! { <h3>{t!("week.title")}</h3><ul class="week">{rows}</ul> })
}

fn person(life: Life) -> impl IntoView {
    let (id, focus) = (life.listing.id, session().focus);
    let values = [("town.cares", 1.0), ("town.scorns", -1.0)].map(|(key, sign)| {
        let held: Vec<String> =
            life.values.iter().filter(|(_, value)| sign * value >= HELD).map(|(value, _)| spaced(value)).collect();
        (!held.is_empty()).then(|| t!(key, values = held.join(", ")) + " ")
    });
    let places = [("town.lives-at", &life.home), ("town.works-at", &life.work)].map(|(key, place)| {
        place
            .as_ref()
            .filter(|_| life.listing.gone.is_none())
            .map(|place| view! { {parts::linked(&t!(key, place = place.name), std::slice::from_ref(place))} " " })
    });
    let is_chosen = move || focus.read().chosen.contains(&id);
    let choose = move |is_on: bool| {
        focus.update(|focus| {
            focus.chosen.retain(|&other| other != id);
            focus.chosen.extend(is_on.then_some(id));
        });
    };
    view! {
        {head(&life.listing)}
        <p>{places}{values}{(!life.traits.is_empty()).then(|| t!("town.traits", traits = life.traits.join(", ")))}</p>
        <div class="buttons">
            {life.listing.gone.is_none().then(|| view! { <living::TakeOver id /> })}
            <a class="button small" href=session().route.read_untracked().with_view(View::Relations).href()>{t!("circle.link")}</a>
            {life.listing.gone.is_none().then(|| tick(t!("town.choose"), Signal::derive(is_chosen), choose))}
        </div>
        {visits::invitations(life.invitations)}
        {talk::repute(life.repute)}
        {(life.family.people.len() > 1).then(|| view! { <h3>{t!("family.title")}</h3>{family::tree(&life.family)} })}
        <h3>{t!("town.life")}</h3>
        {parts::annals(&life.story)}
        {cards(t!("relations.friends"), circle(&life.friends))}
        {cards(t!("relations.rivals"), circle(&life.rivals))}
        {week(&life.week)}
    }
}

fn place(premises: Premises) -> impl IntoView {
    fn summed<'l>(people: impl IntoIterator<Item = &'l Listing>) -> Vec<(&'l Listing, String)> {
        people.into_iter().map(|listing| (listing, parts::summary(listing))).collect()
    }
    let activities: Vec<String> = premises.activities.iter().map(|activity| spaced(activity)).collect();
    view! {
        {head(&premises.listing)}
        {(!activities.is_empty()).then(|| view! { <p>{t!("town.activities", activities = activities.join(", "))}</p> })}
        {visits::invitations(premises.invitations)}
        {cards(t!("town.owner"), summed(&premises.owner))}
        {(!premises.story.is_empty()).then(|| view! { <h3>{t!("town.history")}</h3>{parts::annals(&premises.story)} })}
        {cards(t!("town.staff"), summed(&premises.staff))}
        {cards(t!("town.dwellers"), summed(&premises.dwellers))}
    }
}
