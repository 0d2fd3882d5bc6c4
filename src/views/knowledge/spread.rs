//! One tale: a ring of faces with the ways that it has gone between them, and the same in words.

use std::f64::consts::TAU;

use leptos::prelude::*;
use unscripted_reports::words::list;
use unscripted_reports::{Basis, Hop, Spread};

use super::outlook::grounds;
use super::truth;
use crate::app::session;
use crate::views::Company;

/// The most faces in the ring. In a larger cast they are the first whom the tale reaches.
const FACES: usize = 14;
/// Of the ring, and of the space round a face that an arrow keeps out of, in hundredths of the picture's width.
const RADIUS: f64 = 38.0;
const CLEARANCE: f64 = 10.5;

#[component]
pub(super) fn Trail(company: Company, spread: Spread) -> impl IntoView {
    let (session, Spread { talk, holds, hops }) = (session(), spread);
    let step = Memo::new(move |_| session.frame.cursor.read().step);
    let mut ring: Vec<usize> = (0..company.size()).collect();
    if ring.len() > FACES {
        ring.sort_by_cached_key(|&who| {
            hops.iter().position(|hop| hop.reached.iter().any(|own| own.0 == who)).unwrap_or(usize::MAX)
        });
        ring.truncate(FACES);
    }
    let at = |who: usize| {
        let angle = TAU * ring.iter().position(|&own| own == who)? as f64 / ring.len() as f64;
        Some([50.0 + RADIUS * angle.sin(), 48.0 - RADIUS * angle.cos()])
    };
    let arrows = hops
        .iter()
        .flat_map(|hop| hop.reached.iter().filter_map(move |&(to, _)| Some((hop, arrow(at(hop.teller?)?, at(to)?)))));
    let arrows = arrows.map(|(hop, path)| {
        let (own, kind) = (hop.step, if hop.is_denial { "denial" } else if hop.is_lie { "lie" } else { "told" });
        view! { <path d=path class=move || format!("{kind} {}", if own > step.get() { "later" } else if own == step.get() { "now" } else { "" }) /> }
    });
    let began = hops.first().and_then(|hop| hop.reached.first()).map(|own| own.0);
    let faces = ring.iter().filter_map(|&who| {
        let ([left, top], hold) = (at(who)?, holds.get(who)?.as_ref());
        let (class, word) = match hold {
            Some(hold) if hold.how == Basis::Invented => ("liar", "knows.made-it-up"),
            Some(hold) if hold.is_believed => ("believer", "knows.believes"),
            Some(_) => ("doubter", "knows.doubts"),
            None => ("unaware", "knows.unaware"),
        };
        Some(view! {
            <li class=class style=format!("left:{left:.1}%;top:{top:.1}%") title=hold.map(grounds)>
                {company.live_portrait(who)}<strong class="name">{company.name(who)}</strong><span class="help fine">{t!(word)}</span>
            </li>
        })
    });
    let rows = hops.iter().map(|hop| {
        let own = hop.step;
        view! { <li class:later=move || { own > step.get() }><button class="small" on:click=move |_| session.seek(own)>{t!("relations.step", step = own)}</button><span dir="auto">{sentence(company, hop)}</span></li> }
    });
    let since = talk.since;
    let replay = move |_| {
        session.seek(since.saturating_sub(1));
        session.run();
    };
    view! {
        <div class="trail">
            <section class="card">
                <h2 class="large" dir="auto">{talk.tale.text}</h2>
                <p class="help">{truth(talk.is_true)} " · " {began.map(|who| t!("knows.began", name = company.name(who)))}</p>
                <div class="ring-room"><div class="ring">
                    <svg viewBox="0 0 100 100" aria-hidden="true">{arrows.collect_view()}</svg>
                    <ul>{faces.collect_view()}</ul>
                </div></div>
                <ul class="legend help fine"><li class="told">{t!("knows.key-told")}</li><li class="lie">{t!("knows.key-lie")}</li><li class="denial">{t!("knows.key-denial")}</li></ul>
            </section>
            <section class="card">
                <div class="heading"><h2>{t!("knows.way")}</h2><button class="small" on:click=replay>{t!("knows.replay")}</button></div>
                <ol class="scroll hops">{rows.collect_view()}</ol>
            </section>
        </div>
    }
}

/// It bows to its right, so that an answer does not lie on top of it.
fn arrow([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> String {
    let length = (x2 - x1).hypot(y2 - y1);
    let ([dx, dy], gap) = ([(x2 - x1) / length, (y2 - y1) / length], CLEARANCE.min(0.4 * length));
    let point =
        |along: f64, across: f64| format!("{:.1} {:.1}", x1 + dx * along - dy * across, y1 + dy * along + dx * across);
    let (tip, barb) = (point(length - gap, 1.0), |side: f64| point(length - gap - 2.6, 1.3 + side));
    format!("M{}Q{} {tip}M{}L{tip}L{}", point(gap, 1.0), point(length / 2.0, 3.0), barb(1.5), barb(-1.5))
}

fn sentence(company: Company, hop: &Hop) -> String {
    let named = |is_wanted: &dyn Fn(bool) -> bool| {
        let names: Vec<String> =
            hop.reached.iter().filter(|own| is_wanted(own.1)).map(|own| company.name(own.0)).collect();
        (!names.is_empty()).then(|| list(&names))
    };
    let (names, teller) =
        (named(&|_| true).unwrap_or_default(), hop.teller.map(|who| company.name(who)).unwrap_or_default());
    let key = match (hop.how, hop.is_denial) {
        _ if let Some((tale, is_result)) = &hop.changed => {
            return t!(
                if *is_result { "knows.garbled-from" } else { "knows.garbled-to" },
                names = names,
                tale = tale.text
            );
        }
        (Basis::Did, _) => return t!("knows.hop-did", names = names),
        (Basis::Saw | Basis::Mistook, _) => return t!("knows.hop-saw", names = names),
        (Basis::Invented, _) => return t!("knows.hop-invented", names = names),
        (Basis::Inferred, true) => "knows.hop-unmasked",
        (Basis::Inferred, false) => "knows.hop-inferred",
        (Basis::Told, true) => "knows.hop-denied",
        (Basis::Told, false) => "knows.hop-told",
    };
    let outcome = [
        (true, if hop.is_denial { "knows.hop-unmoved" } else { "knows.hop-believers" }),
        (false, "knows.hop-doubters"),
    ]
    .map(|(side, key)| named(&|is_believed| is_believed == side).map(|names| t!(key, names = names)));
    [t!(key, teller = teller, names = names)]
        .into_iter()
        .chain(outcome.into_iter().flatten())
        .collect::<Vec<_>>()
        .join(" ")
}
