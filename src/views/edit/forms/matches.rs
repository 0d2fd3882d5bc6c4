//! What the pattern that is being edited finds in the replay.

use leptos::prelude::*;

use crate::app::session;
use crate::views::stories;
use crate::words::numbers::count;

const SHOWN: usize = 3;

#[component]
pub(super) fn Matches(name: Memo<String>) -> impl IntoView {
    let (session, finds) = (session(), stories::finds(session()));
    Effect::new(move || session.focus.write().pattern = Some(name.get()));
    on_cleanup(move || session.focus.write().pattern = None);
    let report = move || {
        let finds = finds.get()?;
        let sought = finds.patterns.iter().find(|sought| sought.name == name.get())?;
        Some(view! {
            <p role="status"><strong>{t!("stories.matches", matches = count(sought.matches as u32), casts = count(sought.finds as u32))}</strong></p>
            {finds.stopped.iter().map(|reason| view! { <p class="warning">{reason.clone()}</p> }).collect_view()}
            {finds.finds.iter().take(SHOWN).map(|find| view! { <p class="prose" dir="auto"><strong>{find.title.clone()}</strong> " " {find.prose.clone()}</p> }).collect_view()}
        })
    };
    view! { <div class="matches">{report}</div> }
}
