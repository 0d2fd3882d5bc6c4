//! Backstage: what the director wants, and what it weighed at each step.

mod interventions;
mod plot;
mod tables;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_format::DirectorKind;
use unscripted_format::document::Edit;
use unscripted_reports::{Beat, Cast};

use super::Company;
use super::arc::{self, ArcEditor};
use super::turn::Turn;
use crate::app::{session, workspace};
use crate::words::numbers::count;
pub(super) use interventions::Interventions;

#[component]
pub fn Backstage(cast: Arc<Cast>) -> impl IntoView {
    let company = Company::new(cast);
    let report = session().settled(|frame| frame.backstage.read().plot.clone());
    view! {
        <div class="backstage">
            <Show when=move || report.read().is_some() fallback=move || view! { <Drama company /> }><plot::Plot company report /></Show>
        </div>
    }
}

/// The step at the cursor, and the person's turn if that is next.
#[component]
fn Moment(company: Company, #[prop(optional)] is_awaited: bool) -> impl IntoView {
    let frame = session().frame;
    let told = Memo::new(move |_| {
        let story = frame.story.read();
        let lines: Vec<&str> =
            story.current().filter(|line| line.beat != Beat::Opening).map(|line| &*line.prose).collect();
        match (story.step, lines.join(" ")) {
            (0, _) => t!("backstage.unbegun"),
            (_, lines) if lines.trim().is_empty() => t!("story.quiet"),
            (_, lines) => lines,
        }
    });
    view! {
        <h2>{move || t!(if is_awaited { "relations.awaited" } else { "relations.step" }, step = count(frame.cursor.read().step))}</h2>
        <p class="prose" aria-live="polite" lang=company.language() dir=company.direction()>{told}</p>
        <Turn company runs_on=false />
    }
}

/// For a view that shows no lines: why the story has stopped for a person, and the way on.
#[component]
pub(super) fn Awaited(company: Company) -> impl IntoView {
    let frame = session().frame;
    let is_awaiting = Memo::new(move |_| frame.cursor.read().is_awaiting);
    move || is_awaiting.get().then(|| view! { <div class="card awaited"><Moment company is_awaited=true /></div> })
}

#[component]
fn Drama(company: Company) -> impl IntoView {
    let (session, workspace) = (session(), workspace());
    let drama = Memo::new(move |_| session.frame.backstage.read().drama.clone());
    let user = Memo::new(move |_| session.frame.turn.read().player.map(|player| player.who));
    let set = |key: &str, value: &str| Edit::Set(vec!["director".into(), key.into()], value.into());
    let kind = move |&(director, name): &(DirectorKind, &'static str)| {
        view! { <option value=name prop:selected=move || drama.read().as_ref().is_some_and(|drama| drama.director == director)>{arc::director_name(director)}</option> }
    };
    let person = move |who: usize| view! { <option value=company.name(who) prop:selected=move || user.get() == Some(who)>{company.name(who)}</option> };
    let choose = move |event| {
        let name = event_target_value(&event);
        let who = (0..company.size()).find(|&who| company.name(who) == name).unwrap_or_default();
        let mut edits = Vec::from_iter(user.get().is_none().then(|| set("kind", "ddm")));
        edits.push(set("user", &name));
        let has_aim =
            session.frame.backstage.read().course.is_some() || drama.get().is_some_and(|drama| !drama.arc.is_empty());
        edits.extend((user.get().is_none() && !has_aim).then(|| arc::first_arc(session, who)));
        workspace.edit(&edits);
    };
    let title = move || {
        drama
            .get()
            .and_then(|drama| drama.measure)
            .map_or_else(|| t!("backstage.arc"), |measure| t!("backstage.arc-of", measure = measure))
    };
    let report = Memo::new(move |_| session.frame.backstage.read().tables.clone());
    view! {
        <section class="card steering">
            <div class="heading">
                <h2>{title}</h2>
                <select class="small" aria-label=t!("field.user") on:change=choose>
                    <option hidden=move || user.get().is_some() prop:selected=move || user.get().is_none()>{t!("backstage.whose")}</option>
                    {(0..company.size()).filter(|&who| company.has_affect(who) || company.has_forces(who)).map(person).collect_view()}
                </select>
                <select class="small" aria-label=t!("section.director") hidden=move || user.get().is_none() on:change=move |event| workspace.edit(&[set("kind", &event_target_value(&event))])>
                    {arc::DIRECTORS.iter().map(kind).collect_view()}
                </select>
            </div>
            <Show when=move || user.get().is_some() fallback=|| view! { <p class="prose">{t!("backstage.undirected")}</p> }><ArcEditor /></Show>
        </section>
        <section class="card" aria-label=t!("backstage.offers")>
            <div class="scroll weighed" tabindex="0" role="group" aria-label=t!("backstage.offers")>
                <Moment company />
                {move || report.get().map(|report| tables::offers(company, report))}
            </div>
        </section>
        <section class="card" aria-label=t!("backstage.ranking")>
            <div class="scroll weighed" tabindex="0" role="group" aria-label=t!("backstage.ranking")>
                {move || tables::ranking(company, report.get())}
            </div>
        </section>
    }
}
