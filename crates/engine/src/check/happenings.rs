//! `happenings`.

use unscripted_format::limits::MAX_HAPPENINGS;
use unscripted_format::{Entry, Fields};

use super::Checker;
use super::actions::read_shorthands;
use super::exprs::cost_of;
use super::felt::is_usually_felt;
use super::variants::Context;
use crate::model::{Audience, Clause, DeedId, Expr, Happening, Scale, Script};

const KEYS: [&str; 8] = ["label", "felt", "tags", "when", "once", "cooldown", "do", "text"];

pub(super) struct DeclaredHappening<'n> {
    entry: &'n Entry,
    fields: Fields<'n>,
    tags: Vec<String>,
    /// Its own name first.
    deeds: Vec<DeedId>,
}

/// Their names and tags are deeds, like those of actions, so reactions and `happened` can refer to them.
pub(super) fn declare_happenings<'n>(checker: &mut Checker, top: &Fields<'n>) -> Vec<DeclaredHappening<'n>> {
    let entries = checker.file.section(top.get("happenings"), "happenings", (MAX_HAPPENINGS, "MAX_HAPPENINGS"));
    let declared = entries.iter().map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        if checker.names.actions.contains_key(&*entry.key) {
            checker.file.error(entry.key_span, format!("there is already an action called `{}`", entry.key));
        }
        let fields =
            checker.file.fields(&entry.value, &format!("the happening `{}`", entry.key), &KEYS).at(entry.key_span);
        let tags = fields.get("tags").filter(|node| !node.items().is_empty());
        let tags = tags.map_or_else(Vec::new, |node| checker.file.distinct_names(node, "tag"));
        let tags: Vec<String> = tags.into_iter().map(|(tag, _)| tag.to_owned()).collect();
        let names = [entry.key.to_string()].into_iter().chain(tags.iter().filter(|tag| **tag != *entry.key).cloned());
        let deeds = names.map(|name| DeedId::new(checker.names.deeds.insert_full(name).0)).collect();
        DeclaredHappening { entry, fields, tags, deeds }
    });
    let declared = declared.collect();
    checker.watched.resize(checker.names.deeds.len(), false);
    declared
}

pub(super) fn read_happening(checker: &mut Checker, declared: DeclaredHappening, scale: Scale) -> Happening {
    let DeclaredHappening { entry, fields, tags, deeds } = declared;
    let mut when = read_shorthands(checker, deeds[0], &fields);
    let switch = checker.names.lesson.as_ref().and_then(|lesson| lesson.bar(&tags));
    when.extend(switch.map(|switch| Clause::new(Expr::Constant(0.0), format!("lesson.{}", switch.name))));
    when.extend(checker.conditions(fields.get("when"), &[]));
    let effects = checker.effects(fields.get("do"), &Context::of_narration());
    Happening {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        cost: 1 + scale.characters + deeds.len() as u64 + cost_of(when.iter(), effects.iter(), scale),
        script: Script {
            text: checker.file.required(&fields, "text").map(|node| checker.narration(node)).unwrap_or_default(),
            effects,
            audience: Audience::Stage,
            is_felt: is_usually_felt(&mut checker.file, &fields),
            tags: tags.into(),
            deeds,
            ..Script::default()
        },
        when,
    }
}
