//! The inn's parlour, with a fire lit.

use super::super::palette::{CREAM, Colour, GOLD, INK};
use super::super::svg::{Svg, disc};
use super::fittings::{self, armchair, table};
use super::inn::{self, IRON, MOSS, OAK, PLUSH};
use super::{both_sides, rect};

const PAPER: Colour = Colour(0xdfc293);

pub fn draw(svg: &mut Svg) {
    inn::walls(svg, PAPER);
    inn::rug(svg, PLUSH.tint(0.1));
    svg.at(-520.0, 0.0, |svg| inn::curtained(svg, PLUSH));
    svg.at(690.0, 0.0, inn::door);
    fireplace(svg);
    svg.at(-236.0, 506.0, |svg| armchair(svg, MOSS));
    svg.at(-715.0, 492.0, |svg| table(svg, 44.0, fittings::aspidistra));
    svg.at(268.0, 494.0, |svg| table(svg, 116.0, desk));
    svg.at(510.0, 506.0, |svg| armchair(svg, MOSS));
}

fn fireplace(svg: &mut Svg) {
    let marble = Colour(0xe6d9c0);
    svg.fill(&rect(-146.0, 22.0, 292.0, 448.0), PAPER.shade(0.07));
    svg.at(0.0, 140.0, inn::picture);
    svg.edged(&rect(-116.0, 320.0, 232.0, 152.0), marble, marble.shade(0.15), 3.0);
    svg.fill(&rect(-84.0, 354.0, 168.0, 118.0), MOSS.tint(0.2));
    svg.fill("M-56 472V410Q-56 370 0 370T56 410V472Z", IRON.shade(0.4));
    svg.line("M-132 318H132", OAK.tint(0.15), 11.0);
    svg.fill("M-130 470H130L144 492H-144Z", marble.shade(0.25));
    svg.at(0.0, 462.0, inn::fire);
    svg.line("M-134 478V488H134V478", GOLD.shade(0.15), 6.0);
    svg.fill("M-44 313Q-26 306 -24 290a24 24 0 0 1 48 0Q26 306 44 313Z", OAK.tint(0.2));
    svg.fill(&disc(0.0, 290.0, 16.0), CREAM);
    svg.line("M0 279V290L-5 283", INK.tint(0.4), 2.5);
    both_sides(svg, |svg| svg.at(196.0, 170.0, inn::sconce));
}

/// What stands on the writing desk: pigeonholes full of letters, a lamp and a book.
fn desk(svg: &mut Svg) {
    svg.edged("M-20 0V-72H108V0ZM-20 -38H108M22 -72V0M65 -72V0", OAK.shade(0.25), OAK, 5.0);
    svg.fill("M-12 -41v-20h26v20ZM74 -41l4 -24l20 3l-3 21ZM30 -3v-16h28v16Z", CREAM);
    svg.at(-58.0, 0.0, fittings::ledger);
    svg.at(70.0, -74.0, inn::lamp);
}
