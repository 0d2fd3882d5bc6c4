//! The pictures: portraits, figures, backdrops and furniture, each a string of SVG.
//!
//! The markup is safe to insert as it is, because no text from a caller is ever copied into it.
//! It has no ids, so any number of pictures can share a page, and no `style` attributes. Its
//! classes, which all start with `art-`, are animated by `style/art.css`. A standing figure
//! steps for as long as an element around it has the class `art-walking`.

mod arm;
mod backdrop;
mod beard;
mod face;
mod figure;
mod furniture;
mod gesture;
mod hair;
mod hat;
mod head;
mod legs;
mod palette;
mod person;
mod portrait;
mod posture;
mod svg;
mod tears;
#[cfg(test)]
mod tests;
mod torso;

pub use backdrop::backdrop;
pub use figure::{figure, head_top};
pub use furniture::{prop, table};
pub use portrait::portrait;

/// Each feature's word, as in `docs/reference.md`. A missing or unknown word means the first.
pub type Looks = std::collections::BTreeMap<String, String>;

/// The y, in a figure's view box, below which a table hides it.
pub const TABLE_TOP: f64 = 290.0;

/// How someone feels. The drawing changes continuously with every number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    /// From -1, miserable, to 1, delighted.
    pub pleasure: f64,
    /// From 0 to 1. With pleasure, it makes a gloating smirk.
    pub anger: f64,
    /// From 0 to 1. It widens the eyes, and makes a figure shrink and draw its arms in.
    pub fear: f64,
    /// From 0 to 1. It makes the face droop and a figure slump. Tears start at 0.6.
    pub sadness: f64,
}

/// What a figure is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose<'a> {
    pub sitting: bool,
    /// From -1, turned to the viewer's left, to 1.
    pub facing: f64,
    pub speaking: bool,
    /// One of the gestures in `docs/reference.md`.
    pub gesture: Option<&'a str>,
}
