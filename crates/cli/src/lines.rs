//! `unscripted lines`.

use std::io::Write;

use clap::{Args, ValueEnum};
use unscripted_engine::Setting;
use unscripted_engine::workbench::{lines_as_csv, write_po};

use crate::failure::Failure;
use crate::load;
use crate::output::output;

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story
    file: String,
    #[arg(long, value_enum, default_value_t = Format::Po)]
    format: Format,
    /// Replace or add a key of the scenario, such as forces.friction=0.2
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<Setting>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A gettext file, for translators
    Po,
    /// A table, for recording
    Csv,
}

pub fn lines(options: &Options) -> Result<(), Failure> {
    let source = load::source(&options.file)?;
    let scenario = load::checked(&source, &options.set)?;
    let lines = unscripted_engine::lines(&source, &options.set).map_err(Failure::Problems)?;
    let text = match options.format {
        Format::Po => write_po(scenario.title(), "", &lines, &|_| None),
        Format::Csv => lines_as_csv(&lines),
    };
    let mut out = output();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}
