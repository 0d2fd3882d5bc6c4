//! A file's tree to a [`Definition`], finding every problem on the way.
//!
//! All names are declared first, so that anything may refer to anything. A part with a problem is left out, and what
//! refers to it is passed over in silence, so that one slip is reported once.

mod actions;
mod advice;
mod affect;
mod atlas;
mod characters;
mod decks;
mod director;
mod drama;
mod episodes;
mod exprs;
mod forces;
mod goals;
mod grammar;
mod happenings;
mod language;
mod lesson;
mod mentions;
mod naming;
mod patterns;
mod players;
mod plot;
mod plot_shape;
mod prose;
mod read;
mod responses;
mod scene;
mod signatures;
mod state;
mod town;

pub(crate) use mentions::{Mention, Mentions, Spelling};
pub use mentions::{Sort, Symbol};
pub(crate) use read::{Fields, UNIT};

use crate::arrange::Arrange;
use crate::scenario::{Definition, Names, Turns};
use crate::sift::Patterns;
use crate::source::{self, Includer, Node, Problem, Problems, Setting, Source};

/// The newest version of the file format.
const FORMAT: u64 = 1;

const KEYS: [&str; 33] = [
    "format",
    "title",
    "about",
    "language",
    "turns",
    "forces",
    "attributes",
    "relations",
    "world",
    "characters",
    "actions",
    "grammar",
    "opening",
    "endings",
    "stage",
    "player",
    "affect",
    "places",
    "episodes",
    "talk",
    "advice",
    "measures",
    "lesson",
    "objects",
    "facts",
    "properties",
    "variables",
    "plot",
    "directions",
    "triggers",
    "policies",
    "director",
    "happenings",
];

pub(crate) struct Checker<'s> {
    pub problems: Problems<'s>,
    names: Names,
    /// How many variants of text have been read.
    cards: usize,
    /// For each deed, whether an expression looks back at it.
    watched: Vec<bool>,
    rule_uses: Vec<grammar::RuleUse>,
    mentions: Mentions,
    behaviours: town::Behaviours,
}

pub(crate) fn check(source: &Source, settings: &[Setting]) -> Result<Definition, Vec<Problem>> {
    run(source, settings, None).0
}

/// The patterns of a scenario, or of a file that has nothing else.
pub(crate) fn patterns(source: &Source) -> Result<Patterns, Vec<Problem>> {
    let sources = [source];
    let mut checker = Checker::new(Problems::new(&sources), None);
    let root = source::parse(0, 0, &mut checker.problems).filter(|root| checker.is_known_format(root).is_some());
    let mut patterns = Patterns::default();
    if let Some(root) = root {
        if root.get("format").and(root.get("actions")).or(root.get("include")).is_some() {
            return check(source, &[]).map(|definition| definition.patterns);
        }
        patterns = checker.patterns_alone(&root);
    }
    if checker.problems.has_errors() { Err(checker.problems.finish()) } else { Ok(patterns) }
}

/// Every place where a name is used, and the file's problems.
pub(crate) fn mentions(source: &Source, symbol: &Symbol) -> (Vec<Mention>, Vec<Problem>) {
    let (checked, mentions) = run(source, &[], Some(symbol));
    (mentions, checked.map_or_else(|problems| problems, |definition| definition.warnings))
}

fn run(
    source: &Source,
    settings: &[Setting],
    symbol: Option<&Symbol>,
) -> (Result<Definition, Vec<Problem>>, Vec<Mention>) {
    let english = language::english();
    let others = settings.iter().map(|set| &set.source).chain(source.packs.iter().map(|(_, pack)| pack));
    let sources: Vec<&Source> = [source, &english].into_iter().chain(others).collect();
    let mut checker = Checker::new(Problems::new(&sources), symbol);
    let checked = match checker.read(Includer::new(source, 2 + settings.len()), settings, symbol.is_some()) {
        Some(definition) if !checker.problems.has_errors() => {
            Ok(Definition { warnings: checker.problems.finish(), ..definition })
        }
        _ => Err(checker.problems.finish()),
    };
    (checked, checker.mentions.finish())
}

impl<'s> Checker<'s> {
    fn new(problems: Problems<'s>, symbol: Option<&Symbol>) -> Self {
        Checker {
            problems,
            names: Names::default(),
            cards: 0,
            watched: Vec::new(),
            rule_uses: Vec::new(),
            mentions: Mentions::of(symbol),
            behaviours: town::Behaviours::default(),
        }
    }

    /// Without its packs a file gives only misleading problems, so it is read no further unless `regardless`.
    fn read(&mut self, mut packs: Includer, settings: &[Setting], regardless: bool) -> Option<Definition> {
        let root = source::parse(0, 0, &mut self.problems)?;
        let english = source::parse(1, 0, &mut self.problems)?;
        self.is_scenario(&root)?;
        let mut root = Some(packs.gather(&root, &mut self.problems)).filter(|_| packs.is_whole || regardless)?;
        for (index, setting) in settings.iter().enumerate() {
            setting.apply(index + 2, &mut root, &mut self.problems);
        }
        self.definition(&root, &english)
    }

