//! The Dinner hangs together as a scene. Run with `--nocapture` to see the figures.

use std::collections::BTreeMap;

use unscripted_engine::workbench::document::{Document, Value};
use unscripted_engine::{Event, Scenario, Source, World};

const SEEDS: u64 = 200;
const FILE: &str = include_str!("../stories/dinner.yaml");

struct Telling {
    events: Vec<Event>,
    ending: String,
    /// How many lines had been told when the secret came out.
    secret: Option<usize>,
}

fn tellings(settings: &[&str]) -> Vec<Telling> {
    let settings: Vec<_> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    let scenario = Scenario::check(&Source::new("dinner", FILE), &settings).unwrap();
    assert_eq!(scenario.warnings(), []);
    let tell = |seed| {
        let (mut world, mut events, mut secret) = (World::new(&scenario, seed), Vec::new(), None);
        for _ in 0..80 {
            events.extend(world.step_or_pass(&[]).unwrap());
            secret = secret.or((world.measure("world.secret_out") == Ok(1.0)).then_some(events.len()));
        }
        Telling {
            events,
            ending: world.ending().unwrap_or_else(|| panic!("seed {seed} does not end")).to_owned(),
            secret,
        }
    };
    (0..SEEDS).map(tell).collect()
}

fn endings(tellings: &[Telling]) -> BTreeMap<String, f64> {
    let mut shares = BTreeMap::new();
    tellings.iter().for_each(|telling| *shares.entry(telling.ending.clone()).or_default() += 1.0 / SEEDS as f64);
    println!("{shares:.3?}");
    shares
}

/// Each action that has `expects`, with its replies.
fn questions() -> BTreeMap<String, Vec<String>> {
    let document = Document::parse(FILE).unwrap();
    let actions = document.value().get("actions").entries().iter();
    let replies =
        |action: &Value| action.get("expects").items().iter().map(|reply| reply.text().to_owned()).collect::<Vec<_>>();
    actions.map(|(name, action)| (name.clone(), replies(action))).filter(|(_, replies)| !replies.is_empty()).collect()
}

#[test]
fn every_question_gets_its_reply_on_its_subject_from_the_one_asked() {
    let (questions, mut asked) = (questions(), 0);
    for pair in tellings(&[]).iter().flat_map(|telling| telling.events.windows(2)) {
        let Some(replies) = questions.get(pair[0].action()) else { continue };
        assert!(replies.iter().any(|reply| reply == pair[1].action()), "{pair:?}");
        assert_eq!(pair[0].roles().nth(1).unwrap().1, pair[1].roles().next().unwrap().1);
        assert_eq!(pair[0].picks().collect::<Vec<_>>(), pair[1].picks().collect::<Vec<_>>());
        asked += 1;
    }
    println!("questions answered: {asked}");
    assert!(asked > 10 * SEEDS);
}

#[test]
fn it_ends_in_many_ways_and_the_secret_keeps_for_a_while() {
    let tellings = tellings(&[]);
    let lengths = tellings.iter().map(|telling| telling.events.len());
    println!("lines: {:?} to {:?}", lengths.clone().min(), lengths.clone().max());
    assert!(lengths.into_iter().all(|lines| (30..=60).contains(&lines)));
    let endings = endings(&tellings);
    assert!(endings.len() >= 4 && endings.values().all(|&share| share <= 0.5));
    let told: Vec<f64> =
        tellings.iter().filter_map(|telling| Some(telling.secret? as f64 / telling.events.len() as f64)).collect();
    let early = told.iter().filter(|&&when| when <= 1.0 / 3.0).count();
    println!("the secret comes out in {} runs, {early} of them in the first third", told.len());
    assert!((100..=180).contains(&told.len()) && early <= 10);
}

#[test]
fn a_calmer_theo_makes_peace_far_more_often() {
    let usual = endings(&tellings(&[]));
    let calm = endings(&tellings(&["characters.Theo.ideals.Personal.Temper=0"]));
    assert!(calm["mended"] >= usual["mended"] + 0.2);
}
