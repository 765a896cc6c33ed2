//! `pente check`: a verdict on every game.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::records::{Common, RecordFile};
use crate::referee::{Replay, Verdict};
use crate::rules::Side;
use pentalpha::io::exit::{Failure, Outcome, say, unless_pipe_closed};
use pentalpha::io::output::Output;
use pentalpha::io::table::{Cell, Column, Format, RowWriter};
use pentalpha::text::plural;

const COLUMNS: [&str; 7] =
    ["game", "verdict", "moves", "white_pairs", "black_pairs", "illegal_move", "reason"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of recorded games, or - for standard input. The numbering of the games continues from one file to the next
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to write the verdicts [default: chosen by the ending of --output, or else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: Common,
}

enum Report<'a> {
    Sentences(&'a mut Output),
    Rows(RowWriter<&'a mut Output>),
}

struct Checker<'a> {
    arguments: &'a Arguments,
    report: Report<'a>,
    games: usize,
    outcome: &'a mut Outcome,
}

/// What decides the exit code, as far as the files have been read.
struct Findings {
    outcome: Outcome,
    /// Why the last file that could not be read failed.
    unreadable: Option<Failure>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let format = arguments.common.format(arguments.format, Format::Text)?;
    let out = arguments.common.open_output(&arguments.files)?;
    let mut findings = Findings { outcome: Outcome::Answered, unreadable: None };
    let ending = check_files(arguments, format, out, &mut findings);
    unless_pipe_closed(ending, findings.unreadable.map_or(Ok(findings.outcome), Err))
}

fn check_files(
    arguments: &Arguments,
    format: Format,
    mut out: Output,
    Findings { outcome, unreadable }: &mut Findings,
) -> Result<Outcome, Failure> {
    let report = match format {
        Format::Text => Report::Sentences(&mut out),
        format => {
            Report::Rows(RowWriter::start(format, COLUMNS.map(Column::named).into(), &mut out)?)
        }
    };
    let mut checker = Checker { arguments, report, games: 0, outcome };
    // A file that cannot be read does not hide the files after it.
    for path in &arguments.files {
        match checker.check_file(path) {
            Err(failure @ Failure::Invalid(_)) => {
                if let Some(earlier) = unreadable.replace(failure) {
                    say(format_args!("error: {earlier}"));
                }
            }
            result => result?,
        }
    }
    checker.finish()?;
    out.finish_as(unreadable.take().map_or(Ok(*outcome), Err))
}

impl Checker<'_> {
    fn check_file(&mut self, path: &Path) -> Result<(), Failure> {
        let common = &self.arguments.common;
        let mut file = RecordFile::open(path, common.encoding, common.quiet, None)?;
        while let Some(record) = file.next_game()? {
            self.games += 1;
            let replay = Replay::new(&record, common.tournament);
            file.warn(&replay);
            if let Some((span, sentence)) = replay.illegal_move() {
                file.point_out("error", &record, span, &format!("game {}: {sentence}", self.games));
            } else if let Some(claim) = replay.contradiction() {
                let level = if replay.passes() { "warning" } else { "error" };
                file.point_out(
                    level,
                    &record,
                    &claim.span,
                    &format!("game {}: {replay}", self.games),
                );
            }
            if !replay.passes() {
                *self.outcome = Outcome::Rejected;
            }
            self.write(&file, &replay)?;
        }
        Ok(())
    }

    fn finish(self) -> io::Result<()> {
        match self.report {
            Report::Sentences(_) => Ok(()),
            Report::Rows(rows) => rows.finish(),
        }
    }

    fn write(&mut self, file: &RecordFile, replay: &Replay) -> io::Result<()> {
        let moves = replay.moves.len();
        let [white, black] =
            Side::BOTH.map(|side| usize::from(replay.position.board().pairs(side)));
        match &mut self.report {
            Report::Sentences(out) => {
                write!(out, "game {}", self.games)?;
                if self.arguments.files.len() > 1 {
                    write!(out, " (game {} of {})", file.games, file.name())?;
                }
                if let verdict @ (Verdict::Unfinished | Verdict::Unjudged) = replay.verdict() {
                    write!(out, ": {}", verdict.name())?;
                }
                let moves = plural(moves, "legal move");
                writeln!(out, ": {replay} [{moves}; pairs: White {white}, Black {black}]")
            }
            Report::Rows(rows) => rows.row(&[
                self.games.into(),
                Cell::text(replay.verdict().name()),
                moves.into(),
                white.into(),
                black.into(),
                Cell::optional(replay.fault.map(|_| moves + 1)),
                Cell::text(replay.to_string()),
            ]),
        }
    }
}
