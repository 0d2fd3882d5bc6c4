//! A family's dining room in the evening.

use super::super::palette::{CREAM, Colour, GOLD, INK, SHADOW, WHITE};
use super::super::svg::{Svg, disc, discs, oval, plot};
use super::{band, both_sides, floor, glow, leaf, rect, repeat};

const WALL: Colour = Colour(0xe8cda2);
const PANEL: Colour = Colour(0xa9b59a);
const WOOD: Colour = Colour(0x9c6b45);
const TERRACOTTA: Colour = Colour(0xc27556);
const CHINA: Colour = Colour(0x6f93b0);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), WALL);
    svg.wash(&repeat(56.0, |x| rect(x - 12.0, 0.0, 24.0, 350.0)), WHITE, 0.16);
    svg.fill(&band(350.0, 120.0), PANEL);
    svg.line(&repeat(112.0, |x| rect(x - 42.0, 372.0, 84.0, 66.0)), PANEL.shade(0.1), 3.0);
    svg.fill(&(band(342.0, 12.0) + &band(454.0, 16.0) + &band(0.0, 22.0)), CREAM);
    floor(svg, Colour(0xbf9165), 80.0);
    svg.fill("M-540 500H540L640 600H-640Z", Colour(0xb46a58));
    svg.line("M-604 600L-524 513H524L604 600", Colour(0xe4bd92), 4.0);

    svg.at(-520.0, 0.0, window);
    svg.at(570.0, 0.0, dresser);
    svg.at(-735.0, 0.0, plant);
    svg.at(-190.0, 150.0, landscape);
    svg.at(190.0, 146.0, photographs);
    svg.at(350.0, 120.0, clock);
    lamp(svg);
}

fn window(svg: &mut Svg) {
    svg.fill(&rect(-100.0, 90.0, 200.0, 226.0), Colour(0x55608f));
    svg.fill(&rect(-100.0, 190.0, 200.0, 126.0), Colour(0x857aa0));
    svg.fill(&rect(-100.0, 236.0, 200.0, 80.0), Colour(0xdba08c));
    let roofs = "M-100 316V275l30 -22l30 22v12h22v-20l34 -24l12 8v-12h10v19l12 9v22q25 -34 50 -8v35Z";
    svg.fill(roofs, Colour(0x454566));
    svg.fill(&(rect(8.0, 274.0, 12.0, 14.0) + &rect(-68.0, 280.0, 10.0, 12.0)), GOLD);
    let stars = discs(&[(-44.0, 122.0, 2.0), (-20.0, 160.0, 1.6), (-52.0, 176.0, 1.4)]);
    svg.fill(&(stars + "M36 116a20 20 0 1 0 22 28a17 17 0 0 1 -22 -28Z"), CREAM);
    svg.line("M-100 90H100V316H-100ZM0 90V316M-100 200H100M-116 320H116", CREAM, 9.0);
    both_sides(svg, |svg| {
        svg.fill("M58 72Q62 190 112 250Q94 300 96 366q22 8 44 0V72Z", TERRACOTTA);
        svg.line("M84 80Q88 180 120 244M114 80Q114 170 130 240M122 262Q114 310 116 360", TERRACOTTA.shade(0.14), 4.0);
        svg.line("M111 251H140", GOLD, 7.0);
    });
    svg.line("M-152 72H152", WOOD.shade(0.2), 8.0);
}

