//! Lifting a few residents out of a town and into a scene.

use leptos::prelude::*;
use unscripted_link::Link;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::{Miscast, SceneOffer};

use crate::app::route::{Route, View};
use crate::app::session;
use crate::controls::{Dialog, Modal};

fn explain(miscast: &Miscast, [least, most]: [usize; 2]) -> String {
    match miscast {
        Miscast::Size => t!("casting.size", least = least, most = most),
        Miscast::Absent(_) => t!("casting.absent"),
        Miscast::Unfit(_, condition) => t!("casting.unfit", condition = condition),
        Miscast::Problem(problem) => t!("casting.problem", problem = problem),
        Miscast::NoSuchScene => t!("casting.none"),
    }
}

/// `company` is a step, and the ids of residents who are there then.
#[component]
pub fn Casting(company: Signal<(u32, Vec<usize>)>) -> impl IntoView {
    let (session, dialog, offers) = (session(), Dialog::default(), RwSignal::new(None));
    let open = move |_| {
        let (step, chosen) = company.get();
        session.hold();
        offers.set(None);
        dialog.open();
        session.ask(Question::Scenes(step, chosen), move |answer| {
            if let Answer::Scenes(scenes) = answer {
                offers.try_set(Some(scenes));
            }
        });
    };
    let offer = move |SceneOffer { name, label, about, size, obstacle }| {
        let cast = move |_| {
            let ((step, chosen), seed) = (company.get(), session.recipe.read().seed);
            session.ask(Question::CastScene(step, chosen, name.clone()), move |answer| match answer {
                Answer::Text(text) => {
                    session.reopen_running.set_value(true);
                    Route::Story { view: View::Simulate, story: crate::bundled::encode(&Link::new(&text, seed)), seed }
                        .visit();
                }
                Answer::Miscast(miscast) => session.notice.set(Some(explain(&miscast, size))),
                _ => {}
            });
        };
        view! {
            <li>
                <button class:primary=obstacle.is_none() disabled=obstacle.is_some() on:click=cast>{label}</button>
                <p class="help">{obstacle.as_ref().map_or(about, |miscast| explain(miscast, size))}</p>
            </li>
        }
    };
    let list = move || match offers.get() {
        Some(offers) if offers.is_empty() => t!("casting.none").into_any(),
        offers => view! { <ul class="scenes">{offers.into_iter().flatten().map(offer).collect_view()}</ul> }.into_any(),
    };
    view! {
        <button class="small primary" on:click=open>{t!("casting.title")}</button>
        <Modal dialog title=t!("casting.title")>
            <p>{move || t!("casting.help", year = session.year(company.get().0.saturating_sub(1)).unwrap_or_default())}</p>
            {list}
        </Modal>
    }
}
