//! The views that no story opens in. Their code is a module of its own, which is fetched when one is first wanted.

use std::sync::Arc;

use js_sys::{Function, Promise};
use leptos::prelude::*;
use unscripted_reports::Cast;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::app::route::View;
use crate::views;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unasked,
    Fetching,
    Failed,
    Here,
}

#[derive(Clone, Copy)]
pub struct Later {
    fetch: StoredValue<Function, LocalStorage>,
    progress: RwSignal<Progress>,
}

impl Later {
    pub fn new(fetch: Function) -> Later {
        Later { fetch: StoredValue::new_local(fetch), progress: RwSignal::new(Progress::Unasked) }
    }

    pub fn is_fetching(self) -> bool {
        self.progress.get() == Progress::Fetching
    }

    fn ask(self) {
        self.progress.set(Progress::Fetching);
        let asked = self.fetch.read_value().call0(&JsValue::NULL).unwrap_or_default().unchecked_into::<Promise>();
        leptos::task::spawn_local(async move {
            self.progress.set(if JsFuture::from(asked).await.is_ok() { Progress::Here } else { Progress::Failed });
        });
    }

    /// `is_mine` is whether the story is in the person's library.
    pub fn show(self, view: View, cast: Option<Arc<Cast>>, is_mine: bool) -> AnyView {
        if self.progress.get_untracked() == Progress::Unasked {
            self.ask();
        }
        let session = crate::app::session();
        match self.progress.get() {
            Progress::Here => draw(view, cast, is_mine),
            Progress::Failed => view! {
                <p class="warning" role="alert">{t!("shell.view-unfetched")} " " <button on:click=move |_| { self.ask(); session.look() }>{t!("shell.try-again")}</button></p>
            }
            .into_any(),
            _ => view! { <p class="waiting">{t!("shell.fetching-view")}</p> }.into_any(),
        }
    }
}

/// `site/split.mjs` finds this by its name, and moves out whatever only it leads to.
#[inline(never)]
fn draw(view: View, cast: Option<Arc<Cast>>, is_mine: bool) -> AnyView {
    match (view, cast) {
        (View::Guide, _) => view! { <views::Guide /> }.into_any(),
        (View::Stories, _) => view! { <views::Stories /> }.into_any(),
        (View::Ask, _) => view! { <views::Ask /> }.into_any(),
        (View::Lesson, _) => view! { <views::LookBack /> }.into_any(),
        (View::Lab, _) => view! { <views::Lab /> }.into_any(),
        (View::Backstage, Some(cast)) => view! { <views::Backstage cast /> }.into_any(),
        (View::Relations, Some(cast)) if cast.town.is_some() => view! { <views::Circle /> }.into_any(),
        (View::Relations, Some(cast)) => view! { <views::Relations cast /> }.into_any(),
        (View::Knowledge, Some(cast)) => view! { <views::WhoKnows cast /> }.into_any(),
        _ => view! { <views::Edit is_mine /> }.into_any(),
    }
}
