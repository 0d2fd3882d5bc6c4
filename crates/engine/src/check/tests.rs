//! `tests`, and a condition that is asked about from outside the file.

use serde::Deserialize;
use unscripted_format::limits::MAX_TEST_SEEDS;
use unscripted_format::{Entry, Fields, Input, Node, NodeKind, Sort, Span, Spelling};
use unscripted_reports::asking::{Aim, Demand, Target, Test};

use super::Checker;
use crate::model::{Clause, Type};

/// The condition that is the whole of one of the checker's sources.
pub(super) fn read_until(checker: &mut Checker, source: usize) -> Option<Clause> {
    let text = checker.file.source_text(source);
    let span = Span { source, start: 0, end: text.len() };
    checker.clause(&Node { span, kind: NodeKind::Scalar { text: text.into(), plain: true } }, &[], &Type::Flag)
}

/// The story's endings and patterns are those of `top`.
pub(super) fn read_tests(checker: &mut Checker, top: &Fields) -> Vec<Test> {
    // A test's condition is compiled again when it is run, so an ordinary run need remember nothing for it.
    let watched = checker.watched.clone();
    let entries = checker.file.entries_at(top, "tests");
    let tests = entries.iter().filter_map(|entry| read_test(checker, entry, top)).collect();
    checker.watched = watched;
    tests
}

fn read_test(checker: &mut Checker, entry: &Entry, top: &Fields) -> Option<Test> {
    checker.mention(Sort::Test, &entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, "test");
    let seeds = fields.get("seeds").map_or(Some([0, 99]), |node| read_seeds(checker, node));
    let steps = checker.file.number_at(&fields, "steps").map(|steps| steps as u32);
    let settings = read_settings(checker, &fields);
    let inputs = checker.file.items_at(&fields, "inputs").iter().filter_map(|node| read_input(checker, node));
    let mut inputs: Vec<Input> = inputs.collect();
    inputs.sort_by_cached_key(Input::step);
    let (key, node) = one_of(checker, &fields, &["always", "never", "sometimes", "share"])?;
    let outcome = checker.file.fields(node, if key == "share" { "share" } else { "outcome" });
    let demand = match key {
        "always" => Demand::Always,
        "never" => Demand::Never,
        "sometimes" => Demand::Sometimes,
        _ => read_share(checker, &outcome),
    };
    let target = Some(read_target(checker, &outcome, top)?);
    Some(Test { name: entry.key.to_string(), seeds: seeds?, demand, aim: Aim { target, steps, settings }, inputs })
}

fn one_of<'n>(checker: &mut Checker, fields: &Fields<'n>, keys: &[&'static str]) -> Option<(&'static str, &'n Node)> {
    let mut given = keys.iter().filter_map(|&key| Some((key, fields.get(key)?)));
    let only = given.next().filter(|_| given.next().is_none());
    if only.is_none() {
        checker.file.error(fields.span, say!("test.not-one-of", keys = keys.to_vec()));
    }
    only
}

fn read_seeds(checker: &mut Checker, node: &Node) -> Option<[u64; 2]> {
    let text = node.text().unwrap_or_default();
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match [first, last].map(|seed| seed.trim().parse::<u64>()) {
        [Ok(first), Ok(last)] if first <= last && last - first < MAX_TEST_SEEDS => return Some([first, last]),
        [Ok(first), Ok(last)] if first <= last => {
            checker.file.over_limit(node.span, "noun.seeds", MAX_TEST_SEEDS as usize, "MAX_TEST_SEEDS")
        }
        _ => _ = checker.file.error(node.span, say!("test.not-seeds", found = node.describe())),
    }
    None
}

fn read_share(checker: &mut Checker, fields: &Fields) -> Demand {
    let [least, most] = ["at_least", "at_most"].map(|key| checker.file.number_at(fields, key));
    if fields.get("at_least").or(fields.get("at_most")).is_none() {
        checker.file.error(fields.span, "test.no-bound");
    } else if most.is_some() && least > most {
        checker.file.error(fields.span, "test.crossed-bounds");
    }
    Demand::Share(least, most)
}

