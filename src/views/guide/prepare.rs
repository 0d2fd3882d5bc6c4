//! Preparing a lesson without the editor: names, whom to tell, what to leave out, and the link for the class.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use unscripted_link::{Link, Preparation};
use unscripted_reports::Cast;

use super::unit::Unit;
use crate::app::handout::Handout;
use crate::app::route::View;
use crate::app::{language, session, share};
use crate::controls::{self, Gate};
use crate::views::Company;

const PRONOUNS: [(&str, &str); 3] = [("she", "prepare.she"), ("he", "prepare.he"), ("they", "prepare.they")];

fn setting(chosen: &Preparation, path: &str) -> Option<Value> {
    let value = chosen.settings.iter().rev().find_map(|setting| setting.strip_prefix(path)?.strip_prefix('='))?;
    Some(serde_json::from_str(value).unwrap_or_else(|_| value.into()))
}

/// Only what differs from `usual` is kept, so that the link stays short.
fn set(chosen: &mut Preparation, path: &str, value: Value, usual: &Value) {
    chosen.settings.retain(|setting| !setting.starts_with(&format!("{path}=")));
    chosen.settings.extend((value != *usual).then(|| format!("{path}={value}")));
}

fn name<'c>(chosen: &'c Preparation, usual: &'c str) -> &'c str {
    chosen.names.iter().find(|(old, _)| old == usual).map_or(usual, |(_, new)| new)
}

/// Settings are in terms of the new names, so those for pronouns are written again whenever a name changes.
fn set_people(chosen: &mut Preparation, usual: &Cast, people: &[[String; 2]]) {
    chosen.settings.retain(|setting| !(setting.starts_with("characters.") && setting.contains(".pronouns=")));
    chosen.names.clear();
    for (member, [name, pronouns]) in usual.members.iter().zip(people) {
        chosen.names.extend((*name != member.name).then(|| (member.name.clone(), name.clone())));
        let changed = (*pronouns != member.pronouns).then(|| Value::from(pronouns.as_str()));
        chosen.settings.extend(changed.map(|pronouns| format!("characters.{name}.pronouns={pronouns}")));
    }
}

