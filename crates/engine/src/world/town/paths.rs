//! What an input's `set` means, when it names people and places that the town has made.

use super::Town;
use crate::ids::{AttributeId, CharacterId, RelationId};
use crate::scenario::{Names, Slot, unknown};

impl Town {
    /// Before a run there is no `town` to ask, so any name will do.
    pub(in crate::world) fn find(town: Option<&Town>, name: &str, names: &Names) -> Result<CharacterId, String> {
        let written = names.find_character(name);
        let Some(town) = town.filter(|_| written.is_err()) else { return Ok(written.unwrap_or(CharacterId(0))) };
        match town.all().find(|&who| **town.name_of(who) == *name) {
            Some(who) if town.is_present(who) => Ok(who),
            Some(_) => Err(format!("{name} is no longer in the town in {}", town.year())),
            None => {
                let present = town.all().filter(|&who| town.is_present(who));
                let present: Vec<String> = present.map(|who| town.name_of(who).to_string()).collect();
                Err(unknown(&format!("person or place in {} called", town.year()), name, present.iter()))
            }
        }
    }

    /// `None` if the path is not shaped like someone's attribute or a pair's relation.
    pub(in crate::world) fn find_slot(town: Option<&Town>, path: &str, names: &Names) -> Option<Result<Slot, String>> {
        let find = |name| Town::find(town, name, names);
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
