//! A family tree.

use leptos::prelude::*;
use unscripted_reports::{FamilyTree, Relative};

use super::{parts, visit};
use crate::app::session;

/// The room that each person has, in pixels.
const CELL: [f64; 2] = [84.0, 112.0];

/// What someone is to the first, if they are a partner or have had a child together.
fn bond(tree: &FamilyTree, who: usize) -> Option<String> {
    let has_child = |&[parent, child]: &[usize; 2]| parent == who && who > 0 && tree.descents.contains(&[0, child]);
    let couple = tree.couples.iter().find(|(pair, _)| *pair == [0, who]);
    couple.map(|&(_, kind)| tree.partners[kind].clone()).or(tree
        .descents
        .iter()
        .any(has_child)
        .then(|| t!("family.co-parent")))
}

/// How one person is related to the first, where that is a single link.
fn relation(tree: &FamilyTree, who: usize) -> Option<String> {
    let key = match () {
        () if tree.descents.contains(&[who, 0]) => "family.parent",
        () if tree.descents.contains(&[0, who]) => "family.child",
        () => match tree.people[who].row.cmp(&tree.people[0].row) {
            _ if who == 0 => return None,
            std::cmp::Ordering::Less => "family.older",
            std::cmp::Ordering::Equal => "family.same",
            std::cmp::Ordering::Greater => "family.younger",
        },
    };
    Some(t!(key))
}

pub(super) fn tree(tree: &FamilyTree) -> impl IntoView + use<> {
    let session = session();
    let at = |who: usize| [(tree.people[who].column + 0.5) * CELL[0], tree.people[who].row as f64 * CELL[1] + 36.0];
    let notes = |who: usize| bond(tree, who).into_iter().chain(parts::exit(&tree.people[who].listing));
    // A line for each, as a shared bar would make half-siblings look like full ones.
    let descent = |&[parent, child]: &[usize; 2]| {
        let [[x, y], [to_x, to_y]] = [parent, child].map(at);
        format!("M{x} {}L{to_x} {}", y + 38.0 + 13.0 * notes(parent).count() as f64, to_y - 19.0)
    };
    // A line bends over anyone who stands between a couple, who would otherwise seem to be one of it.
    let couple = |&(pair, _): &([usize; 2], usize)| {
        let [[x, y], [to_x, to_y]] = pair.map(at);
        match (0..tree.people.len()).map(at).any(|[across, down]| down == y && (across - x) * (across - to_x) < 0.0) {
            true => format!("M{x} {}C{x} {top} {to_x} {top} {to_x} {}", y - 16.0, to_y - 16.0, top = y - 38.0),
            false => format!("M{x} {y}L{to_x} {to_y}"),
        }
    };
    let couples = |is_first: bool| {
        tree.couples.iter().filter(|(_, kind)| (*kind == 0) == is_first).map(couple).collect::<String>()
    };
    let person = |(who, Relative { listing, .. }): (usize, &Relative)| {
        let (id, [x, y]) = (listing.id, at(who));
        let title = [listing.name.clone(), parts::summary(listing)]
            .into_iter()
            .chain(bond(tree, who).or_else(|| relation(tree, who)))
            .collect::<Vec<_>>()
            .join(", ");
        view! {
            <button class:own={who == 0} style:left=format!("{x}px") style:top=format!("{y}px") title=title.clone() aria-label=title.clone() on:click=move |_| visit(session, id)>
                {parts::portrait(listing)}
                <span class="name" dir="auto">{listing.name.split(' ').next().unwrap_or_default().to_owned()}</span>
                {notes(who).map(|note| view! { <span class="name help">{note}</span> }).collect_view()}
            </button>
        }
    };
    let [width, height] = [tree.columns * CELL[0], tree.rows as f64 * CELL[1] - 8.0];
    // A wide family is scrolled to the one whose tree it is.
    let (scroller, own) = (NodeRef::<leptos::html::Div>::new(), at(0)[0]);
    scroller.on_load(move |scroller| {
        request_animation_frame(move || scroller.set_scroll_left(own as i32 - scroller.client_width() / 2))
    });
    view! {
        <div class="wide" node_ref=scroller>
            <div class="tree" style:width=format!("{width}px") style:height=format!("{height}px")>
                <svg aria-hidden="true">
                    <path d={tree.descents.iter().map(descent).collect::<String>()} />
                    <path class="wed" d=couples(true) />
                    <path class="wed other" d=couples(false) />
                </svg>
                {tree.people.iter().enumerate().map(person).collect_view()}
            </div>
        </div>
        <p class="legend help fine">
            {tree.couples.iter().any(|(_, kind)| *kind == 0).then(|| view! { <span class="key">{tree.partners[0].clone()}</span> })}
            {tree.couples.iter().any(|(_, kind)| *kind > 0).then(|| view! { <span class="key dashed">{tree.partners[1..].join(", ")}</span> })}
        </p>
    }
}
