//! `places`, `objects`, `facts` and `properties`.

use unscripted_format::limits::{MAX_STATE_ENTRIES, MAX_WORDS};
use unscripted_format::{BACKDROPS, Entry, Fields, LIGHTS, Node, Sort, spaced};

use super::Checker;
use super::expr::Scope;
use super::felt::read_narration;
use super::state::{field_of_kind, read_field, read_value};
use super::variants::Context;
use crate::model::{
    AttributeId, Audience, Character, CharacterId, Domain, Expr, Field, Kind, PropertyId, Script, Slot, Thing, ThingId,
    Type, Value,
};

/// What a variable, or a piece of state, can be one of.
pub(super) const KINDS: [Kind; 4] = [Kind::Character, Kind::Place, Kind::Object, Kind::Fact];
const NONE: [&str; 2] = ["nowhere", "nothing"];
const LIMIT: (usize, &str) = (MAX_WORDS, "MAX_WORDS");
const USUAL_CARRY: u16 = 3;

/// These are the first words to be declared, so a thing's id is its word.
fn declare_thing(checker: &mut Checker, entry: &Entry, fields: &Fields, what: &str) {
    let backdrop = BACKDROPS
        [fields.get("backdrop").and_then(|node| checker.file.choice(node, "backdrop", &BACKDROPS)).unwrap_or(0)];
    let label = checker.label(fields, "label", &entry.key);
    let name = fields.get("name").and_then(|node| checker.note(node)).unwrap_or_else(|| spaced(&entry.key));
    let text = checker.optional_prose(fields, "text");
    if NONE.contains(&&*entry.key) || checker.names.words.contains(&*entry.key) {
        let message = format!("`{}` already names something else, so no {what} can be called that", entry.key);
        checker.file.error(entry.key_span, message);
    } else {
        checker.declare_word(Sort::Word, &entry.key, entry.key_span);
        checker.names.things.list.push(Thing { label, name, text, backdrop });
    }
}

/// Comes before any other word.
pub(super) fn declare_things(checker: &mut Checker, top: &Fields) {
    for entry in checker.file.section(top.get("places"), "places", LIMIT) {
        checker.file.check_spelling(&entry.key, entry.key_span);
        let fields = checker.file.fields(
            &entry.value,
            &format!("the place `{}`", entry.key),
            &["label", "backdrop", "name", "ways", "grid", "start"],
        );
        declare_thing(checker, entry, &fields, "place");
    }
    checker.names.things.places = checker.names.things.list.len();
    for entry in checker.file.section(top.get("objects"), "objects", LIMIT) {
        checker.file.check_spelling(&entry.key, entry.key_span);
        let fields =
            checker.file.fields(&entry.value, &format!("the object `{}`", entry.key), &["label", "name", "start"]);
        declare_thing(checker, entry, &fields, "object");
        if checker.names.things.places == 0 && checker.names.things.list.len() == 1 && !checker.names.population.is_town
        {
            let hint = "add `places: {room: {}}` to the scenario";
            checker.file.error(entry.key_span, "objects need somewhere to be").hint(hint);
        }
    }
    checker.names.things.objects = checker.names.things.list.len() - checker.names.things.places;
    for entry in checker.file.section(top.get("facts"), "facts", LIMIT) {
        checker.file.check_spelling(&entry.key, entry.key_span);
        let fields =
            checker.file.fields(&entry.value, &format!("the fact `{}`", entry.key), &["label", "name", "text"]);
        declare_thing(checker, entry, &fields, "fact");
    }
    checker.names.words.extend(NONE.map(str::to_owned));
    let lights = LIGHTS.map(|word| checker.names.words.insert_full(word.to_owned()).0);
    checker.names.things.lights = lights;
    let light = Field { domain: Domain::Words(lights.into()), start: lights[1] as Value };
    let own = [
        ("place", field_of_kind(checker, Kind::Place)),
        ("holder", field_of_kind(checker, Kind::Character)),
        ("light", light),
    ];
    checker.names.properties.extend(own.map(|(name, field)| (name.to_owned(), field)));
}

