//! Kinds of people and places. One that inherits is laid over its parent as a file is over a pack.

use std::sync::Arc;

use indexmap::IndexMap;
use unscripted_format::limits::{MAX_NUMBER, MAX_STATE_ENTRIES};
use unscripted_format::{Entry, FEATURES, Fields, Node, NodeKind, Reader, Sort, Span};

use super::settings::read_hours;
use super::{read_own_conditions, read_own_text};
use crate::check::Checker;
use crate::check::signatures::Signature;
use crate::check::state::{declare_attribute, read_field, read_value};
use crate::model::{Archetype, ArchetypeId, AttributeId, Clause, DeedId, Domain, Draw, Language, NAME_PARTS, Value};

type Conditions = Arc<[Clause]>;

/// An archetype with all that it inherits.
pub(super) struct Sketch {
    entry: Entry,
    lineage: Vec<ArchetypeId>,
    own: Vec<AttributeId>,
    pub services: Vec<usize>,
}

pub(super) fn declare_archetypes(checker: &mut Checker, entries: &[Entry]) -> Vec<Sketch> {
    let (mut parents, mut attributes) = (Vec::new(), Vec::new());
    for entry in entries {
        let parent = entry.value.get("inherits");
        parents.push(parent.and_then(|node| {
            checker.file.word(node, "wanted.archetype").and_then(|name| checker.kind_named(name, node.span))
        }));
        let room = MAX_STATE_ENTRIES.saturating_sub(checker.names.attributes.len());
        let own =
            checker.file.section(entry.value.get("attributes"), "attributes", (room, "MAX_STATE_ENTRIES, in all"));
        let first = checker.names.attributes.len();
        for attribute in own {
            let field = read_field(checker, attribute, "state");
            declare_attribute(checker, &attribute.key, attribute.key_span, field);
        }
        attributes.push(first..checker.names.attributes.len());
    }
    let sketches = entries.iter().enumerate().map(|(index, entry)| {
        let mut lineage = vec![ArchetypeId::new(index)];
        while let Some(parent) = parents[lineage[lineage.len() - 1].index()] {
            if lineage.contains(&parent) {
                checker.file.error(entry.key_span, say!("archetype.circle", name = entry.key));
                break;
            }
            lineage.push(parent);
        }
        let above = lineage[1..].iter().rev().map(|kind| entries[kind.index()].value.without(&["weight"]));
        let layers = above.chain([entry.value.clone()]).filter(|layer| checker.may_expand(layer));
        let merged =
            layers.reduce(|below, above| below.under(&above)).unwrap_or(Node { kind: NodeKind::Empty, ..entry.value });
        let services =
            merged.get("services").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.service"));
        let known = &mut checker.names.population.services;
        let services = services.into_iter().map(|(name, _)| known.insert_full(name.to_owned()).0).collect();
        let own = lineage.iter().flat_map(|kind| attributes[kind.index()].clone()).map(AttributeId::new).collect();
        Sketch { entry: Entry { value: merged, ..entry.clone() }, lineage, own, services }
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
    let entry = &sketch.entry;
    let fields = checker.file.fields_of(entry, "archetype");
    let [weight, population, serves, capacity] =
        ["weight", "population", "serves", "capacity"].map(|key| checker.file.setting(&fields, key));
    let offered =
        fields.get("activities").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.activity"));
    let offered = offered.into_iter().filter_map(|(name, span)| {
        checker.mention(Sort::Activity, name, span);
        let index = checker.file.find(name, span, "noun.activity", activities.keys().map(String::as_str))?;
        Some((name.to_owned(), activities[index].clone()))
    });
    let activities = offered.collect();
    let sets = checker.file.entries_at(&fields, "pronouns");
    let pronouns = sets.iter().filter_map(|set| {
        let index =
            checker.file.find(&set.key, set.key_span, "noun.pronouns", language.pronouns.keys().map(String::as_str))?;
        Some((index, read_own_conditions(checker, Some(&set.value))))
    });
    let pronouns = pronouns.collect();
    let (refuses, unaware) = read_consent(checker, &fields, signatures);
    let jobs = checker.file.entries_at(&fields, "jobs").iter().filter_map(|job| {
        Some((
            occupation_named(checker, &job.key, job.key_span)?,
            checker.file.number_for(&job.value, fields.key("jobs"))? as u32,
        ))
    });
    let jobs = jobs.collect();
    Archetype {
        word: checker.names.population.kinds[&*entry.key] as Value,
        lineage: sketch.lineage.clone(),
        is_person: fields.get("mind").inspect(|node| check_made_mind(&mut checker.file, node)).is_some(),
        weight,
        own: sketch.own.clone(),
        start: read_draws(checker, &fields),
        parts: NAME_PARTS.map(|part| read_own_text(checker, fields.get(part))),
        name: read_own_text(checker, fields.get("name")),
        pronouns,
        looks: fields.get("looks").map_or(&[][..], Node::items).iter().map(|node| read_look(checker, node)).collect(),
        hours: read_hours(&mut checker.file, &fields),
        refuses,
        unaware,
        era: checker.file.span_at(&fields, "era").unwrap_or([-MAX_NUMBER, MAX_NUMBER]),
        population,
        serves,
        capacity: capacity as usize,
        is_dwelling: checker.file.is_set(&fields, "dwelling"),
        activities,
        admits: read_own_conditions(checker, fields.get("admits")),
        owner: fields.get("owner").and_then(|node| {
            checker.file.word(node, "wanted.occupation").and_then(|name| occupation_named(checker, name, node.span))
        }),
        jobs,
    }
}

fn check_made_mind(file: &mut Reader, node: &Node) {
    if node.text() != Some("resident") {
        let message = "archetype.wrong-mind";
        file.error(node.span, message).hint("fix.mind-under-characters");
    }
}

fn occupation_named(checker: &mut Checker, name: &str, span: Span) -> Option<usize> {
    checker.mention(Sort::Word, name, span);
    let known: Vec<String> = checker.names.population.occupations.keys().cloned().collect();
    checker.file.find(name, span, "noun.occupation", known.iter().map(String::as_str))
}

/// By action: the conditions on which it is refused, and whether it is unknown. An action's name outranks its tags.
fn read_consent(
    checker: &mut Checker,
    fields: &Fields,
    signatures: &[Signature],
) -> (Vec<Option<Conditions>>, Vec<bool>) {
    let mut refused: IndexMap<usize, Conditions> = IndexMap::new();
    for entry in checker.file.entries_at(fields, "refuses") {
        let when = read_own_conditions(checker, Some(&entry.value)).into();
        refused.extend(checker.deed_named(&entry.key, entry.key_span).map(|deed| (deed.index(), when)));
    }
    let unknown = fields.get("unaware").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.deed"));
    let mut unknown: Vec<DeedId> =
        unknown.into_iter().filter_map(|(name, span)| checker.deed_named(name, span)).collect();
    unknown.sort_unstable();
    let by_action = signatures.iter().map(|Signature { deeds, .. }| {
        let refusal = deeds.iter().find_map(|deed| refused.get(&deed.index()).cloned());
        (refusal, deeds.iter().any(|deed| unknown.binary_search(deed).is_ok()))
    });
    by_action.unzip()
}

fn read_draws(checker: &mut Checker, fields: &Fields) -> Vec<(AttributeId, Draw)> {
    let draws = checker.file.entries_at(fields, "start").iter().filter_map(|entry| {
        checker.mention(Sort::Attribute, &entry.key, entry.key_span);
        let own = checker.names.attributes.get_full(&*entry.key).filter(|(id, ..)| *id > AttributeId::OWNER.index());
        let Some((id, domain)) = own.map(|(id, _, field)| (AttributeId::new(id), field.domain.clone())) else {
            let known = checker.names.attributes.keys().skip(AttributeId::OWNER.index() + 1).map(String::as_str);
            checker.file.unknown(entry.key_span, "noun.declared-attribute", &entry.key, known);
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
    let fields = checker.file.fields(node, "drawn_looks");
    let words = FEATURES.map(|feature| {
        let items = checker.file.items_at(&fields, feature.name).iter();
        items.filter_map(|item| checker.file.choice_for(item, fields.key(feature.name))).collect()
    });
    (read_own_conditions(checker, fields.get("when")), words)
}
