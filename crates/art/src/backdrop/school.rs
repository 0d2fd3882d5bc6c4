//! What the school's sets share, so that they look like one place.

use super::super::palette::{CREAM, Colour, INK, SHADOW, WHITE};
use super::super::svg::{Svg, disc, discs, oval, plot};
use super::{band, glow, rect, repeat};

pub const SKY: Colour = Colour(0xbfe0ec);
pub const LEAF: Colour = Colour(0x7bab68);
pub const BRICK: Colour = Colour(0xdda283);
pub const WOOD: Colour = Colour(0xc99a66);
pub const RED: Colour = Colour(0xdd7f6b);
pub const YELLOW: Colour = Colour(0xf0c863);
pub const TEAL: Colour = Colour(0x72b0a8);
pub const BLUE: Colour = Colour(0x7fa6cf);
/// Poster paints, softer than anyone's clothes.
pub const PAINTS: [Colour; 5] = [RED, YELLOW, TEAL, BLUE, Colour(0xb39ccb)];

pub fn sky(svg: &mut Svg, sun: f64) {
    svg.fill(&band(0.0, 470.0), SKY);
    for top in [190.0, 260.0, 320.0] {
        svg.wash(&plot("M-800 470V#q800 -70 1600 0V470Z", &[top]), CREAM, 0.22);
    }
    glow(svg, sun, 125.0, 90.0);
    svg.fill(&disc(sun, 125.0, 32.0), Colour(0xfbe39a));
    for (x, y) in [(-290.0, 130.0), (20.0, 170.0), (430.0, 150.0)] {
        let cloud = "a20 20 0 0 1 14 -34a34 34 0 0 1 62 -14a26 26 0 0 1 42 16a17 17 0 0 1 6 32Z";
        svg.wash(&(plot("M# #", &[x - 60.0, y]) + cloud), WHITE, 0.7);
    }
}

/// The schoolhouse, 480 wide, standing on the origin.
pub fn building(svg: &mut Svg) {
    let roof = Colour(0xa86a5a);
    svg.fill(&rect(-240.0, -240.0, 480.0, 240.0), BRICK);
    svg.fill("M-262 -236L-215 -305H215L262 -236Z", roof);
    svg.wash(&(rect(-240.0, -236.0, 480.0, 10.0) + &rect(-240.0, -22.0, 480.0, 22.0)), SHADOW, 0.12);
    svg.fill("M-72 0V-270L0 -335L72 -270V0Z", BRICK.tint(0.22));
    svg.line("M-84 -262L0 -338L84 -262", roof.shade(0.15), 11.0);
    svg.at(0.0, -262.0, clock);
    let places = [-215.0, -145.0, 95.0, 165.0].into_iter().flat_map(|x| [(x, -206.0), (x, -112.0)]);
    for (x, y) in places.chain([(-25.0, -206.0)]) {
        svg.edged(&(rect(x, y, 50.0, 62.0) + &plot("M# #v62m-25 -36h50", &[x + 25.0, y])), SKY, CREAM, 5.0);
    }
    svg.edged("M-42 0V-76a42 42 0 0 1 84 0V0ZM0 0V-76M-42 -76H42", TEAL, CREAM, 5.0);
    svg.fill(&discs(&[(-11.0, -38.0, 3.5), (11.0, -38.0, 3.5)]), YELLOW);
}

/// A tree that stands on the origin.
pub fn tree(svg: &mut Svg) {
    svg.wash(&oval(0.0, 0.0, 84.0, 9.0), SHADOW, 0.1);
    svg.fill(&discs(&[(-68.0, -226.0, 66.0), (0.0, -286.0, 84.0), (70.0, -228.0, 64.0)]), LEAF.shade(0.1));
    let trunk = "M-26 0Q-12 -30 -14 -140L-52 -200L-42 -206L-6 -166V-240H8V-170L44 -208L52 -200L14 -140Q12 -30 28 0Z";
    svg.fill(trunk, Colour(0x96704f));
    svg.fill(&discs(&[(-62.0, -240.0, 52.0), (2.0, -280.0, 72.0), (68.0, -242.0, 50.0)]), LEAF);
    svg.fill(&discs(&[(22.0, -308.0, 38.0), (-60.0, -258.0, 26.0), (78.0, -256.0, 24.0)]), LEAF.tint(0.16));
}

