//! An action's `cast`: where the holder of each role comes from.

use unscripted_format::{Fields, Node, Reader, Sort};

use super::Checker;
use super::expr::Scope;
use super::variants::Context;
use crate::model::{
    Action, Archetype, ArchetypeId, CastList, Expr, Filling, Kind, NOBODY, Newcomer, Part, Pool, PoolSearch,
    RelationId, Stance, Type, VariableId,
};

/// Each is the first key of a map of its own.
const WAYS: [&str; 4] = ["from", "is", "was", "new"];

/// The places in the binding that an expression reads.
fn places(expr: &Expr) -> Vec<usize> {
    let mut read = Vec::new();
    expr.visit(&mut |part| {
        if let Expr::Variable(place) = part {
            read.push(*place);
        }
    });
    read
}

/// `follows` is whether it follows another action, and is `None` for one that is taken on a turn.
pub(super) fn read_cast_list(
    checker: &mut Checker,
    action: &Action,
    fields: &Fields,
    scope: &Scope,
    kinds: &[Archetype],
    follows: Option<bool>,
) -> CastList {
    let cast = fields.get("cast").and_then(Node::entries).unwrap_or_default();
    let at_hand =
        |place: usize| Part { place, is_role: true, filling: Filling::AtHand(action.kind(place)), due: Vec::new() };
    if cast.is_empty() && follows.is_none() {
        let mut parts: Vec<Part> = (0..action.parts()).map(at_hand).collect();
        action
            .when
            .iter()
            .enumerate()
            .for_each(|(index, clause)| parts[(clause.roles | 1).ilog2() as usize].due.push(index));
        return CastList { parts, last: Vec::new(), is_plain: true };
    }
    let unlisted = (0..action.roles.len()).filter(|&role| cast.iter().all(|entry| *entry.key != *scope[role].0));
    let listed = cast
        .iter()
        .filter_map(|entry| Some((scope.iter().position(|(name, _)| **name == *entry.key)?, Some(&entry.value))));
    let (mut parts, mut known): (Vec<Part>, Vec<usize>) = Default::default();
    let mut order: Vec<(usize, Option<&Node>)> = unlisted.map(|role| (role, None)).chain(listed).collect();
    // Whoever has the turn is known before anyone.
    order.sort_by_cached_key(|&(place, _)| follows.is_none() && place > 0);
    // The tales that someone holds depend on nobody else, so the later parts can be cast from one.
    let is_held =
        |&role: &usize| action.kind(role) != Kind::Tale(Stance::Lies) && order.iter().all(|part| part.0 != role);
    if let Some((role, actor)) = action.tale_role().filter(is_held).zip(order.iter().position(|part| part.0 == 0)) {
        order.insert(actor + 1, (role, None));
    }
    for (place, node) in order {
        let anyone = || PoolSearch {
            pool: Pool::Residents,
            of: Expr::Constant(NOBODY),
            when: Vec::new(),
            best: None,
            is_every: false,
        };
        let filling = match node {
            Some(node) => read_filling(checker, node, (action, scope), (&known, place), kinds, follows == Some(true)),
            None if follows.is_none() || place >= action.roles.len() => Some(Filling::AtHand(action.kind(place))),
            None => (follows == Some(true)).then(|| Filling::Was(action.variables[place])),
        };
        if let (Some(node), Some(filling), None) = (node, &filling, follows) {
            check_filling_on_a_turn(&mut checker.file, node, filling, place);
        }
        let filling = filling.unwrap_or_else(|| Filling::From(anyone()));
        known.push(place);
        parts.push(Part { place, is_role: place < action.roles.len(), filling, due: Vec::new() });
    }
    parts.extend((action.roles.len()..action.parts()).filter(|place| !known.contains(place)).map(at_hand));
    let mut last = Vec::new();
    for (index, clause) in action.when.iter().enumerate() {
        let order = places(&clause.expr).into_iter().map(|place| parts.iter().position(|part| part.place == place));
        let Some(order) = order.collect::<Option<Vec<usize>>>() else {
            last.push(index);
            continue;
        };
        if let Some(new) = order.iter().map(|&at| &parts[at]).find(|part| matches!(part.filling, Filling::New(_))) {
            let message = say!("cast.reads-newcomer", role = scope[new.place].0);
            checker.file.error(fields.get("when").map_or(fields.span, |node| node.span), message);
        }
        parts[order.into_iter().max().unwrap_or(0)].due.push(index);
    }
    CastList { parts, last, is_plain: false }
}

fn check_filling_on_a_turn(file: &mut Reader, node: &Node, filling: &Filling, place: usize) {
    let message = match filling {
        Filling::From(search) if search.is_every => "cast.every-on-a-turn",
        Filling::From(PoolSearch { pool: Pool::Residents | Pool::Kind(_), .. }) => return,
        _ if place == 0 => "cast.first-role-on-a-turn",
        _ => return,
    };
    file.error(node.span, message);
}

/// An expression that reads only the `known` places of the binding.
pub(super) fn read_cast_so_far(
    checker: &mut Checker,
    node: Option<&Node>,
    scope: &Scope,
    wanted: &Type,
    known: &[usize],
) -> Option<Expr> {
    let expr = checker.clause(node?, scope, wanted)?.expr;
    report_uncast(&mut checker.file, &expr, node?, scope, known);
    Some(expr)
}

