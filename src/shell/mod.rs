//! The whole page: the view that the address names, and the bars round it.

mod clicks;
mod header;
mod later;
mod notices;

use leptos::prelude::*;

use crate::app::route::{Route, View};
use crate::app::{self, runs, session, transport, workspace};
use crate::views;

#[component]
pub fn Shell(fetch_later: js_sys::Function, is_asked: bool) -> impl IntoView {
    let later = later::Later::new(fetch_later);
    let built = StoredValue::new_local(["doors", "covers"].map(|id| document().get_element_by_id(id)));
    app::start(is_asked);
    clicks::guard();
    let (session, workspace) = (session(), workspace());
    let shown = Memo::new(move |_| session.route.with(Route::view));
    Effect::new(move || {
        document().set_title(&match session.cast.get().zip(shown.get()) {
            Some((cast, View::Embed)) => cast.title.clone(),
            Some((cast, view)) => t!("page.title", story = cast.title, view = view.title()),
            None => t!("name"),
        });
    });
    Effect::watch(move || shown.track(), |(), _, _| window().scroll_to_with_x_and_y(0.0, 0.0), false);
    let story = Memo::new(move |_| workspace.id.get());
    let has_cast = Memo::new(move |_| session.cast.read().is_some());
    // The editor and the teacher's page outlive each cast that they make.
    let body = move || match shown.get() {
        None if session.is_fetching.get() => view! { <p class="waiting">{t!("shell.loading")}</p> }.into_any(),
        None => view! { <views::Home built=built.get_value() /> }.into_any(),
        Some(View::Edit) => later.show(View::Edit, None, story.get().is_some()),
        Some(View::Guide) if has_cast.get() => later.show(View::Guide, None, false),
        Some(view) => match (view, session.cast.get()) {
            (_, None) => view! { <notices::Unopened /> }.into_any(),
            (View::Stories | View::Ask | View::Lab | View::Relations, cast) => later.show(view, cast, false),
            (_, Some(cast)) if cast.town.is_some() && !cast.members.is_empty() => {
                view! { <views::Play cast /> }.into_any()
            }
            (_, Some(cast)) if cast.town.is_some() => view! { <views::Town cast /> }.into_any(),
            (view, Some(cast)) if view.is_staged() && cast.is_explored => view! { <views::Explore cast /> }.into_any(),
            (View::Play | View::Lesson | View::Embed, Some(cast)) => view! { <views::Play cast /> }.into_any(),
            (View::Backstage | View::Knowledge, cast) => later.show(view, cast, false),
            (_, Some(cast)) => view! { <views::Simulate cast /> }.into_any(),
        },
    };
    let framed = Memo::new(move |_| shown.get().filter(|view| matches!(view, View::Lesson | View::Embed)));
    // The bars are drawn again in a story's new language.
    let words = Memo::new(move |_| session.cast.get().map(|cast| cast.words.clone()).unwrap_or_default());
    let has_controls = Memo::new(move |_| shown.get().is_some_and(View::has_controls));
    let transport = move || {
        words.with(|_| ());
        has_controls.get().then(|| view! { <transport::Transport /> })
    };
    let bar = move || match words.with(|_| framed.get()) {
        Some(View::Lesson) => view! { <views::PupilsBar /> }.into_any(),
        Some(_) => view! { <header::Credit /> }.into_any(),
        None => view! { <header::Header /> }.into_any(),
    };
    view! {
        <div class="shell" data-settled=move || !session.is_busy.get() && !session.is_fetching.get() && !later.is_fetching() && !session.is_running.get() class:embedded=move || shown.get() == Some(View::Embed) class:in-story=move || shown.get().is_some()>
            {bar}
            <main>
                <runs::changes::Changes />
                <notices::Notices />
                <header::People />
                {body}
                {move || (session.afterwards.get().is_some() && shown.get() == Some(View::Lesson)).then(|| later.show(View::Lesson, None, false))}
            </main>
            {transport}
        </div>
    }
}
