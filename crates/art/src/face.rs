//! Eyes, brows, nose and mouth, in the units of [`super::head`].

use super::Face;
use super::palette::{BLUSH, Colour, INK, WHITE};
use super::person::{Age, Build, Person};
use super::svg::{Svg, bounded, disc, mirrored, oval, pair, plot};

const EYE_X: f64 = 10.5;
const MOUTH: Colour = Colour(0x4d171b);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Eyes {
    #[default]
    Open,
    Lowered,
    Shut,
    Laughing,
    Crying,
}

/// A feeling, split into the parts that move separate muscles, and where the face is aimed.
#[derive(Clone, Copy, Default)]
pub struct Expression {
    pub joy: f64,
    pub sorrow: f64,
    pub anger: f64,
    pub fear: f64,
    pub sadness: f64,
    /// From -1, the viewer's left, to 1.
    pub turn: f64,
    /// From -1, chin up, to 1.
    pub pitch: f64,
    pub eyes: Eyes,
    pub speaking: bool,
    /// Only the stage blinks: a list of blinking portraits would distract from the text.
    pub blink: &'static str,
}

impl Expression {
    pub fn of(face: Face) -> Self {
        let pleasure = bounded(face.pleasure, -1.0);
        let felt = Self {
            joy: pleasure.max(0.0),
            sorrow: (-pleasure).max(0.0),
            anger: bounded(face.anger, 0.0),
            fear: bounded(face.fear, 0.0),
            sadness: bounded(face.sadness, 0.0),
            ..Self::default()
        };
        Self { joy: felt.joy * (1.0 - felt.distress()), anger: felt.anger * (1.0 - felt.plea()), ..felt }
    }

    pub fn distress(&self) -> f64 {
        self.fear.max(self.sadness)
    }

    /// The distress that anger leaves showing. They pull the brows opposite ways, so the stronger
    /// has to win, or someone who felt both would look blank.
    fn plea(&self) -> f64 {
        self.distress() * (1.0 - 2.5 * (self.anger - 0.6 * self.distress())).clamp(0.0, 1.0)
    }

    /// Anger takes over the brows, so an unhappy, angry face is furious and not forlorn.
    pub fn worry(&self) -> f64 {
        self.sorrow * (1.0 - 2.2 * self.anger).max(0.0)
    }

    fn smirk(&self) -> f64 {
        (3.0 * self.joy * self.anger).min(1.0)
    }

    pub fn rage(&self) -> f64 {
        self.anger * (1.0 - self.smirk())
    }
}

pub fn cheeks(svg: &mut Svg, who: &Person, feel: &Expression) {
    let y = 11.0 - 1.5 * feel.joy;
    let both = oval(-15.0, y, 4.8, 3.4) + &oval(15.0, y, 4.8, 3.4);
    svg.wash(&both, BLUSH, 0.2 + 0.14 * feel.joy + 0.25 * feel.rage() - 0.14 * feel.fear);
    let marks = pair(match who.age {
        Age::Adult => "",
        Age::Young => "M7.5 9l0.1 0M11 9.4l0.1 0M9 11.8l0.1 0",
        Age::Old => "M7 8Q11 10 15 7.5M17.5 2L20 1M17.5 4.5L19.6 5.6M9 13Q13 16 13 21M0 -18.5L7 -18",
    });
    let width = if who.age == Age::Young { 1.2 } else { 0.9 };
    svg.line(&marks, who.skin.crease(0.4), width);
}

pub fn eyes(svg: &mut Svg, who: &Person, feel: &Expression) {
    match feel.eyes {
        Eyes::Shut => svg.line(&pair("M6 2Q10.5 6.5 15.5 2"), INK, 1.9),
        Eyes::Laughing => svg.line(&pair("M6 3Q10.5 -3.5 15.5 3"), INK, 2.1),
        Eyes::Crying => svg.line(&pair("M5.5 0.5Q10 4.5 16.5 3.5"), INK, 2.2),
        _ => svg.class(feel.blink, |svg| open_eyes(svg, who, feel)),
    }
}

