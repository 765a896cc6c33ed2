//! How a record is read: its comments, notes, variations, results and columns.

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
fn the_sample_files_get_their_verdicts() {
    const FIVE: &str = "unfinished,5,0,0,";
    const UNJUDGED: &str = "unjudged,0,0,0,";
    let cases: [(&str, &[&str], i32); 22] = [
        ("gap.csv", &["illegal,1,0,0,2"], 1),
        ("typo-line.txt", &["illegal,1,0,0,2"], 1),
        ("wrapped-variation.pgn", &["unfinished,4,0,0,"], 0),
        ("frown-in-variation.pgn", &[FIVE], 0),
        ("wrapped-comment.pgn", &[THREE], 0),
        ("note-with-line-break.csv", &[THREE], 0),
        ("glyphs.pgn", &[FIVE, FIVE], 0),
        ("resign-word.pgn", &[THREE, TWO], 0),
        ("p1-tag.pgn", &[THREE], 0),
        ("d-pente.pgn", &[UNJUDGED], 1),
        ("keryo.pgn", &[UNJUDGED], 1),
        ("game-column.csv", &["unfinished,6,0,0,", "illegal,0,0,0,1"], 1),
        ("leap.txt", &["illegal,6,0,0,7"], 1),
        ("variant-column.csv", &[UNJUDGED], 1),
        ("hash-games.csv", &[NONE, NONE, TWO], 0),
        ("move-a-line.csv", &["white,11,1,0,"], 0),
        ("bars.csv", &[TWO], 0),
        ("misspelt-last-move.txt", &["illegal,8,0,0,9"], 1),
        ("remark.txt", &["illegal,4,0,0,5"], 1),
        ("wrong-resignation.pgn", &[THREE], 0),
        ("gametype.pgn", &[UNJUDGED], 1),
        ("rated.csv", &["illegal,2,0,0,3"], 1),
    ];
    let read = |name| std::fs::read(format!("tests/inputs/pente/{name}")).unwrap();
    for (name, expected, code) in cases {
        assert_eq!(verdicts(read(name)), expected, "{name}");
        assert_eq!(pente("check -", read(name)).code, code, "{name}");
    }
    assert_refused("check -", read("game.sgf"), "SGF");
    assert_refused("check -", "moves,,\nK10,A1,L10", "no column for this cell");
}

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
    assert!(pente("show -", r#"[White "-ann-"] K10"#).out.contains("(-ann-)"));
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
        "1. K10 -- 2. A1",
        "moves,note\nK10,\n,lost\nA1,",
    ] {
        assert_eq!(verdicts(second), ["illegal,1,0,0,2"], "{second}");
    }
    for third in [
        "white,black\nK10,L9\n,K10",
        "1. K10 L9 2... A1",
        "1. K10 L9 2. 3. A1 A2",
        "1. K10 L9 3. A1",
        "1. K10 L9 1. A1",
        "1. K10 2. L9 5. A1",
        "1. K10 2. L9 oops 3. A1",
        "1. K10 L9\nWhite thought long\n2. N10",
        "turn,white,black\n1,K10,L9\n4,A1,A2",
    ] {
        assert_eq!(verdicts(third), ["illegal,2,0,0,3"], "{third}");
    }
    let run = pente("check -", "1. K10 L9 2. N10 3. A1 A2 4. A3");
    assert!(run.code == 1 && run.out.contains("move 4 (Black) is illegal: the move is missing"));
}

