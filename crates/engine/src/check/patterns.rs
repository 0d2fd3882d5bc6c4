//! `patterns`.

use indexmap::IndexSet;

use super::decks::Context;
use super::signatures::OTHER_EVENTS;
use super::{Checker, Fields, Sort};
use crate::expr::{Clause, Expr, Scale, Type};
use crate::limits::{MAX_CONDITION_WORK, MAX_NUMBER, MAX_PATTERN_EVENTS, MAX_PATTERNS, MAX_ROLES};
use crate::scenario::{Action, Incident};
use crate::sift::{Filter, Pattern, Patterns, Stage, Unless, Vocabulary, Word};
use crate::source::{Entry, Node, Problems, Span};

const KEYS: [&str; 10] =
    ["events", "unless", "distinct", "within", "lasting", "when", "interest", "label", "title", "closing"];
const EVENT_KEYS: [&str; 8] = ["action", "tags", "not_tags", "roles", "caused_by", "when", "text", "quote"];
const UNLESS_KEYS: [&str; 5] = ["between", "action", "tags", "not_tags", "roles"];

type Variables<'n> = IndexSet<&'n str>;

/// What the patterns' story can tell of. With none, they are for a log, which has neither state nor text.
type Story<'s> = Option<&'s Vocabulary>;

impl Checker<'_> {
    /// Comes before the grammar, whose rules may use the variables of a retelling.
    pub(super) fn patterns(
        &mut self,
        top: &Fields,
        actions: &[Action],
        incidents: &[Incident],
        scale: Scale,
    ) -> Patterns {
        let Some(node) = top.get("patterns") else { return Patterns::default() };
        let mut story = Vocabulary::default();
        for action in actions {
            let roles = || action.variables.iter().take(action.parts()).map(|&role| self.names.variable(role));
            story.add(&action.name, action.tags.iter().map(String::as_str), roles());
            // Any action may fail in a mind that has only believed it possible.
            story.add("attempt", [].into_iter(), roles());
        }
        for (name, _) in OTHER_EVENTS {
            let tags = incidents.iter().flat_map(|incident| &incident.tags).filter(|_| name == "happening");
            let speaker = ["self"].into_iter().filter(|_| !self.names.actions.contains_key(name));
            story.add(name, tags.map(String::as_str), speaker);
        }
        self.each_pattern(Some(node), Some(&story), scale)
    }

    /// The patterns of a file that is not a whole scenario. Any other part of one is passed over.
    pub(super) fn patterns_alone(&mut self, root: &Node) -> Patterns {
        let top =
            self.fields(root, "a file of patterns", &[&super::KEYS[..], &super::town::KEYS, &["patterns"]].concat());
        let node = self.required(&top, "patterns");
        self.each_pattern(node, None, Scale::default())
    }

    fn each_pattern(&mut self, node: Option<&Node>, story: Story, scale: Scale) -> Patterns {
        let entries = self.section(node, "patterns", (MAX_PATTERNS, "MAX_PATTERNS"));
        Patterns(entries.iter().map(|entry| self.pattern(entry, story, scale)).collect())
    }

    fn pattern(&mut self, entry: &Entry, story: Story, scale: Scale) -> Pattern {
        self.check_spelling(&entry.key, entry.key_span);
        self.mention(Sort::Pattern, &entry.key, entry.key_span);
        let fields = self.fields(&entry.value, &format!("the pattern `{}`", entry.key), &KEYS).at(entry.key_span);
        let listed = self.required(&fields, "events");
        if let Some(empty) = listed.filter(|node| node.items().is_empty()) {
            self.problems.error(empty.span, "a pattern needs at least one event");
        }
        let events = self.entries_of_pattern(listed, "an event of a pattern", &EVENT_KEYS);
        let mut variables = Variables::new();
        let mut stages = Vec::new();
        for (at, event) in events.iter().enumerate() {
            let bound = variables.len();
            let filter = self.filter(event, story, &mut |name| Some(variables.insert_full(name).0));
            let caused_by = event.get("caused_by").and_then(|node| self.event_number(node, "caused_by", at));
            let is_quoted = self.is_set(event, "quote") || event.get("text").is_none();
            stages.push(Stage { filter, bound, caused_by, when: Vec::new(), text: None, is_quoted });
        }
        let unless = self.entries_of_pattern(fields.get("unless"), "an entry of `unless`", &UNLESS_KEYS);
        let unless = unless.iter().filter_map(|fields| self.unless(fields, story, &variables, &stages)).collect();
        let mut number = |key, low| fields.get(key).and_then(|node| self.number(node, key, low..=MAX_NUMBER));
        let (within, lasting, interest) = (number("within", 0.0), number("lasting", 0.0), number("interest", 0.0));
        if let Some(node) = fields.get("lasting").filter(|_| within.is_some() && lasting > within) {
            self.problems.error(node.span, "`lasting` is more than `within`, so nothing could match");
        }
        let mut pattern = Pattern {
            name: entry.key.to_string(),
            label: self.label(&fields, "label", &entry.key),
            variables: variables.iter().map(|&name| name.to_owned()).collect(),
            shared: Vec::new(),
            stages,
            unless,
            is_distinct: fields.get("distinct").and_then(|node| self.flag(node)).unwrap_or(true),
            within,
            lasting,
            when: Vec::new(),
            interest: interest.unwrap_or(1.0),
            title: None,
            closing: None,
        };
        if story.is_some() {
            self.pattern_conditions(&mut pattern, &fields, &events, scale);
            self.retelling(&mut pattern, &fields, &events);
        } else if events.iter().chain([&fields]).any(|map| map.get("when").is_some_and(|when| !when.items().is_empty()))
        {
            // With no state to read, they cannot be known to hold.
            pattern.when.push(Clause::new(Expr::Constant(0.0), ""));
        }
        pattern
    }

    fn entries_of_pattern<'n>(&mut self, node: Option<&'n Node>, what: &str, keys: &[&'static str]) -> Vec<Fields<'n>> {
        let items = self.list(node, "entries", (MAX_PATTERN_EVENTS, "MAX_PATTERN_EVENTS"));
        items.iter().map(|item| self.fields(item, what, keys)).collect()
    }

    fn filter<'n>(
        &mut self,
        fields: &Fields<'n>,
        story: Story,
        variable: &mut dyn FnMut(&'n str) -> Option<usize>,
    ) -> Filter {
        let mut words = |key, word: Word| {
            let node = fields.get(key).filter(|node| key == "action" || !node.items().is_empty());
            let names = node.map_or_else(Vec::new, |node| self.distinct_names(node, word.name()));
            names.into_iter().map(|(name, span)| self.in_story(story, word, name, span, &[])).collect()
        };
        let (actions, tags, not_tags) =
            (words("action", Word::Action), words("tags", Word::Tag), words("not_tags", Word::Tag));
        let mut filter = Filter { actions, tags, not_tags, ..Filter::default() };
        for entry in self.section(fields.get("roles"), "roles", (MAX_ROLES, "MAX_ROLES")) {
            let Some(name) = self.word(&entry.value, "the name of a variable") else { continue };
            self.check_spelling(name, entry.value.span);
            let role = self.in_story(story, Word::Role, &entry.key, entry.key_span, &filter.actions);
            if self.names.characters.contains(name) {
                self.mention(Sort::Character, name, entry.value.span);
                filter.pinned.push((role.clone(), name.to_owned()));
                filter.roles.push((role, None));
            } else {
                filter.roles.push((role, variable(name)));
            }
        }
        filter
    }

    /// Warns of a name that none of the story's events can have.
    fn in_story(&mut self, story: Story, word: Word, name: &str, span: Span, actions: &[String]) -> String {
        if word == Word::Action {
            self.mention(Sort::Action, name, span);
        }
        // An action that has an error may be missing from the story.
        let story = story.filter(|_| !self.problems.has_errors() && !self.problems.is_full());
        if let Some((lack, hint)) = story.and_then(|story| story.lack(word, name, actions)) {
            self.problems.warning(span, format!("this story has {lack}")).maybe_hint(hint);
        }
        name.to_owned()
    }

    /// The position of one of the first `count` events, which are numbered from 1.
    fn event_number(&mut self, node: &Node, what: &str, count: usize) -> Option<usize> {
        if count == 0 {
            self.problems.error(node.span, format!("`{what}` needs an earlier event, and there is none"));
            return None;
        }
        self.whole_number(node, what, 1.0..=count as f64).map(|number| number as usize - 1)
    }

    fn unless<'n>(
        &mut self,
        fields: &Fields<'n>,
        story: Story,
        variables: &Variables<'n>,
        stages: &[Stage],
    ) -> Option<Unless> {
        let filter = self.filter(fields, story, &mut |name| variables.get_index_of(name));
        for entry in fields.get("roles").and_then(Node::entries).unwrap_or_default() {
            let is_free = |name: &&str| !variables.contains(name) && !self.names.characters.contains(*name);
            let Some(name) = entry.value.text().filter(is_free) else { continue };
            if let Some(meant) = Problems::nearest(name, variables.iter().copied()) {
                let message = format!("no event has the variable `{name}`, so it stands for anyone at all");
                self.problems.warning(entry.value.span, message).hint(format!("did you mean `{meant}`?"));
            }
        }
        let node = self.required(fields, "between")?;
        let [from, to] = node.items() else {
            self.problems.error(node.span, "`between` is the numbers of two events").hint("write it like `[1, 2]`");
            return None;
        };
        let [from, to] = [from, to].map(|end| self.event_number(end, "between", stages.len()));
        let (from, to) = from.zip(to)?;
        if from >= to {
            self.problems.error(node.span, "`between` needs an earlier event and then a later one");
        }
        let binder = |(_, variable)| stages.iter().rposition(|stage| stage.bound <= variable).unwrap_or(0);
        let due = filter.variables().map(binder).fold(to, usize::max);
        Some(Unless { filter, between: [from, to], due })
    }

    fn pattern_conditions(&mut self, pattern: &mut Pattern, fields: &Fields, events: &[Fields], scale: Scale) {
        let scope: Vec<(String, Type)> = pattern.variables.iter().map(|name| (name.clone(), Type::Character)).collect();
        pattern.when = self.conditions(fields.get("when"), &scope);
        for (stage, event) in pattern.stages.iter_mut().zip(events) {
            stage.when = self.conditions(event.get("when"), &scope);
            let mut stranger = None;
            for clause in &stage.when {
                clause.expr.visit(&mut |part| match *part {
                    Expr::Variable(read) if stage.filter.variables().all(|(_, own)| own != read) => {
                        stranger = Some(read)
                    }
                    _ => {}
                });
            }
            if let Some((node, read)) = event.get("when").zip(stranger) {
                let message = format!("`{}` has no role in this event", pattern.variables[read]);
                self.problems.error(node.span, message).hint("move the condition to the pattern's own `when`");
            }
        }
        let clauses = pattern.stages.iter().flat_map(|stage| &stage.when).chain(&pattern.when);
        if clauses.map(|clause| clause.expr.cost(scale)).sum::<u64>() > MAX_CONDITION_WORK {
            self.problems.error(
                fields.span,
                format!("its conditions take more than {MAX_CONDITION_WORK} units of work (MAX_CONDITION_WORK)"),
            );
        }
    }

    fn retelling(&mut self, pattern: &mut Pattern, fields: &Fields, events: &[Fields]) {
        let texts = events.iter().map(|event| event.get("text")).chain(["title", "closing"].map(|key| fields.get(key)));
        if texts.clone().all(|text| text.is_none()) {
            return;
        }
        let people = pattern.variables.iter().map(|name| (name.clone(), Type::Character));
        let scope: Vec<(String, Type)> =
            people.chain(Pattern::TIMES.map(|name| (name.to_owned(), Type::Number))).collect();
        let shared = scope.iter().map(|(name, kind)| self.declare_variable(name, fields.span, kind.clone()));
        let Some(shared) = shared.collect::<Option<Vec<_>>>() else { return };
        let context = Context::of_action(&scope, &shared);
        let mut decks: Vec<_> = texts.map(|text| text.map(|node| self.deck(node, &context))).collect();
        (pattern.closing, pattern.title) = (decks.pop().flatten(), decks.pop().flatten());
        pattern.stages.iter_mut().zip(decks).for_each(|(stage, text)| stage.text = text);
        pattern.shared = shared;
    }
}
