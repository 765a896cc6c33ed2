//! An SVG document on its own white ground, so that it reads the same on light and dark pages.

use svg::node::element::{Circle, Group, Line, Path, Rectangle, Style, Text, Title};
use svg::{Document, Node};
use unicode_width::UnicodeWidthStr;

use super::geometry::{Vector, at};
use crate::text::printable;

pub const INK: &str = "#1b1f24";
pub const PAPER: &str = "#ffffff";
pub const FAINT: &str = "#8c959f";
pub const WASH: &str = "#dfe3e8";
pub const BLUE: &str = "#0b5cad";
pub const SKY: &str = "#b9d5f2";
pub const RED: &str = "#b3261e";

/// The width of an average character in running text, and of a wide one, in ems. The reader's
/// font is unknown, so both err on the wide side.
const PROSE_EM: f64 = 0.52;
const LABEL_EM: f64 = 0.7;
const LINE_HEIGHT: f64 = 1.4;

/// How a piece of text is set.
#[derive(Clone, Copy)]
pub struct Font {
    size: f64,
    anchor: &'static str,
    colour: &'static str,
    is_bold: bool,
}

pub const fn font(size: f64) -> Font {
    Font { size, anchor: "start", colour: INK, is_bold: false }
}

impl Font {
    pub const fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { anchor: "end", ..self }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn in_colour(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    /// No less than the width of a short label.
    pub fn width(self, label: &str) -> f64 {
        let very_wide = label.matches(['W', 'M', 'm', 'w']).count() as f64;
        (label.width() as f64 + 0.4 * very_wide) * self.size * LABEL_EM
    }

    pub fn line_height(self) -> f64 {
        self.size * LINE_HEIGHT
    }
}

/// How a line or an outline is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: &'static str,
    pub width: f64,
    pub is_dashed: bool,
}

pub const fn pen(colour: &'static str, width: f64) -> Pen {
    Pen { colour, width, is_dashed: false }
}

/// Coordinates are rounded, so that the same picture is the same bytes on every machine.
fn rounded(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

fn pair(place: Vector) -> String {
    format!("{} {}", rounded(place.x), rounded(place.y))
}

#[derive(Default)]
pub struct Canvas {
    content: Group,
}

impl Canvas {
    fn add(&mut self, mut node: impl Node, fill: &str, pen: Option<Pen>) {
        node.assign("fill", fill);
        if let Some(pen) = pen {
            node.assign("stroke", pen.colour);
            node.assign("stroke-width", rounded(pen.width).max(0.1));
            if pen.is_dashed {
                node.assign("stroke-dasharray", pair(at(2.5, 1.5) * pen.width));
            }
        }
        self.content.append(node);
    }

    pub fn line(&mut self, from: Vector, to: Vector, pen: Pen) {
        let line = Line::new().set("x1", rounded(from.x)).set("y1", rounded(from.y));
        self.add(line.set("x2", rounded(to.x)).set("y2", rounded(to.y)), "none", Some(pen));
    }

    pub fn curve(&mut self, [from, control, to]: [Vector; 3], pen: Pen) {
        let data = format!("M {} Q {} {}", pair(from), pair(control), pair(to));
        self.add(Path::new().set("d", data), "none", Some(pen));
    }

    pub fn triangle(&mut self, corners: [Vector; 3], fill: &str) {
        self.add(
            Path::new().set("d", format!("M {} Z", corners.map(pair).join(" L "))),
            fill,
            None,
        );
    }

    pub fn circle(&mut self, centre: Vector, radius: f64, fill: &str, pen: Option<Pen>) {
        let circle = Circle::new().set("cx", rounded(centre.x)).set("cy", rounded(centre.y));
        self.add(circle.set("r", rounded(radius)), fill, pen);
    }

    pub fn rectangle(&mut self, corner: Vector, size: Vector, fill: &str, pen: Option<Pen>) {
        let shape = Rectangle::new().set("x", rounded(corner.x)).set("y", rounded(corner.y));
        self.add(shape.set("width", rounded(size.x)).set("height", rounded(size.y)), fill, pen);
    }

    /// One line of text, centred vertically on `place`.
    pub fn text(&mut self, place: Vector, text: &str, font: Font) {
        let mut node = Text::new(printable(text)).set("font-size", rounded(font.size).max(0.1));
        node = node.set("x", rounded(place.x)).set("y", rounded(place.y + 0.35 * font.size));
        if font.anchor != "start" {
            node.assign("text-anchor", font.anchor);
        }
        if font.is_bold {
            node.assign("font-weight", "bold");
        }
        self.add(node, font.colour, None);
    }

    /// Text wrapped to `width`, below `top`. Returns where it ends.
    pub fn paragraph(&mut self, top: Vector, width: f64, text: &str, font: Font) -> f64 {
        let em = if font.is_bold { LABEL_EM * 0.9 } else { PROSE_EM };
        let columns = textwrap::Options::new((width / (font.size * em)) as usize);
        // A move must not be broken at its dash.
        let lines =
            textwrap::wrap(text, columns.word_splitter(textwrap::WordSplitter::NoHyphenation));
        for (index, line) in lines.iter().enumerate() {
            self.text(top + at(0.0, (index as f64 + 0.5) * font.line_height()), line, font);
        }
        top.y + lines.len() as f64 * font.line_height()
    }

    /// The document, `size` pixels large.
    pub fn finish(self, title: &str, size: Vector) -> String {
        let size = at(size.x.ceil(), size.y.ceil());
        self.finish_as(title, size, [size.x.to_string(), size.y.to_string()])
    }

    /// The document as a page, which a browser prints on one sheet at its true size.
    pub fn finish_page(mut self, title: &str, size: Vector, millimetres: Vector) -> String {
        let [width, height] = [millimetres.x, millimetres.y].map(|side| format!("{side}mm"));
        self.content.append(Style::new(format!("@page {{ size: {width} {height}; margin: 0 }}")));
        self.finish_as(title, size, [width, height])
    }

    fn finish_as(self, title: &str, size: Vector, [width, height]: [String; 2]) -> String {
        let ground = Rectangle::new().set("width", rounded(size.x)).set("height", rounded(size.y));
        let document = Document::new()
            .set("viewBox", format!("0 0 {}", pair(size)))
            .set("width", width)
            .set("height", height)
            .set("role", "img")
            .set("font-family", "Helvetica, Arial, sans-serif");
        let title = Title::new(printable(title));
        format!("{}\n", document.add(title).add(ground.set("fill", PAPER)).add(self.content))
    }
}
