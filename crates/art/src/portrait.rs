//! A head and shoulders, for lists and lines of the story.

use super::face::Expression;
use super::palette::CREAM;
use super::person::Person;
use super::svg::{Svg, plot};
use super::torso::{HEAD_SCALE, NECK};
use super::{Face, Looks, head, torso};

/// A square picture for the page to round. `colour`, a `#rrggbb`, dyes the clothes and the ground.
pub fn portrait(looks: &Looks, colour: &str, face: Face) -> String {
    let who = Person::new(looks, colour);
    let mut svg = Svg::new(r#"viewBox="0 0 100 100""#);
    svg.fill("M0 0H100V100H0Z", who.clothes.mix(CREAM.tint(0.5), 0.62));
    // The face is as large as tall hair allows, since it has to read at 32 pixels.
    let middle = (head::height(&who) * 1.1).clamp(46.0, 52.0);
    svg.moved(&plot("translate(50 #) scale(1.1)", &[middle]), |svg| {
        head::back(svg, &who);
        let shoulders = plot("scale(#) translate(0 #)", &[1.0 / HEAD_SCALE, NECK]);
        svg.moved(&shoulders, |svg| torso::body(svg, &who, 60.0, 0.0));
        head::front(svg, &who, &Expression::of(face));
    });
    svg.finish()
}
