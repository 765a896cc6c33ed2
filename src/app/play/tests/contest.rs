//! The countdown, and players who take turns.

use super::*;

fn contest(attempts: usize) -> App {
    App::solo(classic(), settings(Some(180), &["Red", "Blue"]), Some(attempts))
}

#[test]
fn the_countdown_waits_for_the_player_and_then_ends_the_attempt() {
    let mut game = App::solo(classic(), settings(Some(180), &["Player 1"]), None);
    assert_eq!(game.wait(500.0).running.quiet_for(), None);
    game.keys("ag").shows("3:00 left").wait(1.25).shows("2:59 left");
    assert_eq!(game.running.quiet_for(), Some(Duration::from_millis(750)));
    game.wait(178.5).shows("0:01 left").wait(0.25).shows("Time is up on attempt 1, with 1 of 9");
    assert_eq!(game.keys("ia").moves(0), "A-G");
    game.keys("\n\n").wait(100.0).keys("r").shows("Attempt 3  3:00 left");
    game.wait(65.0).keys(SOLUTION).shows("Solved in 1:05.0, in 3 attempts");
}

#[test]
fn a_last_move_after_the_bell_does_not_count() {
    let mut game = contest(1);
    game.keys(&SOLUTION[..34]).now += Duration::from_secs(180);
    game.keys("j").shows("Time is up").shows("8 of 9");
}

#[test]
fn players_take_turns_and_the_most_solves_win() {
    let mut game = contest(2);
    game.shows("Red, attempt 1 of 2").keys(SOLUTION).keys("\n");
    game.shows("Blue, attempt 1 of 2").hides("A-G").keys("\n").wait(30.0).keys(SOLUTION);
    game.keys("\n").shows("Red, attempt 2 of 2").keys("\n^r").shows("Given up");
    assert!(game.summary().last().unwrap().contains("no final result"));
    game.keys("\n\n").wait(40.0).keys(SOLUTION).shows("Blue wins, by 2 solves to 1.");
    let summary = game.keys("\n\n^r").summary();
    assert_eq!(
        summary[summary.len() - 3..],
        [
            "Blue: 2 of 2 solved, 0 with help, 1:10.0 in all",
            "Red: 1 of 2 solved, 0 with help, 0.0 s in all",
            "Blue wins, by 2 solves to 1.",
        ]
    );
}

#[test]
fn level_solves_are_told_apart_by_help_and_then_time() {
    for (reds_help, blues_time, verdict) in [
        ("?", 9.0, "Blue wins: level on 1 solve, but with less help."),
        ("^k", 9.0, "Blue wins: level on 1 solve, but with less help."),
        ("", 9.0, "Red wins: level on 1 solve, but faster."),
        ("", 5.0, "A tie between Red and Blue."),
        ("^s", 9.0, "Blue wins, by 1 solve to 0."),
    ] {
        let mut game = contest(1);
        game.keys("\n").wait(5.0).keys(reds_help).keys(SOLUTION);
        game.keys("\n\n").wait(blues_time).keys(SOLUTION).shows(verdict);
    }
    contest(1).keys("\n").wait(180.0).keys("\n\n^r").shows("Nobody solved it");
}

#[test]
fn a_slip_of_the_finger_does_not_end_a_contest() {
    let mut game = contest(1);
    game.keys("ag qsr").shows("1 of 9 placed").shows("Ctrl-Q quit");
    assert!(!game.has_quit);
    assert!(game.keys("^q").has_quit);
}
