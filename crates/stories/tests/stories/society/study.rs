//! The measures of the stories that are made from the `society` pack. The tests take a sample, and `society_study` all of them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::{Value, json};
use unscripted_engine::workbench::{Picked, Run};
use unscripted_engine::{Scenario, Source, World};

pub const PLAYERS: [&str; 7] = ["Margaret", "Vivian", "Tom", "Priya", "Owen", "Bea", "Gerald"];

/// A run's events, as in `jsonl`.
pub type Telling = Vec<Value>;

pub fn checked(text: &str, settings: &[&str]) -> Scenario {
    let source = Source::new("story", text).with_packs(|name| Some(Source::new(name, unscripted_stories::pack(name)?)));
    let settings: Vec<_> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&source, &settings).unwrap()
}

pub fn text(name: &str) -> &'static str {
    unscripted_stories::text(name).unwrap()
}

pub fn tellings(scenario: &Scenario, seeds: Range<u64>) -> Vec<Telling> {
    let tell = |seed| {
        let (mut world, mut events) = (World::new(scenario, seed), Vec::new());
        while world.ending().is_none() {
            events.extend(world.step_or_pass(&[]).unwrap().iter().map(|event| json!(event)));
        }
        events
    };
    seeds.map(tell).collect()
}

pub fn share<T>(all: &[T], is_counted: impl Fn(&T) -> bool) -> f64 {
    all.iter().filter(|own| is_counted(own)).count() as f64 / all.len() as f64
}

pub fn ending(telling: &Telling) -> &str {
    telling.last().unwrap()["ending"].as_str().unwrap()
}

pub fn endings(all: &[Telling]) -> BTreeMap<&str, f64> {
    all.iter().map(|one| (ending(one), share(all, |other| ending(other) == ending(one)))).collect()
}

/// Each change in a belief, with its event.
pub fn beliefs(telling: &Telling) -> impl Iterator<Item = (&Value, &Value)> {
    telling
        .iter()
        .flat_map(|event| event["beliefs"].as_array().into_iter().flatten().map(move |belief| (event, belief)))
}

fn is_believed(belief: &Value) -> bool {
    belief["credence"].as_f64().unwrap() >= 0.5
}

/// Whether someone was told a lie, and believed it.
pub fn has_dupe(telling: &Telling) -> bool {
    beliefs(telling).any(|(event, belief)| {
        event["tale"]["lie"] == true
            && event["tale"]["denied"] == false
            && belief["how"] == "told"
            && is_believed(belief)
    })
}

/// Whether someone other than the liar came to believe, rightly, that a lie had been told.
pub fn has_exposure(telling: &Telling) -> bool {
    beliefs(telling).any(|(_, belief)| {
        belief["claim"]["action"] == "slander"
            && belief["true"] == true
            && belief["how"] != "did"
            && is_believed(belief)
    })
}

/// Over each five tellings, the share of the fifth one's lines that are in none of the first four, with the names masked.
pub fn novelty(all: &[Telling]) -> f64 {
    let masked = |event: &Value| {
        PLAYERS.iter().fold(event["text"].as_str().unwrap().to_owned(), |line, name| line.replace(name, "X"))
    };
    let shares = all.chunks_exact(5).map(|five| {
        let old: BTreeSet<String> = five[..4].iter().flatten().map(masked).collect();
        share(&five[4], |event| !old.contains(&masked(event)))
    });
    shares.sum::<f64>() / (all.len() / 5) as f64
}

/// The Green Room, with the traits and goals of Vivian, who schemes for the lead, and Owen, who is in love, changed over.
pub fn swapped() -> String {
    let [vivian, owen] =
        ["traits: [sly, proud]\n    goals: {get_post: {}}", "traits: [shy, romantic]\n    goals: {win: Priya}"];
    assert!(text("green-room").contains(vivian) && text("green-room").contains(owen));
    text("green-room").replace(vivian, "\0").replace(owen, vivian).replace('\0', owen)
}

