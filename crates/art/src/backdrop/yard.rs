//! The inn's cobbled yard, with the moon over the sea.

use super::super::palette::{CREAM, Colour, GOLD, SHADOW};
use super::super::svg::{Svg, disc, discs, oval, plot};
use super::fittings::{barrel, shadow};
use super::inn::{self, IRON, MOSS, NIGHT, OAK, SEA};
use super::{band, glow, rect, repeat};

const STONE: Colour = Colour(0x9792a2);

pub fn draw(svg: &mut Svg) {
    sea(svg);
    svg.fill(&band(392.0, 78.0), STONE.shade(0.14));
    let stones = repeat(110.0, |x| rect(x - 40.0, 410.0, 56.0, 20.0) + &rect(x + 4.0, 438.0, 62.0, 20.0));
    svg.wash(&stones, SHADOW, 0.1);
    svg.fill(&band(386.0, 13.0), STONE.tint(0.14));
    svg.fill(&band(470.0, 130.0), STONE.shade(0.1));
    for (row, y) in [480.0, 498.0, 520.0, 547.0, 580.0].into_iter().enumerate() {
        let step = 46.0 + 9.0 * row as f64;
        let cobbles = repeat(step, |x| oval(x + (row % 2) as f64 * step / 2.0, y, step * 0.44, step * 0.15));
        svg.fill(&cobbles, STONE);
    }
    house(svg);
    svg.fill("M560 474V270L680 196L800 250V474Z", OAK.mix(NIGHT, 0.4));
    svg.line("M544 278L680 194L810 252", IRON.shade(0.2), 14.0);
    svg.edged("M626 470V300H746V470ZM626 385H746L626 470M626 385L746 300", MOSS.mix(NIGHT, 0.4), IRON, 5.0);
    svg.at(-370.0, 490.0, barrel);
    svg.at(505.0, 492.0, barrel);
    svg.at(150.0, 506.0, wheelbarrow);
}

fn sea(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), NIGHT);
    for top in [170.0, 250.0] {
        svg.wash(&plot("M-800 470V#q800 -70 1600 0V470Z", &[top]), CREAM, 0.08);
    }
    svg.fill(&repeat(74.0, |x| disc(x, 100.0 + 84.0 * (x * x).sin(), 1.8)), CREAM);
    glow(svg, -150.0, 150.0, 96.0);
    svg.fill(&disc(-150.0, 150.0, 40.0), CREAM);
    svg.fill(&discs(&[(-162.0, 140.0, 8.0), (-136.0, 162.0, 6.0), (-138.0, 134.0, 4.0)]), CREAM.shade(0.08));
    svg.fill(&band(300.0, 100.0), SEA.tint(0.08));
    svg.line("M-166 310h32M-180 326h56M-170 344h58M-196 362h80M-176 378h70", NIGHT.tint(0.45), 4.0);
    svg.line("M20 330h40M130 360h54M-320 340h44M330 344h40", NIGHT.tint(0.14), 3.0);
    svg.fill("M260 304Q330 268 420 266T620 240V304Z", SEA.shade(0.12));
    glow(svg, 400.0, 214.0, 30.0);
    svg.fill("M390 270L394 220H406L410 270ZM392 209L400 200L408 209Z", STONE.tint(0.3));
    svg.fill(&rect(394.0, 209.0, 12.0, 11.0), GOLD);
}

fn house(svg: &mut Svg) {
    svg.fill(&rect(-800.0, 50.0, 370.0, 424.0), Colour(0xb5aab0));
    svg.fill("M-800 0H-440L-404 62H-800Z", IRON);
    svg.at(-545.0, 4.0, inn::door);
    glow(svg, -720.0, 270.0, 110.0);
    svg.edged("M-770 206h100v128h-100ZM-720 206v128M-770 270h100", GOLD.tint(0.4), OAK, 7.0);
    svg.at(-380.0, 160.0, |svg| inn::lantern(svg, 56.0));
    svg.line("M-430 104H-376M-430 140L-396 104", IRON, 5.0);
}

fn wheelbarrow(svg: &mut Svg) {
    shadow(svg, 90.0);
    svg.line("M-76 -28L118 -78M52 -58L62 -3", OAK.shade(0.25), 8.0);
    svg.edged("M-82 -102L72 -108L50 -58L-42 -38Z", inn::PINE, OAK.shade(0.15), 4.0);
    svg.line("M-68 -80L62 -90M-56 -60L56 -74", OAK, 2.5);
    svg.line("M-102 -28h52M-76 -54v52M-94 -46l36 36M-94 -10l36 -36", OAK.tint(0.3), 4.0);
    svg.line(&disc(-76.0, -28.0, 27.0), IRON.shade(0.2), 6.0);
}
