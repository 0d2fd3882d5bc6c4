//! A file's tree to a [`Definition`], finding every problem on the way.
//!
//! All names are declared first, so that anything may refer to anything. A part with a problem is left out, and what
//! refers to it is passed over in silence, so that one slip is reported once.

mod actions;
mod advice;
mod affect;
mod behaviours;
mod cast;
mod characters;
mod dead;
mod director;
mod drama;
mod episodes;
mod expr;
mod exprs;
mod felt;
mod forces;
mod goals;
mod grammar;
mod happenings;
mod language;
mod lesson;
mod lines;
mod mentions;
mod naming;
mod news;
mod patterns;
mod players;
mod plot;
mod plot_shape;
mod population;
mod relations;
mod scripts;
mod signatures;
mod stage;
mod state;
mod template;
mod tests;
mod things;
mod timing;
mod traits;
mod variants;
mod visits;

pub(crate) use exprs::expression;
pub(crate) use lesson::built_in_typing;

use unscripted_format::limits::MAX_SWEEPS;
use unscripted_format::{
    Includer, Line, Lines, Mention, Node, Problem, Reader, Setting, Source, Span, Symbol, apply_setting, parse, sources,
};

use crate::model::{
    Action, ActionId, Audience, CharacterId, Definition, Lineage, Names, Patterns, Scale, Scenario, Script, Turns,
    Unreachable, VariantId,
};
use actions::read_actions;
use advice::{declare_advice, read_talk};
use affect::read_affect;
use behaviours::{Behaviours, declare_behaviours};
use characters::{declare_characters, read_characters};
use director::read_director;
use episodes::{declare_episodes, read_episode};
use felt::{declare_felt, read_narration};
use forces::declare_forces;
use goals::{declare_goals, report_tested};
use grammar::{declare_rules, read_grammar};
use happenings::{declare_happenings, read_happening};
use language::read_language;
use lesson::{check_switches, declare_lesson, read_measures};
use lines::{Telling, name_all, read_renamed, translate};
use mentions::Mentions;
use news::{declare_news, read_news};
use patterns::{read_patterns, read_patterns_alone};
use players::{check_player, read_policies, read_triggers};
use plot::{declare_plot, read_plot};
use plot_shape::check_reach;
use population::{check_combination, check_founders, declare_population, read_population};
use scripts::Repertoire;
use signatures::declare_actions;
use stage::{read_endings, read_stage, read_stand_in};
use state::{declare_presence, declare_state};
use tests::{read_tests, read_until};
use things::{declare_properties, declare_things, declare_whereabouts, furnish};
use traits::with_traits;
use variants::Context;
use visits::{read_newcomer, read_visits};

/// The newest version of the file format.
const FORMAT: u64 = 1;

pub(crate) struct Checker<'s> {
    pub file: Reader<'s>,
    names: Names,
    /// How many variants of text have been read.
    variant_count: usize,
    /// For each deed, whether an expression looks back at it.
    watched: Vec<bool>,
    rule_uses: Vec<grammar::RuleUse>,
    mentions: Mentions,
    behaviours: Behaviours,
    /// Where each plot point is named.
    points: Vec<Span>,
    /// The conditions that have had a warning about a range.
    out_of_range: Vec<Span>,
    has_settings: bool,
    /// The source that is a condition which someone asks about.
    until: Option<usize>,
    lines: Lines,
    /// The id of each variant that is a whole line.
    line_ids: Vec<(VariantId, Box<str>)>,
    telling: Telling,
}

/// Finds the plot points that can never be reached, and the conditions that can never hold. That takes a run's state.
type FindUnreachable = fn(&Scenario) -> Unreachable;

/// `until` is a condition from outside the file, which becomes the definition's own.
pub(crate) fn check(
    source: &Source,
    settings: &[Setting],
    until: Option<&Source>,
    unreachable: FindUnreachable,
) -> Result<Definition, Vec<Problem>> {
    let told = |is_translated| run(source, settings, until, Purpose::Telling(is_translated), unreachable).0;
    let definition = told(true)?;
    let makes_names = definition.translation.is_on && definition.population.has_archetypes;
    Ok(Definition { original: makes_names.then(|| told(false).map(Box::new)).transpose()?, ..definition })
}