fn open_eyes(svg: &mut Svg, who: &Person, feel: &Expression) {
    let lowered = f64::from(feel.eyes == Eyes::Lowered);
    let young = f64::from(who.age == Age::Young);
    let (fear, droop) = (feel.fear, feel.sadness * (1.0 - 0.6 * feel.fear));
    let top = -5.6 - 0.8 * young + 1.6 * feel.smirk() - 3.0 * fear;
    let inner = (top + 5.0 * feel.anger - 0.6 * feel.worry() + 1.2 * droop).max(top + 7.0 * lowered - 1.0);
    let sag = (3.4 * feel.worry() * (1.0 - fear)).max(6.4 * droop);
    let outer = (top + 0.8 * feel.anger + sag).max(top + 7.0 * lowered - 1.0);
    let under = 7.4 - 2.8 * feel.joy * (1.0 - lowered) - feel.rage() + 2.0 * fear;
    let (near, far) = (5.4 - 1.1 * fear, 15.8 + 1.1 * fear);
    let upper = plot("M# 2C# # # # # 2", &[near, 5.8 - 1.8 * fear, inner, 15.0 + 2.0 * fear, outer, far]);
    let (left, right) = (6.0 - 1.6 * fear, 15.0 + 1.6 * fear);
    let lower = plot("C# # # # # 2", &[right, under, left, under, near]);
    svg.fill(&pair(&format!("{upper}{lower}Z")), WHITE);

    let (x, y) = (1.2 * feel.turn, 0.8 + (0.6 * feel.worry() + 2.6 * lowered).max(1.5 * droop));
    let both =
        |dx: f64, dy: f64, r: f64| disc(x + dx - EYE_X + 0.3, y + dy, r) + &disc(x + dx + EYE_X - 0.3, y + dy, r);
    svg.fill(&both(0.0, 0.0, 3.8 + 0.2 * young - 0.8 * feel.rage() - 1.1 * fear), INK);
    svg.fill(&both(1.1, -1.1, 1.0 - 0.25 * fear), WHITE);

    // Lids of skin trim the pupils, which would otherwise need a clip path and so an id.
    let lid = |y: f64| plot("L# #L# #Z", &[far, y, near, y]);
    let below = plot("M# 2C# # # # # 2", &[near, left, under, right, under, far]) + &lid(8.0 + fear);
    svg.fill(&pair(&format!("{upper}{}{below}", lid(-4.2 - 3.0 * fear))), who.skin);
    svg.line(&pair(&upper), INK, 1.4);
}

pub fn brows(svg: &mut Svg, who: &Person, feel: &Expression) {
    let (worry, anger) = (feel.worry().max(1.15 * feel.plea()), feel.anger);
    let rest = -8.6 - 1.6 * feel.joy * (1.0 - anger) - 3.0 * feel.fear;
    let brow = |lift: f64| {
        let inner = rest + 5.0 * anger - 3.8 * worry - lift * 0.5;
        let outer = rest + 0.8 - 2.6 * anger + 2.4 * worry - lift * 0.5;
        let arch = (inner + outer) / 2.0 - 2.6 + 2.4 * anger + 4.0 * worry - lift;
        plot("M# #Q11 # 16.5 #", &[5.5 - 1.5 * anger, inner, arch, outer])
    };
    let colour = match (who.skin.is_dark(), who.hair.is_dark()) {
        (true, true) => Colour(0x1d1214),
        (true, false) => who.hair,
        (false, _) => who.hair.mix(INK, 0.5),
    };
    let width = match who.build {
        Build::Slim => 2.0,
        Build::Medium => 2.4,
        Build::Broad | Build::Stocky => 3.1,
    };
    let both = mirrored(&brow(0.0)) + &brow(3.5 * feel.smirk());
    if feel.distress() > 0.0 {
        // An edge of skin keeps raised brows from being lost in a fringe.
        svg.line(&both, who.skin, width + 1.6 * feel.distress());
    }
    svg.line(&both, colour, width);
}

