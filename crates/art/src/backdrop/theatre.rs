//! A small theatre with an empty stage, which suits any story.

use super::super::palette::{Colour, GOLD, SHADOW, WHITE};
use super::super::svg::{Svg, disc, oval, plot};
use super::{band, both_sides, floor, repeat};

const CLOTH: Colour = Colour(0xdfcdb2);
const VELVET: Colour = Colour(0xa9392b);

pub fn draw(svg: &mut Svg) {
    svg.fill(&band(0.0, 470.0), CLOTH);
    let folds = repeat(96.0, |x| plot("M# 0h14q8 240 20 470h-44q12 -230 10 -470Z", &[x]));
    svg.wash(&folds, SHADOW, 0.035);
    floor(svg, Colour(0xd2a574), 74.0);
    both_sides(svg, |svg| svg.wash("M330 0H270L-260 470H560Z", WHITE, 0.24));

    svg.wash(&oval(0.0, 545.0, 620.0, 52.0), Colour(0xfff2c2), 0.3);
    both_sides(svg, curtain);

    svg.wash(&swags(12.0), SHADOW, 0.12);
    svg.edged(&swags(0.0), VELVET, GOLD, 4.0);
    let gathers = repeat(200.0, |x| plot("M# 34q82 52 164 0m-142 -6q60 28 120 0", &[x - 82.0]));
    svg.line(&gathers, VELVET.shade(0.2), 3.0);
    let tassels = repeat(200.0, |x| disc(x + 100.0, 50.0, 6.0) + &plot("M# 54h6l5 22h-16Z", &[x + 97.0]));
    svg.fill(&tassels, GOLD);
}

fn swags(drop: f64) -> String {
    let scallops = "q100 76 200 0".repeat(9);
    plot("M-900 -10V#", &[42.0 + drop]) + &scallops + "V-10Z"
}

fn curtain(svg: &mut Svg) {
    svg.wash("M570 0Q590 230 715 345Q670 430 668 520H800V0Z", SHADOW, 0.1);
    let drape = "M595 0Q612 230 738 340Q694 420 690 520q28 14 55 2q28 12 55 0V0Z";
    svg.fill(drape, VELVET);
    let folds = "M635 0Q655 220 752 338Q682 200 662 0ZM700 0Q710 210 768 338Q735 190 728 0Z\
        M765 0Q765 200 786 338Q786 170 790 0ZM752 350Q720 430 716 525L735 525Q732 430 752 350Z\
        M778 350Q762 440 765 527L784 526Z";
    svg.fill(folds, VELVET.shade(0.25));
    svg.line("M737 340Q770 356 802 338M742 344L738 384", GOLD, 7.0);
    svg.fill("M732 382h12l6 32h-24Z", GOLD);
}
