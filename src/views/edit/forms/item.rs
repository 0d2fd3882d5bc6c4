//! The page of one named thing: renaming, copying, moving and deleting it, and then its fields.

use leptos::prelude::*;
use unscripted_engine::workbench::document::{Edit, Path, Renaming};
use unscripted_engine::workbench::{Sort, Symbol};

use super::super::{Editor, editor, problems};
use super::schema::SECTIONS;
use super::spot::{self, Spot};
use super::{Page, controls, describe, focus_name, fresh_name, probe};
use crate::controls::tick;
use crate::protocol::{Answer, Question};
use crate::views;

/// The worker finds the uses. If the text changes meanwhile, it is asked again.
pub(super) fn rename(editor: Editor, renaming: Renaming, refused: RwSignal<Option<String>>) {
    let (desk, text) = (editor.desk, editor.desk.text.get_untracked());
    let id = desk.id.get_untracked();
    editor.session.ask(Question::Rename(text.clone(), renaming.clone()), move |answer| match answer {
        _ if id != desk.id.get_untracked() => {}
        Answer::Renamed(_) if text != *desk.text.read_untracked() => rename(editor, renaming, refused),
        Answer::Renamed(Ok(text)) => desk.change(text, None),
        Answer::Renamed(Err(obstacle)) => _ = refused.try_set(Some(crate::words::obstacle(&obstacle))),
        _ => {}
    });
}

#[component]
pub(super) fn Item(section: usize) -> impl IntoView {
    let (editor, of) = (editor(), &SECTIONS[section]);
    let names = Memo::new(move |_| of.names(editor));
    let index = Memo::new(move |last: Option<&usize>| match editor.page.get() {
        Page::Item(other, index) if other == section => index.min(names.read().len().saturating_sub(1)),
        _ => last.copied().unwrap_or(0),
    });
    let name = Memo::new(move |_| names.read().get(index.get()).cloned().unwrap_or_default());
    let spot = Spot::new(editor, Memo::new(move |_| of.path_of(index.get(), &name.read())));
    let symbol = move || Symbol { sort: of.sort, name: name.get() };
    let (refused, in_prose, dependants) = (RwSignal::new(None), RwSignal::new(true), RwSignal::new(None::<Vec<Path>>));
    Effect::new(move || {
        name.track();
        refused.set(None);
        dependants.set(None);
        if names.read().is_empty() {
            editor.page.set(Page::default());
        }
    });
    let on_rename = move |event| {
        refused.set(None);
        let new = event_target_value(&event);
        if new.trim() != name.get() {
            rename(editor, Renaming { symbol: symbol(), name: new, in_prose: in_prose.get() }, refused);
        }
    };
    let duplicate = move |_| {
        let (copy, at) = (fresh_name(&name.read(), &names.read()), index.get());
        let named = (of.sort == Sort::Theme).then(|| Edit::Set(of.path_of(at + 1, &copy), copy.as_str().into()));
        let edits: Vec<Edit> =
            [Edit::Copy(spot.path.get(), named.is_none().then_some(copy))].into_iter().chain(named).collect();
        spot::apply(editor, &edits);
        editor.page.set(Page::Item(section, at + 1));
        focus_name();
    };
    let neighbour = move |by: isize| index.get().checked_add_signed(by).filter(|&at| at < names.read().len());
    let shift = move |by: isize, title: String| {
        let on_click = move |_| {
            let Some(to) = neighbour(by) else { return };
            let upper = to.min(index.get());
            let path = of.path_of(upper, &names.read()[upper]);
            spot::apply(editor, &[Edit::MoveDown(path)]);
            editor.page.set(Page::Item(section, to));
        };
        view! { <button class="small" aria-disabled=move || neighbour(by).is_none().to_string() on:click=on_click>{title}</button> }
    };
    let delete = move || {
        spot.remove();
        views::focus("#form");
    };
    let ask_to_delete = move |_| {
        let own = spot.path.get();
        editor.session.ask(Question::Uses(editor.desk.text.get(), symbol()), move |answer| {
            let (Answer::Uses(mut uses), true) = (answer, spot.path.try_get_untracked().as_ref() == Some(&own)) else {
                return;
            };
            uses.retain(|path| {
                !path.starts_with(&own) && !path.starts_with(&of.path()[..])
                    || describe(path).is_some_and(|place| Some(place) != describe(&own))
            });
            uses.dedup_by_key(|path| describe(path));
            if uses.is_empty() { delete() } else { dependants.set(Some(uses)) }
        });
    };
    let confirm = move |uses: Vec<Path>| {
        let link = move |path: Path| {
            let place = describe(&path).unwrap_or_else(|| t!("section.story"));
            view! { <li><button class="small" on:click=move |_| editor.reveal(&path)>{place}</button></li> }
        };
        view! {
            <div class="warning">
                <p>{t!("form.depends", name = name.get_untracked())}</p>
                <ul class="buttons">{uses.into_iter().map(link).collect_view()}</ul>
                <div class="buttons">
                    <button class="primary" on:click=move |_| delete()>{t!("form.delete-anyway")}</button>
                    <button on:click=move |_| { dependants.set(None); views::focus("#name"); }>{t!("form.keep")}</button>
                </div>
            </div>
        }
    };
    let fields = controls::fields(spot, of.fields);
    view! {
        <div class="heading">
            <h2>{t!(of.words[1])}</h2>
            <div class="buttons">
                {shift(-1, t!("form.up"))}
                {shift(1, t!("form.down"))}
                <button class="small" on:click=duplicate>{t!("form.duplicate")}</button>
                <button class="small" on:click=ask_to_delete>{t!("form.delete")}</button>
                <button class="small" on:click=move |_| editor.show_as_text(&spot.path.get())>{t!("form.as-text")}</button>
            </div>
        </div>
        <div role="alert">{move || dependants.get().map(confirm)}</div>
        <div class="naming">
            {(of.sort == Sort::Character).then(|| portrait(editor, index))}
            <input id="name" data-draft class="title" dir="auto" aria-label=t!("form.name") prop:value=name on:change=on_rename />
        </div>
        <p class="fault" role="alert">{move || refused.get().map(|refusal| problems::with_code(&refusal))}</p>
        {(of.sort == Sort::Character).then(|| view! { <div class="help">{tick(t!("form.in-prose"), in_prose.into(), move |on| in_prose.set(on))}</div> })}
        {fields}
        {(of.sort == Sort::Pattern).then(|| view! { <super::matches::Matches name /> })}
        {(of.sort == Sort::Action).then(|| view! { <probe::Probe name /> })}
    }
}

fn portrait(editor: Editor, who: Memo<usize>) -> impl IntoView {
    let picture = move || {
        let looks = editor.session.cast.get()?.members.get(who.get())?.looks.clone();
        Some(crate::art::portrait(&looks, crate::chart::colour(who.get()), crate::art::Face::default()))
    };
    view! { <span class="portrait" aria-hidden="true" inner_html=picture /> }
}
