//! The inn's public bar.

use super::super::palette::{CREAM, Colour, GOLD, STEEL};
use super::super::svg::{Svg, disc, plot};
use super::fittings::{self, barrel, bottles, cask, counter, shadow, table};
use super::inn::{self, IRON, MOSS, OAK, PLUSH};
use super::{band, both_sides, rect, repeat};

pub fn draw(svg: &mut Svg) {
    inn::walls(svg, Colour(0xdcb987));
    svg.fill(&(band(0.0, 28.0) + &repeat(130.0, |x| rect(x - 15.0, 0.0, 30.0, 64.0))), OAK.shade(0.25));
    svg.at(-590.0, 0.0, inn::window);
    svg.edged(&rect(-230.0, 160.0, 460.0, 230.0), inn::PINE.tint(0.45), OAK, 8.0);
    svg.line("M-226 176H226", OAK, 4.0);
    svg.at(-206.0, 152.0, |svg| bottles(svg, 15));
    svg.line("M-246 157H246", OAK, 10.0);
    for x in [-180.0, -120.0, -60.0, 0.0, 60.0, 120.0, 180.0] {
        svg.at(x, 206.0, tankard);
    }
    both_sides(svg, |svg| svg.at(340.0, 140.0, |svg| inn::lantern(svg, 140.0)));
    svg.at(0.0, 498.0, |svg| counter(svg, 7, bar));
    svg.line("M-320 478H320", GOLD.shade(0.1), 5.0);
    both_sides(svg, |svg| svg.at(390.0, 514.0, stool));
    svg.at(-590.0, 504.0, |svg| {
        table(svg, 90.0, |svg| {
            svg.at(-36.0, 0.0, tankard);
            svg.at(30.0, 0.0, fittings::jug);
        });
    });
    svg.at(540.0, 210.0, dartboard);
    for (x, y) in [(540.0, 494.0), (650.0, 494.0), (756.0, 494.0), (703.0, 370.0)] {
        svg.at(x, y, barrel);
    }
}

fn bar(svg: &mut Svg) {
    svg.at(236.0, 0.0, cask);
    for x in [-236.0, -210.0, -184.0] {
        svg.line(&plot("M# -3h12m-6 0v-22", &[x - 6.0]), GOLD, 6.0);
        svg.line(&plot("M# -28v-28", &[x]), IRON, 10.0);
    }
    for x in [-130.0, 96.0, 142.0] {
        svg.fill(&plot("M# -28a8 8 0 0 1 10 -10a9 9 0 0 1 14 2a6 6 0 0 1 2 8Z", &[x - 13.0]), CREAM);
        svg.at(x, 0.0, tankard);
    }
}

fn tankard(svg: &mut Svg) {
    svg.line("M10 -24h6q7 8 0 16h-6", STEEL.shade(0.25), 4.0);
    svg.edged("M-13 -1L-11 -30H11L13 -1ZM-12 -7H12", STEEL, STEEL.shade(0.25), 2.0);
}

fn stool(svg: &mut Svg) {
    shadow(svg, 26.0);
    svg.line("M-28 -2L-18 -80M28 -2L18 -80M-24 -30H24", OAK.shade(0.3), 7.0);
    svg.line("M-22 -84H22", PLUSH, 18.0);
}

fn dartboard(svg: &mut Svg) {
    svg.edged(&disc(0.0, 0.0, 42.0), CREAM, IRON, 10.0);
    for turn in 0..5 {
        svg.moved(&plot("rotate(#)", &[f64::from(turn) * 36.0]), |svg| svg.fill("M-6 -38H6L-6 38H6Z", IRON));
    }
    svg.line(&disc(0.0, 0.0, 22.0), MOSS, 4.0);
    svg.fill(&disc(0.0, 0.0, 6.0), PLUSH);
}
