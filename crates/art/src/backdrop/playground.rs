//! A school's playground at break.

use super::super::palette::{CREAM, Colour, SHADOW, WHITE};
use super::super::svg::{Svg, disc, oval, plot};
use super::school::{self, BLUE, LEAF, PAINTS, RED, TEAL, WOOD, YELLOW};
use super::{band, rect, repeat};

pub fn draw(svg: &mut Svg) {
    school::sky(svg, 230.0);
    svg.fill("M-800 470V330Q-300 290 0 350Q400 290 800 330V470Z", Colour(0xbfd9b8));
    svg.fill(&repeat(105.0, |x| disc(x, 450.0 + 10.0 * x.sin(), 66.0)), LEAF.tint(0.32));
    svg.line(&(repeat(26.0, |x| plot("M# 470V408", &[x])) + "M-800 418H800M-800 456H800"), CREAM, 3.5);
    svg.fill(&band(470.0, 130.0), Colour(0xdccdb4));
    svg.wash(&band(470.0, 9.0), SHADOW, 0.08);
    svg.line(&(oval(0.0, 545.0, 250.0, 36.0) + "M0 484V600"), CREAM.tint(0.4), 4.0);

    svg.at(-570.0, 472.0, school::building);
    svg.at(730.0, 484.0, school::tree);
    svg.at(560.0, 496.0, slide);
    svg.at(-560.0, 500.0, hopscotch);
    svg.at(690.0, 545.0, ball);
}

fn slide(svg: &mut Svg) {
    svg.wash(&oval(-30.0, 0.0, 150.0, 10.0), SHADOW, 0.1);
    svg.line("M10 0V-200M86 0V-200M10 -28H86M10 -58H86M10 -88H86", WOOD, 9.0);
    svg.fill(&rect(10.0, -160.0, 76.0, 44.0), TEAL);
    svg.fill(&disc(48.0, -138.0, 11.0), CREAM);
    svg.edged("M-6 -200L48 -246L102 -200Z", RED, RED, 6.0);
    let chute = "M4 -118C-60 -118 -70 -12 -160 -12";
    svg.line("M-140 -10V0", WOOD, 8.0);
    svg.line(chute, YELLOW.shade(0.12), 18.0);
    svg.at(0.0, -5.0, |svg| svg.line(chute, YELLOW, 10.0));
}

fn hopscotch(svg: &mut Svg) {
    let squares = [(0.0, 0.0), (-0.5, 1.0), (0.5, 1.0), (0.0, 2.0), (-0.5, 3.0), (0.5, 3.0)];
    for ((across, down), paint) in squares.into_iter().zip(PAINTS.into_iter().cycle()) {
        let square = plot("M# #h70l-14 21h-70Z", &[70.0 * across - 14.0 * down - 35.0, 21.0 * down]);
        svg.edged(&square, paint.tint(0.3), WHITE, 3.0);
    }
}

fn ball(svg: &mut Svg) {
    svg.wash(&oval(0.0, 20.0, 25.0, 5.0), SHADOW, 0.14);
    svg.fill(&disc(0.0, 0.0, 21.0), BLUE);
    svg.line("M-18 -8Q0 2 18 -8M-18 8Q0 17 18 8", CREAM, 3.5);
}
