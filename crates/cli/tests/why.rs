//! The commands that say why something happened, or why it did not.

use std::process::Command;

const DOOR: &str = "format: 1
title: Door
turns: round_robin
world: {open: {start: false}, out: {start: false}, oiled: {start: false}}
characters:
  Ada: {mind: affect, goals: {leave: {label: getting out, succeed: world.out, importance: {success: 5}}}}
  Bram: {mind: affect}
actions:
  oil: {roles: [agent], only: Bram, do: world.oiled = true, text: <agent> oils the lock.}
  unlock: {roles: [agent], when: world.oiled, do: world.open = true, text: <agent> unlocks the door.}
  leave: {roles: [agent], when: world.open, do: world.out = true, text: <agent> leaves.}
endings:
  gone: {when: world.out, text: The room is quiet.}
";
const OILED: &str = "--set world.oiled=true";

/// Runs it beside `door.yaml` and `oil.jsonl`, and gives its status, output and errors.
fn run(arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("door.yaml"), DOOR).unwrap();
    std::fs::write(folder.path().join("oil.jsonl"), r#"{"step": 2, "action": "oil", "roles": {"agent": "Bram"}}"#)
        .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_unscripted"));
    let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), printed, said)
}

fn output(arguments: &str) -> String {
    let (status, printed, said) = run(arguments);
    assert_eq!((status, said.as_str()), (0, ""));
    printed
}

fn misuse(arguments: &str) -> String {
    let (status, printed, said) = run(arguments);
    assert_eq!((status, printed.as_str()), (2, ""));
    said
}

#[test]
fn why_gives_the_line_and_the_reason_and_then_more() {
    let reason = "Ada unlocks the door.\n\nAda is set on getting out, and this is the next step.\n";
    assert_eq!(output(&format!("why door.yaml --step 1 {OILED}")), reason);
    let more = "The plan is: Unlock and then Leave. The plan seems sure to work, and Ada is hopeful.\n";
    assert_eq!(output(&format!("why door.yaml --step 1 {OILED} --more")), format!("{reason}{more}"));
    assert!(output(&format!("why door.yaml --step 3 {OILED}")).ends_with("because Ada chose “Leave” (step 3).\n"));
    assert!(output("why door.yaml --step 1").contains("Ada could see no way of getting out, and gave it up."));
    assert!(output("why door.yaml --step 2 --inputs oil.jsonl").ends_with("You chose this for Bram.\n"));
    let past = misuse(&format!("why door.yaml --step 4 {OILED}"));
    assert_eq!(past, "error: there is no step 4, as this run ends at step 3\n");
}

#[test]
fn why_not_answers_for_each_thing_of_that_name() {
    let expected = "\
Ada could find no plan for the goal `leave`, and gave it up at step 1.
The planner could not meet `world.out`.
`leave` would bring that about, but it needs `world.open`.
`unlock` would bring that about, but it needs `world.oiled`.
`oil` would bring that about, but it is for someone else to do, and Ada has no `counts_on` for it.
It was open to Bram on 4 turns, but no feeling, plan or `urge` called for it.

`leave` did not happen in 8 steps.
It needs `world.open`, which did not hold on any turn.
Only `unlock` can bring that about.
It needs `world.oiled`, which did not hold on any turn.
Only `oil` can bring that about.
It is explained elsewhere in this answer.
";
    assert_eq!(output("why-not door.yaml leave --steps 8"), expected);
    assert_eq!(output(&format!("why-not door.yaml gone {OILED}")), "The ending `gone` did happen at step 3.\n");
    assert_eq!(output("why-not door.yaml oil --inputs oil.jsonl"), "`oil` did happen at step 2.\n");
}

#[test]
fn why_not_can_ask_about_one_step() {
    assert_eq!(output("why-not door.yaml unlock --step 2"), "It is Bram’s turn, but `world.oiled` does not hold.\n");
    assert!(misuse("why-not door.yaml gone --step 2").contains("--step asks about an action, and `gone` is not one"));
}

#[test]
fn a_name_that_the_story_lacks_is_bad_usage() {
    for flags in ["", " --step 1"] {
        let said = misuse(&format!("why-not door.yaml unlok{flags}"));
        assert_eq!(said, "error: no action, goal or ending `unlok`; did you mean `unlock`?\n");
    }
}

#[test]
fn coverage_lists_what_never_came_up_and_points_to_why_not() {
    let expected = "\
Over 2 seeds, 2 of 3 actions came up, and 3 of 4 lines.

Endings
  gone  in 2 of 2 runs, first with seed 0

Actions
  oil     never
  unlock  in 2 of 2 runs
  leave   in 2 of 2 runs

Lines never shown
  door.yaml:9: <agent> oils the lock.
";
    let hint = "to see why something never came up, try `unscripted why-not door.yaml oil` with the same --set\n";
    assert_eq!(run(&format!("coverage door.yaml --seeds 2 {OILED}")), (0, expected.into(), hint.into()));
}

#[test]
fn run_says_when_nobody_acts_or_no_ending_comes() {
    let said = |flags: &str| run(&format!("run door.yaml {flags}")).2;
    let ask = "to see why, try `unscripted why-not door.yaml leave --seed 4 --steps 9`";
    assert_eq!(said("--seed 4 --steps 9"), format!("warning: nobody acted in 9 steps; {ask}\n"));
    assert_eq!([said("--steps 0"), said(OILED)], ["", ""]);
    assert_eq!(
        said("--steps 9 --set director.user=Ada"),
        "warning: nobody acted in 9 steps; a person plays Ada, who was given no input; use --interactive or --inputs\n"
    );
    let endless = said("--set actions.oil.urge=1 --set actions.unlock.only=Bram");
    assert!(
        endless.contains("no ending came within 10000 steps") && endless.contains("why-not door.yaml gone"),
        "{endless}"
    );
}
