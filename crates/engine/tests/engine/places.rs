//! Ways, objects and facts, and what reaches a player among them.

use expect_test::expect;
use unscripted_engine::workbench::{Run, Shown};
use unscripted_engine::{Input, Scenario, World};

use crate::plot::{ghost, haunt, moves};
use crate::{at, deed, play, problems};

/// After the ghost's moves, in the house with no director.
fn after(yaml: &str, made: &[&str]) -> Run {
    at(&haunt(&["director.kind=none", yaml]), 0, 3 * made.len() as u32, &moves(made))
}

fn perceived(run: &Run) -> Vec<String> {
    run.perceived_lines(0..=run.step()).into_iter().map(|line| line.prose).collect()
}

#[test]
fn a_plan_walks_one_way_at_a_time() {
    let events = play(&haunt(&["director.kind=none", "characters.Innkeeper.start.thirst=9"]), 0, 12, &[]).1;
    let deeds: Vec<String> = events.iter().map(deed).collect();
    assert_eq!(deeds, ["go Innkeeper lobby", "go Innkeeper porch", "drink Innkeeper"]);
}

#[test]
fn a_plan_fetches_an_object_from_where_it_is_believed_to_be() {
    let scenario = haunt(&[
        "director.kind=none",
        "actions.take={roles: agent, with: {thing: object}, only: Sally, do: thing.holder = agent}",
        "characters.Sally.goals.have={succeed: [book.holder == self, self.place == study], importance: {success: 3}}",
    ]);
    let (world, events) = play(&scenario, 0, 30, &[]);
    let deeds: Vec<String> = events.iter().map(deed).collect();
    assert_eq!(deeds, ["go Sally lobby", "take Sally book", "go Sally lounge", "go Sally study"]);
    let last = serde_json::to_string(events.last().unwrap()).unwrap();
    assert!(last.contains(r#"{"path":"book.place","before":"lounge","after":"study"}"#), "{last}");
    assert_eq!(world.measure("knows.Sally.book"), Ok(1.0));
}

#[test]
fn an_input_cannot_reach_what_is_not_at_hand() {
    let refusal = |scenario: &Scenario, made| World::new(scenario, 0).step(&[ghost(1, made)]).unwrap_err().reason;
    let house = haunt(&[]);
    assert_eq!(refusal(&house, "go study"), "Ghost cannot `go`: `study` is out of reach");
    assert_eq!(refusal(&house, "read pen"), "Ghost cannot `read`: `pen` is out of reach");
    assert_eq!(refusal(&house, "go lonuge"), "no place `lonuge`; did you mean `lounge`?");
    assert_eq!(
        refusal(&haunt(&["places.lobby.start.light=dark"]), "read book"),
        "Ghost cannot `read`: `book` is out of reach"
    );
    let bare = Input::action(1, "go", [("agent", "Ghost")]);
    assert_eq!(World::new(&house, 0).step(&[bare]).unwrap_err().reason, "`go` needs something in the role `to`");
}

#[test]
fn entering_a_place_shows_who_and_what_is_in_it() {
    let sight = after("characters.Sally.start.pale=true", &["go lounge"]).sight().unwrap();
    let people: Vec<_> = sight.people.iter().map(|seen| (seen.who, seen.state.clone())).collect();
    let pale = |is| vec![("pale".to_owned(), Shown::Flag(is))];
    assert_eq!(people, [(1, pale(false)), (2, pale(true))]);
    assert_eq!(sight.things.iter().map(|thing| (&*thing.label, thing.holder)).collect::<Vec<_>>(), [("Pen", Some(2))]);
    let rooms: Vec<_> = sight.rooms.iter().map(|room| (room.is_visited, room.light.is_some())).collect();
    assert_eq!(rooms, [(true, true), (false, false), (false, false), (true, true), (false, true)]);
    assert_eq!((sight.here, sight.ways), (3, vec![[0, 1], [0, 3], [1, 2], [3, 4]]));
}

#[test]
fn a_line_teaches_those_in_earshot_and_a_sound_carries_further() {
    let shrieks = "actions.shriek.urge=if(step == 6, 1, 0)";
    let listener = after(shrieks, &["listen lounge", "pass"]);
    assert_eq!(perceived(&listener)[1..], ["“He is gone!” says Sally.", "A shriek."]);
    assert_eq!(listener.sight().unwrap().notebook[0].text, "A guest has gone missing.");

    let next_door = after(shrieks, &["pass", "pass"]);
    assert_eq!(perceived(&next_door), ["A shriek."]);
    let sight = next_door.sight().unwrap();
    assert_eq!((sight.notebook, sight.sound.map(|sound| (sound.from, sound.way))), (vec![], Some((3, Some(3)))));

    let moved_on = after(shrieks, &["listen lounge", "go porch"]);
    assert_eq!(perceived(&moved_on)[1..], ["Ghost goes to the porch."]);
    assert_eq!(moved_on.sight().unwrap().listening, None);
}

#[test]
fn the_players_beliefs_go_stale_and_are_not_put_right_by_an_empty_room() {
    let scenario = haunt(&["director.mode=watch", "characters.Sally.goals.retire.when=step > 6"]);
    let sally = |made: &[&str]| {
        let model = at(&scenario, 0, 3 * made.len() as u32, &moves(made)).plot().unwrap().player;
        (model.people[1].believed.clone(), model.people[1].real.clone().unwrap())
    };
    assert_eq!(sally(&["pass"]), (None, "Lounge".into()));
    assert_eq!(sally(&["go lounge", "go lobby", "pass"]), (Some("Lounge".into()), "Study".into()));
    assert_eq!(sally(&["go lounge", "go lobby", "pass", "go lounge"]), (None, "Study".into()));
}

#[test]
fn mistakes_about_places_objects_and_facts_are_named() {
    let yaml = "
places:
  hall: {ways: [hall, cellr], grid: 3, start: {holder: Ada}}
  cellar: {}
  nowhere: {}
objects:
  hall: {}
  key: {start: {place: cellar, holder: Ada, wieght: 2}}
properties: {light: {start: true}, weight: {range: [0, 9]}, owner: {kind: person}}
actions:
  go: {roles: agent, with: {to: way}, do: [to.holder = agent], teaches: hall, carries: 2}
  ask: {roles: agent, when: ['knows(agent, lit)', 'distance(agent, 3) > 1', key.light == dark]}
  tell: {roles: agent, with: {news: fact}}";
    expect![[r#"
        f:2:17: error: a way leads to another place, not to itself
        f:2:23: error: no place `cellr`; did you mean `cellar`?
        f:2:37: error: `grid` is two numbers; write them in square brackets, like `[8, 17]`
        f:2:48: error: only an object has a `holder`
        f:4:3: error: `nowhere` already names something else, so no place can be called that
        f:6:3: error: `hall` already names something else, so no object can be called that
        f:7:24: error: an object that has a `holder` is wherever they are
        f:7:45: error: no property `wieght`; did you mean `weight`?
        f:8:14: error: `light` is built in; use another name
        f:8:75: error: `kind` cannot be `person`; use `character`, `place`, `object` or `fact`
        f:10:3: error: the action `go` needs `sound`
        f:10:44: error: only an object has a `holder`
        f:10:73: error: expected the word `nothing`, but this is the word `hall`
        f:11:44: error: only a fact, a place or an object can be known; list it under `facts`
        f:11:68: error: expected a place, a character or an object
        f:11:77: error: only a place has a `light`
        f:12:37: error: `with` cannot be `fact`; use `way`, `object`, `place`, `news`, `lie` or `doubted`
    "#]]
    .assert_eq(&problems(yaml));
}
