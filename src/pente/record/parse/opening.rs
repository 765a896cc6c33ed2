//! Whether the first move of a line opens a new game, when a game with moves is being read.

use super::numbers::Numbers;
use crate::record::token::{Kind, Token, first_move};
use crate::rules::Side;

pub fn starts_on_centre(tokens: &[Token]) -> bool {
    first_move(tokens).is_some_and(|at| tokens[at].kind == Kind::Centre)
}

/// Whether these tokens open a new game, after a game that has so many stones and these numbers.
pub fn has_opening_move(tokens: &[Token], stones: usize, numbers: &Numbers) -> bool {
    let Some(at) = first_move(tokens) else { return false };
    let (before, first, next) = (&tokens[..at], &tokens[at], tokens.get(at + 1));
    if stones == 0 || first.side == Some(Side::Black) {
        false
    } else if first.kind == Kind::Centre {
        !centre_continues_game(before, next, stones, numbers)
    } else {
        // The new game is illegal, but the number shows that it is a new game.
        stones > 1 && matches!(before, [Token { kind: Kind::Number(1), .. }])
    }
}

/// The centre is free again after a capture. Only move numbers can show that this is what is meant.
fn centre_continues_game(
    before: &[Token],
    next: Option<&Token>,
    stones: usize,
    numbers: &Numbers,
) -> bool {
    match before {
        [] => match numbers.last_after(stones) {
            // The move's number is at the end of the line above.
            Some(number) => numbers.go_on_with(number, stones),
            // An export may wrap before Black's move, which has no number. White's number follows.
            None => {
                let white_had_number = stones % 2 == 1 && numbers.last_after(stones - 1).is_some();
                white_had_number && !next.is_some_and(Token::is_move)
            }
        },
        [token] if let Some(number) = token.number() => numbers.go_on_with(number, stones),
        // A title stands in front of it.
        _ => false,
    }
}