pub fn nose(svg: &mut Svg, who: &Person, feel: &Expression) {
    let size = match who.age {
        Age::Young => 0.8,
        Age::Adult => 1.0,
        Age::Old => 1.12,
    };
    let half = size
        * match who.build {
            Build::Slim => 2.9,
            Build::Medium => 3.5,
            Build::Broad => 4.3,
            Build::Stocky => 5.3,
        };
    let x = 1.6 * feel.turn;
    let rise = 8.5 * size;
    let shape = plot(
        "M# 11c1 # # # # 0q# 3.6 # 0Z",
        &[x - half, -rise, 2.0 * half - 1.0, -rise, 2.0 * half, -half, -2.0 * half],
    );
    svg.fill(&shape, who.skin.crease(0.14));
    let tip = plot("M# 11q# 3.6 # 0", &[x - half + 0.3, half - 0.3, 2.0 * half - 0.6]);
    svg.line(&tip, who.skin.crease(0.5), 1.2);
}

pub fn mouth(svg: &mut Svg, who: &Person, feel: &Expression) {
    let (smirk, rage) = (feel.smirk(), feel.rage());
    let (fear, sadness) = (feel.fear, feel.sadness);
    let curve = (0.25 + 1.5 * feel.joy - 1.5 * feel.sorrow - rage - 1.5 * sadness - fear).clamp(-1.0, 1.0);
    let curve = curve * (1.0 - 0.35 * fear) - 0.2 * sadness;
    let sob = if feel.eyes == Eyes::Crying { 7.5 } else { 0.0 };
    let grin = (feel.joy - 0.35).max(0.0) / 0.65 * (1.0 - 0.7 * smirk);
    let snarl = (rage - 0.55).max(0.0) / 0.45;
    let voice = if feel.speaking { 4.6 } else { 0.0 };
    let gap = (7.6 * grin + 5.2 * snarl).max(voice).max(sob).max(4.0 * fear);
    let half =
        6.0 + 3.2 * feel.joy + 1.4 * feel.sorrow.max(rage).max(sadness) * (1.0 - fear) - 0.15 * voice - 0.7 * fear;
    let corner = -2.4 * curve + 1.4 * snarl;
    let (left, right) = (corner + 1.8 * smirk, corner - 2.4 * smirk);
    let upper = 2.6 * curve - gap * (0.22 + 0.2 * curve.max(0.0));
    let lower = upper + gap * 1.3;
    let lip = |y: f64, from: f64, end: f64| {
        let pull = from * (0.5 + 0.04 * gap);
        plot("C# # # # # #", &[pull, y, -pull, y, -from, end])
    };
    let top = plot("M# #", &[-half, left]) + &lip(upper, -half, right);
    let dark = if who.skin.is_dark() { INK } else { MOUTH };
    let class = if feel.speaking { "art-talk" } else { "" };
    svg.at(0.0, 19.6, |svg| {
        svg.class(class, |svg| {
            let lips = format!("{top}{}Z", lip(lower, half, left));
            svg.edged(&lips, MOUTH, dark, 2.0);
            if gap > 1.0 {
                let bite = upper + (gap * (0.45 + 0.5 * snarl.max(fear))).min(3.0 + 2.4 * snarl + fear);
                svg.fill(&format!("{top}{}Z", lip(bite, half, left)), WHITE);
            }
            if gap > 4.0 && snarl == 0.0 {
                let floor = 0.75 * lower + 0.25 * corner;
                let tongue = oval(0.0, floor - gap * 0.15, half * 0.42, gap * 0.18);
                svg.fill(&tongue, Colour(0xe0706c));
            }
        });
    });
}
