//! `unscripted coverage`.

use std::io::Write;

use clap::Args;
use indicatif::ProgressBar;
use unicode_width::UnicodeWidthStr;
use unscripted_engine::Setting;
use unscripted_engine::workbench::document::Document;
use unscripted_engine::workbench::words::coverage as words;
use unscripted_engine::workbench::{Run, Survey, limits};

use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;
use crate::silence::command;

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story
    file: String,
    /// How many stories to tell, from seed 0
    #[arg(long, value_name = "N", default_value_t = Survey::USUAL_SEEDS, value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
    seeds: u64,
    /// Stop each after this many steps [default: at the ending, or 150 if the story has none]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::MAX_STEPS)))]
    steps: Option<u32>,
    /// Replace or add a key of the scenario, such as forces.friction=0.2
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<Setting>,
}

pub fn coverage(options: &Options) -> Result<(), Failure> {
    let source = load::source(&options.file)?;
    let scenario = load::checked(&source, &options.set)?;
    let mut survey = Survey::new(&scenario, options.steps.unwrap_or(scenario.usual_steps()));
    let progress = ProgressBar::new(options.seeds);
    while survey.seeds() < options.seeds {
        survey.step();
        progress.set_position(survey.seeds());
    }
    progress.finish_and_clear();
    let document = Document::parse(source.text()).ok();
    let coverage = survey.finish(document.as_ref());

    let mut out = output();
    writeln!(out, "{}", words::summary(&coverage))?;
    if Run::new(&scenario, 0, Vec::new()).player().is_some() {
        writeln!(out, "{}", words::player())?;
    }
    for tally in words::tallies(&coverage) {
        writeln!(out, "\n{}", tally.heading)?;
        let widest = tally.rows.iter().map(|(name, ..)| name.width()).max().unwrap_or(0);
        for (name, _, runs) in &tally.rows {
            writeln!(out, "  {name}{}  {runs}", " ".repeat(widest - name.width()))?;
        }
    }
    if let Some(document) = document.filter(|_| !coverage.unshown.is_empty()) {
        writeln!(out, "\n{}", words::unshown())?;
        for (path, line) in &coverage.unshown {
            writeln!(out, "  {}:{}: {}", options.file, document.line_of(path), line.trim_end().replace('\n', " "))?;
        }
    }
    out.flush()?;
    if let Some((name, _)) = coverage.endings.iter().chain(&coverage.actions).find(|&&(_, runs)| runs == 0) {
        let command = command(&options.file, name, "", &options.set);
        failure::say(&format!("to see why something never came up, try {command}"));
    }
    Ok(())
}
