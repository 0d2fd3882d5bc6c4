//! Opening whatever the address names.

use leptos::prelude::*;
use unscripted_link::{Fault, Link};
use unscripted_stories::Edition;

use super::route::{self, Route, View};
use super::runs::choose::{Wanted, choose};
use super::runs::{self, Bookmark, CLASS_SEED, Runs};
use super::{Session, Workspace, share};
use crate::bundled;

#[derive(Clone, Copy)]
struct Arrival<'a> {
    session: Session,
    workspace: Workspace,
    runs: Runs,
    fragment: &'a str,
    /// After a reload, Back or Forward, the seed that this entry of the browser's history had.
    seen: Option<u64>,
    /// Whether it was chosen on Home.
    is_clicked: bool,
}

fn fragment() -> String {
    let fragment = window().location().hash().unwrap_or_default().trim_start_matches(['#', '/']).to_owned();
    // The one file that plays a story has only that story, and only the stage.
    let only = crate::host::given_story().map(|[name, _]| View::Embed.href_with_any_seed(&name).split_off(2));
    only.filter(|only| only.split('?').next() != fragment.split('?').next()).unwrap_or(fragment)
}

/// The editions that the address and its story's kept runs are written in, less those that have been fetched.
fn missing_editions() -> Vec<&'static Edition> {
    let fragment = fragment();
    let story = match Route::parse(&fragment) {
        _ if Link::is_one(&fragment) => Link::trimmed(&fragment).to_owned(),
        Ok(Route::Story { story, .. }) => story,
        _ => return Vec::new(),
    };
    let own = match unscripted_stories::experiment(&story) {
        _ if Link::is_one(&story) => Link::edition(&story).and_then(|name| bundled::edition(&name)),
        experiment => Edition::to_run(experiment.map_or(&story, |(name, _)| name)),
    };
    let editions = own.into_iter().chain(runs::editions(&story));
    editions.filter(|edition| bundled::text(edition).is_none()).collect()
}

/// Fetches what the address needs. The error is a sentence.
pub(super) async fn fetch_story() -> Result<(), String> {
    while let Some(edition) = missing_editions().first() {
        bundled::fetch(edition).await?;
    }
    Ok(())
}

/// Keeps the session in step with the address. `is_asked` is whether that was chosen on Home.
pub(super) fn follow(session: Session, workspace: Workspace, runs: Runs, is_asked: bool) {
    let enter = move |is_from_home: bool, fetched: Result<(), String>| {
        let (fragment, history) = (fragment(), window().history().ok());
        let seen = history.as_ref().and_then(|history| history.state().ok()?.as_string()?.parse().ok());
        let arrival =
            Arrival { session, workspace, runs, fragment: &fragment, seen, is_clicked: is_from_home && seen.is_none() };
        let route = fetched.and_then(|()| arrival.enter()).unwrap_or_else(|problem| {
            session.notice.set(Some(problem));
            Route::Home
        });
        match (&route, history) {
            (Route::Story { seed, .. }, Some(history)) => {
                let address = arrival.is_any_seed().then(|| route.href());
                _ = history.replace_state_with_url(&seed.to_string().into(), "", address.as_deref());
            }
            _ => session.hold(),
        }
        session.route.set(route);
        session.is_fetching.set(false);
    };
    let arrivals = StoredValue::new(0_u32);
    let arrive = move |may_be_clicked: bool| {
        let is_from_home = may_be_clicked && *session.route.read_untracked() == Route::Home;
        let own = arrivals.get_value() + 1;
        arrivals.set_value(own);
        if missing_editions().is_empty() {
            return enter(is_from_home, Ok(()));
        }
        session.hold();
        session.route.set(Route::Home);
        session.is_fetching.set(true);
        leptos::task::spawn_local(async move {
            let fetched = fetch_story().await;
            // The address may have moved on meanwhile.
            if arrivals.get_value() == own {
                // The same story can then be chosen again on Home.
                if fetched.is_err() && is_from_home {
                    _ = window().location().replace(&Route::Home.href());
                }
                enter(is_from_home, fetched);
            }
        });
    };
    arrive(is_asked);
    // An address cannot know that its story is a town, which has no stage and no curves.
    Effect::new(move || {
        let is_town = session.cast.read().as_ref().is_some_and(|cast| cast.town.is_some());
        let route = session.route.get();
        if is_town && matches!(route.view(), Some(View::Play | View::Simulate)) {
            _ = window().location().replace(&route.with_view(View::Town).href());
        }
    });
    window_event_listener(leptos::ev::hashchange, move |_| arrive(true));
}

