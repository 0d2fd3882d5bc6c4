//! A town's mechanisms, each in a few lines.

use unscripted_engine::{Event, Input, Scenario, Source, World};

use crate::{check, deed, listed, play};

const BASE: &str = "format: 1
title: Test
turns: calendar
include:
  - calendar: {start: 1900}
    archetypes: {person: {mind: resident, given: Al, attributes: {purse: {range: [0, 99]}}}}
    characters: {Ada: {mind: resident, start: {age: 30}}, Bram: {mind: resident, start: {age: 40}}}
";

pub fn file(yaml: &str) -> String {
    format!("{BASE}{}", yaml.trim_start())
}

fn town(yaml: &str) -> Scenario {
    check(&file(yaml)).unwrap_or_else(|problems| panic!("{}", listed(&problems)))
}

fn lived(yaml: &str, steps: u32) -> (World, Vec<Event>) {
    play(&town(yaml), 0, steps, &[])
}

fn deeds(yaml: &str, steps: u32) -> Vec<String> {
    lived(yaml, steps).1.iter().map(deed).collect()
}

#[test]
fn a_rate_is_by_the_year_at_any_level_of_detail() {
    for steps in [12, 365, 8760] {
        let yaml = format!(
            "calendar: {{steps: {steps}}}\nactions: {{hum: {{roles: a, rate: 300}}, sigh: {{roles: a, rate: 10 * a.age}}}}"
        );
        let events = lived(&yaml, steps).1;
        let count = |action| events.iter().filter(|event| event.action() == action).count();
        assert!((520..680).contains(&count("hum")) && (610..790).contains(&count("sigh")), "{steps}");
        assert!(events.iter().all(|event| event.year() == Some(1900)));
    }
}

#[test]
fn a_delay_is_the_same_at_any_level_of_detail_and_carries_its_cause() {
    for (steps, due) in [(12, 9), (365, 274), (8760, 6570)] {
        let yaml = format!(
            "calendar: {{steps: {steps}}}\nactions:\n  conceive: {{roles: a, founding: 1}}\n  \
             birth: {{roles: [a, child], after: conceive, delay: 0.75, cast: {{child: {{new: person, parents: a}}}}}}"
        );
        let events = lived(&yaml, steps).1;
        assert_eq!((events[1].step() - events[0].step(), events[1].causes().collect()), (due, vec![0]));
    }
}

#[test]
fn names_are_unique_and_the_given_one_serves_after_the_first_mention() {
    let yaml = "
archetypes: {person: {family: Moss}}
actions: {come: {roles: a, founding: 3, cast: {a: {new: person}}, text: '<a> came, and <a> stayed.'}}";
    let lines: Vec<String> = lived(yaml, 1).1.iter().map(|event| event.text().to_owned()).collect();
    assert_eq!(
        lines,
        ["Al Moss came, and Al stayed.", "Al Moss II came, and Al stayed.", "Al Moss III came, and Al stayed."]
    );
}

#[test]
fn anyone_may_refuse_and_one_who_is_unaware_is_untouched() {
    let yaml = "
archetypes: {monk: {inherits: person, refuses: {vice: true}, unaware: tax}}
characters: {Ada: {start: {kind: person}}, Bram: {start: {kind: monk}}, Cleo: {mind: resident, start: {kind: person}}}
actions:
  bet: {roles: [a, b], tags: vice, rate: always, cast: {b: {from: residents, every: true}}, only: Ada, refuses: {b: step == 2}}
  sulk: {roles: [b], instead_of: bet}
  tax: {roles: a, quiet: true, rate: always, do: a.purse += 1}";
    assert_eq!(deeds(yaml, 2), ["bet Ada Cleo", "sulk Bram", "sulk Bram", "sulk Cleo"]);
    assert_eq!(["Ada.purse", "Bram.purse"].map(|name| lived(yaml, 2).0.measure(name).unwrap()), [2.0, 0.0]);
}

#[test]
fn a_modifier_is_mutual_and_takes_its_bonus_with_it() {
    let yaml = "
relations: {liking: {range: [-50, 50]}, wed: {start: false, mutual: true, tags: close, bonus: {liking: 10}}}
actions:
  part: {roles: [a, b], rate: always, cast: {b: {from: close}}, do: 'wed(a, b) = false'}
  marry: {roles: [a, b], founding: 1, do: 'wed(a, b) = true'}";
    let after = |steps| {
        ["wed.Bram.Ada", "liking.Ada.Bram", "liking.Bram.Ada"].map(|name| lived(yaml, steps).0.measure(name).unwrap())
    };
    assert_eq!((after(1), after(2)), ([1.0, 10.0, 10.0], [0.0; 3]));
}

#[test]
fn first_of_applies_one_branch_and_a_behaviour_is_reused() {
    let yaml = "
behaviours: {pay: {first_of: [{when: a.age > 35, do: a.purse += 10}, {chance: 0, do: a.purse += 50}, a.purse += 1]}}
actions: {earn: {roles: a, rate: always, do: [{use: pay}, {use: pay}]}}";
    assert_eq!(["Ada.purse", "Bram.purse"].map(|name| lived(yaml, 1).0.measure(name).unwrap()), [2.0, 20.0]);
}

#[test]
fn an_extra_is_nobody_only_if_nobody_fits() {
    let yaml = |age| {
        format!(
            "actions: {{alone: {{roles: a, founding: 1, cast: {{b: {{from: residents, when: b.age > {age}}}}}, when: b == nobody}}}}"
        )
    };
    assert_eq!((deeds(&yaml(35), 1).len(), deeds(&yaml(45), 1).len()), (0, 1));
}

