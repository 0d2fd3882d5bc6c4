//! `unscripted run`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use unscripted_engine::workbench::game::{Game, Held};
use unscripted_engine::workbench::{Run, limits, tests_of, unknown};
use unscripted_engine::{Event, Input, Scenario, Setting, Source, Table, World};

use crate::failure::{self, Failure};
use crate::output::output;
use crate::silence::{Silence, warn_of_no_ending};
use crate::{interactive, load};

/// What determines a run, however far it goes.
#[derive(Args)]
pub struct Beginning {
    /// A scenario file, or the name of a bundled story
    pub file: String,
    /// The same seed tells the same story [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Replace or add a key of the scenario, such as forces.friction=0.2
    #[arg(long, value_name = "PATH=VALUE")]
    pub set: Vec<Setting>,
    /// Tell the story in the language of this PO file
    #[arg(long, value_name = "FILE.po")]
    translation: Option<String>,
    /// A file of inputs, as JSON lines
    #[arg(long, value_name = "F")]
    pub inputs: Option<String>,
    /// Take the settings and the inputs of one of the scenario's tests
    #[arg(long, value_name = "NAME", conflicts_with = "inputs")]
    test: Option<String>,
}

/// What determines a run.
#[derive(Args)]
pub struct Recipe {
    #[command(flatten)]
    pub beginning: Beginning,
    /// Stop after this many steps [default: at the ending, or 150 if the story has none]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(limits::MAX_STEPS)))]
    pub steps: Option<u32>,
    /// In a town, stop after this many years [default: as its calendar says]
    #[arg(long, value_name = "N", conflicts_with = "steps", value_parser = clap::value_parser!(u32).range(..=i64::from(limits::MAX_YEARS)))]
    years: Option<u32>,
}

impl Recipe {
    /// In steps.
    pub fn length(&self, scenario: &Scenario) -> Result<u32, Failure> {
        match scenario.steps_in(self.years) {
            None if self.years.is_some() => Err(Failure::Usage("only a town has years; use --steps".into())),
            in_years => Ok(self.steps.or(in_years).unwrap_or(scenario.usual_steps())),
        }
    }
}

