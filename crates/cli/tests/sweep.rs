use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Output, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_unscripted");
const SWEEP: &str = "sweep dinner --seeds 3..12 --vary forces.friction=0,0.5 --vary turns=random,round_robin";

fn run(arguments: &str) -> Output {
    Command::new(BINARY).args(arguments.split(' ')).output().unwrap()
}

/// The header, and the rows in order.
fn table(output: &Output) -> (String, Vec<String>) {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut lines: Vec<String> = String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect();
    let header = lines.remove(0);
    lines.sort();
    (header, lines)
}

#[test]
fn the_rows_do_not_depend_on_threads_or_shards() {
    let (header, rows) = table(&run(&format!("{SWEEP} --threads 1")));
    assert!(
        header.starts_with("seed,forces.friction,turns,scenario,engine,settings,step_limit,conflict.level,")
            && rows.len() == 40
    );
    assert_eq!(table(&run(&format!("{SWEEP} --threads 5"))).1, rows);
    let shards = [1, 2, 3].map(|shard| table(&run(&format!("{SWEEP} --shard {shard}/3"))));
    let mut joined: Vec<String> = shards.iter().flat_map(|(_, rows)| rows.clone()).collect();
    joined.sort();
    assert!(joined == rows && shards.iter().all(|(own, _)| *own == header));
}

#[test]
fn the_manuals_recipe_for_gnu_parallel_gives_the_same_rows() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/guides/run-an-experiment.md"))
            .unwrap();
    let recipe = manual.lines().find(|line| line.starts_with("$ parallel ")).unwrap()[2..].to_owned();
    let (folder, own) = (tempfile::tempdir().unwrap(), std::path::Path::new(BINARY).parent().unwrap());
    let path = format!("{}:{}", own.display(), std::env::var("PATH").unwrap());
    // In place of ssh, this drops the host's name and runs the command in a folder of its own.
    std::fs::create_dir(folder.path().join("far")).unwrap();
    std::fs::write(folder.path().join("login"), "shift; [ \"$1\" = -- ] && shift; cd far && exec sh -c \"$*\"")
        .unwrap();
    let expected = table(&run("sweep dinner --seeds 1..200"));
    for recipe in [recipe.clone(), recipe.replacen("parallel ", "parallel --sshlogin '2/sh login far' ", 1)] {
        let script = format!("{recipe}\ncat all.csv");
        let joined =
            Command::new("sh").args(["-ec", &script]).env("PATH", &path).current_dir(&folder).output().unwrap();
        assert_eq!(table(&joined), expected);
    }
}

#[test]
fn more_conditions_than_are_kept_ready_give_the_same_rows() {
    let story = "format: 1\ntitle: T\nworld: {n: {range: [0, 99]}}\ncharacters: {A: {mind: affect}}\nactions: {a: {roles: agent}}";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, story).unwrap();
    let values = (0..70).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    let sweep =
        format!("sweep {} --seeds 1..130 --steps 1 --vary world.n={values} --measure world.n", file.path().display());
    let (_, rows) = table(&run(&sweep));
    let mut made = std::collections::BTreeSet::new();
    for row in &rows {
        let cells: Vec<&str> = row.split(',').collect();
        assert!(made.insert((cells[0], cells[1])) && cells[6] == format!("{}.000000000", cells[1]), "{row}");
    }
    assert_eq!(made.len(), 70 * 130);
    let mut joined = [1, 2, 3].map(|shard| table(&run(&format!("{sweep} --shard {shard}/3"))).1).concat();
    joined.sort();
    assert_eq!(joined, rows);
}

#[test]
fn a_stopped_pattern_fails_only_the_runs_that_measure_it() {
    let sweep = "sweep negotiation --seeds 1..1 --steps 60 \
        --set patterns.loose.events=[{},{},{},{},{},{}] --set patterns.each.events={}";
    let row = |pattern: &str| table(&run(&format!("{sweep} --measure found:{pattern}"))).1.remove(0);
    assert!(row("each").ends_with(",1.000000000,") && row("loose").contains("MAX_MATCHES"));
}

