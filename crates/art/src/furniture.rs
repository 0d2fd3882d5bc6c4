//! The table, and the things that stand on it.

use super::palette::{CREAM, Colour, INK, SHADOW, WHITE};
use super::svg::{Svg, bounded, oval, plot};

const CHINA: Colour = Colour(0x4f7ea8);

/// A long table that stretches to any width, to cover figures from [`super::TABLE_TOP`] to 400.
/// Its top fifth is the surface. The front of the cloth is left plain for names.
pub fn table() -> String {
    let mut svg = Svg::new(r#"viewBox="0 0 1000 110" preserveAspectRatio="none""#);
    let (wood, trim) = (Colour(0x6e452b), Colour(0xb9573f));
    svg.wash("M14 100H986L1000 110H0Z", SHADOW, 0.2);
    svg.fill("M30 90H970V104H30Z", wood.shade(0.55));
    svg.fill("M22 90h22l-3 19h-16ZM956 90h22l-3 19h-16Z", wood);
    let hem = "q-12.5 7 -25 0".repeat(40);
    svg.fill(&format!("M3 22H997L1000 96{hem}Z"), CREAM);
    svg.fill("M20 0H980L997 22H3Z", WHITE);
    svg.wash("M20 0H980L981 1.5H19ZM3 22H997V27H3Z", SHADOW, 0.08);
    svg.wash("M3 22L22 96H0ZM997 22L1000 96H978Z", SHADOW, 0.07);
    svg.fill("M0.5 85H999.5V89H0.5ZM0.3 91H999.7V92.2H0.3Z", trim);
    svg.finish()
}

/// A thing in a 100 by 60 box, resting on y = 58. `amount`, from 0 to 1, is how full it is.
pub fn prop(shape: &str, amount: f64) -> String {
    let mut svg = Svg::new(r#"viewBox="0 0 100 60""#);
    let draw = match shape {
        "jug" => jug,
        "paper" => paper,
        _ => dish,
    };
    draw(&mut svg, bounded(amount, 0.0));
    svg.finish()
}

fn dish(svg: &mut Svg, amount: f64) {
    // From the bottom of the heap, so that none is left in mid-air as they go.
    const POTATOES: [(f64, f64); 8] = [
        (42.0, 32.0),
        (59.0, 32.0),
        (26.0, 32.0),
        (75.0, 32.0),
        (50.0, 22.0),
        (34.0, 23.0),
        (66.0, 23.0),
        (48.0, 13.0),
    ];
    svg.wash(&oval(50.0, 57.0, 36.0, 3.0), SHADOW, 0.16);
    svg.line("M12 37C0 33 1 46 16 45M88 37C100 33 99 46 84 45", CHINA.shade(0.15), 3.5);
    svg.edged(&oval(50.0, 35.0, 40.0, 7.0), CREAM.shade(0.1), CHINA, 2.0);
    let left = (amount * POTATOES.len() as f64).ceil() as usize;
    for &(x, y) in POTATOES[..left].iter().rev() {
        svg.moved(&plot("translate(# #) rotate(#)", &[x, y, x * 7.0 % 50.0 - 25.0]), |svg| {
            let potato = "M-9 1Q-9 -7 0 -7Q9 -8 9.5 0Q9 7 0 7Q-8 8 -9 1Z";
            svg.edged(potato, Colour(0xe7b04e), Colour(0xa96826), 1.1);
            svg.fill("M1 -6Q8 -6 8 0Q3 1 1 -6Z", Colour(0xc9832f));
            svg.line("M-5 -2l3 -1.4", Colour(0x5c7f3c), 1.3);
        });
    }
    svg.fill("M9 35Q50 47 91 35Q88 52 72 55V58H28V55Q12 52 9 35Z", CHINA);
    svg.line("M10 35.5Q50 47 90 35.5", CHINA.tint(0.65), 2.2);
    svg.line("M26 47v0.1M38 49v0.1M50 49.6v0.1M62 49v0.1M74 47v0.1", WHITE, 3.2);
}

/// Made of glass, so that its level shows.
fn jug(svg: &mut Svg, amount: f64) {
    let rim = Colour(0x7f9ca8);
    let glass = "M30 4H62L60 15L66 51Q66 57 60 57H38Q32 57 32 51L38 15Z";
    svg.wash(&oval(50.0, 57.0, 23.0, 3.0), SHADOW, 0.16);
    svg.line("M61 13C82 10 80 38 65 41", rim, 3.6);
    svg.fill(glass, Colour(0xe6f1f1));
    if amount > 0.0 {
        let (level, inset) = (52.0 - 37.0 * amount, 6.0 * amount);
        let drink = plot("M# #H#L66 51Q66 57 60 57H38Q32 57 32 51Z", &[32.0 + inset, level, 66.0 - inset]);
        svg.fill(&drink, Colour(0xb5384b));
    }
    svg.line(glass, rim, 1.8);
    svg.wash("M41 20h3L40 50h-3Z", WHITE, 0.6);
}

/// The amount is how much has been written.
fn paper(svg: &mut Svg, amount: f64) {
    let (sheet, edge) = (Colour(0xf6e5bd), Colour(0xb8975f));
    svg.wash(&oval(50.0, 57.0, 36.0, 3.0), SHADOW, 0.16);
    svg.edged("M30 12H76L74 52H22Z", sheet, edge, 1.3);
    let rolls = "M30 7H77a4 4 0 0 1 0 8H30a4 4 0 0 1 0 -8ZM21 49H75a4 4 0 0 1 0 8H21a4 4 0 0 1 0 -8Z";
    svg.edged(rolls, sheet.shade(0.07), edge, 1.3);
    let writing: String = (0..(amount * 5.0).ceil() as u8)
        .map(f64::from)
        .map(|row| plot("M# #h#", &[35.0 - row, 21.0 + 5.6 * row, 34.0 - 2.2 * row * (row - 1.0).min(2.0)]))
        .collect();
    svg.line(&writing, INK.tint(0.35), 1.6);
    svg.edged(&oval(65.0, 42.0, 4.4, 4.4), Colour(0xb5402d), Colour(0x8c2b1c), 1.2);
}
