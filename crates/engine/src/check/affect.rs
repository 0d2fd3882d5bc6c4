//! The `affect` settings, and the part of a character that feels: dispositions, reactions and tendencies.

use super::episodes::cost_of;
use super::signatures::Signature;
use super::{Checker, Fields, Sort, UNIT};
use crate::arrange::Arrange;
use crate::expr::{Expr, Scale, Type};
use crate::ids::{ActionId, CharacterId, DeedId, VariableId};
use crate::limits::{MAX_AFFECT_MINDS, MAX_REPAIRS, MAX_RULES, MAX_STEPS};
use crate::minds::MindKind;
use crate::minds::affect::{Disposition, EMOTION_NAMES, EMOTIONS, Model, Profile, Reaction, Target, Tendency};
use crate::scenario::Character;
use crate::source::{Node, Span};

/// The keys of a character that only an `affect` mind has.
pub(super) const OWN_KEYS: [&str; 5] = ["dispositions", "reactions", "tendencies", "goals", "counts_on"];
const REACTION_KEYS: [&str; 10] =
    ["action", "tags", "failed", "when", "desirability", "praiseworthiness", "for_other", "like", "fear", "other"];
const TENDENCY_KEYS: [&str; 6] = ["action", "emotion", "at_least", "when", "target", "rest"];
const USUAL_MOOD_INFLUENCE: f64 = 0.3;
const USUAL_EFFORT: f64 = 200.0;
const USUAL_REST: u32 = 6;

