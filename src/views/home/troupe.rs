//! "Write your own": four people, each with a trait and a want, over the `society` pack.

use leptos::prelude::*;
use serde_json::json;

use crate::app::route::{self, View};
use crate::app::workspace;
use crate::controls::{Dialog, Modal};

const PRONOUNS: [(&str, &str); 3] = [("she", "troupe.she"), ("he", "troupe.he"), ("they", "troupe.they")];
/// The pack's, each with its word.
const TRAITS: [(&str, &str); 14] = [
    ("ambitious", "trait.ambitious"),
    ("fiery", "trait.fiery"),
    ("greedy", "trait.greedy"),
    ("honest", "trait.honest"),
    ("jealous", "trait.jealous"),
    ("joker", "trait.joker"),
    ("kind", "trait.kind"),
    ("nosy", "trait.nosy"),
    ("proud", "trait.proud"),
    ("romantic", "trait.romantic"),
    ("shy", "trait.shy"),
    ("sly", "trait.sly"),
    ("trusting", "trait.trusting"),
    ("wary", "trait.wary"),
];
const CAST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Want {
    Nothing,
    Prize,
    Secret,
    Win(usize),
    Ruin(usize),
}

#[derive(Clone, Debug)]
struct Person {
    name: String,
    pronouns: usize,
    nature: usize,
    want: Want,
}

/// The first of them is in charge.
#[derive(Clone, Debug)]
struct Troupe {
    title: String,
    prize: String,
    people: [Person; CAST],
}

fn wants_of(who: usize) -> Vec<Want> {
    let others = (0..CAST).filter(|&other| other != who);
    let own = [Want::Nothing, Want::Prize, Want::Secret].into_iter().filter(|&want| who > 0 || want != Want::Prize);
    own.chain(others.clone().map(Want::Win)).chain(others.map(Want::Ruin)).collect()
}

impl Troupe {
    fn sample() -> Troupe {
        let person = |name: &str, pronouns, nature: &str, want| Person {
            name: name.to_owned(),
            pronouns,
            nature: TRAITS.iter().position(|own| own.0 == nature).unwrap_or(0),
            want,
        };
        Troupe {
            title: t!("troupe.sample-title"),
            prize: t!("troupe.sample-prize"),
            people: [
                person("Ada", 0, "trusting", Want::Nothing),
                person("Ben", 1, "sly", Want::Prize),
                person("Cleo", 0, "honest", Want::Prize),
                person("Dev", 1, "nosy", Want::Win(2)),
            ],
        }
    }

    /// The story's file, or else what is wrong.
    fn written(&self) -> Result<String, String> {
        let names = self.people.each_ref().map(|person| person.name.trim());
        if names.iter().chain([&self.title.trim(), &self.prize.trim()]).any(|text| text.is_empty()) {
            return Err(t!("troupe.blank"));
        }
        if let Some(at) = (1..CAST).find(|&at| names[..at].contains(&names[at])) {
            return Err(t!("troupe.twice", name = names[at]));
        }
        // A string in JSON is one in YAML too.
        let quoted = names.map(|name| json!(name));
        let sheets = self.people.iter().enumerate().map(|(who, person)| {
            let want = match person.want {
                Want::Nothing => String::new(),
                Want::Prize => "    goals: {get_post: {}}\n".to_owned(),
                Want::Secret => format!(
                    "    goals: {{keep_secret: {{}}}}\n    past: [{{action: offend, seen_by: {}, text: {}}}]\n",
                    quoted[(who + 1) % CAST],
                    json!(t!("troupe.past"))
                ),
                Want::Win(other) => format!(
                    "    goals: {{win: {0}}}\n    relations: {{love: {{{0}: 7}}, regard: {{{0}: 5}}}}\n",
                    quoted[other]
                ),
                Want::Ruin(other) => {
                    format!("    goals: {{ruin: {0}}}\n    relations: {{regard: {{{0}: -5}}}}\n", quoted[other])
                }
            };
            let (pronouns, office, nature) =
                (PRONOUNS[person.pronouns].0, if who == 0 { "judge, " } else { "" }, TRAITS[person.nature].0);
            format!("  {}:\n    pronouns: {pronouns}\n    traits: [{office}{nature}]\n{want}", quoted[who])
        });
        let plain = |text: &str| {
            text.chars().flat_map(|c| "[]<>|\\".contains(c).then_some('\\').into_iter().chain([c])).collect::<String>()
        };
        let opening = plain(&t!("troupe.opening", judge = names[0], prize = self.prize.trim()));
        Ok(format!(
            "format: 1\ninclude: society\ntitle: {}\nabout: {}\nopening: {}\nstage: {{backdrop: room}}\nworld: {{length: {{start: 70}}}}\n\ncharacters:\n{}\n\
             grammar:\n  prize: {}\n  place: [{}]\n  topic: [{}]\n",
            json!(self.title.trim()),
            json!(t!("troupe.about")),
            json!(opening),
            sheets.collect::<String>(),
            json!(plain(self.prize.trim())),
            t!("troupe.places"),
            t!("troupe.topics"),
        ))
    }
}

