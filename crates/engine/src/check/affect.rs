//! The `affect` settings, and the part of a character that feels: dispositions, reactions and tendencies.

use unscripted_format::limits::{MAX_AFFECT_MINDS, MAX_REPAIRS, MAX_RULES, MAX_STEPS};
use unscripted_format::{EMOTION_NAMES, Fields, Node, Reader, UNIT, did_you_mean};

use super::Checker;
use super::exprs::cost_of;
use super::goals::{read_goals, read_reliance};
use super::signatures::Signature;
use crate::model::{
    AffectModel, Character, CharacterId, DeedId, Disposition, EMOTIONS, Expr, MindKind, Profile, Reaction, Scale,
    Tendency, TendencyTarget, Type, VariableId,
};

/// The keys of a character that only an `affect` mind has.
pub(super) const OWN_KEYS: [&str; 5] = ["dispositions", "reactions", "tendencies", "goals", "counts_on"];
const REACTION_KEYS: [&str; 10] =
    ["action", "tags", "failed", "when", "desirability", "praiseworthiness", "for_other", "like", "fear", "other"];
const TENDENCY_KEYS: [&str; 6] = ["action", "emotion", "at_least", "when", "target", "rest"];
const USUAL_MOOD_INFLUENCE: f64 = 0.3;
const USUAL_EFFORT: f64 = 200.0;
const USUAL_REST: u32 = 6;

pub(super) fn read_affect(
    checker: &mut Checker,
    node: Option<&Node>,
    cast: (&[Character], &[Fields]),
    signatures: &[Signature],
    scale: Scale,
) -> AffectModel {
    let fields = node.map(|node| checker.file.fields(node, "`affect`", &["mood_influence", "effort", "coping"]));
    let get = |key| fields.as_ref().and_then(|fields| fields.get(key));
    let mood_influence = get("mood_influence")
        .and_then(|node| checker.file.number(node, "mood_influence", UNIT))
        .unwrap_or(USUAL_MOOD_INFLUENCE);
    let effort = get("effort").and_then(|node| checker.file.whole_number(node, "effort", 1.0..=f64::from(MAX_REPAIRS)));
    let effort = effort.unwrap_or(USUAL_EFFORT) as u32;
    let copes = get("coping").and_then(|node| checker.file.flag(node)).unwrap_or(true);
    let mut model = AffectModel { mood_influence, effort, copes, ..AffectModel::default() };
    for (index, (character, sheet)) in cast.0.iter().zip(cast.1).enumerate() {
        let (who, row) = (CharacterId::new(index), model.minds.len());
        let has_one = character.mind == MindKind::Affect;
        if has_one && row == MAX_AFFECT_MINDS {
            checker.file.over_limit(sheet.span, "`affect` minds", MAX_AFFECT_MINDS, "MAX_AFFECT_MINDS");
        }
        model.profiles.push(has_one.then(|| read_profile(checker, who, row, sheet, signatures, scale)));
        model.minds.extend(has_one.then_some(who));
    }
    model
}

fn read_profile(
    checker: &mut Checker,
    who: CharacterId,
    row: usize,
    sheet: &Fields,
    signatures: &[Signature],
    scale: Scale,
) -> Profile {
    let mood = sheet
        .get("start")
        .and_then(|start| start.get("mood"))
        .filter(|_| !checker.names.attributes.contains_key("mood"));
    let mut reactions: Vec<Reaction> = read_rules_of_mind(&mut checker.file, sheet, "reactions")
        .iter()
        .filter_map(|node| read_reaction(checker, node, signatures))
        .collect();
    reactions.sort_by_cached_key(|reaction| std::cmp::Reverse((reaction.action.is_some(), reaction.when.len())));
    let goals = read_goals(checker, who, sheet.get("goals"));
    let tests = reactions
        .iter()
        .flat_map(|reaction| &reaction.when)
        .chain(goals.iter().flat_map(|goal| goal.when.iter().chain(&goal.fail)));
    let amounts =
        reactions.iter().flat_map(amounts).chain(goals.iter().flat_map(|goal| goal.importance.iter().flatten()));
    let cost = cost_of(tests, [].iter(), scale)
        + amounts.map(|expr| expr.cost(scale)).sum::<u64>()
        + (reactions.len() + goals.iter().map(|goal| 1 + goal.literals.len()).sum::<usize>()) as u64;
    Profile {
        row,
        mood: mood.and_then(|node| checker.file.number(node, "mood", -10.0..=10.0)).unwrap_or(0.0),
        dispositions: read_dispositions(&mut checker.file, sheet.get("dispositions")),
        tendencies: read_rules_of_mind(&mut checker.file, sheet, "tendencies")
            .iter()
            .filter_map(|node| read_tendency(checker, who, node, signatures))
            .collect(),
        counts_on: read_rules_of_mind(&mut checker.file, sheet, "counts_on")
            .iter()
            .filter_map(|node| read_reliance(checker, who, node))
            .collect(),
        reactions,
        goals,
        cost,
    }
}

fn read_rules_of_mind<'n>(file: &mut Reader, sheet: &Fields<'n>, key: &str) -> &'n [Node] {
    file.list(sheet.get(key), &format!("entries in `{key}`"), (MAX_RULES, "MAX_RULES"))
}

