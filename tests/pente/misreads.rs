//! Records that invite a wrong reading, which may swap the colours and name a false winner.

use crate::support::{WHITE_WINS, assert_refused, pente, verdicts};

#[track_caller]
fn assert_read(cases: &[(&str, &[&str])]) {
    for (text, expected) in cases {
        assert_eq!(verdicts(text), *expected, "{text}");
    }
}

const TWO: &str = "unfinished,2,0,0,";
const THREE: &str = "unfinished,3,0,0,";
const NONE: &str = "unfinished,0,0,0,";

#[test]
fn comments_and_variations_run_over_lines() {
    for middle in [
        "{The stone on\nK10 is attacked\nnow}",
        "{see\n\n[Event \"other\"]\n(1-0}",
        "(2. K11 A1 3. K12\nA2 4. K14)",
        "(2. G10 {too slow :(} H11)",
        "(2. A1 (2. A2\nK10 {a)\nb} A3) 50% #\nA4) {and\nso}",
        ":( $1 $14 !? ± +/- = ?!",
    ] {
        for tags in ["", "[Game \"Pente\"]\n"] {
            let game = format!("{tags}1. K10 L10 {middle} 2. K13$2 *\n");
            assert_eq!(verdicts(game.repeat(2)), [THREE; 2], "{game}");
            let converted = game.replace("K10 L10", "0 R1").replace("K13", "U3");
            assert_eq!(pente("convert - --to centre", &game).out, converted);
        }
    }
}

#[test]
fn a_bracket_left_open_is_illegal_and_spares_later_games() {
    for later in ["K10 L9 {good}", "[Game \"Pente\"]\nK10 L9 (N10)"] {
        for open in ["{oops", "(N10", "(N10 (A1)\nA2"] {
            assert_eq!(verdicts(format!("K10 L9 {open}\n{later}")), ["illegal,2,0,0,3", TWO]);
        }
    }
}

