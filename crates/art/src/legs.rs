//! Legs, and the chair under them. x = 0 is the middle of the figure.

use super::palette::{Colour, INK, SHADOW, WHITE};
use super::person::{Build, Person};
use super::svg::{Svg, oval, pair, plot};
use super::torso;

const WOOD: Colour = Colour(0x9a6238);
const LEATHER: Colour = Colour(0x54382a);

#[derive(Clone, Copy, PartialEq)]
pub enum Feet {
    Planted,
    Striding,
    Stomping,
    /// Both point away from the side that the figure faces.
    Away,
}

/// What the legs of a standing figure do.
#[derive(Clone, Copy)]
pub struct Legs {
    pub feet: Feet,
    /// How far bent knees lower the hips.
    pub crouch: f64,
}

pub fn shadow(svg: &mut Svg, who: &Person) {
    svg.wash(&oval(0.0, 389.0, torso::widths(who).1 + 22.0, 8.0), SHADOW, 0.16);
}

/// `hip` is where the crouch has left the hips, and `side` is the way that the figure faces.
pub fn standing(svg: &mut Svg, who: &Person, hip: f64, legs: Legs, side: f64) {
    let hem = torso::widths(who).1 - 3.0;
    let (x, top) = (hem * 0.52, hip - 12.0);
    let seat = plot("M# #H#L# #H#Z", &[-hem, top, hem, 0.4 * hem, hip + 22.0, -0.4 * hem]);
    svg.fill(&seat, trousers(who));
    for (out, class) in [(-side, "art-back-leg"), (side, "art-front-leg")] {
        let in_front = out == side;
        let cloth = trousers(who).shade(if out > 0.0 { 0.15 } else { 0.0 });
        // Each leg is drawn about its own hip, with x running away from the other.
        svg.moved(&plot("translate(# #) scale(# 1)", &[out * x, top, out]), |svg| {
            svg.class(class, |svg| {
                svg.at(-x, -top, |svg| match legs.feet {
                    Feet::Stomping if in_front => raised_leg(svg, who, hem, hip, cloth),
                    _ => leg(svg, who, (hem, hip), legs, in_front, cloth),
                });
            });
        });
    }
    if legs.feet == Feet::Stomping {
        let jolt = plot("M# 386l-9 -7M# 386l10 -8M# 391h13M# 391h-10", &[x + 8.0, x + 54.0, x + 58.0, x + 4.0]);
        svg.moved(&plot("scale(# 1)", &[side]), |svg| svg.line(&jolt, INK.tint(0.25), 2.6));
    }
}

fn leg(svg: &mut Svg, who: &Person, (hem, hip): (f64, f64), legs: Legs, in_front: bool, cloth: Colour) {
    // How far out the ankle and the knee go, and whether the toes point inwards.
    let (spread, bend, inwards) = match (legs.feet, in_front) {
        (Feet::Striding, true) => (18.0, 18.0, false),
        (Feet::Striding, false) => (22.0, 9.0, true),
        (Feet::Away, true) => (0.0, 0.0, true),
        _ => (0.15 * legs.crouch, -0.3 * legs.crouch, false),
    };
    let (x, half) = (hem * 0.52, hem * 0.2 + 4.0);
    svg.moved(&plot("translate(# 0) scale(# 1)", &[x + spread, if inwards { -1.0 } else { 1.0 }]), |svg| {
        // Walking turns this shoe round, to point the way that the other does.
        let class = if in_front || inwards { "" } else { "art-back-shoe" };
        svg.class(class, |svg| shoe(svg, who, 0.0, 390.0));
    });
    let knee = (hip + 399.0) / 2.0;
    let outer = hem + (x + half - hem) * (knee - hip + 12.0) / (385.0 - hip);
    let shape = plot("M-0.5 #H#L# #", &[hip - 12.0, hem, outer + bend, knee])
        + &plot("L# 373H#", &[x + half + spread, x - half + spread])
        + &plot("L# #L3 #L-0.5 #Z", &[(3.0 + x - half) / 2.0 + bend, knee, hip + 26.0, hip + 22.0]);
    svg.fill(&shape, cloth);
}

fn raised_leg(svg: &mut Svg, who: &Person, hem: f64, hip: f64, cloth: Colour) {
    let x = hem * 0.52;
    shoe(svg, who, x + 24.0, 366.0);
    svg.line(&plot("M# #L# #", &[x - 2.0, hip, x + 28.0, hip + 22.0]), cloth, hem * 0.85);
    let shin = plot("M# #h#L# 349h-22Z", &[x + 28.0 - hem * 0.42, hip + 22.0, hem * 0.84, x + 35.0]);
    svg.fill(&shin, cloth);
}

pub fn seated(svg: &mut Svg, who: &Person, hip: f64) {
    let hem = torso::widths(who).1;
    let (x, width) = (hem * 0.54, 12.0 + hem * 0.42);
    // A stocky person's feet do not reach the floor.
    let sole = if who.build == Build::Stocky { 376.0 } else { 390.0 };
    let cloth = trousers(who);
    shoe(svg, who, x, sole);
    svg.moved("scale(-1 1)", |svg| shoe(svg, who, x, sole));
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

/// Children wear trainers that match their clothes.
fn shoe(svg: &mut Svg, who: &Person, x: f64, sole: f64) {
    let (upper, tread) = if who.small { (who.clothes.shade(0.3), WHITE) } else { (LEATHER, LEATHER.shade(0.55)) };
    svg.fill(&plot("M# #l0 -20l20 0q1 6 8 8q8 3 7 12Z", &[x - 10.0, sole - 1.0]), upper);
    svg.line(&plot("M# #l34 0", &[x - 9.5, sole - 1.5]), tread, if who.small { 5.0 } else { 3.0 });
}
