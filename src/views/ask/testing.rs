//! "Does it still hold?": the story's tests, beside the editor.

use std::time::Duration;

use leptos::prelude::*;
use serde_json::Value as Json;
use unscripted_format::document::{Document, Edit, Value};
use unscripted_link::Preparation;
use unscripted_protocol::Recipe;
use unscripted_reports::asking::{Aim, Done, Errand, Target, Task, Testing, Verdict};
use unscripted_reports::words::asking as words;

use super::asking::{Asking, fault};
use crate::app::route::View;
use crate::app::{runs, session, workspace};
use crate::views::edit::with_code;
use crate::words::numbers::count;

/// How long the typing has to have stopped.
const LULL: Duration = Duration::from_millis(700);

fn written(json: &Json) -> Value {
    match json {
        Json::Array(items) => Value::List(items.iter().map(written).collect()),
        Json::Object(entries) => Value::map(entries.iter().map(|(key, value)| (key.as_str(), written(value)))),
        Json::String(text) => text.as_str().into(),
        other => other.to_string().as_str().into(),
    }
}

/// A test that a run has what `aim` says of it.
fn test_of(Recipe { seed, inputs, preparation, .. }: &Recipe, aim: &Aim) -> Option<Value> {
    let (key, name) = match aim.target.as_ref()? {
        Target::Ending(name) => ("ending", name),
        Target::Pattern(name) => ("pattern", name),
        Target::Until(condition) => ("until", condition),
    };
    let read = |value: &str| Some(Document::parse(&format!("value: {value}")).ok()?.value().get("value").clone());
    let settings = preparation.settings.iter().filter_map(|setting| setting.split_once('='));
    let settings = Value::map(settings.filter_map(|(path, value)| Some((path, read(value)?))));
    let keys = [
        Some(("seeds", seed.to_string().as_str().into())),
        aim.steps.map(|steps| ("steps", steps.to_string().as_str().into())),
        (!settings.entries().is_empty()).then_some(("set", settings)),
        Some(("always", Value::map([(key, name.as_str().into())]))),
        (!inputs.is_empty()).then(|| ("inputs", written(&serde_json::json!(inputs)))),
    ];
    Some(Value::map(keys.into_iter().flatten()))
}

