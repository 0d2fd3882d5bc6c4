//! The SVG that plotters draws on, measured in CSS pixels.
//!
//! Plotters writes every shape, and escapes every text. It has no groups, so those that carry dashes, tooltips and
//! picking are put round what it writes.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::TEXT;
use super::plot::Pick;

/// Plotters draws on whole units, so a pixel has several.
pub(super) const SCALE: f64 = 4.0;
const FONT: &str = "Inter, Helvetica, Arial, sans-serif";

/// A size, a style and an opacity.
pub(super) type Lettering = (f64, FontStyle, f64);
pub(super) const PLAIN: Lettering = (12.0, FontStyle::Normal, 1.0);
pub(super) const BOLD: Lettering = (12.0, FontStyle::Bold, 1.0);
pub(super) const SMALL: Lettering = (11.5, FontStyle::Normal, 1.0);
pub(super) const QUIET: Lettering = (11.0, FontStyle::Normal, 0.72);

#[derive(Default)]
pub(super) struct Sheet(String);

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// About how wide a text is.
pub(super) fn length(text: &str) -> f64 {
    6.6 * text.chars().count() as f64
}

pub(super) fn units(at: [f64; 2]) -> (i32, i32) {
    at.map(|pixels| (pixels * SCALE).round() as i32).into()
}

pub(super) fn paint(colour: &str, opacity: f64) -> ShapeStyle {
    let [_, red, green, blue] = u32::from_str_radix(&colour[1..], 16).unwrap_or(0).to_be_bytes();
    RGBAColor(red, green, blue, opacity).filled()
}

pub(super) fn pen(colour: &str, opacity: f64, width: f64) -> ShapeStyle {
    paint(colour, opacity).color.stroke_width((width * SCALE) as u32)
}

impl Sheet {
    fn add<E: std::fmt::Debug>(&mut self, draw: impl FnOnce(&DrawingArea<SVGBackend, Shift>) -> Result<(), E>) {
        let mut svg = String::new();
        draw(&SVGBackend::with_string(&mut svg, (1 << 24, 1 << 24)).into_drawing_area())
            .expect("writing to memory cannot fail");
        let (_, within) = svg.split_once('>').expect("plotters opens its SVG");
        self.0 += within.trim().trim_end_matches("</svg>");
    }

    pub fn line(&mut self, places: impl IntoIterator<Item = [f64; 2]>, pen: ShapeStyle) {
        self.add(|root| root.draw(&PathElement::new(places.into_iter().map(units).collect::<Vec<_>>(), pen)));
    }

    pub fn polygon(&mut self, places: impl Iterator<Item = [f64; 2]>, paint: ShapeStyle) {
        self.add(|root| root.draw(&Polygon::new(places.map(units).collect::<Vec<_>>(), paint)));
    }

    pub fn block(&mut self, corners: [[f64; 2]; 2], paint: ShapeStyle) {
        self.add(|root| root.draw(&Rectangle::new(corners.map(units), paint)));
    }

    pub fn dot(&mut self, at: [f64; 2], radius: f64, style: ShapeStyle) {
        self.add(|root| root.draw(&Circle::new(units(at), (radius * SCALE) as i32, style)));
    }

    pub fn text(&mut self, at: [f64; 2], align: HPos, (size, style, opacity): Lettering, text: &str) {
        // Plotters divides the size of a font by 1.24.
        let font = FontDesc::new(FONT.into(), 1.24 * size * SCALE, style).color(&paint(TEXT, opacity).color);
        if !text.is_empty() {
            self.add(|root| root.draw_text(text, &font.pos(Pos::new(align, VPos::Center)), units(at)));
        }
    }

    pub fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Sheet)) {
        self.0.extend(["<g ", attributes, ">"]);
        draw(self);
        self.0 += "</g>";
    }

    /// Plotters' own dashes are an element each, which is too many for a long run.
    pub fn dashed(&mut self, [dash, gap]: [f64; 2], draw: impl FnOnce(&mut Sheet)) {
        self.group(&format!(r#"stroke-dasharray="{} {}""#, dash * SCALE, gap * SCALE), draw);
    }

    pub fn pickable(&mut self, (key, tooltip): &Pick, draw: impl FnOnce(&mut Sheet)) {
        self.group(&format!(r#"data-pick="{key}""#), |sheet| {
            sheet.0.extend(["<title>", &escaped(tooltip), "</title>"]);
            draw(sheet);
        });
    }

    pub fn svg(&self, [width, height]: [f64; 2], label: &str) -> String {
        // A text cannot match, as its quotes are escaped.
        let body = self.0.replace(&format!("\"{}\"", TEXT.to_uppercase()), "\"currentColor\"");
        let ((across, down), label) = (units([width, height]), escaped(label));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" width="{width:.0}" height="{height:.0}" role="img" aria-label="{label}" color="{TEXT}" stroke-linejoin="round">{body}</svg>"#
        )
    }
}
