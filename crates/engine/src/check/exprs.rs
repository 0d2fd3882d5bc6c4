//! Conditions, effects and other expressions, with their mistakes placed in the file.

use unscripted_format::{Fields, Node, UNIT, as_flag};

use super::Checker;
use super::expr::{Mistake, Parser, Scope};
use super::mentions::Mentions;
use super::variants::Context;
use crate::model::{Clause, Effect, Expr, Names, Query, Scale, Type, Value};

impl Checker<'_> {
    pub(super) fn clause(&mut self, node: &Node, scope: &Scope, wanted: &Type) -> Option<Clause> {
        self.typed_clause(node, scope, wanted).map(|(clause, _)| clause)
    }

    pub(super) fn typed_clause(&mut self, node: &Node, scope: &Scope, wanted: &Type) -> Option<(Clause, Type)> {
        let text = self.file.formula(node)?;
        // YAML's other ways to write true and false.
        let flag = as_flag(text).filter(|_| *wanted == Type::Flag);
        let parsed = Parser::new(text, 0..text.len(), &self.names, scope, &self.mentions).whole(wanted);
        self.mentions.settle(node.span);
        let (expr, kind) = match (flag, parsed) {
            (Some(flag), _) => (Expr::Constant(f64::from(flag)), Type::Flag),
            (None, parsed) => {
                parsed.map_err(|mistake| self.report(mistake, node)).ok().map(|typed| (typed.expr, typed.kind))?
            }
        };
        self.watch(&expr);
        self.check_ranges(&expr, node.span);
        Some((Clause { span: Some(node.span), ..Clause::new(expr, text) }, kind))
    }

    pub(super) fn conditions(&mut self, node: Option<&Node>, scope: &Scope) -> Vec<Clause> {
        let items = node.map_or_else(Vec::new, |node| self.file.formulas(node));
        items.into_iter().filter_map(|item| self.clause(item, scope, &Type::Flag)).collect()
    }

    /// Pieces of state, of any type.
    pub(super) fn reads(&mut self, node: Option<&Node>, scope: &Scope) -> Vec<Expr> {
        let items = node.map_or_else(Vec::new, |node| self.file.formulas(node));
        let reads = items.into_iter().filter_map(|item| {
            let expr = self.clause(item, scope, &Type::Unknown)?.expr;
            if !matches!(expr, Expr::Read(_)) {
                self.file.error(item.span, "expression.not-state").hint("fix.name-state");
            }
            Some(expr)
        });
        reads.collect()
    }

    pub(super) fn effects(&mut self, node: Option<&Node>, context: &Context) -> Vec<Effect> {
        let items = node.map_or_else(Vec::new, |node| self.file.formulas(node));
        items.into_iter().filter_map(|item| self.effect(item, context)).collect()
    }

    fn effect(&mut self, node: &Node, context: &Context) -> Option<Effect> {
        match node.entries() {
            Some([only]) if only.key.contains(['.', '(']) => {
                let hint = say!("fix.write-with-equals", target = only.key);
                self.file.error(node.span, "effect.colon").hint(hint);
                return None;
            }
            Some(_) => return self.behaviour(node, context).or_else(|| Some(self.block(node, context))),
            None => {}
        }
        let text = self.file.formula(node)?;
        let parsed = Parser::new(text, 0..text.len(), &self.names, context.scope, &self.mentions).effect();
        self.mentions.settle(node.span);
        let effect = parsed.map_err(|mistake| self.report(mistake, node)).ok()?;
        effect.expressions(&mut |expr| self.watch(expr));
        Some(effect)
    }

    pub(super) fn block(&mut self, node: &Node, context: &Context) -> Effect {
        let fields = self.file.fields(node, "block");
        if fields.get("text").is_none() {
            self.file.required(&fields, "do");
        }
        let chance = fields.get("chance").and_then(|node| self.chance(node, context.scope));
        Effect::Block {
            when: self.conditions(fields.get("when"), context.scope),
            chance,
            effects: self.effects(fields.get("do"), context),
            text: fields.get("text").map(|node| self.variants(node, context)),
            stops: false,
        }
    }

    pub(super) fn chance(&mut self, node: &Node, scope: &Scope) -> Option<Expr> {
        match node.text().is_some_and(|text| text.parse::<f64>().is_ok()) {
            true => self.file.number(node, &say!("noun.key", key = "chance"), UNIT).map(Expr::Constant),
            false => self.clause(node, scope, &Type::Number).map(|clause| clause.expr),
        }
    }

    /// Notes the deeds that an expression looks back at, so that a world remembers them.
    pub(super) fn watch(&mut self, expr: &Expr) {
        expr.visit(&mut |part| {
            if let Expr::Recall(_, deed, _) | Expr::Query(Query::Witnessed(deed), _) = part {
                self.watched[deed.index()] = true;
            }
        });
    }

    pub(super) fn report(&mut self, mistake: Mistake, node: &Node) {
        let span = self.file.within(node, mistake.at);
        self.file.error(span, mistake.message).maybe_hint(mistake.hint);
    }

    /// A number or an expression.
    pub(super) fn amount(&mut self, fields: &Fields, key: &str, scope: &Scope) -> Option<Expr> {
        self.clause(fields.get(key)?, scope, &Type::Number).map(|clause| clause.expr)
    }

    /// The condition that the actor is one of the characters listed under `key`.
    pub(super) fn actor_among(&mut self, node: &Node, key: &str) -> Clause {
        let cast = self.some_characters(node);
        let names: Vec<&str> = cast.iter().map(|&who| self.names.character(who)).collect();
        let values: Vec<Value> = cast.iter().map(|who| who.value()).collect();
        Clause::new(Expr::is_among(&Expr::Variable(0), &values), format!("{key}: {}", names.join(", ")))
    }
}

/// The default of a key that takes a number or an expression.
pub(super) fn usual_amount(fields: &Fields, key: &str) -> Expr {
    Expr::Constant(fields.key(key).default().text().parse().unwrap_or_default())
}

pub(super) fn cost_of<'e>(
    clauses: impl Iterator<Item = &'e Clause>,
    effects: impl Iterator<Item = &'e Effect>,
    scale: Scale,
) -> u64 {
    let mut cost = clauses.map(|clause| clause.expr.cost(scale)).sum();
    effects.for_each(|effect| effect.expressions(&mut |expr| cost += expr.cost(scale)));
    cost
}

/// An expression from outside the file, about a story that has been checked.
pub(crate) fn expression(text: &str, names: &Names) -> Result<(Expr, Type), String> {
    let parsed = Parser::new(text, 0..text.len(), names, &[], &Mentions::default()).whole(&Type::Unknown);
    parsed.map(|typed| (typed.expr, typed.kind)).map_err(|mistake| {
        format!("{}{}", mistake.message, mistake.hint.map(|hint| format!("; {hint}")).unwrap_or_default())
    })
}
