//! Free play: moves, undo, help and the puzzle's options.

use super::*;

#[test]
fn a_win_gives_the_time_the_attempts_and_the_moves() {
    let mut game = App::alone(classic());
    game.keys("rr").wait(5.0).keys("agr").wait(7.25).keys(SOLUTION).keys("\n").wait(9.0);
    let result = "Solved in 12.2 s, in 2 attempts. No help used.";
    game.shows(result).shows(SOLUTION);
    assert_eq!(game.summary(), [result, SOLUTION]);
    game.keys("r").wait(1.0).keys(SOLUTION).shows("Solved in 1.0 s, in 1 attempt.");
    assert_eq!(game.summary().len(), 4);
}

#[test]
fn an_illegal_move_names_its_rule_and_costs_nothing() {
    let mut game = App::alone(classic());
    game.keys("agiau");
    for (typed, rule) in [
        ("ab", "not on one line"),
        ("af", "wrong distance"),
        ("ga", "start covered"),
        ("ag", "landing covered"),
        ("az", "unknown point"),
    ] {
        game.keys(typed).shows(rule);
        assert_eq!((game.moves(0).as_str(), game.seats()[0].start), ("A-G", None), "{typed}");
    }
    assert_eq!(game.keys("y").moves(0), "A-G I-A");
}

#[test]
fn undo_and_redo_walk_one_line_of_play() {
    let mut game = App::alone(classic());
    game.keys("u").shows("nothing to undo");
    assert_eq!(game.keys("ag ia ci u\x08").moves(0), "A-G");
    assert_eq!(game.keys("ia y").moves(0), "A-G I-A C-I");
    assert_eq!(game.keys("f\x08").moves(0), "A-G I-A C-I", "the pick goes first");
    assert_eq!(game.keys("^z cf y").moves(0), "A-G I-A C-F");
    game.shows("nothing to redo");
}

#[test]
fn a_solve_can_be_stepped_through_and_is_kept() {
    let mut game = App::alone(classic());
    let solved = game.keys(SOLUTION).summary();
    game.keys("uuu").shows("6 of 9 placed").wait(3.0);
    assert_eq!(game.summary(), solved);
    assert_eq!(game.keys("yyy").shows("Solved").summary(), solved);
    game.keys("u jd");
    assert_solves(&classic(), &game.summary()[3]);
}

#[test]
fn the_coach_warns_at_the_fatal_move_and_only_when_on() {
    App::alone(classic()).keys("ag bh").hides("lost").hides("fatal").keys("x").shows("2 of 9");
    let mut game = App::alone(classic());
    game.keys("k ag").hides("lost").keys("b").shows("!H!").keys("h").shows("lost. Move 2 (B-H)");
    game.keys("u").hides("lost").keys("i").shows("+A+").shows("!C!");
}

#[test]
fn being_stuck_offers_the_way_back() {
    let mut game = App::alone(classic());
    game.keys(DEAD_END).shows("Stuck").shows("Press X to go back to the fatal move");
    assert_eq!(game.keys("x").moves(0), "A-G");
    game.shows("B-H was fatal").keys(&SOLUTION[3..]).shows("Help: 1 return to the fatal move.");
}

#[test]
fn a_hint_is_one_move_and_counts_once_even_across_a_restart() {
    let mut game = App::alone(classic());
    game.keys("ag?").shows("where did your last counter start").hides("I-A").hides("*I*");
    game.keys("??")
        .shows("Play I-A")
        .shows("land where the last counter")
        .shows("*I*")
        .shows("*A*");
    assert_eq!(game.moves(0), "A-G");
    game.keys("bh?")
        .shows("no longer be won")
        .hides("Move 2")
        .keys("?")
        .shows("Move 2 (B-H)")
        .shows("play I-A instead");
    game.keys("rkk").keys(SOLUTION).shows("Help: the coach, 2 hints.");
}

#[test]
fn showing_the_rest_first_leaves_a_lost_line() {
    let mut game = App::alone(classic());
    game.keys(DEAD_END).keys("s").shows("Solved for you").shows("8 moves shown");
    assert_solves(&classic(), &game.summary()[1]);
}

