//! `pente check`: the rules, and what is said of each game.

use crate::plain::{BLACK, CENTRE, POINTS, WHITE};
use crate::samples::{Dice, Game, names};
use crate::support::{EXPORT, WHITE_WINS, assert_refused, pente, verdicts};

/// Black's stones for games in which it should stay out of the way.
const FAR: &str = "T19 R19 P19 N19 T17 R17 P17 N17";

/// White's moves with Black's in between, for as long as White's last.
fn alternate(white: &str, black: &str) -> String {
    let black = black.split_whitespace().chain(FAR.split(' '));
    let moves: Vec<_> = white.split(' ').zip(black).flat_map(<[_; 2]>::from).collect();
    moves[..moves.len() - 1].join(" ")
}

#[test]
fn two_pairs_at_once_make_six_and_win() {
    // Black takes K10 and J9 to clear the centre, and gives up four pairs along the bottom.
    let white = "K10 J9 A1 C1 A4 E1 C4 G1 E4 N10 G4 K13 T1 T3 T5 K10";
    let black = "H8 L11 A2 A3 C2 C3 E2 E3 G2 G3 T19 L10 M10 K11 K12";
    assert_eq!(verdicts(alternate(white, black)), ["white,31,6,1,"]);
}

#[test]
fn the_tournament_rule_applies_by_flag_or_tag() {
    let run = pente("check - --tournament", "K10 L9 M12\nK10 L9 N10\n0 R1 L2D2\nK10 L9 H13");
    let lines: Vec<_> = run.out.lines().map(|line| line.contains("move 3 (White")).collect();
    assert_eq!((run.code, lines), (1, vec![true, false, true, false]));
    assert!(run.out.contains("tournament rule"));
    let games = "[Rated \"Y\"]\nK10 L9 M12 ?\n[Rated \"N\"]\nK10 L9 M12 ?\nK10 L9 M12";
    assert_eq!(verdicts(games), ["illegal,2,0,0,3", "unfinished,3,0,0,", "unfinished,3,0,0,"]);
}

#[test]
fn a_second_game_starts_with_no_captures() {
    assert_eq!(verdicts(format!("{WHITE_WINS}\nK10 L10")), ["white,11,1,0,", "unfinished,2,0,0,"]);
}

#[test]
fn a_capture_works_at_the_edge_but_not_round_it() {
    assert_eq!(verdicts(alternate("K10 A3 D6", "B4 C5")), ["unfinished,5,1,0,"]);
    assert_eq!(verdicts(alternate("K10 S10 B9", "T10 A9")), ["unfinished,5,0,0,"]);
    assert_eq!(verdicts(alternate("K10 S10 B11", "T10 A11")), ["unfinished,5,0,0,"]);
}

#[test]
fn only_exactly_two_are_captured_and_moving_in_is_safe() {
    assert_eq!(verdicts("K10 L10 A1 M10 A3 N10 O10"), ["unfinished,7,0,0,"]);
    assert_eq!(verdicts("K10 L10 M10"), ["unfinished,3,0,0,"]);
    assert_eq!(verdicts("K10 L10 N10 M10 A1"), ["unfinished,5,0,0,"]);
}

#[test]
fn six_in_a_row_and_five_at_the_edge_win() {
    let six = alternate("K10 D4 E4 F4 H4 J4 G4", "");
    assert!(pente("check -", six).out.contains("White wins with 6 in a row from D4 to J4"));
    assert_eq!(verdicts(alternate("K10 A5 B4 C3 D2 E1", "")), ["white,11,0,0,"]);
    assert_eq!(verdicts(alternate("K10 R5 S5 T5 A6 B6", "")), ["unfinished,11,0,0,"]);
}

