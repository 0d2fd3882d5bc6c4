//! `objects`, `facts` and `properties`, and the ways between `places`.

use super::decks::Context;
use super::{Checker, Fields, Sort};
use crate::expr::{Expr, Scope, Type};
use crate::ids::{AttributeId, CharacterId, PropertyId, ThingId, Value};
use crate::limits::{MAX_STATE_ENTRIES, MAX_WORDS};
use crate::scenario::{Character, Domain, Field, Kind, LIGHTS, Slot, Sound, Thing};
use crate::source::{Entry, Node};
use crate::text::spaced;

/// What a variable, or a piece of state, can be one of.
pub(super) const KINDS: [Kind; 4] = [Kind::Character, Kind::Place, Kind::Object, Kind::Fact];
const NONE: [&str; 2] = ["nowhere", "nothing"];
const LIMIT: (usize, &str) = (MAX_WORDS, "MAX_WORDS");
const USUAL_CARRY: u16 = 3;

impl Checker<'_> {
    /// Gives its label. These are the first words to be declared, so a thing's id is its word.
    pub(super) fn declare_thing(&mut self, entry: &Entry, fields: &Fields, what: &str) -> String {
        let label = self.label(fields, "label", &entry.key);
        let name = fields.get("name").and_then(|node| self.note(node)).unwrap_or_else(|| spaced(&entry.key));
        let text = self.optional_prose(fields, "text");
        if NONE.contains(&&*entry.key) || self.names.words.contains(&*entry.key) {
            let message = format!("`{}` already names something else, so no {what} can be called that", entry.key);
            self.problems.error(entry.key_span, message);
        } else {
            self.declare_word(Sort::Word, &entry.key, entry.key_span);
            self.names.atlas.things.push(Thing { label: label.clone(), name, text });
        }
        label
    }

    /// Follows the places, and comes before any other word.
    pub(super) fn declare_things(&mut self, top: &Fields) {
        for entry in self.section(top.get("objects"), "objects", LIMIT) {
            self.check_spelling(&entry.key, entry.key_span);
            let fields = self.fields(&entry.value, &format!("the object `{}`", entry.key), &["label", "name", "start"]);
            self.declare_thing(entry, &fields, "object");
            if self.names.atlas.places == 0 && self.names.atlas.things.len() == 1 {
                let hint = "add `places: {room: {}}` to the scenario";
                self.problems.error(entry.key_span, "objects need somewhere to be").hint(hint);
            }
        }
        self.names.atlas.objects = self.names.atlas.things.len() - self.names.atlas.places;
        for entry in self.section(top.get("facts"), "facts", LIMIT) {
            self.check_spelling(&entry.key, entry.key_span);
            let fields = self.fields(&entry.value, &format!("the fact `{}`", entry.key), &["label", "name", "text"]);
            self.declare_thing(entry, &fields, "fact");
        }
        self.names.words.extend(NONE.map(str::to_owned));
        let lights = LIGHTS.map(|word| self.names.words.insert_full(word.to_owned()).0);
        self.names.atlas.lights = lights;
        let light = Field { domain: Domain::Words(lights.into()), start: lights[1] as Value };
        let own = [
            ("place", self.field_of_kind(Kind::Place)),
            ("holder", self.field_of_kind(Kind::Character)),
            ("light", light),
        ];
        self.names.properties.extend(own.map(|(name, field)| (name.to_owned(), field)));
        if entries(top, "places").iter().any(|place| place.value.get("ways").is_some()) {
            let (id, _) = self.names.attributes.insert_full("listening".into(), self.field_of_kind(Kind::Place));
            self.names.atlas.listening = Some(AttributeId::new(id));
        }
    }

    pub(super) fn declare_properties(&mut self, top: &Fields) {
        for entry in self.section(top.get("properties"), "properties", (MAX_STATE_ENTRIES, "MAX_STATE_ENTRIES")) {
            self.check_spelling(&entry.key, entry.key_span);
            self.mention(Sort::Property, &entry.key, entry.key_span);
            let field = self.field(entry);
            if self.names.properties.contains_key(&*entry.key) {
                self.problems.error(entry.key_span, format!("`{}` is built in", entry.key)).hint("use another name");
            } else {
                self.names.properties.insert(entry.key.to_string(), field);
            }
        }
    }

    /// Reads the ways, and how places and objects start, once the cast is known.
    pub(super) fn furnish(&mut self, top: &Fields, characters: &[Character]) {
        let count = self.names.atlas.places;
        self.names.atlas.ways = vec![Vec::new(); count];
        self.names.atlas.grid = (0..count as u32).map(|place| [place % 4, place / 4]).collect();
        for (key, kind) in [("places", Kind::Place), ("objects", Kind::Object)] {
            for entry in entries(top, key) {
                let atlas = &self.names.atlas;
                let Some(id) = self.names.thing(&entry.key).filter(|id| atlas.is(kind, id.value())) else { continue };
                entry
                    .value
                    .get("start")
                    .into_iter()
                    .for_each(|node| self.starting_properties(id, kind, node, characters));
                if kind == Kind::Place {
                    entry.value.get("ways").into_iter().for_each(|node| self.ways(id, node));
                    entry.value.get("grid").into_iter().for_each(|node| self.grid(id, node));
                }
            }
        }
        if self.names.atlas.listening.is_some() {
            self.names.atlas.survey();
        }
    }

    fn ways(&mut self, from: ThingId, node: &Node) {
        for (name, span) in self.distinct_names(node, "place") {
            self.mention(Sort::Word, name, span);
            let known = self.names.words.iter().take(self.names.atlas.places).map(String::as_str);
            match known.clone().position(|place| place == name).map(ThingId::new) {
                None => self.problems.unknown(span, "place", name, known),
                Some(to) if to == from => _ = self.problems.error(span, "a way leads to another place, not to itself"),
                Some(to) if self.names.atlas.ways[from.index()].contains(&to) => {}
                Some(to) => {
                    self.names.atlas.ways[from.index()].push(to);
                    self.names.atlas.ways[to.index()].push(from);
                }
            }
        }
    }

    fn grid(&mut self, place: ThingId, node: &Node) {
        let [column, row] = node.items() else {
            self.problems.error(node.span, "`grid` is a column and a row").hint("write it like `[2, 0]`");
            return;
        };
        let at =
            [column, row].map(|node| self.whole_number(node, "grid", 0.0..=MAX_WORDS as f64).unwrap_or(0.0) as u32);
        self.names.atlas.grid[place.index()] = at;
    }

    fn starting_properties(&mut self, thing: ThingId, kind: Kind, node: &Node, characters: &[Character]) {
        for entry in self.entries(node, "`start`") {
            self.mention(Sort::Property, &entry.key, entry.key_span);
            let properties = &self.names.properties;
            let Some((id, _, field)) = properties.get_full(&*entry.key) else {
                self.problems.unknown(entry.key_span, "property", &entry.key, properties.keys().map(String::as_str));
                continue;
            };
            let id = PropertyId::new(id);
            if id <= PropertyId::LIGHT && (kind == Kind::Place) != (id == PropertyId::LIGHT) {
                let owner = if kind == Kind::Place { "an object" } else { "a place" };
                self.problems.error(entry.key_span, format!("only {owner} has a `{}`", entry.key));
            }
            let Some(value) = self.value(&entry.value, &entry.key, &field.domain.clone()) else { continue };
            self.names.atlas.start.push((Slot::Property(thing, id), value));
            if let Some(holder) = CharacterId::from_value(value).filter(|_| id == PropertyId::HOLDER) {
                if let Some(place) = node.get("place") {
                    self.problems.error(place.span, "an object that has a `holder` is wherever they are");
                }
                let place =
                    self.names.attributes.get_index_of("place").map(|id| Slot::Attribute(holder, AttributeId::new(id)));
                let start = characters
                    .get(holder.index())
                    .and_then(|own| own.start.iter().find(|start| Some(start.0) == place));
                self.names
                    .atlas
                    .start
                    .push((Slot::Property(thing, PropertyId::PLACE), start.map_or(0.0, |start| start.1)));
            }
        }
    }

    /// A character's `knows`.
    pub(super) fn starting_knowledge(&mut self, who: CharacterId, node: Option<&Node>) -> Vec<(Slot, Value)> {
        let known = Domain::Words((0..self.names.atlas.things.len()).collect());
        let things = node.map_or(&[][..], Node::items).iter().filter_map(|node| self.value(node, "knows", &known));
        things.filter_map(ThingId::from_value).map(|thing| (Slot::Knows(who, thing), 1.0)).collect()
    }

    pub(super) fn kind(&mut self, node: &Node, among: &[Kind]) -> Option<Kind> {
        let kind = among[self.choice(node, "kind", &among.iter().map(|kind| kind.name()).collect::<Vec<_>>())?];
        if kind != Kind::Character && self.names.atlas.range(kind).is_empty() {
            let key = if kind == Kind::Way { Kind::Place } else { kind }.name();
            self.problems.error(node.span, format!("this story has no `{key}s`"));
            return None;
        }
        Some(kind)
    }

    /// The facts under `teaches`.
    pub(super) fn facts(&mut self, fields: &Fields, scope: &Scope) -> Vec<Expr> {
        let fact = Type::words(self.names.atlas.or_none(Kind::Fact));
        let items = fields.get("teaches").map_or(&[][..], Node::items);
        items.iter().filter_map(|item| Some(self.clause(item, scope, &fact)?.expr)).collect()
    }

    /// A `sound`, with how far it `carries`.
    pub(super) fn sound(&mut self, fields: &Fields, context: &Context) -> Option<Sound> {
        let carries = fields.get("carries").and_then(|node| self.whole_number(node, "carries", 0.0..=MAX_WORDS as f64));
        let node = if fields.get("carries").is_some() { self.required(fields, "sound") } else { fields.get("sound") }?;
        Some(Sound { caption: self.deck(node, context), carries: carries.map_or(USUAL_CARRY, |ways| ways as u16) })
    }
}

fn entries<'n>(top: &Fields<'n>, key: &str) -> &'n [Entry] {
    top.get(key).and_then(Node::entries).unwrap_or_default()
}
