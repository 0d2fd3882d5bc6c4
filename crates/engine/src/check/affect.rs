//! The `affect` settings, and the part of a character that feels: dispositions, reactions and tendencies.

use unscripted_format::limits::MAX_AFFECT_MINDS;
use unscripted_format::{Entry, Fields, Node, NodeKind, Reader, Sort, did_you_mean};

use super::Checker;
use super::exprs::cost_of;
use super::goals::{check_standard_goals, read_goals, read_reliance};
use super::signatures::Signature;
use crate::model::{
    AffectModel, Character, CharacterId, DeedId, Disposition, EMOTIONS, Expr, MindKind, Profile, Reaction, Scale,
    Tendency, TendencyTarget, Type, VariableId,
};

/// The keys of a character that only an `affect` mind has.
pub(super) const OWN_KEYS: [&str; 5] = ["dispositions", "reactions", "tendencies", "goals", "counts_on"];

pub(super) fn read_affect(
    checker: &mut Checker,
    top: &Fields,
    cast: (&[Character], &[Fields]),
    signatures: &[Signature],
    scale: Scale,
) -> AffectModel {
    let fields = checker.file.fields_at(top, "affect");
    let mut model = AffectModel {
        mood_influence: checker.file.setting(&fields, "mood_influence"),
        whim: checker.file.setting(&fields, "whim"),
        attention: checker.file.number_at(&fields, "attention").map(|most| most as usize),
        effort: checker.file.setting(&fields, "effort") as u32,
        copes: checker.file.is_set(&fields, "coping"),
        ..AffectModel::default()
    };
    check_standard_goals(checker, top);
    for (index, (character, sheet)) in cast.0.iter().zip(cast.1).enumerate() {
        let (who, row) = (CharacterId::new(index), model.minds.len());
        let has_one = character.mind == MindKind::Affect;
        if has_one && row == MAX_AFFECT_MINDS {
            checker.file.over_limit(sheet.span, "noun.affect-minds", MAX_AFFECT_MINDS, "MAX_AFFECT_MINDS");
        }
        model.profiles.push(has_one.then(|| read_profile(checker, (who, row), (Some(top), sheet), signatures, scale)));
        model.minds.extend(has_one.then_some(who));
    }
    model
}

/// Without the `top` of the story, it has no goals.
pub(super) fn read_profile(
    checker: &mut Checker,
    (who, row): (CharacterId, usize),
    (top, sheet): (Option<&Fields>, &Fields),
    signatures: &[Signature],
    scale: Scale,
) -> Profile {
    let mood = sheet
        .get("start")
        .and_then(|start| start.get("mood"))
        .filter(|_| !checker.names.attributes.contains_key("mood"));
    let mut reactions: Vec<Reaction> = checker
        .file
        .items_at(sheet, "reactions")
        .iter()
        .filter_map(|node| read_reaction(checker, node, signatures))
        .collect();
    reactions.sort_by_cached_key(Reaction::generality);
    let goals = top.map_or_else(Vec::new, |top| read_goals(checker, who, top, sheet));
    let tests =
        reactions.iter().flat_map(|reaction| &reaction.when).chain(goals.iter().flat_map(|goal| {
            goal.when.iter().chain(&goal.fail).chain(goal.conditions.iter().filter(|_| goal.is_schemed))
        }));
    let amounts =
        reactions.iter().flat_map(amounts).chain(goals.iter().flat_map(|goal| goal.importance.iter().flatten()));
    let cost = cost_of(tests, [].iter(), scale)
        + amounts.map(|expr| expr.cost(scale)).sum::<u64>()
        + (reactions.len() + goals.iter().map(|goal| 1 + goal.literals.len()).sum::<usize>()) as u64;
    Profile {
        row,
        mood: mood
            .and_then(|node| checker.file.number(node, &say!("noun.key", key = "mood"), -10.0..=10.0))
            .unwrap_or(0.0),
        dispositions: read_dispositions(&mut checker.file, sheet),
        tendencies: checker
            .file
            .items_at(sheet, "tendencies")
            .iter()
            .filter_map(|node| read_tendency(checker, who, node, signatures))
            .collect(),
        counts_on: checker
            .file
            .items_at(sheet, "counts_on")
            .iter()
            .filter_map(|node| read_reliance(checker, who, node))
            .collect(),
        reactions,
        goals,
        cost,
    }
}

fn read_dispositions(file: &mut Reader, sheet: &Fields) -> [Disposition; EMOTIONS.len()] {
    let (entries, known) = (file.entries_at(sheet, "dispositions"), sheet.key("dispositions").words("named").0);
    for entry in entries {
        file.find(&entry.key, entry.key_span, "noun.emotion", known.iter().copied());
    }
    let nothing =
        Entry { key: "".into(), key_span: sheet.span, value: Node { span: sheet.span, kind: NodeKind::Empty } };
    let mut read = |name: &str, usual: Option<Disposition>| {
        let fields =
            file.fields_of(entries.iter().find(|entry| &*entry.key == name).unwrap_or(&nothing), "disposition");
        let mut number = |key, usual: Option<f64>| {
            usual.filter(|_| fields.get(key).is_none()).unwrap_or_else(|| file.setting(&fields, key))
        };
        Disposition {
            threshold: number("threshold", usual.map(|usual| usual.threshold)),
            half_life: number("half_life", usual.map(|usual| usual.half_life)),
        }
    };
    let usual = read("default", None);
    EMOTIONS.map(|(name, _)| read(name, Some(usual)))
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
    let fields = checker.file.fields(node, "reaction");
    let action = fields.get("action").and_then(|node| checker.action_in(node));
    let scope = shared_scope(checker, action.map(|action| &signatures[action.index()]));
    let tags = checker.names_at(&fields, "tags", "noun.tag").into_iter().map(|(tag, span)| {
        checker.mention(Sort::Action, tag, span);
        let found = checker.names.deeds.get_index_of(tag).map(DeedId::new);
        if found.is_none() {
            let known = checker.names.deeds.iter().skip(checker.names.actions.len()).map(String::as_str);
            let hint = did_you_mean(tag, known);
            checker.file.warning(span, say!("reaction.unknown-tag", tag = tag)).maybe_hint(hint);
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
    let fields = checker.file.fields(node, "tendency");
    let action = fields.get("action").and_then(|node| checker.action_in(node));
    let emotion = checker.file.choice_at(&fields, "emotion");
    let scope = shared_scope(checker, action.map(|action| &signatures[action.index()]));
    let target = fields.get("target").and_then(|node| match checker.file.word(node, "wanted.character-or-anyone")? {
        "anyone" => Some(TendencyTarget::Anyone),
        name => checker.other_character(who, name, node.span).map(TendencyTarget::Named),
    });

    Some(Tendency {
        at_least: checker.file.setting(&fields, "at_least"),
        when: checker.conditions(fields.get("when"), &scope),
        target: target.unwrap_or(TendencyTarget::OfEmotion),
        rest: checker.file.setting(&fields, "rest") as u32,
        action: action?,
        emotion: EMOTIONS[emotion?].1,
    })
}

fn amounts(reaction: &Reaction) -> impl Iterator<Item = &Expr> {
    let Reaction { desirability, praiseworthiness, for_other, like, fear, other, .. } = reaction;
    [desirability, praiseworthiness, for_other, like, fear, other].into_iter().flatten()
}
