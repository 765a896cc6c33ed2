//! The `pente` command line.

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use super::{exit, manual};

#[derive(Parser)]
#[command(name = "pente", version)]
enum Command {
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

/// Runs the `pente` program.
pub fn main() -> ExitCode {
    exit::run_program(|command| match command {
        Command::Completions { shell } => manual::completions(Command::command(), shell),
        Command::Man => manual::man(Command::command()),
    })
}
