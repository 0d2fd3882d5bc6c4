//! An action's `cast`: where the holder of each role comes from.

use crate::check::decks::Context;
use crate::check::{Checker, Fields, Sort};
use crate::expr::{Expr, Scope, Type};
use crate::ids::{KindId, NOBODY, RelationId, VariableId};
use crate::limits::MAX_YEARS;
use crate::scenario::{Action, Archetype, Filling, Newcomer, Part, Pool, Search};
use crate::source::Node;

const WAYS: [(&str, &[&str]); 4] = [
    ("from", &["from", "of", "when", "best", "every"]),
    ("is", &["is"]),
    ("was", &["was"]),
    ("new", &["new", "like", "age", "parents", "owner", "set_up"]),
];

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

impl Checker<'_> {
    /// The parts in the order in which they are cast, and the conditions that wait for the picks.
    pub(super) fn parts(
        &mut self,
        action: &Action,
        fields: &Fields,
        scope: &Scope,
        kinds: &[Archetype],
        follows: bool,
    ) -> (Vec<Part>, Vec<usize>) {
        let cast = fields.get("cast").and_then(Node::entries).unwrap_or_default();
        let unlisted = (0..action.roles.len()).filter(|&role| cast.iter().all(|entry| *entry.key != *scope[role].0));
        let listed = cast
            .iter()
            .filter_map(|entry| Some((scope.iter().position(|(name, _)| **name == *entry.key)?, Some(&entry.value))));
        let (mut parts, mut known): (Vec<Part>, Vec<usize>) = Default::default();
        for (place, node) in unlisted.map(|role| (role, None)).chain(listed) {
            let anyone = || Search {
                pool: Pool::Residents,
                of: Expr::Constant(NOBODY),
                when: Vec::new(),
                best: None,
                is_every: false,
            };
            let filling = match node {
                Some(node) => self.filling(node, (action, scope), (&known, place), kinds, follows),
                None => follows.then(|| Filling::Was(action.variables[place])),
            };
            let filling = filling.unwrap_or_else(|| Filling::From(anyone()));
            known.push(place);
            parts.push(Part { place, is_role: place < action.roles.len(), filling, due: Vec::new() });
        }
        let mut last = Vec::new();
        for (index, clause) in action.when.iter().enumerate() {
            let order = places(&clause.expr).into_iter().map(|place| parts.iter().position(|part| part.place == place));
            let Some(order) = order.collect::<Option<Vec<usize>>>() else {
                last.push(index);
                continue;
            };
            if let Some(new) = order.iter().map(|&at| &parts[at]).find(|part| matches!(part.filling, Filling::New(_))) {
                let message =
                    format!("`{}` is made only once the conditions hold, so they cannot read it", scope[new.place].0);
                self.problems.error(fields.get("when").map_or(fields.span, |node| node.span), message);
            }
            parts[order.into_iter().max().unwrap_or(0)].due.push(index);
        }
        (parts, last)
    }

    /// An expression that reads only the `known` places of the binding.
    pub(super) fn cast_so_far(
        &mut self,
        node: Option<&Node>,
        scope: &Scope,
        wanted: &Type,
        known: &[usize],
    ) -> Option<Expr> {
        let expr = self.clause(node?, scope, wanted)?.expr;
        self.report_uncast(&expr, node?, scope, known);
        Some(expr)
    }

    fn report_uncast(&mut self, expr: &Expr, node: &Node, scope: &Scope, known: &[usize]) {
        if let Some(place) = places(expr).into_iter().find(|place| !known.contains(place)) {
            let hint = "roles that `cast` leaves out come first, and then its entries in order";
            self.problems.error(node.span, format!("`{}` has not been cast yet", scope[place].0)).hint(hint);
        }
    }

    fn filling(
        &mut self,
        node: &Node,
        (action, scope): (&Action, &Scope),
        (known, place): (&[usize], usize),
        kinds: &[Archetype],
        follows: bool,
    ) -> Option<Filling> {
        let Some((way, keys)) = WAYS.into_iter().find(|(way, _)| node.get(way).is_some()) else {
            self.problems
                .error(node.span, "an entry of `cast` needs `from`, `is`, `was` or `new`")
                .hint("write it like `{from: here}`");
            return None;
        };
        let (fields, head) = (self.fields(node, "an entry of `cast`", keys), node.get(way)?);
        let mut someone = |node| self.cast_so_far(node, scope, &Type::Character, known);
        match way {
            "is" => someone(Some(head)).map(Filling::Is),
            "was" => self.earlier_role(head, follows).map(Filling::Was),
            "from" => {
                let of = someone(fields.get("of")).or(known.first().map(|&first| Expr::Variable(first)));
                let with_self = [known, &[place]].concat();
                let when = self.conditions(fields.get("when"), scope);
                for (clause, node) in when.iter().zip(fields.get("when").map_or(&[][..], Node::items)) {
                    self.report_uncast(&clause.expr, node, scope, &with_self);
                }
                let best = self.cast_so_far(fields.get("best"), scope, &Type::Number, &with_self);
                let (of, is_every) = (of.unwrap_or(Expr::Constant(NOBODY)), self.is_set(&fields, "every"));
                Some(Filling::From(Search { pool: self.pool(head)?, of, when, best, is_every }))
            }
            _ => {
                let (like, owner) = (someone(fields.get("like")), someone(fields.get("owner")));
                let parents = fields.get("parents").map_or(&[][..], Node::items);
                if let Some(third) = parents.get(2) {
                    self.problems.error(third.span, "there can be at most two parents");
                }
                let parents = parents
                    .iter()
                    .filter_map(|node| self.cast_so_far(Some(node), scope, &Type::Character, known))
                    .collect();
                let age = self.stretch(fields.get("age"), "age", 0.0..=f64::from(MAX_YEARS)).unwrap_or_default();
                let set_up = self.effects(fields.get("set_up"), &Context::of_action(scope, &action.variables));
                Some(Filling::New(Newcomer { kinds: self.makeable(head, kinds)?, like, age, parents, owner, set_up }))
            }
        }
    }

    fn earlier_role(&mut self, node: &Node, follows: bool) -> Option<VariableId> {
        if !follows {
            self.problems.error(node.span, "`was` names a role in an earlier action").hint("add `after`");
        }
        let name = self.word(node, "the name of a role")?;
        let roles = self.names.variables.iter().skip(2).filter(|(_, kind)| **kind == Type::Character);
        let known: Vec<String> = roles.map(|(name, _)| name.clone()).collect();
        self.find(name, node.span, "role", known.iter().map(String::as_str))?;
        self.names.variables.get_index_of(name).map(VariableId::new)
    }

    /// An archetype and those that inherit from it, less any that have no weight.
    fn makeable(&mut self, node: &Node, kinds: &[Archetype]) -> Option<Vec<KindId>> {
        let name = self.word(node, "an archetype")?;
        let head = self.kind_named(name, node.span)?;
        let heirs = kinds.iter().filter(|kind| kind.weight > 0.0 && kind.lineage.contains(&head));
        let heirs: Vec<KindId> = heirs.map(|kind| kind.lineage[0]).collect();
        if heirs.is_empty() {
            self.problems.warning(node.span, format!("no `{name}` can be made, as every kind of it has `weight: 0`"));
        }
        Some(heirs)
    }

    fn pool(&mut self, node: &Node) -> Option<Pool> {
        let name = self.word(node, "where the holder comes from")?;
        self.mention(Sort::Relation, name, node.span);
        self.mention(Sort::Word, name, node.span);
        let (town, relations) = (self.lexicon(), &self.names.relations);
        let pool = (relations.get_index_of(name).map(|id| Pool::Ties(vec![RelationId::new(id)])))
            .or_else(|| town.tags.get(name).cloned().map(Pool::Ties))
            .or_else(|| town.kinds.get_index_of(name).map(|id| Pool::Kind(KindId::new(id))))
            .or_else(|| Pool::NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, pool)| pool));
        if pool.is_none() {
            let own = relations.keys().chain(town.tags.keys()).chain(town.kinds.keys()).cloned();
            let known: Vec<String> = Pool::NAMED.into_iter().map(|(name, _)| name.to_owned()).chain(own).collect();
            self.problems.unknown(node.span, "group, relation or archetype", name, known.iter().map(String::as_str));
        }
        pool
    }
}
