//! A game in charge: reading values, firing happenings, setting moods, pausing and saving.

use serde_json::{Value, json};
use unscripted_engine::workbench::game::Game;
use unscripted_engine::{Input, World};

use crate::scenario;

const STORM: &str = "opening: It is late.
world: {dark: {start: false}, weather: {one_of: [fair, foul]}}
characters:
  Dot: {mind: affect, reactions: [{tags: [blackout], desirability: -4}]}
  Kit: {mind: player}
actions:
  hum: {roles: [agent], urge: 1, cues: {sound: hum, loudness: 0.5}, text: <agent> hums.}
  grope: {roles: [agent], only: Kit, when: world.dark, text: <agent> gropes.}
happenings:
  blackout: {when: not world.dark, do: world.dark = true, cues: {light: 'off'}, text: The lights go out.}";

fn send(game: &mut Game, line: Value) -> Vec<Value> {
    game.answer(if line.is_null() { String::new() } else { line.to_string() }.as_bytes())
        .iter()
        .map(|own| json!(own))
        .collect()
}

/// Each event's text, and the type of any other message.
fn said(game: &mut Game, line: Value) -> Vec<String> {
    send(game, line)
        .iter()
        .map(|own| own.get("text").or(own.get("message")).unwrap_or(&own["type"]).as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_happening_is_told_at_once_and_only_once_and_leaves_the_turn_to_be_taken() {
    let mut game = Game::new(&scenario(STORM), 0, 9);
    assert_eq!(said(&mut game, Value::Null), ["It is late.", "Dot hums."]);
    let [fired, awaiting] = &send(&mut game, json!({"step": 2, "happening": "blackout"}))[..] else { panic!() };
    assert_eq!((&fired["cues"], &awaiting["choices"][1]["label"]), (&json!({"light": "off"}), &json!("Grope")));
    assert_eq!(fired["feelings"], json!([{"who": "Dot", "emotion": "distress", "intensity": 4.0}]));
    assert_eq!(
        said(&mut game, json!({"step": 2, "happening": "blackout"})),
        ["step 2: `blackout` cannot happen: the condition `not world.dark` does not hold"]
    );
    assert_eq!(
        said(&mut game, json!({"step": 2, "happening": "blakout"})),
        ["no happening `blakout`; did you mean `blackout`?"]
    );
    let saved = send(&mut game, json!({"save": true}))[0]["save"].to_string();
    for game in [&mut game, &mut Game::load(&scenario(STORM), &saved, 9).unwrap().0] {
        assert_eq!(said(game, awaiting["choices"][1]["input"].clone()), ["Kit gropes."]);
    }
}

#[test]
fn the_opening_comes_before_a_happening_in_the_first_step() {
    let events = World::new(&scenario(STORM), 0).step_or_pass(&[Input::happening(1, "blackout")]).unwrap();
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| event.text())),
        ["It is late.", "The lights go out.", "Dot hums."]
    );
    assert_eq!(events[2].cues(), Some(&json!({"sound": "hum", "loudness": 0.5})));
}

#[test]
fn get_reads_measures_and_expressions_with_what_has_been_set_for_this_step() {
    let mut game = Game::new(&scenario(STORM), 0, 9);
    send(&mut game, Value::Null);
    assert_eq!(said(&mut game, json!({"step": 2, "set": {"mood.Dot": -6}})), ["awaiting"]);
    let values = json!({"mood.Dot": -6.0, "Dot.present": true, "world.weather": "fair", "times(hum, Dot) + step": 2.0, "last.actor": "Dot"});
    let asked = json!({"get": Vec::from_iter(values.as_object().unwrap().keys())});
    assert_eq!(send(&mut game, asked), [json!({"type": "values", "values": values})]);
    let slips = [
        json!({"get": ["mood.Dto"]}),
        json!({"get": ["1 + Dot.hat"]}),
        json!({"get": "mood.Dot"}),
        json!({"step": 2, "set": {"mood.Dot": 11}}),
        json!({"step": 2, "set": {"mood.Kit": 1}}),
    ];
    expect_test::expect![[r#"
        cannot get `mood.Dto`: no character `Dto`; did you mean `Dot`?
        cannot get `1 + Dot.hat`: no attribute `hat`; use `present` or `Energy`
        a request is {"save": true} or {"get": ["mood.Jo", …]}, on a line of its own
        `mood.Dot` takes a number from -10 to 10, not `11`
        Kit has no `affect` mind, so there is no `mood.Kit`
    "#]]
    .assert_eq(&slips.map(|slip| said(&mut game, slip).concat() + "\n").concat());
    assert!(World::new(&scenario(STORM), 0).get("times(hum)").unwrap_err().contains("it is not counted"));
}

#[test]
fn a_game_that_pauses_waits_before_every_step() {
    let mut game = Game::new(&scenario(STORM), 0, 9);
    game.pauses = true;
    let pause = json!(game.step(&[]).unwrap());
    assert_eq!(
        pause,
        json!([{"type": "awaiting", "step": 1, "who": null, "choices": [{"label": "Go on", "input": {"step": 1}}]}])
    );
    assert_eq!(
        said(&mut game, json!({"step": 1, "happening": "blackout"})),
        ["It is late.", "The lights go out.", "awaiting"]
    );
    assert_eq!(said(&mut game, json!({"step": 1})), ["Dot hums."]);
    assert_eq!(json!(game.step(&[]).unwrap())[0]["who"], "Kit");
}

#[test]
fn events_say_whether_they_reached_whoever_has_been_taken_over() {
    let story = "news: {}\ncharacters: {Ada: {mind: affect}, Bram: {mind: affect}}
actions:\n  scheme: {roles: [agent], only: Ada, urge: 1, news: 0.5, seen: 0}\n  sit: {roles: [agent], only: Bram}";
    let mut game = Game::new(&scenario(story), 0, 9);
    let told = send(&mut game, json!({"step": 1, "control": {"Bram": "person"}}));
    assert_eq!((&told[0]["action"], &told[0]["perceived"]), (&json!("scheme"), &json!("no")), "{told:?}");
}
