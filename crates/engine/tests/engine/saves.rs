//! A world written down. `crates/stories/tests/stories/saves.rs` saves every bundled story at random steps.

use expect_test::expect;
use serde_json::{Value, json};
use unscripted_engine::workbench::Run;
use unscripted_engine::{Input, World};

use crate::{after, deed, go, play, scenario};

const PARTS: [[&str; 2]; 3] = [
    ["purse: {range: [0, 99]}", "hat: {one_of: [cap, bonnet]}"],
    ["rich: {start: false}", "idol: {kind: character}"],
    [
        "earn: {roles: agent, do: [agent.purse += 1, agent.hat = bonnet, world.idol = agent]}",
        "retire: {roles: agent, when: agent.purse > 3, do: world.rich = true}",
    ],
];

fn story([attributes, world, actions]: [[&str; 2]; 3]) -> String {
    let characters = "{Jo: {mind: affect, goals: {be_rich: {succeed: world.rich, importance: {success: 5}}}}}";
    let [attributes, world, actions] = [attributes, world, actions].map(|entries| entries.join(", "));
    format!("characters: {characters}\nattributes: {{{attributes}}}\nworld: {{{world}}}\nactions: {{{actions}}}")
}

/// The first story is saved after some steps, and loaded in the second. The losses have a line each.
fn patched(old: &str, steps: u32, new: &str) -> (World, String) {
    let (world, losses) = World::load(&scenario(new), &after(old, steps).save()).unwrap();
    (world, losses.iter().map(|loss| format!("{loss}\n")).collect())
}

fn next(world: &mut World, steps: u32) -> Vec<String> {
    (0..steps).flat_map(|_| world.step_or_pass(&[]).unwrap()).map(|event| deed(&event)).collect()
}

#[test]
fn a_save_names_what_it_holds() {
    let saved = after(&story(PARTS), 2).save();
    for name in [
        r#"{"$goal":["be_rich"]}"#,
        r#"{"$action":"retire"}"#,
        r#"{"$word":"bonnet"}"#,
        r#"{"$character":"Jo"}"#,
        r#""Hope""#,
    ] {
        assert!(saved.contains(name), "{name} in {saved}");
    }
}

#[test]
fn a_plan_is_made_again_and_finished_in_a_story_whose_parts_have_been_reordered() {
    let reordered = story(PARTS.map(|[first, second]| [second, first])).replace("cap, bonnet", "bonnet, cap");
    let (mut world, losses) = patched(&story(PARTS), 2, &reordered);
    assert_eq!(losses, "the story has been edited, so every plan will be made again\n");
    assert_eq!([world.get("Jo.hat"), world.get("world.idol")], [Ok(json!("bonnet")), Ok(json!("Jo"))]);
    assert_eq!(next(&mut world, 3), ["earn Jo", "earn Jo", "retire Jo"]);
    assert_eq!(world.measure("Jo.purse"), Ok(4.0));
}

#[test]
fn rewording_loses_nothing() {
    let reworded = story(PARTS).replace("roles: agent,", "roles: agent, text: [A., B.],");
    assert_eq!(patched(&reworded, 2, &reworded.replace("[A., B.]", "[C., D., E.]")).1, "");
}

const SHOP: &str = "attributes: {purse: {range: [0, 99], start: 1}, hat: {one_of: [cap, bonnet]}, tired: {start: false}}
relations: {owes: {range: [0, 9]}}
world: {idol: {kind: character}}
characters:
  Ada: {mind: forces, ideals: {Personal: {Energy: 1}}}
  Bram: {mind: forces, ideals: {Personal: {Energy: 1}}}
  Cleo: {mind: forces}
actions:
  rob:
    roles: [agent, other]
    only: [Ada, Cleo]
    when: other == Bram
    urge: 9
    do: ['agent.purse += 10', 'owes(agent, other) += 1', other.Energy -= 0.1, agent.hat = bonnet, agent.tired = true, world.idol = agent]
measures: {thefts: 'times(rob, Ada)'}";

