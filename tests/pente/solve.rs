//! `pente solve` on known positions.

use crate::plain::{Board, WHITE};
use crate::samples::{PUZZLES, answer, solve_flags};
use crate::support::{PROGRAM, WHITE_WINS, assert_refused, pente};

/// The length of the shortest win and every key, or `none`.
fn solved(flags: &str) -> String {
    let run = pente(&format!("solve {flags} --all --format json"), "");
    assert_eq!(run.code, 0, "{run:?}");
    answer(&run.out).map_or("none".into(), |(moves, keys)| format!("{moves}: {}", keys.join(" ")))
}

fn puzzle_flags(number: usize) -> String {
    solve_flags(&Board::new(PUZZLES[number].stones, PUZZLES[number].pairs), WHITE)
}

#[test]
fn the_puzzles_have_their_published_keys() {
    for (number, puzzle) in PUZZLES.iter().enumerate() {
        let expected = format!("{}: {}", puzzle.wins_in, puzzle.keys.join(" "));
        assert_eq!(solved(&puzzle_flags(number)), expected, "{}", puzzle.name);
    }
}

#[test]
fn ninthlife_has_its_published_main_line() {
    let run = pente(&format!("solve {}", puzzle_flags(0)), "");
    let line = "1. J9 H8* 2. H10 J9 3. K10 G7 4. J5 F8 5. G9*";
    assert_eq!(run.out, format!("White wins in 5 moves.\nKey: J9\nMain line: {line}\n"));
    assert_eq!(run.err, "");
}

#[test]
fn no_win_within_the_bound_is_null() {
    let run = pente(&format!("solve {} --max-moves 4 --format json", puzzle_flags(0)), "");
    assert_eq!(
        (run.code, run.out.as_str()),
        (0, "{\"wins_in\": null, \"keys\": [], \"line\": []}\n")
    );
    assert_eq!(pente("solve - --move 0", "K10").out, "No win within 5 moves for White.\n");
}

#[test]
fn wins_in_one_follow_the_rules_of_capture_and_of_rows() {
    let double = "--white 'N10 K13' --black 'L10 M10 K11 K12' --max-moves 1";
    assert_eq!(solved(&format!("{double} --pairs 4,0")), "1: K10");
    assert_eq!(solved(&format!("{double} --pairs 3,0")), "1: K10");
    assert_eq!(solved(&format!("{double} --pairs 2,0")), "none");
    assert_eq!(solved("--white A3 --black 'B4 C5' --pairs 4,0"), "1: D6");
    assert_eq!(solved("--white S10 --black 'T10 A9' --pairs 4,0 --max-moves 1"), "none");
    assert_eq!(solved("--white 'D4 E4 F4 H4 J4'"), "1: G4");
    assert_eq!(solved("--black 'A5 B4 C3 D2' --to-move black"), "1: E1");
    // The shortest diagonal that can hold a capture.
    assert_eq!(solved("--white A4 --black 'B3 C2' --pairs 4,0"), "1: D1");
}

#[test]
fn captures_and_counter_threats_defend() {
    let three = "--white 'D4 E4 F4' --max-moves 2";
    assert_eq!(solved(three), "2: C4 G4");
    assert_eq!(solved(&format!("{three} --white E5 --black E6")), "none");
    assert_eq!(solved(&format!("{three} --black 'A19 B19 C19 D19'")), "none");
    assert_eq!(solved(&format!("{three} --white 'S1 R1' --black T1 --pairs 0,4")), "none");
}

#[test]
fn the_solver_obeys_the_tournament_rule() {
    let position = "--white J9 --black 'K10 L11' --pairs 4,0 --max-moves 1";
    assert_eq!(solved(position), "1: M12");
    assert_eq!(solved(&format!("{position} --tournament")), "none");
    assert_eq!(solved("--white K10 --black 'L10 M10' --pairs 4,0 --tournament"), "1: N10");
}

#[test]
fn positions_come_from_records_and_in_either_notation() {
    let json = |flags: &str| pente(&format!("solve {flags} --format json"), WHITE_WINS).out;
    assert_eq!(answer(&json("- --move 10 --all")), Some((1, vec!["K14".into(), "K9".into()])));
    assert_eq!(
        json("--notation centre --white 0 --black R1,R2 --pairs 4,0"),
        "{\"wins_in\": 1, \"keys\": [\"R3\"], \"line\": [\"R3\"]}\n"
    );
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let run = pente("solve --white K10 --max-moves 50 --time-limit 200ms --format json", "");
    assert_eq!((run.code, run.out.as_str()), (3, ""));
    assert!(run.err.contains("cut short") && !run.err.contains(['\r', '\x1b']), "{run:?}");
}

#[test]
fn threads_that_cannot_start_change_no_answer() {
    let line = format!("solve {} --all --threads 4", puzzle_flags(0));
    let mut starved = std::process::Command::new(PROGRAM);
    // No thread can be given a stack of this size.
    starved.args(shlex::split(&line).unwrap()).env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
    let printed = String::from_utf8(starved.output().unwrap().stdout).unwrap();
    assert!(printed.contains("Only key: J9") && printed == pente(&line, "").out, "{printed}");
}

#[test]
fn impossible_requests_are_refused() {
    for (flags, cause) in [
        ("", "required"),
        ("--white K10 --black k10", "twice"),
        ("--white I5", "no column I"),
        ("--white R3U1", "--notation centre"),
        ("--white K10 --pairs 5,0", "already over"),
        ("--white K10 --pairs 4", "such as 4,0"),
        ("--black 'A1 A2 A3 A4 A5'", "already over (Black wins"),
        ("--white K10 --max-moves 0", "--max-moves"),
        ("--white K10 --move 3", "--move"),
        ("- --white K10", "cannot be used with"),
        ("-", "choose a --move before 11"),
    ] {
        assert_refused(&format!("solve {flags}"), WHITE_WINS, cause);
    }
}