/// Everything that a reader can see, as it was written.
pub(crate) fn lines(source: &Source, settings: &[Setting]) -> Result<Vec<Line>, Vec<Problem>> {
    let (checked, _, lines) =
        run(source, settings, None, Purpose::Listing(Lines::listing()), |_| Unreachable::default());
    checked.map(|_| lines)
}

/// What a file is being read for.
enum Purpose<'p> {
    /// With whether any translation is to be used.
    Telling(bool),
    Finding(&'p Symbol),
    Listing(Lines),
}

/// The patterns of a scenario, or of a file that has nothing else.
pub(crate) fn patterns(source: &Source) -> Result<Patterns, Vec<Problem>> {
    let sources = [source];
    let mut checker = Checker::new(Reader::new(&sources), None);
    let root = parse(0, 0, &mut checker.file).filter(|root| checker.is_known_format(root).is_some());
    let mut patterns = Patterns::default();
    if let Some(root) = root {
        if root.get("format").and(root.get("actions")).or(root.get("include")).is_some() {
            return check(source, &[], None, |_| Unreachable::default()).map(|definition| definition.patterns);
        }
        patterns = read_patterns_alone(&mut checker, &root);
    }
    if checker.file.has_errors() { Err(checker.file.finish()) } else { Ok(patterns) }
}

/// Every place where a name is used, and the file's problems.
pub(crate) fn mentions(source: &Source, symbol: &Symbol) -> (Vec<Mention>, Vec<Problem>) {
    let (checked, mentions, _) = run(source, &[], None, Purpose::Finding(symbol), |_| Unreachable::default());
    (mentions, checked.map_or_else(|problems| problems, |definition| definition.warnings))
}

fn run(
    source: &Source,
    settings: &[Setting],
    until: Option<&Source>,
    purpose: Purpose,
    unreachable: FindUnreachable,
) -> (Result<Definition, Vec<Problem>>, Vec<Mention>, Vec<Line>) {
    let symbol = if let Purpose::Finding(symbol) = purpose { Some(symbol) } else { None };
    let english = language::english();
    let mut sources = sources(source, &[&english], settings);
    let po = source.translation().map(|own| (own.language.clone(), own.as_entries(sources.len() - 1)));
    sources.extend(until);
    let mut checker = Checker::new(Reader::new(&sources), symbol);
    (checker.has_settings, checker.until) = (!settings.is_empty(), until.map(|_| sources.len() - 1));
    match purpose {
        Purpose::Telling(is_translated) => {
            checker.telling = Telling { is_translated, po, preferred: source.preferred().to_owned() }
        }
        Purpose::Listing(lines) => checker.lines = lines,
        Purpose::Finding(_) => {}
    }
    let read = checker
        .read(Includer::new(source, 2 + settings.len()), settings, symbol.is_some())
        .filter(|_| !checker.file.has_errors());
    let checked = match read.and_then(|definition| check_reach(&mut checker, definition, unreachable)) {
        Some(definition) => Ok(Definition { warnings: checker.file.finish(), ..definition }),
        _ => Err(checker.file.finish()),
    };
    (checked, checker.mentions.finish(), checker.lines.listed)
}

impl<'s> Checker<'s> {
    fn new(file: Reader<'s>, symbol: Option<&Symbol>) -> Self {
        Checker {
            file,
            names: Names::default(),
            variant_count: 0,
            watched: Vec::new(),
            rule_uses: Vec::new(),
            mentions: Mentions::of(symbol),
            behaviours: Behaviours::default(),
            points: Vec::new(),
            out_of_range: Vec::new(),
            has_settings: false,
            until: None,
            lines: Lines::default(),
            line_ids: Vec::new(),
            telling: Telling::default(),
        }
    }

