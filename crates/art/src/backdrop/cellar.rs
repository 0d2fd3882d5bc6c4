//! The inn's vaulted cellar.

use super::super::palette::{Colour, GOLD, SHADOW};
use super::super::svg::{Svg, plot};
use super::fittings::{self, barrel, bottles, cask};
use super::inn::{self, IRON, OAK};
use super::{band, rect, repeat};

const BRICK: Colour = Colour(0xb98468);
const STONE: Colour = Colour(0xa59788);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), BRICK);
    let joints = |row: u8| {
        let (shift, y) = (f64::from(row % 2) * 32.0, f64::from(row) * 26.0);
        plot("M-800 #H800", &[y]) + &repeat(64.0, |x| plot("M# #v26", &[x + shift, y]))
    };
    svg.line(&(0..18).map(joints).collect::<String>(), BRICK.tint(0.14), 2.0);
    for x in [-540.0, 0.0, 540.0] {
        svg.at(x, 0.0, vault);
    }
    inn::flags(svg, STONE);
    svg.at(0.0, 140.0, |svg| inn::lantern(svg, 70.0));
    for (x, y) in [(-160.0, 486.0), (-54.0, 486.0), (52.0, 486.0)] {
        svg.at(x, y, cask);
    }
    for (x, y) in [(-593.0, 394.0), (-487.0, 394.0), (-646.0, 486.0), (-540.0, 486.0), (-434.0, 486.0)] {
        svg.at(x, y, cask);
    }
    svg.at(-650.0, 230.0, |svg| bottles(svg, 8));
    svg.line("M-670 234H-414M-640 234v18M-444 234v18", OAK.shade(0.25), 8.0);
    steps(svg);
    svg.at(-300.0, 504.0, barrel);
    svg.at(-300.0, 380.0, fittings::jug);
    svg.at(690.0, 510.0, barrel);
    svg.at(690.0, 386.0, inn::lamp);
    svg.at(530.0, 510.0, fittings::trunk);
    let web = "M-800 0L-690 30M-800 0L-720 80M-800 0L-776 110M-700 0l-6 26Q-736 36 -732 68Q-770 62 -780 92L-800 96\
        M-748 0l-3 13Q-766 19 -764 36Q-784 33 -789 49L-800 50";
    svg.line(web, STONE.tint(0.6), 1.5);
}

fn vault(svg: &mut Svg) {
    let arch = "M-236 470V250a236 190 0 0 1 472 0V470";
    svg.wash(arch, BRICK.shade(0.22), 0.7);
    svg.line(arch, BRICK.tint(0.18), 30.0);
    let joint = |i: u8| {
        let (sin, cos) = (f64::from(i) * 7.5).to_radians().sin_cos();
        plot("M# #l# #", &[222.0 * cos, 250.0 - 176.0 * sin, 28.0 * cos, -28.0 * sin])
    };
    svg.line(&(0..25).map(joint).collect::<String>(), BRICK.shade(0.1), 2.5);
    svg.fill(&(rect(-270.0, 248.0, 56.0, 16.0) + &rect(214.0, 248.0, 56.0, 16.0)), STONE.tint(0.2));
}

/// The way up, to a door that stands ajar.
fn steps(svg: &mut Svg) {
    svg.edged("M560 250V40H690V250", GOLD.tint(0.5), OAK.shade(0.3), 9.0);
    svg.edged("M690 40L600 52V250H690Z", OAK, OAK.shade(0.3), 4.0);
    let flight = "M150 484".to_owned() + &"v-26h44".repeat(9) + "H800";
    svg.fill(&format!("{flight}V484Z"), STONE.shade(0.14));
    svg.wash("M260 484L560 300H800V484Z", SHADOW, 0.08);
    svg.line(&flight, STONE.tint(0.3), 7.0);
    svg.line("M260 404V322L524 166V248M392 326V244", IRON, 5.0);
}
