//! Legs, and the chair under them. x = 0 is the middle of the figure.

use super::palette::{Colour, SHADOW};
use super::person::{Build, Person};
use super::svg::{Svg, oval, pair, plot};
use super::torso;

const WOOD: Colour = Colour(0x9a6238);
const LEATHER: Colour = Colour(0x54382a);

pub fn shadow(svg: &mut Svg, who: &Person) {
    svg.wash(&oval(0.0, 389.0, torso::widths(who).1 + 22.0, 8.0), SHADOW, 0.16);
}

pub fn standing(svg: &mut Svg, who: &Person, hip: f64) {
    let hem = torso::widths(who).1 - 3.0;
    let x = hem * 0.52;
    shoes(svg, x, 390.0);
    let leg = plot(
        "M-0.5 #L# #L# 373L# 373L3 #L-0.5 #Z",
        &[hip - 12.0, hem, hip - 12.0, x + hem * 0.2 + 4.0, x - hem * 0.2 - 4.0, hip + 26.0, hip + 22.0],
    );
    // The halves overlap, and would cancel out if they were one path.
    let cloth = trousers(who);
    svg.fill(&leg, cloth.shade(0.15));
    svg.moved("scale(-1 1)", |svg| svg.fill(&leg, cloth));
}

pub fn seated(svg: &mut Svg, who: &Person, hip: f64) {
    let hem = torso::widths(who).1;
    let (x, width) = (hem * 0.54, 12.0 + hem * 0.42);
    // A stocky person's feet do not reach the floor.
    let sole = if who.build == Build::Stocky { 376.0 } else { 390.0 };
    let cloth = trousers(who);
    shoes(svg, x, sole);
    let shin = plot("M# #l# 0L# #l-22 0Z", &[x - width / 2.0, hip + 14.0, width, x + 11.0, sole - 17.0]);
    svg.fill(&pair(&shin), cloth.shade(0.18));
    let thigh = plot("M# #L# #", &[x * 0.7, hip - 2.0, x, hip + 13.0]);
    svg.line(&pair(&thigh), cloth, width + 3.0);
}

pub fn chair(svg: &mut Svg, who: &Person) {
    let (shoulder, hem) = torso::widths(who);
    let half = shoulder.max(hem) + 11.0;
    let dark = WOOD.shade(0.3);
    svg.line(&pair(&plot("M# 325L# 378", &[half - 13.0, half - 12.0])), dark, 7.0);
    let back = plot("M# 316V190Q0 164 # 190V316Z", &[-half, half]);
    svg.edged(&back, Colour(0xb98a5e), WOOD, 8.0);
    let knobs = pair(&plot("M# 186l0 -6", &[half]));
    svg.line(&knobs, WOOD, 10.0);
    svg.line(&pair(&plot("M# 325L# 387", &[half - 3.0, half])), WOOD, 8.0);
    svg.line(&plot("M# 323H#", &[-half, half]), WOOD.tint(0.12), 13.0);
}

fn trousers(who: &Person) -> Colour {
    Colour(0x3d4560).mix(who.clothes, 0.14)
}

fn shoes(svg: &mut Svg, x: f64, sole: f64) {
    let shoe = plot("M# #l0 -20l20 0q1 6 8 8q8 3 7 12Z", &[x - 10.0, sole - 1.0]);
    svg.fill(&pair(&shoe), LEATHER);
    let tread = plot("M# #l34 0", &[x - 9.5, sole - 1.5]);
    svg.line(&pair(&tread), LEATHER.shade(0.55), 3.0);
}
