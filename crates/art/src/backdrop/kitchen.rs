//! The inn's kitchen.

use super::super::palette::{CREAM, Colour, GOLD, STEEL};
use super::super::svg::{Svg, disc, discs, plot};
use super::fittings::{self, counter, table};
use super::inn::{self, CHINA, IRON, MOSS, OAK};
use super::{band, both_sides, rect, repeat};

const LIME: Colour = Colour(0xe6d5b0);
const COPPER: Colour = Colour(0xc97f4e);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), LIME);
    let tiles = repeat(36.0, |x| plot("M# 362V470", &[x])) + &band(398.0, 36.0);
    svg.fill(&band(360.0, 110.0), MOSS.tint(0.5));
    svg.line(&tiles, MOSS.tint(0.34), 2.0);
    svg.fill(&(band(0.0, 34.0) + &band(354.0, 8.0)), OAK);
    inn::flags(svg, Colour(0xb98f76));
    svg.at(-620.0, 0.0, inn::window);
    range(svg);
    svg.at(0.0, 84.0, |svg| hooks(svg, [22, 19, 16, 16, 19, 22]));
    svg.at(325.0, 214.0, |svg| hooks(svg, [18, 23, 0, 26, 9, 0]));
    svg.at(-300.0, 130.0, |svg| inn::lantern(svg, 130.0));
    svg.at(-330.0, 500.0, |svg| {
        table(svg, 130.0, |svg| {
            svg.at(-84.0, 0.0, fittings::jug);
            svg.fill("M-40 0Q-44 -30 -6 -30T28 0Z", Colour(0xd3a05e));
            svg.line("M-24 -14l6 -8M-9 -14l6 -8M6 -14l6 -8", CREAM, 3.0);
            svg.fill("M46 -28h70Q112 0 94 0H68Q50 0 46 -28Z", CHINA);
        });
    });
    svg.at(-730.0, 498.0, fittings::barrel);
    svg.at(646.0, 492.0, |svg| counter(svg, 3, plates));
}

fn range(svg: &mut Svg) {
    svg.edged("M-150 464V230Q0 170 150 230V464", LIME.shade(0.12), Colour(0xd2a482), 24.0);
    svg.fill(&rect(-15.0, 212.0, 30.0, 170.0), LIME.shade(0.3));
    svg.fill(&rect(-132.0, 378.0, 264.0, 108.0), IRON);
    svg.fill(&rect(-42.0, 394.0, 84.0, 84.0), IRON.shade(0.6));
    both_sides(svg, |svg| {
        svg.line("M58 398h60v72H58ZM0 380H136", IRON.tint(0.2), 5.0);
        svg.line("M70 424v18", GOLD, 5.0);
    });
    svg.at(0.0, 464.0, inn::fire);
    svg.fill("M-108 377Q-114 344 -84 342Q-64 342 -60 358L-44 344L-54 377Z", COPPER);
    svg.line("M-102 348Q-84 314 -66 348M46 342H116M76 336h10", IRON.tint(0.2), 4.0);
    svg.fill(&rect(52.0, 344.0, 58.0, 33.0), STEEL.shade(0.15));
}

/// A rail of six hooks, with a pan of each radius on it. A radius of 0 leaves a hook bare.
fn hooks(svg: &mut Svg, pans: [u8; 6]) {
    svg.line("M-146 0H146", OAK, 13.0);
    for (i, radius) in pans.map(f64::from).into_iter().enumerate() {
        let (x, y) = (i as f64 * 50.0 - 125.0, 44.0 + radius);
        svg.line(&plot("M# 0v16a5 5 0 0 0 10 0", &[x - 5.0]), IRON, 3.5);
        if radius > 0.0 {
            svg.line(&plot("M# 22V#", &[x, y]), IRON, 6.0);
            svg.edged(&disc(x, y, radius), COPPER.tint(0.2), COPPER, 5.0);
        }
    }
}

fn plates(svg: &mut Svg) {
    svg.edged("M-130 0V-220H130V0M-130 -144H130M-130 -68H130", OAK.tint(0.3), OAK, 9.0);
    for y in [-175.0, -99.0] {
        let row = |radius| discs(&[-90.0, -30.0, 30.0, 90.0].map(|x| (x, y, radius)));
        svg.fill(&row(26.0), CREAM);
        svg.line(&row(18.0), CHINA, 3.0);
    }
    svg.at(-104.0, 0.0, |svg| fittings::bottles(svg, 3));
    svg.at(70.0, 0.0, fittings::jug);
}
