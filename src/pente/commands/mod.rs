//! The `pente` command line.

mod check;
mod choose;
mod convert;
mod play;
mod records;
mod review;
mod setup;
mod show;
mod solve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use pentalpha::io::{exit, manual};

/// Play the board game Pente, and check, draw, solve and review recorded games
#[derive(Parser)]
#[command(
    name = "pente",
    version,
    after_help = "Examples:
  pente play --computer black --level 2 --save games.pgn
  pente check games.pgn
  pente review games.pgn

A game is a list of moves, such as `K10 L9 N10`. K10 is the centre of the board.

Exit codes:
  0  The command gave its answer.
  1  A game is illegal, has other rules, or has a result that the board contradicts.
  2  The command line or a file was at fault.
  3  The time limit was reached."
)]
enum Command {
    /// Check that each recorded game is legal, and say who won it
    #[command(after_help = "Examples:
  pente check games.pgn --format csv
  echo 'K10 L9 M12' | pente check - --tournament")]
    Check(check::Arguments),
    /// Rewrite the moves in a file in another notation, and keep everything else
    #[command(after_help = "Examples:
  pente convert games.pgn --to centre --output centre.pgn
  echo '0 R1 U3' | pente convert - --to algebraic")]
    Convert(convert::Arguments),
    /// Draw a position, as text or as an SVG picture
    #[command(after_help = "Examples:
  pente show games.pgn --game 2 --move 10
  pente show game.pgn --numbers --output final.svg
  pente show --white 'K10 N10' --black L9 --to-move black")]
    Show(show::Arguments),
    /// Find the shortest forced win for the side to move, or prove that there is none
    #[command(after_help = "Examples:
  pente solve --white 'D6 F4 G11 F12 K10' --black 'E7 H6 L7 L11' --pairs 4,0 --all
  pente solve game.pgn --move 24 --max-moves 6 --time-limit 1m
  pente solve game.pgn --move 23 --defences
  pente solve game.pgn --move 24 --try 'J9 H8 H10'")]
    Solve(solve::Arguments),
    /// Print the move that the computer would play in a position
    #[command(after_help = "Examples:
  pente move game.pgn
  pente move --white 'K10 N10' --black L9 --to-move black --level 2 --seed 1")]
    Move(choose::Arguments),
    /// Find the moves at which games were won and lost, and show each win
    #[command(after_help = "Examples:
  pente review game.pgn
  pente review game.pgn --output annotated.pgn
  pente review games.pgn --player Ann
  pente review games.pgn --max-moves 4 --format csv")]
    Review(review::Arguments),
    /// Play a game in the terminal, against a friend or the computer
    #[command(after_help = "Examples:
  pente play --computer black --level 2
  pente play --clock 10m --tournament --save games.pgn
  pente play games.pgn --game 2 --move 14 --computer white
  pente play --white 'D6 F4 G11 F12 K10' --black 'E7 H6 L7 L11' --pairs 4,0 --computer black")]
    Play(play::Arguments),
    /// Print a script that lets a shell complete commands and options
    #[command(after_help = "Example:
  pente completions bash > ~/.local/share/bash-completion/completions/pente")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:
  pente man | man -l -")]
    Man,
}

/// Runs the `pente` program.
pub fn main() -> ExitCode {
    exit::run_program(|command| match command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Move(arguments) => choose::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Completions { shell } => manual::completions(Command::command(), shell),
        Command::Man => manual::man(Command::command()),
    })
}
