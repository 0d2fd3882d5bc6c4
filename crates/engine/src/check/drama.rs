//! The drama manager's keys of `director`, and each episode's `target`.

use unscripted_format::limits::{MAX_ARC_POINTS, MAX_NUMBER, MAX_SHORTLIST, MAX_STEPS};
use unscripted_format::{ArcPoint, DirectorKind, Entry, Fields, Node, Reader};

use super::Checker;
use crate::model::{ArcMeasure, CharacterId, Director, DramaSettings, EpisodeTarget, MindKind, Scale, Shape, Type};

pub(super) const KEYS: [&str; 7] = ["measure", "arc", "slope", "shortlist", "horizon", "tolerance", "use_happenings"];
/// On the emotions' scale of 0 to 10.
const SLOPES: [(&str, f64); 3] = [("low", 1.0), ("medium", 3.0), ("high", 6.0)];
const USUAL_SHORTLIST: f64 = 3.0;
const USUAL_HORIZON: u32 = 1;
/// The usual tolerance, as a share of the arc's height, and without one.
const TOLERATED_SHARE: f64 = 0.2;
const USUAL_TOLERANCE: f64 = 0.5;

/// The Virtual User whom the file names, and their kind of mind.
type User = Option<(CharacterId, MindKind)>;

pub(super) fn read_specification(
    checker: &mut Checker,
    fields: &Fields,
    episodes: &[Entry],
    user: User,
    scale: Scale,
) -> DramaSettings {
    let arc = fields.get("arc").map(|node| read_arc(&mut checker.file, node)).filter(|points| !points.is_empty());
    let levels = arc.iter().flatten().map(|point| point.level);
    let height = levels.clone().fold(f64::MIN, f64::max) - levels.fold(f64::MAX, f64::min);
    let usual_tolerance = if height > 0.0 { TOLERATED_SHARE * height } else { USUAL_TOLERANCE };
    let slope = read_slope(&mut checker.file, fields, "arc");
    let shortlist = fields.get("shortlist").and_then(|node| read_shortlist(&mut checker.file, node));
    let tolerance = fields.get("tolerance").and_then(|node| checker.file.number(node, "tolerance", 0.0..=MAX_NUMBER));
    DramaSettings {
        measure: read_measure(checker, fields, user, scale).unwrap_or_else(|| ArcMeasure::new(Vec::new(), scale)),
        shape: arc.map(Shape::Arc).or(slope),
        episodes: episodes.iter().map(|entry| read_target(checker, entry.value.get("target")?, user, scale)).collect(),
        shortlist: shortlist.unwrap_or(USUAL_SHORTLIST) as usize,
        horizon: checker.file.count(fields, "horizon", 1).unwrap_or(USUAL_HORIZON),
        tolerance: tolerance.unwrap_or(usual_tolerance),
        use_happenings: fields.get("use_happenings").and_then(|node| checker.file.flag(node)).unwrap_or(true),
    }
}

/// These are only warnings, so that any file can be tried under any director.
pub(super) fn report_idle_manager(file: &mut Reader, fields: &Fields, director: &Director) {
    let kind = fields.get("kind").filter(|_| director.kind == DirectorKind::Ddm && !file.has_errors());
    let Some(kind) = kind else { return };
    if !director.story.has_target() {
        file.warning(kind.span, "the drama manager has no target, so it will leave everyone alone")
            .hint("add `arc: [[0, 0], [20, 5]]` to `director`, or a `target` to an episode");
    } else if director.user.is_none() {
        file.warning(kind.span, "there is no Virtual User, so nothing is directed until someone is taken over")
            .hint("name a character as the director's `user`");
    }
}

fn read_shortlist(file: &mut Reader, node: &Node) -> Option<f64> {
    if node.text().and_then(|text| text.parse::<f64>().ok()).is_some_and(|length| length > MAX_SHORTLIST as f64) {
        file.over_limit(node.span, "offers on a shortlist", MAX_SHORTLIST, "MAX_SHORTLIST");
        return None;
    }
    file.whole_number(node, "shortlist", 1.0..=MAX_SHORTLIST as f64)
}

