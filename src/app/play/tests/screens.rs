//! What the screen shows, in windows of every size.

use insta::assert_snapshot;
use proptest::prelude::*;
use ratatui::style::Color;

use super::*;

#[test]
fn free_play() {
    let mut game = App::alone(classic());
    assert_snapshot!("opening", game.shown());
    assert_snapshot!("landings", game.keys("ag ia c").shown());
    assert_snapshot!("coach", game.keys("k").shown());
    assert_snapshot!("stuck", game.keys("kr").keys(DEAD_END).shown());
    assert_snapshot!("solved", game.keys("x?").wait(42.0).keys(&SOLUTION[3..]).shown());
}

#[test]
fn nine_counters_on_nine_points() {
    let nine = puzzle(Board::nine(), |_, options| options.counters = Some(9));
    assert_snapshot!("no_solution", App::alone(nine).shown());
}

#[test]
fn turns() {
    let mut game = App::solo(classic(), settings(Some(180), &["Red", "Blue"]), Some(3));
    game.keys("?").wait(71.0).keys(SOLUTION).keys("\nag").wait(12.0);
    assert_snapshot!("turns", game.shown());
}

#[test]
fn side_by_side() {
    assert_snapshot!("match", App::duel(classic(), None, 5).keys("\na1g7i23").shown());
    assert_snapshot!("match_on_nine", App::duel(plain(Board::nine()), Some(60), 3).shown());
}

#[test]
fn a_window_too_small_names_a_size_that_is_enough_and_takes_no_moves() {
    for puzzle in super::names::awkward_puzzles() {
        for mut game in [App::alone(puzzle.clone()), App::duel(puzzle, None, 5)] {
            let shown = game.resize(60, 10).shows("Window too small").keys("\n\t\n\n").shown();
            assert_eq!(game.moves(0), "");
            let size = shown.split_once("needs ").unwrap().1.split_once(',').unwrap().0;
            let (width, height) = size.split_once('x').unwrap();
            game.resize(width.parse().unwrap(), height.parse().unwrap()).hides("too small");
            for seat in game.seats() {
                let (board, shown) = (seat.attempt.board(), game.shown());
                assert!(
                    board.points().all(|it| shown.contains(&format!(" {}", board.point_name(it))))
                );
            }
        }
    }
}

#[test]
fn points_almost_on_top_of_one_another_are_moved_apart() {
    let text = "lines = [['aa', 'bb', 'cc', 'dd']]
                points = { aa = [0, 0], bb = [0.005, 0], cc = [0.01, 0], dd = [1, 1] }";
    let mut game = App::alone(plain(Board::from_toml(text).unwrap()));
    game.shows(" aa ").shows(" bb ").shows(" cc").shows(" dd");
}

#[test]
fn without_colour_the_words_and_marks_are_the_same() {
    let is_coloured = |game: &App| game.buffer.content.iter().any(|it| it.fg != Color::Reset);
    let mut game = App::alone(classic());
    let coloured = game.keys("k ag ia c").shown();
    assert!(is_coloured(&game));
    game.running.screen = crate::app::play::screen::Screen::new(game.running.game(), false);
    assert_eq!(game.redraw().shown(), coloured);
    assert!(!is_coloured(&game));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_keys_and_clicks_in_any_window_leave_legal_moves(
        kind in 0..4,
        steps in prop::collection::vec(
            (r"([a-j0-9]{2}|[\n\t\x1b\x08uyrskx?,;/=]|\^[uyrskx]|[^^]){0,12}", 0..130_u16, 0..40_u16),
            1..25,
        ),
    ) {
        let mut game = match kind {
            0 => App::alone(classic()),
            1 => App::solo(labelled("1 2 3 4 5 6 7 8 9 10"), settings(Some(3), &["Red"]), None),
            2 => App::solo(plain(Board::nine()), settings(Some(3), &["Red", "Blue"]), Some(2)),
            _ => App::duel(classic(), Some(3), 3),
        };
        for (keys, x, y) in steps {
            game.resize(80, 24).keys(&keys).click_at(Position::new(x, y)).wait(1.0).resize(x, y);
            for Seat { attempt, .. } in game.seats() {
                prop_assert_ne!(attempt.puzzle().check(attempt.played()).verdict(), Verdict::Illegal);
            }
            prop_assert!(game.summary().iter().all(|line| !line.contains(char::is_control)));
        }
    }
}