/// With any places every character has the attribute `place`, which this gives, and with any ways they have `listening`.
pub(super) fn declare_whereabouts(checker: &mut Checker, top: &Fields) -> Option<AttributeId> {
    let places = Field { domain: Domain::Words(checker.names.things.range(Kind::Place).collect()), start: 0.0 };
    let place = (checker.names.things.places > 0)
        .then(|| AttributeId::new(checker.names.attributes.insert_full("place".into(), places).0));
    if entries(top, "places").iter().any(|place| place.value.get("ways").is_some()) {
        let (id, _) = checker.names.attributes.insert_full("listening".into(), field_of_kind(checker, Kind::Place));
        checker.names.things.listening = Some(AttributeId::new(id));
    }
    place
}

pub(super) fn declare_properties(checker: &mut Checker, top: &Fields) {
    for entry in checker.file.section(top.get("properties"), "properties", (MAX_STATE_ENTRIES, "MAX_STATE_ENTRIES")) {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Property, &entry.key, entry.key_span);
        let field = read_field(checker, entry);
        if checker.names.properties.contains_key(&*entry.key) {
            checker.file.error(entry.key_span, format!("`{}` is built in", entry.key)).hint("use another name");
        } else {
            checker.names.properties.insert(entry.key.to_string(), field);
        }
    }
}

/// Reads the ways, and how places and objects start, once the cast is known.
pub(super) fn furnish(checker: &mut Checker, top: &Fields, characters: &[Character]) {
    let count = checker.names.things.places;
    checker.names.things.ways = vec![Vec::new(); count];
    checker.names.things.grid = (0..count as u32).map(|place| [place % 4, place / 4]).collect();
    for (key, kind) in [("places", Kind::Place), ("objects", Kind::Object)] {
        for entry in entries(top, key) {
            let things = &checker.names.things;
            let Some(id) = checker.names.thing(&entry.key).filter(|id| things.is(kind, id.value())) else { continue };
            entry
                .value
                .get("start")
                .into_iter()
                .for_each(|node| read_starting_properties(checker, id, kind, node, characters));
            if kind == Kind::Place {
                entry.value.get("ways").into_iter().for_each(|node| read_ways(checker, id, node));
                entry.value.get("grid").into_iter().for_each(|node| read_grid(checker, id, node));
            }
        }
    }
    if checker.names.things.listening.is_some() {
        checker.names.things.survey();
    }
}

fn read_ways(checker: &mut Checker, from: ThingId, node: &Node) {
    for (name, span) in checker.file.distinct_names(node, "place") {
        checker.mention(Sort::Word, name, span);
        let known = checker.names.words.iter().take(checker.names.things.places).map(String::as_str);
        match known.clone().position(|place| place == name).map(ThingId::new) {
            None => checker.file.unknown(span, "place", name, known),
            Some(to) if to == from => _ = checker.file.error(span, "a way leads to another place, not to itself"),
            Some(to) if checker.names.things.ways[from.index()].contains(&to) => {}
            Some(to) => {
                checker.names.things.ways[from.index()].push(to);
                checker.names.things.ways[to.index()].push(from);
            }
        }
    }
}

fn read_grid(checker: &mut Checker, place: ThingId, node: &Node) {
    let [column, row] = node.items() else {
        checker.file.error(node.span, "`grid` is a column and a row").hint("write it like `[2, 0]`");
        return;
    };
    let at =
        [column, row].map(|node| checker.file.whole_number(node, "grid", 0.0..=MAX_WORDS as f64).unwrap_or(0.0) as u32);
    checker.names.things.grid[place.index()] = at;
}

