//! From what was asked for to a game, with the usual choices for what was left open.

use std::time::Duration;

use super::duel::Duel;
use super::game::Game;
use super::settings::{ChallengeInfo, Players, Settings};
use super::solo::Solo;
use crate::app::challenge::Challenge;
use crate::explain::words;
use crate::rules::{Distinct, Puzzle};

const USUAL_ATTEMPTS: usize = 3;
const USUAL_ROUNDS: usize = 5;

pub struct Setup {
    pub mode: Mode,
    pub limit: Option<Duration>,
    pub players: Option<Players>,
}

pub enum Mode {
    /// One board, for one player or for several in turn.
    Turns {
        attempts: Option<usize>,
        coach: bool,
    },
    Match {
        best_of: Option<usize>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("every counter is placed already, which leaves nothing to play")]
    Finished,
    #[error("a match is for 2 players, not {0}")]
    NotTwo(usize),
    #[error("this puzzle has no solution, so nobody could take a round: {0}")]
    NoWinner(String),
}

impl Setup {
    /// The game. It shows the `notes`, and may add to them.
    pub fn game(&self, puzzle: Puzzle, notes: &mut Vec<String>) -> Result<Game, Unplayable> {
        self.billed(puzzle, None, notes)
    }

    /// The game for one challenge of a set.
    pub(super) fn challenge(&self, set: &[Challenge], index: usize) -> Result<Game, Unplayable> {
        let Challenge { name, level, puzzle } = &set[index];
        let level = if level.is_empty() { String::new() } else { format!(" ({level})") };
        let (title, options) = (format!("Challenge {name}{level}"), flags(puzzle));
        let challenge_info = ChallengeInfo { title, number: index + 1, out_of: set.len(), options };
        self.billed(puzzle.clone(), Some(challenge_info), &mut Vec::new())
    }

    fn billed(
        &self,
        puzzle: Puzzle,
        challenge: Option<ChallengeInfo>,
        notes: &mut Vec<String>,
    ) -> Result<Game, Unplayable> {
        if puzzle.position().played >= puzzle.counters() {
            return Err(Unplayable::Finished);
        }
        if puzzle.options().distinct != Distinct::Moves || puzzle.options().up_to_symmetry {
            notes.push(
                "--distinct and --up-to-symmetry are for counting; any solution wins here".into(),
            );
        }
        let settings = |usual_players| {
            let Players(players) = self.players.clone().unwrap_or(Players::numbered(usual_players));
            Settings {
                limit: self.limit,
                players,
                notes: notes.clone(),
                challenge: challenge.clone(),
            }
        };
        match self.mode {
            Mode::Turns { attempts, coach } => {
                let attempts = attempts.or(self.players.as_ref().map(|_| USUAL_ATTEMPTS));
                Ok(Game::Solo(Solo::new(puzzle, settings(1), attempts, coach).into()))
            }
            Mode::Match { best_of } => match settings(2) {
                settings if settings.players.len() != 2 => {
                    Err(Unplayable::NotTwo(settings.players.len()))
                }
                _ if !puzzle.is_solvable() => {
                    Err(Unplayable::NoWinner(words::why_no_solution(&puzzle)))
                }
                settings => Ok(Game::Duel(
                    Duel::new(puzzle, settings, best_of.unwrap_or(USUAL_ROUNDS)).into(),
                )),
            },
        }
    }
}

/// The options of a challenge, as they are given to `check`.
fn flags(puzzle: &Puzzle) -> String {
    let options = puzzle.options();
    let lists = [
        ("placed", &options.placed[..]),
        ("leave", &options.leave),
        ("start", options.start.as_slice()),
    ];
    let flags = lists.into_iter().filter(|(_, points)| !points.is_empty()).map(|(flag, points)| {
        format!("--{flag} {} ", puzzle.board().list(points.iter().copied()).replace(' ', ","))
    });
    format!("{}--counters {}", flags.collect::<String>(), puzzle.counters())
}
