//! A town at dusk, for people who are each at home and writing to one another.

use super::super::palette::{CREAM, Colour, GOLD};
use super::super::svg::{Svg, disc, plot};
use super::{band, floor, rect, repeat};

const DUSK: Colour = Colour(0x8f9ccb);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), DUSK);
    svg.wash(&(band(150.0, 320.0) + &band(230.0, 240.0)), CREAM, 0.2);
    svg.fill(&(repeat(170.0, |x| disc(x, 30.0 + (x * 0.37).abs() % 110.0, 2.5)) + &disc(-330.0, 80.0, 30.0)), CREAM);
    let eaves = |x: f64| 290.0 + (x * 0.21).abs() % 50.0;
    svg.fill(&repeat(200.0, |x| plot("M# 470V#l88 -64l88 64V470Z", &[x - 88.0, eaves(x)])), DUSK.shade(0.22));
    let windows = |x: f64| rect(x - 56.0, eaves(x) + 20.0, 36.0, 42.0) + &rect(x + 20.0, eaves(x) + 20.0, 36.0, 42.0);
    svg.fill(&repeat(200.0, windows), GOLD.tint(0.35));
    floor(svg, DUSK.shade(0.08), 200.0);
}
