//! How a command ends: one error type, mapped to exit codes in one place.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::io::diagnostic::Diagnostic;
use crate::io::input::InputError;
use crate::io::{full_screen, signals, temp_files, wildcards};
use crate::text::printable_lines;

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    /// Something that was checked did not pass.
    Rejected,
}

/// Why a command gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad usage or unreadable input.
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Output(#[from] io::Error),
    /// The memory or time limit was reached.
    #[error("{0}")]
    Limit(String),
}

impl Failure {
    pub fn invalid(message: impl ToString) -> Self {
        Self::Invalid(message.to_string())
    }

    /// Whether the program that reads the output has stopped, as `head` does. That is no error.
    fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// The `ending` of a command that gives verdicts. If a closed pipe cut the command short, what it
/// had found `so_far` decides instead, so that the pipe cannot hide a failed check.
pub fn unless_pipe_closed(
    ending: Result<Outcome, Failure>,
    so_far: Result<Outcome, Failure>,
) -> Result<Outcome, Failure> {
    match ending {
        Err(failure) if failure.is_closed_pipe() => so_far,
        ending => ending,
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        if error.is_time_limit() { Self::Limit(error.to_string()) } else { Self::invalid(error) }
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::invalid(error)
    }
}

/// Parses the command line, runs the command, and reports how it ended.
pub fn run_program<P: clap::Parser>(run: impl FnOnce(P) -> Result<Outcome, Failure>) -> ExitCode {
    let typed = wildcards::arguments(P::command);
    let result = match P::try_parse_from(&typed) {
        Ok(arguments) => run(arguments),
        Err(usage) if usage.use_stderr() => {
            // Without colours, the only escape characters in it are the user's.
            let plain =
                P::command().styles(clap::builder::Styles::plain()).try_get_matches_from(&typed);
            say(plain.err().unwrap_or(usage).render().ansi().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.print().map(|()| Outcome::Answered).map_err(Failure::from),
    };
    let code = match result {
        Ok(Outcome::Answered) => 0,
        Ok(Outcome::Rejected) => 1,
        Err(failure) if failure.is_closed_pipe() => 0,
        Err(failure) => {
            say(format_args!("error: {failure}"));
            if matches!(failure, Failure::Limit(_)) { 3 } else { 2 }
        }
    };
    signals::obey_postponed();
    ExitCode::from(code)
}

/// Ends the program with an error, from a place that cannot return one. It takes no memory, so the
/// `message` must be printable already.
pub fn abandon(message: &str) -> ! {
    temp_files::remove_all();
    full_screen::restore();
    let _ = writeln!(io::stderr(), "error: {message}");
    std::process::exit(2)
}

/// Writes a printable line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(message: impl Display) {
    let _ = io::stderr().write_all(printable_lines(&format!("{message}\n")).as_bytes());
}
