//! How a body that faces right holds itself, from its feelings alone.

use super::arm::{Arm, Hand};
use super::face::Expression;
use super::legs::{Feet, Legs};

pub struct Stance {
    /// The arm on the side that the figure faces.
    pub lead: Arm,
    pub other: Arm,
    /// Degrees that the body leans forward from the hips.
    pub lean: f64,
    /// Degrees that the head tips forward.
    pub tilt: f64,
    /// How far the shoulders rise.
    pub hunch: f64,
    /// How far the head sinks.
    pub sink: f64,
    /// How much longer the back is than usual.
    pub stretch: f64,
    pub legs: Legs,
    /// Lines of motion, in the head's units.
    pub marks: &'static str,
    pub class: &'static str,
    pub feel: Expression,
}

impl Stance {
    pub fn at_rest(feel: Expression, sitting: bool, table: f64, wide: f64) -> Self {
        let (worry, rage) = (feel.worry(), feel.rage());
        let (fear, sadness) = (feel.fear, feel.sadness);
        let slump = sadness * (1.0 - 0.6 * fear);
        let pride = (feel.joy - 0.4).max(0.0) / 0.6;
        let hand = if rage > 0.5 { Hand::Fist } else { Hand::Loose };
        let arm = if sitting {
            let y = table - 24.0;
            Arm::new((15.0 + 6.0 * rage, y - 2.0), (30.0 + 7.0 * rage - wide, y), hand)
        } else if rage > 0.5 || feel.joy * feel.anger > 0.2 {
            Arm::new((33.0, 40.0), (11.0, 72.0), Hand::Fist)
        } else {
            Arm::new((13.0 - 6.0 * worry, 44.0), (14.0 - 14.0 * worry, 84.0), hand)
        };
        let limp = Arm::new((2.0, 45.0), (-5.0, 85.0), Hand::Loose);
        let guarded = Arm::new((1.0, 50.0), (17.0 - wide, 34.0), Hand::Fist);
        let arm = if sitting { arm } else { arm.towards(limp, sadness * (1.0 - rage)) };
        let arm = arm.towards(guarded, (1.25 * fear).min(1.0) * (1.0 - rage));
        let explains = feel.speaking && feel.distress() < 0.5;
        let talking = Arm::new((15.0, 44.0), (38.0, 30.0), Hand::Open).aimed(-35.0);
        Self {
            lead: if explains { talking } else { arm },
            other: arm,
            lean: (2.5 * rage + 4.0 * slump - 5.0 * fear) * feel.turn.abs(),
            tilt: (6.0 * worry).max(11.0 * slump) - 3.0 * feel.joy,
            hunch: 6.0 * rage - (5.0 * worry).max(11.0 * slump) + 11.0 * fear + 2.0 * pride,
            sink: (7.0 * worry).max(16.0 * sadness).max(11.0 * fear) + 3.0 * rage - 2.0 * pride,
            stretch: 6.0 * pride - 8.0 * feel.distress(),
            legs: Legs { feet: Feet::Planted, crouch: 12.0 * fear },
            marks: "",
            class: if explains { "art-explain" } else { "" },
            feel: Expression { pitch: (0.5 * worry).max(slump) - 0.3 * pride, ..feel },
        }
    }
}
