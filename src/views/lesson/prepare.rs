//! Preparing a lesson without the editor: names, whom to tell, what to leave out, and the link for the class.

use leptos::prelude::*;
use unscripted_engine::workbench::{Cast, Lesson};
use unscripted_link::{Link, Preparation};

use crate::app::handout::Handout;
use crate::app::route::View;
use crate::app::session;
use crate::app::share;
use crate::controls;
use crate::views::Company;

const PRONOUNS: [&str; 3] = ["she", "he", "they"];

/// What the form holds. It starts as the scenario has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// Each character's name and pronouns.
    people: Vec<[String; 2]>,
    lesson: Lesson,
    is_one_each: bool,
}

impl Choices {
    pub fn of(cast: &Cast) -> Choices {
        let people = cast.members.iter().map(|member| [member.name.clone(), member.pronouns.clone()]).collect();
        Choices { people, lesson: cast.lesson.clone().unwrap_or_default(), is_one_each: false }
    }

    /// Only what differs from `usual`, so that the link stays short.
    pub fn preparation(&self, usual: &Choices) -> Preparation {
        let mut preparation = Preparation::default();
        preparation.is_one_each = self.is_one_each;
        let mut set = |path: String, value: serde_json::Value, old: serde_json::Value| {
            preparation.settings.extend((value != old).then(|| format!("{path}={value}")));
        };
        let (lesson, old) = (&self.lesson, &usual.lesson);
        set("lesson.adult".into(), lesson.adult.as_str().into(), old.adult.as_str().into());
        set("lesson.helpline".into(), lesson.helpline.as_str().into(), old.helpline.as_str().into());
        set("lesson.typing".into(), lesson.typing.into(), old.typing.into());
        for (switch, old) in lesson.switches.iter().zip(&old.switches) {
            set(format!("lesson.switches.{}.on", switch.name), switch.on.into(), old.on.into());
        }
        let pairs = || self.people.iter().zip(&usual.people);
        for ([name, pronouns], [_, old]) in pairs() {
            set(format!("characters.{name}.pronouns"), pronouns.as_str().into(), old.as_str().into());
        }
        let renamed = pairs().filter(|([name, _], [old, _])| name != old);
        preparation.names = renamed.map(|([name, _], [old, _])| (old.clone(), name.clone())).collect();
        preparation
    }
}

/// `link` is what has been checked, or the reason why the choices will not do.
#[component]
pub(super) fn Prepare(
    company: Company,
    usual: Choices,
    choices: RwSignal<Choices>,
    link: ReadSignal<Option<Result<Preparation, String>>>,
) -> impl IntoView {
    let (session, chosen) = (session(), choices.get_untracked());
    // A box that is left empty goes back to what the story has.
    let text = move |label: String, usual: String, part: Box<dyn Fn(&mut Choices) -> &mut String>| {
        let (placeholder, value) = (usual.clone(), part(&mut choices.get_untracked()).clone());
        let on_change = move |event| {
            let typed = event_target_value(&event).trim().to_owned();
            choices.update(|choices| *part(choices) = if typed.is_empty() { usual.clone() } else { typed });
        };
        view! { <input dir="auto" maxlength="120" aria-label=label value=value placeholder=placeholder on:change=on_change /> }
    };
    let tick = move |label: String, part: Box<dyn Fn(&mut Choices) -> &mut bool>| {
        let is_on = *part(&mut choices.get_untracked());
        controls::tick(label, is_on.into(), move |on| choices.update(|choices| *part(choices) = on))
    };
    let person = |(who, [name, pronouns]): (usize, [String; 2])| {
        let known =
            PRONOUNS.map(str::to_owned).into_iter().chain((!PRONOUNS.contains(&&*pronouns)).then(|| pronouns.clone()));
        let options =
            known.map(|word| view! { <option selected=word == chosen.people[who][1]>{word.clone()}</option> });
        let on_change = move |event| choices.write().people[who][1] = event_target_value(&event);
        view! {
            <li>
                {company.portrait(who, Default::default())}
                {text(t!("prepare.name", name = name), name.clone(), Box::new(move |choices| &mut choices.people[who][0]))}
                <select aria-label=t!("prepare.pronouns", name = name) on:change=on_change>{options.collect_view()}</select>
            </li>
        }
    };
    let switches =
        usual.lesson.switches.iter().enumerate().map(|(at, switch)| {
            tick(switch.label.clone(), Box::new(move |choices| &mut choices.lesson.switches[at].on))
        });
    let handout = move || match link.get() {
        None => view! { <p class="help">{t!("share.making")}</p> }.into_any(),
        Some(Err(problem)) => view! { <p class="warning" role="alert">{problem}</p> }.into_any(),
        Some(Ok(preparation)) => {
            let mut link = session.recipe.with(|recipe| Link::new(&recipe.text, recipe.seed));
            (link.view, link.preparation) = (View::Lesson.slug().to_owned(), preparation);
            let url = share::url(&link);
            view! {
                <p class="in-print">{url.clone()}</p>
                <Handout url=url.clone() />
                <a class="button" href=url target="_blank">{t!("prepare.open")}</a>
                <p class="help">{t!("prepare.keep")}</p>
            }
            .into_any()
        }
    };
    view! {
        <section class="prepare" aria-label=t!("prepare.title")>
            <div class="choices">
                <h3>{t!("prepare.title")}</h3>
                <p class="help">{t!("prepare.names-help")}</p>
                <ul>{usual.people.iter().cloned().enumerate().map(person).collect_view()}</ul>
                <label>{t!("prepare.adult")} {text(t!("prepare.adult"), usual.lesson.adult.clone(), Box::new(|choices| &mut choices.lesson.adult))}</label>
                <label>{t!("prepare.helpline")} {text(t!("prepare.helpline"), usual.lesson.helpline.clone(), Box::new(|choices| &mut choices.lesson.helpline))}</label>
                <div class="ticks">
                    {tick(t!("prepare.typing"), Box::new(|choices| &mut choices.lesson.typing))}
                    {switches.collect_view()}
                    {tick(t!("prepare.one-each"), Box::new(|choices| &mut choices.is_one_each))}
                </div>
            </div>
            <div class="handout"><h3>{t!("prepare.link")}</h3>{handout}</div>
        </section>
    }
}
