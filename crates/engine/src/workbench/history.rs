//! Every step that has been told, in a form that is small enough to keep.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Feeling;
use super::drama::Reading;
use super::sighting::{Pass, passes};
use crate::chronicle::{Event, Happening, Part};
use crate::expr::View;
use crate::ids::{CharacterId, EventId};
use crate::limits::MAX_TIES;
use crate::minds::{affect, forces};
use crate::scenario::Slot;
use crate::world::World;

#[derive(Clone)]
pub(super) struct History {
    /// By id, and without their changes, which "why?" works out again. Forks share them.
    events: Vec<Arc<Event>>,
    /// The characters who have `forces` minds.
    pub minds: Vec<CharacterId>,
    /// By step, from 0.
    pub ticks: Vec<Tick>,
    /// By step, and then by mind.
    pub conflicts: Vec<f32>,
    /// By step, and then by mind: their hostility to that step's actor. Friction is all that moves any other.
    pub hostilities: Vec<f32>,
    /// By step, and then by `affect` mind. Empty if there is none.
    pub hearts: Vec<Arc<[Heart]>>,
    pub passed: Vec<Pass>,
    /// In order of step.
    pub partings: Vec<Arc<Parting>>,
}

/// How a resident was liked when they went, which the living soon forget.
pub(super) struct Parting {
    step: u32,
    pub who: CharacterId,
    /// It leaves out anyone who may have forgotten them within that step.
    pub liked_by: Vec<(CharacterId, f64)>,
}

impl Parting {
    /// Those of the step that `world` has just taken.
    fn all(world: &World) -> Vec<Parting> {
        let Some((town, id)) = world.town().and_then(|town| Some((town, town.charter.liking?))) else {
            return Vec::new();
        };
        let parting = |who| {
            let recalls = |&&other: &&CharacterId| {
                let known = town.tied(id, other);
                known.len() < MAX_TIES || known.contains(&who)
            };
            let others = town.tied(id, who).iter().filter(recalls);
            let liked_by = others.map(|&other| (other, world.read(Slot::Relation(id, other, who)))).collect();
            Parting { step: world.steps(), who, liked_by }
        };
        town.all()
            .filter(|&who| !town.is_present(who) && town.entity(who).left == Some(town.step))
            .map(parting)
            .collect()
    }
}

/// What one `affect` mind felt at one step.
pub(super) struct Heart {
    pub mood: f32,
    pub levels: [f32; affect::EMOTIONS.len()],
    /// Towards those for whom they feel anything.
    pub hostilities: Vec<(CharacterId, f32)>,
}

