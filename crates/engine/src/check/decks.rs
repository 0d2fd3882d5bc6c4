//! Text and its variants.

use super::grammar::RuleUse;
use super::{Checker, Fields};
use crate::expr::Scope;
use crate::ids::{CardId, VariableId};
use crate::source::{Node, Problems};
use crate::text::{Body, Card, Deck, TemplateParser};

const VARIANT_KEYS: [&str; 5] = ["text", "when", "by", "weight", "otherwise"];
const LINE_KEYS: [&str; 7] = ["text", "say", "lines", "when", "by", "weight", "otherwise"];
const MAX_WEIGHT: f64 = 1e4;

/// Where a text stands.
pub(super) struct Context<'c> {
    pub scope: &'c Scope,
    /// The variables, as bits, that it can hand to a rule. `None` inside a rule, where that depends on its user.
    available: Option<u128>,
}

impl<'c> Context<'c> {
    pub fn of_action(scope: &'c Scope, variables: &[VariableId]) -> Self {
        let variables = variables.iter().chain(&[VariableId::ACTOR, VariableId::OWNER]);
        Self { scope, available: Some(variables.fold(0, |bits, variable| bits | variable.bit())) }
    }

    /// Where nobody acts.
    pub fn of_narration() -> Self {
        Self { scope: &[], available: Some(0) }
    }

    /// Where there are variables, but nobody acts.
    pub fn of_direction(scope: &'c Scope) -> Self {
        Self { scope, available: Some(0) }
    }

    pub fn of_rule(scope: &'c Scope) -> Self {
        Self { scope, available: None }
    }
}

impl Checker<'_> {
    /// Text that has no actor.
    pub(super) fn narration(&mut self, node: &Node) -> Deck {
        self.deck(node, &Context::of_narration())
    }

    pub(super) fn deck(&mut self, node: &Node, context: &Context) -> Deck {
        self.report_text_as_list(node, context.available.is_none());
        let items = match node.items() {
            [] if node.is_nothing() => std::slice::from_ref(node),
            [] => {
                self.problems.error(node.span, "this list has no variants").hint("for no text, write `\"\"`");
                &[]
            }
            items => items,
        };
        Deck(items.iter().filter_map(|item| self.variant(item, context)).collect())
    }

    /// An action's `text` and `say`, or its `lines`.
    pub(super) fn lines(&mut self, fields: &Fields, context: &Context) -> Deck {
        let body = self.line_body(fields, context);
        Deck([self.card(body)].into())
    }

    fn line_body(&mut self, fields: &Fields, context: &Context) -> Body {
        let [narration, speech] =
            ["text", "say"].map(|key| fields.get(key).map(|node| self.deck(node, context)).unwrap_or_default());
        let Some(lines) = fields.get("lines") else { return Body::Line { narration, speech } };
        if let Some(node) = fields.get("text").or(fields.get("say")) {
            self.problems
                .error(node.span, "`lines` takes the place of `text` and `say`")
                .hint("move this into the `lines`");
        }
        Body::Group(Deck(lines.items().iter().filter_map(|item| self.line(item, context)).collect()))
    }

    fn line(&mut self, node: &Node, context: &Context) -> Option<Card> {
        if !has_any_key(node, &LINE_KEYS) {
            let narration = Deck([self.template(node, context)?].into());
            return Some(self.card(Body::Line { narration, speech: Deck::default() }));
        }
        let fields = self.fields(node, "a line", &LINE_KEYS);
        if fields.get("say").or(fields.get("lines")).is_none() {
            self.required(&fields, "text");
        }
        let body = self.line_body(&fields, context);
        Some(self.guarded(body, &fields, context))
    }

    fn variant(&mut self, node: &Node, context: &Context) -> Option<Card> {
        if !has_any_key(node, &VARIANT_KEYS) {
            return self.template(node, context);
        }
        let fields = self.fields(node, "a variant", &VARIANT_KEYS);
        let body = Body::Group(self.required(&fields, "text").map(|node| self.deck(node, context)).unwrap_or_default());
        Some(self.guarded(body, &fields, context))
    }

    fn guarded(&mut self, body: Body, fields: &Fields, context: &Context) -> Card {
        let mut when = Vec::new();
        match fields.get("by") {
            Some(node) if context.scope.is_empty() => {
                _ = self.problems.error(node.span, "nobody acts here, so `by` means nothing")
            }
            Some(node) => when.push(self.actor_among(node, "by")),
            None => {}
        }
        when.extend(self.conditions(fields.get("when"), context.scope));
        let weight = fields.get("weight").and_then(|node| self.number(node, "weight", 1.0 / MAX_WEIGHT..=MAX_WEIGHT));
        Card { when, weight, otherwise: self.is_set(fields, "otherwise"), ..self.card(body) }
    }

    fn card(&mut self, body: Body) -> Card {
        self.cards += 1;
        Card::plain(CardId::new(self.cards - 1), body)
    }

    fn template(&mut self, node: &Node, context: &Context) -> Option<Card> {
        let text = self.prose(node).filter(|_| !self.problems.is_hopeless())?;
        let mut parser = TemplateParser {
            text,
            names: &self.names,
            scope: context.scope,
            mentions: &self.mentions,
            a_is_role: context.available.is_some() && context.scope.iter().any(|(name, _)| name == "a"),
            cards: &mut self.cards,
            mistakes: Vec::new(),
            uses: Vec::new(),
        };
        let pieces = parser.pieces(0..text.len(), 0);
        let TemplateParser { mistakes, uses, .. } = parser;
        self.mentions.settle(node.span);
        mistakes.into_iter().for_each(|mistake| self.report(mistake, node));
        for (rule, at, has_owner) in uses {
            let Some(available) = context.available else { break };
            let available = available | if has_owner { VariableId::OWNER.bit() } else { 0 };
            self.rule_uses.push(RuleUse { rule, node: node.clone(), at, available });
        }
        let card = Card { offset: (node.span.source == 0).then_some(node.span.start), ..self.card(Body::Text(pieces)) };
        card.visit(&mut |card| card.expressions().for_each(|expr| self.watch(expr)));
        Some(card)
    }
}

/// Whether a node is a map that was meant as one, and not a line with a colon in it.
fn has_any_key(node: &Node, keys: &[&str]) -> bool {
    let is_key =
        |key: &str| key.starts_with(char::is_lowercase) && Problems::nearest(key, keys.iter().copied()).is_some();
    node.entries().is_some_and(|entries| entries.len() > 1 || entries.iter().any(|entry| is_key(&entry.key)))
}
