//! The forms for an `affect` mind, and the character sheet.

use unscripted_format::document::Value;

use super::Control::*;
use super::{ACTIONS, CHARACTERS, Field, Options, YES_OR_NO, field, first};

const EMOTIONS: Options = Options::Engine("emotion");
const ANY: Option<&str> = Some("form.any");

pub const SETTINGS: &[Field] = &[field(
    "affect",
    "section.affect",
    Group(&[
        field("mood_influence", "field.mood-influence", Slider(0.3)),
        field("coping", "field.coping", YES_OR_NO).help("field.coping-help"),
        field("effort", "field.effort", Formula),
    ]),
)];

pub const SHEET: &[Field] = &[
    field("appearance", "field.appearance", Notes),
    field("biography", "field.biography", Notes),
    field("traits", "field.traits", Notes),
    field("quirks", "field.quirks", Notes),
    field("occupation", "field.occupation", Notes),
    field("passions", "field.passions", Notes),
    field("virtues", "field.virtues", Notes),
    field("ties", "field.sheet-ties", Each(CHARACTERS, &Line)),
];

const DISPOSITION: &[Field] =
    &[field("threshold", "field.threshold", Figure), field("half_life", "field.half-life", Figure)];

const REACTION: &[Field] = &[
    field("action", "field.to-action", Choice(ACTIONS, ANY)),
    field("tags", "field.to-tags", Words),
    field("when", "field.conditions", Conditions),
    field("desirability", "field.desirability", Figure),
    field("praiseworthiness", "field.praiseworthiness", Figure),
    field(
        "",
        "field.more-reaction",
        More(&[
            field("like", "field.like", Figure),
            field("fear", "field.fear", Figure),
            field("other", "field.other", Figure),
            field("for_other", "field.for-other", Figure),
            field("failed", "field.failed", Tick),
        ]),
    ),
];

const TENDENCY: &[Field] = &[
    field("emotion", "field.emotion", Choice(EMOTIONS, None)),
    field("at_least", "field.at-least", Figure),
    field("action", "section.action", Choice(ACTIONS, None)),
    field(
        "target",
        "field.target",
        Choice(Options::Names(|names| [&names.characters[..], &["anyone".into()]].concat()), super::DEFAULT),
    ),
    field("rest", "field.rest", Figure),
    field("when", "field.conditions", Conditions),
];

fn is_pursuit(goal: &Value) -> bool {
    *goal.get("protect") == Value::Nothing
}

const GOAL: &[Field] = &[
    field("label", "field.label", Line).help("field.goal-label-help"),
    field(
        "importance",
        "field.importance",
        Group(&[field("success", "field.success", Figure), field("failure", "field.failure", Figure)]),
    ),
    field("succeed", "field.succeed", Conditions).when(is_pursuit),
    field("when", "field.taken-up", Conditions).when(is_pursuit),
    field("fail", "field.fail", Conditions).when(is_pursuit),
    field("rest", "field.rest", Figure).when(is_pursuit),
    field("protect", "field.protect", Conditions)
        .when(|goal| *goal.get("succeed") == Value::Nothing || !is_pursuit(goal)),
];

const COUNTED_ON: &[Field] = &[
    field("by", "field.counted-by", Choice(CHARACTERS, ANY)),
    field("action", "section.action", Choice(ACTIONS, None)),
    field("chance", "field.chance", Figure),
];

pub const MIND: &[Field] = &[
    field(
        "",
        "field.dispositions",
        More(&[
            field("start", "field.start", Group(&[field("mood", "field.mood", Figure)])),
            field(
                "dispositions",
                "field.dispositions-are",
                Named(Some(EMOTIONS), &Group(DISPOSITION), |_| Value::map([("threshold", "0".into())])),
            )
            .help("field.dispositions-help"),
        ]),
    ),
    field(
        "",
        "field.reactions",
        More(&[field(
            "reactions",
            "field.reactions-are",
            Rows(REACTION, |names| Value::map([("action", first(&names.actions)), ("desirability", "3".into())])),
        )
        .help("field.reactions-help")]),
    ),
    field(
        "",
        "field.tendencies",
        More(&[field(
            "tendencies",
            "field.tendencies-are",
            Rows(TENDENCY, |names| Value::map([("emotion", "joy".into()), ("action", first(&names.actions))])),
        )
        .help("field.tendencies-help")]),
    ),
    field(
        "",
        "field.goals",
        More(&[
            field(
                "goals",
                "field.goals-are",
                Named(None, &Group(GOAL), |_| Value::map([("importance", Value::map([("success", "5".into())]))])),
            )
            .help("field.goals-help"),
            field(
                "counts_on",
                "field.counts-on",
                Rows(COUNTED_ON, |names| Value::map([("action", first(&names.actions)), ("chance", "0.5".into())])),
            ),
        ]),
    ),
];