#[test]
fn homes_and_posts_fill_up_and_a_closure_empties_them() {
    let yaml = "
archetypes: {mill: {dwelling: true, capacity: 1, era: [1900, 1900], jobs: {hand: 1}}}
occupations: {hand: {}}
measures: {housed: dwellers(Ada.home) + dwellers(Bram.home), paid: level(Ada.job) + level(Bram.job), mills: count(mill)}
actions:
  raise: {roles: p, rate: always, cast: {p: {new: mill}}, when: count(mill) == 0}
  join: {roles: [a, p], rate: always, cast: {p: {from: mill}}, do: [a.home = p, a.work = p, a.job = hand]}
  shut: {roles: p, rate: always, cast: {p: {from: mill}}, when: outdated(p), do: p.present = false}";
    let after = |steps| ["housed", "paid", "mills"].map(|name| lived(yaml, steps).0.measure(name).unwrap());
    assert_eq!((after(11), after(12), after(30)), ([1.0; 3], [0.0; 3], [0.0; 3]));
}

#[test]
fn text_changes_nothing_and_a_clone_has_the_same_future() {
    let scenario = check(crate::HAMLET).unwrap();
    let story = |mut world: World| {
        (0..60).flat_map(|_| world.step_or_pass(&[]).unwrap()).map(|event| deed(&event)).collect::<Vec<_>>()
    };
    let world = play(&scenario, 3, 20, &[]).0;
    assert!(story(world.clone()).len() > 20);
    assert_eq!(story(world.clone().without_text()), story(world));
}

#[test]
fn inputs_set_state() {
    let scenario = town("actions: {hum: {roles: a, rate: always, when: a.purse > 0}}");
    assert_eq!(
        play(&scenario, 0, 2, &[Input::set(2, "Bram.purse", 1.0)]).1.iter().map(deed).collect::<Vec<_>>(),
        ["hum Bram"]
    );
}

#[test]
fn a_town_that_runs_away_is_stopped_by_a_named_limit() {
    let cases = [
        ("actions: {a: {roles: a, rate: 1e15}}", "MAX_STEP_WORK"),
        ("actions: {a: {roles: a, founding: 1}, b: {roles: a, quiet: true, after: [a, b]}}", "MAX_STEP_WORK"),
        ("actions: {a: {roles: a, rate: 50000, cast: {a: {new: person}}}}", "MAX_CHARACTERS"),
        ("actions: {a: {roles: a, quiet: true, rate: 500000}, b: {roles: a, after: a, delay: 99}}", "MAX_PENDING"),
    ];
    for (yaml, limit) in cases {
        let mut world = World::new(&town(yaml), 0).without_text();
        let refusal = (0..12).find_map(|_| world.step(&[]).err()).unwrap();
        assert!(refusal.reason.contains(limit), "{refusal}");
    }
}

#[test]
fn a_loop_that_runs_away_is_named() {
    let yaml = "actions: {echo: {roles: a, founding: 1}, again: {roles: a, after: [echo, again], when: a.age > 1}}";
    let refusal = World::new(&town(yaml), 0).without_text().step_or_pass(&[]).unwrap_err();
    assert!(refusal.reason.starts_with("`again` sets off itself, with no `delay`, and this went on past"), "{refusal}");
}

#[test]
fn an_input_can_set_someone_whom_the_town_made() {
    let story = town(
        "
attributes: {heir: {kind: character}}
relations: {likes: {start: false}}
actions:
  arrive: {roles: a, founding: 1, cast: {a: {new: person}}}
  boast: {roles: [a, b], rate: always, when: [a.purse == 99, 'likes(a, b)', b.heir == a], do: a.present = false}",
    );
    let read = |step: u32, set: &str| {
        Input::read_lines(&Source::new("i", &format!(r#"{{"step": {step}, "set": {{{set}}}}}"#)), &story)
    };
    let inputs = read(2, r#""Al.purse": 99, "likes.Al.Ada": true, "Ada.heir": "Al""#).unwrap();
    let (mut world, events) = play(&story, 0, 2, &inputs);
    assert_eq!(events.iter().map(deed).collect::<Vec<_>>(), ["arrive Al", "boast Al Ada"]);
    let mut refusal = |set| world.step_or_pass(&read(3, set).unwrap()).unwrap_err().reason;
    assert_eq!(refusal(r#""Al.purse": 1"#), "Al is no longer in the town in 1900");
    assert_eq!(refusal(r#""Adda.purse": 1"#), "no person or place in 1900 called `Adda`; did you mean `Ada`?");
    assert!(listed(&read(3, r#""Al.purs": 1"#).unwrap_err()).contains("did you mean `purse`?"));
    assert!(listed(&read(3, r#""Al.purse": 100"#).unwrap_err()).contains("from 0 to 99"));
}

#[test]
fn what_put_someone_in_a_cast_is_a_cause() {
    let yaml = "
relations: {suspects: {start: false}}
actions:
  invent: {roles: [a, b], founding: 1, do: 'suspects(a, b) = true'}
  inherit: {roles: a, founding: 1, do: a.purse = 9}
  accuse: {roles: [a, b], rate: always, cast: {b: {from: suspects}}}
  beg: {roles: [a, b], rate: always, cast: {b: {from: residents, when: b.purse > 0}}}";
    let events = lived(yaml, 1).1;
    let causes: Vec<_> = events.iter().map(|event| (event.action(), event.causes().collect::<Vec<_>>())).collect();
    assert_eq!(causes, [("invent", vec![]), ("inherit", vec![]), ("accuse", vec![0]), ("beg", vec![1])]);
}
