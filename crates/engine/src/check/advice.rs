//! `talk` and `advice`.

use unscripted_format::limits::{MAX_ADVICE, MAX_WORDS};
use unscripted_format::{Entry, Fields, Node, Sort};

use super::Checker;
use super::episodes::read_place;
use super::exprs::cost_of;
use super::felt::read_audience;
use super::lesson::is_switched_off;
use super::variants::{Context, only_self};
use crate::model::{Advice, AdviceId, AffectModel, Audience, GoalId, Profile, Scale, Script, Talk, Variants};

const TALK_KEYS: [&str; 13] = [
    "felt",
    "tags",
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
const KEYS: [&str; 14] = [
    "felt",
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

pub(super) fn declare_advice<'n>(checker: &mut Checker, top: &Fields<'n>) -> &'n [Entry] {
    let entries = checker.file.section(top.get("advice"), "advice", (MAX_ADVICE, "MAX_ADVICE"));
    for entry in entries {
        checker.file.check_spelling(&entry.key, entry.key_span);
        if matches!(&*entry.key, "own" | "random") {
            checker
                .file
                .error(entry.key_span, format!("`{}` is a simulated player already", entry.key))
                .hint("use another name");
        }
        checker.mention(Sort::Advice, &entry.key, entry.key_span);
        checker.names.advice.insert(entry.key.to_string());
    }
    let (span, message) = match (top.get("talk"), entries.first()) {
        (None, Some(first)) => (first.key_span, "advice needs a `talk` to be given in"),
        (Some(talk), None) => (talk.span, "a `talk` needs some `advice` that can be given in it"),
        (Some(talk), _) if top.get("episodes").is_none() => {
            (talk.span, "a `talk` comes after an episode, and there are no `episodes`")
        }
        _ => return entries,
    };
    checker.file.error(span, message);
    entries
}

