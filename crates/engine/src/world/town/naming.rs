//! Names, which come from the grammar, are unique within a run and are kept for life.

use std::sync::Arc;

use rand_chacha::ChaCha8Rng;

use super::Town;
use crate::arrange::Arrange;
use crate::chronicle::{Dating, Event};
use crate::expr::all_hold;
use crate::ids::{CharacterId, Value};
use crate::limits::MAX_NAME_CHARS;
use crate::scenario::{Domain, Slot};
use crate::text::{Deck, Wording, Writer, capitalised, spaced};
use crate::world::{Purpose, World};

/// Names that are drawn in search of an unused one, before one is numbered.
const TRIES: usize = 8;

/// II, III and so on, while those are short.
fn numeral(number: u32) -> String {
    let units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if number < 40 { "X".repeat(number as usize / 10) + units[number as usize % 10] } else { number.to_string() }
}

impl World {
    /// `ink` is the work that is left for names.
    fn draw_name(&mut self, deck: &Deck, who: Option<CharacterId>, rng: &mut ChaCha8Rng, ink: &mut u64) -> String {
        if deck.0.is_empty() || *ink == 0 {
            return String::new();
        }
        let mut naming = std::mem::replace(&mut self.the_town_mut().naming, Wording::new(0));
        let mut writer = Writer::new(self, &mut naming, rng, None);
        who.into_iter().for_each(|who| writer.speak_as(who));
        let name = writer.phrase(deck).chars().take(MAX_NAME_CHARS).collect();
        *ink = ink.saturating_sub(writer.spent());
        self.the_town_mut().naming = naming;
        name
    }

    pub(super) fn name_town(&mut self, ink: &mut u64) {
        let (charter, mut rng) = (self.the_town().charter.clone(), self.dice.stream(Purpose::Name, 0, None));
        let name = Some(self.draw_name(&charter.name, None, &mut rng, ink)).filter(|name| !name.is_empty());
        self.the_town_mut().name = name.unwrap_or_else(|| self.definition().title.clone()).into();
    }

    pub(super) fn name(&mut self, who: CharacterId, ink: &mut u64) {
        let (charter, mut rng) = (self.the_town().charter.clone(), self.dice.stream(Purpose::Name, 0, Some(who)));
        let kind = charter.kind(self.the_town().kind_of(who));
        let set = kind.pronouns.iter().find(|(_, when)| all_hold(when, self, &[who.value()]));
        let pronouns = set.map_or(0, |&(set, _)| set);
        for tries in 1..=TRIES {
            let parts = kind.parts.each_ref().map(|part| self.draw_name(part, Some(who), &mut rng, ink));
            let identity = Arc::make_mut(&mut self.the_town_mut().entity_mut(who).identity);
            (identity.parts, identity.pronouns) = (parts.clone(), pronouns);
            let drawn = [self.draw_name(&kind.name, Some(who), &mut rng, ink), parts.join(" ").trim().to_owned()];
            let plain = || capitalised(&spaced(&self.definition().names.words[kind.word as usize]));
            let name = drawn.into_iter().find(|name| !name.is_empty()).unwrap_or_else(plain);
            if tries == TRIES || !self.the_town().names.contains_key(name.as_str()) {
                return self.the_town_mut().christen(who, &name, parts, pronouns);
            }
        }
    }

    /// Gives a step's events their year, and the names of those whom they mention.
    pub(in crate::world) fn date(&self, events: &mut [Event]) {
        let (Some(town), names) = (self.town(), &self.definition().names) else { return };
        for event in events {
            let mut mentioned: Vec<CharacterId> = event.mentioned().collect();
            for change in &event.changes {
                let held: &[Value] = match names.field(change.slot).domain {
                    Domain::Character => &[change.before, change.after],
                    _ => &[],
                };
                mentioned.extend(held.iter().filter_map(|&who| CharacterId::from_value(who)));
                match change.slot {
                    Slot::Attribute(who, _) => mentioned.push(who),
                    Slot::Relation(_, from, to) => mentioned.extend([from, to]),
                    _ => {}
                }
            }
            mentioned.arrange();
            mentioned.dedup();
            let names = mentioned.into_iter().map(|who| (who, town.name_of(who).clone())).collect();
            event.dating = Some(Dating { year: town.year(), names });
        }
    }
}

impl Town {
    pub(super) fn christen(&mut self, who: CharacterId, wanted: &str, parts: [String; 2], pronouns: usize) {
        let (names, wanted): (_, Arc<str>) = (Arc::make_mut(&mut self.names), wanted.into());
        let mut name = wanted.clone();
        while names.contains_key(&name) {
            let count = names.entry(wanted.clone()).or_default();
            *count += 1;
            name = format!("{wanted} {}", numeral(*count)).into();
        }
        names.insert(name.clone(), 1);
        let identity = Arc::make_mut(&mut self.entity_mut(who).identity);
        (identity.name, identity.parts, identity.pronouns) = (name, parts, pronouns);
    }

    /// Someone's whole name, or their given name once they are among those `named` and nobody else there shares it.
    pub fn mention(&self, who: CharacterId, named: &mut Vec<CharacterId>) -> &str {
        let given = |who: CharacterId| self.entity(who).identity.parts[0].as_str();
        if !named.contains(&who) {
            named.push(who);
        } else if !given(who).is_empty() && named.iter().all(|&other| other == who || given(other) != given(who)) {
            return given(who);
        }
        self.name_of(who)
    }
}
