//! A great hall, hung with the banners of a forest, a crown and a mountain.

use super::super::palette::{CREAM, Colour, GOLD, SHADOW};
use super::super::svg::{Svg, discs, pair, plot};
use super::{band, both_sides, floor, glow, leaf, rect, repeat};

const STONE: Colour = Colour(0xcdbda6);
const IRON: Colour = Colour(0x57484a);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), STONE.shade(0.14));
    let bays = "M-270 470V170Q-270 22 0 8Q270 22 270 170V470Z".to_owned()
        + &pair("M340 470L340 170Q340 50 490 20Q640 50 640 170L640 470Z")
        + &pair("M710 470L710 170Q710 50 860 20L860 470Z");
    svg.edged(&bays, STONE, STONE.tint(0.25), 14.0);
    masonry(svg);
    svg.fill(&band(446.0, 24.0), STONE.shade(0.18));
    floor(svg, Colour(0xb3a28e), 130.0);
    svg.line("M-800 500H800M-800 545H800", Colour(0xb3a28e).shade(0.1), 2.0);
    svg.fill("M-170 470H170L250 600H-250Z", Colour(0x9d4a40));
    svg.line(&pair("M154 472L228 600"), GOLD.shade(0.1), 4.0);
    both_sides(svg, |svg| {
        svg.at(490.0, 0.0, window);
        svg.at(305.0, 0.0, pillar);
        svg.at(675.0, 0.0, pillar);
    });

    banner(svg, -146.0, 78.0, Colour(0x55805f), |svg| {
        let leaves = [(0.0, -8.0), (-58.0, 4.0), (58.0, 4.0), (-72.0, 22.0), (72.0, 22.0)];
        svg.fill(&leaves.map(|(angle, y)| leaf(0.0, y, angle, 31.0)).concat(), CREAM);
        svg.line("M0 -10V36", CREAM, 3.5);
    });
    banner(svg, 0.0, 56.0, Colour(0x52709a), |svg| {
        svg.fill("M-24 14L-29 -18L-13 -4L0 -26L13 -4L29 -18L24 14ZM-24 18H24V25H-24Z", GOLD);
        svg.fill(&discs(&[(-29.0, -20.0, 4.0), (0.0, -28.0, 4.0), (29.0, -20.0, 4.0)]), CREAM);
    });
    banner(svg, 146.0, 78.0, Colour(0xa84c3b), |svg| {
        svg.fill("M-19 -36H19V-18H3V2H-3V-18H-19Z", GOLD);
        svg.fill("M-33 8H27V15Q12 17 10 25L19 35H-17L-8 25Q-10 19 -20 18Q-29 15 -33 8Z", CREAM);
    });
}

/// A few stones stand for the wall, since a full grid would fight with the faces.
fn masonry(svg: &mut Svg) {
    let course = |step: f64, y: f64| {
        repeat(step, |x| {
            rect(x - 50.0, y, 52.0, 22.0) + &rect(x + 7.0, y, 44.0, 22.0) + &rect(x - 22.0, y + 27.0, 54.0, 22.0)
        })
    };
    svg.wash(&(course(196.0, 378.0) + &course(385.0, 296.0)), SHADOW, 0.06);
}

fn window(svg: &mut Svg) {
    let lancet = "M-56 290V160Q-56 100 0 72Q56 100 56 160V290Z";
    svg.fill(lancet, Colour(0xa9c6d6));
    svg.fill(&rect(-56.0, 210.0, 112.0, 80.0), Colour(0xe9dcbc));
    svg.fill("M-56 290V250L-26 208L0 244L22 222L56 262V290Z", Colour(0x93a3b3));
    svg.fill("M-56 290V274Q0 252 56 278V290Z", Colour(0x86a083));
    svg.line("M0 150V290M-56 220H56M-56 170Q-28 110 0 160Q28 110 56 170", STONE.shade(0.25), 4.0);
    svg.edged("M0 94L14 116L0 138L-14 116Z", GOLD, STONE.shade(0.25), 3.0);
    svg.line(&format!("{lancet}M-68 294H68"), STONE.tint(0.35), 11.0);
}

fn pillar(svg: &mut Svg) {
    let pale = STONE.tint(0.22);
    svg.fill(&rect(-27.0, 0.0, 54.0, 470.0), pale);
    svg.wash(&rect(11.0, 0.0, 16.0, 470.0), SHADOW, 0.1);
    let ends = "M-38 96H38V108L28 124H-28L-38 108ZM-28 440H28L40 458V486H-40V458Z";
    svg.edged(ends, pale, STONE.shade(0.18), 2.0);
    glow(svg, 0.0, 172.0, 78.0);
    let flame = "M0 140C6 156 18 164 14 180Q11 192 0 192T-14 180Q-16 168 -8 160\
        Q-6 168 -3 166Q-4 152 0 140Z";
    svg.fill(flame, Colour(0xee9136));
    svg.fill("M0 166Q14 186 0 191Q-12 186 0 166Z", Colour(0xffe9a0));
    svg.fill("M-18 190H18Q15 204 5 206L2 236H-2L-5 206Q-15 204 -18 190Z", IRON);
}

fn banner(svg: &mut Svg, x: f64, top: f64, colour: Colour, emblem: impl FnOnce(&mut Svg)) {
    let cloth = |dx: f64| plot("M# #h100v140l-50 34l-50 -34Z", &[dx - 50.0, dx]);
    svg.at(x, top, |svg| {
        svg.wash(&cloth(6.0), SHADOW, 0.12);
        svg.fill(&cloth(0.0), colour);
        svg.line("M-42 4V136L0 164L42 136V4", GOLD, 2.5);
        svg.line("M-58 0H58", IRON, 7.0);
        svg.at(0.0, 68.0, emblem);
    });
}
