//! A head, put together from its parts.
//!
//! The origin is between the eyes. The face is 50 wide, and runs from -30 down to a chin at 30.

use super::face::{self, Expression};
use super::palette::SHADOW;
use super::person::{Age, Build, Ears, Hat, Person};
use super::svg::{Svg, pair, plot};
use super::{beard, hair, hat, tears};

/// How far the hair or the hat rises above the origin.
pub fn height(who: &Person) -> f64 {
    hat::height(who).unwrap_or_else(|| hair::height(who))
}

/// What goes behind the neck and shoulders.
pub fn back(svg: &mut Svg, who: &Person) {
    hair::back(svg, who);
    hat::back(svg, who);
}

pub fn front(svg: &mut Svg, who: &Person, feel: &Expression) {
    let chin = chin(who);
    if who.ears == Ears::Round && who.hat != Hat::Hood {
        svg.at(-1.5 * feel.turn, 0.0, |svg| {
            let ears = pair("M22 -1C32 -7 34 10 22 12Z");
            svg.edged(&ears, who.skin, who.skin.crease(0.25), 0.7);
            svg.line(&pair("M26 2Q29 2 26.5 7"), who.skin.crease(0.4), 1.1);
        });
    }
    let skull = format!("{chin}V-5C25 -21 15 -30 0 -30S-25 -21 -25 -5Z");
    svg.edged(&skull, who.skin, who.skin.crease(0.25), 0.7);
    if who.hat == Hat::Hood {
        svg.wash("M-25 0C-27 -40 27 -40 25 0C20 -22 -20 -22 -25 0Z", SHADOW, 0.12);
    }

    // Sliding the features across a skull that stays put is what reads as a turn of the head.
    let (x, y) = (4.2 * feel.turn, 3.0 * feel.pitch);
    svg.at(x, y, |svg| {
        face::eyes(svg, who, feel);
        face::cheeks(svg, who, feel);
    });
    if who.hat == Hat::Hood {
        hair::front(svg, who);
        hat::hood(svg, who);
        beard::jaw(svg, who, &chin);
        hair::locks(svg, who);
    } else {
        hair::locks(svg, who);
        beard::jaw(svg, who, &chin);
        hair::front(svg, who);
    }
    if who.ears == Ears::Pointed {
        let ears = pair("M24 -1Q32 -5 42 -14Q39 8 24 12Z");
        svg.edged(&ears, who.skin, who.skin.crease(0.25), 0.7);
        svg.fill(&pair("M26.5 3Q32 -1 37 -6Q34 5 26.5 8Z"), who.skin.crease(0.25));
    }
    hat::front(svg, who);
    svg.at(x, y, |svg| {
        beard::clearing(svg, who);
        face::mouth(svg, who, feel);
        beard::moustache(svg, who, feel.joy - feel.sorrow.max(feel.sadness));
        face::nose(svg, who, feel);
        hat::glasses(svg, who);
        face::brows(svg, who, feel);
        tears::tears(svg, feel);
        tears::sweat(svg, feel);
    });
}

fn chin(who: &Person) -> String {
    let square = match who.build {
        Build::Slim => -3.5,
        Build::Medium => 0.0,
        Build::Broad => 5.0,
        Build::Stocky => 3.5,
    };
    let low = if who.age == Age::Young { 29.0 } else { 30.5 };
    let (jowl, wide) = (19.0 + square, 13.0 + square);
    plot("M-25 1C-25 # # # 0 #S25 # 25 1", &[jowl, -wide, low, low, jowl])
}