#[test]
fn text_where_the_next_move_could_stand_is_an_unreadable_move() {
    for text in [
        "K10 L9 Nl0",
        "K10 L9 10",
        "K10 L9 B",
        "K10 L9 Nl0 *",
        "K10 L9 Nl0 ?",
        "K10 L9 {a\nb} Nl0",
        "K10 L9\nNl0\n0-1",
        "K10 L9\nNl0\nBlack wins",
        "K10 L9 White resigns, alas",
        "1. K10 L9 2. 10 0-1",
        "1. K10 L9 2.\nNl0 0-1",
        "1. K10 L9\n2. Nl0",
        "moves,note\nK10 L9 Nl0,x",
        "moves\nK10\nL9\nNl0",
        "move_1,move_2,move_3\nK10,L9,Nl0",
        "white,black\nK10,L9\nNl0,",
    ] {
        assert_eq!(verdicts(text), ["illegal,2,0,0,3"], "{text}");
    }
    assert!(pente("check -", "K10 L9 well played").out.contains("a remark goes in {braces}"));
}

#[test]
fn a_misspelt_last_move_is_illegal_on_a_line_of_its_own() {
    let read = std::fs::read("tests/inputs/pente/misspelt-last.pgn").unwrap();
    assert_eq!(verdicts(read), ["illegal,10,1,0,11"]);
    for slip in ["KK9", "Kl4", "K 9", "K-9", "9K", "9", "K", "KIO", "К9", "KK9!", "KK9 and wins"] {
        for game in ["K10\nL9\n@\n", "[Result \"1-0\"]\n\nK10 L9\n\n@\n\n", "K10 L9 *\n@\n\n"] {
            let game = game.replace('@', slip);
            assert_eq!(verdicts(game.repeat(2)), ["illegal,2,0,0,3"; 2], "{game}");
        }
    }
}

#[test]
fn a_remark_or_a_short_title_is_no_misspelt_move() {
    for text in [
        "K10 L9\nAdjourned\nK10 L9\n10 min each",
        "K10 L9\nGame 2\nK10 L9\n1983",
        "11\nK10 L9\n12\nK10 L9",
        "K10 L9\n\nRd2\nK10 L9",
        "K10 L9 ?\n12\nK10 L9",
        "K10 L9\nWhite wins\ngg\n\nK10 L9",
    ] {
        assert_eq!(verdicts(text), [TWO; 2], "{text}");
    }
    assert_eq!(verdicts("1 K10 L9\n2\nN10"), [THREE]);
}

#[test]
fn the_mark_of_a_win_hides_no_result() {
    for gap in ["\t", "\u{a0}", ",", ";", "", "! ", "# ", "{five} "] {
        let run = pente("check -", format!("{WHITE_WINS}#{gap}0-1"));
        assert!(run.code == 1 && run.out.contains("contradicts"), "{gap:?}: {run:?}");
    }
    assert_eq!(verdicts("K10 L9#better N10"), [TWO]);
}

#[test]
fn a_semicolon_after_a_space_begins_a_comment_in_a_game_with_tags() {
    let read = std::fs::read("tests/inputs/pente/semicolon.pgn").unwrap();
    assert_eq!(verdicts(read), ["unfinished,6,1,0,"]);
    assert_read(&[
        ("[A \"b\"]\n1. K10 A1 2. L10 A3 3. M10 A5 4. N10 A7 ; O10", &["unfinished,8,0,0,"]),
        ("[A \"b\"] K10 ;L9 { (\nA1\t; A2", &[TWO]),
        (
            "; K10 first\n[A \"b\"] ; K10\n; K10 A1\nK10 L9 1-0\n; K10 A1\n[A \"b\"]\nK10 L9",
            &[TWO; 2],
        ),
        ("[A \"b\"]\nK10;L9; N10", &[THREE]),
        ("K10 ; L9 ; N10", &[THREE]),
        ("[A \"b\"]\nK10 L9 ; N10\nK10 ; L9 ; N10", &[TWO, THREE]),
        (";[A \"b\"]\n;K10;L9", &[TWO]),
    ]);
    let converted = pente("convert - --to centre", "[A \"b\"] K10 ; L9\n").out;
    assert_eq!(converted, "[A \"b\"] 0 ; L9\n");
}

