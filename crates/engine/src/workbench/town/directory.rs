//! Finding people and places, and what a list shows of each.

use std::collections::BTreeMap;

use unscripted_format::FEATURES;
use unscripted_reports::{Directory, Listing, Lookup};

use super::word;
use crate::model::{AttributeId, CharacterId};
use crate::sim::Simulation;
use crate::state::all_hold;
use crate::workbench::run::Run;

/// Someone's looks at the age that they are, or were when they went.
pub(crate) fn looks(world: &Simulation, who: CharacterId) -> BTreeMap<String, String> {
    let town = &world.store;
    let rules = town.archetype(who).looks.iter().rev().filter(|(when, _)| all_hold(when, world, &[who.value()]));
    let (rules, written) = (rules.collect::<Vec<_>>(), world.definition().characters.get(who.index()));
    let features = FEATURES.iter().enumerate().map(|(at, feature)| {
        let gene = usize::from(town.entity(who).identity.genes[at]);
        let drawn = rules
            .iter()
            .map(|(_, words)| &words[at])
            .find(|words| !words.is_empty())
            .map(|words| words[gene % words.len()]);
        let chosen = written.and_then(|character| character.looks[at]).or(drawn).unwrap_or(gene % feature.dealt);
        (feature.name.to_owned(), feature.words[chosen].to_owned())
    });
    features.collect()
}

pub(super) fn job(world: &Simulation, who: CharacterId) -> Option<String> {
    let town = &world.store;
    Some(town.value(who, AttributeId::JOB)).filter(|&job| job != town.rules.no_job).map(|job| word(world, job))
}

impl Run {
    pub fn directory(&self, lookup: &Lookup) -> Option<Directory> {
        let (world, town) = (&self.world, self.world.town()?);
        let text = lookup.text.to_lowercase().replace('\'', "’");
        let fits = |&who: &CharacterId| {
            let kind = town.archetype(who);
            let said =
                || format!("{} {} {}", town.name_of(who), word(world, kind.word), job(world, who).unwrap_or_default());
            kind.is_person != lookup.places
                && lookup.present.is_none_or(|wanted| wanted == town.is_present(who))
                && text.split_whitespace().all(|part| said().to_lowercase().replace('\'', "’").contains(part))
        };
        let mut found: Vec<CharacterId> = town.all().filter(fits).collect();
        found.sort_by_cached_key(|&who| {
            let family = &town.entity(who).identity.parts[1];
            (!town.is_present(who), town.archetype(who).is_dwelling, family, town.value(who, AttributeId::BORN) as i64)
        });
        let listings = found.iter().skip(lookup.skip).take(lookup.count).map(|&who| self.listing(who)).collect();
        Some(Directory { total: found.len(), listings })
    }

    pub(super) fn listing(&self, who: CharacterId) -> Listing {
        let (world, town) = (&self.world, &self.world.store);
        let gone = town.entity(who).left.map(|step| {
            let exit = town
                .exit(who)
                .map(|event| self.history.event(event))
                .filter(|event| self.history.ticks[event.step as usize].time == step);
            (town.rules.calendar.year(step), exit.map(|event| event.action().to_owned()).unwrap_or_default())
        });
        Listing {
            id: who.index(),
            name: town.name_of(who).to_string(),
            kind: word(world, town.archetype(who).word),
            born: town.value(who, AttributeId::BORN) as i32,
            age: town.age(who) as u32,
            gone,
            job: job(world, who),
            looks: if town.archetype(who).is_person { looks(world, who) } else { BTreeMap::new() },
        }
    }
}
