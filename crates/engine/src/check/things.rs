//! `places`, `objects`, `facts` and `properties`.

use unscripted_format::{BACKDROPS, Entry, Fields, LIGHTS, Message, Node, Sort, spaced};

use unscripted_format::keys::KeyInfo;

use super::Checker;
use super::expr::Scope;
use super::felt::read_narration;
use super::state::{field_of_kind, read_field, read_value};
use super::variants::Context;
use crate::model::{
    AttributeId, Audience, Character, CharacterId, Domain, Expr, Field, Kind, PropertyId, Script, Slot, Stance, Thing,
    ThingId, Type, Value,
};

const NONE: [&str; 2] = ["nowhere", "nothing"];

type DeclaredThing<'n> = (&'n str, Kind, Fields<'n>);

pub(super) fn noun(kind: Kind) -> Message {
    say!(&format!("noun.{}", kind.name()))
}

/// These are the first words to be declared, so a thing's id is its word.
fn declare_thing<'n>(checker: &mut Checker, entry: &'n Entry, kind: Kind) -> DeclaredThing<'n> {
    checker.file.check_spelling(&entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, kind.name());
    let backdrop =
        (kind == Kind::Place).then(|| checker.file.word_at(&fields, "backdrop")).flatten().unwrap_or(BACKDROPS[0]);
    let label = checker.label(&fields, "label", &entry.key);
    let name = fields
        .get("name")
        .and_then(|node| checker.note(node))
        .unwrap_or_else(|| checker.lines.name(spaced(&entry.key)));
    let text = checker.optional_prose(&fields, "text");
    if NONE.contains(&&*entry.key) || checker.names.words.contains(&*entry.key) {
        let message = say!("thing.name-taken", name = entry.key, what = noun(kind));
        checker.file.error(entry.key_span, message);
    } else {
        checker.declare_word(Sort::Word, &entry.key, entry.key_span);
        checker.names.things.list.push(Thing { label, name, text, backdrop });
    }
    (&entry.key, kind, fields)
}

/// Comes before any other word.
pub(super) fn declare_things<'n>(checker: &mut Checker, top: &Fields<'n>) -> Vec<DeclaredThing<'n>> {
    let mut declared = Vec::new();
    for entry in checker.file.entries_at(top, "places") {
        declared.push(declare_thing(checker, entry, Kind::Place));
    }
    checker.names.things.places = checker.names.things.list.len();
    for entry in checker.file.entries_at(top, "objects") {
        declared.push(declare_thing(checker, entry, Kind::Object));
        if checker.names.things.places == 0 && checker.names.things.list.len() == 1 && !checker.names.population.is_town
        {
            let hint = "fix.add-places";
            checker.file.error(entry.key_span, "objects.no-places").hint(hint);
        }
    }
    checker.names.things.objects = checker.names.things.list.len() - checker.names.things.places;
    for entry in checker.file.entries_at(top, "facts") {
        declare_thing(checker, entry, Kind::Fact);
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
    declared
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
    for entry in checker.file.entries_at(top, "properties") {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Property, &entry.key, entry.key_span);
        let field = read_field(checker, entry, "state");
        if checker.names.properties.contains_key(&*entry.key) {
            checker
                .file
                .error(entry.key_span, say!("property.built-in", name = entry.key))
                .hint("fix.use-another-name");
        } else {
            checker.names.properties.insert(entry.key.to_string(), field);
        }
    }
}

/// Reads the ways, and how places and objects start, once the cast is known.
pub(super) fn furnish(checker: &mut Checker, declared: &[DeclaredThing], characters: &[Character]) {
    let count = checker.names.things.places;
    checker.names.things.ways = vec![Vec::new(); count];
    checker.names.things.grid = (0..count as u32).map(|place| [place % 4, place / 4]).collect();
    for &(name, kind, ref fields) in declared {
        let Some(id) = checker.names.thing(name).filter(|id| checker.names.things.is(kind, id.value())) else {
            continue;
        };
        read_starting_properties(checker, id, kind, fields, characters);
        if kind == Kind::Place {
            fields.get("ways").into_iter().for_each(|node| read_ways(checker, id, node));
            if let Some(at) = checker.file.pair_at(fields, "grid") {
                checker.names.things.grid[id.index()] = at.map(|at| at as u32);
            }
        }
    }
    if checker.names.things.listening.is_some() {
        checker.names.things.survey();
    }
}

