//! Conditions, effects and other expressions, with their mistakes placed in the file.

use std::ops::Range;

use super::Checker;
use super::decks::Context;
use crate::expr::{Clause, Expr, Mistake, Parser, Query, Scope, Type};
use crate::scenario::Effect;
use crate::source::{Kind, Node, Span, syntax};

impl Checker<'_> {
    pub(super) fn clause(&mut self, node: &Node, scope: &Scope, wanted: &Type) -> Option<Clause> {
        self.typed_clause(node, scope, wanted).map(|(clause, _)| clause)
    }

    pub(super) fn typed_clause(&mut self, node: &Node, scope: &Scope, wanted: &Type) -> Option<(Clause, Type)> {
        let text = self.formula(node)?;
        // YAML's other ways to write true and false.
        let flag = super::read::as_flag(text).filter(|_| *wanted == Type::Flag);
        let parsed = Parser::new(text, 0..text.len(), &self.names, scope, &self.mentions).whole(wanted);
        self.mentions.settle(node.span);
        let (expr, kind) = match (flag, parsed) {
            (Some(flag), _) => (Expr::Constant(f64::from(flag)), Type::Flag),
            (None, parsed) => {
                parsed.map_err(|mistake| self.report(mistake, node)).ok().map(|typed| (typed.expr, typed.kind))?
            }
        };
        self.watch(&expr);
        Some((Clause::new(expr, text), kind))
    }

    pub(super) fn conditions(&mut self, node: Option<&Node>, scope: &Scope) -> Vec<Clause> {
        let items = node.map_or_else(Vec::new, |node| self.formulas(node));
        items.into_iter().filter_map(|item| self.clause(item, scope, &Type::Flag)).collect()
    }

    /// Pieces of state, of any type.
    pub(super) fn reads(&mut self, node: Option<&Node>, scope: &Scope) -> Vec<Expr> {
        let items = node.map_or_else(Vec::new, |node| self.formulas(node));
        let reads = items.into_iter().filter_map(|item| {
            let expr = self.clause(item, scope, &Type::Unknown)?.expr;
            if !matches!(expr, Expr::Read(_)) {
                self.problems
                    .error(item.span, "this is not a piece of state")
                    .hint("name one, such as `world.secret` or `agent.hurt`");
            }
            Some(expr)
        });
        reads.collect()
    }

    pub(super) fn effects(&mut self, node: Option<&Node>, context: &Context) -> Vec<Effect> {
        let items = node.map_or_else(Vec::new, |node| self.formulas(node));
        items.into_iter().filter_map(|item| self.effect(item, context)).collect()
    }

    fn effect(&mut self, node: &Node, context: &Context) -> Option<Effect> {
        match node.entries() {
            Some([only]) if only.key.contains(['.', '(']) => {
                let hint = format!("write `{} = …`", only.key);
                self.problems.error(node.span, "an effect uses `=`, `+=` or `-=`, and not a colon").hint(hint);
                return None;
            }
            Some(_) => return self.behaviour(node, context).or_else(|| Some(self.block(node, context))),
            None => {}
        }
        let text = self.formula(node)?;
        let parsed = Parser::new(text, 0..text.len(), &self.names, context.scope, &self.mentions).effect();
        self.mentions.settle(node.span);
        let effect = parsed.map_err(|mistake| self.report(mistake, node)).ok()?;
        effect.expressions(&mut |expr| self.watch(expr));
        Some(effect)
    }

    pub(super) fn block(&mut self, node: &Node, context: &Context) -> Effect {
        let fields = self.fields(node, "a block of effects", &["when", "chance", "do", "text"]);
        if fields.get("text").is_none() {
            self.required(&fields, "do");
        }
        let chance = fields.get("chance").and_then(|node| self.chance(node, context.scope));
        Effect::Block {
            when: self.conditions(fields.get("when"), context.scope),
            chance,
            effects: self.effects(fields.get("do"), context),
            text: fields.get("text").map(|node| self.deck(node, context)),
            stops: false,
        }
    }

    pub(super) fn chance(&mut self, node: &Node, scope: &Scope) -> Option<Expr> {
        match node.text().is_some_and(|text| text.parse::<f64>().is_ok()) {
            true => self.number(node, "chance", super::UNIT).map(Expr::Constant),
            false => self.clause(node, scope, &Type::Number).map(|clause| clause.expr),
        }
    }

    /// The items of a list, less any that a decimal comma has cut in two.
    fn formulas<'n>(&mut self, node: &'n Node) -> Vec<&'n Node> {
        let mut items = Vec::new();
        for item in node.items() {
            match syntax::decimal_comma_before(item.span, &self.problems) {
                Some(number) if matches!(node.kind, Kind::List { flow: true, .. }) => {
                    syntax::report_decimal_comma(number, &mut self.problems);
                }
                _ => items.push(item),
            }
        }
        items
    }

    fn formula<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        if self.problems.is_hopeless() {
            return None;
        }
        let text = self.word(node, "an expression")?;
        let is_swallowed = node.plain_text().is_some() && self.report_swallowed_item(node.span);
        (!is_swallowed && self.is_short_enough(text, node.span)).then_some(text)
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
        let span = self.within(node, mistake.at);
        self.problems.error(span, mistake.message).maybe_hint(mistake.hint);
    }

    /// Where some bytes of a scalar were typed. Quotes, escapes and folded lines only ever add characters, so the text
    /// is matched off against what was typed, in order.
    pub(super) fn within(&self, node: &Node, at: Range<usize>) -> Span {
        let (text, typed) = (node.text().unwrap_or_default(), self.problems.typed(node.span));
        let opening = usize::from(node.plain_text().is_none() && typed.starts_with(['"', '\'']));
        let mut typed = typed.char_indices().skip(opening);
        let (mut start, mut end) = (None, node.span.start);
        for (index, c) in
            text.char_indices().take_while(|&(index, _)| index < at.end).filter(|(_, c)| !c.is_whitespace())
        {
            let Some((found, _)) = typed.find(|&(_, other)| other == c) else { return node.span };
            if index >= at.start {
                start.get_or_insert(node.span.start + found);
            }
            end = node.span.start + found + c.len_utf8();
        }
        Span { start: start.unwrap_or(end), end, ..node.span }
    }
}
