//! Every step that has been told, in a form that is small enough to keep.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use unscripted_format::GESTURES;
use unscripted_format::limits::MAX_TIES;
use unscripted_reports::{Beat, Member, Told};

use super::entries::{Pass, passes};
use crate::event::Event;
use crate::minds::{affect, forces};
use crate::model::{CharacterId, EMOTIONS, EpisodePart, EventId, EventKind, Slot};
use crate::sim::{Simulation, awaits_advice};
use crate::state::View;
use crate::workbench::drama::ArcReading;
use crate::workbench::now::newcomer_of;

/// The most people who are added to the cast. Any more are named in the story's lines, but are not drawn.
pub(crate) const MAX_NEWCOMERS: usize = 100;

#[derive(Clone)]
pub(crate) struct History {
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
    pub samples: Vec<Arc<[EmotionSample]>>,
    pub passed: Vec<Pass>,
    /// Outside a town, those who have been made, each with the step of their coming.
    pub newcomers: Vec<(u32, Member)>,
    /// In order of step.
    pub partings: Vec<Arc<Parting>>,
}

/// How a resident was liked when they went, which the living soon forget.
pub(crate) struct Parting {
    step: u32,
    pub who: CharacterId,
    /// It leaves out anyone who may have forgotten them within that step.
    pub liked_by: Vec<(CharacterId, f64)>,
}

impl Parting {
    /// Those of the step that `world` has just taken.
    fn all(world: &Simulation) -> Vec<Parting> {
        let Some((town, id)) =
            world.town().filter(|_| world.visit().is_none()).and_then(|town| Some((town, town.rules.liking?)))
        else {
            return Vec::new();
        };
        let parting = |who| {
            let recalls = |&&other: &&CharacterId| {
                let known = town.tied(id, other);
                known.len() < MAX_TIES || known.contains(&who)
            };
            let others = town.tied(id, who).iter().filter(recalls);
            let liked_by = others.map(|&other| (other, world.read(Slot::Relation(id, other, who)))).collect();
            Parting { step: world.step, who, liked_by }
        };
        town.all()
            .filter(|&who| !town.is_present(who) && town.entity(who).left == Some(town.clock))
            .map(parting)
            .collect()
    }
}

/// What one `affect` mind felt at one step.
pub(crate) struct EmotionSample {
    pub mood: f32,
    pub levels: [f32; EMOTIONS.len()],
    /// Towards those for whom they feel anything.
    pub hostilities: Vec<(CharacterId, f32)>,
}

