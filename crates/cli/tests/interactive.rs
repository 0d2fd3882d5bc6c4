//! `unscripted run --interactive`, as another program would drive it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const TAVERN: &str = "format: 1
title: Tavern
turns: round_robin
attributes: {purse: {range: [0, 100], start: 20}}
characters: {You: {mind: player}, Bram: {mind: player}}
actions:
  pay: {roles: [agent, recipient], when: agent.purse > 0, do: agent.purse -= 20, label: Pay <recipient>, text: Paid.}
  feast: {roles: agent, when: agent.purse > 50, text: A feast.}
endings: {broke: {when: [You.purse == 0, Bram.purse == 0], text: The end.}}
";

struct Client {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    _folder: TempDir,
}

/// Runs it beside `tavern.yaml` and `saved.jsonl`.
fn command(arguments: &str, saved: &str) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tavern.yaml"), TAVERN).unwrap();
    std::fs::write(folder.path().join("saved.jsonl"), saved).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_unscripted"));
    command.arg("run").args(arguments.split(' ')).current_dir(&folder).stderr(Stdio::null());
    (command, folder)
}

impl Client {
    fn start(arguments: &str, saved: &str) -> Client {
        let (mut command, _folder) = command(arguments, saved);
        let mut child = command.arg("--interactive").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Client { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child, _folder }
    }

    /// Up to the next `awaiting` or the `end`.
    fn read(&mut self) -> Vec<Value> {
        let mut messages: Vec<Value> = Vec::new();
        while messages.last().is_none_or(|last| last["type"] != "awaiting" && last["type"] != "end") {
            messages.push(serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap());
        }
        messages
    }

    fn send(&mut self, line: impl AsRef<[u8]>) -> Vec<Value> {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self.read()
    }

    fn status(mut self) -> i32 {
        self.child.wait().unwrap().code().unwrap()
    }
}

fn pay(step: u32, agent: &str, recipient: &str) -> Value {
    json!({"step": step, "action": "pay", "roles": {"agent": agent, "recipient": recipient}})
}

#[test]
fn a_story_is_played_to_its_ending() {
    let mut client = Client::start("tavern.yaml", "");
    let choices = json!([{"label": "Pay Bram", "input": pay(1, "You", "Bram")}]);
    assert_eq!(client.read(), [json!({"type": "awaiting", "step": 1, "who": "You", "choices": choices})]);
    let told = client.send(pay(1, "You", "Bram").to_string());
    assert_eq!([&told[0]["type"], &told[0]["text"], &told[1]["who"]], ["event", "Paid.", "Bram"]);
    let told = client.send(pay(2, "Bram", "You").to_string());
    assert_eq!(told[2], json!({"type": "end", "step": 2, "ending": "broke"}));
    assert_eq!(client.status(), 0);
}

