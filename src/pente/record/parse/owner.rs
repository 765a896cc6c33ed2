//! Whose line it is, when a result stands between two games.
//!
//! People write a result below its game or above it. The rules of PGN may show which is meant, and
//! so may the blank lines around the result, and the place of the file's first result of that kind.
//! If the blank lines and that habit disagree, the result goes to neither game.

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
    /// Whether it has tags, and no result that may be another game's.
    pub has_own_tags: bool,
    /// Whether one of those tags is `Result`.
    pub has_own_result_tag: bool,
}

/// For each kind of line, the owner of the first such line that was settled.
#[derive(Default)]
pub struct Habits(HashMap<LoneLine, Owner>);

impl Habits {
    /// The owner of a line that has a game below it. It is `None` if nothing so far gives a sign.
    pub fn owner_of(&self, line: LoneLine, above: Option<Above>, below: Below) -> Option<Owner> {
        let Some(above) = above else { return Some(Owner::GameBelow) };
        let habit = self.0.get(&line).copied();
        if habit != Some(Owner::GameBelow) && ends_as_in_pgn(line, above) {
            return Some(Owner::GameAbove);
        }
        match (by_blank_lines(above, below), habit) {
            (Some(owner), Some(usual)) if owner != usual => Some(Owner::Either),
            (_, Some(usual)) => Some(usual),
            // A game's tags stand together, so tags further down are another game's.
            _ if below.next == Next::Tags && !below.touches => Some(Owner::GameAbove),
            _ if begins_as_in_pgn(line, above) => Some(Owner::GameBelow),
            (Some(owner), None) => Some(owner),
            _ if line == LoneLine::Words && above.has_own_tags && !above.has_ended => {
                Some(Owner::GameAbove)
            }
            // Tags and closing words head a game as readily as they end one. The rest do not.
            _ if above.has_ended || matches!(line, LoneLine::ResultTags | LoneLine::Words) => None,
            _ => Some(Owner::GameAbove),
        }
    }

    pub fn learn(&mut self, line: LoneLine, owner: Owner) {
        if owner != Owner::Either {
            self.0.entry(line).or_insert(owner);
        }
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
