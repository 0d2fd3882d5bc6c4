//! A checked scenario: everything in the file, with ids in place of names. Nothing here changes during a run.

mod action;
mod advice;
mod affect;
mod article;
mod director;
mod effect;
mod episode;
mod expr;
mod fields;
mod forces;
mod ids;
mod language;
mod life;
mod names;
mod news;
mod pattern;
mod population;
mod queries;
mod saved;
mod script;
mod sheet;
mod text;
mod things;
mod types;
mod typing;
mod unreachable;
mod visit;

pub use pattern::Patterns;

pub(crate) use action::{Action, Pick, shared_binding};
pub(crate) use advice::{Advice, AdviceOutcome, Adviser, Talk};
pub(crate) use affect::{
    AffectModel, Disposition, EMOTIONS, EmotionKind, Goal, Literal, Plannable, Profile, Reaction, Reliance, StateField,
    Tendency, TendencyTarget, Test, constant, plain_slot,
};
pub(crate) use article::Article;
pub(crate) use director::{
    ArcMeasure, CONFLICT, Controller, Direction, Director, DramaSettings, EpisodeTarget, GIVEN, NEGATIVE, Need,
    POSITIVE, Plot, PlotPoint, Policy, Preference, Shape, Subjects, Trigger, Wanted, feeling_name, is_part_of,
};
pub(crate) use effect::{Effect, Operation};
pub(crate) use episode::{Cue, Episode, Happening};
pub(crate) use expr::{Address, Binary, Clause, EPSILON, Expr, Last, Over, Recall, Scale, Unary, compare, saturate};
pub(crate) use fields::{Domain, Field, Slot};
pub(crate) use forces::{ForcesModel, ForcesProfile, Ideal, Nudge, Proposition};
pub(crate) use ids::{
    ActionId, AdviceId, ArchetypeId, AttributeId, Binding, CharacterId, DeedId, DirectionId, EndingId, EpisodeId,
    EventId, GlobalId, GoalId, HappeningId, MindId, NOBODY, OwnGoalId, PointId, PolicyId, PronounsId, PropertyId,
    RelationId, RuleId, ThemeId, ThingId, TriggerId, Value, VariableId, VariantId, WordId,
};
pub(crate) use language::{FORMS, Language, Pronouns, Speech, ends_in_initials};
pub(crate) use life::{CastList, Filling, Newcomer, Part, Pool, PoolSearch, Rate, Timing, instant_loop, loop_in_words};
pub(crate) use names::Names;
pub(crate) use news::{
    ActionNews, BELIEF, Claim, Code, Levers, News, NewsQuery, PastDeed, Pull, SOMEONE, Stance, Suggestion, Telling,
};
pub(crate) use pattern::{Filter, Pattern, PatternEvent, TALE, Unless, WHOLE_TALE};
pub(crate) use population::{
    Archetype, Calendar, Draw, HOURS_A_YEAR, Hours, NAME_PARTS, Occupation, Population, PopulationNames, RelationRules,
    TownScene,
};
pub(crate) use queries::{Query, TownQuery};
pub(crate) use saved::{AsId, AsPairs, ById, Id, Pairs, kept, or_default};
pub(crate) use script::{Audience, EpisodePart, EventKind, SceneLine, Script};
pub(crate) use sheet::Sheet;
pub(crate) use text::{Body, Case, Grammar, Piece, Rule, Variant, Variants};
pub(crate) use things::{FAR, Kind, Thing};
pub(crate) use types::Type;
pub(crate) use typing::Typing;
pub(crate) use unreachable::{Dead, DeadPart, Unreachable};
pub(crate) use visit::{GuestGoal, Occasion, ResidentTrait, Visits};

use std::sync::Arc;

use unscripted_format::limits::MAX_SCENE_CAST;
use unscripted_format::{FEATURES, Problem};
use unscripted_reports::asking;

use things::Things;

/// A story that has passed the checker. Copies are cheap.
#[derive(Clone, Debug)]
pub struct Scenario(pub(crate) Arc<Definition>);

impl Scenario {
    /// The steps that a story with no ending runs for, unless someone asks for more or fewer.
    pub const DEFAULT_STEPS: u32 = 150;

