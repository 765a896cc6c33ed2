//! The `pentalpha` command line.

mod board;
mod challenge;
mod check;
mod count;
mod draw;
mod hint;
mod machine;
mod numbering;
mod options;
mod page;
mod play;
mod report;
mod setup;
mod solve;
mod stats;
mod work;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use crate::io::{exit, manual};

/// The Pentalpha puzzle: place nine counters on a five-pointed star
///
/// Each counter starts on an empty point and lands on the empty point two steps along the same
/// line. The point between may be covered. `pentalpha board` shows which point is which.
#[derive(Parser)]
#[command(name = "pentalpha", version, max_term_width = 100, args_override_self = true)]
#[command(mut_subcommands = brief)]
#[command(after_long_help = "Examples:
  pentalpha solve                             every solution
  pentalpha check A-G I-A                     a verdict on a sequence
  pentalpha stats --counters 7 --start A      a partial board, with a named start
  pentalpha hint A-G I-A

Exit codes:
  0  answered
  1  check: some sequence is not solved
  2  bad usage, unreadable input, or output that could not be written
  3  stopped at the memory or time limit")]
enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Stats(stats::Args),
    Check(check::Args),
    Hint(hint::Args),
    Board(board::Args),
    Draw(draw::Args),
    Report(report::Args),
    Play(play::Args),
    Challenge(challenge::Args),
    Page(page::Args),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  pentalpha completions bash > pentalpha.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  pentalpha man > pentalpha.1")]
    Man,
}

/// The options that `-h` leaves to `--help`, so that it fits a screen.
const RARE: &str = "after bare boards by column continuing covered dead_ends distinct labels leave \
                    max_points memory method placed quiet show_illegal skip start_from tab threads \
                    time_limit up_to_symmetry";

fn brief(command: clap::Command) -> clap::Command {
    let examples = command.get_after_help().cloned().unwrap_or_default();
    let command =
        command.mut_args(|option| match RARE.split(' ').any(|it| option.get_id() == it) {
            true => option.hide_short_help(true),
            false => option,
        });
    command.after_long_help(examples).after_help(None::<&str>)
}

/// Runs the `pentalpha` program.
pub fn main() -> ExitCode {
    exit::run_program(|command| match command {
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Board(args) => board::run(&args),
        Command::Draw(args) => draw::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Challenge(args) => challenge::run(&args),
        Command::Page(args) => page::run(&args),
        Command::Completions { shell } => manual::completions(Command::command(), shell),
        Command::Man => manual::man(Command::command()),
    })
}
