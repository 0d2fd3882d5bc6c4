//! Tears and a bead of sweat, in the units of [`super::head`].

use super::face::Expression;
use super::palette::Colour;
use super::svg::{Svg, pair, plot};

/// Pale enough for the darkest skin, with an edge dark enough for the palest.
pub const WATER: Colour = Colour(0xa8e0fa);
const EDGE: Colour = Colour(0x3c8fc9);
/// How strong a feeling is when its drops start to show.
const ONSET: f64 = 0.6;

pub fn tears(svg: &mut Svg, feel: &Expression) {
    if let Some(size) = swell(feel.sadness) {
        let drops = drop(14.5, 5.8 + 1.5 * feel.fear, 3.1 * size);
        svg.edged(&pair(&drops), WATER, EDGE, 0.7 * size);
    }
}

pub fn sweat(svg: &mut Svg, feel: &Expression) {
    if let Some(size) = swell(feel.fear) {
        let x = if feel.turn < 0.0 { 23.0 } else { -23.0 };
        svg.edged(&drop(x, -17.0, 2.7 * size), WATER, EDGE, 0.7 * size);
    }
}

/// Drops grow quickly at first, so that they are seldom mere specks.
fn swell(feeling: f64) -> Option<f64> {
    (feeling > ONSET).then(|| ((feeling - ONSET) / (1.0 - ONSET)).sqrt())
}

/// A drop that hangs from its point.
fn drop(x: f64, y: f64, radius: f64) -> String {
    let (wide, low) = (2.9 * radius, y + 4.6 * radius);
    plot("M# #C# # # # # #Z", &[x, y, x + wide, low, x - wide, low, x, y])
}
