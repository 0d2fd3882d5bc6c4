//! The inn's loose furniture. Each piece stands on the origin.

use super::super::palette::{CREAM, Colour, GOLD, SHADOW};
use super::super::svg::{Svg, disc, discs, oval, plot};
use super::inn::{CHINA, IRON, MOSS, OAK, PINE, PLUSH};
use super::{both_sides, leaf, rect};

pub fn shadow(svg: &mut Svg, half: f64) {
    svg.wash(&oval(0.0, 0.0, half + 16.0, 8.0), SHADOW, 0.15);
}

/// A table 110 high, with whatever `top` draws on it.
pub fn table(svg: &mut Svg, half: f64, top: impl FnOnce(&mut Svg)) {
    shadow(svg, half);
    svg.line(&plot("M# -100V-3M# -100V-3", &[12.0 - half, half - 12.0]), OAK.shade(0.25), 10.0);
    svg.fill(&rect(6.0 - half, -104.0, 2.0 * half - 12.0, 28.0), OAK.shade(0.12));
    svg.line(&plot("M# -105H#", &[-half, half]), OAK.shade(0.3), 10.0);
    svg.fill(&disc(0.0, -88.0, 4.0), GOLD);
    svg.at(0.0, -110.0, top);
}

/// A panelled counter 120 high, with whatever `top` draws on it.
pub fn counter(svg: &mut Svg, panels: u8, top: impl FnOnce(&mut Svg)) {
    let half = f64::from(panels) * 45.0 + 8.0;
    shadow(svg, half);
    svg.fill(&rect(-half, -112.0, 2.0 * half, 112.0), OAK.shade(0.1));
    let fronts: String = (0..panels).map(|i| rect(f64::from(i) * 90.0 + 18.0 - half, -92.0, 70.0, 70.0)).collect();
    svg.edged(&fronts, OAK, OAK.shade(0.28), 3.0);
    svg.line(&plot("M# -114H#M# -4H#", &[-half - 8.0, half + 8.0, -half, half]), OAK.shade(0.34), 12.0);
    svg.at(0.0, -120.0, top);
}

pub fn armchair(svg: &mut Svg, cloth: Colour) {
    shadow(svg, 72.0);
    svg.line("M-54 -24V-3M54 -24V-3", OAK.shade(0.3), 10.0);
    svg.fill("M-56 -22L-64 -150Q-62 -186 0 -186T64 -150L56 -22Z", cloth);
    svg.fill(&discs(&[(-24.0, -130.0, 3.0), (24.0, -130.0, 3.0), (0.0, -104.0, 3.0)]), cloth.shade(0.25));
    svg.fill("M-27 -185Q0 -188 27 -185v22a9 7 0 0 1 -18 0a9 7 0 0 1 -18 0a9 7 0 0 1 -18 0Z", CREAM);
    svg.line("M-44 -60H44", cloth.tint(0.16), 24.0);
    svg.line("M-66 -96L-58 -32H58L66 -96", cloth.shade(0.15), 26.0);
}

pub fn barrel(svg: &mut Svg) {
    shadow(svg, 44.0);
    svg.fill("M-40 0Q-62 -62 -40 -124H40Q62 -62 40 0Z", OAK.mix(PINE, 0.4));
    svg.line("M-22 -2Q-34 -62 -22 -122M0 -2V-122M22 -2Q34 -62 22 -122", OAK.shade(0.12), 2.5);
    svg.line("M-42 -12H42M-48 -38H48M-48 -86H48M-42 -112H42", IRON, 6.0);
}

/// A cask on its side, with its tap towards the viewer.
pub fn cask(svg: &mut Svg) {
    svg.fill("M-50 0L-40 -30H40L50 0Z", OAK.shade(0.35));
    svg.edged(&disc(0.0, -58.0, 50.0), OAK, IRON, 5.0);
    svg.fill(&disc(0.0, -58.0, 41.0), PINE);
    svg.line("M-21 -92v68M0 -98v50M21 -92v68", OAK, 2.0);
    svg.line("M0 -42v16M-7 -40H7", GOLD, 6.0);
}

/// A row of bottles that runs to the right.
pub fn bottles(svg: &mut Svg, count: u8) {
    for i in 0..count {
        let bottle = plot("M# 0v-28l7 -9v-15h6v15l7 9V0Z", &[f64::from(i) * 28.0]);
        svg.fill(&bottle, [MOSS, PLUSH, MOSS.shade(0.2), GOLD.shade(0.2)][usize::from(i % 4)]);
    }
}

pub fn jug(svg: &mut Svg) {
    svg.line("M12 -42Q38 -40 16 -14", CREAM, 5.0);
    svg.fill("M-12 0Q-26 -18 -11 -36L-19 -50H13L11 -36Q26 -18 12 0Z", CREAM);
    svg.line("M-16 -18H16", CHINA, 5.0);
}

/// An open book, an inkwell and a pen.
pub fn ledger(svg: &mut Svg) {
    svg.edged("M-52 -2L-44 -30H44L52 -2Z", PLUSH, PLUSH, 4.0);
    both_sides(svg, |svg| {
        svg.fill("M0 -4Q22 -11 47 -6L40 -35Q18 -41 0 -33Z", CREAM);
        svg.line("M0 -32V-5M9 -27q12 -4 25 -2M9 -20q13 -4 27 -2M9 -13q14 -4 29 -2", CREAM.shade(0.3), 1.5);
    });
    svg.fill(&leaf(72.0, -12.0, 20.0, 46.0), CREAM);
    svg.fill("M62 0v-11l6 -5h8l6 5V0Z", IRON);
}

pub fn aspidistra(svg: &mut Svg) {
    svg.fill(&[-58.0, -28.0, 0.0, 30.0, 60.0].map(|angle| leaf(0.0, -32.0, angle, 88.0)).concat(), MOSS.shade(0.15));
    svg.fill("M-16 0Q-34 -20 -25 -40H25Q34 -20 16 0Z", CHINA);
}

pub fn trunk(svg: &mut Svg) {
    shadow(svg, 64.0);
    svg.edged("M-64 -2V-56q0 -18 20 -18H44q20 0 20 18V-2ZM-64 -48H64", MOSS.shade(0.15), IRON, 3.0);
    svg.line("M-36 -72V-3M36 -72V-3", OAK.tint(0.3), 8.0);
    svg.fill(&rect(-7.0, -54.0, 14.0, 18.0), GOLD);
}
