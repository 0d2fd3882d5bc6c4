//! The page of one named thing: copying, moving and deleting it, and then its name and its fields.

use leptos::prelude::*;
use unscripted_format::document::{Edit, Key, Path};
use unscripted_format::{Sort, Symbol};
use unscripted_protocol::{Answer, Question};

use super::super::{Editor, editor};
use super::layout::sections;
use super::naming::name_box;
use super::spot::{self, Spot};
use super::{Page, controls, faults, focus_name, new_name, probe};
use crate::views;
use crate::words::spaced;

#[component]
pub(super) fn Item(section: usize) -> impl IntoView {
    let editor = editor();
    let names = Memo::new(move |_| editor.names_in(section));
    let name = Memo::new(move |last: Option<&String>| match editor.page.get() {
        Page::Item(other, name) if other == section => name,
        _ => last.cloned().unwrap_or_default(),
    });
    let is_there = Memo::new(move |_| names.read().contains(&name.read()));
    move || match is_there.get() {
        true => form(editor, section, names, name),
        false => view! { <p class="waiting" role="status">{move || t!("form.gone", name = spaced(&name.read()))}</p> }
            .into_any(),
    }
}

/// Whether a use is only a value that a character keeps for the thing, such as a grudge or an ideal, and so goes with it.
fn is_kept_for(symbol: &Symbol, path: &[Key]) -> bool {
    let is_named = path.len() > 3 && path.ends_with(&[symbol.name.as_str().into()]);
    is_named && path[0] == "characters".into() && symbol.sort != Sort::Rule
}

/// Asks the worker where a thing is used, and again if the story has changed meanwhile. Leaving its form calls that off.
fn with_uses(editor: Editor, sort: Sort, name: Memo<String>, then: Box<dyn FnOnce(Vec<Path>)>) {
    let (text, asked) = (editor.workspace.text.get_untracked(), name.get_untracked());
    editor.session.ask(
        Question::Uses(text.clone(), Symbol { sort, name: asked.clone() }),
        move |answer| match answer {
            _ if name.try_get_untracked() != Some(asked) => {}
            _ if *editor.workspace.text.read_untracked() != text => with_uses(editor, sort, name, then),
            Answer::Uses(uses) => then(uses),
            _ => {}
        },
    );
}

fn form(editor: Editor, section: usize, names: Memo<Vec<String>>, name: Memo<String>) -> AnyView {
    let of = &sections()[section];
    let index = Memo::new(move |_| names.read().iter().position(|other| *other == *name.read()).unwrap_or(0));
    let spot = Spot::new(editor, Memo::new(move |_| of.path_of(index.get(), &name.read()))).staying(true);
    let dependants = RwSignal::new(None::<Vec<(String, Path)>>);
    Effect::new(move || {
        name.track();
        dependants.set(None);
    });
    let duplicate = move |_| {
        let copy = new_name(editor, section, &name.get());
        let named =
            of.field.entry().is_none().then(|| Edit::Set(of.path_of(index.get() + 1, &copy), copy.as_str().into()));
        let edits: Vec<Edit> =
            [Edit::Copy(spot.path.get(), named.is_none().then(|| copy.clone()))].into_iter().chain(named).collect();
        spot::apply(editor, &edits);
        editor.page.open(Page::Item(section, copy));
        focus_name();
    };
    let neighbour = move |by: isize| index.get().checked_add_signed(by).filter(|&at| at < names.read().len());
    let shift = move |by: isize, title: String| {
        let on_click = move |_| {
            let Some(to) = neighbour(by) else { return };
            let upper = to.min(index.get());
            let path = of.path_of(upper, &names.read()[upper]);
            spot::apply(editor, &[Edit::MoveDown(path)]);
        };
        view! { <button class="small" hidden=editor.is_reading aria-disabled=move || neighbour(by).is_none().to_string() on:click=on_click>{title}</button> }
    };
    let symbol = move || Symbol { sort: of.sort, name: name.get() };
    let delete = move |uses: Vec<Path>| {
        let kept_for_it = uses.into_iter().filter(|path| is_kept_for(&symbol(), path));
        let edits: Vec<Edit> = [spot.path.get()].into_iter().chain(kept_for_it).map(Edit::Remove).collect();
        spot::apply(editor, &edits);
        views::focus("#form");
    };
    let delete_if_unused = move |uses: Vec<Path>| {
        let elsewhere = uses.iter().filter(|path| editor.page_of(path) != editor.page.get());
        let mut places: Vec<_> = elsewhere.map(|path| (editor.page_of(path).title(), path.clone())).collect();
        places.dedup_by(|a, b| a.0 == b.0);
        if places.is_empty() { delete(uses) } else { dependants.set(Some(places)) }
    };
    let confirm = move |places: Vec<(String, Path)>| {
        let link = move |(place, path): (String, Path)| {
            view! { <li><button class="small" on:click=move |_| editor.reveal(&path)>{place}</button></li> }
        };
        view! {
            <div class="warning">
                <p>{t!("form.depends", name = name.get_untracked())}</p>
                <ul class="buttons">{places.into_iter().map(link).collect_view()}</ul>
                <div class="buttons">
                    <button class="primary" on:click=move |_| with_uses(editor, of.sort, name, Box::new(delete))>{t!("form.delete-anyway")}</button>
                    <button on:click=move |_| { dependants.set(None); views::focus("#name"); }>{t!("form.keep")}</button>
                </div>
            </div>
        }
    };
    view! {
        <div class="heading">
            <h2>{of.field.hint("one")}</h2>
            <div class="buttons">
                {shift(-1, t!("form.up"))}
                {shift(1, t!("form.down"))}
                <button class="small" hidden=editor.is_reading on:click=duplicate>{t!("form.duplicate")}</button>
                <button class="small" hidden=editor.is_reading on:click=move |_| with_uses(editor, of.sort, name, Box::new(delete_if_unused))>{t!("form.delete")}</button>
                <button class="small" on:click=move |_| editor.show_as_text(&spot.path.get())>{t!(if editor.is_reading { "form.see-text" } else { "form.as-text" })}</button>
            </div>
        </div>
        <div role="alert">{move || dependants.get().map(confirm)}</div>
        {name_box(of.sort, name, names, Some((section, (of.sort == Sort::Character).then(|| portrait(editor, name)).into_any())))}
        {of.field.entry().map_or_else(|| faults::list(spot), |entry| controls::labelled(spot, entry, of.field.hint("each")))}
        {(of.sort == Sort::Pattern).then(|| view! { <super::matches::Matches name /> })}
        {probe::under(of.field.name(), name)}
    }
    .into_any()
}

/// The cast is that of the last text that could run, in which they may be in another place, or not at all.
fn portrait(editor: Editor, name: Memo<String>) -> impl IntoView {
    let picture = move || {
        let cast = editor.session.cast.get()?;
        let who = cast.members.iter().position(|member| member.name == *name.read())?;
        Some(unscripted_art::portrait(
            &cast.members[who].looks,
            crate::chart::colour(who),
            unscripted_art::Face::default(),
        ))
    };
    view! { <span class="portrait" aria-hidden="true" inner_html=move || picture().unwrap_or_default() /> }
}
