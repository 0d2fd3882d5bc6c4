//! What a release promised, from the samples that its own build made. `tests/released/README.md` describes them.

mod commands;
#[path = "../../../../tests/released/program.rs"]
mod program;
mod tellings;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released")
}

/// The command from which the samples are to be written again, if they are.
fn refreezer() -> Option<String> {
    std::env::var("REFREEZE").ok()
}

fn run(arguments: &str) -> Output {
    let command = refreezer().unwrap_or(env!("CARGO_BIN_EXE_unscripted").to_owned());
    Command::new(command).args(arguments.split(' ')).current_dir(samples()).output().unwrap()
}

fn read(name: &str) -> String {
    std::fs::read_to_string(samples().join(name)).unwrap()
}

fn write(name: &str, text: &str) {
    std::fs::write(samples().join(name), text).unwrap();
}

#[test]
fn each_released_edition_keeps_its_text() {
    let stories = "negotiation dinner break-time new-kid interview interview-tables inn town fantasy lift starter";
    for story in stories.split(' ') {
        let edition = format!("{}-1", story.trim_start_matches("interview-"));
        let text = unscripted_stories::editions().find(|(name, _)| *name == edition).map(|(_, text)| text);
        assert!(text == Some(&read(&format!("stories/{story}.yaml"))), "{edition} has changed");
    }
}
