//! `episodes`.

use unscripted_format::{Entry, Fields, Node, Sort};

use super::Checker;
use super::exprs::cost_of;
use super::felt::{read_audience, read_narration};
use super::lesson::is_switched_off;
use super::variants::Context;
use crate::model::{Audience, Cue, Episode, Scale, Script};

pub(super) fn declare_episodes<'n>(checker: &mut Checker, top: &Fields<'n>) -> &'n [Entry] {
    let entries = checker.file.entries_at(top, "episodes");
    for entry in entries {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Episode, &entry.key, entry.key_span);
        checker.names.episodes.insert(entry.key.to_string());
    }
    let lacks = |key| top.get(key).is_none_or(|node| node.is_nothing() || node.entries().is_some_and(<[_]>::is_empty));
    if let Some(first) = entries.first().filter(|_| lacks("endings")) {
        let message = "episodes.no-endings";
        checker.file.error(first.key_span, message).hint("fix.add-endings");
    }
    entries
}

pub(super) fn read_episode(checker: &mut Checker, entry: &Entry, scale: Scale) -> Episode {
    let fields = checker.file.fields_of(entry, "episode");
    let context = Context::of_narration();
    let [opening, closing] = [("opening", "do"), ("closing", "then")].map(|(text, effects)| {
        let told = fields.get(text).map(|node| read_narration(checker, node, &context, Audience::Everyone));
        Script {
            effects: checker.effects(fields.get(effects), &context),
            audience: Audience::Everyone,
            ..told.unwrap_or_default()
        }
    });
    let [when, until] = ["when", "until"].map(|key| checker.conditions(fields.get(key), &[]));
    let [priority, weight] = ["priority", "weight"].map(|key| checker.amount(&fields, key, &[]));
    let cues = checker.file.items_at(&fields, "cues");
    let cues: Vec<Cue> = cues.iter().map(|node| read_cue(checker, node)).collect();
    let (tests, chances) = (cues.iter().flat_map(|cue| &cue.when), cues.iter().flat_map(|cue| &cue.chance));
    let scripts = [&opening, &closing].into_iter().chain(cues.iter().map(|cue| &cue.script));
    let cost = 1
        + scale.characters
        + cost_of(when.iter().chain(&until).chain(tests), scripts.flat_map(|script| &script.effects), scale)
        + priority.iter().chain(&weight).chain(chances).map(|expr| expr.cost(scale)).sum::<u64>()
        + cues.len() as u64 * scale.characters;
    Episode {
        title: checker.label(&fields, "title", &entry.key),
        place: fields.get("place").and_then(|node| read_place(checker, node)).unwrap_or(0),
        cast: fields.get("cast").map(|node| checker.some_characters(node)).unwrap_or_default(),
        is_off: is_switched_off(checker, &fields),
        times: checker.file.setting(&fields, "times") as u32,
        pause: checker.file.setting(&fields, "pause") as u32,
        steps: checker.file.setting(&fields, "steps") as u32,
        has_talk: checker.file.is_set(&fields, "talk"),
        when,
        priority,
        weight,
        opening,
        cues,
        until,
        closing,
        cost,
    }
}

fn read_cue(checker: &mut Checker, node: &Node) -> Cue {
    let (fields, context) = (checker.file.fields(node, "cue"), Context::of_narration());
    if fields.get("text").is_none() {
        checker.file.required(&fields, "do");
    }
    let script = Script {
        effects: checker.effects(fields.get("do"), &context),
        text: fields.get("text").map(|node| checker.narration(node)).unwrap_or_default(),
        ..read_audience(checker, &fields, None, Audience::Stage)
    };
    Cue {
        when: checker.conditions(fields.get("when"), &[]),
        chance: fields.get("chance").and_then(|node| checker.chance(node, &[])),
        script,
    }
}

pub(super) fn read_place(checker: &mut Checker, node: &Node) -> Option<usize> {
    let name = checker.file.word(node, "wanted.place")?;
    if checker.names.things.places == 0 {
        let hint = say!("fix.add-this-place", name = name);
        checker.file.error(node.span, say!("place.none", name = name)).hint(hint);
        return None;
    }
    checker.mention(Sort::Word, name, node.span);
    checker.file.find(
        name,
        node.span,
        "noun.place",
        checker.names.words.iter().take(checker.names.things.places).map(String::as_str),
    )
}
