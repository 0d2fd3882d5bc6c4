//! "Does it still hold?"

use unscripted_engine::workbench::asking::Testing;
use unscripted_engine::workbench::document::{Document, Renaming, rename};
use unscripted_engine::workbench::{Sort, Symbol, tests_of, words};
use unscripted_engine::{Scenario, Source};

use super::{asker, out_of_order};
use crate::{file, play, problems, scenario};

const COIN: &str = "world: {heads: {range: [0, 9]}}
attributes: {luck: {range: [0, 1], start: 0.5}}
actions:
  toss: {roles: [agent], do: {chance: agent.luck, do: world.heads += 1}, text: <agent> tosses.}
  cheat: {roles: [agent], when: world.heads == 1, urge: -9, do: world.heads = 3}
endings: {won: {text: End., when: world.heads >= 3}, lost: {text: End., when: step >= 5}}
patterns: {twice: {events: [{action: toss, roles: {agent: a}}, {action: toss, roles: {agent: a}}], when: world.heads == 0}}
";

fn said(testing: Testing) -> String {
    let verdicts = testing.verdicts.unwrap();
    verdicts
        .iter()
        .map(|own| {
            format!(
                "{} {}: {}\n",
                if own.has_passed() { "ok" } else { "FAIL" },
                own.test.name,
                words::asking::verdict(own)
            )
        })
        .collect()
}

const TESTS: &str = "tests:
  can win: {sometimes: {ending: won}}
  about half win: {seeds: 0..399, share: {ending: won, at_least: 0.42, at_most: 0.58}}
  nobody wins: {seeds: 0..19, never: {ending: won}}
  everybody wins: {seeds: 0..19, always: {ending: won}}
  the lucky win: {seeds: 0..19, set: {Ada.luck: 1, Bram.luck: 1, Cleo.luck: 1}, always: {ending: won}}
  most win: {seeds: 0..19, share: {ending: won, at_least: 0.9}}
  few win: {seeds: 0..19, share: {ending: won, at_most: 0.1}}
  not in two: {seeds: 0..19, steps: 2, never: {ending: won}}
  someone cheats: {seeds: 0..19, sometimes: {until: happened(cheat)}}
  a cheat always wins: {seeds: 0..19, inputs: [{step: 2, action: cheat, roles: {agent: Bram}}], always: {ending: won}}
  a pattern is judged at the end: {seeds: 0..99, share: {pattern: twice, at_least: 0.01, at_most: 0.05}}
  a slip: {set: {Ada.luck: 7}, never: {ending: won}}
  endless: {seeds: 0, set: {endings.lost.when: false, attributes.luck.start: 0}, never: {ending: won}}
";

