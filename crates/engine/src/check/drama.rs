//! The drama manager's keys of `director`, and each episode's `target`.

use unscripted_format::{ArcPoint, DirectorKind, EMOTION_NAMES, Entry, Fields, Node, Reader, keys};

use super::Checker;
use super::mentions::Variables;
use crate::model::{ArcMeasure, CharacterId, Director, DramaSettings, EpisodeTarget, MindKind, Scale, Shape, Type};

/// For the words of `slope`, on the emotions' scale of 0 to 10.
const SLOPES: [f64; 3] = [1.0, 3.0, 6.0];
/// The usual tolerance, as a share of the arc's height, and without one.
const TOLERATED_SHARE: f64 = 0.2;
const USUAL_TOLERANCE: f64 = 0.5;
/// With more characters than this, following up everyone's offers is slow.
const LARGE_CAST: usize = 12;

/// The Virtual User whom the file names, and their kind of mind.
type User = Option<(CharacterId, MindKind)>;

pub(super) fn read_specification(
    checker: &mut Checker,
    fields: &Fields,
    episodes: &[Entry],
    user: User,
    scale: Scale,
) -> DramaSettings {
    let arc =
        fields.get("arc").map(|node| read_arc(&mut checker.file, node, fields)).filter(|points| !points.is_empty());
    let levels = arc.iter().flatten().map(|point| point.level);
    let height = levels.clone().fold(f64::MIN, f64::max) - levels.fold(f64::MAX, f64::min);
    let usual_tolerance = if height > 0.0 { TOLERATED_SHARE * height } else { USUAL_TOLERANCE };
    let slope = read_slope(&mut checker.file, fields, "arc");

    DramaSettings {
        measure: read_measure(checker, fields, user, scale).unwrap_or_else(|| ArcMeasure::new(Vec::new(), scale)),
        shape: arc.map(Shape::Arc).or(slope),
        episodes: episodes.iter().map(|entry| read_target(checker, entry.value.get("target")?, user, scale)).collect(),
        shortlist: checker.file.setting(fields, "shortlist") as usize,
        proposers: checker.file.number_at(fields, "proposers").map(|most| most as usize),
        in_a_row: checker.file.number_at(fields, "in_a_row").map(|turns| turns as u32),
        horizon: checker.file.setting(fields, "horizon") as u32,
        tolerance: checker.file.number_at(fields, "tolerance").unwrap_or(usual_tolerance),
        use_happenings: checker.file.is_set(fields, "use_happenings"),
    }
}

/// These are only warnings, so that any file can be tried under any director.
pub(super) fn advise_on_manager(file: &mut Reader, fields: &Fields, director: &Director, cast: usize) {
    let kind = fields.get("kind").filter(|_| director.kind == DirectorKind::Ddm && !file.has_errors());
    let Some(kind) = kind else { return };
    if !director.story.has_target() {
        file.warning(kind.span, "director.no-target").hint("fix.add-arc");
    } else if director.user.is_none() {
        file.warning(kind.span, "director.no-user").hint("fix.name-user");
    } else if cast > LARGE_CAST && director.story.proposers.is_none() {
        file.warning(kind.span, say!("director.large-cast", count = cast)).hint("fix.add-proposers");
    }
}

fn read_measure(checker: &mut Checker, fields: &Fields, user: User, scale: Scale) -> Option<ArcMeasure> {
    let (node, scope) = (fields.get("measure")?, ArcMeasure::scope());
    // Its variables are the emotions, which no author names.
    let terms = checker.with_variables(Variables::Besides(&EMOTION_NAMES), |checker| {
        node.items().iter().filter_map(|item| checker.clause(item, &scope, &Type::Number)).collect()
    });
    let measure = ArcMeasure::new(terms, scale);
    if let Some((who, mind)) = user
        && let Some(name) = measure.beyond(mind == MindKind::Affect, mind == MindKind::Forces)
    {
        let needed = if name == "conflict" { "wanted.forces-mind" } else { "wanted.affect-mind" };
        let message =
            say!("director.measure-is-zero", name = name, who = checker.names.character(who), needed = say!(needed));
        checker.file.warning(node.span, message);
    }
    Some(measure)
}

fn read_target(checker: &mut Checker, node: &Node, user: User, scale: Scale) -> Option<EpisodeTarget> {
    let fields = checker.file.fields(node, "target");
    let (measure, slope) =
        (read_measure(checker, &fields, user, scale), read_slope(&mut checker.file, &fields, "level"));
    if fields.get("slope").is_some() {
        return Some(EpisodeTarget { measure, shape: slope? });
    }
    if fields.get("level").is_none() {
        let hint = "fix.write-target";
        checker.file.error(node.span, "target.empty").hint(hint);
        return None;
    }
    Some(EpisodeTarget { measure, shape: Shape::Level(checker.file.number_at(&fields, "level")?) })
}

/// It cannot stand beside the key `rival`.
fn read_slope(file: &mut Reader, fields: &Fields, rival: &str) -> Option<Shape> {
    let node = fields.get("slope")?;
    if fields.get(rival).is_some_and(|other| !other.items().is_empty()) {
        let message = say!("target.two-aims", rival = rival);
        file.error(node.span, message);
    }
    let slope = match node.text().is_some_and(|text| text.starts_with(char::is_alphabetic)) {
        true => SLOPES[file.choice_at(fields, "slope")?],
        false => file.number_at(fields, "slope")?,
    };
    Some(Shape::Slope(slope))
}

fn read_arc(file: &mut Reader, node: &Node, director: &Fields) -> Vec<ArcPoint> {
    let items = file.items_at(director, "arc");
    if !items.is_empty() && items.iter().all(|item| item.text().is_some()) {
        file.error(node.span, "arc.not-points").hint("fix.write-arc");
        return Vec::new();
    }
    let mut points: Vec<ArcPoint> = Vec::new();
    for item in items {
        let Some(point) = read_point(file, item) else { continue };
        match points.last().filter(|last| last.step >= point.step) {
            Some(last) => {
                let message = say!("arc.out-of-order", step = point.step, earlier = last.step);
                file.error(item.span, message).hint("fix.order-arc");
            }
            None => points.push(point),
        }
    }
    points
}

/// `[20, 5]` or `{step: 20, level: 5}`.
fn read_point(file: &mut Reader, node: &Node) -> Option<ArcPoint> {
    let (step, level) = match node.items() {
        [step, level] => (step, level),
        _ if node.entries().is_some() => {
            let fields = file.fields(node, "arc_point");
            fields.get("step").zip(fields.get("level"))?
        }
        _ => {
            file.error(node.span, "arc.bad-point").hint("fix.write-point");
            return None;
        }
    };
    let point = keys::bare().map("arc_point");
    let (step, level) = (file.number_for(step, point.key("step")), file.number_for(level, point.key("level")));
    Some(ArcPoint { step: step? as u32, level: level? })
}
