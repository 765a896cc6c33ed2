//! The text diagram, in plain ASCII.

use super::{player, status};
use crate::referee::Replay;
use crate::rules::{Point, SIZE, Side};

/// How a point with this `stone` is drawn.
pub fn symbol(point: Point, stone: Option<Side>) -> char {
    match stone {
        Some(Side::White) => 'O',
        Some(Side::Black) => 'X',
        None if point.is_marked() => '+',
        None => '.',
    }
}

/// The line above and below the board.
pub fn column_letters() -> String {
    let letters = (0..SIZE).flat_map(|column| [' ', Point::column_letter(column)]);
    "   ".chars().chain(letters).collect()
}

/// The board with the last move in brackets, and a caption.
pub fn diagram(replay: &Replay) -> String {
    let last = replay.moves.last().map(|&(point, _)| point);
    let mut lines = vec![column_letters()];
    for row in (0..SIZE).rev() {
        let is_last = |column| last.is_some() && Point::new(column, row) == last;
        let mut line = format!("{:>2} ", row + 1);
        for column in 0..=SIZE {
            line.push(if is_last(column) {
                '('
            } else if is_last(column - 1) {
                ')'
            } else {
                ' '
            });
            let point = Point::new(column, row);
            line.extend(point.map(|point| symbol(point, replay.position.board().stone(point))));
        }
        lines.push(format!("{line} {}", row + 1));
    }
    lines.extend([column_letters(), String::new(), status(replay)]);
    let legend = |side| format!("{} {}", symbol(Point::CENTRE, Some(side)), player(replay, side));
    lines.extend(Side::BOTH.map(legend));
    lines.join("\n") + "\n"
}
