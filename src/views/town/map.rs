//! The town's plots, from above.

use std::fmt::Write;

use leptos::prelude::*;
use unscripted_reports::{Lot, TownReport};

use super::visit;
use crate::app::session;
use crate::chart::{colour, escaped, picked};
use crate::words::spaced;

/// The fewest plots across the map, so that a first cabin is not drawn as a palace.
const LEAST: i32 = 8;
/// Each group has an outline as well as a colour, in a plot 10 wide. The first is for dwellings.
const ROOFS: [&str; 4] = [
    "M2 8V5l3-3 3 3v3z",
    "M1.5 8V4h1V2.5h5V4h1v4z",
    "M1.5 8V5h2.3L5 .8 6.2 5h2.3v3z",
    "M1.5 8V4l2.3 1.2V4l2.3 1.2V2h2.4v6z",
];
const COLOURS: [usize; 4] = [7, 0, 6, 2];

/// Dwellings are the first, and the rest come in the order of their names.
fn groups(report: &TownReport) -> Vec<&str> {
    let others: std::collections::BTreeSet<&str> =
        report.plots.iter().filter(|lot| !lot.is_dwelling).map(|lot| &*lot.group).collect();
    [""].into_iter().chain(others).collect()
}

fn building(group: usize) -> String {
    let style = if group == 0 { 0 } else { 1 + (group - 1) % 3 };
    format!(
        r#"<path d="{}" fill="{}"/><path d="M4.4 8V6.2h1.2V8z" fill="currentColor"/>"#,
        ROOFS[style],
        colour(COLOURS[style])
    )
}

/// `heard` are the homes that a tale has reached, each with whether it is believed there.
fn svg(report: &TownReport, visited: Option<usize>, heard: &[(usize, bool)]) -> String {
    let ([[left, top], [right, bottom]], groups) = (report.bounds, groups(report));
    let [wide, high] = [right - left + 1, bottom - top + 1];
    let [left, top, wide, high] =
        [left - (LEAST - wide).max(0) / 2, top - (LEAST - high).max(0) / 2, wide.max(LEAST), high.max(LEAST)]
            .map(|plots| 10 * plots);
    let mut svg = format!(
        r#"<svg viewBox="{} {} {} {}" role="img" aria-label="{}">"#,
        left - 2,
        top - 2,
        wide + 4,
        high + 4,
        escaped(&t!("town.map-help"))
    );
    for lot @ Lot { x, y, id, .. } in &report.plots {
        let group = groups.iter().position(|&group| !lot.is_dwelling && group == lot.group).unwrap_or(0);
        let class = if visited == Some(*id) {
            "lot visited"
        } else if let Some(&(_, is_believed)) = heard.iter().find(|home| home.0 == *id) {
            if is_believed { "lot believing" } else { "lot doubting" }
        } else if lot.is_dwelling && lot.dwellers == 0 {
            "lot vacant"
        } else {
            "lot"
        };
        let title = escaped(&format!("{} ({})", lot.name, spaced(&lot.kind)));
        let (x, y, building) = (10 * x, 10 * y, building(group));
        write!(svg, r#"<g class="{class}" data-pick="{id}" transform="translate({x} {y})"><title>{title}</title><rect width="10" height="10" rx="1"/>{building}</g>"#).expect("writing to memory cannot fail");
    }
    svg + "</svg>"
}

#[component]
pub(super) fn Map(report: Memo<Option<TownReport>>) -> impl IntoView {
    let session = session();
    let heard = Memo::new(move |_| session.frame.town.read().rumour.as_ref().map(|rumour| rumour.homes.clone()));
    let picture = Memo::new(move |_| {
        report
            .read()
            .as_ref()
            .map(|report| svg(report, session.focus.read().visited, heard.read().as_deref().unwrap_or_default()))
    });
    let groups = Memo::new(move |_| report.read().iter().flat_map(groups).map(spaced).collect::<Vec<_>>());
    let key = |(at, group): (usize, String)| {
        let sign = format!(r#"<svg viewBox="0 0 10 10" aria-hidden="true">{}</svg>"#, building(at));
        view! { <li><span inner_html=sign /> {if at == 0 { t!("town.dwelling") } else { group }}</li> }
    };
    view! {
        <div class="plots" inner_html=picture on:click=move |event| picked(&event).into_iter().for_each(|id| visit(session, id as usize)) />
        <ul class="legend help">{move || groups.get().into_iter().enumerate().map(key).collect_view()}
            <Show when=move || heard.read().is_some()>
                <li><span class="swatch believing" />{t!("said.believed-here")}</li>
                <li><span class="swatch doubting" />{t!("said.doubted-here")}</li>
            </Show>
        </ul>
    }
}