/// The shares of tellings in which someone lies, is accused of something, and gets the lead.
pub fn fortune(all: &[Telling], name: &str) -> [f64; 3] {
    let has = |tag: &str, role: &str| {
        let fits =
            |event: &Value| event["tags"].as_array().unwrap().contains(&json!(tag)) && event["roles"][role] == name;
        share(all, |telling| telling.iter().any(fits))
    };
    let is_cast =
        |last: &str| ["lead to", "lead goes to"].iter().any(|words| last.contains(&format!("{words} {name}")));
    [
        has("lie", "agent"),
        has("charge", "recipient"),
        share(all, |telling| is_cast(telling.last().unwrap()["text"].as_str().unwrap())),
    ]
}

/// The false claims of Iago's making that Othello still believed at the end of a tragedy.
pub fn fatal_claims(all: &[Telling]) -> BTreeSet<String> {
    let of = |telling: &Telling| {
        let held = |holder: &'static str| {
            beliefs(telling).map(|(_, belief)| belief).filter(move |belief| belief["holder"] == holder)
        };
        let last: BTreeMap<String, &Value> =
            held("Othello").map(|belief| (belief["claim"].to_string(), belief)).collect();
        let invented =
            held("Iago").filter(|belief| belief["how"] == "invented").map(|belief| belief["claim"].to_string());
        invented
            .filter(|claim| last.get(claim).is_some_and(|own| own["true"] == false && is_believed(own)))
            .collect::<Vec<_>>()
    };
    all.iter().filter(|telling| ending(telling) == "tragedy").flat_map(of).collect()
}

/// An Emilia who distrusts her husband and trusts her mistress. She uses only the page's menus and what she has heard.
pub fn is_tragic_despite_emilia(scenario: &Scenario, seed: u64) -> bool {
    let mut run = Run::new(scenario, seed, Vec::new());
    loop {
        while !run.approach(1000).unwrap() {}
        let Some(choices) = run.choices().filter(|_| !run.is_complete()) else {
            return run.snapshot().ending.as_deref() == Some("Tragedy");
        };
        let tales = run.notes().unwrap().tales;
        let about = |words: &'static str| tales.iter().filter(move |(tale, _)| tale.text.starts_with(words));
        let ways =
            |words| about(words).flat_map(|(tale, _)| run.tellings(&Picked::Held(tale.id)).choices).collect::<Vec<_>>();
        let listed = choices.more.iter().flat_map(|group| &group.choices).chain(&choices.first);
        let is_new = |input: &unscripted_engine::Input| {
            let bare = |input| (json!(input)["action"].clone(), json!(input)["roles"].clone());
            run.inputs().iter().all(|old| bare(old) != bare(input))
        };
        let wanted = [
            (ways("Iago made up"), "Tell Othello: "),
            (ways("Desdemona"), "Tell Othello it is false"),
            (ways("Desdemona"), "Pretend to Othello"),
        ];
        let told = wanted
            .iter()
            .find_map(|(all, label)| all.iter().find(|own| own.label.starts_with(label) && is_new(&own.input)));
        let asked = ["Ask what Othello has heard", "Doubt it"]
            .iter()
            .find_map(|label| listed.clone().find(|own| own.label == *label));
        let input = told.or(asked).unwrap_or(&choices.first[0]).input.clone();
        run.give(input, false);
    }
}

/// The share of a thousand people whom Maki and Thompson's rumour never reaches.
pub fn missed(seeds: Range<u64>) -> f64 {
    let crowd: String = (1..1000).map(|who| format!("  P{who}: {{mind: resident}}\n")).collect();
    let scenario = checked(&format!("{}{crowd}", include_str!("rumour.yaml")), &[]);
    let heard = |seed| {
        let all = tellings(&scenario, seed..seed + 1);
        beliefs(&all[0]).map(|(_, belief)| belief["holder"].to_string()).collect::<BTreeSet<_>>().len()
    };
    1.0 - seeds.clone().map(heard).sum::<usize>() as f64 / (1000 * seeds.count()) as f64
}
