//! Changing an arc's points.

use unscripted_format::ArcPoint;

/// Each is a name in the catalogue, and points as shares of the story's length and of the arc's height.
pub(super) const SHAPES: [(&str, &[[f64; 2]]); 5] = [
    ("shape.pyramid", &[[0.0, 0.2], [0.15, 0.25], [0.6, 1.0], [0.85, 0.3], [1.0, 0.0]]),
    ("shape.three-acts", &[[0.0, 0.1], [0.25, 0.5], [0.33, 0.25], [0.58, 0.75], [0.66, 0.45], [0.87, 1.0], [1.0, 0.0]]),
    ("shape.slow-burn", &[[0.0, 0.1], [0.6, 0.35], [1.0, 1.0]]),
    ("shape.false-dawn", &[[0.0, 0.3], [0.25, 0.85], [0.55, 0.0], [0.75, 0.1], [1.0, 1.0]]),
    ("shape.relief", &[[0.0, 0.3], [0.15, 1.0], [0.5, 0.6], [1.0, 0.0]]),
];

/// To about a hundredth of the span, in round figures.
pub(super) fn rounded(level: f64, [low, high]: [f64; 2]) -> f64 {
    let unit = 10_f64.powf(((high - low) / 30.0).log10().floor());
    (level.clamp(low, high) / unit).round() * unit
}

pub(super) fn shaped(shape: &[[f64; 2]], steps: u32, levels: [f64; 2]) -> Vec<ArcPoint> {
    let point = |&[along, up]: &[f64; 2]| ArcPoint {
        step: (along * f64::from(steps)).round() as u32,
        level: rounded(levels[0] + up * (levels[1] - levels[0]), levels),
    };
    shape.iter().map(point).collect()
}

/// A point cannot pass its neighbours.
pub(super) fn shift(points: &mut [ArcPoint], at: usize, step: f64, level: f64) {
    let least = at.checked_sub(1).map_or(0, |before| points[before].step + 1);
    let most = points.get(at + 1).map_or(u32::MAX, |after| after.step - 1);
    points[at] = ArcPoint { step: (step.round() as u32).clamp(least, most), level };
}

/// Puts a point in the middle of the longest stretch that has room, and gives its place.
pub(super) fn split(points: &mut Vec<ArcPoint>) -> Option<usize> {
    let length = |&at: &usize| points[at].step - points[at - 1].step;
    let at = (1..points.len()).rev().max_by_key(length).filter(|at| length(at) > 1)?;
    let [a, b] = [points[at - 1], points[at]];
    points.insert(at, ArcPoint { step: a.step.midpoint(b.step), level: a.level.midpoint(b.level) });
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_keep_their_order() {
        let mut points = shaped(SHAPES[2].1, 10, [0.0, 1.0]);
        shift(&mut points, 1, 99.0, 0.5);
        assert_eq!(split(&mut points), Some(1));
        shift(&mut points, 1, -3.0, 0.5);
        assert_eq!(points.iter().map(|point| point.step).collect::<Vec<_>>(), [0, 1, 9, 10]);
    }
}
