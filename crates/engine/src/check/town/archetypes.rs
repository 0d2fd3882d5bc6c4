//! Kinds of people and places. One that inherits is laid over its parent as a file is over a pack.

use std::sync::Arc;

use indexmap::IndexMap;

use super::settings::ANY_NUMBER;
use crate::arrange::Arrange;
use crate::check::signatures::Signature;
use crate::check::{Checker, Fields, Sort};
use crate::expr::Clause;
use crate::ids::{AttributeId, DeedId, KindId, Value};
use crate::limits::{MAX_CHARACTERS, MAX_JOBS, MAX_NUMBER, MAX_STATE_ENTRIES};
use crate::scenario::{Archetype, Domain, Draw, FEATURES, Hours, NAME_PARTS};
use crate::source::{Entry, Node, Span};
use crate::text::Language;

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
    lineage: Vec<KindId>,
    own: Vec<AttributeId>,
    pub services: Vec<usize>,
}

impl Checker<'_> {
    pub(super) fn declare_archetypes<'n>(&mut self, entries: &'n [Entry]) -> Vec<Sketch<'n>> {
        let (mut parents, mut attributes) = (Vec::new(), Vec::new());
        for entry in entries {
            let parent = entry.value.get("inherits");
            parents
                .push(parent.and_then(|node| {
                    self.word(node, "an archetype").and_then(|name| self.kind_named(name, node.span))
                }));
            let room = MAX_STATE_ENTRIES.saturating_sub(self.names.attributes.len());
            let own = self.section(entry.value.get("attributes"), "attributes", (room, "MAX_STATE_ENTRIES, in all"));
            let first = self.names.attributes.len();
            for attribute in own {
                let field = self.field(attribute);
                self.declare_attribute(&attribute.key, attribute.key_span, field);
            }
            attributes.push(first..self.names.attributes.len());
        }
        let sketches = entries.iter().enumerate().map(|(index, entry)| {
            let mut lineage = vec![KindId::new(index)];
            while let Some(parent) = parents[lineage[lineage.len() - 1].index()] {
                if lineage.contains(&parent) {
                    self.problems
                        .error(entry.key_span, format!("what `{}` inherits leads round in a circle", entry.key));
                    break;
                }
                lineage.push(parent);
            }
            let above = lineage[1..].iter().rev().map(|kind| entries[kind.index()].value.without(&["weight"]));
            let layers = above.chain([entry.value.clone()]).filter(|layer| self.may_expand(layer));
            let merged =
                layers.reduce(|below, above| below.under(&above)).unwrap_or_else(|| entry.value.without(&KEYS));
            let services = merged.get("services").map_or_else(Vec::new, |node| self.distinct_names(node, "service"));
            let known = &mut self.names.town.get_or_insert_default().services;
            let services = services.into_iter().map(|(name, _)| known.insert_full(name.to_owned()).0).collect();
            let own = lineage.iter().flat_map(|kind| attributes[kind.index()].clone()).map(AttributeId::new).collect();
            Sketch { entry, merged, lineage, own, services }
        });
        sketches.collect()
    }

    pub(super) fn kind_named(&mut self, name: &str, span: Span) -> Option<KindId> {
        self.mention(Sort::Word, name, span);
        let known: Vec<String> = self.lexicon().kinds.keys().cloned().collect();
        self.find(name, span, "archetype", known.iter().map(String::as_str)).map(KindId::new)
    }

    pub(super) fn archetype(
        &mut self,
        sketch: &Sketch,
        activities: &IndexMap<String, Vec<f64>>,
        signatures: &[Signature],
        language: &Language,
    ) -> Archetype {
        let Sketch { entry, merged, .. } = sketch;
        let fields = self.fields(merged, &format!("the archetype `{}`", entry.key), &KEYS).at(entry.key_span);
        let mut number =
            |key, usual| fields.get(key).and_then(|node| self.number(node, key, 0.0..=MAX_NUMBER)).unwrap_or(usual);
        let (weight, population, serves) = (number("weight", 1.0), number("population", 0.0), number("serves", 0.0));
        let most = MAX_CHARACTERS as f64;
        let capacity = fields.get("capacity").and_then(|node| self.whole_number(node, "capacity", 0.0..=most));
        let offered = fields.get("activities").map_or_else(Vec::new, |node| self.distinct_names(node, "activity"));
        let offered = offered.into_iter().filter_map(|(name, span)| {
            let index = self.find(name, span, "activity", activities.keys().map(String::as_str))?;
            Some((name.to_owned(), activities[index].clone()))
        });
        let activities = offered.collect();
        let sets = fields
            .get("pronouns")
            .map_or(&[][..], |node| self.entries(node, "`pronouns`, with a condition for each set,"));
        let pronouns = sets.iter().filter_map(|set| {
            let index =
                self.find(&set.key, set.key_span, "set of pronouns", language.pronouns.keys().map(String::as_str))?;
            Some((index, self.own_conditions(Some(&set.value))))
        });
        let pronouns = pronouns.collect();
        let (refuses, unaware) = self.consent(&fields, signatures);
        let jobs = self.section(fields.get("jobs"), "jobs", (MAX_JOBS, "MAX_JOBS")).iter().filter_map(|job| {
            Some((
                self.occupation_named(&job.key, job.key_span)?,
                self.whole_number(&job.value, "jobs", 0.0..=most)? as u32,
            ))
        });
        let jobs = jobs.collect();
        Archetype {
            word: self.lexicon().kinds[&*entry.key] as Value,
            lineage: sketch.lineage.clone(),
            is_resident: fields.get("mind").is_some_and(|node| self.choice(node, "mind", &["resident"]).is_some()),
            weight,
            own: sketch.own.clone(),
            start: self.draws(fields.get("start")),
            parts: NAME_PARTS.map(|part| self.own_text(fields.get(part))),
            name: self.own_text(fields.get("name")),
            pronouns,
            looks: fields.get("looks").map_or(&[][..], Node::items).iter().map(|node| self.look(node)).collect(),
            hours: self.hours(fields.get("hours")).unwrap_or(Hours(7, 22)),
            refuses,
            unaware,
            era: self.stretch(fields.get("era"), "era", ANY_NUMBER).unwrap_or([-MAX_NUMBER, MAX_NUMBER]),
            population,
            serves,
            capacity: capacity.unwrap_or(most) as usize,
            is_dwelling: self.is_set(&fields, "dwelling"),
            activities,
            admits: self.own_conditions(fields.get("admits")),
            owner: fields.get("owner").and_then(|node| {
                self.word(node, "an occupation").and_then(|name| self.occupation_named(name, node.span))
            }),
            jobs,
        }
    }

    fn occupation_named(&mut self, name: &str, span: Span) -> Option<usize> {
        self.mention(Sort::Word, name, span);
        let known: Vec<String> = self.lexicon().occupations.keys().cloned().collect();
        self.find(name, span, "occupation", known.iter().map(String::as_str))
    }

    /// By action: the conditions on which it is refused, and whether it is unknown. An action's name outranks its tags.
    fn consent(&mut self, fields: &Fields, signatures: &[Signature]) -> (Vec<Option<Conditions>>, Vec<bool>) {
        let mut refused: IndexMap<usize, Conditions> = IndexMap::new();
        for entry in fields.get("refuses").map_or(&[][..], |node| self.entries(node, "`refuses`")) {
            let when = self.own_conditions(Some(&entry.value)).into();
            refused.extend(self.deed_named(&entry.key, entry.key_span).map(|deed| (deed.index(), when)));
        }
        let unknown = fields.get("unaware").map_or_else(Vec::new, |node| self.distinct_names(node, "action or tag"));
        let mut unknown: Vec<DeedId> =
            unknown.into_iter().filter_map(|(name, span)| self.deed_named(name, span)).collect();
        unknown.arrange();
        let by_action = signatures.iter().map(|Signature { deeds, .. }| {
            let refusal = deeds.iter().find_map(|deed| refused.get(&deed.index()).cloned());
            (refusal, deeds.iter().any(|deed| unknown.binary_search(deed).is_ok()))
        });
        by_action.unzip()
    }

    pub(super) fn deed_named(&mut self, name: &str, span: Span) -> Option<DeedId> {
        self.mention(Sort::Action, name, span);
        let found = self.names.deeds.get_index_of(name).map(DeedId::new);
        if found.is_none() {
            self.problems.unknown(span, "action or tag", name, self.names.deeds.iter().map(String::as_str));
        }
        found
    }

    fn draws(&mut self, node: Option<&Node>) -> Vec<(AttributeId, Draw)> {
        let draws = node.map_or(&[][..], |node| self.entries(node, "`start`")).iter().filter_map(|entry| {
            self.mention(Sort::Attribute, &entry.key, entry.key_span);
            let own = self.names.attributes.get_full(&*entry.key).filter(|(id, ..)| *id > AttributeId::OWNER.index());
            let Some((id, domain)) = own.map(|(id, _, field)| (AttributeId::new(id), field.domain.clone())) else {
                let known = self.names.attributes.keys().skip(AttributeId::OWNER.index() + 1).map(String::as_str);
                self.problems.unknown(entry.key_span, "declared attribute", &entry.key, known);
                return None;
            };
            let values = entry.value.items().iter();
            let draw = match domain {
                Domain::Range(low, high) => self
                    .stretch(Some(&entry.value), &entry.key, low..=high)
                    .map(|[low, high]| Draw::Between(low, high))?,
                _ => Draw::Among(values.filter_map(|item| self.value(item, &entry.key, &domain)).collect()),
            };
            Some((id, draw))
        });
        draws.collect()
    }

    fn look(&mut self, node: &Node) -> (Vec<Clause>, [Vec<usize>; FEATURES.len()]) {
        let keys: Vec<&str> = FEATURES.iter().map(|feature| feature.name).chain(["when"]).collect();
        let fields = self.fields(node, "`looks`", &keys);
        let words = FEATURES.map(|feature| {
            let (items, what) =
                (fields.get(feature.name).map_or(&[][..], Node::items), format!("`{}` called", feature.name));
            items.iter().filter_map(|item| self.choice(item, &what, feature.words)).collect()
        });
        (self.own_conditions(fields.get("when")), words)
    }
}
