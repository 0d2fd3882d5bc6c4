//! Arms and hands. The origin is the shoulder, and x runs away from the body.

use super::palette::{BLUSH, Colour, GOLD, INK, WHITE};
use super::person::{Build, Person};
use super::svg::{Svg, disc, plot};

#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Loose,
    Open,
    Waving,
    Cupped,
    Pointing,
    Fist,
    Banging,
    Glass,
    Phone,
    Patting,
    Pushing,
    Grasping,
    Hidden,
}

#[derive(Clone, Copy)]
pub struct Arm {
    elbow: (f64, f64),
    wrist: (f64, f64),
    hand: Hand,
    /// Degrees clockwise from x that the fingers point.
    aim: f64,
}

impl Arm {
    pub fn new(elbow: (f64, f64), wrist: (f64, f64), hand: Hand) -> Self {
        let aim = (wrist.1 - elbow.1).atan2(wrist.0 - elbow.0).to_degrees();
        Self { elbow, wrist, hand, aim }
    }

    pub fn aimed(self, aim: f64) -> Self {
        Self { aim, ..self }
    }

    /// Part of the way to `end`. The forearm swings there, so it never shrinks on the way.
    pub fn towards(self, end: Self, share: f64) -> Self {
        if share == 0.0 {
            return self;
        }
        let mix = |from: f64, to: f64| from + (to - from) * share;
        let length = |arm: Self| (arm.wrist.0 - arm.elbow.0).hypot(arm.wrist.1 - arm.elbow.1);
        let swing = (end.aim - self.aim + 180.0).rem_euclid(360.0) - 180.0;
        let (sin, cos) = (self.aim + swing * share).to_radians().sin_cos();
        let reach = mix(length(self), length(end));
        let elbow = (mix(self.elbow.0, end.elbow.0), mix(self.elbow.1, end.elbow.1));
        let hand = if share > 0.6 { end.hand } else { self.hand };
        Self::new(elbow, (elbow.0 + reach * cos, elbow.1 + reach * sin), hand)
    }

    /// Whether the upper arm reaches across the chest, and so is drawn in front of it.
    pub fn is_across(&self) -> bool {
        self.elbow.0 < -10.0
    }

    pub fn upper(&self, svg: &mut Svg, who: &Person) {
        let sleeve = plot("M0 0L# #", &[self.elbow.0, self.elbow.1]);
        if self.is_across() {
            svg.line(&sleeve, who.clothes.shade(0.3), girth(who) + 1.5);
        }
        svg.line(&sleeve, who.clothes.shade(0.1), girth(who));
    }

    /// Drawn about the elbow, which is then the pivot for `class`.
    pub fn lower(&self, svg: &mut Svg, who: &Person, class: &str) {
        let (x, y) = (self.wrist.0 - self.elbow.0, self.wrist.1 - self.elbow.1);
        let (length, half) = (x.hypot(y), girth(who) / 2.0);
        let sleeve = plot("M# -8L0 #", &[length, -half])
            + &plot("a# # 0 0 0 0 #", &[half, half, 2.0 * half])
            + &plot("L# 8Z", &[length]);
        // They stop short of the elbow, where an outline would look like a puppet's joint.
        let seams = plot("M9 #L# -8M9 #L# 8", &[0.5 - half, length, half - 0.5, length]);
        let cuff = plot("M# -8h3v16h-3Z", &[length - 3.0]);
        let wrist = plot("translate(# #) rotate(#) scale(#)", &[x, y, self.aim, 0.8 + half / 32.0]);
        // A hanging hand has its thumb towards the body.
        let hanging = (60.0..120.0).contains(&self.aim);
        let thumb = if hanging { " scale(1 -1)" } else { "" };
        svg.at(self.elbow.0, self.elbow.1, |svg| {
            svg.class(class, |svg| {
                svg.moved(&(wrist + thumb), |svg| hand(svg, who, self.hand));
                svg.moved(&plot("rotate(#)", &[y.atan2(x).to_degrees()]), |svg| {
                    svg.fill(&sleeve, who.clothes.shade(0.1));
                    svg.line(&seams, who.clothes.shade(0.3), 1.1);
                    if self.hand != Hand::Hidden {
                        let pale = who.clothes.tint(0.55);
                        svg.edged(&cuff, pale, pale, 2.5);
                    }
                });
            });
        });
    }
}

