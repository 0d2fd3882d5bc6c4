//! A small writer of SVG. It takes only our own words and numbers, so nothing needs escaping.

use super::palette::Colour;

/// One picture, being written from back to front.
pub struct Svg(String);

impl Svg {
    pub fn new(attributes: &str) -> Self {
        Self(format!(r#"<svg {attributes} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">"#))
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>"
    }

    pub fn fill(&mut self, d: &str, colour: Colour) {
        self.path(d, &format!(r#"fill="{colour}""#));
    }

    /// A see-through fill, for light and shade that lie across several colours.
    pub fn wash(&mut self, d: &str, colour: Colour, opacity: f64) {
        self.path(d, &format!(r#"fill="{colour}" opacity="{opacity:.2}""#));
    }

    pub fn line(&mut self, d: &str, colour: Colour, width: f64) {
        let paint = format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.1}""#);
        self.path(d, &paint);
    }

    pub fn edged(&mut self, d: &str, colour: Colour, edge: Colour, width: f64) {
        let paint = format!(r#"fill="{colour}" stroke="{edge}" stroke-width="{width:.1}""#);
        self.path(d, &paint);
    }

    pub fn moved(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.group("transform", transform, draw);
    }

    pub fn at(&mut self, x: f64, y: f64, draw: impl FnOnce(&mut Self)) {
        if x == 0.0 && y == 0.0 {
            return draw(self);
        }
        self.moved(&plot("translate(# #)", &[x, y]), draw);
    }

    /// A CSS transform replaces a `transform` attribute, so what is animated has its own group.
    pub fn class(&mut self, class: &str, draw: impl FnOnce(&mut Self)) {
        self.group("class", class, draw);
    }

    fn group(&mut self, attribute: &str, value: &str, draw: impl FnOnce(&mut Self)) {
        if value.is_empty() {
            return draw(self);
        }
        self.0 += &format!(r#"<g {attribute}="{value}">"#);
        draw(self);
        self.0 += "</g>";
    }

    fn path(&mut self, d: &str, paint: &str) {
        if !d.is_empty() {
            self.0 += &format!(r#"<path d="{d}" {paint}/>"#);
        }
    }
}

/// Puts a number, to two decimals, in place of each `#`.
pub fn plot(template: &str, numbers: &[f64]) -> String {
    debug_assert_eq!(template.matches('#').count(), numbers.len(), "{template}");
    let mut pieces = template.split('#');
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for (number, piece) in numbers.iter().zip(pieces) {
        out += &format!("{}{piece}", (number * 100.0).round() / 100.0);
    }
    out
}

/// A path's reflection in x = 0. Its commands must all take pairs: no `H`, `V` or `A`.
pub fn mirrored(d: &str) -> String {
    let mut out = String::with_capacity(d.len() + 16);
    let (mut is_x, mut in_number) = (false, false);
    for c in d.chars() {
        let numeric = c.is_ascii_digit() || c == '.' || c == '-';
        let starts = numeric && !in_number;
        in_number = numeric;
        is_x ^= starts;
        match (starts && is_x, c) {
            (true, '-') => {}
            (true, _) => out.extend(['-', c]),
            _ => out.push(c),
        }
    }
    out
}

/// A path and its reflection as one, which halves the elements in a face.
pub fn pair(d: &str) -> String {
    d.to_owned() + &mirrored(d)
}

pub fn oval(x: f64, y: f64, rx: f64, ry: f64) -> String {
    plot("M# #a# # 0 1 1 # 0a# # 0 1 1 # 0Z", &[x - rx, y, rx, ry, 2.0 * rx, rx, ry, -2.0 * rx])
}

pub fn disc(x: f64, y: f64, radius: f64) -> String {
    oval(x, y, radius, radius)
}

pub fn discs(all: &[(f64, f64, f64)]) -> String {
    all.iter().map(|&(x, y, r)| disc(x, y, r)).collect()
}

/// `value` kept within `low..=1`, and 0 if it is not a number.
pub fn bounded(value: f64, low: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value.clamp(low, 1.0) }
}
