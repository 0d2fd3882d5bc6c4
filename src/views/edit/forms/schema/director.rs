//! The forms for a director.

use unscripted_format::document::Value;

use super::Control::*;
use super::{CHARACTERS, DEFAULT, Field, Options, YES_OR_NO, field};

const HAPPENING: &[Field] = &[
    field("text", "field.narration", Variants),
    field("label", "field.label", Line),
    field("tags", "field.tags", Words).help("field.happening-tags-help"),
    field("when", "field.conditions", Conditions),
    field("do", "field.effects", Effects),
    field("once", "field.once", Tick),
    field("cooldown", "field.cooldown", Figure),
];

fn has_plot(director: &Value) -> bool {
    director.get("kind").text() == "plot"
}

fn has_user(director: &Value) -> bool {
    *director.get("user") != Value::Nothing
}

pub const DIRECTOR: &[Field] = &[
    field(
        "director",
        "section.director",
        Group(&[
            field("kind", "field.kind", Choice(Options::Engine("director"), DEFAULT)),
            field("user", "field.user", Choice(CHARACTERS, DEFAULT)),
            field("mode", "field.mode", Choice(Options::Engine("mode"), DEFAULT)).when(has_plot),
            field("lead", "field.lead", Figure).when(has_plot),
            field("measure", "field.measure", Words).help("field.measure-help").when(|director| !has_plot(director)),
            field("arc", "backstage.arc", Arc).when(|director| has_user(director) && !has_plot(director)),
            field(
                "",
                "field.more-director",
                More(&[
                    field("slope", "field.slope", Figure),
                    field("horizon", "field.horizon", Figure),
                    field("shortlist", "field.shortlist", Figure),
                    field("tolerance", "field.tolerance", Figure),
                    field("use_happenings", "field.use-happenings", YES_OR_NO),
                ]),
            ),
        ]),
    ),
    field("variables", "field.variables", super::plot::VARIABLES)
        .help("field.variables-help")
        .when(|story| has_plot(story.get("director"))),
    field("happenings", "field.happenings", Named(None, &Group(HAPPENING), |_| Value::map([("text", "…".into())])))
        .help("field.happenings-help"),
];

/// An episode's own.
pub const TARGET: &[Field] = &[
    field("level", "field.level", Figure),
    field("slope", "field.slope", Figure),
    field("measure", "field.measure", Words),
];
