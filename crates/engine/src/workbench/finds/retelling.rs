//! A find as prose.

use unscripted_reports::Find;

use super::Merged;
use crate::event::Event;
use crate::model::{CharacterId, NOBODY, Value};
use crate::sift::{Matcher, Sighting};
use crate::state::Purpose;
use crate::text::{Line, Wording, Writer};
use crate::workbench::run::{Run, SiftedEvent};

impl Run {
    pub(super) fn retell(&self, merged: &Merged, matcher: &Matcher, wording: &mut Wording) -> Find {
        let (world, found) = (&self.world, &merged.found);
        let (pattern, events) = (&world.definition().patterns.0[found.pattern], self.events_of(found));
        let times: Vec<f64> = events.clone().map(|event| SiftedEvent::new(event, &[]).time()).collect();
        let at = |index: usize| {
            let since = |earlier: usize| times[index] - times[earlier];
            [&merged.binding[..], &[times[index], since(index.saturating_sub(1)), since(0)]].concat()
        };
        let mut rng = world.dice.stream(Purpose::Wording, found.events[0], None);
        let mut writer = Writer::new(world, wording, &mut rng, None);
        writer.bind_shared(&pattern.shared, &at(times.len() - 1));
        let title = pattern.title.as_ref().map(|title| writer.sentence(title)).filter(|title| !title.is_empty());
        writer.named.clear();
        let passages = pattern.stages.iter().zip(events.clone()).enumerate().map(|(index, (stage, event))| {
            writer.bind_shared(&pattern.shared, &at(index));
            let mut passage = Line::narrated(stage.text.as_ref().map(|text| writer.sentence(text)).unwrap_or_default());
            if stage.is_quoted {
                passage.add(&self.quoted(event, &mut writer.named));
            }
            passage.prose
        });
        let passages: Vec<String> = passages.collect();
        let closing = pattern.closing.as_ref().map(|closing| writer.sentence(closing)).unwrap_or_default();
        let mut line = Line::default();
        passages.iter().chain([&closing]).for_each(|passage| line.add(passage));
        let holders = merged
            .binding
            .iter()
            .zip(&found.holders)
            .filter_map(|(&who, &holder)| Some(self.named(CharacterId::from_value(who)?, matcher.name(holder))));
        let variables = pattern.variables.iter().zip(&merged.binding).filter(|(_, who)| **who != NOBODY);
        Find {
            pattern: pattern.name.clone(),
            label: pattern.label.clone(),
            title: title.unwrap_or_else(|| pattern.label.clone()),
            prose: line.prose,
            passages,
            closing,
            together: self.together(&merged.binding, events.clone()),
            events: events.map(|event| self.entry_of(event)).collect(),
            cast: variables.map(|(variable, _)| variable.clone()).zip(holders).collect(),
            times: merged.times,
        }
    }

    /// An event's own line. In a town, those who have been `named` go by their given names.
    fn quoted(&self, event: &Event, named: &mut Vec<CharacterId>) -> String {
        let Some(town) = self.world.town() else { return event.text().to_owned() };
        let told_of = event.passed().into_iter().flat_map(|passed| event.scenario.0.named_in(passed.claim));
        let (known, new): (Vec<_>, Vec<_>) = event.mentioned().chain(told_of).partition(|who| named.contains(who));
        named.extend(new.into_iter().filter(|&who| event.text().contains(&**town.name_of(who))));
        known
            .into_iter()
            .fold(event.text().to_owned(), |text, who| text.replace(&**town.name_of(who), town.mention(who, named)))
    }

    fn together<'r>(&self, binding: &[Value], events: impl Iterator<Item = &'r Event>) -> Option<(u32, Vec<usize>)> {
        let town = self.world.town()?;
        let people =
            binding.iter().filter_map(|&who| CharacterId::from_value(who)).filter(|&who| town.archetype(who).is_person);
        let there = |step: u32| {
            let is_there = |who: &CharacterId| {
                let time = self.history.ticks[step as usize].time;
                town.entity(*who).came <= time && town.entity(*who).left.is_none_or(|left| left > time)
            };
            (step, people.clone().filter(is_there).map(CharacterId::index).collect::<Vec<_>>())
        };
        events
            .flat_map(|event| [event.step - 1, event.step])
            .map(there)
            .max_by_key(|(step, people)| (people.len(), *step))
    }
}