    /// Without its packs a file gives only misleading problems, so it is read no further unless `regardless`.
    fn read(&mut self, mut packs: Includer, settings: &[Setting], regardless: bool) -> Option<Definition> {
        let file = parse(0, 0, &mut self.file)?;
        let english = parse(1, 0, &mut self.file)?;
        self.is_scenario(&file)?;
        let mut root = Some(packs.gather(&file, &mut self.file)).filter(|_| packs.is_whole || regardless)?;
        if let Some(mut sweeper) = packs.sweeper(&file, &root) {
            for _ in 0..MAX_SWEEPS {
                let trial = self.trial(&root, &english, None);
                if !sweeper.sweep(&mut root, &trial.file) {
                    break;
                }
            }
            sweeper.finish(&mut self.file);
        }
        // What the file overrides in its packs has names too.
        if let Some(below) = packs.below.filter(|_| regardless) {
            let trial = self.trial(&below, &english, self.mentions.wanted());
            self.mentions.add(trial.mentions);
        }
        for (index, setting) in settings.iter().enumerate() {
            apply_setting(setting, index + 2, &mut root, &mut self.file);
        }
        let ([told, english], translation) = translate(self, &root, &english);
        let definition = self.definition(&told, &english)?;
        Some(name_all(self, definition, &root, translation))
    }

