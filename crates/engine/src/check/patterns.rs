//! `patterns`.

use indexmap::IndexSet;
use unscripted_format::limits::MAX_CONDITION_WORK;
use unscripted_format::{Entry, Fields, Node, Reader, Sort, Span};

use super::signatures::{OTHER_EVENTS, declare_variable};
use super::variants::Context;
use super::{Checker, mentions};
use crate::model::{
    Action, Clause, Expr, Filter, Happening, Pattern, PatternEvent, Patterns, Scale, TALE, Type, Unless,
};
use crate::sift::{Vocabulary, Word};

type Variables<'n> = IndexSet<&'n str>;

/// What the patterns' story can tell of. With none, they are for a log, which has neither state nor text.
type KnownEvents<'s> = Option<&'s Vocabulary>;

/// Comes before the grammar, whose rules may use the variables of a retelling.
pub(super) fn read_patterns(
    checker: &mut Checker,
    top: &Fields,
    actions: &[Action],
    happenings: &[Happening],
    felt_tags: &[String],
    scale: Scale,
) -> Patterns {
    if top.get("patterns").is_none() {
        return Patterns::default();
    }
    let mut story = Vocabulary::default();
    for action in actions {
        let roles = || action.variables.iter().take(action.parts()).map(|&role| checker.names.variable(role));
        story.add(&action.name, action.script.tags.iter().map(String::as_str), roles());
        // Any action may fail in a mind that has only believed it possible.
        story.add("attempt", [].into_iter(), roles());
    }
    for (name, _) in OTHER_EVENTS {
        let tags = happenings
            .iter()
            .flat_map(|happening| happening.script.tags.iter())
            .filter(|_| name == "happening")
            .chain(felt_tags);
        let speaker = ["self"].into_iter().filter(|_| !checker.names.actions.contains_key(name));
        story.add(name, tags.map(String::as_str), speaker);
    }
    each_pattern(checker, top, Some(&story), scale)
}

/// The patterns of a file that is not a whole scenario. Any other part of one is passed over.
pub(super) fn read_patterns_alone(checker: &mut Checker, root: &Node) -> Patterns {
    let top = checker.file.some_fields(root, "story", "");
    checker.file.required(&top, "patterns");
    each_pattern(checker, &top, None, Scale::default())
}

fn each_pattern(checker: &mut Checker, top: &Fields, story: KnownEvents, scale: Scale) -> Patterns {
    let entries = checker.file.entries_at(top, "patterns");
    Patterns(entries.iter().map(|entry| read_pattern(checker, entry, story, scale)).collect())
}

fn read_pattern(checker: &mut Checker, entry: &Entry, story: KnownEvents, scale: Scale) -> Pattern {
    checker.file.check_spelling(&entry.key, entry.key_span);
    checker.mention(Sort::Pattern, &entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, "pattern");
    if let Some(empty) = fields.get("events").filter(|node| node.items().is_empty()) {
        checker.file.error(empty.span, "pattern.no-events");
    }
    let events = read_entries_of_pattern(&mut checker.file, &fields, "events", "pattern_event");
    let mut variables = Variables::new();
    let mut stages = Vec::new();
    for (at, event) in events.iter().enumerate() {
        let bound = variables.len();
        let filter = read_filter(checker, event, story, &mut |name| Some(variables.insert_full(name).0));
        let caused_by =
            event.get("caused_by").and_then(|node| read_event_number(&mut checker.file, node, "caused_by", at));
        let is_quoted = checker.file.is_set(event, "quote") || event.get("text").is_none();
        stages.push(PatternEvent { filter, bound, caused_by, when: Vec::new(), text: None, is_quoted });
    }
    let unless = read_entries_of_pattern(&mut checker.file, &fields, "unless", "exception");
    let unless = unless.iter().filter_map(|fields| read_unless(checker, fields, story, &variables, &stages)).collect();
    let [within, lasting] = ["within", "lasting"].map(|key| checker.file.number_at(&fields, key));
    if let Some(node) = fields.get("lasting").filter(|_| within.is_some() && lasting > within) {
        checker.file.error(node.span, "pattern.lasts-too-long");
    }
    let mut pattern = Pattern {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        variables: variables.iter().map(|&name| name.to_owned()).collect(),
        shared: Vec::new(),
        stages,
        unless,
        is_distinct: checker.file.is_set(&fields, "distinct"),
        within,
        lasting,
        when: Vec::new(),
        interest: checker.file.setting(&fields, "interest"),
        title: None,
        closing: None,
    };
    if story.is_some() {
        read_pattern_conditions(checker, &mut pattern, &fields, &events, scale);
        let times = mentions::Variables::Besides(&Pattern::TIMES);
        checker.with_variables(times, |checker| read_retelling(checker, &mut pattern, &fields, &events));
    } else if events.iter().chain([&fields]).any(|map| map.get("when").is_some_and(|when| !when.items().is_empty())) {
        // With no state to read, they cannot be known to hold.
        pattern.when.push(Clause::new(Expr::Constant(0.0), ""));
    }
    pattern
}

