//! `pentalpha play`

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event};
use unicode_width::UnicodeWidthStr;

use super::setup::PuzzleArgs;
use crate::board::names::{fold, is_number};
use crate::cli::exit::{Failure, Outcome, say};
use crate::cli::values::{duration, up_to};
use crate::io::terminal::{FullScreen, is_interactive, wants_colour};
use crate::notation::words;
use crate::play::{Duel, Game, Input, Screen, Solo, Terms};
use crate::rules::{Distinct, Puzzle};
use crate::text::{printable, quoted};

const MOST_PLAYERS: usize = 8;
const WIDEST_NAME: usize = 20;
const MOST_ROUNDS: usize = 99;
const USUAL_ATTEMPTS: usize = 3;

/// Play the puzzle in the terminal: alone, against the clock, in turns, or as a match
///
/// Type the name of the point to start from and then that of the landing, or click them. The other
/// keys are on the screen. The results and their moves are printed on leaving, and `check` reads
/// those moves.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha play
  pentalpha play --counters 7 --coach
  pentalpha play --start G
  pentalpha play --timed 2m --attempts 3 --players Red,Blue
  pentalpha play --match --best-of 3 --board nine")]
pub struct Args {
    /// Begin with the coach on: it marks the moves that still win, and warns when none is left
    #[arg(long, conflicts_with = "is_match")]
    coach: bool,
    /// A countdown for each attempt or round, such as 90s or 2m; --timed alone gives 3m
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    #[arg(num_args = 0..=1, default_missing_value = "3m", allow_negative_numbers = true)]
    timed: Option<Duration>,
    /// Attempts for each player, 1 to 99; then the solves are compared [default with --players: 3]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_ROUNDS>, allow_negative_numbers = true)]
    #[arg(conflicts_with = "is_match")]
    attempts: Option<usize>,
    /// Up to 8 players who take turns, or the 2 of a match: names with commas between, or a number
    #[arg(long, value_name = "NAMES", value_parser = players, allow_negative_numbers = true)]
    players: Option<Players>,
    /// Two players at once, a board each: letters for one, digits for the other
    #[arg(long = "match")]
    is_match: bool,
    /// The most rounds in the match, 1 to 99 [default: 5]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_ROUNDS>, allow_negative_numbers = true)]
    best_of: Option<usize>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone)]
struct Players(Vec<String>);

fn numbered_players(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Player {number}")).collect()
}

fn players(text: &str) -> Result<Players, String> {
    let names = match is_number(text.trim().trim_start_matches('-')) {
        true => numbered_players(text.trim().parse().unwrap_or(0).min(MOST_PLAYERS + 1)),
        false => text.split(',').map(|name| printable(name).trim().to_owned()).collect(),
    };
    if !(1..=MOST_PLAYERS).contains(&names.len()) {
        return Err(format!("give 1 to {MOST_PLAYERS} players, as in Red,Blue or just 2"));
    }
    for (index, name) in names.iter().enumerate() {
        if !(1..=WIDEST_NAME).contains(&name.width()) {
            return Err(format!(
                "the name {} is not 1 to {WIDEST_NAME} characters wide",
                quoted(name)
            ));
        }
        if names[..index].iter().any(|earlier| fold(earlier) == fold(name)) {
            return Err(format!("two players are called {}", quoted(name)));
        }
    }
    Ok(Players(names))
}

impl Args {
    fn game(&self, puzzle: Puzzle, notes: Vec<String>) -> Result<Game, Failure> {
        let players = match &self.players {
            Some(Players(names)) => names.clone(),
            None => numbered_players(if self.is_match { 2 } else { 1 }),
        };
        let terms = Terms { limit: self.timed, players, notes };
        let refusal = if puzzle.root().played == puzzle.counters() {
            "--after places every counter, which leaves nothing to play; give fewer moves".into()
        } else if !self.is_match && self.best_of.is_some() {
            "--best-of counts the rounds of a match; add --match, or use --attempts".into()
        } else if !self.is_match {
            let attempts = self.attempts.or(self.players.as_ref().map(|_| USUAL_ATTEMPTS));
            return Ok(Game::Solo(Solo::new(puzzle, terms, attempts, self.coach).into()));
        } else if terms.players.len() != 2 {
            format!("a match is for 2 players, and --players gives {}", terms.players.len())
        } else if !puzzle.is_solvable() {
            let why = words::why_no_solution(&puzzle);
            format!("this puzzle has no solution, so nobody could take a round: {why}")
        } else {
            return Ok(Game::Duel(Duel::new(puzzle, terms, self.best_of.unwrap_or(5)).into()));
        };
        Err(Failure::Invalid(refusal))
    }
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let (puzzle, mut notes) = args.puzzle.puzzle()?;
    if puzzle.options().distinct != Distinct::Moves || puzzle.options().up_to_symmetry {
        notes.push(
            "--distinct and --up-to-symmetry are for counting; any solution wins here".into(),
        );
    }
    let mut game = args.game(puzzle, notes.clone())?;
    if !is_interactive() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(Failure::invalid(
            "play needs a terminal for its input and its screen. Without one, `pentalpha hint` \
             gives the next move and `pentalpha check` judges your moves",
        ));
    }
    notes.iter().for_each(|note| say(format_args!("note: {note}")));
    let mut clock = Duration::ZERO;
    let played = play(&mut game, &mut clock);
    let mut out = io::stdout().lock();
    game.summary(clock).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    played.map_err(|error| Failure::invalid(format!("the terminal failed: {error}")))?;
    Ok(Outcome::Answered)
}

/// Runs the game until the player leaves. `clock` stands still while the window is too small.
fn play(game: &mut Game, clock: &mut Duration) -> io::Result<()> {
    let mut screen = Screen::new(game, wants_colour());
    let mut full = FullScreen::enter()?;
    // The first poll starts listening for resizes, which must not be missed after the first draw.
    event::poll(Duration::ZERO)?;
    let (mut last_look, mut is_stale) = (Instant::now(), true);
    loop {
        if is_stale {
            full.terminal.draw(|frame| screen.draw(game, *clock, frame.buffer_mut()))?;
        }
        let event = match game.quiet_for(*clock).filter(|_| screen.shows_the_game()) {
            Some(quiet) if !event::poll(quiet.saturating_sub(last_look.elapsed()))? => None,
            _ => Some(event::read()?),
        };
        let before = std::mem::replace(&mut last_look, Instant::now());
        let shown_until = game.quiet_for(*clock);
        let passed = if screen.shows_the_game() { last_look - before } else { Duration::ZERO };
        *clock += passed;
        let orders = event.as_ref().map_or_else(Vec::new, |event| screen.read(game, event));
        for &order in &orders {
            match order {
                (_, Input::Quit) => return Ok(()),
                _ => game.obey(order, *clock),
            }
        }
        game.tick(*clock);
        // A mouse that only moves over the window sends events too.
        is_stale = !orders.is_empty()
            || matches!(event, Some(Event::Resize(..)))
            || shown_until.is_some_and(|quiet| passed >= quiet);
    }
}
