//! The bundled town's talk, and lives that are played in it.

use std::collections::BTreeMap;

use unscripted_engine::workbench::{Lookup, Run};
use unscripted_engine::{Input, World};

use super::study::{bundled, grown, played_life};

#[test]
fn lies_ruin_nobody_in_a_town_that_believes_nothing_it_is_told() {
    let verdicts = |settings: &[&str]| {
        let run = grown(&bundled("town", &[settings, &["calendar.years=60"]].concat()), 1);
        let told = run.events(0..=run.step()).map(|event| serde_json::to_value(event).unwrap());
        let is_judgment = |event: &serde_json::Value| event["tags"].as_array().unwrap().contains(&"judgment".into());
        told.filter(|event| is_judgment(event) && event["tale"]["true"] == false).count()
    };
    assert!(verdicts(&[]) >= 3);
    assert_eq!(verdicts(&["news.credence=0"]), 0);
}

#[test]
fn a_played_life_has_two_choices_a_year() {
    let town = bundled("town", &[]);
    let lives = [0, 1].map(|seed| played_life(&town, seed, 5));
    let sum = |part: fn(&super::study::PlayedLife) -> f64| lives.iter().map(part).sum::<f64>();
    assert!(sum(|life| life.questions + life.turns) >= 2.0 * sum(|life| life.years));
    assert!(sum(|life| life.questions) >= 3.0 && sum(|life| life.mattered[1]) >= 5.0);
}

#[test]
fn a_proposal_played_both_ways_gives_two_family_trees() {
    let town = bundled("town", &[]);
    // Whoever is first courted after thirty years is taken over at once, and lets everything else go by.
    let mut world = World::new(&town, 0);
    let courted = loop {
        let events = world.step_or_pass(&[]).unwrap();
        let court = events.iter().find(|event| event.action() == "court" && event.step() > 360);
        if let Some((_, name)) = court.and_then(|event| event.roles().nth(1)) {
            break name.to_owned();
        }
    };
    let mut inputs = vec![Input::control(world.steps() + 1, [(&*courted, "person")])];
    world.step_or_pass(&inputs).unwrap();
    while !world.question(&[]).is_some_and(|question| question.contains("asks you to marry")) {
        world.step_or_pass(&[]).unwrap();
        assert!(world.steps() < 600, "nobody proposes to {courted}");
    }
    inputs.push(Input::control(world.steps() + 2, [(&*courted, "own")]));
    let trees = world.choices(&[]).unwrap().into_iter().map(|answer| {
        let run = Run::new(&town, 0, [&inputs[..1], &[answer.input], &inputs[1..]].concat());
        let run = run.unattended(world.steps() + 120).unwrap();
        let found = run.directory(&Lookup { text: courted.clone(), count: 1, ..Lookup::default() }).unwrap();
        let family = run.life(found.listings[0].id).unwrap().family;
        Vec::from_iter(family.people.into_iter().map(|kin| kin.listing.name))
    });
    let [yes, no]: [Vec<String>; 2] = Vec::from_iter(trees).try_into().unwrap();
    let question = world.question(&[]).unwrap();
    let has_suitor = |tree: &[String]| tree.iter().any(|name| question.starts_with(name));
    assert!(has_suitor(&yes) && !has_suitor(&no), "{question} {yes:?} {no:?}");
}

#[test]
fn every_visit_that_is_offered_can_be_made_and_runs_to_its_close() {
    let (town, mut kinds) = (bundled("town", &["calendar.years=30"]), BTreeMap::new());
    let run = grown(&town, 2);
    let own =
        (0..400).flat_map(|id| [run.life(id).map(|own| own.invitations), run.premises(id).map(|own| own.invitations)]);
    let earlier = (1..8).map(|years| Run::new(&town, 2, Vec::new()).unattended(360 - 12 * years).unwrap());
    kinds.extend(own.flatten().flatten().map(|offer| (offer.kind.clone(), (run.clone(), offer))));
    for run in earlier {
        kinds.extend(run.occasions().into_iter().map(|offer| (offer.kind.clone(), (run.clone(), offer))));
    }
    assert_eq!(Vec::from_iter(kinds.keys()), ["funeral", "gathering", "night_out", "supper", "wedding"]);
    for (at, (mut run, offer)) in kinds.into_values().enumerate() {
        let (step, director) = (run.step() + 1, ["none", "ddm"][at % 2]);
        run.give(Input::visit(step, [("host", &*offer.host), ("kind", &*offer.kind), ("director", director)]), false);
        while !run.approach(step + 45).unwrap() {}
        let said: Vec<_> = run.events(step..=step + 45).take_while(|event| event.action() != "visit_end").collect();
        assert!(said.len() >= 35 && run.visiting().is_none(), "{}", offer.label);
        assert!(
            said.iter().flat_map(|event| event.roles().next()).all(|(_, name)| offer.guests.contains(&name.into()))
        );
    }
}
