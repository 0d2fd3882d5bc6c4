//! What each action declares, before any expression is read: its name, tags, roles, picks and replies.

use super::{Checker, Fields, Sort};
use crate::arrange::Arrange;
use crate::expr::Type;
use crate::ids::{ActionId, DeedId, VariableId};
use crate::limits::{MAX_ACTIONS, MAX_ROLES, MAX_VARIABLES, MAX_WORDS};
use crate::scenario::Kind;
use crate::source::{Entry, Node, Span};

const KEYS: [&str; 23] = [
    "roles", "tags", "when", "do", "text", "say", "lines", "label", "recalled", "pick", "expects", "only", "once",
    "cooldown", "urge", "gesture", "provided", "tells", "fails", "with", "teaches", "sound", "carries",
];

/// The events that are not actions, by their names in a log, each with the key that brings it into a story.
pub(super) const OTHER_EVENTS: [(&str, &str); 14] = [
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
    /// The roles that places and objects hold.
    pub things: Vec<(VariableId, Kind)>,
    pub picks: Vec<PickSignature<'n>>,
    /// The picks, as bits, that every action that expects this one has to hand on.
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

impl Checker<'_> {
    pub(super) fn declare_actions<'n>(&mut self, top: &Fields<'n>) -> Vec<Signature<'n>> {
        // The actor and the owner of a grammar rule.
        self.names.variables.extend(["", "self"].map(|name| (name.to_owned(), Type::Character)));
        let node = self.required(top, "actions");
        let entries = self.section(node, "actions", (MAX_ACTIONS, "MAX_ACTIONS"));
        for entry in entries {
            self.check_spelling(&entry.key, entry.key_span);
            if OTHER_EVENTS.iter().any(|&(name, key)| name == &*entry.key && top.get(key).is_some()) {
                let message = format!("this story has other events that logs and patterns call `{}`", entry.key);
                self.problems.warning(entry.key_span, message).hint("give the action another name");
            }
            let word = self.declare_word(Sort::Action, &entry.key, entry.key_span);
            self.names.actions.insert(entry.key.to_string(), word);
            self.names.deeds.insert(entry.key.to_string());
        }
        let mut signatures: Vec<Signature> = entries.iter().map(|entry| self.signature(entry)).collect();
        self.watched = vec![false; self.names.deeds.len()];
        self.link_replies(&mut signatures);
        self.declare_extras(&mut signatures);
        signatures
    }

    fn signature<'n>(&mut self, entry: &'n Entry) -> Signature<'n> {
        let keys: &[&str] = if self.names.town.is_some() { &super::town::ACTION_KEYS } else { &KEYS };
        let fields = self.fields(&entry.value, &format!("the action `{}`", entry.key), keys).at(entry.key_span);
        let listed = self.required(&fields, "roles");
        let names = listed.map_or_else(Vec::new, |node| self.distinct_names(node, "role"));
        if let Some(&(_, span)) = names.get(MAX_ROLES) {
            self.over_limit(span, "roles", MAX_ROLES, "MAX_ROLES");
        }
        let declared =
            names.iter().take(MAX_ROLES).map(|&(name, span)| self.declare_variable(name, span, Type::Character));
        let roles: Vec<VariableId> = declared.flatten().collect();
        let with = self.section(fields.get("with"), "with", (MAX_ROLES - roles.len(), "MAX_ROLES, less its `roles`"));
        let things: Vec<_> = with.iter().filter_map(|entry| self.thing_role(entry, &fields)).collect();
        let picked = fields.get("pick").map_or(&[][..], |node| self.entries(node, "`pick`"));
        let picks: Vec<PickSignature> = picked.iter().filter_map(|entry| self.pick(entry)).collect();
        let tags = fields.get("tags").filter(|node| !node.items().is_empty());
        let tags = tags.map_or_else(Vec::new, |node| self.distinct_names(node, "tag"));
        let tags: Vec<String> = tags.into_iter().map(|(tag, _)| tag.to_owned()).collect();
        let deeds =
            tags.iter().cloned().chain([entry.key.to_string()]).map(|deed| self.names.deeds.insert_full(deed).0);
        let mut deeds: Vec<DeedId> = deeds.map(DeedId::new).collect();
        deeds.arrange();
        deeds.dedup();
        let expects = self.expects(&fields, names.len());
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

    fn thing_role(&mut self, entry: &Entry, action: &Fields) -> Option<(VariableId, Kind)> {
        self.check_spelling(&entry.key, entry.key_span);
        let kind = self.kind(&entry.value, &[Kind::Way, Kind::Object, Kind::Place])?;
        if action.get("pick").is_some_and(|picks| picks.get(&entry.key).is_some()) {
            self.problems.error(entry.key_span, format!("`{}` is both a role and a pick", entry.key));
            return None;
        }
        Some((self.declare_variable(&entry.key, entry.key_span, self.names.atlas.type_of(kind))?, kind))
    }

    pub(super) fn declare_variable(&mut self, name: &str, span: Span, kind: Type) -> Option<VariableId> {
        if crate::expr::KEYWORDS.contains(&name) {
            self.check_name(name, span, "role or pick");
            return None;
        }
        if self.names.characters.contains(name) {
            let hint = format!("call the role `agent`, and add `only: {name}` or a condition to say who can hold it");
            self.problems
                .error(span, format!("`{name}` is a character, so it cannot also name a role or pick"))
                .hint(hint);
            return None;
        }
        let variables = &mut self.names.variables;
        let Some(joined) = variables.get(name).map_or(Some(kind.clone()), |known| known.join(&kind)) else {
            self.problems.error(span, format!("`{name}` is a role in one place and a pick in another"));
            return None;
        };
        if variables.len() == MAX_VARIABLES + 2 && !variables.contains_key(name) {
            self.over_limit(span, "different names of roles and picks", MAX_VARIABLES, "MAX_VARIABLES");
            return None;
        }
        Some(VariableId::new(variables.insert_full(name.to_owned(), joined).0))
    }

    fn pick<'n>(&mut self, entry: &'n Entry) -> Option<PickSignature<'n>> {
        self.check_spelling(&entry.key, entry.key_span);
        let items = self.list(Some(&entry.value), "words", (MAX_WORDS, "MAX_WORDS"));
        if items.is_empty() {
            self.problems.error(entry.key_span, "a pick needs at least one word");
        }
        let mut words = Vec::new();
        for item in items {
            let fields = item.entries().map(|_| self.fields(item, "a pick's word", &["word", "when"]));
            let Some(node) = fields.as_ref().map_or(Some(item), |fields| self.required(fields, "word")) else {
                continue;
            };
            for (word, span) in self.distinct_names(node, "word") {
                words.push((
                    self.declare_word(Sort::Word, word, span),
                    fields.as_ref().and_then(|fields| fields.get("when")),
                ));
            }
        }
        let kind = Type::words(words.iter().map(|&(word, _)| word));
        let variable = self.declare_variable(&entry.key, entry.key_span, kind)?;
        (!words.is_empty()).then_some(PickSignature { variable, words })
    }

    fn expects(&mut self, fields: &Fields, roles: usize) -> Vec<ActionId> {
        let Some(node) = fields.get("expects") else { return Vec::new() };
        if roles == 1 {
            self.problems
                .error(node.span, "an action that expects a reply needs a second role, for the one who is asked");
        }
        let mut expects = Vec::new();
        for (name, span) in self.distinct_names(node, "reply") {
            self.mention(Sort::Action, name, span);
            match self.names.actions.get_index_of(name) {
                Some(id) => expects.push(ActionId::new(id)),
                None => self.problems.unknown(span, "action", name, self.names.actions.keys().map(String::as_str)),
            }
        }
        expects.arrange();
        expects
    }

    /// Marks the replies, and works out what each inherits by following the questions from those that start a chain.
    fn link_replies(&mut self, signatures: &mut [Signature]) {
        for reply in signatures.iter().flat_map(|signature| signature.expects.clone()).collect::<Vec<_>>() {
            signatures[reply.index()].is_reply = true;
        }
        let own = |signature: &Signature| signature.picks.iter().fold(0, |bits, pick| bits | pick.variable.bit());
        let mut handed: Vec<Option<u128>> =
            signatures.iter().map(|signature| (!signature.is_reply).then_some(0)).collect();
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
                let message = format!("`{}` can never happen: it is a reply, and nothing leads to it", signature.name);
                self.problems.warning(signature.fields.span, message);
            }
        }
    }
}
