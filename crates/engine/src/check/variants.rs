//! Text and its variants.

use unscripted_format::{Fields, Node, Reader, keys};

use super::Checker;
use super::expr::Scope;
use super::grammar::RuleUse;
use super::template::TemplateParser;
use crate::model::{Body, Type, VariableId, Variant, VariantId, Variants};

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
    pub(super) fn narration(&mut self, node: &Node) -> Variants {
        self.variants(node, &Context::of_narration())
    }

    pub(super) fn variants(&mut self, node: &Node, context: &Context) -> Variants {
        self.file.report_text_as_list(node, context.available.is_none(), |name| self.names.rules.contains(name));
        let items = match node.items() {
            [] if node.is_nothing() => std::slice::from_ref(node),
            [] => {
                self.file.error(node.span, "text.no-variants").hint("fix.empty-variants");
                &[]
            }
            items => items,
        };
        Variants(items.iter().filter_map(|item| self.variant(item, context)).collect())
    }

    /// An action's `text` and `say`, or its `lines`.
    pub(super) fn lines(&mut self, fields: &Fields, context: &Context) -> Variants {
        let body = self.line_body(fields, context);
        Variants([self.numbered(body)].into())
    }

    fn line_body(&mut self, fields: &Fields, context: &Context) -> Body {
        let [narration, speech] =
            ["text", "say"].map(|key| fields.get(key).map(|node| self.variants(node, context)).unwrap_or_default());
        let Some(lines) = fields.get("lines") else { return Body::Line { narration, speech } };
        if let Some(node) = fields.get("text").or(fields.get("say")) {
            self.file.error(node.span, "text.beside-lines").hint("fix.move-into-lines");
        }
        Body::Group(Variants(lines.items().iter().filter_map(|item| self.line(item, context)).collect()))
    }

    fn line(&mut self, node: &Node, context: &Context) -> Option<Variant> {
        if !has_any_key(node, "paired_line") {
            let narration = Variants([self.template(node, context)?].into());
            return Some(self.numbered(Body::Line { narration, speech: Variants::default() }));
        }
        let fields = self.file.fields(node, "paired_line");
        if fields.get("say").or(fields.get("lines")).is_none() {
            self.file.required(&fields, "text");
        }
        let body = self.line_body(&fields, context);
        Some(self.guarded(body, &fields, context))
    }

    fn variant(&mut self, node: &Node, context: &Context) -> Option<Variant> {
        if !has_any_key(node, "variant") {
            return self.template(node, context);
        }
        let fields = self.file.fields(node, "variant");
        let body = Body::Group(fields.get("text").map(|node| self.variants(node, context)).unwrap_or_default());
        Some(self.guarded(body, &fields, context))
    }

    fn guarded(&mut self, body: Body, fields: &Fields, context: &Context) -> Variant {
        let mut when = Vec::new();
        match fields.get("by") {
            Some(node) if context.scope.is_empty() => _ = self.file.error(node.span, "text.by-nobody"),
            Some(node) => when.push(self.actor_among(node, "by")),
            None => {}
        }
        when.extend(self.conditions(fields.get("when"), context.scope));
        let weight = self.file.number_at(fields, "weight");
        Variant { when, weight, otherwise: self.file.is_set(fields, "otherwise"), ..self.numbered(body) }
    }

    fn numbered(&mut self, body: Body) -> Variant {
        self.variant_count += 1;
        Variant::plain(VariantId::new(self.variant_count - 1), body)
    }

    fn template(&mut self, node: &Node, context: &Context) -> Option<Variant> {
        let text = self.file.prose(node).filter(|_| !self.file.is_hopeless())?;
        let mut parser = TemplateParser {
            text,
            names: &self.names,
            scope: context.scope,
            mentions: &self.mentions,
            a_is_role: context.available.is_some() && context.scope.iter().any(|(name, _)| name == "a"),
            variants: &mut self.variant_count,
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
        let variant =
            Variant { offset: (node.span.source == 0).then_some(node.span.start), ..self.numbered(Body::Text(pieces)) };
        self.line_ids.extend(self.lines.id_at(node.span).map(|id| (variant.id, id.into())));
        variant.visit(&mut |variant| variant.expressions().for_each(|expr| self.watch(expr)));
        Some(variant)
    }
}

/// Whether a node is a map that was meant as one, and not a line with a colon in it.
fn has_any_key(node: &Node, map: &str) -> bool {
    let known = || keys::bare().map(map).keys.iter().map(|key| key.name.as_str());
    let is_key = |key: &str| key.starts_with(char::is_lowercase) && Reader::nearest(key, known()).is_some();
    node.entries().is_some_and(|entries| entries.len() > 1 || entries.iter().any(|entry| is_key(&entry.key)))
}

pub(super) fn only_self() -> [(String, Type); 1] {
    [("self".to_owned(), Type::Character)]
}
