//! The solver against a plain search, on seeded random positions.

use crate::plain::{self, BLACK, Board, CENTRE, Search, WHITE};
use crate::positions::{add_stone, cases, close_call, crowded, solved};
use crate::samples::{answer, solve_flags};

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
#[ignore = "slow; .ci/run runs it"]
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