fn dresser(svg: &mut Svg) {
    svg.wash(&oval(0.0, 492.0, 136.0, 9.0), SHADOW, 0.15);
    svg.edged(&rect(-104.0, 130.0, 208.0, 210.0), WOOD.tint(0.3), WOOD, 11.0);
    for x in [-62.0, 0.0, 62.0] {
        svg.fill(&disc(x, 180.0, 25.0), CREAM);
        svg.line(&(disc(x, 180.0, 18.0) + &disc(x, 180.0, 3.0)), CHINA, 3.0);
    }
    for (x, colour) in [(-80.0, CREAM), (-40.0, CHINA)] {
        svg.fill(&plot("M# 250h24v14q0 10 -12 10t-12 -10Z", &[x]), colour);
        svg.line(&plot("M# 255q12 4 0 12", &[x + 24.0]), colour, 3.0);
    }
    for (x, height, colour) in [(30.0, 46.0, TERRACOTTA), (47.0, 52.0, PANEL), (64.0, 42.0, GOLD)] {
        svg.fill(&rect(x, 274.0 - height, 15.0, height), colour);
    }
    svg.line("M-116 126H116M-100 210H100M-100 278H100", WOOD, 10.0);
    svg.fill(&discs(&[(-16.0, 316.0, 11.0), (4.0, 312.0, 11.0), (20.0, 318.0, 10.0)]), Colour(0xe0953f));
    svg.fill("M-36 319H38Q30 340 0 340T-36 319Z", CREAM);
    svg.fill("M-118 340H118V492h-16l-6 -16H-96l-6 16h-16Z", WOOD);
    let doors = rect(-100.0, 366.0, 92.0, 92.0) + &rect(8.0, 366.0, 92.0, 92.0);
    svg.line(&(doors + "M-122 344H122"), WOOD.shade(0.2), 5.0);
    svg.fill(&discs(&[(-22.0, 410.0, 5.0), (22.0, 410.0, 5.0)]), GOLD);
}

fn plant(svg: &mut Svg) {
    let fan = |angles: &[f64], length: f64| -> String {
        angles.iter().map(|&angle| leaf(0.0, 444.0, angle, length)).collect()
    };
    svg.fill(&fan(&[-22.0, 2.0, 24.0], 165.0), Colour(0x557a54));
    svg.fill(&fan(&[-46.0, -10.0, 16.0, 48.0], 108.0), Colour(0x729660));
    svg.fill("M-36 436H36V450H32L24 500H-24L-32 450H-36Z", TERRACOTTA);
}

fn landscape(svg: &mut Svg) {
    let frame = rect(-56.0, -40.0, 112.0, 80.0);
    svg.fill(&frame, Colour(0xcfe0dc));
    svg.fill(&disc(24.0, -14.0, 10.0), GOLD);
    svg.fill("M-56 40V12Q-28 -18 4 14Q30 -2 56 10V40Z", PANEL);
    svg.fill("M-56 40V30Q10 8 56 28V40Z", Colour(0x7d9a72));
    svg.line(&frame, WOOD.tint(0.15), 7.0);
}

fn photographs(svg: &mut Svg) {
    for (x, y, colour) in [(-32.0, -6.0, CHINA), (32.0, 12.0, TERRACOTTA)] {
        svg.at(x, y, |svg| {
            let frame = rect(-23.0, -30.0, 46.0, 60.0);
            svg.fill(&frame, CREAM);
            svg.fill(&(disc(0.0, -5.0, 10.0) + "M-17 30Q-17 7 0 7T17 30Z"), colour.tint(0.25));
            svg.line(&frame, WOOD.tint(0.15), 5.0);
        });
    }
}

fn clock(svg: &mut Svg) {
    svg.edged(&disc(0.0, 0.0, 31.0), CREAM, WOOD, 7.0);
    svg.line("M0 -19V0L-7 12M22 0h1M-22 0h-1M0 22v1", INK.tint(0.3), 3.0);
}

fn lamp(svg: &mut Svg) {
    glow(svg, 0.0, 100.0, 190.0);
    svg.line("M0 0V56", WOOD.shade(0.3), 4.0);
    svg.fill(&disc(0.0, 100.0, 14.0), Colour(0xfff8dc));
    svg.fill("M-58 100Q-54 58 -10 54V46H10V54Q54 58 58 100Z", Colour(0x5f8672));
    svg.line("M-58 100H58", GOLD, 5.0);
}
