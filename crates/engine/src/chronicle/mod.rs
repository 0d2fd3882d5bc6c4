//! What has happened: events, and the forms in which they leave the engine.

mod json;
pub(crate) mod table;

use std::sync::Arc;

use smallvec::SmallVec;

pub use table::Table;

use crate::arrange::Arrange;
use crate::directors::plot::Steering;
use crate::expr::Type;
use crate::ids::{ActionId, AdviceId, CharacterId, EndingId, EpisodeId, EventId, IncidentId, Value};
use crate::minds::Feeling;
use crate::scenario::{Action, Incident, Scenario, Slot};
use crate::text::Line;
use crate::world::{Binding, Sensed};

pub(crate) const MAX_CAUSES: usize = 3;

/// One thing that happened: an action, a piece of narration or a line in a talk. It serialises as a line of the `jsonl` format.
#[derive(Clone)]
pub struct Event {
    pub(crate) scenario: Scenario,
    pub(crate) id: EventId,
    pub(crate) step: u32,
    pub(crate) what: Happening,
    pub(crate) binding: Binding,
    pub(crate) line: Line,
    pub(crate) causes: SmallVec<[EventId; MAX_CAUSES]>,
    pub(crate) changes: Vec<Change>,
    /// The actor's, just after it, in a world that has text.
    pub(crate) feeling: Option<Feeling>,
    /// Where it happened, if that was anywhere in particular.
    pub(crate) place: Value,
    /// How much of it reached the player.
    pub(crate) sensed: Sensed,
    pub(crate) steering: Option<Arc<Steering>>,
    pub(crate) dating: Option<Dating>,
}

/// What an event in a town needs in order to be read without its world.
#[derive(Clone)]
pub(crate) struct Dating {
    pub year: i32,
    /// Of everyone whom it mentions or changes.
    pub names: Box<[(CharacterId, Arc<str>)]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Happening {
    Action(ActionId),
    /// An action that turned out to be impossible.
    Attempt(ActionId),
    Opening,
    Ending(EndingId),
    Episode(EpisodeId, Part),
    /// One of the scenario's `happenings`.
    Incident(IncidentId),
    /// Something that is said in a talk, other than the answer to advice.
    Talk,
    Sound,
    /// By its position in the plot, like the next two in their lists.
    Point(usize),
    Direction(usize),
    Trigger(usize),
    /// A line in the scene of one of those, with its gesture.
    Line(Option<&'static str>),
    Advice {
        advice: AdviceId,
        is_accepted: bool,
    },
}

/// The events of an episode that have no actor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Opening,
    Cue(usize),
    Closing,
}

impl Event {
    /// Its place in the story, from 0.
    pub fn id(&self) -> u32 {
        self.id.0
    }

    /// The step in which it happened, from 1.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The year in which it happened, in a town.
    pub fn year(&self) -> Option<i32> {
        self.dating.as_ref().map(|dating| dating.year)
    }

    /// The action's name; or `opening`, `ending`, `attempt`, `episode`, `cue`, `episode_end`, `happening`, `talk`,
    /// `advice`, `sound`, `plot_point`, `direction`, `trigger` or `line`. Later versions may add to these.
    pub fn action(&self) -> &str {
        match self.what {
            Happening::Action(id) => &self.scenario.0.action(id).name,
            Happening::Opening => "opening",
            Happening::Ending(_) => "ending",
            Happening::Attempt(_) => "attempt",
            Happening::Episode(_, Part::Opening) => "episode",
            Happening::Episode(_, Part::Cue(_)) => "cue",
            Happening::Episode(_, Part::Closing) => "episode_end",
            Happening::Incident(_) => "happening",
            Happening::Talk => "talk",
            Happening::Sound => "sound",
            Happening::Point(_) => "plot_point",
            Happening::Direction(_) => "direction",
            Happening::Trigger(_) => "trigger",
            Happening::Line(_) => "line",
            Happening::Advice { .. } => "advice",
        }
    }

    /// The name of the episode that it opens, closes or is a cue of.
    pub fn episode(&self) -> Option<&str> {
        let Happening::Episode(id, _) = self.what else { return None };
        Some(&self.scenario.0.names.episodes[id.index()])
    }

    /// The name of the plot point, direction or trigger that it is.
    pub fn name(&self) -> Option<&str> {
        let definition = &self.scenario.0;
        match self.what {
            Happening::Point(index) => Some(&definition.names.points[index]),
            Happening::Direction(index) => Some(&definition.plot.directions[index].name),
            Happening::Trigger(index) => Some(&definition.triggers[index].name),
            _ => None,
        }
    }

