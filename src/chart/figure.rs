//! Figures with bands, dots and cells, as SVG that is the same on the page and in a file.

use std::fmt::Write;

use crate::words::numbers;

/// Text and rules take the page's colour, and this in a file.
const INK: &str = super::INK;
/// About the width of a letter.
pub const LETTER: f64 = 6.6;

pub struct Figure {
    body: String,
    pub width: f64,
    pub height: f64,
}

/// A plotting area: its left, top, width and height, and the values at the ends of its axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub area: [f64; 4],
    pub across: [f64; 2],
    pub up: [f64; 2],
}

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// In lines of at most `letters`, unless one word has more.
pub(super) fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < letters) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A round gap that cuts a span into at most `parts`.
fn gap(span: f64, parts: f64) -> f64 {
    let scale = 10_f64.powf((span / parts).log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|step| step * scale).find(|gap| span <= parts * gap).unwrap_or(10.0 * scale)
}

/// Round ends for an axis that holds 0 and all these values.
pub fn range(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let [low, high] = values
        .into_iter()
        .filter(|value| value.is_finite())
        .fold([0.0_f64; 2], |[low, high], value| [low.min(value), high.max(value)]);
    let high = if high - low < 1e-9 { low + 1.0 } else { high };
    let gap = gap(high - low, 6.0);
    [(low / gap + 1e-9).floor() * gap, (high / gap - 1e-9).ceil() * gap]
}

fn ticks([low, high]: [f64; 2], parts: f64) -> impl Iterator<Item = f64> {
    let gap = gap(high - low, parts.max(2.0));
    ((low / gap - 1e-9).ceil() as i64..=(high / gap + 1e-9).floor() as i64).map(move |tick| tick as f64 * gap)
}

impl Panel {
    pub fn at(&self, x: f64, y: f64) -> [f64; 2] {
        let ([left, top, width, height], share) =
            (self.area, |value: f64, [low, high]: [f64; 2]| (value - low) / (high - low));
        [left + width * share(x, self.across), top + height * (1.0 - share(y, self.up))]
    }

    /// The values at a place, kept within the axes.
    pub fn value_at(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let ([left, top, width, height], value) =
            (self.area, |share: f64, [low, high]: [f64; 2]| low + share.clamp(0.0, 1.0) * (high - low));
        [value((x - left) / width, self.across), value(1.0 - (y - top) / height, self.up)]
    }

    fn path(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        let places = points.map(|(x, y)| self.at(x, y)).enumerate();
        places.map(|(index, [x, y])| format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' })).collect()
    }
}

impl Figure {
    pub fn new(width: f64, height: f64) -> Figure {
        Figure { body: String::new(), width, height }
    }

    fn add(&mut self, element: std::fmt::Arguments) {
        self.body.write_fmt(element).expect("writing to memory cannot fail");
    }

    pub fn text(&mut self, at: [f64; 2], align: Align, text: &str) {
        self.lettering(at, align, r#"fill="currentColor""#, text);
    }

    pub fn heading(&mut self, at: [f64; 2], align: Align, text: &str) {
        self.lettering(at, align, r#"fill="currentColor" font-weight="600""#, text);
    }

    fn lettering(&mut self, [x, y]: [f64; 2], align: Align, style: &str, text: &str) {
        let anchor = ["start", "middle", "end"][align as usize];
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" dy=".35em" text-anchor="{anchor}" {style}>{}</text>"#,
            escaped(text)
        ));
    }

