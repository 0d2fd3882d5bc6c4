//! Opening whatever the address names.

use leptos::prelude::*;
use unscripted_link::{Fault, Link};
use wasm_bindgen::JsValue;

use super::bookmark::Bookmark;
use super::route::{self, Route, View};
use super::{Desk, Session};
use crate::protocol::{Answer, Question, Recipe};

/// Keeps the session in step with the address. `is_asked` is whether that was chosen on Home.
pub(super) fn follow(session: Session, desk: Desk, is_asked: bool) {
    let arrive = move |is_first: bool| {
        let hash = window().location().hash().unwrap_or_default();
        let route = enter(session, desk, hash.trim_start_matches(['#', '/']), is_first).unwrap_or_else(|problem| {
            session.notice.set(Some(problem));
            Route::Home
        });
        if route == Route::Home {
            session.hold();
            if untrack(|| desk.has_loose_changes()) {
                desk.opened.set_value(None);
            }
        }
        // A reload has to find the same story.
        if let (true, Ok(history)) = (hash.contains(&format!("seed={}", route::ANY_SEED)), window().history()) {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.href()));
        }
        session.route.set(route);
    };
    arrive(!is_asked);
    // An address cannot know that its story is a town, which has no stage and no curves.
    Effect::new(move || {
        let is_town = session.cast.read().as_ref().is_some_and(|cast| cast.town.is_some());
        let route = session.route.get();
        if is_town && matches!(route.view(), Some(View::Play | View::Simulate)) {
            _ = window().location().replace(&route.with_view(View::Town).href());
        }
    });
    window_event_listener(leptos::ev::hashchange, move |_| arrive(false));
}

fn decode(code: &str) -> Result<Link, String> {
    Link::decode(code).map_err(|fault| match fault {
        Fault::CutShort => t!("link.cut-short"),
        Fault::Newer => t!("link.newer"),
        Fault::TooLarge => t!("link.too-large"),
        _ => t!("link.altered"),
    })
}

fn enter(session: Session, desk: Desk, fragment: &str, is_first: bool) -> Result<Route, String> {
    let route = if Link::is_one(fragment) {
        let link = decode(fragment)?;
        desk.opened.set_value(None);
        let view = View::named(&link.view).unwrap_or(View::Simulate);
        Route::Story { view, story: Link::trimmed(fragment).to_owned(), seed: link.seed }
    } else {
        Route::parse(fragment)?
    };
    let Route::Story { view, story, mut seed } = route.clone() else { return Ok(route) };
    let is_open = desk.opened.read_value().as_ref() == Some(&story);
    let mut link = if is_open { None } else { Some(find(desk, &story)?) };
    if let Some(link) = &mut link {
        let is_seed_fixed = !(Link::is_one(fragment) && link.preparation.is_one_each);
        let mark = Bookmark::find(view, &story).filter(|mark| match view {
            View::Lesson => mark.seed == seed || Link::is_one(fragment),
            _ => mark.seed == seed && is_first,
        });
        match mark {
            Some(mark) => {
                (seed, link.inputs, link.step, link.fingerprint) = (mark.seed, mark.inputs, mark.step, mark.fingerprint)
            }
            None if !is_seed_fixed => seed = route::random_seed(),
            None if link.seed != seed => (link.inputs, link.step) = (Vec::new(), 0),
            None => {}
        }
        link.seed = seed;
    }
    let route = route.with_seed(seed);
    if !is_open {
        session.clear();
    }
    session.focus.update(|focus| {
        [focus.wants_pair, focus.is_editing, focus.is_backstage] =
            [View::Relations, View::Edit, View::Backstage].map(|own| view == own);
        (focus.is_staged, focus.is_sifting, focus.pattern) = (view.is_staged(), view == View::Stories, None);
    });
    match link {
        Some(link) => {
            let is_mine = desk.library.read_untracked().story(&story).is_some();
            desk.take_up(is_mine.then(|| story.clone()), link.text.clone());
            start(session, link);
            desk.opened.set_value(Some(story.clone()));
        }
        None if session.recipe.read_untracked().seed != seed => {
            session.begin_again(seed);
        }
        None => {}
    }
    // One click on Home starts a story. A reload or a link waits to be asked.
    let is_clicked = *session.route.read_untracked() == Route::Home && !is_first && !Link::is_one(&story);
    let is_asked = std::mem::take(&mut *session.reopen_running.write_value());
    session.is_lab_asked.set_value(view == View::Lab && is_asked);
    if !view.has_controls() || view == View::Stories {
        session.is_running.set(false);
    } else if is_asked || is_clicked {
        session.is_running.set(true);
    }
    Ok(route)
}

fn find(desk: Desk, story: &str) -> Result<Link, String> {
    if Link::is_one(story) {
        return decode(story);
    }
    if let Some((name, json)) = unscripted_stories::experiment(story) {
        let mut link = find(desk, name)?;
        link.preparation.experiment = Some(json.to_owned());
        return Ok(link);
    }
    let own = || Some(desk.library.read_untracked().story(story)?.text);
    let text = unscripted_stories::text(story).map(str::to_owned).or_else(own);
    let missing =
        || if story.starts_with("mine-") { t!("notice.not-here") } else { t!("notice.no-story", name = story) };
    Ok(Link::new(&text.ok_or_else(missing)?, 0))
}

fn start(session: Session, link: Link) {
    let Link { text, seed, inputs, step, fingerprint, preparation, .. } = link;
    session.open(Recipe { text, seed, inputs, preparation }, 0, step);
    // A link to a run of an experiment has no fingerprint.
    if step > 0 && fingerprint != 0 && !session.focus.read_untracked().is_editing {
        session.ask(Question::Fingerprint, move |answer| {
            let is_stopped_short = |at| at < step && session.frame.with_untracked(|frame| !frame.is_complete && frame.halted.is_none());
            if matches!(answer, Answer::Fingerprint(at, found) if found != fingerprint && at <= step && !is_stopped_short(at)) {
                session.notice.set(Some(t!("link.differs")));
            }
        });
    }
}
