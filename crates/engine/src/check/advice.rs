//! `talk` and `advice`.

use super::decks::Context;
use super::episodes::cost_of;
use super::{Checker, Fields, Sort};
use crate::expr::{Scale, Type};
use crate::ids::{AdviceId, GoalId};
use crate::limits::{MAX_ADVICE, MAX_WORDS};
use crate::minds::affect::{Model, Profile};
use crate::scenario::{Advice, Location, Talk};
use crate::source::{Entry, Node};
use crate::text::Deck;

const TALK_KEYS: [&str; 11] = [
    "with",
    "place",
    "when",
    "greet",
    "ask",
    "ask_again",
    "leave",
    "do_you_mean",
    "not_understood",
    "about_themselves",
    "synonyms",
];
const KEYS: [&str; 13] = [
    "label",
    "phrases",
    "negated",
    "when",
    "tags",
    "goals",
    "tendencies",
    "text",
    "refuse",
    "accept",
    "do",
    "worked",
    "report",
];
const REPORTS: [&str; 3] = ["worked", "failed", "untried"];

pub(super) fn only_self() -> [(String, Type); 1] {
    [("self".to_owned(), Type::Character)]
}

impl Checker<'_> {
    pub(super) fn declare_advice<'n>(&mut self, top: &Fields<'n>) -> &'n [Entry] {
        let entries = self.section(top.get("advice"), "advice", (MAX_ADVICE, "MAX_ADVICE"));
        for entry in entries {
            self.check_spelling(&entry.key, entry.key_span);
            if matches!(&*entry.key, "own" | "random") {
                self.problems
                    .error(entry.key_span, format!("`{}` is a simulated player already", entry.key))
                    .hint("use another name");
            }
            self.mention(Sort::Advice, &entry.key, entry.key_span);
            self.names.advice.insert(entry.key.to_string());
        }
        let (span, message) = match (top.get("talk"), entries.first()) {
            (None, Some(first)) => (first.key_span, "advice needs a `talk` to be given in"),
            (Some(talk), None) => (talk.span, "a `talk` needs some `advice` that can be given in it"),
            (Some(talk), _) if top.get("episodes").is_none() => {
                (talk.span, "a `talk` comes after an episode, and there are no `episodes`")
            }
            _ => return entries,
        };
        self.problems.error(span, message);
        entries
    }

    pub(super) fn talk(
        &mut self,
        node: Option<&Node>,
        kinds: &[Entry],
        places: &[Location],
        model: &Model,
        scale: Scale,
    ) -> (Option<Talk>, Vec<Advice>) {
        let Some(node) = node else { return (None, Vec::new()) };
        let fields = self.fields(node, "`talk`", &TALK_KEYS);
        let with = self.required(&fields, "with").and_then(|node| {
            let who = self.word(node, "a character").and_then(|name| self.character(name, node.span))?;
            if model.profile(who).is_none() {
                let message = format!("{} has no `affect` mind, and so cannot take advice", self.names.character(who));
                self.problems.error(node.span, message).hint("give them `mind: affect`");
            }
            Some(who)
        });
        let profile = with.and_then(|who| model.profile(who));
        let advice: Vec<Advice> = kinds.iter().map(|entry| self.advice(entry, profile)).collect();
        self.required(&fields, "ask");
        let [greet, ask, ask_again, leave, do_you_mean, not_understood, about_themselves] =
            ["greet", "ask", "ask_again", "leave", "do_you_mean", "not_understood", "about_themselves"]
                .map(|key| self.speech(fields.get(key)));
        let groups = self.list(fields.get("synonyms"), "lists of synonyms", (MAX_WORDS, "MAX_WORDS"));
        let synonyms = groups.iter().map(|group| self.phrases(Some(group))).collect();
        let place = fields.get("place").and_then(|node| self.place(node, places));
        let when = self.conditions(fields.get("when"), &only_self());
        let clauses = advice
            .iter()
            .flat_map(|kind| kind.refusals.iter().flat_map(|(when, _)| when).chain(&kind.when).chain(&kind.worked));
        let cost = cost_of(clauses.chain(&when), advice.iter().flat_map(|kind| &kind.effects), scale);
        let talk = with.map(|with| Talk {
            with,
            place,
            when,
            greet,
            ask,
            ask_again,
            leave,
            do_you_mean,
            not_understood,
            about_themselves,
            synonyms,
            cost,
        });
        (talk, advice)
    }

    fn speech(&mut self, node: Option<&Node>) -> Deck {
        node.map(|node| self.deck(node, &Context::of_action(&only_self(), &[]))).unwrap_or_default()
    }

    /// Words to be matched, with the brackets taken off any name.
    fn phrases(&mut self, node: Option<&Node>) -> Vec<String> {
        for item in node.map_or(&[][..], Node::items) {
            let named =
                item.text().unwrap_or_default().split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or(rest));
            let cast = &self.names.characters;
            for name in named.filter(|name| !cast.contains(*name)) {
                self.problems.unknown(item.span, "character", name, cast.iter().map(String::as_str));
            }
        }
        self.notes(node).iter().map(|phrase| phrase.replace(['<', '>'], "")).collect()
    }

    fn advice(&mut self, entry: &Entry, profile: Option<&Profile>) -> Advice {
        let fields = self.fields(&entry.value, &format!("the advice `{}`", entry.key), &KEYS).at(entry.key_span);
        let scope = only_self();
        self.required(&fields, "label");
        let accept = self.required(&fields, "accept");
        let listed = |checker: &mut Self, key, what| {
            fields
                .get(key)
                .filter(|node| !node.items().is_empty())
                .map_or_else(Vec::new, |node| checker.distinct_names(node, what))
        };
        let goals = listed(self, "goals", "goal").into_iter().filter_map(|(name, span)| {
            let own: Vec<GoalId> = profile?.goals.iter().map(|goal| goal.id).collect();
            let names: Vec<String> = own.iter().map(|id| self.names.goals[id.index()].clone()).collect();
            self.find(name, span, "goal of the one who asks called", names.iter().map(String::as_str)).map(|at| own[at])
        });
        let goals = goals.collect();
        let tendencies = listed(self, "tendencies", "action").into_iter().filter_map(|(name, span)| {
            let action = self.action_named(name, span)?;
            if profile?.tendencies.iter().all(|tendency| tendency.action != action) && !self.problems.has_errors() {
                let message = format!("the one who asks has no tendency to `{name}`, so there is none to ease");
                self.problems
                    .error(span, message)
                    .hint(format!("add `{{action: {name}, emotion: …}}` to their `tendencies`"));
            }
            Some(action)
        });
        let tendencies = tendencies.collect();
        let refusals = fields.get("refuse").map_or(&[][..], Node::items).iter().map(|node| {
            let fields = self.fields(node, "a refusal", &["when", "say"]);
            let [when, say] = ["when", "say"].map(|key| self.required(&fields, key));
            (self.conditions(when, &scope), self.speech(say))
        });
        let refusals = refusals.collect();
        let reports = fields.get("report").map(|node| self.fields(node, "`report`", &REPORTS));
        let negated = fields.get("negated").and_then(|node| {
            let kinds = self.names.advice.clone();
            let name = self.word(node, "a kind of advice")?;
            self.mention(Sort::Advice, name, node.span);
            self.find(name, node.span, "kind of advice", kinds.iter().map(String::as_str))
        });
        Advice {
            label: self.label(&fields, "label", &entry.key),
            phrases: self.phrases(fields.get("phrases")),
            negated: negated.map(AdviceId::new),
            is_off: self.is_switched_off(&fields),
            when: self.conditions(fields.get("when"), &scope),
            text: self.speech(fields.get("text")),
            accept: self.speech(accept),
            effects: self.effects(fields.get("do"), &Context::of_action(&scope, &[])),
            worked: self.conditions(fields.get("worked"), &scope),
            reports: REPORTS.map(|key| self.speech(reports.as_ref().and_then(|reports| reports.get(key)))),
            goals,
            tendencies,
            refusals,
        }
    }
}