#[test]
fn what_is_new_starts_as_written_and_what_is_gone_is_dropped_and_reported() {
    let edited = SHOP
        .replace("  Cleo: {mind: forces}", "")
        .replace("[Ada, Cleo]", "Ada")
        .replace("characters:", "characters:\n  Dev: {mind: forces, start: {purse: 7}, hostility: {Ada: 0.5}}")
        .replace("Energy: 1}}}\n  Bram", "Energy: 1}}, start: {luck: 3}}\n  Bram")
        .replace("[0, 99], start: 1}", "[0, 8], start: 1}, luck: {range: [0, 5]}")
        .replace("bonnet", "beret")
        .replace("tired: {start: false}", "tired: {range: [0, 1]}")
        .replace("tired = true", "tired = 1");
    let (before, (mut world, losses)) = (after(SHOP, 3), patched(SHOP, 3, &edited));
    expect![[r#"
        the attribute `tired` is no longer of the same kind, so what the save had of it is dropped
        the character `Cleo` is gone, so what the save had of it is dropped
        the word `bonnet` is gone, so what the save had of it is dropped
        `Ada.purse` can no longer have the value that it had
    "#]]
    .assert_eq(&losses);
    let values =
        ["Dev.purse", "Ada.luck", "Ada.purse", "Ada.hat", "Ada.tired", "owes.Ada.Bram", "world.idol", "thefts"];
    assert_eq!(
        json!(values.map(|name| world.get(name).unwrap())),
        json!([7.0, 3.0, 8.0, "cap", 0.0, 1.0, "nobody", 1.0])
    );
    assert!(before.measure("hostility.Bram.Ada").unwrap() > 0.0);
    assert_eq!(world.measure("hostility.Bram.Ada"), before.measure("hostility.Bram.Ada"));
    crate::assert_near(world.measure("hostility.Dev.Ada").unwrap(), 0.5);
    assert_eq!((world.steps(), next(&mut world, 2)), (3, vec!["rob Ada Bram".to_owned()]));
}

#[test]
fn renamed_carries_things_over_through_several_names() {
    let edited = SHOP.replace("Ada", "Zoë").replace("purse", "coins").replace("rob", "mug").replace("bonnet", "beret");
    let renamed = "title: Shop\nrenamed: {Test: Shop, Ada: Ade, Ade: Zoë, purse: coins, rob: mug, bonnet: beret}";
    let (world, losses) = patched(SHOP, 3, &format!("{edited}\n{renamed}"));
    let values = ["Zoë.coins", "Zoë.hat", "thefts", "hostility(Bram, Zoë) > 0"];
    assert_eq!((json!(values.map(|name| world.get(name).unwrap())), &*losses), (json!([11.0, "beret", 1.0, true]), ""));
}

#[test]
fn a_belief_outlasts_a_change_in_the_cast_and_in_the_actions_that_are_news() {
    let story = "news: {}\ncharacters: {Ada: {mind: affect}, Bram: {mind: affect}, Cleo: {mind: affect}}
actions:\n  steal: {roles: [agent, victim], only: Ada, when: victim == Cleo, urge: 1, once: true, news: 0.8}";
    let edited = story.replace("{Ada:", "{Abe: {mind: affect}, Ann: {mind: affect}, Ada:")
        + "\n  beg: {roles: [agent], news: 0.5}";
    let (world, _) = patched(story, 1, &edited);
    let asked = ["Bram, steal, Ada, Cleo", "Bram, steal, Abe, Ada", "Abe, steal, Ada, Cleo"];
    assert_eq!(asked.map(|claim| world.get(&format!("believes({claim})")).unwrap()), [1.0, 0.0, 0.0]);
}

#[test]
fn a_save_that_does_not_fit_is_refused_with_the_cause() {
    let (own, saved) = (scenario(&story(PARTS)), after(&story(PARTS), 2).save());
    let other = scenario(&format!("title: Shop\n{SHOP}"));
    let said = [
        (&other, saved.clone()),
        (&own, saved.replace(r#""unscripted_save":1"#, r#""unscripted_save":2"#)),
        (&own, saved.replace("bonnet", "cap")),
        (&own, saved.replace(r#""step":2"#, r#""step":3"#)),
        (&own, saved[..20].to_owned()),
        (&own, "[]".to_owned()),
        (&own, String::new()),
    ];
    expect![[r#"
        this save is of another story: it was made in “Test”, which has too little in common with “Shop”; if that is this story, list its old names under `renamed`
        this save is in version 2, so it was made by a newer version of Unscripted
        this save is damaged: it does not match its checksum
        this save is damaged: it does not match its checksum
        this save is damaged: EOF while parsing an object at line 1 column 20
        this is not a save, as it has no `unscripted_save`
        this is not a save: EOF while parsing a value at line 1 column 0
    "#]]
        .assert_eq(&said.map(|(scenario, saved)| World::load(scenario, &saved).unwrap_err() + "\n").concat());
}

#[test]
fn a_save_survives_being_written_again_by_another_program() {
    fn respelt(json: Value) -> Value {
        match json {
            Value::Object(entries) => entries.into_iter().rev().map(|(key, value)| (key, respelt(value))).collect(),
            Value::Array(items) => items.into_iter().map(respelt).collect(),
            Value::Number(number) => {
                number.as_f64().map(|own| if own.fract() == 0.0 { json!(own as i64) } else { json!(own) }).unwrap()
            }
            other => other,
        }
    }
    let own = scenario(&story(PARTS));
    let saved = play(&own, u64::MAX - 1, 2, &[]).0.save();
    let again = serde_json::to_string_pretty(&respelt(serde_json::from_str(&saved).unwrap())).unwrap();
    assert_eq!(World::load(&own, &again).unwrap().0.save(), saved);
}

#[test]
fn a_save_does_not_grow_with_the_steps() {
    let [early, late] = [100, 10_000].map(|steps| after(SHOP, steps).save().len());
    assert!(late < early + early / 10, "{early} and {late}");
}

#[test]
fn a_run_that_goes_on_from_a_save_stops_there_on_the_way_back() {
    let (own, inputs) = (scenario(SHOP), vec![Input::pass(2), Input::pass(43)]);
    let (world, events) = (play(&own, 0, 40, &inputs).0, play(&own, 0, 70, &inputs).1);
    let mut run = Run::from_world(World::load(&own, &world.save()).unwrap().0, inputs);
    go(&mut run, 70);
    assert_eq!(
        format!("{:?}", Vec::from_iter(run.events(41..=70).map(deed))),
        format!("{:?}", Vec::from_iter(events.iter().filter(|event| event.step() > 40).map(deed)))
    );
    assert_eq!((run.undo(), run.undo()), (Some(42), None));
    go(&mut run, 3);
    assert_eq!((run.step(), run.lines(1..=40)), (40, Vec::new()));
}
