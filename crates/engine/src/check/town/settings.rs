//! A town's calendar, values, curves, activities and occupations.

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::arrange::Arrange;
use crate::check::{Checker, Fields};
use crate::ids::{AttributeId, Value};
use crate::limits::{MAX_NUMBER, MAX_VALUES, MAX_WORDS, MAX_YEARS};
use crate::scenario::{Calendar, DAYS, Domain, FEATURES, Field, HOURS_A_YEAR, Hours, Occupation};
use crate::source::{Entry, Node};

pub(super) const KEYS: [&str; 6] = ["name", "values", "heredity", "inherited_looks", "liking", "partners"];
pub(super) const ANY_NUMBER: RangeInclusive<f64> = -MAX_NUMBER..=MAX_NUMBER;

impl Checker<'_> {
    pub(super) fn calendar(&mut self, top: &Fields) -> Calendar {
        let fields = top.get("calendar").map(|node| self.fields(node, "`calendar`", &["start", "years", "steps"]));
        let mut whole = |key, range, usual| {
            let node = fields.as_ref().and_then(|fields| fields.get(key));
            node.and_then(|node| self.whole_number(node, key, range)).unwrap_or(usual)
        };
        let most = f64::from(MAX_YEARS);
        Calendar {
            start: whole("start", -most..=most, 1.0) as i32,
            years: whole("years", 1.0..=most, 100.0) as u32,
            steps: whole("steps", 12.0..=f64::from(HOURS_A_YEAR), 12.0) as u32,
        }
    }

    /// Each becomes an attribute.
    pub(super) fn declare_values(&mut self, node: Option<&Node>) -> Vec<AttributeId> {
        let names = node.map_or_else(Vec::new, |node| self.distinct_names(node, "value"));
        if let Some(&(_, span)) = names.get(MAX_VALUES) {
            self.over_limit(span, "values", MAX_VALUES, "MAX_VALUES");
        }
        let declared = names.into_iter().take(MAX_VALUES).filter_map(|(name, span)| {
            let is_new = self.declare_attribute(name, span, Field { domain: Domain::Range(-1.0, 1.0), start: 0.0 });
            is_new.then(|| AttributeId::new(self.names.attributes.len() - 1))
        });
        declared.collect()
    }

    pub(super) fn inherited_looks(&mut self, node: Option<&Node>) -> [bool; FEATURES.len()] {
        let items = node.map_or(&[][..], Node::items);
        let names = FEATURES.map(|feature| feature.name);
        let listed: Vec<usize> = items.iter().filter_map(|item| self.choice(item, "feature", &names)).collect();
        std::array::from_fn(|feature| listed.contains(&feature))
    }

    pub(super) fn curve(&mut self, entry: &Entry) -> Vec<(f64, f64)> {
        self.check_name(&entry.key, entry.key_span, "curve");
        let listed = self.section(Some(&entry.value), &entry.key, (MAX_WORDS, "MAX_WORDS"));
        if listed.is_empty() {
            self.problems
                .error(entry.key_span, "a curve needs at least one point")
                .hint("write it like `{0: 1, 10: 0.5}`");
        }
        let mut points: Vec<(f64, f64)> = Vec::new();
        for point in listed {
            let x = point.key.parse::<f64>().ok().filter(|x| ANY_NUMBER.contains(x));
            if x.is_none() {
                self.problems.error(point.key_span, format!("expected a number, but this is `{}`", point.key));
            }
            points.extend(x.zip(self.number(&point.value, "a point", ANY_NUMBER)));
        }
        points.arrange_by(|a, b| a.0.total_cmp(&b.0));
        points.dedup_by(|a, b| a.0 == b.0);
        points
    }

    /// Each with its appeal to each of the values.
    pub(super) fn activities(&mut self, node: Option<&Node>, values: &[AttributeId]) -> IndexMap<String, Vec<f64>> {
        let known: Vec<String> = values.iter().map(|id| self.names.attributes.keys()[id.index()].clone()).collect();
        let activities = self.section(node, "activities", super::LIMIT).iter().map(|entry| {
            let mut appeal = vec![0.0; known.len()];
            for pull in self.entries(&entry.value, "an activity") {
                self.mention(crate::check::Sort::Attribute, &pull.key, pull.key_span);
                let value = self.find(&pull.key, pull.key_span, "value", known.iter().map(String::as_str));
                if let Some((value, strength)) = value.zip(self.number(&pull.value, "an appeal", -1.0..=1.0)) {
                    appeal[value] = strength;
                }
            }
            (entry.key.to_string(), appeal)
        });
        activities.collect()
    }

    pub(super) fn occupation(&mut self, entry: &Entry) -> Occupation {
        if &*entry.key == "none" {
            self.problems.error(entry.key_span, "`none` stands for having no job, so no occupation can be called that");
        }
        let fields =
            self.fields(&entry.value, &format!("the occupation `{}`", entry.key), &["when", "hours", "days", "level"]);
        let days = fields
            .get("days")
            .map(|node| node.items().iter().filter_map(|day| self.choice(day, "day", &DAYS)).collect::<Vec<_>>());
        Occupation {
            word: self.lexicon().occupations[&*entry.key] as Value,
            when: self.own_conditions(fields.get("when")),
            hours: self.hours(fields.get("hours")).unwrap_or(Hours(8, 17)),
            days: std::array::from_fn(|day| days.as_ref().map_or(day < 5, |days| days.contains(&day))),
            level: fields.get("level").and_then(|node| self.number(node, "level", ANY_NUMBER)).unwrap_or(1.0),
        }
    }

    pub(super) fn hours(&mut self, node: Option<&Node>) -> Option<Hours> {
        let [from, to] = node?.items() else {
            self.problems.error(node?.span, "`hours` is a start and an end").hint("write it like `[8, 17]`");
            return None;
        };
        let [from, to] = [from, to].map(|hour| self.whole_number(hour, "hours", 0.0..=24.0));
        Some(Hours(from? as u32, to? as u32))
    }

    /// Two numbers in order, or one that stands for both.
    pub(super) fn stretch(&mut self, node: Option<&Node>, what: &str, range: RangeInclusive<f64>) -> Option<[f64; 2]> {
        let node = node?;
        let ([low, high] | [low @ high]) = node.items() else {
            self.problems
                .error(node.span, format!("`{what}` is a number, or the least and the most in square brackets"));
            return None;
        };
        let (low, high) = self.number(low, what, range.clone()).zip(self.number(high, what, range))?;
        if low > high {
            self.problems.error(node.span, "this range runs backwards").hint(format!("write `[{high}, {low}]`"));
        }
        Some([low, high])
    }
}
