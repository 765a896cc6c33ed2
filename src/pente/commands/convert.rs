//! `pente convert`: the same file with its moves in one notation.

use std::io::Write;
use std::path::PathBuf;

use super::records::{Common, RecordFile};
use crate::convert::{Unconvertible, convert};
use crate::notation::Notation;
use crate::referee::Replay;
use pentalpha::io::exit::{Failure, Outcome, say, unless_pipe_closed};
use pentalpha::text::printable_lines;

#[derive(clap::Args)]
#[command(mut_arg("tournament", |arg| arg.hide(true)))]
pub struct Arguments {
    /// A file of recorded games, or - for standard input
    file: PathBuf,
    /// The notation to write
    #[arg(long, value_name = "NOTATION", ignore_case = true)]
    to: Notation,
    #[command(flatten)]
    common: Common,
}

/// What a record file that is text may be called. The output has the layout of the input.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Txt,
    Pgn,
    Csv,
    Tsv,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let mut outcome = Outcome::Answered;
    let ending = convert_file(arguments, &mut outcome);
    unless_pipe_closed(ending, Ok(outcome))
}

/// Keeps the `outcome` up to date, game by game.
fn convert_file(
    Arguments { file, to, common }: &Arguments,
    outcome: &mut Outcome,
) -> Result<Outcome, Failure> {
    common.format(None, Format::Txt)?;
    let mut out = common.open_output([file])?;
    let mut file = RecordFile::open(file, common.encoding, common.quiet, None)?;
    file.reader.require_text()?;
    let is_terminal = out.is_terminal();
    while let Some(record) = file.next_record()? {
        let (replay, game) = (Replay::new(&record, common.tournament), file.games);
        file.warn(&replay);
        let text = match convert(&replay, *to) {
            Ok(text) => {
                if let Some((span, sentence)) = replay.illegal_move() {
                    let message =
                        format!("game {game}: {sentence}; no `*` is worked out from here on");
                    file.point_out("warning", &record, span, &message);
                }
                text
            }
            // In the other notation the word might name some point, which would change the game.
            Err(Unconvertible { span, fault }) => {
                let message =
                    format!("game {game} is copied unconverted because of this move: {fault}");
                say(format_args!("error: {}", record.diagnostic(file.name(), &span, message)));
                *outcome = Outcome::Rejected;
                record.text.clone()
            }
        };
        let text = if is_terminal { printable_lines(&text) } else { text };
        out.write_all(text.as_bytes())?;
    }
    out.finish()?;
    Ok(*outcome)
}
