//! Hats and glasses, in the units of [`super::head`].

use super::palette::{Colour, GOLD, INK, STEEL, WHITE};
use super::person::{Glasses, Hat, Person};
use super::svg::{Svg, disc, discs, pair};

const HOOD: &str = "M0 -46C18 -42 35 -28 36 0C37 20 30 36 0 46C-30 36 -37 20 -36 0\
    C-35 -28 -18 -42 0 -46Z";

/// How far the hat rises above the middle of the head, if it hides the hair.
pub fn height(who: &Person) -> Option<f64> {
    match who.hat {
        Hat::None | Hat::Circlet => None,
        Hat::Helmet | Hat::Hood => Some(46.0),
        Hat::Cap => Some(42.0),
    }
}

pub fn back(svg: &mut Svg, who: &Person) {
    if who.hat == Hat::Hood {
        svg.fill(HOOD, who.clothes.shade(0.6));
    }
}

/// Apart from the other hats, because it goes under a beard.
pub fn hood(svg: &mut Svg, who: &Person) {
    if who.hat == Hat::Hood {
        // Wound against the outline, which makes it a hole.
        let opening = "M0 -28C-14 -26 -28 -16 -28 4C-28 22 -16 33 0 39C16 33 28 22 28 4\
            C28 -16 14 -26 0 -28Z";
        svg.fill(&format!("{HOOD}{opening}"), who.clothes.shade(0.2));
        svg.line(opening, who.clothes.tint(0.2), 2.4);
    }
}

pub fn front(svg: &mut Svg, who: &Person) {
    match who.hat {
        Hat::None | Hat::Hood => {}
        Hat::Circlet => {
            let band = "M-25.5 -20Q-12 -16 -5 -20L0 -16L5 -20Q12 -16 25.5 -20L24 -23.5\
                Q13 -20 7 -23L0 -31L-7 -23Q-13 -20 -24 -23.5Z";
            svg.edged(band, GOLD.tint(0.2), GOLD.shade(0.4), 0.8);
            svg.edged("M0 -26.5L2.8 -22.8L0 -19.4L-2.8 -22.8Z", who.clothes, WHITE, 0.6);
        }
        Hat::Helmet => {
            let edge = STEEL.shade(0.45);
            svg.edged("M-31 -14C-31 -32 -18 -41 0 -43C18 -41 31 -32 31 -14Q0 -24 -31 -14Z", STEEL, edge, 0.8);
            svg.wash("M-24 -25Q-20 -35 -8 -38Q-15 -32 -17 -26Z", WHITE, 0.6);
            let bands = "M-32 -10V-17Q-18 -23 -3.5 -23V-43L0 -46L3.5 -43V-23Q18 -23 32 -17V-10\
                Q18 -16 3 -16L0 -11L-3 -16Q-18 -16 -32 -10Z";
            svg.edged(bands, Colour(0xc8964a), edge, 0.8);
            let rivets = pair("M27 -15.3l0.1 0M18 -18l0.1 0M9 -19.3l0.1 0") + "M0 -28v0.1M0 -36v0.1";
            svg.line(&rivets, Colour(0xfbe9b8), 2.0);
        }
        Hat::Cap => {
            let cloth = who.clothes.shade(0.12);
            svg.fill(&discs(&[(0.0, -39.0, 3.0)]), cloth.shade(0.4));
            svg.fill("M-30 -14C-38 -28 -20 -39 0 -39S38 -28 30 -14Q0 -24 -30 -14Z", cloth);
            svg.line(&pair("M2 -37Q13 -33 16 -24"), cloth.tint(0.3), 1.0);
            svg.fill("M-31 -12Q-28 -25 0 -25T31 -12Q0 -19 -31 -12Z", cloth.shade(0.4));
        }
    }
}

pub fn glasses(svg: &mut Svg, who: &Person) {
    let lenses = match who.glasses {
        Glasses::None => return,
        Glasses::Round => disc(-11.0, 1.8, 8.2) + &disc(11.0, 1.8, 8.2),
        Glasses::Square => pair("M3 -4.6L19.5 -4.6L19.2 6Q19 8.4 16 8.4L6.5 8.4Q3.5 8.4 3.3 6Z"),
    };
    let frame = match (who.skin.is_dark(), who.glasses) {
        (true, _) => GOLD.tint(0.25),
        (false, Glasses::Round) => Colour(0x7a4526),
        (false, _) => INK.tint(0.12),
    };
    svg.line(&(lenses + "M-3 0Q0 -2 3 0M-19.5 0l-3.5 -1M19.5 0l3.5 -1"), frame, 1.3);
}