#[test]
fn a_full_board_is_a_draw() {
    // A pattern with no five and no enclosed pair, in which White has one stone more.
    let owner = |point: usize| 0b10111010 >> ((point % 19 + 3 * (point / 19)) % 10) & 1;
    let stones = |side| (0..POINTS).filter(move |&point| owner(point) == side && point != CENTRE);
    let turns = stones(BLACK).zip(stones(WHITE)).flat_map(<[_; 2]>::from);
    let moves: Vec<_> = std::iter::once(CENTRE).chain(turns).collect();
    assert_eq!(verdicts(names(&moves)), ["draw,361,0,0,"]);
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_rule() {
    let after_win = format!("{WHITE_WINS} A7");
    for (game, number, rule) in [
        (after_win.as_str(), 12, "already over"),
        ("K10 K10", 2, "occupied"),
        ("K10 I10", 2, "no column I"),
        ("K10 L9 U20", 3, "off the board"),
        ("0 R10U1", 2, "off the board"),
        ("L10 K10", 1, "centre"),
        ("R1U1 0", 1, "centre"),
        ("K10 R3U1", 2, "centre-relative"),
        ("K10 L9 what N10", 3, "not the name of a point"),
        ("K10 L9 11 N10", 3, "not the name of a point"),
        ("K10 L9 {oops N10", 3, "never closed"),
    ] {
        let run = pente("check -", format!("{game}\nK10 L9"));
        let first = run.out.lines().next().unwrap();
        assert!(first.contains(&format!("move {number} (")) && first.contains(rule), "{run:?}");
        assert!(run.code == 1 && run.out.contains("game 2: unfinished"), "{run:?}");
    }
}

#[test]
fn a_fault_is_shown_with_a_caret() {
    let run = pente("check -", "K10 L9\n\n1. K10 L9\n2. N10 L9 3. A1\n");
    assert!(run.err.contains("line 4: game 2: move 4"), "{run:?}");
    assert!(run.err.ends_with("4 | 2. N10 L9 3. A1\n  |        ^^\n"), "{run:?}");
    assert_eq!(pente("check - --quiet", "K10 K10").err, "");
}

#[test]
fn a_result_must_agree_with_a_win_on_the_board() {
    for (result, code) in [("1-0", 0), ("?", 0), ("0-0", 0), ("*", 0), ("0-1", 1), ("1/2-1/2", 1)] {
        for game in
            [format!("{WHITE_WINS} {result}"), format!("[Result \"{result}\"]\n{WHITE_WINS}")]
        {
            let run = pente("check -", &game);
            assert_eq!((run.code, run.out.contains("contradicts")), (code, code == 1), "{game}");
            assert_eq!(verdicts(game), ["white,11,1,0,"]);
        }
    }
}

#[test]
fn a_result_without_a_win_is_a_resignation_or_a_forfeit() {
    let run = pente("check -", "K10 L9 0-1\n[Termination \"time forfeit\"]\nK10 1-0");
    assert!(run.out.contains("Black won by resignation or on time"), "{run:?}");
    assert!(run.out.contains("White won on time") && run.code == 0, "{run:?}");
}

#[test]
fn oddities_are_warnings() {
    for (game, warning) in [
        ("K10 L10* A1 M10 N10*", "move 2 is marked with `*` but captures nothing"),
        ("[Game \"Club final\"]\nK10", "standard rules"),
        ("[Result \"1-0\"]\nK10 0-1", "0-1 here but 1-0 in the tag"),
    ] {
        let run = pente("check -", game);
        assert!(run.code == 0 && run.err.contains(warning), "{run:?}");
        assert_eq!(run.err.matches("warning").count(), 1);
    }
    assert_eq!(pente("check -", EXPORT).err, "");
}

#[test]
fn the_first_move_decides_what_an_ambiguous_name_means() {
    // In centre-relative notation R3 closes the pair R1, R2; in algebraic it extends it.
    assert_eq!(
        verdicts("0 R1 L3 R2 R3\nK10 R1 L3 R2 R3"),
        ["unfinished,5,1,0,", "unfinished,5,0,0,"]
    );
}

#[test]
fn csv_and_json_have_the_same_columns_and_no_formulas() {
    let csv = pente("check - --format csv", "K10 =1+1 L9").out;
    let mut lines = csv.lines();
    assert_eq!(
        lines.next(),
        Some("game,verdict,moves,white_pairs,black_pairs,illegal_move,reason")
    );
    assert!(lines.next().unwrap().starts_with("1,illegal,1,0,0,2,move 2 "));
    let json = pente("check - --format json", EXPORT).out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(
        json[0]["verdict"] == "white"
            && json[0]["moves"] == 11
            && json[0]["illegal_move"].is_null()
    );
}

#[test]
fn random_games_get_the_verdict_of_an_independent_referee() {
    let mut dice = Dice::new(1);
    let games: Vec<_> = (0..1000).map(|_| Game::random(&mut dice, 60)).collect();
    let expected: Vec<_> = games.iter().map(Game::verdict).collect();
    assert_eq!(verdicts(games.iter().map(Game::export).collect::<String>()), expected);
    assert_eq!(
        verdicts(games.iter().map(|it| names(&it.moves) + "\n").collect::<String>()),
        expected
    );
}

#[test]
fn an_unreadable_file_does_not_hide_the_next() {
    let run = pente("check missing.pgn -", WHITE_WINS);
    assert!(run.code == 2 && run.err.contains("missing.pgn"), "{run:?}");
    assert!(run.out.starts_with("game 1 (game 1 of standard input): White wins"), "{run:?}");
    assert_refused("check -", "", "no game");
    assert_refused("check -", "Dear reader,\nnothing here.", "no game");
}
