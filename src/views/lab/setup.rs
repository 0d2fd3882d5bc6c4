//! The form for an experiment, and the list of those that come ready.

use leptos::prelude::*;
use unscripted_reports::lab::{Experiment, Factor};

use crate::app::route::{self, Route, View};
use crate::app::session;
use crate::words::numbers;

#[component]
pub fn Presets() -> impl IntoView {
    let session = session();
    let preset = move |name: &'static str| {
        let experiment = Experiment::read(unscripted_stories::experiment(name)?.1).ok()?;
        let route = Route::Story { view: View::Lab, story: name.to_owned(), seed: 0 };
        let (href, is_current) = (route.href(), Memo::new(move |_| *session.route.read() == route));
        let start = move |_| session.reopen_running.set_value(!is_current.get());
        Some(
            view! { <li><a class="button" href=href aria-current=move || is_current.get().then_some("true") on:click=start>{experiment.title}</a></li> },
        )
    };
    view! { <ul class="presets">{unscripted_stories::experiments().map(preset).collect_view()}</ul> }
}

/// Takes what has been typed in a box, or says what is wrong with it.
type Reader = Box<dyn Fn(&str) -> Result<(), String>>;

fn listed(text: &str) -> Vec<String> {
    Factor::new("", text).levels.iter().map(|level| level.label().to_owned()).collect()
}

/// Paths that are worth varying in this story.
fn suggestions() -> Vec<String> {
    let Some(cast) = session().cast.get_untracked() else { return Vec::new() };
    let of_forces =
        ["forces.friction", "forces.witness", "forces.choice"].into_iter().filter(|_| !cast.qualities.is_empty());
    let of_affect = ["affect.mood_influence", "affect.coping"]
        .into_iter()
        .filter(|_| cast.members.iter().any(|member| member.has_affect));
    of_forces.chain(of_affect).chain(["turns", "player.policy", "director.kind"]).map(str::to_owned).collect()
}

/// `usual` are the measures that are taken if none is named. A box that cannot be read sets `problem`.
#[component]
pub(super) fn Setup(
    experiment: RwSignal<Experiment>,
    usual: ReadSignal<Vec<String>>,
    problem: RwSignal<Option<String>>,
) -> impl IntoView {
    let start = experiment.get_untracked();
    // A paper's claim and finding are about the experiment as it came, but they hold for other seeds.
    let redesign = move |change: &dyn Fn(&mut Experiment)| {
        experiment.update(|experiment| {
            change(experiment);
            (experiment.title, experiment.claim, experiment.finding) = Default::default();
        });
    };
    let field = |label: String, value: String, hint: Signal<String>, on_change: Reader| {
        // Each keystroke is taken, and a fault is told only when the box is left.
        let typed = move |event| {
            let input = event_target::<web_sys::HtmlInputElement>(&event);
            input.set_custom_validity(&on_change(&input.value()).err().unwrap_or_default());
        };
        let left = move |event| {
            problem.set(
                event_target::<web_sys::HtmlInputElement>(&event)
                    .validation_message()
                    .ok()
                    .filter(|fault| !fault.is_empty()),
            )
        };
        view! { <label>{label}<input value=value placeholder=hint spellcheck="false" autocapitalize="off" on:input=typed on:change=left /></label> }
    };
    let none = Signal::stored(String::new());
    let rows = StoredValue::new([0, 1].map(|at| start.factors.get(at).cloned().unwrap_or_default()));
    let vary = move |at: usize, change: &dyn Fn(&mut Factor)| {
        rows.update_value(|rows| change(&mut rows[at]));
        redesign(&|experiment| {
            experiment.factors = rows.get_value().into_iter().filter(|row| *row != Factor::default()).collect()
        });
    };
    let factor = move |at: usize| {
        let Factor { name, levels } = rows.get_value()[at].clone();
        let values = levels.iter().map(|level| level.label()).collect::<Vec<_>>().join(", ");
        let on_path = move |event| vary(at, &|factor| factor.name = event_target_value(&event).trim().to_owned());
        let on_values = move |typed: &str| {
            vary(at, &|factor| {
                // A preset's name for several settings can be kept, dropped or moved.
                let known = |new: unscripted_reports::lab::Level| {
                    levels.iter().find(|old| old.label() == new.label()).cloned().unwrap_or(new)
                };
                factor.levels = Factor::new("", typed).levels.into_iter().map(known).collect();
            });
            Ok(())
        };
        view! {
            <label>{t!(if at == 0 { "lab.vary" } else { "lab.and-vary" })}<input value=name list="paths" spellcheck="false" autocapitalize="off" on:input=on_path /></label>
            {field(t!(if at == 0 { "lab.values" } else { "lab.and-values" }), values, Signal::stored(t!("lab.values-hint")), Box::new(on_values))}
        }
    };
    let seed =
        move |at: usize| move |typed: &str| route::parse_seed(typed).map(|seed| experiment.write().seeds[at] = seed);
    let steps = move |typed: &str| {
        let steps =
            (!typed.trim().is_empty()).then(|| numbers::whole(typed).ok_or_else(|| t!("lab.bad-steps", typed = typed)));
        steps.transpose().map(|steps| redesign(&|experiment| experiment.steps = steps))
    };
    let list = move |part: fn(&mut Experiment) -> &mut Vec<String>| {
        move |typed: &str| {
            redesign(&|experiment| *part(experiment) = listed(typed));
            Ok(())
        }
    };
    view! {
        <div class="pairs">
            {factor(0)}
            {factor(1)}
        </div>
        <datalist id="paths">{suggestions().into_iter().map(|path| view! { <option value=path /> }).collect_view()}</datalist>
        <div class="threes">
            {field(t!("lab.first-seed"), start.seeds[0].to_string(), none, Box::new(seed(0)))}
            {field(t!("lab.last-seed"), start.seeds[1].to_string(), none, Box::new(seed(1)))}
            {field(t!("lab.steps"), start.steps.map(|steps| steps.to_string()).unwrap_or_default(), Signal::stored(t!("form.default")), Box::new(steps))}
        </div>
        {field(t!("lab.measures"), start.measures.join(", "), Signal::derive(move || usual.read().join(", ")), Box::new(list(|experiment| &mut experiment.measures)))}
        {field(t!("lab.followed"), start.curves.join(", "), Signal::stored(t!("lab.followed-hint")), Box::new(list(|experiment| &mut experiment.curves)))}
        {field(t!("lab.settings"), start.settings.join(", "), Signal::stored(t!("lab.settings-hint")), Box::new(list(|experiment| &mut experiment.settings)))}
    }
}