fn read_dispositions(file: &mut Reader, node: Option<&Node>) -> [Disposition; EMOTIONS.len()] {
    let keys: Vec<&str> = EMOTIONS.iter().map(|&(name, _)| name).chain(["default"]).collect();
    let all = node.map(|node| file.fields(node, "`dispositions`", &keys));
    let mut read = |key: &str, usual: Disposition| {
        let Some(node) = all.as_ref().and_then(|all| all.get(key)) else { return usual };
        let fields = file.fields(node, &format!("the disposition `{key}`"), &["threshold", "half_life"]);
        let mut number = |key, range| fields.get(key).and_then(|node| file.number(node, key, range));
        Disposition {
            threshold: number("threshold", 0.0..=10.0).unwrap_or(usual.threshold),
            half_life: number("half_life", 0.1..=f64::from(MAX_STEPS)).unwrap_or(usual.half_life),
        }
    };
    let usual = read("default", Disposition::USUAL);
    EMOTIONS.map(|(name, _)| read(name, usual))
}

/// `self` and every role and pick by `VariableId`. With an action, those that it lacks have no names.
pub(super) fn shared_scope(checker: &Checker, signature: Option<&Signature>) -> Vec<(String, Type)> {
    let known = signature.filter(|signature| !signature.is_broken).map_or(u128::MAX, |signature| {
        let own = signature
            .roles
            .iter()
            .copied()
            .chain(signature.things.iter().map(|thing| thing.0))
            .chain(signature.picks.iter().map(|pick| pick.variable));
        own.fold(signature.inherited | VariableId::OWNER.bit(), |bits, variable| bits | variable.bit())
    });
    let variables = checker.names.variables.iter().enumerate();
    variables
        .map(|(id, (name, kind))| (if known & 1 << id == 0 { String::new() } else { name.clone() }, kind.clone()))
        .collect()
}

fn read_reaction(checker: &mut Checker, node: &Node, signatures: &[Signature]) -> Option<Reaction> {
    let fields = checker.file.fields(node, "a reaction", &REACTION_KEYS);
    let action = fields.get("action").and_then(|node| checker.action_in(node));
    let scope = shared_scope(checker, action.map(|action| &signatures[action.index()]));
    let tags = fields
        .get("tags")
        .filter(|node| !node.items().is_empty())
        .map_or_else(Vec::new, |node| checker.file.distinct_names(node, "tag"));
    let tags = tags.into_iter().map(|(tag, span)| {
        let found = checker.names.deeds.get_index_of(tag).map(DeedId::new);
        if found.is_none() {
            let known = checker.names.deeds.iter().skip(checker.names.actions.len()).map(String::as_str);
            let hint = did_you_mean(tag, known);
            checker
                .file
                .warning(span, format!("no action has the tag `{tag}`, so this reaction never matches"))
                .maybe_hint(hint);
        }
        found
    });
    let tags: Vec<Option<DeedId>> = tags.collect();
    if fields.get("for_other").is_some() {
        checker.file.required(&fields, "other");
    }
    let [desirability, praiseworthiness, for_other, like, fear] =
        ["desirability", "praiseworthiness", "for_other", "like", "fear"]
            .map(|key| checker.amount(&fields, key, &scope));
    let mut reaction = Reaction {
        failed: checker.file.is_set(&fields, "failed"),
        variables: 0,
        when: checker.conditions(fields.get("when"), &scope),
        other: fields
            .get("other")
            .and_then(|node| checker.clause(node, &scope, &Type::Character))
            .map(|clause| clause.expr),
        tags: tags.into_iter().collect::<Option<_>>()?,
        action,
        desirability,
        praiseworthiness,
        for_other,
        like,
        fear,
    };
    let mut variables = 0;
    for expr in reaction.when.iter().map(|clause| &clause.expr).chain(amounts(&reaction)) {
        expr.visit(&mut |part| variables |= if let Expr::Variable(id) = part { 1 << id } else { 0 });
    }
    reaction.variables = variables & !VariableId::OWNER.bit();
    Some(reaction)
}

fn read_tendency(checker: &mut Checker, who: CharacterId, node: &Node, signatures: &[Signature]) -> Option<Tendency> {
    let fields = checker.file.fields(node, "a tendency", &TENDENCY_KEYS);
    let action = checker.file.required(&fields, "action").and_then(|node| checker.action_in(node));
    let emotion =
        checker.file.required(&fields, "emotion").and_then(|node| checker.file.choice(node, "emotion", &EMOTION_NAMES));
    let scope = shared_scope(checker, action.map(|action| &signatures[action.index()]));
    let target = fields.get("target").and_then(|node| match checker.file.word(node, "a character, or `anyone`")? {
        "anyone" => Some(TendencyTarget::Anyone),
        name => checker.other_character(who, name, node.span).map(TendencyTarget::Named),
    });
    // Above the top of the scale, only advice can bring it within reach.
    let at_least = fields.get("at_least").and_then(|node| checker.file.number(node, "at_least", 0.0..=20.0));
    Some(Tendency {
        at_least: at_least.unwrap_or(1.0),
        when: checker.conditions(fields.get("when"), &scope),
        target: target.unwrap_or(TendencyTarget::OfEmotion),
        rest: checker.file.count(&fields, "rest", 0).unwrap_or(USUAL_REST),
        action: action?,
        emotion: EMOTIONS[emotion?].1,
    })
}

fn amounts(reaction: &Reaction) -> impl Iterator<Item = &Expr> {
    let Reaction { desirability, praiseworthiness, for_other, like, fear, other, .. } = reaction;
    [desirability, praiseworthiness, for_other, like, fear, other].into_iter().flatten()
}
