//! The open story's earlier runs, any of which can be opened again.

use leptos::prelude::*;

use super::storage::MOST_RUNS;
use super::{Bookmark, runs};
use crate::app::{Session, session, workspace};
use crate::controls::{Dialog, Modal};
use crate::words::numbers::count;

fn summary(session: Session, run: &Bookmark) -> String {
    let reached = match session.year(run.step) {
        Some(year) => year.to_string(),
        None => t!("runs.step", step = count(run.step)),
    };
    let parts = [
        Some(t!("runs.seed", seed = run.seed)),
        Some(reached),
        (!run.inputs.is_empty()).then(|| t!("runs.choices", count = run.inputs.len())),
        run.is_prepared().then(|| t!("runs.prepared")),
        run.is_edited().then(|| t!("runs.text")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn EarlierRuns() -> impl IntoView {
    let (session, workspace, runs, dialog) = (session(), workspace(), runs(), Dialog::default());
    let (earlier, is_safe) = (RwSignal::new(Vec::new()), RwSignal::new(true));
    let show = move |_| {
        let story = workspace.opened.get_value().unwrap_or_default();
        earlier.set(runs.of(&story).into_iter().skip(1).filter(|run| run.step > 0 || run.has_work()).collect());
        is_safe.set(runs.storage.read_value().is_safe(&story));
        session.hold();
        dialog.open();
    };
    let row = move |run: Bookmark| {
        let words = summary(session, &run);
        let open = move |_| {
            dialog.close();
            runs.switch_to(run.clone());
        };
        view! { <li><button on:click=open>{words}</button></li> }
    };
    view! {
        <button on:click=show>{t!("runs")}</button>
        <Modal dialog title=t!("runs.title")>
            <p>{move || t!(if earlier.read().is_empty() { "runs.none" } else { "runs.help" }, most = MOST_RUNS)}</p>
            {move || (!is_safe.get()).then(|| view! { <p class="warning">{t!("runs.unsafe")}</p> })}
            <ul class="earlier">{move || earlier.get().into_iter().map(row).collect_view()}</ul>
        </Modal>
    }
}
