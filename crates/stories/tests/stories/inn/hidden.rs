//! Properties of whole runs, checked against a record that is kept from the events' changes and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use unscripted_engine::workbench::Run;
use unscripted_engine::{Event, Input, Scenario, World};

use super::study::{PLAYERS, ROUND, inn};
use super::{choose, played_by};

const STARTS: [(&str, &str); 6] = [
    ("Ghost", "bedroom"),
    ("Maud", "kitchen"),
    ("Captain Rudd", "taproom"),
    ("Miss Ives", "parlour"),
    ("Mr Fenn", "library"),
    ("Dr Crane", "taproom"),
];

#[derive(Clone)]
struct Record {
    /// By path, for all that has changed.
    state: BTreeMap<String, String>,
    visited: BTreeSet<String>,
}

impl Record {
    fn new() -> Record {
        let state = STARTS.map(|(who, place)| (format!("{who}.place"), place.to_owned()));
        Record { state: state.into(), visited: [STARTS[0].1.to_owned()].into() }
    }

    fn get(&self, owner: &str, field: &str) -> &str {
        self.state.get(&format!("{owner}.{field}")).map_or("", String::as_str)
    }

    fn add(&mut self, event: &Event) {
        self.state.extend(changes(event).into_iter().map(|[path, _, after]| (path, after)));
        self.visited.insert(self.get("Ghost", "place").to_owned());
    }

    fn is_in_earshot(&self, place: &str) -> bool {
        place == self.get("Ghost", "place") || place == self.get("Ghost", "listening")
    }
}

fn changes(event: &Event) -> Vec<[String; 3]> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let all = serde_json::to_value(event).unwrap()["changes"].take();
    all.as_array().unwrap().iter().map(|change| ["path", "before", "after"].map(|key| text(&change[key]))).collect()
}

fn events(scenario: &Scenario, seed: u64) -> Vec<Event> {
    let mut world = World::new(scenario, seed);
    std::iter::from_fn(|| world.ending().is_none().then(|| world.step_or_pass(&[]).unwrap())).flatten().collect()
}

#[test]
fn no_direction_makes_a_thing_appear_or_vanish_where_the_player_has_looked() {
    // With these, the director is tempted to fetch any clue to anywhere, and to put it in anyone's hand.
    let tempting = |name: &str, kind: &str, field: &str| {
        format!(
            "directions.{name}={{class: knowledge, obtrusiveness: 0, cooldown: 0, with: {{it: object, to: {kind}}}, \
                 when: it.clue == fact, do: [it.{field} = to]}}"
        )
    };
    let mut moved = 0;
    for (player, seed) in PLAYERS.into_iter().flat_map(|player| (0..3).map(move |seed| (player, seed))) {
        let settings = [
            format!("player.policy={player}"),
            "director.mode=blind".into(),
            tempting("drop", "place", "place"),
            tempting("plant", "character", "holder"),
        ];
        let mut record = Record::new();
        for event in events(&inn(&settings), seed) {
            let before = record.clone();
            record.add(&event);
            let is_directed = matches!(event.action(), "direction" | "trigger");
            for [path, from, to] in changes(&event).into_iter().filter(|_| is_directed) {
                let Some(thing) =
                    path.strip_suffix(".place").filter(|thing| STARTS.iter().all(|(who, _)| who != thing))
                else {
                    continue;
                };
                for (then, place) in [(&before, from), (&record, to)] {
                    let is_carried = !matches!(then.get(thing, "holder"), "" | "nobody");
                    let is_seen = if is_carried { then.is_in_earshot(&place) } else { before.visited.contains(&place) };
                    assert!(!is_seen, "{player}, seed {seed}: {event:?}");
                }
                moved += 1;
            }
        }
    }
    assert!(moved >= 30, "only {moved} things were moved");
}

#[test]
fn the_model_of_the_player_depends_only_on_what_they_have_done() {
    for (seed, player) in (0..).zip(PLAYERS) {
        let mut simulated = Run::new(&played_by(player, "predictive"), seed, Vec::new());
        while !simulated.approach(40 * ROUND).unwrap() {}
        let by_hand = (0..40).map(|turn| turn * ROUND + 1).map(|step| {
            let own = simulated.events(step..=step).find(|event| event.roles().next() == Some(("agent", "Ghost")));
            own.map_or(Input::pass(step), |event| Input::action(step, event.action(), event.roles()))
        });
        let mut replayed = Run::new(&inn(&[]), seed, by_hand.collect());
        while !replayed.approach(40 * ROUND).unwrap() {}
        assert!(!simulated.interventions().is_empty());
        assert_eq!(
            (replayed.plot(), replayed.interventions()),
            (simulated.plot(), simulated.interventions()),
            "{player}"
        );
    }
}

#[test]
fn the_model_of_the_player_is_blind_to_what_they_have_not_seen() {
    let model = |seed, settings: &[String]| {
        let mut run = Run::new(&inn(settings), seed, Vec::new());
        for label in ["Examine the brandy glass", "Wait", "Go to the upstairs passage", "Wait", "Go to Number Two"] {
            choose(&mut run, label);
        }
        let model = run.plot().unwrap().player;
        assert!(model.people.iter().all(|person| person.believed.is_none()));
        (model.habits, model.facts, model.visited)
    };
    let elsewhere = ["Dr Crane.place=hall".to_owned(), "objects.ledger.start.place=hall".to_owned()];
    assert_eq!(model(0, &[]), model(1, &elsewhere));
}

#[test]
fn the_players_view_holds_nothing_that_they_have_not_learned() {
    let everything = "characters.Ghost.knows=[poison, gone, forgery, debt, theft, alibi, tray, same_hand, drops, suspect, \
                      murderer, hiding_place, way_down, found]";
    let facts = Run::new(&inn(&[everything.to_owned()]), 0, Vec::new()).sight().unwrap().notebook;
    let names: Vec<&str> = everything.split(['[', ',', ']']).skip(1).map(str::trim).collect();
    for (seed, player) in (0..).zip(PLAYERS) {
        let scenario = played_by(player, "reactive");
        let (mut world, mut run, mut record) =
            (World::new(&scenario, seed), Run::new(&scenario, seed, Vec::new()), Record::new());
        while world.ending().is_none() {
            let events = world.step_or_pass(&[]).unwrap();
            while !run.approach(world.steps()).unwrap() {}
            let (sight, stage) = (run.sight().unwrap(), run.perceived_snapshot());
            let lines = run.perceived_lines(run.step()..=run.step());
            for event in &events {
                let before = record.clone();
                record.add(event);
                let Some((_, actor)) = event.roles().next() else { continue };
                let is_near = [&before, &record].iter().any(|then| then.is_in_earshot(then.get(actor, "place")));
                assert!(is_near || lines.iter().all(|line| line.id != event.id()), "{event:?}");
            }
            let is_here = |&who: &usize| record.get(STARTS[who].0, "place") == record.get("Ghost", "place");
            assert_eq!(stage.on_stage, (0..STARTS.len()).filter(is_here).collect::<Vec<_>>());
            assert!(sight.people.iter().all(|seen| is_here(&seen.who)) && stage.state.is_empty());
            assert_eq!(sight.rooms.iter().filter(|room| room.is_visited).count(), record.visited.len());
            let view = serde_json::to_string(&(sight, stage, lines)).unwrap();
            for (fact, name) in facts.iter().zip(&names) {
                assert_eq!(
                    view.contains(&fact.text),
                    record.get("knows.Ghost", name) == "true",
                    "{name} at {}",
                    run.step()
                );
            }
        }
    }
}
