//! A position as a text diagram or as SVG.

mod excerpt;
mod svg;
mod text;

pub use excerpt::Excerpt;
pub use svg::svg;
pub use text::{column_letters, diagram, symbol};

use super::referee::Replay;
use super::rules::{Point, Side};
use pentalpha::text::plural;

/// The last move, and whose turn it is or how the game ended.
fn status(replay: &Replay) -> String {
    let position = &replay.position;
    let state =
        position.ending().map_or(format!("{} to move", position.to_move()), |it| it.to_string());
    match replay.moves.last() {
        Some((point, _)) => format!("After move {} ({point}): {state}", replay.moves.len()),
        None => format!("Before the first move: {state}"),
    }
}

/// A side, its player if the record names one, and its captures.
fn player(replay: &Replay, side: Side) -> String {
    let pairs = replay.position.board().pairs(side);
    format!("{} has taken {}", replay.player(side), plural(pairs.into(), "pair"))
}

/// The move that played the stone on a point, unless there is none or it was there from the start.
fn number(replay: &Replay, point: Point) -> Option<usize> {
    let at = replay.moves.iter().rposition(|&(played, _)| played == point)?;
    replay.position.board().stone(point).map(|_| at + 1)
}
