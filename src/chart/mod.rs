//! Every chart, on the page or in a file. A view describes a `Plot`, and `draw` makes it SVG with plotters.

mod draw;
mod layout;
mod plot;
mod sheet;
mod table;
mod view;

pub use draw::file;
pub use layout::Layout;
pub use plot::{Axis, Key, Mark, Panel, Plot, Point, Stroke, Trace, points, range};
pub use sheet::escaped;
pub use view::{Chart, picked};

/// A colour-blind-safe palette (Okabe and Ito, 2008, with three darker additions). It also dresses the characters.
const PALETTE: [&str; 9] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b5aa6", "#8c6d31", "#777777"];
/// On the page, whatever is drawn in this takes the colour of the text.
pub const TEXT: &str = "#241d18";
/// Of what was lived, and of where it falls short.
pub const RUST: &str = "#c2410c";

pub fn colour(who: usize) -> &'static str {
    PALETTE[who % PALETTE.len()]
}
