//! Kinds of people and places. One that inherits is laid over its parent as a file is over a pack.

use std::sync::Arc;

use indexmap::IndexMap;
use unscripted_format::limits::{MAX_CHARACTERS, MAX_JOBS, MAX_NUMBER, MAX_STATE_ENTRIES};
use unscripted_format::{Entry, FEATURES, Fields, Node, Reader, Sort, Span};

use super::settings::read_hours;
use super::{read_own_conditions, read_own_text};
use crate::check::Checker;
use crate::check::signatures::Signature;
use crate::check::state::{ANY_NUMBER, declare_attribute, read_field, read_value};
use crate::model::{
    Archetype, ArchetypeId, AttributeId, Clause, DeedId, Domain, Draw, Hours, Language, NAME_PARTS, Value,
};

const KEYS: [&str; 23] = [
    "inherits",
    "mind",
    "weight",
    "attributes",
    "start",
    "name",
    "given",
    "family",
    "pronouns",
    "looks",
    "hours",
    "refuses",
    "unaware",
    "era",
    "population",
    "serves",
    "capacity",
    "dwelling",
    "activities",
    "services",
    "admits",
    "owner",
    "jobs",
];

type Conditions = Arc<[Clause]>;

/// An archetype with all that it inherits.
pub(super) struct Sketch<'n> {
    entry: &'n Entry,
    merged: Node,
    lineage: Vec<ArchetypeId>,
    own: Vec<AttributeId>,
    pub services: Vec<usize>,
}

pub(super) fn declare_archetypes<'n>(checker: &mut Checker, entries: &'n [Entry]) -> Vec<Sketch<'n>> {
    let (mut parents, mut attributes) = (Vec::new(), Vec::new());
    for entry in entries {
        let parent = entry.value.get("inherits");
        parents.push(parent.and_then(|node| {
            checker.file.word(node, "an archetype").and_then(|name| checker.kind_named(name, node.span))
        }));
        let room = MAX_STATE_ENTRIES.saturating_sub(checker.names.attributes.len());
        let own =
            checker.file.section(entry.value.get("attributes"), "attributes", (room, "MAX_STATE_ENTRIES, in all"));
        let first = checker.names.attributes.len();
        for attribute in own {
            let field = read_field(checker, attribute);
            declare_attribute(checker, &attribute.key, attribute.key_span, field);
        }
        attributes.push(first..checker.names.attributes.len());
    }
    let sketches = entries.iter().enumerate().map(|(index, entry)| {
        let mut lineage = vec![ArchetypeId::new(index)];
        while let Some(parent) = parents[lineage[lineage.len() - 1].index()] {
            if lineage.contains(&parent) {
                checker.file.error(entry.key_span, format!("what `{}` inherits leads round in a circle", entry.key));
                break;
            }
            lineage.push(parent);
        }
        let above = lineage[1..].iter().rev().map(|kind| entries[kind.index()].value.without(&["weight"]));
        let layers = above.chain([entry.value.clone()]).filter(|layer| checker.may_expand(layer));
        let merged = layers.reduce(|below, above| below.under(&above)).unwrap_or_else(|| entry.value.without(&KEYS));
        let services =
            merged.get("services").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "service"));
        let known = &mut checker.names.population.services;
        let services = services.into_iter().map(|(name, _)| known.insert_full(name.to_owned()).0).collect();
        let own = lineage.iter().flat_map(|kind| attributes[kind.index()].clone()).map(AttributeId::new).collect();
        Sketch { entry, merged, lineage, own, services }
    });
    sketches.collect()
}

pub(super) fn read_archetype(
    checker: &mut Checker,
    sketch: &Sketch,
    activities: &IndexMap<String, Vec<f64>>,
    signatures: &[Signature],
    language: &Language,
) -> Archetype {
    let Sketch { entry, merged, .. } = sketch;
    let fields = checker.file.fields(merged, &format!("the archetype `{}`", entry.key), &KEYS).at(entry.key_span);
    let mut number =
        |key, usual| fields.get(key).and_then(|node| checker.file.number(node, key, 0.0..=MAX_NUMBER)).unwrap_or(usual);
    let (weight, population, serves) = (number("weight", 1.0), number("population", 0.0), number("serves", 0.0));
    let most = MAX_CHARACTERS as f64;
    let capacity = fields.get("capacity").and_then(|node| checker.file.whole_number(node, "capacity", 0.0..=most));
    let offered = fields.get("activities").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "activity"));
    let offered = offered.into_iter().filter_map(|(name, span)| {
        let index = checker.file.find(name, span, "activity", activities.keys().map(String::as_str))?;
        Some((name.to_owned(), activities[index].clone()))
    });
    let activities = offered.collect();
    let sets = fields
        .get("pronouns")
        .map_or(&[][..], |node| checker.file.entries(node, "`pronouns`, with a condition for each set,"));
    let pronouns = sets.iter().filter_map(|set| {
        let index = checker.file.find(
            &set.key,
            set.key_span,
            "set of pronouns",
            language.pronouns.keys().map(String::as_str),
        )?;
        Some((index, read_own_conditions(checker, Some(&set.value))))
    });
    let pronouns = pronouns.collect();
    let (refuses, unaware) = read_consent(checker, &fields, signatures);
    let jobs = checker.file.section(fields.get("jobs"), "jobs", (MAX_JOBS, "MAX_JOBS")).iter().filter_map(|job| {
        Some((
            occupation_named(checker, &job.key, job.key_span)?,
            checker.file.whole_number(&job.value, "jobs", 0.0..=most)? as u32,
        ))
    });
    let jobs = jobs.collect();
    Archetype {
        word: checker.names.population.kinds[&*entry.key] as Value,
        lineage: sketch.lineage.clone(),
        is_person: fields.get("mind").inspect(|node| check_made_mind(&mut checker.file, node)).is_some(),
        weight,
        own: sketch.own.clone(),
        start: read_draws(checker, fields.get("start")),
        parts: NAME_PARTS.map(|part| read_own_text(checker, fields.get(part))),
        name: read_own_text(checker, fields.get("name")),
        pronouns,
        looks: fields.get("looks").map_or(&[][..], Node::items).iter().map(|node| read_look(checker, node)).collect(),
        hours: read_hours(&mut checker.file, fields.get("hours")).unwrap_or(Hours(7, 22)),
        refuses,
        unaware,
        era: checker.file.stretch(fields.get("era"), "era", ANY_NUMBER).unwrap_or([-MAX_NUMBER, MAX_NUMBER]),
        population,
        serves,
        capacity: capacity.unwrap_or(most) as usize,
        is_dwelling: checker.file.is_set(&fields, "dwelling"),
        activities,
        admits: read_own_conditions(checker, fields.get("admits")),
        owner: fields.get("owner").and_then(|node| {
            checker.file.word(node, "an occupation").and_then(|name| occupation_named(checker, name, node.span))
        }),
        jobs,
    }
}

