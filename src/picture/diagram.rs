//! The board in plain characters.

use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use crate::board::Board;

/// A character is about twice as tall as it is wide.
const ASPECT: f64 = 2.0;
const WIDEST: usize = 160;
/// Columns between the two nearest points, where the width allows it.
const COMFORTABLE_GAP: f64 = 8.0;

/// The points' names where they lie, with dots along the lines.
pub fn diagram(board: &Board) -> String {
    let layout = Layout::of(board);
    let least = ((COMFORTABLE_GAP / layout.spacing()) as usize).clamp(8, 76);
    let scale = (least..WIDEST).find(|&it| name_cells(board, &layout, it).1).unwrap_or(WIDEST);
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
        ((column + board.point_name(point).width() / 2) as f64, row as f64)
    };
    for &(a, b) in &layout.segments {
        let ((x0, y0), (x1, y1)) = (centre(a), centre(b));
        let dots = ((x1 - x0).abs() / ASPECT).max((y1 - y0).abs()).round().max(1.0);
        for share in (1..dots as usize).map(|dot| dot as f64 / dots) {
            put(
                (
                    (x0 + (x1 - x0) * share).round() as usize,
                    (y0 + (y1 - y0) * share).round() as usize,
                ),
                ".",
            );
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
        let cell =
            |coordinate: f64| ((coordinate * scale as f64 * 8.0).round() / 8.0).round() as usize;
        let place = layout.place(point);
        let (mut column, row) = (cell(place.x) + margin - width(point) / 2, cell(place.y / ASPECT));
        while cells.iter().zip(board.points()).any(|(&(start, other_row), other)| {
            other_row == row && column <= start + width(other) && start <= column + width(point)
        }) {
            (column, fits) = (column + 1, false);
        }
        cells.push((column, row));
    }
    (cells, fits)
}
