//! The neck and the clothes, in a figure's units. The origin is in the middle of the shoulders.
//!
//! Each build has its own collar, so that people of one colour still differ in a small portrait.

use super::palette::{CREAM, Colour, GOLD, SHADOW};
use super::person::{Age, Build, Person};
use super::svg::{Svg, discs, pair, plot};

/// How much larger a figure's units draw a head than its own.
pub const HEAD_SCALE: f64 = 1.55;
/// How far the middle of the head is above the shoulders.
pub const NECK: f64 = 55.0;

/// Half the width at the shoulders and at the hem.
pub fn widths(who: &Person) -> (f64, f64) {
    let less = if who.age == Age::Young { 3.0 } else { 0.0 };
    let (shoulder, hem) = match who.build {
        Build::Slim if who.small => (39.0, 35.0),
        Build::Broad if who.small => (49.0, 43.0),
        Build::Stocky if who.small => (48.0, 49.0),
        Build::Slim => (35.0, 30.0),
        Build::Medium => (41.0, 37.0),
        Build::Broad => (53.0, 43.0),
        Build::Stocky => (51.0, 54.0),
    };
    (shoulder - less, hem - less)
}

/// `hunch` raises the tips of the shoulders, or lets them fall if it is negative.
pub fn body(svg: &mut Svg, who: &Person, length: f64, hunch: f64) {
    let (wide, hem) = widths(who);
    let (tip, waist) = (4.0 - hunch, length * 0.7);
    let shape = plot("M-14 -3Q# # # #", &[-wide, tip - 1.0, -wide, tip + 18.0])
        + &plot("Q# # # #", &[3.0 - hem, waist, -hem, length])
        + &plot("Q0 # # #", &[length + 9.0, hem, length])
        + &plot("Q# # # #", &[hem - 3.0, waist, wide, tip + 18.0])
        + &plot("Q# # 14 -3Z", &[wide, tip - 1.0]);
    svg.fill(&shape, who.clothes);
    collar(svg, who);
}

fn collar(svg: &mut Svg, who: &Person) {
    let neck = |svg: &mut Svg, d: &str| svg.fill(d, who.skin.crease(0.17));
    match who.build {
        Build::Medium => {
            neck(svg, "M-12 -20V0Q0 16 12 0V-20Z");
            let wings = pair("M13 -5Q9 4 0 9Q6 21 14 18Q22 10 20 0Z");
            svg.edged(&wings, CREAM, who.clothes.shade(0.15), 0.8);
        }
        Build::Slim => {
            neck(svg, "M-10 -20V-5L-14 -2L0 21L14 -2L10 -5V-20Z");
            svg.line("M-14.5 -1.5L0 22L14.5 -1.5", who.clothes.tint(0.6), 4.0);
        }
        Build::Broad => {
            neck(svg, "M-16 -20V-3Q0 20 16 -3V-20Z");
            svg.line("M-18 -1Q0 21 18 -1", who.clothes.shade(0.35), 6.0);
        }
        Build::Stocky => {
            neck(svg, "M-17 -20V0L0 13L17 0V-20Z");
            let fur = pair("M0 13L17 -6Q27 -5 29 2Q29 9 23 9Q22 17 15 16Q11 23 6 20Q1 20 0 13Z");
            svg.edged(&fur, Colour(0xe6d3b0), Colour(0xc2a87c), 1.0);
        }
    }
}

/// What lies below a portrait's edge, and so is drawn only on a whole figure.
pub fn trim(svg: &mut Svg, who: &Person, length: f64) {
    let (_, hem) = widths(who);
    let across = |y: f64, half: f64| plot("M# #Q0 # # #", &[-half, y, y + 8.0, half, y]);
    match who.age {
        Age::Young => {
            let stripes = [0.36, 0.52, 0.68].map(|down| across(length * down, hem - 3.0));
            svg.line(&stripes.concat(), who.clothes.tint(0.45), 5.5);
        }
        Age::Old => {
            svg.line(&plot("M0 26V#", &[length]), who.clothes.shade(0.25), 8.0);
            let buttons = [0.34, 0.52, 0.7].map(|down| (0.0, length * down, 2.5));
            svg.fill(&discs(&buttons), CREAM);
        }
        Age::Adult => {
            let buttons = discs(&[(0.0, 33.0, 2.2), (0.0, 46.0, 2.2)]);
            svg.fill(&buttons, who.clothes.tint(0.55));
        }
    }
    if who.build == Build::Stocky && !who.small {
        let y = length - 17.0;
        svg.line(&across(y, hem - 5.5), Colour(0x4d3323), 11.0);
        svg.line(&plot("M-8 #h16v13h-16Z", &[y - 2.5]), GOLD, 3.2);
    } else {
        svg.line(&across(length - 2.0, hem - 3.0), who.clothes.shade(0.22), 7.0);
    }
    let side = plot("M# 30L# #l-11 2Q# 70 # 30Z", &[hem - 4.0, hem, length, hem - 8.0, hem - 4.0]);
    svg.wash(&side, SHADOW, 0.12);
}
