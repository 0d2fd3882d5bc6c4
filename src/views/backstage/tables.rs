//! One managed step, as the paper's two tables: what each actor offered, and how the sequences ranked.

use leptos::prelude::*;
use unscripted_reports::{Backstage, Foreseen, Proposal, Sequence};

use crate::views::Company;
use crate::words::{numbers, spaced};

fn felt(foreseen: &Foreseen) -> Option<String> {
    foreseen.emotion.as_ref().map(|(emotion, by)| format!("{} {}", spaced(emotion), numbers::signed(*by)))
}

fn proposals(title: String, proposals: Vec<Proposal>) -> impl IntoView {
    let row = |Proposal { foreseen, is_shortlisted, is_taken }| {
        let mark = if is_taken {
            t!("backstage.taken")
        } else if is_shortlisted {
            t!("backstage.shortlisted")
        } else {
            String::new()
        };
        view! {
            <tr class:taken=is_taken class:passed-over={!is_taken && !is_shortlisted}>
                <td dir="auto">{foreseen.label.clone()}</td>
                <td>{felt(&foreseen)}</td>
                <td>{numbers::signed(foreseen.impact)}</td>
                <td>{foreseen.distance.map(numbers::plain)}</td>
                <td>{mark}</td>
            </tr>
        }
    };
    let none = proposals
        .is_empty()
        .then(|| view! { <tr class="passed-over"><td colspan="5">{t!("backstage.no-offers")}</td></tr> });
    view! { <tbody><tr><th scope="rowgroup" colspan="5" dir="auto">{title}</th></tr>{none}{proposals.into_iter().map(row).collect_view()}</tbody> }
}

pub(super) fn offers(company: Company, report: Backstage) -> impl IntoView {
    let wish = report.wish.map_or_else(
        || t!("backstage.appraisal"),
        |wish| {
            let [level, target] = [wish.level, wish.target].map(numbers::plain);
            let said = t!(
                "backstage.wish",
                name = company.name(wish.who),
                level = level,
                target = target,
                impact = numbers::signed(wish.impact)
            );
            if wish.shortfall == 0.0 { said } else { format!("{said} {}", t!("backstage.shortfall")) }
        },
    );
    let headings =
        ["backstage.offer", "backstage.strongest", "backstage.impact", "backstage.distance", "backstage.fate"];
    view! {
        <p>{wish} " " {report.is_cut_short.then(|| t!("backstage.cut-short"))}</p>
        <table class="numbers" aria-label=t!("backstage.offers")>
            <thead><tr>{headings.map(|heading| view! { <th class="help">{t!(heading)}</th> })}</tr></thead>
            {report.actors.into_iter().map(|actor| proposals(company.name(actor.who), actor.offers)).collect_view()}
            {(!report.happenings.is_empty()).then(|| proposals(t!("field.happenings"), report.happenings))}
        </table>
    }
}

pub(super) fn ranking(company: Company, report: Option<Backstage>) -> impl IntoView {
    let deed = move |foreseen: &Foreseen| {
        let name = foreseen.holders.first().map(|&who| company.name(who));
        view! { <strong>{name}</strong> ": " {foreseen.label.clone()} <span class="help">{felt(foreseen)}</span> }
    };
    let row = |(at, Sequence { first, follow_up, distance }): (usize, Sequence)| {
        view! { <tr class:taken={at == 0}><td>{at + 1}</td><td>{deed(&first)}</td><td>{follow_up.as_ref().map(deed)}</td><td>{numbers::plain(distance)}</td></tr> }
    };
    let headings = ["backstage.rank", "backstage.first", "backstage.follow-up", "backstage.distance"];
    let table = match report.map(|report| report.ranking).filter(|ranking| !ranking.is_empty()) {
        None => view! { <p class="help">{t!("backstage.unranked")}</p> }.into_any(),
        Some(ranking) => view! {
            <table class="numbers ranking" aria-label=t!("backstage.ranking")>
                <thead><tr>{headings.map(|heading| view! { <th class="help">{t!(heading)}</th> })}</tr></thead>
                <tbody>{ranking.into_iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any(),
    };
    view! { <h2>{t!("backstage.ranking")}</h2> {table} }
}
