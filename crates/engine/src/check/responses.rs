//! What plot points, directions and triggers share: variables to cast, and a response.

use super::atlas::KINDS;
use super::decks::Context;
use super::{Checker, Fields};
use crate::expr::{Clause, Expr, Scale, Scope, Type};
use crate::ids::{ActionId, GoalId};
use crate::limits::{MAX_PLOT_ENTRIES, MAX_ROLES};
use crate::scenario::{Action, GESTURES, Kind, Response, SceneLine, Wanted};
use crate::source::Node;

pub(super) const LIMIT: (usize, &str) = (MAX_PLOT_ENTRIES, "MAX_PLOT_ENTRIES");
const KEYS: [&str; 10] = ["at", "text", "do", "teaches", "sound", "carries", "scene", "goals", "act", "hasten"];
const LINE_KEYS: [&str; 7] = ["speaker", "say", "text", "lines", "when", "teaches", "gesture"];

/// What the parts of a plot are read against.
pub(super) struct Setting<'s> {
    pub actions: &'s [Action],
    pub scale: Scale,
}

/// Some keys of its own, and those of a response.
pub(super) fn with_response(keys: &[&'static str]) -> Vec<&'static str> {
    [keys, &KEYS].concat()
}

pub(super) fn variables_in(expr: &Expr) -> u32 {
    let mut reads = 0;
    expr.visit(&mut |part| {
        if let Expr::Variable(place) = part {
            reads |= 1 << place;
        }
    });
    reads
}

pub(super) fn wanted(variables: Vec<(usize, Kind)>, when: Vec<Clause>, scale: Scale) -> Wanted {
    let cost = 1 + variables.len() as u64 + when.iter().map(|clause| clause.expr.cost(scale)).sum::<u64>();
    Wanted {
        variables,
        when: when.into_iter().map(|clause| (clause.clone(), variables_in(&clause.expr))).collect(),
        cost,
    }
}

impl Checker<'_> {
    /// The items of a list, cut to their limit.
    pub(super) fn listed<'n>(&mut self, fields: &Fields<'n>, key: &str) -> &'n [Node] {
        self.list(fields.get(key), &format!("items in `{key}`"), LIMIT)
    }

    /// Adds the variables under `with` to a scope, and reads the conditions under `when`.
    pub(super) fn cast_with(&mut self, fields: &Fields, scope: &mut Vec<(String, Type)>, scale: Scale) -> Wanted {
        let mut variables = Vec::new();
        for entry in self.section(fields.get("with"), "with", (MAX_ROLES, "MAX_ROLES")) {
            self.check_name(&entry.key, entry.key_span, "variable");
            if scope.iter().any(|(name, _)| *name == *entry.key) || self.names.characters.contains(&*entry.key) {
                self.problems
                    .error(entry.key_span, format!("`{}` already has a meaning here", entry.key))
                    .hint("use another name");
            }
            let kind = self.kind(&entry.value, &KINDS);
            variables.push((scope.len(), kind.unwrap_or(Kind::Character)));
            scope.push((entry.key.to_string(), kind.map_or(Type::Unknown, |kind| self.names.atlas.type_of(kind))));
        }
        wanted(variables, self.conditions(fields.get("when"), scope), scale)
    }

    pub(super) fn response(&mut self, fields: &Fields, scope: &Scope, setting: &Setting) -> Response {
        let context = Context::of_direction(scope);
        let somewhere = Type::words(self.names.atlas.or_none(Kind::Place));
        let mut response = Response {
            at: fields.get("at").and_then(|node| self.expression(node, scope, &somewhere)),
            text: fields.get("text").map(|node| self.deck(node, &context)).unwrap_or_default(),
            effects: self.effects(fields.get("do"), &context),
            teaches: self.facts(fields, scope),
            sound: self.sound(fields, &context),
            scene: self.listed(fields, "scene").iter().map(|node| self.scene_line(node, &context)).collect(),
            goals: self.listed(fields, "goals").iter().filter_map(|node| self.given_goal(node, scope)).collect(),
            act: fields.get("act").and_then(|node| self.given_action(node, scope, setting.actions)),
            hastens: self.is_set(fields, "hasten"),
            cost: 0,
        };
        let mut cost = 1 + response.scene.len() as u64;
        response.expressions(&mut |expr| cost += expr.cost(setting.scale));
        response.cost = cost * (setting.scale.characters + self.names.atlas.objects as u64);
        response
    }

    fn expression(&mut self, node: &Node, scope: &Scope, wanted: &Type) -> Option<Expr> {
        self.clause(node, scope, wanted).map(|clause| clause.expr)
    }

    fn scene_line(&mut self, node: &Node, context: &Context) -> SceneLine {
        let fields = self.fields(node, "a line of a `scene`", &LINE_KEYS);
        if fields.get("say").is_some() {
            self.required(&fields, "speaker");
        } else if fields.get("lines").is_none() {
            self.required(&fields, "text");
        }
        let gesture = fields.get("gesture").and_then(|node| self.choice(node, "gesture", &GESTURES));
        SceneLine {
            speaker: fields.get("speaker").and_then(|node| self.expression(node, context.scope, &Type::Character)),
            when: self.conditions(fields.get("when"), context.scope),
            lines: self.lines(&fields, context),
            teaches: self.facts(&fields, context.scope),
            gesture: gesture.map(|at| GESTURES[at]),
        }
    }

    fn given_goal(&mut self, node: &Node, scope: &Scope) -> Option<(Expr, GoalId)> {
        let fields = self.fields(node, "a goal that is given", &["for", "goal"]);
        let who = self.required(&fields, "for").and_then(|node| self.expression(node, scope, &Type::Character));
        let known = self.names.goals.clone();
        let goal = self
            .required(&fields, "goal")
            .and_then(|node| self.choice(node, "goal", &known.iter().map(String::as_str).collect::<Vec<_>>()));
        who.zip(goal.map(GoalId::new))
    }

    fn given_action(&mut self, node: &Node, scope: &Scope, actions: &[Action]) -> Option<(ActionId, Vec<Expr>)> {
        let fields = self.fields(node, "`act`", &["action", "roles"]);
        let id = self.required(&fields, "action").and_then(|node| self.action_in(node))?;
        let given = self.required(&fields, "roles")?;
        // An action with a problem has been left out.
        let action = actions.iter().find(|action| action.name == self.names.actions.keys()[id.index()])?;
        let roles: Vec<String> =
            action.variables[..action.parts()].iter().map(|&id| self.names.variable(id).to_owned()).collect();
        for entry in self.entries(given, "`roles`") {
            self.find(&entry.key, entry.key_span, "role", roles.iter().map(String::as_str));
        }
        let holders = roles.iter().enumerate().map(|(index, role)| {
            if given.get(role).is_none() && given.entries().is_none_or(|entries| entries.len() < roles.len()) {
                self.problems.error(given.span, format!("`{}` needs a holder for its role `{role}`", action.name));
            }
            let kind = match action.kind(index) {
                Kind::Character => Type::Character,
                kind => Type::words(self.names.atlas.or_none(kind)),
            };
            self.expression(given.get(role)?, scope, &kind)
        });
        holders.collect::<Vec<_>>().into_iter().collect::<Option<_>>().map(|holders| (id, holders))
    }
}
