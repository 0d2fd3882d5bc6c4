//! The sets. Each is quiet where the heads are, and whole in its middle third, for a phone.

mod bedroom;
mod canteen;
mod cellar;
mod classroom;
mod corridor;
mod fittings;
mod garden;
mod gate;
mod hall;
mod inn;
mod kitchen;
mod landing;
mod library;
mod lift;
mod lobby;
mod office;
mod parlour;
mod phones;
mod playground;
mod room;
mod school;
mod street;
mod taproom;
mod theatre;
mod yard;

use super::palette::{Colour, SHADOW};
use super::svg::{Svg, disc, plot};

/// A set, 1600 by 600, whose floor starts at y = 470. An unknown name gives the plain stage.
pub fn backdrop(name: &str) -> String {
    let draw = match name {
        "room" => room::draw,
        "hall" => hall::draw,
        "garden" => garden::draw,
        "playground" => playground::draw,
        "classroom" => classroom::draw,
        "corridor" => corridor::draw,
        "canteen" => canteen::draw,
        "gate" => gate::draw,
        "office" => office::draw,
        "bedroom" => bedroom::draw,
        "landing" => landing::draw,
        "parlour" => parlour::draw,
        "lobby" => lobby::draw,
        "taproom" => taproom::draw,
        "library" => library::draw,
        "kitchen" => kitchen::draw,
        "yard" => yard::draw,
        "cellar" => cellar::draw,
        "lift" => lift::draw,
        "street" => street::draw,
        "phones" => phones::draw,
        _ => theatre::draw,
    };
    let mut svg = Svg::new(r#"viewBox="0 0 1600 600" preserveAspectRatio="xMidYMax slice""#);
    // The sets are drawn about x = 0, so that a half can be reflected.
    svg.at(800.0, 0.0, draw);
    svg.finish()
}

fn rect(x: f64, y: f64, width: f64, height: f64) -> String {
    plot("M# #h#v#h#Z", &[x, y, width, height, -width])
}

/// A strip across the whole set.
fn band(top: f64, height: f64) -> String {
    rect(-800.0, top, 1600.0, height)
}

/// A shape every `step` across the whole set, with one in the middle.
fn repeat(step: f64, shape: impl Fn(f64) -> String) -> String {
    let each_side = (800.0 / step).ceil() as i32;
    (-each_side..=each_side).map(|i| shape(f64::from(i) * step)).collect()
}

fn both_sides(svg: &mut Svg, draw: impl Fn(&mut Svg)) {
    draw(svg);
    svg.moved("scale(-1 1)", draw);
}

/// A floor whose joints run towards the viewer, `step` apart at the wall.
fn floor(svg: &mut Svg, colour: Colour, step: f64) {
    svg.fill(&band(470.0, 130.0), colour);
    let joints = repeat(step, |x| plot("M# 471L# 600", &[x, x * 1.4]));
    svg.line(&joints, colour.shade(0.1), 2.0);
    svg.wash(&band(470.0, 12.0), SHADOW, 0.1);
}

/// Rings of light, in place of a gradient, which would need an id.
fn glow(svg: &mut Svg, x: f64, y: f64, radius: f64) {
    for ring in [1.0, 0.72, 0.46] {
        svg.wash(&disc(x, y, radius * ring), Colour(0xfff2c2), 0.17);
    }
}

/// A leaf that grows from a point, at an angle clockwise from upright.
fn leaf(x: f64, y: f64, degrees: f64, length: f64) -> String {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (dx, dy) = (sin * length, -cos * length);
    let (mx, my) = (x + dx * 0.55, y + dy * 0.55);
    let (bx, by) = (dy * 0.36, -dx * 0.36);
    plot("M# #Q# # # #", &[x, y, mx + bx, my + by, x + dx, y + dy]) + &plot("Q# # # #Z", &[mx - bx, my - by, x, y])
}
