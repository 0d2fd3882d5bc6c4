//! The forms for a town's calendar, archetypes and life events, and for any story's patterns.

use unscripted_format::Sort;
use unscripted_format::document::Value;

use super::Control::*;
use super::{DEFAULT, Field, Options, Section, field, first};

pub const TOWN: &[Field] = &[
    field("include", "field.include", Ticks(Options::Names(|_| unscripted_stories::pack_names().collect())))
        .help("field.include-help"),
    field(
        "calendar",
        "section.town",
        Group(&[
            field("start", "field.first-year", Figure),
            field("years", "field.years", Figure),
            field("steps", "field.steps-a-year", Figure),
        ]),
    ),
    field(
        "town",
        "section.town",
        Group(&[
            field("name", "field.town-name", Variants),
            field("values", "field.values", Words),
            field("heredity", "field.heredity", Slider(0.5)),
        ]),
    ),
    field(
        "",
        "field.occupations",
        More(&[field(
            "occupations",
            "field.occupations-are",
            Named(
                None,
                &Group(&[
                    field("level", "field.job-level", Figure),
                    field("hours", "field.hours", Words),
                    field("days", "field.days", Words),
                    field("when", "field.conditions", Conditions),
                ]),
                |_| Value::map([("level", "1".into())]),
            ),
        )]),
    ),
];

pub const ARCHETYPES: Section = Section {
    path: &["archetypes"],
    words: ["section.archetypes", "section.archetype", "section.add-archetype"],
    sort: Sort::Word,
    template: ("kind", |names| {
        Value::map([("inherits", if names.archetypes.is_empty() { "person".into() } else { first(&names.archetypes) })])
    }),
    fields: &[
        field("inherits", "field.inherits", Figure),
        field("mind", "field.mind", Choice(Options::Fixed(&["resident"]), DEFAULT)),
        field("weight", "field.weight", Figure),
        field("population", "field.population", Figure),
        field("serves", "field.serves", Figure),
        field("era", "field.era", Words),
        field("hours", "field.hours", Words),
        field("name", "form.name", Variants),
        field(
            "attributes",
            "section.attributes",
            Named(None, &State, |_| Value::map([("range", Value::list(["0", "10"]))])),
        ),
        field("start", "field.start", Named(None, &Numbers, |_| "0".into())).help("field.numbers-help"),
        field(
            "",
            "field.for-person",
            More(&[
                field("given", "field.given", Variants),
                field("family", "field.family", Variants),
                field("refuses", "field.refuses", Named(None, &Conditions, |_| "true".into())),
                field("unaware", "field.unaware", Words),
            ]),
        ),
        field(
            "",
            "field.for-place",
            More(&[
                field("capacity", "field.capacity", Figure),
                field("owner", "field.owner", Figure),
                field("dwelling", "field.dwelling", Tick),
                field("jobs", "field.jobs", Named(None, &Figure, |_| "1".into())),
                field("activities", "field.activities", Words),
                field("services", "field.services", Words),
                field("admits", "field.admits", Conditions),
            ]),
        ),
    ],
};

const CASTING: &[Field] = &[
    field("from", "field.from", Figure),
    field("of", "field.of", Figure),
    field("is", "field.is", Figure),
    field("was", "field.was", Figure),
    field("new", "field.new", Figure),
    field("best", "field.best", Figure),
    field("when", "field.conditions", Conditions),
];

/// An action's further keys, in a town.
pub const LIFE_EVENT: &[Field] = &[
    field("rate", "field.rate", Figure),
    field("chance", "field.chance", Figure),
    field("founding", "field.founding", Figure),
    field("after", "field.follows", Words),
    field("delay", "field.delay", Numbers).help("field.numbers-help"),
    field("instead_of", "field.instead-of", Words),
    field("cast", "field.casting", Named(None, &Group(CASTING), |_| Value::map([("from", "residents".into())]))),
    field("refuses", "field.role-refuses", Named(None, &Conditions, |_| "false".into())),
    field("quiet", "field.quiet", Tick),
];

const ROLES: Field = field("roles", "field.variables-by-role", Named(None, &Figure, |_| "a".into()));

const STAGE: &[Field] = &[
    field("action", "section.actions", Words),
    field("tags", "field.with-tags", Words),
    ROLES,
    field("text", "field.retold", Variants),
    field(
        "",
        "field.more-stage",
        More(&[
            field("not_tags", "field.without-tags", Words),
            field("caused_by", "field.caused-by", Figure),
            field("when", "field.conditions", Conditions),
            field("quote", "field.quote", Tick),
        ]),
    ),
];

const EXCEPTION: &[Field] = &[
    field("between", "field.between", Words),
    field("action", "section.actions", Words),
    field("tags", "field.with-tags", Words),
    ROLES,
];

fn stage(names: &crate::views::edit::names::Names) -> Value {
    Value::map([("action", first(&names.actions)), ("roles", Value::map([(first(&names.roles).text(), "a".into())]))])
}

pub const PATTERNS: Section = Section {
    path: &["patterns"],
    words: ["section.patterns", "section.pattern", "section.add-pattern"],
    sort: Sort::Pattern,
    template: ("pattern", |names| Value::map([("events", Value::List(vec![stage(names)]))])),
    fields: &[
        field("label", "field.label", Line),
        field("title", "field.title", Variants),
        field("events", "field.events", Rows(STAGE, stage)),
        field(
            "unless",
            "field.unless",
            Rows(EXCEPTION, |names| {
                Value::map([("between", Value::list(["1", "2"])), ("action", first(&names.actions))])
            }),
        ),
        field("within", "field.within", Figure),
        field("lasting", "field.lasting", Figure),
        field("interest", "field.interest", Figure),
        field("when", "field.conditions", Conditions),
        field("closing", "field.closing", Variants),
    ],
};
