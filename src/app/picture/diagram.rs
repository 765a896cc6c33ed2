//! The board in plain characters, with the marks that the terminal game also uses.

use ratatui::layout::Size;

use super::plan::Plans;
use crate::board::{Board, Point, PointSet};
use crate::rules::{Move, Puzzle};

/// The diagram takes more only if the board cannot be read in this.
const ROOM: Size = Size::new(80, 22);

/// The characters on each side of a point's name.
pub const EMPTY_MARK: [char; 2] = [' ', ' '];
pub const COUNTER_MARK: [char; 2] = ['(', ')'];
pub const START_MARK: [char; 2] = ['>', '<'];
pub const LANDING_MARK: [char; 2] = ['[', ']'];
pub const LEAVE_MARK: [char; 2] = ['~', '~'];

/// Some points that are marked alike.
struct Marked {
    sides: [char; 2],
    meaning: &'static str,
    points: PointSet,
}

/// The puzzle's position, with the `next` move marked, and below it a key to any marks.
pub fn position_diagram(puzzle: &Puzzle, next: Option<Move>) -> String {
    let board = puzzle.board();
    let covered = board.all() - puzzle.position().empty;
    let start = next.iter().map(|next| next.from).collect();
    let landing = next.iter().map(|next| next.to).collect();
    let mut marks = vec![
        Marked { sides: COUNTER_MARK, meaning: "counter", points: covered },
        Marked { sides: START_MARK, meaning: "start here", points: start },
        Marked { sides: LANDING_MARK, meaning: "land here", points: landing },
        Marked { sides: LEAVE_MARK, meaning: "must stay empty", points: puzzle.leave() - start },
    ];
    marks.retain(|marked| !marked.points.is_empty());

    let diagram = diagram(board, |point| {
        let marked = marks.iter().find(|marked| marked.points.contains(point));
        marked.map_or(EMPTY_MARK, |marked| marked.sides)
    });
    if marks.is_empty() {
        return diagram;
    }
    let explain =
        |Marked { sides: [left, right], meaning, .. }| format!("{left} {right} {meaning}");
    let key: Vec<String> = marks.into_iter().map(explain).collect();
    format!("{diagram}\n{}\n", key.join("    "))
}

/// The points' names where they lie, each between its two marks, with strokes along the lines.
fn diagram(board: &Board, sides_of: impl Fn(Point) -> [char; 2]) -> String {
    let plans = Plans::of(board);
    let plan = plans.best_within(ROOM).or_else(|| plans.best_within(plans.nearest_to(ROOM)));
    let plan = plan.expect("the nearest size is that of a plan");
    let mut rows = vec![vec![String::from(" "); plan.size.width.into()]; plan.size.height.into()];
    for (cell, stroke) in plans.strokes(plan) {
        rows[usize::from(cell.y)][usize::from(cell.x)] = stroke.into();
    }
    for (point, label) in board.points().zip(&plan.labels) {
        let cells = &mut rows[usize::from(label.y)][label.left().into()..label.right().into()];
        let [left, right] = sides_of(point);
        cells.fill(String::new());
        cells[0] = format!("{left}{}{right}", board.point_name(point));
    }
    let text: String =
        rows.iter().map(|cells| format!("{}\n", cells.concat().trim_end())).collect();
    text.replace('─', "-").replace('│', "|")
}
