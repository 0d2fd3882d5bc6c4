//! What changes in an `affect` mind during a run.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::counsel::Counsel;
use super::emotion::Feelings;
use super::planner::{Learned, PlanLimit, Search};
use super::{Coping, Emotion, Model, Profile};
use crate::ids::{ActionId, DeedId, EventId};
use crate::world::Binding;

/// Every `affect` mind, by row. Forks share a mind until it changes.
#[derive(Clone, Debug)]
pub(crate) struct Hearts(Vec<Arc<Mind>>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Mind {
    pub feelings: Feelings,
    pub learned: Learned,
    /// In the order in which they were taken up.
    pub intentions: Vec<Intention>,
    /// The goal of the intention in focus.
    pub focus: Option<usize>,
    /// A goal that a director has given them, and the event in which it did. It keeps the focus until it ends.
    pub given: Option<(usize, EventId)>,
    /// By goal.
    pub standings: Vec<Standing>,
    /// By tendency, the step in which it was last set off.
    pub set_off: Vec<Option<u32>>,
    /// The strongest feeling, if any, from each of the latest events. The latest is last.
    pub memories: Vec<Option<Emotion>>,
    pub latest: Option<Remembered>,
    /// For each deed that an expression asks about, how often they have seen it, and the latest time.
    pub witnessed: BTreeMap<DeedId, (u32, EventId)>,
    /// The latest last.
    pub copings: VecDeque<Coping>,
    /// How often they have used each of [`Strategy::NAMES`](super::Strategy::NAMES).
    pub coped: [u32; 3],
    pub counsel: Counsel,
}

/// How a goal has fared.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    /// The importance that disengagement has taken from it.
    pub lost: f64,
    /// The step in which it last ended.
    pub ended: Option<u32>,
    pub given_up: u32,
    /// What made the planner give it up, unless it has had a plan since.
    pub limit: Option<PlanLimit>,
}

#[derive(Clone, Debug)]
pub(crate) struct Intention {
    /// Its place in the profile.
    pub goal: usize,
    /// What made its goal's conditions hold.
    pub cause: Option<EventId>,
    pub search: Search,
    pub hope: f64,
    pub fear: f64,
    /// The step that it would take now, as of the latest thought.
    pub next: Option<(ActionId, Binding)>,
    /// Turns in a row on which it has had to wait.
    pub waits: u32,
    /// The effects, by action and number, whose threat has been accepted or denied.
    pub settled: Vec<(ActionId, usize)>,
}

impl Intention {
    pub fn strength(&self) -> f64 {
        self.hope.max(self.fear)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Remembered {
    pub event: EventId,
    /// What it made them feel, the strongest first.
    pub felt: Arc<[Emotion]>,
}

impl Hearts {
    pub fn new(model: &Model) -> Hearts {
        let start = |profile: &Profile| Mind {
            feelings: Feelings { mood: profile.mood, emotions: Vec::new() },
            standings: vec![Standing::default(); profile.goals.len()],
            set_off: vec![None; profile.tendencies.len()],
            ..Mind::default()
        };
        Hearts(model.profiles.iter().flatten().map(start).map(Arc::new).collect())
    }

    pub fn mind(&self, profile: &Profile) -> &Mind {
        &self.0[profile.row]
    }

    pub(super) fn mind_mut(&mut self, profile: &Profile) -> &mut Mind {
        Arc::make_mut(&mut self.0[profile.row])
    }

    pub(super) fn store(&mut self, profile: &Profile, mind: Mind) {
        self.0[profile.row] = Arc::new(mind);
    }

    pub fn fade(&mut self, model: &Model, steps: u32) {
        for profile in model.minds.iter().filter_map(|&who| model.profile(who)) {
            self.mind_mut(profile).feelings.fade(profile, f64::from(steps));
        }
    }

    pub fn bytes(&self) -> usize {
        let of = |mind: &Arc<Mind>| {
            let plans: usize = mind.intentions.iter().map(|intention| intention.search.bytes()).sum();
            let entries = mind.feelings.emotions.len() + mind.memories.len() + mind.learned.len();
            size_of::<Mind>() + plans + entries * size_of::<Emotion>()
        };
        self.0.iter().map(of).sum()
    }
}
