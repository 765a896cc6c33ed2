//! A position as a text diagram or as SVG.

mod svg;
mod text;

pub use svg::svg;
pub use text::{column_letters, diagram, symbol};

use super::referee::Replay;
use super::rules::Side;
use pentalpha::text::{plural, printable};

/// Characters of a player's name that fit under the board.
const NAME_LIMIT: usize = 24;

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
    let tags = [format!("Player {} Name", side as usize + 1), side.to_string()];
    let name = tags.iter().find_map(|tag| replay.record.tag(tag)).filter(|name| !name.is_empty());
    let name = name.map_or(String::new(), |name| {
        let (kept, cut) =
            name.split_at(name.char_indices().nth(NAME_LIMIT).map_or(name.len(), |it| it.0));
        format!(" ({}{})", printable(kept), if cut.is_empty() { "" } else { "..." })
    });
    let pairs = replay.position.board().pairs(side);
    format!("{side}{name} has taken {}", plural(pairs.into(), "pair"))
}
