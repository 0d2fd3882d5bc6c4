//! What everyone holds, as a table.

use serde_json::{Value, json};
use unscripted_reports::Basis;

use crate::model::{CharacterId, Slot};
use crate::state::{Believed, View};
use crate::text::claim_in_words;
use crate::workbench::run::Run;

pub(in crate::workbench) const COLUMNS: [&str; 11] =
    ["holder", "action", "roles", "text", "credence", "how", "source", "event", "true", "origin", "began_by"];

impl Run {
    /// Each one's claims, and then the facts and the state that they have been taught, which have no `action`.
    pub(in crate::workbench) fn belief_rows(&self) -> impl Iterator<Item = Vec<Value>> {
        let (world, definition) = (&self.world, self.world.definition());
        let name = |who: CharacterId| world.name(who);
        world.store.all().flat_map(move |who| {
            let claims = world.beliefs.claims(who).iter().map(move |&(claim, ref belief)| {
                let named = definition.named(claim, &name);
                vec![
                    json!(name(who)),
                    json!(named.action),
                    json!(named.roles),
                    json!(claim_in_words(world, claim, true, [None; 2])),
                    json!((belief.credence * 1e6).round() / 1e6),
                    json!(belief.how.name()),
                    json!(belief.source.map(name)),
                    json!(belief.event.0),
                    json!(world.is_true(claim)),
                    json!(belief.origin.how.name()),
                    json!(name(belief.origin.who)),
                ]
            });
            let taught = world.beliefs.taught(who).map(move |(slot, taught)| {
                let text = match slot {
                    Slot::Knows(_, fact) => definition.things().list[fact.index()].label.clone(),
                    _ => definition.names.path(slot, name),
                };
                let how = if taught.by.is_some() { Basis::Told } else { Basis::Saw };
                let is_true = Believed::by(who, world).read(slot) == world.read(slot);
                let known = [
                    json!(text),
                    json!(1),
                    json!(how.name()),
                    json!(taught.by.map(name)),
                    json!(taught.event.0),
                    json!(is_true),
                ];
                [json!(name(who)), Value::Null, Value::Null]
                    .into_iter()
                    .chain(known)
                    .chain([Value::Null, Value::Null])
                    .collect()
            });
            claims.chain(taught)
        })
    }
}
