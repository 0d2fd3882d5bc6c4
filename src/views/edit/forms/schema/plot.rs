//! The forms for things to find, a plot, and its directions and triggers.

use unscripted_format::Sort;
use unscripted_format::document::Value;

use super::Control::*;
use super::lesson::PLACE_NAMES;
use super::{DEFAULT, Field, Options, STATE, Section, field, first};

pub const FACT_NAMES: Options = Options::Names(|names| names.facts.clone());
const KINDS: super::Control = Choice(Options::Engine("kind"), None);
pub const VARIABLES: super::Control = Named(None, &KINDS, |_| "character".into());
pub const NAME: Field = field("name", "field.in-a-line", Line).help("field.in-a-line-help");
pub const PROPERTIES: Field =
    field("start", "field.start", Each(Options::Names(|names| names.properties.clone()), &Formula));

const LINE: &[Field] = &[
    field("speaker", "field.speaker", Figure),
    field("gesture", "field.gesture", Choice(Options::Engine("gesture"), Some("form.none"))),
    field("teaches", "field.teaches", Words),
    field("", "field.lines", Lines),
];

/// What a plot point, a direction or a trigger does.
const RESPONSE: Field = field(
    "",
    "field.lines",
    Group(&[
        field("text", "field.narration", Variants),
        field("do", "field.effects", Effects),
        field("at", "field.at", Figure),
        field("sound", "field.sound", Variants),
        field(
            "",
            "field.scene",
            More(&[field("scene", "field.scene-lines", Rows(LINE, |_| Value::map([("text", "…".into())])))]),
        ),
        field(
            "",
            "field.more-response",
            More(&[
                field("teaches", "field.teaches", Ticks(FACT_NAMES)),
                field(
                    "goals",
                    "field.given-goals",
                    Rows(
                        &[
                            field("for", "field.for", Figure),
                            field("goal", "field.goal", Choice(Options::Names(|names| names.goals.clone()), None)),
                        ],
                        |names| Value::map([("for", first(&names.characters)), ("goal", first(&names.goals))]),
                    ),
                ),
                field("carries", "field.carries", Figure),
                field("hasten", "field.hasten", Tick),
            ]),
        ),
    ]),
);

pub const OBJECTS: Section = Section {
    path: &["objects"],
    words: ["section.objects", "section.object", "section.add-object"],
    sort: Sort::Word,
    template: ("thing", |names| Value::map([("start", Value::map([("place", first(&names.places))]))])),
    fields: &[
        field("label", "field.label", Line),
        NAME,
        field(
            "start",
            "field.start",
            Group(&[field("place", "section.place", Choice(PLACE_NAMES, Some("plot.nowhere")))]),
        ),
        PROPERTIES,
    ],
};

pub const FACTS: Section = Section {
    path: &["facts"],
    words: ["section.clues", "section.clue", "section.add-clue"],
    sort: Sort::Word,
    template: ("secret", |_| Value::map([("text", "Something is not as it seems.".into())])),
    fields: &[field("label", "field.label", Line), field("text", "field.note", Note)],
};

pub const PROPERTY: Section = Section {
    path: &["properties"],
    words: ["section.properties", "section.property", "section.add-property"],
    sort: Sort::Property,
    template: ("property", |_| Value::map([("start", "false".into())])),
    fields: STATE,
};

pub const POINTS: Section = Section {
    path: &["plot"],
    words: ["section.plot", "section.point", "section.add-point"],
    sort: Sort::Point,
    template: ("point", |_| Value::map([("text", "Something happens.".into())])),
    fields: &[
        field("label", "field.label", Line),
        field("after", "field.after", Ticks(Options::Names(|names| names.points.clone()))),
        field("window", "field.window", Words).help("field.window-help"),
        field("when", "field.conditions", Conditions),
        RESPONSE,
    ],
};

pub const DIRECTIONS: Section = Section {
    path: &["directions"],
    words: ["section.directions", "section.direction", "section.add-direction"],
    sort: Sort::Direction,
    template: ("direction", |_| {
        Value::map([
            ("class", "proximity".into()),
            ("obtrusiveness", "1".into()),
            ("at", "where".into()),
            ("sound", "Something creaks.".into()),
        ])
    }),
    fields: &[
        field("label", "field.label", Line),
        field("class", "field.class", Choice(Options::Engine("class"), None)),
        field("obtrusiveness", "field.obtrusiveness", Figure),
        field("when", "field.conditions", Conditions).help("field.direction-help"),
        RESPONSE,
        field(
            "",
            "field.more-direction",
            More(&[
                field("with", "field.variables", VARIABLES),
                field("prefer", "field.prefer", Formula),
                field("cooldown", "field.turns-between", Figure),
                field("repair", "field.repair", Tick),
            ]),
        ),
    ],
};

pub const TRIGGERS: Section = Section {
    path: &["triggers"],
    words: ["section.triggers", "section.trigger", "section.add-trigger"],
    sort: Sort::Trigger,
    template: ("prompt", |_| Value::map([("on", "idle".into()), ("text", "Everyone is waiting for <self>.".into())])),
    fields: &[
        field("on", "field.on", Choice(Options::Engine("on"), None)),
        field("after", "field.after-turns", Figure),
        field("times", "field.times", Figure),
        field("fact", "section.clue", Choice(FACT_NAMES, DEFAULT)).when(|trigger| trigger.get("on").text() == "stuck"),
        field("actions", "section.actions", Words)
            .when(|trigger| !["idle", "stuck"].contains(&trigger.get("on").text())),
        field("when", "field.conditions", Conditions),
        RESPONSE,
    ],
};
