//! What `run` says when a story has less to it than its author will have hoped.

use unscripted_engine::workbench::{Run, Topic, askable};
use unscripted_engine::{Event, Scenario, Setting};

use crate::failure::say;
use crate::run::Recipe;

/// As a shell needs it.
pub fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./=".contains(c));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// The command that asks why not, in backticks. `flags` starts with a space, if there are any.
pub fn command(file: &str, name: &str, flags: &str, settings: &[Setting]) -> String {
    let settings = if settings.is_empty() { "" } else { " with the same --set" };
    format!("`unscripted why-not {} {}{flags}`{settings}", quoted(file), quoted(name))
}

/// The same, about the very run that has been told, and the first thing of one of these kinds.
fn ask(recipe: &Recipe, scenario: &Scenario, topics: &[Topic]) -> Option<String> {
    let (_, name) = askable(scenario).into_iter().find(|(topic, _)| topics.contains(topic))?;
    let beginning = &recipe.beginning;
    let flags = [
        ("seed", Some(beginning.seed()).filter(|&seed| seed != 0).map(|seed| seed.to_string())),
        ("steps", recipe.steps.map(|steps| steps.to_string())),
        ("inputs", beginning.inputs.as_deref().map(quoted)),
    ];
    let flags: String = flags.into_iter().filter_map(|(flag, value)| Some(format!(" --{flag} {}", value?))).collect();
    Some(command(&beginning.file, name, &flags, &beginning.set))
}

/// Whether anyone has acted in a run.
#[derive(Default)]
pub struct Silence {
    is_broken: bool,
    /// The steps that have had no room for a turn, as they opened an episode.
    openings: u32,
}

impl Silence {
    pub fn hear(&mut self, events: &[Event]) {
        self.is_broken |= events.iter().any(|event| event.roles().any(|(role, _)| role != "self"));
        self.openings += u32::from(events.iter().any(|event| event.action() == "episode"));
    }

    /// Warns if nobody acted in a run that went this far, and says whether it has. A town may simply be quiet.
    pub fn warn(&self, recipe: &Recipe, scenario: &Scenario, steps: u32) -> bool {
        if self.is_broken || steps <= self.openings || scenario.steps_in(None).is_some() {
            return false;
        }
        let run = Run::new(scenario, 0, Vec::new());
        let player = run.player().filter(|player| player.is_person && recipe.beginning.inputs.is_none());
        let advice = match (player, ask(recipe, scenario, &[Topic::Goal, Topic::Action])) {
            (Some(player), _) => {
                let name = &run.cast().members[player.who].name;
                format!("a person plays {name}, who was given no input; use --interactive or --inputs")
            }
            (None, Some(command)) => format!("to see why, try {command}"),
            (None, None) => "the story has no actions".to_owned(),
        };
        say(&format!("warning: nobody acted in {steps} step{}; {advice}", if steps == 1 { "" } else { "s" }));
        true
    }
}

pub fn warn_of_no_ending(recipe: &Recipe, scenario: &Scenario, steps: u32) {
    let command = ask(recipe, scenario, &[Topic::Ending]).unwrap_or_default();
    say(&format!("warning: no ending came within {steps} steps; use --steps to go further, or try {command}"));
}
