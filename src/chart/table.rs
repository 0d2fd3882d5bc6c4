//! A chart's numbers, as its alternative.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::{Axis, Plot};
use crate::controls::{Dialog, Modal};
use crate::words::numbers;

/// A button that shows the table. `plot` is read only then.
#[component]
pub(super) fn AsTable(plot: Signal<Plot>) -> impl IntoView {
    let is_in_years = matches!(plot.read_untracked().across, Axis::Years(_));
    let (dialog, shown) = (Dialog::default(), RwSignal::new(Vec::new()));
    let open = move |_| {
        shown.set(plot.read_untracked().series());
        dialog.open();
    };
    let table = move || {
        let (series, mut rows) = (shown.get(), BTreeMap::new());
        for (column, (_, points)) in series.iter().enumerate() {
            for &(steps, value) in points {
                rows.entry(steps).or_insert_with(|| vec![None; series.len()])[column] = Some(value);
            }
        }
        let has_means = rows.keys().any(|[first, last]| first != last);
        let row = |([first, last], values): ([u32; 2], Vec<Option<f64>>)| {
            let steps = if first == last { first.to_string() } else { t!("character.range", low = first, high = last) };
            view! { <tr><th scope="row">{steps}</th>{values.into_iter().map(|value| view! { <td>{value.map(numbers::figure)}</td> }).collect_view()}</tr> }
        };
        view! {
            <caption class="help" hidden=!has_means>{t!("chart.means")}</caption>
            <thead><tr><th>{t!(if is_in_years { "transport.year" } else { "chart.step" })}</th>{series.into_iter().map(|(name, _)| view! { <th>{name}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        }
    };
    view! {
        <button class="small as-table" on:click=open>{t!("chart.table")}</button>
        <Modal dialog kind="tabled" title=t!("chart.table") on:close=move |_: web_sys::Event| shown.set(Vec::new())>
            <div class="wide" tabindex="0" role="group" aria-label=t!("chart.table")><table class="numbers">{table}</table></div>
        </Modal>
    }
}
