//! A drab municipal meeting room, lent to a second-rate team of superheroes.

use super::super::palette::{CREAM, Colour, GOLD, STEEL, WHITE};
use super::super::svg::{Svg, disc, plot};
use super::fittings::shadow;
use super::school::{self, BLUE, RED, SKY, YELLOW};
use super::{band, floor, leaf, rect, repeat};

const WALL: Colour = Colour(0xd6d2b8);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), WALL);
    svg.fill(&band(370.0, 100.0), Colour(0xb4b9a2));
    svg.fill(&band(0.0, 54.0), WALL.tint(0.5));
    svg.line(&(repeat(130.0, |x| plot("M# 54L# 0", &[x, x * 1.15])) + "M-800 54H800"), WALL.shade(0.12), 3.0);
    svg.edged(&repeat(520.0, |x| rect(x - 100.0, 20.0, 200.0, 16.0)), WHITE, STEEL, 4.0);
    svg.fill(&band(456.0, 14.0), STEEL.shade(0.3));
    floor(svg, Colour(0x98a0a2), 110.0);
    svg.line("M-800 506H800M-800 552H800", Colour(0x98a0a2).shade(0.1), 2.0);
    whiteboard(svg);
    svg.at(-510.0, 0.0, window);
    svg.at(-228.0, 490.0, cooler);
    svg.at(230.0, 492.0, coat_stand);
    svg.at(400.0, 160.0, school::clock);
    svg.at(420.0, 488.0, cabinet);
    svg.edged(&rect(530.0, 170.0, 200.0, 130.0), Colour(0xcfae84), STEEL, 6.0);
    svg.fill("M548 186h50v66h-50ZM672 196l44 5l-6 56l-44 -5Z", CREAM);
    svg.fill("M614 190h36v34h-36ZM610 246l34 -4l4 34l-34 4Z", YELLOW);
    svg.fill("M554 208q10 -10 19 -2q9 -8 19 2q-8 16 -19 6q-11 10 -19 -6Z", STEEL.shade(0.5));
    for x in [-720.0, 580.0, 690.0] {
        svg.at(x, 500.0, chair);
    }
}

/// It shows the team's falling figures, and a plan that goes in a circle.
fn whiteboard(svg: &mut Svg) {
    svg.edged(&rect(-156.0, 140.0, 312.0, 200.0), Colour(0xf0efe4), STEEL, 7.0);
    svg.line("M-132 162V244H-24M44 176h36m-8 -6l8 6l-8 6M104 200q-6 40 -58 26m8 9l-8 -9l11 -3", BLUE.tint(0.35), 3.0);
    svg.line(
        &("M-122 170l26 22l18 -10l46 50m0 -12v12h-12M8 162h26v30H8Z".to_owned() + &disc(110.0, 176.0, 16.0)),
        RED.tint(0.3),
        3.0,
    );
    svg.line("M-120 346H120", STEEL.shade(0.15), 6.0);
}

fn window(svg: &mut Svg) {
    let frame = rect(-180.0, 110.0, 360.0, 240.0);
    svg.fill(&frame, SKY);
    svg.fill("M-180 350V250h50v-30h44v50h60v-60l20 -26l20 26v50h50v-34h56v30h60V350Z", BLUE.tint(0.35));
    svg.fill("M-180 350V296h26v-34h50v50h34v-66h46v54h56v-24h50v36h26v-74h46v60h26V350Z", BLUE.shade(0.15));
    svg.line("M-140 278v1m22 0v1M-56 262v1m18 0v1m0 20v1M48 292v1M122 254v1m18 20v1m-18 20v1", CREAM, 6.0);
    let slats: String =
        (0..8).map(|i| plot("M-176 #l352 #", &[120.0 + f64::from(i) * 12.0, f64::from(i) * -2.5])).collect();
    svg.line(&(frame + "M0 110V350M-192 354H192"), STEEL.shade(0.1), 8.0);
    svg.line(&slats, CREAM, 7.0);
    svg.line("M-110 114V200M110 114V190M166 114V280", WALL.shade(0.2), 2.0);
}

fn cooler(svg: &mut Svg) {
    shadow(svg, 32.0);
    svg.edged("M-10 -128v-8q-20 -2 -20 -16v-44q0 -10 12 -10h36q12 0 12 10v44q0 14 -20 16v8Z", SKY, BLUE, 3.0);
    svg.wash("M-29 -176H29v26q-4 12 -20 14H-9q-16 -2 -20 -14Z", BLUE, 0.6);
    svg.edged(&rect(-32.0, -126.0, 64.0, 124.0), CREAM, STEEL, 3.0);
    svg.fill(&rect(-21.0, -108.0, 42.0, 40.0), STEEL);
    svg.line("M-9 -102v9", RED, 7.0);
    svg.line("M9 -102v9", BLUE.shade(0.2), 7.0);
}

fn coat_stand(svg: &mut Svg) {
    shadow(svg, 34.0);
    svg.line("M0 -20V-316M-32 -2L0 -24L32 -2M-28 -312q4 24 28 24t28 -24", STEEL.shade(0.45), 6.0);
    svg.fill(
        "M-14 -290H14Q34 -200 52 -68q-18 -10 -32 4q-18 -12 -36 0q-14 -14 -34 -4Q-34 -200 -14 -290Z",
        RED.shade(0.08),
    );
    svg.line("M-14 -288H14M-22 -150L-28 -80M24 -150L30 -80", RED.shade(0.22), 4.0);
    svg.fill("M6 -196L-17 -152H-2L-8 -118L18 -164H3Z", GOLD);
}

fn cabinet(svg: &mut Svg) {
    shadow(svg, 48.0);
    svg.edged("M-48 -2V-182H48V-2ZM-48 -122H48M-48 -62H48", STEEL, STEEL.shade(0.2), 4.0);
    svg.line("M-12 -156H12M-12 -96H12M-12 -36H12", STEEL.shade(0.4), 5.0);
    svg.fill(&[-104.0, -50.0, 64.0, 112.0].map(|angle| leaf(0.0, -216.0, angle, 48.0)).concat(), Colour(0x9a9c5e));
    svg.fill("M-18 -214H18L13 -184H-13Z", RED.shade(0.1));
}

fn chair(svg: &mut Svg) {
    shadow(svg, 30.0);
    svg.line("M-34 -2L-28 -130M34 -2L28 -130", STEEL.shade(0.35), 5.0);
    svg.edged("M-30 -136H30V-104H-30ZM-34 -68H34v4H-34Z", Colour(0xcf955c), Colour(0xcf955c), 10.0);
}
