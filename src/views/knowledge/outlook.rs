//! What one person thinks has happened, beside what has.

use leptos::prelude::*;
use unscripted_reports::{Basis, Hold, Outlook, Tale};

use super::truth;
use crate::views::Company;
use crate::views::tales::standing;

/// Unlike a player, the audience is told of a mistake.
pub(super) fn grounds(hold: &Hold) -> String {
    if hold.how == Basis::Mistook { t!("knows.mistook") } else { standing(hold) }
}

#[component]
pub(super) fn Picture(company: Company, outlook: Outlook) -> impl IntoView {
    let name = company.name(outlook.who);
    let row = |(tale, hold, is_true): &(Tale, Hold, bool)| {
        view! {
            <tr class:wrong=hold.is_believed != *is_true>
                <td><span class="prose" dir="auto">{tale.text.clone()}</span><span class="help">{grounds(hold)}</span></td>
                <td>{t!(if hold.is_believed { "knows.believes" } else { "knows.doubts" })}</td>
                <td>{truth(*is_true)}</td>
            </tr>
        }
    };
    let unknown = outlook
        .unknown
        .iter()
        .map(|tale| view! { <li class="prose" dir="auto">{tale.text.clone()}</li> })
        .collect_view();
    view! {
        <div class="outlook">
            <section class="card">
                <h2 class="large">{t!("knows.thinks", name = name)}</h2>
                <div class="scroll" tabindex="0" role="group" aria-label=t!("knows.thinks", name = name)>
                    <p class="help" hidden=!outlook.held.is_empty()>{t!("tale.nothing")}</p>
                    <table hidden=outlook.held.is_empty()>
                        <thead><tr><th>{t!("knows.tale")}</th><th>{name.clone()}</th><th>{t!("knows.in-fact")}</th></tr></thead>
                        <tbody>{outlook.held.iter().map(row).collect_view()}</tbody>
                    </table>
                </div>
            </section>
            <section class="card">
                <h2 class="large">{t!("knows.unheard", name = name)}</h2>
                <p class="help" hidden=!outlook.unknown.is_empty()>{t!("knows.missed-nothing")}</p>
                <ul class="scroll tales" tabindex="0" aria-label=t!("knows.unheard", name = name)>{unknown}</ul>
            </section>
        </div>
    }
}