    pub fn rule(&mut self, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2], width: f64, opacity: f64) {
        self.add(format_args!(r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="currentColor" stroke-width="{width}" opacity="{opacity}"/>"#));
    }

    /// Numbers under a panel, perhaps with a rule up from each.
    pub fn axis_across(&mut self, panel: &Panel, is_ruled: bool) {
        for value in ticks(panel.across, panel.area[2] / 70.0) {
            let [x, y] = panel.at(value, panel.up[0]);
            self.rule([x, y + 3.0], [x, if is_ruled { panel.area[1] } else { y }], 1.0, 0.15);
            self.text([x, y + 13.0], Align::Middle, &numbers::figure(value));
        }
    }

    pub fn axes(&mut self, panel: &Panel) {
        self.axis_across(panel, false);
        for value in ticks(panel.up, panel.area[3] / 34.0) {
            let [x, y] = panel.at(panel.across[0], value);
            self.rule([x, y], panel.at(panel.across[1], value), 1.0, if value == 0.0 { 0.4 } else { 0.12 });
            self.text([x - 6.0, y], Align::End, &numbers::figure(value));
        }
    }

    /// `dashes` is SVG's list of lengths, or `none`.
    pub fn line(
        &mut self,
        panel: &Panel,
        points: impl Iterator<Item = (f64, f64)>,
        colour: &str,
        width: f64,
        dashes: &str,
    ) {
        let (path, opacity) = (panel.path(points), if width < 1.0 { 0.55 } else { 1.0 });
        self.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round" opacity="{opacity}"/>"#
        ));
    }

    /// Each point is a place along the bottom, with the band's low and high edge there.
    pub fn band(&mut self, panel: &Panel, points: &[(f64, [f64; 2])], colour: &str) {
        let edges =
            points.iter().map(|&(x, [_, high])| (x, high)).chain(points.iter().rev().map(|&(x, [low, _])| (x, low)));
        if !points.is_empty() {
            self.add(format_args!(r#"<path d="{}Z" fill="{colour}" opacity=".22"/>"#, panel.path(edges)));
        }
    }

    pub fn dot(&mut self, [x, y]: [f64; 2], radius: f64, colour: &str, opacity: f64) {
        self.add(format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{colour}" opacity="{opacity}"/>"#));
    }

    pub fn block(&mut self, [x, y, width, height]: [f64; 4], colour: &str, opacity: f64) {
        self.add(format_args!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}" opacity="{opacity:.2}"/>"#));
    }

    /// What `draw` adds can be picked on the page, by its `data-pick`, and has a tooltip.
    pub fn pickable(&mut self, key: u64, title: &str, draw: impl FnOnce(&mut Figure)) {
        self.add(format_args!(r#"<g data-pick="{key}"><title>{}</title>"#, escaped(title)));
        draw(self);
        self.body.push_str("</g>");
    }

    /// Names in a row, each after a stroke of its colour and dashes. It wraps, and gives the height that it took.
    pub fn legend<'n>(
        &mut self,
        [left, top]: [f64; 2],
        entries: impl IntoIterator<Item = (&'n str, &'n str, &'n str)>,
    ) -> f64 {
        let [mut x, mut y] = [left, top + 8.0];
        for (name, colour, dashes) in entries {
            let room = 40.0 + LETTER * name.chars().count() as f64;
            if x > left && x + room > self.width {
                [x, y] = [left, y + 18.0];
            }
            self.add(format_args!(
                r#"<path d="M{x:.1} {y:.1}h20" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"/>"#
            ));
            self.text([x + 25.0, y], Align::Start, name);
            x += room;
        }
        y + 12.0 - top
    }

    /// With small print below.
    pub fn footed(mut self, text: &str) -> Figure {
        self.height += 4.0;
        for line in wrapped(text, (self.width / 5.6) as usize) {
            self.height += 14.0;
            self.lettering([4.0, self.height - 8.0], Align::Start, r#"fill="currentColor" font-size="10""#, &line);
        }
        self
    }

    pub fn svg(&self, title: &str) -> String {
        let Figure { body, width, height } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" role="img" aria-label="{}" font-family="Inter, Helvetica, Arial, sans-serif" font-size="12" color="{INK}">{body}</svg>"#,
            escaped(title)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_ends_and_holds_zero() {
        assert_eq!(
            [range([0.3, 47.0]), range([-0.75, 0.66]), range([0.0]), range([1.0])],
            [[0.0, 50.0], [-1.0, 1.0], [0.0, 1.0], [0.0, 1.0]]
        );
    }

    #[test]
    fn markup_stays_text() {
        let mut figure = Figure::new(10.0, 10.0);
        figure.pickable(1, "<script>", |figure| figure.text([0.0; 2], Align::Start, "</svg><b>"));
        assert!(["<script", "<b>", "\" onload"].iter().all(|markup| !figure.svg("\" onload=\"").contains(markup)));
    }
}
