//! A school's canteen at lunch.

use super::super::palette::{CREAM, Colour, SHADOW, STEEL, WHITE};
use super::super::svg::{Svg, disc, discs, oval, plot};
use super::school::{self, BLUE, LEAF, RED, TEAL, WOOD, YELLOW};
use super::{both_sides, floor, glow, rect};

const TILES: Colour = Colour(0xe2cba8);

pub fn draw(svg: &mut Svg) {
    school::wall(svg, Colour(0xf7dfc0), Colour(0xc3dcd2));
    floor(svg, TILES, 90.0);
    svg.line("M-800 500H800M-800 542H800", TILES.shade(0.1), 2.0);
    hatch(svg);
    both_sides(svg, |svg| {
        svg.at(620.0, 140.0, school::window);
        glow(svg, 390.0, 110.0, 80.0);
        svg.line("M390 0V80", WOOD.shade(0.2), 3.0);
        svg.fill(&disc(390.0, 112.0, 10.0), Colour(0xfff8dc));
        svg.fill("M352 112a38 36 0 0 1 76 0Z", TEAL);
        svg.at(630.0, 512.0, table);
    });
    svg.at(-390.0, 240.0, |svg| {
        svg.edged(&rect(-42.0, -50.0, 84.0, 100.0), WHITE, WOOD, 5.0);
        svg.fill("M0 -14C34 -32 36 30 8 30Q0 27 -8 30C-36 30 -34 -32 0 -14Z", RED);
        svg.fill("M0 -16Q0 -36 18 -34Q16 -18 0 -16Z", LEAF);
    });
    svg.at(390.0, 240.0, |svg| {
        svg.edged(&rect(-42.0, -50.0, 84.0, 100.0), WHITE, WOOD, 5.0);
        svg.line("M8 -16L6 -36M8 -16L17 -34M8 -16L26 -25", LEAF, 5.0);
        svg.fill("M-4 -18Q10 -24 20 -7Q2 26 -20 38Q-20 8 -4 -18Z", Colour(0xeb9d55));
    });
}

/// The serving counter, under a striped awning.
fn hatch(svg: &mut Svg) {
    svg.edged(&rect(-270.0, 170.0, 540.0, 210.0), Colour(0xe6efe6), CREAM.tint(0.4), 10.0);
    svg.line("M-240 262H-80M80 262H240", WOOD.tint(0.2), 6.0);
    for x in [-222.0, -172.0, -122.0] {
        svg.fill(&rect(x, 232.0, 30.0, 27.0), YELLOW.tint(0.35));
        svg.edged(&disc(-x - 12.0, 239.0, 18.0), WHITE, BLUE.tint(0.4), 3.0);
    }
    for i in 0..12 {
        let stripe = plot("M# 136h48v46a24 18 0 0 1 -48 0Z", &[-288.0 + 48.0 * f64::from(i)]);
        svg.fill(&stripe, if i % 2 == 0 { RED.tint(0.2) } else { WHITE });
    }
    for (x, food) in [(-190.0, YELLOW), (-70.0, LEAF.tint(0.2)), (50.0, RED.tint(0.15))] {
        svg.fill(&discs(&[(x - 24.0, 358.0, 15.0), (x, 354.0, 18.0), (x + 24.0, 358.0, 15.0)]), food);
        svg.fill(&plot("M# 356h96l-7 22h-82Z", &[x - 48.0]), STEEL.tint(0.3));
    }
    svg.line("M160 372h70M160 363h70M160 354h70", BLUE.tint(0.2), 6.0);
    svg.fill(&rect(-280.0, 380.0, 560.0, 98.0), WOOD.tint(0.35));
    let panels = [-262.0, -82.0, 98.0].map(|x| rect(x, 404.0, 164.0, 56.0));
    svg.line(&panels.concat(), WOOD.tint(0.12), 3.0);
    svg.line("M-286 382H286", STEEL.tint(0.4), 11.0);
}

fn table(svg: &mut Svg) {
    svg.wash(&oval(0.0, 8.0, 165.0, 11.0), SHADOW, 0.1);
    svg.line("M-110 -84V0M110 -84V0", STEEL.shade(0.1), 7.0);
    svg.fill("M-128 -108H128L146 -86H-146Z", WHITE);
    svg.line("M-144 -83H144", YELLOW, 8.0);
    for (x, paint) in [(-84.0, RED), (0.0, BLUE), (84.0, TEAL)] {
        svg.at(x, 0.0, |svg| {
            svg.fill("M-30 -103H30L34 -90H-34Z", paint.tint(0.35));
            svg.fill(&oval(-8.0, -97.0, 17.0, 5.0), WHITE);
            svg.fill("M-19 -97q11 -15 22 0Z", YELLOW.shade(0.08));
            svg.fill("M14 -116h14l-2 20h-10Z", paint);
            svg.line("M-10 -38L-17 14M10 -38L17 14", STEEL.shade(0.1), 5.0);
            svg.line("M-20 -40H20", paint, 12.0);
        });
    }
}