fn report_uncast(file: &mut Reader, expr: &Expr, node: &Node, scope: &Scope, known: &[usize]) {
    if let Some(place) = places(expr).into_iter().find(|place| !known.contains(place)) {
        let hint = "fix.order-of-casting";
        file.error(node.span, say!("cast.not-yet", role = scope[place].0)).hint(hint);
    }
}

fn read_filling(
    checker: &mut Checker,
    node: &Node,
    (action, scope): (&Action, &Scope),
    (known, place): (&[usize], usize),
    kinds: &[Archetype],
    follows: bool,
) -> Option<Filling> {
    let Some(way) = WAYS.into_iter().find(|way| node.get(way).is_some()) else {
        checker.file.error(node.span, "cast.no-way").hint("fix.write-cast");
        return None;
    };
    let (fields, head) = (checker.file.fields(node, &format!("cast_{way}")), node.get(way)?);
    if (action.roles.len()..action.parts()).contains(&place) {
        if way != "is" || action.tale_role() != Some(place) || !known.contains(&0) {
            checker.file.error(node.span, "cast.thing");
            return None;
        }
        return read_cast_so_far(checker, Some(head), scope, &Type::Tale, known).map(Filling::Is);
    }
    let mut someone = |node| read_cast_so_far(checker, node, scope, &Type::Character, known);
    match way {
        "is" => someone(Some(head)).map(Filling::Is),
        "was" => read_earlier_role(checker, head, follows).map(Filling::Was),
        "from" => {
            let of = someone(fields.get("of")).or(known.first().map(|&first| Expr::Variable(first)));
            let with_self = [known, &[place]].concat();
            let when = checker.conditions(fields.get("when"), scope);
            for (clause, node) in when.iter().zip(fields.get("when").map_or(&[][..], Node::items)) {
                report_uncast(&mut checker.file, &clause.expr, node, scope, &with_self);
            }
            let best = read_cast_so_far(checker, fields.get("best"), scope, &Type::Number, &with_self);
            let (of, is_every) = (of.unwrap_or(Expr::Constant(NOBODY)), checker.file.is_set(&fields, "every"));
            Some(Filling::From(PoolSearch { pool: read_pool(checker, head)?, of, when, best, is_every }))
        }
        _ => {
            let (like, owner) = (someone(fields.get("like")), someone(fields.get("owner")));
            let parents = fields.get("parents").map_or(&[][..], Node::items);
            if let Some(third) = parents.get(2) {
                checker.file.error(third.span, "cast.too-many-parents");
            }
            let parents = parents
                .iter()
                .filter_map(|node| read_cast_so_far(checker, Some(node), scope, &Type::Character, known))
                .collect();
            let age = checker.file.span_at(&fields, "age").unwrap_or_default();
            let set_up = checker.effects(fields.get("set_up"), &Context::of_action(scope, &action.variables));
            Some(Filling::New(Newcomer { kinds: makeable(checker, head, kinds)?, like, age, parents, owner, set_up }))
        }
    }
}

fn read_earlier_role(checker: &mut Checker, node: &Node, follows: bool) -> Option<VariableId> {
    if !follows {
        checker.file.error(node.span, "cast.was-without-after").hint("fix.add-after");
    }
    let name = checker.file.word(node, "wanted.role")?;
    checker.mention(Sort::Role, name, node.span);
    let roles = checker.names.variables.iter().skip(2).filter(|(_, kind)| **kind == Type::Character);
    let known: Vec<String> = roles.map(|(name, _)| name.clone()).collect();
    checker.file.find(name, node.span, "noun.role", known.iter().map(String::as_str))?;
    checker.names.variables.get_index_of(name).map(VariableId::new)
}

/// An archetype and those that inherit from it, less any that have no weight.
fn makeable(checker: &mut Checker, node: &Node, kinds: &[Archetype]) -> Option<Vec<ArchetypeId>> {
    let name = checker.file.word(node, "wanted.archetype")?;
    let head = checker.kind_named(name, node.span)?;
    let heirs = kinds.iter().filter(|kind| kind.weight > 0.0 && kind.lineage.contains(&head));
    let heirs: Vec<ArchetypeId> = heirs.map(|kind| kind.lineage[0]).collect();
    if heirs.is_empty() {
        checker.file.warning(node.span, say!("cast.no-weight", name = name));
    }
    Some(heirs)
}

fn read_pool(checker: &mut Checker, node: &Node) -> Option<Pool> {
    let name = checker.file.word(node, "wanted.group")?;
    checker.mention(Sort::Relation, name, node.span);
    checker.mention(Sort::Word, name, node.span);
    let (town, relations) = (&checker.names.population, &checker.names.relations);
    let pool = (relations.get_index_of(name).map(|id| Pool::Ties(vec![RelationId::new(id)])))
        .or_else(|| town.tags.get(name).cloned().map(Pool::Ties))
        .or_else(|| town.kinds.get_index_of(name).map(|id| Pool::Kind(ArchetypeId::new(id))))
        .or_else(|| Pool::NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, pool)| pool));
    if pool.is_none() {
        let own = relations.keys().chain(town.tags.keys()).chain(town.kinds.keys()).cloned();
        let known: Vec<String> = Pool::NAMED.into_iter().map(|(name, _)| name.to_owned()).chain(own).collect();
        checker.file.unknown(node.span, "noun.group", name, known.iter().map(String::as_str));
    }
    pool
}
