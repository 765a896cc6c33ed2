//! Playing as a person does, from the first screen to what is printed on leaving.

use rexpect::process::WaitStatus;

use crate::run;
use crate::terminal::Terminal;

const CTRL_C: &str = "\x03";

#[track_caller]
fn assert_solved(options: &str, moves: &str) {
    let verdict = run(&format!("check {options} {moves}"));
    assert!(verdict.status.success() && !moves.is_empty(), "{verdict:?}");
}

#[test]
fn a_whole_game() {
    let mut terminal = Terminal::play("--start G", "");
    terminal.sees("must land on G");
    assert!(terminal.is_raw() && terminal.screen().alternate_screen());
    terminal.types("ab").sees("not on one line").types("a").clicks("[G]");
    terminal
        .sees("1 of 9")
        .types("bh ia ci fc ef jb dj")
        .sees("Stuck")
        .types("x??")
        .sees("Play I-A");
    terminal.types("ia ci fc ef he bh jb dj").sees("Solved in").types("q");
    let (status, printed) = terminal.ends();
    assert!(matches!(status, WaitStatus::Exited(_, 0)));
    assert!(printed[0].ends_with("in 1 attempt. Help: 1 hint, 1 return to the fatal move."));
    assert_solved("--start G", &printed[1]);
}

#[test]
fn a_whole_match() {
    let (letters, digits) = ("agiacifcefhebhjbdj", "179139635685280240");
    let both: String = digits.chars().zip(letters.chars()).flat_map(<[char; 2]>::from).collect();
    let mut terminal = Terminal::play("--match --players Red,Blue", "");
    terminal.sees("best of 5").types("\r").types(&both).sees("Blue takes round 1");
    terminal.types("\r").types(letters).sees("Red takes round 2");
    terminal.types("\r").types(digits).sees("Blue takes round 3");
    terminal.types("\r").types(digits).sees("Blue wins the match, 3 to 1.").types("\x11");
    let (_, printed) = terminal.ends();
    assert_eq!(printed[8], "Blue wins the match, 3 to 1.");
    printed[..8].chunks(2).for_each(|round| assert_solved("", &round[1]));
}

#[test]
fn the_countdown_runs_out_with_no_key_pressed() {
    let mut terminal = Terminal::play("--timed 50ms --attempts 1", "");
    terminal.sees("starts the clock").types("\r").sees("Time is up").types(CTRL_C);
    assert_eq!(terminal.ends().1.last().unwrap(), "Player 1: 0 of 1 solved");
}

#[test]
fn ctrl_c_prints_the_moves_so_far() {
    let mut terminal = Terminal::play("", "");
    terminal.sees("0 of 9").types("c\x1bagia").types(CTRL_C);
    assert_eq!(terminal.ends().1[1], "A-G I-A");
}

#[test]
fn pasted_text_is_never_taken_for_keys() {
    let mut terminal = Terminal::play("", "");
    assert!(terminal.sees("0 of 9").screen().bracketed_paste());
    terminal.types("\x1b[200~A-G\rI-A\x1b[201~").sees("2 of 9");
    terminal.types("\x1b[200~restart, quit\x1b[201~").sees("Nothing pasted").types(CTRL_C);
    assert_eq!(terminal.ends().1[1], "A-G I-A");
}

#[test]
fn the_game_survives_a_window_that_shrinks_and_grows() {
    let mut terminal = Terminal::play("", "");
    terminal.sees("0 of 9").types("ag").sees("Played A-G");
    terminal.resize(50, 10).sees("Window too small").resize(120, 40).sees("1 of 9");
}

#[test]
fn no_color_is_honoured() {
    for (no_colour, is_plain) in [("1", true), ("", false)] {
        let mut terminal = Terminal::play("--coach", no_colour);
        terminal.sees("0 of 9").types("agi").sees("land on A or C");
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let mut colours = cells.filter_map(|(row, column)| terminal.screen().cell(row, column));
        assert_eq!(colours.all(|cell| cell.fgcolor() == vt100::Color::Default), is_plain);
    }
}
