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
