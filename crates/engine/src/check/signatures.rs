//! What each action declares, before any expression is read: its name, tags, roles, picks and replies.

use unscripted_format::limits::{MAX_ROLES, MAX_VARIABLES};
use unscripted_format::{Entry, Fields, Node, Reader, Sort, Span};

use super::Checker;
use super::expr::KEYWORDS;
use super::things::read_kind;
use super::timing::declare_extras;
use crate::model::{ActionId, DeedId, Kind, Type, VariableId};

/// The events that are not actions, by their names in a log, each with the key that brings it into a story.
pub(super) const OTHER_EVENTS: [(&str, &str); 16] = [
    ("visit", "visits"),
    ("visit_end", "visits"),
    ("opening", "opening"),
    ("ending", "endings"),
    ("attempt", "affect"),
    ("episode", "episodes"),
    ("cue", "episodes"),
    ("episode_end", "episodes"),
    ("happening", "happenings"),
    ("talk", "talk"),
    ("advice", "talk"),
    ("sound", "places"),
    ("plot_point", "plot"),
    ("direction", "directions"),
    ("trigger", "triggers"),
    ("line", "plot"),
];

pub(super) struct Signature<'n> {
    pub name: &'n str,
    pub fields: Fields<'n>,
    pub roles: Vec<VariableId>,
    /// The roles that places, objects and claims hold.
    pub things: Vec<(VariableId, Kind)>,
    pub picks: Vec<PickSignature<'n>>,
    /// The picks and claims, as bits, that every action that expects this one has to hand on.
    pub inherited: u128,
    pub tags: Vec<String>,
    pub deeds: Vec<DeedId>,
    pub expects: Vec<ActionId>,
    pub is_reply: bool,
    /// Whether a role or pick has a problem, so that the expressions are not worth reading.
    pub is_broken: bool,
}

pub(super) struct PickSignature<'n> {
    pub variable: VariableId,
    /// Each word, with its conditions.
    pub words: Vec<(usize, Option<&'n Node>)>,
}

pub(super) fn declare_actions<'n>(checker: &mut Checker, top: &Fields<'n>) -> Vec<Signature<'n>> {
    // The actor and the owner of a grammar rule.
    checker.names.variables.extend(["", "self"].map(|name| (name.to_owned(), Type::Character)));
    let entries = checker.file.entries_at(top, "actions");
    for entry in entries {
        checker.file.check_spelling(&entry.key, entry.key_span);
        if OTHER_EVENTS.iter().any(|&(name, key)| name == &*entry.key && top.get(key).is_some()) {
            let message = say!("action.name-of-event", name = entry.key);
            checker.file.warning(entry.key_span, message).hint("fix.rename-action");
        }
        let word = checker.declare_word(Sort::Action, &entry.key, entry.key_span);
        checker.names.actions.insert(entry.key.to_string(), word);
        checker.names.deeds.insert(entry.key.to_string());
    }
    let mut signatures: Vec<Signature> = entries.iter().map(|entry| read_signature(checker, entry)).collect();
    checker.watched = vec![false; checker.names.deeds.len()];
    link_replies(&mut checker.file, &mut signatures);
    declare_extras(checker, &mut signatures);
    signatures
}

fn read_signature<'n>(checker: &mut Checker, entry: &'n Entry) -> Signature<'n> {
    let fields = checker.file.fields_of(entry, "action");
    let listed = fields.get("roles");
    let names = listed.map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.role"));
    if let Some(&(_, span)) = names.get(MAX_ROLES) {
        checker.file.over_limit(span, "noun.roles", MAX_ROLES, "MAX_ROLES");
    }
    let declared = names.iter().take(MAX_ROLES).map(|&(name, span)| declare_role(checker, name, span, Type::Character));
    let roles: Vec<VariableId> = declared.flatten().collect();
    let with =
        checker.file.section(fields.get("with"), "with", (MAX_ROLES - roles.len(), "MAX_ROLES, less its `roles`"));
    let things: Vec<_> = with.iter().filter_map(|entry| read_thing_role(checker, entry, &fields)).collect();
    if let Some(node) =
        fields.get("with").filter(|_| things.iter().filter(|thing| matches!(thing.1, Kind::Tale(_))).count() > 1)
    {
        checker.file.error(node.span, "news.two-tales");
    }
    let picked = checker.file.entries_at(&fields, "pick");
    let picks: Vec<PickSignature> = picked.iter().filter_map(|entry| read_pick(checker, entry, &fields)).collect();
    let tags = checker.tags(&fields);
    let deeds = tags.iter().cloned().chain([entry.key.to_string()]).map(|deed| checker.names.deeds.insert_full(deed).0);
    let mut deeds: Vec<DeedId> = deeds.map(DeedId::new).collect();
    deeds.sort_unstable();
    deeds.dedup();
    let expects = read_expects(checker, &fields, names.len());
    let is_broken = roles.is_empty()
        || listed.is_some_and(|node| node.items().len() > roles.len())
        || things.len() < with.len()
        || picks.len() < picked.len();
    Signature {
        name: &entry.key,
        fields,
        roles,
        things,
        picks,
        inherited: 0,
        tags,
        deeds,
        expects,
        is_reply: false,
        is_broken,
    }
}

