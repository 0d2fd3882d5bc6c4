//! A town's calendar, values, curves, activities and occupations.

use indexmap::IndexMap;
use unscripted_format::limits::{MAX_VALUES, MAX_WORDS, MAX_YEARS};
use unscripted_format::{DAYS, Entry, FEATURES, Fields, Node, Reader, Sort, ascending};

use super::read_own_conditions;
use crate::check::Checker;
use crate::check::state::{ANY_NUMBER, declare_attribute};
use crate::model::{AttributeId, Calendar, Domain, Field, HOURS_A_YEAR, Hours, Occupation, Value};

pub(super) const KEYS: [&str; 6] = ["name", "values", "heredity", "inherited_looks", "liking", "partners"];

pub(super) fn read_calendar(file: &mut Reader, top: &Fields) -> Calendar {
    let fields = top.get("calendar").map(|node| file.fields(node, "`calendar`", &["start", "years", "steps"]));
    let mut whole = |key, range, usual| {
        let node = fields.as_ref().and_then(|fields| fields.get(key));
        node.and_then(|node| file.whole_number(node, key, range)).unwrap_or(usual)
    };
    let most = f64::from(MAX_YEARS);
    Calendar {
        start: whole("start", -most..=most, 1.0) as i32,
        years: whole("years", 1.0..=most, 100.0) as u32,
        steps: whole("steps", 12.0..=f64::from(HOURS_A_YEAR), 12.0) as u32,
    }
}

/// Each becomes an attribute.
pub(super) fn declare_values(checker: &mut Checker, node: Option<&Node>) -> Vec<AttributeId> {
    let names = node.map_or_else(Vec::new, |node| checker.file.distinct_names(node, "value"));
    if let Some(&(_, span)) = names.get(MAX_VALUES) {
        checker.file.over_limit(span, "values", MAX_VALUES, "MAX_VALUES");
    }
    let declared = names.into_iter().take(MAX_VALUES).filter_map(|(name, span)| {
        let is_new = declare_attribute(checker, name, span, Field { domain: Domain::Range(-1.0, 1.0), start: 0.0 });
        is_new.then(|| AttributeId::new(checker.names.attributes.len() - 1))
    });
    declared.collect()
}

pub(super) fn read_inherited_looks(file: &mut Reader, node: Option<&Node>) -> [bool; FEATURES.len()] {
    let items = node.map_or(&[][..], Node::items);
    let names = FEATURES.map(|feature| feature.name);
    let listed: Vec<usize> = items.iter().filter_map(|item| file.choice(item, "feature", &names)).collect();
    std::array::from_fn(|feature| listed.contains(&feature))
}

pub(super) fn read_curve(checker: &mut Checker, entry: &Entry) -> Vec<(f64, f64)> {
    checker.check_name(&entry.key, entry.key_span, "curve");
    let listed = checker.file.section(Some(&entry.value), &entry.key, (MAX_WORDS, "MAX_WORDS"));
    if listed.is_empty() {
        checker.file.error(entry.key_span, "a curve needs at least one point").hint("write it like `{0: 1, 10: 0.5}`");
    }
    let mut points: Vec<(f64, f64)> = Vec::new();
    for point in listed {
        let x = point.key.parse::<f64>().ok().filter(|x| ANY_NUMBER.contains(x));
        if x.is_none() {
            checker.file.error(point.key_span, format!("expected a number, but this is `{}`", point.key));
        }
        points.extend(x.zip(checker.file.number(&point.value, "a point", ANY_NUMBER)));
    }
    points.sort_by_cached_key(|each| ascending(each.0));
    points.dedup_by(|a, b| a.0 == b.0);
    points
}

/// Each with its appeal to each of the values.
pub(super) fn read_activities(
    checker: &mut Checker,
    node: Option<&Node>,
    values: &[AttributeId],
) -> IndexMap<String, Vec<f64>> {
    let known: Vec<String> = values.iter().map(|id| checker.names.attributes.keys()[id.index()].clone()).collect();
    let activities = checker.file.section(node, "activities", super::LIMIT).iter().map(|entry| {
        let mut appeal = vec![0.0; known.len()];
        for pull in checker.file.entries(&entry.value, "an activity") {
            checker.mention(Sort::Attribute, &pull.key, pull.key_span);
            let value = checker.file.find(&pull.key, pull.key_span, "value", known.iter().map(String::as_str));
            if let Some((value, strength)) = value.zip(checker.file.number(&pull.value, "an appeal", -1.0..=1.0)) {
                appeal[value] = strength;
            }
        }
        (entry.key.to_string(), appeal)
    });
    activities.collect()
}

pub(super) fn read_occupation(checker: &mut Checker, entry: &Entry) -> Occupation {
    if &*entry.key == "none" {
        checker.file.error(entry.key_span, "`none` stands for having no job, so no occupation can be called that");
    }
    let fields = checker.file.fields(
        &entry.value,
        &format!("the occupation `{}`", entry.key),
        &["when", "hours", "days", "level"],
    );
    let days = fields
        .get("days")
        .map(|node| node.items().iter().filter_map(|day| checker.file.choice(day, "day", &DAYS)).collect::<Vec<_>>());
    Occupation {
        word: checker.names.population.occupations[&*entry.key] as Value,
        when: read_own_conditions(checker, fields.get("when")),
        hours: read_hours(&mut checker.file, fields.get("hours")).unwrap_or(Hours(8, 17)),
        days: std::array::from_fn(|day| days.as_ref().map_or(day < 5, |days| days.contains(&day))),
        level: fields.get("level").and_then(|node| checker.file.number(node, "level", ANY_NUMBER)).unwrap_or(1.0),
    }
}

pub(super) fn read_hours(file: &mut Reader, node: Option<&Node>) -> Option<Hours> {
    let [from, to] = node?.items() else {
        file.error(node?.span, "`hours` is a start and an end").hint("write it like `[8, 17]`");
        return None;
    };
    let [from, to] = [from, to].map(|hour| file.whole_number(hour, "hours", 0.0..=24.0));
    Some(Hours(from? as u32, to? as u32))
}
