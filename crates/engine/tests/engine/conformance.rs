//! Runs of the force model, and of the `affect` mind's reactions, that independent implementations made.

use unscripted_engine::{Input, Source, Table, World};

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

/// The rows have a column for the step, and one for each measure.
fn reacts(yaml: &str, inputs: &str, expected: &str) {
    let scenario = check(yaml).unwrap();
    let inputs = Input::read_lines(&Source::new("inputs", inputs), &scenario).unwrap();
    let mut rows = expected.lines().map(|row| row.split(',').skip(1));
    let measures: Vec<&str> = rows.next().unwrap().collect();
    let mut world = World::new(&scenario, 0);
    for row in rows {
        let due: Vec<Input> = inputs.iter().filter(|input| input.step() == world.steps() + 1).cloned().collect();
        world.step_or_pass(&due).unwrap();
        measures
            .iter()
            .zip(row)
            .for_each(|(name, value)| assert_near(world.measure(name).unwrap(), value.parse().unwrap()));
    }
    assert_eq!((world.steps(), measures.len()), (60, 17));
}

#[test]
fn reactions() {
    macro_rules! case {
        ($name:literal) => {
            reacts(
                include_str!(concat!("../conformance/affect/", $name, ".yaml")),
                include_str!(concat!("../conformance/affect/", $name, ".inputs.jsonl")),
                include_str!(concat!("../conformance/affect/", $name, ".expected.csv")),
            )
        };
    }
    case!("first");
    case!("second");
    case!("third");
}
