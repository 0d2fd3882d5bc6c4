//! The bodies of the actions.

use unscripted_format::Fields;

use super::Checker;
use super::news::{claim_scope, read_action_news};
use super::population::STAND_IN;
use super::signatures::Signature;
use super::things::{read_facts, read_sound};
use super::timing::time_actions;
use super::variants::Context;
use crate::model::{
    Action, Binary, CastList, Character, Clause, DeedId, Effect, Expr, Kind, MindKind, Pick, Population, Recall, Scale,
    Script, Timing, Type, Unary, VariableId,
};

/// The work of drawing a pick, apart from testing its words.
const DRAW_COST: u64 = 50;

/// Leaves out any whose roles have a problem.
pub(super) fn read_actions(
    checker: &mut Checker,
    signatures: &[Signature],
    population: &Population,
    cast: &[Character],
    scale: Scale,
) -> Vec<Action> {
    let sound = signatures.iter().enumerate().filter(|(_, signature)| !signature.is_broken);
    let mut actions: Vec<Action> =
        sound.map(|(id, _)| read_action(checker, DeedId::new(id), signatures, scale)).collect();
    let has_turns = !population.is_town
        || checker.names.population.has_visits
        || cast.iter().any(|character| character.mind != MindKind::Resident);
    time_actions(checker, &mut actions, signatures, population, has_turns);
    if !checker.file.has_errors() {
        for (action, signature) in actions.iter().zip(signatures) {
            check_castable(checker, action, &signature.fields);
            let is_sure = |reply: &Action| reply.when.is_empty() && reply.roles.len() <= 2 && reply.things.is_empty();
            if !action.expects.is_empty() && !action.expects.iter().any(|reply| is_sure(&actions[reply.index()])) {
                let span = signature.fields.get("expects").map_or(signature.fields.span, |node| node.span);
                let message = "reply.all-conditional";
                checker.file.warning(span, message).hint("fix.add-sure-reply");
            }
        }
    }
    actions
}

/// Warns if there are too few characters or things to fill its roles. A town and its scenes are cast as it grows.
fn check_castable(checker: &mut Checker, action: &Action, fields: &Fields) {
    if checker.names.population.has_archetypes || checker.names.characters.contains(STAND_IN) {
        return;
    }
    let things = &checker.names.things;
    let wanted = |kinds: &[Kind]| action.things.iter().filter(|kind| kinds.contains(kind)).count();
    let needs = [
        ("roles", "noun.characters", action.roles.len(), checker.names.characters.len()),
        ("with", "noun.objects", wanted(&[Kind::Object]), things.objects),
        ("with", "noun.places", wanted(&[Kind::Place, Kind::Way]), things.places),
    ];
    for (key, what, needed, count) in needs {
        if needed > count {
            let message = say!(
                "action.too-few",
                action = action.name,
                needed = needed,
                what = say!(what, count = needed),
                count = count
            );
            let span = fields.get(key).map_or(fields.span, |node| node.span);
            checker.file.warning(span, message).hint(say!("fix.add-holder", key = key));
        }
    }
}

fn read_action(checker: &mut Checker, deed: DeedId, signatures: &[Signature], scale: Scale) -> Action {
    let signature = &signatures[deed.index()];
    let Signature { fields, roles, .. } = signature;
    let declared = &checker.names.variables;
    let named = |id: VariableId| (declared.keys()[id.index()].clone(), declared[id.index()].clone());
    let inherited = (0..declared.len()).map(VariableId::new).filter(|id| signature.inherited & id.bit() != 0);
    let own = signature.picks.iter().map(|pick| pick.variable);
    let variables: Vec<VariableId> =
        roles.iter().copied().chain(signature.things.iter().map(|thing| thing.0)).chain(own).chain(inherited).collect();
    let mut scope: Vec<(String, Type)> = variables.iter().copied().map(named).collect();
    let parts = roles.len() + signature.things.len();
    for (&(_, thing), (_, kind)) in signature.things.iter().zip(&mut scope[roles.len()..]) {
        *kind = checker.names.things.type_of(thing);
    }
    for (pick, (_, kind)) in signature.picks.iter().zip(&mut scope[parts..]) {
        *kind = Type::words(pick.words.iter().map(|&(word, _)| word));
    }
    let context = Context::of_action(&scope, &variables);

    let picks = signature.picks.iter().map(|pick| {
        let words = pick.words.iter().map(|&(word, when)| (word, checker.conditions(when, &scope[..parts])));
        Pick { words: words.collect(), roles: 0 }
    });
    let picks = picks.collect();
    let mut when = read_shorthands(checker, deed, fields);
    let switch = checker.names.lesson.as_ref().and_then(|lesson| lesson.bar(&signature.tags));
    when.extend(switch.map(|switch| Clause::new(Expr::Constant(0.0), format!("lesson.{}", switch.name))));
    let first = when.len();
    when.extend(checker.conditions(fields.get("when"), &scope));
    let sought = first..when.len();
    let news = read_action_news(checker, (signature, signatures), &scope, &variables);
    let claimed = claim_scope(&scope, parts);
    let recalling = if news.worth > 0.0 { &Context::of_action(&claimed, &variables[..parts]) } else { &context };
    when.extend(checker.conditions(fields.get("provided"), &scope));
    let mut action = Action {
        name: signature.name.to_owned(),
        roles: scope[..roles.len()].iter().map(|(name, _)| name.clone()).collect(),
        things: signature.things.iter().map(|thing| thing.1).collect(),
        picks,
        cast: CastList::default(),
        timing: Timing::default(),
        when,
        sought,
        news,
        urge: fields.get("urge").and_then(|node| checker.clause(node, &scope, &Type::Number)),
        script: Script {
            text: checker.lines(fields, &context),
            effects: checker.effects(fields.get("do"), &context),
            tells: checker.reads(fields.get("tells"), &scope),
            teaches: read_facts(checker, fields, &scope),
            sound: read_sound(checker, fields, &context),
            is_felt: checker.file.is_set(fields, "felt"),
            cues: super::felt::read_cues(checker, fields),
            tags: signature.tags.as_slice().into(),
            deeds: signature.deeds.clone(),
            ..Script::default()
        },
        expects: signature.expects.clone(),
        is_reply: signature.is_reply,

        fails: fields.get("fails").map(|node| checker.variants(node, &context)),
        label: fields.get("label").map(|node| checker.variants(node, &context)),
        recalled: fields.get("recalled").map(|node| checker.variants(node, recalling)),
        gesture: checker.file.word_at(fields, "gesture"),
        cost: 0,
        variables,
    };
    if checker.names.has_news && ["rate", "after", "founding"].iter().all(|key| fields.get(key).is_none()) {
        limit_to_actor(&mut action);
    }
    note_roles(&mut action);
    action.cost = cost(&action, scale);
    action
}

