//! A primary school's classroom in the morning.

use super::super::palette::{CREAM, Colour, SHADOW, WHITE};
use super::super::svg::{Svg, disc, oval, plot};
use super::school::{self, BLUE, LEAF, PAINTS, RED, TEAL, WOOD, YELLOW};
use super::{both_sides, floor, leaf, rect};

pub fn draw(svg: &mut Svg) {
    school::wall(svg, Colour(0xf5e4b8), Colour(0xbcd6c0));
    floor(svg, Colour(0xd7b085), 80.0);
    svg.fill(&oval(0.0, 552.0, 440.0, 52.0), BLUE.tint(0.4));
    svg.line(&oval(0.0, 552.0, 410.0, 42.0), CREAM, 4.0);
    school::bunting(svg, 62.0);
    board(svg);
    svg.at(-580.0, 140.0, school::window);
    svg.at(-345.0, 180.0, school::clock);
    svg.edged(&rect(330.0, 146.0, 240.0, 110.0), Colour(0xe0bf92), WOOD, 7.0);
    for (subject, x) in [375.0, 450.0, 525.0].into_iter().enumerate() {
        svg.at(x, 201.0, |svg| school::painting(svg, subject));
    }
    svg.at(690.0, 486.0, bookcase);
    both_sides(svg, |svg| svg.at(520.0, 505.0, desk));
    svg.at(-725.0, 530.0, desk);
}

fn board(svg: &mut Svg) {
    let chalk = Colour(0xdcebdd);
    svg.edged(&rect(-240.0, 135.0, 480.0, 205.0), Colour(0x92b8a2), WOOD, 10.0);
    svg.line(&(disc(-170.0, 190.0, 22.0) + "M-170 168V190H-148M-126 212l24 -44l24 44ZM-56 170h42v42h-42Z"), chalk, 3.0);
    svg.line(
        &(disc(140.0, 190.0, 24.0)
            + "M117 184C70 212 120 214 146 202S204 166 158 174M70 166v12m-6 -6h12M200 204v12m-6 -6h12"),
        chalk,
        3.0,
    );
    svg.line("M-250 345H250", WOOD.shade(0.12), 8.0);
}

fn bookcase(svg: &mut Svg) {
    svg.wash(&oval(0.0, 2.0, 100.0, 8.0), SHADOW, 0.13);
    svg.edged(&rect(-80.0, -190.0, 160.0, 188.0), WOOD.shade(0.15), WOOD, 9.0);
    for (shelf, y) in [-130.0, -68.0].into_iter().enumerate() {
        for book in 0..7 {
            let height = 36.0 + 5.0 * ((book * 2 + shelf) % 3) as f64;
            let spine = rect(-70.0 + 19.0 * book as f64, y - height, 17.0, height);
            svg.fill(&spine, PAINTS[(book + 2 * shelf) % PAINTS.len()]);
        }
        svg.line(&plot("M-80 #H80", &[y]), WOOD, 8.0);
    }
    svg.fill(&rect(-70.0, -46.0, 66.0, 40.0), TEAL);
    svg.fill(&rect(4.0, -46.0, 66.0, 40.0), YELLOW);
    svg.fill(&disc(-32.0, -238.0, 27.0), BLUE);
    svg.fill("M-50 -254q16 -10 22 2q-10 6 -4 16q-14 6 -18 -18ZM-22 -236q14 -6 13 6q-4 12 -12 12Z", LEAF.tint(0.3));
    svg.line("M-14 -266A33 33 0 0 1 -50 -210M-32 -204v7m-16 1h32", WOOD.shade(0.25), 4.0);
    svg.fill(&[-35.0, 0.0, 35.0].map(|angle| leaf(42.0, -216.0, angle, 52.0)).concat(), LEAF);
    svg.fill("M24 -222H60L55 -194H29Z", RED);
}

fn desk(svg: &mut Svg) {
    let steel = Colour(0x9aa0a8);
    svg.wash(&oval(0.0, 0.0, 84.0, 8.0), SHADOW, 0.11);
    svg.line("M-20 -120V-10M20 -120V-10M-58 -80L-62 0M58 -80L62 0", steel, 6.0);
    svg.edged(&(rect(-24.0, -128.0, 48.0, 22.0) + &rect(-26.0, -54.0, 52.0, 3.0)), RED, RED, 8.0);
    svg.edged("M-62 -94H62L74 -80H-74Z", WOOD.tint(0.4), WOOD.tint(0.4), 3.0);
    svg.line("M-73 -76H73", WOOD, 7.0);
    svg.fill("M-38 -92H4L8 -82H-44Z", WHITE);
    svg.line("M38 -104l-3 -14M45 -104l3 -16", YELLOW.shade(0.1), 3.5);
    svg.fill(&rect(32.0, -106.0, 19.0, 21.0), TEAL);
}
