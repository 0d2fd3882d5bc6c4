//! A school's corridor, with lockers, coat pegs and a classroom's door.

use super::super::palette::{CREAM, Colour, SHADOW};
use super::super::svg::{Svg, disc, oval, plot};
use super::school::{self, BLUE, PAINTS, SKY, TEAL, WOOD, YELLOW};
use super::{floor, glow, rect};

const LINO: Colour = Colour(0xd9c7a6);

pub fn draw(svg: &mut Svg) {
    school::wall(svg, Colour(0xf4e2c6), Colour(0xecc99a));
    floor(svg, LINO, 100.0);
    svg.line("M-800 506H800M-800 552H800", LINO.shade(0.1), 2.0);
    for x in [-480.0, 0.0, 480.0] {
        glow(svg, x, 70.0, 90.0);
        svg.line(&plot("M# 22V56m120 0V22", &[x - 60.0]), WOOD, 3.0);
        svg.line(&plot("M# 64h170", &[x - 85.0]), Colour(0xfffae6), 16.0);
    }
    for (i, paint) in [BLUE, TEAL, YELLOW].into_iter().cycle().take(7).enumerate() {
        svg.at(-800.0 + 76.0 * i as f64, 0.0, |svg| locker(svg, paint.tint(0.22)));
    }
    svg.wash(&rect(-800.0, 478.0, 536.0, 8.0), SHADOW, 0.12);
    door(svg);
    svg.at(0.0, 140.0, school::clock);
    for (subject, x) in [-180.0, 180.0, 400.0, 490.0, 580.0, 670.0].into_iter().enumerate() {
        svg.at(x, 205.0, |svg| school::painting(svg, subject));
    }
    pegs(svg);
}

fn locker(svg: &mut Svg, paint: Colour) {
    svg.edged(&rect(0.0, 220.0, 76.0, 258.0), paint, paint.shade(0.16), 3.0);
    svg.line("M0 349H76M22 242H54M22 252H54M22 371H54M22 381H54", paint.shade(0.16), 3.0);
    svg.line("M62 284v18M62 413v18", CREAM, 5.0);
}

fn door(svg: &mut Svg) {
    svg.edged(&rect(-68.0, 200.0, 136.0, 266.0), WOOD.tint(0.3), CREAM.tint(0.4), 10.0);
    svg.edged(&rect(-34.0, 230.0, 68.0, 90.0), SKY.tint(0.3), WOOD, 5.0);
    svg.line("M52 356H34", WOOD.shade(0.3), 6.0);
    svg.fill(&rect(-63.0, 438.0, 126.0, 32.0), WOOD.tint(0.1));
}

fn pegs(svg: &mut Svg) {
    svg.line("M270 292H800", WOOD, 18.0);
    for (i, paint) in PAINTS.into_iter().cycle().take(7).enumerate() {
        svg.at(305.0 + 76.0 * i as f64, 294.0, |svg| {
            match i {
                0 | 3 => bag(svg, paint.tint(0.15)),
                5 => {}
                _ => coat(svg, paint.tint(0.15)),
            }
            svg.fill(&disc(0.0, 0.0, 5.5), CREAM);
        });
    }
    svg.wash(&oval(560.0, 490.0, 270.0, 7.0), SHADOW, 0.1);
    svg.line("M320 440V488M550 440V488M780 440V488", WOOD.shade(0.18), 9.0);
    svg.line("M296 438H800", WOOD, 13.0);
    svg.fill("M600 456h16v22q14 2 14 12h-30ZM636 456h16v22q14 2 14 12h-30Z", YELLOW);
}

fn coat(svg: &mut Svg, paint: Colour) {
    svg.line("M-17 30L-27 82M17 30L27 82", paint.shade(0.1), 13.0);
    svg.fill("M0 0Q-20 10 -21 36L-24 104H24L21 36Q20 10 0 0Z", paint);
    svg.fill(&oval(0.0, 20.0, 11.0, 13.0), paint.shade(0.2));
    svg.line("M0 34V102M-16 78h8M8 78h8", paint.shade(0.2), 2.5);
}

fn bag(svg: &mut Svg, paint: Colour) {
    svg.line("M-9 24L0 0L9 24", paint.shade(0.25), 4.0);
    svg.edged("M-23 78V42a23 22 0 0 1 46 0V78Z", paint, paint, 6.0);
    svg.edged(&rect(-14.0, 54.0, 28.0, 18.0), paint.tint(0.35), paint.shade(0.15), 2.5);
}
