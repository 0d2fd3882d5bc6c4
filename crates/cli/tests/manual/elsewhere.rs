//! Snippets that cannot run inside a test, because they build, install or take minutes. Each is held to what does run it.

use std::fs;

use crate::blocks::Block;
use crate::root;

/// The scripts that CI runs, and those that publish the site and time it.
const SCRIPTS: [&str; 5] =
    [".ci/run", "scripts/test", "scripts/test-installs", "scripts/bench", ".github/workflows/pages.yml"];

/// How the snippets start that nothing runs.
const UNRUN: [&str; 4] = [
    // It serves until it is stopped.
    "scripts/serve",
    // `scripts/test-installs` installs the same crate from git and from its package.
    "cargo install --locked --path crates/cli",
    // The drawing of the crates, in `docs/architecture.md`.
    "page (src) ──protocol──▶",
    // The sketch of a mind that does not exist, in `docs/extending.md`.
    "pub(crate) fn offers(",
];

fn unindented(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_start())).collect()
}

pub fn excerpt(lines: &str, source: &str) -> Result<(), String> {
    let whole = fs::read_to_string(root().join(source)).map_err(|error| format!("{source}: {error}"))?;
    if unindented(&whole).contains(&unindented(lines)) {
        Ok(())
    } else {
        Err(format!("these lines are not in {source}"))
    }
}

pub fn account_for(block: &Block) -> Result<(), String> {
    let is_unrun = |text: &str| UNRUN.iter().any(|start| text.starts_with(start));
    if block.language != "sh" {
        return if is_unrun(&block.body) { Ok(()) } else { Err("the test does not know how to run this".to_owned()) };
    }
    for command in block.body.replace("\\\n", "").lines() {
        let words: Vec<&str> = command.split_whitespace().take_while(|&word| word != "#").collect();
        if !(is_unrun(command) || is_in_a_script(&words) || is_a_study(&words)) {
            return Err(format!("no script runs `{command}`, and it is no study; show it as `console`"));
        }
    }
    Ok(())
}

/// Whether a line of a script has these words in this order. `URL` stands for any word.
fn is_in_a_script(words: &[&str]) -> bool {
    let has_them = |line: &str| {
        let mut own = line.split_whitespace();
        words.iter().all(|&word| own.any(|own| own == word || word == "URL"))
    };
    SCRIPTS.iter().any(|script| {
        let text = fs::read_to_string(root().join(script)).unwrap();
        text.lines().filter(|line| !line.trim_start().starts_with('#')).any(has_them)
    })
}

/// Whether it runs a test or an example that `cargo test` builds, with only variables that the program reads.
fn is_a_study(words: &[&str]) -> bool {
    let after = |option: &str| words.windows(2).find(|pair| pair[0] == option).map(|pair| pair[1]);
    let program = after("--test").map(|name| format!("tests/{name}.rs"));
    let module = words.iter().find_map(|word| word.strip_suffix("::")).map(|name| format!("tests/stories/{name}.rs"));
    let program = program.or(module).or(after("--example").map(|name| format!("examples/{name}.rs")));
    let package = after("-p").and_then(|package| package.strip_prefix("unscripted-"));
    let Some((package, program)) = package.zip(program) else { return false };
    let Ok(source) = fs::read_to_string(root().join(format!("crates/{package}/{program}"))) else { return false };
    let mut variables = words.iter().take_while(|&&word| word != "cargo");
    variables.all(|word| word.split_once('=').is_some_and(|(name, _)| source.contains(&format!("var(\"{name}\")"))))
}
