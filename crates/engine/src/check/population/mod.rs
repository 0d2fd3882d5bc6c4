//! Who and what a story can make: archetypes and their work, and what only a town has.

mod archetypes;

mod scenes;
mod settings;

pub(in crate::check) use scenes::STAND_IN;

use unscripted_format::limits::{MAX_CONDITION_WORK, MAX_NUMBER};
use unscripted_format::{Entry, Fields, Node, Reader, Sort};

use super::Checker;
use super::relations::{read_relation, read_relation_rules, read_relation_tags};
use super::signatures::Signature;
use super::variants::Context;
use crate::model::{
    Archetype, ArchetypeId, AttributeId, Calendar, Character, Clause, Domain, Expr, Field, Language, NOBODY,
    Population, PopulationNames, Query, RelationId, Scale, Slot, Type, Value, Variants,
};
use archetypes::{declare_archetypes, read_archetype};
use scenes::read_scenes;
use settings::{declare_values, read_activities, read_calendar, read_curve, read_inherited_looks, read_occupation};

/// The keys that a town cannot have, and those that only a town can, each with the reason. `docs/scenario.md` lists them.
const NOT_IN_A_TOWN: [(&str, &str); 3] =
    [("places", "reason.town-places"), ("episodes", "reason.town-episodes"), ("stage", "reason.town-stage")];
const ONLY_IN_A_TOWN: [(&str, &str); 5] = [
    ("visits", "reason.visits"),
    ("calendar", "reason.calendar"),
    ("town", "reason.town"),
    ("activities", "reason.activities"),
    ("scenes", "reason.scenes"),
];

/// What has been declared, and waits to be read.
pub(super) struct DeclaredPopulation<'n> {
    pub settings: Fields<'n>,
    values: Vec<AttributeId>,
    kinds: Vec<archetypes::Sketch>,
    occupations: &'n [Entry],
    curves: &'n [Entry],
}

/// Reports the keys that cannot be combined with the story's `turns`.
pub(super) fn check_combination(checker: &mut Checker, root: &Node, is_town: bool) {
    checker.names.population.is_town = is_town;
    for Entry { key, key_span, .. } in root.entries().unwrap_or_default() {
        let reason =
            |keys: &[(&str, &'static str)]| keys.iter().find(|(own, _)| *own == &**key).map(|&(_, reason)| reason);
        if let Some(reason) = reason(&NOT_IN_A_TOWN).filter(|_| is_town) {
            checker.file.error(*key_span, say!("town.cannot-have", key = key, reason = say!(reason)));
        } else if let Some(reason) = reason(&ONLY_IN_A_TOWN).filter(|_| !is_town) {
            checker.file.error(*key_span, say!("town.only", key = key, reason = say!(reason))).hint("fix.add-calendar");
        } else if &**key == "occupations" && !is_town && root.get("archetypes").is_none() {
            checker.file.error(*key_span, "occupations.no-archetypes");
        }
    }
}

/// Comes straight after `present`, so that the built-in attributes get their ids.
pub(super) fn declare_population<'n>(checker: &mut Checker, top: &Fields<'n>) -> DeclaredPopulation<'n> {
    let is_town = checker.names.population.is_town;
    if is_town {
        checker.file.required(top, "archetypes");
    }
    let [archetypes, occupations, curves] =
        ["archetypes", "occupations", "curves"].map(|key| checker.file.entries_at(top, key));
    let [kinds, jobs] = [archetypes, occupations].map(|entries| {
        let declared = entries.iter().map(|entry| {
            checker.file.check_spelling(&entry.key, entry.key_span);
            (entry.key.to_string(), checker.declare_word(Sort::Word, &entry.key, entry.key_span))
        });
        declared.collect()
    });
    let tags = read_relation_tags(checker, top.get("relations"));
    checker.names.population = PopulationNames {
        is_town,
        has_archetypes: is_town || !archetypes.is_empty(),
        has_visits: is_town && top.get("visits").is_some(),
        kinds,
        occupations: jobs,
        curves: curves.iter().map(|entry| entry.key.to_string()).collect(),
        tags,
        ..PopulationNames::default()
    };
    if checker.names.population.has_archetypes {
        declare_built_in(checker);
    }
    let settings = checker.file.fields_at(top, "town");
    let values = declare_values(checker, &settings);
    DeclaredPopulation { settings, values, kinds: declare_archetypes(checker, archetypes), occupations, curves }
}

fn declare_built_in(checker: &mut Checker) {
    checker.names.population.none = checker.names.words.insert_full("none".to_owned()).0;
    let known = &checker.names.population;
    let words = |words: Vec<usize>| match words.first() {
        Some(&first) => Field { start: first as Value, domain: Domain::Words(words.into()) },
        None => Field { start: 0.0, domain: Domain::Broken },
    };
    let number = |low| Field { domain: Domain::Range(low, MAX_NUMBER), start: 0.0 };
    let someone = || Field { domain: Domain::Character, start: NOBODY };
    let fields = [
        ("kind", words(known.kinds.values().copied().chain((!known.is_town).then_some(known.none)).collect())),
        ("age", number(0.0)),
        ("born", number(-MAX_NUMBER)),
        ("at", someone()),
        ("home", someone()),
        ("work", someone()),
        ("job", words([known.none].into_iter().chain(known.occupations.values().copied()).collect())),
        ("owner", someone()),
    ];
    checker.names.attributes.extend(fields.map(|(name, field)| (name.to_owned(), field)));
}

