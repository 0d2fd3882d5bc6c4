//! The inn's upstairs passage.

use super::super::palette::{Colour, GOLD, WHITE};
use super::super::svg::{Svg, oval, plot};
use super::fittings::{self, table};
use super::inn::{self, OAK, PLUSH};
use super::{band, both_sides, repeat};

pub fn draw(svg: &mut Svg) {
    inn::walls(svg, Colour(0xbcc2a2));
    svg.fill(&band(510.0, 68.0), PLUSH);
    svg.line("M-800 518H800M-800 570H800", PLUSH.mix(GOLD, 0.6), 3.0);
    svg.fill(&repeat(90.0, |x| plot("M# 532l24 12l-24 12l-24 -12Z", &[x])), PLUSH.tint(0.16));
    both_sides(svg, |svg| {
        svg.at(205.0, 0.0, inn::door);
        svg.at(360.0, 250.0, inn::sconce);
    });
    svg.at(-515.0, 0.0, inn::door);
    svg.at(-700.0, 190.0, inn::picture);
    svg.at(-700.0, 488.0, |svg| table(svg, 44.0, fittings::aspidistra));
    svg.at(600.0, 0.0, inn::window);
    svg.at(0.0, 76.0, |svg| inn::lantern(svg, 76.0));
    mirror(svg);
    svg.at(0.0, 492.0, |svg| table(svg, 76.0, |_| {}));
    // Someone's boots, left out to be cleaned.
    svg.fill("M-322 490v-36h17v22q16 3 16 14ZM-352 490v-36h17v22q12 3 12 14Z", inn::IRON);
    banister(svg);
}

fn mirror(svg: &mut Svg) {
    svg.edged(&oval(0.0, 254.0, 66.0, 98.0), Colour(0xbccbd0), GOLD.shade(0.15), 9.0);
    svg.wash("M-48 250L14 176l14 8L-48 274ZM-44 294L40 196l4 8L-40 302Z", WHITE, 0.3);
    svg.fill("M-26 160Q-20 140 -8 146L0 132L8 146Q20 140 26 160Q0 150 -26 160Z", GOLD.shade(0.15));
}

/// The rail round the head of the stairs.
fn banister(svg: &mut Svg) {
    svg.fill("M480 474H800V500H480Z", OAK.shade(0.55));
    let rails: String = (1..11).map(|i| plot("M# 372V498", &[480.0 + f64::from(i) * 30.0])).collect();
    svg.line(&rails, OAK.tint(0.7), 8.0);
    svg.line("M800 370H480M800 500H480V352", OAK.shade(0.25), 15.0);
    svg.fill(&oval(480.0, 340.0, 14.0, 14.0), OAK.shade(0.25));
}