    /// Another checker, which has read a tree.
    fn trial(&self, root: &Node, english: &Node, symbol: Option<&Symbol>) -> Checker<'s> {
        let mut trial = Checker::new(self.file.aside(), symbol);
        trial.definition(root, english);
        trial
    }

    fn definition(&mut self, root: &Node, english: &Node) -> Option<Definition> {
        self.is_known_format(root)?;
        let top = self.file.fields(root, "story");

        let title = self.file.text_at(&top, "title").unwrap_or_default().to_owned();
        let about = self.optional_prose(&top, "about");
        let language = read_language(self, top.get("language"), english);
        self.names.pronouns = language.pronouns.keys().cloned().collect();
        let renamed = read_renamed(self, &top);
        let turns =
            [Turns::Random, Turns::RoundRobin, Turns::Calendar][self.file.choice_at(&top, "turns").unwrap_or(0)];
        check_combination(self, root, turns == Turns::Calendar);
        let things = declare_things(self, &top);
        declare_presence(self);
        let declared = declare_population(self, &top);
        let mut forces = declare_forces(self, &top);
        let place = declare_whereabouts(self, &top);
        self.behaviours = declare_behaviours(self, &top);
        let cast = with_traits(self, &top);
        let sheets = declare_characters(self, &top, cast.as_ref());
        declare_state(self, &top);
        declare_properties(self, &top);
        let plot = declare_plot(self, &top);
        let signatures = declare_actions(self, &top);
        declare_news(self, &top, &signatures);
        let happenings = declare_happenings(self, &top);
        let felt_tags = declare_felt(self, &top);
        declare_rules(self, &top, &sheets);
        declare_goals(self, &top, &sheets);
        let episodes = declare_episodes(self, &top);
        let advice = declare_advice(self, &top);
        declare_lesson(self, top.get("lesson"));
        check_switches(
            &mut self.file,
            top.get("lesson"),
            ["actions", "episodes", "advice", "happenings"].map(|key| top.get(key)),
        );

        let characters = read_characters(self, &sheets, &language, top.get("forces").is_some(), &mut forces);
        furnish(self, &things, &characters);
        let scale = Scale::of(characters.len(), &self.names, &forces);
        let population = read_population(self, &declared, &top, &signatures, (&language, english));
        check_founders(&mut self.file, &population, &characters, &sheets);
        let actions = read_actions(self, &signatures, &population, &characters, scale);
        forces.study(&actions);
        let news = read_news(self, &top, &sheets, &actions, &signatures);
        let mut affect = read_affect(self, &top, (&characters, &sheets), &signatures, scale);
        let visits = read_visits(self, (&top, &declared.settings), &signatures, scale);
        let newcomer = read_newcomer(self, &declared.settings, &actions);
        let has_visits = self.names.population.has_visits;
        if (has_visits || !affect.minds.is_empty()) && !self.file.has_errors() {
            affect.study(&actions);
            news.iter().for_each(|news| affect.find_schemes(&news.levers));
            report_tested(&mut self.file, &affect, &actions, &signatures);
        }
        let directing = self.file.fields_at(&top, "director");
        let director = read_director(self, &directing, &characters, episodes, scale);
        let happenings: Vec<_> = happenings.into_iter().map(|declared| read_happening(self, declared, scale)).collect();
        let episodes = episodes.iter().map(|entry| read_episode(self, entry, scale)).collect();
        let (talk, advice) = read_talk(self, top.get("talk"), advice, &affect, scale);
        let measures = read_measures(self, &top);
        let opening =
            top.get("opening").map(|node| read_narration(self, node, &Context::of_narration(), Audience::Everyone));
        // The past is told with the opening.
        let has_past = news.as_ref().is_some_and(|news| !news.past.is_empty());
        let opening =
            opening.or_else(|| has_past.then(|| Script { audience: Audience::Everyone, ..Script::default() }));
        let endings = read_endings(self, &top);
        let conditions = endings.iter().flat_map(|ending| &ending.when);
        let endings_cost = conditions.map(|clause| clause.expr.cost(scale)).sum();
        let stage = read_stage(self, &top, scale);
        let policies = read_policies(self, &top, &signatures, scale);
        let (stand_in, adviser) = read_stand_in(self, top.get("player"), &policies).unzip();
        let player = director.user;
        let mut believers = affect.minds.clone();
        believers.extend(player.filter(|player| self.names.things.is_explored() && !affect.minds.contains(player)));
        believers.sort_unstable();
        let repertoire = Repertoire { actions: &actions, scale };
        self.points = plot.points.iter().map(|entry| entry.key_span).collect();
        let (plot, triggers) =
            (read_plot(self, (&top, &directing), plot, place, &repertoire), read_triggers(self, &top, &repertoire));
        check_player(&mut self.file, &top, player.is_some());

        let patterns = read_patterns(self, &top, &actions, &happenings, &felt_tags, scale);
        let grammar = read_grammar(self, &top, &sheets);
        let tests = read_tests(self, &top);
        let until = self.until.and_then(|source| read_until(self, source));
        let minded = if forces.propositions.is_empty() {
            believers.clone()
        } else {
            (0..characters.len()).map(CharacterId::new).collect()
        };
        let is_timed =
            |id: &ActionId| actions[id.index()].timing.rate.is_some() || actions[id.index()].timing.founding.is_some();
        // With visits, a resident keeps the other actions for those.
        let is_on_offer = |action: &Action, to_resident: bool| {
            action.is_open(to_resident)
                && if action.is_life_event() { action.asks(0) } else { !(to_resident && has_visits) }
        };
        let ids = (0..actions.len()).map(ActionId::new);
        Some(Definition {
            timed: ids.clone().filter(is_timed).collect(),
            open: [false, true].map(|own| ids.clone().filter(|id| is_on_offer(&actions[id.index()], own)).collect()),
            lineage: Lineage { renamed, ..Lineage::default() },
            translation: Default::default(),
            original: None,
            title,
            about,
            language,
            turns,
            names: std::mem::take(&mut self.names),
            forces,
            affect,
            news,
            place,
            minded,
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
            population: population.into(),
            visits,
            newcomer,
            opening,
            endings,
            endings_cost,
            tests,
            until,
            stage,
            director,
            happenings,
            stand_in: stand_in.flatten(),
            watched: std::mem::take(&mut self.watched),
            warnings: Vec::new(),
        })
    }

    fn is_scenario(&mut self, root: &Node) -> Option<()> {
        let message = match root.entries() {
            Some(_) => return Some(()),
            None if root.is_nothing() => say!("file.empty"),
            None => say!("file.not-a-map", found = root.describe()),
        };
        self.file.error(root.span, message).hint("fix.start-story");
        None
    }

    /// The rest of a newer file would only give misleading problems.
    fn is_known_format(&mut self, root: &Node) -> Option<()> {
        let Some(node) = root.get("format") else { return Some(()) };
        match node.text().and_then(|text| text.parse::<f64>().ok()) {
            Some(format) if format == FORMAT as f64 => {}
            Some(format) if format > FORMAT as f64 && format.is_finite() => {
                let message = say!("format.newer", format = format, known = FORMAT);
                self.file.error(node.span, message).hint("fix.use-newer-version");
                return None;
            }
            _ => {
                let message = say!("format.not-a-version", found = node.describe());
                self.file.error(node.span, message).hint(say!("fix.write-format", known = FORMAT));
            }
        }
        Some(())
    }
}
