//! What the seaside inn's sets share, so that they look like one house on one night.

use super::super::palette::{CREAM, Colour, GOLD};
use super::super::svg::{Svg, disc, discs, plot};
use super::{band, both_sides, floor, glow, rect, repeat};

pub const OAK: Colour = Colour(0x96694a);
pub const PINE: Colour = Colour(0xc79c6c);
pub const IRON: Colour = Colour(0x5a5058);
pub const PLUSH: Colour = Colour(0xa85a52);
pub const MOSS: Colour = Colour(0x66876f);
pub const CHINA: Colour = Colour(0x6f93b0);
pub const NIGHT: Colour = Colour(0x55608f);
pub const SEA: Colour = Colour(0x414f7a);

/// Striped paper over a boarded dado, and the floor.
pub fn walls(svg: &mut Svg, paper: Colour) {
    svg.fill(&band(0.0, 470.0), paper);
    svg.line(&repeat(48.0, |x| plot("M# 70V380m7 0V70", &[x])), paper.tint(0.13), 3.0);
    svg.fill(&band(380.0, 90.0), paper.shade(0.15));
    svg.line(&repeat(32.0, |x| plot("M# 380v90", &[x])), paper.shade(0.22), 2.0);
    svg.fill(&(band(0.0, 22.0) + &band(64.0, 7.0) + &band(374.0, 10.0) + &band(454.0, 16.0)), OAK);
    floor(svg, Colour(0xbf966b), 70.0);
}

pub fn rug(svg: &mut Svg, colour: Colour) {
    svg.fill("M-420 514H420L500 600H-500Z", colour);
    svg.line("M-470 600L-406 526H406L470 600", colour.mix(GOLD, 0.6), 4.0);
}

pub fn door(svg: &mut Svg) {
    svg.edged("M-72 466V140H72V466", PINE, OAK, 12.0);
    both_sides(svg, |svg| svg.line("M10 168h38v150H10ZM10 356h38v88H10Z", PINE.shade(0.12), 3.0));
    svg.edged(&disc(55.0, 337.0, 7.0), GOLD, OAK, 2.0);
}

/// A sash window on the sea.
pub fn window(svg: &mut Svg) {
    svg.fill(&rect(-80.0, 130.0, 160.0, 200.0), NIGHT);
    svg.fill(&rect(-80.0, 264.0, 160.0, 66.0), SEA);
    svg.fill(&discs(&[(26.0, 190.0, 16.0), (-30.0, 164.0, 2.0), (-46.0, 206.0, 1.6)]), CREAM);
    svg.line("M18 274h16M12 288h30M20 302h14M-50 292h22", NIGHT.tint(0.5), 3.0);
    svg.line("M-80 130H80V330H-80ZM0 130V330M-80 230H80M-94 334H94", CREAM.shade(0.06), 8.0);
}

pub fn curtained(svg: &mut Svg, cloth: Colour) {
    window(svg);
    both_sides(svg, |svg| {
        svg.fill("M48 114Q52 210 88 266Q74 320 76 396q20 8 40 0V114Z", cloth);
        svg.line("M72 122Q74 200 96 258M98 122Q96 190 106 256M100 278Q92 330 95 390", cloth.shade(0.14), 4.0);
        svg.line("M88 267H115", GOLD, 6.0);
    });
    svg.line("M-126 114H126", OAK.shade(0.2), 8.0);
}

/// An oil lamp that stands on the origin.
pub fn lamp(svg: &mut Svg) {
    glow(svg, 0.0, -54.0, 90.0);
    svg.fill("M-15 0L-4 -8V-14Q-24 -26 -8 -36H8Q24 -26 4 -14V-8L15 0Z", GOLD.shade(0.15));
    svg.edged("M-8 -37C-26 -46 -22 -68 -6 -72V-86H6V-72C22 -68 26 -46 8 -37Z", Colour(0xfff3cf), GOLD, 1.5);
    svg.fill("M0 -64Q12 -44 0 -42Q-12 -44 0 -64Z", Colour(0xf2a93f));
}

pub fn sconce(svg: &mut Svg) {
    lamp(svg);
    svg.line("M-16 2H16M0 2V26M-11 3Q0 8 0 20Q0 8 11 3", IRON, 4.0);
}

/// A lantern that hangs from `drop` above the origin.
pub fn lantern(svg: &mut Svg, drop: f64) {
    glow(svg, 0.0, 0.0, 150.0);
    svg.edged("M-20 -20H20L15 26H-15Z", Colour(0xffe9a8), IRON, 4.0);
    svg.edged(&plot("M-25 -21L0 -38L25 -21ZM0 -38V#", &[-drop]), IRON, IRON, 4.0);
    svg.fill("M0 -6Q13 18 0 20Q-13 18 0 -6Z", Colour(0xf2a93f));
}

/// A painting of a ship.
pub fn picture(svg: &mut Svg) {
    let frame = rect(-62.0, -40.0, 124.0, 80.0);
    svg.fill(&frame, Colour(0xc3d0c8));
    svg.fill("M-62 40V20q16 -8 31 0t31 0t31 0t31 0V40Z", CHINA);
    svg.fill("M-2 -30V8H-30ZM2 -24Q24 -10 26 8H2Z", CREAM);
    svg.fill("M-32 11H32L22 23H-24Z", OAK);
    svg.line(&frame, GOLD.shade(0.2), 7.0);
}

/// A fire that burns on the origin.
pub fn fire(svg: &mut Svg) {
    glow(svg, 0.0, -20.0, 84.0);
    svg.fill("M-30 0Q-40 -24 -22 -44L-14 -28Q-14 -50 2 -64Q4 -44 16 -32L24 -46Q40 -20 30 0Z", Colour(0xee9136));
    svg.fill("M-15 0Q-18 -18 0 -36Q18 -18 15 0Z", Colour(0xffe9a0));
    svg.line("M-36 -10H36M-36 0H36M-36 -18V10M36 -18V10", IRON.shade(0.4), 5.0);
}

/// A floor of flagstones.
pub fn flags(svg: &mut Svg, stone: Colour) {
    floor(svg, stone, 130.0);
    svg.line("M-800 504H800M-800 550H800", stone.shade(0.1), 2.0);
}
