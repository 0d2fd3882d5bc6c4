//! A chart's numbers, as its alternative.

use std::collections::BTreeMap;

use leptos::prelude::*;

use crate::controls::{Dialog, Modal};
use crate::words::numbers;

/// A line's name, and its steps with their values.
pub type Series = (String, Vec<(f64, f64)>);

/// A button that shows the table. `series` is read only then.
#[component]
pub fn AsTable(series: impl Fn() -> Vec<Series> + 'static, #[prop(optional)] is_in_years: bool) -> impl IntoView {
    let (dialog, shown) = (Dialog::default(), RwSignal::new(Vec::new()));
    let open = move |_| {
        shown.set(series());
        dialog.open();
    };
    let table = move || {
        let (series, mut rows) = (shown.get(), BTreeMap::new());
        for (column, (_, points)) in series.iter().enumerate() {
            points.iter().for_each(|&(step, value)| {
                rows.entry(step.round() as u32).or_insert_with(|| vec![None; series.len()])[column] = Some(value)
            });
        }
        let row = |(step, values): (u32, Vec<Option<f64>>)| {
            view! { <tr><th scope="row">{step}</th>{values.into_iter().map(|value| view! { <td>{value.map(numbers::figure)}</td> }).collect_view()}</tr> }
        };
        view! {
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
