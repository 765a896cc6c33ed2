//! Bar charts. Every bar has its value written beside it, so nothing rests on colour or the eye.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::canvas::{BLUE, Canvas, FAINT, WASH, font, pen};
use super::geometry::at;
use crate::analysis::{GridRow, Strategy, StrategyRow};
use crate::board::Board;
use crate::notation::words::{about, counters, odds};

const MARGIN: f64 = 20.0;
const ROW_HEIGHT: f64 = 24.0;
const TEXT_SIZE: f64 = 13.0;
const MOST_TICKS: u32 = 6;

struct Bar {
    /// From 0 to 1 along the axis.
    length: f64,
    label: String,
}

struct Panel {
    heading: Option<String>,
    bars: Vec<Bar>,
}

/// Rows of horizontal bars, in one or more panels that share the rows and the scale.
struct Chart {
    title: String,
    row_axis: &'static str,
    rows: Vec<String>,
    value_axis: &'static str,
    /// Labels at equal steps from one end of the axis to the other.
    ticks: Vec<String>,
    panels: Vec<Panel>,
}

fn float(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::MAX)
}

/// Solutions for each number of counters, on a logarithmic scale.
pub fn size_chart(name: &str, grid: &[GridRow]) -> String {
    let digits = grid.iter().map(|row| row.all.to_string().len()).max().unwrap_or(1) as u32;
    let step = digits.div_ceil(MOST_TICKS);
    let steps = digits.div_ceil(step);
    let bar = |count| Bar {
        length: float(count).max(1.0).log10() / f64::from(steps * step),
        label: about(count),
    };
    let tick = |power| {
        if digits > 6 { format!("1e{power}") } else { about(&BigUint::from(10_u8).pow(power)) }
    };
    Chart {
        title: format!("{name}: solutions by size"),
        row_axis: "Counters",
        rows: grid.iter().map(|row| row.counters.to_string()).collect(),
        value_axis: "Solutions (logarithmic scale)",
        ticks: (0..=steps).map(|index| tick(index * step)).collect(),
        panels: vec![Panel { heading: None, bars: grid.iter().map(|row| bar(&row.all)).collect() }],
    }
    .draw()
}

/// Solutions with `size` counters for each named start.
pub fn start_chart(name: &str, board: &Board, grid: &[GridRow], size: usize) -> String {
    let counts = grid.iter().find(|row| row.counters == size).map_or(&[][..], |row| &row.by_start);
    let largest = counts.iter().max().cloned().unwrap_or_default();
    let round_steps =
        (0..).flat_map(|power| [1_u8, 2, 5].map(|digit| BigUint::from(10_u8).pow(power) * digit));
    let step = round_steps.into_iter().find(|step| step * 4_u8 >= largest).unwrap_or_default();
    let steps = (float(&largest) / float(&step)).ceil().max(1.0);
    let bar = |count| Bar { length: float(count) / (steps * float(&step)), label: about(count) };
    Chart {
        title: format!("{name}: {} by named start", counters(size)),
        row_axis: "First landing",
        rows: board.points().map(|point| board.point_name(point).to_owned()).collect(),
        value_axis: "Solutions",
        ticks: (0..=steps as u32).map(|index| about(&(&step * index))).collect(),
        panels: vec![Panel { heading: None, bars: counts.iter().map(bar).collect() }],
    }
    .draw()
}

/// The chance of each strategy, with one panel for each size.
pub fn strategy_chart(name: &str, strategies: &[StrategyRow]) -> String {
    let panel = |size: usize| {
        let rows = strategies.iter().filter(|row| row.counters == size);
        let bars =
            rows.map(|row| Bar { length: row.chance.approximately(), label: odds(&row.chance) });
        Panel { heading: Some(counters(size)), bars: bars.collect() }
    };
    Chart {
        title: format!("{name}: how often each strategy wins"),
        row_axis: "Strategy",
        rows: Strategy::ALL.map(|strategy| strategy.name().to_owned()).into(),
        value_axis: "Chance of winning",
        ticks: ["0%", "50%", "100%"].map(String::from).into(),
        panels: strategies
            .iter()
            .filter(|row| row.strategy == Strategy::Random)
            .map(|row| row.counters)
            .map(panel)
            .collect(),
    }
    .draw()
}

impl Chart {
    fn draw(&self) -> String {
        let text = font(TEXT_SIZE);
        let widest = |labels: &mut dyn Iterator<Item = &str>| {
            labels.map(|it| text.width(it)).fold(0.0, f64::max)
        };
        let left = MARGIN
            + 0.9
                * widest(&mut self.rows.iter().map(String::as_str).chain([self.row_axis]))
                    .max(20.0)
            + 16.0;
        let tick_width = widest(&mut self.ticks.iter().map(String::as_str));
        let axis = (380.0 / self.panels.len().max(1) as f64)
            .max(0.9 * tick_width * (self.ticks.len() - 1) as f64)
            .max(130.0);
        let bars = self.panels.iter().flat_map(|panel| &panel.bars);
        let pitch = bars
            .map(|bar| bar.length * axis + 6.0 + text.width(&bar.label))
            .fold(axis + tick_width / 2.0, f64::max)
            + 16.0;
        let width = left + pitch * self.panels.len().max(1) as f64;
        let mut canvas = Canvas::default();
        let top = canvas.paragraph(
            at(MARGIN, 14.0),
            width - 2.0 * MARGIN,
            &self.title,
            font(17.0).bold(),
        ) + 34.0;
        let middle_of = |row: usize| top + (row as f64 + 0.5) * ROW_HEIGHT;
        let bottom = top + self.rows.len() as f64 * ROW_HEIGHT;
        canvas.text(at(left - 10.0, top - 12.0), self.row_axis, text.bold().flush_right());
        for (row, name) in self.rows.iter().enumerate() {
            canvas.text(at(left - 10.0, middle_of(row)), name, text.flush_right());
        }
        for (index, panel) in self.panels.iter().enumerate() {
            let zero = left + index as f64 * pitch;
            panel.heading.iter().for_each(|it| {
                canvas.text(at(zero + axis / 2.0, top - 12.0), it, text.bold().centred())
            });
            for (row, bar) in panel.bars.iter().enumerate() {
                let corner = at(zero, middle_of(row) - 8.0);
                canvas.rectangle(corner, at(bar.length * axis, 16.0), BLUE, None);
                canvas.text(at(zero + bar.length * axis + 6.0, middle_of(row)), &bar.label, text);
            }
            canvas.line(at(zero, top), at(zero, bottom), pen(WASH, 1.0));
            canvas.line(at(zero, bottom), at(zero + axis, bottom), pen(FAINT, 1.0));
            for (index, label) in self.ticks.iter().enumerate() {
                let foot = at(zero + axis * index as f64 / (self.ticks.len() - 1) as f64, bottom);
                canvas.line(foot, foot + at(0.0, 5.0), pen(FAINT, 1.0));
                canvas.text(foot + at(0.0, 16.0), label, font(12.0).centred());
            }
            canvas.text(
                at(zero + axis / 2.0, bottom + 38.0),
                self.value_axis,
                text.bold().centred(),
            );
        }
        canvas.finish(&self.title, at(width, bottom + 60.0))
    }
}
