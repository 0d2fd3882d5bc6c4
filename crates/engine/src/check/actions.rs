//! The bodies of the actions.

use super::decks::Context;
use super::signatures::Signature;
use super::town::STAND_IN;
use super::{Checker, Fields};
use crate::expr::{Binary, Clause, Expr, Recall, Scale, Type, Unary};
use crate::ids::{DeedId, Value, VariableId};
use crate::limits::MAX_STEPS;
use crate::scenario::{Action, Effect, GESTURES, Kind, Pick};

/// The work of drawing a pick, apart from testing its words.
const DRAW_COST: u64 = 50;

impl Checker<'_> {
    /// Leaves out any whose roles have a problem.
    pub(super) fn actions(&mut self, signatures: &[Signature], scale: Scale) -> Vec<Action> {
        let sound = signatures.iter().enumerate().filter(|(_, signature)| !signature.is_broken);
        let actions: Vec<Action> =
            sound.map(|(id, signature)| self.action(DeedId::new(id), signature, scale)).collect();
        if !self.problems.has_errors() {
            for (action, signature) in actions.iter().zip(signatures) {
                self.check_castable(action, &signature.fields);
                let is_sure =
                    |reply: &Action| reply.when.is_empty() && reply.roles.len() <= 2 && reply.things.is_empty();
                if !action.expects.is_empty() && !action.expects.iter().any(|reply| is_sure(&actions[reply.index()])) {
                    let span = signature.fields.get("expects").map_or(signature.fields.span, |node| node.span);
                    let message = "every one of these replies has a condition, so the question may go unanswered";
                    self.problems.warning(span, message).hint("add a reply that is always possible");
                }
            }
        }
        actions
    }

    /// Warns if there are too few characters or things to fill its roles. A town and its scenes are cast as it grows.
    fn check_castable(&mut self, action: &Action, fields: &Fields) {
        if self.names.town.is_some() || self.names.characters.contains(STAND_IN) {
            return;
        }
        let atlas = &self.names.atlas;
        let things = |kinds: &[Kind]| action.things.iter().filter(|kind| kinds.contains(kind)).count();
        let needs = [
            ("roles", "character", action.roles.len(), self.names.characters.len()),
            ("with", "object", things(&[Kind::Object]), atlas.objects),
            ("with", "place", things(&[Kind::Place, Kind::Way]), atlas.places),
        ];
        for (key, what, needed, count) in needs {
            if needed > count {
                let plural = if needed > 1 { "s" } else { "" };
                let message = format!(
                    "`{}` can never happen: it takes {needed} {what}{plural}, and the story has {count}",
                    action.name
                );
                let span = fields.get(key).map_or(fields.span, |node| node.span);
                self.problems.warning(span, message).hint(format!("add one, or take a role out of `{key}`"));
            }
        }
    }

    fn action(&mut self, deed: DeedId, signature: &Signature, scale: Scale) -> Action {
        let Signature { fields, roles, .. } = signature;
        let declared = &self.names.variables;
        let named = |id: VariableId| (declared.keys()[id.index()].clone(), declared[id.index()].clone());
        let inherited = (0..declared.len()).map(VariableId::new).filter(|id| signature.inherited & id.bit() != 0);
        let own = signature.picks.iter().map(|pick| pick.variable);
        let variables: Vec<VariableId> = roles
            .iter()
            .copied()
            .chain(signature.things.iter().map(|thing| thing.0))
            .chain(own)
            .chain(inherited)
            .collect();
        let mut scope: Vec<(String, Type)> = variables.iter().copied().map(named).collect();
        let parts = roles.len() + signature.things.len();
        for (&(_, thing), (_, kind)) in signature.things.iter().zip(&mut scope[roles.len()..]) {
            *kind = self.names.atlas.type_of(thing);
        }
        for (pick, (_, kind)) in signature.picks.iter().zip(&mut scope[parts..]) {
            *kind = Type::words(pick.words.iter().map(|&(word, _)| word));
        }
        let context = Context::of_action(&scope, &variables);

        let picks = signature.picks.iter().map(|pick| {
            let words = pick.words.iter().map(|&(word, when)| (word, self.conditions(when, &scope[..parts])));
            Pick { words: words.collect(), roles: 0 }
        });
        let picks = picks.collect();
        let mut when = self.shorthands(deed, fields);
        let switch = self.names.lesson.as_ref().and_then(|lesson| lesson.bar(&signature.tags));
        when.extend(switch.map(|switch| Clause::new(Expr::Constant(0.0), format!("lesson.{}", switch.name))));
        when.extend(self.conditions(fields.get("when"), &scope));
        when.extend(self.conditions(fields.get("provided"), &scope));
        let mut action = Action {
            name: signature.name.to_owned(),
            roles: scope[..roles.len()].iter().map(|(name, _)| name.clone()).collect(),
            things: signature.things.iter().map(|thing| thing.1).collect(),
            picks,
            tags: signature.tags.clone(),
            deeds: signature.deeds.clone(),
            when,
            urge: fields.get("urge").and_then(|node| self.clause(node, &scope, &Type::Number)),
            effects: self.effects(fields.get("do"), &context),
            expects: signature.expects.clone(),
            is_reply: signature.is_reply,
            lines: self.lines(fields, &context),
            fails: fields.get("fails").map(|node| self.deck(node, &context)),
            tells: self.reads(fields.get("tells"), &scope),
            teaches: self.facts(fields, &scope),
            sound: self.sound(fields, &context),
            label: fields.get("label").map(|node| self.deck(node, &context)),
            recalled: fields.get("recalled").map(|node| self.deck(node, &context)),
            gesture: fields
                .get("gesture")
                .and_then(|node| self.choice(node, "gesture", &GESTURES))
                .map(|at| GESTURES[at]),
            cost: 0,
            variables,
        };
        note_roles(&mut action);
        action.cost = cost(&action, scale);
        action
    }

    /// `only`, `once` and `cooldown`, as conditions.
    pub(super) fn shorthands(&mut self, deed: DeedId, fields: &Fields) -> Vec<Clause> {
        let recall = |recall| Expr::Recall(recall, deed, Box::new([None, None]));
        let mut clauses = Vec::new();
        if let Some(node) = fields.get("only") {
            clauses.push(self.actor_among(node, "only"));
        }
        if self.is_set(fields, "once") {
            clauses.push(Clause::new(Expr::Unary(Unary::Not, Box::new(recall(Recall::Happened))), "once: true"));
        }
        let longest = f64::from(MAX_STEPS - 1);
        if let Some(steps) = fields.get("cooldown").and_then(|node| self.whole_number(node, "cooldown", 0.0..=longest))
        {
            let expr = Expr::binary(Binary::Greater, recall(Recall::Since), Expr::Constant(steps));
            clauses.push(Clause::new(expr, format!("cooldown: {steps}")));
        }
        clauses.iter().for_each(|clause| self.watch(&clause.expr));
        clauses
    }

    /// The condition that the actor is one of the characters listed under `key`.
    pub(super) fn actor_among(&mut self, node: &crate::source::Node, key: &str) -> Clause {
        let cast = self.some_characters(node);
        let names: Vec<&str> = cast.iter().map(|&who| self.names.character(who)).collect();
        let values: Vec<Value> = cast.iter().map(|who| who.value()).collect();
        Clause::new(Expr::is_among(&Expr::Variable(0), &values), format!("{key}: {}", names.join(", ")))
    }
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
    let mut effects: u64 = action.tells.iter().chain(&action.teaches).map(|told| told.cost(scale)).sum();
    action.effects.iter().for_each(|effect| effect.expressions(&mut |expr| effects += expr.cost(scale)));
    let writes = writes(&action.effects);
    // A preview looks through its own writes at each read.
    let previews = effects * (1 + writes / 16) + writes * scale.cells.min(4);
    let draws = words.count() as u64 + DRAW_COST * action.picks.len() as u64;
    1 + clauses.map(|clause| clause.expr.cost(scale)).sum::<u64>() + previews + draws + action.deeds.len() as u64
}

fn writes(effects: &[Effect]) -> u64 {
    let count = |effect: &Effect| match effect {
        Effect::Assign { .. } => 1,
        Effect::Block { effects, .. } => 1 + writes(effects),
    };
    effects.iter().map(count).sum()
}