    fn definition(&mut self, root: &Node, english: &Node) -> Option<Definition> {
        self.is_known_format(root)?;
        let top = self.fields(root, "a scenario", &[&KEYS[..], &town::KEYS, &["patterns", "include"]].concat());
        self.required(&top, "format");
        let title = self.required(&top, "title").and_then(|node| self.prose(node)).unwrap_or_default().to_owned();
        let about = self.optional_prose(&top, "about");
        let language = self.language(top.get("language"), english);
        let turns = top
            .get("turns")
            .and_then(|node| self.choice(node, "order of turns", &["random", "round_robin", "calendar"]));

        self.declare_presence();
        let draft = self.declare_town(&top, root);
        let mut forces = self.declare_forces(top.get("forces"));
        let (places, place) = self.declare_places(top.get("places"));
        self.declare_things(&top);
        let sheets = self.declare_characters(&top);
        self.declare_state(&top);
        self.declare_properties(&top);
        let plot = self.declare_plot(&top);
        let signatures = self.declare_actions(&top);
        let happenings = self.declare_happenings(&top);
        self.declare_rules(&top, &sheets);
        self.declare_goals(&sheets);
        let episodes = self.declare_episodes(&top);
        let advice = self.declare_advice(&top);
        self.declare_lesson(top.get("lesson"));
        self.check_switches(top.get("lesson"), ["actions", "episodes", "advice", "happenings"].map(|key| top.get(key)));

        let characters = self.characters(&sheets, &language, top.get("forces").is_some(), &mut forces);
        self.furnish(&top, &characters);
        let scale = crate::expr::Scale { characters: characters.len() as u64, cells: forces.cells() as u64 };
        let actions = self.actions(&signatures, scale);
        forces.study(&actions);
        let mut affect = self.affect(top.get("affect"), (&characters, &sheets), &signatures, scale);
        if !affect.minds.is_empty() && !self.problems.has_errors() {
            affect.study(&actions);
            self.report_tested(&affect, &actions, &signatures);
        }
        let director = self.director(&top, &characters, episodes, scale);
        let incidents: Vec<_> = happenings.into_iter().map(|declared| self.happening(declared, scale)).collect();
        let episodes = episodes.iter().map(|entry| self.episode(entry, &places, scale)).collect();
        let (talk, advice) = self.talk(top.get("talk"), advice, &places, &affect, scale);
        let measures = self.measures(top.get("measures"));
        let opening = top.get("opening").map(|node| self.narration(node));
        let endings = self.endings(&top);
        let conditions = endings.iter().flat_map(|ending| &ending.when);
        let endings_cost = conditions.map(|clause| clause.expr.cost(scale)).sum();
        let stage = self.stage(top.get("stage"), scale);
        let policies = self.policies(&top, &signatures, scale);
        let (stand_in, adviser) = self.stand_in(top.get("player"), &policies).unzip();
        let player = director.user;
        let mut believers = affect.minds.clone();
        believers.extend(player.filter(|player| self.names.atlas.is_explored() && !affect.minds.contains(player)));
        believers.arrange();
        let setting = responses::Setting { actions: &actions, scale };
        let points: Vec<_> = plot.points.iter().map(|entry| entry.key_span).collect();
        let (plot, triggers) = (self.plot(&top, plot, place, &setting), self.triggers(&top, &setting));
        self.check_player(&top, player.is_some());
        let town = draft.map(|draft| self.charter(&draft, &top, (&actions, &signatures), (&language, english)));
        town.iter().for_each(|charter| self.check_founders(charter, &characters, &sheets));
        let patterns = self.patterns(&top, &actions, &incidents, scale);
        let grammar = self.grammar(&top, &sheets);
        let definition = Definition {
            title,
            about,
            language,
            turns: if turns == Some(1) { Turns::RoundRobin } else { Turns::Random },
            names: std::mem::take(&mut self.names),
            forces,
            affect,
            places,
            place,
            believers,
            plot,
            triggers,
            policies,
            episodes,
            talk,
            advice,
            adviser,
            measures,
            characters,
            actions,
            grammar,
            patterns,
            town: town.map(Into::into),
            opening,
            endings,
            endings_cost,
            stage,
            director,
            incidents,
            stand_in: stand_in.flatten(),
            watched: std::mem::take(&mut self.watched),
            warnings: Vec::new(),
        };
        self.check_reach(definition, &points)
    }

    fn is_scenario(&mut self, root: &Node) -> Option<()> {
        let message = match root.entries() {
            Some(_) => return Some(()),
            None if root.is_nothing() => "the file is empty".to_owned(),
            None => format!("a scenario is a map of keys, but this file holds {}", root.describe()),
        };
        self.problems.error(root.span, message).hint("a story starts with the lines `format: 1` and `title: My Story`");
        None
    }

    /// The rest of a newer file would only give misleading problems.
    fn is_known_format(&mut self, root: &Node) -> Option<()> {
        let Some(node) = root.get("format") else { return Some(()) };
        match node.text().and_then(|text| text.parse::<f64>().ok()) {
            Some(format) if format == FORMAT as f64 => {}
            Some(format) if format > FORMAT as f64 && format.is_finite() => {
                let message =
                    format!("this file is in format {format}, which is newer than the {FORMAT} that is read here");
                self.problems.error(node.span, message).hint("open it with a newer version of Unscripted");
                return None;
            }
            _ => {
                let message = format!("`format` is a version number, but this is {}", node.describe());
                self.problems.error(node.span, message).hint(format!("write `format: {FORMAT}`"));
            }
        }
        Some(())
    }
}
