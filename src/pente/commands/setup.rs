//! A position, from a record or given stone by stone in flags.

use std::path::PathBuf;
use std::time::Instant;

use super::records::{Choice, Common, RecordFile};
use crate::notation::{NameError, Notation};
use crate::record::Record;
use crate::record::start::{StoneError, put_stones, read_pairs};
use crate::referee::Replay;
use crate::rules::{Board, Position, Side};
use pentalpha::io::exit::Failure;
use pentalpha::io::input::Encoding;
use pentalpha::text::quoted;

const STONE_BY_STONE: &str = "A position given stone by stone, in place of FILE";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("position").args(["file", "white", "black"]).required(true).multiple(true))]
pub struct Setup {
    /// A file of recorded games to take the position from, or - for standard input
    #[arg(conflicts_with_all = ["white", "black", "pairs", "to_move"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// The points of White's stones, with spaces or commas between them
    #[arg(long, value_name = "POINTS", help_heading = STONE_BY_STONE, conflicts_with_all = ["stones", "game"])]
    white: Vec<String>,
    /// The points of Black's stones
    #[arg(long, value_name = "POINTS", help_heading = STONE_BY_STONE, conflicts_with_all = ["stones", "game"])]
    black: Vec<String>,
    /// How many pairs White and Black have captured, each from 0 to 4 [default: 0,0]
    #[arg(long, value_name = "W,B", help_heading = STONE_BY_STONE, value_parser = read_pairs, allow_hyphen_values = true)]
    pairs: Option<[u8; 2]>,
    /// The side to move [default: white]
    #[arg(long, value_name = "SIDE", help_heading = STONE_BY_STONE, ignore_case = true)]
    to_move: Option<Side>,
    /// How points are named, both in the options and in the answer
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
        let Common { tournament, encoding, quiet, .. } = *common;
        self.with_replay(tournament, encoding, quiet, deadline, |replay| {
            let Some(ending) = replay.position.ending() else { return Ok(replay.position) };
            let advice = match replay.moves.len() {
                0 => String::new(),
                moves => format!("; choose a --move before {moves}"),
            };
            Err(Failure::invalid(format!("the game is already over ({ending}){advice}")))
        })
    }

    /// Works on the game that leads to the position. For stones in flags, it has no moves.
    pub fn with_replay<T>(
        &self,
        tournament: bool,
        encoding: Encoding,
        quiet: bool,
        deadline: Option<Instant>,
        work: impl FnOnce(Replay) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let Some(path) = &self.file else {
            return work(Replay::unplayed(&Record::default(), self.stones(tournament)?));
        };
        let mut file = RecordFile::open(path, encoding, quiet, deadline)?;
        let record = self.choice.read_game(&mut file)?;
        work(self.choice.replay(&file, &record, tournament)?)
    }

    fn stones(&self, tournament: bool) -> Result<Position, Failure> {
        let mut board = Board::with_pairs(self.pairs.unwrap_or_default());
        for (side, lists) in Side::BOTH.into_iter().zip([&self.white, &self.black]) {
            put_stones(&mut board, side, &lists.join(" "), self.notation).map_err(
                |(word, error)| {
                    let is_centre = matches!(error, StoneError::Name(NameError::NotAlgebraic));
                    let advice = if is_centre { "; add --notation centre" } else { "" };
                    Failure::invalid(format!(
                        "{} in --{}: {error}{advice}",
                        quoted(word),
                        side.name()
                    ))
                },
            )?;
        }
        Ok(Position::set_up(board, self.to_move.unwrap_or(Side::White), tournament))
    }
}
