//! The inn's library.

use super::super::palette::{CREAM, Colour, GOLD};
use super::super::svg::{Svg, disc, plot};
use super::fittings::{self, armchair, table};
use super::inn::{self, CHINA, MOSS, OAK, PLUSH};
use super::rect;

pub fn draw(svg: &mut Svg) {
    inn::walls(svg, Colour(0xa9bba6));
    inn::rug(svg, MOSS.shade(0.05));
    svg.at(-560.0, 0.0, |svg| inn::curtained(svg, PLUSH));
    for (seed, x) in [(0, -250.0), (5, 0.0), (9, 250.0)] {
        svg.at(x, 0.0, |svg| bookcase(svg, seed));
    }
    let rungs: String =
        (1..9).map(|i| plot("M# #h50", &[290.0 + f64::from(i) * 4.0, 110.0 + f64::from(i) * 43.0])).collect();
    svg.line(&(rungs + "M290 110L326 496M340 110L376 496"), OAK.shade(0.35), 7.0);
    svg.at(-130.0, 500.0, |svg| {
        table(svg, 116.0, |svg| {
            svg.at(-84.0, 0.0, inn::lamp);
            svg.at(10.0, 0.0, fittings::ledger);
        });
    });
    svg.at(580.0, 190.0, inn::picture);
    svg.at(530.0, 508.0, |svg| armchair(svg, PLUSH));
    svg.at(690.0, 496.0, |svg| table(svg, 46.0, inn::lamp));
    svg.at(-730.0, 496.0, |svg| table(svg, 42.0, globe));
}

fn bookcase(svg: &mut Svg, seed: u32) {
    let back = inn::PINE;
    svg.edged(&rect(-125.0, 76.0, 250.0, 396.0), back, OAK.mix(back, 0.4), 12.0);
    for shelf in 0..5 {
        let y = 140.0 + f64::from(shelf) * 65.0;
        let mut spines: [String; 4] = Default::default();
        for book in 0..12 {
            let n = (book + 3) * (book + 7 * shelf + seed + 5) / 3 % 13;
            let height = 38.0 + f64::from(n % 3) * 6.0;
            if n != 7 {
                spines[n as usize % 4] += &rect(f64::from(book) * 19.0 - 113.0, y - height - 4.0, 17.0, height);
            }
        }
        // The books behind the heads fade into the wood.
        let fade = if shelf < 2 { 0.1 } else { 0.55 };
        for (spines, cloth) in spines.iter().zip([PLUSH, MOSS, CHINA, CREAM]) {
            svg.fill(spines, cloth.mix(back, fade));
        }
        svg.line(&plot("M-122 #H122", &[y]), OAK.mix(back, 0.4), 8.0);
    }
    svg.line("M-106 416H-8V454H-106ZM8 416H106V454H8Z", back.shade(0.12), 3.0);
    svg.line("M-134 70H134", OAK.shade(0.25), 14.0);
}

fn globe(svg: &mut Svg) {
    svg.fill(&disc(0.0, -56.0, 34.0), CHINA);
    svg.fill("M-24 -76q20 -12 28 2q-12 8 -5 20q-18 8 -23 -22ZM10 -54q18 -8 17 8q-5 15 -15 15Z", CREAM.shade(0.1));
    svg.line("M22 -90A40 40 0 0 1 -22 -22M0 -15V-3M-18 -2H18", GOLD.shade(0.2), 5.0);
}
