//! "Can it happen?": searching for a run that has some outcome.

use leptos::prelude::*;
use unscripted_reports::asking::{Aim, Example, Manner, Outline, Search, Sought, Target};
use unscripted_reports::words::asking as words;

use super::asking::{Asking, Status, fault, story};
use super::outcome::{doing, picker};
use crate::app::route::View;
use crate::app::{runs, session};
use crate::views::edit::chain_line;
use crate::words::numbers::count;

/// In steps. It is less than the command's, as someone is waiting.
const BUDGET: u64 = 60_000;

#[component]
pub(super) fn CanItHappen(outline: Outline) -> impl IntoView {
    let target = session().remember::<Option<Target>>("sought");
    let (search, start) = search(target.into(), View::Play);
    view! {
        <p class="help">{t!("ask.can-help")}</p>
        {picker(&outline, target, None, start)}
        {search}
    }
}

/// Under the form of a thing in a section of the file.
#[component]
pub fn ShowMeHow(section: &'static str, name: Memo<String>) -> impl IntoView {
    let target = move || match section {
        "endings" => Some(Target::Ending(name.get())),
        "patterns" => Some(Target::Pattern(name.get())),
        _ => Some(doing(&name.read())),
    };
    search(Signal::derive(target), View::Edit).0
}

/// With its view comes what starts it. What it finds opens in `place`.
fn search(target: Signal<Option<Target>>, place: View) -> (AnyView, impl Fn() + Copy) {
    let (session, runs, asking, budget) = (session(), runs(), Asking::<Search>::new(), StoredValue::new(BUDGET));
    let begin = move |steps: u64| {
        budget.set_value(steps);
        let aim = Aim { target: target.get_untracked(), ..Aim::default() };
        asking.start(story(session.recipe.get_untracked()), Search::new(aim, None, steps, Manner::Attended), 0);
    };
    let subject = Memo::new(move |_| (target.get(), session.recipe.read().text.clone()));
    Effect::watch(move || subject.with(|_| ()), move |(), _, _| asking.clear(), false);
    let open = move |example: Example, said: String| {
        let place = if place == View::Play && session.year(0).is_some() { View::Town } else { place };
        runs.show(example, session.recipe.with_untracked(|recipe| recipe.preparation.clone()), place);
        session.notice.set(Some(said));
    };
    let answer = Memo::new(move |_| asking.read(|search| search.answer.clone()));
    Effect::new(move || {
        if let Some(Sought::Found(example)) = answer.get() {
            let said = t!("ask.found", seed = example.seed, step = count(example.step));
            untrack(|| open(example, said));
        }
    });
    let report = move || match answer.get()? {
        Sought::Found(_) => None,
        Sought::Failed(cause) => Some(fault(&cause)),
        Sought::Missed(miss) => {
            let (lines, nearest) = (words::miss(&miss), miss.tried.nearest);
            let said = t!("ask.nearest-opened", seed = nearest.seed, step = count(nearest.step));
            Some(view! {
                <div class="chain" role="status">{lines.into_iter().map(chain_line).collect_view()}</div>
                <div class="buttons">
                    <button on:click=move |_| open(nearest.clone(), said.clone())>{t!("ask.open-nearest")}</button>
                    <button on:click=move |_| begin(budget.get_value().saturating_mul(4))>{t!("ask.longer")}</button>
                </div>
            }.into_any())
        }
    };
    let unfinished = move || {
        let spent = asking.read(|search| Some(search.spent())).filter(|_| asking.status.get() == Status::Stopped)?;
        Some(view! { <p class="help">{t!("ask.undecided", steps = count(spent as u32))}</p> })
    };
    let start = move || begin(BUDGET);
    (view! { {asking.controls(t!("ask.show-me"), false, start)} {report} {unfinished} }.into_any(), start)
}
