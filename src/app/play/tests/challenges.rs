//! Going through a set of challenges.

use super::*;
use crate::app::challenge::Challenge;
use crate::app::play::{Mode, Setup};

fn course(mode: Mode, limit: Option<Duration>) -> App {
    let challenge = |name: &str, placed: &str| Challenge {
        name: name.into(),
        level: "easy".into(),
        puzzle: puzzle(Board::classic(), |board, options| {
            options.placed =
                board.points().filter(|&it| !placed.contains(board.point_name(it))).collect();
        }),
    };
    let set = vec![challenge("1", "AGI"), challenge("2", "BHE"), challenge("x", "BJD")];
    let setup = Setup { mode, limit, players: None };
    App::showing(crate::app::play::App::of_challenges(setup, set, true).unwrap())
}

const ALONE: Mode = Mode::Turns { attempts: None, coach: false };

#[test]
fn a_solve_leads_on_and_a_skipped_challenge_waits() {
    let mut game = course(ALONE, None);
    game.shows("Challenge 1 (easy), 1 of 3").keys("\nag").wait(2.0).keys("]").shows("2 of 3");
    game.wait(50.0).keys("[ia").shows("Solved in 2.0 s").shows("Enter for the next challenge");
    game.keys("\n")
        .shows("2 of 3")
        .keys("]s")
        .hides("Enter for the next")
        .keys("\n")
        .shows("3 of 3");
    let summary = game.summary();
    assert_eq!(summary[0], "Challenge 1 (easy): --placed B,C,D,E,F,H,J --counters 2");
    assert_eq!(summary[2], "A-G I-A");
    assert!(summary[3].starts_with("Challenge x"));
    assert_eq!(summary.last().unwrap(), "Challenges solved: 1 of 3.");
}

#[test]
fn each_challenge_has_its_own_countdown_or_match() {
    let mut game = course(ALONE, Some(Duration::from_secs(10)));
    game.keys("ag").wait(11.0).shows("Time is up").keys("]").shows("starts the clock");
    let mut game = course(Mode::Match { best_of: Some(1) }, None);
    game.keys("\nagia").shows("Player 1 wins").keys("\n").shows("2 of 3");
}
