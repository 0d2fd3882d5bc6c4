//! Dropping in on a town, and going back to its calendar. The visit itself is on Play's stage.

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_reports::Invitation;

use crate::app::session;
use crate::controls::tick;
use crate::views;

pub(super) fn invitations(invitations: Vec<Invitation>) -> Option<AnyView> {
    let (session, is_directed) = (session(), RwSignal::new(false));
    let row = move |Invitation { label, kind, host, guests }| {
        let go = move |_| {
            let keys = [("host", &*host), ("kind", &*kind)].into_iter();
            let step = session.frame.cursor.read_untracked().step + 1;
            session.answer(Input::visit(step, keys.chain(is_directed.get().then_some(("director", "ddm")))));
            session.is_running.set(true);
            views::focus("#run");
        };
        view! { <li><button class="small" dir="auto" on:click=go>{label}</button> <span class="help fine">{guests.join(", ")}</span></li> }
    };
    (!invitations.is_empty()).then(|| {
        view! {
            <h3>{t!("visit.drop-in")}</h3>
            <ul class="invitations">{invitations.into_iter().map(row).collect_view()}</ul>
            {tick(t!("visit.directed"), is_directed.into(), move |is_on| is_directed.set(is_on))}
        }
        .into_any()
    })
}

/// Cuts the visit short or, once it has closed, lets the calendar go on.
#[component]
pub fn Leave() -> impl IntoView {
    let session = session();
    let is_over = Memo::new(move |_| session.frame.outings.read().current.is_some_and(|(_, is_over)| is_over));
    let leave = move |_| {
        let next = session.frame.cursor.read_untracked().step + 1;
        session.is_running.set(false);
        if is_over.get() {
            session.seek(next)
        } else {
            session.answer_and_go_on(Input::end_of_visit(next), 1)
        }
        views::focus("#run");
    };
    view! {
        <div class="buttons leave">
            <button class="small" class:primary=is_over on:click=leave>{move || t!(if is_over.get() { "visit.back" } else { "visit.leave" })}</button>
        </div>
    }
}
