//! A pupil's own telling as a comic strip, with room to write.

use leptos::prelude::*;
use unscripted_art as art;
use unscripted_reports::{Beat, Feeling, Told};

use crate::app::session;
use crate::chart;
use crate::views::{Company, face};

/// With the empty one that ends it, these fill two sides.
const PANELS: usize = 11;

/// How much a line has to show. Kindness counts as well as hurt.
fn strength(line: &Told) -> f64 {
    let Feeling { pleasure, anger, fear, sadness } = line.feeling;
    pleasure.abs()
        + anger
        + fear
        + sadness
        + f64::from(u8::from(line.holders.len() > 1))
        + if line.speech.is_empty() { 0.0 } else { 2.0 }
}

/// The places of the lines to draw: each piece of advice, and each scene's strongest moments in turn.
fn moments(lines: &[Told]) -> Vec<usize> {
    let is_deed = |&at: &usize| lines[at].beat == Beat::Action && !lines[at].holders.is_empty();
    let mut ranked = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].beat == Beat::Accepted).map(|at| (0, at)));
    let all = Vec::from_iter(0..lines.len());
    for scene in all.split(|&at| lines[at].beat == Beat::Episode) {
        let mut deeds = Vec::from_iter(scene.iter().copied().filter(is_deed));
        deeds.sort_by_cached_key(|&at| unscripted_format::descending(strength(&lines[at])));
        ranked.extend(deeds.into_iter().enumerate());
    }
    ranked.sort_unstable();
    let kept = Vec::from_iter(ranked.into_iter().take(PANELS).map(|(_, at)| at));
    all.into_iter().filter(|at| kept.contains(at)).collect()
}

/// `lines` go on from the one that is drawn, and show how it is taken.
fn panel(company: Company, lines: &[Told]) -> impl IntoView + use<> {
    let line = &lines[0];
    let (cast, is_pair) = (company.get(), line.holders.len() > 1);
    let figure = |(at, &who): (usize, &usize)| {
        let (is_actor, facing) = (
            at == 0,
            if !is_pair {
                0.3
            } else if at == 0 {
                1.0
            } else {
                -1.0
            },
        );
        let gesture = line.gesture.as_deref().filter(|_| is_actor);
        let pose = art::Pose { facing, speaking: is_actor && !line.speech.is_empty(), gesture, sitting: false };
        let feeling =
            face(lines.iter().find(|own| own.holders.first() == Some(&who)).map(|own| own.feeling).unwrap_or_default());
        let drawn = || Some(art::figure(&cast.members.get(who)?.looks, chart::colour(who), feeling, pose));
        view! { <span><span aria-hidden="true" inner_html=company.picture(who, feeling).or_else(drawn) /><b>{company.name(who)}</b></span> }
    };
    view! {
        <li>
            <p class="told" hidden=line.narration.is_empty()>{line.narration.clone()}</p>
            <p class="spoken" hidden=line.speech.is_empty()>{line.speech.clone()}</p>
            <div class="pictured">{line.holders.iter().take(2).enumerate().map(figure).collect_view()}</div>
            <div class="ruled" />
        </li>
    }
}

#[component]
pub(super) fn Comic(company: Company) -> impl IntoView {
    let lines = session().frame.story.read_untracked().lines.clone();
    let ending = lines.iter().find(|line| line.beat == Beat::Ending).map(|line| line.prose.clone());
    view! {
        <article class="card comic" lang=company.language() dir=company.direction()>
            <div class="heading">
                <h2>{company.get().title.clone()}</h2>
                <p class="blank">{t!("guide.name")}</p>
                <button class="primary unprinted" on:click=|_| _ = window().print()>{t!("guide.print")}</button>
            </div>
            <p class="help">{t!("comic.help")}</p>
            <ol>
                {moments(&lines).into_iter().map(|at| panel(company, &lines[at..])).collect_view()}
                <li><p class="told">{t!("comic.next")}</p><div class="pictured" /><div class="ruled" /></li>
            </ol>
            <p class="boxed">{ending}</p>
        </article>
    }
}
