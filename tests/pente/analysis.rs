//! Defences and tried moves, against a full-width search.

use serde_json::json;

use crate::plain::{self, BLACK, Board, POINTS, Search, WHITE};
use crate::positions::{cases, close_call, crowded, point_in, random_line, shortest_win};
use crate::samples::{PUZZLES, names, solve_flags};
use crate::support::{assert_refused, json_of, pente};

#[test]
fn defences_match_a_full_width_search() {
    let open = cases(10).map(|mut dice| (close_call(&mut dice, WHITE, 2), 2));
    let full = cases(60).map(|mut dice| (crowded(&mut dice), 4));
    let (mut hopeless, mut defended, mut harmful) = (0, 0, 0);
    for (board, bound) in open.chain(full) {
        let (flags, mut search) = (solve_flags(&board, BLACK), Search::full_width(&board, WHITE));
        let by_column = (0..POINTS).map(|at| at % 19 * 19 + at / 19);
        let safe: Vec<_> = by_column
            .filter(|&it| search.succeeds_with(BLACK, it, bound))
            .map(plain::name)
            .collect();
        let threat = shortest_win(&mut search, bound);
        let found = json_of(&format!("solve {flags} --defences --max-moves {bound}"), "");
        assert_eq!(found, json!({"threat_in": threat, "defences": safe}), "{flags}");
        let vacant = board.cells.iter().filter(|cell| cell.is_none()).count();
        hopeless += usize::from(safe.is_empty());
        defended += usize::from(threat.is_some() && !safe.is_empty());
        harmful += usize::from(threat.is_none() && safe.len() < vacant);
    }
    assert!(hopeless > 0 && defended > 0 && harmful > 0, "{hopeless} {defended} {harmful}");
}

#[test]
fn defences_are_told_plainly() {
    for (black, words) in [
        ("D4 E4 F4", "Black threatens to win in 2 moves.\nDefences: C4 G4\n"),
        ("A4 B4 C4 D4", "Black threatens to win in 1 move.\nOnly defence: E4\n"),
        ("D4 E4 F4 G4", "in 1 move.\nNothing helps: after any move, Black wins within 2 moves.\n"),
        ("D4", "Nothing is threatened: Black has no win within 2 moves.\nEvery move is safe.\n"),
        ("A1 --white B1 --pairs 0,4", "\nEvery move is safe except C1\n"),
    ] {
        let flags = black.split_once(" --").map_or(format!("'{black}'"), |_| black.into());
        let run = pente(&format!("solve --black {flags} --defences --max-moves 2"), "");
        assert!(run.out.ends_with(words), "{run:?}");
    }
    let run = pente("solve --white K10 --defences --max-moves 50 --time-limit 50ms", "");
    assert_eq!((run.code, run.out.as_str()), (3, ""));
}

#[test]
fn a_tried_move_matches_a_full_width_search() {
    let mut wins = [0; 2];
    for mut dice in cases(50) {
        let board = crowded(&mut dice);
        let (flags, mut search) = (solve_flags(&board, WHITE), Search::full_width(&board, WHITE));
        for point in (0..POINTS).filter(|&point| board.is_legal(WHITE, point)).take(2) {
            let name = plain::name(point);
            let found = json_of(&format!("solve {flags} --try {name} --max-moves 4"), "");
            let length = (1..=4).find(|&moves| search.succeeds_with(WHITE, point, moves));
            assert_eq!(
                (&found["wins_in"], &found["wins"]),
                (&json!(length), &json!(length.is_some()))
            );
            wins[usize::from(length.is_some())] += 1;
            let mut next = board.clone();
            next.play(WHITE, point);
            match (length, point_in(&found["refutation"])) {
                (Some(length), None) => {
                    assert_eq!(found["line"].as_array().unwrap().len(), 2 * length - 1)
                }
                (None, Some(reply)) => {
                    assert!(Search::full_width(&next, WHITE).succeeds_with(BLACK, reply, 3))
                }
                _ => assert!(next.cells.iter().all(Option::is_some), "{flags}: {found}"),
            }
        }
    }
    assert!(wins[0] > 5 && wins[1] > 5, "{wins:?}");
}

#[test]
fn a_wrong_try_does_not_give_the_key_away() {
    let flags = solve_flags(&Board::new(PUZZLES[0].stones, PUZZLES[0].pairs), WHITE);
    let wrong = pente(&format!("solve {flags} --try a1"), "").out;
    assert!(wrong.starts_with("A1 does not win within 5 moves.\nRefutation: "), "{wrong}");
    assert!(!wrong.contains("J9") && !wrong.contains("Main line"));
    assert!(pente(&format!("solve {flags} --try j9"), "").out.starts_with("J9 wins in 5 moves."));
    assert_refused(&format!("solve {flags} --try K10"), "", "occupied");
    assert_refused(&format!("solve {flags} --try I9"), "", "no column I");
}

#[test]
fn a_tried_line_matches_a_full_width_search() {
    const BOUND: usize = 4;
    let mut seen = [[0; 2]; 2];
    for mut dice in cases(120) {
        let (board, stones) = (crowded(&mut dice), 2 + dice.below(8));
        let flags = solve_flags(&board, WHITE);
        let (line, boards) = random_line(&mut dice, board, WHITE, stones);
        let Some(&last) = line.last() else { continue };
        let (turns, is_reply_due) = (line.len() / 2, line.len() % 2 == 1);
        let before = &boards[2 * turns];
        let mut search = Search::full_width(before, WHITE);
        let length =
            (turns + 1..=BOUND).filter(|_| !before.has_won(BLACK)).find(
                |moves| match is_reply_due {
                    true => search.succeeds_with(WHITE, last, moves - turns),
                    false => search.wins_within(moves - turns),
                },
            );
        let tried = names(&line);
        let found = json_of(&format!("solve {flags} --try '{tried}' --max-moves {BOUND}"), "");
        assert_eq!((&found["move"], &found["wins_in"]), (&json!(tried), &json!(length)), "{flags}");
        let whole: Vec<_> = found["line"].as_array().unwrap().iter().filter_map(point_in).collect();
        assert!(
            length.is_none_or(|moves| whole.starts_with(&line) && whole.len() == 2 * moves - 1)
        );
        seen[usize::from(is_reply_due)][usize::from(length.is_some())] += 1;
    }
    assert!(seen.as_flattened().iter().all(|&count| count > 1), "{seen:?}");
}

#[test]
fn a_line_is_tried_as_a_record_has_it() {
    let flags = solve_flags(&Board::new(PUZZLES[0].stones, PUZZLES[0].pairs), WHITE);
    let tried = |line: &str| pente(&format!("solve {flags} --try {line}"), "").out;
    assert!(
        tried("'1. J9 H8* 2. H10'")
            .starts_with("J9 H8 H10 wins in 5 moves.\nMain line: 1. J9 H8* 2. H10 J9")
    );
    assert!(
        tried("J9,H8,H10 --max-moves 4")
            .starts_with("J9 H8 H10 does not win within 4 moves.\nRefutation: ")
    );
    for (line, cause) in
        [("J9 H8 H8", "move 3 (White `H8`)"), ("J9 then", "`then` is no move"), (" ", "no move")]
    {
        assert_refused(&format!("solve {flags} --try '{line}'"), "", cause);
    }
}
