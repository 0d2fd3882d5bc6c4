//! A checked scenario: everything in the file, with ids in place of names. Nothing here changes during a run.

mod action;
mod advice;
mod atlas;
mod effect;
mod episode;
mod incident;
mod lesson;
mod life;
mod looks;
mod names;
mod response;
mod state;
mod town;

use std::sync::Arc;

pub(crate) use action::{Action, GESTURES, Pick};
pub(crate) use advice::{Advice, Adviser, Talk};
pub(crate) use atlas::{Atlas, FAR, Kind, LIGHTS, Sound, Thing};
pub(crate) use effect::{Effect, Operator, Writable, apply};
pub(crate) use episode::{BACKDROPS, Episode, Location};
pub(crate) use incident::Incident;
pub use lesson::{Lesson, Switch};
pub(crate) use lesson::{SHEET, Sheet};
pub(crate) use life::{Filling, LOOP_HINT, LifeEvent, Newcomer, Part, Pool, Rate, Search, instant_loop, loop_in_words};
pub(crate) use looks::{FEATURES, deal_looks};
pub(crate) use names::{Names, unknown};
pub(crate) use response::{Response, SceneLine, Wanted};
pub(crate) use state::{Domain, Field, Slot};
pub(crate) use town::{
    Archetype, Bond, Calendar, Charter, DAYS, Draw, HOURS_A_YEAR, Hours, Lexicon, NAME_PARTS, Occasion, Occupation,
};

use crate::directors::plot::{CLASSES, Mode, Plot};
use crate::directors::{self, Director};
use crate::directors::{Policy, Symptom, Trigger};
use crate::expr::{Clause, Expr, Scale};
use crate::ids::{ActionId, AttributeId, CharacterId, Value};
use crate::minds::{MindKind, affect, forces};
use crate::sift::Patterns;
use crate::source::{Problem, Setting, Source};
use crate::text::{Deck, Grammar, Language, Pronouns};
use crate::world::Controller;

/// A story that has passed the checker. Copies are cheap.
#[derive(Clone, Debug)]
pub struct Scenario(pub(crate) Arc<Definition>);

impl Scenario {
    /// The steps that a story with no ending runs for, unless someone asks for more or fewer.
    pub const DEFAULT_STEPS: u32 = 150;

    /// The steps after which a story whose ending has not come is given up, unless someone asks for more.
    pub const PATIENCE: u32 = 10_000;

    /// Reads a scenario with some settings changed, or gives all its problems.
    pub fn check(source: &Source, settings: &[Setting]) -> Result<Scenario, Vec<Problem>> {
        crate::check::check(source, settings).map(|definition| Scenario(Arc::new(definition)))
    }

    /// Problems that do not stop it from running.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// The story's name.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// Whether the story can come to an end by itself.
    pub fn has_ending(&self) -> bool {
        !self.0.endings.is_empty()
    }

    /// In a town, the steps in some years, or in as many as its calendar has. `None` in any other story.
    pub fn steps_in(&self, years: Option<u32>) -> Option<u32> {
        let calendar = self.0.town.as_ref()?.calendar;
        Some(years.unwrap_or(calendar.years).saturating_mul(calendar.steps))
    }

    /// How far a run goes, unless its ending comes first or someone asks for another length.
    pub fn usual_steps(&self) -> u32 {
        self.steps_in(None).unwrap_or(if self.has_ending() { Scenario::PATIENCE } else { Scenario::DEFAULT_STEPS })
    }
}

