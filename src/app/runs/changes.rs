//! How a run differs from its story as written, in words, on a strip above the view.

use leptos::prelude::*;
use unscripted_protocol::Recipe;
use unscripted_reports::{Cast, inputs};

use super::runs;
use crate::app::language::is_choice_of_language;
use crate::app::route::View;
use crate::app::{session, workspace};
use crate::words::numbers::count;

fn setting(cast: &Cast, path: &str, typed: &str) -> String {
    let value = serde_json::from_str(typed).unwrap_or_else(|_| typed.to_owned());
    let switched = |what: String| t!(if value == "false" { "runs.off" } else { "runs.on" }, what = what);
    let is = |what: String| t!("runs.setting", what = what, value = value);
    let switch = |name: &str| Some(cast.lesson.as_ref()?.switches.iter().find(|own| own.name == name)?.label.clone());
    match path.split('.').collect::<Vec<_>>()[..] {
        ["lesson", "switches", name, "on"] => switched(switch(name).unwrap_or_else(|| name.to_owned())),
        ["lesson", "typing"] => switched(t!("runs.typing")),
        ["lesson", "adult"] => is(t!("runs.adult")),
        ["lesson", "helpline"] => is(t!("runs.helpline")),
        ["characters", name, "pronouns"] => t!("runs.pronouns", name = name, pronouns = value),
        ["forces", "friction"] => is(t!("dials.friction")),
        ["forces", "witness"] => is(t!("dials.witness")),
        _ => is(path.to_owned()),
    }
}

/// The names and settings beside the text and, if `with_dials`, those that were changed on the way.
fn listed(cast: &Cast, recipe: &Recipe, with_dials: bool) -> Vec<String> {
    let names = recipe.preparation.names.iter().map(|(old, new)| t!("runs.renamed", old = old, new = new));
    let settings = recipe
        .preparation
        .settings
        .iter()
        .filter(|own| !is_choice_of_language(own))
        .filter_map(|own| own.split_once('='));
    let dials = recipe.inputs.iter().filter(|_| with_dials).flat_map(|input| {
        let from = move |(path, value): (String, String)| {
            t!("runs.from-step", change = setting(cast, &path, &value), step = count(input.step()))
        };
        inputs::settings(input).into_iter().map(from)
    });
    names.chain(settings.map(|(path, value)| setting(cast, path, value))).chain(dials).collect()
}

/// A view that makes such changes must not be pushed down by them in mid-drag. So the teacher's page shows its own choices,
/// Simulate marks its own dials, and Backstage has the strip from the start.
#[component]
pub fn Changes() -> impl IntoView {
    let (session, workspace, runs) = (session(), workspace(), runs());
    let view = Memo::new(move |_| session.route.read().view());
    let is_edited =
        Memo::new(move |_| runs.written.read().as_ref().is_some_and(|text| *text != *workspace.text.read()));
    let changes = Memo::new(move |_| {
        let (cast, recipe) = (session.cast.get().unwrap_or_default(), session.recipe.read());
        let is_edition = || crate::bundled::name_of(&workspace.text.read()).is_some();
        let text = is_edited.get().then(|| t!(if is_edition() { "runs.edition" } else { "runs.edited" }));
        let all = text.into_iter().chain(listed(&cast, &recipe, view.get() != Some(View::Simulate)));
        all.reduce(|first, second| format!("{first} · {second}"))
    });
    let is_hidden = move || match view.get() {
        None | Some(View::Guide | View::Lesson) => true,
        Some(View::Backstage) if workspace.id.read().is_none() => false,
        _ => changes.read().is_none(),
    };
    view! {
        <div class="changes" hidden=is_hidden role="group" aria-label=t!("runs.changes")>
            <p tabindex="0" dir="auto">{move || changes.get().unwrap_or_else(|| t!("runs.unchanged"))}</p>
            <button class="small" hidden=move || !is_edited.get() aria-disabled=move || (!workspace.history.read().can_undo()).to_string() on:click=move |_| workspace.undo()>{t!("edit.undo")}</button>
            <button class="small" hidden=move || !is_edited.get() || view.get() == Some(View::Edit) on:click=move |_| runs.make_copy()>{t!("edit.copy")}</button>
            <button class="small" hidden=move || changes.read().is_none() || view.get() == Some(View::Embed) on:click=move |_| runs.start_as_written()>{t!("runs.as-written")}</button>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use unscripted_engine::Scenario;
    use unscripted_engine::workbench::Run;
    use unscripted_format::{Input, Source};

    use super::*;

    #[test]
    fn each_change_is_put_into_words() {
        let scenario = Scenario::check(&Source::new("", unscripted_stories::text("break-time").unwrap()), &[]).unwrap();
        let mut recipe =
            Recipe { inputs: vec![Input::pass(2), Input::set(41, "forces.friction", 0.5)], ..Recipe::default() };
        recipe.preparation.names = vec![("Jo".into(), "Zoë".into())];
        recipe.preparation.settings =
            ["lesson.switches.physical.on=false", "lesson.adult=\"Mr = Khan\"", "turns=random"].map(Into::into).into();
        assert_eq!(
            listed(&Run::new(&scenario, 0, Vec::new()).cast(), &recipe, true),
            [
                "Jo is called Zoë",
                "Physical bullying: off",
                "Whom to tell: Mr = Khan",
                "turns: random",
                "Friction: 0.5 from step 41"
            ]
        );
    }
}
