//! `unscripted check` and `unscripted schema`, which are about the file and not about a run.

use std::io::Write;

use clap::{Args, ValueEnum};
use unscripted_engine::workbench::keys;
use unscripted_engine::{Scenario, Severity};

use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story
    file: String,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Each problem with its line, on standard error
    Text,
    /// An object on a line for each problem, on standard output
    Json,
}

pub fn check(Options { file, format }: &Options) -> Result<(), Failure> {
    if *format == Format::Text {
        if load::scenario(file, &[])?.warnings().is_empty() {
            failure::say(&format!("{file}: no problems"));
        }
        return Ok(());
    }
    let problems = match load::source(file).map(|source| Scenario::check(&source, &[])) {
        Ok(Ok(scenario)) => scenario.warnings().to_vec(),
        Ok(Err(problems)) | Err(Failure::Problems(problems)) => problems,
        Err(failure) => return Err(failure),
    };
    let mut out = output();
    problems.iter().try_for_each(|problem| writeln!(out, "{}", problem.to_json()))?;
    out.flush()?;
    match problems.iter().filter(|problem| problem.severity == Severity::Error).count() {
        0 => Ok(()),
        1 => Err(Failure::File(format!("`{file}` has 1 error"))),
        errors => Err(Failure::File(format!("`{file}` has {errors} errors"))),
    }
}

pub fn schema() -> Result<(), Failure> {
    let mut out = output();
    out.write_all(keys::schema(keys::whole()).as_bytes())?;
    Ok(out.flush()?)
}