#[test]
fn a_row_is_the_run_of_its_seed() {
    let (_, rows) = table(&run("sweep dinner --seeds 7..7 --steps 9 --measure conflict.Theo --measure steps"));
    let last = String::from_utf8(run("run dinner --seed 7 --steps 9 --measure conflict.Theo").stdout).unwrap();
    assert!(rows[0].ends_with(&format!(",{},9.000000000,", last.trim().rsplit(',').next().unwrap())), "{rows:?}");
}

#[test]
fn an_interrupted_sweep_keeps_whole_rows() {
    let mut sweep = Command::new(BINARY)
        .args("sweep dinner --seeds 0..99999999".split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut out, mut text) = (BufReader::new(sweep.stdout.take().unwrap()), String::new());
    (0..6).for_each(|_| _ = out.read_line(&mut text).unwrap());
    sweep.kill().unwrap();
    sweep.wait().unwrap();
    out.read_to_string(&mut text).unwrap();
    let columns = text.lines().next().unwrap().split(',').count();
    assert!(
        text.lines().count() > 5 && text.ends_with('\n') && text.lines().all(|row| row.split(',').count() == columns)
    );
}

#[test]
fn a_run_that_fails_has_its_reason_in_its_row_and_the_rest_go_on() {
    let cast: String = (0..150).map(|who| format!("  C{who}: {{mind: forces}}\n")).collect();
    let story = format!(
        "format: 1\ntitle: T\nforces: {{propositions: [P], themes: [T]}}\nworld: {{crowd: {{start: false}}}}\ncharacters:\n{cast}\
         actions:\n  riot: {{roles: [a, b, c, d, e, f], when: [world.crowd, b.P + c.P + d.P + e.P + f.P > 9]}}"
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, story).unwrap();
    let output = run(&format!(
        "sweep {} --seeds 1..1 --steps 2 --vary world.crowd=true,false --measure steps",
        file.path().display()
    ));
    let (_, rows) = table(&output);
    assert!(rows[0].ends_with(",2.000000000,") && rows[1].contains("MAX_STEP_WORK"), "{rows:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("1 of 2 runs failed"));
}

#[test]
fn bad_usage_is_named_before_any_run() {
    for (arguments, cause) in [
        ("", "--seeds"),
        (" --seeds 5..1", "comes before"),
        (" --seeds 1..5 --shard 0/2", "1/8"),
        (" --seeds 1..5 --vary forces.friction=0,7", "0 to 1"),
        (" --seeds 1..5 --vary turns=", "no values"),
        (" --seeds 1..5 --measure conflict.Teo", "Theo"),
        (" --seeds 0..18446744073709551615", "too many"),
    ] {
        let output = run(&format!("sweep dinner{arguments}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && said.contains(cause),
            "{arguments}: {said}"
        );
    }
}

#[test]
fn an_experiments_file_gives_the_rows_of_its_options() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.json");
    let sweep = |json: &str, arguments: &str| {
        std::fs::write(&path, json).unwrap();
        run(&arguments.replace("FILE", path.to_str().unwrap()))
    };
    let json = r#"{"format": 1, "seeds": [3, 12], "curves": ["conflict"], "factors": [
        {"name": "forces.friction", "levels": ["0", "0.5"]}, {"name": "turns", "levels": ["random", "round_robin"]}]}"#;
    let from_windows = format!("\u{feff}{}", json.replace('\n', "\r\n"));
    assert_eq!(table(&sweep(&from_windows, "sweep dinner --experiment FILE")), table(&run(SWEEP)));
    assert_eq!(table(&sweep(json, "sweep dinner --experiment FILE --seeds 1..2")).1.len(), 8);
    for (json, arguments, cause) in [
        (json, "sweep FILE", "is an experiment, so name its story too"),
        (json, "sweep advice --experiment FILE", "`advice` is an experiment itself"),
        (r#"{"seed": [1, 2]}"#, "sweep dinner --experiment FILE", "own.json`: unknown field `seed`"),
        (r#"{"format": 2}"#, "sweep dinner --experiment FILE", "its format is 2"),
        ("[]", "sweep dinner --experiment FILE", "an experiment is a JSON object"),
        ("", "sweep dinner --experiment FILE", "an experiment is a JSON object"),
    ] {
        let output = sweep(json, arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty() && said.contains(cause), "{said}");
    }
}
