//! What worksheets and slips share: the frame of an HTML file to print, and a challenge's card.

use std::io::{self, Write};

use svg::node::Text;
use unicode_width::UnicodeWidthStr;

use crate::app::picture::Layout;
use crate::app::picture::rules::{Naming, conditions};
use crate::board::Board;
use crate::explain::words::counters;
use crate::rules::Puzzle;
use crate::text::printable;

/// Points nearer than this share of the board's width need a page to themselves.
const CROWDED: f64 = 0.12;
/// Millimetres between the nearest points on a board of the answer key.
const KEY_SPACING: f64 = 7.5;
/// Columns of a name that leave room to write a move in a small box.
const SHORT_NAME: usize = 3;

pub const END_OF_FILE: &str = "</body>\n</html>\n";

/// How one board is set on paper.
pub struct Paper {
    pub title: Text,
    pub layout: Layout,
    is_crowded: bool,
    has_long_names: bool,
}

impl Paper {
    pub fn new(board: &Board) -> Self {
        let layout = Layout::of(board);
        Self {
            title: escaped(&format!("Pentalpha: {}", board.name())),
            is_crowded: layout.spacing() < CROWDED,
            has_long_names: board
                .points()
                .any(|point| board.point_name(point).width() > SHORT_NAME),
            layout,
        }
    }

    pub fn cards_per_page(&self) -> usize {
        if self.is_crowded {
            1
        } else if self.has_long_names {
            2
        } else {
            4
        }
    }

    /// Writes all that comes before the first page. The `style` is added to the shared one.
    pub fn write_head(&self, style: &str, out: &mut impl Write) -> io::Result<()> {
        let shared = include_str!("paper.css");
        writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<title>{}</title>\n<style>\n{shared}{style}</style>", self.title)?;
        let size = if self.is_crowded { "large" } else { "small" };
        let names = if self.has_long_names { "long-names" } else { "short-names" };
        let narrowest_step = if self.has_long_names { 50.0 } else { 30.0 };
        let step = (KEY_SPACING / self.layout.spacing()).clamp(narrowest_step, 80.0);
        writeln!(out, "<body class=\"{size} {names}\" style=\"--step: {step:.0}mm\">")
    }
}

/// Users' text, made safe for the content of an element.
pub fn escaped(text: &str) -> Text {
    Text::new(printable(text))
}

/// One puzzle in a frame: its task, a picture, and whatever is `below` that.
pub struct Card<'a> {
    /// The challenge's name, if the puzzle is one.
    pub name: Option<&'a str>,
    /// It stands in brackets after the task, unless it is empty.
    pub remark: &'a str,
    pub puzzle: &'a Puzzle,
    /// How the puzzle's conditions refer to points.
    pub naming: Naming,
    /// SVG.
    pub picture: String,
    /// HTML.
    pub below: String,
}

impl Card<'_> {
    pub fn html(&self) -> String {
        let puzzle = self.puzzle;
        // The placed points come first among the conditions, and the picture tells them better.
        let conditions = conditions(puzzle, self.naming, true);
        let conditions = conditions[usize::from(!puzzle.options().placed.is_empty())..].join(" ");
        let name = self.name.map_or(String::new(), |name| format!("{name}. "));
        let remark =
            if self.remark.is_empty() { String::new() } else { format!("({})", self.remark) };
        format!(
            "<div class=\"challenge\"><h2>{}Place {} <span>{}</span></h2><p>{}</p>\n{}{}</div>\n",
            escaped(&name),
            counters(puzzle.counters()),
            escaped(&remark),
            escaped(&conditions),
            self.picture,
            self.below,
        )
    }
}
