//! The match.

use super::*;

#[test]
fn both_play_at_once_and_each_has_their_own_keys() {
    let mut game = App::duel(classic(), None, 5);
    assert_eq!(game.keys("ag").moves(0), "", "the round has not begun");
    game.keys("\na17gi9a1");
    assert_eq!([game.moves(0), game.moves(1)], ["A-G I-A", "1to7 9to1"]);
    game.keys(",");
    assert_eq!([game.moves(0), game.moves(1)], ["A-G", "1to7 9to1"]);
    game.keys("/;^r^u\x08");
    assert_eq!([game.moves(0), game.moves(1)], ["", "1to7"]);
    game.click(" 9 ").click("[1]").click(" B ").click("[H]");
    assert_eq!([game.moves(0), game.moves(1)], ["B-H", "1to7 9to1"]);
    assert_eq!(game.keys("=^s").shows("A match has no help").moves(1), "");
}

#[test]
fn the_first_to_finish_takes_the_round_and_three_of_five_the_match() {
    let mut game = App::duel(classic(), None, 5);
    game.keys("\n").keys(&SOLUTION[..34]).wait(4.0).keys(SOLUTION_IN_DIGITS).keys("j");
    game.shows("Blue takes round 1.").keys("\n").keys(SOLUTION).shows("Red takes round 2.");
    game.keys("\n").keys(SOLUTION_IN_DIGITS).hides("wins the match");
    game.keys("\n").keys(SOLUTION_IN_DIGITS).shows("Blue wins the match, 3 to 1.");
    let summary = game.keys("\n").keys(SOLUTION).summary();
    let first = "Blue takes round 1. Solved in 4.0 s, in 1 attempt. No help used.";
    assert_eq!(summary[..2], [first, SOLUTION]);
    assert_eq!(summary.len(), 9);
}

#[test]
fn a_round_that_runs_out_goes_to_nobody() {
    let mut game = App::duel(classic(), Some(60), 3);
    game.keys("\n").wait(60.0).shows("nobody takes round 1").keys("\n").keys(SOLUTION);
    assert_eq!(game.summary().last().unwrap(), "The match was left at Red 1, Blue 0.");
    game.keys("\n").keys(SOLUTION_IN_DIGITS).shows("The match is drawn, 1 to 1.");
}

#[test]
fn either_player_can_win_on_any_board() {
    for puzzle in super::names::awkward_puzzles() {
        let solution = puzzle.solutions().next().unwrap();
        let mut game = App::duel(puzzle.clone(), None, 2);
        game.resize(400, 70);
        for side in [0, 1] {
            let board = game.seats()[side].attempt.board();
            let points = solution.iter().flat_map(|next| [next.from, next.to]);
            let typed: String = points.map(|point| board.point_name(point)).collect();
            game.keys("\n").keys(&typed);
            assert_solves(&puzzle, &game.summary()[2 * side + 1]);
        }
        game.shows("drawn, 1 to 1");
    }
}

#[test]
fn numbered_points_keep_their_numbers() {
    let game = App::duel(labelled("10 9 8 7 6 5 4 3 2 1"), None, 1);
    let board = game.seats()[1].attempt.board();
    assert_eq!(board.list(board.all()), "0 9 8 7 6 5 4 3 2 1");
}
