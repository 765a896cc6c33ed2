//! The text diagram, in plain ASCII.

use super::{number, player, status};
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

/// The line above and below a board whose points are so many characters wide.
pub fn column_letters(width: usize) -> String {
    let letters = (0..SIZE).map(|column| format!(" {:width$}", Point::column_letter(column)));
    format!("   {}", letters.collect::<String>().trim_end())
}

/// The board with the last move in brackets or else every move's number, and a caption.
pub fn diagram(replay: &Replay, is_numbered: bool) -> String {
    let last = replay.moves.last().map(|&(point, _)| point).filter(|_| !is_numbered);
    let width = 1 + if is_numbered { replay.moves.len().to_string().len() } else { 0 };
    let cell = |point| {
        let mut cell = symbol(point, replay.position.board().stone(point)).to_string();
        cell.extend(number(replay, point).filter(|_| is_numbered).map(|it| it.to_string()));
        format!("{cell:width$}")
    };
    let mut lines = vec![column_letters(width)];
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
            line.extend(Point::new(column, row).map(cell));
        }
        // With numbers of two digits, 80 columns have no room for a second label.
        lines.push(if is_numbered {
            line.trim_end().into()
        } else {
            format!("{line} {}", row + 1)
        });
    }
    lines.extend([column_letters(width), String::new(), status(replay)]);
    let legend = |side| format!("{} {}", symbol(Point::CENTRE, Some(side)), player(replay, side));
    lines.extend(Side::BOTH.map(legend));
    lines.join("\n") + "\n"
}
