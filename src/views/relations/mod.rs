//! Relations: rivals and friends at the cursor, as a graph and a matrix, and one pair's history.

mod graph;
mod history;
mod matrix;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_reports::Cast;

use super::Company;
use super::backstage::Awaited;
use crate::app::{Session, session};
use unscripted_protocol::rivals::SHOWN;

#[component]
pub fn Relations(cast: Arc<Cast>) -> impl IntoView {
    let company = Company::new(cast);
    let size = company.size().min(SHOWN);
    if size < 2 || !(0..size).any(|who| company.has_forces(who) || company.has_affect(who)) {
        return view! { <p class="waiting">{t!("relations.too-few")}</p> }.into_any();
    }
    let frame = session().frame;
    let pair = Memo::new(move |_| frame.relations.read().pair.as_ref().map(|&(pair, _)| pair));
    view! {
        <div class="relations">
            <Awaited company />
            <graph::Graph company size pair />
            <matrix::Matrix company size pair />
            <history::History company pair />
        </div>
    }
    .into_any()
}

fn select(session: Session, pair: [usize; 2]) {
    session.focus.write().pair = Some(pair);
    session.selected.set(Some(pair[0]));
}

fn is_pair(chosen: Option<[usize; 2]>, [a, b]: [usize; 2]) -> bool {
    chosen == Some([a, b]) || chosen == Some([b, a])
}
