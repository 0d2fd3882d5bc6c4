//! A world written down. `crates/stories/tests/stories/saves.rs` saves every bundled story at random steps.

use unscripted_engine::workbench::{restore, save};

use crate::{after, scenario};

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

#[test]
fn a_save_names_what_it_holds() {
    let saved = save(&after(&story(PARTS), 2));
    for name in
        [r#"{"$goal":"be_rich"}"#, r#"{"$action":"retire"}"#, r#"{"$is":"bonnet"}"#, r#"{"$who":"Jo"}"#, r#""Hope""#]
    {
        assert!(saved.contains(name), "{name} in {saved}");
    }
}

#[test]
fn a_plan_is_finished_in_a_story_whose_parts_have_been_reordered() {
    let reordered =
        scenario(&story(PARTS.map(|[first, second]| [second, first])).replace("cap, bonnet", "bonnet, cap"));
    let mut world = restore(&reordered, &save(&after(&story(PARTS), 2))).unwrap();
    let rest: Vec<String> = (0..3).map(|_| world.step_or_pass(&[]).unwrap()[0].action().to_owned()).collect();
    assert_eq!((rest, world.measure("Jo.purse")), (["earn", "earn", "retire"].map(String::from).into(), Ok(4.0)));
}

#[test]
fn a_save_that_does_not_fit_is_refused_with_the_cause() {
    let (own, saved) = (scenario(&story(PARTS)), save(&after(&story(PARTS), 2)));
    let refusal = |scenario, saved: &str| restore(scenario, saved).unwrap_err();
    let other = scenario(&story(PARTS).replace("retire", "rest"));
    assert_eq!(refusal(&other, &saved), "this save is of another story, as the two differ in their list of `action`");
    assert_eq!(
        refusal(&own, &saved.replace(r#""save":1"#, r#""save":2"#)),
        "this save is in version 2, and only version 1 is read here"
    );
    assert_eq!(
        refusal(&own, &saved.replace(r#":"be_rich""#, r#":"be_poor""#)),
        "this save has the goal `be_poor`, and the story has none"
    );
    assert!(refusal(&own, &saved[..saved.len() / 2]).starts_with("this save is damaged"));
    assert_eq!(refusal(&own, "[]"), "this is not a save");
}
