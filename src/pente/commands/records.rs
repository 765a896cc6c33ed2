//! What the commands that read records share: opening files, messages, and choosing a position.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::record::{Reader, Record, Span};
use crate::referee::{Fault, Replay};
use crate::warnings::warnings;
use pentalpha::io::exit::{Failure, say};
use pentalpha::io::format;
use pentalpha::io::input::{Encoding, InputError, Source};
use pentalpha::io::output::{Output, refuse_overwriting};

/// Flags that every command with a result takes.
#[derive(clap::Args)]
pub struct Common {
    /// Apply the tournament rule: White's second stone must be outside the square H8-M12. A record tagged [Rated "Y"] always has this rule
    #[arg(long)]
    pub tournament: bool,
    /// Write to this file. If the command fails, the file is left as it was
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print no notes or warnings, and show no progress
    #[arg(long, short)]
    pub quiet: bool,
    #[command(flatten)]
    pub encoding: Encoding,
}

impl Common {
    /// The format that is `given`, or else the one that the output's name asks for.
    pub fn format<F: clap::ValueEnum>(&self, given: Option<F>, default: F) -> Result<F, Failure> {
        format::choose(given, self.output.as_deref(), default)
    }

    /// Opens the output, which must not be one of the `inputs`.
    pub fn open_output<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Output, Failure> {
        let output = self.output.as_deref();
        inputs.into_iter().try_for_each(|input| refuse_overwriting(output, input))?;
        Ok(Output::open(output)?)
    }
}

/// Messages of one kind that a record gets, so that a wall of text cannot flood the terminal.
const NOTE_LIMIT: usize = 20;

/// Even the shortest time limit leaves time to read a game that is there to be read.
const LEAST_READING_TIME: Duration = Duration::from_millis(100);

/// A file of records that is being read.
pub struct RecordFile {
    pub reader: Reader<'static>,
    quiet: bool,
    /// The games read so far.
    pub games: usize,
}

impl RecordFile {
    pub fn open(
        path: &Path,
        encoding: Encoding,
        quiet: bool,
        deadline: Option<Instant>,
    ) -> Result<Self, Failure> {
        let deadline = deadline.map(|it| it.max(Instant::now() + LEAST_READING_TIME));
        let reader = Reader::open(Source::open(path, deadline)?, encoding)?;
        if let Some(note) = reader.rows().sheet_note.as_ref().filter(|_| !quiet) {
            say(format_args!("note: {note}"));
        }
        Ok(Self { reader, quiet, games: 0 })
    }

    pub fn name(&self) -> &str {
        &self.reader.rows().name
    }

    /// The next game or text between games. A file that ends without any game is an error.
    fn read(&mut self) -> Result<Option<Record>, Failure> {
        let record = self.reader.read()?;
        for note in self.reader.notes.drain(..).filter(|_| !self.quiet) {
            say(format_args!("note: {note}"));
        }
        self.games += usize::from(record.as_ref().is_some_and(Record::is_game));
        if record.is_none() && self.games == 0 {
            let cause =
                "it holds no game; a game is a list of moves such as `K10 L9 N10` or `0 R1D1 R3`";
            return Err(InputError::new(self.name(), cause).into());
        }
        Ok(record)
    }

    /// As [`Self::read`], with a note on any text in the record that is passed over.
    pub fn next_record(&mut self) -> Result<Option<Record>, Failure> {
        let record = self.read()?;
        if let Some(record) = &record {
            self.note_skipped(record);
        }
        Ok(record)
    }

    /// The next game, with a note on any text that is passed over on the way.
    pub fn next_game(&mut self) -> Result<Option<Record>, Failure> {
        while let Some(record) = self.next_record()? {
            if record.is_game() {
                return Ok(Some(record));
            }
        }
        Ok(None)
    }

    /// Reads on to the game with this number.
    pub fn read_game(&mut self, wanted: u64) -> Result<Record, Failure> {
        while self.games as u64 + 1 < wanted && self.read()?.is_some() {}
        self.next_game()?.ok_or_else(|| {
            let (name, games) = (self.name(), self.games);
            Failure::invalid(format!("there is no --game {wanted}: {name} holds {games}"))
        })
    }

    /// Shows a message with a caret under its cause, unless asked to be quiet.
    pub fn point_out(&self, level: &str, record: &Record, span: &Span, message: &str) {
        if !self.quiet {
            say(format_args!("{level}: {}", record.diagnostic(self.name(), span, message)));
        }
    }

    /// Says which text was not read as moves, so that none is dropped in silence.
    fn note_skipped(&self, record: &Record) {
        for span in record.skipped.iter().take(NOTE_LIMIT) {
            self.point_out("note", record, span, "this text is not read as moves");
        }
        if record.skipped.len() > NOTE_LIMIT && !self.quiet {
            let more = record.skipped.len() - NOTE_LIMIT;
            say(format_args!("note: nor is the text in {more} more places in this game"));
        }
    }

    pub fn warn(&self, replay: &Replay) {
        for warning in warnings(replay) {
            self.point_out("warning", replay.record, &warning.span, &warning.message);
        }
    }
}

const FROM_A_RECORD: &str = "A position from FILE";

/// Flags that choose one position of a file.
#[derive(clap::Args)]
pub struct Choice {
    /// Take the position after this many moves, counting both players'. 0 is the start [default: the end of the game]
    #[arg(long = "move", value_name = "N", help_heading = FROM_A_RECORD)]
    pub stones: Option<usize>,
    /// Take this game of the file, counting from 1 [default: 1]
    #[arg(long, value_name = "N", help_heading = FROM_A_RECORD, value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
}

impl Choice {
    /// Reads the file up to the chosen game.
    pub fn read_game(&self, file: &mut RecordFile) -> Result<Record, Failure> {
        let record = file.read_game(self.game.unwrap_or(1))?;
        if self.game.is_none() && !file.quiet {
            while file.games == 1 && matches!(file.read(), Ok(Some(_))) {}
            if file.games > 1 {
                say(format_args!(
                    "note: this is the first game of {}; --game N takes another",
                    file.name()
                ));
            }
        }
        Ok(record)
    }

    /// Plays the game up to the chosen move.
    pub fn replay<'a>(
        &self,
        file: &RecordFile,
        record: &'a Record,
        tournament: bool,
    ) -> Result<Replay<'a>, Failure> {
        let written = record.moves.len();
        let stones = self.stones.unwrap_or(written);
        let replay = Replay::up_to(record, tournament, stones);
        if let Some(name) = replay.variant {
            return Err(record.diagnostic(file.name(), name, replay.to_string()).into());
        }
        if let Some((span, sentence)) = replay.illegal_move() {
            let legal = replay.moves.len();
            let message = match replay.fault {
                Some(Fault::Start) => sentence,
                _ => format!("{sentence}; --move {legal} takes the position before it"),
            };
            return Err(record.diagnostic(file.name(), span, message).into());
        }
        if stones > written {
            return Err(Failure::invalid(format!(
                "there is no --move {stones}: the game ends at move {written}"
            )));
        }
        file.warn(&replay);
        Ok(replay)
    }
}
