//! A position given stone by stone: in flags, or in the tag of a game that starts from it.

use clap::ValueEnum;

use super::characters::is_separator;
use crate::notation::{NameError, Notation};
use crate::rules::{Board, Point, Position, Side};

/// Its value is White's stones, Black's, the pairs and the side to move: `D6 F4/E7/4,0/white`.
pub const TAG: &str = "StartPosition";

/// Why a word of a list adds no stone.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum StoneError {
    #[error(transparent)]
    Name(NameError),
    #[error("the point is given twice; it already has a {0} stone")]
    Twice(Side),
}

pub fn put_stones<'a>(
    board: &mut Board,
    side: Side,
    list: &'a str,
    notation: Notation,
) -> Result<(), (&'a str, StoneError)> {
    for word in list.split(is_separator).filter(|word| !word.is_empty()) {
        let point = notation.read(word).map_err(|error| (word, StoneError::Name(error)))?;
        if let Some(owner) = board.stone(point) {
            return Err((word, StoneError::Twice(owner)));
        }
        board.put(side, point);
    }
    Ok(())
}

pub fn read_pairs(text: &str) -> Result<[u8; 2], &'static str> {
    let counts = text.split([',', ';', ' ']).filter(|count| !count.is_empty());
    match counts.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(white @ 0..=4), Ok(black @ 0..=4)] => Ok([white, black]),
        _ => Err(
            "give White's and Black's pairs, such as 4,0, each from 0 to 4: with five the game is already over",
        ),
    }
}

/// The position in the value of a [`TAG`].
pub fn read(value: &str, tournament: bool) -> Option<Position> {
    let [white, black, pairs, to_move] = value.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut board = Board::with_pairs(read_pairs(pairs).ok()?);
    for (side, list) in Side::BOTH.into_iter().zip([white, black]) {
        put_stones(&mut board, side, list, Notation::Algebraic).ok()?;
    }
    Some(Position::set_up(board, Side::from_str(to_move.trim(), true).ok()?, tournament))
}

/// The value of the [`TAG`], unless the position is the usual start.
pub fn written(position: &Position) -> Option<String> {
    let board = position.board();
    let [white, black] = Side::BOTH.map(|side| {
        let stones: Vec<_> = Point::all().filter(|&it| board.stone(it) == Some(side)).collect();
        Notation::Algebraic.names(&stones).join(" ")
    });
    let pairs = format!("{},{}", board.pairs(Side::White), board.pairs(Side::Black));
    (*position != Position::start(position.is_tournament()))
        .then(|| format!("{white}/{black}/{pairs}/{}", position.to_move().name()))
}
