//! Play, for a story with places to explore: only what the player perceives, with a map and a notebook.

mod log;
mod map;
mod sounds;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_reports::{Cast, Deed};

use super::Company;
use super::backstage::Interventions;
use super::play::ending::Ending;
use super::play::stage::Stage;
use crate::app::{Session, session};
use crate::controls::{Dialog, Modal, each};

/// More steps than lie between two of a player's turns. The story stops at the next of those.
const ROUND: u32 = 90;

/// Makes a move, and tells all that follows up to the next.
fn make(session: Session, input: Input) {
    session.is_running.set(false);
    session.answer_and_go_on(input, ROUND);
    super::focus("#moves");
}

#[component]
pub fn Explore(cast: Arc<Cast>) -> impl IntoView {
    let (session, company) = (session(), Company::new(cast));
    // What happens on the way to the player's next turn is shown all at once, when it is over.
    let sight = session.settled(|frame| frame.sight.get());
    let has_ended = Memo::new(move |_| session.frame.now.read().ending.is_some());
    let (line, strings) = (log::performed(session), Dialog::default());
    let place = move || {
        let sight = sight.get()?;
        let room = sight.rooms.get(sight.here)?;
        let light = match room.light.as_deref() {
            Some("dark") => Some(t!("explore.dark")),
            Some("bright") => Some(t!("explore.bright")),
            _ => None,
        };
        let listening = sight
            .listening
            .and_then(|(place, _)| sight.rooms.get(place))
            .map(|room| t!("explore.listening", place = room.label));
        Some([room.label.clone()].into_iter().chain(light).chain(listening).collect::<Vec<_>>().join(" · "))
    };
    let things = move || {
        let sight = sight.get().filter(|sight| !sight.things.is_empty())?;
        let named = sight.things.iter().map(|thing| {
            thing
                .holder
                .map_or(thing.label.clone(), |who| t!("explore.held", thing = thing.label, name = company.name(who)))
        });
        Some(view! { <p class="felt things">{t!("explore.things", things = named.collect::<Vec<_>>().join(", "))}</p> })
    };
    let moves = move || {
        let (ways, deeds): (Vec<Deed>, Vec<Deed>) =
            sight.get().filter(|_| !session.is_running.get())?.moves.into_iter().partition(|deed| deed.goes);
        let button = move |Deed { label, input, goes, .. }| view! { <button dir="auto" class:way=goes on:click=move |_| make(session, input.clone())>{label}</button> };
        let step = ways.iter().chain(&deeds).next()?.input.step();
        super::turn::reveal_moves();
        Some(view! {
            {ways.into_iter().chain(deeds).map(button).collect_view()}
            <button class="pass" on:click=move |_| make(session, Input::pass(step))>{t!("turn.pass")}</button>
        })
    };
    let is_between = move || {
        sight.read().as_ref().is_some_and(|sight| sight.moves.is_empty())
            && !has_ended.get()
            && !session.is_running.get()
    };
    let note = |[label, text]: [String; 2]| {
        view! { <li><strong>{label}</strong> <span class="prose">{text}</span></li> }.into_any()
    };
    let notes = Memo::new(move |_| {
        sight
            .read()
            .iter()
            .flat_map(|sight| sight.notebook.iter().rev())
            .map(|note| [note.label.clone(), note.text.clone()])
            .collect::<Vec<_>>()
    });
    view! {
        <div class="explore">
            <div class="view">
                <Stage company line />
                <div class="stage-bar"><p class="scene name" role="status" dir="auto">{place}</p>{things}</div>
            </div>
            <section class="card round" aria-label=t!("story.title")>
                <log::Log company line />
                <div class="talk moves" id="moves" tabindex="-1" role="group" aria-label=t!("explore.moves")>
                    <div class="buttons">
                        {moves}
                        <button hidden=move || !is_between() on:click=move |_| session.seek(session.target.get() + ROUND)>{t!("explore.go-on")}</button>
                    </div>
                </div>
                <Show when=move || has_ended.get()>
                    <div class="ending">
                        <Ending />
                        <button on:click=move |_| strings.open()>{t!("strings.see")}</button>
                        <Modal dialog=strings kind="strings-dialog" title=t!("strings.title")>
                            <Interventions />
                        </Modal>
                    </div>
                </Show>
            </section>
            <section class="card bearings" aria-label=t!("explore.map")>
                <div class="heading">
                    <h2>{move || t!("explore.turn", turn = sight.read().as_ref().map_or(0, |sight| sight.turns) + 1)}</h2>
                    <sounds::Tones sight />
                    <button class="small" aria-disabled=move || session.frame.cursor.read().last_move.is_none().to_string() on:click=move |_| session.undo()>{t!("edit.undo")}</button>
                </div>
                <map::Map sight />
                <h2>{t!("explore.notebook")}</h2>
                <div class="scroll notebook" tabindex="0" role="group" aria-label=t!("explore.notebook") lang=company.language()>
                    <p class="help" hidden=move || !notes.read().is_empty()>{t!("explore.nothing-learned")}</p>
                    <ul>{each(notes.into(), note)}</ul>
                </div>
            </section>
        </div>
    }
}
