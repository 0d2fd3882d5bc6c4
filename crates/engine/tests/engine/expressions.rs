use expect_test::expect;

use crate::{after, assert_near, problems};

const STATE: &str = "
attributes: {purse: {range: [0, 100], start: 20}, posture: {one_of: [standing, sitting]}}
relations: {trust: {range: [-10, 10], start: 1}}
world: {out: {range: [-1e15, 1e15]}, lit: {start: true}}
";

/// Its value in step 2, when Bram acts on Ada after she has waved at him.
fn value(expression: &str) -> f64 {
    let actions = format!(
        "actions:
  wave: {{roles: [agent, recipient], tags: greeting, when: step == 1}}
  work: {{roles: [agent, recipient], do: 'world.out = {expression}'}}"
    );
    after(&format!("{STATE}{actions}"), 2).measure("world.out").unwrap()
}

#[test]
fn numbers() {
    let cases = [
        ("1 + 2 * 3 - -1", 8.0),
        ("(1 + 2) * .5", 1.5),
        ("10 - 4 - 3", 3.0),
        ("1 / 0", 0.0),
        ("1e15 * 1e15", 1e15),
        ("min(1, 2) + max(3, 4) + abs(-5)", 10.0),
        ("agent.purse + trust(agent, Cleo) + step", 23.0),
        ("times(greeting) + since(wave, Ada, Bram) + times(wave, Bram)", 2.0),
        ("since(work)", 1e9),
    ];
    cases.into_iter().for_each(|(expression, expected)| assert_near(value(expression), expected));
}

#[test]
fn conditions() {
    let cases = [
        ("0.1 + 0.2 == 0.3", true),
        ("0.1 + 0.2 > 0.3", false),
        ("true or false and false", true),
        ("not 1 > 2 and world.lit", true),
        ("agent.posture != sitting", true),
        ("last.actor == recipient and last.target == agent and last.action == wave", true),
        ("happened(wave, anyone, Bram)", true),
        ("happened(wave, rival(agent))", false),
        ("rival(agent) == nobody and not rival(agent).present", true),
    ];
    for (condition, expected) in cases {
        assert_eq!(value(&format!("if({condition}, 1, 0)")) == 1.0, expected, "{condition}");
    }
}

#[test]
fn effects_apply_in_order_and_are_clamped_after_each() {
    let effects = "[agent.purse += 500, agent.purse -= 30, {when: agent.purse == 70, do: agent.purse *= 0.5}, {chance: 0, do: agent.purse = 0}]";
    let world = after(&format!("{STATE}actions: {{spend: {{roles: [agent], do: {effects}}}}}"), 1);
    assert_near(world.measure("Ada.purse").unwrap(), 35.0);
}

#[test]
fn every_mistake_is_found_in_one_pass_with_its_place_and_fix() {
    let actions = "actions:
  act:
    roles: [agent, recipient]
    when:
      - agent.Enrgy > 0
      - agent.purse
      - agent.posture == siting
      - agnt.purse > 1
      - purse > 1
      - agent.purse = 1
      - 1 < agent.purse < 5
      - trust(agent) > 1
      - 'agent.purse > 1 && world.lit'
      - happened(ac)
    do:
      - agent.purse == 1
      - agent.posture += 1
      - step = 2
      - agent.purse: 5
      - agent.purse += (1
";
    expect![[r#"
        f:8:15: error: no attribute `Enrgy`; did you mean `Energy`?
        f:9:9: error: expected true or false, but `agent.purse` is a number; compare it, as in `agent.purse > 0`
        f:10:26: error: no word `siting`; did you mean `sitting`?
        f:11:9: error: no role, character or word `agnt`; did you mean `agent`?
        f:12:9: error: no role, character or word `purse`; say whose, as in `agent.purse`
        f:13:21: error: expected an operator or the end of the expression, but found `=`; to compare, write `==`
        f:14:9: error: only numbers can be greater or less; to test a range, join two comparisons with `and`
        f:15:20: error: expected a comma, as `trust` takes 1 more, but found `)`
        f:16:26: error: expected an operator or the end of the expression, but found `&`; write `and`
        f:17:18: error: no action or tag `ac`; did you mean `act`?
        f:19:21: error: `==` compares, and changes nothing; write `=`
        f:20:9: error: expected a number, but `agent.posture` is `standing` or `sitting`
        f:21:9: error: `step` cannot be changed; an effect changes an attribute, a relation or part of the world, as in `agent.purse += 1`
        f:22:9: error: an effect uses `=`, `+=` or `-=`, and not a colon; write `agent.purse = …`
        f:23:26: error: the expression stops where `)` should be
    "#]].assert_eq(&problems(&format!("{STATE}{actions}")));
}
