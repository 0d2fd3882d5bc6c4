//! `talk` and `advice`.

use unscripted_format::{Entry, Fields, Node, Sort};

use super::Checker;
use super::episodes::read_place;
use super::exprs::cost_of;
use super::felt::read_audience;
use super::lesson::is_switched_off;
use super::variants::{Context, only_self};
use crate::model::{Advice, AdviceId, AffectModel, Audience, GoalId, Profile, Scale, Script, Talk, Variants};

const REPORTS: [&str; 3] = ["worked", "failed", "untried"];

pub(super) fn declare_advice<'n>(checker: &mut Checker, top: &Fields<'n>) -> &'n [Entry] {
    let entries = checker.file.entries_at(top, "advice");
    for entry in entries {
        checker.file.check_spelling(&entry.key, entry.key_span);
        if matches!(&*entry.key, "own" | "random") {
            checker
                .file
                .error(entry.key_span, say!("advice.name-taken", name = entry.key))
                .hint("fix.use-another-name");
        }
        checker.mention(Sort::Advice, &entry.key, entry.key_span);
        checker.names.advice.insert(entry.key.to_string());
    }
    let (span, message) = match (top.get("talk"), entries.first()) {
        (None, Some(first)) => (first.key_span, "advice.no-talk"),
        (Some(talk), None) => (talk.span, "talk.no-advice"),
        (Some(talk), _) if top.get("episodes").is_none() => (talk.span, "talk.no-episodes"),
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
    let fields = checker.file.fields(node, "talk");
    let with = fields.get("with").and_then(|node| {
        let who = checker.file.word(node, "wanted.character").and_then(|name| checker.character(name, node.span))?;
        if model.profile(who).is_none() {
            let message = say!("talk.wrong-mind", name = checker.names.character(who));
            checker.file.error(node.span, message).hint("fix.give-affect-mind");
        }
        Some(who)
    });
    let profile = with.and_then(|who| model.profile(who));
    let advice: Vec<Advice> = kinds.iter().map(|entry| read_advice(checker, entry, profile)).collect();

    let [greet, ask, ask_again, leave, do_you_mean, not_understood, about_themselves] =
        ["greet", "ask", "ask_again", "leave", "do_you_mean", "not_understood", "about_themselves"]
            .map(|key| read_speech(checker, fields.get(key)));
    let synonyms = checker.file.items_at(&fields, "synonyms").iter().map(|group| {
        let words = checker.file.list(Some(group), "synonyms", fields.key("synonyms").most());
        read_phrases(checker, words)
    });
    let synonyms = synonyms.collect();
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
fn read_phrases(checker: &mut Checker, items: &[Node]) -> Vec<String> {
    for item in items {
        let named =
            item.text().unwrap_or_default().split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or(rest));
        let cast = &checker.names.characters;
        for name in named.filter(|name| !cast.contains(*name)) {
            checker.file.unknown(item.span, "noun.character", name, cast.iter().map(String::as_str));
        }
    }
    items.iter().filter_map(|item| checker.note(item)).map(|phrase| phrase.replace(['<', '>'], "")).collect()
}

fn read_advice(checker: &mut Checker, entry: &Entry, profile: Option<&Profile>) -> Advice {
    let fields = checker.file.fields_of(entry, "advice");
    let scope = only_self();
    let goals = checker.names_at(&fields, "goals", "noun.goal").into_iter().filter_map(|(name, span)| {
        checker.mention(Sort::Goal, name, span);
        let own: Vec<GoalId> = profile?.goals.iter().map(|goal| goal.id).collect();
        let names: Vec<String> = own.iter().map(|id| checker.names.goals[id.index()].clone()).collect();
        checker.file.find(name, span, "noun.askers-goal", names.iter().map(String::as_str)).map(|at| own[at])
    });
    let goals = goals.collect();
    let tendencies = checker.names_at(&fields, "tendencies", "noun.action").into_iter().filter_map(|(name, span)| {
        let action = checker.action_named(name, span)?;
        if profile?.tendencies.iter().all(|tendency| tendency.action != action) && !checker.file.has_errors() {
            let message = say!("advice.no-tendency", name = name);
            checker.file.error(span, message).hint(say!("fix.add-tendency", name = name));
        }
        Some(action)
    });
    let tendencies = tendencies.collect();
    let refusals = fields.get("refuse").map_or(&[][..], Node::items).iter().map(|node| {
        let fields = checker.file.fields(node, "refusal");
        let [when, say] = ["when", "say"].map(|key| fields.get(key));
        (checker.conditions(when, &scope), read_speech(checker, say))
    });
    let refusals = refusals.collect();
    let reports = checker.file.fields_at(&fields, "report");
    let negated = fields.get("negated").and_then(|node| {
        let kinds = checker.names.advice.clone();
        let name = checker.file.word(node, "wanted.advice")?;
        checker.mention(Sort::Advice, name, node.span);
        checker.file.find(name, node.span, "noun.advice", kinds.iter().map(String::as_str))
    });
    let phrases = checker.file.items_at(&fields, "phrases");
    Advice {
        label: checker.label(&fields, "label", &entry.key),
        phrases: read_phrases(checker, phrases),
        negated: negated.map(AdviceId::new),
        is_off: is_switched_off(checker, &fields),
        when: checker.conditions(fields.get("when"), &scope),
        accept: read_speech(checker, fields.get("accept")),
        script: Script {
            text: read_speech(checker, fields.get("text")),
            effects: checker.effects(fields.get("do"), &Context::of_action(&scope, &[])),
            ..read_audience(checker, &fields, Some(&entry.key), Audience::Speaker)
        },
        worked: checker.conditions(fields.get("worked"), &scope),
        reports: REPORTS.map(|key| read_speech(checker, reports.get(key))),
        goals,
        tendencies,
        refusals,
    }
}
