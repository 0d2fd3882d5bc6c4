//! `happenings`.

use unscripted_format::{Entry, Fields, Sort};

use super::Checker;
use super::actions::read_shorthands;
use super::exprs::cost_of;

use super::variants::Context;
use crate::model::{Audience, Clause, DeedId, Expr, Happening, Scale, Script};

pub(super) struct DeclaredHappening<'n> {
    entry: &'n Entry,
    fields: Fields<'n>,
    tags: Vec<String>,
    /// Its own name first.
    deeds: Vec<DeedId>,
}

/// Their names and tags are deeds, like those of actions, so reactions and `happened` can refer to them.
pub(super) fn declare_happenings<'n>(checker: &mut Checker, top: &Fields<'n>) -> Vec<DeclaredHappening<'n>> {
    let entries = checker.file.entries_at(top, "happenings");
    let declared = entries.iter().map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        if checker.names.actions.contains_key(&*entry.key) {
            checker.file.error(entry.key_span, say!("happening.name-taken", name = entry.key));
        }
        let fields = checker.file.fields_of(entry, "happening");
        checker.mention(Sort::Action, &entry.key, entry.key_span);
        let tags = checker.tags(&fields);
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
            text: fields.get("text").map(|node| checker.narration(node)).unwrap_or_default(),
            effects,
            audience: Audience::Stage,
            is_felt: checker.file.is_set(&fields, "felt"),
            cues: super::felt::read_cues(checker, &fields),
            tags: tags.into(),
            deeds,
            ..Script::default()
        },
        when,
    }
}
