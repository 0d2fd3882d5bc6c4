//! The Dinner hangs together as a scene. Run with `--nocapture` to see the figures.

use std::collections::BTreeMap;

use unscripted_engine::workbench::document::{Document, Value};
use unscripted_engine::{Event, Scenario, Source, World};

const SEEDS: u64 = 200;
const FILE: &str = include_str!("../../stories/dinner.yaml");

fn tellings() -> Vec<Vec<Event>> {
    let scenario = Scenario::check(&Source::new("dinner", FILE), &[]).unwrap();
    assert_eq!(scenario.warnings(), []);
    let tell = |seed| {
        let mut world = World::new(&scenario, seed);
        (0..80).flat_map(|_| world.step_or_pass(&[]).unwrap()).collect()
    };
    (0..SEEDS).map(tell).collect()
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
    for pair in tellings().iter().flat_map(|telling| telling.windows(2)) {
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
fn it_has_the_length_of_a_scene() {
    let lengths: Vec<usize> = tellings().iter().map(Vec::len).collect();
    println!("lines: {:?} to {:?}", lengths.iter().min(), lengths.iter().max());
    assert!(lengths.iter().all(|lines| (30..=60).contains(lines)));
}
