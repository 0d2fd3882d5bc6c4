//! A whole person, for the stage.

use super::face::Expression;
use super::legs::Feet;
use super::palette::INK;
use super::person::{Age, Build, Person};
use super::posture::Stance;
use super::svg::{Svg, bounded, plot};
use super::torso::{HEAD_SCALE, NECK};
use super::{Face, Looks, Pose, TABLE_TOP, head, legs, torso};

/// The y of the soles.
const GROUND: f64 = 390.0;

/// The heights of a body's joints, before the whole figure is scaled about its feet by `size`.
struct Frame {
    shoulder: f64,
    hip: f64,
    size: f64,
}

impl Frame {
    fn of(who: &Person, sitting: bool) -> Self {
        if who.small {
            let size = match who.build {
                Build::Stocky => 0.72,
                Build::Medium => 0.75,
                Build::Slim => 0.76,
                Build::Broad => 0.8,
            };
            return Self { shoulder: 176.0, hip: 284.0, size };
        }
        let (shoulder, hip) = match (sitting, who.build) {
            (true, Build::Stocky) => (204.0, 310.0),
            (true, Build::Medium) => (190.0, 310.0),
            (true, Build::Slim | Build::Broad) => (185.0, 310.0),
            (false, Build::Stocky) => (188.0, 304.0),
            (false, Build::Medium) => (146.0, 266.0),
            (false, Build::Slim | Build::Broad) => (136.0, 260.0),
        };
        let (lower, shorter_legs) = match (who.age, sitting) {
            (Age::Adult, _) => (0.0, 0.0),
            (Age::Old, _) => (4.0, 0.0),
            (Age::Young, true) => (7.0, 0.0),
            (Age::Young, false) if who.build == Build::Stocky => (8.0, 4.0),
            (Age::Young, false) => (24.0, 14.0),
        };
        Self { shoulder: shoulder + lower, hip: hip + shorter_legs, size: 1.0 }
    }
}

/// The scale of the head, and how far its middle is above the shoulders. A child's is large, on a
/// short neck.
fn head_place(who: &Person) -> (f64, f64) {
    if who.small { (1.88, 61.0) } else { (HEAD_SCALE, NECK) }
}

/// The y of the top of the hair or hat, in the figure's view box, for a speech bubble to point at.
pub fn head_top(looks: &Looks, sitting: bool) -> f64 {
    let who = Person::on_stage(looks, "", sitting);
    let (frame, (scale, neck)) = (Frame::of(&who, sitting), head_place(&who));
    GROUND - frame.size * (GROUND - frame.shoulder + neck + scale * head::height(&who))
}

/// A figure in a 200 by 400 box, with its feet on y = 390. A gesture may reach outside the box.
pub fn figure(looks: &Looks, colour: &str, face: Face, pose: Pose<'_>) -> String {
    let who = Person::on_stage(looks, colour, pose.sitting);
    let frame = Frame::of(&who, pose.sitting);
    let feel = Expression {
        turn: bounded(pose.facing, -1.0),
        speaking: pose.speaking,
        blink: blink(&who),
        ..Expression::of(face)
    };
    let side = if feel.turn < 0.0 { -1.0 } else { 1.0 };
    let gesture = pose.gesture.unwrap_or_default();
    let table = TABLE_TOP - frame.shoulder - 8.0;
    let stance = Stance::new(gesture, feel, pose.sitting, table, joint(&who));
    // Someone seated has to keep their arms on the table.
    let (stretch, crouch) =
        if pose.sitting { (0.4 * stance.stretch, 0.0) } else { (stance.stretch, stance.legs.crouch) };
    let (length, hip) = (frame.hip - frame.shoulder + stretch, frame.hip + crouch);

    let mut svg = Svg::new(r#"viewBox="0 0 200 400" overflow="visible""#);
    svg.moved(&plot("translate(100 #) scale(#)", &[GROUND * (1.0 - frame.size), frame.size]), |svg| {
        legs::shadow(svg, &who);
        if pose.sitting {
            legs::chair(svg, &who);
            legs::seated(svg, &who, hip);
        } else {
            let class = if stance.legs.feet == Feet::Stomping { "art-stomping" } else { "" };
            svg.class(class, |svg| legs::standing(svg, &who, hip, stance.legs, side));
        }
        let hips = plot("translate(0 #) rotate(#)", &[hip - 8.0, stance.lean * side]);
        svg.moved(&hips, |svg| {
            svg.class(stance.class, |svg| {
                svg.at(0.0, 8.0 - length, |svg| upper_body(svg, &who, &stance, length, side));
            });
        });
    });
    svg.finish()
}

/// How far the joint of each shoulder is from the middle.
fn joint(who: &Person) -> f64 {
    torso::widths(who).0 - 9.0
}

/// Varies with the colours, so that a cast does not blink in unison.
fn blink(who: &Person) -> &'static str {
    let rhythms = ["art-blink", "art-blink art-blink-b", "art-blink art-blink-c"];
    rhythms[(who.clothes.0 / 7 + who.hair.0) as usize % rhythms.len()]
}

fn upper_body(svg: &mut Svg, who: &Person, stance: &Stance, length: f64, side: f64) {
    let (scale, height) = head_place(who);
    // The head turns about the top of the neck. It is never mirrored, or its parting would jump.
    let neck = plot(
        "translate(# #) rotate(#) scale(#)",
        &[2.5 * stance.feel.turn, stance.sink + 20.0 * scale - height, stance.tilt * side, scale],
    );
    let on_neck = |svg: &mut Svg, draw: &dyn Fn(&mut Svg)| {
        svg.moved(&neck, |svg| svg.class("art-head", |svg| svg.at(0.0, -20.0, draw)));
    };
    let arms = [(stance.other, -side, "art-other"), (stance.lead, side, "art-lead")].map(|(arm, side, class)| {
        let place = [side * joint(who), 20.0 - stance.hunch, side];
        (arm, plot("translate(# #) scale(# 1)", &place), class)
    });
    let upper_arms = |svg: &mut Svg, across: bool| {
        for (arm, shoulder, _) in arms.iter().filter(|(arm, ..)| arm.is_across() == across) {
            svg.moved(shoulder, |svg| arm.upper(svg, who));
        }
    };

    on_neck(svg, &|svg| head::back(svg, who));
    upper_arms(svg, false);
    torso::body(svg, who, length, stance.hunch);
    torso::trim(svg, who, length);
    upper_arms(svg, true);
    on_neck(svg, &|svg| {
        head::front(svg, who, &stance.feel);
        if !stance.marks.is_empty() {
            svg.moved(&plot("scale(# 1)", &[side]), |svg| {
                svg.class("art-marks", |svg| svg.line(stance.marks, INK.tint(0.25), 1.4));
            });
        }
    });
    for (arm, shoulder, class) in &arms {
        svg.moved(shoulder, |svg| arm.lower(svg, who, class));
    }
}
