//! `unscripted test`.

use std::io::Write;

use clap::Args;
use unscripted_engine::Setting;
use unscripted_engine::workbench::asking::{Testing, Verdict};
use unscripted_engine::workbench::{Asker, tests_of, words};

use crate::asking::Threads;
use crate::failure::{self, Failure};
use crate::load;
use crate::output::output;
use crate::silence::quoted;

#[derive(Args)]
pub struct Options {
    /// A scenario file, or the name of a bundled story
    file: String,
    /// Replace or add a key of the scenario in every test, such as forces.friction=0.2
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    threads: Threads,
}

/// The command that tells a test's counter-example, or its run that cannot be told.
fn replay(options: &Options, verdict: &Verdict) -> Option<String> {
    let (test, faulty) = (&verdict.test, verdict.fault().map(|&(seed, _)| (verdict.test.aim.steps, seed)));
    let (steps, seed) = faulty.or(verdict.counter_example().map(|(step, seed)| (Some(step), seed)))?;
    let mut flags = vec![("seed", seed.to_string())];
    flags.extend(steps.map(|steps| ("steps", steps.to_string())));
    flags.extend(options.set.iter().map(|setting| ("set", setting.clone())));
    match test.inputs.is_empty() {
        true => flags.extend(test.aim.settings.iter().map(|setting| ("set", setting.clone()))),
        false => flags.push(("test", test.name.clone())),
    }
    let flags: String = flags.iter().map(|(flag, value)| format!(" --{flag} {}", quoted(value))).collect();
    Some(format!("unscripted run {}{flags}", quoted(&options.file)))
}

pub fn test(options: &Options) -> Result<(), Failure> {
    let settings: Result<Vec<Setting>, _> = options.set.iter().map(|setting| setting.parse()).collect();
    let (source, settings) = (load::source(&options.file)?, settings.map_err(Failure::Usage)?);
    if tests_of(&load::checked(&source, &settings)?).is_empty() {
        failure::say(&format!("warning: `{}` has no `tests`, so nothing was tested", options.file));
        return Ok(());
    }
    let testing = options.threads.carry_out(Testing::default(), &Asker::new(source, settings, 0, Vec::new()));
    let verdicts = testing.verdicts.ok_or_else(|| Failure::File(testing.fault.unwrap_or_default()))?;
    let mut out = output();
    for verdict in &verdicts {
        let mark = if verdict.has_passed() { "ok  " } else { "FAIL" };
        let replay = replay(options, verdict).map(|command| format!(" To see it: {command}")).unwrap_or_default();
        let line = format!("{mark}  {}: {}{replay}", verdict.test.name, words::asking::verdict(verdict));
        writeln!(out, "{}", line.replace('\n', " "))?;
    }
    out.flush()?;
    match verdicts.iter().filter(|verdict| !verdict.has_passed()).count() {
        0 => Ok(()),
        failed => Err(Failure::File(format!("{failed} of {} tests did not pass", verdicts.len()))),
    }
}
