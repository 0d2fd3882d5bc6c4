//! `variables`, `plot` and `directions`.

use unscripted_format::{Entry, Fields, Mode, Node, Reader, Sort};

use super::Checker;
use super::expr::Scope;
use super::mentions::Variables;
use super::plot_shape::{check_classes, check_order};
use super::scripts::{Repertoire, read_cast_with, read_script, variables_in, wanted};
use super::state::field_of_kind;
use super::things::read_kind;
use crate::model::{AttributeId, Clause, Direction, Domain, Field, GIVEN, GlobalId, Kind, Need, Plot, PlotPoint, Type};

/// The parts of a plot that have been declared, and are still to be read.
pub(super) struct DeclaredPlot<'n> {
    variables: Vec<(GlobalId, Kind)>,
    scope: Vec<(String, Type)>,
    pub points: &'n [Entry],
}

/// A variable is kept as an entry of `world`, so that everything else can read it.
pub(super) fn declare_plot<'n>(checker: &mut Checker, top: &Fields<'n>) -> DeclaredPlot<'n> {
    let (mut variables, mut scope) = (Vec::new(), Vec::new());
    for entry in checker.file.entries_at(top, "variables") {
        checker.check_name(&entry.key, entry.key_span, "noun.variable");
        if checker.names.globals.contains_key(&*entry.key) || checker.names.characters.contains(&*entry.key) {
            let message = say!("variable.name-taken", name = entry.key);
            checker.file.error(entry.key_span, message).hint("fix.use-another-name");
        }
        checker.mention(Sort::Global, &entry.key, entry.key_span);
        let kind = read_kind(checker, &entry.value, top.key("variables"));
        let field = kind.map_or(Field { domain: Domain::Broken, start: 0.0 }, |kind| field_of_kind(checker, kind));
        let id = GlobalId::new(checker.names.globals.insert_full(entry.key.to_string(), field).0);
        variables.push((id, kind.unwrap_or(Kind::Character)));
        scope.push((entry.key.to_string(), kind.map_or(Type::Unknown, |kind| checker.names.things.type_of(kind))));
    }
    let points = checker.file.entries_at(top, "plot");
    for entry in points {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Point, &entry.key, entry.key_span);
        checker.names.points.insert(entry.key.to_string());
    }
    DeclaredPlot { variables, scope, points }
}

pub(super) fn read_plot(
    checker: &mut Checker,
    (top, director): (&Fields, &Fields),
    declared: DeclaredPlot,
    place: Option<AttributeId>,
    repertoire: &Repertoire,
) -> Plot {
    let points = checker.with_variables(Variables::OfThePlot, |checker| {
        declared.points.iter().map(|entry| read_plot_point(checker, entry, &declared, place, repertoire)).collect()
    });
    let entries = checker.file.entries_at(top, "directions");
    let directions = checker.with_variables(Variables::Besides(&GIVEN), |checker| {
        entries.iter().map(|entry| read_direction(checker, entry, repertoire)).collect()
    });
    let plot = Plot {
        variables: declared.variables,
        points,
        directions,
        mode: checker.file.choice_at(director, "mode").map_or(Mode::default(), |mode| Mode::ALL[mode]),
        lead: checker.file.setting(director, "lead") as u32,
        rate: checker.file.setting(director, "rate"),
    };
    check_order(checker, &plot, declared.points);
    check_classes(&mut checker.file, &plot, entries);
    plot
}