pub fn clock(svg: &mut Svg) {
    svg.edged(&disc(0.0, 0.0, 26.0), WHITE, BLUE.shade(0.2), 5.0);
    svg.line("M0 17V0L-9 -8M19 0h1M-19 0h-1M0 -19v-1", INK.tint(0.3), 3.0);
}

/// A wall painted in two colours, with its skirting.
pub fn wall(svg: &mut Svg, upper: Colour, lower: Colour) {
    svg.fill(&band(0.0, 470.0), upper);
    svg.fill(&band(370.0, 100.0), lower);
    svg.fill(&(band(364.0, 9.0) + &band(456.0, 14.0) + &band(0.0, 22.0)), CREAM.tint(0.4));
}

/// A window, 220 by 190, that hangs from the origin.
pub fn window(svg: &mut Svg) {
    svg.fill(&rect(-110.0, 0.0, 220.0, 190.0), SKY);
    svg.wash("M-80 62a13 13 0 0 1 9 -22a22 22 0 0 1 41 -6a15 15 0 0 1 12 28Z", WHITE, 0.8);
    svg.fill("M-110 190V150q30 -34 66 -6q26 -14 46 2q10 -56 56 -48q40 -8 52 30V190Z", LEAF.tint(0.35));
    svg.fill("M-110 190V172Q0 152 110 176V190Z", LEAF.tint(0.12));
    svg.line("M-110 0H110V190H-110ZM0 0V190M-110 76H110M-124 194H124", WHITE, 8.0);
}

/// A child's painting, pinned up by its middle. Each `subject` is a different one, up to four.
pub fn painting(svg: &mut Svg, subject: usize) {
    svg.moved(&plot("rotate(#)", &[[-4.0, 3.0, -2.0, 5.0][subject % 4]]), |svg| {
        svg.fill(&rect(-30.0, -34.0, 60.0, 68.0), WHITE);
        match subject % 4 {
            0 => {
                svg.fill(&disc(0.0, 2.0, 11.0), YELLOW);
                svg.line(
                    "M0 -15v-6M0 19v6M17 2h6M-17 2h-6M12 -10l4 -4M-12 -10l-4 -4M12 14l4 4M-12 14l-4 4",
                    YELLOW,
                    3.0,
                );
            }
            1 => {
                svg.fill(&rect(-15.0, 0.0, 30.0, 23.0), BLUE);
                svg.fill("M-21 0L0 -20L21 0ZM-4 10h8v13h-8Z", RED);
            }
            2 => {
                for (radius, paint) in [21.0, 15.0, 9.0].into_iter().zip(PAINTS) {
                    svg.line(&plot("M# 14a# # 0 0 1 # 0", &[-radius, radius, radius * 1.2, 2.0 * radius]), paint, 5.0);
                }
            }
            _ => {
                svg.line("M0 0V26M0 20l10 -8", LEAF, 3.5);
                svg.fill(&discs(&[(-8.0, -8.0, 7.0), (8.0, -8.0, 7.0), (0.0, -16.0, 7.0), (0.0, 0.0, 7.0)]), PAINTS[4]);
                svg.fill(&disc(0.0, -8.0, 4.5), YELLOW);
            }
        }
        svg.fill(&disc(0.0, -30.0, 3.0), RED);
    });
}

/// Flags across the whole set, hung from `top`.
pub fn bunting(svg: &mut Svg, top: f64) {
    svg.line(&repeat(320.0, |x| plot("M# #q160 56 320 0", &[x - 160.0, top])), WOOD, 2.0);
    for (i, paint) in PAINTS.into_iter().enumerate() {
        let along = (i as f64 + 1.0) / 6.0;
        let (y, slope) = (top + 112.0 * along * (1.0 - along), 5.6 * (1.0 - 2.0 * along));
        let flag = |x: f64| plot("M# #l32 #l-17 30Z", &[x - 176.0 + 320.0 * along, y - slope, 2.0 * slope]);
        svg.fill(&repeat(320.0, flag), paint.tint(0.15));
    }
}
