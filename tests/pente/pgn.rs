//! Other programs can read the PGN that we write, and we can read what earlier releases wrote.

use crate::samples::{Dice, Game};
use crate::support::{pente, verdicts};

fn annotated(games: impl AsRef<[u8]>) -> String {
    pente("review - --max-moves 1 --format pgn", games).out
}

/// Asserts that no line is too long, and that a `*` only ever ends a game.
#[track_caller]
fn assert_portable(pgn: &str) {
    for line in pgn.lines().filter(|line| !line.starts_with('[')) {
        let without_result = if line == "*" { "" } else { line.trim_end_matches(" *") };
        assert!(line.len() < 80 && !without_result.contains('*'), "{line}");
    }
}

#[test]
fn annotated_games_are_wrapped_and_read_back_without_a_note() {
    let mut dice = Dice::new(2);
    let games: String = (0..15).map(|_| Game::random(&mut dice, 60).export()).collect();
    let marked = pente("convert - --to algebraic", &games).out;
    assert!(marked.contains('*'));
    let pgn = annotated(&marked);
    assert_portable(&pgn);
    assert_eq!(verdicts(&pgn), verdicts(&games));
    assert!(!pente("check -", &pgn).err.contains("note"));
}

#[test]
fn a_long_comment_is_never_cut_where_a_game_could_open() {
    let words = "so K10 or 0 or 1. K10 and 5 % of [A \"b\"] here";
    for shift in 0..words.len() {
        let long = format!("{} {}", "x".repeat(shift), [words; 3].join(" "));
        let pgn = annotated(format!("# {long}\nK10 {{{long}}} L9"));
        assert_portable(&pgn);
        let moves = pgn.split_once("\n\n").unwrap().1;
        assert!(!moves.contains("\n%") && !moves.contains("\n["), "{pgn}");
        assert_eq!(pente("check -", &pgn).err, "", "{pgn}");
    }
}

#[test]
fn only_the_marks_that_would_end_a_game_are_left_out() {
    let game = "[A \"b\"]\nK10 L10 K13 M10 N10*! {2*3} (3. N10* ; also\nA1 {*}) ; good\n";
    let pgn = annotated(game);
    let unwrapped = pgn.replace('\n', " ");
    assert!(unwrapped.contains("3. N10! {2*3} (3. N10 {also} A1 {*}) {good}"), "{pgn}");
    assert!(annotated("0 R1 U3 R2 R3*").contains("3. R3*"));
}

#[test]
fn games_that_earlier_releases_wrote_open_whole_and_are_brought_up_to_date() {
    let read = |name| std::fs::read(format!("tests/released/0.3.0/{name}")).unwrap();
    for name in ["saved.pgn", "annotated.pgn"] {
        let run = pente("check -", read(name));
        assert_eq!((run.out.as_bytes(), &*run.err), (&read("verdicts.txt")[..], ""), "{name}");
        let pgn = annotated(read(name));
        assert_portable(&pgn);
        assert!(pgn.contains("[TimeControl \"600\"]"), "{pgn}");
        assert_eq!(pente("check -", pgn).out, run.out, "{name}");
    }
}
