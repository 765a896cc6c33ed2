//! `pente review`: where games were won and lost.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::records::{Common, RecordFile};
use crate::commentary::turning_points;
use crate::notation::Notation;
use crate::record::Record;
use crate::referee::Replay;
use crate::rules::{Position, Side};
use crate::search::{Finding, MoveReview, review};
use pentalpha::io::exit::{Failure, Outcome, say};
use pentalpha::io::progress::ProgressBar;
use pentalpha::io::table::{Cell, Column, Format, RowWriter};
use pentalpha::io::values;

const COLUMNS: [&str; 7] =
    ["game", "move", "player", "played", "had_win_in", "gave_win_in", "better"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A record file, or - for standard input
    file: PathBuf,
    /// Review only this game of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// The longest win to look for, in the winner's moves, from 1 to 50
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=50))]
    max_moves: u8,
    /// Stop after this long, marking what is not settled as `unknown`, with exit code 3
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    time_limit: Option<Duration>,
    /// The notation of the answer
    #[arg(long, default_value = "algebraic", ignore_case = true)]
    notation: Notation,
    /// Text tells the turning points; the others have a row for each move
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let deadline = arguments.time_limit.map(|limit| Instant::now() + limit);
    let mut out = arguments.common.open_output([&arguments.file])?;
    let mut file = RecordFile::open(
        &arguments.file,
        arguments.common.encoding,
        arguments.common.quiet,
        deadline,
    )?;
    let outcome = if arguments.format == Format::Text {
        arguments.each_game(&mut file, deadline, |game, replay, reviews| {
            let lines = turning_points(replay, reviews, arguments.max_moves, arguments.notation);
            writeln!(out, "game {game}: {replay}")?;
            lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
            out.flush()
        })
    } else {
        let mut rows =
            RowWriter::start(arguments.format, COLUMNS.map(Column::named).into(), &mut out)?;
        let outcome = arguments.each_game(&mut file, deadline, |game, replay, reviews| {
            (0..reviews.len())
                .try_for_each(|at| rows.row(&arguments.row(game, at, replay, &reviews[at])))
        });
        rows.finish()?;
        outcome
    };
    // What the time allowed is marked for what it is, and worth keeping.
    if matches!(outcome, Ok(_) | Err(Failure::Limit(_))) {
        out.finish()?;
    }
    outcome
}

impl Arguments {
    fn each_game(
        &self,
        file: &mut RecordFile,
        deadline: Option<Instant>,
        mut write: impl FnMut(usize, &Replay, &[MoveReview]) -> io::Result<()>,
    ) -> Result<Outcome, Failure> {
        let (mut outcome, mut is_cut_short) = (Outcome::Answered, false);
        while let Some(record) = self.next_game(file)? {
            let (replay, game) = (Replay::new(&record, self.common.tournament), file.games);
            file.warn(&replay);
            if replay.fault.is_some() || replay.variant.is_some() {
                say(format_args!("error: game {game} cannot be reviewed to its end: {replay}"));
                outcome = Outcome::Rejected;
            }
            let bar = ProgressBar::new(self.common.quiet);
            let carry_on = || {
                bar.update(None, || format!("reviewing game {game}"));
                deadline.is_none_or(|deadline| Instant::now() < deadline)
            };
            let start = Position::start(self.common.tournament || record.is_rated());
            let points: Vec<_> = replay.moves.iter().map(|&(point, _)| point).collect();
            let reviews = review(&start, &points, self.max_moves, &carry_on);
            bar.clear();
            is_cut_short |= reviews.iter().any(MoveReview::is_cut_short);
            write(game, &replay, &reviews)?;
        }
        let cause = "the review was cut short by the time limit (--time-limit)";
        if is_cut_short { Err(Failure::Limit(cause.into())) } else { Ok(outcome) }
    }

    fn next_game(&self, file: &mut RecordFile) -> Result<Option<Record>, Failure> {
        match self.game {
            Some(game) => (file.games == 0).then(|| file.read_game(game)).transpose(),
            None => Ok(file.next_game()?),
        }
    }

    fn row(
        &self,
        game: usize,
        at: usize,
        replay: &Replay,
        review: &MoveReview,
    ) -> [Cell<'static>; 7] {
        fn cell<T>(finding: Finding<T>, found: impl Fn(T) -> Cell<'static>) -> Cell<'static> {
            match finding {
                Finding::Found(value) => found(value),
                Finding::Nothing => Cell::Empty,
                Finding::CutShort => Cell::text("unknown"),
            }
        }
        let length = |moves: u8| usize::from(moves).into();
        [
            game.into(),
            (at + 1).into(),
            Cell::text(Side::BOTH[at % 2].name()),
            Cell::text(self.notation.name(replay.moves[at].0)),
            cell(review.had_win_in, length),
            cell(review.gave_win_in, length),
            cell(review.better, |point| Cell::text(self.notation.name(point))),
        ]
    }
}