#[component]
pub(super) fn WriteYourOwn(dialog: Dialog) -> impl IntoView {
    let workspace = workspace();
    let (troupe, problem) = (RwSignal::new(Troupe::sample()), RwSignal::new(None::<String>));
    let field = move |label: String, place: Box<dyn Fn(&mut Troupe) -> &mut String>| {
        let value = place(&mut troupe.write_untracked()).clone();
        view! { <label><span class="help">{label}</span><input dir="auto" maxlength="40" value=value on:input=move |event| *place(&mut troupe.write()) = event_target_value(&event) /></label> }
    };
    let row = move |who: usize| {
        let (person, wants) = (troupe.read_untracked().people[who].clone(), wants_of(who));
        let select = move |label: String,
                           options: Vec<Signal<String>>,
                           chosen: usize,
                           set: fn(&mut Person, usize, usize)| {
            let options = options
                .into_iter()
                .enumerate()
                .map(|(at, text)| view! { <option value=at selected=at == chosen>{text}</option> });
            let on_change = move |event| {
                event_target_value(&event)
                    .parse()
                    .into_iter()
                    .for_each(|at| set(&mut troupe.write().people[who], who, at))
            };
            view! { <label><span class="help">{label}</span><select on:change=on_change>{options.collect_view()}</select></label> }
        };
        let words = |all: &[(&str, &'static str)]| all.iter().map(|own| Signal::stored(t!(own.1))).collect();
        let wanted = move |&want: &Want| {
            Signal::derive(move || match want {
                Want::Nothing => t!("troupe.nothing"),
                Want::Prize => t!("troupe.prize"),
                Want::Secret => t!("troupe.secret"),
                Want::Win(other) => t!("troupe.win", name = troupe.read().people[other].name),
                Want::Ruin(other) => t!("troupe.ruin", name = troupe.read().people[other].name),
            })
        };
        let want = wants.iter().position(|&want| want == person.want).unwrap_or(0);
        view! {
            <div class="person" role="group" aria-label=t!("troupe.person", number = who + 1)>
                {field(t!(if who == 0 { "troupe.judge" } else { "troupe.name" }), Box::new(move |troupe| &mut troupe.people[who].name))}
                {select(t!("troupe.pronouns"), words(&PRONOUNS), person.pronouns, |person, _, at| person.pronouns = at)}
                {select(t!("troupe.trait"), words(&TRAITS), person.nature, |person, _, at| person.nature = at)}
                {select(t!("troupe.wants"), wants.iter().map(wanted).collect(), want, |person, who, at| person.want = wants_of(who)[at])}
            </div>
        }
    };
    let watch = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match troupe.read().written() {
            Ok(text) => {
                dialog.close();
                workspace.begin_in(View::Play, &text, route::random_seed());
            }
            Err(wrong) => problem.set(Some(wrong)),
        }
    };
    view! {
        <Modal dialog title=t!("home.write") kind="own-cast">
            <form on:submit=watch>
                <p>{t!("troupe.help")}</p>
                <div class="person">
                    {field(t!("troupe.title"), Box::new(|troupe| &mut troupe.title))}
                    {field(t!("troupe.stake"), Box::new(|troupe| &mut troupe.prize))}
                </div>
                {(0..CAST).map(row).collect_view()}
                {move || problem.get().map(|problem| view! { <p class="warning" role="alert">{problem}</p> })}
                <div class="buttons">
                    <button type="button" on:click=move |_| workspace.begin(unscripted_stories::STARTER, 1)>{t!("troupe.from-scratch")}</button>
                    <button class="primary">{t!("troupe.watch")}</button>
                </div>
            </form>
        </Modal>
    }
}

#[cfg(test)]
mod tests {
    use unscripted_engine::{Scenario, Source, World};

    use super::*;

    fn told(troupe: &Troupe) -> String {
        let source = Source::new("", &troupe.written().unwrap())
            .with_packs(|name| Some(Source::new(name, unscripted_stories::pack(name)?)));
        let scenario = Scenario::check(&source, &[]).unwrap();
        assert_eq!(scenario.warnings(), []);
        let mut world = World::new(&scenario, 1);
        let events: Vec<_> = (0..80).flat_map(|_| world.step_or_pass(&[]).unwrap()).collect();
        assert!(world.ending().is_some());
        events.iter().map(|event| event.text()).collect()
    }

    #[test]
    fn every_trait_and_want_makes_a_story_that_ends() {
        for at in 0..TRAITS.len() {
            let mut troupe = Troupe::sample();
            for (who, person) in troupe.people.iter_mut().enumerate() {
                (person.nature, person.want) =
                    ((at + who) % TRAITS.len(), wants_of(who)[(at + who) % wants_of(who).len()]);
            }
            told(&troupe);
        }
    }

    #[test]
    fn what_is_typed_stays_text() {
        let mut troupe = Troupe::sample();
        (troupe.prize, troupe.people[1].name) = ("the <b>[big]</b> job: #1".into(), "O'Neil Jr".into());
        let story = told(&troupe);
        assert!(story.contains("the <b>[big]</b> job: #1") && story.contains("Neil Jr"), "{story}");
    }

    #[test]
    fn a_name_that_is_blank_or_given_twice_is_refused() {
        let mut troupe = Troupe::sample();
        troupe.people[3].name = " Ada ".into();
        assert_eq!(troupe.written().unwrap_err(), "Two people are called Ada. Give one another name.");
        troupe.people[3].name = " ".into();
        assert_eq!(troupe.written().unwrap_err(), t!("troupe.blank"));
    }
}
