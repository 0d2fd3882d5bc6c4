//! A garden on a summer's afternoon.

use super::super::palette::{CREAM, Colour, GOLD, SHADOW, WHITE};
use super::super::svg::{Svg, disc, discs, oval, plot};
use super::{band, both_sides, glow, leaf, repeat};

const SKY: Colour = Colour(0xc3dfe6);
const LEAF: Colour = Colour(0x6f9f62);
const LAWN: Colour = Colour(0xa9c67f);
const ROSE: Colour = Colour(0xe58a8f);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), SKY);
    for top in [130.0, 200.0, 260.0] {
        svg.wash(&plot("M-800 470V#q800 -70 1600 0V470Z", &[top + 30.0]), CREAM, 0.24);
    }
    glow(svg, 210.0, 110.0, 105.0);
    svg.fill(&disc(210.0, 110.0, 36.0), Colour(0xfbe39a));
    for (x, y) in [(-250.0, 130.0), (30.0, 196.0), (350.0, 170.0)] {
        let cloud = "a20 20 0 0 1 14 -34a34 34 0 0 1 62 -14a26 26 0 0 1 42 16a17 17 0 0 1 6 32Z";
        svg.wash(&(plot("M# #", &[x - 60.0, y]) + cloud), WHITE, 0.8);
    }
    svg.line("M-70 92q10 -10 18 0q8 -10 18 0M-18 70q8 -8 14 0q6 -8 14 0", SKY.shade(0.4), 2.5);
    svg.fill("M-800 470V300Q-500 230 -200 320Q150 250 420 310Q620 260 800 290V470Z", Colour(0xb9d2b4));
    svg.fill("M-800 470V350Q-300 300 50 365Q450 310 800 360V470Z", Colour(0xa3c497));
    svg.fill(&repeat(115.0, |x| disc(x, 440.0 + 12.0 * x.sin(), 72.0)), LEAF.tint(0.14));

    svg.line("M-800 418H800M-800 452H800", CREAM.shade(0.12), 8.0);
    svg.fill(&repeat(38.0, |x| plot("M# 472V400l11 -14l11 14v72Z", &[x - 11.0])), CREAM);
    svg.fill(&band(470.0, 130.0), LAWN);
    svg.wash(&oval(0.0, 560.0, 590.0, 62.0), CREAM, 0.25);
    let tufts = repeat(137.0, |x| plot("M# #l-5 -9m10 9v-13m5 13l5 -9", &[x, 545.0 + 42.0 * x.cos()]));
    svg.line(&tufts, LEAF.tint(0.1), 2.5);
    both_sides(svg, |svg| {
        for x in [190.0, 400.0, 520.0] {
            svg.at(x, 480.0, flowers);
        }
    });
    svg.at(-660.0, 0.0, |svg| tree(svg, Colour(0xd9603f)));
    svg.moved("translate(690 50) scale(-0.9 0.9)", |svg| tree(svg, ROSE.tint(0.55)));
}

fn tree(svg: &mut Svg, fruit: Colour) {
    svg.wash(&oval(10.0, 502.0, 120.0, 13.0), SHADOW, 0.1);
    let crown = [(-90.0, 190.0, 92.0), (0.0, 110.0, 110.0), (108.0, 180.0, 86.0), (10.0, 210.0, 84.0)];
    svg.fill(&discs(&crown), LEAF.shade(0.1));
    let trunk = "M-40 502Q-18 470 -20 330Q-24 280 -72 232L-60 222Q-20 254 -6 280L-4 200H12L14 290\
        Q36 250 82 226L90 238Q28 286 22 340Q20 470 44 502Z";
    svg.fill(trunk, Colour(0x8c6547));
    svg.fill(&discs(&[(-84.0, 172.0, 72.0), (4.0, 112.0, 94.0), (108.0, 166.0, 68.0), (10.0, 172.0, 58.0)]), LEAF);
    svg.fill(&discs(&[(30.0, 78.0, 50.0), (120.0, 144.0, 36.0), (-78.0, 144.0, 34.0)]), LEAF.tint(0.14));
    let spots =
        [(-110.0, 200.0), (-44.0, 110.0), (-24.0, 186.0), (52.0, 136.0), (128.0, 196.0), (14.0, 56.0), (72.0, 204.0)];
    svg.fill(&discs(&spots.map(|(x, y)| (x, y, 9.0))), fruit);
}

fn flowers(svg: &mut Svg) {
    svg.fill(
        &[-68.0, -38.0, -12.0, 14.0, 40.0, 68.0].map(|angle| leaf(0.0, 0.0, angle, 52.0)).concat(),
        LEAF.shade(0.08),
    );
    for (x, y, colour) in [(-28.0, -40.0, ROSE), (2.0, -58.0, Colour(0xa991cc)), (28.0, -36.0, ROSE.tint(0.3))] {
        let petals = [(0.0, -7.0), (6.7, -2.2), (4.1, 5.7), (-4.1, 5.7), (-6.7, -2.2)];
        svg.fill(&discs(&petals.map(|(dx, dy)| (x + dx, y + dy, 5.4))), colour);
        svg.fill(&disc(x, y, 4.0), GOLD);
    }
}