fn read_plot_point(
    checker: &mut Checker,
    entry: &Entry,
    declared: &DeclaredPlot,
    place: Option<AttributeId>,
    repertoire: &Repertoire,
) -> PlotPoint {
    let fields = checker.file.fields_of(entry, "plot_point");
    let after = checker.names_at(&fields, "after", "noun.plot-point").into_iter().filter_map(|(name, span)| {
        checker.mention(Sort::Point, name, span);
        let found = checker.names.points.get_index_of(name);
        if found.is_none() {
            checker.file.unknown(span, "noun.plot-point", name, checker.names.points.iter().map(String::as_str));
        }
        found
    });
    let after = after.collect();
    let conditions = checker
        .file
        .items_at(&fields, "when")
        .iter()
        .filter_map(|node| read_condition(checker, node, &declared.scope, place));
    let (when, needs): (Vec<Clause>, Vec<Need>) = conditions.unzip();
    let read = when.iter().fold(0, |bits, clause| bits | variables_in(&clause.expr));
    let variables =
        declared.variables.iter().map(|&(_, kind)| kind).enumerate().filter(|(index, _)| read & 1 << index != 0);
    let (opens, closes) = fields.get("window").and_then(|node| read_window(&mut checker.file, node, &fields)).unzip();
    PlotPoint {
        label: checker.label(&fields, "label", &entry.key),
        after,
        opens: opens.unwrap_or(0),
        closes,
        wanted: wanted(variables.collect(), when, repertoire.scale),
        needs,
        script: read_script(checker, &entry.key, &fields, &declared.scope, repertoire),
    }
}

fn read_condition(
    checker: &mut Checker,
    node: &Node,
    scope: &Scope,
    place: Option<AttributeId>,
) -> Option<(Clause, Need)> {
    let fields = node.entries().map(|_| checker.file.fields(node, "classed_condition"));
    let class =
        fields.as_ref().and_then(|fields| fields.get("class")).and_then(|node| checker.file.word(node, "wanted.class"));
    let node = fields.as_ref().map_or(Some(node), |fields| fields.get("that"))?;
    let clause = checker.clause(node, scope, &Type::Flag)?;
    let need = Need::of(&clause.expr, class.map(str::to_owned), place);
    Some((clause, need))
}

fn read_window(file: &mut Reader, node: &Node, point: &Fields) -> Option<(u32, u32)> {
    let mut turns = |node| file.whole_number(node, "window", point.key("window").range()).map(|turns| turns as u32);
    let (opens, closes) = match node.items() {
        [closes] => (0, turns(closes)?),
        [opens, closes] => turns(opens).zip(turns(closes))?,
        _ => {
            file.error(node.span, "window.not-turns").hint("fix.write-window");
            return None;
        }
    };
    if opens > closes {
        file.error(node.span, "window.backwards").hint(say!("fix.swap-window", closes = closes, opens = opens));
    }
    Some((opens, closes))
}

fn read_direction(checker: &mut Checker, entry: &Entry, repertoire: &Repertoire) -> Direction {
    checker.file.check_spelling(&entry.key, entry.key_span);
    checker.mention(Sort::Direction, &entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, "direction");
    let some = |kind| Type::words(checker.names.things.or_none(kind));
    let kinds = [Type::Character, some(Kind::Place), some(Kind::Fact), some(Kind::Object), Type::Number];
    let mut scope: Vec<(String, Type)> = GIVEN.map(str::to_owned).into_iter().zip(kinds).collect();
    let mut wanted = read_cast_with(checker, &fields, &mut scope, repertoire.scale);
    let prefer = checker.amount(&fields, "prefer", &scope);
    wanted.cost += prefer.as_ref().map_or(0, |prefer| prefer.cost(repertoire.scale));

    Direction {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        class: fields
            .get("class")
            .and_then(|node| checker.file.word(node, "wanted.class"))
            .unwrap_or_default()
            .to_owned(),
        obtrusiveness: checker.file.setting(&fields, "obtrusiveness"),
        is_repair: checker.file.is_set(&fields, "repair"),
        cooldown: checker.file.setting(&fields, "cooldown") as u32,
        variables: scope[GIVEN.len()..].iter().map(|(name, _)| name.clone()).collect(),
        wanted,
        prefer,
        script: read_script(checker, &entry.key, &fields, &scope, repertoire),
    }
}
