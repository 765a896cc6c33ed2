//! Reaching every point, whatever it is called.

use super::*;

pub fn awkward_puzzles() -> Vec<Puzzle> {
    let file = |text| plain(Board::from_toml(text).unwrap());
    vec![
        plain(Board::nine()),
        labelled("1 2 3 4 5 6 7 8 9 10"),
        labelled("q u y r s k x t o _"),
        labelled("a aa aaa ab b ba abc c d e"),
        labelled("α β Γ ж ß É 東 東京 한 कि"),
        plain(Board::star(12, 2).unwrap()),
        plain(Board::star(16, 4).unwrap()),
        file(include_str!("../../../../boards/triangle.toml")),
        file(include_str!("../../../../boards/grid-6x6.toml")),
    ]
}

fn roomy(puzzle: &Puzzle) -> App {
    let mut game = App::alone(puzzle.clone());
    game.resize(200, 70);
    game
}

#[test]
fn a_solution_can_be_typed_as_it_is_printed() {
    for puzzle in awkward_puzzles() {
        let text = puzzle.board().moves_text(&puzzle.solutions().next().unwrap());
        let mut game = roomy(&puzzle);
        assert_eq!(game.keys(&text).keys("\n").shows("Solved in").summary()[1], text);
        assert!(!game.has_quit);
    }
}

#[test]
fn every_point_is_drawn_and_takes_a_click() {
    for puzzle in awkward_puzzles() {
        let (board, mut game) = (puzzle.board(), roomy(&puzzle));
        for point in game.seats()[0].attempt.starts() {
            let name = board.point_name(point);
            let label = game.keys(name).keys("\n").find(&format!(">{name}<"));
            assert_eq!(game.keys("\x1b").seats()[0].start, None);
            assert_eq!(game.click_at(label).seats()[0].start, Some(point), "{name}");
            game.keys("\x1b");
        }
    }
}

#[test]
fn a_name_that_begins_another_waits_only_as_long_as_it_must() {
    let mut game = App::alone(labelled("1 2 3 4 5 6 7 8 9 10"));
    assert_eq!(game.keys("17").moves(0), "1to7");
    game.keys("91").shows("Enter for 1, or type on for 10");
    assert_eq!(game.keys("39").moves(0), "1to7 9to1 3to9");
    assert_eq!(game.keys("21\x0810").moves(0), "1to7 9to1 3to9 2to10");
}

#[test]
fn commands_move_to_ctrl_when_a_name_has_their_letter() {
    let mut game = App::alone(labelled("A B C D E F G H I Quay"));
    game.shows("Ctrl-U undo").keys("ag bquay");
    assert_eq!(game.moves(0), "A-G B-Quay");
    assert_eq!(game.keys("^u").moves(0), "A-G");
    assert!(!game.has_quit);
}

#[test]
fn tab_and_enter_play_names_that_the_keyboard_lacks() {
    let mut game = App::alone(labelled("α β γ δ ε ζ η θ ι κ"));
    game.keys("\t\t").shows("{β}").keys("\n").shows("{θ}").keys("\t\n");
    assert_eq!(game.moves(0), "β-κ");
}

#[test]
fn a_click_on_a_counter_is_refused_at_once() {
    let mut game = App::alone(classic());
    game.keys("ag").click("(G)").shows("start covered").click(" I ").click("[A]");
    assert_eq!(game.moves(0), "A-G I-A");
    assert_eq!(game.click("undo").moves(0), "A-G");
}