#[test]
fn tags_and_closing_words_are_understood() {
    assert_read(&[
        ("[Game \"Pente\"]\n[P1 \"anna\"]\n[P2 \"bob\"]\n\n1. K10 L9 2. N10 1-0", &[THREE]),
        (r#"[Site "C:\\"] [Rated "Y"] 1. K10 L9 2. M12"#, &["illegal,2,0,0,3"]),
        ("[A \"x\"] K10 L9 1-0 [Rated \"Y\"] K10 L9 M12", &[TWO, "illegal,2,0,0,3"]),
        ("[A \"x\"]\n1. K10 L9 2. N10 ?\nThe second game: K10 L9", &[THREE, TWO]),
        ("1. K10 J9 2. K13 Resign 1-0\n1. K10 J9 2. Forfeit 0-1", &[THREE, TWO]),
        ("1. K10 J9\n2. White resigns 0-1\n1. K10 J9 ? 2. K13", &[TWO, THREE]),
    ]);
    let run = pente("check -", "1. K10 J9 2. K13 Resign 1-0");
    assert!(run.out.contains("White won by resignation [") && run.err.is_empty(), "{run:?}");
    let shown = pente("show -", r#"[White "A \"B\""] [Black "C\\"] K10"#).out;
    assert!(shown.contains("(A \"B\")") && shown.contains("(C\\)"), "{shown}");
}

#[test]
fn a_gap_or_an_unreadable_word_is_an_illegal_move() {
    for second in [
        "white,black\nK10,\nA1,L10\nA3,M10\nA5,N10\nA7,O10",
        "move;white;black\n1;K10;#REF!\n2;A1;L10",
        "white,black\nK10,see below\nA1,L10",
        "move_1,move_2,move_3\nK10,,A1",
        "Name,1st move,2nd move,3rd move\nAnn,K10,-,A1",
        "K10\nL 9\nA1\nL10",
        "K10\n9\nA1",
        "K10\n??\nA1",
        "K10\n-\nA1",
        "K10,,A1",
        "K10\t\tA1\tL10",
        "K10 ? A1",
        "K10 -- A1",
        "K10 resigns\nA1",
        "1. K10 2. A1 L10",
        "1. K10\n2. A1 L10\n3. A3 M10",
        "1,K10,\n2,A1,L10",
        "1. K10 2. 3. A1",
    ] {
        assert_eq!(verdicts(second), ["illegal,1,0,0,2"], "{second}");
    }
    for third in ["white,black\nK10,L9\n,K10", "1. K10 L9 2... A1", "1. K10 L9 2. 3. A1 A2"] {
        assert_eq!(verdicts(third), ["illegal,2,0,0,3"], "{third}");
    }
    let run = pente("check -", "1. K10 L9 2. N10 3. A1 A2 4. A3");
    assert!(run.code == 1 && run.out.contains("move 4 (Black) is illegal: the move is missing"));
}

#[test]
fn text_that_hides_no_move_is_only_noted() {
    for text in ["1. K10 L9\nWhite thought long\n2. N10", "K10 L9\nN10\nPlayed on Monday"] {
        assert_eq!(verdicts(text), [THREE]);
        assert!(pente("check -", text).err.contains("not read as moves"));
    }
    assert_read(&[("K10\t\tL9\nN10", &[THREE]), ("white,black\nK10,L9\n,\nN10,", &[THREE])]);
}

#[test]
fn a_row_of_a_table_is_a_game() {
    assert_read(&[
        ("moves\nK10 A1 K11 A2 K12 A3\nK13 A5 K14", &["unfinished,6,0,0,", "illegal,0,0,0,1"]),
        ("move_1,move_2\nK10,A1\nK11,A2", &[TWO, "illegal,0,0,0,1"]),
        ("id,moves\n1,K10 L9\n2,\n,\n3,K10 L9\n,\n", &[TWO, NONE, TWO]),
        ("moves\nK10 L9\n\nK10 L9\n\"\"\n\n", &[TWO, NONE, TWO, NONE]),
        ("Moves\n\n1. K10 L9\n2. N10", &[THREE]),
        ("moves,notes\nK10 L10 K13,\"better:\nM11\"", &[THREE]),
        ("id,moves\n#1,\"K10,\nL9\"\n# so far, so good\n\"a,\"\"b\",K10 L9 N10", &[TWO, THREE]),
        ("white,note,,black\nK10,x,,L9", &[TWO]),
        ("White\tBlack\n1.\tK10\tL9\n2.\tN10", &[THREE]),
        ("#,white,black\n1,K10,L9", &[TWO]),
        ("white,black,moves\nWhite,Black,K10 L9", &[TWO]),
        ("moves\nK10 L9\n[Event \"a, b\"]\nK10 L9\nN10", &[TWO, THREE]),
    ]);
    let run = pente("check -", "name,moves\n\"Ann,K10 L9\nBob,K10");
    assert!(run.err.contains("line 2: this quote is never closed"), "{run:?}");
}

#[test]
fn a_result_in_words_is_a_claim() {
    for (result, code) in
        [("White", 0), ("Black", 1), ("black wins", 1), ("Black resigns", 0), ("draw", 1)]
    {
        for text in [
            format!("moves,result\n{WHITE_WINS},{result}"),
            format!("result;moves\n{result};{WHITE_WINS}"),
            format!("[Result \"{result}\"]\n{WHITE_WINS}"),
        ] {
            let run = pente("check -", &text);
            assert_eq!((run.code, run.out.contains("contradicts")), (code, code == 1), "{text}");
        }
    }
    assert!(pente("check -", "moves,result\nK10,Ann").err.contains("not read"));
}

#[test]
fn other_games_are_not_judged() {
    for tag in [
        "Game \"Keryo-Pente\"",
        "Game \"D-Pente\"",
        "Game \"Gomoku\"",
        "Game \"Speed Go\"",
        "Rules \"DK Pente\"",
        "Variant \"Odd\"",
    ] {
        let game = format!("[{tag}]\n{WHITE_WINS}");
        let (run, name) = (pente("check -", &game), tag.split('"').nth(1).unwrap());
        assert!(run.code == 1 && run.out.contains(name), "{run:?}");
        assert_eq!(verdicts(&game), ["unjudged,0,0,0,"]);
        assert_refused("solve - --move 2", &game, name);
    }
    for name in ["Speed Pente", "TB-Pente", "pente", "Club final", "Pente (rated)", "Club Pente"] {
        assert_eq!(verdicts(format!("[Game \"{name}\"]\nK10 L9")), [TWO]);
    }
    assert_refused("check -", "(;FF[4]CA[UTF-8]SZ[19]\n;W[jj])", "SGF");
}

#[test]
fn a_free_centre_that_could_continue_the_game_is_pointed_out() {
    let run = pente("check -", "K10 J10\nL10 M10\nK10 A1");
    assert!(run.err.contains("number the moves if this one goes on"), "{run:?}");
}

#[test]
fn gaps_show_without_a_header() {
    for gap in [
        "K10,\nA1,L10\nA3,M10",
        "Player 1\tPlayer 2\nK10\t\nA1\tL10",
        "K10\n\"\"\nA1",
        "1. K10\n3. A1\n4. L10",
        "K10 - A1 L10 A3 M10",
        "K10 ... A1 L10 A3 M10",
    ] {
        assert_eq!(verdicts(gap), ["illegal,1,0,0,2"], "{gap}");
    }
    assert_read(&[
        ("K10,L10\n,A1", &["illegal,2,0,0,3"]),
        ("K10,L10\nA1,\nK10,L10", &[THREE, TWO]),
    ]);
    for whole in
        ["K10,\nL10,\nA1,", ",K10\n,L10\n,A1", "K10 - L10 - A1", "K10 - L10 A1", "K10\nL10,A1"]
    {
        assert_eq!(verdicts(whole), [THREE], "{whole}");
    }
}

#[test]
fn closing_words_and_long_brackets_do_not_pass_in_silence() {
    for (ending, code) in
        [(" White resigns", 1), (" Black wins", 1), ("# 0-1", 1), (" Black resigns", 0)]
    {
        assert_eq!(pente("check -", format!("{WHITE_WINS}{ending}")).code, code, "{ending}");
    }
    assert!(pente("check -", "K10 A1 (solid\nK10 A2 :)").err.contains("also takes in line 2"));
    for rules in ["Rules \"Tournament rule\"", "Rules \"5 in a row\"", "Variant \"None\""] {
        assert_eq!(verdicts(format!("[{rules}]\nK10 L9")), [TWO]);
    }
}