#[test]
fn claims_that_disagree_name_no_winner() {
    for text in [
        "[Result \"1-0\"]\nK10 L9 White resigns",
        "[Result \"Black\"]\nK10 L9 White wins",
        "[Game \"Pente\"]\n[Result \"1-0\"]\n[Result \"0-1\"]\nK10 L9",
        "K10 L9 White resigns 1-0",
        "K10 L9 1-0 White resigns",
        "K10 L9 1-0 0-1",
        "K10 L9 draw\nWhite won on time",
        "result,moves\n1-0,K10 L9 0-1",
        "white,black,result\nK10,,white\n,L9,black",
    ] {
        let run = pente("check -", text);
        assert!(run.out.contains("disagree") && !run.out.contains("won"), "{text}: {run:?}");
        assert!(run.err.contains("warning") && run.code == 0, "{text}: {run:?}");
    }
    for text in
        ["K10 L9 1-0 Black wins a pair", "K10 L9 1-0 but 0-1 was near", "K10 Black lost 1-0"]
    {
        assert!(pente("check -", text).out.contains("White won"), "{text}");
    }
    assert!(pente("check -", "K10 L9\nWhite wins a pair").out.contains("White to move"));
}

#[test]
fn a_rated_tag_says_yes_or_no() {
    for (value, verdict) in [("TRUE", "illegal,2,0,0,3"), ("x", "illegal,2,0,0,3"), ("0", THREE)] {
        assert_eq!(verdicts(format!("moves,rated\nK10 L9 M12,{value}")), [verdict]);
    }
    let run = pente("check -", "[Rated \"perhaps\"]\nK10 L9 M12");
    assert!(run.code == 0 && run.err.contains("neither yes nor no"), "{run:?}");
}

#[test]
fn text_before_and_after_the_moves_is_only_noted() {
    for text in [
        "The K10 opening, table A1\nK10 L9 N10",
        "K10 L9\nN10\nPlayed on Monday",
        "K10 L9 N10 1-0 but for A1",
        "K10 L9 N10 * to be continued",
        "K10 L9 N10 ? adjourned",
        "K10 L9 N10\n* played on Monday\n* at the club",
    ] {
        assert_eq!(verdicts(text), [THREE]);
        assert!(pente("check -", text).err.contains("not read as moves"));
    }
    assert_read(&[
        ("Game 1: K10 L9\nGame 2: K10 L9", &[TWO, TWO]),
        ("white,black\nK10,L9\n,\nN10,", &[THREE]),
    ]);
}

