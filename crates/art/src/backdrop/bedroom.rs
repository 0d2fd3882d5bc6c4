//! A guest's bedroom at the inn.

use super::super::palette::{CREAM, Colour, GOLD};
use super::super::svg::{Svg, discs, oval, plot};
use super::fittings::{self, shadow, table};
use super::inn::{self, CHINA, OAK, PLUSH};
use super::{both_sides, rect};

pub fn draw(svg: &mut Svg) {
    inn::walls(svg, Colour(0xdcbfb0));
    inn::rug(svg, inn::MOSS.tint(0.15));
    svg.at(-380.0, 0.0, |svg| inn::curtained(svg, CHINA));
    svg.at(-670.0, 0.0, inn::door);
    svg.at(40.0, 132.0, inn::picture);
    svg.at(50.0, 496.0, bed);
    svg.at(-200.0, 490.0, |svg| table(svg, 42.0, inn::lamp));
    svg.at(385.0, 490.0, |svg| table(svg, 66.0, basin));
    svg.edged(&oval(385.0, 236.0, 38.0, 52.0), Colour(0xc2d0d4), OAK, 7.0);
    svg.at(620.0, 492.0, wardrobe);
    svg.at(-480.0, 506.0, fittings::trunk);
}

fn bed(svg: &mut Svg) {
    let brass = GOLD.shade(0.18);
    shadow(svg, 180.0);
    svg.line("M-174 -2V-170M-174 -150l30 -12M-144 -180V-20M176 -2V-122M176 -106l-22 -12M154 -136V-20", brass, 7.0);
    svg.edged(&rect(-162.0, -88.0, 324.0, 42.0), CREAM.shade(0.08), CREAM.shade(0.08), 16.0);
    svg.fill("M-166 -96Q-176 -136 -132 -132Q-82 -126 -76 -96Z", CREAM);
    svg.fill("M-84 -106Q40 -116 150 -104q20 2 20 22V-24H-84Z", PLUSH.tint(0.12));
    let patches: String = (0..5).map(|i| plot("M# -64l22 -26l22 26l-22 26Z", &[f64::from(i) * 44.0 - 54.0])).collect();
    svg.fill(&patches, PLUSH.tint(0.42));
    svg.line("M-76 -98V-34", CREAM, 24.0);
    svg.fill(&discs(&[(-174.0, -174.0, 9.0), (-144.0, -184.0, 8.0), (176.0, -126.0, 9.0), (154.0, -140.0, 8.0)]), GOLD);
}

fn basin(svg: &mut Svg) {
    svg.at(0.0, -14.0, fittings::jug);
    svg.fill("M-44 -20H44Q38 0 20 0H-20Q-38 0 -44 -20Z", CREAM);
    svg.line("M-43 -20H43", CHINA, 4.0);
}

fn wardrobe(svg: &mut Svg) {
    shadow(svg, 104.0);
    svg.fill("M-100 0V-340Q0 -390 100 -340V0H82l-6 -14H-76L-82 0Z", OAK);
    both_sides(svg, |svg| {
        svg.edged("M12 -326H82V-96H12Z", OAK.tint(0.12), OAK.shade(0.2), 4.0);
        svg.line("M0 -364Q54 -364 108 -338M0 -72H82V-32H0", OAK.shade(0.25), 6.0);
        svg.fill(&discs(&[(24.0, -200.0, 5.0), (42.0, -52.0, 5.0)]), GOLD);
    });
}
