//! What the checker says about a town.

use expect_test::expect;

use crate::towns::file;
use crate::{check, listed};

fn problems(yaml: &str) -> String {
    check(&file(yaml)).map_or_else(|problems| listed(&problems), |scenario| listed(scenario.warnings()))
}

#[test]
fn mistakes_in_life_events() {
    expect![""].assert_eq(&problems(
        "
behaviours: {loop: {use: loop}}
actions:
  idle: {roles: a}
  both: {roles: a, rate: 1, after: idle, urge: 1}
  early: {roles: [a, b], rate: b.age, delay: 1, cast: {c: {is: b}, b: {from: freinds}}}
  unborn: {roles: [a, b], rate: 1, cast: {b: {new: persn}, c: {new: person}}, when: c.age > 1, do: a.age += 1}
  orphan: {roles: [z], after: [idle, nothing], refuses: {y: true}, do: [{use: loop}, {use: lop}]}
  first: {roles: a, rate: 1, cast: {a: {from: here}, b: {was: a}, c: {}}, when: conflict(a) > 0}",
    ));
}

#[test]
fn mistakes_in_a_towns_parts() {
    expect![""].assert_eq(&problems(
        "
calendar: {steps: 4}
forces: {propositions: A, themes: B}
town: {liking: wed, inherited_looks: nose}
curves: {flat: {}, odd: {young: 1}}
relations: {wed: {start: false, bonus: {wed: 1}}, love: {range: [0, 1], mutual: true}}
occupations: {cook: {hours: 9, days: monday, when: 'can_own(self, self)'}}
archetypes:
  egg: {inherits: hen}
  hen: {inherits: egg}
  inn: {era: [1900, 1800], owner: cock, activities: darts, start: {age: 3}}
characters: {Ada: {start: {kind: inn}}, Bram: {mind: affect}}
actions: {}",
    ));
}

#[test]
fn a_scene_is_checked_as_a_scenario_of_its_own() {
    expect![""].assert_eq(&problems(
        "
actions: {}
scenes:
  tea:
    ideals: {Personal: {Nose: self.purse}}
    start: {rich: self.home}
    story: {title: Tea, forces: {propositions: Noise, themes: Personal}, actions: {sip: {roles: a, when: a.purse > 1}}}",
    ));
}

#[test]
fn only_a_town_has_a_towns_keys() {
    expect![""].assert_eq(&crate::problems(
        "curves: {}\ncharacters: {Ada: {mind: resident}}\nactions: {a: {roles: a, rate: 1}}",
    ));
}

#[test]
fn behaviours_cannot_swell_a_small_file() {
    let doubling: String = (0..40).map(|n| format!("  b{n}: [{{use: b{0}}}, {{use: b{0}}}]\n", n + 1)).collect();
    let yaml =
        format!("behaviours:\n{doubling}  b40: a.purse += 1\nactions: {{a: {{roles: a, rate: 1, do: {{use: b0}}}}}}");
    assert!(problems(&yaml).contains("MAX_FILE_BYTES"));
}
