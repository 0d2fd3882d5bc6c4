//! Names, which are unique within a run and are kept for life, and what they mean in an input.

use std::sync::Arc;

use unscripted_format::unknown;

use super::Store;
use crate::model::{AttributeId, CharacterId, Names, RelationId, Slot};

impl Store {
    /// Before a run there is no `store` to ask, so in a story that makes people any name will do.
    pub fn find(store: Option<&Store>, name: &str, names: &Names) -> Result<CharacterId, String> {
        let written = names.find_character(name);
        if written.is_ok() || !names.population.has_archetypes {
            return written;
        }
        let Some(store) = store else { return Ok(CharacterId(0)) };
        let when = if store.rules.is_town { format!("in {}", store.year()) } else { "so far".to_owned() };
        match store.all().find(|&who| **store.name_of(who) == *name) {
            Some(who) if store.is_present(who) || !store.rules.is_town => Ok(who),
            Some(_) => Err(format!("{name} is no longer in the town {when}")),
            None => {
                let present = store.all().filter(|&who| store.is_present(who));
                let present: Vec<String> = present.map(|who| store.name_of(who).to_string()).collect();
                Err(unknown(&format!("person or place {when} called"), name, present.iter()))
            }
        }
    }

    /// The same, for someone who may have gone, as in a tale or at a funeral.
    pub fn find_ever(store: Option<&Store>, name: &str, names: &Names) -> Result<CharacterId, String> {
        let known = store.and_then(|store| store.all().find(|&who| **store.name_of(who) == *name));
        known.map_or_else(|| Store::find(store, name, names), Ok)
    }

    pub fn is_name_taken(&self, name: &str) -> bool {
        self.roll.names.contains_key(name)
    }

    /// `None` if the path is not shaped like someone's attribute or a pair's relation.
    pub fn find_slot(store: Option<&Store>, path: &str, names: &Names) -> Option<Result<Slot, String>> {
        let find = |name| Store::find(store, name, names);
        let (head, pair) = path.split_once('.').filter(|&(head, _)| head != "world")?;
        if let Some(id) = names.relations.get_index_of(head).map(RelationId::new) {
            // A name may have dots of its own.
            let cuts = pair.match_indices('.').take(16).map(|(at, _)| (&pair[..at], &pair[at + 1..]));
            let slots =
                cuts.filter(|(from, to)| from != to).map(|(from, to)| Ok(Slot::Relation(id, find(from)?, find(to)?)));
            return slots.reduce(Result::or);
        }
        let (who, attribute) = path.rsplit_once('.')?;
        Some(match names.attributes.get_index_of(attribute).map(AttributeId::new) {
            Some(id) if id.is_derived() => Err(format!("the town works out `{attribute}`, so it cannot be set")),
            Some(id) => find(who).map(|who| Slot::Attribute(who, id)),
            None => Err(unknown("attribute", attribute, names.attributes.keys())),
        })
    }
}

/// II, III and so on, while those are short.
fn numeral(number: u32) -> String {
    let units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if number < 40 { "X".repeat(number as usize / 10) + units[number as usize % 10] } else { number.to_string() }
}

impl Store {
    pub fn christen(&mut self, who: CharacterId, wanted: &str, parts: [String; 2], pronouns: usize) {
        let (names, wanted): (_, Arc<str>) = (Arc::make_mut(&mut Arc::make_mut(&mut self.roll).names), wanted.into());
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
        self.shown(who)
    }

    /// Someone's name as a line has it, which a translation may have changed.
    pub fn shown(&self, who: CharacterId) -> &str {
        let identity = &self.entity(who).identity;
        identity.shown.as_ref().unwrap_or(&identity.name)
    }

    pub fn show_as(&mut self, who: CharacterId, name: &str) {
        if !name.is_empty() && name != self.shown(who) {
            Arc::make_mut(&mut self.entity_mut(who).identity).shown = Some(name.into());
        }
    }
}
