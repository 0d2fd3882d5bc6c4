//! The colours that the pictures share, and how they are lit.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour(0x2a1a18);
pub const WHITE: Colour = Colour(0xfffdf8);
pub const CREAM: Colour = Colour(0xf8eedb);
pub const GOLD: Colour = Colour(0xe8b84a);
pub const STEEL: Colour = Colour(0xa9b3bc);
pub const BLUSH: Colour = Colour(0xe2574c);
/// Shadows lean towards plum, because black would turn the warm colours muddy.
pub const SHADOW: Colour = Colour(0x3a1c2a);

impl Colour {
    /// Reads `#rrggbb`. Anything else is grey, so the caller's text never reaches the markup.
    pub fn parse(text: &str) -> Self {
        text.strip_prefix('#')
            .filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|hex| u32::from_str_radix(hex, 16).ok())
            .map_or(Self(0x555555), Self)
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        let channel = |shift: u32| {
            let [from, to] = [self, other].map(|c| f64::from((c.0 >> shift) & 0xff));
            ((from + (to - from) * share).round() as u32) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }

    pub fn shade(self, share: f64) -> Self {
        self.mix(SHADOW, share)
    }

    pub fn tint(self, share: f64) -> Self {
        self.mix(WHITE, share)
    }

    /// The colour of a fold in skin, which is redder than a shadow on cloth.
    pub fn crease(self, share: f64) -> Self {
        self.mix(Self(0xb04a30), share).shade(share * 0.7)
    }

    pub fn is_dark(self) -> bool {
        (self.0 >> 8) & 0xff < 0x78
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
