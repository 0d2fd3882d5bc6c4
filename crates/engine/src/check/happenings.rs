//! `happenings`.

use super::decks::Context;
use super::episodes::cost_of;
use super::{Checker, Fields};
use crate::expr::{Clause, Expr, Scale};
use crate::ids::DeedId;
use crate::limits::MAX_HAPPENINGS;
use crate::scenario::Incident;
use crate::source::Entry;

const KEYS: [&str; 7] = ["label", "tags", "when", "once", "cooldown", "do", "text"];

pub(super) struct Declared<'n> {
    entry: &'n Entry,
    fields: Fields<'n>,
    tags: Vec<String>,
    /// Its own name first.
    deeds: Vec<DeedId>,
}

impl Checker<'_> {
    /// Their names and tags are deeds, like those of actions, so reactions and `happened` can refer to them.
    pub(super) fn declare_happenings<'n>(&mut self, top: &Fields<'n>) -> Vec<Declared<'n>> {
        let entries = self.section(top.get("happenings"), "happenings", (MAX_HAPPENINGS, "MAX_HAPPENINGS"));
        let declared = entries.iter().map(|entry| {
            self.check_spelling(&entry.key, entry.key_span);
            if self.names.actions.contains_key(&*entry.key) {
                self.problems.error(entry.key_span, format!("there is already an action called `{}`", entry.key));
            }
            let fields = self.fields(&entry.value, &format!("the happening `{}`", entry.key), &KEYS).at(entry.key_span);
            let tags = fields.get("tags").filter(|node| !node.items().is_empty());
            let tags = tags.map_or_else(Vec::new, |node| self.distinct_names(node, "tag"));
            let tags: Vec<String> = tags.into_iter().map(|(tag, _)| tag.to_owned()).collect();
            let names =
                [entry.key.to_string()].into_iter().chain(tags.iter().filter(|tag| **tag != *entry.key).cloned());
            let deeds = names.map(|name| DeedId::new(self.names.deeds.insert_full(name).0)).collect();
            Declared { entry, fields, tags, deeds }
        });
        let declared = declared.collect();
        self.watched.resize(self.names.deeds.len(), false);
        declared
    }

    pub(super) fn happening(&mut self, declared: Declared, scale: Scale) -> Incident {
        let Declared { entry, fields, tags, deeds } = declared;
        let mut when = self.shorthands(deeds[0], &fields);
        let switch = self.names.lesson.as_ref().and_then(|lesson| lesson.bar(&tags));
        when.extend(switch.map(|switch| Clause::new(Expr::Constant(0.0), format!("lesson.{}", switch.name))));
        when.extend(self.conditions(fields.get("when"), &[]));
        let effects = self.effects(fields.get("do"), &Context::of_narration());
        Incident {
            name: entry.key.to_string(),
            label: self.label(&fields, "label", &entry.key),
            text: self.required(&fields, "text").map(|node| self.narration(node)).unwrap_or_default(),
            cost: 1 + scale.characters + deeds.len() as u64 + cost_of(when.iter(), effects.iter(), scale),
            tags,
            deeds,
            when,
            effects,
        }
    }
}
