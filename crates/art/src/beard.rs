//! Beards, in the units of [`super::head`].

use super::hair::plaits;
use super::palette::GOLD;
use super::person::{Beard, Person};
use super::svg::{Svg, pair, plot};

const CHEEKS: &str = "L23 1C22 10 19 15 12 15Q0 11 -12 15C-19 15 -22 10 -23 1Z";

/// The part that grows on the jaw. `chin` is the outline of the jaw, from left to right.
pub fn jaw(svg: &mut Svg, who: &Person, chin: &str) {
    let (outline, strands) = match who.beard {
        Beard::None | Beard::Moustache => return,
        Beard::Stubble => {
            return svg.wash(&format!("{chin}{CHEEKS}"), who.hair.shade(0.25), 0.34);
        }
        Beard::Short => ("M-25.5 1C-28 24 -17 37 0 38C17 37 28 24 25.5 1", "M18 22Q17 27 14 30M5 32L4 34.5"),
        Beard::Long => (
            "M-25.5 1C-30 18 -28 34 -20 45L-18 42Q-15 54 -8 60L-7 56Q-4 63 0 67Q4 63 7 56L8 60\
             Q15 54 18 42L20 45C28 34 30 18 25.5 1",
            "M20 23Q20 31 17 36M10 34Q11 42 8 49M2.5 37L2 54",
        ),
        Beard::Braided => ("M-25.5 1C-30 22 -22 35 -11 36L0 33L11 36C22 35 30 22 25.5 1", "M22 17Q22 24 19 28"),
    };
    svg.edged(&format!("{outline}{CHEEKS}"), who.hair, who.hair_edge(), 0.8);
    svg.line(&pair(strands), who.strands(), 1.1);
    if who.beard == Beard::Braided {
        plaits(svg, who, 11.0, 33.0, 3);
        // The upper rings are all of the plaits that a small portrait has room for.
        svg.line(&pair("M7.5 33L14.5 33"), GOLD, 3.6);
    }
}

/// A clearing in the beard, without which a dark mouth would be lost in dark hair.
pub fn clearing(svg: &mut Svg, who: &Person) {
    if matches!(who.beard, Beard::Short | Beard::Long | Beard::Braided) {
        svg.fill("M-11.5 15C-14 32 14 32 11.5 15Z", who.skin);
    }
}

/// The tips rise and droop with `smile`, so a moustache adds to the expression that it covers.
pub fn moustache(svg: &mut Svg, who: &Person, smile: f64) {
    if !matches!(who.beard, Beard::None | Beard::Stubble) {
        let tip = 17.5 - 3.5 * smile;
        let half = plot("M0 12.5C5 9.5 9 13 15 #C11 # 4 17.5 0 15.6Z", &[tip, 18.5 - smile]);
        svg.edged(&pair(&half), who.hair, who.hair_edge(), 0.8);
    }
}