impl EmotionSample {
    fn of(world: &Simulation, who: CharacterId) -> Option<EmotionSample> {
        let feelings = &affect::mind(&world.affect(), who)?.1.feelings;
        let targets: BTreeSet<CharacterId> = feelings.emotions.iter().filter_map(|emotion| emotion.target).collect();
        Some(EmotionSample {
            mood: feelings.mood as f32,
            levels: EMOTIONS.map(|(_, kind)| feelings.level(kind, None) as f32),
            hostilities: targets
                .into_iter()
                .map(|other| (other, affect::hostility(&world.affect(), who, other) as f32))
                .collect(),
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Tick {
    pub action: Option<(EventId, CharacterId)>,
    pub friction: f32,
    /// Of a town.
    pub population: u32,
    /// The step that its calendar has reached.
    pub time: u32,
    /// Whether the step after it needs advice.
    pub awaits_advice: bool,
    /// How many the player has had.
    pub turns: u32,
    /// `None` unless there is a Virtual User and a target.
    pub drama: Option<ArcReading>,
    /// The size of the history up to here.
    bytes: usize,
}

impl History {
    pub fn new(world: &Simulation) -> History {
        let definition = world.definition();
        let minds = definition.cast().filter(|&who| definition.forces.mind(who).is_some()).collect();
        let mut history = History {
            events: Vec::new(),
            minds,
            ticks: Vec::new(),
            conflicts: Vec::new(),
            hostilities: Vec::new(),
            samples: Vec::new(),
            passed: Vec::new(),
            newcomers: Vec::new(),
            partings: Vec::new(),
        };
        history.record(world, Vec::new());
        if world.step > 0 {
            history.blank(world);
        }
        history
    }

    /// Makes up the steps that came before a save, as steps in which nothing happened.
    fn blank(&mut self, world: &Simulation) {
        let (tick, count) = (self.ticks[0], world.step as usize + 1);
        let visit = world.visit().map_or(0, |(visit, _)| world.step + 1 - visit.began);
        let earlier = world.schedule.paused.saturating_sub(visit);
        self.ticks =
            (0..=world.step).map(|step| Tick { time: step.saturating_sub(earlier).min(tick.time), ..tick }).collect();
        (self.conflicts, self.hostilities) = (self.conflicts.repeat(count), self.hostilities.repeat(count));
        self.samples = self.samples.first().map_or_else(Vec::new, |sample| vec![sample.clone(); count]);
        self.events = (0..world.next_event.0).map(|id| Event::forgotten(&world.scenario, EventId(id)).into()).collect();
    }

    pub fn steps(&self) -> u32 {
        self.ticks.len() as u32 - 1
    }

    pub fn bytes(&self) -> usize {
        self.ticks.last().map_or(0, |tick| tick.bytes)
    }

    pub fn has_ended(&self) -> bool {
        self.events.last().is_some_and(|event| matches!(event.what, EventKind::Ending(_)))
    }

    pub fn record(&mut self, world: &Simulation, events: Vec<Event>) {
        let action = events
            .iter()
            .filter(|event| event.tried().is_some())
            .find_map(|event| Some((event.id, event.holders().next()?)));
        for &who in &self.minds {
            self.conflicts.push(forces::conflict(world, who) as f32);
            self.hostilities
                .push(action.map_or(0.0, |(_, actor)| forces::hostility(&world.forces(), who, actor) as f32));
        }
        let text: usize =
            events.iter().map(|event| size_of::<Event>() + 2 * event.text().len() + size_of_val(event.beliefs())).sum();
        let samples: Vec<EmotionSample> =
            world.definition().affect.minds.iter().filter_map(|&who| EmotionSample::of(world, who)).collect();
        let felt: usize =
            samples.iter().map(|sample| size_of::<EmotionSample>() + size_of_val(&sample.hostilities[..])).sum();
        self.samples.extend((!samples.is_empty()).then(|| samples.into()));
        let partings = Parting::all(world);
        let liked: usize = partings.iter().map(|parting| size_of_val(&parting.liked_by[..])).sum();
        self.partings.extend(partings.into_iter().map(Arc::new));
        let bytes = self.bytes() + text + felt + liked + size_of::<Tick>() + 2 * size_of::<f32>() * self.minds.len();
        self.ticks.push(Tick {
            action,
            friction: world.minds.forces.friction as f32,
            population: world.town().map_or(0, |town| town.roll.people.len() as u32),
            time: world.time(),
            awaits_advice: awaits_advice(world),
            turns: world.plot.turns,
            drama: ArcReading::of(world),
            bytes,
        });
        let made = world.store.all().skip(world.definition().characters.len()).take(if world.definition().is_town() {
            0
        } else {
            MAX_NEWCOMERS
        });
        self.newcomers.extend(made.skip(self.newcomers.len()).map(|who| (world.step, newcomer_of(world, who))));
        self.passed.extend(passes(world, &events));
        self.events.extend(
            events.into_iter().map(|event| Arc::new(Event { changes: Vec::new(), stirred: Box::default(), ..event })),
        );
    }

    pub fn truncate(&mut self, steps: u32) {
        let kept = steps as usize + 1;
        self.events.truncate(self.events.partition_point(|event| event.step <= steps));
        self.passed.retain(|(event, ..)| event.index() < self.events.len());
        self.partings.retain(|parting| parting.step <= steps);
        self.newcomers.retain(|&(step, _)| step <= steps);
        self.ticks.truncate(kept);
        self.samples.truncate(kept);
        self.conflicts.truncate(kept * self.minds.len());
        self.hostilities.truncate(kept * self.minds.len());
    }

    /// Whether a step belongs to a visit.
    pub fn is_paused(&self, step: u32) -> bool {
        step > 0 && self.ticks[step as usize].time == self.ticks[step as usize - 1].time
    }

    pub fn event(&self, id: EventId) -> &Event {
        &self.events[id.index()]
    }

    pub fn during(&self, steps: RangeInclusive<u32>) -> &[Arc<Event>] {
        let later = &self.events[self.events.partition_point(|event| event.step < *steps.start())..];
        &later[..later.partition_point(|event| event.step <= *steps.end())]
    }
}

pub(crate) fn told_of(event: &Event) -> Told {
    told_among(event, &[])
}

/// In a town, only `guests` can be among its holders.
pub(crate) fn told_among(event: &Event, guests: &[CharacterId]) -> Told {
    let seat = |who: CharacterId| match event.year() {
        Some(_) => guests.iter().position(|&guest| guest == who),
        None => Some(who.index()),
    };
    Told {
        id: event.id(),
        step: event.step,
        beat: match event.what {
            EventKind::Opening => Beat::Opening,
            EventKind::Action(_) => Beat::Action,
            EventKind::Ending(_) => Beat::Ending,
            EventKind::Attempt(_) => Beat::Attempt,
            EventKind::Episode(_, EpisodePart::Opening) | EventKind::Arrival(_) => Beat::Episode,
            EventKind::Episode(_, EpisodePart::Cue(_)) => Beat::Cue,
            EventKind::Episode(_, EpisodePart::Closing) | EventKind::Parting(_) => Beat::Closing,
            EventKind::Happening(_) => Beat::Happening,
            EventKind::Talk => Beat::Talk,
            EventKind::Sound => Beat::Sound,
            EventKind::Point(_) => Beat::Point,
            EventKind::Direction(_) => Beat::Direction,
            EventKind::Trigger(_) => Beat::Trigger,
            EventKind::Line(_) => Beat::Line,
            EventKind::Advice { is_accepted: true, .. } => Beat::Accepted,
            EventKind::Advice { is_accepted: false, .. } => Beat::Refused,
        },
        holders: event.holders().filter_map(seat).collect(),
        prose: event.text().to_owned(),
        narration: event.narration().to_owned(),
        speech: event.speech().to_owned(),
        gesture: match event.what {
            EventKind::Line(gesture) => gesture.map(|at| GESTURES[at as usize].to_owned()),
            _ => event.tried().and_then(|action| action.gesture).map(str::to_owned),
        },
        feeling: event.feeling.unwrap_or_default(),
        is_overheard: false,
        is_whisper: false,
        aside: event.line.aside.clone(),
        is_lie: event.passed().is_some_and(|passed| passed.is_lie),
        lines: event.lines_among(event.line.said.len() - event.line.said_aside as usize).map(str::to_owned).collect(),
    }
}
