//! The charts of a report. Each is left out where a sentence would say as much.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::tips::{advice, telling_sizes};
use crate::app::picture::charts::{Frame, Value};
use crate::board::{Point, PointSet};
use crate::explain::words::{about, counters, first_or_next, grouped, odds};
use crate::rules::{Distinct, Puzzle};
use crate::stats::{EndRow, GridRow, StrategyRow};

const MOST_STEPS: u32 = 6;
/// Below this share of the longest, a bar could not be seen on a plain scale.
const LEAST_SHARE: f64 = 0.02;

fn float(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::MAX)
}

/// Powers of ten at equal steps, from 0 to beyond the `logarithm`.
fn powers(logarithm: f64) -> Vec<u32> {
    let most = (logarithm + 0.2).ceil() as u32;
    let step = most.div_ceil(MOST_STEPS);
    (0..=most.div_ceil(step)).map(|index| index * step).collect()
}

/// A power of ten on an axis that ends at the `highest` power. All the labels of one axis are
/// written alike: in full, as `1,000`, unless the highest would be too long, and then as `1e3`.
fn power_of_ten(power: u32, highest: u32) -> String {
    if highest > 9 { format!("1e{power}") } else { grouped(&BigUint::from(10_u8).pow(power)) }
}

/// Solutions for each number of counters that has any.
pub fn size_chart(name: &str, unit: &str, grid: &[GridRow]) -> Option<String> {
    let rows: Vec<_> = grid.iter().filter(|row| !row.all.is_zero()).collect();
    let largest = rows.iter().map(|row| &row.all).max()?;
    if rows.len() < 3 || rows.iter().all(|row| row.all == *largest) {
        return None;
    }
    let powers = powers(float(largest).log10());
    let highest = *powers.last()?;
    let span = f64::from(highest);
    let bars = rows.iter().map(|row| Value {
        level: (float(&row.all).log10() / span).max(0.01),
        label: about(&row.all),
    });
    let frame = Frame {
        title: format!("{name}: {unit} by number of counters"),
        row_axis: "Counters",
        rows: rows.iter().map(|row| row.counters.to_string()).collect(),
        value_axis: "Number (logarithmic scale)",
        note: String::new(),
    };
    let ticks: Vec<_> = powers.into_iter().map(|power| power_of_ten(power, highest)).collect();
    Some(frame.bars(&bars.collect::<Vec<_>>(), &ticks))
}

/// The figure of a row that the puzzle's options ask for.
pub fn counted<'a>(puzzle: &Puzzle, row: &'a EndRow) -> &'a BigUint {
    if puzzle.options().distinct == Distinct::Moves { &row.solutions } else { &row.landing_orders }
}

/// Solutions for each named start and point left empty.
pub fn end_chart(name: &str, unit: &str, puzzle: &Puzzle, ends: &[EndRow]) -> Option<String> {
    let board = puzzle.board();
    let rows: Vec<_> = ends.iter().filter(|row| !counted(puzzle, row).is_zero()).collect();
    let largest = rows.iter().map(|row| counted(puzzle, row)).max()?;
    if rows.iter().all(|row| counted(puzzle, row) == largest) {
        return None;
    }
    // Along a ring or chain of jumps the pattern shows, which the order of names would hide.
    let empty = puzzle.opening().empty;
    let chain = empty.iter().find_map(|first| puzzle.jumps().chain_from(first, empty));
    let mut note = format!("With {}. A blank cell has none.", counters(puzzle.counters()));
    note.extend(chain.as_ref().map(|_| " The points are in the order in which jumps link them."));
    if empty.len() > puzzle.length() + 1 {
        note += " Several points stay empty, and a solution counts for each.";
    }
    let order = chain.unwrap_or_else(|| empty.iter().collect());
    let among = |side: fn(&&EndRow) -> Point| -> Vec<Point> {
        let used: PointSet = rows.iter().map(side).collect();
        order.iter().copied().filter(|&point| used.contains(point)).collect()
    };
    let (starts, lefts) = (among(|row| row.start), among(|row| row.left_empty));
    let cell = |start, left| {
        let row = rows.iter().find(|row| (row.start, row.left_empty) == (start, left))?;
        let count = counted(puzzle, row);
        Some(Value { level: float(count) / float(largest), label: about(count) })
    };
    let cells = starts.iter().flat_map(|&start| lefts.iter().map(move |&left| cell(start, left)));
    let names = |points: &[Point]| points.iter().map(|&it| board.point_name(it).into()).collect();
    let frame = Frame {
        title: format!("{name}: {unit} by start and end"),
        row_axis: if first_or_next(puzzle) == "first" { "First landing" } else { "Next landing" },
        rows: names(&starts),
        value_axis: "Point left empty",
        note,
    };
    let columns: Vec<String> = names(&lefts);
    Some(frame.shaded_table(&columns, &cells.collect::<Vec<_>>()))
}

/// The chance of each strategy, best first, at the largest size where they differ.
pub fn strategy_chart(name: &str, strategies: &[StrategyRow]) -> Option<String> {
    let size = *telling_sizes(strategies).last()?;
    let rows = strategies.iter().filter(|row| row.counters == size);
    let (hopeless, mut rows): (Vec<_>, Vec<_>) = rows.partition(|row| row.chance.0.is_zero());
    rows.sort_by(|a, b| b.chance.cmp(&a.chance));
    let (best, worst) = (&rows.first()?.chance, &rows.last()?.chance);
    if best == worst {
        return None;
    }
    let powers = powers(-worst.approximately().log10());
    let highest = *powers.last()?;
    let span = (worst.approximately() < LEAST_SHARE).then_some(f64::from(highest));
    let bars = rows.iter().map(|row| {
        let chance = row.chance.approximately();
        let level = span.map_or(chance, |span| 1.0 + chance.log10() / span);
        Value { level, label: odds(&row.chance) }
    });
    let one_in = |&power| match power {
        0 => "always".into(),
        _ => format!("1 in {}", power_of_ten(power, highest)),
    };
    let (value_axis, ticks) = match span {
        Some(_) => {
            ("Chance of winning (logarithmic scale)", powers.iter().rev().map(one_in).collect())
        }
        None => {
            ("Chance of winning", ["0%", "25%", "50%", "75%", "100%"].map(String::from).to_vec())
        }
    };
    let never = hopeless.iter().map(|row| advice(row.strategy).to_lowercase());
    let never = never.collect::<Vec<_>>().join("; ");
    let frame = Frame {
        title: format!("{name}: how often each piece of advice places {}", counters(size)),
        row_axis: "Advice",
        rows: rows.iter().map(|row| advice(row.strategy).to_owned()).collect(),
        value_axis,
        note: if never.is_empty() { never } else { format!("Advice that never wins: {never}.") },
    };
    Some(frame.bars(&bars.collect::<Vec<_>>(), &ticks))
}
