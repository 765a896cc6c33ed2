//! `pente show`.

use crate::support::{EXPORT, WHITE_WINS, assert_refused, pente};

fn row_ten(arguments: &str, input: &str) -> String {
    let diagram = pente(&format!("show - {arguments}"), input).out;
    diagram.lines().find(|line| line.starts_with("10")).unwrap().into()
}

#[test]
fn any_position_of_any_game_is_drawn() {
    assert_eq!(row_ten("--move 0", EXPORT), "10  . . . + . . . . . + . . . . . + . . .  10");
    assert_eq!(row_ten("--move 4", EXPORT), "10  . . . + . . . . . O X(X). . . + . . .  10");
    assert_eq!(row_ten("--move 5", EXPORT), "10  . . . + . . . . . O . .(O). . + . . .  10");
    let two_games = format!("{EXPORT}0 R9");
    assert_eq!(row_ten("--game 2", &two_games), "10  . . . + . . . . . O . . . . . + . .(X) 10");
    let first = pente("show -", &two_games);
    assert!(
        first.out.contains("White wins") && first.out.contains("White (Zoë) has taken 1 pair\n")
    );
    assert!(first.err.contains("--game"));
}

#[test]
fn a_position_that_does_not_exist_is_refused() {
    assert_refused("show - --move 12", WHITE_WINS, "ends at move 11");
    assert_refused("show - --game 2", WHITE_WINS, "holds 1");
    assert_refused("show -", "K10 L9 L9", "--move 2 takes the position before it");
    assert_refused("show - --output board.png", WHITE_WINS, ".svg");
    assert_eq!(pente("show - --move 2", "K10 L9 L9").code, 0);
}

#[test]
fn the_svg_holds_the_stones_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.SVG");
    let game = format!("[White \"<b>A & B</b>\u{7}\"]\n{WHITE_WINS}");
    assert_eq!(pente(&format!("show - --move 5 --output '{}'", path.display()), game).out, "");
    let text = std::fs::read_to_string(path).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    let texts = |tag| -> Vec<_> {
        let nodes = document.descendants().filter(|node| node.has_tag_name(tag));
        nodes.filter_map(|node| node.text()).map(str::trim).collect()
    };
    assert_eq!(texts("title")[1..], ["White K10", "White N10", "White K13"]);
    assert!(texts("text").iter().any(|text| text.contains("<b>A & B</b>")));
}

#[test]
fn stones_are_drawn_from_flags_and_numbered() {
    let puzzle = pente("show --white K10 --black 'A10 T10' --pairs 4,0 --to-move black", "").out;
    assert!(
        puzzle.contains("10  X . . + . . . . . O . . . . . + . . X  10")
            && puzzle.contains("Black to move")
    );
    // L10 is captured, and played again.
    let game = "[StartPosition \"K10/A10 L10/0,0/black\"] M10 N10 L10";
    assert_eq!(
        row_ten("--numbers", game),
        "10  X  .  .  +  .  .  .  .  .  O  X3 .  O2 .  .  +  .  .  ."
    );
    let svg = pente("show - --numbers --format svg", game).out;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let numbers =
        document.descendants().filter(|it| it.has_tag_name("text") && it.has_attribute("fill"));
    assert_eq!(Vec::from_iter(numbers.filter_map(|it| it.text()).map(str::trim)), ["3", "2"]);
}

#[test]
fn a_start_that_cannot_be_read_or_converted_is_told() {
    for start in ["K10", "K10/K10/0,0/white", "K10//5,0/white", "I9//0,0/white", "K10//0,0/red"] {
        let game = format!("[StartPosition \"{start}\"] A1");
        assert_refused("show -", &game, "position to start from is unreadable");
        assert_eq!(pente("check -", &game).code, 1);
    }
    let game = "[StartPosition \"K10//0,0/black\"]\nR3\n";
    let run = pente("convert - --to centre", game);
    assert!(run.code == 1 && run.out == game && run.err.contains("algebraic"), "{run:?}");
}
