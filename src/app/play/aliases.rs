//! Letters for one player's points and digits for the other's, on any board.
//!
//! No alias begins another, so neither player needs a key to end a name.

use crate::board::Board;
use crate::board::names::{fold, is_number, natural_order};
use crate::rules::Puzzle;

const LETTERS: &[u8; 26] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Two-letter aliases use this many letters in each place, which is enough for 64 points.
const PAIRED_LETTERS: usize = 8;

/// The puzzle as each player sees it: with letters, and with digits.
pub fn for_both_players(puzzle: &Puzzle) -> [Puzzle; 2] {
    let board = puzzle.board();
    [letters(board), digits(board)].map(|aliases| {
        let renamed = board.clone().with_labels(&aliases).expect("one distinct alias a point");
        Puzzle::new(renamed, puzzle.options().clone()).expect("names do not change the rules")
    })
}

fn letters(board: &Board) -> Vec<String> {
    let letter = |index: usize| char::from(LETTERS[index]);
    let is_letters = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphabetic());
    own_names(board, |name| is_letters(name).then(|| name.to_owned())).unwrap_or_else(|| {
        by_rank(board, |rank| match board.size() <= LETTERS.len() {
            true => letter(rank).into(),
            false => format!("{}{}", letter(rank / PAIRED_LETTERS), letter(rank % PAIRED_LETTERS)),
        })
    })
}

fn digits(board: &Board) -> Vec<String> {
    let width = if board.size() <= 10 { 1 } else { 2 };
    own_names(board, |name| is_number(name).then(|| format!("{name:0>width$}"))).unwrap_or_else(
        // The tenth of ten is 0, as on the keyboard.
        || by_rank(board, |rank| format!("{:0width$}", (rank + 1) % 10_usize.pow(width as u32))),
    )
}

/// The board's own names as `spelt`, if all can be and none then begins another.
fn own_names(board: &Board, spelt: impl Fn(&str) -> Option<String>) -> Option<Vec<String>> {
    let names: Vec<String> =
        board.points().map(|point| spelt(board.point_name(point))).collect::<Option<_>>()?;
    let begun_by =
        |name| names.iter().filter(|other| fold(other).starts_with(&*fold(name))).count();
    names.iter().all(|name| begun_by(name) == 1).then(|| names.clone())
}

/// Aliases in the natural order of the names, so that a point called 3 tends to stay 3.
fn by_rank(board: &Board, alias: impl Fn(usize) -> String) -> Vec<String> {
    let names: Vec<_> = board.points().map(|point| fold(board.point_name(point))).collect();
    let rank = |name: &str| names.iter().filter(|other| natural_order(other, name).is_lt()).count();
    names.iter().map(|name| alias(rank(name))).collect()
}
