//! "Why?" in words, with the numbers under them, and "what if?" on each option.

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_reports::words::{self, Span};
use unscripted_reports::{Alternative, Between, Changed, Manner, Moved, Why};

use crate::app::session;
use crate::views::{self, Company};
use crate::words::numbers::{self, count, signed};
use crate::words::spaced;

/// How many witnesses are listed among those who were moved.
const WITNESSES: usize = 3;

#[component]
pub(super) fn WhyPanel(company: Company) -> impl IntoView {
    let frame = session().frame;
    let why = Memo::new(move |_| frame.simulate.read().why.clone().ok_or(frame.cursor.read().is_settled));
    move || match why.get() {
        Ok(why) => view! { <Explanation company why /> }.into_any(),
        Err(true) => view! { <p class="help">{t!("why.waiting")}</p> }.into_any(),
        Err(false) => view! { <p class="help">{t!("why.moving")}</p> }.into_any(),
    }
}

/// Every control here is replaced when it is used, so the focus goes to the panel.
fn keep_focus() {
    views::focus("#detail");
}

fn sentences(spans: Vec<Span>) -> impl IntoView {
    let session = session();
    let shown = spans.into_iter().map(|span| match span {
        Span::Text(text) => text.into_any(),
        Span::Strong(text) => view! { <strong>{text}</strong> }.into_any(),
        Span::Link(text, step) => {
            let follow = move |event: leptos::ev::MouseEvent| {
                event.prevent_default();
                session.seek(step);
                keep_focus();
            };
            let href = session.route.read_untracked().href();
            view! { <a href=href title=t!("relations.step", step = count(step)) on:click=follow>{text}</a> }.into_any()
        }
    });
    view! { <p class="prose reason">{shown.collect_view()}</p> }
}

#[component]
fn Explanation(company: Company, why: Why) -> impl IntoView {
    let cast = company.get();
    let words::Explanation { lead, more } = words::choice(&cast, &why);
    let ending = why.ending.as_ref().map(|ending| {
        view! { <h2>{t!("why.ending-title", label = ending.label)}</h2> {sentences(words::ending(&cast, ending))} }
    });
    let urge = why.urge.iter().map(|urge| t!("why.urge-rule", urge = urge));
    let between = match &why.between {
        Some(Between::Episode { conditions, .. } | Between::Advice { refusal: Some(conditions), .. }) => {
            conditions.clone()
        }
        _ => Vec::new(),
    };
    let rules: Vec<String> = why
        .conditions
        .iter()
        .cloned()
        .chain(between)
        .chain(urge)
        .chain(why.ending.iter().flat_map(|end| end.conditions.clone()))
        .collect();
    view! {
        {ending}
        <h2>{t!("why.title", step = count(why.step))}</h2>
        {sentences(lead)}
        {(!more.is_empty()).then(|| view! {
            <details class="further"><summary>{t!("why.disclose")}</summary>{sentences(more)}</details>
        })}
        {why.actor.filter(|_| !why.alternatives.is_empty()).map(|actor| options(company, actor, &why))}
        {changes(company, &why)}
        {(!rules.is_empty()).then(|| view! {
            <details class="rules">
                <summary>{t!("why.rules")}</summary>
                <ul>{rules.into_iter().map(|rule| view! { <li><code>{rule}</code></li> }).collect_view()}</ul>
            </details>
        })}
    }
}

fn options(company: Company, actor: usize, why: &Why) -> impl IntoView + use<> {
    let session = session();
    let has_urges = why.alternatives.iter().any(|option| option.scores[2] != 0.0);
    let mut columns = vec![t!("why.own"), t!("why.others"), t!("why.urge-column")];
    columns.truncate(if !company.has_forces(actor) {
        0
    } else if has_urges {
        3
    } else {
        2
    });
    let is_idle = matches!(why.manner, Manner::Declined | Manner::Passed);
    let nothing =
        Alternative { label: t!("why.nothing"), scores: [0.0; 3], is_taken: is_idle, input: Input::pass(why.step) };
    let mut listed = why.alternatives.clone();
    if why.answering.is_none() || is_idle {
        listed.insert(listed.iter().take_while(|option| option.scores.iter().sum::<f64>() > -1e-9).count(), nothing);
    }
    let width = columns.len();
    let rows = listed.into_iter().map(|Alternative { label, scores, is_taken, input }| {
        let what_if = move |_| {
            session.selected.set(Some(actor));
            session.what_if(input.clone());
            keep_focus();
        };
        let last = match is_taken {
            true => view! { <span class="chosen">{t!("why.chosen")}</span> }.into_any(),
            false => view! { <button class="small" aria-label=t!("why.what-if-named", label = label) on:click=what_if>{t!("why.what-if")}</button> }.into_any(),
        };
        view! {
            <tr class:taken=is_taken>
                <th scope="row" dir="auto">{label}</th>
                {scores[..width].iter().map(|&score| view! { <td class="number">{signed(score)}</td> }).collect_view()}
                <td>{last}</td>
            </tr>
        }
    });
    view! {
        <h2>{t!("why.weighed", name = company.name(actor))}</h2>
        <table class="options">
            <thead>
                <tr>
                    <th scope="col"><span class="unseen">{t!("why.option")}</span></th>
                    {columns.into_iter().map(|column| view! { <th scope="col" class="number">{column}</th> }).collect_view()}
                    <td />
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        {(width > 0).then(|| view! { <p class="help fine">{t!("why.scores-help")}</p> })}
    }
}

fn changes(company: Company, why: &Why) -> Option<impl IntoView + use<>> {
    let holders = why.moved.iter().filter(|moved| !moved.is_witness).count();
    let moved = why.moved.iter().take(holders + WITNESSES).map(|&Moved { who, by, is_witness }| {
        view! {
            <li>
                {company.live_portrait(who)}
                <span>
                    {t!("why.conflict-of", name = company.name(who))}
                    {is_witness.then(|| view! { " " <span class="help">{t!("why.witness")}</span> })}
                </span>
                <strong class="number">{signed(by)}</strong>
            </li>
        }
    });
    let changed = why.changes.iter().map(|Changed { owners, name, before, after }| {
        let subject = match owners[..] {
            [who] => t!("why.state-of", name = company.name(who), state = spaced(name)),
            [a, b] => t!("why.relation-of", a = company.name(a), b = company.name(b), state = spaced(name)),
            _ => spaced(name),
        };
        let change = t!("why.change", before = numbers::value(before), after = numbers::value(after));
        view! { <li><span class="state">{subject}</span><strong class="number">{change}</strong></li> }
    });
    let felt = why.felt.iter().take(2 * WITNESSES).map(|felt| {
let subject = t!("why.felt", name = company.name(felt.who), emotion = spaced(&felt.emotion));
view! { <li>{company.live_portrait(felt.who)}<span>{subject}</span><strong class="number">{signed(felt.intensity)}</strong></li> }
});
    (why.moved.len() + why.changes.len() + why.felt.len() > 0).then(|| {
        view! { <h2>{t!("why.changed")}</h2> <ul class="facts">{felt.collect_view()} {changed.collect_view()} {moved.collect_view()}</ul> }
    })
}
