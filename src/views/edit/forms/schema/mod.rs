//! Which forms there are. A new section of the format needs only an entry here, and its words in the catalogue.

mod affect;
mod director;
mod lesson;
mod plot;
mod town;

use unscripted_format::Sort;
use unscripted_format::document::Value;

use crate::views::edit::names::Names;
use Control::*;

pub struct Field {
    /// Empty for a control that works on the whole of what it is in.
    pub key: &'static str,
    /// Keys in the catalogue.
    pub label: &'static str,
    pub help: Option<&'static str>,
    pub control: Control,
    /// Whether it applies, given what it is in.
    pub when: fn(&Value) -> bool,
}

#[derive(Clone, Copy)]
pub enum Control {
    Line,
    /// A number, a name or an expression.
    Formula,
    /// A number or a short formula, which can stand beside others.
    Figure,
    Note,
    /// From 0 to 1, with its default.
    Slider(f64),
    Tick,
    /// With the catalogue's key for leaving it out, if that is allowed.
    Choice(Options, Option<&'static str>),
    Ticks(Options),
    /// Names, typed with commas between.
    Words,
    /// One value, or the two ends of a range.
    Numbers,
    Roles,
    Conditions,
    Effects,
    Variants,
    /// An action's `text` and `say`, or its `lines`.
    Lines,
    Group(&'static [Field]),
    /// A group that is folded away until it is wanted.
    More(&'static [Field]),
    /// A map whose keys are these names, each with the control.
    Each(Options, &'static Control),
    /// A map whose keys the author adds, by typing them or from some options, each starting as this value.
    Named(Option<Options>, &'static Control, fn(&Names) -> Value),
    /// A character's own versions of grammar rules.
    OwnRules,
    /// A list of plain texts.
    Notes,
    /// A list of groups.
    Rows(&'static [Field], fn(&Names) -> Value),
    Arc,
    Ideals,
    Start,
    Relations,
    /// The type and starting value of a piece of state.
    State,
}

#[derive(Clone, Copy)]
pub enum Options {
    Fixed(&'static [&'static str]),
    /// The engine's own words for a key.
    Engine(&'static str),
    Names(fn(&Names) -> Vec<String>),
}

pub struct Section {
    pub path: &'static [&'static str],
    /// Keys in the catalogue: for all of them, for one of them, and for adding one.
    pub words: [&'static str; 3],
    pub sort: Sort,
    /// The start of a new one's name, and its value.
    pub template: (&'static str, fn(&Names) -> Value),
    pub fields: &'static [Field],
}

pub const fn field(key: &'static str, label: &'static str, control: Control) -> Field {
    Field { key, label, help: None, control, when: |_| true }
}

impl Field {
    pub const fn help(self, help: &'static str) -> Field {
        Field { help: Some(help), ..self }
    }

    pub const fn when(self, when: fn(&Value) -> bool) -> Field {
        Field { when, ..self }
    }
}

pub const CHARACTERS: Options = Options::Names(|names| names.characters.clone());
pub const ACTIONS: Options = Options::Names(|names| names.actions.clone());
const DEFAULT: Option<&str> = Some("form.default");
/// For something that is true unless the author says otherwise.
const YES_OR_NO: Control = Choice(Options::Fixed(&["true", "false"]), DEFAULT);

/// The first of some names, for a template.
fn first(names: &[String]) -> Value {
    names.first().map_or("", String::as_str).into()
}

const fn look(key: &'static str, label: &'static str) -> Field {
    field(key, label, Choice(Options::Engine(key), Some("form.any")))
}

/// The pages that are about the whole story.
pub const PAGES: &[(&str, &[Field])] = &[
    (
        "section.story",
        &[
            field("title", "field.title", Line),
            field("about", "field.about", Note),
            field("opening", "field.opening", Variants).help("field.opening-help"),
            field("turns", "field.turns", Choice(Options::Fixed(&["random", "round_robin", "calendar"]), DEFAULT)),
            field(
                "stage",
                "field.stage",
                Group(&[
                    field("backdrop", "field.backdrop", Choice(Options::Engine("backdrop"), DEFAULT)),
                    field("table", "field.table", Tick),
                    field(
                        "props",
                        "field.props",
                        Rows(
                            &[
                                field("shape", "field.shape", Choice(Options::Engine("shape"), None)),
                                field("held_by", "field.held-by", Formula).help("field.held-by-help"),
                                field("amount", "field.amount", Formula),
                            ],
                            |_| Value::map([("shape", "dish".into())]),
                        ),
                    ),
                ]),
            ),
        ],
    ),
    (
        "section.forces",
        &[field(
            "forces",
            "section.forces",
            Group(&[
                field("subject", "field.subject", Line).help("field.subject-help"),
                field("friction", "dials.friction", Slider(0.05)).help("dials.friction-help"),
                field("witness", "dials.witness", Slider(0.7)).help("dials.witness-help"),
                field("ties", "field.ties", Choice(Options::Fixed(&["first", "random"]), DEFAULT)),
                field("repeat_penalty", "field.repeat-penalty", Slider(0.0)),
            ]),
        )],
    ),
    ("section.affect", affect::SETTINGS),
    ("section.director", director::DIRECTOR),
    ("section.talk", lesson::TALK),
    ("section.lesson", lesson::LESSON),
    ("section.town", town::TOWN),
];

const CHARACTER: &[Field] = &[
    field("pronouns", "field.pronouns", Choice(Options::Fixed(&["she", "he", "they", "it"]), DEFAULT)),
    field("about", "field.about", Note),
    field("ideals", "field.ideals", Ideals).help("field.ideals-help").when(has_forces),
    field("", "field.mind", Group(affect::MIND)).when(|character| character.get("mind").text() == "affect"),
    field("sheet", "field.sheet", More(affect::SHEET)),
    field(
        "looks",
        "field.looks",
        More(&[
            look("skin", "field.skin"),
            look("hair", "field.hair"),
            look("hairstyle", "field.hairstyle"),
            look("beard", "field.beard"),
            look("ears", "field.ears"),
            look("build", "field.build"),
            look("age", "field.age"),
            look("hat", "field.hat"),
            look("glasses", "field.glasses"),
            look("form", "field.form"),
        ]),
    ),
    field(
        "",
        "field.more-character",
        More(&[
            field("mind", "field.mind", Choice(Options::Fixed(&["forces", "affect", "resident", "player"]), None)),
            field("start", "field.start", Start),
            field("relations", "section.relations", Relations),
            field("hostility", "field.hostility", Each(CHARACTERS, &Formula))
                .help("field.hostility-help")
                .when(has_forces),
            field("grammar", "field.own-rules", OwnRules),
        ]),
    ),
];

const ACTION: &[Field] = &[
    field("roles", "field.roles", Roles).help("field.roles-help"),
    field("do", "field.effects", Effects).help("field.effects-help"),
    field("", "field.lines", Lines),
    field("when", "field.conditions", Conditions),
    field("gesture", "field.gesture", Choice(Options::Engine("gesture"), Some("form.none"))),
    field("", "field.life-event", More(town::LIFE_EVENT)),
    field(
        "",
        "field.more-action",
        More(&[
            field("label", "field.label", Line).help("field.label-help"),
            field("recalled", "field.recalled", Line).help("field.recalled-help"),
            field("urge", "field.urge", Formula).help("field.urge-help"),
            field("once", "field.once", Tick),
            field("cooldown", "field.cooldown", Formula),
            field("only", "field.only", Ticks(CHARACTERS)),
            field("expects", "field.expects", Ticks(ACTIONS)).help("field.expects-help"),
            field("pick", "field.picks", Named(None, &Words, |_| "work".into())).help("field.picks-help"),
            field("tags", "field.tags", Words),
            field("provided", "field.provided", Conditions).help("field.provided-help"),
            field("tells", "field.tells", Words).help("field.tells-help"),
            field("fails", "field.fails", Variants),
            field(
                "with",
                "field.things-in-it",
                Named(None, &Choice(Options::Engine("with"), None), |_| "object".into()),
            ),
            field("teaches", "field.teaches", Words),
            field("sound", "field.sound", Variants),
        ]),
    ),
];

const STATE: &[Field] = &[field("", "field.type", State)];

fn has_forces(character: &Value) -> bool {
    character.get("mind").text() == "forces"
}

fn number(_: &Names) -> Value {
    Value::map([("range", Value::list(["0", "10"]))])
}

pub const SECTIONS: &[Section] = &[
    Section {
        path: &["characters"],
        words: ["section.characters", "section.character", "section.add-character"],
        sort: Sort::Character,
        template: ("New character", |names| {
            Value::map([("mind", if names.qualities.is_empty() { "affect" } else { "forces" }.into())])
        }),
        fields: CHARACTER,
    },
    Section {
        path: &["actions"],
        words: ["section.actions", "section.action", "section.add-action"],
        sort: Sort::Action,
        template: ("action", |_| Value::map([("roles", Value::list(["agent", "recipient"]))])),
        fields: ACTION,
    },
    Section {
        path: &["endings"],
        words: ["section.endings", "section.ending", "section.add-ending"],
        sort: Sort::Ending,
        template: ("ending", |_| {
            Value::map([("when", Value::list(["step >= 20"])), ("text", "And that is that.".into())])
        }),
        fields: &[
            field("when", "field.conditions", Conditions),
            field("text", "field.narration", Variants),
            field("label", "field.label", Line),
        ],
    },
    Section {
        path: &["forces", "propositions"],
        words: ["section.qualities", "section.quality", "section.add-quality"],
        sort: Sort::Attribute,
        template: ("Quality", |_| Value::map([("more", "higher".into()), ("less", "lower".into())])),
        fields: &[field("more", "field.more", Line).help("field.more-help"), field("less", "field.less", Line)],
    },
    Section {
        path: &["forces", "themes"],
        words: ["section.themes", "section.theme", "section.add-theme"],
        sort: Sort::Theme,
        template: ("Theme", |_| Value::Nothing),
        fields: &[],
    },
    Section {
        path: &["attributes"],
        words: ["section.attributes", "section.attribute", "section.add-attribute"],
        sort: Sort::Attribute,
        template: ("attribute", number),
        fields: STATE,
    },
    Section {
        path: &["relations"],
        words: ["section.relations", "section.relation", "section.add-relation"],
        sort: Sort::Relation,
        template: ("relation", number),
        fields: STATE,
    },
    Section {
        path: &["world"],
        words: ["section.world", "section.fact", "section.add-fact"],
        sort: Sort::Global,
        template: ("fact", |_| Value::map([("start", "false".into())])),
        fields: STATE,
    },
    Section {
        path: &["grammar"],
        words: ["section.rules", "section.rule", "section.add-rule"],
        sort: Sort::Rule,
        template: ("rule", |_| "something".into()),
        fields: &[field("", "field.variants", Variants).help("field.variants-help")],
    },
    lesson::PLACES,
    plot::OBJECTS,
    plot::PROPERTY,
    plot::FACTS,
    plot::POINTS,
    plot::DIRECTIONS,
    plot::TRIGGERS,
    lesson::EPISODES,
    lesson::ADVICE,
    town::ARCHETYPES,
    town::PATTERNS,
];