fn read_measure(checker: &mut Checker, fields: &Fields, user: User, scale: Scale) -> Option<ArcMeasure> {
    let (node, scope) = (fields.get("measure")?, ArcMeasure::scope());
    let terms = node.items().iter().filter_map(|item| checker.clause(item, &scope, &Type::Number));
    let measure = ArcMeasure::new(terms.collect(), scale);
    if let Some((who, mind)) = user
        && let Some(name) = measure.beyond(mind == MindKind::Affect, mind == MindKind::Forces)
    {
        let needed = if name == "conflict" { "a `forces`" } else { "an `affect`" };
        let message = format!("`{name}` is always 0 for {}, as it needs {needed} mind", checker.names.character(who));
        checker.file.warning(node.span, message);
    }
    Some(measure)
}

fn read_target(checker: &mut Checker, node: &Node, user: User, scale: Scale) -> Option<EpisodeTarget> {
    let fields = checker.file.fields(node, "a target", &["measure", "level", "slope"]);
    let (measure, slope) =
        (read_measure(checker, &fields, user, scale), read_slope(&mut checker.file, &fields, "level"));
    if fields.get("slope").is_some() {
        return Some(EpisodeTarget { measure, shape: slope? });
    }
    let Some(level) = fields.get("level") else {
        let hint = "write `{level: 5}` for where the episode should end, or `{slope: low}` for each step's change";
        checker.file.error(node.span, "a target needs a `level` or a `slope`").hint(hint);
        return None;
    };
    Some(EpisodeTarget { measure, shape: Shape::Level(checker.file.number(level, "level", -MAX_NUMBER..=MAX_NUMBER)?) })
}

/// It cannot stand beside the key `rival`.
fn read_slope(file: &mut Reader, fields: &Fields, rival: &str) -> Option<Shape> {
    let node = fields.get("slope")?;
    if fields.get(rival).is_some_and(|other| !other.items().is_empty()) {
        let message = format!("`slope` and `{rival}` each say what is wanted, so keep only one");
        file.error(node.span, message);
    }
    let slope = match node.text().is_some_and(|text| text.starts_with(char::is_alphabetic)) {
        true => SLOPES[file.choice(node, "slope", &SLOPES.map(|(name, _)| name))?].1,
        false => file.number(node, "slope", -MAX_NUMBER..=MAX_NUMBER)?,
    };
    Some(Shape::Slope(slope))
}

fn read_arc(file: &mut Reader, node: &Node) -> Vec<ArcPoint> {
    let items = file.list(Some(node), "points in an arc", (MAX_ARC_POINTS, "MAX_ARC_POINTS"));
    if !items.is_empty() && items.iter().all(|item| item.text().is_some()) {
        file.error(node.span, "an arc is a list of points, each a step and a level")
            .hint("write `[[0, 0], [20, 5], [40, 1]]`");
        return Vec::new();
    }
    let mut points: Vec<ArcPoint> = Vec::new();
    for item in items.iter().take(MAX_ARC_POINTS) {
        let Some(point) = read_point(file, item) else { continue };
        match points.last().filter(|last| last.step >= point.step) {
            Some(last) => {
                let message = format!("step {} does not come after step {}", point.step, last.step);
                file.error(item.span, message).hint("list an arc's points in order, one for each step");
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
            let fields = file.fields(node, "a point", &["step", "level"]);
            file.required(&fields, "step").zip(file.required(&fields, "level"))?
        }
        _ => {
            file.error(node.span, "a point is two numbers, a step and a level")
                .hint("write `[20, 5.5]`, with a full stop in any decimal");
            return None;
        }
    };
    let step = file.whole_number(step, "step", 0.0..=f64::from(MAX_STEPS));
    let level = file.number(level, "level", -MAX_NUMBER..=MAX_NUMBER);
    Some(ArcPoint { step: step? as u32, level: level? })
}