/// `usual` is the story as it was written. `problem` is why the choices will not do, and `gate` is shut until that is known.
#[component]
pub(super) fn Prepare(
    unit: Unit,
    usual: Arc<Cast>,
    chosen: RwSignal<Preparation>,
    problem: ReadSignal<Option<String>>,
    gate: Gate,
) -> impl IntoView {
    let (session, first, written) = (session(), chosen.get_untracked(), StoredValue::new(Arc::clone(&usual)));
    // Looks are dealt by seed, so the portraits are the run's.
    let company = Company::new(session.cast.get_untracked().unwrap_or_else(|| Arc::clone(&usual)));
    // A box that is left empty goes back to what the story has.
    let text = |label: String, usual: String, value: String, on_input: Box<dyn Fn(String)>| {
        let placeholder = usual.clone();
        let on_input = move |event| {
            let typed = event_target_value(&event).trim().to_owned();
            on_input(if typed.is_empty() { usual.clone() } else { typed });
        };
        view! { <input dir="auto" maxlength="120" aria-label=label value=value placeholder=placeholder on:input=on_input /> }
    };
    let words = |label: String, path: &'static str, usual: String| {
        let (value, plain) = (setting(&first, path), Value::from(usual.as_str()));
        let value = value.as_ref().and_then(Value::as_str).unwrap_or(&usual).to_owned();
        let on_input = Box::new(move |typed: String| set(&mut chosen.write(), path, typed.into(), &plain));
        view! { <label>{label.clone()} {text(label, usual, value, on_input)}</label> }
    };
    let tick = |label: String, path: String, usual: bool| {
        let is_on = setting(&first, &path).and_then(|value| value.as_bool()).unwrap_or(usual);
        controls::tick(label, is_on.into(), move |on| set(&mut chosen.write(), &path, on.into(), &usual.into()))
    };
    let people = usual.members.iter().map(|member| {
        let name = name(&first, &member.name);
        let pronouns = setting(&first, &format!("characters.{name}.pronouns"));
        [name, pronouns.as_ref().and_then(Value::as_str).unwrap_or(&member.pronouns)].map(str::to_owned)
    });
    let people = StoredValue::new(people.collect::<Vec<_>>());
    let change = move |who: usize, part: usize, value: String| {
        people.write_value()[who][part] = value;
        set_people(&mut chosen.write(), &written.read_value(), &people.read_value());
    };
    let person = |who: usize| {
        let (member, [name, pronouns]) = (&usual.members[who], people.get_value().swap_remove(who));
        let own = PRONOUNS
            .iter()
            .all(|(word, _)| *word != member.pronouns)
            .then(|| (&*member.pronouns, member.pronouns.clone()));
        let known = PRONOUNS.into_iter().map(|(word, key)| (word, t!(key))).chain(own);
        let options = known
            .map(|(word, label)| view! { <option value=word.to_owned() selected=word == pronouns>{label}</option> });
        view! {
            <li>
                {company.portrait(who, Default::default())}
                {text(t!("prepare.name", name = member.name), member.name.clone(), name, Box::new(move |typed| change(who, 0, typed)))}
                <select aria-label=t!("prepare.pronouns", name = member.name) on:change=move |event| change(who, 1, event_target_value(&event))>{options.collect_view()}</select>
            </li>
        }
    };
    let lesson = usual.lesson.clone().unwrap_or_default();
    let switches = lesson.switches.iter();
    let switches = switches.map(|own| tick(own.label.clone(), format!("lesson.switches.{}.on", own.name), own.on));
    let story = Memo::new(move |_| session.recipe.with(|recipe| Link::new(&recipe.text, recipe.seed)));
    let url = Memo::new(move |_| {
        crate::bundled::track();
        let mut link = story.get();
        (link.view, link.preparation) = (View::Lesson.slug().to_owned(), chosen.get());
        link.preparation.experiment = None;
        share::url_in(&unit.language.read(), &link)
    });
    let languages = [String::new()].into_iter().chain(crate::host::languages()).map(|tag| {
        let name = if tag.is_empty() { t!("prepare.any-language") } else { language::name_of(&tag) };
        view! { <option selected=tag == unit.language.get_untracked() value=tag>{name}</option> }
    });
    let choose_language = move |event| {
        unit.language.set(event_target_value(&event));
        unit.keep(&chosen.read_untracked());
    };
    view! {
        <section class="prepare on-plan" aria-label=t!("prepare.title")>
            <div class="choices">
                <h3>{t!("prepare.title")}</h3>
                <p class="help">{t!("prepare.names-help")}</p>
                <ul>{(0..usual.members.len()).map(person).collect_view()}</ul>
                {words(t!("prepare.adult"), "lesson.adult", lesson.adult.clone())}
                {words(t!("prepare.helpline"), "lesson.helpline", lesson.helpline.clone())}
                <label>{t!("prepare.language")} <select on:change=choose_language>{languages.collect_view()}</select></label>
                <div class="ticks">
                    {tick(t!("prepare.typing"), "lesson.typing".into(), lesson.typing)}
                    {switches.collect_view()}
                    {controls::tick(t!("prepare.one-each"), first.is_one_each.into(), move |on| chosen.write().is_one_each = on)}
                </div>
            </div>
            <div class="handout">
                <h3>{t!("prepare.link")}</h3>
                {move || problem.get().map(|problem| view! { <p class="warning" role="alert">{problem}</p> })}
                <Show when=move || problem.read().is_none()>
                    <p class="in-print">{url}</p>
                    <Handout url gate>
                        <a class="button" href=url target="_blank">{t!("prepare.open")}</a>
                    </Handout>
                    <p class="help">{t!("prepare.keep")}</p>
                </Show>
            </div>
        </section>
    }
}
