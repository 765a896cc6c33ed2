//! Defences, tried moves and reviews, against a full-width search.

use serde_json::{Value, json};

use crate::plain::{self, BLACK, Board, POINTS, Search, WHITE};
use crate::positions::{cases, close_call, crowded};
use crate::samples::{Game, PUZZLES, names, solve_flags};
use crate::support::{WHITE_WINS, assert_refused, pente};

fn json_of(arguments: &str, input: &str) -> Value {
    let run = pente(&format!("{arguments} --format json"), input);
    assert_eq!(run.code, 0, "{arguments}: {run:?}");
    serde_json::from_str(&run.out).unwrap()
}

fn shortest_win(search: &mut Search, bound: usize) -> Option<usize> {
    (1..=bound).find(|&moves| search.wins_within(moves))
}

fn point_in(value: &Value) -> Option<usize> {
    value.as_str().map(plain::point)
}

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
fn reviews_match_a_full_width_search() {
    const BOUND: usize = 2;
    let (mut missed, mut avoidable) = (0, 0);
    for mut dice in cases(3) {
        let game = Game::random(&mut dice, 50);
        let rows = json_of(&format!("review - --max-moves {BOUND}"), &names(&game.moves));
        assert_eq!(rows.as_array().unwrap().len(), game.moves.len());
        let mut board = Board::new(["", ""], [0, 0]);
        for (at, &point) in game.moves.iter().enumerate() {
            let (side, row) = (at % 2, &rows[at]);
            let [mut own, mut other] = [side, 1 - side].map(|it| Search::full_width(&board, it));
            board.play(side, point);
            let had = shortest_win(&mut own, BOUND);
            let gave = shortest_win(&mut Search::full_width(&board, 1 - side), BOUND);
            let gave = gave.filter(|_| !board.has_won(side));
            let expected = json!({
                "game": 1, "move": at + 1, "player": (["white", "black"][side]), "played": plain::name(point),
                "had_win_in": had, "gave_win_in": gave, "better": row["better"],
            });
            assert_eq!(*row, expected);
            let is_kept = had.is_some() && own.succeeds_with(side, point, BOUND);
            let mut is_better = |point| match (had, gave) {
                (Some(moves), _) => !is_kept && own.succeeds_with(side, point, moves),
                (None, gave) => gave.is_some() && other.succeeds_with(side, point, BOUND),
            };
            match point_in(&row["better"]) {
                Some(better) => assert!(is_better(better), "{row}"),
                None => assert!(!(0..POINTS).any(is_better), "{row}"),
            }
            missed += usize::from(had.is_some() && !is_kept);
            avoidable += usize::from(had.is_none() && row["better"].is_string());
        }
    }
    assert!(missed > 0 && avoidable > 0, "{missed} {avoidable}");
}

#[test]
fn a_review_tells_the_turning_points_and_marks_what_it_could_not_settle() {
    let story = pente("review - --max-moves 2", format!("K10 L9\n{WHITE_WINS}")).out;
    assert_eq!(story.lines().count(), 4, "{story}");
    assert!(
        story.contains("no turning point")
            && story.contains("move 8: Black's A3 lets White win in 2; K12")
    );
    let run = pente("review - --max-moves 50 --time-limit 100ms --format csv", WHITE_WINS);
    assert!(
        run.code == 3 && run.out.contains("\n1,1,white,K10,unknown,unknown,unknown\n"),
        "{run:?}"
    );
    let run = pente("review - --game 2 --format csv", "K10\nK10 L9 L9");
    assert!(
        run.code == 1 && run.out.ends_with("better\n2,1,white,K10,,,\n2,2,black,L9,,,\n"),
        "{run:?}"
    );
}
