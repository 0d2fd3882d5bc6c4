//! Finding people and places, and what a list shows of each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::word;
use crate::arrange::Arrange;
use crate::expr::all_hold;
use crate::ids::{AttributeId, CharacterId};
use crate::scenario::FEATURES;
use crate::workbench::Run;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    /// Each of its words has to be in the name, the kind or the job.
    pub text: String,
    /// Whether to list places, and not people.
    pub places: bool,
    /// Only those who are there, or only those who are gone.
    pub present: Option<bool>,
    pub skip: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Directory {
    /// How many fit the lookup.
    pub total: usize,
    /// Those who are there first. People are in order of family name and then of age, and places are before dwellings.
    pub listings: Vec<Listing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: usize,
    pub name: String,
    pub kind: String,
    /// The year of a person's birth, or of a place's opening.
    pub born: i32,
    /// Now, or when they went.
    pub age: u32,
    /// The year in which they went, and the name of the action that took them, such as `death`. That is empty if it was quiet.
    pub gone: Option<(i32, String)>,
    /// Their job now, or when they went.
    pub job: Option<String>,
    /// As in `Member::looks`. Empty for a place.
    pub looks: BTreeMap<String, String>,
}

/// Someone's looks at the age that they are, or were when they went.
pub(super) fn looks(world: &World, who: CharacterId) -> BTreeMap<String, String> {
    let town = world.the_town();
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

pub(super) fn job(world: &World, who: CharacterId) -> Option<String> {
    let town = world.the_town();
    Some(town.value(who, AttributeId::JOB)).filter(|&job| job != town.charter.no_job).map(|job| word(world, job))
}

impl Run {
    pub fn directory(&self, lookup: &Lookup) -> Option<Directory> {
        let (world, town) = (&self.world, self.world.town()?);
        let text = lookup.text.to_lowercase().replace('\'', "’");
        let fits = |&who: &CharacterId| {
            let kind = town.archetype(who);
            let said =
                || format!("{} {} {}", town.name_of(who), word(world, kind.word), job(world, who).unwrap_or_default());
            kind.is_resident != lookup.places
                && lookup.present.is_none_or(|wanted| wanted == town.is_present(who))
                && text.split_whitespace().all(|part| said().to_lowercase().replace('\'', "’").contains(part))
        };
        let mut found: Vec<CharacterId> = town.all().filter(fits).collect();
        found.arrange_by_key(|&who| {
            let family = &town.entity(who).identity.parts[1];
            (!town.is_present(who), town.archetype(who).is_dwelling, family, town.value(who, AttributeId::BORN) as i64)
        });
        let listings = found.iter().skip(lookup.skip).take(lookup.count).map(|&who| self.listing(who)).collect();
        Some(Directory { total: found.len(), listings })
    }

    pub(super) fn listing(&self, who: CharacterId) -> Listing {
        let (world, town) = (&self.world, self.world.the_town());
        let gone = town.entity(who).left.map(|step| {
            let exit = town.exit(who).map(|event| self.history.event(event)).filter(|event| event.step == step);
            (town.charter.calendar.year(step), exit.map(|event| event.action().to_owned()).unwrap_or_default())
        });
        Listing {
            id: who.index(),
            name: town.name_of(who).to_string(),
            kind: word(world, town.archetype(who).word),
            born: town.value(who, AttributeId::BORN) as i32,
            age: town.age(who) as u32,
            gone,
            job: job(world, who),
            looks: if town.archetype(who).is_resident { looks(world, who) } else { BTreeMap::new() },
        }
    }
}