impl Beginning {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_default()
    }

    pub fn source(&self) -> Result<Source, Failure> {
        load::translated(load::source(&self.file)?, self.translation.as_deref())
    }

    /// All the settings, and the inputs of any test.
    pub fn of_test(&self) -> Result<(Vec<Setting>, Vec<Input>), Failure> {
        let Some(name) = &self.test else { return Ok((self.set.clone(), Vec::new())) };
        let scenario = Scenario::check(&load::source(&self.file)?, &self.set).map_err(Failure::Problems)?;
        let tests = tests_of(&scenario);
        let test = tests.iter().find(|test| test.name == *name);
        let test = test.ok_or_else(|| Failure::Usage(unknown("test", name, tests.iter().map(|test| &test.name))))?;
        let own = test.aim.settings.iter().filter_map(|setting| setting.parse().ok());
        Ok((self.set.iter().cloned().chain(own).collect(), test.inputs.clone()))
    }

    /// Shows any warnings.
    pub fn scenario(&self) -> Result<Scenario, Failure> {
        load::checked(&self.source()?, &self.of_test()?.0)
    }

    /// Before its first step.
    pub fn run(&self, scenario: &Scenario) -> Result<Run, Failure> {
        Ok(Run::new(scenario, self.seed(), self.read_inputs(scenario)?))
    }

    pub fn read_inputs(&self, scenario: &Scenario) -> Result<Vec<Input>, Failure> {
        let Some(file) = &self.inputs else { return Ok(self.of_test()?.1) };
        let inputs = load::inputs(file, scenario)?;
        if inputs.is_empty() {
            failure::say(&format!("warning: `{file}` has no inputs"));
        }
        Ok(inputs)
    }
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    recipe: Recipe,
    /// [default: text, or csv with --measure]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// A column for the csv format, such as conflict.Ada or hostility.Ada.Bram
    #[arg(long, value_name = "NAME")]
    measure: Vec<String>,
    /// Speak JSON lines: print events and the player's choices, and read their inputs
    #[arg(long, conflicts_with_all = ["format", "measure"])]
    interactive: bool,
    /// With --interactive, wait for a line before every step
    #[arg(long, requires = "interactive")]
    pause: bool,
    /// Go on from a save, which has its own seed
    #[arg(long, value_name = "SAVE.json")]
    load: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// The story, a line for each event
    Text,
    /// An object for each event
    Jsonl,
    /// A row for each step
    Csv,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let format = options.format.unwrap_or(if options.measure.is_empty() { Format::Text } else { Format::Csv });
    if format != Format::Csv && !options.measure.is_empty() {
        return Err(Failure::Usage("--measure adds a column, so it needs --format csv".into()));
    }
    let beginning = &options.recipe.beginning;
    let scenario = beginning.scenario()?;
    let mut inputs = beginning.read_inputs(&scenario)?;
    let measures: Vec<&str> = options.measure.iter().map(String::as_str).collect();
    let table = Table::new(&scenario, &measures).map_err(Failure::Usage)?;
    let steps = options.recipe.length(&scenario)?;
    let loaded =
        options.load.as_ref().map(|path| resume(path, &scenario, steps, beginning.seed, &mut inputs)).transpose()?;
    if options.interactive {
        let mut game = loaded.unwrap_or_else(|| Game::new(&scenario, beginning.seed(), steps));
        game.pauses = options.pause;
        return interactive::play(game, inputs);
    }

    let mut out = output();
    let (mut world, mut held) = loaded
        .map_or_else(|| (World::new(&scenario, beginning.seed()), Held::default()), |game| (game.world, game.held));
    inputs.splice(..0, held.inputs);
    if format == Format::Csv {
        world = world.without_text();
        out.write_all(table.header().as_bytes())?;
    }
    let (mut unused, mut silence) = (inputs.as_slice(), Silence::default());
    while world.calendar_steps() < steps && world.ending().is_none() {
        let (due, later) = unused.split_at(unused.partition_point(|input| input.step() == world.steps() + 1));
        unused = later;
        let events = world.step_or_pass(due).map_err(|refusal| Failure::File(refusal.to_string()))?;
        silence.hear(&events);
        let events = &events[std::mem::take(&mut held.told).min(events.len())..];
        match format {
            Format::Csv => out.write_all(table.row(&world, events).as_bytes())?,
            Format::Text => write_prose(events, &mut out)?,
            Format::Jsonl => write_json(events, &mut out)?,
        }
    }
    out.flush()?;
    if let Some(first) = unused.first() {
        let (last, next) = (world.steps(), first.step());
        failure::say(&format!(
            "warning: the run stopped at step {last}, so the inputs from step {next} on were not used"
        ));
    }
    if options.load.is_none()
        && !silence.warn(&options.recipe, &scenario, world.steps())
        && scenario.has_ending()
        && world.ending().is_none()
        && options.recipe.steps.is_none()
        && scenario.steps_in(None).is_none()
    {
        warn_of_no_ending(&options.recipe, &scenario, steps);
    }
    Ok(())
}

/// It says what was lost, and takes away any inputs that are for steps before the save.
fn resume(
    path: &str,
    scenario: &Scenario,
    steps: u32,
    seed: Option<u64>,
    inputs: &mut Vec<Input>,
) -> Result<Game, Failure> {
    let unloaded = |cause| Failure::File(format!("cannot load `{path}`: {cause}"));
    let (game, mut losses) = Game::load(scenario, &load::save(path)?, steps).map_err(unloaded)?;
    losses.extend(
        seed.filter(|&seed| seed != game.seed())
            .map(|seed| format!("the save has seed {}, so --seed {seed} is not used", game.seed())),
    );
    if inputs.drain(..inputs.partition_point(|input| input.step() <= game.steps())).count() > 0 {
        losses.push(format!("the save is at step {}, so the inputs up to there are not used", game.steps()));
    }
    if game.world.ending().is_some() || game.world.calendar_steps() >= steps {
        losses.push(format!("the save is at step {}, where the run is already over", game.steps()));
    }
    losses.iter().for_each(|loss| failure::say(&format!("warning: {loss}")));
    Ok(game)
}

fn write_prose(events: &[Event], out: &mut impl Write) -> io::Result<()> {
    events.iter().filter(|event| !event.text().is_empty()).try_for_each(|event| match event.year() {
        Some(year) => writeln!(out, "{year}  {}", event.text()),
        None => writeln!(out, "{}", event.text()),
    })
}

fn write_json(events: &[Event], out: &mut impl Write) -> io::Result<()> {
    events.iter().try_for_each(|event| {
        serde_json::to_writer(&mut *out, event)?;
        writeln!(out)
    })
}
