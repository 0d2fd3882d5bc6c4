//! Each time that a director stepped in, with what it did and why.

use unscripted_reports::{Grounds, Intervention, Prompt, PromptKind, Tried};

use crate::directors::plot::Steering;
use crate::event::Event;
use crate::model::{CharacterId, EventId, EventKind, GIVEN, Kind, Value};
use crate::state::{Sensed, State};
use crate::workbench::run::Run;

pub(crate) fn prompt_of(event: &Event) -> Option<Prompt> {
    let (plot, triggers) = (&event.scenario.0.plot, &event.scenario.0.triggers);
    let (kind, label, wanted) = match event.what {
        EventKind::Point(at) => (PromptKind::Point, &*plot.points[at].label, Some(&plot.points[at].wanted)),
        EventKind::Direction(at) => {
            (PromptKind::Direction, &*plot.directions[at].label, Some(&plot.directions[at].wanted))
        }
        EventKind::Trigger(at) => (PromptKind::Trigger, &*triggers[at].label, Some(&triggers[at].wanted)),
        EventKind::Sound => (PromptKind::Sound, event.text(), None),
        _ => return None,
    };
    let conditions = wanted.into_iter().flat_map(|wanted| wanted.clauses()).map(|clause| clause.text.clone()).collect();
    Some(Prompt { step: event.step, kind, label: label.to_owned(), conditions, changes: Vec::new() })
}

impl Run {
    /// Up to the cursor.
    pub fn interventions(&self) -> Vec<Intervention> {
        self.events(0..=self.step()).filter_map(|event| self.intervention(event)).collect()
    }

    fn intervention(&self, event: &Event) -> Option<Intervention> {
        let definition = self.world.definition();
        let (label, script, grounds) = match event.what {
            EventKind::Direction(at) => {
                let direction = &definition.plot.directions[at];
                (&direction.label, &direction.script, grounds_of(&self.world, event.steering.as_ref()?))
            }
            EventKind::Trigger(at) => {
                let trigger = &definition.triggers[at];
                (&trigger.label, &trigger.script, Grounds::Trigger { symptom: trigger.symptom, turns: trigger.after })
            }
            _ => return None,
        };
        let is_part = |part: &&Event| {
            part.id == event.id
                || matches!(part.what, EventKind::Sound | EventKind::Line(_)) && part.causes[..] == [event.id]
        };
        let parts = self.events(event.step..=event.step).filter(is_part).filter(|part| !part.text().is_empty());
        Some(Intervention {
            id: event.id(),
            step: event.step,
            turn: self.history.ticks[event.step as usize].turns,
            label: label.clone(),
            place: script.at.as_ref().and_then(|_| shown(&self.world, Kind::Place, event.place)),
            lines: parts.map(|part| (part.text().to_owned(), part.sensed != Sensed::Nothing)).collect(),
            grounds,
        })
    }

    /// Those among some events. A line of a scene stands for what it is part of.
    pub(crate) fn prompts(&self, mut events: Vec<EventId>) -> Vec<Prompt> {
        for id in &mut events {
            let event = self.history.event(*id);
            if let (EventKind::Line(_), Some(&whole)) = (event.what, event.causes.first()) {
                *id = whole;
            }
        }
        events.sort_unstable();
        events.dedup();
        events.into_iter().filter_map(|id| prompt_of(self.history.event(id))).collect()
    }
}

/// The name or label of whatever holds a variable, if anything does.
pub(crate) fn shown(state: &State, kind: Kind, holder: Value) -> Option<String> {
    let definition = state.definition();
    match kind {
        Kind::Character => CharacterId::from_value(holder).map(|who| state.name(who).to_owned()),
        _ => definition.things().is(kind, holder).then(|| definition.things().list[holder as usize].label.clone()),
    }
}

fn grounds_of(state: &State, steering: &Steering) -> Grounds {
    let (plot, chosen) = (&state.definition().plot, &steering.chosen);
    let (point, direction) = (&plot.points[steering.point], &plot.directions[chosen.direction]);
    let given = [Kind::Character, Kind::Place, Kind::Fact, Kind::Object].into_iter().enumerate();
    let cast = given.chain(direction.wanted.variables.iter().copied()).filter_map(|(place, kind)| {
        let name = GIVEN.get(place).copied().unwrap_or_else(|| &direction.variables[place - GIVEN.len()]);
        Some((name.to_owned(), shown(state, kind, chosen.binding[place])?))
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
