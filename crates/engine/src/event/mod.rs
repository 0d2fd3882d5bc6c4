//! What has happened, in a form that can be read without the world that it happened in.

mod json;
mod tidings;

pub(crate) use tidings::{Passed, Tidings};

use std::sync::Arc;

use serde::Serialize;
use unscripted_reports::Feeling;

use crate::directors::plot::Steering;
use crate::minds::affect::Emotion;
use crate::model::{
    Action, Binding, CharacterId, Domain, EMOTIONS, EpisodePart, EventId, EventKind, Happening, NOBODY, Scenario, Slot,
    Type, Value,
};
use crate::state::{Causes, Change, Sensed, State};
use crate::text::Line;

/// One thing that happened: an action, a piece of narration or a line in a talk. It serialises as a line of the `jsonl` format.
#[derive(Clone)]
pub struct Event {
    pub(crate) scenario: Scenario,
    pub(crate) id: EventId,
    pub(crate) step: u32,
    pub(crate) what: EventKind,
    pub(crate) binding: Binding,
    pub(crate) line: Line,
    pub(crate) causes: Causes,
    pub(crate) changes: Vec<Change>,
    /// The actor's, just after it, in a world that has text.
    pub(crate) feeling: Option<Feeling>,
    /// What it made each witness feel, in a world that has text.
    pub(crate) stirred: Box<[(CharacterId, Emotion)]>,
    pub(crate) cues: Option<Arc<serde_json::Value>>,
    /// Where it happened, if that was anywhere in particular.
    pub(crate) place: Value,
    /// How much of it reached the player.
    pub(crate) sensed: Sensed,
    pub(crate) steering: Option<Arc<Steering>>,
    pub(crate) tags: Arc<[String]>,
    pub(crate) year: Option<i32>,
    /// The names of those whom it mentions or changes, if the story has made them.
    pub(crate) made: Box<[(CharacterId, Arc<str>)]>,
    /// Only in a story with news.
    pub(crate) tidings: Option<Arc<Tidings>>,
}