#[test]
fn the_puzzles_options_bind_the_player() {
    let seven = puzzle(Board::classic(), |_, options| options.counters = Some(7));
    App::alone(seven).keys(&SOLUTION[..24]).hides("Solved").keys("bh").shows("Solved");

    let named = puzzle(Board::classic(), |board, options| options.start = board.point("C"));
    let mut game = App::alone(named);
    game.shows("must land on C").keys("ag").shows("wrong named start").keys("fc").shows("1 of 9");

    let placed = puzzle(Board::classic(), |board, options| options.placed.extend(board.point("H")));
    App::alone(placed).shows("(H)").shows("0 of 8").keys("bh").shows("landing covered");

    let after = puzzle(Board::classic(), |board, options| {
        options.after = board.parse_moves("A-G I-A").unwrap();
    });
    let mut game = App::alone(after.clone());
    assert_eq!(game.keys("ci uu").shows("--after").keys("r").moves(0), "A-G I-A");
    assert_solves(&after, &game.keys("s").summary()[1]);
}

#[test]
fn a_puzzle_with_no_solution_says_so_first_and_has_no_help_to_give() {
    let lost = puzzle(Board::classic(), |board, options| {
        options.after = board.parse_moves("A-G B-H").unwrap();
    });
    let mut game = App::alone(lost);
    game.shows("This puzzle has no solution").shows("try it anyway").keys("\nia?sx");
    assert_eq!(game.moves(0), "A-G B-H I-A");
    assert!(game.summary()[0].contains("no solution"));
    assert!(game.summary()[1].ends_with("No help used."));
}

#[test]
fn nothing_wakes_a_game_with_no_countdown() {
    let mut game = App::alone(classic());
    assert_eq!(game.keys("ag").running.quiet_for(), None);
}

#[test]
fn pasted_moves_are_played_and_anything_else_is_refused_whole() {
    let mut app = App::alone(classic());
    app.paste("A-G\rI to A\r").shows("2 of 9");
    for text in ["quit", "r", "C-I rest", "C-I A-B", "C", "", "\x03"] {
        app.keys("\x1b").hides("Nothing pasted").paste(text).shows("Nothing pasted was played");
        assert_eq!((app.moves(0), app.has_quit), ("A-G I-A".into(), false), "{text}");
    }
    app.paste(SOLUTION).shows("Solved in");

    let mut app = App::duel(classic(), None, 1);
    app.keys("\n").paste("A-G").paste(SOLUTION_IN_DIGITS).shows("Blue wins");
    assert_eq!(app.moves(0), "A-G");
}

#[test]
fn a_key_brings_the_rules_back_and_changes_nothing() {
    let mut game = App::alone(classic());
    game.shows("jump over a counter").keys("ag").hides("jump over");
    game.keys("!").shows("may jump over a counter").keys("\n").hides("jump over");
    game.click("! rules").shows("The rules").keys("ia").hides("The rules").keys("!q");
    assert!(game.has_quit && game.moves(0) == "A-G I-A");
}

#[test]
fn the_coach_says_which_start_it_speaks_of() {
    let mut game = App::alone(classic());
    game.keys("kagb").shows("Winning moves from B").keys("\x1b").shows("Moves that still win");
}

#[test]
fn covered_counters_count_and_a_point_can_be_kept_empty() {
    let with = |covered: &str, leave: &str| {
        puzzle(Board::classic(), |board, options| {
            [options.covered, options.leave] = [covered, leave]
                .map(|it| it.split(' ').filter_map(|name| board.point(name)).collect());
        })
    };
    let mut game = App::alone(with("G A", "H"));
    game.shows("2 of 9 placed").shows("(G)").shows("~H~").keys("u").shows("nothing to undo");
    game.keys("bh").shows("no counter may land on H").keys("ci").shows("3 of 9");
    game.keys("u").shows("2 of 9").keys("s").shows("Solved for you").shows("9 of 9");
    assert_solves(&with("G A", "H"), &game.summary()[1]);
    App::alone(with("G H", "")).shows("has no solution").shows("Lift ");
}