fn check_made_mind(file: &mut Reader, node: &Node) {
    if node.text() != Some("resident") {
        let message =
            "an archetype's mind can only be `resident`, as the others are too costly to give to everyone who is made";
        file.error(node.span, message).hint("give another mind to someone under `characters`");
    }
}

fn occupation_named(checker: &mut Checker, name: &str, span: Span) -> Option<usize> {
    checker.mention(Sort::Word, name, span);
    let known: Vec<String> = checker.names.population.occupations.keys().cloned().collect();
    checker.file.find(name, span, "occupation", known.iter().map(String::as_str))
}

/// By action: the conditions on which it is refused, and whether it is unknown. An action's name outranks its tags.
fn read_consent(
    checker: &mut Checker,
    fields: &Fields,
    signatures: &[Signature],
) -> (Vec<Option<Conditions>>, Vec<bool>) {
    let mut refused: IndexMap<usize, Conditions> = IndexMap::new();
    for entry in fields.get("refuses").map_or(&[][..], |node| checker.file.entries(node, "`refuses`")) {
        let when = read_own_conditions(checker, Some(&entry.value)).into();
        refused.extend(checker.deed_named(&entry.key, entry.key_span).map(|deed| (deed.index(), when)));
    }
    let unknown =
        fields.get("unaware").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "action or tag"));
    let mut unknown: Vec<DeedId> =
        unknown.into_iter().filter_map(|(name, span)| checker.deed_named(name, span)).collect();
    unknown.sort_unstable();
    let by_action = signatures.iter().map(|Signature { deeds, .. }| {
        let refusal = deeds.iter().find_map(|deed| refused.get(&deed.index()).cloned());
        (refusal, deeds.iter().any(|deed| unknown.binary_search(deed).is_ok()))
    });
    by_action.unzip()
}

fn read_draws(checker: &mut Checker, node: Option<&Node>) -> Vec<(AttributeId, Draw)> {
    let draws = node.map_or(&[][..], |node| checker.file.entries(node, "`start`")).iter().filter_map(|entry| {
        checker.mention(Sort::Attribute, &entry.key, entry.key_span);
        let own = checker.names.attributes.get_full(&*entry.key).filter(|(id, ..)| *id > AttributeId::OWNER.index());
        let Some((id, domain)) = own.map(|(id, _, field)| (AttributeId::new(id), field.domain.clone())) else {
            let known = checker.names.attributes.keys().skip(AttributeId::OWNER.index() + 1).map(String::as_str);
            checker.file.unknown(entry.key_span, "declared attribute", &entry.key, known);
            return None;
        };
        let values = entry.value.items().iter();
        let draw = match domain {
            Domain::Range(low, high) => checker
                .file
                .stretch(Some(&entry.value), &entry.key, low..=high)
                .map(|[low, high]| Draw::Between(low, high))?,
            _ => Draw::Among(values.filter_map(|item| read_value(checker, item, &entry.key, &domain)).collect()),
        };
        Some((id, draw))
    });
    draws.collect()
}

fn read_look(checker: &mut Checker, node: &Node) -> (Vec<Clause>, [Vec<usize>; FEATURES.len()]) {
    let keys: Vec<&str> = FEATURES.iter().map(|feature| feature.name).chain(["when"]).collect();
    let fields = checker.file.fields(node, "`looks`", &keys);
    let words = FEATURES.map(|feature| {
        let (items, what) =
            (fields.get(feature.name).map_or(&[][..], Node::items), format!("`{}` called", feature.name));
        items.iter().filter_map(|item| checker.file.choice(item, &what, feature.words)).collect()
    });
    (read_own_conditions(checker, fields.get("when")), words)
}
