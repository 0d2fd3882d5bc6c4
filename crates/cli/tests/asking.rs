//! `find`, `test` and `turning-points`.

use std::process::Command;

use serde_json::Value;

const SAFE: &str = "format: 1
title: Safe
world: {dial: {range: [0, 9]}, open: {start: false}}
characters: {Kit: {mind: player}}
actions:
  turn: {roles: [agent], do: world.dial += 1, text: Kit turns the dial.}
  hum: {roles: [agent], text: Kit hums.}
  pull: {roles: [agent], when: world.dial == 2, do: world.open = true, text: Kit pulls the handle.}
endings:
  rich: {when: world.open, text: It opens.}
  caught: {when: step >= 6, text: A guard comes.}
tests:
  waiting gets you caught: {seeds: 0..4, always: {ending: caught}}
  luck isn't enough: {player: random, never: {ending: rich}}
  two turns are too few:
    inputs: [{step: 1, action: turn, roles: {agent: Kit}}, {step: 2, action: turn, roles: {agent: Kit}}]
    never: {until: world.dial >= 2}
";

/// Runs a line of shell beside `safe.yaml`, and gives its status, output and errors.
fn run(line: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("safe.yaml"), SAFE).unwrap();
    let script = format!("unscripted() {{ \"$UNSCRIPTED\" \"$@\"; }}; {line}");
    let mut command = Command::new("sh");
    let output = command
        .args(["-c", &script])
        .env("UNSCRIPTED", env!("CARGO_BIN_EXE_unscripted"))
        .current_dir(&folder)
        .output()
        .unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), printed, said)
}

fn output(line: &str) -> String {
    let (status, printed, said) = run(line);
    assert_eq!((status, said.as_str()), (0, ""));
    printed
}

/// A line that writes what `find` gives to `moves.jsonl`, and the seed.
fn way_in() -> (String, String) {
    let found: Value = serde_json::from_str(&output("unscripted find safe.yaml --ending rich")).unwrap();
    assert_eq!(Vec::from_iter(found.as_object().unwrap().keys()), ["seed", "step", "inputs"]);
    let lines: String = found["inputs"].as_array().unwrap().iter().map(|input| format!("{input}\n")).collect();
    (format!("echo '{lines}' >moves.jsonl"), found["seed"].to_string())
}

#[test]
fn what_find_prints_replays_to_the_outcome() {
    let (write, seed) = way_in();
    let told = output(&format!("{write}; unscripted run safe.yaml --seed {seed} --inputs moves.jsonl"));
    assert_eq!(told, "Kit turns the dial.\nKit turns the dial.\nKit pulls the handle.\nIt opens.\n");
}

#[test]
fn a_miss_exits_with_1_and_a_slip_with_2() {
    let (status, printed, said) = run("unscripted find safe.yaml --until 'world.dial > 7' --budget 500");
    assert!(
        status == 1 && printed.is_empty() && said.contains("500 steps") && said.contains("`world.dial > 7`"),
        "{said}"
    );
    for (flags, cause) in [
        ("", "say what to look for"),
        ("--ending ritch", "did you mean `rich`"),
        ("--until 'world.dail > 1'", "--until:1:"),
        ("--ending rich --pattern x", "cannot be used with"),
    ] {
        let (status, _, said) = run(&format!("unscripted find safe.yaml {flags}"));
        assert!(status == 2 && said.contains(cause), "{said}");
    }
}

#[test]
fn a_failing_test_gives_a_command_that_replays_its_counter_example() {
    let (status, printed, said) = run("unscripted test safe.yaml");
    assert_eq!((status, &*said), (1, "error: 2 of 3 tests did not pass\n"));
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(lines[0], "ok    waiting gets you caught: The ending `caught` comes in 5 of 5 runs.");
    let replayed = |line: &str| output(line.split_once("To see it: ").unwrap().1);
    assert!(lines[1].contains("at step 3") && replayed(lines[1]).ends_with("It opens.\n"));
    assert_eq!(replayed(lines[2]), "Kit turns the dial.\nKit turns the dial.\n");
    assert_eq!(run("unscripted test dinner-1").2, "warning: `dinner-1` has no `tests`, so nothing was tested\n");
}

#[test]
fn turning_points_has_the_promised_fields_and_says_when_there_are_none() {
    let (write, seed) = way_in();
    let rows = output(&format!(
        "{write}; unscripted turning-points safe.yaml --seed {seed} --inputs moves.jsonl --top 2 --format jsonl"
    ));
    let rows: Vec<Value> = rows.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(rows[1].as_object().unwrap().keys()),
        ["step", "event", "action", "text", "with", "without", "low", "high"]
    );
    assert_eq!((rows.len(), &rows[0]["with"], &rows[0]["without"]), (2, &1.0.into(), &0.0.into()));
    assert!(
        output("unscripted turning-points safe.yaml")
            .ends_with("Nobody does anything in it, so it has no turning points.\n")
    );
    let (status, _, said) = run("unscripted turning-points safe.yaml --steps 2");
    assert!(status == 2 && said.contains("--ending, --pattern or --until"), "{said}");
}

#[test]
fn every_answer_is_the_same_on_any_number_of_threads() {
    for command in [
        "find safe.yaml --ending rich",
        "find dinner --until 'step > 99' --budget 2000",
        "test safe.yaml",
        "turning-points dinner --seed 3 --tries 24",
    ] {
        let [one, five] = [1, 5].map(|threads| run(&format!("unscripted {command} --threads {threads}")));
        assert!(one == five && one.1.len() + one.2.len() > 50, "{command}");
    }
}
