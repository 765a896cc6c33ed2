//! Whose line it is, when a result stands between two games.
//!
//! People write a result below its game or above it. Two signs show which is meant: the blank lines
//! around it, and the place of the file's first line of that kind. If the signs disagree, the
//! result goes to neither game. If there is no sign, a game that still lacks a result ends with it,
//! unless it is a tag, since PGN has its tags above the moves.

use std::collections::HashMap;

use crate::record::lone_line::LoneLine;
use crate::record::scan::{Below, Next};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    GameAbove,
    GameBelow,
    /// The file does not settle it.
    Either,
}

/// The last game with moves above a line.
#[derive(Clone, Copy)]
pub struct Above {
    /// Whether no blank line has come since.
    pub touches: bool,
    /// Whether a result or closing words have followed its moves.
    pub has_ended: bool,
    /// Whether it has tags in the manner of PGN, and no result of which the owner is in doubt.
    pub has_own_tags: bool,
    pub has_own_result_tag: bool,
}

/// For each kind of line, the owner of the first such line that was settled.
#[derive(Default)]
pub struct Habits(HashMap<LoneLine, Owner>);

impl Habits {
    /// The owner of a line that has a game below it.
    pub fn owner_of(&mut self, line: LoneLine, above: Option<Above>, below: Below) -> Owner {
        let habit = self.0.get(&line).copied();
        let owner = match above {
            None => Owner::GameBelow,
            Some(above) if habit != Some(Owner::GameBelow) && ends_as_in_pgn(line, above) => {
                Owner::GameAbove
            }
            // A game's tags stand together, so tags further down are another game's.
            Some(_) if habit.is_none() && below.next == Next::Tags && !below.touches => {
                Owner::GameAbove
            }
            Some(above) if habit.is_none() && begins_as_in_pgn(line, above) => Owner::GameBelow,
            Some(above) => match (by_blank_lines(above, below), habit) {
                (Some(owner), Some(usual)) if owner != usual => Owner::Either,
                (Some(owner), _) | (None, Some(owner)) => owner,
                (None, None) if above.has_ended || line == LoneLine::ResultTags => Owner::Either,
                (None, None) => Owner::GameAbove,
            },
        };
        if owner != Owner::Either {
            self.0.entry(line).or_insert(owner);
        }
        owner
    }
}

/// In PGN, all that stands between a game's tags and its result in figures belongs to that game.
fn ends_as_in_pgn(line: LoneLine, above: Above) -> bool {
    above.has_own_tags && !above.has_ended && matches!(line, LoneLine::Figures | LoneLine::NearMove)
}

/// In PGN, a tag after a game and a blank line begins the next game.
fn begins_as_in_pgn(line: LoneLine, above: Above) -> bool {
    above.has_own_tags && !above.touches && line == LoneLine::ResultTags
}

fn by_blank_lines(above: Above, below: Below) -> Option<Owner> {
    match (above.touches, below.touches) {
        (true, false) => Some(Owner::GameAbove),
        (false, true) => Some(Owner::GameBelow),
        _ => None,
    }
}
