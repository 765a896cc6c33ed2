use crate::common::*;

#[test]
fn the_description_has_lines_jumps_and_the_most_counters() {
    let shown = answer("board --board nine");
    assert!(
        ["B G D", "B: D J", "Most counters: 6", "{A G I}"].iter().all(|it| shown.contains(it)),
        "{shown}"
    );
    assert!(answer("board --board star:7/3").contains("a1 b1 c1 c2 b3 a4"));
}

#[test]
fn the_diagram_names_every_point_once() {
    let scratch = Scratch::new();
    let crowded = scratch.file("b.toml", graph(64, |_, _| true));
    let stacked =
        scratch.file("c.toml", "lines = [[1, 2, 3]]\n[points]\n1 = [0, 0]\n2 = [0, 0]\n3 = [0, 0]");
    let alone = scratch.file("d.toml", "lines = [[1]]");
    for (board, size) in [
        ("star:12/5", 60),
        ("star:32/2", 64),
        ("boards/triangle.toml", 10),
        (&crowded, 64),
        (&stacked, 3),
        (&alone, 1),
    ] {
        let shown = answer(&format!("board --board {board}"));
        let diagram = shown.split_once('\n').unwrap().1.split("Lines:").next().unwrap();
        let names: Vec<_> =
            diagram.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        assert_eq!(
            (names.len(), std::collections::BTreeSet::from_iter(&names).len()),
            (size, size),
            "{shown}"
        );
    }
}

#[test]
fn a_printed_board_is_the_same_board() {
    let scratch = Scratch::new();
    for board in [
        "classic",
        "nine",
        "star:7/3",
        "boards/grid-4x4.toml",
        "classic --labels α,β,γ,δ,ε,ζ,η,θ,ι,κ",
    ] {
        let file = scratch.file("b.toml", answer(&format!("board --board {board} --format toml")));
        for command in ["board", "draw --solution 7"] {
            assert_eq!(
                answer(&format!("{command} --board {file}")),
                answer(&format!("{command} --board {board}"))
            );
        }
    }
}

#[test]
fn numbered_points_are_joined_by_to() {
    let rows = rows("solve --board tests/inputs/by-rows.toml");
    assert_eq!((rows.len(), &*rows[0][1]), (5120, "0to5"));
}

#[test]
fn a_line_given_twice_gives_its_moves_once() {
    let scratch = Scratch::new();
    let board = scratch.file(
        "b.toml",
        "```toml\nLines\u{a0}= [['a', 'b', 'c'], ['C', 'B', 'A'], ['a', 'x', 'c']]\n```",
    );
    assert_eq!(answer(&format!("count --board {board}")), "2");
}

#[test]
fn faults_in_a_board_file_are_pointed_at() {
    assert_refused(
        "count --board tests/inputs/misspelt-key.toml",
        "line 1: unknown key `jumps`, did you mean `jump`",
    );
    assert_refused(
        "count --board tests/inputs/repeated-point.toml",
        "line 1: point `A` is on this line twice",
    );
    let scratch = Scratch::new();
    for (text, cause) in [
        (String::new(), "`lines` is missing"),
        ("lines = []".into(), "at least one line"),
        ("lines = [1, 2]".into(), "each line is a list"),
        ("lines = [[1.5, 2]]".into(), "a name in quotes"),
        ("\nlines = [['a-b', 'c']]".into(), "2 | lines = [['a-b', 'c']]\n  |           ^^^^^"),
        ("lines = [[“a”, “b”]]".into(), "straight quotes"),
        ("jump = 0\nlines = [[1, 2]]".into(), "from 1 to 63"),
        ("lines = [[1, 2]]\n[points]\n1 = [0, 0]".into(), "no coordinates for 2"),
        ("lines = [[1, 2]]\n[points]\n3 = [0, 0]".into(), "on no line"),
        ("lines = [[1, 2]]\n[points]\n1 = [nan, 0]".into(), "finite"),
        ("[points]\nlines = [[1, 2]]".into(), "move it above"),
        (ring(65), "the limit is 64"),
        (format!("lines = {}", "[".repeat(200_000)), "line 1"),
        (format!("{} = 1", "a.".repeat(200_000) + "a"), "line 1"),
        (format!("lines = {}", "{a=".repeat(200_000)), "line 1"),
        ("#".repeat(1 << 20) + "\n", "1 MiB"),
    ] {
        assert_refused(&format!("count --board {}", scratch.file("b.toml", text)), cause);
    }
    assert_refused("count --board tests", "folder");
}