/// An emotion that an event has stirred.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stirred<'e> {
    /// Who feels it.
    pub who: &'e str,
    /// Its name, such as `anger`.
    pub emotion: &'e str,
    /// From 0 to 10.
    pub intensity: f64,
    /// Whom it is aimed at, if anyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub towards: Option<&'e str>,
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
        self.year
    }

    /// The action's name; or `opening`, `ending`, `attempt`, `episode`, `cue`, `episode_end`, `happening`, `talk`,
    /// `advice`, `sound`, `plot_point`, `direction`, `trigger`, `line`, `visit` or `visit_end`. Later versions may add to these.
    pub fn action(&self) -> &str {
        match self.what {
            EventKind::Action(id) => &self.scenario.0.action(id).name,
            EventKind::Opening => "opening",
            EventKind::Ending(_) => "ending",
            EventKind::Attempt(_) => "attempt",
            EventKind::Episode(_, EpisodePart::Opening) => "episode",
            EventKind::Episode(_, EpisodePart::Cue(_)) => "cue",
            EventKind::Episode(_, EpisodePart::Closing) => "episode_end",
            EventKind::Arrival(_) => "visit",
            EventKind::Parting(_) => "visit_end",
            EventKind::Happening(_) => "happening",
            EventKind::Talk => "talk",
            EventKind::Sound => "sound",
            EventKind::Point(_) => "plot_point",
            EventKind::Direction(_) => "direction",
            EventKind::Trigger(_) => "trigger",
            EventKind::Line(_) => "line",
            EventKind::Advice { .. } => "advice",
        }
    }

    /// The name of the episode that it opens, closes or is a cue of.
    pub fn episode(&self) -> Option<&str> {
        let EventKind::Episode(id, _) = self.what else { return None };
        Some(&self.scenario.0.names.episodes[id.index()])
    }

    /// The name of the plot point, direction or trigger that it is, or of the visit that it opens or closes.
    pub fn name(&self) -> Option<&str> {
        let definition = &self.scenario.0;
        match self.what {
            EventKind::Point(index) => Some(&definition.names.points[index]),
            EventKind::Direction(index) => Some(&definition.plot.directions[index].name),
            EventKind::Arrival(index) | EventKind::Parting(index) => Some(&definition.visits.occasions[index].name),
            EventKind::Trigger(index) => Some(&definition.triggers[index].name),
            _ => None,
        }
    }

    /// The kind of advice that it answers, and whether that was accepted.
    pub fn advice(&self) -> Option<(&str, bool)> {
        let EventKind::Advice { advice, is_accepted } = self.what else { return None };
        Some((&self.scenario.0.names.advice[advice.index()], is_accepted))
    }

    /// Each role with its holder's name, the actor first.
    pub fn roles(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = &self.scenario.0.names;
        // A speaker with no action has none to name their role.
        let speaker = self.holders().filter(|_| self.tried().is_none()).map(|who| ("self", self.name_of(who)));
        self.tried()
            .into_iter()
            .flat_map(|action| action.roles(names, &self.binding, |who| self.name_of(who)))
            .chain(speaker)
    }

    /// Each pick with the word that was drawn or inherited.
    pub fn picks(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = &self.scenario.0.names;
        let (variables, roles) = self.done().map_or((&[][..], 0), |action| (&action.variables, action.parts()));
        let picks = variables.iter().zip(&self.binding).skip(roles);
        let picks = picks.filter(|(id, _)| {
            names.variables[id.index()] != Type::Character && names.variables[id.index()] != Type::Tale
        });
        picks.map(|(id, &word)| (names.variable(*id), names.words[word as usize].as_str()))
    }

    /// The tags that its author gave it.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.tags.iter().map(String::as_str)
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

    /// The ids of the lines that its text is made from, in order.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines_among(self.line.said.len())
    }

    /// The same, for its first few variants.
    pub(crate) fn lines_among(&self, variants: usize) -> impl Iterator<Item = &str> {
        self.line.said[..variants].iter().filter_map(|&variant| self.scenario.0.grammar.line_id(variant))
    }

    /// What it made those of its witnesses feel who have an `affect` mind.
    pub fn feelings(&self) -> impl Iterator<Item = Stirred<'_>> {
        self.stirred.iter().map(|(who, felt)| Stirred {
            who: self.name_of(*who),
            emotion: EMOTIONS[felt.kind as usize].0,
            intensity: felt.intensity,
            towards: felt.target.map(|target| self.name_of(target)),
        })
    }

    /// The `cues` that its author gave it, as a JSON object.
    pub fn cues(&self) -> Option<&serde_json::Value> {
        self.cues.as_deref()
    }

    /// One that holds the place of an event which is no longer known, as it came before a save.
    pub(crate) fn forgotten(scenario: &Scenario, id: EventId) -> Event {
        let (binding, line, causes, changes, feeling, stirred, cues, steering, tags, year, made, tidings) =
            Default::default();
        let (scenario, what, sensed) = (scenario.clone(), EventKind::Talk, Sensed::Nothing);
        Event {
            scenario,
            id,
            step: 0,
            what,
            binding,
            line,
            causes,
            changes,
            feeling,
            stirred,
            cues,
            place: NOBODY,
            sensed,
            steering,
            tags,
            year,
            made,
            tidings,
        }
    }

    /// The ids of up to three earlier events that led to it.
    pub fn causes(&self) -> impl Iterator<Item = u32> {
        self.causes.iter().map(|cause| cause.0)
    }

    pub(crate) fn done(&self) -> Option<&Action> {
        match self.what {
            EventKind::Action(id) => Some(self.scenario.0.action(id)),
            _ => None,
        }
    }

    pub(crate) fn happening(&self) -> Option<&Happening> {
        let EventKind::Happening(id) = self.what else { return None };
        Some(&self.scenario.0.happenings[id.index()])
    }

    /// The action, even if it failed.
    pub(crate) fn tried(&self) -> Option<&Action> {
        match self.what {
            EventKind::Action(id) | EventKind::Attempt(id) => Some(self.scenario.0.action(id)),
            _ => None,
        }
    }

    pub(crate) fn name_of(&self, who: CharacterId) -> &str {
        let made = self.made.iter().find(|(known, _)| *known == who);
        made.map_or_else(|| self.scenario.0.names.character(who), |(_, name)| name)
    }

    /// Its holders and its extras.
    pub(crate) fn mentioned(&self) -> impl Iterator<Item = CharacterId> {
        let variables = self.tried().into_iter().flat_map(|action| &action.variables).zip(&self.binding);
        let people = variables.filter(|(id, _)| self.scenario.0.names.variables[id.index()] == Type::Character);
        people.filter_map(|(_, &who)| CharacterId::from_value(who))
    }

    pub(crate) fn holders(&self) -> impl Iterator<Item = CharacterId> {
        self.binding
            .iter()
            .take(self.tried().map_or(1, |action| action.roles.len()))
            .filter_map(|&who| CharacterId::from_value(who))
    }

    /// Keeps the names that the scenario does not have.
    pub(crate) fn name_the_made(&mut self, state: &State) {
        let mut named: Vec<CharacterId> = self.holders().chain(self.mentioned()).chain(self.named_in_news()).collect();
        named.extend(self.stirred.iter().flat_map(|(who, felt)| [Some(*who), felt.target]).flatten());
        for change in &self.changes {
            if let Domain::Character = state.definition().names.field(change.slot).domain {
                named.extend([change.before, change.after].into_iter().filter_map(CharacterId::from_value));
            }
            match change.slot {
                Slot::Attribute(who, _) | Slot::Knows(who, _) => named.push(who),
                Slot::Relation(_, from, to) => named.extend([from, to]),
                Slot::Global(_) | Slot::Property(..) => {}
            }
        }
        named.retain(|who| who.index() >= state.definition().characters.len());
        named.sort_unstable();
        named.dedup();
        self.made = named.into_iter().map(|who| (who, state.store.name_of(who).clone())).collect();
    }
}

impl std::fmt::Debug for Event {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}
