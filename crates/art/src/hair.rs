//! Hair, in the units of [`super::head`]: a mass behind the neck, and a fringe over the face.

use super::palette::{GOLD, WHITE};
use super::person::{Hairstyle, Hat, Person};
use super::svg::{Svg, disc, discs, oval, pair, plot};

/// How far the hair rises above the middle of the head.
pub fn height(who: &Person) -> f64 {
    match who.hairstyle {
        Hairstyle::Bald => 30.0,
        Hairstyle::Curly => 43.0,
        Hairstyle::Bun => 48.0,
        Hairstyle::Short | Hairstyle::Ponytail => 40.0,
        Hairstyle::Bob | Hairstyle::Long | Hairstyle::Braids => 36.0,
    }
}

pub fn back(svg: &mut Svg, who: &Person) {
    if who.hat == Hat::Hood {
        return;
    }
    let covered = who.is_covered();
    let mass = match who.hairstyle {
        Hairstyle::Short | Hairstyle::Bald | Hairstyle::Braids => return,
        Hairstyle::Curly => return curls(svg, who),
        Hairstyle::Bob => "M-28 -12C-36 8 -35 30 -20 31H20C35 30 36 8 28 -12Z".into(),
        Hairstyle::Long => "M-28 -12C-35 10 -38 40 -27 54H27C38 40 35 10 28 -12Z".into(),
        Hairstyle::Bun if covered => disc(-24.0, 20.0, 10.5),
        Hairstyle::Bun => oval(0.0, -38.0, 13.0, 10.0),
        Hairstyle::Ponytail if covered => "M22 -12C38 -12 42 6 38 20C36 29 38 35 41 40C27 38 22 26 22 14Z".into(),
        Hairstyle::Ponytail => "M15 -30C22 -45 42 -38 42 -16C42 -2 36 8 41 25\
            C28 22 25 8 25 -8Z"
            .into(),
    };
    svg.edged(&mass, who.hair.shade(0.12), who.hair_edge(), 0.8);
    match who.hairstyle {
        Hairstyle::Bun if !covered => {
            svg.line("M-7 -40Q-2 -46 6 -43", who.strands(), 1.2);
            svg.line("M-9 -34.5Q0 -38 9 -34.5", who.clothes, 3.4);
        }
        Hairstyle::Ponytail if !covered => {
            svg.line("M30 -31Q38 -22 35 -8T34 13", who.strands(), 1.2);
            svg.line("M18 -32Q24 -30 26 -24", who.clothes, 4.4);
        }
        _ => {}
    }
}

fn curls(svg: &mut Svg, who: &Person) {
    let cloud = if who.is_covered() {
        "M-22 20a8 8 0 0 1 -10 -10a8 8 0 0 1 -3 -14a8 8 0 0 1 7 -12H28\
         a8 8 0 0 1 7 12a8 8 0 0 1 -3 14a8 8 0 0 1 -10 10Z"
    } else {
        "M-22 19a8 8 0 0 1 -10 -10a9 9 0 0 1 -3 -16a9 9 0 0 1 4 -16a9 9 0 0 1 11 -12\
         a9 9 0 0 1 13 -4a9 9 0 0 1 14 0a9 9 0 0 1 13 4a9 9 0 0 1 11 12a9 9 0 0 1 4 16\
         a9 9 0 0 1 -3 16a8 8 0 0 1 -10 10Z"
    };
    svg.edged(cloud, who.hair, who.hair_edge(), 0.8);
}