pub(super) fn read_talk(
    checker: &mut Checker,
    node: Option<&Node>,
    kinds: &[Entry],

    model: &AffectModel,
    scale: Scale,
) -> (Option<Talk>, Vec<Advice>) {
    let Some(node) = node else { return (None, Vec::new()) };
    let fields = checker.file.fields(node, "`talk`", &TALK_KEYS);
    let with = checker.file.required(&fields, "with").and_then(|node| {
        let who = checker.file.word(node, "a character").and_then(|name| checker.character(name, node.span))?;
        if model.profile(who).is_none() {
            let message = format!("{} has no `affect` mind, and so cannot take advice", checker.names.character(who));
            checker.file.error(node.span, message).hint("give them `mind: affect`");
        }
        Some(who)
    });
    let profile = with.and_then(|who| model.profile(who));
    let advice: Vec<Advice> = kinds.iter().map(|entry| read_advice(checker, entry, profile)).collect();
    checker.file.required(&fields, "ask");
    let [greet, ask, ask_again, leave, do_you_mean, not_understood, about_themselves] =
        ["greet", "ask", "ask_again", "leave", "do_you_mean", "not_understood", "about_themselves"]
            .map(|key| read_speech(checker, fields.get(key)));
    let groups = checker.file.list(fields.get("synonyms"), "lists of synonyms", (MAX_WORDS, "MAX_WORDS"));
    let synonyms = groups.iter().map(|group| read_phrases(checker, Some(group))).collect();
    let place = fields.get("place").and_then(|node| read_place(checker, node));
    let when = checker.conditions(fields.get("when"), &only_self());
    let clauses = advice
        .iter()
        .flat_map(|kind| kind.refusals.iter().flat_map(|(when, _)| when).chain(&kind.when).chain(&kind.worked));
    let cost = cost_of(clauses.chain(&when), advice.iter().flat_map(|kind| &kind.script.effects), scale);
    let script = read_audience(checker, &fields, None, Audience::Speaker);
    let talk = with.map(|with| Talk {
        with,
        script,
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

fn read_speech(checker: &mut Checker, node: Option<&Node>) -> Variants {
    node.map(|node| checker.variants(node, &Context::of_action(&only_self(), &[]))).unwrap_or_default()
}

/// Words to be matched, with the brackets taken off any name.
fn read_phrases(checker: &mut Checker, node: Option<&Node>) -> Vec<String> {
    for item in node.map_or(&[][..], Node::items) {
        let named =
            item.text().unwrap_or_default().split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or(rest));
        let cast = &checker.names.characters;
        for name in named.filter(|name| !cast.contains(*name)) {
            checker.file.unknown(item.span, "character", name, cast.iter().map(String::as_str));
        }
    }
    checker.notes(node).iter().map(|phrase| phrase.replace(['<', '>'], "")).collect()
}

fn read_advice(checker: &mut Checker, entry: &Entry, profile: Option<&Profile>) -> Advice {
    let fields = checker.file.fields(&entry.value, &format!("the advice `{}`", entry.key), &KEYS).at(entry.key_span);
    let scope = only_self();
    checker.file.required(&fields, "label");
    let accept = checker.file.required(&fields, "accept");
    let listed = |checker: &mut Checker, key, what| {
        fields
            .get(key)
            .filter(|node| !node.items().is_empty())
            .map_or_else(Vec::new, |node| checker.file.distinct_names(node, what))
    };
    let goals = listed(checker, "goals", "goal").into_iter().filter_map(|(name, span)| {
        let own: Vec<GoalId> = profile?.goals.iter().map(|goal| goal.id).collect();
        let names: Vec<String> = own.iter().map(|id| checker.names.goals[id.index()].clone()).collect();
        checker
            .file
            .find(name, span, "goal of the one who asks called", names.iter().map(String::as_str))
            .map(|at| own[at])
    });
    let goals = goals.collect();
    let tendencies = listed(checker, "tendencies", "action").into_iter().filter_map(|(name, span)| {
        let action = checker.action_named(name, span)?;
        if profile?.tendencies.iter().all(|tendency| tendency.action != action) && !checker.file.has_errors() {
            let message = format!("the one who asks has no tendency to `{name}`, so there is none to ease");
            checker
                .file
                .error(span, message)
                .hint(format!("add `{{action: {name}, emotion: …}}` to their `tendencies`"));
        }
        Some(action)
    });
    let tendencies = tendencies.collect();
    let refusals = fields.get("refuse").map_or(&[][..], Node::items).iter().map(|node| {
        let fields = checker.file.fields(node, "a refusal", &["when", "say"]);
        let [when, say] = ["when", "say"].map(|key| checker.file.required(&fields, key));
        (checker.conditions(when, &scope), read_speech(checker, say))
    });
    let refusals = refusals.collect();
    let reports = fields.get("report").map(|node| checker.file.fields(node, "`report`", &REPORTS));
    let negated = fields.get("negated").and_then(|node| {
        let kinds = checker.names.advice.clone();
        let name = checker.file.word(node, "a kind of advice")?;
        checker.mention(Sort::Advice, name, node.span);
        checker.file.find(name, node.span, "kind of advice", kinds.iter().map(String::as_str))
    });
    Advice {
        label: checker.label(&fields, "label", &entry.key),
        phrases: read_phrases(checker, fields.get("phrases")),
        negated: negated.map(AdviceId::new),
        is_off: is_switched_off(checker, &fields),
        when: checker.conditions(fields.get("when"), &scope),
        accept: read_speech(checker, accept),
        script: Script {
            text: read_speech(checker, fields.get("text")),
            effects: checker.effects(fields.get("do"), &Context::of_action(&scope, &[])),
            ..read_audience(checker, &fields, Some(&entry.key), Audience::Speaker)
        },
        worked: checker.conditions(fields.get("worked"), &scope),
        reports: REPORTS.map(|key| read_speech(checker, reports.as_ref().and_then(|reports| reports.get(key)))),
        goals,
        tendencies,
        refusals,
    }
}