fn read_starting_properties(checker: &mut Checker, thing: ThingId, kind: Kind, node: &Node, characters: &[Character]) {
    for entry in checker.file.entries(node, "`start`") {
        checker.mention(Sort::Property, &entry.key, entry.key_span);
        let properties = &checker.names.properties;
        let Some((id, _, field)) = properties.get_full(&*entry.key) else {
            checker.file.unknown(entry.key_span, "property", &entry.key, properties.keys().map(String::as_str));
            continue;
        };
        let id = PropertyId::new(id);
        if id <= PropertyId::LIGHT && (kind == Kind::Place) != (id == PropertyId::LIGHT) {
            let owner = if kind == Kind::Place { "an object" } else { "a place" };
            checker.file.error(entry.key_span, format!("only {owner} has a `{}`", entry.key));
        }
        let Some(value) = read_value(checker, &entry.value, &entry.key, &field.domain.clone()) else { continue };
        checker.names.things.start.push((Slot::Property(thing, id), value));
        if let Some(holder) =
            CharacterId::from_value(value).filter(|_| id == PropertyId::HOLDER && checker.names.things.places > 0)
        {
            if let Some(place) = node.get("place") {
                checker.file.error(place.span, "an object that has a `holder` is wherever they are");
            }
            let place =
                checker.names.attributes.get_index_of("place").map(|id| Slot::Attribute(holder, AttributeId::new(id)));
            let start =
                characters.get(holder.index()).and_then(|own| own.start.iter().find(|start| Some(start.0) == place));
            checker
                .names
                .things
                .start
                .push((Slot::Property(thing, PropertyId::PLACE), start.map_or(0.0, |start| start.1)));
        }
    }
}

/// A character's `knows`.
pub(super) fn read_starting_knowledge(
    checker: &mut Checker,
    who: CharacterId,
    node: Option<&Node>,
) -> Vec<(Slot, Value)> {
    let known = Domain::Words((0..checker.names.things.list.len()).collect());
    let things = node.map_or(&[][..], Node::items).iter().filter_map(|node| read_value(checker, node, "knows", &known));
    things.filter_map(ThingId::from_value).map(|thing| (Slot::Knows(who, thing), 1.0)).collect()
}

pub(super) fn read_kind(checker: &mut Checker, node: &Node, among: &[Kind]) -> Option<Kind> {
    let kind = among[checker.file.choice(node, "kind", &among.iter().map(|kind| kind.name()).collect::<Vec<_>>())?];
    if kind != Kind::Character && checker.names.things.range(kind).is_empty() {
        let key = if kind == Kind::Way { Kind::Place } else { kind }.name();
        checker.file.error(node.span, format!("this story has no `{key}s`"));
        return None;
    }
    Some(kind)
}

/// The facts under `teaches`.
pub(super) fn read_facts(checker: &mut Checker, fields: &Fields, scope: &Scope) -> Vec<Expr> {
    let fact = Type::words(checker.names.things.or_none(Kind::Fact));
    let items = fields.get("teaches").map_or(&[][..], Node::items);
    items.iter().filter_map(|item| Some(checker.clause(item, scope, &fact)?.expr)).collect()
}

/// A `sound`, with how far it `carries`.
pub(super) fn read_sound(checker: &mut Checker, fields: &Fields, context: &Context) -> Option<Box<Script>> {
    let carries =
        fields.get("carries").and_then(|node| checker.file.whole_number(node, "carries", 0.0..=MAX_WORDS as f64));
    let node =
        if fields.get("carries").is_some() { checker.file.required(fields, "sound") } else { fields.get("sound") }?;
    Some(Box::new(read_narration(
        checker,
        node,
        context,
        Audience::Earshot(carries.map_or(USUAL_CARRY, |ways| ways as u16)),
    )))
}

fn entries<'n>(top: &Fields<'n>, key: &str) -> &'n [Entry] {
    top.get(key).and_then(Node::entries).unwrap_or_default()
}
