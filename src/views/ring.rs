//! People who stand in a ring, joined by lines. Positions are shares of the width and height.

use leptos::prelude::*;

pub type Spot = (f64, f64);

pub const MIDDLE: Spot = (0.5, 0.485);

/// Seat 0 is at the top.
pub fn spot(seat: f64, size: usize) -> Spot {
    let angle = std::f64::consts::TAU * seat / size as f64;
    (MIDDLE.0 + 0.41 * angle.sin(), MIDDLE.1 - 0.39 * angle.cos())
}

/// A path in a picture that is 400 wide and high.
pub fn line([(x1, y1), (x2, y2)]: [Spot; 2]) -> String {
    format!("M{:.1} {:.1}L{:.1} {:.1}", 400.0 * x1, 400.0 * y1, 400.0 * x2, 400.0 * y2)
}

pub fn legend(help: String) -> impl IntoView {
    view! {
        <p class="legend help">
            <span class="key hostile">{t!("relations.rivals")}</span>
            <span class="key">{t!("relations.friends")}</span>
            <span>{help}</span>
        </p>
    }
}
