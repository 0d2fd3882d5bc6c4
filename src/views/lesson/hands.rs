//! For a class with one screen: the teacher enters how many hands went up for each kind of advice.

use leptos::prelude::*;
use unscripted_reports::AdviceKind;

/// Those with the most hands. There are none if no hand is up.
fn leaders(hands: &[u32]) -> Vec<usize> {
    (0..hands.len()).filter(|&at| hands[at] > 0 && Some(&hands[at]) == hands.iter().max()).collect()
}

/// `give` is called with the name of the kind that wins.
#[component]
pub(super) fn Hands(kinds: Vec<AdviceKind>, give: Callback<String>) -> impl IntoView {
    let (hands, said) = (StoredValue::new(vec![0; kinds.len()]), RwSignal::new(String::new()));
    let row = |(at, kind): (usize, &AdviceKind)| {
        let count = move |event| hands.write_value()[at] = event_target_value(&event).parse().unwrap_or(0);
        view! { <label dir="auto"><input type="number" min="0" max="999" inputmode="numeric" placeholder="0" on:input=count />{kind.label.clone()}</label> }
    };
    let rows = kinds.iter().enumerate().map(row).collect_view();
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let leaders = leaders(&hands.read_value());
        match leaders[..] {
            [] => said.set(t!("hands.none")),
            [only] => give.run(kinds[only].name.clone()),
            _ => said.set(t!("hands.tie")),
        }
    };
    view! { <form class="hands" on:submit=submit>{rows}<button class="primary">{t!("hands.go")}</button><p role="status">{said}</p></form> }
}

#[test]
fn the_most_hands_win_and_a_tie_is_not_broken() {
    assert_eq!([&[3, 9, 4][..], &[7, 0, 7], &[0, 0]].map(leaders), [vec![1], vec![0, 2], vec![]]);
}
