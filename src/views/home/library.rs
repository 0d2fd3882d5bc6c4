//! The person's own stories, and the ways in and out of them.

use leptos::html::Input;
use leptos::prelude::*;

use crate::app::route::{self, Route, View};
use crate::app::{Workspace, workspace};
use crate::library::Saved;
use crate::views::{self, edit::keeping};
use crate::words::numbers::moment;

#[component]
pub(super) fn Library() -> impl IntoView {
    let workspace = workspace();
    let stories = Memo::new(move |_| workspace.library.read().stories());
    let removed = Memo::new(move |_| workspace.library.read().removed());
    let at_risk = Memo::new(move |_| {
        stories.read().iter().filter(|(_, saved)| !workspace.library.read().is_backed_up(saved)).count()
    });
    let picker = NodeRef::<Input>::new();
    let on_pick = move |event| {
        let picker = event_target::<web_sys::HtmlInputElement>(&event);
        workspace.open_files(picker.files());
        picker.set_value("");
    };
    let unreadable = move || Some(workspace.library.read().unreadable()).filter(|&count| count > 0);
    view! {
        <section class="card library" aria-label=t!("library.title")>
            <div class="heading">
                <h2>{t!("library.title")}</h2>
                <div class="buttons">
                    <button id="new-story" class="primary" on:click=move |_| workspace.begin(unscripted_stories::STARTER, 1)>{t!("library.new")}</button>
                    <button on:click=move |_| _ = picker.get().inspect(|picker| picker.click())>{t!("library.open")}</button>
                    <Show when=move || !stories.read().is_empty()>
                        <button on:click=move |_| workspace.back_up()>{t!("library.back-up")}</button>
                    </Show>
                </div>
            </div>
            <input node_ref=picker type="file" multiple hidden on:change=on_pick />
            <ul>{move || stories.get().into_iter().map(|(id, saved)| view! { <Row id saved /> }).collect_view()}</ul>
            {move || unreadable().map(|count| view! { <p class="warning">{t!("library.unreadable", count = count)}</p> })}
            <p class="help">
                <strong hidden=move || at_risk.get() == 0>{move || t!("library.at-risk", count = at_risk.get())} " "</strong>
                {t!("library.help")} " " <a href="manual/tutorial.html">{t!("home.tutorial")}</a>
            </p>
            {keeping::is_framed().then(|| view! { <p class="warning">{t!("keeping.framed")}</p> })}
            <details id="removed" class="more-fields" hidden=move || removed.read().is_empty()>
                <summary>{move || t!("library.removed", count = removed.read().len())}</summary>
                <ul>{move || removed.get().into_iter().map(|(id, saved)| removed_row(workspace, id, &saved)).collect_view()}</ul>
            </details>
            <details class="more-fields">
                <summary>{t!("keeping.how-long")}</summary>
                <p class="help">{t!("keeping.cleared")}</p>
                <p class="help">{t!("keeping.home-screen")}</p>
            </details>
        </section>
    }
}

#[component]
fn Row(id: String, saved: Saved) -> impl IntoView {
    let (workspace, title) = (workspace(), saved.title());
    let href = |view, seed| Route::Story { view, story: id.clone(), seed }.href();
    let (edit, watch) = (href(View::Edit, 1), href(View::Play, route::random_seed()));
    let remove = move |_| {
        workspace.delete(&id);
        let way_back = format!("[data-removed='{id}']");
        request_animation_frame(move || {
            views::element("#removed").inspect(|list| _ = list.set_attribute("open", ""));
            views::focus(&way_back);
        });
    };
    view! {
        <li>
            <a class="prose" href=edit dir="auto">{title.clone()}</a>
            <span class="help">{moment(saved.time)}</span>
            <a class="button small" href=watch aria-label=t!("home.watch", title = title)>{t!("library.watch")}</a>
            <button class="small" aria-label=t!("library.download-named", title = title) on:click=move |_| Workspace::download(&saved.text)>{t!("library.download")}</button>
            <button class="small" aria-label=t!("form.delete-named", name = title) on:click=remove>{t!("form.delete")}</button>
        </li>
    }
}

fn removed_row(workspace: Workspace, id: String, saved: &Saved) -> AnyView {
    let (title, id) = (saved.title(), StoredValue::new(id));
    let put_back = move |_| {
        workspace.library.write().put_back(&id.get_value());
        // The address may still be the story's own, if Back found it gone, and then its link would do nothing.
        _ = window().location().replace(&Route::Home.href());
        views::focus("#new-story");
    };
    let question = t!("library.confirm", title = title);
    let erase = move |_| {
        if window().confirm_with_message(&question).unwrap_or(false) {
            workspace.library.write().erase(&id.get_value());
            workspace.forget(&id.get_value(), "");
            views::focus("#new-story");
        }
    };
    view! {
        <li>
            <span class="prose" dir="auto">{title.clone()}</span>
            <span class="help">{moment(saved.time)}</span>
            <button class="small" data-removed=id.get_value() aria-label=t!("library.put-back-named", title = title) on:click=put_back>{t!("library.put-back")}</button>
            <button class="small" aria-label=t!("library.erase-named", title = title) on:click=erase>{t!("library.erase")}</button>
        </li>
    }
    .into_any()
}
