//! What goes to standard error, and the exit status that goes with it.

use std::io::{self, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;
use unscripted_engine::workbench::Asker;
use unscripted_engine::{Problem, Setting, Severity};

pub enum Failure {
    Problems(Vec<Problem>),
    File(String),
    Usage(String),
    Output(io::Error),
    /// All that there is to say has been said.
    Said,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::Problems(problems) => {
                show(&problems);
                let mut errors = problems.iter().filter(|problem| problem.severity == Severity::Error);
                let is_usage = errors.all(|error| [Setting::SOURCE, Asker::UNTIL].contains(&&*error.source));
                return ExitCode::from(if is_usage { 2 } else { 1 });
            }
            Failure::Said => return ExitCode::FAILURE,
            // The reader, such as `head`, has all that it wants.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Output(error) => (1, format!("cannot write the output: {error}")),
            Failure::File(message) => (1, message),
            Failure::Usage(message) => (2, message),
        };
        say(&format!("error: {message}"));
        ExitCode::from(status)
    }
}

/// Writes a line to standard error. Names from a file cannot steer the terminal.
pub fn say(line: &str) {
    let line: String = line.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    // There is nowhere left to report a failure to.
    _ = writeln!(io::stderr(), "{line}");
}

pub fn show(problems: &[Problem]) {
    for problem in problems {
        say(&problem.to_string());
        let [before, hit, after] = &problem.excerpt;
        if problem.excerpt.iter().any(|part| !part.is_empty()) {
            let number = problem.line.to_string();
            say(&format!("  {number} | {before}{hit}{after}"));
            say(&format!(
                "  {} | {}{}",
                " ".repeat(number.len()),
                " ".repeat(before.width()),
                "^".repeat(hit.width().max(1))
            ));
        }
    }
}
