//! What changes in an `affect` mind during a run.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{As, DefaultOnError, Same};
use unscripted_reports::PlanLimit;

use super::advice::AdviceRecord;
use super::coping::Coping;
use super::emotion::{About, Emotion, Feelings};
use super::planner::{Learned, PlanSearch};
use crate::model::{
    ActionId, AffectModel, AsId, AsPairs, Binding, ById, DeedId, Definition, EventId, MindId, OwnGoalId, Profile, kept,
    or_default,
};

/// Every `affect` mind, by row. Forks share a mind until it changes.
#[derive(Clone, Debug)]
pub(crate) struct AffectMinds(Vec<Arc<AffectMind>>);

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedMinds(#[serde(with = "AsPairs")] BTreeMap<MindId, Arc<AffectMind>>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct AffectMind {
    pub feelings: Feelings,
    pub learned: Learned,
    /// In the order in which they were taken up.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub intentions: Vec<Intention>,
    /// The goal of the intention in focus.
    #[serde(with = "As::<DefaultOnError<Option<AsId<OwnGoalId>>>>")]
    pub focus: Option<usize>,
    /// A goal that a director has given them, and the event in which it did. It keeps the focus until it ends.
    #[serde(with = "As::<DefaultOnError<Option<(AsId<OwnGoalId>, Same)>>>")]
    pub given: Option<(usize, EventId)>,
    /// By goal.
    #[serde(with = "As::<ById<OwnGoalId>>")]
    pub standings: Vec<GoalStanding>,
    /// By tendency, the step in which it was last set off.
    pub set_off: Vec<Option<u32>>,
    /// The strongest feeling, if any, from each of the latest events. The latest is last.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub memories: Arc<[Option<Emotion>]>,
    #[serde(deserialize_with = "or_default")]
    pub latest: Option<Remembered>,
    /// For each deed that an expression asks about, how often they have seen it, and the latest time.
    #[serde(with = "AsPairs")]
    pub witnessed: BTreeMap<DeedId, (u32, EventId)>,
    /// The latest last.
    #[serde(deserialize_with = "kept::<_, _, VecDeque<_>, _>")]
    pub copings: VecDeque<Coping>,
    /// How often they have used each of [`Strategy::NAMES`](super::Strategy::NAMES).
    pub coped: [u32; 3],
    pub advice: AdviceRecord,
}

impl AffectMind {
    /// After the story has been edited. It keeps its goals, and gives whether it had any plans for them.
    fn refit(&mut self, profile: &Profile, definition: &Definition) -> bool {
        let had_plans = !self.intentions.is_empty();
        self.standings.resize(profile.goals.len(), GoalStanding::default());
        self.set_off.resize(profile.tendencies.len(), None);
        self.intentions.retain(|own| !profile.goals[own.goal].is_interest);
        for own in &mut self.intentions {
            (own.search, own.next, own.waits, own.settled) = Default::default();
        }
        self.focus = self.focus.filter(|&goal| self.intentions.iter().any(|own| own.goal == goal));
        let is_sound = |felt: &Emotion| !matches!(felt.about, About::Event(what) if !definition.has(what));
        self.feelings.emotions.retain(is_sound);
        self.memories = self.memories.iter().map(|felt| felt.filter(is_sound)).collect();
        self.latest.take_if(|latest| !latest.felt.iter().all(is_sound));
        had_plans
    }
}

/// How a goal has fared.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GoalStanding {
    /// The importance that disengagement has taken from it.
    pub lost: f64,
    /// The step in which it last ended.
    pub ended: Option<u32>,
    pub given_up: u32,
    /// What made the planner give it up, unless it has had a plan since.
    pub limit: Option<PlanLimit>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Intention {
    /// Its place in the profile.
    #[serde(with = "As::<AsId<OwnGoalId>>")]
    pub goal: usize,
    /// What made its goal's conditions hold.
    pub cause: Option<EventId>,
    #[serde(deserialize_with = "or_default")]
    pub search: PlanSearch,
    pub hope: f64,
    pub fear: f64,
    /// The step that it would take now, as of the latest thought.
    #[serde(deserialize_with = "or_default")]
    pub next: Option<(ActionId, Binding)>,
    /// If it is schemed for, how strongly that step moves them.
    pub drive: f64,
    /// Turns in a row on which it has had to wait.
    pub waits: u32,
    /// The effects, by action and number, whose threat has been accepted or denied.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub settled: Vec<(ActionId, usize)>,
}

impl Intention {
    pub fn strength(&self) -> f64 {
        self.hope.max(self.fear)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remembered {
    pub event: EventId,
    /// What it made them feel, the strongest first.
    pub felt: Arc<[Emotion]>,
}

/// A mind as some thought has left it, with its row. `None` for someone who has no such mind.
pub(crate) type Rethought = Option<(usize, Arc<AffectMind>)>;

impl AffectMinds {
    pub fn new(model: &AffectModel) -> AffectMinds {
        let mut minds = AffectMinds(Vec::new());
        minds.seat(0, model.profiles.iter().flatten());
        minds
    }

    /// Keeps the first few minds, and starts one for each profile after those.
    pub fn seat<'p>(&mut self, kept: usize, profiles: impl Iterator<Item = &'p Profile>) {
        let start = |profile: &Profile| AffectMind {
            feelings: Feelings { mood: profile.mood, emotions: Vec::new() },
            standings: vec![GoalStanding::default(); profile.goals.len()],
            set_off: vec![None; profile.tendencies.len()],
            ..AffectMind::default()
        };
        self.0.truncate(kept);
        self.0.extend(profiles.skip(kept).map(start).map(Arc::new));
    }

    pub fn mind(&self, profile: &Profile) -> &AffectMind {
        &self.0[profile.row]
    }

    pub(super) fn mind_mut(&mut self, profile: &Profile) -> &mut AffectMind {
        Arc::make_mut(&mut self.0[profile.row])
    }

    pub fn set_mood(&mut self, profile: &Profile, mood: f64) {
        self.mind_mut(profile).feelings.mood = mood;
    }

    pub fn save(&self) -> SavedMinds {
        SavedMinds((0..).map(MindId::new).zip(self.0.iter().cloned()).collect())
    }

    /// Puts each saved mind in place of its new one. With the story that is `edited`, it gives whether any plan was lost.
    pub fn restore<'p>(
        &mut self,
        mut saved: SavedMinds,
        profiles: impl Iterator<Item = &'p Profile>,
        edited: Option<&Definition>,
    ) -> bool {
        let mut had_plans = false;
        for profile in profiles {
            let Some(mind) = saved.0.remove(&MindId::new(profile.row)) else { continue };
            self.0[profile.row] = mind;
            edited.into_iter().for_each(|definition| had_plans |= self.mind_mut(profile).refit(profile, definition));
        }
        had_plans
    }

    pub fn store(&mut self, rethought: Rethought) {
        rethought.into_iter().for_each(|(row, mind)| self.0[row] = mind);
    }

    pub fn fade<'p>(&mut self, profiles: impl Iterator<Item = &'p Profile>, steps: u32) {
        for profile in profiles {
            self.mind_mut(profile).feelings.fade(profile, f64::from(steps));
        }
    }

    pub fn bytes(&self) -> usize {
        let of = |mind: &Arc<AffectMind>| {
            let plans: usize = mind.intentions.iter().map(|intention| intention.search.bytes()).sum();
            let entries = mind.feelings.emotions.len() + mind.memories.len() + mind.learned.len();
            size_of::<AffectMind>() + plans + entries * size_of::<Emotion>()
        };
        self.0.iter().map(of).sum()
    }
}
