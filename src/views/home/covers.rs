//! Home's first steps and the bundled stories' covers, as HTML that needs no script.

use unscripted_art as art;
use unscripted_reports::Cast;
use unscripted_stories::{EXAMPLE, Edition, PACK};

use crate::app::route::View;
use crate::chart::escaped;
use crate::views::is_ghost;
use crate::{bundled, chart};

/// The most figures on a cover.
const ON_COVER: usize = 9;

/// It shows every system in one short file, but its director tells the same plot from every seed.
const FIXTURE: &str = "lift";

/// `cast_of` gives the cast of a story's text.
pub fn covers(cast_of: impl Fn(&str) -> Cast) -> String {
    let stories = unscripted_stories::names().filter(|&story| ![EXAMPLE.0, PACK, FIXTURE].contains(&story));
    let casts = stories.filter_map(|story| Some((story, cast_of(bundled::text(Edition::to_run(story)?)?))));
    let (lessons, others): (Vec<_>, Vec<_>) = casts.partition(|(_, cast)| cast.lesson.is_some());
    let shelf = |title: &'static str, stories: &[(&str, Cast)]| {
        let covers: String = stories.iter().map(|(story, cast)| cover(story, cast)).collect();
        format!(r#"<h2 {}</h2><ul class="shelf">{covers}</ul>"#, worded(title))
    };
    let (doors, stories, lessons) = (doors(), shelf("home.stories", &others), shelf("home.lessons", &lessons));
    format!(r#"<ul id="doors">{doors}</ul><div id="covers">{stories}{lessons}</div>"#)
}

/// The end of an element's opening tag and its text, which `site/start.ts` puts into the reader's language.
fn worded(key: &'static str) -> String {
    format!(r#"data-word="{key}">{}"#, t!(key))
}

/// A first step each for a player, a teacher, a writer and a researcher.
fn doors() -> String {
    let link = |href: String, title| format!(r#"<a href="{href}" {}</a>"#, worded(title));
    let doors = [
        (link(View::Play.href_with_any_seed("green-room"), "home.for-players"), "home.for-players-text"),
        (link(View::Guide.href_with_any_seed("break-time"), "home.for-teachers"), "home.for-teachers-text"),
        (format!("<button data-write disabled {}</button>", worded("home.write")), "home.for-writers-text"),
        (link("#/lab/forces-figure-2?seed=0".into(), "home.for-researchers"), "home.for-researchers-text"),
    ];
    doors.map(|(way, text)| format!(r#"<li class="card">{way}<p {}</p></li>"#, worded(text))).concat()
}

fn cover(story: &str, cast: &Cast) -> String {
    // A story that ends is a play. One that does not is better read beside its curves.
    let ((first, start), (second, other)) = match cast.has_ending {
        _ if cast.town.is_some() => ((View::Town, "home.grow"), (View::Stories, "home.to-stories")),
        true if cast.lesson.is_some() => ((View::Play, "home.watch"), (View::Guide, "home.to-guide")),
        true if cast.has_news => {
            ((View::Play, if cast.is_game { "home.play" } else { "home.watch" }), (View::Knowledge, "view.knowledge"))
        }
        true if cast.is_game => ((View::Play, "home.play"), (View::Backstage, "home.to-backstage")),
        true => ((View::Play, "home.watch"), (View::Simulate, "home.to-curves")),
        false => ((View::Simulate, "home.watch"), (View::Play, "home.to-stage")),
    };
    let size = match &cast.town {
        Some(town) => t!("home.town-size", years = town.years, events = cast.actions),
        None if let Some(lesson) = &cast.lesson => {
            t!("home.lesson-size", minutes = lesson.timing.iter().map(|&(minutes, _)| minutes).sum::<u32>())
        }
        None => t!("home.size", characters = cast.members.len(), actions = cast.actions),
    };
    let authored = t!(match story {
        "green-room" | "negotiation" | "town" | "fantasy" => "home.plot-free",
        "group-chat" => "home.plot-spreads",
        "othello" => "home.plot-aimed",
        "interview" | "inn" => "home.plot-written",
        _ => "home.plot-scenes",
    });
    let [title, about, language] = [&cast.title, &cast.about, &cast.language].map(|text| escaped(text));
    let [first, second] = [first, second].map(|view| view.href_with_any_seed(story));
    let (picture, start, other, copy) = (picture(cast), t!(start, title = title), t!(other), t!("edit.copy"));
    format!(
        r#"<li class="cover card">{picture}<h3 lang="{language}">{title}</h3><p class="prose" lang="{language}">{about}</p>
<p class="help">{size}<br>{authored}</p><div class="buttons"><a class="button primary" href="{first}">{start}</a>
<a class="button" href="{second}">{other}</a><button data-copy="{story}">{copy}</button></div></li>"#
    )
}

fn picture(cast: &Cast) -> String {
    let shown = cast.members.len().min(ON_COVER);
    let figures = cast.members.iter().take(shown).enumerate().map(|(who, member)| {
        let pose = art::Pose { facing: if 2 * who < shown { 0.5 } else { -0.5 }, ..art::Pose::default() };
        let (pleasure, anger) = [(0.6, 0.0), (-0.3, 0.6), (0.2, 0.0), (0.8, 0.0)][who % 4];
        let figure =
            art::figure(&member.looks, chart::colour(who), art::Face { pleasure, anger, ..art::Face::default() }, pose);
        format!(r#"<span class="{}">{figure}</span>"#, if is_ghost(member) { "ghostly" } else { "" })
    });
    let set = cast.places.first().map_or(&cast.backdrop, |place| &place.backdrop);
    let (backdrop, troupe) =
        (art::backdrop(if cast.town.is_some() { "street" } else { set }), figures.collect::<String>());
    format!(
        r#"<div class="picture" aria-hidden="true" style="--count:{shown}"><div class="backdrop">{backdrop}</div><div class="troupe">{troupe}</div></div>"#
    )
}
