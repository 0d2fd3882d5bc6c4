//! The inn's entrance hall.

use super::super::palette::{CREAM, Colour, GOLD, INK};
use super::super::svg::{Svg, disc, plot};
use super::fittings::{self, counter, shadow};
use super::inn::{self, OAK, PINE, PLUSH};
use super::rect;

pub fn draw(svg: &mut Svg) {
    inn::walls(svg, Colour(0xd9c5a0));
    inn::rug(svg, inn::CHINA.shade(0.1));
    svg.at(660.0, 0.0, inn::door);
    svg.edged("M600 134a60 48 0 0 1 120 0ZM660 134V86M660 134l-40 -35M660 134l40 -35", inn::NIGHT, OAK, 7.0);
    svg.at(-290.0, 130.0, inn::picture);
    svg.at(110.0, 106.0, |svg| inn::lantern(svg, 106.0));
    stairs(svg);
    svg.at(-20.0, 482.0, clock);
    keys(svg);
    svg.at(258.0, 498.0, |svg| {
        counter(svg, 4, |svg| {
            svg.at(-100.0, 0.0, fittings::ledger);
            svg.fill("M24 0v-4h3a14 14 0 0 1 12 -15v-5h4v5a14 14 0 0 1 12 15h3V0Z", GOLD);
            svg.at(160.0, 0.0, inn::lamp);
        });
    });
    svg.at(-480.0, 502.0, fittings::trunk);
    svg.at(-690.0, 492.0, |svg| fittings::table(svg, 50.0, inn::lamp));
}

fn stairs(svg: &mut Svg) {
    let flight = "M-110 474".to_owned() + &"v-30h-46".repeat(15);
    svg.fill(&format!("{flight}V474Z"), PINE);
    svg.line("M-290 446L-780 126V446ZM-420 446V362M-560 446V270M-680 446V192", PINE.shade(0.12), 4.0);
    let rail = |i: u8| plot("M# #v-92", &[-156.0 - f64::from(i) * 23.0, 444.0 - f64::from(i) * 15.0]);
    svg.line(&(0..29).map(rail).collect::<String>(), CREAM, 6.0);
    svg.line(&flight, PLUSH, 11.0);
    svg.line("M-128 470V350M-128 368L-818 -82", OAK.shade(0.2), 14.0);
    svg.fill(&disc(-128.0, 338.0, 13.0), OAK.shade(0.2));
}

fn clock(svg: &mut Svg) {
    shadow(svg, 42.0);
    let case = "M-42 0V-70L-31 -80V-262L-42 -272V-346Q0 -386 42 -346V-272L31 -262V-80L42 -70V0Z";
    svg.fill(case, OAK.mix(PINE, 0.3));
    svg.edged("M-17 -96V-232a17 17 0 0 1 34 0V-96ZM-26 -58H26V-16H-26Z", OAK.shade(0.08), OAK.shade(0.2), 3.0);
    svg.edged(&(disc(2.0, -122.0, 10.0) + "M2 -122L0 -240"), GOLD, GOLD, 2.5);
    svg.edged(&disc(0.0, -314.0, 29.0), CREAM, GOLD, 4.0);
    svg.line("M0 -335V-314L-8 -326M22 -314h1M-22 -314h-1M0 -292v1", INK.tint(0.3), 3.0);
}

fn keys(svg: &mut Svg) {
    svg.edged(&rect(226.0, 196.0, 150.0, 112.0), OAK.tint(0.22), OAK, 6.0);
    // One key is out.
    for i in [0, 1, 2, 3, 4, 5, 7] {
        let (x, y) = (250.0 + f64::from(i % 4) * 34.0, 218.0 + f64::from(i / 4) * 48.0);
        svg.line(&(disc(x, y, 5.0) + &plot("M# #v20h6m-6 -7h5", &[x, y + 5.0])), GOLD.tint(0.3), 3.0);
    }
}
