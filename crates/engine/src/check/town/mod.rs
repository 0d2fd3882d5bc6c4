//! What a scenario with `turns: calendar` adds.

mod archetypes;
mod behaviours;
mod cast;
mod life;
mod occasions;
mod settings;
mod ties;

pub(super) use behaviours::Behaviours;
pub(super) use life::ACTION_KEYS;
pub(super) use occasions::STAND_IN;

use super::signatures::Signature;
use super::{Checker, Fields, Sort};
use crate::expr::{Clause, Expr, Query, Scale, Type};
use crate::ids::{AttributeId, KindId, NOBODY, Value};
use crate::limits::{MAX_CONDITION_WORK, MAX_KINDS, MAX_NUMBER};
use crate::scenario::{Action, Character, Charter, Domain, Field, Lexicon, Slot};
use crate::source::{Entry, Node};
use crate::text::{Deck, Language};

/// The top-level keys that only a town has.
pub(super) const KEYS: [&str; 8] =
    ["calendar", "town", "archetypes", "occupations", "activities", "curves", "behaviours", "scenes"];
/// Those that it shares with other scenarios.
const SHARED: [&str; 15] = [
    "format",
    "title",
    "about",
    "language",
    "turns",
    "attributes",
    "relations",
    "world",
    "characters",
    "actions",
    "grammar",
    "opening",
    "endings",
    "measures",
    "patterns",
];
const LIMIT: (usize, &str) = (MAX_KINDS, "MAX_KINDS");

/// What has been declared, and waits to be read.
pub(super) struct Draft<'n> {
    settings: Option<Fields<'n>>,
    values: Vec<AttributeId>,
    kinds: Vec<archetypes::Sketch<'n>>,
    occupations: &'n [Entry],
    curves: &'n [Entry],
}

