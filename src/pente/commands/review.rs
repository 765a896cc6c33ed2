//! `pente review`: where games were won and lost.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::records::{Common, RecordFile};
use crate::commentary::tell;
use crate::notation::Notation;
use crate::record::Record;
use crate::referee::Replay;
use crate::rules::Side;
use crate::search::{Finding, MOST_MOVES, MoveReview, USUAL_MOVES, review, turning_points};
use pentalpha::io::exit::{Failure, Outcome, say};
use pentalpha::io::progress::ProgressBar;
use pentalpha::io::table::{Cell, Column, Format, RowWriter};
use pentalpha::io::values;
use pentalpha::text::quoted;

const COLUMNS: [&str; 7] =
    ["game", "move", "player", "played", "had_win_in", "gave_win_in", "better"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A record file, or - for standard input
    file: PathBuf,
    /// Review only this game of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Keep to the moves of the player with this name, or of `white` or `black`
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The longest win to look for, in the winner's moves, from 1 to 50 [default: 4 in rows; text goes as deep as about two seconds' work a game allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_MOVES.into()))]
    max_moves: Option<u8>,
    /// Stop after this long, marking what is not settled as `unknown`, with exit code 3
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    time_limit: Option<Duration>,
    /// The notation of the answer
    #[arg(long, default_value = "algebraic", ignore_case = true)]
    notation: Notation,
    /// Text tells the turning points; the others have a row for each move [default: by the name of --output, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: Common,
}

/// A game to review.
struct Game<'a> {
    number: usize,
    replay: Replay<'a>,
    /// Whose moves are wanted.
    sides: Vec<Side>,
    bar: &'a ProgressBar,
    carry_on: &'a dyn Fn() -> bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let deadline = arguments.time_limit.map(|limit| Instant::now() + limit);
    let format = arguments.common.format(arguments.format, Format::Text)?;
    let mut out = arguments.common.open_output([&arguments.file])?;
    let mut file = RecordFile::open(
        &arguments.file,
        arguments.common.encoding,
        arguments.common.quiet,
        deadline,
    )?;
    let outcome = if format == Format::Text {
        arguments.each_game(&mut file, deadline, |game| arguments.write_text(game, &mut out))
    } else {
        let mut rows = RowWriter::start(format, COLUMNS.map(Column::named).into(), &mut out)?;
        let outcome =
            arguments.each_game(&mut file, deadline, |game| arguments.write_rows(game, &mut rows));
        rows.finish()?;
        outcome
    };
    out.finish_as(outcome)
}

impl Arguments {
    /// Lets `write` review each game, and say whether it was cut short.
    fn each_game(
        &self,
        file: &mut RecordFile,
        deadline: Option<Instant>,
        mut write: impl FnMut(&Game) -> io::Result<bool>,
    ) -> Result<Outcome, Failure> {
        let (mut outcome, mut is_cut_short, mut is_found) = (Outcome::Answered, false, false);
        while let Some(record) = self.next_game(file)? {
            let sides = self.sides(&record);
            if sides.is_empty() {
                continue;
            }
            is_found = true;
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
            is_cut_short |=
                write(&Game { number: game, replay, sides, bar: &bar, carry_on: &carry_on })?;
        }
        if let Some(name) = self.player.as_deref().filter(|_| !is_found) {
            let message = format!("no game to review has a player called {}", quoted(name));
            return Err(Failure::invalid(message));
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

    fn sides(&self, record: &Record) -> Vec<Side> {
        let is_wanted = |side: &Side| {
            let mut names = record.player(*side).into_iter().chain([side.name().into()]);
            let wanted = self.player.as_ref().map(|it| it.trim().to_lowercase());
            wanted.is_none_or(|wanted| names.any(|name| name.to_lowercase() == wanted))
        };
        Side::BOTH.into_iter().filter(is_wanted).collect()
    }

    fn write_text(&self, game: &Game, out: &mut impl Write) -> io::Result<bool> {
        let replay = &game.replay;
        let story = turning_points(&replay.start, &replay.points(), self.max_moves, game.carry_on);
        game.bar.clear();
        writeln!(out, "game {}: {replay}", game.number)?;
        for line in tell(replay, &story, &game.sides, self.notation) {
            writeln!(out, "  {line}")?;
        }
        out.flush()?;
        Ok(story.is_cut_short)
    }

    fn write_rows(&self, game: &Game, rows: &mut RowWriter<impl Write>) -> io::Result<bool> {
        let (replay, max_moves) = (&game.replay, self.max_moves.unwrap_or(USUAL_MOVES));
        let reviews = review(&replay.start, &replay.points(), max_moves, game.carry_on);
        game.bar.clear();
        for (at, review) in reviews.iter().enumerate() {
            if game.sides.contains(&replay.start.mover_after(at)) {
                rows.row(&self.row(game.number, at, replay, review))?;
            }
        }
        Ok(reviews.iter().any(MoveReview::is_cut_short))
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
            Cell::text(replay.start.mover_after(at).name()),
            Cell::text(self.notation.name(replay.moves[at].0)),
            cell(review.had_win_in, length),
            cell(review.gave_win_in, length),
            cell(review.better, |point| Cell::text(self.notation.name(point))),
        ]
    }
}
