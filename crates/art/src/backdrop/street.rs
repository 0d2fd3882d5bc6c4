//! The main street of a small town, by day, in about 1900.

use super::super::palette::{CREAM, Colour, GOLD, SHADOW};
use super::super::svg::{Svg, disc, discs, plot};
use super::fittings::shadow;
use super::inn::{IRON, MOSS, OAK, PLUSH};
use super::school::{self, BLUE, BRICK, LEAF, PAINTS, SKY, TEAL};
use super::{band, both_sides, rect, repeat};

const SLATE: Colour = Colour(0x8d8a9c);
const STONE: Colour = Colour(0xd9cdb6);

pub fn draw(svg: &mut Svg) {
    school::sky(svg, 250.0);
    svg.fill(&discs(&[(-100.0, 400.0, 70.0), (100.0, 396.0, 74.0)]), LEAF.tint(0.35));
    church(svg);
    svg.at(-690.0, 0.0, |svg| house(svg, 190.0, Colour(0xe8d3a4), None));
    svg.at(690.0, 0.0, |svg| house(svg, 150.0, BRICK, None));
    svg.at(-460.0, 0.0, |svg| house(svg, 140.0, BRICK, Some(MOSS)));
    svg.at(460.0, 0.0, |svg| house(svg, 170.0, Colour(0xc4d2c6), Some(BLUE.shade(0.15))));
    svg.at(-230.0, 0.0, |svg| house(svg, 200.0, Colour(0xf0dfbd), Some(PLUSH.tint(0.2))));
    svg.at(230.0, 0.0, |svg| house(svg, 210.0, Colour(0xe9c5ac), Some(TEAL.shade(0.1))));
    // A haze sets the buildings back, behind the faces.
    svg.wash(&band(0.0, 470.0), CREAM, 0.22);
    svg.fill(&band(470.0, 130.0), Colour(0xcdb48e));
    svg.fill(&band(470.0, 34.0), STONE);
    svg.line(&repeat(90.0, |x| plot("M# 471L# 503", &[x, x * 1.08])), STONE.shade(0.1), 2.0);
    svg.wash(&(band(470.0, 6.0) + &band(502.0, 9.0)), SHADOW, 0.14);
    svg.line("M-800 548q400 -10 800 0t800 0M-800 578q400 -10 800 0t800 0", Colour(0xbfa47c), 4.0);
    both_sides(svg, |svg| svg.at(575.0, 496.0, lamp_post));
}

fn church(svg: &mut Svg) {
    svg.fill("M-110 470V380L-44 340V214H44V340L110 380V470Z", STONE);
    svg.fill("M-42 212L0 44L42 212Z", SLATE.tint(0.25));
    svg.wash("M0 44L42 212H14ZM26 214H44V340H26Z", SHADOW, 0.08);
    svg.line("M0 46V20M-8 29H8", GOLD.shade(0.1), 4.0);
    svg.line("M-48 214H48M-118 384L-44 340M118 384L44 340", STONE.shade(0.14), 7.0);
    svg.edged(&(disc(0.0, 252.0, 18.0) + "M0 241V252L8 257"), CREAM, STONE.shade(0.25), 3.0);
    svg.fill("M-11 340V308Q-11 296 0 290Q11 296 11 308V340Z", STONE.shade(0.15));
    svg.fill("M-26 470V424Q-26 400 0 390Q26 400 26 424V470Z", OAK.tint(0.25));
}

/// A house, or a shop if it has an awning.
fn house(svg: &mut Svg, eaves: f64, wall: Colour, awning: Option<Colour>) {
    svg.fill(&rect(-115.0, eaves, 230.0, 470.0 - eaves), wall);
    svg.fill(&plot("M44 #v-44h5v-12h9v12h6v-12h9v12h5v44Z", &[eaves - 30.0]), BRICK.shade(0.12));
    svg.fill(&plot("M-123 #l30 -52H93l30 52Z", &[eaves]), SLATE.mix(wall, 0.2));
    svg.wash(&(rect(-115.0, eaves, 230.0, 8.0) + &rect(109.0, eaves, 6.0, 470.0 - eaves)), SHADOW, 0.1);
    let sash = |x, y| plot("M# #h40v58h-40Zm0 29h40m-20 -29v58", &[x, y]);
    let y = (eaves + 330.0) / 2.0 - 32.0;
    svg.edged(&[-88.0, -20.0, 48.0].map(|x| sash(x, y)).concat(), SKY.shade(0.1), CREAM, 4.0);
    svg.edged(&rect(46.0, 366.0, 48.0, 104.0), awning.unwrap_or(OAK), CREAM, 5.0);
    svg.fill(&disc(56.0, 422.0, 3.5), GOLD);
    let Some(cloth) = awning else {
        return svg.edged(&(sash(-88.0, 370.0) + &sash(-20.0, 370.0)), SKY.shade(0.1), CREAM, 4.0);
    };
    svg.edged(&rect(-96.0, 366.0, 124.0, 80.0), SKY.shade(0.1), cloth, 6.0);
    for i in 0..4 {
        let x = f64::from(i) * 28.0 - 87.0;
        let ware =
            if wall == BRICK { disc(x + 11.0, 431.0, 12.0) } else { plot("M# 443v-22l5 -5v-6h12v6l5 5v22Z", &[x]) };
        svg.fill(&ware, PAINTS[(i as usize + eaves as usize / 10) % PAINTS.len()]);
    }
    for i in 0..9 {
        let x = f64::from(i) - 4.5;
        let stripe = plot("M# 338h23L# 372a12.5 10 0 0 1 -25 0Z", &[x * 23.0, x * 25.0 + 25.0]);
        svg.fill(&stripe, if i % 2 == 0 { cloth.tint(0.2) } else { CREAM });
    }
}

fn lamp_post(svg: &mut Svg) {
    shadow(svg, 8.0);
    svg.edged("M-10 0L-2 -60V-236H2V-60L10 0ZM-20 -220H20M-20 -278L0 -296L20 -278Z", IRON, IRON, 4.0);
    svg.edged("M-18 -276H18L11 -238H-11Z", CREAM, IRON, 4.0);
}
