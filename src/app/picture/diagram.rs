//! The board in plain characters.

use ratatui::layout::Size;

use super::Plans;
use crate::board::Board;

/// The diagram takes more only if the board cannot be read in this.
const ROOM: Size = Size::new(80, 22);

/// The points' names where they lie, with strokes along the lines.
pub fn diagram(board: &Board) -> String {
    let plans = Plans::of(board);
    let plan = plans.best_within(ROOM).or_else(|| plans.best_within(plans.nearest_to(ROOM)));
    let plan = plan.expect("the nearest size is that of a plan");
    let mut rows = vec![vec![String::from(" "); plan.size.width.into()]; plan.size.height.into()];
    for (cell, stroke) in plans.strokes(plan) {
        rows[usize::from(cell.y)][usize::from(cell.x)] = stroke.into();
    }
    for (point, label) in board.points().zip(&plan.labels) {
        let cells = &mut rows[usize::from(label.y)][label.left().into()..label.right().into()];
        cells.fill(String::new());
        cells[0] = format!(" {} ", board.point_name(point));
    }
    let text: String =
        rows.iter().map(|cells| format!("{}\n", cells.concat().trim_end())).collect();
    text.replace('─', "-").replace('│', "|")
}
