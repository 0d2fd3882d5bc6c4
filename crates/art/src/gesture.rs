//! What each gesture does to a body that faces right.
//!
//! Every gesture is told by its still pose. The classes only add movement to it.

use super::arm::{Arm, Hand};
use super::face::{Expression, Eyes};
use super::legs::{Feet, Legs};
use super::posture::Stance;

impl Stance {
    /// `table` is how far the table's top is below the shoulders, and `wide` how far each
    /// shoulder is from the middle.
    pub fn new(gesture: &str, feel: Expression, sitting: bool, table: f64, wide: f64) -> Self {
        let mut stance = Self::at_rest(feel, sitting, table, wide);
        stance.move_arms(gesture, table, wide);
        stance.move_head(gesture);
        stance.move_legs(gesture);
        stance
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
            "phone" => self.lead = Arm::new((14.0, 50.0), (20.0, 44.0), Hand::Phone).aimed(-80.0),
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
            "cry" => {
                self.lead = Arm::new((22.0, 18.0), (33.0 - wide, -17.0), Hand::Fist);
                self.other = on_chest;
                (self.lean, self.class) = (2.0, "art-cry");
            }
            "push" => {
                self.lead = Arm::new((28.0, 6.0), (60.0, -4.0), Hand::Pushing).aimed(-72.0);
                self.other = Arm::new((-wide - 8.0, 36.0), (-wide - 70.0, 38.0), Hand::Pushing).aimed(-108.0);
                (self.lean, self.hunch, self.class) = (8.0, 3.0, "art-push");
            }
            "cower" => {
                self.lead = Arm::new((22.0, 22.0), (26.0, -16.0), Hand::Open).aimed(-100.0);
                self.other = Arm::new((0.0, 48.0), (4.0 - wide, 28.0), Hand::Fist);
                (self.lean, self.class) = (-11.0, "art-cower");
            }
            "comfort" => {
                self.lead = Arm::new((32.0, 22.0), (68.0, 12.0), Hand::Patting).aimed(-4.0);
                self.other = on_chest;
                (self.lean, self.class) = (5.0, "art-comfort");
            }
            "grab" => {
                self.lead = Arm::new((35.0, 14.0), (70.0, 20.0), Hand::Grasping).aimed(4.0);
                self.other = Arm::new((30.0, 30.0), (24.0, 64.0), Hand::Fist);
                (self.lean, self.class) = (10.0, "art-grab");
            }
            "whisper" => {
                self.lead = Arm::new((16.0, 27.0), (40.0 - wide, -12.0), Hand::Pushing).aimed(-82.0);
                (self.lean, self.class) = (10.0, "art-whisper");
            }
            "stomp" => {
                self.lead = Arm::new((22.0, 36.0), (34.0, 70.0), Hand::Fist);
                self.other = self.lead;
                (self.lean, self.hunch, self.class) = (-3.0, 9.0, "art-stomp");
            }
            "turn_away" => {
                self.move_arms("cross_arms", table, wide);
                (self.lean, self.class) = (-6.0, "art-turn");
            }
            _ => {}
        }
    }

    fn move_head(&mut self, gesture: &str) {
        let feel = &mut self.feel;
        let side = if feel.turn < 0.0 { -1.0 } else { 1.0 };
        match gesture {
            "shrug" => (self.tilt, self.sink) = (-9.0, 6.0),
            "offer" | "wave" => self.tilt = -5.0,
            "phone" => (feel.eyes, feel.pitch, self.tilt) = (Eyes::Lowered, 0.6, 5.0),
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
                (feel.fear, feel.sadness) = (0.0, 0.0);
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
            "cry" => {
                *feel = Expression { joy: 0.0, anger: 0.0, fear: 0.0, sadness: 1.0, ..*feel };
                (feel.eyes, feel.pitch) = (Eyes::Crying, 0.4);
                (self.tilt, self.sink, self.hunch) = (6.0, 12.0, 2.0);
            }
            "push" => {
                (feel.anger, feel.pitch) = (feel.anger.max(0.45), 0.0);
                (self.tilt, self.sink) = (-5.0, 4.0);
                self.marks = "M-34 36H-48M-33 46H-54M-34 56H-46";
            }
            "cower" => {
                *feel = Expression { joy: 0.0, anger: 0.0, fear: 1.0, ..*feel };
                (self.tilt, self.sink, self.hunch, self.stretch) = (-5.0, 18.0, 13.0, -14.0);
                self.marks = "M-36 26l-3 4l3 4l-3 4l3 4M-42 28l-3 4l3 4l-3 4";
            }
            "comfort" => {
                let (fear, sadness) = (0.3 * feel.fear, 0.3 * feel.sadness);
                *feel = Expression { joy: 0.35, sorrow: 0.0, anger: 0.0, fear, sadness, ..*feel };
                (self.tilt, self.sink, self.hunch) = (8.0, 3.0, 0.0);
            }
            "grab" => {
                (feel.anger, feel.pitch) = (feel.anger.max(0.35), 0.2);
                (self.tilt, self.sink) = (-6.0, 3.0);
                self.marks = "M74 30H48M53 26L48 30L53 34";
            }
            "whisper" => {
                feel.turn = side;
                (self.tilt, self.sink, self.hunch) = (3.0, 6.0, 5.0);
                self.marks = "M38 12q2.5 4 0 8M43 9q4 7 0 14M50 16h0.1M54 16h0.1M58 16h0.1";
            }
            "stomp" => {
                *feel = Expression { joy: 0.0, anger: feel.anger.max(0.75), fear: 0.0, ..*feel };
                (self.tilt, self.sink) = (0.0, 6.0);
                self.marks = "M36 -30l5 -2l-1 -5l6 -2M-36 -30l-5 -2l1 -5l-6 -2";
            }
            "turn_away" => {
                (feel.eyes, feel.turn, feel.joy) = (Eyes::Shut, -1.6 * side, 0.0);
                feel.sorrow = feel.sorrow.max(0.3);
                (self.tilt, feel.pitch) = (-5.0, feel.distress() - 0.6);
                self.marks = "M54 4Q58 -12 42 -16M46 -20L41 -16L45 -11";
            }
            _ => {}
        }
    }

    fn move_legs(&mut self, gesture: &str) {
        let (feet, crouch) = match gesture {
            "push" | "grab" => (Feet::Striding, 5.0),
            "cower" => (Feet::Planted, 26.0),
            "stomp" => (Feet::Stomping, 0.0),
            "turn_away" => (Feet::Away, 0.0),
            _ => return,
        };
        self.legs = Legs { feet, crouch };
    }
}
