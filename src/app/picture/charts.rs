//! Charts. Every value is also written out, so nothing rests on colour or the eye.

use super::canvas::{BLUE, Canvas, FAINT, Font, INK, PAPER, WASH, font, pen};
use super::geometry::at;

const MARGIN: f64 = 20.0;
const ROW_HEIGHT: f64 = 26.0;
const TEXT: Font = font(13.0);
const LEAST_WIDTH: f64 = 520.0;
const LEAST_AXIS: f64 = 360.0;

/// One figure of a chart.
pub struct Value {
    /// From 0 to 1 along the scale.
    pub level: f64,
    pub label: String,
}

/// The words round a chart.
pub struct Frame {
    pub title: String,
    pub row_axis: &'static str,
    pub rows: Vec<String>,
    pub value_axis: &'static str,
    /// Below the chart.
    pub note: String,
}

fn widest<'a>(labels: impl IntoIterator<Item = &'a String>) -> f64 {
    labels.into_iter().map(|it| TEXT.width(it)).fold(0.0, f64::max)
}

impl Frame {
    /// A bar for each row. The `ticks` stand at equal steps from one end of the axis to the other.
    pub fn bars(&self, bars: &[Value], ticks: &[String]) -> String {
        let (left, steps) = (self.left(), (ticks.len() - 1) as f64);
        let axis = LEAST_AXIS.max(0.85 * widest(ticks) * steps);
        let ends = bars.iter().map(|bar| bar.level * axis + 6.0 + TEXT.width(&bar.label));
        let width = left + ends.fold(axis + widest(ticks) / 2.0, f64::max) + MARGIN;
        self.draw(width, 0.0, |canvas, top| {
            for (row, bar) in bars.iter().enumerate() {
                let (middle, length) = (top + (row as f64 + 0.5) * ROW_HEIGHT, bar.level * axis);
                canvas.rectangle(at(left, middle - 9.0), at(length, 18.0), BLUE, None);
                canvas.text(at(left + length + 6.0, middle), &bar.label, TEXT);
            }
            let bottom = top + bars.len() as f64 * ROW_HEIGHT + 2.0;
            canvas.line(at(left, bottom), at(left + axis, bottom), pen(FAINT, 1.0));
            for (index, label) in ticks.iter().enumerate() {
                let foot = at(left + axis * index as f64 / steps, bottom);
                canvas.line(foot, foot + at(0.0, 5.0), pen(FAINT, 1.0));
                canvas.text(foot + at(0.0, 16.0), label, font(12.0).centred());
            }
            canvas.text(
                at(left + axis / 2.0, bottom + 38.0),
                self.value_axis,
                TEXT.bold().centred(),
            );
            bottom + 48.0
        })
    }

    /// A table of `cells`, row after row, each the darker the higher it is.
    pub fn shaded_table(&self, columns: &[String], cells: &[Option<Value>]) -> String {
        let labels = cells.iter().flatten().map(|cell| &cell.label).chain(columns);
        let (left, cell) = (self.left(), at((0.85 * widest(labels)).max(30.0) + 12.0, ROW_HEIGHT));
        let across = cell.x * columns.len() as f64;
        self.draw(left + across + MARGIN, 20.0, |canvas, top| {
            canvas.text(at(left + 4.0, top - 34.0), self.value_axis, TEXT.bold());
            for (column, name) in columns.iter().enumerate() {
                let middle = left + (column as f64 + 0.5) * cell.x;
                canvas.text(at(middle, top - 12.0), name, TEXT.centred());
            }
            for (index, value) in cells.iter().enumerate() {
                let (column, row) = (index % columns.len(), index / columns.len());
                let corner = at(left + column as f64 * cell.x, top + row as f64 * cell.y);
                let fill = value.as_ref().map_or(PAPER.into(), |it| shade(it.level));
                canvas.rectangle(corner, cell, &fill, Some(pen(WASH, 1.0)));
                if let Some(Value { level, label }) = value {
                    let ink = if *level > 0.7 { PAPER } else { INK };
                    canvas.text(corner + cell * 0.5, label, TEXT.centred().in_colour(ink));
                }
            }
            top + self.rows.len() as f64 * cell.y
        })
    }

    fn left(&self) -> f64 {
        MARGIN + (0.75 * widest(&self.rows)).max(0.85 * TEXT.width(self.row_axis)) + 14.0
    }

    /// Draws the words round a `plot`, which is told its top and gives its bottom.
    fn draw(&self, width: f64, headroom: f64, plot: impl Fn(&mut Canvas, f64) -> f64) -> String {
        let (mut canvas, width, left) = (Canvas::default(), width.max(LEAST_WIDTH), self.left());
        let (text_width, heading) = (width - 2.0 * MARGIN, font(17.0).bold());
        let top = canvas.paragraph(at(MARGIN, 14.0), text_width, &self.title, heading);
        let top = top + 32.0 + headroom;
        canvas.text(at(left - 10.0, top - 12.0), self.row_axis, TEXT.bold().flush_right());
        for (row, name) in self.rows.iter().enumerate() {
            let place = at(left - 10.0, top + (row as f64 + 0.5) * ROW_HEIGHT);
            canvas.text(place, name, TEXT.flush_right());
        }
        let mut bottom = plot(&mut canvas, top);
        if !self.note.is_empty() {
            bottom = canvas.paragraph(at(MARGIN, bottom + 12.0), text_width, &self.note, TEXT);
        }
        canvas.finish(&self.title, at(width, bottom + 14.0))
    }
}

/// From pale to the blue of the bars.
fn shade(level: f64) -> String {
    let mix = |pale: f64, deep: f64| (pale + (deep - pale) * level).round() as u8;
    format!("#{:02x}{:02x}{:02x}", mix(236.0, 11.0), mix(244.0, 92.0), mix(252.0, 173.0))
}
