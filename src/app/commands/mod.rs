//! The `pentalpha` command line.

mod board;
mod challenge;
mod check;
mod count;
mod draw;
mod help;
mod hint;
mod limit_args;
mod machine;
mod numbering;
mod options;
mod page;
mod play;
mod report;
mod setup;
mod solve;
mod split_list;
mod stats;
pub mod stops;
pub mod work;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use crate::io::{exit, manual};

/// The Pentalpha puzzle: place nine counters on a five-pointed star
///
/// The star has ten points, named A to J, and one stays empty. To place a counter, start on an empty
/// point, go two steps along a straight line, and land on an empty point. The point between may be
/// covered. The move from A to G is written A-G. `pentalpha board` shows which point is which.
#[derive(Parser)]
#[command(name = "pentalpha", version, max_term_width = 100, args_override_self = true)]
#[command(mut_subcommands = help::tidy)]
#[command(after_long_help = "Examples:
  pentalpha solve                         # list every solution
  pentalpha check A-G I-A                 # check these moves
  pentalpha stats                         # count the solutions of every size
  pentalpha count --counters 7 --start A  # count the ways to place 7, landing first on A
  pentalpha hint A-G I-A                  # get a next move that still wins

Exit codes:
  0  The command gave its answer.
  1  `check` found a sequence that is not solved.
  2  An option was wrong, or a file could not be read or written.
  3  The command stopped at its memory limit or time limit.")]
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
    /// Print a script that lets your shell complete commands and options
    #[command(after_help = "Example:\n  pentalpha completions bash > pentalpha.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  pentalpha man > pentalpha.1")]
    Man,
}

/// Runs the `pentalpha` program.
pub fn main() -> ExitCode {
    // People guess this command, and clap suggests only commands that are spelt alike.
    if std::env::args_os().nth(1).is_some_and(|command| command == "list") {
        exit::say("error: there is no command `list`; `pentalpha solve` lists the solutions");
        return ExitCode::from(2);
    }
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
