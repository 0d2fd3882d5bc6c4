//! The command as its users run it.

use std::process::Command;

use serde_json::Value;

const TAVERN: &str = "format: 1
title: Tavern
turns: round_robin
forces: {propositions: [Energy], themes: [Personal]}
attributes: {purse: {range: [0, 100], start: 20}}
characters: {Ada: {mind: forces}, Aunt May: {mind: forces}}
actions:
  pay: {roles: [agent, recipient], when: agent.purse > 0, do: agent.purse -= 20, text: <agent> pays.}
";

/// Runs it beside `tavern.yaml` and any other files, and gives its status, output and errors.
fn run(arguments: &str, files: &[(&str, &str)]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("tavern.yaml", TAVERN)].iter().chain(files) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_unscripted"))
        .args(arguments.split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn output(arguments: &str) -> String {
    let (status, output, errors) = run(arguments, &[]);
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

#[test]
fn check_shows_each_problem_in_its_line() {
    let broken = TAVERN.replace("agent.purse > 0", "agent.prse > 0").replace("round_robin", "rondom");
    let (status, output, errors) = run("check broken.yaml", &[("broken.yaml", &broken)]);
    let expected = "\
broken.yaml:3:8: error: `turns` cannot be `rondom`; did you mean `random`?
  3 | turns: rondom
    |        ^^^^^^
broken.yaml:8:48: error: no attribute `prse`; did you mean `purse`?
  8 |   pay: {roles: [agent, recipient], when: agent.prse > 0, do: agent.purse -= 20, text: <agent> pays.}
    |                                                ^^^^
";
    assert_eq!((status, output.as_str(), errors.as_str()), (1, "", expected));
    assert_eq!(run("check tavern.yaml", &[]).0, 0);
}

#[test]
fn the_three_formats() {
    assert_eq!(output("run tavern.yaml"), "Ada pays.\nAunt May pays.\n");
    let expected = "step,action,holders,Ada.purse\n1,pay,\"Ada \"\"Aunt May\"\"\",0.000000000\n2,pay,\"\"\"Aunt May\"\" Ada\",0.000000000\n3,,,0.000000000\n";
    assert_eq!(output("run tavern.yaml --steps 3 --measure Ada.purse"), expected);
    let event: Value = serde_json::from_str(&output("run tavern.yaml --steps 1 --format jsonl")).unwrap();
    assert_eq!(event["changes"], serde_json::json!([{"path": "Ada.purse", "before": 20.0, "after": 0.0}]));
}

#[test]
fn a_story_runs_to_its_ending_or_else_for_150_steps() {
    assert_eq!(output("run negotiation --format csv").lines().count(), 151);
    assert!(output("run dinner --format jsonl --steps 500").lines().last().unwrap().contains(r#""action":"ending""#));
}

#[test]
fn the_seed_decides_the_story_and_defaults_to_0() {
    assert_eq!(output("run dinner"), output("run dinner --seed 0"));
    assert_ne!(output("run dinner"), output("run dinner --seed 18446744073709551615"));
}

#[test]
fn inputs_are_replayed_and_an_impossible_one_fails_the_run() {
    let pay = r#"{"step": 3, "action": "pay", "roles": {"agent": "Ada", "recipient": "Aunt May"}}"#;
    let (status, output, errors) = run("run tavern.yaml --inputs i", &[("i", pay)]);
    assert_eq!((status, output.lines().count()), (1, 2));
    assert_eq!(errors, "error: step 3: Ada cannot `pay`: the condition `agent.purse > 0` does not hold\n");
    assert_eq!(run("run tavern.yaml --inputs i --set Ada.purse=40 --steps 3", &[("i", pay)]).1.lines().count(), 3);
    assert!(run("run tavern.yaml --inputs i --steps 2", &[("i", pay)]).2.contains("were not used"));
    assert!(run("run tavern.yaml --inputs i", &[("i", "\n")]).2.contains("has no inputs"));
}

#[test]
fn a_bad_file_exits_with_1_and_bad_usage_with_2() {
    let cases = [
        ("run missing.yaml", 1, "there is no file `missing.yaml`"),
        ("run .", 1, "cannot read `.`"),
        ("run tavern.yaml --inputs missing", 1, "cannot read `missing`"),
        ("run tavern.yaml --set forces.friction=2", 2, "has to be from 0 to 1"),
        ("run tavern.yaml --set forces.frction=0", 2, "did you mean `friction`?"),
        ("run tavern.yaml --set friction", 2, "PATH=VALUE"),
        ("run tavern.yaml --measure conflict.Adda", 2, "did you mean `Ada`?"),
        ("run tavern.yaml --measure Ada.purse --format text", 2, "needs --format csv"),
        ("run tavern.yaml --seed x", 2, "--seed"),
    ];
    for (arguments, expected, cause) in cases {
        let (status, output, errors) = run(arguments, &[]);
        assert!(status == expected && output.is_empty() && errors.contains(cause), "{arguments}: {status} {errors}");
    }
}

#[test]
fn a_director_can_be_given_wholly_by_settings() {
    let arguments = "run negotiation --steps 12 --measure director.target --measure director.level \
        --set director.kind=ddm --set director.arc=[[0,0.3],[12,0.42]] --inputs take.jsonl --set player.policy=own";
    let (status, table, errors) = run(arguments, &[("take.jsonl", r#"{"step": 1, "control": {"Ophelia": "person"}}"#)]);
    assert!(status == 0 && errors.contains("until someone is taken over"), "{errors}");
    let last: Vec<&str> = table.lines().last().unwrap().split(',').collect();
    assert_eq!(last[3], "0.420000000");
    assert!((last[4].parse::<f64>().unwrap() - 0.42).abs() < 0.05, "{table}");
}

#[test]
fn a_town_runs_for_years_and_its_log_can_be_sifted() {
    let log = output("run town --years 60 --format jsonl");
    let last: Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    assert_eq!(last["year"], 1898);
    let (status, matches, _) = run("sift log --patterns town", &[("log", &log)]);
    assert!(status == 0 && matches.contains(r#"{"pattern":"rivalry","events":["#));
    let rows = output("run town --years 1 --measure population");
    assert!(rows.lines().count() == 13 && rows.lines().nth(1).unwrap().starts_with("1,,,"));
    assert_eq!(output("stories town --years 60 --top 3").lines().count(), 9);
    assert!(output("export town people --years 1").starts_with("id,name,kind,born,"));
    assert_eq!((run("run tavern.yaml --years 1", &[]).0, run("export tavern.yaml ties", &[]).0), (2, 2));
}

#[test]
fn sift_names_the_line_of_a_bad_event() {
    let patterns = ("p.yaml", "patterns: {any: {events: {roles: {agent: a}}}}");
    let event = r#"{"id": "x", "action": "pay", "roles": {"agent": 7}}"#;
    let (_, matches, _) = run("sift log --patterns p.yaml", &[patterns, ("log", &format!("\u{feff}{event}\r\n\r\n"))]);
    assert_eq!(matches, "{\"pattern\":\"any\",\"events\":[\"x\"],\"bindings\":{\"a\":\"7\"}}\n");
    let (status, _, errors) =
        run("sift log --patterns p.yaml", &[patterns, ("log", &format!("{event}\n{{\"id\": 2}}"))]);
    assert!(status == 1 && errors.starts_with("error: log:2: this is not an event: missing key `action`"), "{errors}");
}

#[test]
fn a_pack_is_found_beside_its_story_and_travels_in_its_link() {
    let files = [("story.yaml", "include: [town, mine.yaml]\n"), ("mine.yaml", "calendar: {start: 1900}\n")];
    assert!(run("run story.yaml --years 1", &files).1.starts_with("1900  "));
    let (_, url, _) = run("link story.yaml", &files);
    let text = unscripted_link::Link::decode(url.trim().split_once('#').unwrap().1).unwrap().text;
    assert_eq!(run("run alone.yaml --years 1", &[("alone.yaml", &text)]).1, run("run story.yaml --years 1", &files).1);
}

#[test]
fn sift_prints_the_other_matches_when_a_pattern_is_stopped() {
    let patterns = "patterns: {loose: {events: [{}, {}, {}]}, each: {events: {}}, none: {events: {action: A}}}";
    let log: String = (0..200).map(|id| format!("{{\"id\": {id}, \"action\": \"a\", \"roles\": {{}}}}\n")).collect();
    let (status, matches, errors) = run("sift log --patterns p", &[("p", patterns), ("log", &log)]);
    assert_eq!((status, matches.lines().count()), (1, 200));
    assert!(errors.contains("`loose` was stopped") && errors.contains("no action `A`; did you mean `a`?"), "{errors}");
}

#[test]
fn nothing_from_a_file_or_an_argument_steers_the_terminal() {
    let story = TAVERN.replace("<agent> pays.", r#""Hi \ec \x9b31m""#) + r#"patterns: {p: {title: "\ec", events: {}}}"#;
    let files = [
        ("escaped.yaml", story.as_str()),
        ("raw.yaml", "title: \u{1b}c"),
        ("inputs", r#"{"step": 1, "action": "\u001bc\u009b"}"#),
        ("log", r#"{"id": "\u009b", "action": "a", "roles": {"r": "\u001bc\u007f"}}"#),
        ("p", "patterns: {p: {events: {roles: {r: x}}}}"),
    ];
    let commands = [
        "run escaped.yaml",
        "stories escaped.yaml",
        "export escaped.yaml events",
        "check raw.yaml",
        "check \u{1b}c",
        "run tavern.yaml --inputs inputs",
        "run tavern.yaml --set opening=\"\\ec\"",
        "run tavern.yaml --seed \u{9b}31m",
        "run tavern.yaml --measure \u{1b}c",
        "sift log --patterns p",
    ];
    for arguments in commands {
        let (_, output, errors) = run(arguments, &files);
        let said = output + &errors;
        assert!(!said.is_empty() && !said.contains(|c: char| c.is_control() && c != '\n'), "{arguments:?}: {said:?}");
    }
    let found: Value = serde_json::from_str(&run("sift log --patterns p", &files).1).unwrap();
    assert_eq!((&found["events"][0], &found["bindings"]["x"]), (&"\u{9b}".into(), &"\u{1b}c\u{7f}".into()));
}

#[test]
fn stories_says_when_it_finds_none() {
    let (status, stories, errors) = run("stories dinner --steps 1", &[]);
    assert!(status == 0 && stories.is_empty() && errors.contains("nothing in this run matches"), "{errors}");
}

#[test]
fn check_gives_its_problems_as_json() {
    assert_eq!(run("check tavern.yaml --format json", &[]), (0, String::new(), String::new()));
    let slips = TAVERN.replace("agent.purse > 0", "agent.prse > 0").replace("round_robin", "robin");
    let (status, printed, said) = run("check f.yaml --format json", &[("f.yaml", &slips)]);
    assert_eq!((status, &*said), (1, "error: `f.yaml` has 2 errors\n"));
    let problems: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [turns, purse] = &problems[..] else { panic!("{printed}") };
    assert_eq!((&turns["id"], &turns["line"], &turns["column"]), (&"key.wrong-word".into(), &3.into(), &8.into()));
    assert_eq!((&purse["arguments"]["name"], &purse["hint"]), (&"prse".into(), &"did you mean `purse`?".into()));
    assert_eq!(run("check nothing.yaml --format json", &[]).0, 1);
}

#[test]
fn schema_prints_the_file_that_the_site_publishes() {
    assert_eq!(run("schema", &[]), (0, include_str!("../../../public/story.schema.json").to_owned(), String::new()));
}
