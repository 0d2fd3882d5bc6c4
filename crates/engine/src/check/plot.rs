//! `variables`, `plot` and `directions`.

use super::atlas::KINDS;
use super::responses::{LIMIT, Setting, variables_in, wanted, with_response};
use super::{Checker, Fields, Sort, UNIT};
use crate::directors::plot::{Direction, GIVEN, Mode, Need, Plot, Point};
use crate::expr::{Clause, Scope, Type};
use crate::ids::{AttributeId, GlobalId};
use crate::limits::{MAX_FORECAST_TURNS, MAX_PLOT_VARIABLES, MAX_STEPS};
use crate::scenario::{Domain, Field, Kind};
use crate::source::{Entry, Node};

const POINT_KEYS: [&str; 4] = ["label", "after", "window", "when"];
const DIRECTION_KEYS: [&str; 8] = ["label", "class", "obtrusiveness", "repair", "cooldown", "with", "when", "prefer"];
const USUAL_LEAD: u32 = 4;
const USUAL_RATE: f64 = 0.2;
const USUAL_COOLDOWN: u32 = 3;
const MAX_OBTRUSIVENESS: f64 = 10.0;

/// The parts of a plot that have been declared, and are still to be read.
pub(super) struct Declared<'n> {
    variables: Vec<(GlobalId, Kind)>,
    scope: Vec<(String, Type)>,
    pub points: &'n [Entry],
}