    /// The kind of advice that it answers, and whether that was accepted.
    pub fn advice(&self) -> Option<(&str, bool)> {
        let Happening::Advice { advice, is_accepted } = self.what else { return None };
        Some((&self.scenario.0.names.advice[advice.index()], is_accepted))
    }

    /// Each role with its holder's name, the actor first.
    pub fn roles(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = &self.scenario.0.names;
        // A speaker with no action has none to name their role.
        let speaker = self.holders().filter(|_| self.tried().is_none()).map(|who| ("self", names.character(who)));
        let roles = self.tried().into_iter().flat_map(|action| action.casting(names, &self.binding));
        // The scenario does not name a town's people.
        let dated = roles.zip(&self.binding).map(|((role, name), &who)| match self.dating {
            Some(_) => (role, self.name_of(CharacterId(who as u32))),
            None => (role, name),
        });
        dated.chain(speaker)
    }

    /// Each pick with the word that was drawn or inherited.
    pub fn picks(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = &self.scenario.0.names;
        let (variables, roles) = self.done().map_or((&[][..], 0), |action| (&action.variables, action.parts()));
        let picks = variables.iter().zip(&self.binding).skip(roles);
        let picks = picks.filter(|(id, _)| names.variables[id.index()] != Type::Character);
        picks.map(|(id, &word)| (names.variable(*id), names.words[word as usize].as_str()))
    }

    /// The action's tags, or the happening's.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        let tags = self.done().map(|action| &action.tags).or(self.incident().map(|incident| &incident.tags));
        tags.into_iter().flatten().map(String::as_str)
    }

    /// The line of prose, with its narration and its speech.
    pub fn text(&self) -> &str {
        &self.line.prose
    }

    /// What the narrator says, which may be nothing.
    pub fn narration(&self) -> &str {
        &self.line.narration
    }

    /// What the actor says, without quotation marks, which may be nothing.
    pub fn speech(&self) -> &str {
        &self.line.speech
    }

    /// The ids of up to three earlier events that led to it.
    pub fn causes(&self) -> impl Iterator<Item = u32> {
        self.causes.iter().map(|cause| cause.0)
    }

    pub(crate) fn done(&self) -> Option<&Action> {
        match self.what {
            Happening::Action(id) => Some(self.scenario.0.action(id)),
            _ => None,
        }
    }

    pub(crate) fn incident(&self) -> Option<&Incident> {
        let Happening::Incident(id) = self.what else { return None };
        Some(&self.scenario.0.incidents[id.index()])
    }

    /// The action, even if it failed.
    pub(crate) fn tried(&self) -> Option<&Action> {
        match self.what {
            Happening::Action(id) | Happening::Attempt(id) => Some(self.scenario.0.action(id)),
            _ => None,
        }
    }

    pub(crate) fn name_of(&self, who: CharacterId) -> &str {
        let dated = self.dating.iter().flat_map(|dating| &dating.names).find(|(known, _)| *known == who);
        dated.map_or_else(|| self.scenario.0.names.character(who), |(_, name)| name)
    }

    /// Its holders and, in a town, its extras.
    pub(crate) fn mentioned(&self) -> impl Iterator<Item = CharacterId> {
        let variables = self.tried().into_iter().flat_map(|action| &action.variables).zip(&self.binding);
        let people = variables.filter(|(id, _)| self.scenario.0.names.variables[id.index()] == Type::Character);
        people.filter_map(|(_, &who)| CharacterId::from_value(who))
    }

    pub(crate) fn holders(&self) -> impl Iterator<Item = CharacterId> {
        self.binding
            .iter()
            .take(self.tried().map_or(1, |action| action.roles.len()))
            .map(|&who| CharacterId(who as u32))
    }
}

impl std::fmt::Debug for Event {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub slot: Slot,
    pub before: Value,
    pub after: Value,
}

impl Change {
    /// One change for each slot that ended up different, in order of slot.
    pub fn merged(mut writes: Vec<Change>) -> Vec<Change> {
        writes.arrange_by_key(|change| change.slot);
        writes.dedup_by(|later, earlier| {
            let same = later.slot == earlier.slot;
            if same {
                earlier.after = later.after;
            }
            same
        });
        writes.retain(|change| change.before != change.after);
        writes
    }
}
