//! The inside of a lift, in its shaft.

use super::super::palette::{CREAM, Colour, GOLD, INK};
use super::super::svg::{Svg, disc, plot};
use super::{band, both_sides, floor, glow, rect};

const STEEL: Colour = Colour(0xc3c9cc);
const WOOD: Colour = Colour(0xb48a5f);
const SHAFT: Colour = Colour(0x4b4744);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), WOOD);
    floor(svg, Colour(0x8d8578), 110.0);
    svg.edged(&rect(-200.0, 110.0, 400.0, 360.0), STEEL, STEEL.shade(0.25), 10.0);
    svg.line("M0 110V470", STEEL.shade(0.3), 4.0);
    svg.fill(&rect(-110.0, 56.0, 220.0, 36.0), INK);
    // It has stopped between two floors, so both are lit.
    for storey in 0..7 {
        let colour = if matches!(storey, 3 | 4) { GOLD } else { SHAFT };
        svg.fill(&disc(f64::from(storey) * 30.0 - 90.0, 74.0, 9.0), colour);
    }
    both_sides(svg, |svg| {
        svg.edged(&rect(310.0, 110.0, 220.0, 200.0), STEEL.tint(0.5), WOOD.shade(0.2), 6.0);
        svg.line("M350 200l60 -60M380 220l80 -80", CREAM, 5.0);
        svg.line("M310 345H530", GOLD, 9.0);
        svg.fill("M570 0H800V600H680L570 470Z", SHAFT);
        svg.line("M570 0V470L680 600", STEEL.shade(0.25), 14.0);
        svg.line("M720 0V600M745 0V600", STEEL.shade(0.45), 5.0);
        svg.fill(&rect(200.0, 0.0, 240.0, 18.0), CREAM);
        glow(svg, 320.0, 10.0, 130.0);
    });
    svg.edged(&rect(228.0, 210.0, 52.0, 130.0), STEEL, STEEL.shade(0.25), 3.0);
    let button = |at: u8| plot("M# #h0.1", &[244.0 + f64::from(at % 2) * 20.0, 232.0 + f64::from(at / 2) * 22.0]);
    svg.line(&(0..8).map(button).collect::<String>(), CREAM, 12.0);
    svg.fill(&disc(254.0, 322.0, 8.0), Colour(0xb5382a));
}