    /// The steps after which a story whose ending has not come is given up, unless someone asks for more.
    pub const PATIENCE: u32 = 10_000;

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
        let calendar = self.0.is_town().then_some(self.0.population.calendar)?;
        Some(years.unwrap_or(calendar.years).saturating_mul(calendar.steps))
    }

    /// How far a run goes, unless its ending comes first or someone asks for another length.
    pub fn usual_steps(&self) -> u32 {
        self.steps_in(None).unwrap_or(if self.has_ending() { Scenario::PATIENCE } else { Scenario::DEFAULT_STEPS })
    }
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub lineage: Lineage,
    pub translation: Translation,
    /// The story as it was written, if this is a translation of one that makes names as it goes. Those must not change.
    pub original: Option<Box<Definition>>,
    pub title: String,
    pub about: String,
    pub language: Language,
    pub turns: Turns,
    pub names: Names,
    pub forces: ForcesModel,
    pub affect: AffectModel,
    pub news: Option<News>,
    /// The attribute `place`, if there are any.
    pub place: Option<AttributeId>,
    /// Those whose beliefs can go stale, in order: each `affect` mind, and a player who has places to explore.
    pub believers: Vec<CharacterId>,
    /// Those on whom an event can leave a mark, in order: the believers or, with any propositions, the whole cast.
    pub minded: Vec<CharacterId>,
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
    pub population: Arc<Population>,
    pub visits: Visits,
    /// The life event by which a person arrives in a town.
    pub newcomer: Option<ActionId>,
    /// The actions that have a `rate` or `founding`.
    pub timed: Vec<ActionId>,
    /// Those that are on offer on a turn of one's own: to any other mind, and to a resident.
    pub open: [Vec<ActionId>; 2],
    pub opening: Option<Script>,
    pub endings: Vec<Ending>,
    /// An upper bound on the work of testing them all.
    pub endings_cost: u64,
    pub tests: Vec<asking::Test>,
    /// A condition that someone is asking about, which is no part of the file.
    pub until: Option<Clause>,
    pub stage: Stage,
    pub director: Director,
    pub happenings: Vec<Happening>,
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

    pub fn things(&self) -> &Things {
        &self.names.things
    }

    /// The player, if there are places to explore, so that they perceive only part of the story.
    pub fn explorer(&self) -> Option<CharacterId> {
        self.director.user.filter(|_| self.things().is_explored())
    }

    /// The script of an event that is not anyone's doing.
    pub fn script(&self, what: EventKind) -> Option<&Script> {
        Some(match what {
            EventKind::Opening => self.opening.as_ref()?,
            EventKind::Ending(id) => &self.endings[id.index()].script,
            EventKind::Episode(id, EpisodePart::Opening) => &self.episodes[id.index()].opening,
            EventKind::Episode(id, EpisodePart::Cue(index)) => &self.episodes[id.index()].cues[index as usize].script,
            EventKind::Episode(id, EpisodePart::Closing) => &self.episodes[id.index()].closing,
            EventKind::Arrival(index) => &self.visits.occasions[index].opening,
            EventKind::Parting(index) => &self.visits.occasions[index].closing,
            EventKind::Happening(id) => &self.happenings[id.index()].script,
            EventKind::Point(index) => &self.plot.points[index].script,
            EventKind::Direction(index) => &self.plot.directions[index].script,
            EventKind::Trigger(index) => &self.triggers[index].script,
            _ => return None,
        })
    }

    /// Whether an event that is known only by its position is still in the story.
    pub fn has(&self, what: EventKind) -> bool {
        match what {
            EventKind::Episode(id, EpisodePart::Cue(index)) => (index as usize) < self.episodes[id.index()].cues.len(),
            EventKind::Arrival(index) | EventKind::Parting(index) => index < self.visits.occasions.len(),
            _ => true,
        }
    }

    /// The scripts that can come about with no character or plot to prompt them.
    pub fn unprompted(&self) -> impl Iterator<Item = &Script> {
        let episodes = self.episodes.iter().flat_map(|episode| episode.scripts());
        episodes
            .chain(self.advice.iter().map(|advice| &advice.script))
            .chain(self.happenings.iter().map(|happening| &happening.script))
    }

    pub fn is_town(&self) -> bool {
        self.turns == Turns::Calendar
    }

    /// Anyone whom the story makes as it goes is a resident.
    pub fn mind(&self, who: CharacterId) -> MindKind {
        self.characters.get(who.index()).map_or(MindKind::Resident, |character| character.mind)
    }

    /// Everything of a kind that the file names.
    pub fn every(&self, kind: Kind) -> impl Iterator<Item = Value> + Clone + use<> {
        let range = if kind == Kind::Character { 0..self.characters.len() } else { self.things().range(kind) };
        range.map(|index| index as Value)
    }

    /// Whether a slot says where someone is.
    pub fn is_whereabouts(&self, slot: Slot) -> bool {
        matches!(slot, Slot::Attribute(_, id) if id == AttributeId::PRESENT || Some(id) == self.place)
    }

    pub fn scale(&self) -> Scale {
        Scale::of(self.characters.len(), &self.names, &self.forces)
    }
}

/// What a save knows a story by.
#[derive(Debug, Default)]
pub(crate) struct Lineage {
    /// As it was written.
    pub title: String,
    /// A checksum of all but its lines.
    pub rules: u32,
    /// Each old name with its new one.
    pub renamed: Vec<(String, String)>,
}

#[derive(Debug, Default)]
pub(crate) struct Translation {
    pub is_on: bool,
    /// The tags of those that the story can be told in, its own first.
    pub languages: Vec<String>,
    /// The page's words for the stage, by their keys.
    pub stage: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turns {
    Random,
    RoundRobin,
    /// Everyone goes where their routine says, and then the turn goes round.
    Calendar,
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
    /// As bits, by their places in the story's `traits`.
    pub traits: u128,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub name: String,
    pub label: String,
    pub when: Vec<Clause>,
    pub script: Script,
}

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MindKind {
    Forces,
    Affect,
    Resident,
    /// An empty mind, for a character whom a person controls.
    Player,
}

impl Scale {
    pub fn of(characters: usize, names: &Names, forces: &ForcesModel) -> Scale {
        let guests = if names.population.has_visits { MAX_SCENE_CAST } else { 0 };
        Scale { characters: (characters + guests) as u64, cells: forces.cells() as u64 }
    }
}