fn read_thing_role(checker: &mut Checker, entry: &Entry, action: &Fields) -> Option<(VariableId, Kind)> {
    checker.file.check_spelling(&entry.key, entry.key_span);
    let kind = read_kind(checker, &entry.value, action.key("with"))?;
    if action.get("pick").is_some_and(|picks| picks.get(&entry.key).is_some()) {
        checker.file.error(entry.key_span, say!("pick.is-a-role", name = entry.key));
        return None;
    }
    Some((declare_role(checker, &entry.key, entry.key_span, checker.names.things.type_of(kind))?, kind))
}

/// A variable whose name is written at `span`.
pub(super) fn declare_role(checker: &mut Checker, name: &str, span: Span, kind: Type) -> Option<VariableId> {
    checker.mention(Sort::Role, name, span);
    declare_variable(checker, name, span, kind)
}

pub(super) fn declare_variable(checker: &mut Checker, name: &str, span: Span, kind: Type) -> Option<VariableId> {
    if KEYWORDS.contains(&name) {
        checker.check_name(name, span, "noun.role-or-pick");
        return None;
    }
    if checker.names.characters.contains(name) {
        let hint = say!("fix.use-only", name = name);
        checker.file.error(span, say!("role.is-a-character", name = name)).hint(hint);
        return None;
    }
    let variables = &mut checker.names.variables;
    let Some(joined) = variables.get(name).map_or(Some(kind.clone()), |known| known.join(&kind)) else {
        checker.file.error(span, say!("role.is-a-pick", name = name));
        return None;
    };
    if variables.len() == MAX_VARIABLES + 2 && !variables.contains_key(name) {
        checker.file.over_limit(span, "noun.variables", MAX_VARIABLES, "MAX_VARIABLES");
        return None;
    }
    Some(VariableId::new(variables.insert_full(name.to_owned(), joined).0))
}

fn read_pick<'n>(checker: &mut Checker, entry: &'n Entry, action: &Fields) -> Option<PickSignature<'n>> {
    checker.file.check_spelling(&entry.key, entry.key_span);
    let items = checker.file.list(Some(&entry.value), &entry.key, action.key("pick").most());
    if items.is_empty() {
        checker.file.error(entry.key_span, "pick.empty");
    }
    let mut words = Vec::new();
    for item in items {
        let fields = item.entries().map(|_| checker.file.fields(item, "picked_word"));
        let Some(node) = fields.as_ref().map_or(Some(item), |fields| fields.get("word")) else {
            continue;
        };
        for (word, span) in checker.file.distinct_names(node, "noun.word") {
            words.push((
                checker.declare_word(Sort::Word, word, span),
                fields.as_ref().and_then(|fields| fields.get("when")),
            ));
        }
    }
    let kind = Type::words(words.iter().map(|&(word, _)| word));
    let variable = declare_role(checker, &entry.key, entry.key_span, kind)?;
    (!words.is_empty()).then_some(PickSignature { variable, words })
}

fn read_expects(checker: &mut Checker, fields: &Fields, roles: usize) -> Vec<ActionId> {
    let Some(node) = fields.get("expects") else { return Vec::new() };
    if roles == 1 {
        checker.file.error(node.span, "reply.no-addressee");
    }
    let mut expects = Vec::new();
    for (name, span) in checker.file.distinct_names(node, "noun.reply") {
        checker.mention(Sort::Action, name, span);
        match checker.names.actions.get_index_of(name) {
            Some(id) => expects.push(ActionId::new(id)),
            None => checker.file.unknown(span, "noun.action", name, checker.names.actions.keys().map(String::as_str)),
        }
    }
    expects.sort_unstable();
    expects
}

/// Marks the replies, and works out what each inherits by following the questions from those that start a chain.
fn link_replies(file: &mut Reader, signatures: &mut [Signature]) {
    for reply in signatures.iter().flat_map(|signature| signature.expects.clone()).collect::<Vec<_>>() {
        signatures[reply.index()].is_reply = true;
    }
    let own = |signature: &Signature| {
        let tales = signature.things.iter().filter(|thing| matches!(thing.1, Kind::Tale(_))).map(|thing| thing.0);
        signature.picks.iter().map(|pick| pick.variable).chain(tales).fold(0, |bits, variable| bits | variable.bit())
    };
    let mut handed: Vec<Option<u128>> = signatures.iter().map(|signature| (!signature.is_reply).then_some(0)).collect();
    let mut pending: Vec<usize> = (0..signatures.len()).filter(|&id| handed[id].is_some()).collect();
    while let Some(asker) = pending.pop() {
        let offered = handed[asker].unwrap_or(0) | own(&signatures[asker]);
        for reply in &signatures[asker].expects {
            let common = Some(handed[reply.index()].unwrap_or(u128::MAX) & offered);
            if std::mem::replace(&mut handed[reply.index()], common) != common {
                pending.push(reply.index());
            }
        }
    }
    for (signature, handed) in signatures.iter_mut().zip(handed) {
        signature.inherited = handed.unwrap_or(0) & !own(signature);
        if handed.is_none() {
            let message = say!("reply.unasked", action = signature.name);
            file.warning(signature.fields.span, message);
        }
    }
}
