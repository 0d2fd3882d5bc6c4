use expect_test::expect;
use unscripted_engine::{Input, Scenario, Source, Step, Table, World};

use crate::{assert_near, deed, file, listed, play, scenario};

const TAVERN: &str = "
attributes: {purse: {range: [0, 100], start: 20}}
actions:
  wait: {roles: agent}
  pay: {roles: [agent, recipient], tags: kind, when: agent.purse >= 10, do: [agent.purse -= 10], say: Here.}
";
const PLAYER: &str = "characters: {You: {mind: player}, Bram: {mind: forces}}";

fn read(lines: &str, scenario: &Scenario) -> Result<Vec<Input>, String> {
    Input::read_lines(&Source::new("i", lines), scenario).map_err(|problems| listed(&problems))
}

#[test]
fn an_action_uses_up_the_turn_whoever_had_it() {
    let tavern = scenario(TAVERN);
    let inputs =
        read(r#"{"step": 1, "action": "pay", "roles": {"recipient": "Ada", "agent": "Cleo"}}"#, &tavern).unwrap();
    let events = play(&tavern, 0, 2, &inputs).1;
    assert_eq!(events.iter().map(deed).collect::<Vec<_>>(), ["pay Cleo Ada", "wait Bram"]);
    expect![[r#"{"id":0,"step":1,"action":"pay","roles":{"agent":"Cleo","recipient":"Ada"},"picks":{},"tags":["kind"],"text":"“Here,” Cleo tells Ada.","narration":"","say":"Here.","causes":[],"changes":[{"path":"Cleo.purse","before":20.0,"after":10.0}],"lines":["pay-96bd5c17"]}"#]].assert_eq(&serde_json::to_string(&events[0]).unwrap());
}

#[test]
fn a_refused_input_leaves_the_world_as_it_was() {
    let mut world = World::new(&scenario(TAVERN), 0);
    let inputs = [Input::set(1, "Ada.purse", 5.0), Input::action(1, "pay", [("agent", "Ada"), ("recipient", "Bram")])];
    let refusal = world.step(&inputs).unwrap_err();
    assert_eq!(refusal.to_string(), "step 1: Ada cannot `pay`: the condition `agent.purse >= 10` does not hold");
    assert_eq!((world.steps(), world.measure("Ada.purse")), (0, Ok(20.0)));
}

#[test]
fn friction_can_change_during_a_run() {
    let grudge = scenario("characters: {Ada: {mind: forces, hostility: {Bram: 1}}, Bram: {mind: forces}}");
    let (world, _) = play(&grudge, 0, 2, &[Input::set(2, "forces.friction", 0.5)]);
    assert_near(world.measure("hostility.Ada.Bram").unwrap(), 0.95 * 0.5);
}

#[test]
fn a_player_is_awaited_or_passes_or_is_played_by_a_policy() {
    let mut world = World::new(&scenario(PLAYER), 0);
    assert!(matches!(world.step(&[]), Ok(Step::Awaiting(name)) if name == "You"));
    assert_eq!(world.steps(), 0);
    assert!(world.step_or_pass(&[]).unwrap().is_empty());
    let played = Scenario::check(&Source::new("f", &file(PLAYER)), &["player.policy=random".parse().unwrap()]).unwrap();
    assert_eq!(deed(&play(&played, 0, 1, &[]).1[0]), "wait You");
}

#[test]
fn anyone_can_be_taken_over_and_given_back() {
    let tavern = scenario(TAVERN);
    let lines = "{\"step\": 1, \"control\": {\"Ada\": \"person\"}}\n{\"step\": 4, \"control\": {\"Ada\": \"own\"}}";
    let events = play(&tavern, 0, 4, &read(lines, &tavern).unwrap()).1;
    assert_eq!(events.iter().map(deed).collect::<Vec<_>>(), ["wait Bram", "wait Cleo", "wait Ada"]);
}

#[test]
fn one_changed_step_leaves_the_later_turns_as_they_were() {
    let tavern = scenario(&format!("turns: random{TAVERN}"));
    let actors = |inputs: &[Input]| {
        play(&tavern, 3, 40, inputs).1.iter().filter(|event| event.step() > 5).map(deed).collect::<Vec<_>>()
    };
    assert_eq!(actors(&[]), actors(&[Input::pass(5)]));
}

#[test]
fn every_bad_line_is_reported() {
    let lines = r#"{"step": 1, "action": "pey"}
{"step": 2, "action": "pay", "roles": {"agent": "Ada"}}
{"step": 3, "set": {"Ada.purse": 500}}
{"step": 4, "set": {"forces.frction": 0.1}}
{"step": 0, "pass": true}
{"stpe": 5}
{“step”: 6}
{"step": 7, "pass": true}
{"step": 7, "action": "wait", "roles": {"agent": "Ada"}}
{"step": 8, "set": {"Ada.purse": 1, "Ada.purse": 2}}"#;
    expect![[r#"
        i:1:1: error: no action `pey`; did you mean `pay`?
        i:2:1: error: `pay` needs someone in the role `recipient`
        i:3:1: error: `Ada.purse` takes a number from 0 to 100, not `500`
        i:4:1: error: no live setting called `frction`; did you mean `friction`?
        i:5:1: error: steps count from 1
        i:6:7: error: this is not an input: unknown key `stpe`, expected one of `step`, `action`, `roles`, `set`, `control`, `pass`, `advice`, `visit`, `happening`
        i:7:2: error: this is not an input: key must be a string; JSON needs straight quotes, and these are curly
        i:9:1: error: step 7 has one turn, and more than one input takes it
        i:10:51: error: this is not an input: duplicate key `Ada.purse`
    "#]].assert_eq(&read(lines, &scenario(TAVERN)).unwrap_err());
}

#[test]
fn settings_replace_and_add_keys() {
    let settings =
        ["Bram.purse=7", "characters.Ada.ideals={Personal: {Energy: 1}}"].map(|setting| setting.parse().unwrap());
    let world = World::new(&Scenario::check(&Source::new("f", &file(TAVERN)), &settings).unwrap(), 0);
    assert_eq!((world.measure("Bram.purse"), world.measure("conflict.Ada")), (Ok(7.0), Ok(0.5)));
}

#[test]
fn a_table_keeps_names_as_text() {
    let odd = scenario(
        "characters: {'=Sum(1)': {mind: forces}, 'Aunt May': {mind: forces}}\nactions: {'-go': {roles: [a, b]}}",
    );
    let (table, (world, events)) = (Table::new(&odd, &[]).unwrap(), play(&odd, 0, 1, &[]));
    assert_eq!(table.header(), "step,action,holders,conflict.=Sum(1),conflict.Aunt May\n");
    assert_eq!(table.row(&world, &events), "1,'-go,\"'=Sum(1) \"\"Aunt May\"\"\",0.000000000,0.000000000\n");
}

#[test]
fn an_input_may_come_from_a_table() {
    let tavern = scenario(TAVERN);
    let lines = r#"{"step": 1.0, "action": null, "roles": null, "set": {"Ada.purse": 5}, "pass": null}
{"step": "2", "set": null, "pass": true}"#;
    assert_eq!(read(lines, &tavern).unwrap(), [Input::set(1, "Ada.purse", 5.0), Input::pass(2)]);
    for step in ["1.5", "-1", "4294967296", "\"one\"", "null"] {
        let refusal = read(&format!(r#"{{"step": {step}, "pass": true}}"#), &tavern).unwrap_err();
        assert!(refusal.contains(&format!("{step}, expected a whole number")), "{refusal}");
    }
}
