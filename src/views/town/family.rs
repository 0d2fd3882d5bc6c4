//! A family tree.

use leptos::prelude::*;
use unscripted_engine::workbench::{FamilyTree, Relative};

use super::{parts, visit};
use crate::app::session;

/// The room that each person has, in pixels.
const CELL: [f64; 2] = [70.0, 96.0];

/// How one person is related to the first, where that is a single link.
fn relation(tree: &FamilyTree, who: usize) -> Option<String> {
    let key = match () {
        () if tree.descents.contains(&[who, 0]) => "family.parent",
        () if tree.descents.contains(&[0, who]) => "family.child",
        () if tree.couples.contains(&[0, who]) || tree.couples.contains(&[who, 0]) => "family.partner",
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
    let at = |who: usize| [(tree.people[who].column + 0.5) * CELL[0], tree.people[who].row as f64 * CELL[1] + 20.0];
    let descents = tree
        .descents
        .iter()
        .map(|pair| pair.map(at))
        // A line for each, as a shared bar would make half-siblings look like full ones.
        .map(|[[x, y], [to_x, to_y]]| format!("M{x} {}L{to_x} {}", y + 38.0, to_y - 19.0));
    let couples = tree
        .couples
        .iter()
        .map(|pair| pair.map(at))
        .map(|[[x, y], [to_x, _]]| format!("M{x} {}H{to_x}M{x} {}H{to_x}", y - 2.0, y + 2.0));
    let path: String = descents.chain(couples).collect();
    let person = |(who, Relative { listing, .. }): (usize, &Relative)| {
        let (id, [x, y]) = (listing.id, at(who));
        let title = [listing.name.clone(), parts::summary(listing)]
            .into_iter()
            .chain(relation(tree, who))
            .collect::<Vec<_>>()
            .join(", ");
        view! {
            <button class:own={who == 0} style:left=format!("{x}px") style:top=format!("{y}px") title=title.clone() aria-label=title.clone() on:click=move |_| visit(session, id)>
                {parts::portrait(listing)}
                <span class="name" dir="auto">{listing.name.split(' ').next().unwrap_or_default().to_owned()}</span>
            </button>
        }
    };
    let [width, height] = [tree.columns * CELL[0], tree.rows as f64 * CELL[1] - 32.0];
    // A wide family is scrolled to the one whose tree it is.
    let (scroller, own) = (NodeRef::<leptos::html::Div>::new(), at(0)[0]);
    scroller.on_load(move |scroller| {
        request_animation_frame(move || scroller.set_scroll_left(own as i32 - scroller.client_width() / 2))
    });
    view! {
        <div class="wide" node_ref=scroller>
            <div class="tree" style:width=format!("{width}px") style:height=format!("{height}px")>
                <svg aria-hidden="true"><path d=path /></svg>
                {tree.people.iter().enumerate().map(person).collect_view()}
            </div>
        </div>
    }
}