/// `only`, `once` and `cooldown`, as conditions.
pub(super) fn read_shorthands(checker: &mut Checker, deed: DeedId, fields: &Fields) -> Vec<Clause> {
    let recall = |recall| Expr::Recall(recall, deed, Box::new([None, None]));
    let mut clauses = Vec::new();
    if let Some(node) = fields.get("only") {
        clauses.push(checker.actor_among(node, "only"));
    }
    if checker.file.is_set(fields, "once") {
        clauses.push(Clause::new(Expr::Unary(Unary::Not, Box::new(recall(Recall::Happened))), "once: true"));
    }
    if let Some(steps) = checker.file.number_at(fields, "cooldown") {
        let expr = Expr::binary(Binary::Greater, recall(Recall::Since), Expr::Constant(steps));
        clauses.push(Clause::new(expr, format!("cooldown: {steps}")));
    }
    clauses.iter().for_each(|clause| checker.watch(&clause.expr));
    clauses
}

/// Someone who takes a turn goes by what they know. `once` and `cooldown` are the author's, and go by what is so.
fn limit_to_actor(action: &mut Action) {
    let picked = action.picks.iter_mut().flat_map(|pick| &mut pick.words).flat_map(|(_, when)| when);
    let clauses = action.when.iter_mut().skip(action.sought.start).chain(&mut action.urge).chain(picked);
    clauses.for_each(|clause| clause.expr.limit_to_actor());
}

/// Works out which roles each pick and clause reads.
fn note_roles(action: &mut Action) {
    for index in 0..action.picks.len() {
        let conditions = action.picks[index].words.iter().flat_map(|(_, when)| when);
        action.picks[index].roles = conditions.fold(0, |roles, clause| roles | action.roles_behind(&clause.expr));
    }
    let (mut when, mut urge) = (std::mem::take(&mut action.when), action.urge.take());
    for clause in when.iter_mut().chain(&mut urge) {
        clause.roles = action.roles_behind(&clause.expr);
    }
    (action.when, action.urge) = (when, urge);
}

fn cost(action: &Action, scale: Scale) -> u64 {
    let words = action.picks.iter().flat_map(|pick| &pick.words);
    let clauses = action.when.iter().chain(&action.urge).chain(words.clone().flat_map(|(_, when)| when));
    let mut effects: u64 = action.script.tells.iter().chain(&action.script.teaches).map(|told| told.cost(scale)).sum();
    action.script.effects.iter().for_each(|effect| effect.expressions(&mut |expr| effects += expr.cost(scale)));
    let writes = writes(&action.script.effects);
    // A preview looks through its own writes at each read.
    let previews = effects * (1 + writes / 16) + writes * scale.cells.min(4);
    let draws = words.count() as u64 + DRAW_COST * action.picks.len() as u64;
    1 + clauses.map(|clause| clause.expr.cost(scale)).sum::<u64>() + previews + draws + action.script.deeds.len() as u64
}

fn writes(effects: &[Effect]) -> u64 {
    let count = |effect: &Effect| match effect {
        Effect::Assign { .. } => 1,
        Effect::Block { effects, .. } => 1 + writes(effects),
    };
    effects.iter().map(count).sum()
}
