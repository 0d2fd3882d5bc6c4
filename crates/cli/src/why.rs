//! `unscripted why` and `unscripted why-not`.

use std::io::Write;

use clap::Args;
use unscripted_engine::Scenario;
use unscripted_engine::workbench::words::{self, Line, unmarked};
use unscripted_engine::workbench::{Asked, Cast, Inquiry, Run, Topic, askable, limits, unaskable};

use crate::failure::Failure;
use crate::output::output;
use crate::run::{Beginning, Recipe};

pub fn step_number() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=i64::from(limits::MAX_STEPS))
}

#[derive(Args)]
pub struct Why {
    #[command(flatten)]
    beginning: Beginning,
    /// The step to explain, counting from 1
    #[arg(long, value_name = "N", value_parser = step_number())]
    step: u32,
    /// Give the lesser reasons too
    #[arg(long)]
    more: bool,
}

#[derive(Args)]
pub struct WhyNot {
    #[command(flatten)]
    recipe: Recipe,
    /// An action, a goal or an ending
    name: String,
    /// Ask about an action at this one step, and not about the whole run
    #[arg(long, value_name = "N", value_parser = step_number(), conflicts_with_all = ["steps", "years"])]
    step: Option<u32>,
}

/// The run with its cursor at a step, and everyone who is in it by then.
fn at_step(beginning: &Beginning, scenario: &Scenario, step: u32) -> Result<(Run, Cast), Failure> {
    let run = beginning.run(scenario)?.unattended(step).map_err(|refusal| Failure::File(refusal.to_string()))?;
    if run.step() < step {
        return Err(Failure::Usage(format!("there is no step {step}, as this run ends at step {}", run.step())));
    }
    let mut cast = run.cast();
    cast.members.extend(run.newcomers());
    Ok((run, cast))
}

pub fn why(Why { beginning, step, more }: &Why) -> Result<(), Failure> {
    let scenario = beginning.scenario()?;
    if scenario.steps_in(None).is_some() {
        return Err(Failure::Usage(
            "nobody takes turns in a town, so there is no choice to explain; `run --format jsonl` gives each event's causes".into(),
        ));
    }
    let (run, cast) = at_step(beginning, &scenario, *step)?;
    let why = run.why().ok_or_else(|| Failure::File(format!("step {step} takes too much work to decide again")))?;
    let mut out = output();
    let lines: Vec<&str> =
        run.events(*step..=*step).map(|event| event.text()).filter(|text| !text.is_empty()).collect();
    if !lines.is_empty() {
        writeln!(out, "{}\n", lines.join("\n"))?;
    }
    let explanation = words::choice(&cast, &why);
    writeln!(out, "{}", unmarked(&explanation.lead))?;
    if *more && !explanation.more.is_empty() {
        writeln!(out, "{}", unmarked(&explanation.more))?;
    }
    why.ending.iter().try_for_each(|ending| writeln!(out, "{}", unmarked(&words::ending(&cast, ending))))?;
    Ok(out.flush()?)
}

/// Each with its margin.
pub fn outlined(lines: Vec<Line>) -> impl Iterator<Item = String> {
    lines.into_iter().enumerate().map(|(at, Line { indent, is_first, text })| match indent {
        0 => format!("{}{text}", if is_first && at > 0 { "\n" } else { "" }),
        _ => format!("{}{}{text}", "  ".repeat(indent - 1), if is_first { "- " } else { "  " }),
    })
}

pub fn why_not(WhyNot { recipe, name, step }: &WhyNot) -> Result<(), Failure> {
    let (beginning, mut out) = (&recipe.beginning, output());
    let scenario = beginning.scenario()?;
    let unknown = || Failure::Usage(unaskable(&scenario, name));
    let Some(step) = *step else {
        let (run, steps) = (beginning.run(&scenario)?, recipe.length(&scenario)?);
        let mut inquiry = Inquiry::new(&run, steps, &Asked::Anything(name.clone())).ok_or_else(unknown)?;
        let findings = loop {
            if let Some(findings) = inquiry.step().map_err(|refusal| Failure::File(refusal.to_string()))? {
                break findings;
            }
        };
        outlined(words::chain(&findings)).try_for_each(|line| writeln!(out, "{line}"))?;
        return Ok(out.flush()?);
    };
    // Actions are listed last.
    let (topic, _) = askable(&scenario).into_iter().rfind(|(_, own)| *own == name).ok_or_else(unknown)?;
    if topic != Topic::Action {
        return Err(Failure::Usage(format!("--step asks about an action, and `{name}` is not one; leave --step out")));
    }
    let (run, cast) = at_step(beginning, &scenario, step)?;
    writeln!(out, "{}", words::verdict(&cast, run.why_not(name).as_ref()))?;
    Ok(out.flush()?)
}