fn read_entries_of_pattern<'n>(file: &mut Reader, pattern: &Fields<'n>, key: &str, map: &str) -> Vec<Fields<'n>> {
    file.items_at(pattern, key).iter().map(|item| file.fields(item, map)).collect()
}

fn read_filter<'n>(
    checker: &mut Checker,
    fields: &Fields<'n>,
    story: KnownEvents,
    variable: &mut dyn FnMut(&'n str) -> Option<usize>,
) -> Filter {
    let mut words = |key, word: Word| {
        let node = fields.get(key).filter(|node| key == "action" || !node.items().is_empty());
        let names = node.map_or_else(Vec::new, |node| checker.file.distinct_names(node, word.noun()));
        names.into_iter().map(|(name, span)| name_in_story(checker, story, word, name, span, &[])).collect()
    };
    let (actions, tags, not_tags) =
        (words("action", Word::Action), words("tags", Word::Tag), words("not_tags", Word::Tag));
    let mut filter = Filter { actions, tags, not_tags, ..Filter::default() };
    let mut roles: Vec<(String, &Node)> = Vec::new();
    for entry in checker.file.entries_at(fields, "roles") {
        roles.push((
            name_in_story(checker, story, Word::Role, &entry.key, entry.key_span, &filter.actions),
            &entry.value,
        ));
    }
    roles.extend(read_tale_filter(checker, fields, story, &mut filter.tags));
    for (role, node) in roles {
        let Some(name) = checker.file.word(node, "wanted.variable") else { continue };
        checker.file.check_spelling(name, node.span);
        if checker.names.characters.contains(name) {
            checker.mention(Sort::Character, name, node.span);
            filter.pinned.push((role.clone(), name.to_owned()));
            filter.roles.push((role, None));
        } else {
            checker.mention(Sort::Role, name, node.span);
            filter.roles.push((role, variable(name)));
        }
    }
    filter
}

/// Adds the tags that `tale` asks for, and gives its roles, each with its variable.
fn read_tale_filter<'n>(
    checker: &mut Checker,
    event: &Fields<'n>,
    story: KnownEvents,
    tags: &mut Vec<String>,
) -> Vec<(String, &'n Node)> {
    let fields = checker.file.fields_at(event, "tale");
    tags.extend(checker.file.word_at(&fields, "is_true").map(|truth| format!("{TALE}{truth}")));
    tags.extend(checker.file.word_at(&fields, "origin").map(|how| format!("{TALE}origin.{how}")));
    let action = fields.get("action").and_then(|node| Some((checker.file.word(node, "wanted.action")?, node.span)));
    let actions =
        Vec::from_iter(action.map(|(name, span)| name_in_story(checker, story, Word::Action, name, span, &[])));
    tags.extend(actions.iter().map(|action| format!("{TALE}action.{action}")));
    let roles = checker.file.entries_at(&fields, "roles").iter();
    let roles = roles
        .map(|entry| (name_in_story(checker, story, Word::Role, &entry.key, entry.key_span, &actions), &entry.value));
    let others = ["began_by", "called"].into_iter().filter_map(|key| Some((key.to_owned(), fields.get(key)?)));
    roles.chain(others).map(|(role, node)| (format!("{TALE}{role}"), node)).collect()
}

/// Warns of a name that none of the story's events can have.
fn name_in_story(
    checker: &mut Checker,
    story: KnownEvents,
    word: Word,
    name: &str,
    span: Span,
    actions: &[String],
) -> String {
    checker.mention(if word == Word::Role { Sort::Role } else { Sort::Action }, name, span);
    // An action that has an error may be missing from the story.
    let story = story.filter(|_| !checker.file.has_errors() && !checker.file.is_full());
    if let Some((lack, hint)) = story.and_then(|story| story.lack(word, name, actions)) {
        checker.file.warning(span, say!("pattern.lacking", lack = lack)).maybe_hint(hint);
    }
    name.to_owned()
}

