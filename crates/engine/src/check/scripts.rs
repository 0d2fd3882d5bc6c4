//! What plot points, directions and triggers share: variables to cast, and a script.

use unscripted_format::limits::{MAX_PLOT_ENTRIES, MAX_ROLES};
use unscripted_format::{Fields, GESTURES, Node, Reader};

use super::Checker;
use super::expr::Scope;
use super::felt::read_audience;
use super::things::{KINDS, read_facts, read_kind, read_sound};
use super::variants::Context;
use crate::model::{Action, ActionId, Audience, Clause, Expr, GoalId, Kind, Scale, SceneLine, Script, Type, Wanted};

pub(super) const LIMIT: (usize, &str) = (MAX_PLOT_ENTRIES, "MAX_PLOT_ENTRIES");
const KEYS: [&str; 12] =
    ["felt", "tags", "at", "text", "do", "teaches", "sound", "carries", "scene", "goals", "act", "hasten"];
const LINE_KEYS: [&str; 9] = ["felt", "tags", "speaker", "say", "text", "lines", "when", "teaches", "gesture"];

/// What the parts of a plot are read against.
pub(super) struct Repertoire<'s> {
    pub actions: &'s [Action],
    pub scale: Scale,
}

/// Some keys of its own, and those of a script.
pub(super) fn with_script(keys: &[&'static str]) -> Vec<&'static str> {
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

/// The items of a list, cut to their limit.
pub(super) fn read_list<'n>(file: &mut Reader, fields: &Fields<'n>, key: &str) -> &'n [Node] {
    file.list(fields.get(key), &format!("items in `{key}`"), LIMIT)
}

/// Adds the variables under `with` to a scope, and reads the conditions under `when`.
pub(super) fn read_cast_with(
    checker: &mut Checker,
    fields: &Fields,
    scope: &mut Vec<(String, Type)>,
    scale: Scale,
) -> Wanted {
    let mut variables = Vec::new();
    for entry in checker.file.section(fields.get("with"), "with", (MAX_ROLES, "MAX_ROLES")) {
        checker.check_name(&entry.key, entry.key_span, "variable");
        if scope.iter().any(|(name, _)| *name == *entry.key) || checker.names.characters.contains(&*entry.key) {
            checker
                .file
                .error(entry.key_span, format!("`{}` already has a meaning here", entry.key))
                .hint("use another name");
        }
        let kind = read_kind(checker, &entry.value, &KINDS);
        variables.push((scope.len(), kind.unwrap_or(Kind::Character)));
        scope.push((entry.key.to_string(), kind.map_or(Type::Unknown, |kind| checker.names.things.type_of(kind))));
    }
    wanted(variables, checker.conditions(fields.get("when"), scope), scale)
}

pub(super) fn read_script(
    checker: &mut Checker,
    name: &str,
    fields: &Fields,
    scope: &Scope,
    repertoire: &Repertoire,
) -> Script {
    let context = Context::of_direction(scope);
    let somewhere = Type::words(checker.names.things.or_none(Kind::Place));
    let mut script = Script {
        at: fields.get("at").and_then(|node| read_expression(checker, node, scope, &somewhere)),
        text: fields.get("text").map(|node| checker.variants(node, &context)).unwrap_or_default(),
        effects: checker.effects(fields.get("do"), &context),
        teaches: read_facts(checker, fields, scope),
        sound: read_sound(checker, fields, &context),
        scene: read_list(&mut checker.file, fields, "scene")
            .iter()
            .map(|node| read_scene_line(checker, node, &context))
            .collect(),
        goals: read_list(&mut checker.file, fields, "goals")
            .iter()
            .filter_map(|node| read_given_goal(checker, node, scope))
            .collect(),
        act: fields.get("act").and_then(|node| read_given_action(checker, node, scope, repertoire.actions)),
        hastens: checker.file.is_set(fields, "hasten"),
        ..read_audience(checker, fields, Some(name), Audience::Hidden)
    };
    let mut cost = 1 + script.scene.len() as u64;
    script.expressions(&mut |expr| cost += expr.cost(repertoire.scale));
    script.cost = cost * (repertoire.scale.characters + checker.names.things.objects as u64);
    script
}

fn read_expression(checker: &mut Checker, node: &Node, scope: &Scope, wanted: &Type) -> Option<Expr> {
    checker.clause(node, scope, wanted).map(|clause| clause.expr)
}

fn read_scene_line(checker: &mut Checker, node: &Node, context: &Context) -> SceneLine {
    let fields = checker.file.fields(node, "a line of a `scene`", &LINE_KEYS);
    if fields.get("say").is_some() {
        checker.file.required(&fields, "speaker");
    } else if fields.get("lines").is_none() {
        checker.file.required(&fields, "text");
    }
    let gesture = fields.get("gesture").and_then(|node| checker.file.choice(node, "gesture", &GESTURES));
    SceneLine {
        speaker: fields.get("speaker").and_then(|node| read_expression(checker, node, context.scope, &Type::Character)),
        when: checker.conditions(fields.get("when"), context.scope),
        script: Script {
            text: checker.lines(&fields, context),
            teaches: read_facts(checker, &fields, context.scope),
            ..read_audience(checker, &fields, None, Audience::Hidden)
        },
        gesture,
    }
}

fn read_given_goal(checker: &mut Checker, node: &Node, scope: &Scope) -> Option<(Expr, GoalId)> {
    let fields = checker.file.fields(node, "a goal that is given", &["for", "goal"]);
    let who =
        checker.file.required(&fields, "for").and_then(|node| read_expression(checker, node, scope, &Type::Character));
    let known = checker.names.goals.clone();
    let goal = checker
        .file
        .required(&fields, "goal")
        .and_then(|node| checker.file.choice(node, "goal", &known.iter().map(String::as_str).collect::<Vec<_>>()));
    who.zip(goal.map(GoalId::new))
}

fn read_given_action(
    checker: &mut Checker,
    node: &Node,
    scope: &Scope,
    actions: &[Action],
) -> Option<(ActionId, Vec<Expr>)> {
    let fields = checker.file.fields(node, "`act`", &["action", "roles"]);
    let id = checker.file.required(&fields, "action").and_then(|node| checker.action_in(node))?;
    let given = checker.file.required(&fields, "roles")?;
    // An action with a problem has been left out.
    let action = actions.iter().find(|action| action.name == checker.names.actions.keys()[id.index()])?;
    let roles: Vec<String> =
        action.variables[..action.parts()].iter().map(|&id| checker.names.variable(id).to_owned()).collect();
    for entry in checker.file.entries(given, "`roles`") {
        checker.file.find(&entry.key, entry.key_span, "role", roles.iter().map(String::as_str));
    }
    let holders = roles.iter().enumerate().map(|(index, role)| {
        if given.get(role).is_none() && given.entries().is_none_or(|entries| entries.len() < roles.len()) {
            checker.file.error(given.span, format!("`{}` needs a holder for its role `{role}`", action.name));
        }
        let kind = match action.kind(index) {
            Kind::Character => Type::Character,
            kind => Type::words(checker.names.things.or_none(kind)),
        };
        read_expression(checker, given.get(role)?, scope, &kind)
    });
    holders.collect::<Vec<_>>().into_iter().collect::<Option<_>>().map(|holders| (id, holders))
}
