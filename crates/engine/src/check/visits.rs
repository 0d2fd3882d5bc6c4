//! `visits`, and the traits and goals that a town gives to its residents.

use unscripted_format::{Entry, Fields, Sort};

use super::Checker;
use super::affect::read_profile;
use super::characters::read_starting_attributes;
use super::goals::{read_roles, read_wish};
use super::mentions::Variables;
use super::population::read_own_conditions;
use super::signatures::Signature;
use super::traits::EVERYONE;
use super::variants::Context;
use crate::model::{
    Action, ActionId, Audience, CharacterId, Expr, GuestGoal, MindKind, Occasion, Query, ResidentTrait, Scale, Script,
    Slot, Type, Visits,
};

/// Stands for whichever resident has a trait.
const ANYONE: CharacterId = CharacterId(u32::MAX);

fn people<'n>(names: impl IntoIterator<Item = &'n str>) -> Vec<(String, Type)> {
    names.into_iter().map(|name| (name.to_owned(), Type::Character)).collect()
}

pub(super) fn read_visits(
    checker: &mut Checker,
    (top, town): (&Fields, &Fields),
    signatures: &[Signature],
    scale: Scale,
) -> Visits {
    if !checker.names.population.is_town {
        return Visits::default();
    }
    let occasions = checker.with_variables(Variables::Besides(&["host"]), |checker| {
        checker.file.entries_at(top, "visits").iter().map(|entry| read_occasion(checker, entry)).collect()
    });
    let given = checker.file.entries_at(town, "traits");
    for entry in given {
        checker.mention(Sort::Trait, &entry.key, entry.key_span);
        checker.file.find(&entry.key, entry.key_span, "noun.trait", checker.names.traits.keys().map(String::as_str));
    }
    let traits = checker.file.entries_at(top, "traits").iter();
    let traits = traits.map(|entry| read_trait(checker, entry, given, signatures, scale)).collect();
    let goals = checker.file.entries_at(town, "goals").iter().filter_map(|entry| read_goal(checker, entry, top));
    Visits { occasions, traits, goals: goals.collect() }
}

fn read_occasion(checker: &mut Checker, entry: &Entry) -> Occasion {
    checker.file.check_spelling(&entry.key, entry.key_span);
    checker.mention(Sort::Visit, &entry.key, entry.key_span);
    let (fields, scope) = (checker.file.fields_of(entry, "visit"), people(["host", "self"]));
    let context = Context::of_action(&scope[..1], &[]);
    let [label, opening, closing] =
        ["label", "opening", "closing"].map(|key| fields.get(key).map(|node| checker.variants(node, &context)));
    let [opening, closing] = [opening, closing].map(|text| Script {
        text: text.unwrap_or_default(),
        audience: Audience::Stage,
        ..Script::default()
    });
    Occasion {
        name: entry.key.to_string(),
        when: checker.conditions(fields.get("when"), &scope[..1]),
        guests: checker.conditions(fields.get("guests"), &scope),
        invited: checker.amount(&fields, "invited", &scope),
        size: checker.file.setting(&fields, "size") as usize,
        steps: checker.file.setting(&fields, "steps") as u32,
        backdrop: checker.file.word_at(&fields, "backdrop").unwrap_or("room"),
        label,
        opening,
        closing,
    }
}

fn read_trait(
    checker: &mut Checker,
    entry: &Entry,
    given: &[Entry],
    signatures: &[Signature],
    scale: Scale,
) -> ResidentTrait {
    let node = given.iter().find(|own| own.key == entry.key).map(|own| &own.value);
    let when = (node.is_some() || &*entry.key == EVERYONE).then(|| read_own_conditions(checker, node));
    let mut is_circular = false;
    for clause in when.iter().flatten() {
        clause.expr.visit(&mut |part| is_circular |= matches!(part, Expr::Query(Query::Is(_), _)));
    }
    node.filter(|_| is_circular).into_iter().for_each(|node| _ = checker.file.error(node.span, "trait.circular"));
    let sheet = checker.file.some_fields(&entry.value, "character", &entry.key);
    let start = read_starting_attributes(checker, ANYONE, &sheet, Some(MindKind::Affect)).into_iter();
    let start =
        start.filter_map(|(slot, value)| if let Slot::Attribute(_, id) = slot { Some((id, value)) } else { None });
    ResidentTrait {
        when,
        start: start.collect(),
        profile: read_profile(checker, (ANYONE, 0), (None, &sheet), signatures, scale),
        has_dispositions: sheet.get("dispositions").is_some(),
    }
}

fn read_goal(checker: &mut Checker, entry: &Entry, top: &Fields) -> Option<GuestGoal> {
    checker.mention(Sort::Goal, &entry.key, entry.key_span);
    let all = checker.file.entries_at(top, "goals");
    let standard = &all[checker.file.find(&entry.key, entry.key_span, "noun.goal", all.iter().map(|own| &*own.key))?];
    if !checker.names.has_news {
        checker.file.error(entry.key_span, "goal.guest-without-news");
    }
    let fields = checker.file.fields_of(standard, "standard_goal");
    let roles = read_roles(checker, &fields);
    let when = checker.conditions(Some(&entry.value), &people(["self"].into_iter().chain(roles.iter().copied())));
    let mut goal = read_wish(checker, &entry.key, &fields, &roles, None)?;
    goal.is_schemed = true;
    Some(GuestGoal { goal, roles: roles.into_iter().map(str::to_owned).collect(), when })
}

/// The life event that `town.newcomer` names, if it makes the holder of its first role.
pub(super) fn read_newcomer(checker: &mut Checker, town: &Fields, actions: &[Action]) -> Option<ActionId> {
    let node = town.get("newcomer")?;
    let id = checker.action_in(node).filter(|_| !checker.file.has_errors())?;
    if actions[id.index()].newcomers().all(|(role, _)| role > 0) {
        checker.file.error(node.span, "town.not-a-newcomer");
    }
    Some(id)
}
