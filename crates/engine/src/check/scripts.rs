//! What plot points, directions and triggers share: variables to cast, and a script.

use unscripted_format::{Fields, Node, Sort};

use super::Checker;
use super::expr::Scope;
use super::felt::read_audience;
use super::things::{read_facts, read_kind, read_sound};
use super::variants::Context;
use crate::model::{Action, ActionId, Audience, Clause, Expr, GoalId, Kind, Scale, SceneLine, Script, Type, Wanted};

/// What the parts of a plot are read against.
pub(super) struct Repertoire<'s> {
    pub actions: &'s [Action],
    pub scale: Scale,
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

/// Adds the variables under `with` to a scope, and reads the conditions under `when`.
pub(super) fn read_cast_with(
    checker: &mut Checker,
    fields: &Fields,
    scope: &mut Vec<(String, Type)>,
    scale: Scale,
) -> Wanted {
    let mut variables = Vec::new();
    for entry in checker.file.entries_at(fields, "with") {
        checker.check_name(&entry.key, entry.key_span, "noun.variable");
        checker.mention(Sort::Role, &entry.key, entry.key_span);
        if scope.iter().any(|(name, _)| *name == *entry.key) || checker.names.characters.contains(&*entry.key) {
            checker
                .file
                .error(entry.key_span, say!("variable.has-meaning", name = entry.key))
                .hint("fix.use-another-name");
        }
        let kind = read_kind(checker, &entry.value, fields.key("with"));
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
        scene: checker
            .file
            .items_at(fields, "scene")
            .iter()
            .map(|node| read_scene_line(checker, node, &context))
            .collect(),
        goals: checker
            .file
            .items_at(fields, "goals")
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
    let fields = checker.file.fields(node, "scene_line");
    if fields.get("say").is_some() {
        checker.file.required(&fields, "speaker");
    } else if fields.get("lines").is_none() {
        checker.file.required(&fields, "text");
    }
    let gesture = checker.file.choice_at(&fields, "gesture");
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
    let fields = checker.file.fields(node, "given_goal");
    let who = fields.get("for").and_then(|node| read_expression(checker, node, scope, &Type::Character));
    fields.get("goal").inspect(|node| checker.mention(Sort::Goal, node.text().unwrap_or_default(), node.span));
    let known = checker.names.goals.clone();
    let goal = fields
        .get("goal")
        .and_then(|node| checker.file.choice(node, "noun.goal", &known.iter().map(String::as_str).collect::<Vec<_>>()));
    who.zip(goal.map(GoalId::new))
}

fn read_given_action(
    checker: &mut Checker,
    node: &Node,
    scope: &Scope,
    actions: &[Action],
) -> Option<(ActionId, Vec<Expr>)> {
    let fields = checker.file.fields(node, "order");
    let id = fields.get("action").and_then(|node| checker.action_in(node))?;
    let given = fields.get("roles")?;
    // An action with a problem has been left out.
    let action = actions.iter().find(|action| action.name == checker.names.actions.keys()[id.index()])?;
    let roles: Vec<String> =
        action.variables[..action.parts()].iter().map(|&id| checker.names.variable(id).to_owned()).collect();
    for entry in checker.file.entries_at(&fields, "roles") {
        checker.mention(Sort::Role, &entry.key, entry.key_span);
        checker.file.find(&entry.key, entry.key_span, "noun.role", roles.iter().map(String::as_str));
    }
    let holders = roles.iter().enumerate().map(|(index, role)| {
        if given.get(role).is_none() && given.entries().is_none_or(|entries| entries.len() < roles.len()) {
            checker.file.error(given.span, say!("order.no-holder", action = action.name, role = role));
        }
        let kind = match action.kind(index) {
            Kind::Character => Type::Character,
            kind => Type::words(checker.names.things.or_none(kind)),
        };
        read_expression(checker, given.get(role)?, scope, &kind)
    });
    holders.collect::<Vec<_>>().into_iter().collect::<Option<_>>().map(|holders| (id, holders))
}
