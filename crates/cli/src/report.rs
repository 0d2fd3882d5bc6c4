//! `unscripted stories` and `unscripted export`, which report on a finished run.

use std::io::Write;

use clap::{Args, ValueEnum};
use unscripted_engine::workbench::{Notation, Records, Run};

use crate::failure::{self, Failure};
use crate::output::output;
use crate::run::Recipe;

#[derive(Args)]
pub struct Stories {
    #[command(flatten)]
    recipe: Recipe,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Look only for this pattern
    #[arg(long, value_name = "NAME")]
    pattern: Option<String>,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    recipe: Recipe,
    #[arg(value_enum)]
    table: Table,
    #[arg(long, value_enum, default_value = "csv")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    People,
    Ties,
    Events,
    Beliefs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Csv,
    Json,
}

fn finished(recipe: &Recipe) -> Result<Run, Failure> {
    let scenario = recipe.beginning.scenario()?;
    let run = recipe.beginning.run(&scenario)?;
    run.unattended(recipe.length(&scenario)?).map_err(|refusal| Failure::File(refusal.to_string()))
}

pub fn stories(options: &Stories) -> Result<(), Failure> {
    let finds = finished(&options.recipe)?.finds(options.pattern.as_deref(), options.top);
    match &options.pattern {
        _ if !finds.patterns.is_empty() => {}
        Some(name) => return Err(Failure::Usage(format!("the story has no pattern `{name}`"))),
        None => return Err(Failure::File("the story has no `patterns` to look for".into())),
    }
    finds.stopped.iter().for_each(|reason| failure::say(&format!("warning: {reason}")));
    if finds.patterns.iter().all(|sought| sought.matches == 0) {
        failure::say("warning: nothing in this run matches; try another seed, or more steps");
    }
    let mut out = output();
    finds.finds.iter().try_for_each(|find| writeln!(out, "{}\n{}\n", find.title, find.prose))?;
    Ok(out.flush()?)
}

pub fn export(options: &Export) -> Result<(), Failure> {
    let records = match options.table {
        Table::People => Records::People,
        Table::Ties => Records::Ties,
        Table::Events => Records::Events,
        Table::Beliefs => Records::Beliefs,
    };
    let notation = if matches!(options.format, Format::Csv) { Notation::Csv } else { Notation::Json };
    let file = finished(&options.recipe)?.export(records, notation);
    let lack = match records {
        Records::Beliefs => "only a story with `news` has beliefs to export",
        _ => "only a town has people and ties to export",
    };
    let file = file.ok_or_else(|| Failure::Usage(lack.into()))?;
    let mut out = output();
    out.write_all(file.as_bytes())?;
    Ok(out.flush()?)
}
