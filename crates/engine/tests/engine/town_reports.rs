//! What the page is told about a town.

use unscripted_engine::workbench::{Lookup, Miscast, Notation, Pastime, Records, Run};

use crate::{HAMLET, at, check, play};

fn hamlet(step: u32) -> Run {
    at(&check(HAMLET).unwrap(), 1, step, &[])
}

#[test]
fn going_back_shows_the_town_as_it_was() {
    let (mut run, fresh) = (hamlet(200), hamlet(50));
    while !run.approach(50).unwrap() {}
    let everyone = Lookup { count: 999, ..Lookup::default() };
    assert_eq!(
        (run.directory(&everyone), run.life(0), run.finds(None, 9)),
        (fresh.directory(&everyone), fresh.life(0), fresh.finds(None, 9))
    );
    assert_eq!(run.town(20).unwrap().plots, fresh.town(20).unwrap().plots);
    assert!(run.town(20).unwrap().curve.len() <= 20 && run.latest(3).iter().all(|entry| entry.step <= 50));
    assert!(
        run.cast().members.is_empty() && run.cast().has_patterns && run.cast().town.unwrap().name.ends_with(" Ham")
    );
}

#[test]
fn a_life_has_a_full_week_a_tree_and_inherited_looks() {
    let run = hamlet(120);
    let people = run.directory(&Lookup { count: 999, present: Some(true), ..Lookup::default() }).unwrap().listings;
    let (mut children, mut nights) = (0, 0);
    for life in people.iter().map(|listing| run.life(listing.id).unwrap()) {
        assert!(
            life.week.len() == 7
                && life.week.iter().all(|day| day.iter().map(|spell| spell.to - spell.from).sum::<u32>() == 24)
        );
        nights += life.week.iter().flatten().filter(|spell| spell.pastime == Pastime::Sleep).count();
        let tree = &life.family;
        let mut parents =
            tree.descents.iter().filter(|[_, child]| *child == 0).map(|[parent, _]| &tree.people[*parent]).peekable();
        if parents.peek().is_some() {
            children += 1;
            assert!(parents.any(|parent| parent.listing.looks["hair"] == life.listing.looks["hair"]));
            assert_eq!((life.listing.looks["age"].as_str(), life.story[0].action.as_str()), ("young", "birth"));
        }
    }
    assert!(children > 0 && nights > 0);
    assert_eq!(run.directory(&Lookup { text: "VALE ada".into(), ..Lookup::default() }).unwrap().total, 1);
    assert_eq!((run.life(9999), run.premises(0)), (None, None));
}

#[test]
fn a_grudge_carries_into_a_scene() {
    let run = hamlet(0);
    let text = run.cast_scene("supper", &[0, 1]).unwrap();
    assert!(text.contains("about: Ada Vale is 30."), "{text}");
    let (world, events) = play(&check(&text).unwrap(), 0, 9, &[]);
    assert!(world.measure("Ada.host") == Ok(1.0) && !events.is_empty());
    assert!(events.iter().all(|event| event.text() == "Ada glares."));
    let obstacle = |chosen: &[usize]| run.scenes(chosen)[0].obstacle.clone();
    assert_eq!(
        [obstacle(&[0]), obstacle(&[0, 0]), obstacle(&[0, 7])],
        [Miscast::Size, Miscast::Size, Miscast::Absent(7)].map(Some)
    );
}

#[test]
fn exports_are_whole_and_safe_in_a_spreadsheet() {
    let run = at(&check(&HAMLET.replace("[Al, Bea, Cy, Di]", "'=1+1'")).unwrap(), 1, 60, &[]);
    for records in [Records::People, Records::Ties, Records::Events] {
        let json: Vec<serde_json::Value> = serde_json::from_str(&run.export(records, Notation::Json).unwrap()).unwrap();
        let csv = run.export(records, Notation::Csv).unwrap();
        assert!(csv.contains("'=1+1") && !csv.contains(",=") && !csv.contains(",\"="));
        assert_eq!(csv.lines().count(), json.len() + 1);
    }
}

/// Ada and Bram are at odds until she goes, and he then meets more people than he can remember.
const CROWD: &str = "
format: 1
title: Crowd
turns: calendar
calendar: {start: 1900, years: 9, steps: 12}
town: {liking: liking, partners: [wed, parted]}
relations: {liking: {range: [-50, 50]}, wed: {start: false, mutual: true}, parted: {start: false, mutual: true}}
archetypes: {person: {mind: resident, given: Al, family: Moss}}
characters:
  Ada: {mind: resident, relations: {liking: {Bram: -40}, parted: Bram}}
  Bram: {mind: resident, relations: {liking: {Ada: -30}}}
  Cy: {mind: resident, relations: {wed: Ada}}
  Di: {mind: resident}
actions:
  bear: {roles: child, rate: always, when: step == 1, cast: {child: {new: person, parents: [Ada, Di]}}}
  sail: {roles: agent, rate: always, when: [step == 2, agent == Ada], do: agent.present = false, text: <agent> sailed.}
  come: {roles: agent, rate: always, when: step > 2, cast: {agent: {new: person}}, do: 'liking(Bram, agent) = 1'}
";

#[test]
fn someone_who_has_gone_is_liked_as_they_were_then() {
    let run = at(&check(CROWD).unwrap(), 0, 70, &[]);
    let life = run.life(0).unwrap();
    assert_eq!(life.listing.gone, Some((1900, "sail".into())));
    assert_eq!((life.rivals[0].liking, life.rivals[0].returned), (-0.8, Some(-0.6)));
}

#[test]
fn a_tree_tells_a_partner_from_a_former_one_and_a_child_makes_no_couple() {
    let tree = at(&check(CROWD).unwrap(), 0, 1, &[]).life(0).unwrap().family;
    let name = |who: usize| &*tree.people[who].listing.name;
    let couples: Vec<_> = tree.couples.iter().map(|&([a, b], kind)| [name(a), name(b), &tree.partners[kind]]).collect();
    assert_eq!((couples, name(3)), (vec![["Ada", "Cy", "wed"], ["Ada", "Bram", "parted"]], "Di"));
}

#[test]
fn the_population_is_given_for_whole_years() {
    let report = hamlet(200).town(20).unwrap();
    assert_eq!((report.stride, report.curve[3] as usize), (12, hamlet(36).town(20).unwrap().population));
}

#[test]
fn a_formula_after_a_tab_stays_text() {
    let cell = unscripted_engine::workbench::lab::with_cell("1\n", "\t=1+1");
    assert_eq!(cell, "1,'\t=1+1\n");
}