pub fn front(svg: &mut Svg, who: &Person) {
    let (fringe, strands) = match who.hairstyle {
        Hairstyle::Bald => {
            return svg.wash("M-15 -20Q-10 -27 0 -26Q-8 -23 -12 -18Z", WHITE, 0.45);
        }
        Hairstyle::Short if who.is_covered() => {
            ("M-25 4C-30 -8 -28 -30 0 -30S30 -8 25 4L23 3Q23 -10 18 -17H-18Q-23 -10 -23 3Z", "")
        }
        Hairstyle::Short => (
            "M-25 4C-30 -6 -32 -20 -24 -27C-21 -36 -9 -39 1 -37Q9 -41 18 -39L15 -36\
             Q22 -37 26 -34L23 -31C31 -24 30 -8 25 4L23 3C23 -6 22 -13 18 -19\
             C9 -14 -6 -15 -15 -21C-21 -16 -23 -7 -23 3Z",
            "M-14 -28Q-3 -21 11 -24M-7 -32Q3 -28 14 -30",
        ),
        Hairstyle::Curly => {
            let ringlets = "M-25 0Q-33 -31 0 -32Q33 -31 25 0a6 6 0 0 1 -3 -11\
                a6.5 6.5 0 0 1 -8 -8a8 8 0 0 1 -14 -1a8 8 0 0 1 -14 1a6.5 6.5 0 0 1 -8 8\
                a6 6 0 0 1 -3 11Z";
            svg.fill(ringlets, who.hair);
            let coils = "M-22 -24a4 4 0 0 1 6 -4M-8 -31a4 4 0 0 1 7 -2M8 -32a4 4 0 0 1 6 3\
                M21 -25a4 4 0 0 1 4 6M-30 -11a4 4 0 0 1 3 -6M3 -24a3 3 0 0 0 6 1";
            return svg.line(if who.is_covered() { "" } else { coils }, who.strands(), 1.3);
        }
        Hairstyle::Bob => (
            "M-20 29C-33 27 -33 6 -30 -10C-28 -28 -16 -36 0 -36S28 -28 30 -10\
             C33 6 33 27 20 29C24 18 24 0 21 -14Q12 -16 -7 -15.5L-9 -21L-11 -15.3L-21 -14\
             C-24 0 -24 18 -20 29Z",
            "M-21 -22Q-15 -30 -6 -31M4 -31Q11 -28 13 -21M27 0Q28 11 26 20",
        ),
        Hairstyle::Long => (
            "M-26 60C-38 48 -30 30 -31 6C-32 -22 -21 -36 0 -36S32 -22 31 6C30 30 38 48 26 60\
             C16 48 24 30 23 8C23 -2 22 -8 20 -12C9 -13 -2 -17 -8 -24C-12 -15 -23 -12 -23 6\
             C-24 30 -16 48 -26 60Z",
            "M-3 -30Q8 -21 21 -19M-13 -29Q-24 -21 -26 -6M27 14Q27 34 27 48M-27 18Q-27 34 -27 48",
        ),
        Hairstyle::Bun | Hairstyle::Braids => (
            "M-25 2C-33 -16 -23 -35 0 -35S33 -16 25 2C24 -6 22 -11 18 -14C11 -16 3 -19 0 -25\
             C-3 -19 -11 -16 -18 -14C-22 -11 -24 -6 -25 2Z",
            "M-5 -29Q-12 -22 -22 -18M5 -29Q12 -22 22 -18M0 -26V-33",
        ),
        Hairstyle::Ponytail => (
            "M-25 2C-33 -16 -23 -35 0 -35S33 -16 25 2C23 -8 19 -17 11 -23\
             C4 -15 -10 -13 -20 -13Q-24 -7 -25 2Z",
            "M7 -29Q-4 -20 -19 -19M-1 -31Q-10 -29 -17 -25",
        ),
    };
    svg.edged(fringe, who.hair, who.hair_edge(), 0.8);
    svg.line(strands, who.strands(), 1.2);
}

/// What hangs in front of the shoulders, and so shows even from under a hood.
pub fn locks(svg: &mut Svg, who: &Person) {
    let hooded = who.hat == Hat::Hood;
    match who.hairstyle {
        Hairstyle::Braids => plaits(svg, who, if hooded { 22.0 } else { 25.5 }, 12.0, 5),
        Hairstyle::Long if hooded => {
            let locks = pair("M24 4C29 24 32 46 22 60C13 48 20 36 19 22Q23 14 24 4Z");
            svg.edged(&locks, who.hair, who.hair_edge(), 0.8);
        }
        Hairstyle::Ponytail if hooded => {
            let tail = "M22 16C31 28 31 46 21 58C20 46 13 38 16 25Z";
            svg.edged(tail, who.hair, who.hair_edge(), 0.8);
        }
        _ => {}
    }
}

/// Two plaits, `x` to either side of the middle, that hang from `top`.
pub fn plaits(svg: &mut Svg, who: &Person, x: f64, top: f64, links: u8) {
    let y = |link: u8| top + 7.0 * f64::from(link);
    let end = y(links);
    let mut plait = plot("M# #q-6 7 0 13q6 -6 0 -13Z", &[x, end - 1.0]);
    for link in 0..links {
        plait += &plot("M# #q-2 6 4.6 9q6.6 -3 4.6 -9q-4.6 -3 -9.2 0Z", &[x - 4.6, y(link)]);
    }
    svg.edged(&pair(&plait), who.hair, who.hair_edge(), 1.0);
    svg.fill(&discs(&[(-x, end + 1.5, 2.9), (x, end + 1.5, 2.9)]), GOLD);
}
