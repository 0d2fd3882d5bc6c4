//! Runs of the force model that an independent implementation made.

use unscripted_engine::{Table, World};

use crate::{assert_near, check};

fn conforms(yaml: &str, expected: &str) {
    let scenario = check(yaml).unwrap();
    let (table, mut world) = (Table::new(&scenario, &[]).unwrap(), World::new(&scenario, 0));
    let mut rows = expected.lines();
    assert_eq!(table.header().trim_end(), rows.next().unwrap());
    for row in rows {
        let events = world.step_or_pass(&[]).unwrap();
        let found = table.row(&world, &events);
        let (found, row): (Vec<&str>, Vec<&str>) = (found.trim_end().split(',').collect(), row.split(',').collect());
        assert_eq!((&found[..3], found.len()), (&row[..3], row.len()));
        found[3..].iter().zip(&row[3..]).for_each(|(a, b)| assert_near(a.parse().unwrap(), b.parse().unwrap()));
    }
    assert!(world.steps() >= 20);
}

#[test]
fn small() {
    conforms(
        include_str!("../conformance/forces/small.yaml"),
        include_str!("../conformance/forces/small.expected.csv"),
    );
}

#[test]
fn greedy() {
    conforms(
        include_str!("../conformance/forces/greedy.yaml"),
        include_str!("../conformance/forces/greedy.expected.csv"),
    );
}

#[test]
fn table() {
    conforms(
        include_str!("../conformance/forces/table.yaml"),
        include_str!("../conformance/forces/table.expected.csv"),
    );
}
