//! The solver against a plain search, on seeded random positions.
//!
//! `PENTE_EFFORT=50` tries fifty times as many.

use crate::plain::{self, BLACK, Board, CENTRE, POINTS, Search, WHITE};
use crate::samples::{Dice, answer, solve_flags};
use crate::support::pente;

fn cases(usual: u64) -> impl Iterator<Item = Dice> {
    let effort = std::env::var("PENTE_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    (0..usual * effort).map(move |seed| Dice::new(seed << 16 | usual))
}

/// Adds a stone unless the point is taken or the stone would complete a row.
fn add_stone(board: &mut Board, side: usize, point: usize) {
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
fn close_call(dice: &mut Dice, attacker: usize, moves: usize) -> Board {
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
fn crowded(dice: &mut Dice) -> Board {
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

fn solved(board: &Board, attacker: usize, max_moves: usize, more: &str) -> String {
    let flags = solve_flags(board, attacker);
    let run = pente(&format!("solve {flags} --max-moves {max_moves} --format json {more}"), "");
    assert_eq!(run.code, 0, "{flags}: {run:?}");
    run.out
}

/// Compares lengths, keys and the main line, and returns the length of the win.
fn compare(board: &Board, attacker: usize, max_moves: usize, mut plain: Search) -> Option<usize> {
    let (json, flags) = (solved(board, attacker, max_moves, "--all"), solve_flags(board, attacker));
    assert_eq!(answer(&json), plain.solve(max_moves), "{flags}");
    let (moves, keys) = answer(&json)?;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let line: Vec<String> = serde_json::from_value(json["line"].clone()).unwrap();
    assert!(line.len() == 2 * moves - 1 && keys.contains(&line[0]), "{flags}: {line:?}");
    let mut board = board.clone();
    for (count, name) in line.iter().enumerate() {
        let (side, point) = ((attacker + count) % 2, plain::point(name));
        assert!(board.is_legal(side, point), "{flags}: {line:?}");
        board.play(side, point);
        assert_eq!(board.has_won(side), count + 1 == line.len(), "{flags}: {line:?}");
    }
    Some(moves)
}

/// Guards against a generator that only makes dull positions.
#[track_caller]
fn assert_covers(lengths: impl Iterator<Item = Option<usize>>, longest: usize) {
    let lengths: Vec<_> = lengths.collect();
    assert!(lengths.contains(&None) && lengths.contains(&Some(longest)), "{lengths:?}");
}

#[test]
fn wins_in_three_match_a_full_width_search() {
    let lengths = cases(24).map(|mut dice| {
        let attacker = dice.below(2);
        let board = close_call(&mut dice, attacker, 3);
        compare(&board, attacker, 3, Search::full_width(&board, attacker))
    });
    assert_covers(lengths, 3);
}

#[test]
#[ignore = "slow; run it with --release"]
fn wins_in_four_match_the_baseline() {
    let lengths = cases(30).map(|mut dice| {
        let board = close_call(&mut dice, WHITE, 4);
        compare(&board, WHITE, 4, Search::baseline(&board, WHITE))
    });
    assert_covers(lengths, 4);
}

#[test]
fn wins_in_five_on_crowded_boards_match_a_full_width_search() {
    let lengths = cases(200).map(|mut dice| {
        let (board, attacker) = (crowded(&mut dice), dice.below(2));
        compare(&board, attacker, 5, Search::full_width(&board, attacker))
    });
    assert_covers(lengths, 5);
}

#[test]
fn the_tournament_rule_matches_a_full_width_search() {
    let mut changed = 0;
    for mut dice in cases(12) {
        let (mut board, attacker) = (Board::new(["", ""], [4, 0]), dice.below(2));
        for side in [WHITE, BLACK, BLACK, BLACK, BLACK, BLACK] {
            add_stone(&mut board, side, dice.in_square(CENTRE - 2 * 20, 5));
        }
        let free = answer(&solved(&board, attacker, 3, "--all"));
        board.tournament = true;
        compare(&board, attacker, 3, Search::full_width(&board, attacker));
        changed += usize::from(answer(&solved(&board, attacker, 3, "--all")) != free);
    }
    assert!(changed > 0);
}

fn turned(point: usize, symmetry: usize) -> usize {
    let flip = |at: usize, bit: usize| if symmetry & bit == 0 { at } else { 18 - at };
    let (x, y) = (flip(point % 19, 1), flip(point / 19, 2));
    if symmetry & 4 == 0 { 19 * y + x } else { 19 * x + y }
}

#[test]
fn answers_follow_the_eight_symmetries() {
    let lengths = cases(10).map(|mut dice| {
        let board = close_call(&mut dice, BLACK, 4);
        let original = answer(&solved(&board, BLACK, 4, "--all"));
        for symmetry in 1..8 {
            let mut image = Board::new(["", ""], board.pairs);
            for side in [WHITE, BLACK] {
                board.stones[side].iter().for_each(|&it| image.toggle(side, turned(it, symmetry)));
            }
            let mut expected = original.clone();
            if let Some((_, keys)) = &mut expected {
                keys.iter_mut()
                    .for_each(|key| *key = plain::name(turned(plain::point(key), symmetry)));
                keys.sort();
            }
            let flags = solve_flags(&image, BLACK);
            assert_eq!(answer(&solved(&image, BLACK, 4, "--all")), expected, "{flags}");
        }
        original.map(|(moves, _)| moves)
    });
    assert_covers(lengths, 4);
}

#[test]
fn one_key_is_among_all_and_the_same_for_any_number_of_threads() {
    for mut dice in cases(8) {
        let board = close_call(&mut dice, WHITE, 4);
        let alone = solved(&board, WHITE, 4, "--threads 1");
        assert_eq!(solved(&board, WHITE, 4, "--threads 4"), alone);
        let all = answer(&solved(&board, WHITE, 4, "--all"));
        let among_all = |(moves, keys): (usize, Vec<String>)| {
            all.as_ref()
                .is_some_and(|all| all.0 == moves && keys.len() == 1 && all.1.contains(&keys[0]))
        };
        assert!(answer(&alone).map_or(all.is_none(), among_all), "{alone} {all:?}");
    }
}