pub(super) fn read_population(
    checker: &mut Checker,
    declared: &DeclaredPopulation,
    top: &Fields,
    signatures: &[Signature],
    (language, english): (&Language, &Node),
) -> Population {
    let PopulationNames { is_town, has_archetypes, none, .. } = checker.names.population;
    let occupations: Vec<_> = declared.occupations.iter().map(|entry| read_occupation(checker, entry)).collect();
    let mut occupation_words = vec![None; checker.names.words.len()];
    occupations.iter().enumerate().for_each(|(index, known)| occupation_words[known.word as usize] = Some(index));
    let activities = read_activities(checker, top, &declared.values);
    let mut kinds: Vec<_> = declared
        .kinds
        .iter()
        .map(|sketch| read_archetype(checker, sketch, &activities, signatures, language))
        .collect();
    if let Some(node) = top.get("archetypes").filter(|_| is_town && !kinds.iter().any(|kind| kind.is_person)) {
        checker.file.error(node.span, "town.no-people").hint("fix.add-resident");
    }
    // Outside a town, a written character need be of no kind.
    let lineage = vec![ArchetypeId::new(kinds.len())];
    kinds.extend((!is_town).then(|| Archetype {
        word: none as Value,
        lineage,
        is_person: true,
        ..Archetype::default()
    }));
    let mut providers = vec![Vec::new(); checker.names.population.services.len()];
    for (index, sketch) in declared.kinds.iter().enumerate() {
        sketch.services.iter().for_each(|&service| providers[service].push(ArchetypeId::new(index)));
    }
    let setting = |key| declared.settings.get(key);
    let partners = setting("partners").map_or(&[][..], Node::items);
    let calendar = if is_town {
        read_calendar(&mut checker.file, top)
    } else {
        Calendar { start: 0, years: 0, steps: 1, between_turns: 1 }
    };
    Population {
        is_town,
        has_archetypes,
        name: setting("name").map(|node| checker.narration(node)).unwrap_or_default(),
        values: declared.values.clone(),
        heredity: checker.file.setting(&declared.settings, "heredity"),
        inherited: read_inherited_looks(&mut checker.file, &declared.settings),
        liking: setting("liking")
            .and_then(|node| read_relation(checker, node.text().unwrap_or_default(), node.span, false)),
        partners: partners.iter().filter_map(|node| read_partnership(checker, node)).collect(),
        attributes: checker.names.attributes.values().cloned().collect(),
        relations: read_relation_rules(checker, top.get("relations")),

        calendar,
        kinds,
        occupations,
        occupation_words,
        no_job: none as Value,
        curves: declared.curves.iter().map(|entry| read_curve(checker, entry)).collect(),
        providers,
        scenes: read_scenes(checker, top, english),
    }
}

fn read_partnership(checker: &mut Checker, node: &Node) -> Option<RelationId> {
    if node.text().is_none() {
        checker.file.warning(node.span, say!("value.unexpected", what = say!("wanted.name"), found = node.describe()));
    }
    read_relation(checker, node.text()?, node.span, true)
}

/// Reports a written character whose `kind` is a kind of place.
pub(super) fn check_founders(file: &mut Reader, rules: &Population, characters: &[Character], sheets: &[Fields]) {
    for (character, sheet) in characters.iter().zip(sheets) {
        let is_place = |word| rules.kinds.iter().any(|kind| kind.word == word && !kind.is_person);
        let mut start = character.start.iter();
        if start.any(|&(slot, word)| matches!(slot, Slot::Attribute(_, AttributeId::KIND)) && is_place(word)) {
            file.error(sheet.span, "character.is-a-place");
        }
    }
}

/// Conditions on `self`. The town tests these outside any action's budget, so they have to be cheap.
pub(super) fn read_own_conditions(checker: &mut Checker, node: Option<&Node>) -> Vec<Clause> {
    let clauses = checker.conditions(node, &[("self".to_owned(), Type::Character)]);
    let (mut cost, mut is_circular) = (0, false);
    for clause in &clauses {
        cost += clause.expr.cost(Scale::default());
        clause
            .expr
            .visit(&mut |part| is_circular |= matches!(part, Expr::Query(Query::Town(ask), _) if ask.is_about_work()));
    }
    if let Some(node) = node.filter(|_| is_circular) {
        checker.file.error(node.span, "town.circular-work");
    } else if let Some(node) = node.filter(|_| cost > MAX_CONDITION_WORK) {
        let message = say!("limit.condition-work", limit = MAX_CONDITION_WORK);
        checker.file.error(node.span, message);
    }
    clauses
}

/// Text about `self`.
fn read_own_text(checker: &mut Checker, node: Option<&Node>) -> Variants {
    let scope = [("self".to_owned(), Type::Character)];
    node.map(|node| checker.variants(node, &Context::of_action(&scope, &[]))).unwrap_or_default()
}