/// They run while they are shown, and after each edit. `failures` is kept at how many do not pass, and `on_open` hears of a run being opened.
#[component]
pub fn Tests(
    is_shown: Signal<bool>,
    is_reading: bool,
    failures: RwSignal<usize>,
    on_open: Callback<()>,
) -> impl IntoView {
    let (session, workspace, runs) = (session(), workspace(), runs());
    let (asking, keeping) = (Asking::<Testing>::new(), Asking::<Errand>::new());
    let text = Memo::new(move |_| session.recipe.read().text.clone());
    let names = move || {
        let document = Document::parse(&text.read_untracked()).ok();
        Vec::from_iter(document.iter().flat_map(|own| own.value().get("tests").entries()).map(|(name, _)| name.clone()))
    };
    let (tested, has_tests, timer) =
        (StoredValue::new(None), RwSignal::new(true), StoredValue::new(None::<TimeoutHandle>));
    let start = move || {
        tested.set_value(Some(text.get_untracked()));
        has_tests.set(!names().is_empty());
        match has_tests.get_untracked() {
            true => asking.start(Recipe { text: text.get_untracked(), ..Recipe::default() }, Testing::default(), 1),
            false => asking.clear(),
        }
    };
    let wait = move |is_wanted: bool| {
        timer.get_value().inspect(TimeoutHandle::clear);
        timer.set_value(is_wanted.then(|| set_timeout_with_handle(start, LULL).ok()).flatten());
    };
    let on_edit = move |(): &(), _: Option<&()>, _| {
        asking.clear();
        wait(true);
    };
    Effect::watch(move || text.with(|_| ()), on_edit, false);
    on_cleanup(move || _ = timer.try_get_value().flatten().inspect(TimeoutHandle::clear));
    Effect::new(move || {
        if is_shown.get() && tested.get_value() != Some(text.get_untracked()) {
            wait(false);
            start();
        }
    });
    // The last verdicts stay until there are new ones, so that the list does not blink at each key.
    let verdicts = Memo::new(move |last: Option<&Vec<Verdict>>| {
        let kept = last.filter(|_| has_tests.get()).cloned();
        asking.read(|testing| testing.verdicts.clone()).or(kept).unwrap_or_default()
    });
    let is_stale = move || asking.read(|testing| testing.verdicts.as_ref().map(drop)).is_none();
    let has_failed = |verdict: &Verdict| verdict.is_settled() && !verdict.has_passed();
    Effect::new(move || failures.set(verdicts.read().iter().filter(|own| has_failed(own)).count()));

    let keep = move |_| {
        let step = session.frame.cursor.read_untracked().frontier;
        keeping.start(session.recipe.get_untracked(), Errand::new(Task::Describe(step)), 0);
    };
    let described = Memo::new(move |_| keeping.read(|errand| errand.done.clone()));
    Effect::new(move || {
        let Some(done) = described.get() else { return };
        let recipe = session.recipe.get_untracked();
        let test =
            if let Done::Described(aim) = &done { aim.as_ref().and_then(|aim| test_of(&recipe, aim)) } else { None };
        let Some(test) = test else {
            let cause = if let Done::Failed(cause) = done {
                t!("ask.failed", cause = cause)
            } else {
                t!("tests.nothing-to-keep")
            };
            return session.notice.set(Some(cause));
        };
        let stem = t!("tests.kept", seed = recipe.seed);
        let (taken, mut all) =
            (names(), [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} {number}"))));
        let name = all.find(|name| !taken.contains(name)).unwrap_or_default();
        untrack(|| workspace.edit(&[Edit::Set(vec!["tests".into(), name.as_str().into()], test)]));
    });

    let row = move |at: usize| {
        let verdict = Memo::new(move |_| verdicts.read().get(at).cloned());
        let mark = move || match verdict.get() {
            Some(own) if own.is_settled() && !is_stale() => {
                if own.has_passed() {
                    "tests.passes"
                } else {
                    "tests.fails"
                }
            }
            _ => "tests.waits",
        };
        let said = move || verdict.get().filter(Verdict::is_settled).map(|own| with_code(&words::verdict(&own)));
        let open = move |_| {
            let Some(Verdict { example: Some(example), test, .. }) = verdict.get_untracked() else { return };
            let said = t!("tests.opened", seed = example.seed, step = count(example.step), name = test.name);
            let mut preparation = Preparation::default();
            preparation.settings = test.aim.settings;
            runs.show(example, preparation, View::Edit);
            session.notice.set(Some(said));
            on_open.run(());
        };
        view! {
            <li class:failed=move || mark() == "tests.fails" class:passed=move || mark() == "tests.passes">
                <p><strong dir="auto">{move || verdict.get().map(|own| own.test.name)}</strong> " " <span class="mark">{move || t!(mark())}</span></p>
                <p class="help">{said}</p>
                <button class="small" hidden=move || is_stale() || verdict.get().is_none_or(|own| own.example.is_none()) on:click=open>{t!("tests.open")}</button>
            </li>
        }
        .into_any()
    };
    view! {
        <div class="tests" hidden=move || !is_shown.get()>
            <div hidden=move || !has_tests.get()>{asking.controls(t!("tests.again"), true, start)}</div>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("tests.title")>
                <p class="help" hidden=has_tests>{t!("tests.none")}</p>
                {move || asking.read(|testing| testing.fault.clone()).map(|cause| fault(&cause))}
                <ul>{crate::controls::each(Signal::derive(move || (0..verdicts.read().len()).collect()), row)}</ul>
            </div>
            <div class="buttons" hidden=is_reading><button disabled=move || keeping.is_working() on:click=keep>{t!("tests.keep")}</button></div>
        </div>
    }
}