fn girth(who: &Person) -> f64 {
    match who.build {
        Build::Slim => 17.0,
        Build::Medium => 20.0,
        Build::Broad | Build::Stocky => 25.0,
    }
}

/// The wrist is at the origin, the fingers run along x, and the thumb is towards negative y.
fn hand(svg: &mut Svg, who: &Person, hand: Hand) {
    const CLENCHED: &str = "M12 -5.5h5M12 -1.6h6.5M12 2.4h6M11 6h4.5M6 -6L11 -8";
    let fingers = match hand {
        Hand::Hidden => return,
        Hand::Loose => "M12 5.4L18 5M12 2L22 2M12 -1.4L23 -1.4M12 -4.6L21 -4.8M5 -5L11 -10",
        Hand::Open | Hand::Waving => "M11 5L19 11M12 2L24 5.4M12 -1L26 -1M12 -4L24 -7.5M5 -5L10 -14",
        Hand::Cupped => "M10 5Q22 7 29 -1M12 1Q20 3 26 -3M6 -4L14 -10",
        Hand::Patting => "M10 -4Q20 -6 27 1M11 -1Q19 -2 25 4M11 2Q17 2 21 7M5 4L11 11",
        Hand::Pushing => "M11 5L20 6M12 2L24 2.5M12 -1L26 -1.5M12 -4L23 -5.5M5 -5L12 -12",
        Hand::Grasping => "M9 -5Q18 -18 28 -11M11 -3Q21 -12 30 -5M12 -1Q22 -6 28 0M7 5Q15 15 25 11",
        Hand::Pointing => "M11 6h3.5M12 2.6h5M12 -1h5.5M10 -5H31M5 -5L11 -9",
        Hand::Fist | Hand::Banging | Hand::Glass | Hand::Phone => CLENCHED,
    };
    match hand {
        Hand::Glass => svg.moved("translate(12 0) rotate(90)", glass),
        Hand::Phone => svg.edged("M4 -12H44V12H4Z", Colour(0xcfeaf7), INK, 4.0),
        Hand::Waving => svg.line("M22 -18Q29 -16 32 -10M20 19Q28 17 31 11", INK.tint(0.25), 1.8),
        Hand::Patting => svg.edged("M14 -22C-4 -34 6 -48 16 -38C28 -46 34 -30 14 -22Z", BLUSH, WHITE, 1.6),
        Hand::Banging => {
            let jolt = "M27 6L41 5M26 -3L38 -12M20 -13L27 -26M9 -17L9 -29";
            svg.line(jolt, INK.tint(0.15), 4.4);
            svg.line(jolt, GOLD, 2.6);
        }
        _ => {}
    }
    let (palm, edge) = (disc(8.0, 0.0, 8.0), who.skin.crease(0.3));
    svg.edged(&palm, edge, edge, 1.6);
    svg.line(fingers, edge, 6.0);
    svg.line(fingers, who.skin, 4.4);
    svg.fill(&palm, who.skin);
}

fn glass(svg: &mut Svg) {
    let rim = Colour(0x8fa5ad);
    svg.edged("M-11 -42H11Q14 -18 1.5 -15V10L8 13H-8L-1.5 10V-15Q-14 -18 -11 -42Z", WHITE, rim, 1.3);
    svg.fill("M-9.6 -34H9.6Q10 -19 0 -17.5Q-10 -19 -9.6 -34Z", Colour(0xa82c44));
    svg.line("M-6 -31Q-6 -25 -4 -23", Colour(0xe9a3ae), 1.6);
}