impl Checker<'_> {
    /// A variable is kept as an entry of `world`, so that everything else can read it.
    pub(super) fn declare_plot<'n>(&mut self, top: &Fields<'n>) -> Declared<'n> {
        let (mut variables, mut scope) = (Vec::new(), Vec::new());
        for entry in self.section(top.get("variables"), "variables", (MAX_PLOT_VARIABLES, "MAX_PLOT_VARIABLES")) {
            self.check_name(&entry.key, entry.key_span, "variable");
            if self.names.globals.contains_key(&*entry.key) || self.names.characters.contains(&*entry.key) {
                let message = format!("`{}` already names a character or an entry of `world`", entry.key);
                self.problems.error(entry.key_span, message).hint("use another name");
            }
            let kind = self.kind(&entry.value, &KINDS);
            let field = kind.map_or(Field { domain: Domain::Broken, start: 0.0 }, |kind| self.field_of_kind(kind));
            let id = GlobalId::new(self.names.globals.insert_full(entry.key.to_string(), field).0);
            variables.push((id, kind.unwrap_or(Kind::Character)));
            scope.push((entry.key.to_string(), kind.map_or(Type::Unknown, |kind| self.names.atlas.type_of(kind))));
        }
        let points = self.section(top.get("plot"), "plot", LIMIT);
        for entry in points {
            self.check_spelling(&entry.key, entry.key_span);
            self.mention(Sort::Point, &entry.key, entry.key_span);
            self.names.points.insert(entry.key.to_string());
        }
        Declared { variables, scope, points }
    }

    pub(super) fn plot(
        &mut self,
        top: &Fields,
        declared: Declared,
        place: Option<AttributeId>,
        setting: &Setting,
    ) -> Plot {
        let points = declared.points.iter().map(|entry| self.plot_point(entry, &declared, place, setting)).collect();
        let entries = self.section(top.get("directions"), "directions", LIMIT);
        let directions = entries.iter().map(|entry| self.direction(entry, setting)).collect();
        let get = |key| top.get("director").and_then(|director| director.get(key));
        let mode = get("mode").and_then(|node| self.choice(node, "mode", &Mode::NAMES));
        let lead = get("lead").and_then(|node| self.whole_number(node, "lead", 0.0..=f64::from(MAX_FORECAST_TURNS)));
        let plot = Plot {
            variables: declared.variables,
            points,
            directions,
            mode: mode.map_or(Mode::default(), |mode| Mode::ALL[mode]),
            lead: lead.map_or(USUAL_LEAD, |lead| lead as u32),
            rate: get("rate").and_then(|node| self.number(node, "rate", UNIT)).unwrap_or(USUAL_RATE),
        };
        self.check_order(&plot, declared.points);
        self.check_classes(&plot, entries);
        plot
    }

    fn plot_point(
        &mut self,
        entry: &Entry,
        declared: &Declared,
        place: Option<AttributeId>,
        setting: &Setting,
    ) -> Point {
        let what = format!("the plot point `{}`", entry.key);
        let fields = self.fields(&entry.value, &what, &with_response(&POINT_KEYS)).at(entry.key_span);
        let listed = fields.get("after").filter(|node| !node.items().is_empty());
        let after = listed
            .map_or_else(Vec::new, |node| self.distinct_names(node, "plot point"))
            .into_iter()
            .filter_map(|(name, span)| {
                self.mention(Sort::Point, name, span);
                let found = self.names.points.get_index_of(name);
                if found.is_none() {
                    self.problems.unknown(span, "plot point", name, self.names.points.iter().map(String::as_str));
                }
                found
            });
        let after = after.collect();
        let conditions =
            self.listed(&fields, "when").iter().filter_map(|node| self.condition(node, &declared.scope, place));
        let (when, needs): (Vec<Clause>, Vec<Need>) = conditions.unzip();
        let read = when.iter().fold(0, |bits, clause| bits | variables_in(&clause.expr));
        let variables =
            declared.variables.iter().map(|&(_, kind)| kind).enumerate().filter(|(index, _)| read & 1 << index != 0);
        let (opens, closes) = fields.get("window").and_then(|node| self.window(node)).unzip();
        Point {
            label: self.label(&fields, "label", &entry.key),
            after,
            opens: opens.unwrap_or(0),
            closes,
            wanted: wanted(variables.collect(), when, setting.scale),
            needs,
            response: self.response(&fields, &declared.scope, setting),
        }
    }

    fn condition(&mut self, node: &Node, scope: &Scope, place: Option<AttributeId>) -> Option<(Clause, Need)> {
        let fields = node.entries().map(|_| self.fields(node, "a condition with a class", &["that", "class"]));
        let class = fields
            .as_ref()
            .and_then(|fields| self.required(fields, "class"))
            .and_then(|node| self.word(node, "a class"));
        let node = fields.as_ref().map_or(Some(node), |fields| self.required(fields, "that"))?;
        let clause = self.clause(node, scope, &Type::Flag)?;
        let need = Need::of(&clause.expr, class.map(str::to_owned), place);
        Some((clause, need))
    }

    fn window(&mut self, node: &Node) -> Option<(u32, u32)> {
        let mut turns = |node| self.whole_number(node, "window", 0.0..=f64::from(MAX_STEPS)).map(|turns| turns as u32);
        let (opens, closes) = match node.items() {
            [closes] => (0, turns(closes)?),
            [opens, closes] => turns(opens).zip(turns(closes))?,
            _ => {
                self.problems
                    .error(node.span, "a window is one or two numbers of turns")
                    .hint("write `10`, or `[2, 10]`");
                return None;
            }
        };
        if opens > closes {
            self.problems
                .error(node.span, "this window closes before it opens")
                .hint(format!("write `[{closes}, {opens}]`"));
        }
        Some((opens, closes))
    }

    fn direction(&mut self, entry: &Entry, setting: &Setting) -> Direction {
        self.check_spelling(&entry.key, entry.key_span);
        self.mention(Sort::Direction, &entry.key, entry.key_span);
        let what = format!("the direction `{}`", entry.key);
        let fields = self.fields(&entry.value, &what, &with_response(&DIRECTION_KEYS)).at(entry.key_span);
        let some = |kind| Type::words(self.names.atlas.or_none(kind));
        let kinds = [Type::Character, some(Kind::Place), some(Kind::Fact), some(Kind::Object), Type::Number];
        let mut scope: Vec<(String, Type)> = GIVEN.map(str::to_owned).into_iter().zip(kinds).collect();
        let mut wanted = self.cast_with(&fields, &mut scope, setting.scale);
        let prefer = self.amount(&fields, "prefer", &scope);
        wanted.cost += prefer.as_ref().map_or(0, |prefer| prefer.cost(setting.scale));
        let obtrusiveness = self.required(&fields, "obtrusiveness");
        Direction {
            name: entry.key.to_string(),
            label: self.label(&fields, "label", &entry.key),
            class: self
                .required(&fields, "class")
                .and_then(|node| self.word(node, "a class"))
                .unwrap_or_default()
                .to_owned(),
            obtrusiveness: obtrusiveness
                .and_then(|node| self.number(node, "obtrusiveness", 0.0..=MAX_OBTRUSIVENESS))
                .unwrap_or(0.0),
            is_repair: self.is_set(&fields, "repair"),
            cooldown: self.count(&fields, "cooldown", 0).unwrap_or(USUAL_COOLDOWN),
            variables: scope[GIVEN.len()..].iter().map(|(name, _)| name.clone()).collect(),
            wanted,
            prefer,
            response: self.response(&fields, &scope, setting),
        }
    }
}
