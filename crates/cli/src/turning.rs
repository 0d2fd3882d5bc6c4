//! `unscripted turning-points`.

use std::io::Write;

use clap::{Args, ValueEnum};
use unscripted_engine::workbench::Asker;
use unscripted_engine::workbench::asking::{Weighed, Weighing};
use unscripted_engine::workbench::words::asking as words;

use crate::asking::{Outcome, Threads};
use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;
use crate::run::Recipe;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    recipe: Recipe,
    #[command(flatten)]
    outcome: Outcome,
    /// The continuations with each printed move, and without it [default: 100, or 40 in a town or under a plot director]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    tries: Option<u32>,
    /// How many moves to print
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    top: u32,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Each move, with a sentence about it
    Text,
    /// An object for each move
    Jsonl,
}

pub fn turning_points(options: &Options) -> Result<(), Failure> {
    let (recipe, beginning) = (&options.recipe, &options.recipe.beginning);
    let (source, (settings, _)) = (beginning.source()?, beginning.of_test()?);
    let scenario = load::checked(&source, &settings)?;
    let mut asker = Asker::new(source, settings, beginning.seed(), beginning.read_inputs(&scenario)?);
    let aim = options.outcome.aim(&mut asker, Some(recipe.length(&scenario)?))?;
    let is_own_ending = aim.target.is_none();
    let weighing = options.threads.carry_out(Weighing::new(aim, options.tries, options.top as usize), &asker);
    let moments = match (&weighing.moments, weighing.fault.clone()) {
        (Some(moments), None) => moments,
        (_, Some(fault)) if is_own_ending && fault.contains("no ending") => {
            return Err(Failure::Usage(format!("{fault}; give --ending, --pattern or --until")));
        }
        (_, fault) => return Err(Failure::File(fault.unwrap_or_default())),
    };
    let (all, mut out) = (weighing.weighed(), output());
    let none = (!all.iter().any(|own| own.is_turning_point)).then(|| words::no_turning_point(moments));
    let summary = Vec::from_iter([words::heading(moments)].into_iter().chain(none)).join(" ");
    match options.format {
        Format::Text => writeln!(out, "{summary}")?,
        Format::Jsonl if all.is_empty() || moments.list.len() < moments.moves => failure::say(&summary),
        Format::Jsonl => {}
    }
    for weighed @ Weighed { moment, with, without, interval: [low, high], .. } in &all {
        if options.format == Format::Text {
            let text =
                if moment.text.is_empty() { format!("{}: {}", moment.who, moment.action) } else { moment.text.clone() };
            writeln!(out, "\nStep {}. {text}\n  {}", moment.step, words::difference(moments, weighed))?;
            writeln!(
                out,
                "  With it {with:.2}, without it {without:.2}; the difference is from {low:.2} to {high:.2}."
            )?;
            continue;
        }
        let row = serde_json::json!({
            "step": moment.step, "event": moment.event, "action": moment.action, "text": moment.text,
            "with": with, "without": without, "low": low, "high": high,
        });
        writeln!(out, "{row}")?;
    }
    Ok(out.flush()?)
}
