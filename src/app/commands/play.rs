//! `pentalpha play`

use std::path::PathBuf;
use std::time::Duration;

use super::challenge::open_set;
use super::limit_args::LimitArgs;
use super::setup::PuzzleArgs;
use super::work::Work;
use crate::app::play::{App, Mode, Players, Setup};
use crate::io::exit::{Failure, Outcome, say};
use crate::io::output::Output;
use crate::io::terminal::{Terminal, wants_colour};
use crate::io::values::{duration, up_to};

const MOST_ROUNDS: usize = 99;

/// Play the puzzle in the terminal: alone, against the clock, in turns, or as a match
///
/// To move, type the point to start from and then the point to land on, or click the two points.
/// The screen lists the other keys. When you quit, your results and your moves are printed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha play
  pentalpha play --counters 7 --coach
  pentalpha play --start G
  pentalpha play --challenges set.csv
  pentalpha play --timed 2m --attempts 3 --players Red,Blue
  pentalpha play --match --best-of 3 --board nine")]
pub struct Args {
    /// Turn on the coach, which marks the moves that still win and warns when you have lost
    #[arg(long, conflicts_with = "is_match")]
    coach: bool,
    /// Allow this much time for each attempt or round, such as 90s or 2m; --timed alone allows 3m
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    #[arg(num_args = 0..=1, default_missing_value = "3m", allow_negative_numbers = true)]
    timed: Option<Duration>,
    /// Give each player this many attempts, from 1 to 99, and then show who won [default with --players: 3]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_ROUNDS>, allow_negative_numbers = true)]
    #[arg(conflicts_with = "is_match")]
    attempts: Option<usize>,
    /// The players' names, such as Red,Blue, or their number; up to 8 take turns, and 2 play a match
    #[arg(long, value_name = "NAMES", value_parser = Players::parse, allow_negative_numbers = true)]
    players: Option<Players>,
    /// Race on two boards at one keyboard: one player types letters, and the other digits
    #[arg(long = "match")]
    is_match: bool,
    /// Play a match of at most this many rounds, from 1 to 99 [default: 5]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_ROUNDS>, allow_negative_numbers = true)]
    best_of: Option<usize>,
    /// Play the challenges in this file, which `pentalpha challenge` makes
    #[arg(long, value_name = "FILE")]
    challenges: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    fn setup(&self) -> Result<Setup, Failure> {
        let mode = match (self.is_match, self.best_of) {
            (true, best_of) => Mode::Match { best_of },
            (false, None) => Mode::Turns { attempts: self.attempts, coach: self.coach },
            (false, Some(_)) => {
                return Err(Failure::invalid(
                    "--best-of counts the rounds of a match; add --match, or use --attempts",
                ));
            }
        };
        Ok(Setup { mode, limit: self.timed, players: self.players.clone() })
    }
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let (puzzle, mut notes) = args.puzzle.puzzle()?;
    let (setup, colour) = (args.setup()?, wants_colour());
    let app = match &args.challenges {
        Some(path) => {
            notes.clear();
            let work = Work::start(&LimitArgs::default())?;
            let set = open_set(path, &puzzle, args.puzzle.encoding, &work)?;
            App::of_challenges(setup, set.challenges, colour)
        }
        None => setup.game(puzzle, &mut notes).map(|game| App::new(game, colour)),
    };
    let mut app = app.map_err(Failure::invalid)?;
    let terminal = Terminal::find().ok_or_else(|| {
        Failure::invalid(
            "play needs a terminal for its input and its screen, and not TERM=dumb. Without one, \
             `pentalpha hint` gives the next move and `pentalpha check` judges your moves",
        )
    })?;
    notes.iter().for_each(|note| say(format_args!("note: {note}")));
    let played = terminal.run(&mut app);
    let summary: String = app.summary().into_iter().map(|line| line + "\n").collect();
    Output::open(None)?.finish_with(summary)?;
    played?;
    Ok(Outcome::Answered)
}