fn read_ways(checker: &mut Checker, from: ThingId, node: &Node) {
    for (name, span) in checker.file.distinct_names(node, "noun.place") {
        checker.mention(Sort::Word, name, span);
        let known = checker.names.words.iter().take(checker.names.things.places).map(String::as_str);
        match known.clone().position(|place| place == name).map(ThingId::new) {
            None => checker.file.unknown(span, "noun.place", name, known),
            Some(to) if to == from => _ = checker.file.error(span, "way.to-itself"),
            Some(to) if checker.names.things.ways[from.index()].contains(&to) => {}
            Some(to) => {
                checker.names.things.ways[from.index()].push(to);
                checker.names.things.ways[to.index()].push(from);
            }
        }
    }
}

fn read_starting_properties(
    checker: &mut Checker,
    thing: ThingId,
    kind: Kind,
    fields: &Fields,
    characters: &[Character],
) {
    for entry in checker.file.entries_at(fields, "start") {
        checker.mention(Sort::Property, &entry.key, entry.key_span);
        let properties = &checker.names.properties;
        let Some((id, _, field)) = properties.get_full(&*entry.key) else {
            checker.file.unknown(entry.key_span, "noun.property", &entry.key, properties.keys().map(String::as_str));
            continue;
        };
        let id = PropertyId::new(id);
        if id <= PropertyId::LIGHT && (kind == Kind::Place) != (id == PropertyId::LIGHT) {
            checker.file.error(entry.key_span, misplaced(kind == Kind::Place, &entry.key));
        }
        let Some(value) = read_value(checker, &entry.value, &entry.key, &field.domain.clone()) else { continue };
        checker.names.things.start.push((Slot::Property(thing, id), value));
        if let Some(holder) =
            CharacterId::from_value(value).filter(|_| id == PropertyId::HOLDER && checker.names.things.places > 0)
        {
            if let Some(place) = fields.get("start").and_then(|start| start.get("place")) {
                checker.file.error(place.span, "object.held-and-placed");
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

/// The complaint that a built-in property is an object's or, unless `is_of_a_place`, a place's.
pub(super) fn misplaced(is_of_a_place: bool, name: &str) -> Message {
    if is_of_a_place { say!("property.of-objects", name = name) } else { say!("property.of-places", name = name) }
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

pub(super) fn read_kind(checker: &mut Checker, node: &Node, key: &KeyInfo) -> Option<Kind> {
    let word = key.words("words").0[checker.file.choice_for(node, key)?];
    let kinds = [Kind::Character, Kind::Place, Kind::Object, Kind::Fact, Kind::Way];
    let tales = [Stance::Believes, Stance::Doubts, Stance::Lies].map(Kind::Tale);
    let kind = kinds.into_iter().chain(tales).find(|kind| kind.name() == word)?;
    if !matches!(kind, Kind::Character | Kind::Tale(_)) && checker.names.things.range(kind).is_empty() {
        let key = if kind == Kind::Way { Kind::Place } else { kind }.name();
        checker.file.error(node.span, say!("kind.none", key = format!("{key}s")));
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
    let carries = checker.file.setting(fields, "carries");
    let node =
        if fields.get("carries").is_some() { checker.file.required(fields, "sound") } else { fields.get("sound") }?;
    Some(Box::new(read_narration(checker, node, context, Audience::Earshot(carries as u16))))
}

fn entries<'n>(top: &Fields<'n>, key: &str) -> &'n [Entry] {
    top.get(key).and_then(Node::entries).unwrap_or_default()
}
