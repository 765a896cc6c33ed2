//! Seeded random positions. `PENTE_EFFORT=50` gives fifty times as many.

use crate::plain::{self, Board, CENTRE, POINTS, Search};
use crate::samples::{Dice, answer, solve_flags};
use crate::support::pente;

pub fn cases(usual: u64) -> impl Iterator<Item = Dice> {
    let effort = std::env::var("PENTE_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    (0..usual * effort).map(move |seed| Dice::new(seed << 16 | usual))
}

/// Adds a stone unless the point is taken or the stone would complete a row.
pub fn add_stone(board: &mut Board, side: usize, point: usize) {
    if board.cells[point].is_none() {
        board.toggle(side, point);
        if board.has_won(side) {
            board.toggle(side, point);
        }
    }
}

fn empty_board(dice: &mut Dice) -> Board {
    Board::new(["", ""], [0; 2].map(|_| [0, 2, 3, 3, 4, 4][dice.below(6)]))
}

/// A corner for a square of this `size`, often at an edge of the board.
fn corner(dice: &mut Dice, size: usize) -> usize {
    let mut along = || [0, 6, 19 - size][dice.below(3)];
    along() + 19 * along()
}

/// A skirmish on an otherwise empty board, with more stones for the attacker.
fn skirmish(dice: &mut Dice, attacker: usize) -> Board {
    let (mut board, size) = (empty_board(dice), 5 + dice.below(4));
    let corner = corner(dice, size);
    for _ in 0..6 + dice.below(2 * size) {
        let side = if dice.below(5) < 3 { attacker } else { 1 - attacker };
        add_stone(&mut board, side, dice.in_square(corner, size));
    }
    board
}

/// A skirmish in which a win of `moves` is only just there or only just missing: stones are added
/// to whichever side is behind until the solver finds that length, and then perhaps one more.
pub fn close_call(dice: &mut Dice, attacker: usize, moves: usize) -> Board {
    let mut board = skirmish(dice, attacker);
    for _ in 0..10 {
        let beside = board.stones[attacker].get(dice.below(4)).copied().unwrap_or(CENTRE);
        let near =
            dice.in_square((beside % 19).clamp(2, 16) + 19 * (beside / 19).clamp(2, 16) - 40, 5);
        match answer(&solved(&board, attacker, moves, "")) {
            None => add_stone(&mut board, attacker, near),
            Some((length, keys)) if length < moves => {
                add_stone(&mut board, 1 - attacker, plain::point(&keys[0]));
            }
            Some(_) => {
                add_stone(&mut board, 1 - attacker, near);
                break;
            }
        }
    }
    board
}

/// A full board but for one skirmish, so that every line can be searched deeply. Here the
/// defender may have only harmful moves, or none.
pub fn crowded(dice: &mut Dice) -> Board {
    let (mut board, size) = (empty_board(dice), 4 + dice.below(3));
    let corner = corner(dice, size);
    let is_within = |at: usize, from: usize| (from..from + size).contains(&at);
    for point in 0..POINTS {
        if !(is_within(point % 19, corner % 19) && is_within(point / 19, corner / 19)) {
            // This pattern has no three in a row in any direction.
            add_stone(&mut board, (point % 19 / 2 + point / 19) % 2, point);
        }
    }
    for _ in 0..size * size / 3 + dice.below(size * size / 2) {
        let side = dice.below(2);
        add_stone(&mut board, side, dice.in_square(corner, size));
    }
    board
}

pub fn solved(board: &Board, attacker: usize, max_moves: usize, more: &str) -> String {
    let flags = solve_flags(board, attacker);
    let run = pente(&format!("solve {flags} --max-moves {max_moves} --format json {more}"), "");
    assert_eq!(run.code, 0, "{flags}: {run:?}");
    run.out
}

pub fn shortest_win(search: &mut Search, bound: usize) -> Option<usize> {
    (1..=bound).find(|&moves| search.wins_within(moves))
}

pub fn point_in(value: &serde_json::Value) -> Option<usize> {
    value.as_str().map(plain::point)
}

/// At most so many moves, and the board before each and after the last. They are random, except
/// that a short forced win is mostly taken.
pub fn random_line(
    dice: &mut Dice,
    board: Board,
    first: usize,
    stones: usize,
) -> (Vec<usize>, Vec<Board>) {
    let (mut moves, mut boards) = (Vec::new(), vec![board]);
    for at in 0..stones {
        let (mut board, side) = (boards[at].clone(), (first + at) % 2);
        let legal: Vec<_> = (0..POINTS).filter(|&point| board.is_legal(side, point)).collect();
        if legal.is_empty() || board.has_won(1 - side) {
            break;
        }
        let win = Search::full_width(&board, side).solve(3).filter(|_| dice.below(5) > 0);
        moves.push(win.map_or(legal[dice.below(legal.len())], |(_, keys)| plain::point(&keys[0])));
        board.play(side, moves[at]);
        boards.push(board);
    }
    (moves, boards)
}
