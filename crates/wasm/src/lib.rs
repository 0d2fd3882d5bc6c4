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
    translation: Option<String>,
    save: Option<String>,
}

impl Recipe {
    /// An error is a list of problems in the scenario, or else a message about the other arguments.
    fn read(text: &str) -> Result<(Recipe, Source, Vec<Setting>), String> {
        let recipe: Recipe = serde_json::from_str(text).map_err(|error| json(&error.to_string()))?;
        let settings: Result<Vec<Setting>, _> = recipe.set.iter().map(|setting| setting.parse()).collect();
        let mut source = Source::new("scenario", &recipe.scenario)
            .with_packs(|name| recipe.packs.get(name).map(|text| Source::new(name, text)));
        if let Some(po) = &recipe.translation {
            source = source.with_translation(Source::new("translation", po)).map_err(|problems| listed(&problems))?;
        }
        Ok((recipe, source, settings.map_err(|message| json(&message))?))
    }
}

#[wasm_bindgen]
pub fn lines(recipe: &str) -> Result<String, String> {
    let (_, source, settings) = Recipe::read(recipe)?;
    unscripted_engine::lines(&source, &settings).map(|lines| json(&lines)).map_err(|problems| listed(&problems))
}

#[wasm_bindgen]
pub struct Engine {
    game: Game,
    warnings: String,
    losses: Vec<String>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str, seed: u64) -> Result<Engine, String> {
        let (recipe, source, settings) = Recipe::read(recipe)?;
        let scenario = Scenario::check(&source, &settings).map_err(|problems| listed(&problems))?;
        let steps = recipe.steps.unwrap_or(scenario.usual_steps());
        let (game, losses) = match &recipe.save {
            Some(save) => {
                Game::load(&scenario, save, steps).map_err(|cause| json(&serde_json::json!({"save": cause})))?
            }
            None => (Game::new(&scenario, seed, steps), Vec::new()),
        };
        Ok(Engine { game, warnings: listed(scenario.warnings()), losses })
    }

    pub fn losses(&self) -> Vec<String> {
        self.losses.clone()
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
