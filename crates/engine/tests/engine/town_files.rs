//! What the checker says about a town.

use expect_test::expect;

use crate::towns::file;
use crate::{check, listed};

fn problems(yaml: &str) -> String {
    check(&file(yaml)).map_or_else(|problems| listed(&problems), |scenario| listed(scenario.warnings()))
}

#[test]
fn mistakes_in_life_events() {
    expect![[r#"
        f:8:26: error: the behaviour `loop` uses itself
        f:10:3: warning: `idle` can never happen; give it a `rate` or an `after`
        f:11:26: error: an action that follows another has no rate of its own
        f:12:32: error: `b` has not been cast yet; roles that `cast` leaves out come first, and then its entries in order
        f:12:46: error: only an action that follows another has a `delay`
        f:12:64: error: `b` has not been cast yet; roles that `cast` leaves out come first, and then its entries in order
        f:12:78: error: no group, relation or archetype `freinds`; use `residents`, `here`, `parents`, `children`, `siblings`, `dwellers`, `staff`, `neighbours` or `person`
        f:13:52: error: no archetype `persn`; did you mean `person`?
        f:13:85: error: `c` is made only once the conditions hold, so they cannot read it
        f:13:100: error: `a.age` cannot be changed; an effect changes an attribute, a relation or part of the world, as in `agent.purse += 1`
        f:14:31: error: `idle` has no `z` to hand on; say under `cast` who holds that role here
        f:14:38: error: no action or tag `nothing`; use `idle`, `both`, `early`, `unborn`, `orphan` or `first`
        f:14:58: error: no role `y`; use `z`
        f:14:92: error: no behaviour `lop`; did you mean `loop`?
        f:15:27: error: `a` is cast first, so it has to be `new`, or `from` the residents or an archetype
        f:15:63: error: `was` names a role in an earlier action; add `after`
        f:15:70: error: an entry of `cast` needs `from`, `is`, `was` or `new`; write it like `{from: here}`
    "#]].assert_eq(&problems(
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
    expect![[r#"
        f:8:19: error: `steps` has to be from 12 to 8760, but this is 4
        f:10:16: error: `wed` has to be a relation that is a number
        f:10:38: error: `inherited_looks` cannot be `nose`; use `skin`, `hair`, `hairstyle`, `beard`, `ears`, `build`, `age`, `hat`, `glasses` or `form`
        f:11:10: error: a curve needs at least one point; write it like `{0: 1, 10: 0.5}`
        f:11:26: error: expected a number, but this is `young`
        f:12:41: error: `wed` has to be a relation that is a number
        f:12:81: error: only a relation with `start: false` can have `mutual`, `tags` or `bonus`
        f:13:29: error: `hours` is two numbers; write them in square brackets, like `[8, 17]`
        f:13:38: error: `days` cannot be `monday`; use `mon`, `tue`, `wed`, `thu`, `fri`, `sat` or `sun`
        f:13:52: error: only an action can use `opening` and `can_own`
        f:15:3: error: what `egg` inherits leads round in a circle
        f:16:3: error: what `hen` inherits leads round in a circle
        f:17:14: error: this range runs backwards; write `[1800, 1900]`
        f:17:35: error: no occupation `coook`; did you mean `cook`?
        f:17:54: error: no activity `darts`
        f:17:69: error: no declared attribute `age`; use `purse` or `A`
        f:18:14: error: a character's `kind` has to be one that has `mind: resident`
    "#]].assert_eq(&problems(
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
  inn: {era: [1900, 1800], owner: coook, activities: darts, start: {age: 3}}
characters: {Ada: {start: {kind: inn}}, Bram: {mind: affect}}
actions: {}",
    ));
}

#[test]
fn a_scene_is_checked_as_a_scenario_of_its_own() {
    expect![[r#"
        f:11:25: error: no proposition `Nose`; did you mean `Noise`?
        f:12:13: error: no entry of the story's `attributes` called `rich`
        f:12:19: error: a scene takes numbers, words and true or false, but this is a character
        f:13:108: error: no attribute `purse`; use `present` or `Noise`
    "#]].assert_eq(&problems(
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
fn behaviours_cannot_swell_a_small_file() {
    let doubling: String = (0..40).map(|n| format!("  b{n}: [{{use: b{0}}}, {{use: b{0}}}]\n", n + 1)).collect();
    let yaml =
        format!("behaviours:\n{doubling}  b40: a.purse += 1\nactions: {{a: {{roles: a, rate: 1, do: {{use: b0}}}}}}");
    assert!(problems(&yaml).contains("MAX_FILE_BYTES"));
}

#[test]
fn a_delay_that_the_steps_are_too_long_for_is_warned_of() {
    let yaml = |steps: u32, delay: &str| {
        problems(&format!(
            "calendar: {{steps: {steps}}}\nactions: {{begin: {{roles: a, rate: 6}}, end: {{roles: a, after: begin, delay: {delay}}}}}"
        ))
    };
    expect![[r#"
        f:9:76: warning: this delay is under 3 steps, at 12 a year, and is rounded to a whole step, so results will depend on `calendar.steps`; give the calendar 300 `steps` or more
        f:9:76: warning: this delay is under 3 steps, at 8760 a year, and is rounded to a whole step, so results will depend on `calendar.steps`; make it longer, or leave it out
    "#]].assert_eq(&(yaml(12, "0.1") + &yaml(8760, "[0, 0.0001]")));
    assert_eq!([yaml(300, "0.1"), yaml(12, "0"), yaml(12, "[0.1, 0.5]")], ["", "", ""]);
}

#[test]
fn a_loop_that_nothing_ends_is_warned_of() {
    let yaml = |more: &str| {
        problems(&format!(
            "actions:\n  echo: {{roles: a, rate: 1}}\n  again: {{roles: a, after: [echo, back]}}\n  back: {{roles: a, after: again{more}}}"
        ))
    };
    let alone = problems("actions: {echo: {roles: a, rate: 1}, again: {roles: a, after: [echo, again]}}");
    expect![[r#"
        f:8:63: warning: `again` sets off itself, with no `delay`, so a step would never end; add a `delay`, or a `chance` or a condition that ends it
        f:10:28: warning: `again` sets off `back`, which sets off `again`, with no `delay`, so a step would never end; add a `delay`, or a `chance` or a condition that ends it
    "#]].assert_eq(&(alone + &yaml("")));
    assert_eq!([yaml(", delay: 1"), yaml(", chance: 0.5"), yaml(", when: a.purse < 9")], ["", "", ""]);
}