/// The words that a key of the format can take, such as `gesture` or `hair`, for forms and completion to offer.
pub fn vocabulary(key: &str) -> &'static [&'static str] {
    match key {
        "gesture" => &GESTURES,
        "backdrop" => &BACKDROPS,
        "director" => &directors::Kind::NAMES,
        "emotion" => &affect::EMOTION_NAMES,
        "function" => &crate::expr::FUNCTIONS,
        "mode" => &Mode::NAMES,
        "class" => &CLASSES,
        "on" => &Symptom::NAMES,
        "light" => &LIGHTS,
        "kind" => &["character", "place", "object", "fact"],
        "with" => &["way", "object", "place"],
        "sheet" => &SHEET,
        "shape" => &SHAPES,
        "day" => &DAYS,
        _ => FEATURES.iter().find(|feature| feature.name == key).map_or(&[], |feature| feature.words),
    }
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub title: String,
    pub about: String,
    pub language: Language,
    pub turns: Turns,
    pub names: Names,
    pub forces: forces::Model,
    pub affect: affect::Model,
    pub places: Vec<Location>,
    /// The attribute `place`, if there are any.
    pub place: Option<AttributeId>,
    /// Those whose beliefs can go stale, in order: each `affect` mind, and a player who has places to explore.
    pub believers: Vec<CharacterId>,
    pub plot: Plot,
    pub triggers: Vec<Trigger>,
    pub policies: Vec<Policy>,
    pub episodes: Vec<Episode>,
    pub talk: Option<Talk>,
    pub advice: Vec<Advice>,
    /// Who answers in a talk when there is no input.
    pub adviser: Option<Adviser>,
    pub measures: Vec<(String, Expr)>,
    pub characters: Vec<Character>,
    pub actions: Vec<Action>,
    pub grammar: Grammar,
    pub patterns: Patterns,
    /// With `turns: calendar`.
    pub town: Option<Arc<Charter>>,
    pub opening: Option<Deck>,
    pub endings: Vec<Ending>,
    /// An upper bound on the work of testing them all.
    pub endings_cost: u64,
    pub stage: Stage,
    pub director: Director,
    pub incidents: Vec<Incident>,
    /// Who moves for a person when there is no input.
    pub stand_in: Option<Controller>,
    /// For each deed, whether any expression looks back at it. Only those are remembered.
    pub watched: Vec<bool>,
    pub warnings: Vec<Problem>,
}

impl Definition {
    pub fn cast(&self) -> impl Iterator<Item = CharacterId> + Clone + use<> {
        (0..self.characters.len()).map(CharacterId::new)
    }

    pub fn action(&self, id: ActionId) -> &Action {
        &self.actions[id.index()]
    }

    pub fn pronouns(&self, who: Option<CharacterId>) -> &Pronouns {
        &self.language.pronouns[who.map_or(0, |who| self.characters[who.index()].pronouns)]
    }

    pub fn atlas(&self) -> &Atlas {
        &self.names.atlas
    }

    /// The player, if there are places to explore, so that they perceive only part of the story.
    pub fn explorer(&self) -> Option<CharacterId> {
        self.director.user.filter(|_| self.atlas().is_explored())
    }

    /// The effects that belong to no action and no part of a plot.
    pub fn unprompted_effects(&self) -> impl Iterator<Item = &[Effect]> {
        let episodes = self.episodes.iter().flat_map(|episode| [&episode.set_up, &episode.cues, &episode.then]);
        let incidents = self.incidents.iter().map(|incident| &incident.effects);
        episodes.chain(self.advice.iter().map(|advice| &advice.effects)).chain(incidents).map(Vec::as_slice)
    }

    /// Everything of a kind.
    pub fn every(&self, kind: Kind) -> impl Iterator<Item = Value> + Clone + use<> {
        let range = if kind == Kind::Character { 0..self.characters.len() } else { self.atlas().range(kind) };
        range.map(|index| index as Value)
    }

    /// Whether a slot says where someone is.
    pub fn is_whereabouts(&self, slot: Slot) -> bool {
        matches!(slot, Slot::Attribute(_, id) if id == AttributeId::PRESENT || Some(id) == self.place)
    }

    pub fn scale(&self) -> Scale {
        Scale { characters: self.characters.len() as u64, cells: self.forces.cells() as u64 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turns {
    Random,
    RoundRobin,
}

#[derive(Debug)]
pub(crate) struct Character {
    pub mind: MindKind,
    pub about: String,
    /// An index into the language's sets.
    pub pronouns: usize,
    /// For each of `FEATURES`, the word that the author fixed.
    pub looks: [Option<usize>; FEATURES.len()],
    pub start: Vec<(Slot, Value)>,
    pub sheet: Sheet,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub name: String,
    pub label: String,
    pub when: Vec<Clause>,
    pub text: Deck,
}

pub(crate) const SHAPES: [&str; 3] = ["dish", "jug", "paper"];

/// How the Play view is dressed. Its conditions are about `self`, their only variable.
#[derive(Debug, Default)]
pub(crate) struct Stage {
    pub backdrop: &'static str,
    pub table: bool,
    /// Someone sits if any of these holds.
    pub sitting: Vec<Expr>,
    pub props: Vec<Prop>,
}

#[derive(Debug)]
pub(crate) struct Prop {
    pub shape: &'static str,
    pub held_by: Option<Expr>,
    pub amount: Expr,
}
