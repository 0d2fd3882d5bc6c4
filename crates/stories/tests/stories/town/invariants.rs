//! What has to hold all through a town's history, judged from its events and reports.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use unscripted_engine::workbench::document::Document;
use unscripted_engine::workbench::{Listing, Lookup, Notation, Records, Run};

use super::study::{bundled, grown};

fn listed(run: &Run, places: bool, present: Option<bool>) -> Vec<Listing> {
    run.directory(&Lookup { places, present, count: usize::MAX, ..Lookup::default() }).unwrap().listings
}

fn rows(run: &Run, records: Records) -> Vec<Value> {
    serde_json::from_str(&run.export(records, Notation::Json).unwrap()).unwrap()
}

#[test]
fn whole_histories_keep_the_rules() {
    for (story, seed) in [("town", 10), ("town", 11), ("fantasy", 12)] {
        let run = grown(&bundled(story, &[]), seed);
        the_gone_do_nothing(&run);
        businesses_keep_to_their_eras(&run);
        kin_are_consistent_and_never_lovers(&run);
        nobody_takes_part_in_what_they_refuse(&run);
    }
}

fn the_gone_do_nothing(run: &Run) {
    let everyone = [listed(run, false, None), listed(run, true, None)].concat();
    let gone: BTreeMap<&str, Option<i32>> =
        everyone.iter().map(|one| (&*one.name, one.gone.as_ref().map(|gone| gone.0))).collect();
    assert_eq!(gone.len(), everyone.len(), "names are unique");
    let mut dead = BTreeSet::new();
    for event in run.events(0..=run.step()) {
        for (_, name) in event.roles() {
            assert!(!dead.contains(name) && (gone[name].is_none() || event.year() <= gone[name]), "{event:?}");
        }
        dead.extend(event.roles().take(usize::from(event.action() == "death")).map(|(_, name)| name));
        assert!(event.causes().all(|cause| cause < event.id()));
    }
}

fn businesses_keep_to_their_eras(run: &Run) {
    let pack = Document::parse(unscripted_stories::text("town").unwrap()).unwrap();
    let mut judged = 0;
    for place in listed(run, true, None) {
        let kind = pack.value().get("archetypes").get(&place.kind.replace(' ', "_"));
        if let ([from, to], false) = (kind.get("era").items(), kind.get("inherits").text() == "home") {
            let (from, to): (i32, i32) = (from.text().parse().unwrap(), to.text().parse().unwrap());
            assert!(place.born >= from && place.gone.as_ref().map_or(1978, |gone| gone.0) <= to, "{place:?}");
            judged += 1;
        }
    }
    assert!(judged > 20);
}

fn kin_are_consistent_and_never_lovers(run: &Run) {
    let people: BTreeMap<u64, Value> =
        rows(run, Records::People).into_iter().map(|row| (row["id"].as_u64().unwrap(), row)).collect();
    let by_name: BTreeMap<&str, u64> = people.iter().map(|(&id, row)| (row["name"].as_str().unwrap(), id)).collect();
    let parents =
        |id: &u64| people[id]["parents"].as_array().unwrap().iter().map(|id| id.as_u64().unwrap()).collect::<Vec<_>>();
    let year = |id: &u64, key: &str| people[id][key].as_i64().unwrap_or(9999);
    for (child, parent) in people.keys().flat_map(|child| parents(child).into_iter().map(move |parent| (child, parent)))
    {
        assert!(year(child, "born") - year(&parent, "born") >= 18 && year(&parent, "gone") >= year(child, "born") - 1);
        let tree = run.life(parent as usize).unwrap().family;
        let is_shown =
            tree.descents.iter().any(|&[above, below]| above == 0 && tree.people[below].listing.id as u64 == *child);
        assert!(is_shown || tree.descents.iter().filter(|[above, _]| *above == 0).count() == 12);
    }
    let line = |id: u64| [vec![id], parents(&id), parents(&id).iter().flat_map(parents).collect()].concat();
    let may_love = |a: u64, b: u64, when: i64| {
        line(a).iter().all(|one| !line(b).contains(one)) && when - year(&a, "born").max(year(&b, "born")) >= 18
    };
    for event in run.events(0..=run.step()).filter(|event| event.tags().any(|tag| tag == "romantic")) {
        let pair: Vec<u64> = event.roles().map(|(_, name)| by_name[name]).collect();
        assert!(may_love(pair[0], pair[1], event.year().unwrap().into()), "{event:?}");
    }
    let ties = rows(run, Records::Ties);
    let pairs = |relation: &str| -> BTreeSet<(u64, u64)> {
        let own = ties.iter().filter(|tie| tie["relation"] == relation);
        own.map(|tie| (tie["from_id"].as_u64().unwrap(), tie["to_id"].as_u64().unwrap())).collect()
    };
    assert!(["romance", "spouse", "lover"].into_iter().flat_map(pairs).all(|(a, b)| may_love(a, b, 1978)));
    let wed: Vec<_> =
        pairs("spouse").into_iter().filter(|(a, b)| year(a, "gone").min(year(b, "gone")) == 9999).collect();
    assert!(wed.iter().all(|&(a, b)| wed.contains(&(b, a))) && wed.windows(2).all(|two| two[0].0 != two[1].0));
}

/// The pack has the devout refuse every vice, and nothing changes anyone's faith.
fn nobody_takes_part_in_what_they_refuse(run: &Run) {
    let people = rows(run, Records::People);
    let devout: BTreeSet<_> =
        people.iter().filter(|row| row["faith"].as_f64() > Some(0.6)).filter_map(|row| row["name"].as_str()).collect();
    let vices: Vec<_> = run.events(0..=run.step()).filter(|event| event.tags().any(|tag| tag == "vice")).collect();
    assert!(devout.len() > 50 && vices.len() > 20);
    assert!(vices.iter().all(|event| event.roles().all(|(_, name)| !devout.contains(name))));
}

#[test]
fn everyone_is_in_one_place_and_no_place_is_over_capacity() {
    // Small shops, so that some are full.
    let town = bundled("town", &["archetypes.place.capacity=3"]);
    let (mut run, mut full) = (Run::new(&town, 13, Vec::new()), 0);
    for step in 1..=town.usual_steps() {
        while !run.approach(step).unwrap() {}
        let plots = run.town(1).unwrap().plots;
        assert!(plots.iter().all(|lot| lot.crowd.max(lot.dwellers) <= lot.capacity));
        full += plots.iter().filter(|lot| lot.crowd == lot.capacity).count();
        if step % 120 == 0 {
            let lives: Vec<_> = listed(&run, false, Some(true)).iter().map(|one| run.life(one.id).unwrap()).collect();
            for lot in &plots {
                let is_here = |place: &Option<_>| {
                    place.as_ref().is_some_and(|place: &unscripted_engine::workbench::Named| place.id == lot.id)
                };
                assert_eq!(lives.iter().filter(|life| is_here(&life.at)).count(), lot.crowd);
                assert_eq!(lives.iter().filter(|life| is_here(&life.home)).count(), lot.dwellers);
                assert_eq!(lives.iter().filter(|life| is_here(&life.work)).count(), lot.staff);
            }
        }
    }
    assert!(full > 100);
}
