//! `pente move`.

use crate::plain::{self, BLACK, Board, POINTS, Search, WHITE};
use crate::positions::{cases, crowded};
use crate::samples::{PUZZLES, solve_flags};
use crate::support::{WHITE_WINS, assert_refused, pente};

fn chosen(flags: &str, game: &str) -> String {
    let run = pente(&format!("move {flags}"), game);
    assert!(run.code == 0 && run.err.is_empty(), "{flags}: {run:?}");
    run.out.strip_suffix('\n').unwrap().into()
}

#[test]
fn each_level_takes_the_shortest_win_and_avoids_a_loss_within_its_depth() {
    let (mut wins, mut escapes) = (0, 0);
    for (mut dice, level) in cases(120).zip((1..=4).cycle()) {
        let board = crowded(&mut dice);
        // The side with the later win moves, so that there is often a loss to avoid.
        let length =
            |side| Search::full_width(&board, side).solve(level).map_or(usize::MAX, |it| it.0);
        let side = if length(WHITE) > length(BLACK) { WHITE } else { BLACK };
        let flags = format!("{} --level {level} --seed 1", solve_flags(&board, side));
        let name = chosen(&flags, "");
        let point = plain::point(name.trim_end_matches('*'));
        assert!(board.is_legal(side, point));
        assert_eq!(name.ends_with('*'), board.clone().play(side, point) > 0);
        if let Some((_, keys)) = Search::full_width(&board, side).solve(level) {
            assert!(keys.contains(&plain::name(point)), "{flags}");
            wins += 1;
            continue;
        }
        let mut losses = Search::full_width(&board, 1 - side);
        for moves in 1..=level {
            let can_hold = (0..POINTS).any(|it| losses.succeeds_with(side, it, moves));
            assert_eq!(losses.succeeds_with(side, point, moves), can_hold, "{flags}");
            escapes += usize::from(can_hold && losses.wins_within(moves));
        }
    }
    assert!(wins > 10 && escapes > 10, "{wins} {escapes}");
}

#[test]
fn the_top_level_finds_a_quiet_key_and_blocks_with_no_time() {
    let puzzle = solve_flags(&Board::new(PUZZLES[0].stones, PUZZLES[0].pairs), WHITE);
    assert_eq!(chosen(&format!("{puzzle} --time-limit 1m"), ""), "J9");
    assert!(["C4", "G4"].contains(&&*chosen("--black 'D4 E4 F4' --time-limit 1ns", "")));
}

#[test]
fn the_opening_rules_are_obeyed() {
    for level in 1..=5 {
        let flags = format!("- --level {level} --time-limit 50ms --notation centre");
        assert_eq!(chosen(&format!("{flags} --move 0"), "K10"), "0");
        let second = chosen(&flags, "[Rated \"Y\"]\nK10 L9");
        assert!(second.contains(|steps| ('3'..='9').contains(&steps)), "{second}");
    }
    assert_refused("move -", WHITE_WINS, "already over");
    assert_refused("move - --level 6", "K10", "--level");
}

#[test]
fn a_seed_fixes_the_move_whatever_the_time() {
    let moves = |time| {
        (0..8).map(move |seed| {
            chosen(&format!("- --level 4 --seed {seed} --time-limit {time}"), "K10")
        })
    };
    let slow: Vec<_> = moves("1h").collect();
    assert!(moves("1ms").eq(slow.clone()) && slow.iter().any(|it| *it != slow[0]), "{slow:?}");
}
