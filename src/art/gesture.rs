//! What each gesture does to a body that faces right.
//!
//! Every gesture is told by its still pose. The classes only add movement to it.

use super::arm::{Arm, Hand};
use super::face::{Expression, Eyes};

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
    /// Lines of motion, in the head's units.
    pub marks: &'static str,
    pub class: &'static str,
    pub feel: Expression,
}

impl Stance {
    /// `table` is how far the table's top is below the shoulders, and `wide` how far each
    /// shoulder is from the middle.
    pub fn new(gesture: &str, feel: Expression, sitting: bool, table: f64, wide: f64) -> Self {
        let mut stance = Self::at_rest(feel, sitting, table, wide);
        stance.move_arms(gesture, table, wide);
        stance.move_head(gesture);
        stance
    }

    fn at_rest(feel: Expression, sitting: bool, table: f64, wide: f64) -> Self {
        let (worry, rage) = (feel.worry(), feel.rage());
        let hand = if rage > 0.5 { Hand::Fist } else { Hand::Loose };
        let arm = if sitting {
            let y = table - 24.0;
            Arm::new((15.0 + 6.0 * rage, y - 2.0), (30.0 + 7.0 * rage - wide, y), hand)
        } else if rage > 0.5 || feel.joy * feel.anger > 0.2 {
            Arm::new((33.0, 40.0), (11.0, 72.0), Hand::Fist)
        } else {
            Arm::new((13.0 - 6.0 * worry, 44.0), (14.0 - 14.0 * worry, 84.0), hand)
        };
        let talking = Arm::new((15.0, 44.0), (38.0, 30.0), Hand::Open).aimed(-35.0);
        Self {
            lead: if feel.speaking { talking } else { arm },
            other: arm,
            lean: 2.5 * rage * feel.turn.abs(),
            tilt: 6.0 * worry - 3.0 * feel.joy,
            hunch: 6.0 * rage - 5.0 * worry,
            sink: 7.0 * worry + 3.0 * rage,
            marks: "",
            class: if feel.speaking { "art-explain" } else { "" },
            feel: Expression { pitch: 0.5 * worry, ..feel },
        }
    }

    fn move_arms(&mut self, gesture: &str, table: f64, wide: f64) {
        let on_chest = Arm::new((12.0, 50.0), (20.0 - wide, 39.0), Hand::Loose);
        match gesture {
            "point" => {
                self.lead = Arm::new((32.0, 12.0), (62.0, 2.0), Hand::Pointing).aimed(-8.0);
                (self.lean, self.class) = (3.0, "art-point");
            }
            "shrug" => {
                self.lead = Arm::new((15.0, 46.0), (39.0, 26.0), Hand::Open).aimed(-12.0);
                self.other = self.lead;
                (self.hunch, self.class) = (11.0, "art-shrug");
            }
            "raise_glass" => {
                self.lead = Arm::new((33.0, 20.0), (47.0, -18.0), Hand::Glass).aimed(-90.0);
                self.class = "art-toast";
            }
            "bang_table" => {
                let y = (table - 27.0).min(72.0);
                self.lead = Arm::new((13.0, y * 0.72), (42.0, y - 4.0), Hand::Banging).aimed(0.0);
                (self.lean, self.hunch, self.class) = (3.0, 3.0, "art-bang");
            }
            "offer" => {
                self.lead = Arm::new((22.0, 40.0), (56.0, 38.0), Hand::Cupped).aimed(0.0);
                self.other = on_chest;
                (self.lean, self.class) = (4.0, "art-offer");
            }
            "cross_arms" => {
                self.lead = Arm::new((8.0, 49.0), (16.0 - 2.0 * wide, 39.0), Hand::Loose);
                self.other = Arm::new((8.0, 50.0), (8.0 - 2.0 * wide, 51.0), Hand::Hidden);
                (self.lean, self.class) = (-2.0, "art-settle");
            }
            "hands_up" => {
                self.lead = Arm::new((29.0, 20.0), (36.0, -19.0), Hand::Open).aimed(-85.0);
                self.other = self.lead;
                (self.lean, self.class) = (-3.0, "art-hands-up");
            }
            "wave" => {
                self.lead = Arm::new((34.0, 6.0), (47.0, -34.0), Hand::Waving);
                self.class = "art-wave";
            }
            "lean_in" => {
                self.lead = Arm::new((10.0, 48.0), (18.0 - wide, 10.0), Hand::Fist);
                (self.lean, self.class) = (11.0, "art-lean");
            }
            "laugh" => {
                self.lead = Arm::new((18.0, 42.0), (25.0 - wide, 54.0), Hand::Loose);
                self.other = on_chest;
                (self.lean, self.class) = (-4.0, "art-laugh");
            }
            "shake_head" => {
                self.lead = Arm::new((17.0, 46.0), (36.0, 24.0), Hand::Open).aimed(-85.0);
                self.class = "art-shake";
            }
            "nod" => (self.lead, self.class) = (on_chest, "art-nod"),
            "look_down" => (self.lead, self.class) = (self.other, "art-droop"),
            "sigh" => (self.lead, self.class) = (self.other, "art-sigh"),
            _ => {}
        }
    }

    fn move_head(&mut self, gesture: &str) {
        let feel = &mut self.feel;
        match gesture {
            "shrug" => (self.tilt, self.sink) = (-9.0, 6.0),
            "offer" | "wave" => self.tilt = -5.0,
            "lean_in" => (self.tilt, self.sink) = (-5.0, 4.0),
            "cross_arms" => (self.tilt, feel.pitch) = (-4.0, -0.5),
            "look_down" => {
                (feel.eyes, feel.pitch) = (Eyes::Lowered, 1.0);
                (self.tilt, self.sink, self.hunch) = (10.0, 11.0, -4.0);
            }
            "nod" => {
                (feel.eyes, feel.pitch) = (Eyes::Shut, 0.8);
                (self.tilt, self.sink) = (5.0, 4.0);
                self.marks = "M44 -30Q50 -20 48 -8M44 -12L48 -7L53 -11M41 -25L43 -31L49 -31";
            }
            "shake_head" => {
                (feel.eyes, feel.joy) = (Eyes::Shut, 0.0);
                feel.sorrow = feel.sorrow.max(0.35);
                feel.turn = if feel.turn < 0.0 { 0.8 } else { -0.8 };
                self.marks = "M43 -12Q47 -2 43 8M49 -9Q52 -2 49 5\
                    M-43 -12Q-47 -2 -43 8M-49 -9Q-52 -2 -49 5";
            }
            "laugh" => {
                (feel.eyes, feel.pitch) = (Eyes::Laughing, -0.6);
                (feel.joy, feel.sorrow, feel.anger) = (1.0, 0.0, feel.anger * 0.15);
                self.tilt = -9.0;
                self.marks = "M40 -22L47 -28M44 -12L53 -14M44 -2L52 1";
            }
            "sigh" => {
                (feel.eyes, feel.joy) = (Eyes::Shut, 0.0);
                feel.sorrow = feel.sorrow.max(0.5);
                (self.tilt, self.sink, self.hunch) = (-7.0, 6.0, -7.0);
                self.marks = "M31 24L39 27M30 29L37 33\
                    M43 27a5 5 0 1 1 9 2a5 5 0 1 1 -4 9a4.5 4.5 0 0 1 -8 -2";
            }
            _ => {}
        }
    }
}
