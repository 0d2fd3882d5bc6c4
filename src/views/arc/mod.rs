//! The arc that a director follows: drawing it, and seeing how well it is followed.

mod editor;
mod picture;
mod shapes;

pub(super) use editor::{ArcEditor, first_arc};
pub(super) use picture::Lived;
use unscripted_format::DirectorKind;

pub(super) const DIRECTORS: [(DirectorKind, &str); 3] =
    [(DirectorKind::None, "none"), (DirectorKind::DoubleAppraisal, "double_appraisal"), (DirectorKind::Ddm, "ddm")];

pub(super) fn director_name(director: DirectorKind) -> String {
    match director {
        DirectorKind::None => t!("kind.none"),
        DirectorKind::DoubleAppraisal => t!("kind.double-appraisal"),
        DirectorKind::Plot => t!("kind.plot"),
        DirectorKind::Ddm => t!("kind.ddm"),
    }
}
