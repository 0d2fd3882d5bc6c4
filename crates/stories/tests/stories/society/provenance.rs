//! Every belief comes from somewhere, and nobody acts on what they could not know.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::study::*;

const TRAITS: [&str; 10] =
    ["sly", "honest", "fiery", "shy", "nosy", "trusting", "jealous", "greedy", "joker", "romantic"];

/// A cast with traits, ties and goals that are drawn by lot, and often a poor memory and poor eyes.
fn drawn(seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let cast = &PLAYERS[..rng.random_range(4..=7)];
    let sheets = cast.iter().enumerate().map(|(who, name)| {
        let other = cast[(who + rng.random_range(1..cast.len())) % cast.len()];
        let goals = [
            "get_post: {}".into(),
            format!("ruin: {other}"),
            format!("win: {other}"),
            "keep_secret: {}".into(),
            "find_out: {}".into(),
        ];
        let (goal, nature) = (goals.choose(&mut rng).unwrap(), TRAITS.choose(&mut rng).unwrap());
        let (office, love) = (if who == 0 { "judge, " } else { "" }, rng.random_range(0..9));
        format!(
            "  {name}: {{traits: [{office}{nature}], goals: {{{goal}}}, relations: {{love: {{{other}: {love}}}}}}}\n"
        )
    });
    let sheets: String = sheets.collect();
    let news = format!(
        "news: {{mistakes: {}, keep: {}}}",
        [0.0, 0.3].choose(&mut rng).unwrap(),
        [4, 40].choose(&mut rng).unwrap()
    );
    format!(
        "format: 1\ninclude: society\ntitle: Drawn\n{news}\ngrammar: {{prize: it, place: here, topic: rain}}\ncharacters:\n{sheets}"
    )
}

fn claim_of(tale: &Value) -> Value {
    json!({"action": tale["action"], "roles": tale["roles"]})
}

/// What is wrong with the first belief that does not lead back to a deed, an invention, an inference or a mistake.
fn untraced(telling: &Telling) -> Option<String> {
    let is_traced = |(event, belief): &(&Value, &Value)| {
        let (mut event, mut belief) = (*event, *belief);
        while belief["how"] == "told" && event["tale"]["denied"] == false {
            let earlier = belief["via"].as_u64().map_or(event, |id| &telling[id as usize]);
            let mut all = earlier["beliefs"].as_array().unwrap().iter();
            let source = all.find(|own| own["holder"] == event["roles"]["agent"] && own["claim"] == belief["claim"]);
            let Some(source) = source.filter(|own| own["how"] != "told" || earlier["id"] != event["id"]) else {
                return false;
            };
            (event, belief) = (earlier, source);
        }
        match belief["how"].as_str().unwrap() {
            "did" | "saw" => belief["true"] == true && belief["credence"] == 1.0,
            "told" => claim_of(&event["tale"]) == belief["claim"],
            "invented" => belief["credence"] == 0.0 && belief["holder"] == event["roles"]["agent"],
            how => ["inferred", "mistook"].contains(&how) && belief["via"].is_null(),
        }
    };
    beliefs(telling).find(|own| !is_traced(own)).map(|(event, belief)| format!("{belief} in {}", event["text"]))
}

/// The first event at which someone tells, charges or shuns on grounds that no earlier event gave them.
fn unfounded(telling: &Telling) -> Option<String> {
    let mut held: BTreeMap<(String, String), f64> = BTreeMap::new();
    for event in telling {
        let (actor, action) = (event["roles"]["agent"].to_string(), event["action"].as_str().unwrap());
        let credence = held.get(&(actor.clone(), claim_of(&event["tale"]).to_string())).copied();
        let is_suspect = held.iter().any(|((holder, claim), &credence)| {
            *holder == actor
                && credence >= 0.5
                && serde_json::from_str::<Value>(claim).unwrap()["roles"]["agent"] == event["roles"]["recipient"]
        });
        let is_founded = match action {
            "gossip" | "accuse" | "confront" | "explain" | "inform" | "unburden" | "confide" | "confess"
            | "commend" => credence.is_some_and(|credence| credence >= 0.5),
            "vouch" | "challenge" => credence.is_some_and(|credence| credence < 0.5),
            "cold_shoulder" | "blackmail" | "reprimand" | "throw_out" => is_suspect,
            _ => true,
        };
        if !is_founded {
            return Some(event["text"].to_string());
        }
        for belief in event["beliefs"].as_array().into_iter().flatten() {
            held.insert(
                (belief["holder"].to_string(), belief["claim"].to_string()),
                belief["credence"].as_f64().unwrap(),
            );
        }
    }
    None
}

#[test]
fn every_belief_leads_back_to_a_source_and_every_charge_has_grounds() {
    let all: Vec<Telling> = (0..30).flat_map(|seed| tellings(&checked(&drawn(seed), &[]), seed..seed + 1)).collect();
    for (seed, telling) in all.iter().enumerate() {
        assert_eq!((untraced(telling), unfounded(telling)), (None, None), "seed {seed}");
    }
    for how in ["did", "saw", "told", "invented", "inferred", "mistook"] {
        assert!(all.iter().flat_map(beliefs).any(|(_, belief)| belief["how"] == how), "{how}");
    }
    // Both tests fail once the origins have been taken out.
    let mut cut = all.into_iter().find(|telling| telling.iter().any(|event| event["action"] == "gossip")).unwrap();
    cut.iter_mut().filter(|event| event["action"] != "gossip").for_each(|event| event["beliefs"] = json!([]));
    assert!(untraced(&cut).is_some() && unfounded(&cut).is_some());
}

/// If nobody could notice a deed, then nobody else does anything differently for it.
#[test]
fn a_deed_that_nobody_saw_changes_nothing_that_the_others_do() {
    for seed in 0..12 {
        let story = |past: &str| drawn(seed).replace("  Tom: {", &format!("  Tom: {{{past}")) + "opening: Once.\n";
        let lines = |past: &str| -> Vec<(bool, Value)> {
            let telling = tellings(&checked(&story(past), &[]), seed..seed + 1).remove(0);
            telling
                .iter()
                .skip(1)
                .map(|event| {
                    (
                        event["roles"]["agent"] == "Tom",
                        json!([event["step"], event["action"], event["roles"], event["tale"]]),
                    )
                })
                .collect()
        };
        let (innocent, guilty) = (lines(""), lines("past: [{action: mock, to: Vivian}], "));
        // They may part only where Tom, who knows, acts or passes over a turn.
        let parting = innocent.iter().zip(&guilty).find(|(one, other)| one != other);
        assert!(parting.is_none_or(|(one, other)| one.0 || other.0), "seed {seed}: {parting:?}");
    }
}