impl Heart {
    fn of(world: &World, who: CharacterId) -> Option<Heart> {
        let feelings = &affect::mind(world, who)?.1.feelings;
        let targets: BTreeSet<CharacterId> = feelings.emotions.iter().filter_map(|emotion| emotion.target).collect();
        Some(Heart {
            mood: feelings.mood as f32,
            levels: affect::EMOTIONS.map(|(_, kind)| feelings.level(kind, None) as f32),
            hostilities: targets
                .into_iter()
                .map(|other| (other, affect::hostility(world, who, other) as f32))
                .collect(),
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tick {
    pub action: Option<(EventId, CharacterId)>,
    pub friction: f32,
    /// Of a town.
    pub population: u32,
    /// Whether the step after it needs advice.
    pub awaits_advice: bool,
    /// How many the player has had.
    pub turns: u32,
    /// `None` unless there is a Virtual User and a target.
    pub drama: Option<Reading>,
    /// The size of the history up to here.
    bytes: usize,
}

impl History {
    pub fn new(world: &World) -> History {
        let definition = world.definition();
        let minds = definition.cast().filter(|&who| definition.forces.mind(who).is_some()).collect();
        let mut history = History {
            events: Vec::new(),
            minds,
            ticks: Vec::new(),
            conflicts: Vec::new(),
            hostilities: Vec::new(),
            hearts: Vec::new(),
            passed: Vec::new(),
            partings: Vec::new(),
        };
        history.record(world, Vec::new());
        history
    }

    pub fn steps(&self) -> u32 {
        self.ticks.len() as u32 - 1
    }

    pub fn bytes(&self) -> usize {
        self.ticks.last().map_or(0, |tick| tick.bytes)
    }

    pub fn has_ended(&self) -> bool {
        self.events.last().is_some_and(|event| matches!(event.what, Happening::Ending(_)))
    }

    pub fn record(&mut self, world: &World, events: Vec<Event>) {
        let action = events
            .iter()
            .filter(|event| event.tried().is_some())
            .find_map(|event| Some((event.id, event.holders().next()?)));
        for &who in &self.minds {
            self.conflicts.push(forces::conflict(world, who) as f32);
            self.hostilities.push(action.map_or(0.0, |(_, actor)| forces::hostility(world, who, actor) as f32));
        }
        let text: usize = events.iter().map(|event| size_of::<Event>() + 2 * event.text().len()).sum();
        let hearts: Vec<Heart> =
            world.definition().affect.minds.iter().filter_map(|&who| Heart::of(world, who)).collect();
        let felt: usize = hearts.iter().map(|heart| size_of::<Heart>() + size_of_val(&heart.hostilities[..])).sum();
        self.hearts.extend((!hearts.is_empty()).then(|| hearts.into()));
        let partings = Parting::all(world);
        let liked: usize = partings.iter().map(|parting| size_of_val(&parting.liked_by[..])).sum();
        self.partings.extend(partings.into_iter().map(Arc::new));
        let bytes = self.bytes() + text + felt + liked + size_of::<Tick>() + 2 * size_of::<f32>() * self.minds.len();
        self.ticks.push(Tick {
            action,
            friction: world.minds.forces.friction as f32,
            population: world.town().map_or(0, |town| town.residents.len() as u32),
            awaits_advice: world.awaits_advice(),
            turns: world.plot.turns,
            drama: Reading::of(world),
            bytes,
        });
        self.passed.extend(passes(world, &events));
        self.events.extend(events.into_iter().map(|event| Arc::new(Event { changes: Vec::new(), ..event })));
    }

    pub fn truncate(&mut self, steps: u32) {
        let kept = steps as usize + 1;
        self.events.truncate(self.events.partition_point(|event| event.step <= steps));
        self.passed.retain(|(event, ..)| event.index() < self.events.len());
        self.partings.retain(|parting| parting.step <= steps);
        self.ticks.truncate(kept);
        self.hearts.truncate(kept);
        self.conflicts.truncate(kept * self.minds.len());
        self.hostilities.truncate(kept * self.minds.len());
    }

    pub fn event(&self, id: EventId) -> &Event {
        &self.events[id.index()]
    }

    pub fn during(&self, steps: RangeInclusive<u32>) -> &[Arc<Event>] {
        let later = &self.events[self.events.partition_point(|event| event.step < *steps.start())..];
        &later[..later.partition_point(|event| event.step <= *steps.end())]
    }
}

/// One line of the story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told {
    pub id: u32,
    pub step: u32,
    pub beat: Beat,
    /// Empty in a town, whose people are not members.
    pub holders: Vec<usize>,
    pub prose: String,
    pub narration: String,
    pub speech: String,
    pub gesture: Option<String>,
    /// The actor's.
    pub feeling: Feeling,
    /// Among a player's lines, whether it came from another place.
    pub is_overheard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Beat {
    Opening,
    Action,
    Ending,
    /// An action that turned out to be impossible. It has holders, like any other.
    Attempt,
    /// The opening of an episode, which has its step to itself. It may have no text, like the next two.
    Episode,
    /// Something that happens in an episode with no actor, such as an entrance.
    Cue,
    /// An event with no actor that the drama manager called for.
    Happening,
    /// The close of an episode.
    Closing,
    /// What the one holder says in a talk: a greeting, a report, a question or a goodbye.
    Talk,
    /// Their answer to advice.
    Accepted,
    Refused,
    /// Its prose is the caption.
    Sound,
    /// The narration of a plot point, which may be nothing, as may that of the next two.
    Point,
    Direction,
    Trigger,
    /// A line in the scene of one of those. Its one holder, if it has one, is the speaker.
    Line,
}

impl Told {
    pub(super) fn of(event: &Event) -> Told {
        Told {
            id: event.id(),
            step: event.step,
            beat: match event.what {
                Happening::Opening => Beat::Opening,
                Happening::Action(_) => Beat::Action,
                Happening::Ending(_) => Beat::Ending,
                Happening::Attempt(_) => Beat::Attempt,
                Happening::Episode(_, Part::Opening) => Beat::Episode,
                Happening::Episode(_, Part::Cue(_)) => Beat::Cue,
                Happening::Episode(_, Part::Closing) => Beat::Closing,
                Happening::Incident(_) => Beat::Happening,
                Happening::Talk => Beat::Talk,
                Happening::Sound => Beat::Sound,
                Happening::Point(_) => Beat::Point,
                Happening::Direction(_) => Beat::Direction,
                Happening::Trigger(_) => Beat::Trigger,
                Happening::Line(_) => Beat::Line,
                Happening::Advice { is_accepted: true, .. } => Beat::Accepted,
                Happening::Advice { is_accepted: false, .. } => Beat::Refused,
            },
            holders: event.holders().filter(|_| event.year().is_none()).map(CharacterId::index).collect(),
            prose: event.text().to_owned(),
            narration: event.narration().to_owned(),
            speech: event.speech().to_owned(),
            gesture: match event.what {
                Happening::Line(gesture) => gesture.map(str::to_owned),
                _ => event.tried().and_then(|action| action.gesture).map(str::to_owned),
            },
            feeling: event.feeling.unwrap_or_default(),
            is_overheard: false,
        }
    }
}
