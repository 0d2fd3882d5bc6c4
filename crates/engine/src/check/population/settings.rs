//! A town's calendar, values, curves, activities and occupations.

use indexmap::IndexMap;
use unscripted_format::limits::MAX_WORDS;
use unscripted_format::{DAYS, Entry, FEATURES, Fields, Reader, Sort, ascending};

use super::read_own_conditions;
use crate::check::Checker;
use crate::check::state::{ANY_NUMBER, declare_attribute};
use crate::model::{AttributeId, Calendar, Domain, Field, Hours, Occupation, Value};

pub(super) fn read_calendar(file: &mut Reader, top: &Fields) -> Calendar {
    let fields = file.fields_at(top, "calendar");
    let [start, years, steps] = ["start", "years", "steps"].map(|key| file.setting(&fields, key));
    let between_turns = file.number_at(&fields, "turns").map_or(1.0, |turns| (steps / turns).max(1.0)) as u32;
    Calendar { start: start as i32, years: years as u32, steps: steps as u32, between_turns }
}

/// Each becomes an attribute.
pub(super) fn declare_values(checker: &mut Checker, town: &Fields) -> Vec<AttributeId> {
    let names = town.get("values").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.value"));
    let most = checker.file.items_at(town, "values").len();
    let declared = names.into_iter().take(most).filter_map(|(name, span)| {
        let is_new = declare_attribute(checker, name, span, Field { domain: Domain::Range(-1.0, 1.0), start: 0.0 });
        is_new.then(|| AttributeId::new(checker.names.attributes.len() - 1))
    });
    declared.collect()
}

pub(super) fn read_inherited_looks(file: &mut Reader, town: &Fields) -> [bool; FEATURES.len()] {
    let items = file.items_at(town, "inherited_looks").iter();
    let listed: Vec<usize> = items.filter_map(|item| file.choice_for(item, town.key("inherited_looks"))).collect();
    std::array::from_fn(|feature| listed.contains(&feature))
}

pub(super) fn read_curve(checker: &mut Checker, entry: &Entry) -> Vec<(f64, f64)> {
    checker.check_name(&entry.key, entry.key_span, "noun.curve");
    checker.mention(Sort::Curve, &entry.key, entry.key_span);
    let listed = checker.file.section(Some(&entry.value), &entry.key, (MAX_WORDS, "MAX_WORDS"));
    if listed.is_empty() {
        checker.file.error(entry.key_span, "curve.empty").hint("fix.write-curve");
    }
    let mut points: Vec<(f64, f64)> = Vec::new();
    for point in listed {
        let x = point.key.parse::<f64>().ok().filter(|x| ANY_NUMBER.contains(x));
        if x.is_none() {
            checker.file.error(point.key_span, say!("curve.not-a-number", typed = point.key));
        }
        points.extend(x.zip(checker.file.number(&point.value, "noun.point", ANY_NUMBER)));
    }
    points.sort_by_cached_key(|each| ascending(each.0));
    points.dedup_by(|a, b| a.0 == b.0);
    points
}

/// Each with its appeal to each of the values.
pub(super) fn read_activities(
    checker: &mut Checker,
    top: &Fields,
    values: &[AttributeId],
) -> IndexMap<String, Vec<f64>> {
    let known: Vec<String> = values.iter().map(|id| checker.names.attributes.keys()[id.index()].clone()).collect();
    let activities = checker.file.entries_at(top, "activities").iter().map(|entry| {
        checker.mention(Sort::Activity, &entry.key, entry.key_span);
        let mut appeal = vec![0.0; known.len()];
        for pull in checker.file.entries(&entry.value, "noun.an-activity") {
            checker.mention(Sort::Attribute, &pull.key, pull.key_span);
            let value = checker.file.find(&pull.key, pull.key_span, "noun.value", known.iter().map(String::as_str));
            if let Some((value, strength)) =
                value.zip(checker.file.number(&pull.value, "noun.appeal", top.key("activities").range()))
            {
                appeal[value] = strength;
            }
        }
        (entry.key.to_string(), appeal)
    });
    activities.collect()
}

pub(super) fn read_occupation(checker: &mut Checker, entry: &Entry) -> Occupation {
    if &*entry.key == "none" {
        checker.file.error(entry.key_span, "occupation.called-none");
    }
    let fields = checker.file.fields_of(entry, "occupation");
    let (key, given) = (fields.key("days"), checker.file.items_at(&fields, "days"));
    let given: Vec<usize> = given.iter().filter_map(|day| checker.file.choice_for(day, key)).collect();
    let is_usual = |day: usize| {
        fields.get("days").is_none() && key.default().items().iter().any(|usual| usual.text() == DAYS[day])
    };
    Occupation {
        word: checker.names.population.occupations[&*entry.key] as Value,
        when: read_own_conditions(checker, fields.get("when")),
        hours: read_hours(&mut checker.file, &fields),
        days: std::array::from_fn(|day| given.contains(&day) || is_usual(day)),
        level: checker.file.setting(&fields, "level"),
    }
}

pub(super) fn read_hours(file: &mut Reader, fields: &Fields) -> Hours {
    let [from, to] = file.pair_at(fields, "hours").unwrap_or_default();
    Hours(from as u32, to as u32)
}
