//! `pente review`: where games were won and lost.

mod pgn;
mod rows;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::records::{Common, RecordFile};
use crate::commentary::game::Story;
use crate::notation::Notation;
use crate::pgn::notation_for;
use crate::record::Record;
use crate::referee::Replay;
use crate::rules::Side;
use crate::search::{MOST_MOVES, review};
use pentalpha::io::exit::{Failure, Outcome, say, unless_pipe_closed};
use pentalpha::io::output::Output;
use pentalpha::io::progress::ProgressBar;
use pentalpha::io::table::{self, RowWriter};
use pentalpha::io::values;
use pentalpha::text::quoted;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of game records, or - for standard input
    file: PathBuf,
    /// Review only this game of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Review only the moves of this player: a name in the record's tags, `white` or `black`
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Search every position for wins of up to N moves by the winner, from 1 to 50. 4 is quick, and beyond 6 is slow [default: as deep as a second or two of work for each game allow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_MOVES.into()))]
    max_moves: Option<u8>,
    /// Stop after this long, such as 30s or 5m. What was found by then is written, and the exit code is 3
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    time_limit: Option<Duration>,
    /// How to name the points [default: as the record does in text and PGN, and algebraic in tables]
    #[arg(long, ignore_case = true)]
    notation: Option<Notation>,
    /// How to write the review [default: by the name of --output, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The turning points, each with its winning line and a diagram
    Text,
    /// The record, with the remarks as comments and the lines as variations
    Pgn,
    /// A table with a row for each move
    Csv,
    /// The same table, as an array of objects
    Json,
    /// The same table, as a workbook
    Xlsx,
}

/// Writes the reviews in the format that was chosen.
enum Writer<'a> {
    Text(&'a mut Output),
    Pgn(&'a mut Output),
    Rows(RowWriter<&'a mut Output>),
}

impl<'a> Writer<'a> {
    fn start(format: Format, out: &'a mut Output) -> io::Result<Self> {
        let table_format = match format {
            Format::Text => return Ok(Self::Text(out)),
            Format::Pgn => return Ok(Self::Pgn(out)),
            Format::Csv => table::Format::Csv,
            Format::Json => table::Format::Json,
            Format::Xlsx => table::Format::Xlsx,
        };
        Ok(Self::Rows(RowWriter::start(table_format, rows::columns(), out)?))
    }

    /// The notation in which to write a game, unless the user has `chosen` one.
    fn notation(&self, replay: &Replay, chosen: Option<Notation>) -> Notation {
        match self {
            Self::Text(_) => chosen.or(replay.record.notation()).unwrap_or(Notation::Algebraic),
            Self::Pgn(_) => notation_for(replay, chosen),
            // A column has one notation, whatever the games have.
            Self::Rows(_) => chosen.unwrap_or(Notation::Algebraic),
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Text(_) | Self::Pgn(_) => Ok(()),
            Self::Rows(rows) => rows.finish(),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let Arguments { file, common, .. } = arguments;
    let deadline = arguments.time_limit.map(|limit| Instant::now() + limit);
    let format = common.format(arguments.format, Format::Text)?;
    let mut out = common.open_output([file])?;
    let mut file = RecordFile::open(file, common.encoding, common.quiet, deadline)?;
    let mut writer = Writer::start(format, &mut out)?;
    let mut outcome = Outcome::Answered;
    let ending = arguments.review_games(&mut file, deadline, &mut writer, &mut outcome);
    let ending = writer.finish().map_err(Failure::from).and_then(|()| out.finish_as(ending));
    unless_pipe_closed(ending, Ok(outcome))
}

impl Arguments {
    /// Reviews the games one after another, until the file or the time ends.
    /// It keeps the `outcome` up to date, game by game.
    fn review_games(
        &self,
        file: &mut RecordFile,
        deadline: Option<Instant>,
        writer: &mut Writer,
        outcome: &mut Outcome,
    ) -> Result<Outcome, Failure> {
        let mut has_reviewed = false;
        while let Some(record) = self.next_record(file)? {
            let replay = Replay::new(&record, self.common.tournament);
            if !record.is_game() {
                if let Writer::Pgn(out) = writer {
                    pgn::write_text_between_games(&replay, out)?;
                }
                continue;
            }
            let sides = self.sides(&record);
            if sides.is_empty() {
                continue;
            }
            has_reviewed = true;
            let game = file.games;
            file.warn(&replay);
            if replay.fault.is_some() || replay.variant.is_some() {
                say(format_args!("error: game {game} cannot be reviewed to its end: {replay}"));
                *outcome = Outcome::Rejected;
            }
            let bar = ProgressBar::new(self.common.quiet);
            let has_time = || {
                bar.update(None, || format!("reviewing game {game}"));
                deadline.is_none_or(|deadline| Instant::now() < deadline)
            };
            let review = review(&replay.start, &replay.points(), self.max_moves, &has_time);
            bar.clear();
            let story = Story::new(&replay, review, sides, writer.notation(&replay, self.notation));
            self.write(game, &story, writer)?;
            if story.review.is_cut_short() {
                return Err(Failure::Limit(format!(
                    "the review was cut short by the time limit (--time-limit) in game {game}; \
                     no later game was reviewed"
                )));
            }
        }
        if let Some(name) = self.player.as_deref().filter(|_| !has_reviewed) {
            let message = format!("no game to review has a player called {}", quoted(name));
            return Err(Failure::invalid(message));
        }
        Ok(*outcome)
    }

    fn write(&self, game: usize, story: &Story, writer: &mut Writer) -> io::Result<()> {
        // A game takes seconds, so whoever reads along gets each one when it is ready.
        match writer {
            Writer::Text(out) => {
                text::write(game, story, out)?;
                out.flush()
            }
            Writer::Pgn(out) => {
                if self.notation.is_some_and(|chosen| chosen != story.notation)
                    && !self.common.quiet
                {
                    say(format_args!(
                        "note: game {game} cannot be converted, and keeps its notation"
                    ));
                }
                pgn::write(story, out)?;
                out.flush()
            }
            Writer::Rows(table) => rows::write(game, story, self.max_moves, table),
        }
    }

    /// The game that `--game` names, or else the next game or text between games.
    fn next_record(&self, file: &mut RecordFile) -> Result<Option<Record>, Failure> {
        match self.game {
            Some(game) if file.games == 0 => Ok(Some(file.read_game(game)?)),
            Some(_) => Ok(None),
            None => file.next_record(),
        }
    }

    /// The sides whose moves are wanted.
    fn sides(&self, record: &Record) -> Vec<Side> {
        let Some(player) = &self.player else { return Side::BOTH.into() };
        let wanted = player.trim().to_lowercase();
        let is_wanted = |side: &Side| {
            side.name() == wanted
                || record.player(*side).is_some_and(|name| name.to_lowercase() == wanted)
        };
        Side::BOTH.into_iter().filter(is_wanted).collect()
    }
}
