//! The forms for places, episodes, talks and the teacher's notes.

use unscripted_format::Sort;
use unscripted_format::document::Value;

use super::Control::*;
use super::{ACTIONS, CHARACTERS, DEFAULT, Field, Options, Section, YES_OR_NO, field, first};

pub const PLACE_NAMES: Options = Options::Names(|names| names.places.clone());

pub const PLACES: Section = Section {
    path: &["places"],
    words: ["section.places", "section.place", "section.add-place"],
    sort: Sort::Word,
    template: ("place", |_| Value::map([("backdrop", "room".into())])),
    fields: &[
        field("label", "field.label", Line),
        field("backdrop", "field.backdrop", Choice(Options::Engine("backdrop"), DEFAULT)),
        super::plot::NAME,
        field("ways", "field.ways", Ticks(PLACE_NAMES)),
        field("grid", "field.grid", Words).help("field.grid-help"),
        super::plot::PROPERTIES,
    ],
};

const CUE: &[Field] = &[
    field("when", "field.conditions", Conditions),
    field("chance", "field.chance", Figure),
    field("do", "field.effects", Effects),
    field("text", "field.narration", Line),
];

pub const EPISODES: Section = Section {
    path: &["episodes"],
    words: ["section.episodes", "section.episode", "section.add-episode"],
    sort: Sort::Episode,
    template: ("episode", |names| {
        Value::map([
            ("place", first(&names.places)),
            ("cast", Value::list(names.characters.iter().map(String::as_str))),
        ])
    }),
    fields: &[
        field("title", "field.title", Line),
        field("place", "section.place", Choice(PLACE_NAMES, None)),
        field("cast", "field.cast", Ticks(CHARACTERS)),
        field("opening", "field.opening", Variants),
        field("when", "field.conditions", Conditions),
        field("until", "field.until", Conditions),
        field("steps", "field.steps", Figure),
        field("closing", "field.closing", Variants),
        field("target", "field.episode-target", More(super::director::TARGET)),
        field(
            "",
            "field.more-episode",
            More(&[
                field("do", "field.set-up", Effects),
                field(
                    "cues",
                    "field.cues",
                    Rows(CUE, |_| Value::map([("when", "elapsed() >= 3".into()), ("text", "…".into())])),
                )
                .help("field.cues-help"),
                field("then", "field.then", Effects),
                field("times", "field.times", Figure),
                field("priority", "field.priority", Figure),
                field("weight", "field.weight", Figure),
                field("pause", "field.pause", Figure),
                field("talk", "field.talk-after", YES_OR_NO),
                field("tags", "field.tags", Words),
            ]),
        ),
    ],
};

const REFUSAL: &[Field] = &[field("when", "field.conditions", Conditions), field("say", "field.speech", Variants)];

pub const ADVICE: Section = Section {
    path: &["advice"],
    words: ["section.advice", "section.advice", "section.add-advice"],
    sort: Sort::Advice,
    template: ("advice", |_| Value::map([("label", "Try something".into()), ("accept", "I'll try.".into())])),
    fields: &[
        field("label", "field.button", Line),
        field("phrases", "field.phrases", Words).help("field.phrases-help"),
        field("goals", "field.raised", Ticks(Options::Names(|names| names.goals.clone()))),
        field("text", "field.narration", Variants),
        field("accept", "field.accept", Variants),
        field(
            "refuse",
            "field.refuse",
            Rows(REFUSAL, |_| Value::map([("when", "feels(self, fear) > 7".into()), ("say", "I can't.".into())])),
        ),
        field(
            "report",
            "field.report",
            More(&[
                field("worked", "field.worked", Variants),
                field("failed", "field.did-not-work", Variants),
                field("untried", "field.untried", Variants),
            ]),
        ),
        field(
            "",
            "field.more-advice",
            More(&[
                field("when", "field.conditions", Conditions),
                field("do", "field.effects", Effects),
                field("worked", "field.has-worked", Conditions),
                field("tendencies", "field.eased", Ticks(ACTIONS)),
                field("negated", "field.negated", Formula),
                field("tags", "field.tags", Words),
            ]),
        ),
    ],
};

pub const TALK: &[Field] = &[field(
    "talk",
    "section.talk",
    Group(&[
        field("with", "field.with", Choice(CHARACTERS, Some("form.none"))),
        field("place", "section.place", Choice(PLACE_NAMES, DEFAULT)),
        field("when", "field.conditions", Conditions),
        field("greet", "field.greet", Variants),
        field("ask", "field.ask", Variants),
        field("ask_again", "field.ask-again", Variants),
        field("leave", "field.leave", Variants),
        field("do_you_mean", "field.do-you-mean", Variants),
        field("not_understood", "field.not-understood", Variants),
        field("about_themselves", "field.about-themselves", Variants),
    ]),
)];

pub const LESSON: &[Field] = &[field(
    "lesson",
    "section.lesson",
    Group(&[
        field("adult", "prepare.adult", Line),
        field("helpline", "prepare.helpline", Line),
        field("aims", "guide.aims", Notes),
        field(
            "timing",
            "guide.timing",
            Rows(&[field("minutes", "field.minutes", Figure), field("activity", "field.activity", Note)], |_| {
                Value::map([("minutes", "5".into()), ("activity", "…".into())])
            }),
        ),
        field("questions", "guide.questions", Notes),
        field("disclosure", "guide.disclosure", Notes),
    ]),
)];
