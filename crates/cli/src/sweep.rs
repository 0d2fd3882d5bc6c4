//! `unscripted sweep`.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use unscripted_engine::workbench::lab::{Experiment, Factor, Outcome, Rows, Trial};
use unscripted_engine::{Scenario, Setting, Source};

use crate::asking::Threads;
use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;
use crate::trials::{Trials, scheduled};

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story or experiment
    file: String,
    /// An experiment's file, such as the Lab saves; the other options are added to it
    #[arg(long, value_name = "FILE")]
    experiment: Option<String>,
    /// The first and the last seed; both count
    #[arg(long, value_name = "A..B", value_parser = seeds)]
    seeds: Option<[u64; 2]>,
    /// Stop each run after this many steps [default: as for `run`]
    #[arg(long, value_name = "N")]
    steps: Option<u32>,
    /// Run every seed with each of these values, such as forces.friction=0,0.05,1
    #[arg(long, value_name = "PATH=V1,V2", value_parser = factor)]
    vary: Vec<Factor>,
    /// Replace or add a key in every run
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
    /// A column, in place of the usual ones, such as conflict.level or mean:mood.Jo
    #[arg(long, value_name = "NAME")]
    measure: Vec<String>,
    /// Make only every Nth run, starting from the Ith; shards count from 1
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1")]
    shard: [u64; 2],
    #[command(flatten)]
    threads: Threads,
}

fn two_numbers(text: &str, between: &str) -> Option<[u64; 2]> {
    let (a, b) = text.split_once(between)?;
    Some([a.trim().parse().ok()?, b.trim().parse().ok()?])
}

fn seeds(text: &str) -> Result<[u64; 2], String> {
    two_numbers(text, "..").ok_or("give the first and the last, such as 1..100".into())
}

fn shard(text: &str) -> Result<[u64; 2], String> {
    two_numbers(text, "/")
        .filter(|&[own, all]| (1..=all).contains(&own))
        .ok_or("give this shard and their number, from 1/8 to 8/8".into())
}

fn factor(text: &str) -> Result<Factor, String> {
    text.split_once('=')
        .map(|(path, values)| Factor::new(path, values))
        .ok_or("give a path and its values, such as turns=random,round_robin".into())
}

/// The options are added to any experiment that they name.
fn plan(options: &Options) -> Result<(Source, Experiment), Failure> {
    let preset =
        unscripted_stories::experiment(&options.file).filter(|_| !std::path::Path::new(&options.file).is_file());
    let source = match preset {
        Some((story, _)) => Source::new(story, unscripted_stories::file(story).unwrap_or_default())
            .with_packs(|name| Some(Source::new(name, unscripted_stories::pack(name)?))),
        None => load::source(&options.file)?,
    };
    if options.experiment.is_none() && Experiment::read(source.text()).is_ok() {
        let advice = "name its story too: unscripted sweep STORY --experiment FILE";
        return Err(Failure::Usage(format!("`{}` is an experiment, so {advice}", options.file)));
    }
    let mut experiment = match (preset, &options.experiment, options.seeds) {
        (Some(_), Some(_), _) => {
            return Err(Failure::Usage(format!("`{}` is an experiment itself; name a story", options.file)));
        }
        (Some((_, json)), None, _) => Experiment::read(json).map_err(Failure::File)?,
        (None, Some(path), _) => Experiment::read(load::read(path)?.text())
            .map_err(|cause| Failure::File(format!("cannot read the experiment in `{path}`: {cause}")))?,
        (None, None, Some(_)) => Experiment::default(),
        (None, None, None) => return Err(Failure::Usage("say which seeds to run, such as --seeds 1..100".into())),
    };
    (experiment.seeds, experiment.steps) =
        (options.seeds.unwrap_or(experiment.seeds), options.steps.or(experiment.steps));
    (experiment.curves, experiment.example) = (Vec::new(), Vec::new());
    experiment.settings.extend_from_slice(&options.set);
    experiment.factors.extend_from_slice(&options.vary);
    if !options.measure.is_empty() {
        experiment.measures.clone_from(&options.measure);
    }
    Ok((source, experiment))
}

fn settings(experiment: &Experiment, condition: usize) -> Result<Vec<Setting>, String> {
    experiment.settings_of(condition).iter().map(|setting| setting.parse()).collect()
}

/// Every condition is checked before any is run, so that a slip does not show hours later.
fn checked_trials(source: &Source, experiment: &mut Experiment) -> Result<Trials, Failure> {
    let trials = Trials::default();
    for condition in 0..experiment.conditions() {
        let settings = settings(experiment, condition).map_err(Failure::Usage)?;
        let scenario = match condition {
            0 => load::checked(source, &settings)?,
            _ => Scenario::check(source, &settings).map_err(Failure::Problems)?,
        };
        if experiment.measures.is_empty() {
            experiment.measures = Trial::usual_measures(&scenario);
        }
        trials.offer(condition, Trial::new(&scenario, experiment).map_err(Failure::Usage)?);
    }
    Ok(trials)
}

/// For a condition that has been checked, and then let go to save memory.
fn trial_again(source: &Source, experiment: &Experiment, condition: usize) -> Result<Trial, String> {
    let scenario = Scenario::check(source, &settings(experiment, condition)?);
    Trial::new(&scenario.map_err(|problems| problems[0].to_string())?, experiment)
}

pub fn sweep(options: &Options) -> Result<(), Failure> {
    let (source, mut experiment) = plan(options)?;
    let runs = experiment.runs().map_err(Failure::Usage)?;
    let trials = checked_trials(&source, &mut experiment)?;
    let (rows, mut out) = (Rows::new(&experiment, &source), output());
    out.write_all(rows.header().as_bytes())?;
    out.flush()?;

    let [own, shards] = options.shard;
    let (count, next) = (runs.saturating_sub(own - 1).div_ceil(shards), AtomicU64::new(0));
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left").expect("a sound template");
    let (progress, mut failures) = (ProgressBar::new(count).with_style(style), 0);
    let threads = options.threads.count().min(count as usize);
    let make = || {
        let turn = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&turn| turn < count)?;
        let run = scheduled(turn, count, experiment.conditions() as u64) * shards + own - 1;
        let (seed, condition) = experiment.run(run);
        let again = || trial_again(&source, &experiment, condition);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| trials.run(condition, seed, again)));
        Some((run, outcome.unwrap_or_else(|_| Outcome::failed("the engine panicked".into()))))
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(threads);
        for sender in std::iter::repeat_n(sender, threads) {
            scope.spawn(move || std::iter::from_fn(make).try_for_each(|made| sender.send(made)));
        }
        // Each row is written whole and at once, so that an interrupted sweep keeps all that it has finished.
        finished.into_iter().try_for_each(|(run, outcome)| {
            failures += u64::from(outcome.error.is_some());
            progress.inc(1);
            progress.suspend(|| out.write_all(rows.row(run, &outcome).as_bytes()).and_then(|()| out.flush()))
        })
    })?;
    progress.finish_and_clear();
    if failures > 0 {
        failure::say(&format!("warning: {failures} of {count} runs failed; the `error` column says why"));
    }
    Ok(())
}
