//! A result goes to its own game, or to none.

use crate::support::{WHITE_WINS, pente};

/// For each game, the side that is said to have won, `?` if that is unclear, or `-` if none did.
fn winners(text: &str) -> String {
    let run = pente("check -", text);
    assert_eq!(run.code, 0, "{text}: {run:?}");
    let winner = |line: &str| match line {
        _ if line.contains("White won") => "White",
        _ if line.contains("Black won") => "Black",
        _ if line.contains("it is unclear") => "?",
        _ if line.contains(" to move") => "-",
        _ => panic!("{text}: {line}"),
    };
    run.out.lines().map(winner).collect::<Vec<_>>().join(" ")
}

/// Each `@` in a layout stands for a game's moves. An annotated copy must name the same winners.
#[track_caller]
fn assert_winners(cases: &[(&str, &str)]) {
    for (layout, expected) in cases {
        let text = layout.replace('@', "K10 L9 N10");
        assert_eq!(winners(&text), *expected, "{layout}");
        let copy = pente("review - --max-moves 1 --format pgn", &text).out;
        assert_eq!(winners(&copy).replace('?', "-"), expected.replace('?', "-"), "{copy}");
    }
}

#[test]
fn the_sample_files_name_the_right_winners() {
    let read = |name| std::fs::read_to_string(format!("tests/inputs/pente/{name}")).unwrap();
    assert_eq!(winners(&read("result-above.txt")), "White Black");
    assert_eq!(winners(&read("tag-below.txt")), "White Black");
    assert_eq!(winners(&read("win-loss.csv")), "? ?");
}

#[test]
fn a_result_may_stand_above_its_game() {
    assert_winners(&[
        ("White wins\n@\nBlack wins\n@\nWhite wins\n@", "White Black White"),
        ("White wins\n\n@\n\nBlack wins\n\n@", "White Black"),
        ("1-0\n@\n0-1\n@", "White Black"),
        ("[Round \"1\"]\n\nWhite wins\n\n@", "White"),
        ("@\n\nBlack wins\n@", "- Black"),
        ("Game 1\nWhite wins\n@\n\nGame 2\nWhite resigns 0-1\n# long\n@", "White Black"),
        ("White wins\n[Round \"1\"]\n@\n\nBlack wins\n[Round \"2\"]\n@", "White Black"),
        ("[Round \"1\"]\n1-0\n@\n[Round \"2\"]\n0-1\n@", "White Black"),
        ("[Result \"1-0\"]\n@\n[Result \"0-1\"]\n\n@", "White Black"),
        ("[Round \"1\"]\n\n@ *\n\n[Result \"0-1\"]\n\n@", "- Black"),
    ]);
    let run = pente("check -", format!("Black wins\n{WHITE_WINS}"));
    assert!(run.code == 1 && run.out.contains("contradicts"), "{run:?}");
}

#[test]
fn a_result_may_stand_below_its_game() {
    assert_winners(&[
        ("@\nWhite wins\n@\nBlack wins", "White Black"),
        ("@\n\n1-0\n\n@\n\n0-1", "White Black"),
        ("@\n1-0\n@", "White -"),
        ("@\nWhite wins\n@\nBlack wins\n\n[Game \"Pente\"]\n\n@ ?", "White Black -"),
        ("[Round \"1\"]\n@\nWhite wins\n[Round \"2\"]\n@", "White -"),
        ("@\n[Result \"1-0\"]\n@\n@\n[Result \"0-1\"]", "White - Black"),
        ("@\n[Result \"1-0\"]\n\n@\n\n@\n[Result \"0-1\"]\n@", "White - Black -"),
        ("@ [Result \"1-0\"]\n@ [Result \"0-1\"]", "White Black"),
        ("@ 1-0\n[Result \"1-0\"]\n\n@", "White -"),
        ("@\n[Termination \"time\"]\n[Result \"1-0\"]\n\n@\n[Result \"0-1\"]", "White Black"),
        ("[Round \"1\"]\n@\n[Result \"1-0\"]\n\n[Round \"2\"]\n@\n[Result \"0-1\"]", "White Black"),
        ("[Round \"1\"]\n@\n\n1-0\n[Round \"2\"]\n@", "White -"),
        ("@\n\nWhite wins\n{better was\nK10}", "White"),
    ]);
    let long = winners(&"K10 L9\nWhite wins\nK10\nBlack wins\n".repeat(3000));
    assert_eq!(long, ["White Black"; 3000].join(" "));
}

#[test]
fn a_result_that_could_be_either_of_two_games_names_no_winner() {
    assert_winners(&[
        ("@\n[Result \"1-0\"]\n@", "? ?"),
        ("@\nBlack wins\n@\nWhite wins\n@", "? ? ?"),
        ("@\n\nBlack wins\n\n@", "? ?"),
        ("@\n[White \"Ann\"]\n[Result \"1-0\"]\n\n@", "? ?"),
        ("@\n[White \"Ann\"]\n[Result \"1-0\"]\n\n@ 1-0", "? White"),
        ("@ 1-0\nBlack wins\n@", "White ?"),
        ("White wins\n\n@\nBlack wins\n\n@\nWhite wins\n\n@", "White ? ?"),
    ]);
    assert!(pente("check -", "K10\n[Result \"1-0\"]\nK10").out.contains("result on line 2"));
}

#[test]
fn a_result_in_a_title_is_not_that_of_the_game_above() {
    assert_winners(&[
        ("Ann - Bob 1-0\n@\n\nCy - Dee 0-1\n@", "- -"),
        ("1. White wins\n@\n2. Black wins\n@", "- -"),
        ("Ann - Bob 1-0\n@\n1-0\n@\n0-1", "White Black"),
    ]);
}

#[test]
fn a_lone_w_is_white_only_in_a_column_of_colours() {
    assert_winners(&[
        ("moves,result\n@,W\n@,B", "White Black"),
        ("moves,result\n@,W\n@,W", "? ?"),
        ("moves,result\n@,w\n@,B\n@,L", "? Black ?"),
        ("moves,result\n@,Win\n@,Loss\n@,W resigns", "? ? Black"),
        ("[Result \"W\"]\n@", "?"),
    ]);
    // The player who won was Black.
    let run = pente("check -", "moves,result\nK10 A1 T1 A2 T3 A3 T5 A4 T7 A5,W");
    assert!(run.code == 0 && run.out.contains("Black wins"), "{run:?}");
}