fn read_target(checker: &mut Checker, fields: &Fields, top: &Fields) -> Option<Target> {
    let (key, node) = one_of(checker, fields, &["ending", "pattern", "until"])?;
    // A setting may have taken away what a test names. That is found when the test is run, and stops no other run.
    let is_checked = !checker.has_settings;
    if key == "until" {
        let text = if is_checked { &checker.clause(node, &[], &Type::Flag)?.text } else { node.text()? };
        return Some(Target::Until(text.to_owned()));
    }
    let name = checker.file.word(node, "wanted.name")?;
    let (sort, section, noun, target): (_, _, _, fn(String) -> Target) = match key {
        "ending" => (Sort::Ending, "endings", "noun.ending", Target::Ending),
        _ => (Sort::Pattern, "patterns", "noun.pattern", Target::Pattern),
    };
    checker.mention(sort, name, node.span);
    let known = top.get(section).and_then(Node::entries).unwrap_or_default().iter().map(|entry| &*entry.key);
    if is_checked {
        checker.file.find(name, node.span, noun, known)?;
    }
    Some(target(name.to_owned()))
}

/// Each as `--set` takes it. They are tried when the test is run.
fn read_settings(checker: &mut Checker, fields: &Fields) -> Vec<String> {
    let mut settings = Vec::new();
    for Entry { key, key_span, value } in checker.file.entries_at(fields, "set") {
        mention_path(checker, key, *key_span);
        settings.push(format!("{key}={}", value.plain_text().map_or_else(|| value.to_json().to_string(), Into::into)));
    }
    let policy = fields.get("player").and_then(|node| match node.entries() {
        Some(_) => checker.file.fields(node, "player").get("policy"),
        None => Some(node),
    });
    if let Some((node, policy)) = policy.and_then(|node| Some((node, checker.file.word(node, "wanted.word")?))) {
        [Sort::Advice, Sort::Policy].into_iter().for_each(|sort| checker.mention(sort, policy, node.span));
        settings.push(format!("player.policy={policy}"));
    }
    settings
}

/// Lets a rename reach the names in a path such as `Theo.Temper`.
fn mention_path(checker: &mut Checker, path: &str, span: Span) {
    let mut start = 0;
    for name in path.split('.') {
        let of_state = [Sort::Character, Sort::Attribute, Sort::Relation, Sort::Global, Sort::Theme];
        for sort in of_state.into_iter().chain([Sort::Action, Sort::Ending]) {
            checker.mentions.note(sort, name, start..start + name.len(), Spelling::Bare);
        }
        start += name.len() + 1;
    }
    checker.mentions.settle(span);
}

/// Whether it fits the story is found when the test is run.
fn read_input(checker: &mut Checker, node: &Node) -> Option<Input> {
    let (fields, had_errors) = (checker.file.fields(node, "input"), checker.file.has_errors());
    mention_deed(checker, &fields);
    fields.get("advice").into_iter().for_each(|kind| mention_word(checker, Sort::Advice, kind));
    let paths = ["set", "control"].into_iter().filter_map(|key| fields.get(key)?.entries()).flatten();
    paths.for_each(|entry| mention_path(checker, &entry.key, entry.key_span));
    let read = Input::deserialize(node.to_json());
    if let (Err(error), false) = (&read, had_errors) {
        checker.file.error(node.span, say!("input.malformed", said = error.to_string()));
    }
    read.ok()
}

/// The action and the holders of an input, or of a claim in one.
fn mention_deed(checker: &mut Checker, fields: &Fields) {
    fields.get("action").into_iter().for_each(|action| mention_word(checker, Sort::Action, action));
    for Entry { key, key_span, value } in fields.get("roles").and_then(Node::entries).unwrap_or_default() {
        checker.mention(Sort::Role, key, *key_span);
        [Sort::Character, Sort::Word].into_iter().for_each(|sort| mention_word(checker, sort, value));
        if value.entries().is_some() {
            let claim = checker.file.fields(value, "claim");
            mention_deed(checker, &claim);
        }
    }
}

fn mention_word(checker: &mut Checker, sort: Sort, node: &Node) {
    checker.mention(sort, node.text().unwrap_or_default(), node.span);
}