impl Checker<'_> {
    pub(super) fn affect(
        &mut self,
        node: Option<&Node>,
        cast: (&[Character], &[Fields]),
        signatures: &[Signature],
        scale: Scale,
    ) -> Model {
        let fields = node.map(|node| self.fields(node, "`affect`", &["mood_influence", "effort", "coping"]));
        let get = |key| fields.as_ref().and_then(|fields| fields.get(key));
        let mut model = Model::default();
        model.mood_influence = get("mood_influence")
            .and_then(|node| self.number(node, "mood_influence", UNIT))
            .unwrap_or(USUAL_MOOD_INFLUENCE);
        let effort = get("effort").and_then(|node| self.whole_number(node, "effort", 1.0..=f64::from(MAX_REPAIRS)));
        model.effort = effort.unwrap_or(USUAL_EFFORT) as u32;
        model.copes = get("coping").and_then(|node| self.flag(node)).unwrap_or(true);
        for (index, (character, sheet)) in cast.0.iter().zip(cast.1).enumerate() {
            let (who, row) = (CharacterId::new(index), model.minds.len());
            let has_one = character.mind == MindKind::Affect;
            if has_one && row == MAX_AFFECT_MINDS {
                self.over_limit(sheet.span, "`affect` minds", MAX_AFFECT_MINDS, "MAX_AFFECT_MINDS");
            }
            model.profiles.push(has_one.then(|| self.profile(who, row, sheet, signatures, scale)));
            model.minds.extend(has_one.then_some(who));
        }
        model
    }

    fn profile(
        &mut self,
        who: CharacterId,
        row: usize,
        sheet: &Fields,
        signatures: &[Signature],
        scale: Scale,
    ) -> Profile {
        let mood = sheet
            .get("start")
            .and_then(|start| start.get("mood"))
            .filter(|_| !self.names.attributes.contains_key("mood"));
        let mut reactions: Vec<Reaction> =
            self.rules(sheet, "reactions").iter().filter_map(|node| self.reaction(node, signatures)).collect();
        reactions.arrange_by_key(|reaction| std::cmp::Reverse((reaction.action.is_some(), reaction.when.len())));
        let goals = self.goals(who, sheet.get("goals"));
        let tests = reactions
            .iter()
            .flat_map(|reaction| &reaction.when)
            .chain(goals.iter().flat_map(|goal| goal.when.iter().chain(&goal.fail)));
        let amounts =
            reactions.iter().flat_map(amounts).chain(goals.iter().flat_map(|goal| goal.importance.iter().flatten()));
        let cost = cost_of(tests, [].iter(), scale)
            + amounts.map(|expr| expr.cost(scale)).sum::<u64>()
            + (reactions.len() + goals.iter().map(|goal| 1 + goal.literals.len()).sum::<usize>()) as u64;
        Profile {
            row,
            mood: mood.and_then(|node| self.number(node, "mood", -10.0..=10.0)).unwrap_or(0.0),
            dispositions: self.dispositions(sheet.get("dispositions")),
            tendencies: self
                .rules(sheet, "tendencies")
                .iter()
                .filter_map(|node| self.tendency(who, node, signatures))
                .collect(),
            counts_on: self.rules(sheet, "counts_on").iter().filter_map(|node| self.reliance(who, node)).collect(),
            reactions,
            goals,
            cost,
        }
    }

    fn rules<'n>(&mut self, sheet: &Fields<'n>, key: &str) -> &'n [Node] {
        self.list(sheet.get(key), &format!("entries in `{key}`"), (MAX_RULES, "MAX_RULES"))
    }

    fn dispositions(&mut self, node: Option<&Node>) -> [Disposition; EMOTIONS.len()] {
        let keys: Vec<&str> = EMOTIONS.iter().map(|&(name, _)| name).chain(["default"]).collect();
        let all = node.map(|node| self.fields(node, "`dispositions`", &keys));
        let mut read = |key: &str, usual: Disposition| {
            let Some(node) = all.as_ref().and_then(|all| all.get(key)) else { return usual };
            let fields = self.fields(node, &format!("the disposition `{key}`"), &["threshold", "half_life"]);
            let mut number = |key, range| fields.get(key).and_then(|node| self.number(node, key, range));
            Disposition {
                threshold: number("threshold", 0.0..=10.0).unwrap_or(usual.threshold),
                half_life: number("half_life", 0.1..=f64::from(MAX_STEPS)).unwrap_or(usual.half_life),
            }
        };
        let usual = read("default", Disposition::USUAL);
        EMOTIONS.map(|(name, _)| read(name, usual))
    }

    pub(super) fn action_named(&mut self, name: &str, span: Span) -> Option<ActionId> {
        self.mention(Sort::Action, name, span);
        let found = self.names.actions.get_index_of(name).map(ActionId::new);
        if found.is_none() {
            self.problems.unknown(span, "action", name, self.names.actions.keys().map(String::as_str));
        }
        found
    }

    pub(super) fn action_in(&mut self, node: &Node) -> Option<ActionId> {
        self.word(node, "the name of an action").and_then(|name| self.action_named(name, node.span))
    }

    /// `self` and every role and pick by `VariableId`. With an action, those that it lacks have no names.
    pub(super) fn shared_scope(&self, signature: Option<&Signature>) -> Vec<(String, Type)> {
        let known = signature.filter(|signature| !signature.is_broken).map_or(u128::MAX, |signature| {
            let own = signature
                .roles
                .iter()
                .copied()
                .chain(signature.things.iter().map(|thing| thing.0))
                .chain(signature.picks.iter().map(|pick| pick.variable));
            own.fold(signature.inherited | VariableId::OWNER.bit(), |bits, variable| bits | variable.bit())
        });
        let variables = self.names.variables.iter().enumerate();
        variables
            .map(|(id, (name, kind))| (if known & 1 << id == 0 { String::new() } else { name.clone() }, kind.clone()))
            .collect()
    }

    fn reaction(&mut self, node: &Node, signatures: &[Signature]) -> Option<Reaction> {
        let fields = self.fields(node, "a reaction", &REACTION_KEYS);
        let action = fields.get("action").and_then(|node| self.action_in(node));
        let scope = self.shared_scope(action.map(|action| &signatures[action.index()]));
        let tags = fields
            .get("tags")
            .filter(|node| !node.items().is_empty())
            .map_or_else(Vec::new, |node| self.distinct_names(node, "tag"));
        let tags = tags.into_iter().map(|(tag, span)| {
            let found = self.names.deeds.get_index_of(tag).map(DeedId::new);
            if found.is_none() {
                let known = self.names.deeds.iter().skip(self.names.actions.len()).map(String::as_str);
                let hint = crate::source::did_you_mean(tag, known);
                self.problems
                    .warning(span, format!("no action has the tag `{tag}`, so this reaction never matches"))
                    .maybe_hint(hint);
            }
            found
        });
        let tags: Vec<Option<DeedId>> = tags.collect();
        if fields.get("for_other").is_some() {
            self.required(&fields, "other");
        }
        let [desirability, praiseworthiness, for_other, like, fear] =
            ["desirability", "praiseworthiness", "for_other", "like", "fear"]
                .map(|key| self.amount(&fields, key, &scope));
        let mut reaction = Reaction {
            failed: self.is_set(&fields, "failed"),
            variables: 0,
            when: self.conditions(fields.get("when"), &scope),
            other: fields
                .get("other")
                .and_then(|node| self.clause(node, &scope, &Type::Character))
                .map(|clause| clause.expr),
            tags: tags.into_iter().collect::<Option<_>>()?,
            action,
            desirability,
            praiseworthiness,
            for_other,
            like,
            fear,
        };
        let mut variables = 0;
        for expr in reaction.when.iter().map(|clause| &clause.expr).chain(amounts(&reaction)) {
            expr.visit(&mut |part| variables |= if let Expr::Variable(id) = part { 1 << id } else { 0 });
        }
        reaction.variables = variables & !VariableId::OWNER.bit();
        Some(reaction)
    }

    fn tendency(&mut self, who: CharacterId, node: &Node, signatures: &[Signature]) -> Option<Tendency> {
        let fields = self.fields(node, "a tendency", &TENDENCY_KEYS);
        let action = self.required(&fields, "action").and_then(|node| self.action_in(node));
        let emotion = self.required(&fields, "emotion").and_then(|node| self.choice(node, "emotion", &EMOTION_NAMES));
        let scope = self.shared_scope(action.map(|action| &signatures[action.index()]));
        let target = fields.get("target").and_then(|node| match self.word(node, "a character, or `anyone`")? {
            "anyone" => Some(Target::Anyone),
            name => self.other_character(who, name, node.span).map(Target::Named),
        });
        // Above the top of the scale, only advice can bring it within reach.
        let at_least = fields.get("at_least").and_then(|node| self.number(node, "at_least", 0.0..=20.0));
        Some(Tendency {
            at_least: at_least.unwrap_or(1.0),
            when: self.conditions(fields.get("when"), &scope),
            target: target.unwrap_or(Target::OfEmotion),
            rest: self.count(&fields, "rest", 0).unwrap_or(USUAL_REST),
            action: action?,
            emotion: EMOTIONS[emotion?].1,
        })
    }
}

fn amounts(reaction: &Reaction) -> impl Iterator<Item = &Expr> {
    let Reaction { desirability, praiseworthiness, for_other, like, fear, other, .. } = reaction;
    [desirability, praiseworthiness, for_other, like, fear, other].into_iter().flatten()
}
