//! `unscripted find`.

use std::io::Write;

use clap::Args;
use unscripted_engine::Setting;
use unscripted_engine::workbench::asking::{Manner, Search, Sought};
use unscripted_engine::workbench::{Asker, words};

use crate::asking::{Outcome, Threads};
use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;
use crate::why::{outlined, step_number};

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story
    file: String,
    #[command(flatten)]
    outcome: Outcome,
    /// Stop each run after this many steps [default: as for `run`]
    #[arg(long, value_name = "N", value_parser = step_number())]
    steps: Option<u32>,
    /// Give up after this many steps in all
    #[arg(long, value_name = "STEPS", default_value_t = Search::USUAL_BUDGET, value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
    budget: u64,
    /// Search only over the moves that can be made with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Replace or add a key of the scenario, such as forces.friction=0.2
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<Setting>,
    #[command(flatten)]
    threads: Threads,
}

pub fn find(options: &Options) -> Result<(), Failure> {
    let source = load::source(&options.file)?;
    load::checked(&source, &options.set)?;
    let mut asker = Asker::new(source, options.set.clone(), 0, Vec::new());
    let aim = options.outcome.aim(&mut asker, options.steps)?;
    if aim.target.is_none() {
        return Err(Failure::Usage("say what to look for, with --ending, --pattern or --until".into()));
    }
    let search = Search::new(aim, options.seed, options.budget, Manner::Lenient);
    match options.threads.carry_out(search, &asker).answer {
        Some(Sought::Found(example)) => {
            let mut out = output();
            writeln!(out, "{}", serde_json::json!(example))?;
            Ok(out.flush()?)
        }
        Some(Sought::Missed(miss)) => {
            outlined(words::asking::miss(&miss)).for_each(|line| failure::say(&line));
            if !miss.tried.nearest.inputs.is_empty() {
                failure::say(&format!("That run is {}", serde_json::json!(miss.tried.nearest)));
            }
            if !miss.tried.is_exhausted {
                failure::say("To search for longer, raise --budget.");
            }
            Err(Failure::Said)
        }
        Some(Sought::Failed(cause)) => Err(Failure::File(cause)),
        None => Err(Failure::File("the search stopped with no answer".into())),
    }
}
