//! The board in plain characters.

use unicode_width::UnicodeWidthStr;

use super::geometry::at;
use super::layout::Layout;
use crate::board::Board;

/// A character is about twice as tall as it is wide.
const ASPECT: f64 = 2.0;
const WIDEST: usize = 160;
/// Columns between the two nearest points, where the width allows it.
const COMFORTABLE_GAP: f64 = 8.0;
/// Widths that are tried beyond the least, for one whose cells lie nearest the true places.
const WIDTHS_TRIED: usize = 4;

/// The points' names where they lie, with dots along the lines.
pub fn diagram(board: &Board) -> String {
    let layout = Layout::of(board);
    let least = ((COMFORTABLE_GAP / layout.spacing()) as usize).clamp(8, 76);
    let fitting = (least.next_multiple_of(2)..WIDEST)
        .step_by(2)
        .filter(|&it| name_cells(board, &layout, it).1)
        .take(WIDTHS_TRIED);
    let distortion = |&scale: &usize| -> f64 {
        let error = |coordinate: f64| {
            (coordinate * scale as f64 - (coordinate * scale as f64).round()).abs()
        };
        let places = board.points().map(|point| layout.place(point));
        places.map(|place| error(place.x) + ASPECT * error(place.y / ASPECT)).sum()
    };
    let scale = fitting.min_by(|a, b| distortion(a).total_cmp(&distortion(b))).unwrap_or(WIDEST);
    let (names, _) = name_cells(board, &layout, scale);
    let mut rows: Vec<Vec<&str>> = Vec::new();
    let mut put = |(column, row): (usize, usize), text| {
        rows.resize(rows.len().max(row + 1), Vec::new());
        let cells = &mut rows[row];
        cells.resize(cells.len().max(column + 1), " ");
        cells[column] = text;
    };
    let centre = |point: crate::Point| {
        let (column, row) = names[point.index()];
        at((column + board.point_name(point).width() / 2) as f64, row as f64)
    };
    for &(a, b) in &layout.segments {
        // From the top down, so that mirror images get mirrored dots.
        let (mut from, mut to) = (centre(a), centre(b));
        if from.y > to.y {
            (from, to) = (to, from);
        }
        let span = to - from;
        let is_level = span.y == 0.0;
        let steps = if is_level { span.x.abs() } else { span.y };
        for step in 1..steps as usize {
            let offset = span * (step as f64 / steps);
            let (column, row) =
                ((from.x + offset.x.round()) as usize, (from.y + offset.y.round()) as usize);
            put((column, row), if is_level { "-" } else { "." });
        }
    }
    for (point, &(column, row)) in board.points().zip(&names) {
        let name = board.point_name(point);
        (column.saturating_sub(1)..=column + name.width()).for_each(|it| put((it, row), " "));
        (column + 1..column + name.width()).for_each(|it| put((it, row), ""));
        put((column, row), name);
    }
    rows.iter().map(|cells| format!("{}\n", cells.concat().trim_end())).collect()
}

/// The column and row where each name begins, and whether none had to be moved to make room.
fn name_cells(board: &Board, layout: &Layout, scale: usize) -> (Vec<(usize, usize)>, bool) {
    let width = |point| board.point_name(point).width().max(1);
    let margin = board.points().map(width).max().unwrap_or(0) / 2;
    let (mut cells, mut fits) = (Vec::<(usize, usize)>::new(), true);
    for point in board.points() {
        // Rounded twice, so that places which differ only by noise share a row or a column.
        let cell = |coordinate: f64| ((coordinate * scale as f64 * 64.0).round() / 64.0).round();
        let (place, middle) = (layout.place(point), layout.size().x / 2.0);
        // Counted from the middle, so that a symmetric board stays symmetric.
        let centre = (cell(middle) + cell(place.x - middle)) as usize;
        let (mut column, row) =
            (centre + margin - width(point) / 2, cell(place.y / ASPECT) as usize);
        while cells.iter().zip(board.points()).any(|(&(start, other_row), other)| {
            other_row == row && column <= start + width(other) && start <= column + width(point)
        }) {
            (column, fits) = (column + 1, false);
        }
        cells.push((column, row));
    }
    (cells, fits)
}
