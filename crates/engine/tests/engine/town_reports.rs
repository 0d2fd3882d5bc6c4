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
