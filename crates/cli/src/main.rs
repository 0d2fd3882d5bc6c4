//! The `unscripted` command.

mod asking;
mod check;
mod coverage;
mod failure;
mod find;
mod interactive;
mod lines;
mod link;
mod load;
mod output;
mod report;
mod run;
mod sift;
mod silence;
mod sweep;
mod test;
mod trials;
mod turning;
mod why;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Check and run stories that characters make up themselves.
#[derive(Parser)]
#[command(name = "unscripted", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List every problem in a scenario
    Check(check::Options),
    /// Tell a story, or print its events or its measures
    Run(run::Options),
    /// Say why one step of a story went as it did
    Why(why::Why),
    /// Say why an action, a goal or an ending never came about
    WhyNot(why::WhyNot),
    /// Search for a seed and moves that reach an ending, a pattern or a condition
    Find(find::Options),
    /// Run a scenario's tests
    Test(test::Options),
    /// Say which moves of a run made its ending likelier, and by how much
    TurningPoints(turning::Options),
    /// Tell many stories, and list the endings, actions and lines that never come up
    Coverage(coverage::Options),
    /// Run many seeds and settings on all cores, and print a row of CSV for each run
    Sweep(sweep::Options),
    /// Print the best stories that a run's patterns find in it
    Stories(report::Stories),
    /// Print a run's people, ties or events as a table
    Export(report::Export),
    /// Print each match of some patterns in a log of events
    Sift(sift::Options),
    /// List everything that a reader can see, for translating or recording
    Lines(lines::Options),
    /// Print a link that opens a story in the page
    Link(link::Options),
    /// Print a JSON Schema of the story format, for editors
    Schema,
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // The message may repeat an argument.
        Err(error) if error.use_stderr() => {
            error.render().to_string().lines().for_each(failure::say);
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let outcome = match arguments.command {
        Command::Check(options) => check::check(&options),
        Command::Schema => check::schema(),
        Command::Lines(options) => lines::lines(&options),
        Command::Link(options) => link::link(&options),
        Command::Sweep(options) => sweep::sweep(&options),
        Command::Stories(options) => report::stories(&options),
        Command::Export(options) => report::export(&options),
        Command::Sift(options) => sift::sift(&options),
        Command::Run(options) => run::run(&options),
        Command::Why(options) => why::why(&options),
        Command::WhyNot(options) => why::why_not(&options),
        Command::Find(options) => find::find(&options),
        Command::Test(options) => test::test(&options),
        Command::TurningPoints(options) => turning::turning_points(&options),
        Command::Coverage(options) => coverage::coverage(&options),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
