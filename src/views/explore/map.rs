//! The places that the player has been to, and those next to them.

use leptos::prelude::*;
use unscripted_reports::{Room, Sight};

use crate::app::session;

#[component]
pub(super) fn Map(sight: Memo<Option<Sight>>) -> impl IntoView {
    let session = session();
    move || {
        let sight = sight.get()?;
        let [columns, rows] = [0, 1].map(|axis| sight.rooms.iter().map(|room| room.grid[axis] + 1).max().unwrap_or(1));
        let walked: Vec<[usize; 2]> = sight
            .ways
            .iter()
            .copied()
            .filter(|way| way.iter().any(|&end| sight.rooms[end].is_visited || end == sight.here))
            .collect();
        let path: String = walked
            .iter()
            .map(|way| way.map(|end| sight.rooms[end].grid))
            .map(|[[x, y], [to_x, to_y]]| format!("M{x}.5 {y}.5L{to_x}.5 {to_y}.5"))
            .collect();
        let room = |(place, room): (usize, &Room)| {
            let way =
                sight.moves.iter().find(|deed| deed.goes && deed.place == Some(place)).map(|deed| deed.input.clone());
            let is_loud = sight.sound.as_ref().is_some_and(|sound| sound.way == Some(place));
            let marks = is_loud.then(|| t!("explore.sound")).into_iter().chain(match room.light.as_deref() {
                Some("dark") => Some(t!("explore.dark")),
                Some("bright") => Some(t!("explore.bright")),
                _ => None,
            });
            let is_known = place == sight.here || walked.iter().any(|way| way.contains(&place));
            is_known.then(|| view! {
                <button class="room" class:unvisited={!room.is_visited} class:loud=is_loud disabled=way.is_none() aria-current=(place == sight.here).then_some("location")
                    style=("grid-area", format!("{} / {}", room.grid[1] + 1, room.grid[0] + 1))
                    on:click=move |_| way.iter().for_each(|input| super::make(session, input.clone()))>
                    <span dir="auto">{room.label.clone()}</span>
                    {marks.map(|mark| view! { <span class="cue">{mark}</span> }).collect_view()}
                </button>
            })
        };
        Some(view! {
            <div class="map" style=("--columns", columns.to_string()) style=("--rows", rows.to_string())>
                <svg aria-hidden="true" viewBox=format!("0 0 {columns} {rows}") preserveAspectRatio="none"><path d=path /></svg>
                {sight.rooms.iter().enumerate().map(room).collect_view()}
            </div>
        })
    }
}