impl Checker<'_> {
    /// Comes straight after `present`, so that the built-in attributes get their ids.
    pub(super) fn declare_town<'n>(&mut self, top: &Fields<'n>, root: &Node) -> Option<Draft<'n>> {
        let is_town = top.get("turns").and_then(Node::text) == Some("calendar");
        for entry in root.entries().unwrap_or_default().iter().filter(|entry| top.get(&entry.key).is_some()) {
            let (key, is_own) = (&*entry.key, KEYS.contains(&&*entry.key));
            if is_town && !is_own && !SHARED.contains(&key) {
                self.problems.error(entry.key_span, format!("a town has no `{key}`"));
            } else if !is_town && is_own {
                self.problems.error(entry.key_span, format!("only a town has `{key}`")).hint("add `turns: calendar`");
            }
        }
        if !is_town {
            return None;
        }
        let listed = self.required(top, "archetypes");
        let archetypes = self.section(listed, "archetypes", LIMIT);
        let [occupations, curves] = ["occupations", "curves"].map(|key| self.section(top.get(key), key, LIMIT));
        let mut words = |entries: &[Entry]| {
            let declared = entries.iter().map(|entry| {
                self.check_spelling(&entry.key, entry.key_span);
                (entry.key.to_string(), self.declare_word(Sort::Word, &entry.key, entry.key_span))
            });
            declared.collect()
        };
        let mut lexicon = Lexicon { kinds: words(archetypes), occupations: words(occupations), ..Lexicon::default() };
        lexicon.none = self.names.words.insert_full("none".to_owned()).0;
        lexicon.curves = curves.iter().map(|entry| entry.key.to_string()).collect();
        lexicon.tags = self.tags_of_relations(top.get("relations"));
        self.declare_built_in(&lexicon);
        self.names.town = Some(lexicon);
        self.behaviours = Behaviours::new(self.section(top.get("behaviours"), "behaviours", LIMIT));
        let settings = top.get("town").map(|node| self.fields(node, "`town`", &settings::KEYS));
        let values = self.declare_values(settings.as_ref().and_then(|settings| settings.get("values")));
        Some(Draft { settings, values, kinds: self.declare_archetypes(archetypes), occupations, curves })
    }

    fn declare_built_in(&mut self, lexicon: &Lexicon) {
        let words = |words: Vec<usize>| match words.first() {
            Some(&first) => Field { start: first as Value, domain: Domain::Words(words.into()) },
            None => Field { start: 0.0, domain: Domain::Broken },
        };
        let number = |low| Field { domain: Domain::Range(low, MAX_NUMBER), start: 0.0 };
        let someone = || Field { domain: Domain::Character, start: NOBODY };
        let fields = [
            ("kind", words(lexicon.kinds.values().copied().collect())),
            ("age", number(0.0)),
            ("born", number(-MAX_NUMBER)),
            ("at", someone()),
            ("home", someone()),
            ("work", someone()),
            ("job", words([lexicon.none].into_iter().chain(lexicon.occupations.values().copied()).collect())),
            ("owner", someone()),
        ];
        self.names.attributes.extend(fields.map(|(name, field)| (name.to_owned(), field)));
    }

    pub(super) fn charter(
        &mut self,
        draft: &Draft,
        top: &Fields,
        (actions, signatures): (&[Action], &[Signature]),
        (language, english): (&Language, &Node),
    ) -> Charter {
        let occupations: Vec<_> = draft.occupations.iter().map(|entry| self.occupation(entry)).collect();
        let mut occupation_words = vec![None; self.names.words.len()];
        occupations.iter().enumerate().for_each(|(index, known)| occupation_words[known.word as usize] = Some(index));
        let activities = self.activities(top.get("activities"), &draft.values);
        let kinds: Vec<_> =
            draft.kinds.iter().map(|sketch| self.archetype(sketch, &activities, signatures, language)).collect();
        if let Some(node) = top.get("archetypes").filter(|_| !kinds.iter().any(|kind| kind.is_resident)) {
            self.problems.error(node.span, "a town needs a kind of person").hint("give an archetype `mind: resident`");
        }
        let mut providers = vec![Vec::new(); self.lexicon().services.len()];
        for (index, sketch) in draft.kinds.iter().enumerate() {
            sketch.services.iter().for_each(|&service| providers[service].push(KindId::new(index)));
        }
        let setting = |key| draft.settings.as_ref().and_then(|settings| settings.get(key));
        let partners = setting("partners").map_or(&[][..], Node::items);
        let calendar = self.calendar(top);
        Charter {
            name: setting("name").map(|node| self.narration(node)).unwrap_or_default(),
            values: draft.values.clone(),
            heredity: setting("heredity").and_then(|node| self.number(node, "heredity", super::UNIT)).unwrap_or(0.5),
            inherited: self.inherited_looks(setting("inherited_looks")),
            liking: setting("liking").and_then(|node| self.relation(node.text().unwrap_or_default(), node.span, false)),
            partners: partners.iter().filter_map(|node| self.relation(node.text()?, node.span, true)).collect(),
            attributes: self.names.attributes.values().cloned().collect(),
            relations: self.bonds(top.get("relations")),
            events: self.life_events(actions, signatures, &kinds, calendar.steps),
            calendar,
            kinds,
            occupations,
            occupation_words,
            no_job: self.lexicon().none as Value,
            curves: draft.curves.iter().map(|entry| self.curve(entry)).collect(),
            providers,
            scenes: self.occasions(top.get("scenes"), english),
        }
    }

    /// Reports a written character whose `kind` is a kind of place.
    pub(super) fn check_founders(&mut self, charter: &Charter, characters: &[Character], sheets: &[Fields]) {
        for (character, sheet) in characters.iter().zip(sheets) {
            let is_place = |word| charter.kinds.iter().any(|kind| kind.word == word && !kind.is_resident);
            let mut start = character.start.iter();
            if start.any(|&(slot, word)| matches!(slot, Slot::Attribute(_, AttributeId::KIND)) && is_place(word)) {
                self.problems.error(sheet.span, "a character's `kind` has to be one that has `mind: resident`");
            }
        }
    }

    fn lexicon(&self) -> &Lexicon {
        self.names.town.as_ref().expect("only a town's parts are read here")
    }

    /// Conditions on `self`. The town tests these outside any action's budget, so they have to be cheap.
    fn own_conditions(&mut self, node: Option<&Node>) -> Vec<Clause> {
        let clauses = self.conditions(node, &[("self".to_owned(), Type::Character)]);
        let (mut cost, mut is_circular) = (0, false);
        for clause in &clauses {
            cost += clause.expr.cost(Scale::default());
            clause.expr.visit(&mut |part| {
                is_circular |= matches!(part, Expr::Query(Query::Town(ask), _) if ask.is_about_work())
            });
        }
        if let Some(node) = node.filter(|_| is_circular) {
            self.problems.error(node.span, "only an action can use `opening` and `can_own`");
        } else if let Some(node) = node.filter(|_| cost > MAX_CONDITION_WORK) {
            let message =
                format!("these conditions take more than {MAX_CONDITION_WORK} units of work (MAX_CONDITION_WORK)");
            self.problems.error(node.span, message);
        }
        clauses
    }

    /// Text about `self`.
    fn own_text(&mut self, node: Option<&Node>) -> Deck {
        let scope = [("self".to_owned(), Type::Character)];
        node.map(|node| self.deck(node, &super::decks::Context::of_action(&scope, &[]))).unwrap_or_default()
    }
}
