//! The game loop for JavaScript. All that crosses is JSON text; `js/index.ts` gives it types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_engine::workbench::game::Game;
use unscripted_engine::{Problem, Scenario, Setting, Source};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
struct Recipe {
    scenario: String,
    steps: Option<u32>,
    set: Vec<String>,
    packs: BTreeMap<String, String>,
}

#[wasm_bindgen]
pub struct Engine {
    game: Game,
    warnings: String,
}

#[wasm_bindgen]
impl Engine {
    /// The error is a list of problems in the scenario, or else a message about the other arguments.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str, seed: u64) -> Result<Engine, String> {
        let recipe: Recipe = serde_json::from_str(recipe).map_err(|error| json(&error.to_string()))?;
        let settings: Result<Vec<Setting>, _> = recipe.set.iter().map(|setting| setting.parse()).collect();
        let settings = settings.map_err(|message| json(&message))?;
        let source = Source::new("scenario", &recipe.scenario)
            .with_packs(|name| recipe.packs.get(name).map(|text| Source::new(name, text)));
        let scenario = Scenario::check(&source, &settings).map_err(|problems| listed(&problems))?;
        let steps = recipe.steps.unwrap_or(scenario.usual_steps());
        Ok(Engine { game: Game::new(&scenario, seed, steps), warnings: listed(scenario.warnings()) })
    }

    pub fn warnings(&self) -> String {
        self.warnings.clone()
    }

    pub fn step(&mut self, lines: &str) -> String {
        json(&self.game.answer(lines.as_bytes()))
    }
}

fn listed(problems: &[Problem]) -> String {
    problems.iter().map(Problem::to_json).collect::<serde_json::Value>().to_string()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