#[test]
fn a_bad_or_refused_line_gets_an_error_and_loses_nothing() {
    let mut client = Client::start("tavern.yaml", "");
    client.read();
    let asked = client.send(r#"{"step": 1, "set": {"Bram.purse": 90}}"#);
    let long = vec![b'x'; 6_000_000];
    let cases: [(&[u8], &str); 8] = [
        (b"pay", "this is not an input"),
        (b"\xff\xfe", "not UTF-8"),
        (&long, "MAX_FILE_BYTES"),
        (br#"{"step": 1, "action": "pai"}"#, "did you mean `pay`?"),
        (br#"{"step": 2, "pass": true}"#, "this input is for step 2"),
        (br#"{"step": 1, "advice": "run"}"#, "takes no advice"),
        (br#"{"step": 1, "action": "feast", "roles": {"agent": "You"}}"#, "`agent.purse > 50` does not hold"),
        (br#"{"step": 1, "set": {"Bram.purse": 0}, "action": "feast", "roles": {"agent": "You"}}"#, "does not hold"),
    ];
    for (line, cause) in cases {
        let told = client.send(line);
        assert!(told[0]["type"] == "error" && told[0]["message"].as_str().unwrap().contains(cause), "{told:?}");
        assert_eq!(told[1..], asked);
    }
    assert_eq!(client.send(""), asked);
    assert_eq!(client.send("{\"step\": 1, \"pass\": true}\r")[0]["choices"][1]["label"], "Feast");
    drop(client.child.stdin.take());
    assert_eq!(client.read(), [json!({"type": "end", "step": 1, "ending": null})]);
    assert_eq!(client.status(), 0);
}

#[test]
fn a_saved_game_is_replayed_first_and_an_impossible_one_fails() {
    let mut client = Client::start("tavern.yaml --inputs saved.jsonl", &pay(1, "You", "Bram").to_string());
    assert_eq!(client.read()[1]["step"], 2);
    assert_eq!(client.status(), 0);

    let twice = format!("{}\n{}", pay(1, "You", "Bram"), pay(2, "You", "Bram"));
    let mut client = Client::start("tavern.yaml --inputs saved.jsonl", &twice);
    let told = client.read();
    assert_eq!(told.iter().map(|message| &message["type"]).collect::<Vec<_>>(), ["event", "error", "end"]);
    assert_eq!(client.status(), 1);
}

#[test]
fn a_player_who_moves_first_is_told_the_opening_before_that_and_only_once() {
    let mut client = Client::start("tavern.yaml --set opening=Rain.", "");
    let told = client.read();
    assert_eq!([&told[0]["text"], &told[1]["type"]], ["Rain.", "awaiting"]);
    assert_eq!(client.send(""), told[1..]);
    assert_eq!(client.send(pay(1, "You", "Bram").to_string())[0]["text"], "Paid.");
    assert_eq!(client.status(), 0);
}

#[test]
fn it_has_one_format() {
    for arguments in ["tavern.yaml --interactive --format csv", "tavern.yaml --interactive --measure You.purse"] {
        let (mut command, _folder) = command(arguments, "");
        assert_eq!(command.status().unwrap().code(), Some(2));
    }
}

#[test]
fn every_bundled_story_takes_its_own_choices_and_replays_as_a_batch_run() {
    let mut played = 0;
    for story in unscripted_stories::names() {
        let arguments = format!("{story} --seed 5 --steps 60");
        let mut client = Client::start(&arguments, "");
        let (mut told, mut saved) = (client.read(), String::new());
        while let Some(asked) = told.pop_if(|last| last["type"] == "awaiting") {
            let (step, choices) = (asked["step"].as_u64().unwrap(), asked["choices"].as_array().unwrap());
            let choice = choices.get(step as usize * 7 % choices.len().max(1));
            let input = choice.map_or(json!({"step": step, "pass": true}), |choice| choice["input"].clone());
            saved += &format!("{input}\n");
            told.extend(client.send(input.to_string()));
        }
        assert_eq!((&told.pop().unwrap()["type"], client.status()), (&json!("end"), 0));
        for event in &mut told {
            assert_eq!(event.as_object_mut().unwrap().shift_remove("type"), Some(json!("event")), "{story}: {event}");
        }
        let (mut batch, _folder) = command(&format!("{arguments} --inputs saved.jsonl --format jsonl"), &saved);
        let events = String::from_utf8(batch.output().unwrap().stdout).unwrap();
        assert_eq!(events, told.iter().map(|event| format!("{event}\n")).collect::<String>(), "{story}");
        played += u32::from(!saved.is_empty());
    }
    assert!(played >= 3);
}

/// Its status, what it prints and what it complains of.
fn run_in(folder: &TempDir, arguments: &str, typed: &str) -> (i32, String, String) {
    std::fs::write(folder.path().join("typed"), typed).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_unscripted"));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .stdin(std::fs::File::open(folder.path().join("typed")).unwrap());
    let output = command.output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn messages(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn types(out: &str) -> String {
    Vec::from_iter(messages(out).iter().map(|message| message["type"].as_str().unwrap())).join(" ")
}

const PAY: &str = r#"{"step": 1, "action": "pay", "roles": {"agent": "You", "recipient": "Bram"}}"#;

#[test]
fn a_save_and_a_get_are_answered_by_one_message_and_a_load_goes_on_at_once() {
    let (_, folder) = command("", "");
    let (_, out, _) = run_in(
        &folder,
        "run tavern.yaml --seed 4 --interactive",
        &format!("{PAY}\n{{\"save\": true}}\n{{\"get\": [\"You.purse\"]}}\n"),
    );
    assert_eq!(
        (types(&out), &messages(&out)[4]["values"]),
        ("awaiting event awaiting save values end".into(), &json!({"You.purse": 0.0}))
    );
    std::fs::write(folder.path().join("save.json"), format!("\u{feff}{:#}\r\n", messages(&out)[3]["save"])).unwrap();
    let usual = run_in(&folder, "run tavern.yaml --interactive", "").2;
    let (status, loaded, error) = run_in(&folder, "run tavern.yaml --load save.json --interactive", "");
    assert_eq!((status, &messages(&loaded)[0], &error), (0, &messages(&out)[2], &usual));
    let (_, _, error) =
        run_in(&folder, "run tavern.yaml --load save.json --seed 5 --steps 3 --set actions.nap.roles=agent", "");
    assert_eq!(error, usual + "warning: the save has seed 4, so --seed 5 is not used\n");
    let (status, _, error) = run_in(&folder, "run dinner --load save.json", "");
    assert!(
        status == 1 && error.starts_with("error: cannot load `save.json`: this save is of another story"),
        "{error}"
    );
}

#[test]
fn a_replay_that_no_longer_fits_says_so_and_leaves_no_move_to_fire_later() {
    let (_, folder) = command("", r#"{"step": 2, "action": "pay", "roles": {"agent": "Bram", "recipient": "You"}}"#);
    let (_, out, _) =
        run_in(&folder, "run tavern.yaml --inputs saved.jsonl --interactive", "{\"step\": 1, \"pass\": true}\n");
    assert_eq!(types(&out), "error awaiting awaiting end");
    assert!(
        out.contains("no longer fit the story, which awaits a move at step 1") && out.contains("the move at step 2"),
        "{out}"
    );
}

#[test]
fn with_pause_it_waits_before_every_step_and_tells_the_same_story() {
    let (_, folder) = command("", "");
    let (_, paused, _) = run_in(&folder, "run dinner --steps 3 --interactive --pause", "\n{}\n{\"step\": 3}\n");
    let (_, straight, _) = run_in(&folder, "run dinner --steps 3 --interactive", "");
    let (pauses, rest): (Vec<Value>, Vec<Value>) =
        messages(&paused).into_iter().partition(|own| own["type"] == "awaiting");
    assert_eq!((pauses.len(), rest), (3, messages(&straight)));
}

#[test]
fn gettexts_own_tools_accept_our_files_and_what_they_write_loads() {
    let (_, folder) = command("", "");
    let gettext = |line: &str| {
        let status = Command::new("sh").args(["-c", line]).current_dir(&folder).stderr(Stdio::null()).status().unwrap();
        assert!(status.success(), "{line}");
    };
    for story in ["inn", "negotiation", "town", "tavern.yaml"] {
        std::fs::write(folder.path().join("old.pot"), run_in(&folder, &format!("lines {story}"), "").1).unwrap();
        gettext("msgfmt --check -o /dev/null old.pot");
    }
    let old = std::fs::read_to_string(folder.path().join("old.pot")).unwrap();
    let long = "Payé, « enfin » ".repeat(9) + "!";
    let french = [("Paid.", &*long), ("The end.", "Fin.")].iter().fold(old, |po, (own, told)| {
        po.replace(&format!("\"{own}\"\nmsgstr \"\""), &format!("\"{own}\"\nmsgstr \"{told}\""))
    });
    std::fs::write(folder.path().join("fr.po"), french.replace("Language: ", "Language: fr")).unwrap();
    std::fs::write(folder.path().join("tavern.yaml"), TAVERN.replace("The end.", "The end!")).unwrap();
    std::fs::write(folder.path().join("new.pot"), run_in(&folder, "lines tavern.yaml", "").1).unwrap();
    gettext("msgmerge -o merged.po fr.po new.pot && msgfmt --check -o /dev/null merged.po");
    std::fs::write(folder.path().join("saved.jsonl"), PAY).unwrap();
    // The reworded line is now fuzzy, so it is told as it is written.
    let told = run_in(&folder, "run tavern.yaml --translation merged.po --inputs saved.jsonl --set Bram.purse=0", "");
    assert_eq!((told.0, told.1, told.2.contains(".po")), (0, format!("{long}\nThe end!\n"), false));
}