impl Arrival<'_> {
    fn is_any_seed(self) -> bool {
        self.fragment.contains(&format!("seed={}", route::ANY_SEED))
    }

    fn route(self) -> Result<Route, String> {
        if !Link::is_one(self.fragment) {
            return Route::parse(self.fragment);
        }
        let link = decode(self.fragment)?;
        let dealt = || {
            if link.preparation.is_one_each && link.view == View::Lesson.slug() {
                route::random_seed()
            } else {
                link.seed
            }
        };
        Ok(Route::Story {
            view: View::named(&link.view).unwrap_or(View::Simulate),
            story: Link::trimmed(self.fragment).to_owned(),
            seed: self.seen.unwrap_or_else(dealt),
        })
    }

    fn enter(self) -> Result<Route, String> {
        let session = self.session;
        let Route::Story { view, story, seed } = self.route()? else { return Ok(Route::Home) };
        let is_asked = std::mem::take(&mut *session.reopen_running.write_value());
        let wanted = match (Link::is_one(self.fragment) && self.seen.is_none(), view) {
            (true, View::Lesson) => Wanted::Latest,
            (true, _) => Wanted::AsGiven,
            (_, View::Lab) if is_asked => Wanted::AsGiven,
            _ if self.is_any_seed() => Wanted::Any,
            _ => Wanted::Seed,
        };
        let is_open = self.workspace.opened.read_value().as_ref() == Some(&story);
        let stays = is_open && wanted == Wanted::Seed && session.recipe.read_untracked().seed == seed;
        let link = (!stays).then(|| find(self.workspace, &story)).transpose()?;
        let run = link.map(|link| self.choose(wanted, &story, link, seed, is_open));
        session.focus.update(|focus| {
            [focus.wants_pair, focus.is_editing, focus.is_backstage, focus.is_sifting, focus.is_tracing] =
                [View::Relations, View::Edit, View::Backstage, View::Stories, View::Knowledge].map(|own| view == own);
            (focus.is_staged, focus.pattern) = (view.is_staged(), None);
        });
        run.into_iter().for_each(|run| self.runs.open(run));
        // One click on Home starts a story. A reload, a link and a story that has been begun wait to be asked.
        session.is_lab_asked.set_value(view == View::Lab && is_asked);
        if !view.has_controls() || matches!(view, View::Stories | View::Knowledge) {
            session.is_running.set(false);
        } else if is_asked || self.is_clicked && !Link::is_one(&story) && session.target.get_untracked() == 0 {
            session.is_running.set(true);
        }
        Ok(Route::Story { view, story, seed: session.recipe.read_untracked().seed })
    }

    /// Turns to the story, and gives the run of it that is to be opened.
    fn choose(self, wanted: Wanted, story: &str, link: Link, seed: u64, is_open: bool) -> Bookmark {
        let (text, own_seed, kept) = (link.text.clone(), link.seed, self.runs.of(story));
        let mut given = Bookmark { seed, open: share::open_in(self.fragment), ..link.into() };
        if seed != own_seed {
            (given.inputs, given.step) = (Vec::new(), 0);
        }
        let is_new_seed = is_open && wanted == Wanted::Seed;
        if is_new_seed {
            (given.text, given.open) = (kept.first().and_then(|run| run.text.clone()), self.session.what_stays_open());
            given.open.remove(CLASS_SEED);
        }
        let (mut run, is_resumed) = choose(wanted, given, &kept);
        if Link::is_one(story) {
            run.open.insert(CLASS_SEED.to_owned(), own_seed.into());
        }
        if !is_new_seed {
            // Only a run that would otherwise seem to be lost is offered back.
            let left =
                if is_resumed { Some(run.clone()) } else { kept.into_iter().next().filter(|run| !run.has_ended) };
            self.runs.turn_to(story, text, left);
        }
        if is_resumed && wanted == Wanted::Any {
            self.session.notice.set(Some(t!("runs.resumed")));
        }
        run
    }
}

fn decode(code: &str) -> Result<Link, String> {
    bundled::decode(code).map_err(|fault| match fault {
        Fault::CutShort => t!("link.cut-short"),
        Fault::Newer => t!("link.newer"),
        Fault::TooLarge => t!("link.too-large"),
        _ => t!("link.altered"),
    })
}

fn find(workspace: Workspace, story: &str) -> Result<Link, String> {
    if Link::is_one(story) {
        return decode(story);
    }
    if let Some([_, text]) = crate::host::given_story() {
        return Ok(Link::new(&text, 0));
    }
    if let Some((name, json)) = unscripted_stories::experiment(story) {
        let mut link = find(workspace, name)?;
        link.preparation.experiment = Some(json.to_owned());
        return Ok(link);
    }
    let own = || Some(workspace.library.read_untracked().story(story)?.text);
    let text = Edition::to_run(story).and_then(bundled::text).map(str::to_owned).or_else(own);
    let missing =
        || if story.starts_with("mine-") { t!("notice.not-here") } else { t!("notice.no-story", name = story) };
    Ok(Link::new(&text.ok_or_else(missing)?, 0))
}