#[test]
fn a_row_of_a_table_is_a_game() {
    assert_read(&[
        ("moves\nK10 A1 K11 A2 K12 A3\nK13 A5 K14", &["unfinished,6,0,0,", "illegal,0,0,0,1"]),
        ("move_1,move_2\nK10,A1\nK11,A2", &[TWO, "illegal,0,0,0,1"]),
        ("id,moves\n1,K10 L9\n2,\n,\n3,K10 L9\n,\n", &[TWO, NONE, TWO]),
        ("moves\nK10 L9\n\nK10 L9\n\"\"\n\n", &[TWO, TWO, NONE]),
        ("moves\nK10\nK10", &["unfinished,1,0,0,"; 2]),
        ("moves,notes\nK10 L10 K13,\"better:\nM11\"", &[THREE]),
        ("id,moves\n#1,\"K10,\nL9\"\n# so far\n\"a,\"\"b\",K10 L9 N10", &[TWO, THREE]),
        ("white,note,,black\nK10,x,,L9", &[TWO]),
        (r#"[{"moves": ["K10", "L9"]}, {"id": "A1", "moves": "K10 L9 N10"}]"#, &[TWO, THREE]),
        ("#,white,black\n1,K10,L9", &[TWO]),
        ("white,black,moves\nWhite,Black,K10 L9", &[TWO]),
        ("moves\nK10 L9\n[Event \"a, b\"]\nK10 L9\nN10", &[TWO, THREE]),
    ]);
    let run = pente("check -", "name,moves\n\"Ann,K10 L9\nBob,K10");
    assert!(run.err.contains("line 2: this quote is never closed"), "{run:?}");
}

#[test]
fn a_game_column_parts_games() {
    // Black takes the centre stone, and White plays there again.
    let again = "unfinished,5,0,1,";
    assert_read(&[
        ("game,white,black\na,K10,J10\na,L10,M10\na,K10,\nb,K10,L9", &[again, TWO]),
        ("game,moves\n1,K10\n1,J10\n1,L10\n1,M10\n1,K10\n2,K10\n,L9", &[again, TWO]),
        ("game,moves\nPente,K10 L9\nPente,N10 A1", &[TWO, "illegal,0,0,0,1"]),
        ("Move number,white,black\n1,K10,L9\n4,N10,A1", &["illegal,2,0,0,3"]),
        ("Game,Moves\nPente,K10 L9\nPente,K10 L9\nGomoku,K10", &[TWO, TWO, "unjudged,0,0,0,"]),
        (
            "rated;variant;white;black\nY;;K10;L9\n;;M12\n;Keryo;K10",
            &["illegal,2,0,0,3", "unjudged,0,0,0,"],
        ),
    ]);
}

#[test]
fn a_table_is_not_guessed_at() {
    for (text, cause) in [
        ("Ann,K10 L9,B2", "no header"),
        ("name;record\nAnn;1. K10 L9", "no header"),
        ("K10 L9 N10;B2", "no header"),
        ("move,white\n1,K10\n2,L10", "no column is called"),
        ("white,black,record\nAnn,Bob,K10 L9", "no game"),
        ("id,moves\n1,K10,L9", "no column for this cell"),
        ("moves,moves\nK10,L9", "two columns"),
        ("moves,move_1\n1,K10", "numbered columns"),
        ("move_1,move_3\nK10,L9", "one by one"),
        (r#"[{"record": "K10 L9"}]"#, "no column is called"),
    ] {
        assert_refused("check -", text, cause);
    }
    assert_refused("convert - --to centre", r#"[{"moves": "K10"}]"#, "save it as CSV");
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
        "Game \"Connect6\"",
        "Game \"Go-Moku\"",
        "Game \"Speed DPente\"",
        "GameType \"Boat-Pente\"",
        "Game Type \"Keryo\"",
    ] {
        let game = format!("[{tag}]\n{WHITE_WINS}");
        let (run, name) = (pente("check -", &game), tag.split('"').nth(1).unwrap());
        assert!(run.code == 1 && run.out.contains(name), "{run:?}");
        assert_eq!(verdicts(&game), ["unjudged,0,0,0,"]);
        assert_refused("solve - --move 2", &game, name);
    }
    for name in [
        "Speed Pente",
        "TB-Pente",
        "pente",
        "Club final",
        "Pente (rated)",
        "Club Pente",
        "My Pente game",
        "Ann's Pente game",
        "Connecticut Open",
        "SpeedPente",
    ] {
        assert_eq!(verdicts(format!("[Game \"{name}\"]\nK10 L9")), [TWO]);
    }
    for text in ["[Rules \"5 in a row\"] [Game \"Gomoku\"] K10", "game_type,moves\nRenju,K10"] {
        assert_eq!(verdicts(text), ["unjudged,0,0,0,"], "{text}");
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
    for whole in ["K10,\nL10,\nA1,", ",K10\n,L10\n,A1", "K10\nL10,A1"] {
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

#[test]
fn text_after_a_move_number_is_a_move_even_on_the_next_line() {
    assert_eq!(verdicts("[Result \"0-1\"]\n1. K10 L10 2.\nKl4\n"), ["illegal,2,0,0,3"]);
    assert_eq!(verdicts("1. K10 L10 2.\nK14\n"), ["unfinished,3,0,0,"]);
}
