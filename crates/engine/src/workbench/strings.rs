//! Each time that a director stepped in, with what it did and why.

use serde::{Deserialize, Serialize};

use super::{Changed, Run};
use crate::arrange::Arrange;
use crate::chronicle::{Event, Happening};
use crate::directors::Symptom;
use crate::directors::plot::{GIVEN, Occasion, Steering};
use crate::ids::{CharacterId, EventId, Value};
use crate::scenario::{Definition, Kind};
use crate::world::Sensed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intervention {
    /// Its event's, as in [`Told::id`](super::Told::id).
    pub id: u32,
    pub step: u32,
    /// How many turns the player had had.
    pub turn: u32,
    /// The direction's or the trigger's.
    pub label: String,
    /// The label of the place where it happened, if the author said.
    pub place: Option<String>,
    /// Its text, the caption of its sound and its scene, each with whether it reached the player.
    pub lines: Vec<(String, bool)>,
    pub grounds: Grounds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grounds {
    Direction {
        /// The label of the plot point that it served.
        point: String,
        occasion: Occasion,
        /// Whether the search had found the point impossible, and not just unlikely.
        is_impossible: bool,
        is_repair: bool,
        /// The player's turns until its window closed. Below 0, how late it was.
        left: i64,
        /// The condition that did not hold, as its author wrote it, and its class.
        condition: String,
        class: String,
        /// `who`, `where`, `fact` and `thing`, if the condition has them, and then the direction's own variables, each
        /// with the name or label of its holder.
        cast: Vec<(String, String)>,
        obtrusiveness: f64,
        /// In the order in which they were tried.
        tried: Vec<Tried>,
    },
    /// The player had shown the symptom in so many turns.
    Trigger { symptom: Symptom, turns: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tried {
    pub label: String,
    pub obtrusiveness: f64,
    /// The share of imagined futures in which it worked.
    pub chance: f64,
}

/// A plot point, direction, trigger or sound that had a part in a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub step: u32,
    pub kind: PromptKind,
    /// For a sound, its caption.
    pub label: String,
    /// Those that held, as their author wrote them.
    pub conditions: Vec<String>,
    /// Only for one of the step that is being explained.
    pub changes: Vec<Changed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PromptKind {
    Point,
    Direction,
    Trigger,
    Sound,
}

impl Prompt {
    pub(super) fn of(event: &Event) -> Option<Prompt> {
        let (plot, triggers) = (&event.scenario.0.plot, &event.scenario.0.triggers);
        let (kind, label, wanted) = match event.what {
            Happening::Point(at) => (PromptKind::Point, &*plot.points[at].label, Some(&plot.points[at].wanted)),
            Happening::Direction(at) => {
                (PromptKind::Direction, &*plot.directions[at].label, Some(&plot.directions[at].wanted))
            }
            Happening::Trigger(at) => (PromptKind::Trigger, &*triggers[at].label, Some(&triggers[at].wanted)),
            Happening::Sound => (PromptKind::Sound, event.text(), None),
            _ => return None,
        };
        let conditions =
            wanted.into_iter().flat_map(|wanted| wanted.clauses()).map(|clause| clause.text.clone()).collect();
        Some(Prompt { step: event.step, kind, label: label.to_owned(), conditions, changes: Vec::new() })
    }
}

impl Run {
    /// Up to the cursor.
    pub fn strings(&self) -> Vec<Intervention> {
        self.events(0..=self.step()).filter_map(|event| self.intervention(event)).collect()
    }

    fn intervention(&self, event: &Event) -> Option<Intervention> {
        let definition = self.world.definition();
        let (label, response, grounds) = match event.what {
            Happening::Direction(at) => {
                let direction = &definition.plot.directions[at];
                (&direction.label, &direction.response, Grounds::of(definition, event.steering.as_ref()?))
            }
            Happening::Trigger(at) => {
                let trigger = &definition.triggers[at];
                (&trigger.label, &trigger.response, Grounds::Trigger { symptom: trigger.symptom, turns: trigger.after })
            }
            _ => return None,
        };
        let is_part = |part: &&Event| {
            part.id == event.id
                || matches!(part.what, Happening::Sound | Happening::Line(_)) && part.causes[..] == [event.id]
        };
        let parts = self.events(event.step..=event.step).filter(is_part).filter(|part| !part.text().is_empty());
        Some(Intervention {
            id: event.id(),
            step: event.step,
            turn: self.history.ticks[event.step as usize].turns,
            label: label.clone(),
            place: response.at.as_ref().and_then(|_| shown(definition, Kind::Place, event.place)),
            lines: parts.map(|part| (part.text().to_owned(), part.sensed != Sensed::Nothing)).collect(),
            grounds,
        })
    }

    /// Those among some events. A line of a scene stands for what it is part of.
    pub(super) fn prompts(&self, mut events: Vec<EventId>) -> Vec<Prompt> {
        for id in &mut events {
            let event = self.history.event(*id);
            if let (Happening::Line(_), Some(&whole)) = (event.what, event.causes.first()) {
                *id = whole;
            }
        }
        events.arrange();
        events.dedup();
        events.into_iter().filter_map(|id| Prompt::of(self.history.event(id))).collect()
    }
}

/// The name or label of whatever holds a variable, if anything does.
pub(super) fn shown(definition: &Definition, kind: Kind, holder: Value) -> Option<String> {
    match kind {
        Kind::Character => CharacterId::from_value(holder).map(|who| definition.names.character(who).to_owned()),
        _ => definition.atlas().is(kind, holder).then(|| definition.atlas().things[holder as usize].label.clone()),
    }
}

impl Grounds {
    fn of(definition: &Definition, steering: &Steering) -> Grounds {
        let (plot, chosen) = (&definition.plot, &steering.chosen);
        let (point, direction) = (&plot.points[steering.point], &plot.directions[chosen.direction]);
        let given = [Kind::Character, Kind::Place, Kind::Fact, Kind::Object].into_iter().enumerate();
        let cast = given.chain(direction.wanted.variables.iter().copied()).filter_map(|(place, kind)| {
            let name = GIVEN.get(place).copied().unwrap_or_else(|| &direction.variables[place - GIVEN.len()]);
            Some((name.to_owned(), shown(definition, kind, chosen.binding[place])?))
        });
        let tried = steering.trials.iter().map(|trial| Tried {
            label: plot.directions[trial.direction].label.clone(),
            obtrusiveness: plot.directions[trial.direction].obtrusiveness,
            chance: trial.chance,
        });
        Grounds::Direction {
            point: point.label.clone(),
            occasion: steering.occasion,
            is_impossible: steering.is_impossible,
            is_repair: direction.is_repair,
            left: steering.left,
            condition: point.wanted.when[chosen.condition].0.text.clone(),
            class: direction.class.clone(),
            cast: cast.collect(),
            obtrusiveness: direction.obtrusiveness,
            tried: tried.collect(),
        }
    }
}
