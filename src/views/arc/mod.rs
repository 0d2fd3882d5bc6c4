//! The arc that a director follows: drawing it, and seeing how well it is followed.

mod editor;
mod picture;
mod shapes;

pub(super) use editor::{ArcEditor, first_arc};
pub(super) use picture::Lived;
use unscripted_engine::workbench::Director;

pub(super) const DIRECTORS: [(Director, &str); 3] =
    [(Director::None, "none"), (Director::DoubleAppraisal, "double_appraisal"), (Director::Ddm, "ddm")];

pub(super) fn director_name(director: Director) -> String {
    match director {
        Director::None => t!("kind.none"),
        Director::DoubleAppraisal => t!("kind.double-appraisal"),
        Director::Plot => t!("kind.plot"),
        Director::Ddm => t!("kind.ddm"),
    }
}
