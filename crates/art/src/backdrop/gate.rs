//! The school's gate, seen from the street at home time.

use super::super::palette::{CREAM, Colour, SHADOW, WHITE};
use super::super::svg::{Svg, disc, plot};
use super::school::{self, BLUE, BRICK, LEAF, RED, SKY, TEAL, YELLOW};
use super::{band, both_sides, floor, rect, repeat};

const IRON: Colour = Colour(0x86a89c);

pub fn draw(svg: &mut Svg) {
    school::sky(svg, -420.0);
    for (x, paint) in [(-700.0, YELLOW), (-540.0, BLUE), (540.0, RED), (700.0, TEAL)] {
        svg.at(x, 420.0, |svg| house(svg, paint));
    }
    svg.fill(&band(415.0, 55.0), Colour(0xe6dac4));
    svg.moved("translate(0 420) scale(0.92)", school::building);
    // A haze sets the buildings back, since the figures stand right in front of them.
    svg.wash(&band(0.0, 470.0), Colour(0xdff0f5), 0.3);
    both_sides(svg, |svg| {
        svg.moved("translate(385 440) scale(0.72)", school::tree);
        railings(svg);
    });
    floor(svg, Colour(0xddd2c0), 110.0);
    svg.line("M-800 512H800", Colour(0xddd2c0).shade(0.1), 2.0);
    svg.fill(&band(586.0, 14.0), Colour(0x9d9aa0));
    svg.fill(&band(578.0, 10.0), CREAM);
    svg.fill(&repeat(120.0, |x| rect(x - 35.0, 593.0, 70.0, 4.0)), YELLOW);
    svg.at(690.0, 505.0, beacon);
    svg.at(-680.0, 505.0, bicycle);
}

fn house(svg: &mut Svg, paint: Colour) {
    svg.fill(&rect(-72.0, -170.0, 144.0, 170.0), paint.tint(0.35));
    svg.fill("M-84 -168L0 -236L30 -212V-236H48V-197L84 -168Z", Colour(0xa87868));
    svg.edged(&(rect(-50.0, -146.0, 34.0, 44.0) + &rect(16.0, -146.0, 34.0, 44.0)), SKY, WHITE, 5.0);
}

/// One side: a low wall, a gatepost and the gate's open leaf.
fn railings(svg: &mut Svg) {
    let hedge: String = (0..8).map(|i| disc(290.0 + 75.0 * f64::from(i), 420.0, 46.0)).collect();
    svg.fill(&hedge, LEAF.tint(0.3));
    let bars: String = (0..22).map(|i| plot("M# 420V330", &[262.0 + 26.0 * f64::from(i)])).collect();
    svg.line(&(bars + "M240 346H800"), IRON, 4.0);
    svg.fill(&rect(240.0, 420.0, 560.0, 50.0), BRICK);
    svg.line("M240 420H800", CREAM, 8.0);
    svg.line("M196 318Q160 318 126 296V452L196 464M173 316V460M150 309V456M196 400L126 394", IRON, 5.0);
    svg.fill(&rect(196.0, 296.0, 52.0, 174.0), BRICK);
    svg.line("M198 330h48M198 365h48M198 400h48M198 435h48M250 446H800", BRICK.tint(0.25), 2.0);
    svg.wash(&rect(238.0, 296.0, 10.0, 174.0), SHADOW, 0.08);
    svg.fill(&(rect(189.0, 286.0, 66.0, 12.0) + &disc(222.0, 273.0, 15.0)), CREAM);
}

fn beacon(svg: &mut Svg) {
    svg.line("M0 0V-250", Colour(0x66626e), 10.0);
    svg.fill(&[-70.0, -145.0, -220.0].map(|y| rect(-5.0, y, 10.0, 38.0)).concat(), WHITE);
    svg.fill(&disc(0.0, -268.0, 22.0), Colour(0xf5b548));
}

fn bicycle(svg: &mut Svg) {
    let dark = Colour(0x66626e);
    svg.line(&(disc(-46.0, -31.0, 30.0) + &disc(46.0, -31.0, 30.0)), dark, 5.0);
    svg.line("M-46 -31L-20 -74H32L-4 -31ZM-4 -31L-24 -84M46 -31L28 -92", RED.shade(0.1), 5.0);
    svg.line("M-35 -87H-14M28 -92L14 -98", dark, 7.0);
}
