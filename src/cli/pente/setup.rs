//! A position given stone by stone in flags.

use crate::cli::exit::Failure;
use crate::pente::notation::{NameError, Notation};
use crate::pente::record::is_separator;
use crate::pente::rules::{Board, Position, Side};
use crate::text::quoted;

#[derive(clap::Args)]
pub struct Setup {
    /// White's stones, separated by spaces or commas
    #[arg(long, value_name = "POINTS", conflicts_with_all = ["stones", "game"])]
    white: Vec<String>,
    /// Black's stones
    #[arg(long, value_name = "POINTS", conflicts_with_all = ["stones", "game"])]
    black: Vec<String>,
    /// The pairs that White and Black have taken [default: 0,0]
    #[arg(long, value_name = "W,B", value_parser = pairs, allow_hyphen_values = true)]
    pairs: Option<[u8; 2]>,
    /// The side to move [default: white]
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    to_move: Option<Side>,
}

impl Setup {
    pub fn position(&self, notation: Notation, tournament: bool) -> Result<Position, Failure> {
        let mut board = Board::with_pairs(self.pairs.unwrap_or_default());
        let lists = [(Side::White, "--white", &self.white), (Side::Black, "--black", &self.black)];
        for (side, flag, lists) in lists {
            let words = lists.iter().flat_map(|list| list.split(is_separator));
            for word in words.filter(|word| !word.is_empty()) {
                let refuse =
                    |cause| Failure::invalid(format!("{} in {flag}: {cause}", quoted(word)));
                let point = notation.read(word).map_err(|error| match error {
                    NameError::NotAlgebraic => refuse(format!("{error}; add --notation centre")),
                    _ => refuse(error.to_string()),
                })?;
                if let Some(owner) = board.stone(point) {
                    return Err(refuse(format!(
                        "the point is given twice; it already has a {owner} stone"
                    )));
                }
                board.put(side, point);
            }
        }
        Ok(Position::set_up(board, self.to_move.unwrap_or(Side::White), tournament))
    }
}

fn pairs(text: &str) -> Result<[u8; 2], &'static str> {
    let counts = text.split([',', ';', ' ']).filter(|count| !count.is_empty());
    match counts.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(white @ 0..=4), Ok(black @ 0..=4)] => Ok([white, black]),
        _ => Err(
            "give White's and Black's pairs, such as 4,0, each from 0 to 4: with five the game is already over",
        ),
    }
}
