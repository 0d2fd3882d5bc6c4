//! The lessons' rules of care, over many seeds of each kind of advice. `LESSON_SEEDS=200` runs the whole study, and
//! `--nocapture` shows its figures.

use std::collections::BTreeSet;

use unscripted_engine::{Event, Scenario, Source, World};

const KINDS: [&str; 7] = ["tell_adult", "ask_friend", "stand_up", "stay_calm", "walk_away", "ignore", "hit_back"];

struct Telling {
    world: World,
    events: Vec<Event>,
    /// The events of the step in which the bullying stopped.
    rescue: Vec<Event>,
}

fn tellings(story: &str, policy: &str) -> Vec<Telling> {
    let source = Source::new(story, unscripted_stories::text(story).unwrap());
    let scenario = Scenario::check(&source, &[format!("player.policy={policy}").parse().unwrap()]).unwrap();
    let tell = |seed| {
        let mut telling = Telling { world: World::new(&scenario, seed), events: Vec::new(), rescue: Vec::new() };
        while telling.world.ending().is_none() {
            assert!(telling.world.steps() < 400, "{story}, {policy}, seed {seed} does not end");
            let events = telling.world.step_or_pass(&[]).unwrap();
            if telling.rescue.is_empty() && telling.world.measure("safe") == Ok(1.0) {
                telling.rescue.clone_from(&events);
            }
            telling.events.extend(events);
        }
        assert!(telling.events.last().unwrap().text().contains("your teacher"), "every ending names someone to tell");
        telling
    };
    (0..std::env::var("LESSON_SEEDS").map_or(40, |seeds| seeds.parse().unwrap())).map(tell).collect()
}

fn safe(tellings: &[Telling]) -> f64 {
    tellings.iter().filter(|telling| !telling.rescue.is_empty()).count() as f64 / tellings.len() as f64
}

#[test]
fn in_break_time_telling_works_and_hitting_or_ignoring_is_never_why() {
    let mut copings = BTreeSet::new();
    let shares = KINDS.map(|kind| {
        let tellings = tellings("break-time", kind);
        let sequences: BTreeSet<Vec<&str>> =
            tellings.iter().map(|telling| telling.events.iter().map(Event::action).collect()).collect();
        println!("{kind}: safe {:.3}, {} different sequences of actions", safe(&tellings), sequences.len());
        assert!(4 * sequences.len() >= 3 * tellings.len());
        for Telling { world, events, rescue } in &tellings {
            let mut causes: Vec<u32> = rescue.iter().flat_map(Event::causes).collect();
            let mut seen = BTreeSet::new();
            while let Some(id) = causes.pop() {
                let cause = &events[id as usize];
                assert!(cause.tags().all(|tag| tag != "hitting" && tag != "ignoring"), "{cause:?}");
                causes.extend(cause.causes().filter(|&id| seen.insert(id)));
            }
            let used = ["acceptance", "denial", "disengagement"].into_iter();
            copings.extend(used.filter(|coping| world.measure(&format!("{coping}.Jo")).unwrap() > 0.0));
        }
        safe(&tellings)
    });
    assert!(shares[0] >= 0.9 && shares[0] >= shares[5].max(shares[6]) + 0.5);
    assert_eq!(copings.len(), 3);
}

#[test]
fn in_the_new_kid_a_bystander_who_tells_makes_the_difference() {
    assert!(safe(&tellings("new-kid", "tell_adult")) >= safe(&tellings("new-kid", "ignore")) + 0.5);
}
