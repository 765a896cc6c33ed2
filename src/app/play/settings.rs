//! What the players agreed on, beyond the puzzle.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::board::names::{fold, is_number};
use crate::text::{printable, quoted};

const MOST_PLAYERS: usize = 8;
const WIDEST_NAME: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The countdown of each attempt or round.
    pub limit: Option<Duration>,
    pub players: Vec<String>,
    /// What to tell the players before the first move.
    pub notes: Vec<String>,
    pub challenge: Option<ChallengeInfo>,
}

/// How a game is announced as one of a set of challenges.
#[derive(Clone, Debug)]
pub struct ChallengeInfo {
    /// Such as `Challenge 3 (easy)`.
    pub title: String,
    /// Its place in the set, from 1.
    pub number: usize,
    pub out_of: usize,
    /// What `check` needs in order to judge its moves.
    pub options: String,
}

#[derive(Clone)]
pub struct Players(pub Vec<String>);

impl Players {
    pub fn numbered(count: usize) -> Self {
        Self((1..=count).map(|number| format!("Player {number}")).collect())
    }

    /// Names with commas between, or a number.
    pub fn parse(text: &str) -> Result<Self, String> {
        let names = match is_number(text.trim().trim_start_matches('-')) {
            true => Self::numbered(text.trim().parse().unwrap_or(0).min(MOST_PLAYERS + 1)).0,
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
        Ok(Self(names))
    }
}
