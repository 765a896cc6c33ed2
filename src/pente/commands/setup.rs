//! A position, from a record or given stone by stone in flags.

use std::path::PathBuf;
use std::time::Instant;

use super::records::{Choice, Common, RecordFile};
use crate::notation::{NameError, Notation};
use crate::record::is_separator;
use crate::rules::{Board, Point, Position, Side};
use pentalpha::io::exit::Failure;
use pentalpha::text::quoted;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("position").args(["file", "white", "black"]).required(true).multiple(true))]
pub struct Setup {
    /// A record file to take the position from, or - for standard input
    #[arg(conflicts_with_all = ["white", "black", "pairs", "to_move"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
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
    /// The notation of points in flags and in the answer
    #[arg(long, default_value = "algebraic", ignore_case = true)]
    pub notation: Notation,
}

impl Setup {
    /// The position, which must not be over.
    pub fn position(
        &self,
        common: &Common,
        deadline: Option<Instant>,
    ) -> Result<Position, Failure> {
        let (position, advice) = match &self.file {
            Some(path) => {
                let mut file = RecordFile::open(path, common.encoding, common.quiet, deadline)?;
                let record = self.choice.read_game(&mut file)?;
                let replay = self.choice.replay(&file, &record, common.tournament)?;
                let advice = format!("; choose a --move before {}", replay.moves.len());
                (replay.position, advice)
            }
            None => (self.stones(common.tournament)?, String::new()),
        };
        match position.ending() {
            Some(ending) => {
                Err(Failure::invalid(format!("the game is already over ({ending}){advice}")))
            }
            None => Ok(position),
        }
    }

    /// The point that a word of a flag names.
    pub fn point(&self, flag: &str, word: &str) -> Result<Point, Failure> {
        self.notation.read(word).map_err(|error| match error {
            NameError::NotAlgebraic => {
                refusal(flag, word, format!("{error}; add --notation centre"))
            }
            _ => refusal(flag, word, error),
        })
    }

    fn stones(&self, tournament: bool) -> Result<Position, Failure> {
        let mut board = Board::with_pairs(self.pairs.unwrap_or_default());
        let lists = [(Side::White, "--white", &self.white), (Side::Black, "--black", &self.black)];
        for (side, flag, lists) in lists {
            let words = lists.iter().flat_map(|list| list.split(is_separator));
            for word in words.filter(|word| !word.is_empty()) {
                let point = self.point(flag, word)?;
                if let Some(owner) = board.stone(point) {
                    let cause = format!("the point is given twice; it already has a {owner} stone");
                    return Err(refusal(flag, word, cause));
                }
                board.put(side, point);
            }
        }
        Ok(Position::set_up(board, self.to_move.unwrap_or(Side::White), tournament))
    }
}

pub fn refusal(flag: &str, word: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::invalid(format!("{} in {flag}: {cause}", quoted(word)))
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
