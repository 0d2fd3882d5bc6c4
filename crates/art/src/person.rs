//! A character's looks, read from words into types.

use super::Looks;
use super::palette::Colour;

/// Declares a feature whose words are its variants' names. The first is the default.
macro_rules! feature {
    ($name:ident: $first:ident $(, $rest:ident)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum $name { $first $(, $rest)* }

        impl $name {
            fn read(word: &str) -> Self {
                $(if word.eq_ignore_ascii_case(stringify!($rest)) {
                    return Self::$rest;
                })*
                Self::$first
            }
        }
    };
}

feature!(Hairstyle: Short, Curly, Bob, Long, Bun, Braids, Ponytail, Bald);
feature!(Beard: None, Stubble, Moustache, Short, Long, Braided);
feature!(Ears: Round, Pointed);
feature!(Build: Medium, Slim, Broad, Stocky);
feature!(Age: Adult, Young, Old);
feature!(Hat: None, Circlet, Helmet, Hood, Cap);
feature!(Glasses: None, Round, Square);

pub struct Person {
    pub skin: Colour,
    pub hair: Colour,
    pub clothes: Colour,
    pub hairstyle: Hairstyle,
    pub beard: Beard,
    pub ears: Ears,
    pub build: Build,
    pub age: Age,
    pub hat: Hat,
    pub glasses: Glasses,
    /// Whether the body has a child's size and proportions, which only [`Self::on_stage`] gives.
    pub small: bool,
}

impl Person {
    pub fn new(looks: &Looks, clothes: &str) -> Self {
        let word = |feature: &str| looks.get(feature).map_or("", String::as_str);
        Self {
            skin: Colour(match word("skin") {
                "fair" => 0xf6c9a4,
                "tan" => 0xe2a673,
                "olive" => 0xcfa271,
                "brown" => 0xb2784c,
                "dark" => 0x875538,
                _ => 0xfce0cc,
            }),
            hair: Colour(match word("hair") {
                "brown" => 0x5e3b26,
                "auburn" => 0x8e3b22,
                "red" => 0xcf5f26,
                "blond" => 0xe7b94f,
                "grey" => 0x9b999b,
                "white" => 0xf1ede6,
                _ => 0x2b2329,
            }),
            clothes: Colour::parse(clothes),
            hairstyle: Hairstyle::read(word("hairstyle")),
            beard: Beard::read(word("beard")),
            ears: Ears::read(word("ears")),
            build: Build::read(word("build")),
            age: if word("age") == "teen" { Age::Young } else { Age::read(word("age")) },
            hat: Hat::read(word("hat")),
            glasses: Glasses::read(word("glasses")),
            small: false,
        }
    }

    /// The young stand at a child's height, but sit at a grown one, to be seen over a table.
    /// A `teen` has the same face, and a nearly grown body either way.
    pub fn on_stage(looks: &Looks, clothes: &str, sitting: bool) -> Self {
        let who = Self::new(looks, clothes);
        let teen = looks.get("age").is_some_and(|age| age == "teen");
        Self { small: who.age == Age::Young && !teen && !sitting, ..who }
    }

    /// Whether a hat hides the crown of the head, and so flattens the hair.
    pub fn is_covered(&self) -> bool {
        matches!(self.hat, Hat::Helmet | Hat::Hood | Hat::Cap)
    }

    /// An edge keeps white hair off a pale wall, and brown hair off brown skin.
    pub fn hair_edge(&self) -> Colour {
        self.hair.shade(0.28)
    }

    /// Strands catch the light in dark hair and the shade in fair hair.
    pub fn strands(&self) -> Colour {
        if self.hair.is_dark() { self.hair.mix(Colour(0xffd9b0), 0.2) } else { self.hair.shade(0.18) }
    }
}