/// The position of one of the first `count` events, which are numbered from 1.
fn read_event_number(file: &mut Reader, node: &Node, what: &str, count: usize) -> Option<usize> {
    if count == 0 {
        file.error(node.span, say!("pattern.no-earlier-event", what = what));
        return None;
    }
    file.whole_number(node, what, 1.0..=count as f64).map(|number| number as usize - 1)
}

fn read_unless<'n>(
    checker: &mut Checker,
    fields: &Fields<'n>,
    story: KnownEvents,
    variables: &Variables<'n>,
    stages: &[PatternEvent],
) -> Option<Unless> {
    let filter = read_filter(checker, fields, story, &mut |name| variables.get_index_of(name));
    for entry in fields.get("roles").and_then(Node::entries).unwrap_or_default() {
        let is_free = |name: &&str| !variables.contains(name) && !checker.names.characters.contains(*name);
        let Some(name) = entry.value.text().filter(is_free) else { continue };
        if let Some(meant) = Reader::nearest(name, variables.iter().copied()) {
            let message = say!("pattern.free-variable", name = name);
            checker.file.warning(entry.value.span, message).hint(say!("fix.did-you-mean", nearest = meant));
        }
    }
    let node = fields.get("between")?;
    let [from, to] = node.items() else {
        checker.file.error(node.span, "pattern.bad-between").hint("fix.write-between");
        return None;
    };
    let [from, to] = [from, to].map(|end| read_event_number(&mut checker.file, end, "between", stages.len()));
    let (from, to) = from.zip(to)?;
    if from >= to {
        checker.file.error(node.span, "pattern.between-backwards");
    }
    let binder = |(_, variable)| stages.iter().rposition(|stage| stage.bound <= variable).unwrap_or(0);
    let due = filter.variables().map(binder).fold(to, usize::max);
    Some(Unless { filter, between: [from, to], due })
}

fn read_pattern_conditions(
    checker: &mut Checker,
    pattern: &mut Pattern,
    fields: &Fields,
    events: &[Fields],
    scale: Scale,
) {
    let scope: Vec<(String, Type)> = pattern.variables.iter().map(|name| (name.clone(), Type::Character)).collect();
    pattern.when = checker.conditions(fields.get("when"), &scope);
    for (stage, event) in pattern.stages.iter_mut().zip(events) {
        stage.when = checker.conditions(event.get("when"), &scope);
        let mut stranger = None;
        for clause in &stage.when {
            clause.expr.visit(&mut |part| match *part {
                Expr::Variable(read) if stage.filter.variables().all(|(_, own)| own != read) => stranger = Some(read),
                _ => {}
            });
        }
        if let Some((node, read)) = event.get("when").zip(stranger) {
            let message = say!("pattern.no-role", variable = pattern.variables[read]);
            checker.file.error(node.span, message).hint("fix.move-condition");
        }
    }
    let clauses = pattern.stages.iter().flat_map(|stage| &stage.when).chain(&pattern.when);
    if clauses.map(|clause| clause.expr.cost(scale)).sum::<u64>() > MAX_CONDITION_WORK {
        checker.file.error(fields.span, say!("limit.pattern-work", limit = MAX_CONDITION_WORK));
    }
}

fn read_retelling(checker: &mut Checker, pattern: &mut Pattern, fields: &Fields, events: &[Fields]) {
    let texts = events.iter().map(|event| event.get("text")).chain(["title", "closing"].map(|key| fields.get(key)));
    if texts.clone().all(|text| text.is_none()) {
        return;
    }
    let people = pattern.variables.iter().map(|name| (name.clone(), Type::Character));
    let scope: Vec<(String, Type)> = people.chain(Pattern::TIMES.map(|name| (name.to_owned(), Type::Number))).collect();
    let shared = scope.iter().map(|(name, kind)| declare_variable(checker, name, fields.span, kind.clone()));
    let Some(shared) = shared.collect::<Option<Vec<_>>>() else { return };
    let context = Context::of_action(&scope, &shared);
    let mut texts: Vec<_> = texts.map(|text| text.map(|node| checker.variants(node, &context))).collect();
    (pattern.closing, pattern.title) = (texts.pop().flatten(), texts.pop().flatten());
    pattern.stages.iter_mut().zip(texts).for_each(|(stage, text)| stage.text = text);
    pattern.shared = shared;
}