#[test]
fn each_kind_of_test_counts_runs_and_a_run_that_cannot_be_told_is_no_pass() {
    let yaml = format!("{COIN}{TESTS}");
    let alone = said(asker(&yaml, 0, &[]).carry_out(Testing::default()));
    expect_test::expect![[r#"
        ok can win: The ending `won` comes in seed 1.
        ok about half win: The ending `won` comes in 198 of 400 runs.
        FAIL nobody wins: The ending `won` comes in 12 of 20 runs. The soonest is seed 2, at step 3.
        FAIL everybody wins: The ending `won` comes in 12 of 20 runs. The shortest run without it is seed 0, which stops at step 5.
        ok the lucky win: The ending `won` comes in 20 of 20 runs.
        FAIL most win: The ending `won` comes in 12 of 20 runs, which is under 90%. The shortest run without it is seed 0, which stops at step 5.
        FAIL few win: The ending `won` comes in 12 of 20 runs, which is over 10%. The soonest is seed 2, at step 3.
        ok not in two: The ending `won` comes in 0 of 20 runs.
        FAIL someone cheats: `happened(cheat)` comes true in 0 of 20 runs. The shortest run without it is seed 2, which stops at step 3.
        FAIL a cheat always wins: Seed 0 cannot be told: step 2: Bram cannot `cheat`: the condition `world.heads == 1` does not hold.
        ok a pattern is judged at the end: The pattern `twice` is found in 3 of 100 runs.
        FAIL a slip: Seed 0 cannot be told: `luck` has to be from 0 to 1, but this is 7.
        ok endless: The ending `won` comes in 0 of 1 run. 1 was stopped with no ending, so nothing is known of what comes later.
    "#]].assert_eq(&alone);
    assert_eq!(said(out_of_order(&mut asker(&yaml, 0, &[]), Testing::default(), 6)), alone);
}

#[test]
fn a_counter_example_is_the_shortest_and_replays() {
    let yaml = format!("{COIN}tests: {{none: {{seeds: 3..40, never: {{until: world.heads >= 2}}}}}}");
    let verdicts = asker(&yaml, 0, &[]).carry_out(Testing::default()).verdicts.unwrap();
    let has_two =
        |&(step, seed): &(u32, u64)| play(&scenario(&yaml), seed, step, &[]).0.measure("world.heads").unwrap() >= 2.0;
    let first = (1..5).flat_map(|step| (3..=40).map(move |seed| (step, seed))).find(has_two);
    assert!(first.is_some() && verdicts[0].counter_example() == first);
}

#[test]
fn a_step_past_the_limit_on_work_fails_the_test() {
    let yaml = "actions: {echo: {roles: [agent]}, again: {roles: [agent], when: step > 0, after: [echo, again]}}";
    let testing = asker(&format!("{yaml}\ntests: {{t: {{seeds: 0, never: {{until: step > 999}}}}}}"), 0, &[])
        .carry_out(Testing::default());
    assert_eq!(testing.fault, None);
    let said = said(testing);
    assert!(said.starts_with("FAIL t: Seed 0 cannot be told") && said.contains("MAX_STEP_WORK"), "{said}");
}

#[test]
fn slips_in_a_test_are_placed_and_named() {
    let tests = "tests:
  a: {sometimes: {ending: wno}}
  b: {sometimes: {ending: won}, never: {ending: won}}
  c: {share: {ending: won}}
  d: {share: {ending: won, at_least: 0.6, at_most: 0.4}}
  e: {seeds: 9..2, always: {}}
  f: {seeds: 0..5000000, always: {until: world.head > 1}}
";
    expect_test::expect![[r#"
        f:9:27: error: no ending `wno`; did you mean `won`?
        f:10:3: error: this needs exactly one of `always`, `never`, `sometimes` or `share`
        f:11:14: error: `share` needs `at_least`, `at_most` or both
        f:12:14: error: `at_least` is more than `at_most`, so the test could never pass
        f:13:14: error: `seeds` is one seed, or the first and the last as in `0..99`, but this is `9..2`
        f:13:28: error: this needs exactly one of `ending`, `pattern` or `until`
        f:14:14: error: there are more seeds than the limit of 1000000 (MAX_TEST_SEEDS)
        f:14:48: error: no entry of `world` `head`; did you mean `heads`?
    "#]]
    .assert_eq(&problems(&format!("{COIN}{tests}")));
}

#[test]
fn tests_change_nothing_in_a_run_and_are_not_included_or_in_the_way_of_a_setting() {
    let tested = format!("{COIN}{TESTS}");
    let told = |yaml: &str| format!("{:?}", play(&scenario(yaml), 4, 5, &[]).1);
    assert_eq!(told(&tested), told(COIN));
    let includer = Source::new("", "include: coin").with_packs(|name| Some(Source::new(name, &file(&tested))));
    assert_eq!(tests_of(&Scenario::check(&includer, &[]).unwrap()), []);
    assert!(Scenario::check(&Source::new("", &file(&tested)), &["endings={}".parse().unwrap()]).is_ok());
}

#[test]
fn a_rename_reaches_a_tests_outcome_settings_and_inputs() {
    let mut document = Document::parse(&file(&format!("{COIN}{TESTS}"))).unwrap();
    let before = said(asker(document.text(), 0, &[]).carry_out(Testing::default()));
    for (sort, old, new) in [
        (Sort::Ending, "won", "gained"),
        (Sort::Ending, "lost", "missed"),
        (Sort::Character, "Bram", "Bo"),
        (Sort::Action, "cheat", "fiddle"),
        (Sort::Pattern, "twice", "again"),
    ] {
        let renaming = Renaming { symbol: Symbol { sort, name: old.into() }, name: new.into(), in_prose: false };
        document = rename(&document, &renaming, &|_| None).unwrap();
    }
    assert!(!document.text().contains("Bram") && !document.text().contains("action: cheat"));
    let after = said(asker(document.text(), 0, &[]).carry_out(Testing::default()));
    let passed = |said: &str| Vec::from_iter(said.lines().map(|line| line.starts_with("ok ")));
    assert_eq!(passed(&after), passed(&before), "{after}");
}
